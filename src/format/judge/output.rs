//! What a judge expects to be printed, and whether it would accept something else.

use super::{Cells, Field, Judge};
use crate::analysis::{GridSearch, solve};
use crate::format::judge::{case, writer};
use crate::puzzle::{Algorithm, Cost, Puzzle, Tile};
use crate::rules::grid::{GridRules, Refusal, attempt, names};
use crate::rules::{Rules, State};
use crate::search::{Answer, Outcome, Score};
use crate::words::count;

/// The facts about a path that a judge may ask for.
#[derive(Default)]
struct PrintedPath {
    moves: usize,
    cost: Cost,
    labels: String,
}

/// Output as a judge sees it, without white space at the ends of lines or at its own end.
pub fn lines(output: &str) -> Vec<&str> {
    output.trim_end().lines().map(str::trim_end).collect()
}

/// Returns the correct output for the case with this index.
pub fn expected(judge: &Judge, puzzle: &Puzzle, index: usize) -> String {
    let prints = |fields: &[Field]| fields.iter().any(|&field| judge.prints.has(field));
    let is_cheapest = puzzle.algorithm.is_none_or(Algorithm::finds_cheapest);
    if !case::has_ends(judge, puzzle) {
        printed_text(judge, puzzle, index, None)
    } else if !prints(&[Field::Cost, Field::Path, Field::Distances]) {
        of_answer(judge, puzzle, index, solve::answer(puzzle))
    } else if is_cheapest && !prints(&[Field::Moves, Field::Cells, Field::Path, Field::Distances]) {
        let path = solve::least_cost(puzzle).map(|cost| PrintedPath { cost, ..PrintedPath::default() });
        printed_text(judge, puzzle, index, path)
    } else {
        of_search(judge, &solve::finished(puzzle), index)
    }
}

/// Returns the text that is printed before the output of the case with this index.
pub const fn gap_before(judge: &Judge, index: usize) -> &'static str {
    if judge.has_blank_between_cases && index > 0 { "\n" } else { "" }
}

/// Returns what a program would print if it had done this search.
pub fn of_search(judge: &Judge, search: &GridSearch, index: usize) -> String {
    let puzzle = search.rules.puzzle();
    if judge.prints.has(Field::Distances) {
        let value = |field: Field| {
            if field == Field::Distances { distances(judge, search) } else { input_field(judge, field, puzzle, index) }
        };
        return judge.prints.fill(value);
    } else if !case::has_ends(judge, puzzle) {
        return printed_text(judge, puzzle, index, None);
    }
    match search.distance() {
        Some(moves) => {
            let labels = if judge.prints.has(Field::Path) {
                names::labels(&search.rules, &search.path()).collect()
            } else {
                String::new()
            };
            let cost = if judge.prints.has(Field::Cost) { search.cost().unwrap_or_default() } else { Cost::default() };
            printed_text(judge, puzzle, index, Some(PrintedPath { moves, cost, labels }))
        }
        None => of_answer(judge, puzzle, index, solve::answer_of(search)),
    }
}

/// Returns the output for a judge that asks only for the number of moves.
pub fn of_answer(judge: &Judge, puzzle: &Puzzle, index: usize, answer: Answer) -> String {
    let moves = match answer.outcome {
        Outcome::Moves(moves) => Some(moves),
        Outcome::Flooded(layer) if answer.untouched == 0 => Some(layer),
        Outcome::Flooded(_) | Outcome::NoPath => None,
        Outcome::Regions(_) => return of_regions(judge, puzzle, index, answer.regions),
    };
    let printed = moves.map(|moves| PrintedPath { moves, cost: Cost::of_moves(moves), labels: String::new() });
    printed_text(judge, puzzle, index, printed)
}

fn of_regions(judge: &Judge, puzzle: &Puzzle, index: usize, mut sizes: Vec<usize>) -> String {
    if judge.prints.has(Field::Sizes) {
        sizes.sort_unstable();
    }
    let text = judge.prints.fill(|field| match field {
        Field::Regions => sizes.len().to_string(),
        Field::Largest => sizes.iter().max().unwrap_or(&0).to_string(),
        Field::Sizes => sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("\n"),
        _ => input_field(judge, field, puzzle, index),
    });
    // With no region, the list of sizes leaves no blank line.
    if sizes.is_empty() && judge.prints.has(Field::Sizes) { text.trim_end().to_owned() } else { text }
}

/// What is printed where there is no path.
pub fn for_no_path(judge: &Judge, puzzle: &Puzzle, index: usize) -> String {
    printed_text(judge, puzzle, index, None)
}

/// Whether the judge would accept `got`. If a path is printed, it need not be the one in `expected`.
pub fn accepts(judge: &Judge, puzzle: &Puzzle, index: usize, expected: &str, got: &str) -> bool {
    lines(got) == lines(expected) || fault_in_path(judge, puzzle, index, got).is_ok_and(|fault| fault.is_none())
}

