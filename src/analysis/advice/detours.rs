//! How the distance would change if one wall were added or removed. It takes three searches, not one for each cell.
//!
//! It works only if a state is just a cell, and every move can be reversed.
//!
//! If a wall is opened, a path can go to one of its neighbours, through it, and on from another neighbour.
//!
//! A new wall matters only on the path that BFS found. Give each cell a **branch**: the number of the last step of that
//! path that is among the cell's ancestors. With a wall on step n, the earlier branches keep their distances from the
//! start, and the later ones keep their distances to the goal. Only branch n must be searched again. A detour is then a
//! way to some cell, and one move from there to a later branch.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use crate::analysis::{GridSearch, solve};
use crate::puzzle::{Algorithm, Cell, Placement, Puzzle, Tile};
use crate::rules::grid::{GridRules, moves};
use crate::rules::{Offered, Rules, State};
use crate::search::{Method, SearchOf, Until, fast};

/// More than any distance, and small enough to add to itself.
const UNREACHABLE: u32 = u32::MAX / 4;

/// Each cell that changes the distance when it is toggled, with the new distance. `None` if this method does not apply.
pub fn changes(puzzle: &Puzzle) -> Option<Vec<(Cell, Option<usize>)>> {
    let offsets = puzzle.piece.offsets();
    let is_reversible = puzzle.piece.moves.iter().all(|step| step.clear.is_empty() && offsets.contains(&-step.by));
    let state_is_a_cell = puzzle.piece.is_simple() && puzzle.budget() == 0 && !puzzle.board.kinds().has_locks();
    let counts_moves = puzzle.algorithm().is_sure(false) && !puzzle.has_costs() && !puzzle.goal_is_edge();
    if !(fast::has_single_steps(puzzle) && is_reversible && state_is_a_cell && counts_moves) {
        return None;
    }
    let (from_start, to_goal) = (Distances::from(puzzle, &puzzle.starts), Distances::from(puzzle, &puzzle.goals));
    let (rules, trace) = (&from_start.search.rules, &from_start.search.trace);
    let goal = (0..trace.len()).find(|&index| to_goal.at(trace.state_at(index)) == 0);
    let fewest = goal.map_or(UNREACHABLE, |goal| from_start.at(trace.state_at(goal)));
    let mut changes = BTreeMap::new();
    for (cell, _) in puzzle.size().cells().zip(puzzle.board.rows().flatten()).filter(|&(_, &tile)| tile == Tile::WALL) {
        let nearest = |distances: &Distances| {
            neighbours(rules, rules.state(cell.floor, cell)).map(|next| distances.at(next)).min()
        };
        let through = nearest(&from_start).unwrap_or(UNREACHABLE) + 2 + nearest(&to_goal).unwrap_or(UNREACHABLE);
        if through < fewest {
            changes.insert(cell, through);
        }
    }
    if let Some(goal) = goal {
        let mut path: Vec<State> = from_start.search.lineage(goal).map(|index| trace.state_at(index)).collect();
        path.reverse();
        let walled = path.iter().zip(with_each_step_walled(&path, &from_start, &to_goal));
        changes.extend(walled.filter(|&(_, moves)| moves != fewest).map(|(&state, moves)| (rules.cell(state), moves)));
    }
    Some(changes.into_iter().map(|(cell, moves)| (cell, (moves < UNREACHABLE).then_some(moves as usize))).collect())
}

fn neighbours(rules: &GridRules, state: State) -> impl Iterator<Item = State> + '_ {
    let plane = rules.plane_rules(state);
    rules.compiled[0].iter().filter_map(move |step| Some(moves::single_step(rules, state, plane, step)?.0))
}

/// A BFS of the whole board, and its distances as a table.
struct Distances {
    search: GridSearch,
    by_state: Vec<u32>,
}

impl Distances {
    fn from(puzzle: &Puzzle, starts: &[Placement]) -> Self {
        let (starts, goals) = (Arc::new(starts.to_vec()), Arc::default());
        let search = solve::finished(&Puzzle { starts, goals, ..puzzle.for_search(Algorithm::Bfs) });
        let mut by_state = vec![UNREACHABLE; search.rules.state_count()];
        for layer in 0..=search.trace.last_layer() {
            for state in search.trace.states(search.trace.layer(layer)) {
                by_state[state.index()] = layer as u32;
            }
        }
        Self { search, by_state }
    }

    fn at(&self, state: State) -> u32 {
        self.by_state[state.index()]
    }
}

