//! Theories of what a wrong program does. Each theory can be run: to find a case that exposes its mistake, and to
//! compare its answers with those of a program.

mod catalogue;
mod counting;
mod filter;
mod theory;
mod wrong_board;
mod wrong_moves;

pub use catalogue::all;
pub use filter::{Filter, search_with};
pub use theory::Theory;
pub use wrong_board::padded;
