//! A scene can show a changed puzzle. This file applies those changes, and finds them between two puzzles.

use super::scene::{Scene, SceneChanges};
use crate::puzzle::{Cell, Flaw, GoalKind, Puzzle, Role, Tile, ends, validate};

/// Why a scene cannot be shown on this board.
#[derive(Debug, thiserror::Error)]
pub enum BadScene {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error(transparent)]
    Invalid(#[from] Flaw),
}

/// The puzzle that `scene` shows: `base`, with the scene's changes.
pub fn puzzle_in(scene: &Scene, base: &Puzzle) -> Result<Puzzle, BadScene> {
    let changes = &scene.what_if;
    for &cell in changes.walls.iter().chain(&changes.open).chain(&scene.highlight).chain(&scene.cursor) {
        if !base.size().contains(cell) {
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
    validate(&puzzle)?;
    Ok(puzzle)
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
    // Other things may differ too, such as the piece. Applying the changes shows whether they are all.
    let made = puzzle_in(&Scene { what_if: changes.clone(), ..Scene::default() }, base).ok()?;
    let is_same = made.for_search(made.algorithm()).is_searched_like(&shown.for_search(shown.algorithm()));
    is_same.then_some(changes)
}
