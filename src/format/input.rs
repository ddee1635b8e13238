//! An input: where it comes from, which format it is in, and its puzzles.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::detect::{self, Doubt};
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
        let unreadable = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => {
                let help = library::nearest(&self.name())
                    .map_or("`gridwave list` shows the built-in puzzles".to_owned(), |name| {
                        format!("did you mean `{name}`?")
                    });
                Problem::new("there is no such file or built-in puzzle").help(help)
            }
            _ => Problem::new(format!("cannot read it: {error}")),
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
        let named_toml =
            matches!(&source, Source::File(path) if path.extension().is_some_and(|ending| ending == "toml"));
        let one = |format: Format, puzzle: Result<Puzzle, Problem>| {
            puzzle.map(|puzzle| (format, vec![puzzle], 1)).map_err(|problem| problem.in_file(&name, &data))
        };
        let mut verbatim = false;
        let (format, kept, cases) = match overrides.format.or_else(|| format_by_look(&data, named_toml)) {
            _ if data.trim().is_empty() => {
                let message =
                    if text.content.trim().is_empty() { "it is empty" } else { "it holds words, but no puzzle" };
                return Err(Problem::new(message)
                    .help("expected a puzzle file, a judge's input or a drawing")
                    .in_file(&name, ""));
            }
            Some(Format::Toml) => {
                // Tidying would alter a title's own odd spaces, so it is the last resort.
                verbatim =
                    data.len() == text.content.len() && *data == text.content || toml::is_well_formed(&text.content);
                let content = if verbatim { &text.content } else { &*data };
                (Format::Toml, vec![toml::read(content).map_err(|problem| problem.in_file(&name, content))?.puzzle], 1)
            }
            Some(Format::Grid) => one(Format::Grid, grid::read(&data, overrides.piece.as_ref()))?,
            Some(Format::MovingAi) => one(Format::MovingAi, movingai::read(&data))?,
            Some(Format::Judge(judge)) => {
                let reading = detect::read_all(judge, &data, Strictness::Loose)
                    .map_err(|fault| fault.problem.in_file(&name, &data))?;
                (Format::Judge(judge), reading.kept, reading.cases)
            }
            None => {
                let reading = detect::detect(&data).map_err(|doubt| explain(doubt, &name, &data))?;
                (Format::Judge(reading.judge), reading.kept, reading.cases)
            }
        };
        if let (Cow::Owned(data), false) = (data, verbatim) {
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
fn format_by_look(text: &str, named_toml: bool) -> Option<Format> {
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
    let ask = |judges: Vec<&'static Judge>, problem: Problem| {
        let advice = format!("say which, as in `--format {}`", judges[0].id);
        let help = problem.help.as_ref().map_or(advice.clone(), |help| format!("{help}; otherwise {advice}"));
        problem.help(help).in_file(name, text).between(judges.into_iter().map(Format::Judge).collect())
    };
    match doubt {
        Doubt::Between(judges) => {
            let problem = Problem::new(format!("this could be {}", names(&judges)));
            ask(judges, problem)
        }
        Doubt::Suspect(fitting, judge, problem) => {
            let (loosely, cause) = (names(&fitting), &problem.message);
            let message = format!("this could be {loosely}, loosely written, or a faulty {}: {cause}", names(&[judge]));
            ask([fitting, vec![judge]].concat(), Problem { message, ..problem })
        }
        Doubt::Invalid(judge, mut problem) => {
            problem.message += &format!(" (read as {}, the closest format)", judge.id);
            problem.in_file(name, text)
        }
    }
}
