//! Measures the time of the what-if, as a multiple of the time of one plain search of the same board.

use std::process::Command;

use gridwave::Puzzle;

use crate::board::Board;
use crate::measure::{self, Wanted, milliseconds, race, times};

const SIDE: usize = 201;

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, &dyn Fn() -> Board)> = vec![
        ("what if: walker, 201² open", &|| Board::scattered(SIDE, SIDE, 0)),
        ("what if: walker, 201², 30% walls", &|| Board::scattered(SIDE, SIDE, 30)),
        ("what if: walker, 201² maze", &|| Board::maze(SIDE)),
    ];
    measure::print(&["What if", "one search", "what if", "Ratio"], wanted, rows, |board| {
        let board = board();
        let mut open =
            (0..SIDE * SIDE).map(|index| [index / SIDE, index % SIDE]).filter(|&[row, col]| board.is_clear(row, col));
        let text = board.file(&format!(
            "start = {:?}\ngoal = {:?}",
            open.next().unwrap_or_default(),
            open.next_back().unwrap_or_default()
        ));
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("what-if.toml");
        std::fs::write(&path, &text).expect("it is saved");
        let puzzle: Puzzle = text.parse().expect("the puzzle is valid");
        // The what-if can be run only through the program, so the program's time without it is subtracted.
        let run = |flags: &[&str]| {
            let output =
                Command::new(crate::GRIDWAVE).arg("solve").arg(&path).args(flags).output().expect("gridwave runs");
            String::from_utf8_lossy(&output.stdout).split(' ').next()?.parse().ok()
        };
        let [search, without, with] = race([&|| puzzle.solve().distance(), &|| run(&[]), &|| run(&["--what-if"])]);
        vec![format!("{:.2} ms", 1000.0 * search), milliseconds(with - without), times((with - without) / search)]
    });
}
