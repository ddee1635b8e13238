//! The editor of a graph. Its keys act on the node at the cursor or, if one is in hand, on an edge.

mod mouse;
mod prompts;

use anyhow::Context as _;

use crate::puzzle::{Graph, NodeId, Offset, Spot};
use crate::rules::State;
use crate::search::{Direction, Moment};
use crate::session::GraphEdit;
use crate::tui::app::{Action, Context, Event, Handled, Mode, ModeId, Response, run};
use crate::tui::commands::editing::edit_graph;
use crate::tui::modes::stage::{DONE, HELP};
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::{ArrowKind, GraphShape, Mark, Overlay};

/// How far one key moves a node, in percent of the picture: across, and down.
const STRIDE: [i32; 2] = [4, 7];

#[derive(Default)]
pub struct GraphEditor {
    /// The index of the edge in hand.
    edge: Option<usize>,
    /// The node from which a new edge is being drawn to the cursor.
    from: Option<NodeId>,
    drag: Option<mouse::Drag>,
}

fn change(edit: GraphEdit) -> Handled {
    run(move |app| edit_graph(app, edit))
}

impl GraphEditor {
    fn key(&mut self, name: &str, graph: &Graph, cx: &mut Context) -> Handled {
        let node = cx.session().node;
        let in_hand = self.edge.context("first take an edge in hand, with Tab or a click");
        match name {
            "n" => run(|app| prompts::new_node(app, None)),
            "D" => change(GraphEdit::ToggleDirected),
            "a" => change(GraphEdit::Tidy),
            "e" | "Enter" if self.from.is_some() => self.join(node, graph),
            "e" => {
                cx.node_name().context("there is no node yet; n adds one")?;
                (self.from, self.edge) = (Some(node), None);
                Ok(Response::Done)
            }
            "N" => run(move |app| prompts::rename(app, node)),
            "w" => in_hand.and_then(|edge| run(move |app| prompts::weigh(app, edge))),
            "r" => change(GraphEdit::Reverse(in_hand?)),
            "Del" => change(self.edge.take().map_or(GraphEdit::RemoveNode(node), GraphEdit::RemoveEdge)),
            "Tab" | "Shift+Tab" => {
                self.take_next_edge(node, graph, if name == "Tab" { Direction::Forward } else { Direction::Back })
            }
            _ => Ok(Response::Pass),
        }
    }

    /// Ends the edge that is being drawn at `to`, and takes it in hand. One that is there already is only taken.
    fn join(&mut self, to: NodeId, graph: &Graph) -> Handled {
        let Some(from) = self.from.take().filter(|&from| from != to) else { return Ok(Response::Done) };
        let known = graph.edges.iter().position(|&edge| graph.leads(edge, from, to));
        self.edge = known.or(Some(graph.edges.len()));
        if known.is_some() { Ok(Response::Done) } else { change(GraphEdit::AddEdge(from, to)) }
    }

    fn take_next_edge(&mut self, node: NodeId, graph: &Graph, direction: Direction) -> Handled {
        let is_its_own = |&index: &usize| graph.edges[index].from == node || graph.edges[index].to == node;
        let own: Vec<usize> = (0..graph.edges.len()).filter(is_its_own).collect();
        let next =
            own.iter().position(|&index| Some(index) == self.edge).map_or(0, |now| direction.wrapping(now, own.len()));
        self.edge = Some(*own.get(next).context("this node has no edge; e draws one")?);
        Ok(Response::Done)
    }

    fn shift(by: Offset, cx: &Context) -> Handled {
        let (node, source) = (cx.session().node, cx.playback().analysis().graph().ok());
        let spots = source.filter(|source| source.is_drawable()).map(|source| source.spots(false));
        let spot = spots.and_then(|spots| spots.get(node as usize)).context("no node is drawn here")?;
        let moved: Spot =
            [0, 1].map(|axis| (i32::from(spot[axis]) + [by.cols, by.rows][axis] * STRIDE[axis]).clamp(0, 100) as u8);
        change(GraphEdit::MoveNode(node, moved))
    }

    fn instruction(&self, graph: &Graph) -> String {
        match (self.from, self.edge.and_then(|edge| graph.edges.get(edge))) {
            (Some(from), _) => {
                format!("A new edge from {}: move to its other node and press e, or click there.", graph.name(from))
            }
            (_, Some(&edge)) => format!("In hand: {}, with a weight of {}.", graph.describe(edge), edge.cost),
            _ if graph.nodes.is_empty() => "Press n, or click anywhere, to add a node.".to_owned(),
            _ => "Drag a node to move it, or onto another to join them. H J K L move it too.".to_owned(),
        }
    }
}

impl Mode for GraphEditor {
    fn id(&self) -> ModeId {
        ModeId::Editor
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        let Some(graph) = cx.puzzle().graph.clone() else { return Ok(Response::CloseAndPass) };
        match event {
            Event::Key(key) => return self.key(key.name, &graph, cx),
            Event::Mouse(mouse) => return self.mouse(mouse, &graph, cx),
            Event::Action(Action::Leap(by)) => return Self::shift(by, cx),
            Event::Action(Action::Cursor(_) | Action::Undo) => self.edge = None,
            Event::Edited(_) => {
                *self = Self { edge: self.edge.filter(|&edge| edge < graph.edges.len()), ..Self::default() }
            }
            Event::Escape if self.from.take().is_some() || self.edge.take().is_some() => return Ok(Response::Done),
            _ => {}
        }
        Ok(Response::Pass)
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let (stage, Some(graph)) = (&mut picture.stage, &cx.puzzle().graph) else { return };
        if let Some(graphs) = &mut stage.graphs {
            (graphs.shape, graphs.edge_in_hand) = (GraphShape::Usual, self.edge);
            graphs.carried = self.drag.as_ref().and_then(mouse::Drag::carried);
        }
        stage.caption = None;
        picture.notice = cx.notice.clone();
        if cx.playback().moment() == Moment::default() || self.from.is_some() || self.edge.is_some() {
            stage.sentence = self.instruction(graph);
        } else {
            stage.sentence = crate::view::narration::sentence(&cx.wave(), None);
        }
    }

    fn marks(&self, cx: &Context, _: &Layout) -> Vec<Mark> {
        let drawn = self.drag.as_ref().and_then(mouse::Drag::edge).or(self.from.map(|from| [from, cx.session().node]));
        Vec::from_iter(drawn.map(|ends| Mark::in_graph(Overlay::Edge(ends.map(State), ArrowKind::Try))))
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(match (self.from, self.edge) {
            (Some(_), _) => vec![("e", "join"), ("f", "find"), ("Esc", "cancel")],
            (_, Some(_)) => vec![
                ("w", "weigh"),
                ("r", "reverse"),
                ("Del", "remove"),
                ("Tab", "next edge"),
                ("u", "undo"),
                HELP,
                ("Esc", "let go"),
            ],
            _ => vec![
                ("n", "node"),
                ("e", "edge"),
                ("Tab", "its edges"),
                ("s", "start"),
                ("g", "goal"),
                ("N", "rename"),
                ("Del", "remove"),
                ("Space", "step"),
                ("u", "undo"),
                ("Ctrl+S", "save"),
                HELP,
                DONE,
            ],
        })
    }
}
