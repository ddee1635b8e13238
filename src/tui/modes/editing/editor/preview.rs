//! What an edit would do, shown on the board before it is made.

use crate::puzzle::{Cell, Cost, Role};
use crate::rules::grid::Plane;
use crate::session::Edit;
use crate::tui::app::Context;
use crate::tui::screen::Layout;
use crate::view::{Mark, Occupant, Overlay, Surface, body_marks};

/// A larger board has no previews, because each frame would wait for the edit to be tried.
const MAX_CELLS: usize = 1 << 18;

/// The cells that are drawn on the screen.
fn cells_in_view<'a>(cx: &'a Context, layout: &'a Layout) -> impl Iterator<Item = Cell> + 'a {
    let window = layout.boards.first().map(|board| board.grid.window);
    let blocks = window.into_iter().flat_map(|window| {
        (0..window.rows * window.cols).map(move |index| window.cell_of(index / window.cols, index % window.cols))
    });
    blocks.map(|cell| cell.on(cx.session().cursor.floor))
}

/// A tint on the cells that `is_chosen` picks out.
pub fn tint(cx: &Context, layout: &Layout, is_chosen: impl Fn(Cell) -> bool) -> Vec<Mark> {
    cells_in_view(cx, layout)
        .filter(|&cell| is_chosen(cell))
        .map(|cell| Mark { cell, plane: None, overlay: Overlay::Selected })
        .collect()
}

/// The changes that `edit` would make. An edit that would be refused shows nothing.
pub fn marks(cx: &Context, layout: &Layout, edit: &Edit) -> Vec<Mark> {
    let old = cx.puzzle();
    if old.size().cell_count() > MAX_CELLS {
        return Vec::new();
    }
    let Ok((new, _)) = edit.apply(old) else { return Vec::new() };
    let changed = cells_in_view(cx, layout).filter(|&cell| new.board.tile(cell) != old.board.tile(cell)).map(|cell| {
        let tile = new.board.tile(cell);
        let toll = Some(new.grounds.cost(tile)).filter(|&cost| cost != Cost::ONE);
        Mark { cell, plane: None, overlay: Overlay::Preview(tile, Surface::of_tile(&new, tile), toll) }
    });
    let ghosts = Role::BOTH.into_iter().zip(['s', 'g']).flat_map(|(role, letter)| {
        let added = new.placed(role).iter().filter(move |&&end| !cx.board().is_end(role, end));
        added.flat_map(move |&end| {
            let plane = Plane { floor: end.cell().floor, pose: end.pose(), ..Plane::default() };
            body_marks(cx.board(), end, cx.board().planes().number(plane), |_| Occupant::Ghost(letter))
        })
    });
    let walls = if let Edit::ThinWalls { walls, .. } = edit { walls.as_slice() } else { &[] };
    let lit = walls.iter().map(|&wall| Mark { cell: wall.cells()[0], plane: None, overlay: Overlay::LitWall(wall) });
    changed.chain(ghosts).chain(lit).collect()
}
