//! Works out the look of each node and each edge, from the search and the marks.

use super::{EdgeRole, EdgeView, GraphShape, GraphView, LayerRow, NodeView};
use crate::analysis::StateGraph;
use crate::puzzle::{GraphEdge, NodeId, Role, Spot};
use crate::rules::State;
use crate::search::Search;
use crate::search::{Moment, Snapshot};
use crate::view::{ArrowKind, Boards, Body, Look, Occupant, Overlay, Side, Visit};
use crate::words::count;

/// A graph that is listed shows at most this many of the latest layers, and this many nodes of each.
const MAX_LISTED: (usize, usize) = (60, 100);

/// On a stage, this takes the place of the boards. Their sides say what it shows.
pub struct Graphs<'a> {
    pub source: &'a StateGraph,
    pub shape: GraphShape,
    /// The search of each side. With none, no edge is lit.
    pub searches: Vec<(&'a Search, Moment)>,
    pub cursor: Option<State>,
    /// The index of the edge that is being edited.
    pub edge_in_hand: Option<usize>,
    /// A node that is being dragged, and where it is.
    pub carried: Option<(NodeId, Spot)>,
}

impl<'a> Graphs<'a> {
    pub const fn of(source: &'a StateGraph) -> Self {
        Self { source, shape: GraphShape::Usual, searches: Vec::new(), cursor: None, edge_in_hand: None, carried: None }
    }

    pub fn view(&self, boards: &Boards<'_>, side: usize) -> GraphView {
        let reader =
            Reader { graphs: self, boards, side: &boards.sides[side], search: self.searches.get(side).copied() };
        let mut view = GraphView {
            layers: reader.layers(),
            label_width: reader.side.visits.label_width(),
            ..GraphView::default()
        };
        if self.source.is_drawable() {
            let spots = self.source.spots(self.shape == GraphShape::Untangled);
            let node = |(node, &spot): (NodeId, &Spot)| {
                let spot = self.carried.filter(|&(carried, _)| carried == node).map_or(spot, |(_, spot)| spot);
                NodeView { at: spot.map(|percent| f32::from(percent) / 100.0), ..reader.node(node) }
            };
            view.nodes = (0..).zip(spots).map(node).collect();
            view.edges = reader.edges();
            if self.shape == GraphShape::Sorted {
                reader.sort_into_layers(&mut view);
            }
        }
        view
    }
}

struct Reader<'a> {
    graphs: &'a Graphs<'a>,
    boards: &'a Boards<'a>,
    side: &'a Side<'a>,
    search: Option<(&'a Search, Moment)>,
}

