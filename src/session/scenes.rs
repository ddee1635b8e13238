//! A session's place in its puzzle's scenes, and the "what if" that one of them may lay over the puzzle.

use std::sync::Arc;

use super::{Case, Session};
use crate::puzzle::script::{BadScene, Scene, SceneChanges};
use crate::puzzle::{Puzzle, script};

#[derive(Debug, thiserror::Error)]
#[error(
    "a scene's what if holds walls, a start, a goal and a search, and more has changed: save to make that the board's own"
)]
pub struct TooMuchChanged;

impl Session {
    /// The puzzle that is saved, whatever a scene is showing.
    pub fn own(&self) -> &Puzzle {
        &self.history.current().puzzle
    }

    /// Lays a scene's "what if" over the puzzle, in place of any other. An impossible one leaves none.
    pub fn stage(&mut self, scene: &Scene) -> Result<(), BadScene> {
        let shown = script::puzzle_in(scene, self.own());
        let variant = shown
            .as_ref()
            .ok()
            .filter(|_| scene.what_if != SceneChanges::default())
            .map(|shown| (scene.clone(), shown.clone()));
        if variant.is_some() || self.variant.is_some() {
            self.rest();
        }
        self.variant = variant;
        shown.map(drop)
    }

    /// Undoes what has been done to the board since it was `earlier`, unless that is saved. Says whether there was any.
    pub fn take_back_to(&mut self, earlier: &Puzzle) -> bool {
        let steps = self
            .history
            .past()
            .map(|past| &past.puzzle)
            .position(|past| past.is_searched_like(earlier) || past.is_searched_like(&self.saved));
        let is_board_only =
            |&steps: &usize| self.history.past().take(steps + 1).all(|past| past.puzzle.scenes == self.own().scenes);
        let steps = steps.filter(is_board_only).unwrap_or(0);
        if steps == 0 {
            return false;
        }
        let mut undone = self.history.current().clone();
        let replaced = std::mem::take(&mut undone.replaced);
        self.taken_back.extend(Arc::unwrap_or_clone(replaced));
        self.taken_back.push(undone);
        for _ in 0..steps {
            self.undo();
        }
        true
    }

    /// Adds a scene after the one that was last shown, or in the place of the one that it `replaces`, and gives its
    /// index. Once there are scenes, whatever has been done to the board since it was saved, or since the last was
    /// kept, belongs to the new scene alone.
    pub fn keep(&mut self, scene: Scene, replaces: Option<usize>) -> Result<usize, TooMuchChanged> {
        let own = self.own();
        let base = if own.scenes.is_empty() { own } else { &self.history.current().base };
        let what_if = crate::puzzle::script::changes_between(base, self.puzzle()).ok_or(TooMuchChanged)?;
        let mut scenes = own.scenes.to_vec();
        let replaces = replaces.filter(|&index| index < scenes.len());
        let index = replaces.or(self.scene.map(|last| last + 1)).unwrap_or(usize::MAX).min(scenes.len());
        let caption = replaces.map(|index| scenes.remove(index).caption).unwrap_or_default();
        scenes.insert(index, Scene { what_if, caption, ..scene });
        let Puzzle { title, notes, captions, .. } = own.clone();
        let puzzle = Puzzle { title, notes, captions, ..base.with_scenes(scenes) };
        self.rewrite(puzzle, self.case().map(Case::edited), &format!("kept scene {}", index + 1));
        Ok(index)
    }
}
