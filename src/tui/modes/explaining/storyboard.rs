//! The storyboard: the path as a strip of small boards.

use std::ops::Range;

use anyhow::Result;

use super::replay::need_path;
use crate::puzzle::Size;
use crate::search::Direction;
use crate::tui::app::{Action, App, Context, Event, Handled, Mode, ModeId, Response};
use crate::tui::modes::stage::{self, HELP};
use crate::tui::screen::{Aside, Feature, Hint, Layout, Picture, Stage};
use crate::view::{Meaning, storyboard};

/// Rows of the screen that are not the frames'.
const SURROUND: usize = 5;
/// A page has room for at least this many frames, however small that makes them, and at most this many.
const FRAMES: Range<usize> = 6..60;

/// A step that is on the page shown.
struct Storyboard(usize);

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Storyboard).is_none() {
        need_path(app)?;
        app.push(Storyboard(0));
    }
    Ok(())
}

impl Storyboard {
    /// The steps on the page. A cell is two columns wide and a row tall, or half that if few frames would fit.
    fn page(&self, cx: &Context) -> Range<usize> {
        let Size { rows, cols, .. } = cx.puzzle().size();
        let area = cx.screen.area;
        let fitting = |width: usize, height: usize| {
            usize::from(area.width) / (width.max(10) + 2)
                * (usize::from(area.height).saturating_sub(SURROUND) / (height + 2))
        };
        let roomy = fitting(2 * cols, rows);
        let most =
            if roomy >= FRAMES.start { roomy } else { fitting(cols, rows.div_ceil(2)) }.clamp(FRAMES.start, FRAMES.end);
        let steps = cx.wave().path.len();
        let each = steps.div_ceil(steps.div_ceil(most).max(1)).max(1);
        let first = self.0.min(steps.saturating_sub(1)) / each * each;
        first..steps.min(first + each)
    }

    /// A step past the first or the last page goes back to the board.
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let page = self.page(cx);
        let next = match action {
            Action::Step(Direction::Forward, _) => Some(page.end).filter(|&step| step < cx.wave().path.len()),
            Action::Step(Direction::Back, _) => page.start.checked_sub(1),
            Action::GoTo(_) | Action::Play | Action::Cursor(_) | Action::Leap(_) => return Ok(Response::CloseAndPass),
            _ => return Ok(Response::Pass),
        };
        self.0 = next.unwrap_or(self.0);
        Ok(if next.is_some() { Response::Done } else { Response::Close })
    }
}

impl Mode for Storyboard {
    fn id(&self) -> ModeId {
        ModeId::Storyboard
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(action) => self.act(action, cx),
            // The frames are only pictures, and cannot be pointed at.
            Event::Mouse(mouse) if mouse.layout.body.contains(mouse.position) => Ok(Response::Done),
            Event::Edited(_) => Ok(Response::Close),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let path = cx.wave().path;
        let page = self.page(cx);
        let stage = &mut picture.stage;
        *stage = stage::of_search(cx);
        if page.is_empty() {
            return;
        }
        let part = if page.len() < path.len() {
            format!(": steps {} to {} of {}", page.start, page.end - 1, path.len() - 1)
        } else {
            String::new()
        };
        let offered = cx.rules().all_edges().any(|edge| !edge.clear.is_empty());
        *stage = Stage {
            boards: storyboard(cx.rules(), path, page, cx.screen.skin.glyphs()),
            layer: stage.layer,
            result: stage.result.take(),
            sentence: format!("The path, move by move{part}."),
            aside: (path.len() > 1).then_some(Aside::Moves(path, None)),
            renaming: vec![
                (Meaning::Piece, "the piece"),
                (Meaning::Swept, if offered { "where it was, or swept over" } else { "where it was" }),
            ],
            lacks: &[
                Feature::Inspector,
                Feature::Queue,
                Feature::Code,
                Feature::View,
                Feature::PastGoal,
                Feature::Planes,
            ],
            ..Stage::empty(cx.rules())
        };
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let more = (self.page(cx).end < cx.wave().path.len()).then_some(("Space", "next page"));
        Some(more.into_iter().chain([("p", "replay"), ("Ctrl+E", "export"), HELP, ("Esc", "board")]).collect())
    }
}
