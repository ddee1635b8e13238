//! Keeping what is on screen as a scene of a lecture.

use super::{Session, SourceCase};
use crate::puzzle::Puzzle;
use crate::puzzle::script::{self, Scene};

#[derive(Debug, thiserror::Error)]
#[error(
    "a scene's what if holds walls, a start, a goal and a search, and more has changed: save to make that the board's own"
)]
pub struct TooMuchChanged;

/// Adds a scene after the one that was last shown, or in place of the one that it `replaces`. Returns its index.
///
/// If there are scenes already, the edits to the board since the last save or the last kept scene are taken out of the
/// puzzle. They become the new scene's "what if".
pub fn keep_scene(session: &mut Session, mut scene: Scene, replaces: Option<usize>) -> Result<usize, TooMuchChanged> {
    let document = &session.document;
    let own = document.puzzle();
    let base = if own.scenes.is_empty() { own } else { &document.current().base };
    scene.what_if = script::changes_between(base, session.puzzle()).ok_or(TooMuchChanged)?;
    let mut scenes = own.scenes.to_vec();
    let index = match (replaces, session.scene) {
        (Some(index), _) if index < scenes.len() => {
            scene.caption = scenes.remove(index).caption;
            index
        }
        (_, Some(last)) => scenes.len().min(last + 1),
        (_, None) => scenes.len(),
    };
    scenes.insert(index, scene);
    let Puzzle { title, notes, captions, .. } = own.clone();
    let puzzle = Puzzle { title, notes, captions, ..base.with_scenes(scenes) };
    session.rewrite(puzzle, document.case().map(SourceCase::edited), &format!("kept scene {}", index + 1));
    Ok(index)
}
