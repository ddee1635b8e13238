//! One open puzzle: its edits and its cursor.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

use super::history::{History, Revision, SavedPastes, fresh_number};
use super::{Case, Edit, EditError, Store, UndoStep};
use crate::format::{Error, Input, Judge, pieces};
use crate::puzzle::script::Scene;
use crate::puzzle::{Board, Cell, Cue, Offset, Placement, Puzzle, Size, script};
use crate::search::{Analysis, GridRules, Moment, Plane, State, Wants};

/// One open puzzle.
#[derive(derive_more::Debug)]
pub struct Session {
    /// No other session has it.
    pub id: u64,
    pub(super) history: History,
    /// The puzzle as it was opened or last saved.
    pub(super) saved: Puzzle,
    /// The puzzle as it was read, if the command line made that differ from its file.
    pub(super) overridden: Option<Puzzle>,
    /// The edits that going back to a scene has undone, until they are redone.
    pub(super) taken_back: Vec<Revision>,
    /// A scene whose "what if" is on show, and what that makes of the puzzle.
    pub(super) variant: Option<(Scene, Puzzle)>,
    /// The scene that was last shown, and the puzzle as it was then.
    pub scene: Option<usize>,
    pub at_scene: Option<Puzzle>,
    pub store: Store,
    pub(super) pastes: SavedPastes,
    /// Made when it is first looked at, so that a burst of edits causes one search.
    pub(super) analysis: OnceCell<Analysis>,
    /// The last study's space, from which the next is made.
    #[debug(skip)]
    pub(super) spare: std::cell::Cell<Option<GridRules>>,
    /// The moment that was asked for. The search may end before it, or not have got there yet.
    pub(super) wanted: Moment,
    pub wants: Wants,
    pub cursor: Cell,
    /// The plane that the cursor is in, but for its floor. Its pose is the pose to be placed.
    plane: Plane,
}

impl Session {
    pub fn new(puzzle: Puzzle, case: Option<Case>, store: Store) -> Self {
        let mut session = Self {
            id: fresh_number(),
            saved: puzzle.clone(),
            overridden: if case.as_ref().is_some_and(|case| case.is_overridden) { Some(puzzle.clone()) } else { None },
            taken_back: Vec::new(),
            variant: None,
            scene: None,
            at_scene: None,
            history: History::new(Revision::fresh(puzzle, case, "")),
            store,
            pastes: SavedPastes::default(),
            analysis: OnceCell::new(),
            spare: None.into(),
            wanted: Moment::default(),
            wants: Wants::default(),
            cursor: Cell::default(),
            plane: Plane::default(),
        };
        session.rewind();
        session
    }

    /// One case of an input.
    pub fn open(input: &Arc<Input>, index: usize) -> Result<Self, Error> {
        Ok(Self::new(input.case(index)?, Some(Case::of(input, index)), Store::of(input, index)))
    }

    /// An empty board, to be saved at `path` if there is one.
    pub fn blank(path: Option<&Path>) -> Self {
        Self::new(Puzzle::new(Board::open(Size::flat(8, 12)), pieces::default()), None, Store::fresh(path))
    }

    /// The puzzle that is on show.
    pub fn puzzle(&self) -> &Puzzle {
        self.variant.as_ref().map_or(self.own(), |(_, shown)| shown)
    }

    /// Which case of which input the puzzle began as.
    pub fn case(&self) -> Option<&Case> {
        self.history.current().case.as_ref()
    }

