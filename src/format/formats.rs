//! The formats, and their names.

use std::str::FromStr;

use super::judge::{JUDGES, Judge};
use crate::words::list;

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub enum Format {
    Toml,
    Grid,
    MovingAi,
    Judge(&'static Judge),
}

impl Format {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Toml, Self::Grid, Self::MovingAi].into_iter().chain(JUDGES.iter().map(Self::Judge))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Grid => "grid",
            Self::MovingAi => "movingai",
            Self::Judge(judge) => judge.id,
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Toml => "gridwave's own puzzle file",
            Self::Grid => "a bare drawing",
            Self::MovingAi => "a Moving AI Lab map",
            Self::Judge(judge) => judge.about,
        }
    }

    pub fn judge(self) -> Option<&'static Judge> {
        if let Self::Judge(judge) = self { Some(judge) } else { None }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no format `{0}`; the formats are {all}", all = list(Format::all(), "and"))]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        Self::all().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| UnknownFormat(name.into()))
    }
}
