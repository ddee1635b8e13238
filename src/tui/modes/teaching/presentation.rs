//! The presentation view: the board and its caption, and little else.

use anyhow::Result;

use crate::tui::app::{App, Context, Level, Mode};
use crate::tui::screen::Picture;

pub struct Presentation;

pub fn toggle(app: &mut App) -> Result<()> {
    if app.close::<Presentation>().is_none() {
        app.open(Presentation);
    }
    Ok(())
}

impl Mode for Presentation {
    fn level(&self) -> Level {
        Level::Background
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.is_presenting = true;
        picture.ghost.clear();
    }
}
