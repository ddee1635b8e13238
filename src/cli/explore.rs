//! `gridwave [PUZZLE...]`: the explorer.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::options::ReadOptions;
use crate::scene::Theme;
use crate::session::Playlist;
use crate::tui::{self, Skin};

#[derive(Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Arguments {
    /// Files, folders or built-in puzzles to explore, or - for standard input; with none, the gallery
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<PathBuf>,
    #[command(flatten)]
    reading: ReadOptions,
    /// The colours [default: dark, or mono if NO_COLOR is set]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Begin in the presentation view
    #[arg(long)]
    present: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    // An input that is piped in needs no `-`.
    let is_piped = arguments.puzzles.is_empty() && is_stdin_data();
    let puzzles = if is_piped { vec![PathBuf::from("-")] } else { arguments.puzzles.clone() };
    if !io::stdout().is_terminal() {
        let instead = "`gridwave solve PUZZLE` prints the answer as text";
        bail!("the explorer needs a terminal, and the output is not one; {instead}");
    }
    let read = || Playlist::open(&puzzles, &arguments.reading.overrides(), arguments.reading.case().unwrap_or(0));
    let playlist = (!puzzles.is_empty()).then(read).transpose()?;
    open(playlist, arguments)?;
    Ok(ExitCode::SUCCESS)
}

/// Runs the explorer in the colours that the terminal has.
pub fn open(playlist: Option<Playlist>, arguments: &Arguments) -> anyhow::Result<()> {
    let is_colourless = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = arguments.theme.unwrap_or(if is_colourless { Theme::Mono } else { Theme::Dark });
    let truecolor = env::var("COLORTERM").is_ok_and(|value| ["truecolor", "24bit"].contains(&value.as_str()));
    let skin = Skin { theme, ascii: arguments.ascii, truecolor };
    let opening = if arguments.present { tui::Opening::Presenting } else { tui::Opening::Plain };
    tui::explore(playlist, skin, opening).context("the explorer cannot use the terminal")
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
