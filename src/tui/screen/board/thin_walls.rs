//! Draws the walls between cells. Each cell draws the one below it and the one to its right, on its own last pixels.

use ratatui::style::Modifier;

use super::style::{CellStyle, ShownCell};
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::view::{Rgb, WallLook};

pub fn draw(canvas: &mut Canvas, style: CellStyle<'_>, cell: &ShownCell) {
    let (Patch { x, y, width, height }, [below, right]) = (cell.area, cell.look.thin_walls);
    let palette = style.skin.palette();
    // In the what-if view, a lit wall has the colour of the number that is about it.
    let lit = if cell.look.label.is_change() { cell.paint.dot } else { palette.highlight };
    let ink = |wall: WallLook, plain: Rgb| if wall == WallLook::Lit { lit } else { plain };
    if style.grid.has_lines() && style.skin.has_half_blocks() {
        // A wall reaches one pixel back into the cell before, so that the corners are closed.
        let top = (y - 1).max(style.grid.lift.into());
        for (wall, pixels) in [
            (below, Patch::new(x - 1, y + height - 1, width + 1, 1)),
            (right, Patch::new(x + width - 1, top, 1, y + height - top)),
        ] {
            if let Some(wall) = wall {
                canvas.fill(pixels, ink(wall, palette.wall));
            }
        }
        return;
    }
    // A small cell has no pixel to spare. Its walls are a thin bar, and the underline of its characters.
    let characters = cell.area.characters();
    if let Some(wall) = right {
        for row in characters.y..characters.y + characters.height {
            let ink = Some(ink(wall, palette.text));
            canvas.put((x + width - 1, row), Letter { symbol: '▕', ink, modifier: style.modifier(cell) });
        }
    }
    if let Some(wall) = below {
        let last_row = Patch { y: characters.y + characters.height - 1, height: 1, ..characters };
        canvas.restyle(last_row, ink(wall, palette.text), Modifier::UNDERLINED);
    }
}
