//! Parts that several modes share: common hints, the stage of the plain search, and its caption.

use crate::search::{Direction, Moment, StepSize};
use crate::tui::app::Context;
use crate::tui::screen::Hint;
use crate::view::stages::search;
use crate::view::{Stage, narration};

pub const NEXT: Hint = ("Space", "next");
pub const BACK: Hint = ("Bksp", "back");
pub const HELP: Hint = ("?", "help");
pub const DONE: Hint = ("Esc", "done");

pub fn play_hint(cx: &Context) -> Hint {
    ("Enter", if cx.player.is_playing() { "pause" } else { "play" })
}

pub fn of_search(cx: &Context) -> Stage<'_> {
    with_speed(cx, search::plain(&cx.viewpoint()))
}

/// While the search plays, its timeline says how fast.
pub fn with_speed<'a>(cx: &Context, mut stage: Stage<'a>) -> Stage<'a> {
    if let Some(plot) = stage.plots.first_mut()
        && cx.player.is_playing()
    {
        plot.note = format!("▸ {} a second", cx.player.speed);
    }
    stage
}

/// The author's caption. It is empty if an edit may have made it false.
pub fn caption(cx: &Context) -> String {
    let wave = cx.wave();
    let is_true = narration::cue(&wave)
        .is_some_and(|cue| cx.document().is_caption_true(cue) && cx.puzzle() == cx.document().puzzle());
    if is_true { narration::caption(&wave).unwrap_or_default() } else { String::new() }
}

/// Whether this step goes past an end of the search, and on to another puzzle of the playlist.
pub fn turns_page(cx: &Context, direction: Direction, stride: StepSize) -> bool {
    let is_at_edge = match direction {
        Direction::Forward => cx.playback().is_at_end(),
        Direction::Back => cx.playback().moment() == Moment::default(),
    };
    let neighbour = direction.beside(cx.playlist.position(), cx.playlist.length());
    is_at_edge && stride == StepSize::Layer && cx.playlist.steps_into_next() && neighbour.is_some()
}
