//! What a student's program did, held against the true search.
//!
//! A [`Recording`] has each line that ran and the variables that it changed. A [`Reading`] says which variable is the
//! queue, and what its entries mean. `judging` then finds the first step that is wrong.

mod distances;
mod judging;
mod reading;
mod recording;
mod truth;

pub use judging::{StepFault, WrongStep};
pub use reading::{Push, Reading};
pub use recording::{Recording, short_name, shown};
pub use truth::Truth;

use crate::puzzle::Puzzle;

/// How a run ended.
#[derive(Debug)]
pub struct Ending {
    pub expected: String,
    pub answer: String,
    pub is_right: bool,
    pub finds_no_path: bool,
    /// Its last words, if it crashed.
    pub crash: Option<String>,
}

#[derive(Debug)]
pub struct WatchedRun {
    pub recording: Recording,
    pub truth: Truth,
    pub ending: Ending,
    /// The readings that fit the run best, each with its first wrong step. Any of them may be the right one.
    pub readings: Vec<(Reading, Option<WrongStep>)>,
    /// A wrong step that shows under any reading, or none.
    pub shared_rows: Option<WrongStep>,
}

impl WatchedRun {
    pub fn new(recording: Recording, case: &Puzzle, ending: Ending) -> Self {
        let truth = Truth::of(case);
        let shared_rows = judging::shared_rows(&recording);
        let judged = |reading: Reading| {
            let own = judging::first_wrong(&recording, &reading, &truth, &ending);
            (reading, [shared_rows.clone(), own].into_iter().flatten().min_by_key(|wrong| wrong.step))
        };
        let readings = reading::best(&recording, &truth).into_iter().map(judged).collect();
        Self { recording, truth, ending, readings, shared_rows }
    }

    /// Whether the user must say which reading is meant. A board and its mirror image along the diagonal need no choice.
    pub fn is_ambiguous(&self) -> bool {
        let gist = |(reading, wrong): &(Reading, Option<WrongStep>)| {
            (reading.queue.clone(), wrong.as_ref().map(|wrong| wrong.step))
        };
        self.readings.iter().any(|other| gist(other) != gist(&self.readings[0]))
    }

    /// The first wrong step, if it is the same in every reading.
    pub fn agreed_wrong_step(&self) -> Option<&WrongStep> {
        match self.readings.first() {
            Some((_, wrong)) if !self.is_ambiguous() => wrong.as_ref(),
            _ => self.shared_rows.as_ref(),
        }
    }

    /// The line of the source to blame for a wrong step. A program that prints its own steps has none.
    pub fn line_of(&self, wrong: &WrongStep) -> Option<usize> {
        let step = if let StepFault::SharedRows { made_at, .. } = wrong.fault { made_at } else { wrong.step };
        Some(self.recording.steps[step].line).filter(|&line| line > 0)
    }
}