impl Reader<'_> {
    fn node(&self, node: NodeId) -> NodeView {
        let (source, rules) = (self.graphs.source, self.boards.rules);
        let (graph, state) = (&source.graph, source.state(node));
        let is_start = graph.starts().contains(&node) && !rules.puzzle().counts_regions();
        let end = match (is_start, graph.ends(Role::Goal).contains(&node)) {
            (true, true) => Some(Occupant::Both),
            (true, false) => Some(Occupant::Start),
            (false, true) => Some(Occupant::Goal),
            (false, false) => None,
        };
        let mut look = Look { body: end.map(Body::alone), ..Look::default() };
        if let Some(Visit { depth, region, shade, label, .. }) = self.side.visits.visit(state) {
            look = Look { depth, region, shade, label, ..look };
        }
        let is_on_board = rules.puzzle().graph.is_none();
        for mark in &self.side.marks {
            let is_on_its_cell =
                || mark.cell == rules.cell(state) && mark.plane.is_none_or(|plane| plane == rules.plane_number(state));
            match mark.overlay {
                Overlay::NodeShade(marked, shade) if marked == state => look.shade = shade,
                Overlay::Shade(shade) if is_on_board && is_on_its_cell() => look.shade = shade,
                Overlay::NodePiece(marked) if marked == state => {
                    (look.beneath, look.body) = (end, Some(Body::alone(Occupant::Piece)))
                }
                _ => {}
            }
        }
        let estimate = self.search.and_then(|(search, _)| search.estimate(state));
        NodeView {
            state,
            name: graph.name(node).to_owned(),
            look,
            note: estimate.map_or(String::new(), |estimate| format!("~{}", estimate.rounded(1))),
            at: [0.5; 2],
            has_cursor: self.graphs.cursor == Some(state),
            has_loop: source.is_drawable() && graph.edges.iter().any(|edge| (edge.from, edge.to) == (node, node)),
        }
    }

    /// The queue index of a node, if it has been queued and is on show.
    fn index_of(&self, node: usize) -> Option<usize> {
        let ((search, moment), state) = (self.search?, self.graphs.source.state(node as NodeId));
        self.side.visits.visit(state)?;
        search.trace.index_among(state, Snapshot::of(search, moment).queued())
    }

    /// Two edges that are each other's reverse share one line.
    fn edges(&self) -> Vec<EdgeView> {
        let (source, in_hand) = (self.graphs.source, self.graphs.edge_in_hand);
        let (graph, has_costs, has_heads) = (&source.graph, source.graph.has_costs(), !source.graph.is_symmetric());
        // Each line's edge and index, and whether it goes both ways.
        let mut lines: Vec<(GraphEdge, usize, bool)> = Vec::new();
        for (index, &edge) in graph.edges.iter().enumerate().filter(|(_, edge)| edge.from != edge.to) {
            match lines.iter_mut().find(|(other, _, is_two_way)| !is_two_way && *other == edge.reversed()) {
                Some(line) if in_hand == Some(index) => *line = (edge, index, true),
                Some(line) => line.2 = true,
                None => lines.push((edge, index, !graph.is_directed)),
            }
        }
        let view = |&(GraphEdge { from, to, cost }, index, is_two_way): &(GraphEdge, usize, bool)| EdgeView {
            index: Some(index),
            ends: [from as usize, to as usize],
            heads: [has_heads && is_two_way, has_heads],
            weight: if has_costs { cost.rounded(3).to_string() } else { String::new() },
            role: if in_hand == Some(index) { EdgeRole::Lit } else { EdgeRole::Plain },
        };
        let mut edges: Vec<EdgeView> = lines.iter().map(view).collect();
        for ([from, to], role) in self.lit_steps() {
            let (Some(from), Some(to)) = (source.node(from), source.node(to)) else { continue };
            let leads_there = |(edge, _, is_two_way): &(GraphEdge, usize, bool)| {
                (edge.from, edge.to) == (from, to) || (*is_two_way && (edge.to, edge.from) == (from, to))
            };
            let cheapest =
                (0..lines.len()).filter(|&line| leads_there(&lines[line])).min_by_key(|&line| lines[line].0.cost);
            match cheapest {
                Some(line) => edges[line].role = edges[line].role.max(role),
                None if from == to => {}
                None => edges.push(EdgeView {
                    index: None,
                    ends: [from as usize, to as usize],
                    heads: [false, true],
                    weight: String::new(),
                    role,
                }),
            }
        }
        edges
    }

    /// The steps that found each node, those of the path, and those that are marked.
    fn lit_steps(&self) -> Vec<([State; 2], EdgeRole)> {
        let mut steps = Vec::new();
        for index in (0..self.graphs.source.graph.nodes.len()).filter_map(|node| self.index_of(node)) {
            if let Some((Search { trace, .. }, _)) = self.search
                && let Some(parent) = trace.parent(index)
            {
                let step = if trace.is_backward(index) { [index, parent] } else { [parent, index] };
                steps.push((step.map(|index| trace.state_at(index)), EdgeRole::Tree));
            }
        }
        steps.extend(self.side.visits.path().windows(2).map(|pair| ([pair[0], pair[1]], EdgeRole::Path)));
        steps.extend(self.side.marks.iter().filter_map(|mark| match mark.overlay {
            Overlay::Edge(step, ArrowKind::Refusal) => Some((step, EdgeRole::Wrong)),
            Overlay::Edge(step, _) => Some((step, EdgeRole::Lit)),
            _ => None,
        }));
        steps
    }

    /// Each layer is a column, in the order of the queue. The nodes that have not been seen stand after the last.
    fn sort_into_layers(&self, view: &mut GraphView) {
        let Some((search, moment)) = self.search else { return };
        let queued = Snapshot::of(search, moment).queued();
        let indices: Vec<Option<usize>> =
            view.nodes.iter().map(|node| search.trace.index_among(node.state, queued)).collect();
        let layer_of = |node: usize| indices[node].map(|index| search.trace.distance_at(index));
        let layers = (0..indices.len()).filter_map(layer_of).max().map_or(0, |last| last + 1);

        let mut columns = vec![Vec::new(); layers];
        let (mut seen, mut unseen): (Vec<usize>, Vec<usize>) =
            (0..indices.len()).partition(|&node| indices[node].is_some());
        seen.sort_by_key(|&node| indices[node]);
        seen.into_iter().for_each(|node| columns[layer_of(node).unwrap_or(0)].push(node));
        unseen.sort_by(|&a, &b| view.nodes[a].at[1].total_cmp(&view.nodes[b].at[1]));
        let tallest = columns.iter().map(Vec::len).fold((indices.len() / 4).max(5), usize::max);
        columns.extend(unseen.chunks(tallest).map(<[usize]>::to_vec));

        for (number, column) in columns.iter().enumerate() {
            let x = number as f32 / (columns.len() - 1).max(3) as f32;
            for (row, &node) in column.iter().enumerate() {
                let margin = if column.len() < 5 { 0.5 } else { 0.0 };
                view.nodes[node].at = [x, (row as f32 + margin) / ((column.len() - 1) as f32 + 2.0 * margin)];
            }
            if number <= layers {
                let word = if self.graphs.source.graph.has_costs() { "depth" } else { "at" };
                view.columns
                    .push((if number < layers { format!("{word} {number}") } else { "not seen".to_owned() }, x));
            }
        }
        let is_within_layer = |[from, to]: [usize; 2]| layer_of(from).is_some() && layer_of(from) == layer_of(to);
        for edge in view.edges.iter_mut().filter(|edge| is_within_layer(edge.ends)) {
            edge.role = edge.role.max(EdgeRole::WithinLayer);
        }
    }

    /// A layer begins with its node of the path, or with the cursor's, so that those are in sight.
    fn layers(&self) -> Vec<LayerRow> {
        let Some((search, moment)) = self.search else { return Vec::new() };
        let (trace, queued) = (&search.trace, Snapshot::of(search, moment).queued());
        let layers = queued.checked_sub(1).map_or(0, |last| trace.layer_of(last) + 1);
        let path = self.side.visits.path();
        let wanted = path[path.len().saturating_sub(MAX_LISTED.0)..].iter().chain(&self.graphs.cursor);
        let wanted: Vec<usize> = wanted.filter_map(|&state| trace.index_among(state, queued)).collect();
        let row = |layer: usize| {
            let indices = trace.layer(layer).start..trace.layer(layer).end.min(queued);
            let mut listed: Vec<usize> =
                indices.clone().take(MAX_LISTED.1).filter(|&index| !trace.is_replaced(index, queued)).collect();
            let size = indices.len() - (indices.len().min(MAX_LISTED.1) - listed.len());
            for &index in wanted.iter().rev().filter(|index| indices.contains(index)) {
                if index >= indices.start + 3
                    && (Some(trace.state_at(index)) != self.graphs.cursor || !listed.contains(&index))
                {
                    listed.retain(|&other| other != index);
                    listed.insert(0, index);
                }
            }
            let nodes = listed.into_iter().filter_map(|index| self.graphs.source.node(trace.state_at(index)));
            let title = format!("{layer}: {}", count(size, "node"));
            LayerRow { title, count: size, nodes: nodes.map(|node| self.node(node)).collect() }
        };
        (layers.saturating_sub(MAX_LISTED.0)..layers).map(row).filter(|row| row.count > 0).collect()
    }
}
