//! Finds out why a goal cannot be reached. A rule is blamed only if the same puzzle without it has a path.

use super::{Coverage, GridSearch, solve};
use crate::puzzle::{Algorithm, Cell, ExtraRule, Keys, Placement, Puzzle, Tile, TileSet};

/// A frame waits for the searches that test a cause. So a search that would try more moves than this is not run, and
/// its cause is not blamed.
const MOST_TESTED: usize = 1 << 22;

/// Why a search emptied its queue without finding a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    ShutIn,
    /// The goal is the edge of the board, and the piece fits nowhere on the edge.
    NoExit,
    /// The search from the start and the search from the goal both ended without meeting.
    NeverMeet,
    /// There would be a path if all of these rules were removed.
    ExtraRules(Vec<ExtraRule>),
    /// The piece comes to the goal's cell only in another pose.
    WrongPose {
        goal: Placement,
        pose: usize,
        ever_turns: bool,
    },
    /// The piece never takes this pose, which the goal requires.
    NeverInPose(usize),
    /// Every move stays on one colour of a chessboard, and the goals are on the other colour.
    WrongColour,
    LacksKeys(Keys),
    /// There are no walls, but no sequence of moves ends on a goal.
    NeverLands,
    WalledOff,
}

impl DeadEnd {
    /// `coverage` must be that of the whole search.
    pub fn of(search: &GridSearch, coverage: &Coverage) -> Self {
        let (rules, trace) = (&search.rules, &search.trace);
        let puzzle = rules.puzzle();
        let entered = || coverage.planes_entered(trace.len()).map(|plane| rules.planes().get(plane));
        let is_reached = |at: Placement| rules.states_at(at).any(|state| trace.index_of(state).is_some());
        // A few goals are enough to find a reason, and there may be millions.
        let goals = &puzzle.goals[..puzzle.goals.len().min(64)];
        if goals.is_empty() {
            return Self::NoExit;
        }
        let extra_rules = coverage.extra_rules_to_blame.get_or_init(|| extra_rules_to_blame(puzzle));
        if !extra_rules.is_empty() {
            return Self::ExtraRules(extra_rules.clone());
        }
        if search.algorithm() == Algorithm::Bidirectional {
            return Self::NeverMeet;
        }
        if trace.len() == trace.layer(0).len() {
            return Self::ShutIn;
        }
        for &goal in goals {
            let mut poses = 0..puzzle.piece.poses.len();
            if let Some(pose) = poses.find(|&pose| is_reached(Placement::new(goal.cell(), pose))) {
                return Self::WrongPose { goal, pose, ever_turns: entered().any(|plane| plane.pose != pose) };
            }
        }
        if puzzle.goals.iter().all(|goal| goal.pose() == goals[0].pose() || goals.len() == puzzle.goals.len())
            && goals.iter().all(|goal| entered().all(|plane| plane.pose != goal.pose()))
        {
            return Self::NeverInPose(goals[0].pose());
        }
        let keeps_colour = rules.all_edges().all(|edge| (edge.by.rows + edge.by.cols) % 2 == 0);
        if keeps_colour && puzzle.portals().next().is_none() && ends_differ_in_colour(puzzle) {
            return Self::WrongColour;
        }
        let held = entered().fold(Keys::NONE, |keys, plane| keys.union(plane.keys));
        let lacking = puzzle.board.kinds().doors().without(held);
        let doors = *coverage.doors_to_blame.get_or_init(|| doors_to_blame(puzzle, lacking));
        if doors != Keys::NONE {
            return Self::LacksKeys(doors);
        }
        let is_bare = !puzzle.board.kinds().contains(Tile::WALL) && lacking == Keys::NONE;
        if is_bare && rules.extra_rules().is_empty() { Self::NeverLands } else { Self::WalledOff }
    }
}

fn ends_differ_in_colour(puzzle: &Puzzle) -> bool {
    let are_all =
        |ends: &[Placement], colour: usize| ends.iter().all(|end| (end.cell().row + end.cell().col) % 2 == colour);
    (0..2).any(|colour| are_all(&puzzle.starts, colour) && are_all(&puzzle.goals, 1 - colour))
}

fn can_be_tested(puzzle: &Puzzle, states: usize) -> bool {
    states.saturating_mul(puzzle.moves().count().max(4)) <= MOST_TESTED
}

fn is_known_to_have_a_path(puzzle: &Puzzle) -> bool {
    can_be_tested(puzzle, puzzle.state_count())
        && solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome.moves().is_some()
}

/// Finds the smallest set of extra rules whose removal gives a path. It is empty if none is found.
fn extra_rules_to_blame(puzzle: &Puzzle) -> Vec<ExtraRule> {
    let mut suspects = puzzle.extra_rules();
    suspects.retain(|extra_rule| {
        !matches!(extra_rule, ExtraRule::Portals | ExtraRule::Rides) && can_be_tested(puzzle, puzzle.state_count())
    });
    let chosen =
        |set: u32| (0..suspects.len()).filter(|index| set >> index & 1 == 1).map(|index| suspects[index]).collect();
    let mut sets: Vec<Vec<ExtraRule>> = (1..1 << suspects.len()).map(chosen).collect();
    sets.sort_by_key(Vec::len);
    let without = |rules: &[ExtraRule]| rules.iter().fold(puzzle.clone(), |rest, &rule| rest.without(rule));
    sets.into_iter().find(|rules| is_known_to_have_a_path(&without(rules))).unwrap_or_default()
}

/// Among the doors whose keys are `lacking`, finds just enough to give a path if they were open. The result is empty if
/// opening all of them is not known to give a path.
fn doors_to_blame(puzzle: &Puzzle, lacking: Keys) -> Keys {
    if lacking == Keys::NONE || !can_be_tested(puzzle, puzzle.size().cell_count()) {
        return Keys::NONE;
    }
    let locks: Vec<Cell> = puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()).collect();
    let has_path_past = |open: Keys| {
        let mut other = puzzle.clone();
        let passable = TileSet::open_to(Keys::ALL.without(lacking).union(open));
        // A shut door is not changed into a wall, because a wall could be broken and a door cannot.
        let opened = locks.iter().copied().filter(|&cell| passable.contains(puzzle.board.tile(cell)));
        other.board.paint(opened, Tile::FLOOR);
        is_known_to_have_a_path(&other)
    };
    if !has_path_past(lacking) {
        return Keys::NONE;
    }
    let singles = lacking.subsets().filter(|keys| keys.letters().count() == 1);
    singles.fold(lacking, |open, door| if has_path_past(open.without(door)) { open.without(door) } else { open })
}
