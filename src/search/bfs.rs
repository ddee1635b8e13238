//! Breadth-first search, as in the textbook.
//!
//! The trace is the queue, the visited set and the history in one: states are pushed at its end
//! and never removed, and "taking" one is only reading the next.
//!
//! When a layer begins, the queue holds exactly the states at distance d. Whatever they reach that
//! is new must be at distance d + 1, since anything nearer would have been seen already. That is
//! why the first visit is the shortest, and why a state is marked as soon as it is queued.
//!
//! Walls, and all beyond the edge, count as visited from the start. So one question, "is it
//! vacant?", covers "is it on the board, is it clear, and is it new?".

use super::{Space, Trace};

/// Queues the starts: layer 0.
pub fn begin(space: &Space) -> Trace {
    let mut trace = Trace::new(space);
    for start in space.starts() {
        trace.enqueue(start);
    }
    trace.close_layer();
    trace
}

/// Takes every state of the newest layer from the queue, which leaves the next layer in it.
pub fn expand_layer(space: &Space, trace: &mut Trace) {
    for place in trace.places(trace.last_layer()) {
        let state = trace.state_at(place);
        space.each_neighbour(state, |next| {
            if trace.is_vacant(next) {
                trace.enqueue(next);
            }
        });
    }
    trace.close_layer();
}
