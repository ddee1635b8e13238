//! The least cost, against a contestant's Dijkstra and deque, and `pathfinding`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::process::Command;

use gridwave::Puzzle;
use pathfinding::prelude::{astar, dijkstra};

use crate::board::{Board, Cell, dice};
use crate::contest::WALKER;
use crate::measure::{self, Wanted, milliseconds, peak_bytes, race, times};

const SIDE: usize = 2048;
/// The length of a row in the array with its margin.
const WIDTH: usize = SIDE + 2;
const MAP: usize = 512;

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, &dyn Fn() -> Vec<String>)> = vec![
        ("costs: 1 to 9, 2048²", &|| digits(1..10, heap)),
        ("costs: 0 or 1, 2048²", &|| digits(0..2, deque)),
        ("costs: 1000 octile queries, 512²", &queries),
    ];
    measure::print(&["Least cost", "gridwave", "contest", "pathfinding", "bytes a state"], wanted, rows, |row| row());
}

/// Measures a search from corner to corner of a board whose costs are in `range`.
fn digits(range: std::ops::Range<u8>, contest: fn(&[u8]) -> u32) -> Vec<String> {
    let mut roll = dice();
    let mut costs = vec![0; WIDTH * WIDTH];
    let mut text = format!("costs = true\nstart = [0, 0]\ngoal = [{0}, {0}]\nboard = \"\"\"\n", SIDE - 1);
    for row in costs.chunks_mut(WIDTH).skip(1).take(SIDE) {
        row[1..=SIDE].fill_with(|| range.start + roll(range.len()) as u8);
        text.extend(row[1..=SIDE].iter().map(|cost| char::from(b'0' + cost)).chain(['\n']));
    }
    let puzzle: Puzzle = (text + "\"\"\"").parse().expect("the puzzle is valid");
    let own = || puzzle.cost().expect("there is a path") as u32;
    let rival = || {
        let moves = |&(row, col): &Cell| {
            let cells = WALKER
                .into_iter()
                .map(move |(rows, cols)| (row.wrapping_add_signed(rows), col.wrapping_add_signed(cols)));
            cells
                .filter(|&(row, col)| row < SIDE && col < SIDE)
                .map(|(row, col)| ((row, col), u32::from(costs[(row + 1) * WIDTH + col + 1])))
        };
        dijkstra(&(0, 0), moves, |&cell| cell == (SIDE - 1, SIDE - 1)).expect("there is a path").1
    };
    let [time, contest, rival] = race([&own, &|| contest(&costs), &rival]);
    vec![
        milliseconds(time),
        times(contest / time),
        times(rival / time),
        format!("{:.2}", peak_bytes(own) / (SIDE * SIDE) as f64),
    ]
}

/// Makes the first table of least costs. The margin's costs are 0, so that the search never enters it.
fn unreached(side: usize) -> Vec<u32> {
    let mut least = vec![0; (side + 2) * (side + 2)];
    least.chunks_mut(side + 2).skip(1).take(side).for_each(|row| row[1..=side].fill(u32::MAX));
    least[side + 3] = 0;
    least
}

fn heap(costs: &[u8]) -> u32 {
    heap_on(costs, SIDE)
}

#[inline(always)]
pub fn heap_on(costs: &[u8], side: usize) -> u32 {
    let width = side + 2;
    let (mut least, mut heap) = (unreached(side), BinaryHeap::from([Reverse((0, width as u32 + 1))]));
    while let Some(Reverse((cost, here))) = heap.pop() {
        let here = here as usize;
        if here == side * width + side {
            return cost;
        } else if cost == least[here] {
            for next in [here - width, here + width, here - 1, here + 1] {
                let further = cost + u32::from(costs[next]);
                if further < least[next] {
                    least[next] = further;
                    heap.push(Reverse((further, next as u32)));
                }
            }
        }
    }
    u32::MAX
}

fn deque(costs: &[u8]) -> u32 {
    let (mut least, mut deque) = (unreached(SIDE), VecDeque::from([WIDTH as u32 + 1]));
    while let Some(here) = deque.pop_front().map(|here| here as usize).filter(|&here| here != SIDE * WIDTH + SIDE) {
        for next in [here - WIDTH, here + WIDTH, here - 1, here + 1] {
            let further = least[here] + u32::from(costs[next]);
            if further < least[next] {
                least[next] = further;
                if costs[next] == 0 { deque.push_front(next as u32) } else { deque.push_back(next as u32) }
            }
        }
    }
    least[SIDE * WIDTH + SIDE]
}

/// gridwave runs as a whole process here, since only `solve --scen` takes queries. Lengths are compared to five decimals.
fn queries() -> Vec<String> {
    let (board, mut roll) = (Board::scattered(MAP, MAP, 20), dice());
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder can be made");
    let cells: Vec<Cell> = std::iter::repeat_with(|| (roll(MAP), roll(MAP)))
        .filter(|&(row, col)| board.is_clear(row, col))
        .take(2000)
        .collect();
    let lines = cells
        .chunks(2)
        .map(|ends| format!("0\tmap\t{MAP}\t{MAP}\t{}\t{}\t{}\t{}\t0\n", ends[0].1, ends[0].0, ends[1].1, ends[1].0));
    let map = format!("type octile\nheight {MAP}\nwidth {MAP}\nmap\n{}", board.drawn(".", "@", ""));
    for (name, text) in [("map", map), ("scen", format!("version 1\n{}", lines.collect::<String>()))] {
        std::fs::write(folder.path().join(name), text).expect("it is saved");
    }
    let own = || {
        let run = Command::new(crate::GRIDWAVE).args(["solve", "map", "--scen", "scen"]).current_dir(&folder).output();
        let printed = String::from_utf8(run.expect("gridwave runs").stdout).expect("it is text");
        printed.lines().map(|line| line.parse::<f64>().ok().map(|cost| (cost * 1e5).round() as u64)).collect::<Vec<_>>()
    };
    let rival =
        || cells.chunks(2).map(|ends| octile(&board, ends[0], ends[1]).map(|cost| (cost + 5000) / 10_000)).collect();
    let [time, rival] = race([&own, &rival]);
    vec![milliseconds(time), "-".to_owned(), times(rival / time), "-".to_owned()]
}

/// Returns the least cost with straight and diagonal steps, multiplied by 1,000,000,000.
fn octile(board: &Board, start: Cell, goal: Cell) -> Option<u64> {
    const STRAIGHT: u64 = 1_000_000_000;
    const DIAGONAL: u64 = 1_414_213_562;
    let moves = |&(row, col): &Cell| {
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter_map(
            move |(rows, cols)| {
                let next = (row.wrapping_add_signed(rows), col.wrapping_add_signed(cols));
                let is_clear =
                    board.is_clear(next.0, next.1) && board.is_clear(next.0, col) && board.is_clear(row, next.1);
                is_clear.then_some((next, if rows * cols == 0 { STRAIGHT } else { DIAGONAL }))
            },
        )
    };
    let estimate = |&(row, col): &Cell| {
        let (rows, cols) = (row.abs_diff(goal.0) as u64, col.abs_diff(goal.1) as u64);
        rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
    };
    astar(&start, moves, estimate, |&cell| cell == goal).map(|(_, cost)| cost)
}
