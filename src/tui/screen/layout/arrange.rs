//! Finds a place for everything in a picture.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};

use super::areas::PlacedBoard;
use super::camera::Grid;
use super::message;
use crate::tui::screen::{Aim, Layout, Needs, Panel, Picture, Scale, Settings, Words, Zoom};
use crate::view::Grouping;

pub fn arrange(picture: &Picture<'_>, settings: &Settings) -> Layout {
    let mut rows = message::rows(picture, settings.area.width.saturating_sub(2).into(), settings.skin.glyphs());
    let without = around(picture, settings, rows.clone(), 0);
    if settings.legend == Some(false) || without.boards.is_empty() {
        return without;
    }
    // Unasked, the legend has a row only if that costs the board nothing, or if a row is lying empty.
    let worth = |layout: &Layout| {
        layout.boards.iter().map(|sheet| (sheet.grid.zoom, sheet.grid.is_whole, sheet.grid.gutter)).collect::<Vec<_>>()
    };
    let with = around(picture, settings, rows.clone(), 1);
    if worth(&with) == worth(&without) {
        with
    } else if rows.pop_if(|(text, _)| text.is_empty()).is_some() {
        around(picture, settings, rows, 1)
    } else if settings.legend == Some(true) {
        with
    } else {
        without
    }
}

/// The layout around these rows of words, and so many for the legend.
fn around(picture: &Picture<'_>, settings: &Settings, rows: Vec<Words>, legend_rows: u16) -> Layout {
    let Picture { stage, cursor, .. } = picture;
    let Settings { area: screen, camera, .. } = *settings;
    let centre = if camera.aim == Aim::Search && !picture.is_page { stage.focus } else { camera.centre };
    let mut layout = Layout { screen, centre, rows, is_presenting: picture.is_presenting, ..Layout::default() };
    if layout.is_too_small() {
        return layout;
    }
    let queue_rows = (screen.height / 12).clamp(1, 3);
    let queue_count = if picture.is_page { 0 } else { stage.queues.len() as u16 };
    let plot_rows = ((screen.height / 16).min(3).saturating_sub(legend_rows)).max(1);
    let plot_rows = if picture.is_presenting || picture.is_page { 0 } else { plot_rows };
    let heights = [
        Constraint::Length((picture.is_page || !picture.is_presenting).into()),
        Constraint::Fill(1),
        Constraint::Length(((queue_rows + 1) * queue_count).saturating_sub(u16::from(screen.height < 30))),
        Constraint::Length(plot_rows * stage.plots.len() as u16),
        Constraint::Length((layout.rows.len() as u16).min(screen.height / 3)),
        Constraint::Length(legend_rows),
        Constraint::Length(1),
    ];
    let [header, body, queues, timeline, message, legend, hint_row] =
        Split::vertical(heights).areas(screen.inner(Margin::new(1, 0)));
    let queues = Split::vertical(stage.queues.iter().map(|_| queue_rows)).spacing(1).split(queues).to_vec();
    let scale = picture.scale.unwrap_or(Scale::new(stage.layer.unwrap_or(0), timeline));
    layout = Layout { header, body, queues, timeline, scale, message, legend, hint_row, ..layout };
    if picture.is_page {
        return layout;
    }
    let room = place_panels(picture.panels(), &mut layout);
    let mut sides = 0..stage.boards.sides.len();
    place_sheets(picture, settings, room, sides.clone(), &mut layout);
    // Beside a tool, the board that it changes is better alone than each too small for its numbers.
    if picture.tool.is_some() && sides.len() == 2 && !matches!(layout.whole_zoom, Some(Zoom::Rows(_))) {
        sides.start = 1;
        place_sheets(picture, settings, room, sides.clone(), &mut layout);
    }
    if camera.aim == Aim::Cursor {
        layout.centre = layout.boards[0].grid.centre_showing(*cursor).on(cursor.floor);
        place_sheets(picture, settings, room, sides, &mut layout);
    }
    layout
}

