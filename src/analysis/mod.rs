//! Questions about a puzzle, or about a finished search.
//!
//! [`solve`] runs a puzzle's search on the loop that suits it. The other modules read what it found.

pub mod advice;
mod any_search;
pub mod audit;
mod comparison;
mod coverage;
mod dead_end;
pub mod difference;
mod full_bfs;
mod graph;
pub mod paths;
pub mod program;
mod quiz;
mod reach;
mod sliced;
pub mod solve;
pub mod tries;

pub use any_search::AnySearch;
pub use comparison::{Comparison, Rival};
pub use coverage::{Coverage, FEW_PLANES};
pub use dead_end::DeadEnd;
pub use full_bfs::{Unsuited, check_full_bfs, full_bfs};
pub use graph::StateGraph;
pub use quiz::{Grade, Guess, Quiz};
pub use reach::Reach;
pub use sliced::{Analysis, Wants};
pub use tries::{GridTry, Try, TryResult};

/// A search of several pieces.
pub type PiecesSearch = crate::search::SearchOf<crate::rules::pieces::PiecesRules>;

/// A search of a graph.
pub type GraphSearch = crate::search::SearchOf<crate::rules::graph::GraphRules>;

/// A search of one piece on a board.
pub type GridSearch = crate::search::SearchOf<crate::rules::grid::GridRules>;
