//! The search as a tree: a node for each state, in a rank for each distance, under the state that found it.

use std::collections::HashMap;

use crate::puzzle::Cell;
use crate::search::{Moment, Search, TryResult};
use crate::view::{Label, Look, Shade};

/// A tree of more nodes is only counted, rank by rank.
const MOST_NODES: usize = 2000;
/// About so many ranks are counted apart.
const MOST_BARS: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// Every parent comes before its children.
    pub nodes: Vec<TreeNode>,
    /// From and to, the moves that found nothing new.
    pub idle: Vec<[usize; 2]>,
    /// How many states there are, and the greatest distance.
    pub states: usize,
    pub depth: usize,
    /// The depth that a picture keeps room for.
    pub span: usize,
    /// How many rows the nodes need, which is one for each leaf.
    pub rows: usize,
    /// For each stretch of layers: the first, and how many states a layer has.
    pub bars: Vec<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct TreeNode {
    pub parent: Option<usize>,
    pub rank: usize,
    /// The first and the last row of the leaves under it.
    pub rows: [usize; 2],
    pub cell: Cell,
    /// Its state, without the brackets.
    pub name: String,
    pub look: Look,
}

impl Tree {
    /// What the `idle` edges are. Each medium says before it how they look there.
    pub const IDLE_KEY: &str = "moves that found nothing new";

    /// As it stands at `moment`, and with the `idle` edges or not.
    pub fn of(search: &Search, moment: Moment, has_idle: bool) -> Self {
        let (trace, seen) = (&search.trace, search.queued_by(moment));
        let layers = seen.checked_sub(1).map_or(0, |last| trace.layer_of(last) + 1);
        let stride = layers.div_ceil(MOST_BARS).max(1);
        let bar = |first: usize| {
            (
                first,
                (trace.layer((first + stride).min(layers) - 1).end.min(seen) - trace.layer(first).start)
                    .div_ceil(stride),
            )
        };
        let mut tree = Self {
            states: search.found_by(moment),
            depth: trace.peak(seen).0,
            bars: (0..layers).step_by(stride).map(bar).collect(),
            ..Self::default()
        };
        if seen <= MOST_NODES {
            tree.grow(search, moment, has_idle);
        }
        tree
    }

    fn grow(&mut self, search: &Search, moment: Moment, has_idle: bool) {
        let (rules, trace) = (&search.rules, &search.trace);
        let (seen, taken, at_work) = (search.queued_by(moment), search.dequeued_by(moment), search.at_work(moment));
        let path = if search.outcome_at(moment).is_some() { search.path() } else { Vec::new() };
        let mut index_of: HashMap<usize, usize> = HashMap::new();
        let places: Vec<usize> = (0..seen).filter(|&place| !trace.is_struck_out(place, seen)).collect();
        for &place in &places {
            let (state, (label, layer)) = (trace.state_at(place), Label::of(search, place));
            let shade = match search.step_in(&path, place) {
                Some(_) => Shade::Path,
                None if at_work.is_some_and(|(own, _)| own == place) => Shade::Path,
                None if trace.dequeue_number(place) >= taken && path.is_empty() => Shade::Frontier,
                None => Shade::Wake,
            };
            let parent = search.parent(place).and_then(|(parent, _)| index_of.get(&parent).copied());
            let rank = parent.map_or(0, |parent| self.nodes[parent].rank + 1);
            let (name, look) = (
                rules.abbreviate(state).replace(['(', ')'], ""),
                Look { shade, label, layer: Some(layer), ..Look::default() },
            );
            index_of.insert(place, self.nodes.len());
            self.nodes.push(TreeNode { parent, rank, rows: [0; 2], cell: rules.cell(state), name, look });
        }
        self.depth = self.nodes.iter().map(|node| node.rank).max().unwrap_or(0);
        self.give_rows();
        for (from, &place) in
            places.iter().enumerate().filter(|&(_, &place)| has_idle && trace.dequeue_number(place) < taken)
        {
            let tried = at_work.filter(|&(own, _)| own == place).map_or(usize::MAX, |(_, tried)| tried);
            for made in search.tries_from(trace.state_at(place), moment).into_iter().take(tried) {
                let TryResult::Seen(state, _) = made.result else { continue };
                let to = trace.index_among(state, seen).and_then(|place| index_of.get(&place).copied());
                // The way back to its own parent is the tree's edge again.
                self.idle.extend(
                    to.filter(|&to| self.nodes[from].parent != Some(to) && self.nodes[to].parent != Some(from))
                        .map(|to| [from, to]),
                );
            }
        }
    }

    fn give_rows(&mut self) {
        let mut leaves = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            leaves[index] = leaves[index].max(1);
            node.parent.into_iter().for_each(|parent| leaves[parent] += leaves[index]);
        }
        // For each node, the first row that none of its children has yet.
        let mut free = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let next = node.parent.map_or(&mut self.rows, |parent| &mut free[parent]);
            node.rows = [*next, *next + leaves[index] - 1];
            *next += leaves[index];
            free[index] = node.rows[0];
        }
    }

    /// The node, and those above it.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }
}
