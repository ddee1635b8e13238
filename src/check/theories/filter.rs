//! The rules, less some moves.

use std::fmt;
use std::sync::Arc;

use crate::search::{Edge, Graph, Method, Search, Space, State, Sweeps, Until};

/// Whether a move may be made from one state to another.
pub type Filter = Arc<dyn Fn(&Space, State, &Edge, State) -> bool + Send + Sync>;

struct Filtered(Arc<Space>, Filter);

impl fmt::Debug for Filtered {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Filtered")
    }
}

impl Graph for Filtered {
    fn rules(&self) -> &Space {
        &self.0
    }

    fn landings<'s>(&self, state: State, edge: usize, sweeps: &'s mut Sweeps) -> &'s [State] {
        let Self(space, allows) = self;
        let is_allowed = |next: State| allows(space, state, &space.edges(state)[edge], next);
        let landings = space.landings(state, edge, sweeps);
        landings.sort_by_key(|&next| !is_allowed(next));
        &landings[..landings.partition_point(|&next| is_allowed(next))]
    }
}

/// The puzzle's own search, with only the moves that are allowed.
pub fn search_with(space: &Arc<Space>, allows: &Filter) -> Search {
    let graph = Arc::new(Filtered(Arc::clone(space), Arc::clone(allows)));
    Search::by(Method { graph, ..Method::of(space.puzzle().algorithm(), space) }, space).run_to(Until::Goal)
}
