//! Where everything is on the screen. One layout serves both drawing and the mouse.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout as Split, Margin, Position, Rect};

use super::app::{Activity, App, Overlay, Planes};
use super::camera::{Aim, Grid, Needs, Zoom};
use super::message::Row;
use super::move_grid::{MoveGrid, SQUARE};
use crate::scene::{Grouping, Sheet};

/// The smallest window that the explorer is drawn in.
pub const SMALLEST: (u16, u16) = (30, 10);
const PANEL_WIDTH: u16 = 29;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub screen: Rect,
    pub header: Rect,
    /// All between the header and the lines at the bottom.
    pub body: Rect,
    pub boards: Vec<Board>,
    /// The whole board in small, where only a part of it shows.
    pub map: Option<Grid>,
    /// The zoom at which the whole board would show.
    pub whole_zoom: Option<Zoom>,
    pub panels: Vec<(Panel, Rect)>,
    pub queue: Rect,
    pub timeline: Rect,
    pub message: Rect,
    pub rows: Vec<Row>,
    pub hints: Rect,
}

/// One sheet on the screen.
#[derive(Clone, Debug)]
pub struct Board {
    /// Which of the app's sources it shows.
    pub source: usize,
    pub planes: Range<usize>,
    pub title: String,
    /// All the room that it has, and where its cells are in that.
    pub room: Rect,
    pub grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Inspector,
    Code,
    Findings,
    Options,
    MoveGrid,
}

impl Layout {
    pub fn is_too_small(&self) -> bool {
        self.screen.width < SMALLEST.0 || self.screen.height < SMALLEST.1
    }

    /// Whether a board stands for several planes.
    pub fn is_merged(&self) -> bool {
        self.boards.first().is_some_and(|board| board.planes.len() > 1)
    }

    pub fn board_at(&self, position: Position) -> Option<&Board> {
        self.boards.iter().find(|board| board.grid.area.contains(position))
    }

    pub fn panel(&self, wanted: Panel) -> Option<Rect> {
        self.panels.iter().find(|(panel, _)| *panel == wanted).map(|&(_, area)| area)
    }
}

impl App {
    /// Points the camera and lays out the screen. It comes between the events and the drawing.
    pub fn settled(&mut self, screen: Rect) -> &Self {
        if self.camera.aim == Aim::Search && self.gallery.is_none() {
            self.camera.centre = self.focus();
        }
        self.layout = self.lay_out(screen);
        if let Some(board) = self.layout.boards.first().filter(|_| self.camera.aim == Aim::Cursor) {
            let cursor = self.session().cursor;
            self.camera.centre = board.grid.centre_showing(cursor).on(cursor.floor);
            self.layout = self.lay_out(screen);
        }
        self
    }

    fn lay_out(&self, screen: Rect) -> Layout {
        let mut layout = Layout { screen, ..Layout::default() };
        if layout.is_too_small() {
            return layout;
        }
        let (is_gallery, padded) = (self.gallery.is_some(), screen.inner(Margin::new(1, 0)));
        let is_bare = self.show.presenting && !is_gallery;
        layout.rows = if is_gallery {
            self.notice
                .iter()
                .flat_map(|(text, tone)| {
                    crate::words::wrap(text, padded.width.into()).into_iter().map(|line| (line, *tone))
                })
                .collect()
        } else {
            self.message(padded.width.into())
        };
        let shown =
            |rows: u16, wanted: bool| Constraint::Length(if wanted && !is_bare && !is_gallery { rows } else { 0 });
        let (roomy, is_comparing) = (screen.height / 16, matches!(self.activity, Activity::Comparing(_)));
        let timeline = roomy.clamp(1, 3) * if is_comparing { 2 } else { 1 };
        let message = (layout.rows.len() as u16).min(screen.height / 3);
        let heights = [
            Constraint::Length((!is_bare).into()),
            Constraint::Fill(1),
            shown(roomy.clamp(1, 2), self.show.queue && !is_comparing),
            shown(timeline, !matches!(self.activity, Activity::Walking(_) | Activity::Auditing(_))),
            Constraint::Length(message),
            Constraint::Length(1),
        ];
        let [header, body, queue, timeline, message, hints] = Split::vertical(heights).areas(padded);
        layout = Layout { header, body, queue, timeline, message, hints, ..layout };
        if !is_gallery {
            let room = self.place_panels(body, &mut layout.panels);
            self.place_boards(room, 0, &mut layout);
            // Beside the move grid, the other table's board alone is better than a part of each.
            if layout.panel(Panel::MoveGrid).is_some() && is_comparing && !layout.boards[0].grid.is_whole {
                self.place_boards(room, 1, &mut layout);
            }
        }
        layout
    }

