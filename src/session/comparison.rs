//! A mistaken search beside the true one, on one timeline.

use std::sync::Arc;

use super::{Session, flood};
use crate::puzzle::{Piece, Puzzle};
use crate::search::mistake::{Difference, Habits, Mistake, Run};
use crate::search::{Moment, Outcome, Search, Stride};

/// A mistaken search is stopped once it has queued this many entries more than there are states.
const CAP: usize = 100_000;

#[derive(Debug)]
pub struct Comparison {
    pub mistake: Mistake,
    /// The piece of the true search, where it is the puzzle's own table that is the mistake.
    truth: Option<Arc<Piece>>,
    /// The true search. Its states are numbered in its own way, which need not be the session's.
    pub flood: Search,
    /// The true search, then the mistaken one.
    pub runs: [Run; 2],
    /// The first difference, if there is one, and then any later one that costs the answer.
    pub differences: Vec<Difference>,
    moment: Moment,
}

impl Comparison {
    pub fn new(session: &Session, mistake: Mistake, moment: Moment) -> Result<Self, String> {
        Self::of(session.puzzle(), mistake, None, moment)
    }

    /// The puzzle's own move table, as a mistake for that of `truth`.
    pub fn with_truth(session: &Session, truth: Arc<Piece>, moment: Moment) -> Result<Self, String> {
        let mut puzzle = session.puzzle().clone();
        if !puzzle.piece.is_simple() {
            return Err("only a one-cell piece's table can be compared".to_owned());
        }
        let own = std::mem::replace(&mut puzzle.piece, Arc::clone(&truth));
        Self::of(&puzzle, Mistake::Table(own), Some(truth), moment)
    }

    /// The same comparison, at the same moment, of a puzzle that has been edited.
    pub fn renewed(&self, session: &Session) -> Result<Self, String> {
        match &self.truth {
            Some(truth) => Self::with_truth(session, Arc::clone(truth), self.moment),
            None => Self::new(session, self.mistake.clone(), self.moment),
        }
    }

    /// What each run is called.
    pub fn names(&self) -> [String; 2] {
        match &self.truth {
            Some(truth) => [format!("a true {}", truth.name), "this puzzle's table".to_owned()],
            None => ["true BFS", self.mistake.name()].map(str::to_owned),
        }
    }

    fn of(puzzle: &Puzzle, mistake: Mistake, truth: Option<Arc<Piece>>, moment: Moment) -> Result<Self, String> {
        let flood = flood(puzzle, "comparing")?;
        let cap = flood.space.state_count() + CAP;
        let runs =
            [None, Some(&mistake)].map(|mistake| Run::new(&flood.space, mistake, Habits::default(), cap).indexed());
        let mut differences: Vec<Difference> = [Difference::first, Difference::decisive]
            .into_iter()
            .filter_map(|find| find(&flood, &runs[0], &runs[1], &mistake))
            .collect();
        differences.dedup_by_key(|difference| difference.layer);
        let mut comparison = Self { mistake, truth, flood, runs, differences, moment };
        comparison.go_to(moment);
        Ok(comparison)
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn last_layer(&self) -> usize {
        self.runs[0].last_layer().max(self.runs[1].last_layer())
    }

    pub fn go_to(&mut self, moment: Moment) {
        let layer = moment.layer.min(self.last_layer());
        self.moment = Moment { layer, taken: moment.taken.min(self.width(layer).saturating_sub(1)), tried: 0 };
    }

    /// The finest step here is one dequeue, in each search.
    pub fn step(&mut self, stride: Stride, forward: bool) {
        let Moment { layer, taken, .. } = self.moment;
        let is_fine = stride != Stride::Layer;
        self.go_to(match forward {
            true if is_fine && taken + 1 < self.width(layer) => Moment { taken: taken + 1, ..self.moment },
            true => Moment::at(layer + 1),
            false if taken > 0 => Moment { taken: if is_fine { taken - 1 } else { 0 }, ..self.moment },
            false if is_fine && layer > 0 => Moment { layer: layer - 1, taken: usize::MAX, tried: 0 },
            false => Moment::at(layer.saturating_sub(1)),
        });
    }

    /// The difference that comes to light at this very moment.
    pub fn difference_now(&self) -> Option<&Difference> {
        self.differences.iter().find(|difference| Moment::at(difference.layer) == self.moment)
    }

    /// Goes to the first difference or, from there, to the next. With none, it goes to the end.
    pub fn go_to_difference(&mut self) {
        let next = self
            .differences
            .get(usize::from(self.difference_now() == self.differences.first()))
            .or(self.differences.first());
        self.go_to(next.map_or(Moment::END, |difference| Moment::at(difference.layer)));
    }

    /// How one of the runs ended, if it has by now.
    pub fn ending(&self, side: usize) -> Option<String> {
        let run = &self.runs[side];
        (self.moment.layer >= run.last_layer())
            .then(|| run.answer.map_or("stopped at the cap".to_owned(), |answer| answer.outcome.to_string()))
    }

    /// The true result, if the true search has ended by now.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending(0).and(self.flood.outcome())
    }

    /// The verdict, where a difference at the very end has taken the sentence.
    pub fn afterword(&self) -> Option<String> {
        self.difference_now().filter(|_| self.moment.layer == self.last_layer()).map(|_| self.summary())
    }

    /// What there is to say at this moment.
    pub fn sentence(&self) -> String {
        let waiting = self.runs.each_ref().map(|run| run.waiting(self.moment));
        let first = self.differences.first();
        match self.difference_now() {
            Some(now) if Some(now) != first => format!("Here the true path is lost: {}", now.explanation),
            Some(now) => format!("First difference: {}", now.explanation),
            _ if self.moment.layer == self.last_layer() => self.summary(),
            _ if first.is_some_and(|first| first.layer <= self.moment.layer) => {
                format!("The true queue holds {}, and the other {}.", waiting[0], waiting[1])
            }
            _ if self.moment == Moment::default() => format!("The mistake: {}.", self.mistake.lesson()),
            _ => format!(
                "The true queue holds {}, and the other {}. Nothing has gone wrong yet.",
                waiting[0], waiting[1]
            ),
        }
    }

    fn summary(&self) -> String {
        let [right, wrong] = &self.runs;
        let work = format!("{} entries where the true search queues {}", wrong.entries.len(), right.entries.len());
        match (wrong.answer, right.answer) {
            (None, _) if wrong.waiting(Moment::END) < 100 => {
                format!("The search keeps going over the same ground: it was stopped at the cap, with {work}.")
            }
            (None, _) => format!("The queue explodes: it was stopped at the cap, with {work}."),
            (Some(wrong), Some(right)) if wrong.outcome != right.outcome => {
                format!("The mistake gives a wrong answer here: {}, not {}.", wrong.outcome, right.outcome)
            }
            (Some(wrong), Some(right)) if wrong != right => {
                format!("The mistake leaves {} cells unreached, not {}.", wrong.untouched, right.untouched)
            }
            _ if self.differences.is_empty() => {
                "The mistake does no harm on this board: every distance is right, and so is the answer.".to_owned()
            }
            _ if self.mistake.only_wastes() => format!("The answer is right, but it took {work}."),
            _ => "The mistake does no harm to the answer on this board, though it goes astray on the way.".to_owned(),
        }
    }

    /// How many dequeues the longer of the two runs makes in `layer`.
    fn width(&self, layer: usize) -> usize {
        let dequeues = |run: &Run| run.taken_at(Moment::at(layer + 1)) - run.taken_at(Moment::at(layer));
        self.runs.iter().map(dequeues).max().unwrap_or(0)
    }
}
