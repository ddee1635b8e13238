//! Finds room for each node of a graph, so that none lies on another. If there is none, it lists the layers.

use unicode_width::UnicodeWidthStr;

use super::{EdgeView, GraphView, NodeView};
use crate::puzzle::Spot;
use crate::words::fitted;

/// The kinds of box to try, the most readable first: its rows, the most columns for a name, and its padding.
const SIZES: [(i32, usize, i32); 5] = [(2, 16, 2), (2, 12, 2), (2, 10, 0), (1, 10, 0), (1, 6, 0)];
/// The nodes may be pushed this many columns from their places, on average, before smaller boxes are tried.
const MAX_PUSH: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeBox {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    /// With two rows, the number is under the name. With one, it follows the name.
    pub height: i32,
}

#[derive(Clone, Debug, Default)]
pub struct PlacedGraph {
    pub width: i32,
    pub height: i32,
    /// The names have been shortened to fit.
    pub nodes: Vec<(NodeView, NodeBox)>,
    pub edges: Vec<EdgeView>,
    /// Headings, each with its column and row.
    pub words: Vec<([i32; 2], String)>,
    pub is_listed: bool,
    /// How far the middle of a node stays from each side.
    margin: [f32; 2],
}

impl NodeBox {
    pub fn middle(self) -> [f32; 2] {
        [self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0]
    }

    pub fn contains(self, [x, y]: [f32; 2]) -> bool {
        (self.x as f32..(self.x + self.width) as f32).contains(&x)
            && (self.y as f32..(self.y + self.height) as f32).contains(&y)
    }

    /// Whether there would be no room for an edge between the two.
    fn crowds(self, other: Self) -> bool {
        let (columns, rows) = if self.height > 1 { (2, 1) } else { (1, 0) };
        (self.x - other.width - columns + 1..self.x + self.width + columns).contains(&other.x)
            && (self.y - other.height - rows + 1..self.y + self.height + rows).contains(&other.y)
    }
}

impl GraphView {
    pub fn place(self, width: i32, height: i32) -> PlacedGraph {
        let mut best: Option<(f32, PlacedGraph)> = None;
        for size in SIZES {
            let Some((push, placed)) = self.with_boxes(size, width, height) else { continue };
            if best.as_ref().is_none_or(|(least, _)| *least > MAX_PUSH && push < *least - 0.5) {
                best = Some((push, placed));
            }
        }
        best.map_or_else(|| self.listed(width, height), |(_, placed)| placed)
    }

    /// Puts each node in the nearest free place. With the result comes how far they were pushed, on average.
    fn with_boxes(
        &self,
        (rows, longest, padding): (i32, usize, i32),
        width: i32,
        height: i32,
    ) -> Option<(f32, PlacedGraph)> {
        let boxed = |node: &NodeView| {
            let name = fitted(&node.name, longest) + if node.has_loop { "↻" } else { "" };
            let number = self.label_width.max(node.note.len()) + if node.look.end().is_some() { 2 } else { 0 };
            let text = if rows > 1 { name.width().max(number).max(2) } else { name.width() + 1 + number };
            (NodeView { name, ..node.clone() }, NodeBox { x: 0, y: 0, width: text as i32 + padding, height: rows })
        };
        let mut nodes: Vec<(NodeView, NodeBox)> = self.nodes.iter().map(boxed).collect();
        let covered: i32 = nodes.iter().map(|(_, own)| (own.width + 2) * (own.height + 1)).sum();
        if 10 * (covered + 4 * self.edges.len() as i32) > 7 * width * height {
            return None;
        }
        let top = i32::from(!self.columns.is_empty());
        let widest = nodes.iter().map(|(_, own)| own.width).max()?;
        let margin = [(widest as f32 / 2.0 + 1.0).max(4.0), rows as f32 / 2.0];
        let middle = |[x, y]: [f32; 2]| {
            [
                margin[0] + x * (width as f32 - 2.0 * margin[0]),
                top as f32 + margin[1] + y * ((height - top) as f32 - 2.0 * margin[1]),
            ]
        };
        // A row counts as two columns.
        let mut pushes: Vec<[i32; 2]> = (-12..=12).flat_map(|x| (-5..=5).map(move |y| [x, y])).collect();
        pushes.sort_by_key(|&[x, y]| x * x + 4 * y * y);
        let mut pushed = 0.0;
        for index in 0..nodes.len() {
            let (wanted, own) = (middle(nodes[index].0.at), nodes[index].1);
            let corner = [wanted[0] - own.width as f32 / 2.0, wanted[1] - own.height as f32 / 2.0]
                .map(|part| part.round() as i32);
            let is_free = |own: &NodeBox| {
                (0..=width - own.width).contains(&own.x)
                    && (top..=height - own.height).contains(&own.y)
                    && !nodes[..index].iter().any(|(_, other)| own.crowds(*other))
            };
            let found =
                pushes.iter().map(|[x, y]| NodeBox { x: corner[0] + x, y: corner[1] + y, ..own }).find(is_free)?;
            pushed += ((found.x - corner[0]) as f32).hypot(2.0 * (found.y - corner[1]) as f32);
            nodes[index].1 = found;
        }
        let heading =
            |(title, x): &(String, f32)| ([middle([*x, 0.0])[0] as i32 - title.len() as i32 / 2, 0], title.clone());
        let (words, edges) = (self.columns.iter().map(heading).collect(), self.edges.clone());
        Some((
            pushed / nodes.len() as f32,
            PlacedGraph { width, height, nodes, edges, words, is_listed: false, margin },
        ))
    }

