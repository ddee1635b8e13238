//! Chooses which boards to show and how large, and gives each its room.

use ratatui::layout::Rect;

use super::areas::PlacedBoard;
use super::grid::Grid;
use super::miniatures::MiniatureColumn;
use crate::puzzle::Cell;
use crate::tui::screen::{CameraAim, Layout, Needs, Picture, Settings, Zoom};
use crate::view::{BoardSet, BoardView, Boards};

/// One way to lay the boards out.
#[derive(Clone, Copy)]
struct Arrangement<'a> {
    set: &'a BoardSet,
    /// The room for its boards, without the miniatures.
    room: Rect,
    /// How many boards stand in a row.
    across: usize,
    needs: Needs,
    /// The first board's grid. The others differ only in their position.
    grid: Grid,
}

/// All that the choice of an arrangement depends on.
struct Chooser {
    /// The sets of boards to choose from, the most detailed first.
    choices: Vec<BoardSet>,
    column: MiniatureColumn,
    sides: usize,
    is_storyboard: bool,
    needs: Needs,
    room: Rect,
    centre: Cell,
}

pub fn place(picture: &Picture<'_>, settings: &Settings, room: Rect, layout: &mut Layout) {
    let mut first_side = 0;
    place_sides(picture, settings, room, first_side, layout);
    // If two boards beside a tool are too small for numbers, only the one that the tool changes is shown.
    let has_numbers = layout.whole_zoom.is_some_and(Zoom::has_numbers);
    if picture.tool.is_some() && picture.stage.boards.sides.len() == 2 && !has_numbers {
        first_side = 1;
        place_sides(picture, settings, room, first_side, layout);
    }
    if settings.camera.aim == CameraAim::Cursor {
        layout.centre = layout.boards[0].grid.centre_showing(picture.cursor).on(picture.cursor.floor);
        place_sides(picture, settings, room, first_side, layout);
    }
}

/// Places the boards of `first_side` and of every side after it.
fn place_sides(picture: &Picture<'_>, settings: &Settings, mut room: Rect, first_side: usize, layout: &mut Layout) {
    let (boards, camera, centre) = (&picture.stage.boards, settings.camera, layout.centre);
    let (sides, is_storyboard) = (boards.sides.len() - first_side, boards.is_storyboard());
    let mut choices = match camera.aim {
        CameraAim::Search => boards.choices(boards.followed, centre.floor),
        CameraAim::Cursor | CameraAim::Nothing => boards.choices(boards.cursor_plane(), picture.cursor.floor),
    };
    for set in &mut choices {
        set.boards.retain(|view| view.side >= first_side);
    }
    let needs = Needs {
        size: boards.rules.puzzle().size(),
        // With room for two digits always, the size of the cells does not tell whether the answer is below 10.
        label: boards.label_width().max(if is_storyboard { 1 } else { 2 }),
        titled: boards.has_titles(),
        numbered: !is_storyboard,
        half_blocks: settings.skin.has_half_blocks(),
    };
    if let Some(small_boards) = &picture.stage.small_boards {
        layout.small_boards = super::small_boards::SmallBoardsLayout::take(small_boards, needs, &mut room);
    }
    let column = MiniatureColumn::new(needs, room);
    let chooser = Chooser { choices, column, sides, is_storyboard, needs, room, centre };
    let (index, whole) = chooser.whole();
    layout.whole_zoom = Some(whole.grid.zoom);
    let Arrangement { set, mut room, across, needs, grid } = match camera.zoom {
        Some(zoom) if !is_storyboard => chooser.zoomed(index, zoom),
        _ => whole,
    };
    layout.map = None;
    if !grid.is_whole && room.width >= 70 && set.boards.len() == 1 && !picture.is_presenting {
        let needs = Needs { titled: false, ..needs.without_numbers() };
        // The row above the map shows which columns are in sight.
        let area = Rect::new(room.x, room.y + 1, (room.width / 3).min(2 * room.height), room.height.saturating_sub(1));
        let map = needs.grid(needs.any_fit(area), area, centre);
        room.width -= map.area.width + 2;
        layout.map = Some(Grid { area: Rect { x: room.right() + 2, ..map.area }, ..map });
    }
    layout.large = set.large;
    let mut count = String::new();
    if let Some(large) = set.large {
        let listed = boards.listed_planes();
        let current = listed.iter().position(|&plane| plane == large).unwrap_or(0);
        layout.centre.floor = set.boards[0].floor();
        layout.miniatures = chooser.column.place(boards, &set.miniatures, current);
        layout.miniature_slots = if set.miniatures.is_empty() { 0 } else { chooser.column.slots.min(3) };
        if listed.len() > layout.miniatures.len().max(1) {
            count = format!("board {} of {} (Tab)", current + 1, listed.len());
        }
    }
    layout.boards.clear();
    for (view, room) in set.boards.iter().zip(shares(room, set.boards.len(), across)) {
        let (title, grid) = (title(boards, view, &count, sides, room.width), needs.grid(grid.zoom, room, centre));
        layout.boards.push(PlacedBoard { view: view.clone(), title, room, grid });
    }
}

