//! Divides the screen among the parts of a picture.

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};

use super::{boards, message};
use crate::tui::screen::{CameraAim, Layout, Picture, Scale, Settings, below, graph};
use crate::view::Panel;

pub fn arrange(picture: &Picture<'_>, settings: &Settings) -> Layout {
    let mut layout = arrange_with(picture, settings, 0);
    if !layout.graphs.is_empty() && settings.legend.unwrap_or(layout.screen.height >= 32) {
        layout = arrange_with(picture, settings, 1);
    } else if settings.legend != Some(false) && !layout.boards.is_empty() {
        // Unless the user asks for it, the legend gets a row only if the boards and the panels lose nothing.
        let what_fits = |layout: &Layout| {
            let boards = layout.boards.iter().map(|board| (board.grid.zoom, board.grid.is_whole, board.grid.gutter));
            let panels =
                layout.panels.iter().zip(picture.panels()).filter(|(area, panel)| panel.height() <= area.height.into());
            (boards.collect::<Vec<_>>(), layout.miniature_slots + layout.small_boards.room, panels.count())
        };
        let with_legend = arrange_with(picture, settings, 1);
        if settings.legend == Some(true) || what_fits(&with_legend) == what_fits(&layout) {
            layout = with_legend;
        }
    }
    if !layout.is_too_small() {
        place_message(picture, settings, &mut layout);
    }
    layout
}

/// A long message grows upward, over the timeline.
fn place_message(picture: &Picture<'_>, settings: &Settings, layout: &mut Layout) {
    layout.rows = message::rows(picture, layout.message.width.into(), settings.skin.glyphs());
    let height = (layout.rows.len() as u16).min(layout.screen.height / 3).max(layout.message.height);
    let extra = height - layout.message.height;
    layout.message = Rect { y: layout.message.y - extra, height, ..layout.message };
    let remaining = layout.timeline.height.saturating_sub(extra);
    layout.timeline.height = if usize::from(remaining) < picture.stage.plots.len() { 0 } else { remaining };
}

/// The layout with `legend_rows` for the legend.
fn arrange_with(picture: &Picture<'_>, settings: &Settings, legend_rows: u16) -> Layout {
    let stage = &picture.stage;
    let Settings { area: screen, camera, .. } = *settings;
    let centre = if camera.aim == CameraAim::Search && !picture.is_page { stage.focus } else { camera.centre };
    let mut layout = Layout { screen, centre, is_presenting: picture.is_presenting, ..Layout::default() };
    if layout.is_too_small() {
        return layout;
    }
    let queue_rows = (screen.height / 12).clamp(1, 3);
    let queue_count = if picture.is_page { 0 } else { stage.queues.len() as u16 };
    let plot_rows = ((screen.height / 16).min(3).saturating_sub(legend_rows)).max(1);
    let plot_count = if picture.is_presenting || picture.is_page { 0 } else { stage.plots.len() as u16 };
    let text_rows = message::reserved_rows(picture, (screen.width - 2).into()) as u16;
    let heights = [
        Constraint::Length((picture.is_page || !picture.is_presenting).into()),
        Constraint::Fill(1),
        Constraint::Length((queue_rows + 1) * queue_count),
        Constraint::Length(plot_rows * plot_count),
        Constraint::Length(text_rows.min(screen.height / 3)),
        Constraint::Length(legend_rows),
        Constraint::Length(1),
    ];
    let [header, body, queues, timeline, message, legend, hint_row] =
        Split::vertical(heights).areas(screen.inner(Margin::new(1, 0)));
    // An empty row above each queue keeps it from reading as a row of the board.
    let queues = Split::vertical(stage.queues.iter().map(|_| queue_rows)).spacing(1).split(below(queues, 1)).to_vec();
    let scale = picture.scale.unwrap_or(Scale::new(stage.layer.unwrap_or(0), timeline));
    layout = Layout { header, body, queues, timeline, scale, message, legend, hint_row, ..layout };
    if !picture.is_page {
        let room = place_panels(picture, &mut layout);
        layout.graphs = graph::place(stage, room);
        if layout.graphs.is_empty() {
            boards::place(picture, settings, room, &mut layout);
        }
    }
    layout
}

/// Stacks the panels down one side of the body, and gives the room that is left for the boards.
fn place_panels(picture: &Picture<'_>, layout: &mut Layout) -> Rect {
    let body = layout.body;
    let (width, is_left, heights) = match (&picture.tool, picture.panels()) {
        (Some(tool), _) => ((tool.width)(body), tool.is_left, vec![usize::MAX]),
        (None, []) => return body,
        (None, panels) => {
            let width = panels.iter().map(|panel| panel_width(panel, body)).max().unwrap_or(0);
            (width, false, panels.iter().map(Panel::height).collect())
        }
    };
    let width = Constraint::Length(width.min(body.width * 2 / 3));
    let (room, side);
    if is_left {
        [side, room] = Split::horizontal([width, Constraint::Fill(1)]).spacing(1).areas(body);
    } else {
        [room, side] = Split::horizontal([Constraint::Fill(1), width]).spacing(1).areas(body);
    }
    let total = |heights: &[usize]| heights.iter().copied().fold(0, usize::saturating_add);
    let spare = usize::from(side.height).saturating_sub(total(&heights));
    let mut top = side.y + u16::from(spare > 1);
    for (index, &wanted) in heights.iter().enumerate() {
        // A panel can scroll, so it gives up as much as half of the free rows to the panels after it.
        let free = usize::from(side.bottom().saturating_sub(top));
        let height = wanted.min(free.saturating_sub(total(&heights[index + 1..])).max(free / 2)) as u16;
        layout.panels.push(Rect { y: top, height, ..side });
        top = (top + height + u16::from(spare > 0)).min(side.bottom());
    }
    room
}

fn panel_width(panel: &Panel<'_>, body: Rect) -> u16 {
    match panel {
        Panel::Inspector(_) if body.width > 110 => panel.width().max(35),
        Panel::Tree(_) => body.width / 2 + 1,
        _ => panel.width(),
    }
}
