//! Fits one board into its room, and says where each of its cells is on the screen.

use ratatui::layout::{Position, Rect, Size as Room};

use super::camera::{TALLEST, Zoom};
use crate::puzzle::{Cell, Offset, Size};
use crate::tui::screen::paint::canvas::Patch;
use crate::tui::screen::paint::font;
use crate::view::Window;

/// What decides how much room a board needs.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub size: Size,
    /// How many characters the longest label needs.
    pub label: usize,
    pub titled: bool,
    pub numbered: bool,
    pub half_blocks: bool,
}

/// Where one board's cells are on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub zoom: Zoom,
    /// The cells, without the numbers and the title around them.
    pub area: Rect,
    pub window: Window,
    /// A block's width in characters, and its height in half characters.
    pub width: u16,
    pub height: u16,
    /// Half characters above the first row. A cell with an even number of rows begins half way down a
    /// character, so that its number is in its middle.
    pub lift: u16,
    /// Columns to the left for row numbers.
    pub gutter: u16,
    /// How many pixels wide the strokes of its digits are, or 0 if those are ordinary characters.
    pub digits: i32,
    pub is_whole: bool,
}

impl Needs {
    /// For a small picture of the board. No cell is wide enough for this label, so none gets a number.
    pub fn without_numbers(self) -> Self {
        Self { numbered: false, label: 4096, ..self }
    }

    /// The columns for the row numbers, and the rows for the title and the column numbers.
    fn margins(self) -> (u16, u16) {
        let gutter = (self.size.rows - 1).max(1).ilog10() as u16 + 2;
        (if self.numbered { gutter } else { 0 }, u16::from(self.titled) + u16::from(self.numbered))
    }

    /// There is always room for two large digits.
    fn digits_width(self) -> i32 {
        font::width(self.label.max(2))
    }

    /// The largest size of digits that leaves room for a line between two cells of this size.
    fn digits(self, width: i32, height: u16) -> i32 {
        let size = ((width - 2) / self.digits_width()).min((i32::from(height) - 3) / font::HEIGHT);
        if self.half_blocks { size.max(0) } else { 0 }
    }

    /// The width of a cell that is `rows` tall, on a board that has `room` characters across.
    fn cell_width(self, rows: u16, room: u16) -> u16 {
        let label = self.label as u16;
        let narrowest = (label + 1).max(3).max(2 * rows - 1);
        let available = (usize::from(room) / self.size.cols) as u16;
        if available < narrowest {
            // The board does not fit anyway, so its cells need not be squeezed.
            return narrowest.max(2 * rows + 1).max(label + 2);
        }
        let square = (label + if self.half_blocks { 2 } else { 3 }).max(2 * rows + 1);
        // A cell is a little wider than square if that lets its digits be larger.
        let for_digits = (self.digits_width() * self.digits(i32::MAX, 2 * rows) + 2) as u16;
        available.min(if for_digits <= square + 2 { square.max(for_digits) } else { square })
    }

    /// The board at `zoom` in the middle of `room`. If only a part fits, `centre` is as near to its middle as possible.
    pub fn grid(self, zoom: Zoom, room: Rect, centre: Cell) -> Grid {
        let (gutter, top) = self.margins();
        let inner = Room::new(room.width.saturating_sub(gutter), room.height.saturating_sub(top));
        let (scale, width, height) = match zoom {
            Zoom::Far(scale) if self.half_blocks => (scale, 1, 1),
            Zoom::Far(scale) => (scale, 2, 2),
            Zoom::Squares => (1, 2, 2),
            Zoom::Rows(rows) => (1, self.cell_width(rows, inner.width), 2 * rows),
        };
        let lift = u16::from(self.half_blocks && height % 4 == 0);
        let (all_rows, all_cols) = (self.size.rows.div_ceil(scale), self.size.cols.div_ceil(scale));
        let rows = all_rows.min((2 * usize::from(inner.height)).saturating_sub(lift.into()) / usize::from(height));
        let cols = all_cols.min(usize::from(inner.width / width));
        let first = |centre: usize, shown: usize, all: usize| {
            (centre / scale).saturating_sub(shown / 2).min(all - shown) * scale
        };
        let (first_row, first_col) = (first(centre.row, rows, all_rows), first(centre.col, cols, all_cols));
        let window = Window { top: first_row, left: first_col, rows, cols, scale };
        let half_rows = rows * usize::from(height) + usize::from(lift);
        let used = Room::new(cols as u16 * width, (half_rows.div_ceil(2) as u16).min(inner.height));
        let x = room.x + gutter + (inner.width - used.width) / 2;
        let y = room.y + top + (inner.height - used.height) / 2;
        let (area, digits) = (Rect::new(x, y, used.width, used.height), self.digits(width.into(), height));
        let is_whole = (rows, cols) == (all_rows, all_cols);
        Grid { zoom, area, window, width, height, lift, gutter, digits, is_whole }
    }

