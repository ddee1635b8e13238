//! The command line: one definition gives the parsing, the help, the completions and the man page.

mod about;
mod check;
mod check_report;
mod convert;
mod explore;
mod export;
mod generate;
mod options;
mod solve;
mod solve_json;
mod stderr;
mod watch;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

const EXAMPLES: &str = "\
Examples:
  gridwave                                   Open the gallery; the course is first
  gridwave round-the-corner                  Explore a built-in puzzle
  gridwave mine.toml                         Edit a file, or start a new one
  gridwave --play                            Play the built-in levels, or a folder of your own
  gridwave solve input.txt                   Print what the judge expects
  gridwave export knight-corners -o wave.gif
  gridwave check --format boj-7562 solution.py

Exit status: 0 for an answer (\"no path\" is one), 1 when `check` finds a fault, 2 for bad input or usage.";

/// See, teach and debug breadth-first search in the terminal
#[derive(Debug, Parser)]
#[group(skip)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Subcommand>,
    #[command(flatten)]
    explore: explore::Arguments,
}

#[derive(Debug, clap::Subcommand)]
enum Subcommand {
    Solve(solve::Arguments),
    Convert(convert::Arguments),
    Generate(generate::Arguments),
    Check(check::Arguments),
    Watch(watch::Arguments),
    Export(export::Arguments),
    /// List the built-in puzzles, pieces, formats and problems
    List,
    /// Print a piece's definition, to copy into a puzzle file and change
    Piece {
        /// A built-in piece, or a leaper such as leaper-2-3
        name: String,
    },
    /// Print a built-in problem's file, to copy and change
    Problem {
        /// Its name, such as boj-2178
        name: String,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Runs the `gridwave` program on this process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let arguments = match parse() {
        Ok(arguments) => arguments,
        Err(usage) if usage.use_stderr() => return fail(&usage.render().to_string()),
        Err(help) => {
            let _ = help.print();
            return ExitCode::SUCCESS;
        }
    };
    match dispatch(arguments) {
        Ok(status) => status,
        // A closed pipe is not an error: with `| head`, the other program has simply stopped reading.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => match error.downcast_ref::<crate::Error>() {
            Some(located) => fail(&format!("error: {located:#}")),
            None => fail(&format!("error: {error:#}")),
        },
    }
}

/// Words after a program belong to that program. But in `check solution.py --json`, the flag is meant for gridwave.
fn parse() -> Result<Arguments, clap::Error> {
    if let Some(words) = check::with_source_last(&std::env::args_os().collect::<Vec<_>>())
        && let Ok(arguments) = Arguments::try_parse_from(words)
        && matches!(&arguments.command, Some(Subcommand::Check(check)) if check.command.len() == 1)
    {
        return Ok(arguments);
    }
    Arguments::try_parse()
}

fn dispatch(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Some(command) = arguments.command else { return explore::run(&arguments.explore) };
    let mut out = BufWriter::new(io::stdout());
    match command {
        Subcommand::Solve(arguments) => solve::run(&arguments, &mut out)?,
        Subcommand::Convert(arguments) => convert::run(&arguments, &mut out)?,
        Subcommand::Generate(arguments) => generate::run(&arguments, &mut out)?,
        Subcommand::Check(arguments) => return check::run(&arguments, &mut out),
        Subcommand::Watch(arguments) => watch::run(&arguments)?,
        Subcommand::Export(arguments) => export::run(&arguments)?,
        Subcommand::List => about::list(&mut out)?,
        Subcommand::Piece { name } => out.write_all(crate::format::toml::definition(&name)?.as_bytes())?,
        Subcommand::Problem { name } => about::problem(&name, &mut out)?,
        Subcommand::Completions { shell } => about::completions(Arguments::command(), shell, &mut out)?,
        Subcommand::Man => about::man(Arguments::command(), &mut out)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn fail(message: &str) -> ExitCode {
    stderr::note(message.trim_end());
    ExitCode::from(2)
}
