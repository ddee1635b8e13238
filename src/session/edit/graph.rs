//! The edits of a graph.

use std::collections::HashSet;
use std::sync::Arc;

use super::EditError;
use crate::puzzle::{BadNode, Cost, Flaw, GoalKind, Graph, GraphEdge, Node, NodeId, Puzzle, Role, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphEdit {
    AddNode(String, Option<Spot>),
    Rename(NodeId, String),
    MoveNode(NodeId, Spot),
    RemoveNode(NodeId),
    AddEdge(NodeId, NodeId),
    /// These three are given the edge's index.
    Weigh(usize, Cost),
    Reverse(usize),
    RemoveEdge(usize),
    /// Makes this the only start or goal.
    Place(Role, NodeId),
    /// Adds a start or goal, or removes it.
    Toggle(Role, NodeId),
    ToggleDirected,
    /// Forgets where the nodes were put, so that they are laid out afresh.
    Tidy,
}

impl GraphEdit {
    /// `spots` are where the nodes are drawn now. They are kept, so that an edit does not rearrange the picture.
    pub fn apply(&self, puzzle: &mut Puzzle, spots: &[Spot]) -> Result<String, EditError> {
        if let Self::Place(Role::Goal, _) | Self::Toggle(Role::Goal, _) = self {
            puzzle.goal_kind = GoalKind::Placed;
        }
        let graph = Arc::make_mut(puzzle.graph.as_mut().ok_or(EditError::NotInGraph)?);
        if !self.fits(graph) {
            return Err(EditError::NotInGraph);
        }
        if !matches!(
            self,
            Self::Place(..) | Self::Toggle(..) | Self::Weigh(..) | Self::Reverse(_) | Self::ToggleDirected
        ) {
            graph.nodes.iter_mut().zip(spots).for_each(|(node, &spot)| node.at = Some(spot));
        }
        if let Self::Rename(node, name) = self {
            let scenes = Arc::make_mut(&mut puzzle.scenes).iter_mut().flat_map(|scene| scene.node_names());
            scenes.filter(|old| *old == graph.name(*node)).for_each(|old| old.clone_from(name));
        }
        self.alter(graph)
    }

    /// A dialog may have been opened on another graph than there now is.
    fn fits(&self, graph: &Graph) -> bool {
        match *self {
            Self::Rename(node, _) | Self::MoveNode(node, _) | Self::RemoveNode(node) => {
                (node as usize) < graph.nodes.len()
            }
            Self::Place(_, node) | Self::Toggle(_, node) => (node as usize) < graph.nodes.len(),
            Self::AddEdge(from, to) => (from.max(to) as usize) < graph.nodes.len(),
            Self::Weigh(edge, _) | Self::Reverse(edge) | Self::RemoveEdge(edge) => edge < graph.edges.len(),
            Self::AddNode(..) | Self::ToggleDirected | Self::Tidy => true,
        }
    }

    fn alter(&self, graph: &mut Graph) -> Result<String, EditError> {
        Ok(match *self {
            Self::AddNode(ref name, at) => {
                // An estimate of 0 is never too high.
                let estimate = graph.nodes.first().and_then(|first| first.estimate).map(|_| Cost::whole(0));
                graph.nodes.push(Node { at, estimate, ..new_node(graph, name)? });
                format!("added the node {name}")
            }
            Self::Rename(node, ref name) if name == graph.name(node) => String::new(),
            Self::Rename(node, ref name) => {
                let new = new_node(graph, name)?.name;
                format!("renamed {} to {name}", std::mem::replace(&mut graph.nodes[node as usize].name, new))
            }
            Self::MoveNode(node, spot) => {
                graph.nodes[node as usize].at = Some(spot);
                format!("moved {}", graph.name(node))
            }
            Self::RemoveNode(node) => {
                let start = if graph.starts() == [node] { ", so the first node is now the start" } else { "" };
                graph.edges.retain(|edge| edge.from != node && edge.to != node);
                graph.ends.iter_mut().for_each(|ends| ends.retain(|&end| end != node));
                let in_edges = graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
                in_edges
                    .chain(graph.ends.iter_mut().flatten())
                    .filter(|later| **later > node)
                    .for_each(|later| *later -= 1);
                format!("removed {} and its edges{start}", graph.nodes.remove(node as usize).name)
            }
            Self::AddEdge(from, to) => {
                graph.edges.push(GraphEdge { from, to, cost: Cost::ONE });
                format!("added {}", graph.describe(graph.edges[graph.edges.len() - 1]))
            }
            Self::Weigh(edge, cost) => {
                graph.edges[edge].cost = cost;
                format!("gave {} a weight of {cost}", graph.describe(graph.edges[edge]))
            }
            Self::Reverse(_) if !graph.is_directed => return Err(EditError::Undirected),
            Self::Reverse(edge) => {
                graph.edges[edge] = graph.edges[edge].reversed();
                format!("reversed it: it is now {}", graph.describe(graph.edges[edge]))
            }
            Self::RemoveEdge(edge) => {
                let removed = graph.edges.remove(edge);
                format!("removed {}", graph.describe(removed))
            }
            Self::Place(role, node) => {
                graph.ends[role as usize] = vec![node];
                format!("put the {role} at {}", graph.name(node))
            }
            Self::Toggle(role, node) => {
                let mut ends = if role == Role::Start { graph.starts() } else { graph.ends(role) }.to_vec();
                let was_there = ends.extract_if(.., |end| *end == node).count() > 0;
                ends.extend((!was_there).then_some(node));
                graph.ends[role as usize] = ends;
                format!("{} {role} at {}", if was_there { "removed the" } else { "added a" }, graph.name(node))
            }
            Self::ToggleDirected => {
                graph.is_directed ^= true;
                // An edge and its reverse become one edge.
                let mut unpaired = HashSet::new();
                let is_first = |edge: &GraphEdge| {
                    let is_reverse = unpaired.remove(&(edge.to, edge.from, edge.cost));
                    if !is_reverse {
                        unpaired.insert((edge.from, edge.to, edge.cost));
                    }
                    !is_reverse
                };
                if !graph.is_directed {
                    graph.edges.retain(is_first);
                }
                format!("made every edge go {}", if graph.is_directed { "one way" } else { "both ways" })
            }
            Self::Tidy => {
                graph.nodes.iter_mut().for_each(|node| node.at = None);
                "laid the nodes out afresh".to_owned()
            }
        })
    }
}

fn new_node(graph: &Graph, name: &str) -> Result<Node, Flaw> {
    if graph.nodes.iter().any(|node| node.name == name) {
        return Err(BadNode::Repeated(name.to_owned()).into());
    }
    Ok(Node::named(name)?)
}
