//! Draws every board, with its title, its row and column numbers, and the small map.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::puzzle::Size;
use crate::rules::grid::GridRules;
use crate::tui::screen::layout::areas::PlacedBoard;
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::{CameraAim, Layout, Pen, Picture, Settings, Tone, cells};
use crate::view::{CellLabel, ColourLegend, SmallBoards, Window, cells_of};

/// Draws the boards, and gives the legend for what is on them.
pub fn draw_all(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) -> ColourLegend {
    let boards = &picture.stage.boards;
    let is_watching = settings.camera.aim == CameraAim::Search;
    let shows_position = boards.rules.puzzle().has_several_pieces() && picture.tool.is_none();
    let has_cursor = boards.sides[0].traveller.is_none() && !shows_position && !(picture.is_bare() && is_watching);
    // Until the cursor is moved it rests on the first start, and is not drawn there.
    let first_start = boards.rules.puzzle().starts.first().map(|start| start.cell());
    let is_resting =
        is_watching && first_start.map_or(boards.rules.puzzle().counts_regions(), |start| start == picture.cursor);
    let mut legend = ColourLegend::default();
    for PlacedBoard { view, title, room, grid } in &layout.boards {
        let is_own = layout.large.is_some() || boards.is_current(view);
        let cursor = if has_cursor && is_own { grid.window.block_of(picture.cursor) } else { None };
        let mut drawn = boards.cells(view, grid.window);
        cells::draw(pen, &drawn, grid, if is_resting { None } else { cursor });
        if !grid.zoom.has_numbers() {
            drawn.looks.iter_mut().for_each(|look| look.label = CellLabel::None);
        }
        legend.add(&drawn.looks);
        if grid.gutter > 0 {
            draw_numbers(pen, grid, cursor);
        }
        match &layout.map {
            Some(map) => {
                cells::draw(pen, &boards.cells(view, map.window), map, None);
                mark_on_map(pen, map, grid.window);
            }
            None => draw_scroll_arrows(pen, grid, boards.rules.puzzle().size()),
        }
        let left = grid.area.x.min(room.right().saturating_sub(title.width() as u16)).max(room.x);
        let top = grid.area.y.saturating_sub(1 + u16::from(grid.gutter > 0));
        let title_area = Rect::new(left, top, room.right().saturating_sub(left), 1);
        pen.text(title_area, title, if is_own { Tone::Accent } else { Tone::Text });
    }
    for PlacedBoard { view, title, room, grid } in &layout.miniatures {
        let mut drawn = boards.cells(view, grid.window);
        drawn.looks.iter_mut().for_each(|look| (look.onward, look.crossing) = (None, None));
        cells::draw(pen, &drawn, grid, None);
        let is_large = view.plane() == layout.boards[0].view.plane();
        pen.text(Rect { height: 1, ..*room }, title, if is_large { Tone::Accent } else { Tone::Quiet });
        if is_large {
            pen.put(room.x.saturating_sub(2), room.y, '▸', pen.skin.style(Tone::Accent));
        }
    }
    if let Some(small_boards) = &picture.stage.small_boards {
        draw_small_boards(pen, small_boards, boards.rules, layout);
    }
    legend
}

/// The position that is large has a bar at each side.
fn draw_small_boards(pen: &mut Pen<'_>, boards: &SmallBoards<'_>, rules: &GridRules, layout: &Layout) {
    let area = layout.small_boards.area;
    pen.text(area, &boards.title, Tone::Quiet);
    for (index, grid) in &layout.small_boards.placed {
        cells::draw(pen, &cells_of(rules, (boards.side)(*index), grid.window), grid, None);
        if *index == boards.large {
            for y in grid.area.y..grid.area.bottom() {
                pen.put(grid.area.x.saturating_sub(1), y, '┃', pen.skin.style(Tone::Accent));
                pen.put(grid.area.right(), y, '┃', pen.skin.style(Tone::Accent));
            }
        }
    }
    if let Some((_, last)) = layout.small_boards.placed.last() {
        let y = (last.area.bottom() + 1).min(area.bottom() - 1);
        pen.text(Rect { y, height: 1, ..area }, &boards.others(&boards.page(layout.small_boards.room)), Tone::Quiet);
    }
}

/// Numbers as many rows and columns as there is room for. The numbers of the `cursor`'s block stand out.
fn draw_numbers(pen: &mut Pen<'_>, grid: &Grid, cursor: Option<(usize, usize)>) {
    let Grid { window, area, gutter, .. } = *grid;
    let tone = |is_cursor: bool| if is_cursor { Tone::Accent } else { Tone::Quiet };
    // How many blocks lie between two numbers, if a number needs `needed` room and a block has `each`.
    let stride = |needed: usize, each: u16| {
        [1, 2, 5, 10].into_iter().find(|stride| stride * usize::from(each) >= needed).unwrap_or(20)
    };
    let digits = CellLabel::digits(window.cell_of(0, window.cols.saturating_sub(1)).col);
    let col_stride = stride(digits + 1, grid.width);
    for col in (0..window.cols).filter(|col| (window.left / window.scale + col).is_multiple_of(col_stride)) {
        let number = window.cell_of(0, col).col.to_string();
        let width = number.len() as u16;
        let x = grid.text_area(0, col).x + grid.width.saturating_sub(width) / 2;
        if x + width <= area.right() + 1 {
            let is_cursor = cursor.is_some_and(|cursor| cursor.1 == col);
            pen.text(Rect::new(x, area.y.saturating_sub(1), width, 1), &number, tone(is_cursor));
        }
    }
    let row_stride = stride(if grid.height == 1 { 10 } else { 2 }, grid.height);
    for row in (0..window.rows).filter(|row| (window.top / window.scale + row).is_multiple_of(row_stride)) {
        let is_cursor = cursor.is_some_and(|cursor| cursor.0 == row);
        let number = pen.span(window.cell_of(row, 0).row.to_string(), tone(is_cursor));
        let left = Rect::new(area.x.saturating_sub(gutter), grid.text_area(row, 0).y, gutter.saturating_sub(1), 1);
        pen.line(left, Line::from(number).right_aligned());
    }
}

/// Draws an arrow at each side where the board goes on out of sight.
fn draw_scroll_arrows(pen: &mut Pen<'_>, grid: &Grid, size: Size) {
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
fn mark_on_map(pen: &mut Pen<'_>, map: &Grid, shown: Window) {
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
