//! A simple brush, with which a click paints walls or a cost.

use anyhow::{Result, bail};

use super::drag::Drag;
use super::tool;
use crate::puzzle::Tile;
use crate::session::Edit;
use crate::tui::app::{Action, App, Context, Event, Handled, Key, Mode, ModeId, Mouse, Response, run};
use crate::tui::commands::editing::edit_at_cursor;
use crate::tui::screen::{Hint, Layout, Picture};

#[derive(Clone, Copy)]
enum ClickBrush {
    Walls,
    /// The digit to paint, as an ASCII character.
    Cost(u8),
}

pub fn toggle_costs(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Brush).is_some() { Ok(()) } else { tool::open(app, ClickBrush::Cost(b'5')) }
}

pub fn open_walls(app: &mut App) -> Result<()> {
    tool::open(app, ClickBrush::Walls)
}

const fn ground(digit: u8) -> Tile {
    if digit == b'1' { Tile::FLOOR } else { Tile::ground(digit) }
}

impl ClickBrush {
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

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        match (cx.click_at(mouse), *self) {
            (Some(cell), Self::Walls) => Drag::start_painting(cell, None, cx),
            (Some(cell), Self::Cost(digit)) => Drag::start_painting(cell, Some(Tile::ground(digit)), cx),
            (None, _) => Ok(Response::Pass),
        }
    }
}

impl Mode for ClickBrush {
    fn id(&self) -> ModeId {
        ModeId::Brush
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Action(Action::Inspect) => Ok(Response::CloseAndPass),
            Event::Escape => tool::escape(),
            _ => Ok(Response::Pass),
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
