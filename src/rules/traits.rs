//! What a search needs to know of a puzzle.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Offered, State};
use crate::puzzle::Cost;

/// States at which a search may begin again, in order.
pub type Restarts = Box<dyn Iterator<Item = State> + Send>;

/// The starts, the moves from each state, and the goal test.
///
/// Each state has a number, which the rules choose. They may work it out, or give it when the state is first found.
///
/// A state has a few moves, which are tried in order and named by their index. Most moves lead to one successor, or
/// to none if they are blocked. A move such as a chess rook's has several.
pub trait Rules: Debug + Send + Sync + 'static {
    fn starts(&self) -> Vec<State>;

    fn is_goal(&self, state: State) -> bool;

    /// How many moves are tried from `state`.
    fn move_count(&self, state: State) -> usize;

    /// Adds the successors of one move to `found`. It may leave out any that `offered` shows were already given
    /// earlier in this search.
    fn successors(&self, state: State, move_index: usize, offered: &mut Offered, found: &mut Vec<State>);

    /// A state in words.
    fn describe(&self, state: State) -> String;

    /// What any state is called.
    fn noun(&self) -> &'static str {
        "state"
    }

    /// Whether a state takes so many words that a sentence should call it by a number.
    fn has_long_names(&self) -> bool {
        false
    }

    /// What a move is called.
    fn move_name(&self, _state: State, move_index: usize) -> String {
        (move_index + 1).to_string()
    }

    /// Why a move that has no successor cannot be made.
    fn why_blocked(&self, _state: State, _move_index: usize) -> String {
        "not allowed".to_owned()
    }

    /// A state in a few letters, for a tile of the queue.
    fn short_name(&self, state: State) -> String {
        self.describe(state)
    }

    /// How many letters the longest short name has. A tile keeps this width, so that the queue does not jump.
    fn short_name_width(&self) -> usize {
        self.starts().into_iter().map(|start| self.short_name(start).chars().count()).max().unwrap_or(0)
    }

    /// Without a goal, a search visits all that it can reach.
    fn has_goal(&self) -> bool {
        true
    }

    /// Whether a path may be at `state` after `distance` moves. If not, it may not be there after more moves either.
    fn is_in_time(&self, _state: State, _distance: usize) -> bool {
        true
    }

    /// Whether any move costs other than 1.
    fn has_costs(&self) -> bool {
        false
    }

    /// What a move costs, scaled to a whole number so that sums are exact. For example, 1.5 may be scaled to 15.
    fn scaled_cost(&self, _state: State, _move_index: usize, _successor: State) -> u64 {
        1
    }

    /// The cost that a scaled cost stands for.
    fn unscaled(&self, scaled_cost: u64) -> Cost {
        Cost::of_moves(scaled_cost as usize)
    }

    /// How many decimals a sum of costs is shown with.
    fn cost_decimals(&self) -> usize {
        0
    }

    /// A lower bound on the scaled cost from `state` to a goal. This is the heuristic of A*.
    fn estimate(&self, _state: State) -> u64 {
        0
    }

    /// The same moves in reverse, starting from the goals. A bidirectional search needs them.
    fn backward(self: Arc<Self>) -> Option<Arc<dyn Rules>> {
        None
    }

    /// If regions are counted: whenever the frontier is empty, the search begins again at the next of these states
    /// that it has not visited.
    fn restarts(self: Arc<Self>) -> Option<Restarts> {
        None
    }

    /// At most how many states there are, if that is known. It serves only to show progress.
    fn max_states(&self) -> Option<usize> {
        None
    }

    /// The states that lead to `state` and are wanted, or `None` if the rules cannot tell. They make it quicker to
    /// count paths.
    fn predecessors(&self, _state: State, _is_wanted: &mut dyn FnMut(State) -> bool) -> Option<Vec<State>> {
        None
    }

    /// Whether `to` is a successor of this move. Rules with very long moves can answer without listing them all.
    fn leads_to(&self, from: State, move_index: usize, to: State) -> bool {
        let mut found = Vec::new();
        self.successors(from, move_index, &mut Offered::default(), &mut found);
        found.contains(&to)
    }

    /// Every successor of `state`, each with the index of its move.
    fn options(&self, state: State) -> Vec<(usize, State)> {
        let (mut options, mut found) = (Vec::new(), Vec::new());
        for move_index in 0..self.move_count(state) {
            self.successors(state, move_index, &mut Offered::default(), &mut found);
            options.extend(found.drain(..).map(|next| (move_index, next)));
        }
        options
    }

    /// The indices of the moves that lead from one state to the other.
    fn moves_between(&self, from: State, to: State) -> Vec<usize> {
        (0..self.move_count(from)).filter(|&move_index| self.leads_to(from, move_index, to)).collect()
    }

    /// The name of the first of the cheapest moves that lead from one state to the other.
    fn step_name(&self, from: State, to: State) -> String {
        let cheapest = self.moves_between(from, to).into_iter().min_by_key(|&index| self.scaled_cost(from, index, to));
        cheapest.map_or(String::new(), |index| self.move_name(from, index))
    }

    /// What `path` costs, if each step is made by its cheapest move.
    fn cost_of(&self, path: &[State]) -> Cost {
        let mut sum = 0;
        for step in path.windows(2) {
            let moves = self.moves_between(step[0], step[1]).into_iter();
            sum += moves.map(|move_index| self.scaled_cost(step[0], move_index, step[1])).min().unwrap_or(0);
        }
        self.unscaled(sum)
    }
}
