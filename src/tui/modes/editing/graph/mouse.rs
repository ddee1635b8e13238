//! What the mouse does in the editor of a graph.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Rect;

use super::{GraphEditor, change, prompts};
use crate::puzzle::{Graph, NodeId, Spot};
use crate::rules::State;
use crate::session::GraphEdit;
use crate::tui::app::{Context, Handled, Mouse, Response, run};
use crate::tui::screen::graph::point_in;
use crate::view::PlacedGraph;

/// A node that the mouse holds.
pub struct Drag {
    node: NodeId,
    /// The picture as it was when the node was taken, so that the other nodes can be aimed at.
    picture: (Rect, PlacedGraph),
    /// What letting go would do.
    edit: Option<GraphEdit>,
}

impl Drag {
    pub const fn carried(&self) -> Option<(NodeId, Spot)> {
        if let Some(GraphEdit::MoveNode(node, spot)) = self.edit { Some((node, spot)) } else { None }
    }

    pub const fn edge(&self) -> Option<[NodeId; 2]> {
        if let Some(GraphEdit::AddEdge(from, to)) = self.edit { Some([from, to]) } else { None }
    }
}

impl GraphEditor {
    pub(super) fn mouse(&mut self, mouse: &Mouse<'_>, graph: &Graph, cx: &mut Context) -> Handled {
        match (mouse.kind, self.drag.take()) {
            (MouseEventKind::Down(MouseButton::Left), _) => self.press(mouse, graph, cx),
            (MouseEventKind::Drag(MouseButton::Left), Some(drag)) => {
                let (room, picture) = &drag.picture;
                let point = point_in(*room, mouse.position);
                let edit = match picture.node_at(point).map(|node| node.state.0) {
                    Some(other) => (other != drag.node).then_some(GraphEdit::AddEdge(drag.node, other)),
                    None => (!picture.is_listed).then(|| GraphEdit::MoveNode(drag.node, picture.spot_at(point))),
                };
                self.drag = Some(Drag { edit, ..drag });
                Ok(Response::Done)
            }
            (MouseEventKind::Up(_), Some(Drag { edit: Some(GraphEdit::AddEdge(from, to)), .. })) => {
                self.from = Some(from);
                self.join(to, graph)
            }
            (MouseEventKind::Up(_), Some(Drag { edit: Some(edit), .. })) => change(edit),
            _ => Ok(Response::Pass),
        }
    }

    /// A press takes the node or the edge that is there. On nothing, it adds a node.
    fn press(&mut self, mouse: &Mouse<'_>, graph: &Graph, cx: &mut Context) -> Handled {
        let Some((room, picture)) = mouse.layout.graphs.iter().find(|(room, _)| room.contains(mouse.position)) else {
            return Ok(Response::Pass);
        };
        let (point, was_holding) = (point_in(*room, mouse.position), self.edge.take().is_some());
        if let Some(State(node)) = picture.node_at(point).map(|node| node.state) {
            cx.point_at_node(State(node));
            if self.from.is_some() {
                return self.join(node, graph);
            }
            self.drag = Some(Drag { node, picture: (*room, picture.clone()), edit: None });
            return Ok(Response::Done);
        }
        let distance = |[x, y]: &[f32; 2]| (x - point[0]).hypot(2.0 * (y - point[1]));
        let lines = picture
            .lines()
            .into_iter()
            .map(|line| (line.points.iter().map(distance).fold(f32::MAX, f32::min), line.edge.index));
        self.edge = lines
            .filter(|(distance, _)| *distance < 1.6)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .and_then(|(_, index)| index);
        if self.from.take().is_some() || self.edge.is_some() || was_holding {
            return Ok(Response::Done);
        }
        let spot = picture.spot_at(point);
        run(move |app| prompts::new_node(app, Some(spot)))
    }
}