    /// The panels that are open, each with its height.
    fn panels(&self) -> Vec<(Panel, usize)> {
        let space = &self.session().search().space;
        let most_moves = (0..self.puzzle().piece.poses.len())
            .map(|pose| space.all_edges().filter(|edge| edge.from == pose).count())
            .max()
            .unwrap_or(0);
        let is_true_search =
            matches!(self.activity, Activity::Watching | Activity::Replaying(_) | Activity::Auditing(_));
        match (&self.overlay, &self.activity) {
            (Some(Overlay::MoveGrid(_)), _) => vec![(Panel::MoveGrid, usize::MAX)],
            _ if self.show.presenting => Vec::new(),
            (_, Activity::Predicting(_)) => vec![(Panel::Findings, usize::MAX)],
            (_, Activity::Walking(_)) => vec![(Panel::Options, usize::MAX)],
            _ => {
                let open = [
                    (self.show.inspector, (Panel::Inspector, most_moves + 1)),
                    (self.show.code, (Panel::Code, super::draw::CODE.len() + 1)),
                ];
                open.into_iter().filter(|&(is_open, _)| is_open && is_true_search).map(|(_, panel)| panel).collect()
            }
        }
    }

    /// Stacks the panels down the right, and gives the room that is left.
    fn place_panels(&self, body: Rect, placed: &mut Vec<(Panel, Rect)>) -> Rect {
        let panels = self.panels();
        let width = match panels.first() {
            None => return body,
            Some((Panel::MoveGrid, _)) => {
                PANEL_WIDTH.max(5 + SQUARE * (2 * MoveGrid::reach(&self.grid_piece(), body.height) as u16 + 1))
            }
            Some((Panel::Findings, _)) => PANEL_WIDTH + 6,
            Some((Panel::Options, _)) => PANEL_WIDTH - 5,
            Some(_) => PANEL_WIDTH + if body.width > 110 { 6 } else { 0 },
        };
        let [room, side] = Split::horizontal([Constraint::Fill(1), Constraint::Length(width.min(body.width * 2 / 3))])
            .spacing(1)
            .areas(body);
        let spare = usize::from(side.height)
            .saturating_sub(panels.iter().fold(0, |sum: usize, (_, rows)| sum.saturating_add(*rows)));
        let mut top = side.y + u16::from(spare > 1);
        for (index, &(panel, rows)) in panels.iter().enumerate() {
            // The first panel scrolls, so it is the one to give way.
            let below: usize = panels[index + 1..].iter().map(|(_, rows)| rows).sum();
            let left = usize::from(side.bottom().saturating_sub(top));
            let height = rows.min(left.saturating_sub(below).max(left / 2)) as u16;
            placed.push((panel, Rect { y: top, height, ..side }));
            top = (top + height + u16::from(spare > 0)).min(side.bottom());
        }
        room
    }

