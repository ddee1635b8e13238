//! What a format's reader finds in a text.

use super::formats::Format;
use crate::puzzle::Puzzle;

/// A text, read in one format.
#[derive(Debug)]
pub struct Found {
    pub format: Format,
    /// The first cases. There is at least one.
    pub cases: Vec<FoundCase>,
    /// How many cases the text has. Those that are not in `cases` are read again from `data` when they are wanted.
    pub count: usize,
    /// The text without the titles or fences around the input, if it has any.
    pub data: Option<String>,
    /// Notes for the user about guesses that were made while reading.
    pub notes: Vec<String>,
}

/// One puzzle, and what was written beside it.
#[derive(Clone, Debug)]
pub struct FoundCase {
    pub puzzle: Puzzle,
    /// The lines that were not data, such as titles and notes.
    pub words: Vec<String>,
    pub answer: Option<String>,
}

impl Found {
    pub fn new(format: Format, cases: Vec<FoundCase>) -> Self {
        Self { format, count: cases.len(), cases, data: None, notes: Vec::new() }
    }
}

impl FoundCase {
    /// Records an answer that was written beside the case. An expected answer replaces a program's output.
    pub fn record_answer(&mut self, answer: &str, is_expected: bool) {
        if !answer.is_empty() && (is_expected || self.answer.is_none()) {
            self.answer = Some(answer.to_owned());
        }
    }
}

impl From<Puzzle> for FoundCase {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, words: Vec::new(), answer: None }
    }
}
