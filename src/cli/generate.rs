//! `gridwave generate` prints a new puzzle, or a new input for a judge.

use std::io::Write;
use std::sync::Arc;

use anyhow::bail;

use super::options::FormatParser;
use super::stderr::note;
use crate::format::judge::case;
use crate::format::{Format, Judge, convert, pieces};
use crate::generate::{BoardKind, Random, Recipe, Scattering, judged};
use crate::puzzle::{Piece, Puzzle, Size, limits};
use crate::words::list;

const EXAMPLES: &str = "\
Examples:
  gridwave generate --kind hard --piece log --seed 7 > hard.toml
  gridwave generate --format boj-14442 --size 1000x1000 --budget 10";

/// Print a new puzzle, or a valid input for a judge
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The same seed gives the same puzzle [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What sort of board
    #[arg(long, value_enum, default_value = "scatter")]
    kind: BoardKind,
    /// Rows and columns, as 12x20, or floors too, as 3x12x20
    #[arg(long, value_name = "RxC", value_parser = limits::parse_size)]
    size: Option<Size>,
    /// The piece [default: walker, or the judge's]
    #[arg(long, value_name = "NAME", value_parser = pieces::named)]
    piece: Option<Arc<Piece>>,
    /// The percentage of cells that scattering makes walls
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    walls: Option<u8>,
    /// The percentage of open cells that are ice
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = clap::value_parser!(u8).range(..=100))]
    ice: u8,
    /// The percentage of open cells that are arrows
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = clap::value_parser!(u8).range(..=100))]
    arrows: u8,
    /// How many pairs of portals there are, each one move apart
    #[arg(long, value_name = "N", default_value = "0", value_parser = clap::value_parser!(u8).range(..=26))]
    portals: u8,
    /// How many cells are on fire
    #[arg(long, value_name = "N", default_value = "0")]
    fires: u16,
    /// The format to write, or a problem file; `gridwave list` has the names
    #[arg(long, value_name = "F", default_value = "toml", value_parser = FormatParser, hide_possible_values = true)]
    format: Format,
    /// A judge's K: wall breaks, jumps or the longest ride
    #[arg(long, value_name = "K")]
    budget: Option<usize>,
    /// How many cases, for a judge that takes several
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: u32,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> anyhow::Result<()> {
    let format = arguments.format;
    convert::check_writable(format).map_err(anyhow::Error::msg)?;
    if arguments.kind == BoardKind::ThinMaze && ![Format::Toml, Format::Maze].contains(&format) {
        bail!("{format} has no thin walls; toml and maze have");
    }
    let seed = arguments.seed.unwrap_or_else(Random::fresh_seed);
    if arguments.cases > 1 && !convert::holds_several(format) {
        bail!("{format} holds one case, so `--cases` cannot be {}", arguments.cases);
    }
    let recipe = Recipe {
        kind: arguments.kind,
        size: arguments.size.unwrap_or(Size::flat(9, 15)),
        piece: arguments.piece.clone().unwrap_or_else(|| format.judge().map_or_else(pieces::default, Judge::piece)),
        walls: arguments.walls.map(usize::from),
        ground: Scattering {
            ice: arguments.ice.into(),
            arrows: arguments.arrows.into(),
            portals: arguments.portals.into(),
            fires: arguments.fires.into(),
        },
        seed,
    };
    if format != Format::Toml && recipe.ground != Scattering::default() {
        bail!("ice, arrows, portals and fire can be asked for only in toml; {format} has just what its own rules have");
    }
    let puzzles = match format.judge() {
        Some(judge) => judged_cases(judge, arguments, &recipe)?,
        None if arguments.budget.is_some() => bail!("`--budget` is a judge's K; in a puzzle file, add `breaks = K`"),
        None if format != Format::Toml && recipe.size.floors > 1 => bail!("{format} holds one floor"),
        None => vec![recipe.puzzle()?],
    };
    let losses = if format == Format::Toml { Vec::new() } else { convert::losses(format, &puzzles[0]) };
    if !losses.is_empty() {
        note(&format!("note: {format} has lost {}", list(losses, "and")));
    }
    if arguments.seed.is_none() && format != Format::Toml {
        note(&format!("note: `--seed {seed}` makes this again"));
    }
    Ok(out.write_all(convert::write(format, &puzzles).as_bytes())?)
}

fn judged_cases(judge: &'static Judge, arguments: &Arguments, recipe: &Recipe) -> anyhow::Result<Vec<Puzzle>> {
    if !recipe.piece.behaves_like(&judge.piece()) {
        bail!("the piece of {} is the {}", judge.id, judge.piece.name);
    }
    let mut random = Random::new(recipe.seed);
    let mut cases = Vec::new();
    for _ in 0..arguments.cases {
        let random_size = judged::size(judge, 14, &mut random);
        let with_min_side = |min_side: usize| Size {
            rows: random_size.rows.max(min_side).min(*judge.rows.end()),
            cols: random_size.cols.max(min_side).min(*judge.cols.end()),
            ..random_size
        };
        // A large K may need a larger board than the random one.
        let mut sizes = (5..=limits::SIDE).map(with_min_side);
        let large_enough =
            sizes.find(|&size| arguments.budget.is_none_or(|budget| budget <= case::max_budget(judge, size)));
        let size = arguments.size.or(large_enough).unwrap_or(with_min_side(limits::SIDE));
        let budget = arguments.budget.unwrap_or_else(|| judged::budget(judge, size, &mut random));
        let seed = random.below(1 << 31) as u64;
        cases.push(judged::case(judge, &Recipe { size, seed, ..recipe.clone() }, budget)?);
    }
    Ok(cases)
}
