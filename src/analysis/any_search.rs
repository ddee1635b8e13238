//! The search of any kind of puzzle, with the rules that belong to that kind.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::{Coverage, GraphSearch, GridSearch, PiecesSearch, Reach, solve};
use crate::puzzle::{Algorithm, Puzzle};
use crate::rules::graph::GraphRules;
use crate::rules::grid::{GridRules, names};
use crate::rules::pieces::{PiecesRules, has_wrong_parity};
use crate::rules::{Rules, State};
use crate::search::mistakes::{Mistake, Variation};
use crate::search::{Answer, Method, Outcome, Search, SearchOf, Until};

/// It can be used wherever a [`Search`] can.
#[derive(Debug)]
pub enum AnySearch {
    Grid(GridSearch, Coverage),
    /// The grid's rules are those of the board under the pieces. They serve only to draw it.
    Pieces(PiecesSearch, Reach, Arc<GridRules>),
    /// The grid's rules only hold the puzzle.
    Graph(GraphSearch, Arc<GridRules>),
}

impl Deref for AnySearch {
    type Target = Search;

    fn deref(&self) -> &Search {
        match self {
            Self::Grid(search, _) => search,
            Self::Pieces(search, ..) => search,
            Self::Graph(search, _) => search,
        }
    }
}

impl DerefMut for AnySearch {
    fn deref_mut(&mut self) -> &mut Search {
        match self {
            Self::Grid(search, _) => search,
            Self::Pieces(search, ..) => search,
            Self::Graph(search, _) => search,
        }
    }
}

impl From<GridSearch> for AnySearch {
    fn from(search: GridSearch) -> Self {
        let coverage = Coverage::new(&search.rules);
        Self::Grid(search, coverage)
    }
}

impl AnySearch {
    /// The search that the puzzle of `board` chooses, at layer 0.
    pub fn begin(board: GridRules) -> Self {
        let puzzle = board.puzzle();
        if let Some(graph) = &puzzle.graph {
            let rules = Arc::new(GraphRules::new(puzzle, graph));
            Self::Graph(SearchOf::by(Method::of(puzzle.algorithm(), &rules), &rules), Arc::new(board))
        } else if puzzle.has_several_pieces() {
            let rules = Arc::new(PiecesRules::new(puzzle));
            Self::Pieces(solve::begin_pieces(&rules, puzzle.algorithm()), Reach::new(&rules), Arc::new(board))
        } else {
            solve::begin(board).into()
        }
    }

    /// The same, run until it stops. Tiles with the wrong parity need no search, so theirs stays at layer 0.
    pub fn finished(puzzle: &Puzzle) -> Self {
        let mut search = Self::begin(GridRules::new(puzzle));
        if !has_wrong_parity(puzzle) {
            search.run(Until::Goal);
        }
        search
    }

    /// The same search, with all the cells that it has touched noted.
    pub fn covered(mut self) -> Self {
        self.cover(usize::MAX);
        self
    }

    /// Another search of the same states, at layer 0. `vary` may change its parts.
    pub fn another(&self, algorithm: Algorithm, vary: impl FnOnce(&mut Method)) -> Self {
        fn begin<R: Rules>(rules: &Arc<R>, algorithm: Algorithm, vary: impl FnOnce(&mut Method)) -> SearchOf<R> {
            let mut method = Method::of(algorithm, rules);
            vary(&mut method);
            SearchOf::by(method, rules)
        }
        match self {
            Self::Grid(search, _) => begin(&search.rules, algorithm, vary).into(),
            Self::Graph(search, board) => Self::Graph(begin(&search.rules, algorithm, vary), Arc::clone(board)),
            Self::Pieces(search, _, board) => {
                Self::Pieces(begin(&search.rules, algorithm, vary), Reach::new(&search.rules), Arc::clone(board))
            }
        }
    }

    /// A search of the same states that makes this mistake, at layer 0. The mistake must be able to run on the puzzle.
    pub fn with_mistake(&self, mistake: &Mistake) -> Self {
        self.another(mistake.of, |method| match mistake.vary {
            Variation::Anywhere(vary) => vary(method),
            Variation::OnGrid(vary) => vary(method, self.board()),
        })
    }

    /// The rules of the board that is drawn. For one piece, they are the rules that are searched.
    pub fn board(&self) -> &Arc<GridRules> {
        match self {
            Self::Grid(search, _) => &search.rules,
            Self::Pieces(.., board) | Self::Graph(_, board) => board,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.board().puzzle()
    }

    pub fn grid(&self) -> Option<(&GridSearch, &Coverage)> {
        if let Self::Grid(search, coverage) = self { Some((search, coverage)) } else { None }
    }

    pub fn pieces(&self) -> Option<&Arc<PiecesRules>> {
        if let Self::Pieces(search, ..) = self { Some(&search.rules) } else { None }
    }

    pub const fn is_of_graph(&self) -> bool {
        matches!(self, Self::Graph(..))
    }

    /// The most moves that are tried from any state.
    pub fn max_moves(&self) -> usize {
        match self {
            Self::Grid(search, _) => search.rules.max_moves(),
            Self::Graph(search, _) => search.rules.max_degree(),
            Self::Pieces(search, ..) => search.rules.move_count(search.rules.start()),
        }
    }

    /// A state in fewer letters than its name has.
    pub fn brief_name(&self, state: State) -> String {
        match self {
            Self::Grid(search, _) => names::abbreviate(&search.rules, state),
            Self::Pieces(..) | Self::Graph(..) => self.short_name(state),
        }
    }

    /// The answer of a finished search.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Grid(search, _) => solve::answer_of(search),
            Self::Pieces(search, ..) => Answer::of(search.outcome_so_far()),
            Self::Graph(search, _) => match search.outcome_so_far() {
                Outcome::Regions(_) => Answer::of_regions(search.region_sizes(search.trace.len()).collect()),
                outcome @ Outcome::Flooded(_) => {
                    Answer { untouched: self.unreached_nodes().count(), ..Answer::of(outcome) }
                }
                outcome => Answer::of(outcome),
            },
        }
    }

    /// The nodes of a graph that the search has not queued.
    pub fn unreached_nodes(&self) -> impl Iterator<Item = State> + '_ {
        let nodes = self.puzzle().graph.as_ref().map_or(0, |graph| graph.nodes.len());
        (0..nodes as u32).map(State).filter(|&state| self.trace.index_of(state).is_none())
    }

    /// Whether the cells that the search has touched have all been noted.
    pub fn is_covered(&self) -> bool {
        match self {
            Self::Grid(search, coverage) => coverage.is_current(&search.trace),
            Self::Pieces(search, reach, _) => reach.is_current(&search.trace),
            Self::Graph(..) => true,
        }
    }

    /// Notes the cells of up to `more` further states.
    pub fn cover(&mut self, more: usize) {
        match self {
            Self::Grid(search, coverage) => coverage.advance(search, more),
            Self::Pieces(search, reach, _) => reach.advance(search, more),
            Self::Graph(..) => {}
        }
    }
}
