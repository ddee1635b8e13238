//! Options that several subcommands share.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use super::stderr::note;
use crate::format::{Format, Input, Legend, Overrides, Source, format_named, pieces};
use crate::puzzle::{Algorithm, Piece, Puzzle};
use crate::words::{count, shortened};

/// How a puzzle is read.
#[derive(Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ReadOptions {
    /// Read it as this format, or by this problem file, rather than detect it
    #[arg(long, value_name = "F", value_parser = FormatParser, hide_possible_values = true)]
    format: Option<Format>,
    /// What a bare grid's symbols mean, as in 'x=wall,F=goal,0=floor'
    #[arg(long, value_name = "SYMBOL=WORD,...", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// Use this piece: a built-in one, or a leaper such as leaper-2-3
    #[arg(long, value_name = "NAME", value_parser = pieces::named)]
    piece: Option<Arc<Piece>>,
    /// Search in this way [default: bfs, or dijkstra where costs differ from 1]
    #[arg(long, value_name = "NAME", value_parser = algorithms(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Start here, counted from 0; add @N for floor N; in a graph, a node's name; repeat for several
    #[arg(long, value_name = "R,C[,POSE]", allow_hyphen_values = true)]
    start: Vec<String>,
    /// Finish here, likewise
    #[arg(long, value_name = "R,C[,POSE]", allow_hyphen_values = true)]
    goal: Vec<String>,
    /// Each edge in a list of edges goes one way
    #[arg(long)]
    directed: bool,
    /// Count the regions of open cells, in place of looking for a goal
    #[arg(long, conflicts_with = "goal")]
    regions: bool,
    /// Take only this one of several cases, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
}

/// Takes a format's name, or a problem file's.
#[derive(Clone)]
pub struct FormatParser;

impl TypedValueParser for FormatParser {
    type Value = Format;

    fn parse_ref(&self, _: &clap::Command, _: Option<&clap::Arg>, value: &OsStr) -> Result<Format, clap::Error> {
        let refuse = |error: crate::Error| clap::Error::raw(ErrorKind::InvalidValue, format!("{error:#}\n"));
        format_named(&value.to_string_lossy()).map_err(refuse)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Format::names().map(PossibleValue::new)))
    }
}

fn algorithms() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::ALL.map(|algorithm| PossibleValue::new(algorithm.name()).help(algorithm.about()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Algorithm>())
}

impl ReadOptions {
    pub fn overrides(&self) -> Overrides {
        let Self { format, legend, piece, algorithm, start, goal, .. } = self;
        Overrides {
            format: *format,
            legend: legend.clone().map(Arc::new),
            piece: piece.clone(),
            algorithm: *algorithm,
            starts: start.iter().flat_map(|text| text.parse()).collect(),
            goals: goal.iter().flat_map(|text| text.parse()).collect(),
            typed_ends: [start.clone(), goal.clone()],
            is_directed: self.directed,
            regions: self.regions,
        }
    }

    /// The case that was asked for, counted from 0.
    pub fn case(&self) -> Option<usize> {
        self.case.map(|case| case as usize - 1)
    }

    /// Opens an input. Any choices that were made in reading it are reported on standard error.
    pub fn open(&self, argument: &Path) -> Result<Input, crate::Error> {
        self.open_source(Source::named(argument))
    }

    pub fn open_source(&self, source: Source) -> Result<Input, crate::Error> {
        let input = Input::open(source, &self.overrides())?;
        let name = input.source.name();
        for remark in &input.notes {
            note(&format!("note: {name}: {remark}"));
        }
        if let Some(first) = input.skipped_lines().next() {
            let others = input.skipped_lines().count() - 1;
            let more = if others > 0 { format!(" and {}", count(others, "more line")) } else { String::new() };
            note(&format!("note: {name}: passed over `{}`{more}, as a title or notes", shortened(first, 60)));
        }
        Ok(input)
    }

    /// The case that was asked for, or all of them if none was.
    pub fn cases<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Result<Puzzle, crate::Error>> + 'a> {
        match self.case() {
            Some(index) => Box::new(std::iter::once(input.case(index))),
            None => Box::new(input.cases()),
        }
    }

    /// The case that was asked for, or the only one. `holder` names the thing that cannot hold several, for the error.
    pub fn single(&self, input: &Input, holder: &str) -> anyhow::Result<Puzzle> {
        if self.case.is_none() && input.case_count() > 1 {
            let name = input.source.name();
            let cases = count(input.case_count(), "case");
            bail!("{name} has {cases}, and {holder} holds one: the others would be lost; choose one with `--case N`");
        }
        Ok(input.case(self.case().unwrap_or(0))?)
    }
}
