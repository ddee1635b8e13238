//! The path as a strip of small boards, one for each step.

use std::ops::Range;

use super::narration::passage_sign;
use super::{Blank, Glyphs, Grouping, Mark, Overlay, Scene, Shade, Side, piece_marks};
use crate::puzzle::Offset;
use crate::search::{Passage, Space, State};

/// These `steps` of `path`. There must be at least one.
pub fn storyboard<'a>(space: &'a Space, path: &[State], steps: Range<usize>, glyphs: Glyphs) -> Scene<'a> {
    let frame = |step: usize| {
        let here = path[step];
        let mut side = Side { traveller: Some(here), clock: step, ..Side::new("0 start", Blank(1)) };
        if let Some(&from) = path[..step].last()
            && let Some(passage @ Passage { edge, .. }) = space.passage(from, here)
        {
            let note = if step + 1 == path.len() {
                " goal"
            } else if edge.travels() {
                ""
            } else {
                " turn"
            };
            side.name = format!("{step} {}{note}", passage_sign(space, &passage, glyphs));
            // What the move needed clear, or else where the piece came from, shows how it was made.
            let behind = &space.puzzle().piece.poses[edge.from].cells;
            let cells = if edge.clear.is_empty() { behind } else { &edge.clear };
            let mark = |&offset: &Offset| {
                let cell = space.puzzle().size().step(space.cell(from), offset)?;
                Some(Mark { cell, plane: None, overlay: Overlay::Shade(Shade::Swept) })
            };
            side.marks.extend(cells.iter().filter_map(mark));
            side.marks.extend(
                (1..passage.steps).map(|steps| Mark::shading(space, passage.after(space, steps), Shade::Swept)),
            );
        }
        side.marks.extend(piece_marks(space, here));
        side
    };
    Scene { space, sides: steps.map(frame).collect(), grouping: Grouping::Frames, wanted: Vec::new() }
}
