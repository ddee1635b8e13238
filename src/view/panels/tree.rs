//! The search tree: a node for each visited state, under its parent.

use std::collections::HashMap;

use crate::analysis::AnySearch;
use crate::rules::State;
use crate::search::attempts::{self, AttemptResult};
use crate::search::{Moment, Snapshot};
use crate::view::{Glyphs, Listing, Look, Pointer, Shade, Tone, Visit, narration};
use crate::words::count;

/// A larger tree has no nodes, and is shown only as bars.
const MAX_NODES: usize = 2000;
/// If there are more layers than this, several share one bar.
const MAX_BARS: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub title: String,
    /// What the user is pointing at.
    pub cursor: Option<Pointer>,
    /// Every parent comes before its children.
    pub nodes: Vec<TreeNode>,
    /// The moves that found nothing new, each from one node to another.
    pub other_edges: Vec<[usize; 2]>,
    pub depth: usize,
    /// The depth that a picture keeps room for.
    pub span: usize,
    /// How many rows the nodes need. Each leaf has its own.
    pub rows: usize,
    /// For each bar: its first layer, and the mean number of states in its layers.
    pub bars: Vec<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct TreeNode {
    pub parent: Option<usize>,
    pub depth: usize,
    /// The first and the last row of the leaves under it.
    pub rows: [usize; 2],
    pub pointer: Pointer,
    pub name: String,
    pub look: Look,
}

impl Tree {
    /// How a legend explains the `other_edges`.
    pub const OTHER_EDGES: &str = "moves that found nothing new";

    /// The tree at `moment`. Its title begins with `whose`.
    pub fn of(search: &AnySearch, moment: Moment, whose: &str, with_other_edges: bool) -> Self {
        let queued = Snapshot::of(search, moment).queued();
        let mut tree = Self { depth: search.trace.peak(queued).0, bars: bars(search, queued), ..Self::default() };
        if queued <= MAX_NODES {
            let indices: Vec<usize> = (0..queued).filter(|&index| !search.trace.is_replaced(index, queued)).collect();
            let node_of: HashMap<usize, usize> = indices.iter().copied().zip(0..).collect();
            tree.add_nodes(search, moment, &indices, &node_of);
            tree.assign_rows();
            if with_other_edges {
                tree.add_other_edges(search, moment, &indices, &node_of);
            }
        }
        tree.title = format!(
            "{whose} tree: {}, {} deep",
            count(Snapshot::of(search, moment).found(), search.rules.noun()),
            tree.depth
        );
        tree
    }

    /// `indices` has the queue index of each node, and `node_of` leads from a queue index back to its node.
    fn add_nodes(&mut self, search: &AnySearch, moment: Moment, indices: &[usize], node_of: &HashMap<usize, usize>) {
        let trace = &search.trace;
        let (queued, dequeued) = (Snapshot::of(search, moment).queued(), Snapshot::of(search, moment).dequeued());
        let being_expanded = Snapshot::of(search, moment).being_expanded().map(|(index, _)| index);
        let path = if Snapshot::of(search, moment).outcome().is_some() { search.path() } else { Vec::new() };
        for &index in indices {
            let shade = if search.step_in(&path, index).is_some() || being_expanded == Some(index) {
                Shade::Path
            } else if trace.dequeue_number(index) >= dequeued && path.is_empty() {
                Shade::Frontier
            } else {
                Shade::Visited
            };
            let (state, Visit { depth, region, label, .. }) =
                (trace.state_at(index), Visit::of(search, index, queued, shade));
            let parent = search.trace.parent(index).and_then(|parent| node_of.get(&parent).copied());
            self.nodes.push(TreeNode {
                parent,
                depth: parent.map_or(0, |parent| self.nodes[parent].depth + 1),
                rows: [0; 2],
                pointer: Pointer::to(search, index),
                name: node_name(search, index, state),
                look: Look { shade, label, depth, region, ..Look::default() },
            });
        }
        self.depth = self.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    }

