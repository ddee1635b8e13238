//! Advice for a puzzle of several pieces: harder positions to begin from, and pieces that play no part.

use std::cmp::Reverse;
use std::sync::Arc;

use super::review::BestPaths;
use crate::analysis::solve;
use crate::progress;
use crate::puzzle::{Algorithm, Puzzle};
use crate::rules::pieces::PiecesRules;
use crate::rules::{Rules, State};
use crate::search::Until;
use crate::search::textbook::bfs;

/// Harder positions are looked for only if the pieces can reach no more than this many.
const MAX_POSITIONS: usize = 1 << 19;
/// Advice that takes a search for each wall or piece is given only if one search sees no more than this many.
pub const FEW_POSITIONS: usize = 1 << 16;

/// The same puzzle from other positions that can be reached, the one farthest from being solved first.
/// It is `None` if there are too many positions.
pub fn hardest_positions(puzzle: &Puzzle, wanted: usize) -> Option<Vec<Puzzle>> {
    let rules = Arc::new(PiecesRules::new(puzzle));
    let mut search = solve::begin_pieces(&rules, Algorithm::Bfs);
    search.limit_to(MAX_POSITIONS);
    search.run(Until::Empty);
    if !search.trace.is_exhausted() {
        return None;
    }
    // A BFS backward from every solved position gives each position its distance.
    let states = search.trace.states(0..search.trace.len());
    let mut predecessors = vec![Vec::new(); states.len()];
    for &state in states {
        progress::stop_if_cancelled();
        rules.options(state).into_iter().for_each(|(_, next)| predecessors[next.index()].push(state));
    }
    let solved = states.iter().copied().filter(|&state| rules.is_goal(state)).collect();
    let distances = bfs(solved, |state| predecessors[state.index()].clone(), |_| false).distance;
    let mut farthest: Vec<(State, usize)> = distances.into_iter().collect();
    farthest.sort_unstable_by_key(|&(state, distance)| (Reverse(distance), state));
    Some(farthest.into_iter().filter_map(|(state, _)| beginning_at(&rules, state)).take(wanted).collect())
}

/// The puzzle with `state` as its start. A file cannot hold a box on ice or on an arrow, so then there is none.
fn beginning_at(rules: &PiecesRules, state: State) -> Option<Puzzle> {
    let (mut puzzle, mut standing) = (rules.puzzle().clone(), rules.standing(state));
    let boxes = standing.split_off(rules.piece_count());
    puzzle.boxes().into_iter().try_for_each(|cell| puzzle.set_box(cell, false))?;
    boxes.into_iter().try_for_each(|one| puzzle.set_box(one.placement.cell(), true))?;
    if puzzle.pieces.is_empty() {
        puzzle.starts = Arc::new(vec![standing.first()?.placement]);
    }
    for placed in Arc::make_mut(&mut puzzle.pieces) {
        let is_alike =
            |kind: usize| (&rules.kinds()[kind].name, &rules.kinds()[kind].piece) == (&placed.name, &placed.piece);
        placed.start = standing.remove(standing.iter().position(|one| is_alike(one.kind))?).placement;
    }
    Some(puzzle)
}

/// A phrase for each piece without which the solution is just as long.
pub fn needless(puzzle: &Puzzle, now: BestPaths) -> Vec<String> {
    let mut phrases = Vec::new();
    if now.best.is_none() || now.states > FEW_POSITIONS {
        return phrases;
    }
    for (index, placed) in puzzle.pieces.iter().enumerate().filter(|(_, placed)| placed.goal.is_none()) {
        let mut other = puzzle.clone();
        Arc::make_mut(&mut other.pieces).remove(index);
        if other.has_start() && BestPaths::within(&other, 4 * FEW_POSITIONS).best == now.best {
            let name =
                placed.name.clone().unwrap_or_else(|| format!("the {} at {}", placed.piece.name, placed.start.cell()));
            phrases.push(format!("{name} is not needed"));
        }
    }
    phrases
}
