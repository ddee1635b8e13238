//! Editing several pieces. One of them is in hand, and the start's and the goal's keys are about that one.

use anyhow::Result;

use crate::puzzle::{Placement, Role};
use crate::search::Direction;
use crate::session::{Edit, PieceEdit, piece_at};
use crate::tui::app::{App, Context, Dialog};
use crate::tui::commands::editing::edit;
use crate::view::{Side, position};

/// The index of the piece in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct InHand(usize);

impl InHand {
    fn index(self, cx: &Context) -> usize {
        self.0.min(cx.puzzle().pieces.len().saturating_sub(1))
    }

    /// Takes the piece that is under the cursor, if one is.
    pub fn take_at_cursor(&mut self, cx: &Context) {
        if let Some((index, Role::Start)) = piece_at(cx.puzzle(), cx.session().cursor) {
            self.0 = index;
        }
    }

    /// Takes the next piece, and puts the cursor on it.
    pub fn take_next(&mut self, direction: Direction, cx: &mut Context) {
        self.0 = direction.wrapping(self.index(cx), cx.puzzle().pieces.len());
        cx.session_mut().cursor = cx.puzzle().pieces[self.0].start.cell();
    }

    /// The edit that puts the start or the goal at the cursor.
    pub fn put(self, role: Role, cx: &Context) -> Edit {
        let Some(placed) = cx.puzzle().pieces.get(self.index(cx)) else {
            return Edit::Place(role, cx.session().placement());
        };
        let pose = placed.end(role).unwrap_or(placed.start).pose();
        Edit::OfSeveral(PieceEdit::Put(self.index(cx), role, Placement::new(cx.session().cursor, pose)))
    }

    /// What the start's or the goal's key does, if there are several pieces.
    pub fn instruction(self, role: Role, cx: &Context) -> Option<String> {
        let title = cx.puzzle().pieces.get(self.index(cx))?.title();
        Some(match role {
            Role::Start => format!("s or a click moves {title}. Tab takes another piece."),
            Role::Goal => format!("g or a click puts the goal of {title}. Tab takes another piece."),
        })
    }

    pub fn ask_name(self, app: &mut App) -> Result<()> {
        let index = self.index(&app.cx);
        let name = app.cx.puzzle().pieces.get(index).and_then(|placed| placed.name.clone()).unwrap_or_default();
        let submit =
            move |app: &mut App, typed: &str| edit(app, &Edit::OfSeveral(PieceEdit::Rename(index, typed.to_owned())));
        Dialog::prompt("Name", "Pieces of one shape with the same name, or with none, are alike.", &name, submit)
            .ask(app)
    }

    /// The position that is being edited, which is the start, with the piece in hand lit.
    pub fn side<'a>(self, cx: &Context) -> Option<Side<'a>> {
        let rules = cx.playback().search().pieces()?;
        let mut side = position::side("the start", rules, rules.start(), None);
        if let Some(placed) = cx.puzzle().pieces.get(self.index(cx))
            && let Some(one) = rules.covering(rules.start(), placed.start.cell())
        {
            side.name += &format!(" · {} in hand", placed.title());
            side.marks.extend(position::goal_marks(rules));
            side.marks.extend(position::piece_marks(rules, one, true));
        }
        Some(side)
    }
}