    fn add_other_edges(
        &mut self,
        search: &AnySearch,
        moment: Moment,
        indices: &[usize],
        node_of: &HashMap<usize, usize>,
    ) {
        let trace = &search.trace;
        let (queued, dequeued) = (Snapshot::of(search, moment).queued(), Snapshot::of(search, moment).dequeued());
        for (from, &index) in indices.iter().enumerate().filter(|&(_, &index)| trace.dequeue_number(index) < dequeued) {
            let tries_made = match Snapshot::of(search, moment).being_expanded() {
                Some((being_expanded, tries_made)) if being_expanded == index => tries_made,
                _ => usize::MAX,
            };
            for tried in
                attempts::from_state(search, trace.state_at(index), moment, |_, _| ()).into_iter().take(tries_made)
            {
                // An edge between a node and its parent is in the tree already.
                if let AttemptResult::Seen(state, _) = tried.result
                    && let Some(&to) = trace.index_among(state, queued).and_then(|index| node_of.get(&index))
                    && self.nodes[from].parent != Some(to)
                    && self.nodes[to].parent != Some(from)
                {
                    self.other_edges.push([from, to]);
                }
            }
        }
    }

    fn assign_rows(&mut self) {
        let mut leaves = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            leaves[index] = leaves[index].max(1);
            if let Some(parent) = node.parent {
                leaves[parent] += leaves[index];
            }
        }
        // For each node, the first of its rows that it has not yet given to a child.
        let mut free = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let next = node.parent.map_or(&mut self.rows, |parent| &mut free[parent]);
            node.rows = [*next, *next + leaves[index] - 1];
            *next += leaves[index];
            free[index] = node.rows[0];
        }
    }

    /// The node, its parent, and so on up to the root.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// The tree in words: a row for each depth.
    pub fn listing(&self) -> Listing {
        let lines: Vec<String> = if self.nodes.is_empty() {
            self.bars.iter().map(|&(layer, states)| format!("{layer}: {}", count(states, "state"))).collect()
        } else {
            (0..=self.depth).map(|depth| self.describe_depth(depth)).collect()
        };
        (self.title.clone(), lines.into_iter().map(|line| vec![(line, Tone::Text)]).collect())
    }

    /// For example "2: 0,1 > 0,2 1,1; 1,0 > 2,0". Each parent stands before its children.
    fn describe_depth(&self, depth: usize) -> String {
        let nodes: Vec<&TreeNode> = self.nodes.iter().filter(|node| node.depth == depth).collect();
        let mut families = Vec::new();
        for siblings in nodes.chunk_by(|a, b| a.parent == b.parent) {
            let parent = siblings[0].parent.map_or(String::new(), |parent| format!("{} > ", self.nodes[parent].name));
            let names: Vec<&str> = siblings.iter().map(|node| node.name.as_str()).collect();
            families.push(parent + &names.join(" "));
        }
        format!("{depth}: {}", families.join("; "))
    }
}

/// A position has no short name, so its node is named after the move that found it.
fn node_name(search: &AnySearch, index: usize, state: State) -> String {
    match (search, search.trace.parent(index)) {
        (AnySearch::Grid(..), _) => search.brief_name(state).replace(['(', ')'], ""),
        (AnySearch::Graph(..), _) => search.brief_name(state),
        (AnySearch::Pieces(..), None) => "start".to_owned(),
        (AnySearch::Pieces(search, ..), Some(parent)) => {
            let made = search.rules.move_between(search.trace.state_at(parent), state);
            made.map_or(String::new(), |made| narration::pieces::sign(&search.rules, &made, Glyphs::Unicode))
        }
    }
}

fn bars(search: &AnySearch, queued: usize) -> Vec<(usize, usize)> {
    let trace = &search.trace;
    let layers = queued.checked_sub(1).map_or(0, |last| trace.layer_of(last) + 1);
    let stride = layers.div_ceil(MAX_BARS).max(1);
    let bar = |first: usize| {
        let last = (first + stride).min(layers) - 1;
        let states = trace.layer(last).end.min(queued) - trace.layer(first).start;
        (first, states.div_ceil(stride))
    };
    (0..layers).step_by(stride).map(bar).collect()
}
