//! The boards on show, and the look of each of their cells.
//!
//! [`boards::Boards`] says which boards there are, and gives the cells of each. It asks a [`visits::Visits`] what is
//! known about each state. `wave` gives that for the true search, and `others` for everything else.

pub mod board_view;
pub mod boards;
pub mod marks;
pub mod others;
pub mod position;
mod reader;
pub mod side;
pub mod visits;
pub mod wave;
pub mod window;
mod zoomed_out;
