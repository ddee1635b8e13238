//! The brush, with which a plain click paints: walls, or a cost.

use anyhow::{Result, bail};

use super::drag::Drag;
use crate::puzzle::Tile;
use crate::session::Edit;
use crate::tui::app::{Action, App, Context, Handled, Key, Level, Mode, Mouse, Response, run};
use crate::tui::commands::editing::edit_at_cursor;
use crate::tui::screen::{Hint, Layout, Picture};

#[derive(Clone, Copy)]
pub enum Brush {
    Walls,
    /// A digit's character.
    Cost(u8),
}

pub fn toggle_costs(app: &mut App) -> Result<()> {
    if app.close::<Brush>().is_none() {
        app.open(Brush::Cost(b'5'));
    }
    Ok(())
}

const fn ground(digit: u8) -> Tile {
    if digit == b'1' { Tile::FLOOR } else { Tile::ground(digit) }
}

impl Mode for Brush {
    fn level(&self) -> Level {
        Level::Tool
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match (*self, key.name.as_bytes()) {
            (Self::Cost(_), &[digit @ b'0'..=b'9']) => {
                *self = Self::Cost(digit);
                let change = Edit::Cost(cx.session().cursor, ground(digit));
                run(move |app| edit_at_cursor(app, &change))
            }
            (Self::Cost(_), b".") => bail!("a painted cost is one digit; a file's legend can give any other"),
            (Self::Cost(_), _) | (Self::Walls, b"u" | b"U" | b"Space" | b"Bksp") => Ok(Response::Pass),
            (Self::Walls, _) => Ok(Response::CloseAndPass),
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Handled {
        Ok(if matches!(action, Action::Inspect) { Response::CloseAndPass } else { Response::Pass })
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        match (mouse.is_click().then(|| cx.point_at(mouse)).flatten(), *self) {
            (Some(cell), Self::Walls) => Drag::dab(cell, None, cx),
            (Some(cell), Self::Cost(digit)) => Drag::dab(cell, Some(Tile::ground(digit)), cx),
            (None, _) => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.stage.sentence = match self {
            Self::Walls => "Click or drag on the board to add and remove walls.".to_owned(),
            Self::Cost(digit) => {
                format!(
                    "Type 0 to 9 for the cost of the cursor's cell. A click or a drag paints {}.",
                    char::from(*digit)
                )
            }
        };
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![("Space", "next"), ("Bksp", "back"), ("u", "undo"), ("Esc", "put the brush down")])
    }
}
