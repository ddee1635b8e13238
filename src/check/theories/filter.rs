//! The rules, less some moves.

use std::fmt;
use std::sync::Arc;

use crate::search::{Edge, Graph, GridRules, Method, Offered, Search, State, Until};

/// Whether a move may be made from one state to another.
pub type Filter = Arc<dyn Fn(&GridRules, State, &Edge, State) -> bool + Send + Sync>;

struct Filtered(Arc<GridRules>, Filter);

impl fmt::Debug for Filtered {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Filtered")
    }
}

impl Graph for Filtered {
    fn rules(&self) -> &GridRules {
        &self.0
    }

    fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s [State] {
        let Self(rules, allows) = self;
        let is_allowed = |next: State| allows(rules, state, &rules.edges(state)[edge], next);
        let successors = rules.successors(state, edge, offered);
        successors.sort_by_key(|&next| !is_allowed(next));
        &successors[..successors.partition_point(|&next| is_allowed(next))]
    }
}

/// The puzzle's own search, with only the moves that are allowed.
pub fn search_with(rules: &Arc<GridRules>, allows: &Filter) -> Search {
    let graph = Arc::new(Filtered(Arc::clone(rules), Arc::clone(allows)));
    Search::by(Method { graph, ..Method::of(rules.puzzle().algorithm(), rules) }, rules).run_to(Until::Goal)
}
