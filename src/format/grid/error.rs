//! The error of the grid reader. It also says how likely it is that the text was meant as a grid.

use crate::format::input_error::InputError;

/// Why a text was not read as a grid.
#[derive(Clone, Debug)]
pub struct GridError {
    pub error: InputError,
    /// Legends to suggest to the user, if the meaning of some symbols is not clear.
    pub legends: Vec<String>,
    pub likeness: Likeness,
}

/// How much a refused text looks like a grid, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// It has rows, but it may be a judge's input.
    Rows,
    /// It is drawn with the usual symbols, but something else is wrong with it.
    Faulty,
    /// It is a rectangle of digits.
    Digits,
    /// It is a rectangle with a start and a goal, and only some other symbol has no meaning.
    UnknownSymbol,
}

impl From<InputError> for GridError {
    fn from(error: InputError) -> Self {
        Self { error, legends: Vec::new(), likeness: Likeness::Faulty }
    }
}

impl GridError {
    pub fn of(error: InputError, likeness: Likeness) -> Self {
        Self { likeness, ..error.into() }
    }
}
