//! Writes in cells that are several rows tall: a number in the middle, signs in the corners, and lines between cells.

use ratatui::style::Modifier;

use super::lines::{LineEnd, LineRouter};
use super::style::{CellStyle, ShownCell};
use crate::puzzle::Offset;
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::paint::canvas::{Canvas, Patch};
use crate::tui::screen::paint::font::{self, Bitmap};
use crate::view::{Arrow, CellLabel, Look, Rgb, Shade, writing};

/// A cell with fewer pixels of height has only one whole row of characters, and so no free corners.
const TALL: i32 = 6;

/// What is written in the middle of one cell, and where.
struct CellText {
    text: String,
    /// The same text in block letters, and their scale, if there is room for those.
    bitmap: Option<(Bitmap, i32)>,
    /// The pixels that the text covers.
    area: Patch,
    /// The characters that its plate covers.
    plate: Patch,
    corner: Option<char>,
}

pub fn write_all(canvas: &mut Canvas, style: CellStyle<'_>, cells: &[ShownCell], arrows: &[Arrow]) {
    let texts: Vec<CellText> = cells.iter().map(|cell| CellText::of(style, cell)).collect();
    let mut lines = LineRouter::default();
    for (index, (ShownCell { look, .. }, own)) in cells.iter().zip(&texts).enumerate() {
        let is_filler = matches!(own.text.as_str(), "" | "·" | "." | "#" | "×")
            || (own.text == "~" && look.is_passed && look.label == CellLabel::None);
        if !is_filler && !arrows.is_empty() {
            let characters = if look.shade == Shade::Path { own.plate } else { own.area.characters() };
            lines.avoid(characters, index, must_show(look));
        }
    }
    for &Arrow { from, by, kind } in arrows {
        let (row, col) = (from.0 as i32, from.1 as i32);
        let ends = [(row, col), (row + by.rows, col + by.cols)].map(|block| line_end(style.grid, &texts, block));
        lines.add(ends, by, kind, style.skin.palette().arrow(kind), canvas.bounds());
    }
    for (index, (cell @ ShownCell { look, .. }, own)) in cells.iter().zip(&texts).enumerate() {
        // A number that a line runs through is left out, since a part of it would be misread.
        if must_show(look) || !lines.crosses(index) {
            own.write(canvas, style, cell);
        }
        own.write_corners(canvas, style, cell);
    }
    lines.draw(canvas);
}

/// Whether a cell's text matters too much to be hidden by a line.
fn must_show(look: &Look) -> bool {
    look.shade == Shade::Path || (look.body.is_some() && !look.is_beside_anchor()) || look.tile.is_lock()
}

/// Where a line meets a block, which may be outside the window.
fn line_end(grid: &Grid, texts: &[CellText], (row, col): (i32, i32)) -> LineEnd {
    let (area, window) = (grid.pixels(row, col), grid.window);
    let centre = (area.x + (area.width - 1) / 2, (area.y + area.height / 2).div_euclid(2));
    if (0..window.rows as i32).contains(&row) && (0..window.cols as i32).contains(&col) {
        LineEnd { clear: texts[row as usize * window.cols + col as usize].plate, centre }
    } else {
        LineEnd { clear: Patch::new(centre.0, centre.1, 1, 1), centre }
    }
}

fn word_for(letter: &str, look: &Look) -> Option<String> {
    match letter {
        "S" if look.is_lettered() => Some("start".to_owned()),
        "G" if look.is_lettered() => Some("goal".to_owned()),
        _ if look.lock().is_some_and(|own| own.to_string() == letter) => Some(look.tile.to_string()),
        _ => None,
    }
}

