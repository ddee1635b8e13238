//! Writes puzzles in another format, and finds what that would lose by reading the result back.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::Course;
use super::judge::read::{Reader, Strictness};
use super::judge::{Cases, Field};
use super::{Format, InputError, Legend, Overrides, grid, maze, movingai, toml};
use crate::format::judge::writer;
use crate::puzzle::{ExtraRule, Graph, Nature, Puzzle, Role, Tile};
use crate::words::count;

/// Whether one file can hold several puzzles.
pub fn holds_several(format: Format) -> bool {
    matches!(format, Format::Judge(judge) if judge.cases != Cases::One)
}

/// Refuses a format that is only read.
pub fn check_writable(format: Format) -> Result<(), String> {
    match format {
        Format::Png => Err("png is only read; `gridwave export` draws a picture of a puzzle".to_owned()),
        Format::Game(_) => Err(format!("{format} is only read; toml can hold all that it does")),
        _ => Ok(()),
    }
}

/// The puzzles in this format, as far as it can hold them.
pub fn write(format: Format, puzzles: &[Puzzle]) -> String {
    match format {
        Format::Toml => puzzles.iter().map(toml::write).collect(),
        Format::Grid => puzzles.iter().map(|puzzle| grid::write(puzzle, &grid::usual())).collect(),
        Format::Maze => puzzles.iter().map(maze::write).collect(),
        Format::Png | Format::Game(_) => String::new(),
        Format::Course(course) => {
            let legend = |puzzle: &Puzzle| {
                course.legend(if course == Course::Cs188 && puzzle.has_nature(Nature::Gem) { ".." } else { "" })
            };
            puzzles.iter().map(|puzzle| grid::write(puzzle, &legend(puzzle))).collect()
        }
        Format::Graph(format) => {
            puzzles.iter().flat_map(|puzzle| &puzzle.graph).map(|graph| format.write(graph)).collect()
        }
        Format::MovingAi => puzzles.iter().map(movingai::write).collect(),
        Format::Judge(judge) => writer::write(judge, puzzles),
    }
}

/// Writes `puzzle` in this format and reads it back.
pub fn round_trip(format: Format, puzzle: &Puzzle) -> Result<Puzzle, InputError> {
    let text = write(format, std::slice::from_ref(puzzle));
    let read_grid = |usual: Legend| match grid::read(&text, None, &usual, &Overrides::default()) {
        Ok(mut found) => Ok(found.cases.swap_remove(0).puzzle),
        Err(refusal) => Err(refusal.error),
    };
    match format {
        Format::Toml => toml::read(&text).map(|file| file.puzzle),
        Format::Grid => read_grid(grid::usual()),
        Format::Maze => {
            let overrides = Overrides { format: Some(format), ..Overrides::default() };
            maze::read(&text, &overrides).map(|mut found| found.cases.swap_remove(0).puzzle)
        }
        Format::Png | Format::Game(_) => Err(InputError::new(format!("{format} is only read"))),
        Format::Graph(format) => format.read(&text, false).map(|mut found| found.cases.swap_remove(0).puzzle),
        Format::Course(course) => read_grid(course.legend(&text)),
        Format::MovingAi => movingai::Map::read(&text).map(|map| map.dry),
        Format::Judge(judge) => match Reader::new(judge, &text, 0, Strictness::Exact).next() {
            Some(case) => case,
            None => Err(InputError::new("it has no cases")),
        },
    }
}

