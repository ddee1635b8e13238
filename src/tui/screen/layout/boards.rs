//! Chooses which boards to show and how large, and gives each its room.

use ratatui::layout::Rect;

use super::areas::PlacedBoard;
use super::grid::Grid;
use crate::puzzle::Cell;
use crate::tui::screen::{CameraAim, Layout, Needs, Picture, Settings, Zoom};
use crate::view::{BoardView, Boards};

/// One way to lay the boards out.
#[derive(Clone, Copy)]
struct Arrangement<'a> {
    views: &'a [BoardView],
    /// How many boards stand in a row.
    across: usize,
    needs: Needs,
    /// The first board's grid. The others differ only in their position.
    grid: Grid,
}

/// All that the choice of an arrangement depends on.
struct Chooser {
    /// The sets of boards to choose from, the most detailed first.
    choices: Vec<Vec<BoardView>>,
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
    let mut choices = boards.choices(if camera.aim == CameraAim::Search { centre.floor } else { picture.cursor.floor });
    for views in &mut choices {
        views.retain(|view| view.side >= first_side);
    }
    let needs = Needs {
        size: boards.rules.puzzle().size(),
        label: boards.label_width().max(2 * usize::from(picture.is_drawn_on)),
        titled: boards.has_titles(),
        numbered: !is_storyboard,
        half_blocks: settings.skin.has_half_blocks(),
    };
    let chooser = Chooser { choices, sides, is_storyboard, needs, room, centre };
    let whole = chooser.choose(None);
    layout.whole_zoom = Some(whole.grid.zoom);
    let Arrangement { views, across, needs, grid } =
        if camera.zoom.is_none() || is_storyboard { whole } else { chooser.choose(camera.zoom) };
    if !grid.is_whole && room.width >= 70 && views.len() == 1 && !picture.is_presenting {
        // No label is this wide, so the map never gets cells with numbers.
        let needs = Needs { titled: false, numbered: false, label: 4096, ..needs };
        // The row above the map shows which columns are in sight.
        let area = Rect::new(room.x, room.y + 1, (room.width / 3).min(2 * room.height), room.height.saturating_sub(1));
        let map = needs.grid(needs.any_fit(area), area, centre);
        room.width -= map.area.width + 2;
        layout.map = Some(Grid { area: Rect { x: room.right() + 2, ..map.area }, ..map });
    }
    layout.boards.clear();
    for (view, room) in views.iter().zip(shares(room, views.len(), across)) {
        let (title, grid) = (title(boards, view, sides, room.width), needs.grid(grid.zoom, room, centre));
        layout.boards.push(PlacedBoard { view: view.clone(), title, room, grid });
    }
}

impl Chooser {
    /// The most detailed set of boards that fits whole, or else the last set. With no `zoom`, it needs numbers too.
    fn choose(&self, zoom: Option<Zoom>) -> Arrangement<'_> {
        let mut arrangements = self.choices.iter().map(|views| self.best(views, zoom));
        let good = arrangements.find(|own| own.grid.is_whole && (zoom.is_some() || own.grid.zoom.has_numbers()));
        good.unwrap_or_else(|| self.best(&self.choices[self.choices.len() - 1], zoom))
    }

    /// The best arrangement of these boards. With no `zoom`, they are as large as still shows them whole.
    fn best<'a>(&self, views: &'a [BoardView], zoom: Option<Zoom>) -> Arrangement<'a> {
        let count = views.len();
        let mut candidates = Vec::new();
        for across in 1..=count {
            // The sides of a comparison share one row, or have a row each.
            if self.is_storyboard || self.sides == 1 || across == count / self.sides || across == count {
                let each = shares(self.room, count, across)[0];
                for needs in [self.needs, Needs { numbered: false, ..self.needs }] {
                    let grid = needs.grid(zoom.unwrap_or_else(|| needs.any_fit(each)), each, self.centre);
                    candidates.push(Arrangement { views, across, needs, grid });
                }
            }
        }
        let quality = |own: &Arrangement<'_>| {
            let Grid { is_whole, zoom, width, window, .. } = own.grid;
            let shown = if is_whole { usize::MAX } else { window.rows * window.cols };
            // The row and column numbers are dropped only if that makes room for numbers in the cells.
            (shown, zoom.has_numbers(), own.needs.numbered, zoom.nearness(), width, count.is_multiple_of(own.across))
        };
        candidates.into_iter().max_by_key(quality).expect("there is a board")
    }
}

/// The fullest title that fits in `width`.
fn title(boards: &Boards<'_>, view: &BoardView, sides: usize, width: u16) -> String {
    let (side, name) = (boards.sides[view.side].name.as_str(), boards.name(view));
    let short_side = if boards.is_storyboard() {
        side
    } else if sides > 1 {
        side.trim_start_matches("a ").split(' ').next().unwrap_or_default()
    } else {
        ""
    };
    let joined = |parts: &[&str]| parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let mut titles = [joined(&[side, &name, &boards.steps_on(view)]), joined(&[side, &name])].into_iter();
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
