//! Writes puzzles in another format, and finds what that would lose by reading the result back.

use std::collections::{BTreeMap, BTreeSet};

use super::judge::read::{Reader, Strictness};
use super::judge::{Cases, Field};
use super::{Format, InputError, Legend, Overrides, grid, movingai, toml};
use crate::format::judge::writer;
use crate::puzzle::{ExtraRule, Ground, Puzzle, Role, Tile};
use crate::words::count;

/// Whether one file can hold several puzzles.
pub fn holds_several(format: Format) -> bool {
    matches!(format, Format::Judge(judge) if judge.cases != Cases::One)
}

/// The puzzles in this format, as far as it can hold them.
pub fn write(format: Format, puzzles: &[Puzzle]) -> String {
    match format {
        Format::Toml => puzzles.iter().map(toml::write).collect(),
        Format::Grid => puzzles.iter().map(|puzzle| grid::write(puzzle, &grid::usual())).collect(),
        Format::Course(course) => puzzles.iter().map(|puzzle| grid::write(puzzle, &course.legend(""))).collect(),
        Format::MovingAi => puzzles.iter().map(movingai::write).collect(),
        Format::Judge(judge) => writer::write(judge, puzzles),
    }
}

/// Writes `puzzle` in this format and reads it back.
pub fn round_trip(format: Format, puzzle: &Puzzle) -> Result<Puzzle, InputError> {
    let text = write(format, std::slice::from_ref(puzzle));
    let drawn = |usual: Legend| match grid::read(&text, None, &usual, &Overrides::default()) {
        Ok(mut found) => Ok(found.cases.swap_remove(0).puzzle),
        Err(refusal) => Err(refusal.error),
    };
    match format {
        Format::Toml => toml::read(&text).map(|file| file.puzzle),
        Format::Grid => drawn(grid::usual()),
        Format::Course(course) => drawn(course.legend("")),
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
    if size.floors > 1 && format != Format::Toml && !judge.is_some_and(|judge| judge.has(Field::Floors)) {
        return vec![format!("the {} floors (it has one)", size.floors)];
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
    let ends = |puzzle: &Puzzle, role: Role| {
        let mut ends = puzzle.ends(role).to_vec();
        ends.sort_unstable();
        ends
    };
    let same_piece = puzzle.piece.behaves_like(&after.piece);
    let lost_end = |role: Role| {
        let instead = match after.ends(role) {
            [] => "there would be none".to_owned(),
            [only] => format!("it would be at {}", after.describe(*only)),
            several => format!("there would be {}", count(several.len(), role.name())),
        };
        let lost = if puzzle.ends(role).is_empty() { format!("the lack of a {role}") } else { format!("the {role}") };
        (ends(puzzle, role) != ends(&after, role) && (same_piece || after.ends(role).is_empty()))
            .then(|| format!("{lost} ({instead})"))
    };
    let same_jumps = match (&puzzle.special, &after.special) {
        (Some(ours), Some(theirs)) if ours.budget > 0 => {
            ours.budget == theirs.budget && ours.piece.behaves_like(&theirs.piece)
        }
        _ => puzzle.special_budget() == after.special_budget(),
    };
    // Each kind of tile on the board, paired with each kind that it has become.
    let mut changes: Vec<(Tile, Tile)> = Vec::new();
    if puzzle.board == after.board {
        changes.extend(puzzle.board.grounds().map(|tile| (tile, tile)));
    } else {
        let pairs = puzzle.board.rows().flatten().copied().zip(after.board.rows().flatten().copied());
        let pairs: BTreeMap<_, _> = pairs
            .filter(|(old, new)| old != new || old.is_ground())
            .map(|pair| ((pair.0.code(), pair.1.code()), pair))
            .collect();
        changes.extend(pairs.into_values());
    }
    let grounds = || changes.iter().map(|&(old, new)| (puzzle.grounds.of(old), after.grounds.of(new)));
    let differs = |test: fn(&Ground, &Ground) -> bool| grounds().any(|(old, new)| test(&old, &new));
    let is_lost = |is_of_kind: fn(Tile) -> bool| changes.iter().any(|&(old, new)| is_of_kind(old) && old != new);
    let lost_ground: BTreeSet<ExtraRule> = grounds()
        .filter(|(old, new)| old.nature != new.nature)
        .filter_map(|(old, _)| ExtraRule::of_ground(old.nature))
        .collect();
    let losses = [
        (puzzle.has(ExtraRule::Fire) && differs(|old, new| old.is_fireproof != new.is_fireproof))
            .then(|| "the fireproof ground".to_owned()),
        (puzzle.goal_is_edge && !after.has_goal() && puzzle.goals.is_empty())
            .then(|| "the edge as the goal".to_owned()),
        (!same_piece).then(|| lost_piece(&after.piece.name)),
        is_lost(|tile| tile == Tile::WALL).then(|| "the walls".to_owned()),
        is_lost(Tile::is_lock).then(|| "keys or doors".to_owned()),
        differs(|old, new| old.cost != new.cost).then(|| "the costs of the cells".to_owned()),
        (puzzle.algorithm.is_some_and(|algorithm| algorithm != after.algorithm()))
            .then(|| format!("the choice of {} as the search", puzzle.algorithm())),
        lost_end(Role::Start),
        lost_end(Role::Goal),
        (puzzle.breaks != after.breaks)
            .then(|| format!("the budget of {} (it would be {})", count(puzzle.breaks, "wall break"), after.breaks)),
        (!same_jumps).then(|| "the special moves".to_owned()),
    ];
    lost_ground.into_iter().map(|extra_rule| format!("the {extra_rule}")).chain(losses.into_iter().flatten()).collect()
}

/// The parts of `puzzle` that only a puzzle file holds, and that do not change its answer.
pub fn prose_of(puzzle: &Puzzle) -> Vec<&'static str> {
    let lengths = [
        ("title", puzzle.title.len()),
        ("notes", puzzle.notes.len()),
        ("captions", puzzle.captions.len()),
        ("scenes", puzzle.scenes.len()),
    ];
    lengths.into_iter().filter(|&(_, length)| length > 0).map(|(name, _)| name).collect()
}