impl Arrangement<'_> {
    /// A cell is at least twice as many columns wide as it must be rows tall, so that it is not squeezed.
    fn is_large_enough(&self) -> bool {
        let rows = self.set.min_rows as isize;
        self.grid.zoom.nearness() >= rows && self.grid.width as isize >= 2 * rows
    }
}

impl Chooser {
    /// The first set of boards that fits whole with cells of a good size, or else the last set. With it comes its index.
    fn whole(&self) -> (usize, Arrangement<'_>) {
        let mut arrangements = self.choices.iter().map(|set| self.best(set, None)).enumerate();
        let last = self.choices.len() - 1;
        let good = arrangements.find(|(_, own)| own.is_large_enough());
        good.unwrap_or_else(|| (last, self.best(&self.choices[last], None)))
    }

    /// From the set at index `first` on, the first that fits whole at this `zoom`, or that is only one board a side.
    fn zoomed(&self, first: usize, zoom: Zoom) -> Arrangement<'_> {
        let mut arrangements = self.choices[first..].iter().map(|set| self.best(set, Some(zoom)));
        let is_single = |set: &BoardSet| set.boards.len() == self.sides && set.miniatures.is_empty();
        let good = arrangements.find(|own| own.grid.is_whole || is_single(own.set));
        good.expect("the last set is single")
    }

    /// The best arrangement of these boards. With no `zoom`, they are as large as still shows them whole.
    fn best<'a>(&self, set: &'a BoardSet, zoom: Option<Zoom>) -> Arrangement<'a> {
        let count = set.boards.len();
        let room = if set.miniatures.is_empty() { self.room } else { self.column.beside(self.room) };
        let mut candidates = Vec::new();
        for across in 1..=count {
            // The sides of a comparison share one row, or have a row each.
            if self.is_storyboard || self.sides == 1 || across == count / self.sides || across == count {
                let each = shares(room, count, across)[0];
                for needs in [self.needs, Needs { numbered: false, ..self.needs }] {
                    let grid = needs.grid(zoom.unwrap_or_else(|| needs.any_fit(each)), each, self.centre);
                    candidates.push(Arrangement { set, room, across, needs, grid });
                }
            }
        }
        let quality = |own: &Arrangement<'_>| {
            let Grid { is_whole, zoom, width, window, .. } = own.grid;
            let shown = if is_whole { usize::MAX } else { window.rows * window.cols };
            // The row and column numbers are dropped only if that makes room for numbers in the cells, or for lines.
            let rows = zoom.nearness().clamp(0, 2);
            (shown, rows, own.needs.numbered, zoom.nearness(), width, count.is_multiple_of(own.across))
        };
        candidates.into_iter().max_by_key(quality).expect("there is a board")
    }
}

/// The fullest title that fits in `width`.
fn title(boards: &Boards<'_>, view: &BoardView, count: &str, sides: usize, width: u16) -> String {
    let (side, name) = (boards.sides[view.side].name.as_str(), boards.name(view));
    let short_side = if boards.is_storyboard() || boards.rules.puzzle().has_several_pieces() {
        side
    } else if sides > 1 {
        side.trim_start_matches("a ").split(' ').next().unwrap_or_default()
    } else {
        ""
    };
    let joined = |parts: &[&str]| parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let steps = boards.steps_on(view);
    let titles = [&[side, &name, &steps, count][..], &[side, &name, count], &[side, &name]];
    let mut titles = titles.into_iter().map(joined);
    titles.find(|title| title.chars().count() <= width.into()).unwrap_or(joined(&[short_side, &name]))
}

/// Cuts `room` into `count` equal parts, with `across` of them in each row.
fn shares(room: Rect, count: usize, across: usize) -> Vec<Rect> {
    let (across, down) = (across as u16, count.div_ceil(across) as u16);
    let (width, height) = (room.width.saturating_sub(2 * (across - 1)) / across, room.height / down);
    (0..count as u16)
        .map(|index| Rect::new(room.x + index % across * (width + 2), room.y + index / across * height, width, height))
        .collect()
}
