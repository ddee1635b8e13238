//! The search of any kind of puzzle, with the rules that belong to that kind.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::{Coverage, GridSearch, PiecesSearch, Reach, solve};
use crate::puzzle::{Algorithm, Puzzle, PuzzleKind};
use crate::rules::grid::{GridRules, names};
use crate::rules::pieces::{PiecesRules, has_wrong_parity};
use crate::rules::{Rules, State};
use crate::search::mistakes::{Mistake, Variation};
use crate::search::{Answer, Method, Search, SearchOf, Until};

/// It can be used wherever a [`Search`] can.
#[derive(Debug)]
pub enum AnySearch {
    Grid(GridSearch, Coverage),
    /// The grid's rules are those of the board under the pieces. They serve only to draw it.
    Pieces(PiecesSearch, Reach, Arc<GridRules>),
}

impl Deref for AnySearch {
    type Target = Search;

    fn deref(&self) -> &Search {
        match self {
            Self::Grid(search, _) => search,
            Self::Pieces(search, ..) => search,
        }
    }
}

impl DerefMut for AnySearch {
    fn deref_mut(&mut self) -> &mut Search {
        match self {
            Self::Grid(search, _) => search,
            Self::Pieces(search, ..) => search,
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
        match board.puzzle().kind() {
            PuzzleKind::OnePiece => solve::begin(board).into(),
            PuzzleKind::SeveralPieces => {
                let rules = Arc::new(PiecesRules::new(board.puzzle()));
                Self::Pieces(
                    solve::begin_pieces(&rules, board.puzzle().algorithm()),
                    Reach::new(&rules),
                    Arc::new(board),
                )
            }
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
            Self::Pieces(.., board) => board,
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

    /// The most moves that are tried from any state.
    pub fn max_moves(&self) -> usize {
        match self {
            Self::Grid(search, _) => search.rules.max_moves(),
            Self::Pieces(search, ..) => search.rules.move_count(search.rules.start()),
        }
    }

    /// A state in fewer letters than its name has.
    pub fn brief_name(&self, state: State) -> String {
        match self {
            Self::Grid(search, _) => names::abbreviate(&search.rules, state),
            Self::Pieces(..) => self.short_name(state),
        }
    }

    /// The answer of a finished search.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Grid(search, _) => solve::answer_of(search),
            Self::Pieces(search, ..) => Answer::of(search.outcome_so_far()),
        }
    }

    /// Whether the cells that the search has touched have all been noted.
    pub fn is_covered(&self) -> bool {
        match self {
            Self::Grid(search, coverage) => coverage.is_current(&search.trace),
            Self::Pieces(search, reach, _) => reach.is_current(&search.trace),
        }
    }

    /// Notes the cells of up to `more` further states.
    pub fn cover(&mut self, more: usize) {
        match self {
            Self::Grid(search, coverage) => coverage.advance(search, more),
            Self::Pieces(search, reach, _) => reach.advance(search, more),
        }
    }
}
