//! What a puzzle is: a board, a piece, the rules, and where to start and finish.

mod board;
mod geometry;
pub mod limits;
mod model;
mod piece;
mod symmetry;
mod tile;
mod validate;

pub use board::{Board, Builder};
pub use geometry::{Cell, Offset, Size};
pub use model::{Cue, Placement, Puzzle, Role, Special, without_repeats};
pub use piece::{Move, Piece, Pose, UnknownPose, leaps};
pub use symmetry::Oddities;
pub use tile::{Keys, Tile, TileSet};
pub use validate::Flaw;
