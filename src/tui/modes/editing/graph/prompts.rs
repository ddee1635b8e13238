//! The questions that the editor of a graph asks: a node's name, and an edge's weight.

use anyhow::{Context as _, Result};

use crate::puzzle::{Cost, NodeId, Spot, limits};
use crate::rules::State;
use crate::session::GraphEdit;
use crate::tui::app::{App, Dialog};
use crate::tui::commands::editing::edit_graph;

/// With no `spot`, the node goes in a free place near the cursor.
pub fn new_node(app: &mut App, spot: Option<Spot>) -> Result<()> {
    let graph = app.cx.puzzle().graph.clone().context("this is no graph")?;
    let mut letters = ('A'..='Z').map(String::from).chain((graph.nodes.len()..).map(|number| format!("N{number}")));
    let offer = letters.find(|name| graph.nodes.iter().all(|node| node.name != *name)).unwrap_or_default();
    let submit = move |app: &mut App, name: &str| {
        let at = (graph.nodes.len() < limits::DRAWN.0).then(|| spot.unwrap_or_else(|| free_spot(app)));
        edit_graph(app, GraphEdit::AddNode(name.to_owned(), at))?;
        app.cx.point_at_node(State(graph.nodes.len() as NodeId));
        Ok(())
    };
    Dialog::prompt("New node", "What is its name?", &offer, submit).ask(app)
}

/// Of the points of a coarse lattice, one that is well clear of every node and near the cursor's.
fn free_spot(app: &App) -> Spot {
    let source = app.cx.playback().analysis().graph().ok().filter(|source| source.is_drawable());
    let spots = source.map_or(&[][..], |source| source.spots(false));
    let Some(&here) = spots.get(app.cx.session().node as usize) else { return [10, 50] };
    let apart = |a: Spot, b: Spot| 4 * u32::from(a[0].abs_diff(b[0])).pow(2) + u32::from(a[1].abs_diff(b[1])).pow(2);
    let lattice = (0..=10).rev().flat_map(|x| (0..=4).map(move |y| [10 * x, 25 * y]));
    let crowding =
        |spot: Spot| 2000_u32.saturating_sub(spots.iter().map(|&other| apart(spot, other)).min().unwrap_or(0));
    lattice.min_by_key(|&spot| (crowding(spot), apart(spot, here))).unwrap_or(here)
}

pub fn rename(app: &mut App, node: NodeId) -> Result<()> {
    let name = app.cx.node_name().context("there is no node yet; n adds one")?;
    Dialog::prompt("Rename", "", &name, move |app, name| edit_graph(app, GraphEdit::Rename(node, name.to_owned())))
        .ask(app)
}

pub fn weigh(app: &mut App, index: usize) -> Result<()> {
    let graph = app.cx.puzzle().graph.clone().context("this is no graph")?;
    let edge = *graph.edges.get(index).context("there is no such edge")?;
    let submit = move |app: &mut App, typed: &str| {
        edit_graph(app, GraphEdit::Weigh(index, Cost::new(typed.parse().context("type a number, from 0 up")?)?))
    };
    Dialog::prompt("Weight", &format!("What does {} cost?", graph.describe(edge)), &edge.cost.to_string(), submit)
        .ask(app)
}
