//! What a puzzle is: a board, a piece, the rules, and where to start and finish.

mod algorithm;
mod board;
mod cost;
mod cost_scale;
mod extra_rule;
mod flip;
mod geometry;
mod grounds;
pub mod limits;
mod model;
mod piece;
mod scene;
pub mod script;
mod symmetry;
mod tile;
mod validate;

pub use algorithm::{Algorithm, UnknownAlgorithm};
pub use board::{Board, Builder};
pub use cost::Cost;
pub use cost_scale::{CostScale, gcd};
pub use extra_rule::ExtraRule;
pub use flip::{Area, Flip, Symmetry};
pub use geometry::{Cell, Offset, Size};
pub use grounds::{Ground, Grounds, Meaning, Nature, Portal};
pub use model::{Cue, Placement, Puzzle, Role, Special, without_repeats};
pub use piece::{Move, Piece, Pose, Repeat, UnknownPose, leaps};
pub use symmetry::Oddities;
pub use tile::{Keys, Tile, TileSet};
pub use validate::Flaw;