    /// The largest zoom at which the whole board fits.
    pub fn any_fit(self, room: Rect) -> Zoom {
        let longest = self.size.rows.max(self.size.cols);
        let mut zooms = (1..=TALLEST).rev().map(Zoom::Rows).chain([Zoom::Squares]).chain((1..longest).map(Zoom::Far));
        zooms.find(|&zoom| self.grid(zoom, room, Cell::default()).is_whole).unwrap_or(Zoom::Far(longest))
    }
}

impl Grid {
    /// Whether there is a row between two numbers for a line to run in.
    pub fn has_lines(&self) -> bool {
        self.height > 2
    }

    /// The pixels of a block, which may be outside the window.
    pub fn pixels(&self, row: i32, col: i32) -> Patch {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        Patch::new(col * width, row * height + i32::from(self.lift), width, height)
    }

    /// The cell at a position, on floor 0. A position beyond the edge gives the nearest.
    pub fn cell_near(&self, position: Position) -> Cell {
        let half_row = (2 * usize::from(position.y.saturating_sub(self.area.y)) + usize::from(self.height > 1))
            .saturating_sub(self.lift.into());
        let (row, col) =
            (half_row / usize::from(self.height), usize::from(position.x.saturating_sub(self.area.x) / self.width));
        self.window.cell_of(row.min(self.window.rows.saturating_sub(1)), col.min(self.window.cols.saturating_sub(1)))
    }

    /// The side of its cell that is nearest to a position. The middle of a cell counts as its bottom.
    pub fn side_near(&self, position: Position) -> Offset {
        let x = position.x.saturating_sub(self.area.x) % self.width;
        let y = (2 * position.y.saturating_sub(self.area.y) + 1).saturating_sub(self.lift) % self.height;
        let (margin, [up, down, left, right]) = ((self.width / 4).max(1), Offset::SIDES);
        if x + margin >= self.width {
            right
        } else if x < margin && self.width > 2 {
            left
        } else if 3 * y < self.height && self.has_lines() {
            up
        } else {
            down
        }
    }

    /// The characters that a block's text may take: its middle row.
    pub fn text_area(&self, row: usize, col: usize) -> Rect {
        let middle = (row as u16 * self.height + self.lift + self.height / 2) / 2;
        Rect::new(self.area.x + col as u16 * self.width, self.area.y + middle, self.width, 1)
    }

    /// The cell in the middle of the window.
    pub fn centre(&self) -> Cell {
        self.window.cell_of(self.window.rows / 2, self.window.cols / 2)
    }

    /// Moves the centre as little as possible, so that `cell` is in sight and not at the very edge.
    pub fn centre_showing(&self, cell: Cell) -> Cell {
        let Window { rows, cols, scale, .. } = self.window;
        let pulled = |centre: usize, wanted: usize, shown: usize| {
            let reach = (shown.saturating_sub(1) / 2).saturating_sub(1) * scale;
            centre.clamp(wanted.saturating_sub(reach), wanted + reach)
        };
        Cell::at(pulled(self.centre().row, cell.row, rows), pulled(self.centre().col, cell.col, cols))
    }
}
