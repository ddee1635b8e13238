//! What small and large cells share: the choice of a cell's text, and of bold or reverse for it.

use ratatui::style::Modifier;

use crate::puzzle::Tile;
use crate::tui::screen::Skin;
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::paint::canvas::Patch;
use crate::view::{CellLabel, Look, Occupant, Paint, Shade, writing};

/// One cell that is ready to be drawn.
#[derive(Clone, Copy)]
pub struct ShownCell {
    /// Its pixels on the canvas.
    pub area: Patch,
    pub look: Look,
    pub paint: Paint,
}

/// How the cells of one board are drawn.
#[derive(Clone, Copy)]
pub struct CellStyle<'a> {
    pub grid: &'a Grid,
    pub skin: Skin,
}

impl CellStyle<'_> {
    /// A cell's text, and any letter for its corner.
    pub fn text(self, &ShownCell { area, mut look, paint }: &ShownCell) -> (String, Option<char>) {
        let (width, glyphs) = (area.width as usize, self.skin.glyphs());
        if self.skin.is_mono() {
            // A line shows the direction, so the text needs no arrow.
            if self.grid.has_lines() {
                look.onward = None;
            }
            let text = writing::without_colour(&look, width, glyphs);
            let covers_wall = look.thin_walls[1].is_some() && text.chars().count() == width;
            return (if covers_wall { writing::without_colour(&look, width - 1, glyphs) } else { text }, None);
        }
        let (mut text, corner) = self.skin.cell_text(&look);
        if let (CellLabel::Number(_), Some(earlier)) = (look.label, look.earlier)
            && self.grid.digits == 0
            && earlier.to_string().len() + text.len() + 2 <= width
        {
            text = format!("{earlier},{text}");
        }
        if text.chars().count() >= width.max(2) {
            text = "…".to_owned();
        }
        // A start or goal that shows its colour needs no letter beside its number.
        let needs_letter = paint.body.or(paint.outline).is_none() || writing::emblem(&look, glyphs).is_some();
        (text, if needs_letter { corner } else { None })
    }

    pub fn modifier(self, ShownCell { look, paint, .. }: &ShownCell) -> Modifier {
        if !self.skin.is_mono() {
            return if paint.is_bold { Modifier::BOLD } else { Modifier::empty() };
        }
        let is_lit = match look.shade {
            Shade::Frontier | Shade::Again | Shade::NextLayer | Shade::Good | Shade::Lit => look.tile != Tile::WALL,
            Shade::Path | Shade::Bad => true,
            _ => false,
        };
        if is_lit || look.occupant() == Some(Occupant::Piece) || look.token().is_some_and(|token| token.has_moved) {
            Modifier::REVERSED | Modifier::BOLD
        } else if look.is_selected {
            Modifier::REVERSED
        } else if look.body.is_some() || look.tile.is_lock() {
            Modifier::BOLD
        } else {
            Modifier::empty()
        }
    }
}
