//! The gate: which puzzles are plain enough for the fast paths.

use super::bfs::Bfs;
use super::buckets::Buckets;
use super::queries::Queries;
use super::twisted::Twisted;
use super::{bitboards, detours, tolls};
use crate::puzzle::{
    Algorithm, Cell, Cost, Ground, Keys, Move, Nature, Piece, Pose, Puzzle, Repeat, Special, Tile, TileSet,
};
use crate::search::{Answer, GridRules, Outcome, Trace};

/// A BFS that writes its trace with no help from the one loop.
#[derive(Debug)]
pub struct Fast {
    kind: Kind,
    /// The place of the next state to expand. One layer may be too much for one slice of work.
    next: usize,
}

#[derive(Debug)]
enum Kind {
    Plain(Bfs),
    Twisted(Twisted),
}

impl Fast {
    /// Expands up to `most` states of the newest layer, and says how many.
    #[inline]
    pub fn expand(&mut self, rules: &GridRules, trace: &mut Trace, most: usize) -> usize {
        let end = trace.open_layer().start;
        let places = self.next..end.min(self.next.saturating_add(most));
        self.next = places.end;
        match &mut self.kind {
            Kind::Plain(bfs) => bfs.expand(rules, trace, places.clone(), places.end == end),
            Kind::Twisted(bfs) => bfs.expand_places(rules, trace, places.clone(), places.end == end),
        }
        places.len()
    }
}

/// BFS at layer 0, and its trace.
pub fn begin(rules: &GridRules) -> Option<(Fast, Trace)> {
    if is_plain(rules.puzzle()) {
        let (bfs, trace) = Bfs::begin(rules);
        return Some((Fast { kind: Kind::Plain(bfs), next: 0 }, trace));
    }
    let (bfs, trace) = (rules.puzzle().algorithm() == Algorithm::Bfs).then(|| Twisted::begin(rules))?;
    Some((Fast { kind: Kind::Twisted(bfs), next: 0 }, trace))
}

pub fn answer(puzzle: &Puzzle) -> Option<Answer> {
    if puzzle.algorithm() == Algorithm::Bfs && puzzle.has_goal() && !has_known_rules(puzzle) {
        let outcome = Twisted::distance(&GridRules::new(puzzle)).map_or(Outcome::NoPath, Outcome::Moves);
        return Some(Answer { outcome, untouched: 0 });
    }
    // A trace takes 8 bytes a state. Where the bitboards would take more, they would be slower too.
    answer_within(puzzle, 8 * puzzle.state_count())
}

pub fn answer_within(puzzle: &Puzzle, most_bytes: usize) -> Option<Answer> {
    is_plain(puzzle).then(|| bitboards::answer(puzzle, most_bytes))?
}

pub fn queries(rules: &GridRules) -> Option<Queries<'_>> {
    has_known_rules(rules.puzzle()).then(|| Queries::new(rules))?
}

pub fn least_cost(puzzle: &Puzzle) -> Option<Option<Cost>> {
    let rules = has_known_rules(puzzle).then(|| GridRules::new(puzzle))?;
    let by_tolls = (!rules.has_locks()).then(|| tolls::least(&rules)).flatten();
    by_tolls.or_else(|| Some(Buckets::new(&rules)?.least(&rules)))
}

/// Each cell whose toggling between wall and floor changes the fewest moves, and what they then are.
pub fn wall_changes(puzzle: &Puzzle) -> Option<Vec<(Cell, Option<usize>)>> {
    let (piece, offsets) = (&puzzle.piece, puzzle.piece.offsets());
    let is_two_way = piece.moves.iter().all(|step| step.clear.is_empty() && offsets.contains(&-step.by));
    let is_a_cell = piece.is_simple() && puzzle.budget() == 0 && !puzzle.board.kinds().has_locks();
    let is_by_moves = puzzle.algorithm().is_sure(false) && !puzzle.has_costs() && !puzzle.goal_is_edge;
    let fits = puzzle.size().cell_count() <= 1 << 24;
    (has_known_rules(puzzle) && is_two_way && is_a_cell && is_by_moves && fits)
        .then(|| detours::changes(&GridRules::new(puzzle)))
}

fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.algorithm() == Algorithm::Bfs && has_known_rules(puzzle)
}

/// Every field is named, so a new rule does not compile until it has been let through or turned away here.
/// A new kind of tile is turned away unless it is listed.
fn has_known_rules(puzzle: &Puzzle) -> bool {
    let Puzzle {
        title: _,
        notes: _,
        captions: _,
        scenes: _,
        grounds,
        algorithm: _,
        board,
        piece,
        breaks: _,
        special,
        starts: _,
        goals,
        goal_is_edge,
    } = puzzle;
    let known = TileSet::open_to(Keys::ALL).union(TileSet::only(Tile::WALL));
    let is_plain_ground = |Ground { nature, cost: _, name: _, is_fireproof: _ }| nature == Nature::Plain;
    board.holds_only(known)
        && board.grounds().map(|tile| grounds.of(tile)).all(is_plain_ground)
        // They take a puzzle with no goals for a flood.
        && !(*goal_is_edge && goals.is_empty())
        && is_plain_piece(piece)
        && special.iter().all(|Special { piece, budget: _ }| is_plain_piece(piece))
}

fn is_plain_piece(Piece { name: _, poses, moves }: &Piece) -> bool {
    poses.iter().all(|Pose { name: _, cells: _ }| true)
        && moves
            .iter()
            .all(|Move { name: _, by: _, from: _, to: _, clear: _, cost: _, repeat }| *repeat == Repeat::Never)
}
