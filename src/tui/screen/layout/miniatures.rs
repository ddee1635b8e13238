//! The column of small boards that stands beside one large plane.

use ratatui::layout::Rect;

use super::areas::PlacedBoard;
use crate::puzzle::Cell;
use crate::tui::screen::{Needs, Zoom};
use crate::view::{BoardView, Boards};

/// The small boards are sized so that this many fit one above another.
const FEWEST_SLOTS: u16 = 3;
/// Columns that a title needs, and columns to its left for the sign that marks the large plane.
const TITLE: u16 = 12;
const MARK: u16 = 2;

/// Its size depends only on the board and the room, so the large board keeps still as planes are added.
pub struct MiniatureColumn {
    needs: Needs,
    zoom: Zoom,
    /// The room of the first small board, with its title.
    slot: Rect,
    pub slots: usize,
}

impl MiniatureColumn {
    /// The column at the right of `room`.
    pub fn new(needs: Needs, room: Rect) -> Self {
        let needs = needs.without_numbers();
        let most = Rect { width: room.width / 4, height: room.height / FEWEST_SLOTS, ..room };
        let zoom = needs.any_fit(most);
        let cells = needs.grid(zoom, most, Cell::default()).area;
        let (width, height) = (cells.width.max(TITLE).min(room.width / 3), cells.height + 1);
        let slots = (room.height / height).max(1).into();
        Self { needs, zoom, slot: Rect::new(room.right() - width, room.y, width, height), slots }
    }

    /// The part of `room` that is left for the large board.
    pub fn beside(&self, room: Rect) -> Rect {
        Rect { width: room.width.saturating_sub(self.slot.width + MARK), ..room }
    }

    /// Places the page of `views` that holds the one at index `current`.
    pub fn place(&self, boards: &Boards<'_>, views: &[BoardView], current: usize) -> Vec<PlacedBoard> {
        let page = views.chunks(self.slots).nth(current / self.slots).unwrap_or_default();
        let place = |(view, index): (&BoardView, u16)| {
            let room = Rect { y: self.slot.y + index * self.slot.height, ..self.slot };
            let mut grid = self.needs.grid(self.zoom, room, Cell::default());
            grid.area.x = room.x;
            PlacedBoard { view: view.clone(), title: boards.name(view), room, grid }
        };
        page.iter().zip(0..).map(place).collect()
    }
}
