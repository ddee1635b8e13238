//! Predicting the next layer: the guesses, how each turned out and why, and the score.

use crate::analysis::{GridSearch, tries};
use crate::puzzle::{Cell, Placement, Role, ends};
use crate::rules::State;
use crate::rules::grid::{Refusal, attempt, names};

/// A place that is expected in the next layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub cell: Cell,
    /// `None` on a merged board, where it stands for any plane.
    pub plane: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wrong,
    Missed,
    Hit,
}

/// A guess, or a state that nobody guessed, and the truth about it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub guess: Guess,
    pub grade: Grade,
    pub reason: String,
}

/// More findings than this could not be read anyway. They are still counted.
const MOST_FINDINGS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub guesses: Vec<Guess>,
    /// How the last round went, until the next begins. The faults come first.
    pub findings: Option<Vec<Finding>>,
    /// By grade: this round's count, and the count over all rounds.
    pub round: [usize; 3],
    pub score: [usize; 3],
}

impl Quiz {
    pub fn toggle(&mut self, guess: Guess) {
        self.findings = None;
        match self.guesses.iter().position(|&other| other == guess) {
            Some(index) => drop(self.guesses.remove(index)),
            None => self.guesses.push(guess),
        }
    }

    /// Drops the guesses and the findings, and keeps the score.
    pub fn forget_round(&mut self) {
        *self = Self { score: self.score, ..Self::default() };
    }

    /// Marks the guesses against the layer after `layer`.
    pub fn reveal(&mut self, search: &GridSearch, layer: usize) {
        let rules = &search.rules;
        let next = search.trace.layer(layer + 1);
        let guesses = std::mem::take(&mut self.guesses);
        let mut findings = Vec::new();
        let mut guessed = Vec::new();
        for &guess in &guesses {
            let is_next =
                |state: &State| search.trace.index_among(*state, next.end).is_some_and(|place| next.contains(&place));
            let hits: Vec<State> = states(search, guess).filter(is_next).collect();
            findings.push(match hits.first() {
                Some(&state) => Finding { guess, grade: Grade::Hit, reason: origin(search, state, next.end) },
                None => Finding { guess, grade: Grade::Wrong, reason: why_not(search, guess, layer) },
            });
            guessed.extend(hits);
        }
        guessed.sort_unstable();
        guessed.dedup();
        let graded = |grade: Grade| findings.iter().filter(|finding| finding.grade == grade).count();
        // Within one layer, a state may be queued and then queued again.
        let latest = next.clone().filter(|&place| !search.trace.is_replaced(place, next.end));
        self.round = [graded(Grade::Wrong), latest.clone().count() - guessed.len(), graded(Grade::Hit)];
        self.score = std::array::from_fn(|grade| self.score[grade] + self.round[grade]);
        let missed = latest
            .map(|place| search.trace.state_at(place))
            .filter(|state| guessed.binary_search(state).is_err())
            .take(MOST_FINDINGS);
        findings.extend(missed.map(|state| Finding {
            guess: Guess { cell: rules.cell(state), plane: Some(rules.plane_number(state)) },
            grade: Grade::Missed,
            reason: origin(search, state, next.end),
        }));
        findings.sort_by_key(|finding| finding.grade);
        self.findings = Some(findings);
    }
}

fn states(search: &GridSearch, guess: Guess) -> impl Iterator<Item = State> + '_ {
    let planes = guess.plane.map_or(search.rules.planes().on_floor(guess.cell.floor), |plane| plane..plane + 1);
    planes.map(move |plane| search.rules.state(plane, guess.cell))
}

fn origin(search: &GridSearch, state: State, seen: usize) -> String {
    let Some((place, edge)) = search.trace.index_among(state, seen).and_then(|place| search.origin(place)) else {
        return String::new();
    };
    let parent = search.trace.state_at(place);
    let made = &tries::from_state(search, parent, search.end())[edge];
    format!("by {} from {}", made.edge.label, names::abbreviate(&search.rules, parent))
}

/// It never says how far off a state really is, since that would give a later layer away.
fn why_not(search: &GridSearch, guess: Guess, layer: usize) -> String {
    let GridSearch { rules, trace, .. } = search;
    let puzzle = rules.puzzle();
    let seen = states(search, guess).filter_map(|state| trace.index_among(state, trace.layer(layer).end));
    if let Some(score) = seen.map(|place| search.score(place)).min() {
        return format!("already seen, at {score}");
    }
    let pose = guess.plane.map(|plane| rules.planes().get(plane).pose);
    let is_guessed = |other: usize| pose.is_none_or(|pose| pose == other);
    let refusal_from = |from: State| {
        let edges = rules.edges(from).iter().enumerate().filter(|(_, edge)| is_guessed(edge.to));
        let mut aimed =
            edges.filter(|(_, edge)| edge.cell_at(puzzle.size(), rules.cell(from), edge.by) == Some(guess.cell));
        aimed.find_map(|(index, _)| {
            attempt(rules, from, index).map_or_else(Some, |next| Refusal::of_fire(rules, next, layer + 1))
        })
    };
    let fits = |pose: usize| is_guessed(pose) && ends::fits(puzzle, Role::Goal, Placement::new(guess.cell, pose));
    match trace
        .dequeues(layer)
        .map(|turn| trace.state_at(trace.dequeued_at(turn)))
        .take(MOST_FINDINGS)
        .find_map(refusal_from)
    {
        Some(refusal) => format!("blocked: {refusal}"),
        None if puzzle.breaks > 0 || (0..puzzle.piece.poses.len()).any(fits) => "no move leads here yet".to_owned(),
        None => "the piece does not fit".to_owned(),
    }
}
