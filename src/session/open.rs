//! One open puzzle. It joins a document, the search of its puzzle and a cursor, and keeps the three consistent.

use std::sync::Arc;

use super::document::{Document, Revision, SourceCase, Store, UndoStep};
use super::{Edit, EditError, Playback};
use crate::format::{Error, Input};
use crate::puzzle::script::{self, BadScene, Scene, SceneChanges};
use crate::puzzle::{Cell, NodeId, Offset, Placement, Puzzle};
use crate::rules::State;
use crate::rules::grid::Plane;
use crate::search::Moment;

#[derive(Debug)]
pub struct Session {
    pub document: Document,
    pub playback: Playback,
    pub cursor: Cell,
    /// In a graph, the node that the cursor is on.
    pub node: NodeId,
    /// The cursor's plane, apart from its floor. A new start or goal gets its pose.
    plane: Plane,
    /// The scene whose "what if" changes the puzzle on screen.
    what_if: Option<Scene>,
    /// The index of the scene that was last shown, and the document's puzzle at that time.
    pub scene: Option<usize>,
    pub at_scene: Option<Puzzle>,
}

impl Session {
    pub fn new(document: Document) -> Self {
        let mut session = Self {
            playback: Playback::new(document.puzzle().clone()),
            document,
            cursor: Cell::default(),
            node: 0,
            plane: Plane::default(),
            what_if: None,
            scene: None,
            at_scene: None,
        };
        session.rewind();
        session
    }

    /// The puzzle on screen. It is the document's puzzle, unless a scene's "what if" changes it.
    pub fn puzzle(&self) -> &Puzzle {
        self.playback.puzzle()
    }

    /// The puzzle on screen, with each caption left empty if an edit may have made it false.
    pub fn without_outdated_captions(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        for (cue, caption) in script::captions(self.puzzle()) {
            let is_current = self.what_if.is_none() && self.document.is_caption_true(cue);
            puzzle.captions.insert(cue, if is_current { caption } else { "" }.to_owned());
        }
        puzzle
    }

    /// Makes an edit. Returns what was done, or `None` if nothing changed.
    pub fn edit(&mut self, edit: &Edit, step: UndoStep) -> Result<Option<String>, EditError> {
        let (puzzle, label) = edit.apply(self.document.puzzle())?;
        let is_same = puzzle == *self.document.puzzle();
        // An edit that changes only what is on screen, such as removing a wall that the scene added, ends the "what if".
        let changes_screen = || edit.apply(self.puzzle()).is_ok_and(|(new, _)| new != *self.puzzle());
        if self.what_if.is_some() && (matches!(edit, Edit::Algorithm(_)) || (is_same && changes_screen())) {
            self.drop_what_if();
            if is_same {
                return Ok(Some(label + " on the screen only (the ; menu updates the scene)"));
            }
        }
        if is_same {
            return Ok(None);
        }
        let old = self.document.current();
        let case = old.case.as_ref().map(SourceCase::edited);
        let mut new = Revision { puzzle, case, label: label.clone(), ..old.clone() };
        if let Edit::Caption(cue, _) = edit {
            new.outdated_captions.remove(cue);
        } else if !new.puzzle.is_searched_like(&old.puzzle) {
            new.outdated_captions.extend(script::captioned_moments(&new.puzzle));
        }
        self.document.change(|history| history.commit(new, step));
        self.refresh();
        Ok(Some(label))
    }

    /// Changes the whole puzzle, as one edit. Scenes that are kept later start from the new board.
    pub fn rewrite(&mut self, puzzle: Puzzle, case: Option<SourceCase>, label: &str) {
        let old = self.document.current();
        let mut revision = Revision { replaced: Arc::clone(&old.replaced), ..Revision::fresh(puzzle, case, label) };
        // An option such as `--goal` hides only the captions that were written without it.
        revision.outdated_captions.retain(|cue| old.outdated_captions.contains(cue));
        self.document.change(|history| history.commit(revision, UndoStep::New));
        self.drop_what_if();
    }

    /// Returns what was undone.
    pub fn undo(&mut self) -> Option<String> {
        let label = self.document.change(|history| history.undo())?;
        self.refresh();
        Some(label)
    }

    /// Returns what was redone.
    pub fn redo(&mut self) -> Option<String> {
        let label = self.document.change(|history| history.redo())?;
        self.refresh();
        Some(label)
    }

