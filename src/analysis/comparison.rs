//! Two searches on one timeline: a mistaken one beside the correct one, or any two in a race.

use std::ops::Range;
use std::sync::Arc;

use super::difference::{self, Difference};
use super::{AnySearch, Unsuited, check_full_bfs};
use crate::progress::part;
use crate::puzzle::{Algorithm, Piece, Puzzle, validate};
use crate::rules::grid::GridRules;
use crate::search::mistakes::{self, Mistake, other_table};
use crate::search::{GoalTest, Moment, Search, Snapshot, Timeline, Until};

/// A mistaken search is stopped once it has queued this many entries more than there are states.
const MAX_EXTRA_ENTRIES: usize = 100_000;
/// Each search of several pieces is stopped after this many positions.
const MAX_POSITIONS: usize = 1 << 20;
/// A race is cut into at most this many rounds.
const MAX_ROUNDS: usize = 24;

/// What the correct search is compared with.
#[derive(Clone, Debug)]
pub enum Rival {
    Mistake(Mistake),
    /// A search that uses this piece's moves instead of the puzzle's.
    Table(Arc<Piece>),
    /// A search that uses the puzzle's own moves, when this piece's moves are the correct ones.
    OwnTable(Arc<Piece>),
    /// Another algorithm, which races against the puzzle's own.
    Search(Algorithm),
}

#[derive(Debug)]
pub struct Comparison {
    pub mistake: Option<Mistake>,
    /// The correct search, and then its rival. They may number their states differently from the session's search.
    pub searches: [AnySearch; 2],
    /// The first difference, if there is one, and then any later one that makes the answer wrong.
    pub differences: Vec<Difference>,
    /// Two kinds of BFS are compared layer by layer. Any other two searches run a race, in rounds of equal work.
    pub race: Option<Race>,
}

#[derive(Debug)]
pub struct Race {
    /// How many states each search expands in one round.
    pub pace: usize,
    /// A run of Dijkstra's algorithm. Beside a mistake it goes on past the goal, to give the least cost of every state.
    pub least: AnySearch,
    pub largest_frontiers: [usize; 2],
}

impl Comparison {
    /// The rival must have passed [`Rival::suits`].
    pub fn new(puzzle: &Puzzle, rival: &Rival) -> Self {
        let (mistake, true_piece, table) = match rival {
            Rival::Search(other) => return Self::race(puzzle, [puzzle.algorithm(), *other], None),
            Rival::Mistake(mistake) if mistake.of != Algorithm::Bfs => {
                return Self::race(puzzle, [mistake.of; 2], Some(*mistake));
            }
            Rival::Mistake(mistake) => (*mistake, &puzzle.piece, None),
            Rival::Table(table) => (other_table::MISTAKE, &puzzle.piece, Some(table)),
            Rival::OwnTable(truth) => (other_table::MISTAKE, truth, Some(&puzzle.piece)),
        };
        let true_puzzle = Puzzle { piece: Arc::clone(true_piece), ..puzzle.for_search(Algorithm::Bfs) };
        let correct = run(AnySearch::begin(GridRules::new(&true_puzzle)), 0.0..0.2, Until::Empty);
        let mut wrong = match table {
            Some(table) => correct.another(Algorithm::Bfs, |method| {
                method.rules = other_table::rules(correct.board(), table.moves.clone());
            }),
            None => correct.with_mistake(&mistake),
        };
        wrong.limit_to(correct.rules.max_states().unwrap_or(0) + MAX_EXTRA_ENTRIES);
        let wrong = run(wrong, 0.2..1.0, Until::Goal);
        let differences = difference::find(&correct, &wrong, &mistake);
        Self { differences, mistake: Some(mistake), searches: [correct, wrong], race: None }
    }

    fn race(puzzle: &Puzzle, algorithms: [Algorithm; 2], mistake: Option<Mistake>) -> Self {
        let own = AnySearch::begin(GridRules::new(puzzle));
        // Here BFS also runs until it dequeues the goal, so that the work of both searches is counted in the same way.
        let [first, mut second] = algorithms.map(|algorithm| {
            own.another(algorithm, |method| {
                if method.goal_test == GoalTest::InLayer {
                    method.goal_test = GoalTest::WhenAtFront;
                }
            })
        });
        if let Some(mistake) = &mistake {
            second = own.with_mistake(mistake);
            second.limit_to(8 * own.rules.max_states().unwrap_or(0) + MAX_EXTRA_ENTRIES);
        }
        let searches = [run(first, 0.0..0.3, Until::Goal), run(second, 0.3..0.6, Until::Goal)];
        let until = if mistake.is_some() { Until::Empty } else { Until::Goal };
        // A* is as sure as Dijkstra's algorithm, and gets further among the positions of several pieces.
        let sure = if own.pieces().is_some() { Algorithm::AStar } else { Algorithm::Dijkstra };
        let least = run(own.another(sure, |_| {}), 0.6..1.0, until);
        let pace = searches.iter().map(|search| search.expanded()).max().unwrap_or(0).div_ceil(MAX_ROUNDS).max(1);
        let largest_frontiers = searches.each_ref().map(|search| largest_frontier(search));
        let mut differences = Vec::new();
        if mistake.is_some()
            && let Some(first) = difference::first_cost_too_high(&least, &searches[1])
        {
            differences.push(Difference { layer: first.layer.div_ceil(pace), ..first });
        }
        Self { differences, mistake, searches, race: Some(Race { pace, least, largest_frontiers }) }
    }