/// For each step of `path`, the fewest moves if there were a wall there.
fn with_each_step_walled(path: &[State], from_start: &Distances, to_goal: &Distances) -> Vec<u32> {
    let (rules, trace) = (&from_start.search.rules, &from_start.search.trace);
    let (reached, moves) = (trace.states(0..trace.len()), path.len() as u32 - 1);

    // A step matters only if no other shortest path has another cell at its distance.
    let mut cells_at_distance = vec![0_u32; path.len()];
    for &state in reached.iter().filter(|&&state| from_start.at(state) + to_goal.at(state) == moves) {
        cells_at_distance[from_start.at(state) as usize] += 1;
    }
    let matters = |branch: usize| (2..path.len()).contains(&branch) && cells_at_distance[branch - 1] == 1;

    // Branches count from 1. Branch 0 holds what was found from other starts.
    let mut branches = vec![0; rules.state_count()];
    for (step, state) in path.iter().enumerate() {
        branches[state.index()] = step + 1;
    }
    for (index, state) in reached.iter().enumerate() {
        let inherited = trace.parent(index).map_or(0, |parent| branches[reached[parent].index()]);
        branches[state.index()] = branches[state.index()].max(inherited);
    }
    let mut within =
        WithinBranches { grid: Arc::clone(rules), branches, path: path.to_vec(), entries: BTreeMap::new() };
    for &here in reached {
        for next in neighbours(rules, here) {
            if within.branch(next) > within.branch(here) && matters(within.branch(next)) && !within.is_on_path(next) {
                within.entries.entry(next).or_insert(from_start.at(here) + 1);
            }
        }
    }
    let within = Arc::new(within);
    let searched = SearchOf::by(Method::of(Algorithm::Dijkstra, &within), &within).run_to(Until::Empty);

    // Each detour's moves, and the branches whose walls it goes round.
    let mut detours: Vec<(u32, Range<usize>)> = Vec::new();
    let mut add_detours_from = |here: State, so_far: u32, walled: Range<usize>| {
        let onward = neighbours(rules, here).map(|next| (so_far + 1 + to_goal.at(next), within.branch(next)));
        let ends_here = (to_goal.at(here) == 0).then_some((so_far, usize::MAX));
        for (moves, branch) in onward.chain(ends_here).filter(|&(_, branch)| branch > walled.start) {
            detours.push((moves, walled.start..walled.end.min(branch)));
        }
    };
    for &here in reached {
        add_detours_from(here, from_start.at(here), within.branch(here) + 1..usize::MAX);
    }
    for index in 1..searched.trace.len() {
        let here = searched.trace.state_at(index);
        add_detours_from(
            here,
            searched.trace.scaled_cost_at(index) as u32,
            within.branch(here)..within.branch(here) + 1,
        );
    }

    // Each branch gets the shortest detour that goes round its wall.
    detours.sort_unstable_by_key(|(moves, _)| *moves);
    let mut without_detour: BTreeSet<usize> = (1..=path.len()).filter(|&branch| matters(branch)).collect();
    let mut fewest: Vec<u32> =
        (1..=path.len()).map(|branch| if matters(branch) { UNREACHABLE } else { moves }).collect();
    for (moves, branches) in detours {
        while let Some(&branch) = without_detour.range(branches.clone()).next() {
            without_detour.remove(&branch);
            fewest[branch - 1] = moves;
        }
    }
    fewest
}

/// The rules for searching every branch again, each without its step of the path. One move leads from the start of
/// the path to every cell at which a branch is entered from an earlier one, and costs that cell's distance.
#[derive(Debug)]
struct WithinBranches {
    grid: Arc<GridRules>,
    /// The branch of each state.
    branches: Vec<usize>,
    path: Vec<State>,
    entries: BTreeMap<State, u32>,
}

impl WithinBranches {
    fn branch(&self, state: State) -> usize {
        self.branches[state.index()]
    }

    fn is_on_path(&self, state: State) -> bool {
        self.branch(state) > 0 && self.path[self.branch(state) - 1] == state
    }
}

impl Rules for WithinBranches {
    fn starts(&self) -> Vec<State> {
        vec![self.path[0]]
    }

    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn move_count(&self, _: State) -> usize {
        1
    }

    fn successors(&self, state: State, _: usize, _: &mut Offered, found: &mut Vec<State>) {
        if state == self.path[0] {
            found.extend(self.entries.keys());
        } else {
            let is_within = |&next: &State| self.branch(next) == self.branch(state) && !self.is_on_path(next);
            found.extend(neighbours(&self.grid, state).filter(is_within));
        }
    }

    fn describe(&self, state: State) -> String {
        self.grid.describe(state)
    }

    fn scaled_cost(&self, state: State, _: usize, successor: State) -> u64 {
        if state == self.path[0] { self.entries[&successor].into() } else { 1 }
    }
}
