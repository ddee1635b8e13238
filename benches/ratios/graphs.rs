//! Reading and flooding a list of edges, beside a contest program whose nodes are numbers.

use std::collections::VecDeque;
use std::fmt::Write;

use gridwave::Puzzle;

use crate::measure::{self, Wanted, milliseconds, peak_bytes, race, times};

pub fn table(wanted: Wanted<'_>) {
    let rows = vec![("graph: 100,000 edges", 100_000), ("graph: 1,000,000 edges", 1_000_000)];
    let headings = ["Time, over a contest program's", "contest", "gridwave", "ratio", "bytes an edge"];
    measure::print(&headings, wanted, rows, |edges: usize| {
        let text = random_edges(edges / 5, edges);
        let flood = || Puzzle::read_all(&text, Some("edges")).expect("the list is valid")[0].solve().layers().count();
        let [theirs, ours] = race([&|| contest(&text), &flood]);
        let bytes = peak_bytes(flood) / edges as f64;
        vec![milliseconds(theirs), milliseconds(ours), times(ours / theirs), format!("{bytes:.0}")]
    });
}

/// The first edge begins at node 1.
fn random_edges(nodes: usize, edges: usize) -> String {
    let (mut text, mut seed) = (format!("{nodes} {edges}\n1 2\n"), 1_u64);
    let mut node = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        1 + (seed >> 33) as usize % nodes
    };
    for _ in 1..edges {
        let _ = writeln!(text, "{} {}", node(), node());
    }
    text
}

/// How many layers there are.
fn contest(text: &str) -> usize {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    let mut next = || numbers.next().expect("another number");
    let (nodes, edges) = (next() as usize, next());
    let mut neighbours = vec![Vec::new(); nodes + 1];
    for _ in 0..edges {
        let (one, other) = (next(), next());
        neighbours[one as usize].push(other);
        neighbours[other as usize].push(one);
    }
    let (mut distance, mut queue, mut last) = (vec![u32::MAX; nodes + 1], VecDeque::from([1]), 0);
    distance[1] = 0;
    while let Some(here) = queue.pop_front() {
        last = distance[here];
        for &next in &neighbours[here] {
            if distance[next as usize] == u32::MAX {
                distance[next as usize] = last + 1;
                queue.push_back(next as usize);
            }
        }
    }
    last as usize + 1
}
