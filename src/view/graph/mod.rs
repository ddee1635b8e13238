//! A search as nodes and edges.
//!
//! [`Graphs`] reads the same sides and marks that a board does, and gives a [`GraphView`]. `placing` finds room for its
//! nodes, and `lines` for its edges. Both count in characters, for the screen and for a page alike.

mod lines;
mod placing;
mod reading;

pub use lines::EdgeLine;
pub use placing::{NodeBox, PlacedGraph};
pub use reading::Graphs;

use super::{Glyphs, Look, Occupant, Paint, Palette, Rgb, Shade, writing};
use crate::rules::State;

/// How the states are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GraphShape {
    /// A board as a board, and a graph as a graph.
    #[default]
    Usual,
    /// As a graph, with each node where its cell was.
    Graph,
    /// As a graph, with no regard to where the nodes were.
    Untangled,
    /// With a column for each layer.
    Sorted,
}

#[derive(Clone, Debug, Default)]
pub struct GraphView {
    /// It is empty if the graph is too large to draw.
    pub nodes: Vec<NodeView>,
    pub edges: Vec<EdgeView>,
    /// The title of each column, and how far across it is, from 0 to 1.
    pub columns: Vec<(String, f32)>,
    /// What is shown if there is no room to draw the graph.
    pub layers: Vec<LayerRow>,
    /// How many characters the longest number needs.
    pub label_width: usize,
}

#[derive(Clone, Debug)]
pub struct NodeView {
    pub state: State,
    pub name: String,
    pub look: Look,
    /// What is written until the node has a number.
    pub note: String,
    /// How far across and how far down, from 0 to 1.
    pub at: [f32; 2],
    pub has_cursor: bool,
    pub has_loop: bool,
}

#[derive(Clone, Debug)]
pub struct EdgeView {
    /// Its index among the graph's edges, if it is one of them.
    pub index: Option<usize>,
    /// Its two nodes, and whether an arrowhead points at each.
    pub ends: [usize; 2],
    pub heads: [bool; 2],
    pub weight: String,
    pub role: EdgeRole,
}

/// Later roles are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EdgeRole {
    Plain,
    WithinLayer,
    /// It found a node.
    Tree,
    Path,
    /// It is being tried, or edited.
    Lit,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct LayerRow {
    pub title: String,
    pub count: usize,
    /// The first of its nodes.
    pub nodes: Vec<NodeView>,
}

impl NodeView {
    pub fn fill(&self, palette: &Palette) -> Rgb {
        let is_bare = self.look.shade == Shade::Bare && self.look.body.is_none();
        if is_bare { palette.panel.toward(palette.text, 10) } else { Paint::of(&self.look, palette).fill }
    }

    /// Its number, after `S` or `G` if it is the start or the goal.
    pub fn label(&self) -> String {
        let number = match (self.look.label.text(Glyphs::Unicode), self.look.shade) {
            (number, _) if !number.is_empty() => number,
            (_, Shade::Maybe) => "?".to_owned(),
            (_, Shade::Bad) => "×".to_owned(),
            _ => self.note.clone(),
        };
        let end = match self.look.end() {
            Some(Occupant::Start) => "S",
            Some(Occupant::Goal) => "G",
            Some(_) => "SG",
            None => "",
        };
        format!("{end} {number}").trim().to_owned()
    }

    /// The same, with signs in place of its colour.
    pub fn label_without_colour(&self) -> String {
        let text = writing::without_colour(&self.look, usize::MAX, Glyphs::Ascii);
        if text == "." { self.note.clone() } else { text }
    }
}

impl EdgeRole {
    pub fn ink(self, palette: &Palette) -> Rgb {
        match self {
            Self::Plain => palette.quiet.toward(palette.background, 25),
            Self::WithinLayer => palette.tokens[1],
            Self::Tree => palette.accent,
            Self::Path => palette.line,
            Self::Lit => palette.text,
            Self::Wrong => palette.bad,
        }
    }
}
