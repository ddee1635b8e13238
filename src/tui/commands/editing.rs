//! Edits made at the cursor, undo, and generated boards.

use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use crate::generate::{BoardKind, Random, Recipe, Scattering};
use crate::puzzle::{GoalKind, Offset, Puzzle, PuzzleKind, Role, Tile, limits, validate};
use crate::session::GraphEdit;
use crate::session::{Edit, UndoStep};
use crate::tui::app::{App, Event, Job, ModeId, Work};
use crate::tui::screen::CameraAim;

pub fn edit(app: &mut App, edit: &Edit) -> Result<()> {
    edit_as(app, edit, UndoStep::New).map(drop)
}

/// Returns whether anything changed.
pub fn edit_as(app: &mut App, edit: &Edit, step: UndoStep) -> Result<bool> {
    let Some(done) = app.cx.session_mut().edit(edit, step)? else { return Ok(false) };
    puzzle_changed(app, &done);
    Ok(true)
}

pub fn edit_graph(app: &mut App, change: GraphEdit) -> Result<()> {
    let drawn = app.cx.playback().analysis().graph().ok().filter(|source| source.is_drawable());
    let spots = drawn.map_or(Vec::new(), |source| source.spots(false).to_vec());
    app.cx.screen.camera.aim = CameraAim::Cursor;
    edit(app, &Edit::OfGraph(change, spots))
}

pub fn edit_at_cursor(app: &mut App, change: &Edit) -> Result<()> {
    // Outside the editor, several pieces are shown where the search has taken them, and with no cursor.
    ensure!(app.is_open(ModeId::Editor) || app.cx.puzzle().kind() == PuzzleKind::OnePiece, "E opens the editor");
    app.cx.screen.camera.aim = CameraAim::Cursor;
    edit(app, change)
}

/// Brings all that depends on the puzzle up to date, and says what was `done` to it.
pub fn puzzle_changed(app: &mut App, done: &str) {
    let cx = &mut app.cx;
    let size = cx.puzzle().size();
    cx.say(done);
    cx.screen.options.chosen = None;
    cx.screen.camera.centre = size.step_within(cx.screen.camera.centre, Offset::ZERO);
    app.broadcast(Event::Edited(done));
}

pub fn toggle_wall(app: &mut App) -> Result<()> {
    let cursor = app.cx.session().cursor;
    let tile = if app.cx.puzzle().board.tile(cursor) == Tile::WALL { Tile::FLOOR } else { Tile::WALL };
    edit_at_cursor(app, &Edit::Put(cursor, tile))
}

pub fn toggle_edge_as_goal(app: &mut App) -> Result<()> {
    edit(app, &if app.cx.puzzle().goal_is_edge() { Edit::RemoveAll(Role::Goal) } else { Edit::EdgeAsGoal })
}

pub fn toggle_regions(app: &mut App) -> Result<()> {
    edit(app, &if app.cx.puzzle().counts_regions() { Edit::RemoveAll(Role::Goal) } else { Edit::CountRegions })
}

pub fn erase(app: &mut App) -> Result<()> {
    edit_at_cursor(app, &Edit::Erase(app.cx.session().cursor))
}

pub fn undo(app: &mut App) -> Result<()> {
    let undone = app.cx.session_mut().undo().context("there is nothing to undo")?;
    puzzle_changed(app, &format!("undone - {undone}"));
    Ok(())
}

pub fn redo(app: &mut App) -> Result<()> {
    let redone = app.cx.session_mut().redo().context("there is nothing to redo")?;
    puzzle_changed(app, &format!("redone - {redone}"));
    Ok(())
}

pub fn generate(app: &mut App, kind: BoardKind, ground: Scattering) -> Result<()> {
    let old = app.cx.puzzle().clone();
    limits::allow("generating in the explorer", old.state_count(), limits::DOUBLED)?;
    let recipe = Recipe {
        kind,
        size: old.size(),
        piece: Arc::clone(&old.piece),
        walls: None,
        ground,
        seed: Random::fresh_seed(),
    };
    let task = move || {
        let Puzzle { board, thin_walls, grounds, starts, goals, title, .. } = recipe.puzzle()?;
        let is_untitled = old.title.is_empty() || BoardKind::ALL.iter().any(|kind| old.title.starts_with(kind.title()));
        let grounds = if board.kinds().has_ground() { grounds } else { old.grounds };
        let puzzle = Puzzle {
            board,
            grounds,
            starts,
            goals,
            thin_walls,
            goal_kind: GoalKind::Placed,
            title: if is_untitled { title } else { old.title },
            ..old
        };
        validate(&puzzle)?;
        Ok(puzzle)
    };
    Job::start(app, Work::Generating, task, |app, puzzle| {
        take_generated(app, puzzle);
        Ok(())
    })
}

pub fn take_generated(app: &mut App, puzzle: Puzzle) {
    app.cx.session_mut().rewrite(puzzle, None, "generated a board");
    app.cx.session_mut().rewind();
    app.cx.screen.camera.follow();
    puzzle_changed(app, "generated a board; u brings the old one back");
}
