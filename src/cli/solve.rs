//! `gridwave solve` prints the answer to a puzzle.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::options::ReadOptions;
use super::solve_json;
use super::stderr::{note, with_progress};
use crate::analysis::advice::{Best, WhatIf};
use crate::analysis::{AnySearch, Coverage, GridSearch, PiecesSearch, solve};
use crate::format::judge::output;
use crate::format::movingai::{Map, scenario};
use crate::format::{Format, Input, Source, pieces};
use crate::puzzle::{Algorithm, Cost, Placement, Puzzle, PuzzleKind, Tile, limits};
use crate::rules::Rules;
use crate::rules::grid::names;
use crate::rules::pieces::PieceMove;
use crate::search::{Answer, Outcome, Search};
use crate::view::narration::{self, result};
use crate::words::{capitalised, count, list};
use crate::{Solution, progress};

/// Print the answer: for a judge's input, exactly what the judge expects
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  gridwave solve < input.txt\n  gridwave solve maze.txt --piece knight --json")]
pub struct Arguments {
    /// A file, a built-in puzzle's name, or - for standard input (the default)
    puzzle: Option<PathBuf>,
    /// Print one JSON object a puzzle: distance, cost, path, and what the search saw
    #[arg(long)]
    json: bool,
    /// Print the cost of each query in this Moving AI scenario, for the octile piece unless another is named
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "start", "goal"])]
    scen: Option<PathBuf>,
    /// Also tell what toggling each single cell between wall and floor would do to the answer
    #[arg(long, conflicts_with = "scen")]
    what_if: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> anyhow::Result<()> {
    if arguments.puzzle.is_none() && io::stdin().is_terminal() {
        note("Reading a puzzle from standard input: paste it, then press Ctrl+D.");
    }
    let path = arguments.puzzle.as_deref().unwrap_or(Path::new("-"));
    if let Some(queries) = &arguments.scen {
        return scenario(&arguments.reading, path, queries, out);
    }
    let input = arguments.reading.open(path)?;
    if input.overrides.change_puzzle() && input.case_count() > 1 {
        // The flags may make a later case invalid, so every case is checked before any answer is printed.
        for case in arguments.reading.cases(&input) {
            case?;
        }
    }
    let first = arguments.reading.case().unwrap_or(0);
    for (puzzle, index) in arguments.reading.cases(&input).zip(first..) {
        let puzzle = puzzle?;
        let judge = input.format.judge().filter(|judge| judge.asks_about(&puzzle));
        if !puzzle.has_start() && judge.is_none() {
            let draw = if input.format == Format::MovingAi { "" } else { "draw one as `S`, or " };
            bail!(
                "{}: the puzzle has no start; {draw}give `--start R,C`, or count its regions with `--regions`",
                input.source.name()
            );
        }
        puzzle.check_targets().with_context(|| input.source.name())?;
        let mut what_if = None;
        if arguments.what_if {
            ensure!(puzzle.kind() == PuzzleKind::OnePiece, "`--what-if` does not go with {}", puzzle.kind());
            if !puzzle.has_goal() {
                bail!("{}: `--what-if` needs a goal; draw one as `G`, or give `--goal R,C`", input.source.name());
            }
            limits::allow("`--what-if`", puzzle.state_count(), limits::ADVISED)?;
            what_if = Some(with_progress("what if", || WhatIf::of(&puzzle)));
        }
        if arguments.json {
            solve_json::write(&Solution(search(&puzzle)?), what_if.as_ref(), out)?;
        } else {
            if let Some(judge) = judge {
                let gap = output::gap_before(judge, index - first);
                writeln!(out, "{gap}{}", output::expected(judge, &puzzle, index))?;
            } else if puzzle.counts_regions() {
                print_regions(&solve::answer(&puzzle), out)?;
            } else {
                print_answer(search(&puzzle)?, out)?;
            }
            if let Some(what_if) = &what_if {
                print_changes(&puzzle, what_if, out)?;
            }
        }
        if let Some(verdict) = input.verdict(index, &puzzle) {
            out.flush()?;
            note(&format!("note: {verdict}"));
        }
    }
    Ok(())
}

/// The finished search. It is an error if it stops at its limit.
fn search(puzzle: &Puzzle) -> anyhow::Result<AnySearch> {
    if !puzzle.has_several_pieces() {
        return Ok(AnySearch::finished(puzzle));
    }
    let search = with_progress("searching", || progress::part(0.0..1.0, || AnySearch::finished(puzzle)));
    let advice = if search.algorithm() == Algorithm::Bfs { "; `--algorithm astar` may get further" } else { "" };
    ensure!(!search.has_given_up(), "{}{advice}", narration::given_up(&search));
    Ok(search)
}

/// Lists the cells that would change the answer if they were toggled between wall and floor.
fn print_changes(puzzle: &Puzzle, what_if: &WhatIf, out: &mut impl Write) -> io::Result<()> {
    if what_if.is_empty() {
        return writeln!(out, "No single cell, toggled between wall and floor, changes the answer.");
    }
    for (&cell, &new_best) in &what_if.changes {
        let change = if puzzle.board.tile(cell) == Tile::WALL { "Without the" } else { "With a" };
        writeln!(out, "{change} wall at {}: {}", puzzle.size().name(cell), Best::words(new_best))?;
    }
    for (&wall, &new_best) in &what_if.thin_changes {
        let change = if puzzle.thin_walls.contains(wall) { "Without the" } else { "With a" };
        writeln!(out, "{change} {wall}: {}", Best::words(new_best))?;
    }
    Ok(())
}

