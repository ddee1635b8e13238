//! The rules for several pieces, and for boxes.
//!
//! A state is a whole **position**: where every piece and every box lies. Pieces that are alike form a [`kind`], whose
//! moves on the empty board come from the rules for one piece. [`moves`] adds that the pieces stop each other and push
//! boxes, and [`positions`] numbers each position when it is first found.

mod kind;
mod moves;
mod names;
mod parity;
mod positions;
mod search_rules;
mod states;

pub use kind::Kind;
pub use names::{PieceMove, Standing};
pub use parity::has_wrong_parity;
pub use states::PiecesRules;
