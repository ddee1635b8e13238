//! The brush, which the hint for a wall picks up: with it, a plain click adds or removes a wall.

use super::drag::Drag;
use crate::tui::app::{Context, Handled, Key, Level, Mode, Mouse, Response};
use crate::tui::screen::{Hint, Layout, Picture};

pub struct WallBrush;

impl Mode for WallBrush {
    fn level(&self) -> Level {
        Level::Tool
    }

    fn key(&mut self, key: &Key<'_>, _: &mut Context) -> Handled {
        Ok(if ["u", "U", "Space", "Bksp"].contains(&key.name) { Response::Pass } else { Response::CloseAndPass })
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        match mouse.is_click().then(|| cx.point_at(mouse)).flatten() {
            Some(cell) => Drag::dab(cell, cx),
            None => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.stage.sentence = "Click or drag on the board to add and remove walls.".to_owned();
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![("Space", "next"), ("Bksp", "back"), ("u", "undo"), ("Esc", "put the brush down")])
    }
}