    /// Puts one case of a paste in the puzzle's place. A case that was shown before gets its edits back.
    pub fn open_pasted(&mut self, input: &Arc<Input>, index: usize, label: &str) -> Result<(), Error> {
        let shown_before = self.document.current().replaced.iter().find(|old| old.index_in(input) == Some(index));
        self.document.replace(match shown_before {
            Some(old) => Revision { label: label.to_owned(), ..old.clone() },
            None => Revision::fresh(input.case(index)?, Some(SourceCase::of_paste(input, index)), label),
        });
        self.drop_what_if();
        self.rewind();
        Ok(())
    }

    /// Takes the file's new content, and stays at the same layer. Undo brings back the old puzzle.
    pub(super) fn reload(&mut self, input: &Arc<Input>) -> Result<(), Error> {
        let index = self.document.store.case;
        let puzzle = input.case(index)?;
        if puzzle != *self.document.puzzle() {
            let case = SourceCase::of(input, index);
            self.document.replace(Revision::fresh(puzzle.clone(), Some(case), "reloaded the file"));
            self.drop_what_if();
        }
        let document = &mut self.document;
        document.store = Store::of(input, index);
        document.history.rebase(&puzzle);
        document.saved.update(document.history.current(), true);
        document.overridden = if input.overrides.change_puzzle() { Some(puzzle) } else { None };
        Ok(())
    }

    /// Shows the puzzle as a scene's "what if" changes it. If that is impossible, the puzzle is shown unchanged.
    pub fn stage(&mut self, scene: &Scene) -> Result<(), BadScene> {
        let result = script::puzzle_in(scene, self.document.puzzle());
        if result.is_ok() && scene.what_if != SceneChanges::default() {
            self.what_if = Some(scene.clone());
            self.refresh();
        } else if self.what_if.is_some() {
            self.drop_what_if();
        }
        result?;
        Ok(())
    }

    /// Undoes the unsaved edits to the board since the last scene was shown. Returns whether there were any.
    pub fn undo_edits_since_scene(&mut self) -> bool {
        let is_undone = self.at_scene.as_ref().is_some_and(|earlier| self.document.undo_back_to(earlier));
        if is_undone {
            self.refresh();
        }
        is_undone
    }

    /// Goes to layer 0, with the cursor on the first start.
    pub fn rewind(&mut self) {
        let start = self.puzzle().first_start();
        self.playback.go_to(Moment::default());
        (self.cursor, self.node) = (start.cell(), self.puzzle().first_node());
        self.plane = Plane { pose: start.pose(), ..Plane::default() };
    }

    pub fn plane(&self) -> Plane {
        Plane { floor: self.cursor.floor, ..self.plane }
    }

    pub fn set_plane(&mut self, plane: Plane) {
        self.plane = plane;
        self.cursor.floor = plane.floor;
    }

    /// Where a start or goal would be put.
    pub fn placement(&self) -> Placement {
        Placement::new(self.cursor, self.plane.pose)
    }

    /// The state under the cursor. The piece may not fit there.
    pub fn cursor_state(&self) -> State {
        let rules = self.playback.search().board();
        rules.state(rules.planes().number(self.plane()), self.cursor)
    }

    fn drop_what_if(&mut self) {
        self.what_if = None;
        self.refresh();
    }

    /// Brings the search and the cursor up to date, after the document or the "what if" has changed.
    fn refresh(&mut self) {
        let puzzle = self.document.puzzle();
        let changed = self.what_if.as_ref().and_then(|scene| script::puzzle_in(scene, puzzle).ok());
        if changed.is_none() {
            self.what_if = None;
        }
        self.playback.set_puzzle(changed.unwrap_or_else(|| puzzle.clone()));
        self.node = self.node.min(puzzle.state_count().saturating_sub(1) as NodeId);
        self.cursor = puzzle.size().step_within(self.cursor, Offset::ZERO);
        self.plane = Plane {
            floor: 0,
            pose: self.plane.pose.min(puzzle.piece.poses.len() - 1),
            keys: self.plane.keys.intersection(puzzle.board.kinds().keys()),
            gems: self.plane.gems % (1 << puzzle.gems().len()),
            switches: self.plane.switches % (1 << puzzle.switch_names().len()),
            breaks: self.plane.breaks.min(puzzle.breaks),
            specials: self.plane.specials.min(puzzle.special_budget()),
        };
    }
}
