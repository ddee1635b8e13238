//! The formats, and their names.

use std::str::FromStr;
use std::sync::Arc;

use super::cells::legend::Legend;
use super::games::Game;
use super::grid::Course;
use super::judge::{BUILT_IN, Judge, built_in};
use crate::format::graphs::GraphFormat;
use crate::words::nearest;

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub enum Format {
    Toml,
    Grid,
    Maze,
    Png,
    MovingAi,
    Course(Course),
    Game(Game),
    Graph(GraphFormat),
    Judge(&'static Judge),
}

/// One way to read a text that could be read in several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Format(Format),
    /// Read it as a grid, with this value for `--legend`.
    Legend(String),
}

impl Format {
    /// The formats that do not belong to a judge.
    pub const GENERAL: [Self; 14] = [
        Self::Toml,
        Self::Grid,
        Self::Maze,
        Self::Png,
        Self::MovingAi,
        Self::Course(Course::Cs50),
        Self::Course(Course::Cs188),
        Self::Game(Game::Sokoban),
        Self::Game(Game::RushHour),
        Self::Game(Game::Blocks),
        Self::Game(Game::Tiles),
        Self::Graph(GraphFormat::Edges),
        Self::Graph(GraphFormat::Adjacency),
        Self::Graph(GraphFormat::Dot),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GENERAL.into_iter().chain(BUILT_IN.iter().map(|problem| Self::Judge(problem.judge())))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::GENERAL.into_iter().map(Self::name).chain(BUILT_IN.iter().map(|problem| problem.id))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Grid => "grid",
            Self::Maze => "maze",
            Self::Png => "png",
            Self::MovingAi => "movingai",
            Self::Course(Course::Cs50) => "cs50",
            Self::Course(Course::Cs188) => "cs188",
            Self::Game(game) => game.name(),
            Self::Graph(format) => format.name(),
            Self::Judge(judge) => judge.id,
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Toml => "gridwave's own puzzle file",
            Self::Grid => "a bare drawing, matrix or spreadsheet",
            Self::Maze => "a maze with walls between its cells",
            Self::Png => "an image of a maze, which is only read",
            Self::MovingAi => "a Moving AI Lab map",
            Self::Course(Course::Cs50) => "a maze of Harvard's CS50 AI",
            Self::Course(Course::Cs188) => "a layout of Berkeley's Pacman",
            Self::Game(game) => game.about(),
            Self::Graph(format) => format.about(),
            Self::Judge(judge) => &judge.title,
        }
    }

    pub fn judge(self) -> Option<&'static Judge> {
        if let Self::Judge(judge) = self { Some(judge) } else { None }
    }
}

impl Reading {
    /// The format, and any legend.
    pub fn parts(&self) -> (Format, Option<Arc<Legend>>) {
        match self {
            Self::Format(format) => (*format, None),
            Self::Legend(legend) => (Format::Grid, legend.parse().ok().map(Arc::new)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no format `{0}`; {1}")]
pub struct UnknownFormat(String, String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        if let Some(format) = Self::GENERAL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)) {
            return Ok(format);
        }
        if let Some(problem) = built_in(name) {
            return Ok(Self::Judge(problem.judge()));
        }
        // A problem with a neighbouring number is unrelated, so only a name with the same number is suggested.
        let number = |name: &str| name.matches(|letter: char| letter.is_ascii_digit()).collect::<String>();
        let alike: Vec<&str> = Self::names().filter(|known| number(known) == number(name)).collect();
        let advice = match nearest(name, &alike) {
            Some(near) => format!("did you mean `{near}`? `gridwave list` shows them all"),
            None => "`gridwave list` shows them all. Describe any other problem in a problem file, and give its \
                         name, as in `--format my-problem.toml`; `gridwave problem NAME` prints one to start from"
                .to_owned(),
        };
        Err(UnknownFormat(name.into(), advice))
    }
}