/// Lists what `format` cannot store of `puzzle`, except for its texts. Each item can follow "would lose".
pub fn losses(format: Format, puzzle: &Puzzle) -> Vec<String> {
    let size = puzzle.size();
    let judge = format.judge();
    if let Some(graph) = &puzzle.graph {
        return graph_losses(format, puzzle, graph);
    }
    if size.floors > 1 && format != Format::Toml && !judge.is_some_and(|judge| judge.has(Field::Floors)) {
        return vec![format!("the {} floors (it has one)", size.floors)];
    }
    if puzzle.has_several_pieces() && format != Format::Toml {
        return vec!["the several pieces or the boxes".to_owned()];
    }
    if size.rows != size.cols && judge.is_some_and(|judge| judge.has(Field::Side)) {
        return vec![format!("the board's {size} shape (its boards are square)")];
    }
    let lost_piece = |other: &str| format!("the {} (its piece is the {other})", puzzle.piece.name);
    let after = match (round_trip(format, puzzle), judge) {
        (Ok(after), _) => after,
        (Err(_), Some(judge)) if !judge.piece().behaves_like(&puzzle.piece) => {
            return vec![lost_piece(&judge.piece.name)];
        }
        (Err(cause), _) => return vec![format!("the starts or goals (written there, {cause})")],
    };
    if after.size() != size {
        return vec![format!("the board's size (it would be {})", after.size())];
    }
    let changes = tile_changes(puzzle, &after);
    let grounds = || changes.iter().map(|&(old, new)| (puzzle.grounds.of(old), after.grounds.of(new)));
    let lost_rules: BTreeSet<ExtraRule> = grounds()
        .filter(|(old, new)| old.nature != new.nature)
        .filter_map(|(old, _)| ExtraRule::of_ground(old.nature))
        .collect();
    let mut losses: Vec<String> = lost_rules.iter().map(|rule| format!("the {rule}")).collect();
    for (nature, name) in [(Nature::Gem, "the gems"), (Nature::Switch, "the switches")] {
        if grounds().any(|(old, new)| old.nature == nature && new.nature != nature) {
            losses.push(name.to_owned());
        }
    }
    if puzzle.thin_walls != after.thin_walls {
        losses.push("the thin walls".to_owned());
    }
    if puzzle.counts_regions() && !after.counts_regions() {
        losses.push("the count of regions".to_owned());
    }
    if puzzle.has(ExtraRule::Fire) && grounds().any(|(old, new)| old.is_fireproof != new.is_fireproof) {
        losses.push("the fireproof ground".to_owned());
    }
    if puzzle.goal_is_edge() && !after.has_goal() && puzzle.goals.is_empty() {
        losses.push("the edge as the goal".to_owned());
    }
    if !puzzle.piece.behaves_like(&after.piece) {
        losses.push(lost_piece(&after.piece.name));
    }
    if changes.iter().any(|&(old, new)| old == Tile::WALL && old != new) {
        losses.push("the walls".to_owned());
    }
    if changes.iter().any(|&(old, new)| old.is_lock() && old != new) {
        losses.push("keys or doors".to_owned());
    }
    if grounds().any(|(old, new)| old.cost != new.cost) {
        losses.push("the costs of the cells".to_owned());
    }
    if puzzle.algorithm.is_some_and(|algorithm| algorithm != after.algorithm()) {
        losses.push(format!("the choice of {} as the search", puzzle.algorithm()));
    }
    losses.extend(lost_ends(puzzle, &after, Role::Start));
    losses.extend(lost_ends(puzzle, &after, Role::Goal));
    if puzzle.breaks != after.breaks {
        losses.push(format!("the budget of {} (it would be {})", count(puzzle.breaks, "wall break"), after.breaks));
    }
    let same_jumps = match (&puzzle.special, &after.special) {
        (Some(ours), Some(theirs)) if ours.budget > 0 => {
            ours.budget == theirs.budget && ours.piece.behaves_like(&theirs.piece)
        }
        _ => puzzle.special_budget() == after.special_budget(),
    };
    if !same_jumps {
        losses.push("the special moves".to_owned());
    }
    losses
}

fn graph_losses(format: Format, puzzle: &Puzzle, graph: &Graph) -> Vec<String> {
    let after = match format {
        Format::Toml => return Vec::new(),
        Format::Graph(_) => round_trip(format, puzzle).ok(),
        _ => None,
    };
    let Some((Some(other), algorithm)) = after.as_ref().map(|after| (&after.graph, after.algorithm())) else {
        return vec!["the graph".to_owned()];
    };
    let mut losses = super::graphs::losses(graph, other);
    if puzzle.counts_regions() {
        losses.push("the count of regions".to_owned());
    } else if puzzle.algorithm() != algorithm {
        losses.push(format!("the choice of {} as the search", puzzle.algorithm()));
    }
    losses
}

/// Pairs each kind of tile in `before` with each kind that it has become. Ground is listed even if its tile is the
/// same, because the tile may have another meaning in `after`.
fn tile_changes(before: &Puzzle, after: &Puzzle) -> Vec<(Tile, Tile)> {
    if before.board == after.board {
        return before.board.grounds().map(|tile| (tile, tile)).collect();
    }
    let mut changes = BTreeMap::new();
    for (&old, &new) in before.board.rows().flatten().zip(after.board.rows().flatten()) {
        if old != new || old.is_ground() {
            changes.insert((old.code(), new.code()), (old, new));
        }
    }
    changes.into_values().collect()
}

/// Describes the starts or the goals as a loss, if they have changed.
fn lost_ends(before: &Puzzle, after: &Puzzle, role: Role) -> Option<String> {
    let sorted_ends = |puzzle: &Puzzle| {
        let mut ends = puzzle.ends(role).to_vec();
        ends.sort_unstable();
        ends
    };
    if sorted_ends(before) == sorted_ends(after) {
        return None;
    }
    let instead = match after.ends(role) {
        [] => "there would be none".to_owned(),
        // The placements of two different pieces cannot be compared.
        _ if !before.piece.behaves_like(&after.piece) => return None,
        [only] => format!("it would be at {}", after.describe(*only)),
        several => format!("there would be {}", count(several.len(), role.name())),
    };
    let lost = if before.ends(role).is_empty() { format!("the lack of a {role}") } else { format!("the {role}") };
    Some(format!("{lost} ({instead})"))
}

/// The parts of `puzzle` that only a puzzle file holds, and that do not change its answer.
pub fn text_parts(puzzle: &Puzzle) -> Vec<&'static str> {
    let lengths = [
        ("title", puzzle.title.len()),
        ("notes", puzzle.notes.len()),
        ("captions", puzzle.captions.len()),
        ("scenes", puzzle.scenes.len()),
    ];
    lengths.into_iter().filter(|&(_, length)| length > 0).map(|(name, _)| name).collect()
}
