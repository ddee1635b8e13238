//! `gridwave [PUZZLE...]` opens the explorer.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::options::ReadOptions;
use crate::format::library::{Entry, Shelf};
use crate::format::{Error, Input, Source};
use crate::session::{BestResults, Playlist, Walk, recovery};
use crate::tui::{self, ReadingQuestion, Skin};
use crate::view::Theme;

#[derive(Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Arguments {
    /// Files, folders or built-in puzzles to explore, or - for standard input; with none, the gallery
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<PathBuf>,
    #[command(flatten)]
    reading: ReadOptions,
    /// The colours [default: dark, or mono if NO_COLOR is set or the terminal has none]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Leave the mouse to the terminal, so that it can select text
    #[arg(long)]
    no_mouse: bool,
    /// Begin in the presentation view
    #[arg(long)]
    present: bool,
    /// Play the puzzles, with no distances and no answer; with none, the built-in levels
    #[arg(long, conflicts_with = "present")]
    play: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    // An input that is piped in needs no `-`.
    let is_piped = arguments.puzzles.is_empty() && is_stdin_data();
    let puzzles = if is_piped { vec![PathBuf::from("-")] } else { arguments.puzzles.clone() };
    if !io::stdout().is_terminal() {
        let instead = "`gridwave solve PUZZLE` prints the answer as text";
        bail!("the explorer needs a terminal, and the output is not one; {instead}");
    }
    let overrides = arguments.reading.overrides();
    let mut playlist = None;
    if !puzzles.is_empty() {
        match (Playlist::open(&puzzles, &overrides, arguments.reading.case().unwrap_or(0)), &puzzles[..]) {
            (Ok(opened), _) => playlist = Some(opened),
            // If a single file can be read in several ways, the explorer asks the user which is meant.
            (Err(error), [path]) if !path.is_dir() && !arguments.play => {
                let question = ReadingQuestion::in_error(&error, Source::named(path), &overrides).ok_or(error)?;
                return open(None, Some(question), arguments).map(|()| ExitCode::SUCCESS);
            }
            (Err(error), _) => return Err(error.into()),
        }
    }
    if arguments.play {
        // A path that does not exist usually begins a new puzzle. That cannot be played, so here it is an error.
        for path in puzzles.iter().filter(|path| !path.exists() && path.as_os_str() != "-") {
            Source::named(path).text()?;
        }
        let only = if let [path] = &puzzles[..] { Some(Source::named(path)) } else { None };
        let levels = match (playlist, only) {
            // A built-in level leads on to the levels after it.
            (_, Some(Source::BuiltIn(entry))) if !overrides.change_puzzle() => Playlist::of_built_in(entry)?,
            (Some(playlist), _) => playlist,
            (None, _) => levels()?,
        };
        Walk::from_start(levels.current.puzzle(), 0, "playing").with_context(|| levels.current.document.name())?;
        playlist = Some(levels);
    }
    open(playlist, None, arguments)?;
    Ok(ExitCode::SUCCESS)
}

/// The built-in levels, from the first that has not been solved.
fn levels() -> Result<Playlist, Error> {
    let best_results = recovery::folder().map(BestResults::new);
    let is_solved =
        |entry: &&Entry| best_results.as_ref().is_some_and(|best_results| best_results.get(&entry.puzzle()).is_some());
    // `false` sorts before `true`, so this finds the first unsolved level, or the first level if all are solved.
    let first =
        Shelf::Levels.entries().chain(Shelf::Several.entries()).min_by_key(is_solved).expect("there are levels");
    Playlist::of_built_in(first)
}

fn open(playlist: Option<Playlist>, question: Option<ReadingQuestion>, arguments: &Arguments) -> anyhow::Result<()> {
    let opening = match (arguments.present, arguments.play) {
        (true, _) => tui::Opening::Presenting,
        (_, true) => tui::Opening::Playing,
        _ => tui::Opening::Plain,
    };
    let skin = skin(arguments);
    tui::explore(playlist, question, skin, opening, !arguments.no_mouse).context("the explorer cannot use the terminal")
}

/// Opens one case of an input, with what was found out about a program that was run on it.
pub fn open_findings(input: Input, case: usize, findings: tui::Findings) -> anyhow::Result<()> {
    let (playlist, skin) = (Playlist::of_inputs(vec![input], case)?, skin(&Arguments::default()));
    tui::explore(Some(playlist), None, skin, tui::Opening::Checked(findings), true)
        .context("the explorer cannot use the terminal")
}

/// The colours and the characters that the terminal has.
fn skin(arguments: &Arguments) -> Skin {
    let terminal = env::var("TERM").unwrap_or_default();
    let is_basic_terminal =
        terminal == "dumb" || ["vt1", "vt2", "vt3", "vt4", "vt5"].iter().any(|name| terminal.starts_with(name));
    let is_colourless = is_basic_terminal
        || terminal.ends_with("-mono")
        || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = arguments.theme.unwrap_or(if is_colourless { Theme::Mono } else { Theme::Dark });
    let truecolor = env::var("COLORTERM").is_ok_and(|value| ["truecolor", "24bit"].contains(&value.as_str()));
    Skin { theme, ascii: arguments.ascii || is_basic_terminal, truecolor }
}

/// Whether standard input is a pipe or a file, rather than a terminal or the null device.
fn is_stdin_data() -> bool {
    #[cfg(unix)]
    let is_device = std::fs::metadata("/dev/stdin")
        .is_ok_and(|input| std::os::unix::fs::FileTypeExt::is_char_device(&input.file_type()));
    #[cfg(not(unix))]
    let is_device = false;
    !io::stdin().is_terminal() && !is_device
}
