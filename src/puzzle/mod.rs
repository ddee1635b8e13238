//! What a puzzle is: a board, a piece, the rules, and where to start and finish.

mod algorithm;
mod board;
mod cost;
mod flip;
mod geometry;
mod grounds;
pub mod limits;
mod model;
mod piece;
mod prices;
mod scene;
pub mod script;
mod symmetry;
mod tile;
mod twist;
mod validate;

pub use algorithm::{Algorithm, UnknownAlgorithm};
pub use board::{Board, Builder};
pub use cost::Cost;
pub use flip::{Area, Flip, Symmetry};
pub use geometry::{Cell, Offset, Size};
pub use grounds::{Ground, Grounds, Meaning, Nature, Portal};
pub use model::{Cue, Placement, Puzzle, Role, Special, without_repeats};
pub use piece::{Move, Piece, Pose, Repeat, UnknownPose, leaps};
pub use prices::{Prices, gcd};
pub use symmetry::Oddities;
pub use tile::{Keys, Tile, TileSet};
pub use twist::Twist;
pub use validate::Flaw;
