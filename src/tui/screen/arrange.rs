//! Finds a place for everything in a picture.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};

use super::camera::Grid;
use super::layout::PlacedSheet;
use super::{Aim, Layout, Needs, Panel, Picture, PlaneChoice, Scale, Settings, Zoom, message};
use crate::scene::{Grouping, Sheet};

pub fn arrange(picture: &Picture<'_>, settings: &Settings) -> Layout {
    let Picture { stage, cursor, .. } = picture;
    let Settings { area: screen, camera, .. } = *settings;
    let centre = if camera.aim == Aim::Search && !picture.is_page { stage.focus } else { camera.centre };
    let mut layout = Layout { screen, centre, ..Layout::default() };
    if layout.is_too_small() {
        return layout;
    }
    let padded = screen.inner(Margin::new(1, 0));
    layout.rows = message::rows(picture, padded.width.into());
    let roomy = screen.height / 16;
    let strip = |rows: u16| Constraint::Length(if picture.is_presenting || picture.is_page { 0 } else { rows });
    let heights = [
        Constraint::Length((picture.is_page || !picture.is_presenting).into()),
        Constraint::Fill(1),
        strip(if stage.queue.is_some() { roomy.clamp(1, 2) } else { 0 }),
        strip(roomy.clamp(1, 3) * stage.plots.len() as u16),
        Constraint::Length((layout.rows.len() as u16).min(screen.height / 3)),
        Constraint::Length(1),
    ];
    let [header, body, queue, timeline, message, hint_row] = Split::vertical(heights).areas(padded);
    let scale = picture.scale.unwrap_or(Scale::new(stage.layer, timeline));
    layout = Layout { header, body, queue, timeline, scale, message, hint_row, ..layout };
    if picture.is_page {
        return layout;
    }
    let room = place_panels(picture.panels(), &mut layout);
    let mut sides = 0..stage.scene.sides.len();
    place_sheets(picture, settings, room, sides.clone(), &mut layout);
    // Beside a tool, the board that it changes is better alone than a part of each.
    if picture.tool.is_some() && sides.len() > 1 && !layout.sheets[0].grid.is_whole {
        sides.start = 1;
        place_sheets(picture, settings, room, sides.clone(), &mut layout);
    }
    if camera.aim == Aim::Cursor {
        layout.centre = layout.sheets[0].grid.centre_showing(*cursor).on(cursor.floor);
        place_sheets(picture, settings, room, sides, &mut layout);
    }
    layout
}

/// Stacks the panels down the right, and gives the room that is left.
fn place_panels(panels: &[Panel<'_>], layout: &mut Layout) -> Rect {
    let body = layout.body;
    let Some(first) = panels.first() else { return body };
    let width = Constraint::Length((first.width)(body).min(body.width * 2 / 3));
    let [room, side] = Split::horizontal([Constraint::Fill(1), width]).spacing(1).areas(body);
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

/// Finds room for the sheets of these sides of the scene.
fn place_sheets(picture: &Picture<'_>, settings: &Settings, mut room: Rect, sides: Range<usize>, layout: &mut Layout) {
    let scene = &picture.stage.scene;
    let space = scene.space;
    let camera = settings.camera;
    let centre = layout.centre;
    let mut groupings = Grouping::choices(space, if camera.aim == Aim::Search { centre } else { picture.cursor }.floor);
    match settings.planes {
        PlaneChoice::AsFits => {}
        PlaneChoice::Merged => groupings.retain(|&grouping| grouping != Grouping::EachPlane),
        PlaneChoice::One => groupings = vec![Grouping::Plane(picture.own_plane())],
    }
    let needs = Needs {
        size: space.puzzle().size(),
        label: scene.label_width(),
        titled: scene.sides.len() > 1 || space.planes().count() > 1,
        numbered: true,
        half_blocks: settings.skin.has_half_blocks(),
    };
    let fitting = |planes: &[Range<usize>]| {
        let count = planes.len() * sides.len();
        let acrosses = (1..=count).filter(|&across| sides.len() == 1 || across == planes.len() || across == count);
        let fit = |across: usize| {
            let each = shares(room, count, across)[0];
            let zoom =
                camera.zoom.map_or_else(|| needs.numbered_fit(each), |zoom| needs.fits(zoom, each).then_some(zoom))?;
            Some((needs.grid(zoom, each, centre), across))
        };
        let quality = |(grid, across): &(Grid, usize)| (grid.height, count.is_multiple_of(*across), grid.width);
        acrosses.filter_map(fit).max_by_key(quality).map(|(grid, across)| (grid.zoom, across))
    };
    let all: Vec<Vec<Range<usize>>> = groupings.iter().map(|grouping| grouping.planes(space)).collect();
    let whole_zoom = needs.any_fit(shares(room, sides.len(), sides.len())[0]);
    let (planes, (zoom, across)) =
        all.iter().find_map(|planes| Some((planes, fitting(planes)?))).unwrap_or_else(|| {
            let unasked = if camera.whole || picture.is_presenting { whole_zoom } else { Zoom::Rows(1) };
            (&all[all.len() - 1], (camera.zoom.unwrap_or(unasked), sides.len()))
        });
    let count = planes.len() * sides.len();
    if !needs.fits(zoom, shares(room, count, across)[0])
        && room.width >= 70
        && sides.len() == 1
        && !picture.is_presenting
    {
        let small = Needs { titled: false, numbered: false, label: 4096, ..needs };
        // The row above the map is for the mark of what is in view.
        let side = Rect::new(room.x, room.y + 1, (room.width / 3).min(2 * room.height), room.height.saturating_sub(1));
        let map = small.grid(small.any_fit(side), side, centre);
        room.width -= map.area.width + 2;
        layout.map = Some(Grid { area: Rect { x: room.right() + 2, ..map.area }, ..map });
    }
    let place = |((side, planes), room): ((usize, &Range<usize>), Rect)| {
        let sheet = Sheet::name(space, planes);
        let name = &scene.sides[side].0;
        let is_cramped = sides.len() > 1 && sheet.len() + 3 + name.len() > room.width.into() && !sheet.is_empty();
        let parts = [sheet.as_str(), if is_cramped { ["true", "other"][side] } else { name }];
        let title = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        PlacedSheet { side, planes: planes.clone(), title, room, grid: needs.grid(zoom, room, centre) }
    };
    let sheets = sides.clone().flat_map(|side| planes.iter().map(move |planes| (side, planes)));
    layout.sheets = sheets.zip(shares(room, count, across)).map(place).collect();
    layout.whole_zoom = Some(whole_zoom);
}

/// `room` cut into `count` equal parts, `across` to a row.
fn shares(room: Rect, count: usize, across: usize) -> Vec<Rect> {
    let (across, down) = (across as u16, count.div_ceil(across) as u16);
    let (width, height) = (room.width.saturating_sub(2 * (across - 1)) / across, room.height / down);
    (0..count as u16)
        .map(|index| Rect::new(room.x + index % across * (width + 2), room.y + index / across * height, width, height))
        .collect()
}
