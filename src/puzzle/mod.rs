//! What a puzzle is: a board, a piece, the rules, and where to start and finish.
//!
//! Begin with `model.rs`, which has [`Puzzle`] itself. `ends`, `validate`, `effort` and `cost_scale` ask questions
//! about a whole puzzle. The other files are its parts.

mod algorithm;
mod board;
mod cost;
mod cost_scale;
pub mod effort;
pub mod ends;
mod extra_rule;
mod flaw;
mod graph;
pub mod limits;
mod model;
mod oddities;
mod piece;
mod pieces;
mod placement;
pub mod script;
mod validate;

pub use algorithm::{Algorithm, UnknownAlgorithm};
pub use board::area::Area;
pub use board::flip::{Flip, Symmetry};
pub use board::geometry::{Cell, Offset, Size};
pub use board::grounds::{Ground, Grounds, Nature, Portal, SymbolMeaning};
pub use board::storage::{Board, BoardBuilder};
pub use board::thin_walls::{ThinWall, ThinWalls};
pub use board::tile::{Keys, Tile, TileSet};
pub use cost::Cost;
pub use cost_scale::{CostScale, gcd};
pub use extra_rule::ExtraRule;
pub use flaw::Flaw;
pub use graph::{BadNode, Graph, GraphEdge, Node, NodeId, Spot};
pub use model::{Cue, GoalKind, Puzzle, PuzzleKind, Special};
pub use oddities::Oddities;
pub use piece::{Move, Piece, Pose, Repeat, UnknownPose, leaps};
pub use pieces::PlacedPiece;
pub use placement::{Placement, Role, without_repeats};
pub use validate::{check_gems_and_switches, unpaired_portal, validate};
