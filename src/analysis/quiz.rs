//! A quiz in which the user guesses the next layer. It grades and explains each guess, and keeps the score.

use crate::analysis::AnySearch;
use crate::puzzle::{Cell, Placement, Role, ends};
use crate::rules::State;
use crate::rules::grid::{Refusal, attempt};

/// A state that the user expects in the next layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The plane is `None` if all planes are drawn as one board. The guess then means any plane.
    Cell(Cell, Option<usize>),
    Node(State),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wrong,
    Missed,
    Hit,
}

/// A guess, or a state that was missed, with its grade and the reason for it.
#[derive(Clone, Debug)]
pub struct GradedGuess {
    pub guess: Guess,
    pub grade: Grade,
    pub reason: String,
}

/// Missed states beyond this number are counted, but not explained.
const MAX_EXPLAINED: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub guesses: Vec<Guess>,
    /// The results of the last round, until the next begins. Wrong guesses come first.
    pub findings: Option<Vec<GradedGuess>>,
    /// The number of guesses with each grade in the last round.
    pub round: [usize; 3],
    /// The number of guesses with each grade in all rounds together.
    pub score: [usize; 3],
}

impl Quiz {
    pub fn toggle(&mut self, guess: Guess) {
        self.findings = None;
        match self.guesses.iter().position(|&other| other == guess) {
            Some(index) => _ = self.guesses.remove(index),
            None => self.guesses.push(guess),
        }
    }

    /// Drops the guesses and the findings, and keeps the score.
    pub fn forget_round(&mut self) {
        *self = Self { score: self.score, ..Self::default() };
    }

    /// Grades the guesses against the layer after `layer`.
    pub fn reveal(&mut self, search: &AnySearch, layer: usize) {
        let next = search.trace.layer(layer + 1);
        let guesses = std::mem::take(&mut self.guesses);
        let mut findings = Vec::new();
        let mut guessed = Vec::new();
        for &guess in &guesses {
            let is_next = |state: &State| {
                search.trace.index_among(*state, next.end).is_some_and(|queue_index| next.contains(&queue_index))
            };
            let hits: Vec<State> = states(search, guess).into_iter().filter(is_next).collect();
            findings.push(match hits.first() {
                Some(&state) => GradedGuess { guess, grade: Grade::Hit, reason: origin(search, state, next.end) },
                None => GradedGuess { guess, grade: Grade::Wrong, reason: why_not(search, guess, layer) },
            });
            guessed.extend(hits);
        }
        guessed.sort_unstable();
        guessed.dedup();
        let graded = |grade: Grade| findings.iter().filter(|finding| finding.grade == grade).count();
        // Within one layer, a state may be queued and then queued again.
        let entries = next.clone().filter(|&queue_index| !search.trace.is_replaced(queue_index, next.end));
        self.round = [graded(Grade::Wrong), entries.clone().count() - guessed.len(), graded(Grade::Hit)];
        self.score = std::array::from_fn(|grade| self.score[grade] + self.round[grade]);
        let missed = entries
            .map(|queue_index| search.trace.state_at(queue_index))
            .filter(|state| guessed.binary_search(state).is_err())
            .take(MAX_EXPLAINED);
        findings.extend(missed.map(|state| GradedGuess {
            guess: match search.grid() {
                Some((search, _)) => Guess::Cell(search.rules.cell(state), Some(search.rules.plane_number(state))),
                None => Guess::Node(state),
            },
            grade: Grade::Missed,
            reason: origin(search, state, next.end),
        }));
        findings.sort_by_key(|finding| finding.grade);
        self.findings = Some(findings);
    }
}

/// The states that a guess may mean.
fn states(search: &AnySearch, guess: Guess) -> Vec<State> {
    let rules = search.board();
    match guess {
        Guess::Cell(cell, Some(plane)) => vec![rules.state(plane, cell)],
        Guess::Cell(cell, None) => rules.planes().on_floor(cell.floor).map(|plane| rules.state(plane, cell)).collect(),
        Guess::Node(state) => vec![state],
    }
}

/// Says which move found `state`, and from which parent.
fn origin(search: &AnySearch, state: State, queued: usize) -> String {
    let origin = search.trace.index_among(state, queued).and_then(|queue_index| search.origin(queue_index));
    let Some((queue_index, edge)) = origin else { return String::new() };
    let parent = search.trace.state_at(queue_index);
    let by = if search.is_of_graph() { String::new() } else { format!("by {} ", search.move_name(queue_index, edge)) };
    format!("{by}from {}", search.brief_name(parent))
}

/// Why a guess is wrong. It never gives the state's true distance, because that would reveal a later layer.
fn why_not(search: &AnySearch, guess: Guess, layer: usize) -> String {
    let (rules, trace) = (search.board(), &search.trace);
    let puzzle = rules.puzzle();
    let queue_indices =
        states(search, guess).into_iter().filter_map(|state| trace.index_among(state, trace.layer(layer).end));
    if let Some(score) = queue_indices.map(|queue_index| search.score(queue_index)).min() {
        return format!("already seen, at {score}");
    }
    let Guess::Cell(cell, plane) = guess else { return "no edge leads here yet".to_owned() };
    let pose = plane.map(|plane| rules.planes().get(plane).pose);
    let is_guessed = |other: usize| pose.is_none_or(|pose| pose == other);
    let refusal_from = |from: State| {
        let edges = rules.edges(from).iter().enumerate().filter(|(_, edge)| is_guessed(edge.to));
        let mut toward_guess =
            edges.filter(|(_, edge)| edge.cell_at(puzzle.size(), rules.cell(from), edge.by) == Some(cell));
        toward_guess.find_map(|(index, _)| match attempt(rules, from, index) {
            Ok(next) => Refusal::of_fire(rules, next, layer + 1),
            Err(refusal) => Some(refusal),
        })
    };
    let fits = |pose: usize| is_guessed(pose) && ends::fits(puzzle, Role::Goal, Placement::new(cell, pose));
    let parents = trace.dequeues(layer).map(|dequeue| trace.state_at(trace.dequeued_at(dequeue)));
    match parents.take(MAX_EXPLAINED).find_map(refusal_from) {
        Some(refusal) => format!("blocked: {refusal}"),
        None if puzzle.breaks > 0 || (0..puzzle.piece.poses.len()).any(fits) => "no move leads here yet".to_owned(),
        None => "the piece does not fit".to_owned(),
    }
}
