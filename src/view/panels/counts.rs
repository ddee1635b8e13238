//! The panel that counts a search's work: the V and the E of O(V + E).

use crate::search::{Moment, Search};
use crate::view::{Listing, Tone};

pub const ROWS: usize = 3;
/// At most this many dequeues are looked at, or fewer if the move table is long. More are sampled.
const MOST_DEQUEUES: usize = 5000;

pub fn listing(search: &Search, moment: Moment, whose: &str) -> Listing {
    let dequeued = search.dequeued_by(moment);
    let moves_at = |dequeue: usize| {
        let index = search.trace.dequeued_at(dequeue);
        search.graph(Some(index)).edges(search.trace.state_at(index)).len()
    };
    let stride = dequeued.div_ceil(MOST_DEQUEUES / search.rules.most_moves().div_ceil(8).max(1)).max(1);
    let sample = (0..dequeued).step_by(stride);

    let moves: Vec<usize> = sample.clone().map(moves_at).collect();
    let untried = search.last_dequeued(moment).map_or(0, |(_, tried)| moves_at(dequeued - 1).saturating_sub(tried));
    let tried = moves.iter().sum::<usize>() * dequeued / moves.len().max(1) - untried;
    let is_tried_exact = stride == 1 || moves.iter().min() == moves.iter().max();

    let frontier_sizes = sample.map(|dequeue| search.frontier_size(search.after_dequeues(dequeue)));
    let largest = frontier_sizes.fold(search.frontier_size(moment), usize::max);

    let row = |name: &str, number: usize, is_exact: bool| {
        let number = if is_exact { number.to_string() } else { format!("about {number}") };
        vec![(format!("{name:17}"), Tone::Quiet), (number, Tone::Strong)]
    };
    let rows = vec![
        row("states, V", search.found_by(moment), true),
        row("moves tried, E", tried, is_tried_exact),
        row(&format!("largest {}", search.frontier_kind().name()), largest, stride == 1),
    ];
    (format!("{whose} work: O(V + E)"), rows)
}
