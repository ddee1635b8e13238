//! Finds out why a goal cannot be reached. A rule is the cause only if the puzzle has a path without it.

use super::{Coverage, GridSearch, solve};
use crate::puzzle::{Algorithm, Cell, ExtraRule, Keys, Placement, Puzzle, Tile, TileSet};

/// Testing a possible cause takes a search, and drawing waits for it. So a cause is not tested, or reported, if its
/// search would try more moves than this.
const MAX_MOVES_TRIED: usize = 1 << 22;

/// Why a search emptied its queue without finding a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// No move can be made from any start.
    ShutIn,
    /// The goal is the edge of the board, and the piece fits nowhere on the edge.
    NoExit,
    /// The search from the start and the search from the goal both ended without meeting.
    NeverMeet,
    /// There would be a path if all of these rules were removed.
    ExtraRules(Vec<ExtraRule>),
    /// The piece never comes to the gem at this cell.
    GemOutOfReach(Cell),
    /// The piece can take each gem, but no one path takes them all and then ends at the goal.
    NotAllGems,
    /// The piece comes to the goal's cell only in another pose.
    WrongPose { goal: Placement, pose: usize, ever_turns: bool },
    /// The piece never takes this pose, which the goal requires.
    NeverInPose(usize),
    /// Every move stays on one colour of a chessboard, and the goals are on the other colour.
    WrongColour,
    /// There would be a path if the piece could reach these keys.
    LacksKeys(Keys),
    /// There are no walls, but no sequence of moves ends on a goal.
    NeverLands,
    /// Walls are in the way, or no other reason was found.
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
        if goals.is_empty() && puzzle.goal_is_edge() {
            return Self::NoExit;
        }
        let extra_rules = coverage.blocking_rules.get_or_init(|| blocking_rules(puzzle));
        if !extra_rules.is_empty() {
            return Self::ExtraRules(extra_rules.clone());
        }
        if search.algorithm() == Algorithm::Bidirectional {
            return Self::NeverMeet;
        }
        if trace.len() == trace.layer(0).len() {
            return Self::ShutIn;
        }
        let taken = entered().fold(0, |gems, plane| gems | plane.gems);
        if let Some(&gem) = puzzle.gems().get(taken.trailing_ones() as usize) {
            return Self::GemOutOfReach(gem);
        }
        if taken != 0 && (goals.is_empty() || goals.iter().any(|&goal| is_reached(goal))) {
            return Self::NotAllGems;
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
        if keeps_colour && puzzle.portals().next().is_none() && starts_and_goals_differ_in_colour(puzzle) {
            return Self::WrongColour;
        }
        let held = entered().fold(Keys::NONE, |keys, plane| keys.union(plane.keys));
        let lacking = puzzle.board.kinds().doors().without(held);
        let doors = *coverage.blocking_doors.get_or_init(|| blocking_doors(puzzle, lacking));
        if doors != Keys::NONE {
            return Self::LacksKeys(doors);
        }
        let has_no_obstacles =
            !puzzle.board.kinds().contains(Tile::WALL) && puzzle.thin_walls.is_empty() && lacking == Keys::NONE;
        if has_no_obstacles && rules.extra_rules().is_empty() { Self::NeverLands } else { Self::WalledOff }
    }
}

fn starts_and_goals_differ_in_colour(puzzle: &Puzzle) -> bool {
    let are_all =
        |ends: &[Placement], colour: usize| ends.iter().all(|end| (end.cell().row + end.cell().col) % 2 == colour);
    (0..2).any(|colour| are_all(&puzzle.starts, colour) && are_all(&puzzle.goals, 1 - colour))
}

fn can_be_tested(puzzle: &Puzzle, states: usize) -> bool {
    states.saturating_mul(puzzle.moves().count().max(4)) <= MAX_MOVES_TRIED
}

fn is_known_to_have_a_path(puzzle: &Puzzle) -> bool {
    can_be_tested(puzzle, puzzle.state_count())
        && solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome.moves().is_some()
}

/// Finds the smallest set of extra rules whose removal gives a path. It is empty if none is found.
fn blocking_rules(puzzle: &Puzzle) -> Vec<ExtraRule> {
    let mut suspects = puzzle.extra_rules();
    // Portals and rides only add moves, so they cannot block a path.
    suspects.retain(|rule| !matches!(rule, ExtraRule::Portals | ExtraRule::Rides));
    if !can_be_tested(puzzle, puzzle.state_count()) {
        return Vec::new();
    }
    // Each bit of `bits` says whether one suspect is in the subset.
    let subset =
        |bits: u32| (0..suspects.len()).filter(|index| bits >> index & 1 == 1).map(|index| suspects[index]).collect();
    let mut sets: Vec<Vec<ExtraRule>> = (1..1 << suspects.len()).map(subset).collect();
    sets.sort_by_key(Vec::len);
    let without = |rules: &[ExtraRule]| rules.iter().fold(puzzle.clone(), |rest, &rule| rest.without(rule));
    sets.into_iter().find(|rules| is_known_to_have_a_path(&without(rules))).unwrap_or_default()
}

/// Among the doors whose keys are `lacking`, finds just enough to give a path if they were open. The result is empty if
/// opening all of them is not known to give a path.
fn blocking_doors(puzzle: &Puzzle, lacking: Keys) -> Keys {
    if lacking == Keys::NONE || !can_be_tested(puzzle, puzzle.size().cell_count()) {
        return Keys::NONE;
    }
    let locks: Vec<Cell> = puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()).collect();
    let has_path_if_open = |open: Keys| {
        let mut other = puzzle.clone();
        let passable = TileSet::open_to(Keys::ALL.without(lacking).union(open));
        // A shut door is not changed into a wall, because a wall could be broken and a door cannot.
        let opened = locks.iter().copied().filter(|&cell| passable.contains(puzzle.board.tile(cell)));
        other.board.paint(opened, Tile::FLOOR);
        is_known_to_have_a_path(&other)
    };
    if !has_path_if_open(lacking) {
        return Keys::NONE;
    }
    // Close each door in turn, and keep it closed if there is still a path.
    let mut open = lacking;
    for door in lacking.subsets().filter(|keys| keys.letters().count() == 1) {
        if has_path_if_open(open.without(door)) {
            open = open.without(door);
        }
    }
    open
}
