//! The sizes of the regions, with no trace.

use super::successors::{Scan, Unvisited};
use crate::rules::grid::GridRules;
use crate::rules::{Rules, State};

/// The finder has marked the first start as visited, and nothing else.
pub fn sizes(rules: &GridRules, mut finder: impl Unvisited + Scan) -> Vec<u32> {
    let mut starts = rules.puzzle().starts.iter().map(|&start| rules.start_at(start));
    let (mut sizes, mut layer, mut next_layer) = (Vec::new(), rules.starts(), Vec::new());
    let mut scanned = State(0);
    while !layer.is_empty() {
        let mut size = 0;
        while !layer.is_empty() {
            size += layer.len() as u32;
            for &state in &layer {
                finder.visit_successors(rules, state, |next| next_layer.push(next));
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut next_layer);
        }
        sizes.push(size);
        if let Some(start) = starts.find(|&start| finder.visit(start)) {
            layer.push(start);
        } else if let Some(state) = finder.first_unvisited(rules, scanned) {
            finder.visit(state);
            layer.push(state);
            scanned = state;
        }
    }
    sizes
}