/// Says what is wrong with the path in `got`, if anything is. It fails if `got` has no path.
pub fn fault_in_path(judge: &Judge, puzzle: &Puzzle, index: usize, got: &str) -> Result<Option<String>, NoPathPrinted> {
    // A NUL stands in for the path, to find out which word of the output is the path.
    let output_shape = judge.prints.fill(|field| if field == Field::Path { "\0" } else { "0" }.to_owned());
    if !case::has_ends(judge, puzzle) || lines(got) == lines(&for_no_path(judge, puzzle, index)) {
        return Err(NoPathPrinted);
    }
    let position = output_shape.split_whitespace().position(|word| word == "\0").ok_or(NoPathPrinted)?;
    let labels = got.split_whitespace().nth(position).unwrap_or("");
    let rules = GridRules::new(puzzle);
    let attempts = rules.starts().into_iter().map(|start| follow(&rules, start, labels));
    let path = match attempts.reduce(Result::or).ok_or(NoPathPrinted)? {
        Ok(path) => path,
        Err(fault) => return Ok(Some(fault)),
    };
    let printed = PrintedPath { moves: path.len() - 1, cost: rules.cost_of(&path), labels: labels.to_owned() };
    let cells = puzzle.size().cell_count();
    if judge.limits_path_to_cells && printed.moves > cells {
        let moves = count(printed.moves, "move");
        return Ok(Some(format!("its path has {moves}, but the judge allows at most {cells}, one for each cell")));
    }
    if !judge.takes_any_path
        && let Some(least) = solve::least_cost(puzzle)
        && least < printed.cost
    {
        return Ok(Some(format!("its path is a true one, but takes {} where {least} is enough", printed.cost)));
    }
    let moves = count(printed.moves, "move");
    if lines(got) == lines(&printed_text(judge, puzzle, index, Some(printed))) {
        return Ok(None);
    }
    Ok(Some(format!("its path is right, with {moves}, but what is printed around it is not")))
}

fn printed_text(judge: &Judge, puzzle: &Puzzle, index: usize, printed: Option<PrintedPath>) -> String {
    let Some(PrintedPath { moves, cost, labels }) = printed else {
        return judge.no_path.fill(|field| input_field(judge, field, puzzle, index));
    };
    let start_cost = match puzzle.starts.first() {
        Some(start) if judge.pays_for_start => puzzle.grounds.cost(puzzle.board.tile(start.cell())),
        _ => Cost::whole(0),
    };
    judge.prints.fill(|field| match field {
        Field::Moves => moves.to_string(),
        Field::Cells => (moves + 1).to_string(),
        Field::Cost => (cost + start_cost).to_string(),
        Field::Path => labels.clone(),
        _ => input_field(judge, field, puzzle, index),
    })
}

/// A field that does not depend on the search.
fn input_field(judge: &Judge, field: Field, puzzle: &Puzzle, index: usize) -> String {
    writer::value(judge, field, puzzle, index, puzzle.size())
}

fn distances(judge: &Judge, search: &GridSearch) -> String {
    let (rules, size) = (&search.rules, search.rules.puzzle().size());
    // For each cell, the queue index of its best entry, or `u32::MAX` if it was never reached.
    let mut best_entries = vec![u32::MAX; size.cell_count()];
    for queue_index in 0..search.trace.len() {
        let best = &mut best_entries[size.index(rules.cell(search.trace.state_at(queue_index)))];
        if *best == u32::MAX || search.score(queue_index) < search.score(*best as usize) {
            *best = queue_index as u32;
        }
    }
    let cell = |index: usize| match best_entries[index] {
        u32::MAX if rules.puzzle().board.tile(size.nth_cell(index)) == Tile::WALL => judge.on_wall.clone(),
        u32::MAX => judge.no_path.tail.clone(),
        queue_index => match search.score(queue_index as usize) {
            Score::Distance(distance) => distance.to_string(),
            Score::Cost(cost) => cost.to_string(),
        },
    };
    writer::table(judge, size, if judge.is_literal() { Cells::Lists } else { Cells::Spaced }, false, cell)
}

#[derive(Debug)]
pub struct NoPathPrinted;

/// Makes the moves named in `labels` and returns the states. It fails if one is blocked or they miss the goal.
fn follow(rules: &GridRules, start: State, mut labels: &str) -> Result<Vec<State>, String> {
    let mut path = vec![start];
    while !labels.is_empty() {
        let (here, number) = (path[path.len() - 1], path.len());
        let named = rules.edges(here).iter().enumerate().filter(|(_, edge)| labels.starts_with(&edge.label));
        let Some((edge_index, edge)) = named.max_by_key(|(_, edge)| edge.label.len()) else {
            return Err(format!("move {number} of its path has no known name"));
        };
        let blocked = |cause: Refusal| {
            format!("move {number} of its path, {} from {}, is blocked: {cause}", edge.label, rules.describe(here))
        };
        let next = attempt(rules, here, edge_index).map_err(blocked)?;
        if let Some(cause) = Refusal::of_fire(rules, next, number) {
            return Err(blocked(cause));
        }
        path.push(next);
        labels = &labels[edge.label.len()..];
    }
    let last = path[path.len() - 1];
    if rules.is_goal(last) {
        Ok(path)
    } else {
        Err(format!("its path ends at {}, which is no goal", rules.describe(last)))
    }
}
