//! Draws the boards.
//!
//! `cells` draws the cells of one board: first their `ground`, then their text, which is `small` or `large`, and then
//! the `lines` and `thin_walls` between them. `surround` draws every board, with all that stands around it.

pub mod cells;
mod ground;
mod large;
mod lines;
mod small;
mod style;
pub mod surround;
mod thin_walls;
