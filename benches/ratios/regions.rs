//! Counting regions, beside a contest program.

use gridwave::Puzzle;

use crate::board::dice;
use crate::measure::{self, Wanted, milliseconds, race, times};

const SIDE: usize = 2048;
const WIDTH: usize = SIDE + 2;

/// Whether a cell is open, given its row, its column and a roll of 0 to 99.
type Pattern = fn(usize, usize, usize) -> bool;

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, Pattern)> = vec![
        ("regions: 16 large ones, 2048²", |row, col, _| row % 512 != 511 && col % 512 != 511),
        ("regions: chequerboard, 2048²", |row, col, _| (row + col) % 2 == 0),
        ("regions: 40% walls, 2048²", |_, _, roll| roll >= 40),
    ];
    measure::print(&["Time, over a contest program's", "contest", "answer", "trace"], wanted, rows, |is_open| {
        let (mut roll, mut open) = (dice(), vec![false; WIDTH * WIDTH]);
        let mut text = String::from("goal = 'regions'\nboard = '''\n");
        for (row, line) in open.chunks_mut(WIDTH).skip(1).take(SIDE).enumerate() {
            (0..SIDE).for_each(|col| line[col + 1] = is_open(row, col, roll(100)));
            text.extend(line[1..=SIDE].iter().map(|&is_open| if is_open { '.' } else { '#' }).chain(['\n']));
        }
        let puzzle: Puzzle = (text + "'''").parse().expect("the puzzle is valid");
        let [contest, answer, trace] =
            race([&|| Some(contest(&open)), &|| puzzle.regions(), &|| puzzle.solve().regions()]);
        vec![milliseconds(contest), times(answer / contest), times(trace / contest)]
    });
}

/// `open` has a wall all round it.
fn contest(open: &[bool]) -> Vec<usize> {
    let (mut is_unvisited, mut sizes, mut queue) = (open.to_vec(), Vec::new(), Vec::new());
    for first in 0..is_unvisited.len() {
        if !is_unvisited[first] {
            continue;
        }
        is_unvisited[first] = false;
        queue.clear();
        queue.push(first as u32);
        let mut front = 0;
        while let Some(here) = queue.get(front).map(|&here| here as usize) {
            front += 1;
            for next in [here - WIDTH, here + WIDTH, here - 1, here + 1] {
                if is_unvisited[next] {
                    is_unvisited[next] = false;
                    queue.push(next as u32);
                }
            }
        }
        sizes.push(queue.len());
    }
    sizes
}
