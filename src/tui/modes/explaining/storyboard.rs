//! The storyboard: the path as a strip of small boards.

use std::ops::Range;

use anyhow::Result;

use super::replay::need_path;
use crate::search::Direction;
use crate::tui::app::{Action, App, Context, Event, Handled, Mode, ModeId, Response};
use crate::tui::modes::stage::HELP;
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::stages::path;

/// It holds one step of the path. The page with that step is shown.
struct Storyboard(usize);

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Storyboard).is_none() {
        need_path(app)?;
        app.push(Storyboard(0));
    }
    Ok(())
}

impl Storyboard {
    /// The steps on the page.
    fn page(&self, cx: &Context) -> Range<usize> {
        path::storyboard_page(&cx.wave(), self.0, (cx.screen.area.width.into(), cx.screen.area.height.into()))
    }

    /// A step past the first or the last page goes back to the board.
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let page = self.page(cx);
        match action {
            Action::Step(Direction::Forward, _) if page.end < cx.wave().path.len() => self.0 = page.end,
            Action::Step(Direction::Back, _) if page.start > 0 => self.0 = page.start - 1,
            Action::Step(..) => return Ok(Response::Close),
            Action::GoTo(_) | Action::Play | Action::Cursor(_) | Action::Leap(_) => return Ok(Response::CloseAndPass),
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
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
        picture.stage = path::storyboard(&cx.viewpoint(), self.page(cx), cx.screen.skin.glyphs());
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let mut hints = vec![("p", "replay"), ("Ctrl+E", "export"), HELP, ("Esc", "board")];
        if self.page(cx).end < cx.wave().path.len() {
            hints.insert(0, ("Space", "next page"));
        }
        Some(hints)
    }
}
