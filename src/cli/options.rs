//! Options that several subcommands share.

use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::format::{Format, Input, Overrides, Source, Spot, pieces};
use crate::puzzle::{Algorithm, Piece, Puzzle};
use crate::words::count;

/// How a puzzle is read.
#[derive(Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ReadOptions {
    /// Read it as this format, rather than detect it
    #[arg(long, value_name = "F", value_parser = formats(|_| true), hide_possible_values = true, ignore_case = true)]
    format: Option<Format>,
    /// Use this piece: a built-in one, or a leaper such as leaper-2-3
    #[arg(long, value_name = "NAME", value_parser = pieces::named)]
    piece: Option<Arc<Piece>>,
    /// Search in this way [default: bfs, or dijkstra where costs differ from 1]
    #[arg(long, value_name = "NAME", value_parser = algorithms(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Start here, counted from 0; add @N for floor N; repeat for several
    #[arg(long, value_name = "R,C[,POSE]", allow_hyphen_values = true)]
    start: Vec<Spot>,
    /// Finish here, likewise
    #[arg(long, value_name = "R,C[,POSE]", allow_hyphen_values = true)]
    goal: Vec<Spot>,
    /// Take only this one of several cases, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
}

/// Takes the name of any format that `wanted` accepts.
pub fn formats(wanted: fn(&Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let names = Format::all().filter(wanted).map(|format| PossibleValue::new(format.name()).help(format.about()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

fn algorithms() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::ALL.map(|algorithm| PossibleValue::new(algorithm.name()).help(algorithm.about()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Algorithm>())
}

impl ReadOptions {
    pub fn overrides(&self) -> Overrides {
        let Self { format, piece, algorithm, start, goal, .. } = self;
        Overrides {
            format: *format,
            piece: piece.clone(),
            algorithm: *algorithm,
            starts: start.clone(),
            goals: goal.clone(),
        }
    }

    /// The case that was asked for, counted from 0.
    pub fn case(&self) -> Option<usize> {
        self.case.map(|case| case as usize - 1)
    }

    pub fn open(&self, argument: &Path) -> Result<Input, crate::Error> {
        Input::open(Source::named(argument), &self.overrides())
    }

    /// The case that was asked for or, failing that, all of them.
    pub fn cases<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Result<Puzzle, crate::Error>> + 'a> {
        match self.case() {
            Some(index) => Box::new(std::iter::once(input.case(index))),
            None => Box::new(input.cases()),
        }
    }

    /// The case that was asked for, or the only one. `holder` is what has room for just one.
    pub fn single(&self, input: &Input, holder: &str) -> anyhow::Result<Puzzle> {
        if self.case.is_none() && input.case_count() > 1 {
            let name = input.source.name();
            let cases = count(input.case_count(), "case");
            bail!("{name} has {cases}, and {holder} holds one: the others would be lost; choose one with `--case N`");
        }
        Ok(input.case(self.case().unwrap_or(0))?)
    }
}
