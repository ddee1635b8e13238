//! The mistake of running 0-1 BFS with a plain queue instead of a deque.

use super::variation::Mistake;
use crate::puzzle::{Algorithm, validate};
use crate::search::frontier::Queue;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "always pushing at the back",
    of: Algorithm::ZeroOne,
    lesson: |_| "what a free step finds waits at the back, behind dearer states; push it at the front".into(),
    applies_to: |puzzle| puzzle.has_costs() && validate(&puzzle.for_search(Algorithm::ZeroOne)).is_ok(),
    vary: Variation::Anywhere(|method| method.frontier = Box::new(Queue::default())),
    ..Mistake::USUAL
};
