//! Edits made at the cursor, undo, the move grid, and generated boards.

use std::sync::{Arc, Mutex};

use crate::generate::{Kind, Random, Recipe};
use crate::puzzle::{Offset, Piece, Puzzle, Role, Tile};
use crate::search::Plane;
use crate::search::mistake::Mistake;
use crate::session::Edit;
use crate::tui::app::{App, Command, Hand, Overlay};
use crate::tui::camera::Aim;
use crate::tui::layout::Panel;
use crate::tui::move_grid::{self, MoveGrid};

impl App {
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), String> {
        self.edit_joined(edit, false).map(drop)
    }

    /// If `joined`, it is undone together with the last edit. Says whether anything changed.
    pub(super) fn edit_joined(&mut self, edit: &Edit, joined: bool) -> Result<bool, String> {
        let done = self.session_mut().edit(edit, joined)?;
        if let Some(done) = &done {
            self.puzzle_changed(done);
        }
        Ok(done.is_some())
    }

    /// Brings all that depends on the puzzle up to date, and says what was `done` to it.
    pub(super) fn puzzle_changed(&mut self, done: &str) {
        // A board that is being generated would undo this change when it came.
        match self.job.take_if(|job| !job.writes) {
            Some(job) => self.say(&format!("{done}, and so stopped {}", job.label)),
            None => self.say(done),
        }
        if matches!(self.hand, Hand::Carrying { .. } | Hand::Painting { .. }) {
            self.hand = Hand::Empty;
        }
        self.camera.centre = self.puzzle().size().step_within(self.camera.centre, Offset::ZERO);
        self.last_wall = self.last_wall.filter(|&cell| self.puzzle().size().contains(cell));
        if !self.puzzle().piece.is_simple() {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::MoveGrid(_)));
        }
        self.refresh_activity();
    }

    fn edit_at_cursor(&mut self, edit: &Edit) -> Result<(), String> {
        self.camera.aim = Aim::Cursor;
        self.edit(edit)
    }

    pub(super) fn toggle_wall(&mut self) -> Result<(), String> {
        let cursor = self.session().cursor;
        let tile = if self.puzzle().board.tile(cursor) == Tile::WALL { Tile::FLOOR } else { Tile::WALL };
        self.edit_at_cursor(&Edit::Paint(vec![cursor], tile))?;
        self.last_wall = Some(cursor);
        Ok(())
    }

    /// Carries on what was last done to a wall, in a line to the cursor.
    pub(super) fn wall_line(&mut self) -> Result<(), String> {
        let cursor = self.session().cursor;
        let from =
            self.last_wall.filter(|from| from.floor == cursor.floor).ok_or("a line begins where w was last pressed")?;
        let tile = if self.puzzle().board.tile(from) == Tile::WALL { Tile::WALL } else { Tile::FLOOR };
        self.last_wall = Some(cursor);
        self.edit_at_cursor(&Edit::Paint(from.line_to(cursor), tile))
    }

    pub(super) fn erase(&mut self) -> Result<(), String> {
        self.edit_at_cursor(&Edit::Erase(self.session().cursor))
    }

    /// If it does not fit, its outline stays on the cursor to show why.
    pub(super) fn place(&mut self, role: Role, only: bool) -> Result<(), String> {
        let end = self.session().placement();
        let placed = self.edit_at_cursor(&if only { Edit::Place(role, end) } else { Edit::Toggle(role, end) });
        self.hand = if placed.is_ok() || self.puzzle().piece.is_simple() { Hand::Empty } else { Hand::Ghost(role) };
        placed
    }

    pub(super) fn turn(&mut self) -> Result<(), String> {
        let (cursor, piece) = (self.session().cursor, Arc::clone(&self.puzzle().piece));
        if piece.poses.len() == 1 {
            return Err(format!("the {} has only one pose", piece.name));
        }
        let under = Role::BOTH.into_iter().find(|&role| self.puzzle().end_over(role, cursor).is_some());
        let mut plane = self.session().plane();
        match under.filter(|_| !matches!(self.hand, Hand::Placing(_))) {
            Some(role) => {
                self.hand = Hand::Empty;
                self.edit_at_cursor(&Edit::Turn(role, cursor))?;
                plane.pose = self
                    .puzzle()
                    .end_over(role, cursor)
                    .map_or(plane.pose, |index| self.puzzle().ends(role)[index].pose());
            }
            None => {
                plane = Plane { pose: (plane.pose + 1) % piece.poses.len(), ..plane };
                if self.hand == Hand::Empty && !self.show.inspector {
                    self.hand = Hand::Ghost(if self.puzzle().starts.is_empty() { Role::Start } else { Role::Goal });
                }
                self.say(&format!("the pose to be placed is now {}", piece.poses[plane.pose].name));
            }
        }
        self.session_mut().set_plane(plane);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), String> {
        let undone = self.session_mut().undo().ok_or("there is nothing to undo")?;
        self.puzzle_changed(&format!("undone - {undone}"));
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), String> {
        let redone = self.session_mut().redo().ok_or("there is nothing to redo")?;
        self.puzzle_changed(&format!("redone - {redone}"));
        Ok(())
    }

    /// The piece whose moves the move grid shows.
    pub fn grid_piece(&self) -> Arc<Piece> {
        match &self.overlay {
            Some(Overlay::MoveGrid(MoveGrid { rival: Some(table), .. })) => Arc::clone(table),
            _ => Arc::clone(&self.puzzle().piece),
        }
    }

    /// Opens the move grid on the puzzle's own piece, or on a `rival` table.
    pub(super) fn open_move_grid(&mut self, rival: Option<Arc<Piece>>) -> Result<(), String> {
        let piece = &self.puzzle().piece;
        if !piece.is_simple() {
            return Err(format!(
                "only a one-cell piece's moves can be set here; `gridwave piece {}` prints a table to edit in a file",
                piece.name
            ));
        }
        self.overlay = Some(Overlay::MoveGrid(MoveGrid { cursor: Offset::ZERO, rival }));
        Ok(())
    }

    /// Says whether the move grid took the key. The others step and undo as usual.
    pub(super) fn move_grid_key(&mut self, name: &str) -> bool {
        let (piece, rows) = (self.grid_piece(), self.layout.panel(Panel::MoveGrid).map_or(24, |area| area.height));
        let Some(Overlay::MoveGrid(grid)) = &mut self.overlay else { return false };
        let changed = match (name, crate::tui::action::Action::of_key(name)) {
            (_, Some(crate::tui::action::Action::Cursor(by))) => {
                let (next, reach) = (grid.cursor + by, MoveGrid::reach(&piece, rows));
                grid.cursor = Offset::new(next.rows.clamp(-reach, reach), next.cols.clamp(-reach, reach));
                return true;
            }
            ("Esc" | "m", _) => return self.overlay.take().is_some(),
            ("Enter" | "w", _) => move_grid::toggled(&piece, grid.cursor),
            ("x", _) => move_grid::swapped(&piece),
            _ => return false,
        };
        if let Err(reason) = changed.and_then(|table| self.set_table(table)) {
            self.refuse(&reason);
        }
        true
    }

    /// Puts a new table in the place of the one that the move grid shows.
    pub(super) fn set_table(&mut self, table: Arc<Piece>) -> Result<(), String> {
        match &mut self.overlay {
            Some(Overlay::MoveGrid(MoveGrid { rival: Some(rival), .. })) => {
                *rival = Arc::clone(&table);
                self.compare(Mistake::Table(table))
            }
            _ => self.edit(&Edit::Piece(table)),
        }
    }

    pub(super) fn generate(&mut self, kind: Kind) -> Result<(), String> {
        let old = self.puzzle().clone();
        let recipe =
            Recipe { kind, size: old.size(), piece: Arc::clone(&old.piece), walls: None, seed: Random::fresh_seed() };
        self.start_job("generating", false, move |progress| {
            // A generator that is cancelled runs to its end, and several at once could fill the memory.
            static TURN: Mutex<()> = Mutex::new(());
            let _turn = TURN.lock();
            if progress.is_cancelled() {
                return Ok(Command::Nothing);
            }
            let new = recipe.puzzle().map_err(|cause| cause.to_string())?;
            let is_untitled = old.title.is_empty() || Kind::ALL.iter().any(|kind| old.title.starts_with(kind.title()));
            let puzzle = Puzzle {
                board: new.board,
                starts: new.starts,
                goals: new.goals,
                title: if is_untitled { new.title } else { old.title },
                ..old
            };
            puzzle.validate().map_err(|cause| cause.to_string())?;
            Ok(Command::Generated(Box::new(puzzle)))
        })
    }

    pub(super) fn take_generated(&mut self, puzzle: Puzzle) {
        self.session_mut().replace(puzzle, None, "generated a board");
        self.session_mut().rewind();
        self.follow();
        self.puzzle_changed("generated a board; u brings the old one back");
    }
}
