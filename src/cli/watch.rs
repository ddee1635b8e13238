//! `gridwave watch` steps a run of the user's own program on the board.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::options::FormatParser;
use super::stderr::note;
use super::{check, explore};
use crate::check::{Check, Limits, Program, watch};
use crate::format::judge::writer;
use crate::format::{Format, Input, Overrides, Source};
use crate::generate::{BoardKind, Recipe, judged};
use crate::puzzle::{Puzzle, Size};
use crate::tui::Findings;

const AFTER_HELP: &str = "\
A Python program is followed line by line, unchanged. In any other language, print a line wherever
the program queues a cell, the start too. In C or C++:
  fprintf(stderr, \"gridwave %d %d %d\\n\", row, column, distance);

This is not a sandbox: the program runs with your rights.

Examples:
  gridwave watch --format boj-7562 knight.py
  gridwave watch --format boj-2178 maze.py input.txt";

/// Step your own program on the board, and find its first wrong step
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The judge's problem, by its name or its file
    #[arg(long, value_name = "F", value_parser = FormatParser, hide_possible_values = true)]
    format: Format,
    /// A .py, .cpp, .c, .java, .rs or .js file
    program: PathBuf,
    /// A small input [default: the one that `check` finds]
    input: Option<PathBuf>,
    /// Of several cases in the input, take this one, counted from 1
    #[arg(long, value_name = "N", default_value = "1", requires = "input", value_parser = clap::value_parser!(u32).range(1..))]
    case: u32,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let judge = arguments.format.judge().context("`watch` needs a judge's format")?;
    ensure!(
        io::stdout().is_terminal(),
        "`watch` needs a terminal; `gridwave check` prints the first wrong step as text"
    );
    let overrides = Overrides { format: Some(arguments.format), ..Overrides::default() };
    let limits = Limits { time: Duration::from_secs(10), memory: 1 << 30, output: 8 << 20 };
    let program = Program::new(vec![arguments.program.clone().into()], judge, limits)?;

    let mut words = String::new();
    let case: Puzzle = if let Some(path) = &arguments.input {
        Input::open(Source::named(path), &overrides)?.case(arguments.case as usize - 1)?
    } else {
        let report = check::with_bar(&Check { judge, program: &program, own_inputs: Vec::new(), seed: 1, runs: 40 })?;
        let diagnosis = report.diagnosis.unwrap_or_default().replace('\n', " ");
        match &report.failure {
            Some(failure) if failure.cases.len() == 1 && failure.cells() <= watch::MAX_CELLS => {
                words = diagnosis;
                failure.cases[0].clone()
            }
            failure => {
                let found =
                    if failure.is_some() { "found a fault that no one small board shows" } else { "found no fault" };
                words = format!("`check` {found}, so this is a random board. {diagnosis}");
                let side = |limits: &std::ops::RangeInclusive<usize>| 5.clamp(*limits.start(), *limits.end());
                let size = Size { floors: *judge.floors.start(), rows: side(&judge.rows), cols: side(&judge.cols) };
                judged::case(judge, &Recipe::new(BoardKind::Scatter, size, judge.piece(), 1), *judge.budget.start())?
            }
        }
    };
    let cells = case.size().cell_count();
    ensure!(
        cells <= watch::MAX_CELLS,
        "`watch` takes a board of up to {} cells, and this one has {cells}",
        watch::MAX_CELLS
    );

    let run = watch::record(&program, judge, &case)?;
    if run.recording.steps.is_empty() {
        run.ending.crash.iter().for_each(|crash| note(&crate::words::one_line(crash)));
        bail!(
            "no step of {} was seen; unless it is Python, it needs the line that `gridwave watch --help` shows",
            arguments.program.display()
        );
    }
    let name = arguments.program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let input = Input::parse(Source::Named(name.leak()), writer::write(judge, &[case]).into(), &overrides)?;
    // This removes its temporary folder now, in case the explorer is killed.
    drop(program);
    explore::open_findings(
        input,
        0,
        Findings { run: Some(Rc::new(run)), goes_to_wrong_step: false, rival: None, words },
    )
}
