//! The notations of well-known games of several pieces. Each reader only builds pieces: no game has rules of its own.

mod sliding;
mod sokoban;

pub use sokoban::is_sokoban;

use super::found::Found;
use super::{Format, InputError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Sokoban,
    RushHour,
    Blocks,
    Tiles,
}

impl Game {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sokoban => "sokoban",
            Self::RushHour => "rush-hour",
            Self::Blocks => "blocks",
            Self::Tiles => "tiles",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Sokoban => "Sokoban levels, as in .xsb and .sok files",
            Self::RushHour => "Rush Hour, as 36 letters",
            Self::Blocks => "sliding blocks such as Klotski, a letter for each",
            Self::Tiles => "the 8-puzzle and its kin, with 0 for the gap",
        }
    }

    pub fn read(self, text: &str) -> Result<Found, InputError> {
        let cases = match self {
            Self::Sokoban => sokoban::read(text)?,
            Self::RushHour => sliding::rush_hour(text)?,
            Self::Blocks => vec![sliding::blocks(text)?],
            Self::Tiles => vec![sliding::tiles(text)?],
        };
        if cases.is_empty() {
            return Err(InputError::new(format!("it holds no puzzle of {}", self.name())));
        }
        Ok(Found::new(Format::Game(self), cases.into_iter().map(Into::into).collect()))
    }
}
