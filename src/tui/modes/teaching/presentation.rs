//! The presentation view: the board and its caption, and little else.

use anyhow::Result;

use crate::tui::app::{App, Context, Mode, ModeId};
use crate::tui::screen::Picture;

struct Presentation;

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Presentation).is_none() {
        app.push(Presentation);
    }
    Ok(())
}

impl Mode for Presentation {
    fn id(&self) -> ModeId {
        ModeId::Presentation
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.is_presenting = true;
        picture.ghost.clear();
    }
}
