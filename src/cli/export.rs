//! `gridwave export`.

use std::path::PathBuf;

use anyhow::bail;

use super::options::ReadOptions;
use super::stderr::{note, with_progress};
use crate::export::{Export, Output};
use crate::format::{Source, disk};
use crate::puzzle::Algorithm;
use crate::scene::{Theme, View};
use crate::search::{Moment, Wants};
use crate::session::Store;

const EXAMPLES: &str = "\
Examples:
  gridwave export round-the-corner -o slide.svg --layer 3 --theme light
  gridwave export knight-corners -o wave.gif
  gridwave export 2-walls -o sheet.svg --worksheet";

/// Draw the search as .svg, .gif or .txt, or make a worksheet
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A file, a built-in puzzle's name, or - for standard input
    puzzle: PathBuf,
    /// The file to write; its ending says what kind
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw this layer, or end the animation at it [default: the end of the search]
    #[arg(long, value_name = "N", conflicts_with = "worksheet")]
    layer: Option<usize>,
    /// Write the blank board to fill in and, beside it as NAME-key, its answer key
    #[arg(long)]
    worksheet: bool,
    /// What the numbers say
    #[arg(long, value_enum, default_value = "distances")]
    view: View,
    /// The colours [default: dark, or light for a worksheet]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// Draw the board of a .txt with ASCII characters only
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let path = &arguments.output;
    let kind = if arguments.worksheet { Output::Worksheet } else { Output::of(path)? };
    let files = kind.files(path)?;
    let input = arguments.reading.open(&arguments.puzzle)?;
    if let Source::File(source) = &input.source
        && files.iter().any(|file| disk::is_same_file(source, file))
    {
        bail!("{} is the puzzle's own file; choose another name", source.display());
    }
    // The key's name is not the user's choice, so it replaces only the key of an earlier worksheet.
    if let [sheet, key] = files.as_slice()
        && key.exists()
        && !sheet.exists()
    {
        bail!("the answer key would overwrite {}; choose another name", key.display());
    }
    let case = arguments.reading.case().unwrap_or(0);
    let mut puzzle = input.case(case)?;
    if arguments.view == View::Ways && puzzle.algorithm() != Algorithm::Bfs {
        bail!("only bfs counts the shortest paths, and this search is {}", puzzle.algorithm());
    }
    if input.overrides.change_puzzle() {
        puzzle.captions.clear();
    }
    if input.case_count() > 1 && arguments.reading.case().is_none() {
        note(&format!("note: this is case 1 of {}; `--case N` picks another", input.case_count()));
    }
    let export = Export {
        name: if puzzle.title.is_empty() { Store::of(&input, case).name } else { puzzle.title.clone() },
        puzzle,
        moment: arguments.layer.map_or(Moment::END, Moment::at),
        wants: Wants { ways: arguments.view == View::Ways, ..Wants::default() },
        view: arguments.view,
        theme: arguments.theme.unwrap_or(if arguments.worksheet { Theme::Light } else { Theme::Dark }),
        ascii: arguments.ascii,
        judge: input.format.judge(),
    };
    Ok(with_progress("exporting", |progress| export.write(kind, path, progress))?)
}
