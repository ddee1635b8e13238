//! The rules for several pieces as a search sees them.

use super::{PiecesRules, Standing};
use crate::rules::{Offered, Rules, State};

impl Rules for PiecesRules {
    fn starts(&self) -> Vec<State> {
        vec![self.start()]
    }

    fn is_goal(&self, state: State) -> bool {
        self.mover().is_solved(state)
    }

    fn has_goal(&self) -> bool {
        !self.tables.goals.is_empty()
    }

    fn move_count(&self, _: State) -> usize {
        self.tables.moves.len()
    }

    fn successors(&self, state: State, move_index: usize, _: &mut Offered, found: &mut Vec<State>) {
        let mut mover = self.mover();
        mover.set_up(state);
        if mover.make(move_index).is_ok() {
            mover.take_successors(found);
        }
    }

    fn describe(&self, state: State) -> String {
        let words = |one: Standing| {
            let kind = &self.kinds()[one.kind];
            format!("{} {}", kind.title(), kind.describe(one.placement))
        };
        self.standing(state).into_iter().map(words).collect::<Vec<_>>().join(", ")
    }

    fn noun(&self) -> &'static str {
        "position"
    }

    fn has_long_names(&self) -> bool {
        true
    }

    fn short_name_width(&self) -> usize {
        "#99999".len()
    }

    fn move_name(&self, state: State, move_index: usize) -> String {
        self.name_of_move(state, move_index)
    }

    fn why_blocked(&self, state: State, move_index: usize) -> String {
        let mut mover = self.mover();
        mover.set_up(state);
        let obstacle = mover.make(move_index).err();
        mover.take_successors(&mut Vec::new());
        drop(mover);
        obstacle.map_or(String::new(), |obstacle| self.obstacle_in_words(state, move_index, obstacle))
    }

    /// Each goal needs a piece of its own to come to it, and each box needs its pushes.
    /// One move may serve both sums, so the estimate is the greater.
    fn estimate(&self, state: State) -> u64 {
        let (position, tables) = (self.position(state), &self.tables);
        let nearest = |(kind, moves): &(usize, Vec<Option<u32>>)| {
            position[tables.kinds[*kind].slots.clone()].iter().filter_map(|&id| moves[usize::from(id)]).min()
        };
        let pushes = position[self.boxes().slots.clone()].iter().filter_map(|&id| tables.pushes_left[usize::from(id)]);
        tables.moves_left.iter().filter_map(nearest).sum::<u32>().max(pushes.sum()).into()
    }

    fn max_states(&self) -> Option<usize> {
        Some(self.max_positions())
    }
}
