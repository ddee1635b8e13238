//! An input: where it comes from, which format it is in, and its puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{self, Stamp};
use super::found::{Case, Found};
use super::judge::Judge;
use super::judge::read::{Reader, Strictness};
use super::{Error, Format, Overrides, Problem, Reading, Text, choose, library, prose};
use crate::analysis::solve;
use crate::puzzle::{Puzzle, limits};
use crate::words::{count, one_line, shortened};

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    BuiltIn(&'static library::Entry),
    Stdin,
    /// Text that has no file, and what to call it.
    Named(&'static str),
}

impl Source {
    /// What a command-line argument stands for. A file wins over a built-in puzzle of the same name.
    pub fn named(argument: &Path) -> Self {
        match argument.to_str().and_then(library::find) {
            _ if argument == Path::new("-") => Self::Stdin,
            Some(entry) if !argument.is_file() => Self::BuiltIn(entry),
            _ => Self::File(argument.to_owned()),
        }
    }

    /// Whether it is read from the file at `path`.
    pub fn is(&self, path: &Path) -> bool {
        match self {
            Self::File(own) => disk::is_same_file(own, path),
            Self::Stdin => disk::is_stdin(path),
            Self::BuiltIn(_) | Self::Named(_) => false,
        }
    }

    /// How its file's name ends, without the dot.
    pub fn extension(&self) -> Option<&str> {
        if let Self::File(path) = self { path.extension()?.to_str() } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::BuiltIn(entry) => entry.name.to_owned(),
            Self::Stdin => "standard input".to_owned(),
            Self::Named(name) => (*name).to_owned(),
        }
    }

    pub fn text(&self) -> Result<Text, Error> {
        let bytes = match self {
            Self::File(path) => File::open(path).and_then(|file| read_bounded(&file, file.metadata()?.len())),
            Self::BuiltIn(entry) => Ok(entry.source.as_bytes().to_vec()),
            Self::Stdin => read_bounded(io::stdin().lock(), 0),
            Self::Named(_) => Ok(Vec::new()),
        };
        let unreadable = |error: io::Error| {
            if error.kind() != io::ErrorKind::NotFound {
                return Problem::new(format!("cannot read it: {error}"));
            }
            let guess = library::nearest(&self.name()).map(|name| format!("did you mean `{name}`?"));
            let help = guess.as_deref().unwrap_or("`gridwave list` shows the built-in puzzles");
            Problem::new("there is no such file or built-in puzzle").help(help)
        };
        bytes.map_err(unreadable).and_then(Text::decode).map_err(|problem| problem.in_file(&self.name(), ""))
    }
}

/// Refuses so many bytes if they are past the limit on a file's size.
pub fn check_length(bytes: u64) -> io::Result<()> {
    if bytes > limits::FILE as u64 {
        return Err(io::Error::other(format!("it is past the limit of {} MiB a file", limits::FILE >> 20)));
    }
    Ok(())
}

