//! The formats, and their names.

use std::fmt;
use std::str::FromStr;

use super::judge::{JUDGES, Judge};

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            format!("there is no format `{name}`; the formats are {}", crate::words::list(names, "and"))
        })
    }
}
