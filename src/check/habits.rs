//! Ways in which programs differ that do no harm, but that change what a mistake does.

use std::sync::Arc;

use crate::search::mistake::Mistake;
use crate::search::{Edge, GoalTest, Graph, Search, Space, State, Sweeps, Until};

#[derive(Clone, Copy, Debug)]
pub struct Habits<'a> {
    /// Rearranges the first moves of the table.
    pub order: &'a [usize],
    /// When it tests for the goal, if not when the mistake has it.
    pub goal_test: Option<GoalTest>,
}

impl Habits<'_> {
    /// What a program with these habits and this mistake answers.
    pub fn search(self, mistake: &Mistake, space: &Arc<Space>) -> Search {
        let mut method = mistake.method(space);
        method.graph = Arc::new(Reordered { graph: method.graph, order: self.order.to_vec() });
        method.goal_test = self.goal_test.unwrap_or(method.goal_test);
        Search::by(method, space).run_to(Until::Goal)
    }
}

#[derive(Debug)]
struct Reordered {
    graph: Arc<dyn Graph>,
    order: Vec<usize>,
}

impl Graph for Reordered {
    fn rules(&self) -> &Space {
        self.graph.rules()
    }

    fn starts(&self) -> Vec<State> {
        self.graph.starts()
    }

    fn edges(&self, state: State) -> &[Edge] {
        self.graph.edges(state)
    }

    /// No judge's problem has costs.
    fn price(&self, _: State, _: usize, _: State) -> u64 {
        1
    }

    fn is_goal(&self, state: State) -> bool {
        self.graph.is_goal(state)
    }

    fn landings<'s>(&self, state: State, edge: usize, sweeps: &'s mut Sweeps) -> &'s [State] {
        let moves = self.graph.edges(state).len();
        self.graph.landings(
            state,
            self.order.iter().copied().filter(|&other| other < moves).nth(edge).unwrap_or(edge),
            sweeps,
        )
    }
}