    /// A row for each of the latest layers, with as many of its nodes as fit.
    fn listed(self, width: i32, height: i32) -> PlacedGraph {
        let mut placed = PlacedGraph { width, height, is_listed: true, ..PlacedGraph::default() };
        if self.layers.is_empty() {
            return placed;
        }
        let why = if self.nodes.is_empty() { "Too large to draw" } else { "Too large to draw in this room" };
        placed.words.push(([0, 0], format!("{why}. These are its layers.")));
        let pitch = if 2 * self.layers.len() as i32 + 1 < height { 2 } else { 1 };
        let left = self.layers.iter().map(|layer| layer.title.len() as i32).fold(12, i32::max) + 2;
        let hidden = self.layers.len().saturating_sub((height - 2).max(0) as usize);
        for (layer, y) in self.layers.into_iter().skip(hidden).zip((2..).step_by(pitch)) {
            let (mut x, mut shown) = (left, 0);
            for node in layer.nodes {
                let name = fitted(&node.name, 20);
                let own = NodeBox { x, y, width: (name.width() + node.label().width() + 3) as i32, height: 1 };
                if x + own.width + 9 > width {
                    break;
                }
                (x, shown) = (x + own.width + 1, shown + 1);
                placed.nodes.push((NodeView { name, ..node }, own));
            }
            placed.words.push(([0, y], layer.title));
            placed.words.extend((shown < layer.count).then(|| ([x, y], format!("+{}", layer.count - shown))));
        }
        placed
    }
}

impl PlacedGraph {
    pub fn node_at(&self, point: [f32; 2]) -> Option<&NodeView> {
        self.nodes.iter().find(|(_, own)| own.contains(point)).map(|(node, _)| node)
    }

    /// The place that a node would need to be given, to be drawn at this point.
    pub fn spot_at(&self, point: [f32; 2]) -> Spot {
        let room = [self.width, self.height];
        [0, 1].map(|axis| {
            let share = (point[axis] - self.margin[axis]) / (room[axis] as f32 - 2.0 * self.margin[axis]).max(1.0);
            (100.0 * share).round().clamp(0.0, 100.0) as u8
        })
    }

    /// The nearest node in this direction from the cursor's. If the cursor is out of sight, it is the first node.
    pub fn beside_cursor(&self, [across, down]: [f32; 2]) -> Option<&NodeView> {
        let Some((_, here)) = self.nodes.iter().find(|(node, _)| node.has_cursor) else {
            return self.nodes.first().map(|(node, _)| node);
        };
        let effort = |own: &NodeBox| {
            let [x, y] = [own.middle()[0] - here.middle()[0], 2.0 * (own.middle()[1] - here.middle()[1])];
            let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
            (ahead > 0.0).then_some(ahead + 2.0 * aside)
        };
        let ahead = self.nodes.iter().filter_map(|(node, own)| Some((node, effort(own)?)));
        ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }
}