/// Stacks the panels down one side, and gives the room that is left.
fn place_panels(panels: &[Panel<'_>], layout: &mut Layout) -> Rect {
    let body = layout.body;
    let Some(first) = panels.first() else { return body };
    let width = Constraint::Length((first.width)(body).min(body.width * 2 / 3));
    let mut widths = [Constraint::Fill(1), width];
    widths.rotate_left(first.is_left.into());
    let mut areas: [Rect; 2] = Split::horizontal(widths).spacing(1).areas(body);
    areas.rotate_left(first.is_left.into());
    let [room, side] = areas;
    let wanted = |panels: &[Panel<'_>]| panels.iter().fold(0, |sum: usize, panel| sum.saturating_add(panel.height));
    let spare = usize::from(side.height).saturating_sub(wanted(panels));
    let mut top = side.y + u16::from(spare > 1);
    for (index, panel) in panels.iter().enumerate() {
        // The first panel scrolls, so it is the one to give way.
        let left = usize::from(side.bottom().saturating_sub(top));
        let height = panel.height.min(left.saturating_sub(wanted(&panels[index + 1..])).max(left / 2)) as u16;
        layout.panels.push(Rect { y: top, height, ..side });
        top = (top + height + u16::from(spare > 0)).min(side.bottom());
    }
    room
}

/// One way to lay the sheets out: each side's planes, how many sheets stand in a row, and how each is drawn.
#[derive(Clone, Copy)]
struct Plan<'a> {
    planes: &'a [Range<usize>],
    across: usize,
    needs: Needs,
    grid: Grid,
}

/// Finds room for the sheets of these sides of the scene.
fn place_sheets(picture: &Picture<'_>, settings: &Settings, mut room: Rect, sides: Range<usize>, layout: &mut Layout) {
    let scene = &picture.stage.boards;
    let camera = settings.camera;
    let centre = layout.centre;
    let is_frames = scene.grouping == Grouping::Frames;
    let groupings = scene.groupings(if camera.aim == Aim::Search { centre } else { picture.cursor }.floor);
    let needs = Needs {
        size: scene.rules.puzzle().size(),
        label: scene.label_width().max(2 * usize::from(picture.is_drawn_on)),
        titled: is_frames || scene.sides.len() > 1 || scene.rules.planes().count() > 1,
        numbered: !is_frames,
        half_blocks: settings.skin.has_half_blocks(),
    };
    // The best plan for a grouping, at one zoom or at whichever shows it whole.
    let best = |planes, zoom: Option<Zoom>| {
        let count = <[Range<usize>]>::len(planes) * sides.len();
        let keeps_sides_apart =
            |&across: &usize| is_frames || sides.len() == 1 || across == count / sides.len() || across == count;
        let plan = |across: usize, needs: Needs| {
            let each = shares(room, count, across)[0];
            Plan { planes, across, needs, grid: needs.grid(zoom.unwrap_or_else(|| needs.any_fit(each)), each, centre) }
        };
        let worth = |plan: &Plan<'_>| {
            let Grid { is_whole, zoom, width, window, .. } = plan.grid;
            let shown = if is_whole { usize::MAX } else { window.rows * window.cols };
            // The row and column numbers are given up only where that alone lets the cells have theirs.
            let has_numbers = matches!(zoom, Zoom::Rows(_));
            (shown, has_numbers, plan.needs.numbered, zoom.nearness(), width, count.is_multiple_of(plan.across))
        };
        let plans = (1..=count)
            .filter(keeps_sides_apart)
            .flat_map(|across| [plan(across, needs), plan(across, Needs { numbered: false, ..needs })]);
        plans.max_by_key(worth).expect("there is a sheet")
    };
    // The fullest grouping that is whole and has its numbers or, failing that, a single sheet.
    let choose = |zoom: Option<Zoom>| {
        let will_do =
            |plan: &Plan<'_>| plan.grid.is_whole && (zoom.is_some() || matches!(plan.grid.zoom, Zoom::Rows(_)));
        let mut plans = groupings.iter().map(|planes| best(planes.as_slice(), zoom));
        plans.find(will_do).unwrap_or_else(|| best(&groupings[groupings.len() - 1], zoom))
    };
    let whole = choose(None);
    layout.whole_zoom = Some(whole.grid.zoom);
    let Plan { planes, across, needs, grid } =
        if camera.zoom.is_none() || is_frames { whole } else { choose(camera.zoom) };
    let count = planes.len() * sides.len();
    if !grid.is_whole && room.width >= 70 && count == 1 && !picture.is_presenting {
        let small = Needs { titled: false, numbered: false, label: 4096, ..needs };
        // The row above the map is for the mark of what is in view.
        let side = Rect::new(room.x, room.y + 1, (room.width / 3).min(2 * room.height), room.height.saturating_sub(1));
        let map = small.grid(small.any_fit(side), side, centre);
        room.width -= map.area.width + 2;
        layout.map = Some(Grid { area: Rect { x: room.right() + 2, ..map.area }, ..map });
    }
    let place = |((side, planes), room): ((usize, &Range<usize>), Rect)| {
        let name = scene.sides[side].name.clone();
        let sheet = scene.sheet_name(&scene.planes_of(side, planes));
        let steps = scene.steps_in(side, planes).unwrap_or_default();
        let joined =
            |parts: &[&str]| parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        let short = if is_frames {
            name.as_str()
        } else if sides.len() > 1 {
            scene.sides[side].name.trim_start_matches("a ").split(' ').next().unwrap_or_default()
        } else {
            ""
        };
        let titles = [joined(&[&name, &sheet, &steps]), joined(&[&name, &sheet])];
        let title = titles
            .into_iter()
            .find(|title| title.chars().count() <= room.width.into())
            .unwrap_or(joined(&[short, &sheet]));
        PlacedBoard { side, planes: planes.clone(), title, room, grid: needs.grid(grid.zoom, room, centre) }
    };
    let boards = sides.clone().flat_map(|side| planes.iter().map(move |planes| (side, planes)));
    layout.boards = boards.zip(shares(room, count, across)).map(place).collect();
}

/// `room` cut into `count` equal parts, `across` to a row.
fn shares(room: Rect, count: usize, across: usize) -> Vec<Rect> {
    let (across, down) = (across as u16, count.div_ceil(across) as u16);
    let (width, height) = (room.width.saturating_sub(2 * (across - 1)) / across, room.height / down);
    (0..count as u16)
        .map(|index| Rect::new(room.x + index % across * (width + 2), room.y + index / across * height, width, height))
        .collect()
}
