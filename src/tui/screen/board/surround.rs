//! The boards, with their titles, their row and column numbers and the map.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Cell, Size};
use crate::tui::screen::layout::areas::PlacedBoard;
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::{Aim, Layout, Pen, Picture, Settings, Tone, cells};
use crate::view::{ColourLegend, Label, Look, Window};

/// Gives the legend of what it drew.
pub fn draw_all(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) -> ColourLegend {
    let boards = &picture.stage.boards;
    let is_watching = settings.camera.aim == Aim::Search;
    let has_cursor = boards.sides[0].traveller.is_none() && !(picture.is_bare() && is_watching);
    // Until it is moved it rests on the first start, which is plain enough without it.
    let is_resting =
        is_watching && boards.rules.puzzle().starts.first().is_some_and(|start| start.cell() == picture.cursor);
    let mut legend = ColourLegend::default();
    for PlacedBoard { view, title, room, grid } in &layout.boards {
        let is_own = boards.is_current(view);
        let cursor = Some(picture.cursor).filter(|_| has_cursor && is_own);
        let drawn = boards.cells(view, grid.window);
        cells::draw(pen, &drawn, grid, cursor.filter(|_| !is_resting).and_then(|cursor| grid.window.block_of(cursor)));
        let has_numbers = grid.zoom.has_numbers();
        let shown = |&look: &Look| if has_numbers { look } else { Look { label: Label::None, ..look } };
        legend.add(&drawn.looks.iter().map(shown).collect::<Vec<_>>());
        if grid.gutter > 0 {
            frame(pen, grid, cursor);
        }
        match &layout.map {
            Some(map) => {
                cells::draw(pen, &boards.cells(view, map.window), map, None);
                viewport(pen, map, grid.window);
            }
            None => beyond(pen, grid, boards.rules.puzzle().size()),
        }
        let left = grid.area.x.min(room.right().saturating_sub(title.width() as u16)).max(room.x);
        let top = grid.area.y.saturating_sub(1 + u16::from(grid.gutter > 0));
        let place = Rect::new(left, top, room.right().saturating_sub(left), 1);
        pen.text(place, title, if is_own { Tone::Accent } else { Tone::Text });
    }
    legend
}

/// The row and column numbers, as many as there is room for, with the cursor's picked out.
fn frame(pen: &mut Pen<'_>, grid: &Grid, cursor: Option<Cell>) {
    let window = grid.window;
    let at = cursor.and_then(|cursor| window.block_of(cursor));
    let tone = |is_cursor: bool| if is_cursor { Tone::Accent } else { Tone::Quiet };
    // A number needs so much room, and each block has so much.
    let has_number = |block: usize, needed: usize, each: u16| {
        block.is_multiple_of([1, 2, 5, 10].into_iter().find(|step| step * usize::from(each) >= needed).unwrap_or(20))
    };
    let digits = window.cell_of(0, window.cols.saturating_sub(1)).col.to_string().len();
    for col in (0..window.cols).filter(|col| has_number(window.left / window.scale + col, digits + 1, grid.width)) {
        let number = window.cell_of(0, col).col.to_string();
        let area = grid.text_area(0, col);
        let place = Rect::new(
            area.x + area.width.saturating_sub(number.len() as u16) / 2,
            grid.area.y.saturating_sub(1),
            number.len() as u16,
            1,
        );
        if place.right() <= grid.area.right() + 1 {
            pen.text(place, &number, tone(at.is_some_and(|(_, at)| at == col)));
        }
    }
    let needed = if grid.height == 1 { 10 } else { 2 };
    for row in (0..window.rows).filter(|row| has_number(window.top / window.scale + row, needed, grid.height)) {
        let place = Rect::new(
            grid.area.x.saturating_sub(grid.gutter),
            grid.text_area(row, 0).y,
            grid.gutter.saturating_sub(1),
            1,
        );
        let number = pen.span(window.cell_of(row, 0).row.to_string(), tone(at.is_some_and(|(at, _)| at == row)));
        pen.line(place, Line::from(number).right_aligned());
    }
}

/// Arrows where the board goes on out of sight.
fn beyond(pen: &mut Pen<'_>, grid: &Grid, size: Size) {
    let area = grid.area;
    let end = grid.window.cell_of(grid.window.rows, grid.window.cols);
    let middle = area.y + area.height / 2;
    let arrows = [
        (grid.window.left > 0, area.x.saturating_sub(1), middle, '←'),
        (end.col < size.cols, area.right(), middle, '→'),
        (grid.window.top > 0, area.right(), area.y, '↑'),
        (end.row < size.rows, area.right(), area.bottom().saturating_sub(1), '↓'),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|&(goes_on, ..)| goes_on) {
        pen.put(x, y, arrow, pen.skin.style(Tone::Highlight));
    }
}

/// Shows on the map which part of the board is in view.
fn viewport(pen: &mut Pen<'_>, map: &Grid, shown: Window) {
    let corners = [shown.cell_of(0, 0), shown.cell_of(shown.rows.saturating_sub(1), shown.cols.saturating_sub(1))];
    let [Some(first), Some(last)] =
        corners.map(|corner| map.window.block_of(corner).map(|(row, col)| map.text_area(row, col)))
    else {
        return;
    };
    let style = pen.skin.style(Tone::Highlight);
    for x in first.x..last.right() {
        pen.put(x, map.area.y.saturating_sub(1), '▄', style);
    }
    for y in first.y..=last.y {
        pen.put(map.area.x.saturating_sub(1), y, '▐', style);
    }
}
