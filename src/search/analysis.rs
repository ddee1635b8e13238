//! A search together with all that the explorer reads from it, worked out a slice at a time.
//!
//! No slice takes long, so whoever drives a study can stop between any two and show what there is.

use super::paths::{Tally, merged, total};
use super::run::SLICE;
use super::{Coverage, GridRules, Search, State, Until};
use crate::progress;
use crate::puzzle::{Algorithm, Puzzle, limits};

/// Reading a state backwards costs about as much as this many steps forwards.
const BACKWARDS: usize = 8;

/// What is asked of a study beyond the search and its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wants {
    pub until: Until,
    /// Count the shortest paths to every state.
    pub ways: bool,
    /// Find every state on some shortest path, and take this one of those paths.
    pub alternative: Option<u64>,
}

/// A search, and what has been read from it so far.
#[derive(Debug)]
pub struct Analysis {
    pub search: Search,
    pub coverage: Coverage,
    states: usize,
    /// The path that the search found. It is built from the goal, and turned round when whole.
    found: Vec<State>,
    /// The place that it has yet to be built back from.
    loose_end: Option<usize>,
    /// By place, the number of shortest paths from a start.
    ways: Vec<u64>,
    corridor: Corridor,
    chosen: ChosenPath,
}

/// The states that lie on a shortest path, found from the goal's layer back to layer 0.
#[derive(Debug, Default)]
struct Corridor {
    layers: usize,
    /// Those of all the layers so far, latest place first.
    states: Tally,
    /// Those of the last layer that was done, less any whose ways have been passed back to `before`.
    front: Tally,
    before: Tally,
}

/// One of the shortest paths, by its number, as far as it has been walked.
#[derive(Debug, Default)]
struct ChosenPath {
    number: u64,
    /// How many paths that begin as `states` does are still to be skipped.
    skip: u64,
    states: Vec<State>,
}

enum Task {
    Search,
    Path,
    Coverage,
    Ways,
    Corridor,
    Choose(u64),
}

