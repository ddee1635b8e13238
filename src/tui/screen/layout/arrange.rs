//! Divides the screen among the parts of a picture.

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};

use super::{boards, message};
use crate::tui::screen::{CameraAim, Layout, Picture, Scale, Settings};
use crate::view::{PANEL_WIDTH, Panel, Words};

pub fn arrange(picture: &Picture<'_>, settings: &Settings) -> Layout {
    let mut rows = message::rows(picture, settings.area.width.saturating_sub(2).into(), settings.skin.glyphs());
    let without_legend = arrange_with(picture, settings, rows.clone(), 0);
    if settings.legend == Some(false) || without_legend.boards.is_empty() {
        return without_legend;
    }
    // Unless the user asks for it, the legend gets a row only if the board loses nothing, or if a row is empty.
    let quality = |layout: &Layout| -> Vec<_> {
        layout.boards.iter().map(|board| (board.grid.zoom, board.grid.is_whole, board.grid.gutter)).collect()
    };
    let with_legend = arrange_with(picture, settings, rows.clone(), 1);
    if quality(&with_legend) == quality(&without_legend) {
        with_legend
    } else if rows.pop_if(|(text, _)| text.is_empty()).is_some() {
        arrange_with(picture, settings, rows, 1)
    } else if settings.legend == Some(true) {
        with_legend
    } else {
        without_legend
    }
}

/// The layout with these `rows` of text under the board, and `legend_rows` for the legend.
fn arrange_with(picture: &Picture<'_>, settings: &Settings, rows: Vec<Words>, legend_rows: u16) -> Layout {
    let stage = &picture.stage;
    let Settings { area: screen, camera, .. } = *settings;
    let centre = if camera.aim == CameraAim::Search && !picture.is_page { stage.focus } else { camera.centre };
    let mut layout = Layout { screen, centre, rows, is_presenting: picture.is_presenting, ..Layout::default() };
    if layout.is_too_small() {
        return layout;
    }
    let queue_rows = (screen.height / 12).clamp(1, 3);
    let queue_count = if picture.is_page { 0 } else { stage.queues.len() as u16 };
    let plot_rows = ((screen.height / 16).min(3).saturating_sub(legend_rows)).max(1);
    let plot_count = if picture.is_presenting || picture.is_page { 0 } else { stage.plots.len() as u16 };
    let heights = [
        Constraint::Length((picture.is_page || !picture.is_presenting).into()),
        Constraint::Fill(1),
        Constraint::Length(((queue_rows + 1) * queue_count).saturating_sub(u16::from(screen.height < 30))),
        Constraint::Length(plot_rows * plot_count),
        Constraint::Length((layout.rows.len() as u16).min(screen.height / 3)),
        Constraint::Length(legend_rows),
        Constraint::Length(1),
    ];
    let [header, body, queues, timeline, message, legend, hint_row] =
        Split::vertical(heights).areas(screen.inner(Margin::new(1, 0)));
    let queues = Split::vertical(stage.queues.iter().map(|_| queue_rows)).spacing(1).split(queues).to_vec();
    let scale = picture.scale.unwrap_or(Scale::new(stage.layer.unwrap_or(0), timeline));
    layout = Layout { header, body, queues, timeline, scale, message, legend, hint_row, ..layout };
    if !picture.is_page {
        let room = place_panels(picture, &mut layout);
        boards::place(picture, settings, room, &mut layout);
    }
    layout
}

/// Stacks the panels down one side of the body, and gives the room that is left for the boards.
fn place_panels(picture: &Picture<'_>, layout: &mut Layout) -> Rect {
    let body = layout.body;
    let (width, is_left, heights) = match (&picture.tool, picture.panels()) {
        (Some(tool), _) => ((tool.width)(body), tool.is_left, vec![usize::MAX]),
        (None, panels @ [first, ..]) => (panel_width(first, body), false, panels.iter().map(Panel::height).collect()),
        (None, []) => return body,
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
        Panel::Inspector(viewpoint) if !viewpoint.wave.rules().extra_rules().is_empty() => PANEL_WIDTH + 6,
        Panel::Inspector(_) | Panel::Code(_) if body.width > 110 => PANEL_WIDTH + 6,
        Panel::Inspector(_) | Panel::Code(_) | Panel::Counts(..) => PANEL_WIDTH,
        Panel::Tree(_) => body.width / 2 + 1,
        Panel::Text { width, .. } => *width,
    }
}
