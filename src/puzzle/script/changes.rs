//! A scene can show a changed puzzle. This file applies those changes, and finds them between two puzzles.

use super::scene::{Scene, SceneChanges};
use crate::puzzle::script::Shown;
use crate::puzzle::{BadNode, Cell, Flaw, GoalKind, Puzzle, Role, Tile, ends, validate};

/// Why a scene cannot be shown on this board.
#[derive(Debug, thiserror::Error)]
pub enum BadScene {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error(transparent)]
    Invalid(#[from] Flaw),
    #[error(transparent)]
    Node(#[from] BadNode),
    #[error("there is no edge from `{0}` to `{1}`")]
    NoEdge(String, String),
    #[error("it names {0}, and this puzzle has none")]
    Lacks(&'static str),
}

/// The puzzle that `scene` shows: `base`, with the scene's changes.
pub fn puzzle_in(scene: &Scene, base: &Puzzle) -> Result<Puzzle, BadScene> {
    let changes = &scene.what_if;
    for &cell in changes.walls.iter().chain(&changes.open).chain(&scene.highlight).chain(&scene.cursor) {
        if base.graph.is_some() {
            return Err(BadScene::Lacks("cells"));
        } else if !base.size().contains(cell) {
            return Err(BadScene::OffBoard(cell));
        }
    }
    let mut puzzle = Puzzle { algorithm: changes.algorithm.or(base.algorithm), ..base.clone() };
    puzzle.board.paint(changes.walls.iter().copied(), Tile::WALL);
    puzzle.board.paint(changes.open.iter().copied(), Tile::FLOOR);
    for role in Role::BOTH {
        let Some(cell) = changes.ends[role as usize] else { continue };
        let pose = base.placed(role).first().map_or(0, |end| end.pose());
        *puzzle.ends_mut(role) = vec![ends::place(&puzzle, role, cell, pose)?];
        if role == Role::Goal {
            puzzle.goal_kind = GoalKind::Placed;
        }
    }
    ends::find_exits(&mut puzzle);
    change_graph(scene, &mut puzzle)?;
    validate(&puzzle)?;
    Ok(puzzle)
}

fn change_graph(scene: &Scene, puzzle: &mut Puzzle) -> Result<(), BadScene> {
    for name in scene.clone().node_names() {
        puzzle.graph.as_ref().ok_or(BadScene::Lacks("nodes"))?.find(name)?;
    }
    let SceneChanges { ends, end_nodes, cut, .. } = &scene.what_if;
    if puzzle.graph.is_some() && ends.iter().any(Option::is_some) {
        return Err(BadScene::Lacks("cells"));
    }
    for (shown, name) in [(Shown::Storyboard, "a storyboard"), (Shown::Moves, "a move table")] {
        if puzzle.graph.is_some() && scene.show.contains(&shown) {
            return Err(Flaw::GraphWith(name).into());
        }
    }
    for (role, name) in end_nodes.iter().enumerate() {
        if let Some(name) = name
            && let Some(graph) = puzzle.graph_mut()
        {
            graph.ends[role] = vec![graph.find(name)?];
        }
    }
    for [from, to] in cut {
        let Some(graph) = puzzle.graph_mut() else { break };
        let (first, second) = (graph.find(from)?, graph.find(to)?);
        let index = graph.edges.iter().position(|&edge| graph.leads(edge, first, second));
        graph.edges.remove(index.ok_or_else(|| BadScene::NoEdge(from.clone(), to.clone()))?);
    }
    Ok(())
}

/// The changes that turn `base` into `shown`, or `None` if a scene cannot describe them.
pub fn changes_between(base: &Puzzle, shown: &Puzzle) -> Option<SceneChanges> {
    if base.size() != shown.size() {
        return None;
    }
    let mut changes = SceneChanges::default();
    if shown.algorithm() != base.algorithm() {
        changes.algorithm = Some(shown.algorithm());
    }
    if shown.board != base.board {
        for cell in base.size().cells().filter(|&cell| shown.board.tile(cell) != base.board.tile(cell)) {
            match shown.board.tile(cell) {
                Tile::WALL => changes.walls.push(cell),
                Tile::FLOOR => changes.open.push(cell),
                _ => return None,
            }
        }
    }
    for role in Role::BOTH {
        if shown.placed(role) != base.placed(role) {
            changes.ends[role as usize] = shown.placed(role).first().map(|end| end.cell());
        }
    }
    if let (Some(old), Some(new)) = (&base.graph, &shown.graph) {
        for role in Role::BOTH.into_iter().filter(|&role| old.ends(role) != new.ends(role)) {
            changes.end_nodes[role as usize] = new.ends(role).first().map(|&node| new.name(node).to_owned());
        }
        let mut kept = new.edges.iter().peekable();
        let gone = old.edges.iter().filter(|edge| kept.next_if_eq(edge).is_none()).take(100);
        changes.cut = gone.map(|edge| [edge.from, edge.to].map(|node| old.name(node).to_owned())).collect();
    }
    // Other things may differ too, such as the piece. Applying the changes shows whether they are all.
    let made = puzzle_in(&Scene { what_if: changes.clone(), ..Scene::default() }, base).ok()?;
    // Editing a graph fixes where its nodes are drawn, which is no change to a search.
    let mut shown = shown.clone();
    if let (Some(graph), Some(old)) = (shown.graph_mut(), &base.graph) {
        graph.nodes.iter_mut().zip(&old.nodes).filter(|(_, old)| old.at.is_none()).for_each(|(node, _)| node.at = None);
    }
    let is_same = made.for_search(made.algorithm()).is_searched_like(&shown.for_search(shown.algorithm()));
    is_same.then_some(changes)
}