    /// The moment that one of the two searches has reached at the comparison's `moment`.
    pub fn moment_of(&self, side: usize, moment: Moment) -> Moment {
        let search = &self.searches[side];
        match &self.race {
            Some(race) => search.after_dequeues(moment.layer * race.pace + moment.dequeues),
            None => moment.min(search.end()),
        }
    }

    /// Whether the search on `side` has ended by `moment`.
    pub fn has_ended(&self, side: usize, moment: Moment) -> bool {
        let end = self.searches[side].end();
        if self.race.is_some() { self.moment_of(side, moment) == end } else { moment.layer >= end.layer_rounded_up() }
    }

    /// The difference that first appears at exactly this moment.
    pub fn difference_at(&self, moment: Moment) -> Option<&Difference> {
        self.differences.iter().find(|difference| Moment::at(difference.layer) == moment)
    }

    fn max_dequeues(&self) -> usize {
        self.searches.iter().map(|search| Snapshot::of(search, search.end()).dequeued()).max().unwrap_or(0)
    }
}

/// Runs a search that is this `share` of all the work.
fn run(mut search: AnySearch, share: Range<f64>, until: Until) -> AnySearch {
    if search.pieces().is_some() {
        search.limit_to(MAX_POSITIONS);
    }
    part(share, || search.run(until));
    search.covered()
}

/// The largest size that the frontier of a finished search had between two dequeues.
fn largest_frontier(search: &Search) -> usize {
    let moments = (0..=Snapshot::of(search, search.end()).dequeued()).map(|count| search.after_dequeues(count));
    moments.map(|moment| Snapshot::of(search, moment).frontier_size()).max().unwrap_or(0)
}

/// The smallest step of a comparison is one dequeue in each search.
impl Timeline for Comparison {
    fn last_moment(&self) -> Moment {
        Moment::at(match &self.race {
            Some(race) => self.max_dequeues().div_ceil(race.pace),
            None => self.searches[0].end().max(self.searches[1].end()).layer_rounded_up(),
        })
    }

    fn dequeues(&self, layer: usize) -> usize {
        if let Some(race) = &self.race {
            return self.max_dequeues().saturating_sub(layer * race.pace).min(race.pace);
        }
        let running = self.searches.iter().filter(|search| Moment::at(layer) < search.end());
        running.map(|search| search.trace.dequeues(layer).len()).max().unwrap_or(0)
    }

    fn tries(&self, _layer: usize, _taken: usize) -> usize {
        1
    }
}

impl Rival {
    /// Checks that this rival can be compared with the search of `puzzle`.
    pub fn suits(&self, puzzle: &Puzzle) -> Result<(), Unsuited> {
        let algorithm = match self {
            Self::Search(other) if puzzle.has_several_pieces() => *other,
            _ if puzzle.has_several_pieces() => return Err(Unsuited::Kind("comparing with a mistake", puzzle.kind())),
            Self::Mistake(mistake) if !mistake.can_run_on(puzzle) => {
                return Err(Unsuited::Kind(mistake.name, puzzle.kind()));
            }
            Self::Table(_) | Self::OwnTable(_) if puzzle.graph.is_some() => {
                return Err(Unsuited::Kind("a move table", puzzle.kind()));
            }
            Self::Search(other) => *other,
            Self::Mistake(mistake) if mistake.of != Algorithm::Bfs => mistake.of,
            Self::Table(_) | Self::OwnTable(_) if !puzzle.piece.is_simple() => return Err(Unsuited::NoTable),
            _ => return check_full_bfs(puzzle, "comparing"),
        };
        check_full_bfs(puzzle, "a race")?;
        Ok(validate(&puzzle.for_search(algorithm))?)
    }

    /// The name by which a scene of a script refers to this rival. A move table has no name.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Mistake(mistake) => Some(mistake.name),
            Self::Search(algorithm) => Some(algorithm.name()),
            Self::Table(_) | Self::OwnTable(_) => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut rivals = Algorithm::ALL.map(Self::Search).into_iter().chain(mistakes::all().map(Self::Mistake));
        rivals.find(|rival| rival.name() == Some(name))
    }
}
