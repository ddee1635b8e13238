//! How large the cells are, and which part of the board is in sight.

use crate::puzzle::Cell;

/// The most rows of characters that a cell can have.
pub const TALLEST: u16 = 12;

/// How large a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Half a character stands for a square of cells with this side.
    Far(usize),
    /// A cell is two characters wide, and has no number.
    Squares,
    /// A cell is this many rows of characters tall.
    Rows(u16),
}

impl Zoom {
    pub fn has_numbers(self) -> bool {
        matches!(self, Self::Rows(_))
    }

    pub fn nearer(self) -> Self {
        match self {
            Self::Far(1) => Self::Squares,
            Self::Far(scale) => Self::Far(scale.next_power_of_two() / 2),
            Self::Squares => Self::Rows(1),
            Self::Rows(rows) => Self::Rows((rows + 1).min(TALLEST)),
        }
    }

    /// Larger for larger cells.
    pub fn nearness(self) -> isize {
        match self {
            Self::Far(scale) => -(scale as isize),
            Self::Squares => 0,
            Self::Rows(rows) => rows as isize,
        }
    }

    pub fn further(self) -> Self {
        match self {
            Self::Far(scale) => Self::Far(2 * scale),
            Self::Squares => Self::Far(1),
            Self::Rows(1) => Self::Squares,
            Self::Rows(rows) => Self::Rows(rows - 1),
        }
    }
}

/// Where the user is looking, and how closely.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// `None` means the largest zoom that shows the whole board.
    pub zoom: Option<Zoom>,
    pub centre: Cell,
    pub aim: CameraAim,
}

impl Camera {
    /// Lets the view go with the search again.
    pub fn follow(&mut self) {
        self.aim = CameraAim::Search;
    }

    pub fn look_at(&mut self, centre: Cell) {
        *self = Self { centre, aim: CameraAim::Nothing, ..*self };
    }
}

/// What the view keeps in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CameraAim {
    #[default]
    Search,
    Cursor,
    Nothing,
}
