//! Models of wrong programs. A **bug model** gives the answers that a program with one bug would print. It is used to
//! find a case that exposes the bug, and to test whether a real program has that bug.

mod catalogue;
mod counting;
mod filter;
mod model;
mod wrong_board;
mod wrong_moves;

pub use catalogue::all;
pub use filter::{Filter, search_with_filter};
pub use model::BugModel;
pub use wrong_board::padded;
