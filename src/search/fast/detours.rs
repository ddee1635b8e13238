//! What toggling each wall would do to the fewest moves, from a few searches and not one for each cell. A state
//! must be only a cell, and every move must have its opposite.
//!
//! Opening a wall offers the best way to one of its neighbours, two moves, and the best way on from another.
//!
//! Building one matters only on the path that BFS found. Give each cell the number of the last step of that path
//! on its own way from the start: its **branch**. With step n walled, the branches before n keep their distances
//! from the start, and those after it keep theirs to the goal. Branch n is searched again from the earlier ones. A
//! detour is then one move that crosses over to a later branch.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::puzzle::{Cell, Tile};
use crate::search::{GridRules, State};

/// More than any distance, and small enough to add to itself.
const FAR: u32 = u32::MAX / 4;

struct Flood {
    distances: Vec<u32>,
    /// Each state in the order in which it was found, and the one that it was found from.
    found: Vec<(State, State)>,
}

impl Flood {
    fn new(rules: &GridRules, sources: impl Iterator<Item = State>) -> Self {
        let mut distances = vec![FAR; rules.state_count()];
        let mut found: Vec<(State, State)> = sources.map(|source| (source, source)).collect();
        found.iter().for_each(|(source, _)| distances[source.index()] = 0);
        let mut done = 0;
        while let Some(&(here, _)) = found.get(done) {
            for next in rules.plain_successors(here, 0) {
                if distances[next.index()] == FAR {
                    distances[next.index()] = distances[here.index()] + 1;
                    found.push((next, here));
                }
            }
            done += 1;
        }
        Self { distances, found }
    }

    fn to(&self, state: State) -> u32 {
        self.distances[state.index()]
    }
}

/// Each cell whose toggling changes the fewest moves, and what they then are.
pub(super) fn changes(rules: &GridRules) -> Vec<(Cell, Option<usize>)> {
    let puzzle = rules.puzzle();
    let out = Flood::new(rules, rules.starts());
    let back = Flood::new(rules, puzzle.goals.iter().map(|&goal| rules.start_at(goal)));
    let arrival = out.found.iter().position(|&(state, _)| back.to(state) == 0);
    let fewest = arrival.map_or(FAR, |index| out.to(out.found[index].0));
    let walls = puzzle.size().cells().zip(puzzle.board.rows().flatten()).filter(|&(_, &tile)| tile == Tile::WALL);
    let opened = walls.map(|(cell, _)| {
        let nearest =
            |flood: &Flood| rules.plain_successors(rules.state(cell.floor, cell), 0).map(|next| flood.to(next)).min();
        (cell, nearest(&out).unwrap_or(FAR) + 2 + nearest(&back).unwrap_or(FAR))
    });
    let mut changes: Vec<(Cell, u32)> = opened.filter(|&(_, moves)| moves < fewest).collect();
    if let Some(arrival) = arrival {
        let path = path_to(&out, arrival);
        let walled = path.iter().zip(detours(rules, &path, &out, &back));
        changes.extend(walled.filter(|&(_, moves)| moves != fewest).map(|(&state, moves)| (rules.cell(state), moves)));
    }
    changes.sort_unstable();
    changes.into_iter().map(|(cell, moves)| (cell, (moves < FAR).then_some(moves as usize))).collect()
}

/// From a start to the state that was found `index`th.
fn path_to(out: &Flood, index: usize) -> Vec<State> {
    let mut path = vec![out.found[index].0];
    for &(state, parent) in out.found[..=index].iter().rev() {
        if path.last() == Some(&state) && parent != state {
            path.push(parent);
        }
    }
    path.reverse();
    path
}

/// For each step of `path` but its ends, the fewest moves with a wall there.
fn detours(rules: &GridRules, path: &[State], out: &Flood, back: &Flood) -> Vec<u32> {
    // A step matters only if no other shortest path has another cell at its distance.
    let moves = path.len() as u32 - 1;
    let mut widths = vec![0_u32; path.len()];
    for &(state, _) in out.found.iter().filter(|&&(state, _)| out.to(state) + back.to(state) == moves) {
        widths[out.to(state) as usize] += 1;
    }
    let matters = |branch: usize| (2..path.len()).contains(&branch) && widths[branch - 1] == 1;
    // Branches count from 1, since 0 is for what other starts have found.
    let mut branches = vec![0; rules.state_count()];
    path.iter().zip(1..).for_each(|(state, branch)| branches[state.index()] = branch);
    for (state, parent) in &out.found {
        branches[state.index()] = branches[state.index()].max(branches[parent.index()]);
    }
    let branch = |state: State| branches[state.index()];
    let is_on_path = |state: State| branch(state) > 0 && path[branch(state) - 1] == state;
    // Each detour's moves, and the branches that it gets round.
    let mut crossings = Vec::new();
    let mut cross = |here: State, moves: u32, first: usize, is_one: bool| {
        let onward = rules.plain_successors(here, 0).map(|next| (moves + 1 + back.to(next), branch(next)));
        for (moves, end) in
            onward.chain((back.to(here) == 0).then_some((moves, path.len() + 1))).filter(|&(_, end)| end > first)
        {
            crossings.push((moves, first..if is_one { first + 1 } else { end }));
        }
    };
    let mut heap = BinaryHeap::new();
    for &(here, _) in &out.found {
        cross(here, out.to(here), branch(here) + 1, false);
        let later = rules
            .plain_successors(here, 0)
            .filter(|&next| branch(next) > branch(here) && matters(branch(next)) && !is_on_path(next));
        heap.extend(later.map(|next| Reverse((out.to(here) + 1, next))));
    }
    let mut is_done = vec![false; rules.state_count()];
    while let Some(Reverse((moves, here))) = heap.pop() {
        if !std::mem::replace(&mut is_done[here.index()], true) {
            cross(here, moves, branch(here), true);
            let is_open = |&next: &State| branch(next) == branch(here) && !is_on_path(next) && !is_done[next.index()];
            heap.extend(rules.plain_successors(here, 0).filter(is_open).map(|next| Reverse((moves + 1, next))));
        }
    }
    // The shortest comes first, and serves each branch that has none yet.
    crossings.sort_unstable_by_key(|(moves, _)| *moves);
    let mut unserved: BTreeSet<usize> = (1..=path.len()).filter(|&branch| matters(branch)).collect();
    let mut fewest: Vec<u32> = (1..=path.len()).map(|branch| if matters(branch) { FAR } else { moves }).collect();
    for (moves, branches) in crossings {
        while let Some(&branch) = unserved.range(branches.clone()).next() {
            unserved.remove(&branch);
            fewest[branch - 1] = moves;
        }
    }
    fewest
}