    /// Finds room for each source's sheets, from the source with the index `first` on.
    fn place_boards(&self, room: Rect, first: usize, layout: &mut Layout) {
        let session = self.session();
        let names: Vec<String> = self.sources().into_iter().skip(first).map(|(name, _)| name).collect();
        let space = &session.search().space;
        let floor = if self.camera.aim == Aim::Search { self.camera.centre.floor } else { session.cursor.floor };
        let groupings = match self.show.planes {
            Planes::AsFits => Grouping::choices(space, floor),
            Planes::Merged => Grouping::choices(space, floor)
                .into_iter()
                .filter(|&grouping| grouping != Grouping::EachPlane)
                .collect(),
            Planes::One => vec![Grouping::Plane(
                self.traveller().map_or(space.planes().number(session.plane()), |state| space.plane_number(state)),
            )],
        };
        let titled = first + names.len() > 1 || space.planes().count() > 1;
        let needs = Needs {
            size: self.puzzle().size(),
            label: self.label_width(),
            titled,
            numbered: true,
            half_blocks: self.skin.has_half_blocks(),
        };
        let fitting = |planes: &[Range<usize>]| {
            let count = planes.len() * names.len();
            let acrosses = (1..=count).filter(|across| names.len() == 1 || *across == planes.len() || *across == count);
            let fit = |across: usize| {
                let each = shares(room, count, across)[0];
                let zoom = self
                    .camera
                    .zoom
                    .map_or_else(|| needs.numbered_fit(each), |zoom| needs.fits(zoom, each).then_some(zoom))?;
                let grid = needs.grid(zoom, each, self.camera.centre);
                Some(((grid.height, count.is_multiple_of(across), grid.width), zoom, across))
            };
            acrosses.filter_map(fit).max_by_key(|&(quality, ..)| quality).map(|(_, zoom, across)| (zoom, across))
        };
        let all: Vec<Vec<Range<usize>>> = groupings.iter().map(|grouping| grouping.planes(space)).collect();
        let whole_zoom = needs.any_fit(shares(room, names.len(), names.len())[0]);
        let (planes, (zoom, across)) =
            all.iter().find_map(|planes| Some((planes, fitting(planes)?))).unwrap_or_else(|| {
                let unasked = if self.camera.whole || self.show.presenting { whole_zoom } else { Zoom::Rows(1) };
                (&all[all.len() - 1], (self.camera.zoom.unwrap_or(unasked), names.len()))
            });
        let mut room = room;
        if !needs.fits(zoom, shares(room, planes.len() * names.len(), across)[0])
            && room.width >= 70
            && names.len() == 1
            && !self.show.presenting
        {
            let small = Needs { titled: false, numbered: false, label: 4096, ..needs };
            // The row above the map is for the mark of what is in view.
            let side =
                Rect::new(room.x, room.y + 1, (room.width / 3).min(2 * room.height), room.height.saturating_sub(1));
            let map = small.grid(small.any_fit(side), side, self.camera.centre);
            room.width -= map.area.width + 2;
            layout.map = Some(Grid { area: Rect { x: room.right() + 2, ..map.area }, ..map });
        }
        let sheets =
            (first..).zip(&names).flat_map(|(source, name)| planes.iter().map(move |planes| (source, name, planes)));
        let board = |((source, name, planes), share): ((usize, &String, &Range<usize>), Rect)| {
            let sheet = Sheet::name(space, planes);
            let is_cramped = names.len() > 1 && sheet.len() + 3 + name.len() > share.width.into() && !sheet.is_empty();
            let parts = [sheet.as_str(), if is_cramped { ["true", "other"][source] } else { name }];
            let title = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
            Board {
                source,
                planes: planes.clone(),
                title,
                room: share,
                grid: needs.grid(zoom, share, self.camera.centre),
            }
        };
        layout.boards = sheets.zip(shares(room, planes.len() * names.len(), across)).map(board).collect();
        layout.whole_zoom = Some(whole_zoom);
    }
}

/// `room` cut into `count` equal parts, `across` to a row.
fn shares(room: Rect, count: usize, across: usize) -> Vec<Rect> {
    let (across, down) = (across as u16, count.div_ceil(across) as u16);
    let (width, height) = (room.width.saturating_sub(2 * (across - 1)) / across, room.height / down);
    (0..count as u16)
        .map(|index| Rect::new(room.x + index % across * (width + 2), room.y + index / across * height, width, height))
        .collect()
}
