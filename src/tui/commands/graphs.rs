//! Looking at a puzzle as a graph: its shape, and the cursor among its nodes.

use anyhow::{Context as _, Result, ensure};

use crate::puzzle::{Algorithm, Offset};
use crate::rules::State;
use crate::tui::app::{App, Choice, Dialog, frame};
use crate::view::GraphShape;
use crate::view::stages::search::allow_graph;

/// Shows a board as its graph, then untangles that, and then goes back to the board.
pub fn next_shape(app: &mut App) -> Result<()> {
    let (shape, words) = match app.cx.screen.options.shape {
        GraphShape::Usual => (GraphShape::Graph, "each state is a node, and each move an edge; N again untangles them"),
        GraphShape::Graph => (GraphShape::Untangled, "the same graph, untangled; N again shows the board"),
        GraphShape::Untangled | GraphShape::Sorted => (GraphShape::Usual, "showing the board"),
    };
    show(app, shape, words)
}

pub fn toggle_sorted(app: &mut App) -> Result<()> {
    if app.cx.screen.options.shape == GraphShape::Sorted {
        return show(app, GraphShape::Usual, "no longer sorted");
    }
    let source = app.cx.playback().analysis().graph().ok();
    let rule = match (app.cx.puzzle().algorithm(), source.is_some_and(|source| source.graph.is_symmetric())) {
        (Algorithm::Bfs, true) => ": an edge stays in its layer or goes to the next, and never skips one",
        (Algorithm::Bfs, false) => ": no edge skips ahead past the next layer",
        _ => ", by their depth in the search's tree",
    };
    show(app, GraphShape::Sorted, &format!("the nodes are sorted{rule}"))
}

fn show(app: &mut App, shape: GraphShape, words: &str) -> Result<()> {
    if shape != GraphShape::Usual {
        allow_graph(app.cx.playback().analysis())?;
        ensure!(
            app.cx.playback().analysis().graph().is_ok_and(|source| source.is_drawable()),
            "this graph is listed by its layers already"
        );
    }
    let old = std::mem::replace(&mut app.cx.screen.options.shape, shape);
    if shape != GraphShape::Usual && frame::look(app).0.stage.graphs.is_none() {
        app.cx.screen.options.shape = old;
        anyhow::bail!("a graph cannot be shown here; Esc goes back to the search");
    }
    app.cx.say(words);
    Ok(())
}

/// Moves the cursor to the nearest node in this direction. Returns whether nodes are on show.
pub fn step_cursor(app: &mut App, by: Offset) -> bool {
    let layout = frame::layout(app);
    let Some((_, graph)) = layout.graphs.first() else { return false };
    let here = graph.nodes.iter().map(|(node, _)| node).find(|node| node.has_cursor);
    if let Some(node) = graph.beside_cursor([by.cols as f32, by.rows as f32]).or(here) {
        app.cx.point_at_node(node.state);
    }
    true
}

/// Asks for a node's name, and puts the cursor there.
pub fn find(app: &mut App) -> Result<()> {
    let graph = app.cx.puzzle().graph.clone().context("this is no graph")?;
    let go = |app: &mut App, name: &str| {
        let node = app.cx.puzzle().graph.as_ref().context("this is no graph")?.find(name)?;
        app.cx.point_at_node(State(node));
        app.cx.say(&format!("the cursor is on {name}; s makes it the start, and g the goal"));
        Ok(())
    };
    let suggest = move |typed: &str| {
        let typed = typed.to_lowercase();
        let mut names: Vec<String> = graph
            .nodes
            .iter()
            .filter(|node| node.name.to_lowercase().starts_with(&typed))
            .take(200)
            .map(|node| node.name.clone())
            .collect();
        names.sort_by_key(String::len);
        names.into_iter().map(|name| Choice::new(name.clone(), move |app| go(app, &name)).completing()).collect()
    };
    Dialog::prompt("Find a node", "", "", go).suggesting(suggest, "").ask(app)
}
