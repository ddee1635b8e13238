//! Rides, portals, ice and fire, each beside a contest program that is written for that one problem.

use std::collections::VecDeque;

use gridwave::Puzzle;

use crate::board::dice;
use crate::measure::{self, Wanted, milliseconds, race, times};

const UNSEEN: u32 = u32::MAX;

/// A square of characters, with a wall all round it.
struct Grid {
    width: usize,
    cells: Vec<u8>,
    start: usize,
    goal: usize,
}

struct Problem {
    side: usize,
    /// What the file says besides its board.
    rules: &'static str,
    /// Each cell's character, given its row, its column, the side, and a roll of 0 to 99.
    cell: fn([usize; 3], usize) -> u8,
    contest: fn(&Grid) -> Option<usize>,
}

pub fn table(wanted: Wanted<'_>) {
    // The bishop's goal is on the other colour, so the search visits every cell that the bishop can reach.
    let open = |[row, col, side]: [usize; 3], _| if (row, col) == (side - 1, side - 2) { b'G' } else { b'.' };
    let twins = |[row, col, side]: [usize; 3], _| if (row, col) == (side - 1, side - 1) { b'G' } else { b'P' };
    // The goal on the ice is walled in, for the same reason.
    let ice = |[row, col, side]: [usize; 3], roll| match (side - row).max(side - col) {
        1 => b'G',
        2 => b'#',
        _ => [b'~', b'#'][usize::from(roll < 10 && row.max(col) > 3)],
    };
    let fire = |[row, col, side]: [usize; 3], roll| match (row.max(col), (side - row).max(side - col)) {
        (_, 1) => b'G',
        _ if (row, col) == (0, side - 1) => b'!',
        (..8, _) | (_, ..8) => b'.',
        _ => [b'.', b'#'][usize::from(roll < 20 && row > 3)],
    };
    let rows = vec![
        (
            "extra rules: bishop, open 1500²",
            Problem { side: 1500, rules: "piece = 'bishop'", cell: open, contest: bishop },
        ),
        (
            "extra rules: one portal, 2000²",
            Problem { side: 2000, rules: "legend.P.portal = 'step'", cell: twins, contest: portals },
        ),
        ("extra rules: ice, 10% walls, 2000²", Problem { side: 2000, rules: "", cell: ice, contest: slides }),
        ("extra rules: fire, 20% walls, 1000²", Problem { side: 1000, rules: "", cell: fire, contest: escape }),
    ];
    let headings = ["Time, over a contest program's", "contest", "answer", "trace", "10× cells: answer", "trace"];
    measure::print(&headings, wanted, rows, |problem| {
        let [contest, answer, trace] = problem.times(problem.side);
        let [_, small_answer, small_trace] = problem.times((problem.side * problem.side / 10).isqrt() / 2 * 2);
        let ratios = [answer / contest, trace / contest, answer / small_answer, trace / small_trace];
        std::iter::once(milliseconds(contest)).chain(ratios.map(times)).collect()
    });
}

impl Problem {
    fn times(&self, side: usize) -> [f64; 3] {
        let (mut roll, width) = (dice(), side + 2);
        let mut cells = vec![b'#'; width * width];
        let mut text = format!("{}\nstart = [0, 0]\nboard = '''\n", self.rules);
        for (row, line) in cells.chunks_mut(width).skip(1).take(side).enumerate() {
            (0..side).for_each(|col| line[col + 1] = (self.cell)([row, col, side], roll(100)));
            text.extend(line[1..=side].iter().copied().map(char::from).chain(['\n']));
        }
        let goal = cells.iter().position(|&cell| cell == b'G').expect("there is a goal");
        let grid = Grid { width, cells, start: width + 1, goal };
        let puzzle: Puzzle = (text + "'''").parse().expect("the puzzle is valid");
        race([&|| (self.contest)(&grid), &|| puzzle.distance(), &|| puzzle.solve().distance()])
    }
}

impl Grid {
    fn sides(&self) -> [isize; 4] {
        [-(self.width as isize), self.width as isize, -1, 1]
    }

    /// `moves` is given a cell, the distances, and a way to offer a next cell.
    fn bfs(&self, mut moves: impl FnMut(usize, &mut Frontier)) -> Option<usize> {
        let mut frontier = Frontier { distances: vec![UNSEEN; self.cells.len()], queue: VecDeque::new(), next: 0 };
        frontier.offer(self.start);
        while let Some(here) = frontier.queue.pop_front().map(|here| here as usize) {
            if here == self.goal {
                return Some(frontier.distances[here] as usize);
            }
            frontier.next = frontier.distances[here] + 1;
            moves(here, &mut frontier);
        }
        None
    }
}

struct Frontier {
    distances: Vec<u32>,
    queue: VecDeque<u32>,
    next: u32,
}

impl Frontier {
    fn offer(&mut self, cell: usize) {
        if self.distances[cell] == UNSEEN {
            self.distances[cell] = self.next;
            self.queue.push_back(cell as u32);
        }
    }
}

/// A ride ends at a cell that is no further than where it began.
fn bishop(grid: &Grid) -> Option<usize> {
    let width = grid.width as isize;
    grid.bfs(|here, frontier| {
        for step in [-width - 1, -width + 1, width - 1, width + 1] {
            let mut next = here.wrapping_add_signed(step);
            while grid.cells[next] != b'#' && frontier.distances[next] >= frontier.next {
                frontier.offer(next);
                next = next.wrapping_add_signed(step);
            }
        }
    })
}

fn portals(grid: &Grid) -> Option<usize> {
    let mut twins = vec![Vec::new(); 128];
    for (index, &cell) in grid.cells.iter().enumerate().filter(|&(_, cell)| cell.is_ascii_uppercase() && *cell != b'G')
    {
        twins[usize::from(cell)].push(index as u32);
    }
    grid.bfs(|here, frontier| {
        let beside = grid.sides().map(|side| here.wrapping_add_signed(side));
        beside.into_iter().filter(|&next| grid.cells[next] != b'#').for_each(|next| frontier.offer(next));
        std::mem::take(&mut twins[usize::from(grid.cells[here])])
            .into_iter()
            .for_each(|twin| frontier.offer(twin as usize));
    })
}

fn slides(grid: &Grid) -> Option<usize> {
    grid.bfs(|here, frontier| {
        for side in grid.sides() {
            let mut next = here;
            while grid.cells[next.wrapping_add_signed(side)] != b'#' && (next == here || grid.cells[next] == b'~') {
                next = next.wrapping_add_signed(side);
            }
            frontier.offer(next);
        }
    })
}

fn escape(grid: &Grid) -> Option<usize> {
    let mut fire = Frontier { distances: vec![UNSEEN; grid.cells.len()], queue: VecDeque::new(), next: 0 };
    (0..grid.cells.len()).filter(|&cell| grid.cells[cell] == b'!').for_each(|cell| fire.offer(cell));
    let open_beside = |here: usize| {
        grid.sides().map(|side| here.wrapping_add_signed(side)).into_iter().filter(|&next| grid.cells[next] != b'#')
    };
    while let Some(here) = fire.queue.pop_front().map(|here| here as usize) {
        fire.next = fire.distances[here] + 1;
        open_beside(here).for_each(|next| fire.offer(next));
    }
    grid.bfs(|here, frontier| {
        let time = frontier.next;
        open_beside(here).filter(|&next| fire.distances[next] > time).for_each(|next| frontier.offer(next));
    })
}
