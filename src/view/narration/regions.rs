//! The words for a count of regions.

use crate::analysis::AnySearch;
use crate::view::Wave;
use crate::words::{count, list};

/// Only the sizes of this many of the latest regions are listed.
const MAX_LISTED: usize = 12;

/// What happened on the way to this layer.
pub fn layer(wave: &Wave<'_>) -> String {
    let (search, trace) = (wave.search(), &wave.search().trace);
    let found = trace.layer(wave.moment.layer);
    let is_graph = search.is_of_graph();
    let Some(size) = search.region_sizes(wave.seen).next_back() else { return "There is nothing to visit.".to_owned() };
    let region = trace.regions_among(wave.seen);
    if found.start != trace.region(region - 1).start {
        return format!("Region {region} grows to {}.", count(size, member(search)));
    }
    let cell = search.name(trace.state_at(found.start));
    let is_start = search.rules.starts().contains(&trace.state_at(found.start));
    match region {
        1 if is_graph => format!("Region 1 begins at {cell}. In a graph, a region is called a component."),
        _ if is_start => format!("Region {region} begins at the start, {cell}."),
        1 => format!("The scan finds the first open cell, {cell}. Region 1 begins there."),
        _ => format!(
            "The {} is empty, so the scan goes on and finds {cell}. Region {region} begins.",
            search.frontier_kind().name()
        ),
    }
}

/// "3 regions so far, of 4, 2 and 7 cells."
pub fn sizes(wave: &Wave<'_>) -> Option<String> {
    let sizes = wave.search().region_sizes(wave.seen);
    let regions = sizes.len();
    let mut latest: Vec<usize> = sizes.rev().take(MAX_LISTED).collect();
    latest.reverse();
    let so_far = if wave.outcome.is_some() { "" } else { " so far" };
    let which = if regions > MAX_LISTED { "the last of" } else { "of" };
    let noun = member(wave.search()).to_owned() + if latest == [1] { "" } else { "s" };
    (regions > 0).then(|| format!("{}{so_far}, {which} {} {noun}.", count(regions, "region"), list(latest, "and")))
}

/// What a region is made of.
pub const fn member(search: &AnySearch) -> &'static str {
    if search.is_of_graph() { "node" } else { "cell" }
}