    /// The judge whose input the puzzle was.
    pub fn judge(&self) -> Option<&'static Judge> {
        self.case()?.judge
    }

    /// Its title or, lacking one, its file's name.
    pub fn name(&self) -> String {
        let is_pasted = self.store.path().is_none() && self.case().is_some_and(|case| case.paste.is_some());
        crate::words::one_line(match self.puzzle().title.trim() {
            "" if is_pasted => "Pasted puzzle",
            "" => &self.store.name,
            title => title,
        })
    }

    /// Whether it differs from what was opened or last saved, or from what its file now holds, or has
    /// another pasted case with unsaved edits.
    pub fn is_modified(&self) -> bool {
        *self.own() != self.saved || self.store.is_behind || self.other_edits().next().is_some()
    }

    /// Whether the board is still the one that a caption was written for, or saved with.
    pub fn is_caption_true(&self, cue: Cue) -> bool {
        let is_overridden = self.case().is_some_and(|case| case.is_overridden);
        !self.history.current().outdated.contains(&cue) || (!is_overridden && self.own().is_searched_like(&self.saved))
    }

    /// The puzzle, with nothing in the place of each caption that an edit may have made false.
    pub fn with_true_captions(&self) -> Puzzle {
        let is_true = |cue: Cue| self.is_caption_true(cue) && self.variant.is_none();
        let captions = script::captions(self.puzzle())
            .into_iter()
            .map(|(cue, caption)| (cue, if is_true(cue) { caption } else { "" }.to_owned()));
        Puzzle { captions: captions.collect(), ..self.puzzle().clone() }
    }

    /// Makes an edit, or says why it cannot be made. The result is what was done, or `None` if that changed nothing.
    pub fn edit(&mut self, edit: &Edit, step: UndoStep) -> Result<Option<String>, EditError> {
        let (puzzle, label) = edit.apply(self.own())?;
        let is_same = puzzle == *self.own();
        let undoes_what_if = || is_same && edit.apply(self.puzzle()).is_ok_and(|(new, _)| new != *self.puzzle());
        let ends_what_if = self.variant.is_some() && (undoes_what_if() || matches!(edit, Edit::Algorithm(_)));
        if ends_what_if {
            self.rest();
            self.variant = None;
        }
        if is_same {
            return Ok(ends_what_if.then(|| label + " on the screen only (the ; menu updates the scene)"));
        }
        let mut outdated = self.history.current().outdated.clone();
        if let Edit::Caption(cue, _) = edit {
            outdated.remove(cue);
        } else if !puzzle.is_searched_like(self.own()) {
            outdated.extend(script::captioned_moments(&puzzle));
        }
        let case = self.case().map(Case::edited);
        let revision = Revision { puzzle, case, outdated, label: label.clone(), ..self.history.current().clone() };
        self.change(|history| history.commit(revision, step));
        Ok(Some(label))
    }

    /// Changes the whole puzzle, as one edit. Later scenes are laid over the new board.
    pub fn rewrite(&mut self, puzzle: Puzzle, case: Option<Case>, label: &str) {
        let replaced = Arc::clone(&self.history.current().replaced);
        let revision = Revision { replaced, ..Revision::fresh(puzzle, case, label) };
        self.variant = None;
        self.change(|history| history.commit(revision, UndoStep::New));
    }

    /// Says what was undone.
    pub fn undo(&mut self) -> Option<String> {
        self.history.can_undo().then(|| self.change(History::undo))
    }

    /// Says what was redone.
    pub fn redo(&mut self) -> Option<String> {
        self.history.can_redo().then(|| self.change(History::redo))
    }

    /// Goes to layer 0, with the cursor on the first start.
    pub fn rewind(&mut self) {
        let start = self.puzzle().starts.first().copied().unwrap_or(Placement::new(Cell::default(), 0));
        self.wanted = Moment::default();
        self.cursor = start.cell();
        self.plane = Plane { pose: start.pose(), ..Plane::default() };
    }

    pub fn move_cursor(&mut self, by: Offset) {
        self.cursor = self.puzzle().size().step_within(self.cursor, by);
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
        let rules = &self.search().rules;
        rules.state(rules.planes().number(self.plane()), self.cursor)
    }

    /// Alters the history, and brings all else into line with the puzzle that it then has.
    pub(super) fn change<T>(&mut self, alter: impl FnOnce(&mut History) -> T) -> T {
        self.rest_for_edit();
        let result = alter(&mut self.history);
        let puzzle = &self.history.current().puzzle;
        self.taken_back.retain(|undone| undone.puzzle != *puzzle);
        self.variant = self
            .variant
            .take()
            .and_then(|(scene, _)| script::puzzle_in(&scene, puzzle).ok().map(|shown| (scene, shown)));
        self.cursor = puzzle.size().step_within(self.cursor, Offset::ZERO);
        self.plane = Plane {
            floor: 0,
            pose: self.plane.pose.min(puzzle.piece.poses.len() - 1),
            keys: self.plane.keys.among_those(puzzle.board.kinds().keys()),
            breaks: self.plane.breaks.min(puzzle.breaks),
            specials: self.plane.specials.min(puzzle.special_budget()),
        };
        result
    }
}
