//! Several pieces, beside contest programs that each know one game and pack a position into 64 bits.

use gridwave::Puzzle;
use hashbrown::HashSet;

use crate::measure::{self, Wanted, milliseconds, peak_bytes, race, times};

const TILES: &str = "5 2 6 4\n0 1 3 8\n13 11 7 12\n10 9 14 15";
const KLOTSKI: &str = "BAAC\nBAAC\nDEEF\nDGHF\nI..J";
const SOKOBAN: &str = "\
##########
#        #
# $  $   #
#  #..#$ #
#   ..   #
# $#  $  #
#       .#
#@  #    #
##########";

type Row = fn() -> Vec<String>;

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, Row)> = vec![
        ("pieces: 15-puzzle", || compare(&read(TILES, "tiles"), &Tiles)),
        ("pieces: Klotski", || compare(&klotski(), &Klotski)),
        ("pieces: Sokoban", || compare(&read(SOKOBAN, "sokoban"), &Sokoban::new())),
    ];
    let headings = ["Time, over a contest program's", "states", "contest", "gridwave", "pathfinding", "bytes a state"];
    measure::print(&headings, wanted, rows, |row| row());
}

fn read(text: &str, format: &str) -> Puzzle {
    Puzzle::read_all(text, Some(format)).expect("the puzzle is valid").remove(0)
}

fn klotski() -> Puzzle {
    let mut text = "size = [5, 4]\npieces = [\n".to_owned();
    for (cell, shape) in Klotski::blocks() {
        let (rows, cols) = SHAPES[shape];
        let goal = if shape == SQUARE { ", goal = [3, 1]" } else { "" };
        text += &format!("{{ piece = 'block-{rows}x{cols}', start = [{}, {}]{goal} }},\n", cell / 4, cell % 4);
    }
    read(&(text + "]"), "toml")
}

trait Game {
    fn start(&self) -> u64;
    fn is_goal(&self, position: u64) -> bool;
    fn successors(&self, position: u64, found: impl FnMut(u64));
}

fn compare(puzzle: &Puzzle, game: &impl Game) -> Vec<String> {
    let by_pathfinding = || {
        let successors = |&position: &u64| {
            let mut all = Vec::with_capacity(8);
            game.successors(position, |next| all.push(next));
            all
        };
        pathfinding::prelude::bfs(&game.start(), successors, |&position| game.is_goal(position))
            .map(|path| path.len() - 1)
    };
    let [contest, ours, theirs] = race([&|| contest(game), &|| puzzle.solve().distance(), &by_pathfinding]);
    let states: usize = puzzle.solve().layers().sum();
    let bytes = peak_bytes(|| puzzle.solve()) / states as f64;
    vec![
        states.to_string(),
        milliseconds(contest),
        times(ours / contest),
        times(theirs / contest),
        format!("{bytes:.0}"),
    ]
}

/// It goes a layer at a time, so it sees the same states as gridwave. It keeps no parents.
fn contest(game: &impl Game) -> Option<usize> {
    let mut layer = vec![game.start()];
    let mut visited: HashSet<u64> = layer.iter().copied().collect();
    for distance in 0.. {
        if layer.iter().any(|&position| game.is_goal(position)) {
            return Some(distance);
        } else if layer.is_empty() {
            break;
        }
        for position in std::mem::take(&mut layer) {
            game.successors(position, |next| {
                if visited.insert(next) {
                    layer.push(next);
                }
            });
        }
    }
    None
}

/// Four bits for each cell.
struct Tiles;

impl Game for Tiles {
    fn start(&self) -> u64 {
        TILES.split_whitespace().rev().fold(0, |position, tile| position << 4 | tile.parse::<u64>().expect("a number"))
    }

    fn is_goal(&self, position: u64) -> bool {
        position == 0x0fed_cba9_8765_4321
    }

    fn successors(&self, position: u64, mut found: impl FnMut(u64)) {
        let any_bit = position | position >> 1 | position >> 2 | position >> 3;
        let gap = (!any_bit & 0x1111_1111_1111_1111).trailing_zeros() as i32 / 4;
        for (is_there, cell) in
            [(gap >= 4, gap - 4), (gap < 12, gap + 4), (gap % 4 > 0, gap - 1), (gap % 4 < 3, gap + 1)]
        {
            if is_there {
                let tile = position >> (4 * cell) & 15;
                found(position ^ tile << (4 * cell) ^ tile << (4 * gap));
            }
        }
    }
}

/// Three bits for each cell: the shape of the block whose top left corner is there.
struct Klotski;

