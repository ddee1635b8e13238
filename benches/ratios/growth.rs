//! Measures how time and memory grow on a board with ten times the cells. This includes reading the file.

use gridwave::Puzzle;

use crate::board::Board;
use crate::measure::{self, Wanted, peak_bytes, race, times};

/// The second board has ten times as many cells as the first.
const SIDES: [usize; 2] = [1295, 4096];

pub fn table(wanted: Wanted<'_>) {
    let rows = vec![
        ("growth: walker, 30% walls", ("walker", 30)),
        ("growth: knight, 20% walls", ("knight", 20)),
        ("growth: log, 5% walls", ("log", 5)),
    ];
    let headings = ["From 1295² to 4096²", "Answer: time", "memory", "Trace: time", "memory"];
    measure::print(&headings, wanted, rows, |(piece, percent)| {
        let file = |side: usize| {
            let head = format!("piece = '{piece}'\nstart = [1, 1]\ngoal = [{0}, {0}]", side - 2);
            Board::scattered(side, side, percent).file(&head)
        };
        let [small, large] = SIDES.map(file);
        let figures = |solve: fn(&Puzzle) -> Option<usize>| {
            let run = |text: &str| assert!(solve(&text.parse().expect("the puzzle is valid")).is_some());
            let [less, more] = race([&|| run(&small), &|| run(&large)]);
            [times(more / less), times(peak_bytes(|| run(&large)) / peak_bytes(|| run(&small)))]
        };
        [figures(Puzzle::distance), figures(|puzzle| puzzle.solve().distance())].concat()
    });
}
