//! The frontier: the states that have been found and wait their turn. Which goes next makes the search what it is.

mod deque;
mod heap;
mod kind;
mod queue;
mod stack;

pub use deque::Deque;
pub use heap::Heap;
pub use kind::{Frontier, FrontierKind};
pub use queue::Queue;
pub use stack::Stack;
