//! `gridwave solve` against a contest submission, each as a whole process that reads standard input.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::board::{Board, dice};
use crate::measure::{self, Wanted, milliseconds, race, times};
use crate::{GRIDWAVE, search, submission};

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, &dyn Fn() -> Vec<String>)> = vec![
        ("7562, 200 cases of 300²", &|| row("boj-7562", search::random_knights().1)),
        ("1938, 2048² with 5% walls", &|| row("boj-1938", log(2048))),
        ("2178, 2048² with 30% walls", &|| row("boj-2178", drawn("2048 2048", 2048, 30, ["1", "0", ""]))),
        ("7576, 1000², one ripe", &|| row("boj-7576", tomatoes("1000 1000", 1000, 0, 0))),
        ("7576, 1000², 1% ripe, 10% empty", &|| row("boj-7576", tomatoes("1000 1000", 1000, 1, 10))),
        ("7576, 1000², 50% ripe", &|| row("boj-7576", tomatoes("1000 1000", 1000, 50, 0))),
        ("7569, 100³, one ripe", &|| row("boj-7569", tomatoes("100 100 100", 100, 0, 0))),
        ("7569, 100³, 1% ripe, 10% empty", &|| row("boj-7569", tomatoes("100 100 100", 100, 1, 10))),
        ("6593, 100 cases of 30³", &|| row("boj-6593", buildings())),
        ("2206, 1000² open", &|| row("boj-2206", drawn("1000 1000", 1000, 0, ["0", "1", ""]))),
        ("2206, 1000² with 30% walls", &|| row("boj-2206", drawn("1000 1000", 1000, 30, ["0", "1", ""]))),
        ("14442, 1000² with 30% walls, K 10", &|| row("boj-14442", drawn("1000 1000 10", 1000, 30, ["0", "1", ""]))),
        ("1600, 200² with 20% walls, K 30", &|| row("boj-1600", drawn("30\n200 200", 200, 20, ["0", "1", " "]))),
        ("aoc-2021-15, 1500²", &|| row("aoc-2021-15", risks(1500))),
    ];
    measure::print(&["Whole process", "Submission", "solve", "Ratio"], wanted, rows, |row| row());
}

fn row(judge: &str, input: String) -> Vec<String> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge.in");
    fs::write(&path, input).expect("the input can be written");
    let run = |program: &Path, arguments: &[&str]| {
        let input = File::open(&path).expect("the input can be read");
        let output = Command::new(program).args(arguments).stdin(input).output().expect("the program runs");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    let this = std::env::current_exe().expect("the benchmark has a path");
    let [theirs, ours] =
        race([&|| run(&this, &[submission::FLAG, judge]), &|| run(Path::new(GRIDWAVE), &["solve", "--format", judge])]);
    vec![milliseconds(theirs), milliseconds(ours), times(theirs / ours)]
}

fn drawn(header: &str, side: usize, percent: usize, [floor, wall, gap]: [&str; 3]) -> String {
    format!("{header}\n{}", Board::scattered(side, side, percent).drawn(floor, wall, gap))
}

fn risks(side: usize) -> String {
    let mut roll = dice();
    (0..side * (side + 1))
        .map(|index| if index % (side + 1) == side { '\n' } else { char::from(b'1' + roll(9) as u8) })
        .collect()
}

fn log(side: usize) -> String {
    let cells = Board::scattered(side, side, 5).drawn("0", "1", "");
    format!("{side}\nBBB{}EEE\n", &cells[3..cells.len() - 4])
}

/// A million cells in rows of `cols`. The first is ripe. `ripe` and `empty` are percentages of the cells.
fn tomatoes(header: &str, cols: usize, ripe: usize, empty: usize) -> String {
    let mut roll = dice();
    let cells = (0..1_000_000).map(|index| match roll(100) {
        roll if index == 0 || roll < ripe => "1",
        roll if roll < ripe + empty => "-1",
        _ => "0",
    });
    let lines: String = cells.collect::<Vec<_>>().chunks(cols).map(|row| row.join(" ") + "\n").collect();
    format!("{header}\n{lines}")
}

fn buildings() -> String {
    let cells = Board::scattered(100 * 30 * 30, 30, 20).drawn(".", "#", "");
    let rows: Vec<&str> = cells.lines().collect();
    let building = |rows: &[&str]| {
        let floors: String = rows.chunks(30).map(|floor| floor.join("\n") + "\n\n").collect();
        format!("30 30 30\nS..{}..E\n\n", &floors[3..floors.len() - 5])
    };
    rows.chunks(30 * 30).map(building).collect::<String>() + "0 0 0\n"
}