/// Reads to the end, but not past that limit. `expected` is the length, if it is known.
fn read_bounded(reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    check_length(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    reader.take(limits::FILE as u64 + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

/// A text that has been found to hold valid puzzles. Only the first are kept; the others are read
/// again as they are wanted, so a file of many cases takes little more memory than its text.
#[derive(Debug)]
pub struct Input {
    pub source: Source,
    pub format: Format,
    pub overrides: Overrides,
    /// The text as it came. Of a puzzle file, it is without any title or fence around it.
    pub text: Arc<Text>,
    /// The file as it stood just before it was read.
    pub stamp: Option<Stamp>,
    /// What was decided in reading it, that might have been meant otherwise.
    pub notes: Vec<String>,
    /// The ways in which it can be read, if there are several.
    pub readings: Vec<Reading>,
    /// The text without what stands around the input, if anything does.
    data: Option<String>,
    kept: Vec<Case>,
    cases: usize,
}

impl Input {
    pub fn open(source: Source, overrides: &Overrides) -> Result<Self, Error> {
        let stamp = if let Source::File(path) = &source { Stamp::of(path) } else { None };
        let text = source.text()?;
        Self::parse(source, text, overrides).map(|input| Self { stamp, ..input })
    }

    pub fn parse(source: Source, text: Text, overrides: &Overrides) -> Result<Self, Error> {
        let (found, readings) = choose::read(&source, &text, overrides)?;
        let Found { format, cases: mut kept, count, mut data, notes } = found;
        kept.iter_mut().for_each(|case| prose::attach(&mut case.puzzle, &case.words));
        let text = match (format, &mut data) {
            (Format::Toml, data @ Some(_)) => Text { content: data.take().unwrap_or_default(), ..text },
            _ => text,
        };
        let (overrides, text) = (overrides.clone(), Arc::new(text));
        Ok(Self { source, format, overrides, text, stamp: None, notes, readings, data, kept, cases: count })
    }

    /// The input itself, without any title or fence.
    pub fn data(&self) -> &str {
        self.data.as_deref().unwrap_or(&self.text.content)
    }

    /// The lines that were taken for titles and notes.
    pub fn passed_over(&self) -> impl Iterator<Item = &str> {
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

    /// Whether the answer that is given with a case is right, in a sentence, if one is given.
    pub fn verdict(&self, index: usize, puzzle: &Puzzle) -> Option<String> {
        let given = self.kept.get(index)?.answer.as_deref()?;
        let (right, agrees) = match self.format.judge() {
            Some(judge) => {
                let right = judge.reply(puzzle, index);
                let agrees = judge.accepts(puzzle, index, &right, given) || right.eq_ignore_ascii_case(given);
                (right, agrees)
            }
            None if puzzle.starts.is_empty() || !puzzle.has_goal() => return None,
            None => match solve::least_cost(puzzle) {
                Some(cost) => (cost.to_string(), given == cost.to_string()),
                None => (
                    "no path".to_owned(),
                    ["-1", "no path", "impossible", "no", "none"].contains(&given.to_lowercase().as_str()),
                ),
            },
        };
        let [given, right] = [given, &right].map(|answer| shortened(&one_line(answer), 60));
        let case = if self.cases > 1 { format!("case {}: ", index + 1) } else { String::new() };
        Some(match agrees {
            true => format!("{case}the given answer, {given}, agrees"),
            false => format!("{case}the given answer, {given}, does not agree: the right one is {right}"),
        })
    }

    /// How many puzzles it holds: at least one.
    pub fn case_count(&self) -> usize {
        self.cases
    }

    /// Every puzzle, with the overrides applied.
    pub fn cases(&self) -> impl Iterator<Item = Result<Puzzle, Error>> + '_ {
        self.written().enumerate().map(|(index, puzzle)| self.overridden(index, puzzle))
    }

    /// The puzzle at `index`, counted from 0, with the overrides applied.
    pub fn case(&self, index: usize) -> Result<Puzzle, Error> {
        let missing = || Problem::new(format!("there is no case {}: it has {}", index + 1, count(self.cases, "case")));
        let puzzle = self.written().nth(index).ok_or_else(|| missing().in_file(&self.source.name(), ""))?;
        self.overridden(index, puzzle)
    }

    fn written(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let unkept = match self.format {
            Format::Judge(judge) if self.cases > self.kept.len() => {
                Some(Reader::new(judge, self.data(), 0, Strictness::Loose))
            }
            _ => None,
        };
        let kept = self.kept.iter().map(|case| case.puzzle.clone());
        kept.chain(unkept.into_iter().flatten().skip(self.kept.len()).flatten())
    }

    fn overridden(&self, index: usize, puzzle: Puzzle) -> Result<Puzzle, Error> {
        self.overrides.apply(puzzle).map_err(|cause| {
            let case = if self.cases > 1 { format!("case {}: ", index + 1) } else { String::new() };
            Problem::new(format!("{case}{cause}")).in_file(&self.source.name(), "")
        })
    }
}

impl Format {
    /// A format by its name, or the problem that the file of this name describes.
    pub fn named(name: &str) -> Result<Self, Error> {
        if !name.to_ascii_lowercase().ends_with(".toml") {
            return name.parse().map_err(|unknown| Problem::new(unknown).in_file("--format", ""));
        }
        let bytes = File::open(name).and_then(|file| read_bounded(&file, file.metadata()?.len()));
        let text = bytes
            .map_err(|error| Problem::new(format!("cannot read this problem file: {error}")))
            .and_then(Text::decode);
        let text = text.map_err(|problem| problem.in_file(name, ""))?.content;
        // A problem is read once, and then serves for as long as the program runs.
        let judge = Judge::parse(one_line(name).leak(), &text).map_err(|problem| problem.in_file(name, &text))?;
        Ok(Self::Judge(Box::leak(Box::new(judge))))
    }
}
