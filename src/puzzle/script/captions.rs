//! The captions that a user sees while stepping through the layers.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::{Cue, Puzzle};

/// The puzzle's own captions, and those of its plain scenes. If both have one for a layer, the puzzle's own is used.
pub fn captions(puzzle: &Puzzle) -> BTreeMap<Cue, &str> {
    let (plain, others): (Vec<_>, Vec<_>) = puzzle.scenes.iter().partition(|scene| scene.is_plain());
    let first_plain_layer = plain.iter().filter_map(|scene| scene.layer).min();
    let mut captions = BTreeMap::new();
    // A plain scene's caption must end where the next scene begins. An empty caption ends it.
    for layer in others.iter().filter(|scene| scene.text.is_empty()).filter_map(|scene| scene.layer) {
        if first_plain_layer.is_some_and(|first| first < layer) {
            captions.insert(Cue::Layer(layer), "");
        }
    }
    for scene in plain.iter().rev() {
        captions.insert(scene.layer.map_or(Cue::End, Cue::Layer), &scene.caption);
    }
    for (&cue, caption) in &puzzle.captions {
        captions.insert(cue, caption);
    }
    captions
}

/// Every moment that has a caption. If the puzzle has scenes, [`Cue::End`] is included for all of them.
pub fn captioned_moments(puzzle: &Puzzle) -> BTreeSet<Cue> {
    let mut moments: BTreeSet<Cue> = captions(puzzle).into_keys().collect();
    if !puzzle.scenes.is_empty() {
        moments.insert(Cue::End);
    }
    moments
}
