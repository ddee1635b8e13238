//! Holds the rules for several pieces to naive ones, in which each piece in turn is alone among walls.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::naive::Naive;
use crate::analysis::solve;
use crate::format::{Input, Overrides, Source, pieces, toml};
use crate::puzzle::{
    Algorithm, Board, Cell, ExtraRule, Ground, Nature, PlacedPiece, Placement, Puzzle, Size, SymbolMeaning, ThinWall,
    Tile, validate,
};
use crate::rules::Rules;
use crate::rules::pieces::{PiecesRules, has_wrong_parity};
use crate::search::Until;
use crate::search::textbook::bfs;
use crate::testing::seeded;

/// Each piece, by the index of the first that is like it, and each box.
type Position = (BTreeSet<(usize, Placement)>, BTreeSet<Cell>);

/// Where the moves of `piece` lead from `from`, with walls on `others`.
fn moves_alone(
    puzzle: &Puzzle,
    piece: &PlacedPiece,
    from: Placement,
    others: impl Iterator<Item = Cell>,
) -> Vec<Option<Placement>> {
    let mut alone = puzzle.for_piece(&piece.piece);
    alone.board.paint(others, Tile::WALL);
    let placement = |Naive { at: [_, row, col], pose, .. }| Placement::new(Cell::at(row as usize, col as usize), pose);
    Naive::start(&alone, from).tries(&alone).into_iter().map(|next| next.map(placement)).collect()
}

