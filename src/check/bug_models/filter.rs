//! Searches with some of the moves forbidden.

use std::sync::Arc;

use crate::analysis::GridSearch;
use crate::rules::grid::{Edge, GridRules};
use crate::rules::{Change, State};
use crate::search::{Method, Until};

/// Whether a move may be made from one state to another.
pub type Filter = Arc<dyn Fn(&GridRules, State, &Edge, State) -> bool + Send + Sync>;

/// The search that the puzzle chooses, with only the moves that are allowed.
pub fn search_with_filter(rules: &Arc<GridRules>, allows: &Filter) -> GridSearch {
    let mut method = Method::of(rules.puzzle().algorithm(), rules);
    let (own, allows) = (Arc::clone(rules), Arc::clone(allows));
    method
        .change(Change::Only(Box::new(move |state, index, next| allows(&own, state, &own.edges(state)[index], next))));
    GridSearch::by(method, rules).run_to(Until::Goal)
}
