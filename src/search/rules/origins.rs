//! The moves read backwards: from which states does one lead to this?

use super::{CompiledMove, GridRules, State};

impl GridRules {
    /// Calls `found` for each state that leads to `state`, fire aside, with what `known` says of it and the index
    /// of the move. Only states that `known` knows are looked at, and it must know only real ones.
    pub fn predecessors<T>(&self, state: State, known: impl Fn(State) -> Option<T>, mut found: impl FnMut(T, usize)) {
        let here = self.rules_at(state);
        let with_fewer_keys = here.keys.subsets().map(|keys| self.with_keys(state, here.keys, keys));
        let rests = with_fewer_keys.map(|at| if self.is_forced(at) { self.twins(at).next().unwrap_or(at) } else { at });
        for rest in rests.filter(|&rest| self.settle(rest) == Some(state)) {
            for (pose, steps) in self.compiled.iter().enumerate() {
                for (edge, step) in steps.iter().enumerate().filter(|(_, step)| step.to == here.pose) {
                    let mut offer = |from: State, first: Option<State>| {
                        if from.index() < self.state_count()
                            && let Some(knowledge) = known(from)
                            && usize::from(self.rules_at(from).pose) == pose
                            && first
                                .is_none_or(|first| self.set_out(from, self.rules_at(from), step).ok() == Some(first))
                        {
                            found(knowledge, edge);
                        }
                    };
                    if !step.hops {
                        self.each_first_step(rest, step, |first| {
                            offer(first.plus(-step.delta), Some(first));
                            if self.puzzle().breaks > 0 {
                                offer(first.plus(-step.delta - self.break_stride), Some(first));
                            }
                        });
                    } else if self.hop_cost(rest).is_some() && self.has_room(rest) {
                        self.twins(rest).for_each(|twin| offer(twin, None));
                    }
                }
            }
        }
    }

    /// Calls `visit` with each place where the first step of a move may land, for that to come to rest at `rest`.
    fn each_first_step(&self, rest: State, step: &CompiledMove, mut visit: impl FnMut(State)) {
        let Some(again) = step.again.map(|index| &self.compiled[usize::from(step.to)][usize::from(index)]) else {
            return visit(rest);
        };
        let must_go_on = |at: State| step.slides || self.is_on_ice(at, self.rules_at(at));
        let goes_on = |at: State| self.allows(at, self.rules_at(at), again).is_ok();
        if !self.has_room(rest) || (must_go_on(rest) && goes_on(rest)) {
            return;
        }
        // Of the steps before the last, those that ice forced at the end do not count toward a ride's length.
        let (size, edge) =
            (self.puzzle().size(), &self.edges[usize::from(step.to)][usize::from(step.again.unwrap_or(0))]);
        let (mut at, mut chosen) = (rest, 1);
        while chosen <= step.most {
            visit(at);
            let cell = self.cell(at);
            let floor = cell.floor.checked_add_signed(-edge.floors() as isize);
            let is_on_board = floor.and_then(|floor| size.step(cell.on(floor), -edge.by)).is_some();
            at = at.plus(-again.stride);
            if !is_on_board || !self.has_room(at) || !goes_on(at) {
                return;
            }
            chosen += u16::from(chosen > 1 || !must_go_on(at));
        }
    }
}