fn successors(puzzle: &Puzzle, (placed, boxes): &Position) -> Vec<Position> {
    let cells = |&(kind, at): &(usize, Placement)| {
        puzzle.for_piece(&puzzle.pieces[kind].piece).footprint(at).collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    for own @ &(kind, from) in placed {
        let piece = &puzzle.pieces[kind];
        let others = || placed.iter().filter(|&other| other != own).flat_map(cells);
        let moved = |to: Placement| placed.iter().copied().filter(|other| other != own).chain([(kind, to)]).collect();
        let stops = moves_alone(puzzle, piece, from, others().chain(boxes.iter().copied()));
        found.extend(stops.into_iter().flatten().map(|to| (moved(to), boxes.clone())));
        for (line, step) in piece.piece.moves.iter().enumerate().filter(|(_, step)| step.by.reach() == 1) {
            let Some(pushed) = puzzle.size().step(from.cell(), step.by).filter(|cell| boxes.contains(cell)) else {
                continue;
            };
            let (at_box, rest) = (Placement::new(pushed, 0), || boxes.iter().copied().filter(|&other| other != pushed));
            if moves_alone(&puzzle.without(ExtraRule::Ice), piece, from, others().chain(rest()))[line] == Some(at_box)
                && let Some(end) = moves_alone(puzzle, piece, at_box, others().chain(rest()))[line]
            {
                found.push((moved(at_box), rest().chain([end.cell()]).collect()));
            }
        }
    }
    found
}

/// The fewest moves, and how many positions there are.
fn naive_search(puzzle: &Puzzle) -> (Option<usize>, usize) {
    let kind = |own: &PlacedPiece| puzzle.pieces.iter().position(|other| other.is_like(own)).unwrap();
    let start: Position =
        (puzzle.pieces.iter().map(|own| (kind(own), own.start)).collect(), puzzle.boxes().into_iter().collect());
    let goals: BTreeSet<_> = puzzle.pieces.iter().filter_map(|own| Some((kind(own), own.goal?))).collect();
    let targets: BTreeSet<Cell> = puzzle.targets().into_iter().collect();
    let is_goal = |(placed, boxes): &Position| {
        goals.len() + targets.len() > 0 && goals.is_subset(placed) && targets.is_subset(boxes)
    };
    let distance = bfs(vec![start], |position| successors(puzzle, position), |_| false).distance;
    (distance.iter().filter(|(position, _)| is_goal(position)).map(|(_, &moves)| moves).min(), distance.len())
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let size = Size::flat(3, 4);
    let cell = move || (0..size.cell_count()).prop_map(move |index| size.nth_cell(index));
    let piece = select(&["walker", "walker", "king", "knight", "rook", "puck", "log", "horse"]);
    let placed = (piece, prop::option::weighted(0.3, Just("named".to_owned())), cell(), prop::option::of(cell()));
    let parts =
        (vec((cell(), select(b"#~~>")), 0..4), vec([cell(), cell()], 0..3), vec(cell(), 0..3), vec(placed, 1..=3));
    parts.prop_map(move |(tiles, boxes, walls, placed)| {
        let mut puzzle = Puzzle::new(Board::open(size), pieces::default());
        let grounds = [(b'$', Nature::Box { is_on_target: false }), (b'x', Nature::Target)];
        Arc::make_mut(&mut puzzle.grounds)
            .legend
            .extend(grounds.map(|(symbol, nature)| (symbol, SymbolMeaning::Ground(Ground::of(nature)))));
        for (cell, symbol) in tiles {
            puzzle.board.set(cell, Tile::from_symbol(symbol).unwrap_or(Tile::ground(symbol)));
        }
        puzzle.thin_walls = walls.into_iter().map(ThinWall::below).filter(|wall| wall.is_on(size)).collect();
        let mut keep_if_valid = |change: &dyn Fn(&mut Puzzle)| {
            let mut changed = puzzle.clone();
            change(&mut changed);
            if validate(&changed).is_ok() && changed.pieces.len() + changed.boxes().len() <= 3 {
                puzzle = changed;
            }
        };
        for (piece, name, start, goal) in placed {
            let (start, goal) = (Placement::new(start, 0), goal.map(|goal| Placement::new(goal, 0)));
            let placed = PlacedPiece { name, piece: pieces::named(piece).unwrap(), start, goal };
            keep_if_valid(&|puzzle| Arc::make_mut(&mut puzzle.pieces).push(placed.clone()));
        }
        for [start, target] in boxes {
            keep_if_valid(&|puzzle| {
                puzzle.board.set(start, Tile::ground(b'$'));
                puzzle.board.set(target, Tile::ground(b'x'));
            });
        }
        puzzle
    })
}

fn read(text: &str, format: &str) -> Result<Puzzle, String> {
    let overrides = Overrides { format: format.parse().ok(), ..Overrides::default() };
    let input = Input::parse(Source::Named("f"), text.to_owned().into(), &overrides);
    input.and_then(|input| input.case(0)).map_err(|error| error.to_string())
}

fn distance(puzzle: &Puzzle) -> Option<usize> {
    solve::begin_pieces(&Arc::new(PiecesRules::new(puzzle)), puzzle.algorithm()).run_to(Until::Goal).distance()
}

const KNIGHTS: &str = r#"size = [3, 3]
pieces = [
  { name = "white", piece = "knight", start = [0, 0], goal = [2, 0] },
  { name = "white", piece = "knight", start = [0, 2], goal = [2, 2] },
  { name = "black", piece = "knight", start = [2, 0], goal = [0, 0] },
  { name = "black", piece = "knight", start = [2, 2], goal = [0, 2] },
]"#;

/// A text, its format, and its answer.
const GAMES: [(&str, &str, Option<usize>); 8] = [
    (KNIGHTS, "toml", Some(16)),
    ("; one\n#######\n#@ $ .#\n#######\n", "sokoban", Some(3)),
    ("7#|#@-$-.#|7#\n", "sokoban", Some(3)),
    ("3 ooooooooooBoAAooBooooooooooooooooooo 9\n", "rush-hour", Some(2)),
    ("......\n....B.\nAA..B.\n......\n......\n......\n", "rush-hour", Some(2)),
    ("2\n0 1\n3 2\n", "tiles", Some(2)),
    ("[[1,2,3],[4,0,5]]\r\n", "tiles", Some(1)),
    ("AB\nA.\n..\n", "blocks", None),
];

#[test]
fn each_game_is_read_solved_and_saved() {
    for (text, format, moves) in GAMES {
        let puzzle = read(text, format).unwrap();
        assert_eq!(distance(&puzzle), moves, "{text}");
        assert_eq!(read(&toml::write(&puzzle), ""), Ok(puzzle));
    }
}

#[test]
fn a_fault_is_named_at_its_line() {
    for (text, format, cause) in [
        ("######\n#@$$.#\n######", "", "f:1: there are more boxes than targets: 2 against 1"),
        ("######\n#@$@.#\n######", "", "f:2: this level has a second player"),
        ("#####\n#@$.#\n#?  #\n#####", "", "f:3: unknown character `?`"),
        ("ooooooooBBooAAoBoooooooooooooooooooo", "rush-hour", "the car `B` is not a straight line"),
        ("AA....\n......\n.XX...\n......\n......\n......", "rush-hour", "f:3: `X` looks like the car to free"),
        ("1 2\n2 0", "tiles", "f:2: the tile 2 is there twice"),
        ("A.A", "blocks", "the block `A` is in several parts"),
        ("size = [2, 2]\npieces = [{ start = [0, 0] }, { start = [0, 0] }]", "", "f:2: the start of `walker` overlaps"),
        ("board = '.!'\npieces = [{ start = [0, 0] }]", "", "do not go with the fire"),
    ] {
        let error = read(text, format).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_search_agrees_with_the_naive_rules(puzzle in puzzles().prop_filter("no piece fits", |puzzle| !puzzle.pieces.is_empty())) {
        let (fewest, positions) = naive_search(&puzzle);
        let flood = solve::begin_pieces(&Arc::new(PiecesRules::new(&puzzle)), Algorithm::Bfs).run_to(Until::Empty);
        prop_assert_eq!(flood.distance(), fewest);
        // The rules leave out the pushes that are sure to lose.
        prop_assert!(flood.trace.len() == positions || !puzzle.boxes().is_empty());
        for (left, &state) in flood.path().iter().rev().enumerate() {
            prop_assert!(flood.rules.estimate(state) <= left as u64);
        }
        prop_assert!(flood.path().windows(2).all(|pair| flood.rules.move_between(pair[0], pair[1]).is_some()));
        prop_assert_eq!(distance(&puzzle.for_search(Algorithm::AStar)), fewest);
        prop_assert_eq!(distance(&puzzle.for_search(Algorithm::Dfs)).is_some(), fewest.is_some());
        prop_assert_eq!(read(&toml::write(&puzzle), ""), Ok(puzzle));
    }

    #[test]
    fn the_parity_tells_which_tiles_cannot_be_put_in_order(tiles in Just([0, 1, 2, 3, 4, 5]).prop_shuffle()) {
        let rows: Vec<String> = tiles.chunks(3).map(|row| format!("{} {} {}", row[0], row[1], row[2])).collect();
        let puzzle = read(&rows.join("\n"), "tiles").unwrap();
        prop_assert_eq!(has_wrong_parity(&puzzle), distance(&puzzle).is_none());
    }

    #[test]
    fn a_damaged_game_is_a_valid_puzzle_or_an_error(
        (text, format, _) in select(&GAMES),
        changes in vec((any::<prop::sample::Index>(), select(&["", " ", "\n", "|", "9", "#", "$", "A", "0", "미"])), 1..4),
    ) {
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        for (at, new) in changes {
            *at.get_mut(&mut letters) = new.to_owned();
        }
        if let Ok(puzzle) = read(&letters.concat(), format) {
            prop_assert_eq!(validate(&puzzle), Ok(()));
        }
    }
}