/// The rows and columns of each shape. Shape 0 is no block.
const SHAPES: [(usize, usize); 5] = [(0, 0), (1, 1), (1, 2), (2, 1), (2, 2)];
const MASKS: [u32; 5] = [0, 0b1, 0b11, 0b1_0001, 0b11_0011];
const SQUARE: usize = 4;

impl Klotski {
    /// Each block's cell and shape.
    fn blocks() -> impl Iterator<Item = (usize, usize)> {
        ('A'..='J').map(|letter| {
            let cells = KLOTSKI.replace('\n', "");
            let mask: u32 = cells.match_indices(letter).map(|(cell, _)| 1 << cell).sum();
            let shape = MASKS.iter().position(|&known| known == mask >> mask.trailing_zeros());
            (mask.trailing_zeros() as usize, shape.expect("a known shape"))
        })
    }
}

impl Game for Klotski {
    fn start(&self) -> u64 {
        Self::blocks().map(|(cell, shape)| (shape as u64) << (3 * cell)).sum()
    }

    fn is_goal(&self, position: u64) -> bool {
        position >> (3 * 13) & 7 == SQUARE as u64
    }

    fn successors(&self, position: u64, mut found: impl FnMut(u64)) {
        let shape_at = |cell: usize| (position >> (3 * cell) & 7) as usize;
        let covered = (0..20).fold(0, |covered, cell| covered | MASKS[shape_at(cell)] << cell);
        for cell in (0..20).filter(|&cell| shape_at(cell) != 0) {
            let (shape, (rows, cols)) = (shape_at(cell), SHAPES[shape_at(cell)]);
            let others = covered ^ MASKS[shape] << cell;
            let sides = [(cell >= 4, -4), (cell / 4 + rows < 5, 4), (cell % 4 > 0, -1), (cell % 4 + cols < 4, 1)];
            for (has_room, by) in sides {
                let to = cell.wrapping_add_signed(by);
                if has_room && others & MASKS[shape] << to == 0 {
                    found(position ^ (shape as u64) << (3 * cell) ^ (shape as u64) << (3 * to));
                }
            }
        }
    }
}

/// A bit for each open cell that has a box, and then six bits for the player's cell.
struct Sokoban {
    /// For each open cell, its open neighbour on each side. Opposite sides are next to each other.
    neighbours: Vec<[Option<u8>; 4]>,
    start: u64,
    targets: u64,
    /// The cells from which a box can reach a target.
    alive: u64,
}

impl Sokoban {
    fn new() -> Self {
        let (drawn, width) = (SOKOBAN.as_bytes(), SOKOBAN.find('\n').expect("several rows") + 1);
        let open: Vec<usize> = (0..drawn.len()).filter(|&at| !b"#\n".contains(&drawn[at])).collect();
        let number = |at: usize| open.iter().position(|&other| other == at).map(|cell| cell as u8);
        let neighbours: Vec<_> = open.iter().map(|&at| [at - width, at + width, at - 1, at + 1].map(number)).collect();
        let mask =
            |symbol: u8| (0..open.len()).filter(|&cell| drawn[open[cell]] == symbol).map(|cell| 1 << cell).sum::<u64>();
        let mut alive = mask(b'.');
        for _ in 0..open.len() {
            for (cell, around) in neighbours.iter().enumerate() {
                let can_push = |side: usize| around[side ^ 1].and(around[side]).is_some_and(|to| alive >> to & 1 == 1);
                alive |= u64::from((0..4).any(can_push)) << cell;
            }
        }
        Self {
            neighbours,
            start: mask(b'$') | u64::from(mask(b'@').trailing_zeros()) << 58,
            targets: mask(b'.'),
            alive,
        }
    }
}

impl Game for Sokoban {
    fn start(&self) -> u64 {
        self.start
    }

    fn is_goal(&self, position: u64) -> bool {
        position & self.targets == self.targets
    }

    fn successors(&self, position: u64, mut found: impl FnMut(u64)) {
        let boxes = position << 6 >> 6;
        for (side, next) in self.neighbours[(position >> 58) as usize].into_iter().enumerate() {
            let Some(next) = next else { continue };
            if boxes >> next & 1 == 0 {
                found(boxes | u64::from(next) << 58);
            } else if let Some(end) = self.neighbours[usize::from(next)][side]
                && (self.alive & !boxes) >> end & 1 == 1
            {
                found(boxes ^ 1 << next ^ 1 << end | u64::from(next) << 58);
            }
        }
    }
}
