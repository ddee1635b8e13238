//! The panel that counts a search's work: the V and the E of O(V + E).

use crate::analysis::AnySearch;
use crate::search::{Moment, Snapshot};
use crate::view::{Listing, Tone};

pub const ROWS: usize = 3;
/// At most this many dequeues are looked at, or fewer if the move table is long. More are sampled.
const MAX_DEQUEUES: usize = 5000;

pub fn listing(search: &AnySearch, moment: Moment, whose: &str) -> Listing {
    let dequeued = Snapshot::of(search, moment).dequeued();
    let moves_at = |dequeue: usize| search.move_count(search.trace.dequeued_at(dequeue));
    let stride = dequeued.div_ceil(MAX_DEQUEUES / search.max_moves().div_ceil(8).max(1)).max(1);
    let sample = (0..dequeued).step_by(stride);

    let moves: Vec<usize> = sample.clone().map(moves_at).collect();
    let untried = Snapshot::of(search, moment)
        .last_dequeued()
        .map_or(0, |(_, tried)| moves_at(dequeued - 1).saturating_sub(tried));
    let tried = moves.iter().sum::<usize>() * dequeued / moves.len().max(1) - untried;
    let is_tried_exact = stride == 1 || moves.iter().min() == moves.iter().max();

    // A queue is often longest where a layer begins, so those moments are looked at too.
    let layers = (0..=moment.layer).step_by(moment.layer / MAX_DEQUEUES + 1).map(Moment::at);
    let moments = sample.map(|dequeue| search.before_dequeue(dequeue)).chain(layers);
    let frontier_sizes = moments.map(|moment| Snapshot::of(search, moment).frontier_size());
    let largest = frontier_sizes.fold(Snapshot::of(search, moment).frontier_size(), usize::max);

    let row = |name: &str, number: usize, is_exact: bool| {
        let number = if is_exact { number.to_string() } else { format!("about {number}") };
        vec![(format!("{name:17}"), Tone::Quiet), (number, Tone::Strong)]
    };
    let rows = vec![
        row("states, V", Snapshot::of(search, moment).found(), true),
        row("moves tried, E", tried, is_tried_exact),
        row(&format!("largest {}", search.frontier_kind().name()), largest, stride == 1),
    ];
    (format!("{whose} work: O(V + E)"), rows)
}
