//! A search and the results that the explorer needs from it, calculated in short slices of work.
//!
//! No slice takes long, so the explorer can stop between any two and show what there is.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::paths::{PathsFromStart, PathsToGoal};
use super::{AnySearch, StateGraph};
use crate::progress;
use crate::puzzle::{Algorithm, Puzzle, limits};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::search::{SLICE, Until};

/// Which results to calculate, besides the search and its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wants {
    pub until: Until,
    /// Count the shortest paths to every state.
    pub ways: bool,
    /// Find every state that is on some shortest path, and show the path with this number.
    pub alternative: Option<u64>,
}

/// A search, and what has been read from it so far.
#[derive(Debug)]
pub struct Analysis {
    pub search: AnySearch,
    state_count: usize,
    graph: OnceLock<Result<StateGraph, String>>,
    /// The path that the search found. It is built backward from the goal, and reversed when it is whole.
    found_path: Vec<State>,
    /// The index of the next entry to be added to `found_path`.
    next_ancestor: Option<usize>,
    from_start: PathsFromStart,
    to_goal: PathsToGoal,
    chosen: ChosenPath,
}

/// One of the shortest paths, as far as it has been built. The paths are numbered in the order of their moves, so
/// number 0 is the one that the search found.
#[derive(Debug, Default)]
struct ChosenPath {
    number: u64,
    /// How many of the paths that begin with `states` come before this one.
    skip: u64,
    states: Vec<State>,
}

enum Phase {
    Search,
    Path,
    Coverage,
    PathsFromStart,
    PathsToGoal,
    Choose(u64),
}

impl Analysis {
    pub fn new(rules: GridRules) -> Self {
        let search = AnySearch::begin(rules);
        Self {
            state_count: search.puzzle().state_count(),
            search,
            graph: OnceLock::new(),
            found_path: Vec::new(),
            next_ancestor: None,
            from_start: PathsFromStart::default(),
            to_goal: PathsToGoal::default(),
            chosen: ChosenPath::default(),
        }
    }

    /// Does all the work at once.
    pub fn complete(puzzle: &Puzzle, wants: Wants) -> Self {
        let mut analysis = Self::new(GridRules::new(puzzle));
        while !analysis.is_complete(wants) {
            analysis.advance(wants);
            progress::searched(analysis.search.share());
        }
        analysis
    }

    /// The puzzle as nodes and edges, or why it cannot be had so.
    pub fn graph(&self) -> Result<&StateGraph, &String> {
        self.graph.get_or_init(|| StateGraph::of(self.search.board()).map_err(|cause| cause.to_string())).as_ref()
    }

    pub fn is_complete(&self, wants: Wants) -> bool {
        self.next_phase(wants).is_none()
    }

    /// About how many states the search expands in one slice.
    pub fn states_per_slice(&self) -> usize {
        (SLICE / self.search.max_moves().max(4)).max(1)
    }

    /// Does one slice of the work that is left.
    pub fn advance(&mut self, wants: Wants) {
        let steps = self.states_per_slice().div_ceil(8);
        match self.next_phase(wants) {
            None => {}
            Some(Phase::Search) => _ = self.search.run_slice(wants.until),
            Some(Phase::Path) => self.extend_found_path(steps),
            Some(Phase::Coverage) => self.search.cover(SLICE / 4),
            Some(Phase::PathsFromStart) => self.from_start.advance(&self.search),
            Some(Phase::PathsToGoal) => self.to_goal.advance(&self.search),
            Some(Phase::Choose(number)) => self.extend_chosen(number, steps),
        }
    }

    /// The path to show, once it is known: the one that was found, or the alternative that is wanted.
    pub fn path(&self, wants: Wants) -> Option<&[State]> {
        let path = match self.granted(wants).alternative {
            Some(number) if number == self.chosen.number => &self.chosen.states,
            Some(_) => return None,
            None => &self.found_path,
        };
        (path.len() == self.path_length()?).then_some(path)
    }

