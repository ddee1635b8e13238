//! An input: where it comes from, which format it is in, and its puzzles.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::detect::{self, Doubt, Parsed};
use super::disk::Stamp;
use super::judge::Judge;
use super::judge::read::{Reader, Strictness};
use super::text::{self, Text};
use super::{Error, Format, Overrides, Problem, grid, library, movingai, toml};
use crate::puzzle::{Puzzle, limits};
use crate::words::{count, list};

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
    /// The text as it was parsed.
    pub text: Arc<Text>,
    /// The file as it stood just before it was read.
    pub stamp: Option<Stamp>,
    kept: Vec<Puzzle>,
    cases: usize,
}

impl Input {
    pub fn open(source: Source, overrides: &Overrides) -> Result<Self, Error> {
        let stamp = if let Source::File(path) = &source { Stamp::of(path) } else { None };
        let text = source.text()?;
        Self::parse(source, text, overrides).map(|input| Self { stamp, ..input })
    }

    pub fn parse(source: Source, mut text: Text, overrides: &Overrides) -> Result<Self, Error> {
        let name = source.name();
        let data = text::unwrapped(&text.content);
        if data.trim().is_empty() {
            let message = if text.content.trim().is_empty() { "it is empty" } else { "it holds words, but no puzzle" };
            let help = "expected a puzzle file, a judge's input or a drawing";
            return Err(Problem::new(message).help(help).in_file(&name, ""));
        }
        let format = overrides.format.or_else(|| format_by_look(&data, &source));
        // Tidying would alter a title's own odd spaces, so it is the last resort.
        let is_verbatim = format == Some(Format::Toml) && (data == text.content || toml::is_well_formed(&text.content));
        let content = if is_verbatim { &text.content } else { &*data };
        let located = |problem: Problem| problem.in_file(&name, content);
        let one = |format: Format, puzzle: Puzzle| (format, vec![puzzle], 1);
        let judged = |parsed: Parsed| (Format::Judge(parsed.judge), parsed.kept, parsed.cases);
        let (format, kept, cases) = match format {
            Some(Format::Toml) => one(Format::Toml, toml::read(content).map_err(located)?.puzzle),
            Some(Format::Grid) => one(Format::Grid, grid::read(content, overrides.piece.as_ref()).map_err(located)?),
            Some(Format::MovingAi) => one(Format::MovingAi, movingai::read(content).map_err(located)?),
            Some(Format::Judge(judge)) => {
                judged(detect::read_all(judge, content, Strictness::Loose).map_err(|fault| located(fault.problem))?)
            }
            None => judged(detect::detect(content).map_err(|doubt| explain(doubt, &name, content))?),
        };
        if !is_verbatim && let Cow::Owned(data) = data {
            text.content = data;
        }
        Ok(Self { source, format, overrides: overrides.clone(), text: Arc::new(text), stamp: None, kept, cases })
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
        let unkept = self.format.judge().filter(|_| self.cases > self.kept.len());
        let reader = unkept.map(|judge| Reader::new(judge, &self.text.content, Strictness::Loose));
        self.kept.iter().cloned().chain(reader.into_iter().flatten().skip(self.kept.len()).flatten())
    }

    fn overridden(&self, index: usize, puzzle: Puzzle) -> Result<Puzzle, Error> {
        self.overrides.apply(puzzle).map_err(|cause| {
            let case = if self.cases > 1 { format!("case {}: ", index + 1) } else { String::new() };
            Problem::new(format!("{case}{cause}")).in_file(&self.source.name(), "")
        })
    }
}

/// The format, where the look of the text settles it. What begins with a number is some judge's.
fn format_by_look(text: &str, source: &Source) -> Option<Format> {
    let named_toml = matches!(source, Source::File(path) if path.extension().is_some_and(|ending| ending == "toml"));
    let start = text.trim_start();
    if start.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
        None
    } else if text::has_assignment(text) || start.starts_with('[') {
        Some(Format::Toml)
    } else if start.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("type")) {
        Some(Format::MovingAi)
    } else if named_toml && start.starts_with("# ") && toml::is_well_formed(text) {
        Some(Format::Toml)
    } else {
        Some(Format::Grid)
    }
}

fn explain(doubt: Doubt, name: &str, text: &str) -> Error {
    let names = |judges: &[&Judge]| list(judges.iter().map(|judge| format!("{} ({})", judge.id, judge.about)), "or");
    let ask = |judges: &[&'static Judge], problem: Problem| {
        let advice = format!("say which, as in `--format {}`", judges[0].id);
        let help = problem.help.as_ref().map_or(advice.clone(), |help| format!("{help}; otherwise {advice}"));
        problem.help(help).in_file(name, text).between(judges.iter().copied().map(Format::Judge).collect())
    };
    match doubt {
        Doubt::Between(judges) => ask(&judges, Problem::new(format!("this could be {}", names(&judges)))),
        Doubt::Suspect(fitting, judge, problem) => {
            let faulty = format!("a faulty {}: {problem}", names(&[judge]));
            let message = format!("this could be {}, loosely written, or {faulty}", names(&fitting));
            ask(&[fitting, vec![judge]].concat(), Problem { message, ..problem })
        }
        Doubt::Invalid(judge, mut problem) => {
            problem.message += &format!(" (read as {}, the closest format)", judge.id);
            problem.in_file(name, text)
        }
    }
}
