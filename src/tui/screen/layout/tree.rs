//! Finds room in a panel for each node of a search tree.

use ratatui::layout::{Position, Rect};

use crate::tui::screen::below;
use crate::view::Tree;

/// The depths follow one another *along* the panel, and the nodes of one depth stand *across* it.
pub struct TreeLayout {
    pub area: Rect,
    /// Whether the root is at the top, and not at the left.
    pub is_upright: bool,
    /// How many characters wide a node is.
    pub width: u16,
    /// The distance from one depth to the next.
    step: u16,
    /// The distance from one row of nodes to the next.
    pitch: u16,
    rows: Vec<u16>,
}

/// Gives each node a row. A first child has its parent's row, and each chain of first children takes the first row
/// that the earlier chains leave free.
fn packed(tree: &Tree) -> Vec<u16> {
    let mut order: Vec<usize> = (0..tree.nodes.len()).collect();
    order.sort_by_key(|&node| (tree.nodes[node].rows[0], tree.nodes[node].depth));
    let (mut rows, mut free) = (vec![0; order.len()], vec![0; tree.depth + 1]);
    for line in order.chunk_by(|&a, &b| tree.nodes[a].rows[0] == tree.nodes[b].rows[0]) {
        let row = line.iter().map(|&node| free[tree.nodes[node].depth]).max().unwrap_or(0);
        for &node in line {
            (rows[node], free[tree.nodes[node].depth]) = (row, row + 1);
        }
        // The line from its parent runs past the earlier rows, so those are taken too.
        if let Some(parent) = tree.nodes[line[0]].parent {
            free[tree.nodes[parent].depth] = free[tree.nodes[parent].depth].max(row + 1);
        }
    }
    rows
}

impl TreeLayout {
    /// The most readable layout that fits, if any does.
    pub fn of(tree: &Tree, panel: Rect) -> Option<Self> {
        let (area, rows) = (below(panel, 2), packed(tree));
        let name = tree.nodes.iter().map(|node| node.name.chars().count()).max()? as u16;
        let last_row = *rows.iter().max()?;
        // Each choice says whether the tree is upright, how wide a node is, and the least gap between two depths.
        let choices = [(false, name, 2), (false, 1, 1), (true, name, 1), (true, 1, 1), (false, 1, 0), (true, 1, 0)];
        let span = u16::try_from(tree.span).ok()?.max(1);
        for (is_upright, width, gap) in choices {
            let (along, across) = if is_upright { (area.height, area.width) } else { (area.width, area.height) };
            let (length, breadth) = if is_upright { (1, width) } else { (width, 1) };
            let (step, pitch) = (along.saturating_sub(length) / span, across.saturating_sub(breadth) / last_row.max(1));
            if step >= length + gap && pitch >= breadth + u16::from(breadth > 1) {
                let (longest, widest) = match (is_upright, tree.other_edges.is_empty()) {
                    (true, _) => (4, width + 3),
                    (false, true) => (3 * width, 2),
                    // Dotted edges need more room between the rows to look like lines.
                    (false, false) => (3 * width, 5),
                };
                return Some(Self { area, is_upright, width, step: step.min(longest), pitch: pitch.min(widest), rows });
            }
        }
        None
    }

    /// How far along a node begins, and how far across its lines meet it.
    pub fn spot(&self, tree: &Tree, node: usize) -> (u16, u16) {
        let middle = if self.is_upright { self.width / 2 } else { 0 };
        (tree.nodes[node].depth as u16 * self.step, self.rows[node] * self.pitch + middle)
    }

    pub fn position(&self, (along, across): (u16, u16)) -> Position {
        let (x, y) = if self.is_upright { (across, along) } else { (along, across) };
        Position::new(self.area.x + x, self.area.y + y)
    }

    pub fn node_area(&self, tree: &Tree, node: usize) -> Rect {
        let Position { x, y } = self.position(self.spot(tree, node));
        Rect::new(if self.is_upright { x - self.width / 2 } else { x }, y, self.width, 1)
    }
}
