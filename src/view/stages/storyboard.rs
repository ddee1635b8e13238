//! The path as a strip of small boards, one for each step.

use std::ops::Range;

use crate::puzzle::Offset;
use crate::search::{GridRules, State, Transition};
use crate::view::narration::transition_sign;
use crate::view::{Blank, Boards, Glyphs, Grouping, Mark, Overlay, Shade, Side, piece_marks};

/// These `steps` of `path`. There must be at least one.
pub fn storyboard<'a>(rules: &'a GridRules, path: &[State], steps: Range<usize>, glyphs: Glyphs) -> Boards<'a> {
    let frame = |step: usize| {
        let here = path[step];
        let mut side = Side { traveller: Some(here), clock: step, ..Side::new("0 start", Blank(1)) };
        if let Some(&from) = path[..step].last()
            && let Some(transition @ Transition { edge, .. }) = rules.transition(from, here)
        {
            let note = if step + 1 == path.len() {
                " goal"
            } else if edge.travels() {
                ""
            } else {
                " turn"
            };
            side.name = format!("{step} {}{note}", transition_sign(rules, &transition, glyphs));
            // What the move needed clear, or else where the piece came from, shows how it was made.
            let behind = &rules.puzzle().piece.poses[edge.from].cells;
            let cells = if edge.clear.is_empty() { behind } else { &edge.clear };
            let mark = |&offset: &Offset| {
                let cell = rules.puzzle().size().step(rules.cell(from), offset)?;
                Some(Mark { cell, plane: None, overlay: Overlay::Shade(Shade::Swept) })
            };
            side.marks.extend(cells.iter().filter_map(mark));
            side.marks.extend(
                (1..transition.steps).map(|steps| Mark::shading(rules, transition.after(rules, steps), Shade::Swept)),
            );
        }
        side.marks.extend(piece_marks(rules, here));
        side
    };
    Boards { rules, sides: steps.map(frame).collect(), grouping: Grouping::Frames, wanted: Vec::new() }
}
