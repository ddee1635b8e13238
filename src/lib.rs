//! See, teach and debug breadth-first search.
//!
//! gridwave is mostly a terminal program. As a library it offers three things: load a puzzle, search
//! it by BFS or another [`Algorithm`], and read the result.
//!
//! ```
//! use gridwave::Puzzle;
//!
//! let puzzle: Puzzle = r#"
//!     piece = "knight"
//!     size = [8, 8]
//!     start = [0, 0]
//!     goal = [7, 7]
//! "#
//! .parse()?;
//!
//! let solution = puzzle.solve();
//! assert_eq!(solution.distance(), Some(6));
//! assert_eq!(solution.shortest_paths(), Some(108));
//! for step in solution.path() {
//!     println!("({},{})", step.row, step.col);
//! }
//! # Ok::<(), gridwave::Error>(())
//! ```
//!
//! Positions are `(row, column)`, counted from 0 at the top left.

mod analysis;
mod api;
mod bits;
mod check;
mod cli;
mod export;
mod format;
mod generate;
mod progress;
mod puzzle;
mod rules;
mod search;
mod session;
#[cfg(test)]
mod testing;
mod tui;
mod view;
mod words;

pub use api::{Puzzle, Solution, Step};
pub use cli::run;
pub use format::Error;
pub use puzzle::{Algorithm, UnknownAlgorithm};
