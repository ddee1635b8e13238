//! A puzzle's scenes: what each makes of the puzzle, and the captions that they lend it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use super::scene::{Scene, Shown, WhatIf};
use super::{Cell, Cue, Flaw, Placement, Puzzle, Role, Tile};

/// Why a scene cannot be shown on this board.
#[derive(Debug, thiserror::Error)]
pub enum Impossible {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error(transparent)]
    Unsound(#[from] Flaw),
}

impl Scene {
    /// Whether it is only a caption on a layer.
    pub fn is_plain(&self) -> bool {
        *self == Self { caption: self.caption.clone(), layer: self.layer, cursor: self.cursor, ..Self::default() }
    }

    /// The puzzle that it shows.
    pub fn puzzle(&self, own: &Puzzle) -> Result<Puzzle, Impossible> {
        let WhatIf { algorithm, walls, open, ends } = &self.what_if;
        let mut cells = [walls, open, &self.highlight].into_iter().flatten().chain(&self.cursor);
        if let Some(&cell) = cells.find(|&&cell| !own.size().contains(cell)) {
            return Err(Impossible::OffBoard(cell));
        }
        let mut puzzle = Puzzle { algorithm: algorithm.or(own.algorithm), ..own.clone() };
        puzzle.board.paint(walls.iter().copied(), Tile::WALL);
        puzzle.board.paint(open.iter().copied(), Tile::FLOOR);
        for (role, cell) in Role::BOTH.into_iter().zip(*ends).filter_map(|(role, cell)| Some((role, cell?))) {
            let pose = own.placed(role).first().map_or(0, |end| end.pose());
            *puzzle.ends_mut(role) = vec![puzzle.place(role, cell, pose)?];
            puzzle.goal_is_edge &= role == Role::Start;
        }
        puzzle.find_exits();
        puzzle.validate()?;
        Ok(puzzle)
    }
}

impl WhatIf {
    /// What makes `shown` of `own`, if a scene can say that.
    pub fn between(own: &Puzzle, shown: &Puzzle) -> Option<Self> {
        let changed = |tile: Tile| {
            let cells = own.size().cells().filter(|_| own.size() == shown.size() && own.board != shown.board);
            cells.filter(|&cell| shown.board.tile(cell) == tile && own.board.tile(cell) != tile).collect()
        };
        let moved = |role: Role| shown.placed(role).first().filter(|_| own.placed(role) != shown.placed(role)).copied();
        let what_if = Self {
            algorithm: Some(shown.algorithm()).filter(|&algorithm| algorithm != own.algorithm()),
            walls: changed(Tile::WALL),
            open: changed(Tile::FLOOR),
            ends: Role::BOTH.map(|role| moved(role).map(Placement::cell)),
        };
        let made = Scene { what_if: what_if.clone(), ..Scene::default() }.puzzle(own).ok()?;
        made.for_search(made.algorithm()).is_searched_like(&shown.for_search(shown.algorithm())).then_some(what_if)
    }
}

impl Puzzle {
    /// The captions for whoever steps through the layers: its own, over those of its plain scenes.
    pub fn cues(&self) -> BTreeMap<Cue, &str> {
        let plain = self.scenes.iter().rev().filter(|scene| scene.is_plain());
        let plain = plain.map(|scene| (scene.layer.map_or(Cue::End, Cue::Layer), scene.caption.as_str()));
        // A caption lasts until the next scene's layer, whether or not that scene lends one.
        let staged = self.scenes.iter().filter(|scene| !scene.is_plain()).filter_map(|scene| scene.layer);
        let is_covered =
            |&layer: &usize| self.scenes.iter().any(|own| own.is_plain() && own.layer.is_some_and(|own| own < layer));
        let ends = staged.filter(is_covered).map(|layer| (Cue::Layer(layer), ""));
        ends.chain(plain).chain(self.captions.iter().map(|(&cue, caption)| (cue, caption.as_str()))).collect()
    }

    /// Where it has captions. The end stands for those of all its scenes.
    pub fn caption_places(&self) -> BTreeSet<Cue> {
        self.cues().into_keys().chain((!self.scenes.is_empty()).then_some(Cue::End)).collect()
    }

    pub fn with_scenes(&self, scenes: Vec<Scene>) -> Self {
        Self { scenes: Arc::new(scenes), ..self.clone() }
    }
}
