//! Builds a graph from the names that a reader finds.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use crate::puzzle::{Cost, Flaw, Graph, GraphEdge, Node, NodeId, limits};
use crate::words::shortened;

#[derive(Default)]
pub struct GraphBuilder {
    pub graph: Graph,
    ids: HashMap<String, NodeId, RandomState>,
    /// A speed-up for nodes that are named by small numbers: at each number, 1 + its node, or 0 if it has none.
    by_number: Vec<NodeId>,
}

/// The number that `name` is, if it is written in the usual way and could count nodes.
pub fn small_number(name: &str) -> Option<usize> {
    let is_usual = (1..=7).contains(&name.len()) && (name.len() == 1 || !name.starts_with('0'));
    let add_digit = |number: usize, byte: u8| byte.is_ascii_digit().then(|| 10 * number + usize::from(byte - b'0'));
    if is_usual { name.bytes().try_fold(0, add_digit) } else { None }
}

/// Reads a weight or an estimate.
pub fn cost(text: &str) -> Result<Cost, String> {
    let number =
        text.parse().map_err(|_| format!("`{}` is not a number, so it cannot be a weight", shortened(text, 40)))?;
    Cost::new(number).map_err(|bad| bad.to_string())
}

impl GraphBuilder {
    pub fn find(&self, name: &str) -> Option<NodeId> {
        match small_number(name) {
            Some(number) => self.by_number.get(number)?.checked_sub(1),
            None => self.ids.get(name).copied(),
        }
    }

    /// The node with this name, which is added if it is new.
    pub fn node(&mut self, name: &str) -> Result<NodeId, Flaw> {
        if let Some(id) = self.find(name) {
            return Ok(id);
        }
        let id = self.graph.nodes.len() as NodeId;
        limits::check_count(id as usize + 1, limits::NODES, "nodes")?;
        self.graph.nodes.push(Node::named(name)?);
        if let Some(number) = small_number(name) {
            self.by_number.resize(self.by_number.len().max(number + 1), 0);
            self.by_number[number] = id + 1;
        } else {
            self.ids.insert(name.to_owned(), id);
        }
        Ok(id)
    }

    pub fn edge(&mut self, from: &str, to: &str, cost: Cost) -> Result<(), Flaw> {
        limits::check_count(self.graph.edges.len() + 1, limits::EDGES, "edges")?;
        let edge = GraphEdge { from: self.node(from)?, to: self.node(to)?, cost };
        self.graph.edges.push(edge);
        Ok(())
    }
}
