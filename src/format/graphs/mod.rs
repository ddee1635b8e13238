//! Graphs as lists of edges, as adjacency lists, and in Graphviz's DOT.

mod adjacency;
mod builder;
mod dot;
mod edges;
mod splitting;

pub(super) use builder::GraphBuilder;

use super::found::Found;
use super::{Format, InputError};
use crate::puzzle::{Graph, NodeId, Puzzle, Role, validate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    Edges,
    Adjacency,
    Dot,
}

impl GraphFormat {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Adjacency => "adjacency",
            Self::Dot => "dot",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Edges => "a graph, as a list of edges",
            Self::Adjacency => "a graph, as each node's neighbours",
            Self::Dot => "a graph in Graphviz's language",
        }
    }

    /// The format that a file's name, or the first words of DOT, say that it has.
    pub fn stated(text: &str, extension: Option<&str>) -> Option<Self> {
        match extension.map(str::to_ascii_lowercase).as_deref() {
            _ if dot::begins(text) => Some(Self::Dot),
            Some("dot" | "gv") => Some(Self::Dot),
            Some("edges" | "edgelist") => Some(Self::Edges),
            Some("adj") => Some(Self::Adjacency),
            _ => None,
        }
    }

    /// A format in which the text would be read as a graph of several edges, to offer to the user.
    pub fn possible(text: &str) -> Option<Self> {
        let has_edges = |found: Found| found.cases[0].puzzle.graph.as_ref().is_some_and(|graph| graph.edges.len() > 1);
        [Self::Adjacency, Self::Edges].into_iter().find(|format| format.read(text, false).is_ok_and(has_edges))
    }

    /// `is_directed` is for a list of edges.
    pub fn read(self, text: &str, is_directed: bool) -> Result<Found, InputError> {
        let (graph, note) = match self {
            Self::Edges => edges::read(text, is_directed)?,
            Self::Adjacency => (adjacency::read(text)?, None),
            Self::Dot => dot::read(text)?,
        };
        if graph.nodes.is_empty() {
            return Err(InputError::new("this graph has no nodes"));
        }
        let puzzle = Puzzle::of_graph(graph);
        validate(&puzzle).map_err(InputError::new)?;
        Ok(Found { notes: Vec::from_iter(note), ..Found::new(Format::Graph(self), vec![puzzle.into()]) })
    }

    pub fn write(self, graph: &Graph) -> String {
        match self {
            Self::Edges => edges::write(graph),
            Self::Adjacency => adjacency::write(graph),
            Self::Dot => dot::write(graph),
        }
    }
}

/// What a search would find changed, from one graph to the other. Each item can follow "would lose".
pub fn losses(before: &Graph, after: &Graph) -> Vec<String> {
    fn names<'a>(graph: &'a Graph, nodes: &[NodeId]) -> Vec<&'a str> {
        let mut names: Vec<&str> = nodes.iter().map(|&node| graph.name(node)).collect();
        names.sort_unstable();
        names
    }
    let has_estimates = |graph: &Graph| graph.nodes.iter().any(|node| node.estimate.is_some());
    let parts = [
        ("the nodes that have no edge", before.nodes.len() != after.nodes.len()),
        ("some edges", before.steps().count() != after.steps().count()),
        ("the start", names(before, before.starts()) != names(after, after.starts())),
        ("the goal", names(before, before.ends(Role::Goal)) != names(after, after.ends(Role::Goal))),
        ("the estimates", has_estimates(before) != has_estimates(after)),
    ];
    parts.into_iter().filter(|&(_, is_lost)| is_lost).map(|(part, _)| part.to_owned()).collect()
}