    /// How many shortest paths lead to the entry at `index`, once they have been counted.
    pub fn ways_to(&self, index: usize) -> Option<u64> {
        self.from_start.to(&self.search, index)
    }

    /// How many shortest paths lead on from the entry at `index` to a goal.
    pub fn ways_on(&self, index: usize) -> u64 {
        self.to_goal.from(&self.search, index)
    }

    /// How many shortest paths there are, once they have been counted.
    pub fn alternatives(&self) -> Option<u64> {
        let is_counted = self.path_length().is_some() && self.to_goal.is_complete(&self.search);
        if is_counted { Some(self.to_goal.total(&self.search)) } else { None }
    }

    /// The wanted results that are possible. Only BFS counts paths, and only if the counts fit in memory.
    pub fn granted(&self, Wants { until, ways, alternative }: Wants) -> Wants {
        let is_one_bfs = self.search.algorithm() == Algorithm::Bfs && !self.search.counts_regions();
        let allows = |max_states: usize| is_one_bfs && self.state_count <= max_states && self.search.has_whole_layers();
        let alternative = if allows(limits::ALL_PATHS) { alternative } else { None };
        Wants { until, ways: ways && allows(limits::DOUBLED), alternative }
    }

    /// How many states the path has.
    fn path_length(&self) -> Option<usize> {
        self.search.distance().map(|distance| distance + 1)
    }

    fn next_phase(&self, wants: Wants) -> Option<Phase> {
        let wants = self.granted(wants);
        let length = self.path_length().unwrap_or(0);
        let is_covered = self.search.is_covered();
        if !is_covered && self.search.grid().is_none_or(|(_, coverage)| coverage.is_needed_for_drawing()) {
            Some(Phase::Coverage)
        } else if !self.search.has_stopped(wants.until) {
            Some(Phase::Search)
        } else if self.found_path.len() < length {
            Some(Phase::Path)
        } else if wants.ways && !self.from_start.is_complete(&self.search) {
            Some(Phase::PathsFromStart)
        } else if wants.alternative.is_some() && !self.to_goal.is_complete(&self.search) {
            Some(Phase::PathsToGoal)
        } else if let Some(number) = wants.alternative
            && length > 0
            && self.path(wants).is_none()
        {
            Some(Phase::Choose(number))
        } else if !is_covered {
            Some(Phase::Coverage)
        } else {
            None
        }
    }

    fn extend_found_path(&mut self, steps: usize) {
        let (search, trace) = (&self.search, &self.search.trace);
        let Some((goal, _)) = trace.arrival() else { return };
        if trace.meeting().is_some() {
            self.found_path = search.path();
            return;
        }
        let mut lineage = search.lineage(self.next_ancestor.unwrap_or(goal));
        self.found_path.extend(lineage.by_ref().take(steps).map(|index| trace.state_at(index)));
        self.next_ancestor = lineage.next();
        if self.next_ancestor.is_none() {
            self.found_path.reverse();
        }
    }

    fn extend_chosen(&mut self, number: u64, steps: usize) {
        if self.chosen.number != number || self.chosen.states.is_empty() {
            self.chosen = ChosenPath { number, skip: number % self.alternatives().unwrap_or(1), states: Vec::new() };
        }
        let trace = &self.search.trace;
        for distance in (self.chosen.states.len()..self.path_length().unwrap_or(0)).take(steps) {
            let options: Vec<State> = match self.chosen.states.last() {
                None => trace.states(trace.layer(0)).to_vec(),
                Some(&state) => self.search.rules.options(state).into_iter().map(|(_, next)| next).collect(),
            };
            let mut tried = HashSet::new();
            for state in options {
                let index = trace.index_of(state).filter(|index| trace.layer(distance).contains(index));
                let ways = index.map_or(0, |index| self.ways_on(index));
                if ways == 0 || !tried.insert(state) {
                    continue;
                } else if self.chosen.skip < ways {
                    self.chosen.states.push(state);
                    break;
                }
                self.chosen.skip -= ways;
            }
        }
    }
}
