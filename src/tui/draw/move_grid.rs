//! The move grid: the piece in the middle, and its moves around it, with any typo in plain sight.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Pen, below};
use crate::puzzle::{Oddities, Offset};
use crate::scene::{Look, Shade};
use crate::tui::app::{App, Overlay};
use crate::tui::move_grid::MoveGrid;
use crate::tui::skin::Tone;
use crate::words::count;

pub fn draw(pen: &mut Pen<'_>, app: &App, area: Rect) {
    let Some(Overlay::MoveGrid(grid)) = &app.overlay else { return };
    let (piece, inner) = (app.grid_piece(), Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area });
    let (odd, table, reach) = (Oddities::of(&piece), piece.offsets(), MoveGrid::reach(&piece, area.height));
    let whose = if grid.rival.is_some() { "The other table" } else { "The move table" };
    pen.text(inner, &format!("{whose} ({})", table.len()), Tone::Strong);
    for offset in MoveGrid::offsets(reach) {
        let times = table.iter().filter(|&&by| by == offset).count();
        let (shade, sign) = match times {
            0 if offset == Offset::ZERO => (Shade::Piece, '@'),
            0 if odd.missing.contains(&offset) => (Shade::Maybe, '?'),
            0 => (Shade::Bare, Look::default().sign(pen.skin.ascii)),
            1 if odd.stray.contains(&offset) => (Shade::Bad, '!'),
            1 => (Shade::Frontier, 'o'),
            _ => (Shade::Bad, char::from_digit(times as u32, 10).unwrap_or('+')),
        };
        let look = Look { shade, odd: (offset.rows + offset.cols) % 2 != 0, ..Look::default() };
        let style = pen.skin.cell(&look).patch(pen.skin.inked(pen.skin.palette().fill(&look).ink()));
        let text = if offset == grid.cursor { format!("[{sign}]") } else { format!(" {sign} ") };
        pen.line(MoveGrid::square(area, reach, offset).intersection(area), ratatui::text::Span::styled(text, style));
    }
    for step in -reach..=reach {
        let (top, left) = (
            MoveGrid::square(area, reach, Offset::new(-reach, step)),
            MoveGrid::square(area, reach, Offset::new(step, -reach)),
        );
        for place in [Rect { y: top.y - 1, width: 2, ..top }, Rect { x: left.x - 3, width: 2, ..left }] {
            pen.line(place.intersection(area), Line::from(pen.span(step.to_string(), Tone::Quiet)).right_aligned());
        }
    }
    let mut rest = below(inner, 2 * reach as usize + 4);
    let beyond = table.iter().filter(|by| by.reach() > reach as usize).count();
    if beyond > 0 {
        rest = pen.paragraph(rest, &format!("Beyond the grid: {}.", count(beyond, "jump")), Tone::Text);
    }
    rest = match odd.sentence() {
        Some(sentence) => pen.paragraph(rest, &sentence, Tone::Bad),
        None => pen.paragraph(rest, "The table is symmetric.", Tone::Good),
    };
    pen.paragraph(rest, "Paste dx = [...] and dy = [...] to set it.", Tone::Quiet);
}
