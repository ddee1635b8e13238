//! `gridwave convert` prints a puzzle in another format.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{bail, ensure};

use super::options::{FormatParser, ReadOptions};
use super::stderr::note;
use crate::analysis::StateGraph;
use crate::format::judge::case;
use crate::format::{Format, convert, movingai, toml};
use crate::puzzle::Puzzle;
use crate::words::list;
use anyhow::Context;

const EXAMPLES: &str = "\
Examples:
  gridwave convert input.txt --to toml > mine.toml
  gridwave convert round-the-corner --to boj-1938";

/// Print a puzzle in another format, or say what that would lose
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A file, a built-in puzzle's name, or - for standard input
    puzzle: PathBuf,
    /// The format to write, or a problem file; `gridwave list` has the names
    #[arg(long, value_name = "FORMAT", value_parser = FormatParser, hide_possible_values = true)]
    to: Format,
    /// Write it even if the format cannot hold all of it
    #[arg(long)]
    lossy: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> anyhow::Result<()> {
    let to = arguments.to;
    convert::check_writable(to).map_err(anyhow::Error::msg)?;
    let input = arguments.reading.open(&arguments.puzzle)?;
    let name = input.source.name();
    let mut puzzles: Vec<Puzzle> = if convert::holds_several(to) {
        arguments.reading.cases(&input).collect::<Result<_, _>>()?
    } else {
        vec![arguments.reading.single(&input, to.name())?]
    };
    match (to, puzzles[0].graph.is_some()) {
        (Format::Graph(_), false) => puzzles[0] = StateGraph::as_puzzle(&puzzles[0]).with_context(|| name.clone())?,
        (Format::Toml | Format::Graph(_), _) | (_, false) => {}
        (_, true) => {
            bail!("{name}: {to} holds a board, and this is a graph; toml, edges, adjacency and dot can hold it")
        }
    }
    let is_map = input.format == Format::MovingAi;
    if is_map
        && to != Format::MovingAi
        && puzzles[0].board.grounds().next().is_none()
        && movingai::Map::read(input.data())?.wet.is_some()
    {
        note("note: the water is written as wall, which is what it is to a piece that starts on land");
    }
    if to == Format::Toml {
        // The author's own text is kept, unless it has control characters that a terminal might run as commands.
        let content = input.text.content.as_str();
        let original =
            if input.format == Format::Toml && !content.contains(toml::is_c1) { Some(content) } else { None };
        let text = toml::update(original, &puzzles[0]).map_err(|cause| anyhow::anyhow!("{name}: {cause}"))?;
        return Ok(out.write_all(text.as_bytes())?);
    }
    for puzzle in &puzzles {
        let losses = list(convert::losses(to, puzzle), "and");
        if losses.is_empty() {
            continue;
        }
        let refusal = format!("{name}: {to} cannot hold this puzzle: it would lose {losses}");
        ensure!(convert::round_trip(to, puzzle).is_ok(), "{refusal}");
        ensure!(arguments.lossy, "{refusal}; `--lossy` writes it anyway");
        note(&format!("note: {to} has lost {losses}"));
    }
    if let Some(judge) = to.judge()
        && let Err(cause) = puzzles
            .iter()
            .try_for_each(|puzzle| case::check_limits(judge, puzzle.size(), case::budget_of(judge, puzzle)))
    {
        note(&format!("note: this is outside the judge's own limits: {cause}"));
    }
    let text_parts = convert::text_parts(&puzzles[0]);
    if !text_parts.is_empty() {
        note(&format!("note: {to} has no place for the {}", list(text_parts, "or")));
    }
    let text = if is_map && to == Format::MovingAi {
        movingai::rewrite(input.data(), puzzles[0].size())
    } else {
        convert::write(to, &puzzles)
    };
    Ok(out.write_all(text.as_bytes())?)
}
