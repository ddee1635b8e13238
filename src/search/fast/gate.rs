//! The gate: which puzzles the fast loops may search. Any other puzzle runs on the general loop.

use std::sync::Arc;

use super::bitboards;
use super::compact::{CompactBfs, MoveSet, PiecesBfs, regions};
use super::least_cost::{self, Queries};
use crate::puzzle::{
    Algorithm, Cost, GoalKind, Ground, Keys, Move, Nature, Piece, Portal, Pose, Puzzle, Repeat, Special, Tile, TileSet,
};
use crate::rules::grid::GridRules;
use crate::rules::pieces::PiecesRules;
use crate::search::{Answer, Outcome, SearchOf};

/// A search of fewer states is quick enough on the general loop.
const LARGE: usize = 1 << 14;
/// A search that tries fewer moves in all is quick enough there too.
const MANY_MOVES: usize = 1 << 20;

/// The puzzle's search at layer 0, if it is a BFS with many states or many moves.
pub fn begin(rules: &Arc<GridRules>) -> Option<SearchOf<GridRules>> {
    let has_many_moves = rules.state_count() * rules.max_moves() >= MANY_MOVES;
    if rules.state_count() >= LARGE || has_many_moves { begin_compact(rules) } else { None }
}

/// The same, for a board of any size.
pub fn begin_compact(rules: &Arc<GridRules>) -> Option<SearchOf<GridRules>> {
    let (bfs, trace) = CompactBfs::begin(rules, bfs_moves(rules.puzzle())?);
    Some(SearchOf::by_fast_loop(Box::new(bfs), trace, rules))
}

/// A BFS of several pieces at layer 0. It restates none of their rules, so it takes every such puzzle.
pub fn begin_pieces(rules: &Arc<PiecesRules>) -> SearchOf<PiecesRules> {
    let (bfs, trace) = PiecesBfs::begin(rules);
    SearchOf::by_fast_loop(Box::new(bfs), trace, rules)
}

/// The answer of a BFS, with no path.
pub fn answer(puzzle: &Puzzle) -> Option<Answer> {
    if puzzle.counts_regions() {
        let sizes = || Answer::of_regions(regions::sizes(&GridRules::new(puzzle)));
        return (bfs_moves(puzzle)? == MoveSet::SingleSteps).then(sizes);
    }
    // A trace takes 8 bytes a state. Where the bitboards would take more, they would be slower too.
    let by_bitboards = answer_within(puzzle, 8 * puzzle.state_count());
    if by_bitboards.is_some() || !puzzle.has_goal() {
        return by_bitboards;
    }
    let moves = bfs_moves(puzzle)?;
    let distance = CompactBfs::distance(&Arc::new(GridRules::new(puzzle)), moves);
    Some(Answer::of(distance.map_or(Outcome::NoPath, Outcome::Moves)))
}

/// The answer by the bitboards, unless they would take more than `max_bytes`.
pub fn answer_within(puzzle: &Puzzle, max_bytes: usize) -> Option<Answer> {
    // The bitboards would flood a puzzle whose goal is an edge with no open cell.
    let lacks_exits = puzzle.goal_is_edge() && puzzle.goals.is_empty();
    if bfs_moves(puzzle)? == MoveSet::SingleSteps && !lacks_exits && !puzzle.counts_regions() {
        bitboards::answer(puzzle, max_bytes)
    } else {
        None
    }
}

/// The inner `None` means that there is no path.
pub fn least_cost(puzzle: &Puzzle) -> Option<Option<Cost>> {
    if has_single_steps(puzzle) { least_cost::of(&GridRules::new(puzzle)) } else { None }
}

pub fn queries(rules: &GridRules) -> Option<Queries<'_>> {
    if has_single_steps(rules.puzzle()) { Queries::new(rules) } else { None }
}

/// Whether every move is one step, which only walls and doors can block.
pub fn has_single_steps(puzzle: &Puzzle) -> bool {
    move_set(puzzle) == Some(MoveSet::SingleSteps)
}

fn bfs_moves(puzzle: &Puzzle) -> Option<MoveSet> {
    if puzzle.algorithm() == Algorithm::Bfs { move_set(puzzle) } else { None }
}

/// The least set that holds all of the puzzle's moves, or `None` if it has a rule that no fast loop knows.
///
/// Every field and every variant is named here. So a new rule does not compile until it is let through or turned away.
fn move_set(puzzle: &Puzzle) -> Option<MoveSet> {
    let Puzzle {
        title: _,
        notes: _,
        captions: _,
        scenes: _,
        grounds,
        algorithm: _,
        board,
        thin_walls,
        piece,
        pieces,
        graph,
        breaks: _,
        special,
        starts: _,
        goals: _,
        goal_kind,
    } = puzzle;
    if graph.is_some()
        || !pieces.is_empty()
        || !board.holds_only(TileSet::open_to(Keys::ALL).union(TileSet::only(Tile::WALL)))
    {
        return None;
    }
    let of_grounds = board.grounds().map(|tile| of_ground(&grounds.of(tile)));
    let of_special = special.iter().map(|Special { piece, budget: _ }| of_piece(piece));
    let move_set = of_grounds.chain(of_special).chain([of_piece(piece)]).max()?;
    let needs_rules = !thin_walls.is_empty() || (*goal_kind == GoalKind::Regions && move_set == MoveSet::Lines);
    Some(if needs_rules { MoveSet::Any } else { move_set })
}

fn of_ground(Ground { nature, cost: _, name: _, is_fireproof: _ }: &Ground) -> MoveSet {
    match nature {
        Nature::Plain => MoveSet::SingleSteps,
        Nature::Ice | Nature::Fire | Nature::Portal(Portal::Step | Portal::Free) => MoveSet::Lines,
        Nature::Arrow(_) | Nature::Portal(Portal::Forced) => MoveSet::Any,
        Nature::Box { is_on_target: _ } | Nature::Target => MoveSet::Any,
        Nature::Gem | Nature::Switch | Nature::Gate { is_open: _ } => MoveSet::Any,
    }
}

fn of_piece(Piece { name: _, poses, moves }: &Piece) -> MoveSet {
    for Pose { name: _, cells: _ } in poses {}
    let of_move = |Move { name: _, by: _, from: _, to: _, clear: _, cost: _, repeat }: &Move| match *repeat {
        Repeat::Never => MoveSet::SingleSteps,
        Repeat::Slide | Repeat::ANY => MoveSet::Lines,
        Repeat::Ride(_) => MoveSet::Any,
    };
    moves.iter().map(of_move).max().unwrap_or(MoveSet::SingleSteps)
}
