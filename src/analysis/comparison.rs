//! Two searches on one timeline: a mistaken one beside the correct one, or any two in a race.

use std::sync::Arc;

use super::difference::{self, Difference};
use super::{Coverage, GridSearch, Unsuited, check_full_bfs, full_bfs};
use crate::progress::part;
use crate::puzzle::{Algorithm, Piece, Puzzle, validate};
use crate::rules::grid::GridRules;
use crate::search::mistakes::{self, Mistake, other_table};
use crate::search::{GoalTest, Method, Moment, Snapshot, Timeline, Until};

/// A mistaken search is stopped once it has queued this many entries more than there are states.
const MAX_EXTRA_ENTRIES: usize = 100_000;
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
    pub searches: [GridSearch; 2],
    pub coverages: [Coverage; 2],
    /// The first difference, if there is one, and then any later one that makes the answer wrong.
    pub differences: Vec<Difference>,
    /// Two kinds of BFS are compared layer by layer. Any other two searches run a race, in rounds of equal work.
    pub race: Option<Race>,
}

#[derive(Debug)]
pub struct Race {
    /// How many states each search expands in one round.
    pub pace: usize,
    /// A complete run of Dijkstra's algorithm, which gives the least cost of every state.
    pub least: GridSearch,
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
        let correct = part(0.0..0.2, || full_bfs(&Puzzle { piece: Arc::clone(true_piece), ..puzzle.clone() }));
        let mut method = mistake.method(&correct.rules);
        method.max_entries = correct.rules.state_count() + MAX_EXTRA_ENTRIES;
        if let Some(table) = table {
            method.rules = other_table::rules(&correct.rules, table.moves.clone());
        }
        let wrong = part(0.2..1.0, || GridSearch::by(method, &correct.rules).run_to(Until::Goal));
        let differences = difference::find(&correct, &wrong, &mistake);
        let searches = [correct, wrong];
        let coverages = searches.each_ref().map(Coverage::of);
        Self { coverages, differences, mistake: Some(mistake), searches, race: None }
    }

    fn race(puzzle: &Puzzle, algorithms: [Algorithm; 2], mistake: Option<Mistake>) -> Self {
        let rules = Arc::new(GridRules::new(puzzle));
        let mut methods = algorithms.map(|algorithm| Method::of(algorithm, &rules));
        // Here BFS also runs until it dequeues the goal, so that the work of both searches is counted in the same way.
        for method in methods.iter_mut().filter(|method| method.goal_test == GoalTest::InLayer) {
            method.goal_test = GoalTest::WhenAtFront;
        }
        if let Some(mistake) = mistake {
            methods[1] = mistake.method(&rules);
            methods[1].max_entries = 8 * rules.state_count() + MAX_EXTRA_ENTRIES;
        }
        let run = |method: Method, until: Until| GridSearch::by(method, &rules).run_to(until);
        let [first, second] = methods;
        let searches = [part(0.0..0.3, || run(first, Until::Goal)), part(0.3..0.6, || run(second, Until::Goal))];
        let least = part(0.6..1.0, || run(Method::of(Algorithm::Dijkstra, &rules), Until::Empty));
        let pace = searches.iter().map(GridSearch::expanded).max().unwrap_or(0).div_ceil(MAX_ROUNDS).max(1);
        let largest_frontiers = searches.each_ref().map(largest_frontier);
        let mut differences = Vec::new();
        if mistake.is_some()
            && let Some(first) = difference::first_cost_too_high(&least, &searches[1])
        {
            differences.push(Difference { layer: first.layer.div_ceil(pace), ..first });
        }
        let coverages = searches.each_ref().map(Coverage::of);
        Self { coverages, differences, mistake, searches, race: Some(Race { pace, least, largest_frontiers }) }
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

/// The largest size that the frontier of a finished search had between two dequeues.
fn largest_frontier(search: &GridSearch) -> usize {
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
