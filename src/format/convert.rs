//! Writes puzzles in another format, and finds what that would lose by reading the result back.

use std::collections::BTreeSet;

use super::judge::read::{Reader, Strictness};
use super::judge::{Cases, Field, Judge};
use super::{Format, Problem, grid, movingai, toml};
use crate::puzzle::{Puzzle, Role, Tile, Twist};
use crate::search::Outcome;
use crate::words::count;

impl Format {
    /// Whether one file can hold several puzzles.
    pub fn holds_several(self) -> bool {
        matches!(self, Self::Judge(judge) if judge.cases != Cases::One)
    }

    /// The puzzles in this format, as far as it can hold them.
    pub fn write(self, puzzles: &[Puzzle]) -> String {
        match self {
            Self::Toml => puzzles.iter().map(toml::write).collect(),
            Self::Grid => puzzles.iter().map(grid::write).collect(),
            Self::MovingAi => puzzles.iter().map(movingai::write).collect(),
            Self::Judge(judge) => judge.write(puzzles),
        }
    }

    /// `puzzle` as it would be after a trip through this format.
    pub fn round_trip(self, puzzle: &Puzzle) -> Result<Puzzle, Problem> {
        let text = self.write(std::slice::from_ref(puzzle));
        match self {
            Self::Toml => toml::read(&text).map(|file| file.puzzle),
            Self::Grid => grid::read(&text, None),
            Self::MovingAi => movingai::read(&text),
            Self::Judge(judge) => match Reader::new(judge, &text, Strictness::Exact).next() {
                Some(case) => case.map_err(|fault| fault.problem),
                None => Err(Problem::new("it has no cases")),
            },
        }
    }
}

impl Judge {
    /// Whether `puzzle` is a case that the judge could give.
    pub fn admits(&'static self, puzzle: &Puzzle) -> bool {
        let has_tomato = || puzzle.board.rows().flatten().any(|&tile| tile != Tile::WALL);
        self.check_limits(puzzle.size(), puzzle.budget()).is_ok()
            && puzzle.validate().is_ok()
            && has_tomato()
            && losses(Format::Judge(self), puzzle).is_empty()
            && !(self.promises_path && crate::search::answer(puzzle).outcome == Outcome::NoPath)
    }
}

/// What `format` cannot hold of `puzzle`, its prose aside: each a phrase to follow "would lose".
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
    let after = match (format.round_trip(puzzle), judge) {
        (Ok(after), _) => after,
        (Err(_), Some(judge)) if !judge.piece().behaves_like(&puzzle.piece) => return vec![lost_piece(judge.piece)],
        (Err(cause), _) => return vec![format!("the starts or goals (written there, {cause})")],
    };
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
    let walls = |puzzle: &Puzzle| puzzle.board.rows().flatten().filter(|&&tile| tile == Tile::WALL).count();
    let same_board = puzzle.board == after.board;
    let lost_ground =
        puzzle.natures().filter_map(|(_, nature)| Twist::of_ground(nature)).filter(|&twist| !after.has(twist));
    let lost_ground: BTreeSet<Twist> = lost_ground.collect();
    let is_fireproof = |puzzle: &Puzzle| puzzle.board.grounds().any(|tile| puzzle.grounds.of(tile).is_fireproof);
    let losses = [
        (is_fireproof(puzzle) && !is_fireproof(&after)).then(|| "the fireproof ground".to_owned()),
        (puzzle.goal_is_edge && !after.has_goal() && puzzle.goals.is_empty())
            .then(|| "the edge as the goal".to_owned()),
        (!same_piece).then(|| lost_piece(&after.piece.name)),
        (!same_board && walls(puzzle) != walls(&after)).then(|| "the walls".to_owned()),
        (!same_board && puzzle.board.kinds().has_locks()).then(|| "keys or doors".to_owned()),
        (puzzle.board.grounds().any(|tile| puzzle.grounds.cost(tile) != after.grounds.cost(tile)))
            .then(|| "the costs of the cells".to_owned()),
        (puzzle.algorithm.is_some_and(|algorithm| algorithm != after.algorithm()))
            .then(|| format!("the choice of {} as the search", puzzle.algorithm())),
        lost_end(Role::Start),
        lost_end(Role::Goal),
        (puzzle.breaks != after.breaks)
            .then(|| format!("the budget of {} (it would be {})", count(puzzle.breaks, "wall break"), after.breaks)),
        (!same_jumps).then(|| "the special moves".to_owned()),
    ];
    lost_ground.into_iter().map(|twist| format!("the {twist}")).chain(losses.into_iter().flatten()).collect()
}

/// The parts of `puzzle` that only a puzzle file holds, and that do not change its answer.
pub fn prose_of(puzzle: &Puzzle) -> Vec<&'static str> {
    let lengths = [("title", puzzle.title.len()), ("notes", puzzle.notes.len()), ("captions", puzzle.captions.len())];
    lengths.into_iter().filter(|&(_, length)| length > 0).map(|(name, _)| name).collect()
}
