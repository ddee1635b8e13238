//! Paths, read from a trace: the one that the search found, and all the shortest ones.

use std::cell::Cell;

use super::{Search, State};

/// Along rides and among twins, counting the paths gives up once it has looked at this many states.
const MOST_LOOKS: usize = 1 << 28;

/// States of one layer, by place and in that order, each with its number of shortest ways to a goal.
pub type Tally = Vec<(u32, u64)>;

impl Search {
    /// The place that `place` was reached from, and the index of the move. A plain BFS does not write
    /// these down: of the states that lead there, the parent is the one that was queued first.
    pub fn parent(&self, place: usize) -> Option<(usize, usize)> {
        if self.trace.layer(0).contains(&place) {
            return None;
        }
        if let Some(written) = self.trace.written_parent(place) {
            return Some(written);
        }
        let mut first: Option<(usize, usize)> = None;
        self.each_predecessor(place, 0..place, |parent, edge| {
            first = Some(first.map_or((parent, edge), |first| first.min((parent, edge))));
        });
        first
    }

    /// The places from `place` back to a start.
    pub fn lineage(&self, place: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(place), |&place| self.parent(place).map(|(parent, _)| parent))
    }

    /// The path that the search found, from a start to a goal. It is empty if there is none.
    pub fn path(&self) -> Vec<State> {
        let Some((goal, _)) = self.trace.arrival() else { return Vec::new() };
        let mut path: Vec<State> = self.lineage(goal).map(|place| self.trace.state_at(place)).collect();
        path.reverse();
        let rest = self.trace.meeting().into_iter().flat_map(|place| self.lineage(place));
        path.extend(rest.map(|place| self.trace.state_at(place)));
        path
    }

    /// Where the state at `place` comes in `path`, which is the search's own or the start of that.
    pub fn step_in(&self, path: &[State], place: usize) -> Option<usize> {
        let state = self.trace.state_at(place);
        let step = |place: usize| match self.trace.entry(place) {
            entry if entry.is_backward => self.distance()?.checked_sub(entry.distance),
            entry => Some(entry.distance),
        };
        let earlier = |&place: &usize| self.trace.index_among(state, place).filter(|_| self.trace.replaces());
        let places = std::iter::successors(Some(place).filter(|_| !path.is_empty()), earlier);
        places.filter_map(step).find(|&step| path.get(step) == Some(&state))
    }

    /// How many distinct sequences of states are shortest paths, unless that would take too long to count.
    /// It stops at `u64::MAX`.
    pub fn shortest_path_count(&self) -> Option<u64> {
        let mut tally = self.goal_tally();
        let mut looks = 0;
        for layer in (1..=self.final_layer()).rev() {
            let mut before = Tally::new();
            for &counted in &tally {
                looks += self.pass_back(counted, layer, &mut before);
                if looks > MOST_LOOKS && !self.rules.extra_rules().is_empty() {
                    return None;
                }
            }
            tally = merged(before);
        }
        Some(total(&tally))
    }

    /// The goals that were reached first.
    pub(super) fn goal_tally(&self) -> Tally {
        let places = self.trace.arrival().into_iter().flat_map(|(_, layer)| self.trace.layer(layer));
        places.filter(|&place| self.rules.is_goal(self.trace.state_at(place))).map(|place| (place as u32, 1)).collect()
    }

    /// Gives the ways of one state of `layer` to each state of the layer before that leads to it. Like
    /// `distinct_parents`, it says how many states it looked at.
    pub(super) fn pass_back(&self, (place, ways): (u32, u64), layer: usize, before: &mut Tally) -> usize {
        let mut parents = Vec::new();
        let looks = self.distinct_parents(place as usize, layer, &mut parents);
        // Many may lead to many, so repeats are added up before the list would grow past twice its layer.
        if before.len() > 2 * self.trace.layer(layer - 1).len() + 1024 {
            *before = merged(std::mem::take(before));
        }
        before.extend(parents.iter().map(|&parent| (parent as u32, ways)));
        looks
    }

    /// Fills `parents` with the places in the layer before `layer` that lead to `place`. Two moves
    /// between the same two states make one path, so each comes once.
    pub(super) fn distinct_parents(&self, place: usize, layer: usize, parents: &mut Vec<usize>) -> usize {
        parents.clear();
        let among = layer.checked_sub(1).map(|before| self.trace.layer(before));
        let looks = among.map_or(1, |among| self.each_predecessor(place, among, |parent, _| parents.push(parent)));
        parents.sort_unstable();
        parents.dedup();
        looks
    }

    fn each_predecessor(&self, place: usize, among: std::ops::Range<usize>, found: impl FnMut(usize, usize)) -> usize {
        let looks = Cell::new(1);
        let index_of = |from: State| {
            looks.set(looks.get() + 1);
            self.trace.index_of(from).filter(|place| among.contains(place))
        };
        self.rules.predecessors(self.trace.state_at(place), index_of, found);
        looks.get()
    }
}

/// In order, with each place's ways added up.
pub fn merged(mut tally: Tally) -> Tally {
    tally.sort_unstable_by_key(|&(place, _)| place);
    tally.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, total(same))).collect()
}

pub fn total(tally: &[(u32, u64)]) -> u64 {
    tally.iter().fold(0, |sum, &(_, ways)| sum.saturating_add(ways))
}
