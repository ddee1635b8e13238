//! Shortest paths, read from a trace: the one that the search found, and all the others.

use super::{Search, State};

/// States of one layer, by place and in that order, each with its number of shortest ways to a goal.
pub type Tally = Vec<(u32, u64)>;

impl Search {
    /// The place of the state that first reached `state`, which is at `distance`, and the index of
    /// the move that did it. Parents are not stored: the first is the one that was queued earliest.
    pub fn parent(&self, state: State, distance: usize) -> Option<(usize, usize)> {
        let mut first = None;
        self.each_parent(state, distance, |place, edge| {
            if first.is_none_or(|first| (place, edge) < first) {
                first = Some((place, edge));
            }
        });
        first
    }

    /// The states from `state`, which is at `distance`, back to a start.
    pub fn lineage(&self, state: State, distance: usize) -> impl Iterator<Item = State> + '_ {
        let back = |&(state, distance): &(State, usize)| {
            self.parent(state, distance).map(|(place, _)| (self.trace.state_at(place), distance - 1))
        };
        std::iter::successors(Some((state, distance)), back).map(|(state, _)| state)
    }

    /// The path that the search found, from a start to a goal. It is empty if there is none.
    pub fn path(&self) -> Vec<State> {
        let mut path: Vec<State> =
            self.arrival().into_iter().flat_map(|(goal, distance)| self.lineage(goal, distance)).collect();
        path.reverse();
        path
    }

    /// How many distinct sequences of states are shortest paths. It stops at `u64::MAX`.
    pub fn shortest_path_count(&self) -> u64 {
        let starts = (1..=self.final_layer())
            .rev()
            .fold(self.goal_tally(), |tally, distance| self.tally_before(&tally, distance));
        total(&starts)
    }

    /// The goals that were reached first.
    pub(super) fn goal_tally(&self) -> Tally {
        let places = self.arrival().into_iter().flat_map(|(_, distance)| self.trace.places(distance));
        places.filter(|&place| self.space.is_goal(self.trace.state_at(place))).map(|place| (place as u32, 1)).collect()
    }

    /// The states of the layer before `distance` that lead into `tally`.
    pub(super) fn tally_before(&self, tally: &[(u32, u64)], distance: usize) -> Tally {
        let (mut before, mut parents) = (Tally::new(), Vec::new());
        for &(place, ways) in tally {
            self.distinct_parents(self.trace.state_at(place as usize), distance, &mut parents);
            before.extend(parents.iter().map(|&parent| (parent as u32, ways)));
        }
        before.sort_unstable_by_key(|&(place, _)| place);
        before.dedup_by(|repeat, kept| {
            let same = repeat.0 == kept.0;
            if same {
                kept.1 = kept.1.saturating_add(repeat.1);
            }
            same
        });
        before
    }

    /// Fills `parents` with the places of the states one layer nearer that lead to `state`. Two
    /// moves between the same two states make one path, so each comes once.
    pub(super) fn distinct_parents(&self, state: State, distance: usize, parents: &mut Vec<usize>) {
        parents.clear();
        self.each_parent(state, distance, |place, _| parents.push(place));
        parents.sort_unstable();
        parents.dedup();
    }

    fn each_parent(&self, state: State, distance: usize, mut found: impl FnMut(usize, usize)) {
        let Some(nearer) = distance.checked_sub(1).map(|layer| self.trace.places(layer)) else { return };
        let place = |from: State| self.trace.place_of(from).filter(|place| nearer.contains(place));
        self.space.predecessors(
            state,
            |from| place(from).is_some(),
            |from, edge| place(from).into_iter().for_each(|place| found(place, edge)),
        );
    }
}

pub fn total(tally: &[(u32, u64)]) -> u64 {
    tally.iter().fold(0, |sum, &(_, ways)| sum.saturating_add(ways))
}
