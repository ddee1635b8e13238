//! An input is a text together with its format and the puzzles in it.

use std::sync::Arc;

use super::beside::prose;
use super::disk::Stamp;
use super::found::{Found, FoundCase};
use super::judge::output;
use super::judge::read::{Reader, Strictness};
use super::{Error, Format, InputError, Overrides, Reading, Source, Text, choose};
use crate::analysis::solve;
use crate::puzzle::Puzzle;
use crate::words::{count, one_line, shortened};

/// A text that has been found to hold valid puzzles. Only the first are kept; the others are read
/// again as they are wanted, so a file of many cases takes little more memory than its text.
#[derive(Debug)]
pub struct Input {
    pub source: Source,
    pub format: Format,
    pub overrides: Overrides,
    /// The original text. For a puzzle file, any title or fence around it has been removed.
    pub text: Arc<Text>,
    /// The state of the file just before it was read.
    pub stamp: Option<Stamp>,
    /// Notes for the user about guesses that were made while reading.
    pub notes: Vec<String>,
    /// The ways in which it can be read, if there are several.
    pub readings: Vec<Reading>,
    /// The text without the titles or fences around the input, if it has any.
    data: Option<String>,
    kept: Vec<FoundCase>,
    cases: usize,
}

impl Input {
    pub fn open(source: Source, overrides: &Overrides) -> Result<Self, Error> {
        let stamp = if let Source::File(path) = &source { Stamp::of(path) } else { None };
        let text = source.text()?;
        Self::parse(source, text, overrides).map(|input| Self { stamp, ..input })
    }

    pub fn parse(source: Source, mut text: Text, overrides: &Overrides) -> Result<Self, Error> {
        let (found, readings) = choose::read(&source, &text, overrides)?;
        let Found { format, cases: mut kept, count, mut data, notes } = found;
        for case in &mut kept {
            prose::attach(&mut case.puzzle, &case.words);
        }
        if format == Format::Toml
            && let Some(content) = data.take()
        {
            text.content = content;
        }
        let (overrides, text) = (overrides.clone(), Arc::new(text));
        Ok(Self { source, format, overrides, text, stamp: None, notes, readings, data, kept, cases: count })
    }

    /// The input itself, without any title or fence.
    pub fn data(&self) -> &str {
        self.data.as_deref().unwrap_or(&self.text.content)
    }

    /// The lines that were read as titles and notes, and not as data.
    pub fn skipped_lines(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().flat_map(|case| &case.words).map(|line| line.trim())
    }

    /// The same source, read in another way. `text` is what it held, if it cannot be read again.
    pub fn reread(source: &Source, text: &Text, overrides: &Overrides, reading: &Reading) -> Result<Self, Error> {
        let (format, legend) = reading.parts();
        let overrides = Overrides { format: Some(format), legend, ..overrides.clone() };
        match source {
            Source::File(_) => Self::open(source.clone(), &overrides),
            _ => Self::parse(source.clone(), text.clone(), &overrides),
        }
    }

    pub fn has_remarks(&self) -> bool {
        !self.notes.is_empty() || !self.readings.is_empty() || self.kept.iter().any(|case| case.answer.is_some())
    }

    /// If an answer was written beside this case, returns a sentence that says whether it is right.
    pub fn verdict(&self, index: usize, puzzle: &Puzzle) -> Option<String> {
        let given = self.kept.get(index)?.answer.as_deref()?;
        let (right, agrees) = match self.format.judge().filter(|judge| judge.asks_about(puzzle)) {
            Some(judge) => {
                let right = output::expected(judge, puzzle, index);
                let agrees = output::accepts(judge, puzzle, index, &right, given) || right.eq_ignore_ascii_case(given);
                (right, agrees)
            }
            None if puzzle.starts.is_empty() || !puzzle.has_goal() || puzzle.has_several_pieces() => return None,
            None => match solve::least_cost(puzzle) {
                Some(cost) => (cost.to_string(), given == cost.to_string()),
                None => (
                    "no path".to_owned(),
                    ["-1", "no path", "impossible", "no", "none"].contains(&given.to_lowercase().as_str()),
                ),
            },
        };
        let [given, right] = [given, &right].map(|answer| shortened(&one_line(answer), 60));
        let verdict = if agrees { "agrees".to_owned() } else { format!("does not agree: the right one is {right}") };
        Some(format!("{}the given answer, {given}, {verdict}", self.case_prefix(index)))
    }

    fn case_prefix(&self, index: usize) -> String {
        if self.cases > 1 { format!("case {}: ", index + 1) } else { String::new() }
    }

    /// How many puzzles it holds: at least one.
    pub fn case_count(&self) -> usize {
        self.cases
    }

    /// Every puzzle, with the overrides applied.
    pub fn cases(&self) -> impl Iterator<Item = Result<Puzzle, Error>> + '_ {
        self.cases_as_written().enumerate().map(|(index, puzzle)| self.apply_overrides(index, puzzle))
    }

    /// The puzzle at `index`, counted from 0, with the overrides applied.
    pub fn case(&self, index: usize) -> Result<Puzzle, Error> {
        let Some(puzzle) = self.cases_as_written().nth(index) else {
            let message = format!("there is no case {}: it has {}", index + 1, count(self.cases, "case"));
            return Err(Error::new(InputError::new(message), &self.source.name(), ""));
        };
        self.apply_overrides(index, puzzle)
    }

    fn cases_as_written(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let mut reader = None;
        if let Format::Judge(judge) = self.format
            && self.cases > self.kept.len()
        {
            reader = Some(Reader::new(judge, self.data(), 0, Strictness::Loose));
        }
        // Every case was checked when the input was opened, so reading it again cannot fail.
        let later = reader.into_iter().flatten().skip(self.kept.len()).filter_map(Result::ok);
        self.kept.iter().map(|case| case.puzzle.clone()).chain(later)
    }

    fn apply_overrides(&self, index: usize, puzzle: Puzzle) -> Result<Puzzle, Error> {
        self.overrides.apply(puzzle).map_err(|cause| {
            let case = self.case_prefix(index);
            Error::new(InputError::new(format!("{case}{cause}")), &self.source.name(), "")
        })
    }
}