/// Prints the cost of each query in a Moving AI scenario.
fn scenario(reading: &ReadOptions, map: &Path, queries: &Path, out: &mut impl Write) -> anyhow::Result<()> {
    let mut overrides = reading.overrides();
    if overrides.piece.is_none() {
        overrides.piece = Some(pieces::named("octile")?);
    }
    let input = Input::open(Source::named(map), &overrides)?;
    let dry = reading.single(&input, "a scenario")?;
    ensure!(dry.kind() == PuzzleKind::OnePiece, "a scenario does not go with {}", dry.kind());
    let wet = if input.format == Format::MovingAi { Map::read(input.data())?.wet } else { None };
    let map = Map { wet: wet.map(|wet| overrides.apply(wet)).transpose()?, dry };
    let source = if queries == Path::new("-") { Source::Stdin } else { Source::File(queries.to_owned()) };
    let text = source.text()?.content;
    let queries = scenario::read(&text, map.wet.as_ref().unwrap_or(&map.dry))
        .map_err(|problem| crate::format::Error::new(problem, &source.name(), &text))?;
    let mut print = |cost: Option<Cost>| match cost {
        Some(cost) => writeln!(out, "{}", cost.rounded(5)),
        None => writeln!(out, "{}", Outcome::NoPath),
    };
    // Only a piece that starts in the water can enter it.
    let in_water = |query: &[Placement; 2]| query.map(|end| map.is_water(end.cell()));
    for run in queries.chunk_by(|a, b| in_water(a) == in_water(b)) {
        match (in_water(&run[0]), &map.wet) {
            ([true, _], Some(wet)) => solve::each_cost(wet, run, &mut print)?,
            ([_, true], _) => run.iter().try_for_each(|_| print(None))?,
            _ => solve::each_cost(&map.dry, run, &mut print)?,
        }
    }
    Ok(())
}

fn print_regions(answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    const MAX_LISTED: usize = 50;
    writeln!(out, "{}", answer.outcome)?;
    let Some(largest) = answer.regions.iter().max() else { return Ok(()) };
    let mut sizes: Vec<String> = answer.regions.iter().take(MAX_LISTED).map(usize::to_string).collect();
    if answer.regions.len() > MAX_LISTED {
        sizes.push(format!("{} more, which `--json` lists", answer.regions.len() - MAX_LISTED));
    }
    writeln!(out, "Sizes, in the order found: {}. The largest is {largest}.", list(sizes, "and"))
}

/// Prints the answer for a person to read: the path, or why there is none.
fn print_answer(search: AnySearch, out: &mut impl Write) -> io::Result<()> {
    let outcome = search.outcome_so_far();
    writeln!(out, "{}", result(&search, outcome, 9))?;
    match (outcome, &search) {
        (Outcome::Moves(_), AnySearch::Grid(search, _)) => print_path(search, out),
        (Outcome::Moves(_), AnySearch::Pieces(search, ..)) => print_moves(search, out),
        (Outcome::Moves(_), AnySearch::Graph(search, _)) => print_edges(search, out),
        (Outcome::NoPath, _) => writeln!(out, "{}.", capitalised(&narration::no_path(&search.covered()))),
        (_, AnySearch::Grid(search, _)) => {
            let (puzzle, coverage) = (search.rules.puzzle(), Coverage::of(search));
            let missed = puzzle.size().cells().filter(|&cell| coverage.missed(puzzle, cell));
            print_missed(missed.map(|cell| puzzle.size().name(cell)), coverage.untouched(), "cell", out)
        }
        (_, AnySearch::Graph(..)) => print_missed(
            search.unreached_nodes().map(|state| search.name(state)),
            search.answer().untouched,
            "node",
            out,
        ),
        (_, AnySearch::Pieces(..)) => {
            writeln!(out, "The pieces can reach {} in all.", count(search.trace.len(), "position"))
        }
    }
}

fn print_path(search: &GridSearch, out: &mut impl Write) -> io::Result<()> {
    let (rules, path) = (&search.rules, search.path());
    let width = rules.all_edges().map(|edge| edge.label.chars().count()).max().unwrap_or(0);
    for (label, pair) in names::labels(rules, &path).zip(path.windows(2)) {
        writeln!(out, "{label:width$}  {} -> {}", rules.describe(pair[0]), rules.describe(pair[1]))?;
    }
    Ok(())
}

fn print_moves(search: &PiecesSearch, out: &mut impl Write) -> io::Result<()> {
    let moves = search.rules.moves_of(&search.path());
    let title_width = moves.iter().map(|made| made.kind.title().chars().count()).max().unwrap_or(0);
    let label_width = moves.iter().map(|made| made.edge.label.chars().count()).max().unwrap_or(0);
    for PieceMove { kind, edge, from, to, pushed_to } in moves {
        let [from, to] = [from, to].map(|placement| kind.describe(placement));
        let push = pushed_to.map_or(String::new(), |end| format!(", and pushes a box to {end}"));
        writeln!(out, "{:title_width$}  {:label_width$}  {from} -> {to}{push}", kind.title(), edge.label)?;
    }
    Ok(())
}

fn print_edges(search: &Search, out: &mut impl Write) -> io::Result<()> {
    for pair in search.path().windows(2) {
        let cost = if search.rules.has_costs() { format!("  {}", search.rules.cost_of(pair)) } else { String::new() };
        writeln!(out, "{} -> {}{cost}", search.name(pair[0]), search.name(pair[1]))?;
    }
    Ok(())
}

/// Names the first of the cells or nodes that a flood never reached.
fn print_missed(
    names: impl Iterator<Item = String>,
    missed: usize,
    noun: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let named = list(names.take(8).chain((missed > 8).then(|| format!("{} more", missed - 8))), "and");
    match missed {
        0 if noun == "cell" => writeln!(out, "Every open cell was reached."),
        0 => writeln!(out, "Every {noun} was reached."),
        _ => writeln!(out, "{} never reached: {named}.", count(missed, noun)),
    }
}