impl CellText {
    fn of(style: CellStyle<'_>, shown @ &ShownCell { area: cell, look, .. }: &ShownCell) -> Self {
        let (mut text, mut corner) = style.text(shown);
        // In a low cell, the path's line needs the room where the ground's sign would be.
        if cell.height < TALL
            && look.shade == Shade::Path
            && look.lock().is_none()
            && !look.surface.is_thing()
            && look.end().is_none()
        {
            corner = None;
        }
        // A letter made of blocks is hard to tell from a digit, so among large digits a word is written instead.
        if style.grid.digits > 0 {
            text = word_for(&text, &look).unwrap_or(text);
        }
        let bitmap = match look.label {
            CellLabel::Back(by) if by != Offset::ZERO => Some(font::arrow(by)),
            _ => font::text(&text),
        };
        let scale = bitmap.as_ref().map_or(0, |bitmap| style.grid.digits.min((cell.width - 1) / bitmap.width));
        let (bitmap, width, height, y) = match bitmap {
            Some(bitmap) if scale > 0 => {
                let (width, height) = (bitmap.column(bitmap.width, scale), font::HEIGHT * scale);
                (Some((bitmap, scale)), width, height, cell.y + (cell.height - height + 1) / 2)
            }
            _ => (None, (text.chars().count() as i32).max(1), 2, (cell.y + cell.height / 2) / 2 * 2),
        };
        // In a low cell, the corner's letter stands beside the number.
        let has_letter_beside = corner.is_some() && cell.height < TALL;
        let x = cell.x + (cell.width - width + 2 * i32::from(has_letter_beside)) / 2;
        let area = Patch::new(x.min(cell.x + cell.width - width), y, width, height);
        let margin = i32::from(cell.width >= width + 3 && !style.skin.is_mono());
        let left = if has_letter_beside { cell.x } else { area.x - margin };
        let plate = Patch { x: left, width: area.x + width + margin - left, ..area.characters() };
        Self { text, bitmap, area, plate, corner }
    }

    fn write(&self, canvas: &mut Canvas, style: CellStyle<'_>, cell @ ShownCell { paint, .. }: &ShownCell) {
        let Patch { x: left, y: top, .. } = self.area;
        if let Some((ref bitmap, scale)) = self.bitmap {
            for &(x, y) in &bitmap.pixels {
                canvas.fill(Patch::new(left + bitmap.column(x, scale), top + y * scale, scale, scale), paint.ink);
            }
        } else if let Some(plate) = paint.plate {
            canvas.fill(self.plate.pixels(), plate);
            canvas.write((left, top / 2), &self.text, None, style.modifier(cell));
        } else {
            canvas.write((left, top / 2), &self.text, Some(paint.ink), style.modifier(cell));
        }
    }

    /// Writes the cost and a letter at the left, and the sign for a change of plane or a move's key at the right.
    fn write_corners(&self, canvas: &mut Canvas, style: CellStyle<'_>, shown: &ShownCell) {
        let (ShownCell { area: cell, look, paint }, palette) = (*shown, style.skin.palette());
        let (top, middle, bottom) = ((cell.y + 1) / 2, self.area.y / 2, (cell.y + cell.height) / 2 - 1);
        let padded = |sign: char| if cell.width >= 11 { format!(" {sign} ") } else { sign.to_string() };
        if let Some(letter) = self.corner {
            canvas.fill(Patch::new(cell.x, top, padded(' ').len() as i32, 1).pixels(), paint.badge);
            canvas.write((cell.x, top), &padded(letter), Some(paint.badge_ink), Modifier::BOLD);
        }
        let mut tag = |x: i32, y: i32, text: &str, fill: Rgb| {
            canvas.fill(Patch::new(x, y, text.chars().count() as i32, 1).pixels(), fill);
            canvas.write((x, y), text, None, Modifier::BOLD);
        };
        let right = cell.x + cell.width - padded(' ').len() as i32;
        if let (Some(cost), Some(text)) = (look.entry_cost, writing::corner_cost(&look))
            && (cell.height >= TALL || style.skin.is_mono())
        {
            tag(cell.x, if bottom == middle { top } else { bottom }, &text, palette.cost(cost));
        }
        let is_empty = self.text.is_empty() && look.body.is_none();
        let is_corner_free = top != middle || self.area.x + self.area.width < cell.x + cell.width;
        match look.crossing {
            Some(sign) if is_empty => tag(self.area.x - 1, middle, &format!(" {sign} "), palette.text),
            Some(sign) if is_corner_free => tag(right, top, &padded(sign), palette.text),
            _ => {}
        }
        if let Some(move_key) = look.move_key
            && !style.skin.is_mono()
        {
            let fill = palette.move_key(move_key.is_chosen);
            if is_empty {
                tag(self.area.x - 1, middle, &format!(" {} ", move_key.key), fill);
            } else if self.text.is_empty() {
                tag(self.area.x, middle, &move_key.key.to_string(), fill);
            } else {
                tag(right, top, &padded(move_key.key), fill);
            }
        }
    }
}
