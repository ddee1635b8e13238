//! Finds room for a layer of positions, as small boards beside the large one.

use ratatui::layout::Rect;

use super::camera::Zoom;
use super::grid::{Grid, Needs};
use crate::puzzle::Cell;
use crate::tui::screen::below;
use crate::view::SmallBoards;

/// With less room than this, only the large board is shown.
const NARROWEST: u16 = 40;
/// The columns and the rows between two small boards.
const GAP: (u16, u16) = (2, 1);
/// The sizes of cell to try, the largest first. Each is taken if it gives room for that many boards.
const ZOOMS: [(Zoom, usize); 5] =
    [(Zoom::Rows(3), 20), (Zoom::Rows(2), 20), (Zoom::Rows(1), 12), (Zoom::Squares, 9), (Zoom::Far(1), 2)];

/// It depends only on the board and the screen, so nothing moves as the layers grow.
#[derive(Clone, Debug, Default)]
pub struct SmallBoardsLayout {
    /// All the room, with a row for the title above and one for the count of the others below.
    pub area: Rect,
    /// How many boards fit in a row, and how many in all.
    pub across: usize,
    pub room: usize,
    /// Each board on the page, with its queue index.
    pub placed: Vec<(usize, Grid)>,
}

impl SmallBoardsLayout {
    /// Takes the right part of `room`, and leaves the rest for the large board.
    pub fn take(boards: &SmallBoards<'_>, needs: Needs, room: &mut Rect) -> Self {
        let most = Rect { width: room.width * 11 / 20, ..*room };
        let large = needs.grid(needs.any_fit(most), most, Cell::default());
        let width = (large.area.width + large.gutter + 2).clamp(most.width.min(28), most.width);
        if room.width < NARROWEST {
            return Self::default();
        }
        let area = Rect { x: room.x + width + 3, width: room.width - width - 3, ..*room };
        let inner = Rect { y: area.y + 1, height: area.height.saturating_sub(2), ..area };

        let needs = Needs { titled: false, numbered: false, ..needs };
        let fit = |zoom: Zoom| {
            let grid = needs.grid(zoom, inner, Cell::default());
            let across = (inner.width + GAP.0) / (grid.area.width + GAP.0);
            let down = (inner.height + GAP.1) / (grid.area.height + GAP.1);
            (grid, usize::from(across), if grid.is_whole { usize::from(across * down) } else { 0 })
        };
        let zooms = ZOOMS.into_iter().chain((2..=8).map(|scale| (Zoom::Far(scale), 2)));
        let Some(((first, across, count), _)) =
            zooms.map(|(zoom, least)| (fit(zoom), least)).find(|(fit, least)| fit.2 >= *least)
        else {
            return Self::default();
        };
        room.width = width;
        // A spare row goes above the title.
        let spare = u16::from((count / across) as u16 * (first.area.height + GAP.1) <= inner.height);
        let (area, inner) = (below(area, spare.into()), below(inner, spare.into()));
        let place = |(number, index): (usize, usize)| {
            let x = inner.x + (number % across) as u16 * (first.area.width + GAP.0);
            let y = inner.y + (number / across) as u16 * (first.area.height + GAP.1);
            (index, Grid { area: Rect { x, y, ..first.area }, ..first })
        };
        Self { area, across, room: count, placed: boards.page(count).enumerate().map(place).collect() }
    }
}