impl Analysis {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::over(GridRules::new(puzzle))
    }

    pub fn over(rules: GridRules) -> Self {
        let search = Search::over(rules);
        Self {
            coverage: Coverage::new(&search.rules),
            states: search.rules.puzzle().state_count(),
            search,
            found: Vec::new(),
            loose_end: None,
            ways: Vec::new(),
            corridor: Corridor::default(),
            chosen: ChosenPath::default(),
        }
    }

    /// A study with nothing left to do.
    pub fn complete(puzzle: &Puzzle, wants: Wants) -> Self {
        let mut analysis = Self::new(puzzle);
        while !analysis.is_complete(wants) {
            analysis.advance(wants);
            progress::searched(analysis.search.share());
        }
        analysis
    }

    pub fn is_complete(&self, wants: Wants) -> bool {
        self.next_task(wants).is_none()
    }

    /// Does one slice of the work that is left.
    pub fn advance(&mut self, wants: Wants) {
        let states = self.search.slice();
        let backwards = states.div_ceil(BACKWARDS);
        match self.next_task(wants) {
            None => {}
            Some(Task::Search) => _ = self.search.run(states, wants.until),
            Some(Task::Path) => self.trace_back(backwards),
            Some(Task::Coverage) => self.coverage.advance(&self.search.rules, &self.search.trace, SLICE / 4),
            Some(Task::Ways) => self.count_ways(),
            Some(Task::Corridor) => self.widen_corridor(),
            Some(Task::Choose(number)) => self.walk(number, backwards),
        }
    }

    /// The path to show, once it is known: the one found, or the alternative asked for.
    pub fn path(&self, wants: Wants) -> Option<&[State]> {
        let path = match self.granted(wants).alternative {
            Some(number) if number == self.chosen.number => &self.chosen.states,
            Some(_) => return None,
            None => &self.found,
        };
        (path.len() == self.path_length()?).then_some(path)
    }

    /// How many shortest paths reach the state at `place`, once counted. It stops at `u64::MAX`.
    pub fn ways_to(&self, place: usize) -> Option<u64> {
        self.ways.get(place).copied()
    }

    /// How many shortest paths reach a goal, once all have been found.
    pub fn alternatives(&self) -> Option<u64> {
        (Some(self.corridor.layers) == self.path_length()).then(|| total(&self.corridor.front))
    }

    /// How many shortest paths go on from the state at `place`.
    pub fn ways_on(&self, place: usize) -> u64 {
        let states = &self.corridor.states;
        states.binary_search_by(|&(other, _)| place.cmp(&(other as usize))).map_or(0, |index| states[index].1)
    }

    /// How many states a shortest path has.
    fn path_length(&self) -> Option<usize> {
        self.search.distance().map(|distance| distance + 1)
    }

    /// Only the layers of BFS hold all the shortest paths, and to keep count of them takes memory.
    pub fn granted(&self, Wants { until, ways, alternative }: Wants) -> Wants {
        let allows = |most: usize| self.search.algorithm() == Algorithm::Bfs && self.states <= most;
        Wants {
            until,
            ways: ways && allows(limits::DOUBLED),
            alternative: alternative.filter(|_| allows(limits::ALL_PATHS)),
        }
    }

    fn next_task(&self, wants: Wants) -> Option<Task> {
        let wants = self.granted(wants);
        let length = self.path_length().unwrap_or(0);
        if self.coverage.is_needed_at_once() && !self.coverage.is_current(&self.search.trace) {
            Some(Task::Coverage)
        } else if !self.search.trace.is_finished(wants.until) {
            Some(Task::Search)
        } else if self.found.len() < length {
            Some(Task::Path)
        } else if wants.ways && self.ways.len() < self.search.trace.len() {
            Some(Task::Ways)
        } else if wants.alternative.is_some() && self.corridor.layers < length {
            Some(Task::Corridor)
        } else if let Some(number) = wants.alternative.filter(|_| length > 0 && self.path(wants).is_none()) {
            Some(Task::Choose(number))
        } else {
            (!self.coverage.is_current(&self.search.trace)).then_some(Task::Coverage)
        }
    }

    fn trace_back(&mut self, steps: usize) {
        let Some((goal, _)) = self.search.trace.arrival() else { return };
        if !self.search.trace.is_plain() {
            // Its parents are written down, so the whole path comes at once.
            self.found = self.search.path();
            return;
        }
        let mut lineage = self.search.lineage(self.loose_end.unwrap_or(goal));
        self.found.extend(lineage.by_ref().take(steps).map(|place| self.search.trace.state_at(place)));
        self.loose_end = lineage.next();
        if self.loose_end.is_none() {
            self.found.reverse();
        }
    }

    fn count_ways(&mut self) {
        let trace = &self.search.trace;
        let (mut parents, mut looks) = (Vec::new(), 0);
        self.ways.reserve_exact(trace.len() - self.ways.len());
        while looks < SLICE / BACKWARDS && self.ways.len() < trace.len() {
            let place = self.ways.len();
            looks += self.search.distinct_parents(place, trace.layer_of(place), &mut parents);
            let sum = parents.iter().fold(0_u64, |sum, &parent| sum.saturating_add(self.ways[parent]));
            self.ways.push(sum.max(1));
        }
    }

    fn widen_corridor(&mut self) {
        let length = self.path_length().unwrap_or(0);
        let mut looks = 0;
        let Self { search, corridor, .. } = self;
        while looks < SLICE / BACKWARDS && corridor.layers < length {
            if let Some(counted) = corridor.front.pop() {
                looks += search.pass_back(counted, length - corridor.layers, &mut corridor.before);
                continue;
            }
            corridor.front =
                if corridor.layers == 0 { search.goal_tally() } else { merged(std::mem::take(&mut corridor.before)) };
            corridor.states.extend(corridor.front.iter().rev());
            corridor.layers += 1;
        }
    }

    /// Paths are numbered in the order of their moves, so number 0 is the one that the search found.
    fn walk(&mut self, number: u64, steps: usize) {
        if self.chosen.number != number || self.chosen.states.is_empty() {
            self.chosen = ChosenPath { number, skip: number % self.alternatives().unwrap_or(1), states: Vec::new() };
        }
        let trace = &self.search.trace;
        for distance in (self.chosen.states.len()..self.path_length().unwrap_or(0)).take(steps) {
            let mut options: Vec<State> = match self.chosen.states.last() {
                None => trace.states(trace.layer(0)).to_vec(),
                Some(&state) => self.search.rules.options(state).into_iter().map(|(_, next)| next).collect(),
            };
            let mut listed = std::collections::HashSet::new();
            let is_onward = |state: State| trace.index_of(state).is_some_and(|place| self.ways_on(place) > 0);
            options.retain(|&state| is_onward(state) && listed.insert(state));
            for state in options {
                let place = trace.index_of(state).filter(|place| trace.layer(distance).contains(place));
                let ways = place.map_or(0, |place| self.ways_on(place));
                if self.chosen.skip < ways {
                    self.chosen.states.push(state);
                    break;
                }
                self.chosen.skip -= ways;
            }
        }
    }
}
