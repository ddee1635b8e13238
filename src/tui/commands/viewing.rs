//! Choosing what to look at: the cursor, the zoom, the view, the floor, the plane and the speed.

use anyhow::{Result, bail, ensure};

use crate::puzzle::{Offset, limits};
use crate::rules::State;
use crate::search::{Direction, Until};
use crate::tui::app::{App, Context, frame};
use crate::tui::screen::{CameraAim, Zoom};
use crate::view::{Feature, Grouping, Pointer, SmallBoards, View, stages};

const ONE_PLANE: &str = "here a state is only a cell, so there is one plane";

/// Refuses to switch on a feature that the screen cannot show just now.
pub fn need(app: &App, feature: Feature) -> Result<()> {
    let (picture, _) = frame::look(app);
    let is_behind_tool = picture.tool.is_some()
        && matches!(feature, Feature::Inspector | Feature::Code | Feature::Tree | Feature::Counts);
    ensure!(
        !is_behind_tool && !picture.stage.lacks.contains(&feature),
        "{feature} cannot be shown here; Esc goes back to the search"
    );
    Ok(())
}

pub fn move_cursor(cx: &mut Context, by: Offset) {
    cx.session_mut().cursor = cx.puzzle().size().step_within(cx.session().cursor, by);
    cx.screen.camera.aim = CameraAim::Cursor;
    cx.screen.scroll = 0;
    cx.screen.options.inspects_cursor = true;
}

/// Points at a cell, or chooses a position.
pub fn point(cx: &mut Context, pointer: Pointer) {
    match pointer {
        Pointer::Cell(cell) => {
            cx.session_mut().cursor = cell;
            move_cursor(cx, Offset::ZERO);
        }
        Pointer::Node(node) => cx.point_at_node(State(node)),
        Pointer::Chosen(index) => (cx.screen.options.chosen, cx.screen.scroll) = (Some(index), 0),
    }
}

/// Chooses the small board that lies this far from the large position's own. Returns whether there are any.
fn choose_small_board(app: &mut App, by: Offset) -> bool {
    let (picture, layout) = frame::look(app);
    let Some(SmallBoards { indices, large, .. }) = &picture.stage.small_boards else { return false };
    let far = (by.rows * layout.small_boards.across.max(1) as i32 + by.cols) as isize;
    let wanted = if indices.contains(large) { large.saturating_add_signed(far) } else { indices.start };
    let chosen = (!indices.is_empty()).then(|| wanted.clamp(indices.start, indices.end - 1));
    drop(picture);
    chosen.into_iter().for_each(|index| point(&mut app.cx, Pointer::Chosen(index)));
    true
}

/// Moves the cursor by half of the visible part of the board, or goes to another page of small boards.
pub fn leap(app: &mut App, by: Offset) -> Result<()> {
    let page = frame::layout(app).small_boards.room as i32;
    if super::graphs::step_cursor(app, by) || choose_small_board(app, Offset::new(0, (by.rows + by.cols) * page)) {
        return Ok(());
    }
    if let Some(window) = frame::layout(app).boards.first().map(|board| board.grid.window) {
        let far = ((if by.rows == 0 { window.cols } else { window.rows } / 2).max(2) * window.scale) as i32;
        move_cursor(&mut app.cx, Offset::new(by.rows * far, by.cols * far));
    }
    Ok(())
}

/// Moves the cursor by one cell. If it is out of sight, it comes to the middle of the view instead.
pub fn step_cursor(app: &mut App, mut by: Offset) -> Result<()> {
    if super::graphs::step_cursor(app, by) {
        return Ok(());
    } else if app.cx.puzzle().has_several_pieces() {
        if !choose_small_board(app, by) && app.cx.wave().view == View::Reach {
            follow_next_piece(&mut app.cx, if by > Offset::ZERO { Direction::Forward } else { Direction::Back });
        }
        return Ok(());
    }
    if app.cx.screen.camera.aim != CameraAim::Cursor
        && let Some(board) = frame::layout(app).boards.first()
        && board.grid.window.block_of(app.cx.session().cursor).is_none()
    {
        app.cx.session_mut().cursor = board.grid.centre().on(board.view.floor());
        by = Offset::ZERO;
    }
    move_cursor(&mut app.cx, by);
    Ok(())
}

pub fn change_floor(app: &mut App, direction: Direction) -> Result<()> {
    let floors = app.cx.puzzle().size().floors;
    ensure!(floors > 1, "this board has one floor; C s adds more");
    let layout = frame::layout(app);
    let is_following = app.cx.screen.camera.aim == CameraAim::Search && layout.boards.len() < floors;
    let cursor = &mut app.cx.session_mut().cursor;
    cursor.floor = direction.wrapping(if is_following { layout.centre.floor } else { cursor.floor }, floors);
    app.cx.screen.camera.aim = CameraAim::Cursor;
    Ok(())
}

/// Moves the cursor to the next plane. If only one plane is large, that one becomes the large one.
pub fn change_plane(app: &mut App, direction: Direction) -> Result<()> {
    need(app, Feature::Planes)?;
    if app.cx.puzzle().has_several_pieces() {
        ensure!(
            app.cx.wave().view == View::Reach,
            "v shows where one piece has been, and Tab then takes the next piece"
        );
        follow_next_piece(&mut app.cx, direction);
        return Ok(());
    }
    let planes = app.cx.board().planes();
    ensure!(planes.count() > 1, ONE_PLANE);
    if planes.per_floor() == 1 {
        return change_floor(app, direction);
    }
    let (picture, layout) = frame::look(app);
    let listed = match layout.large {
        None if !layout.is_merged() => (0..planes.count()).collect(),
        _ => picture.stage.boards.listed_planes(),
    };
    let here = listed.iter().position(|&plane| plane == planes.number(app.cx.session().plane())).unwrap_or(0);
    let next = planes.get(listed[if layout.is_merged() { here } else { direction.wrapping(here, listed.len()) }]);
    drop(picture);
    if layout.is_merged() {
        app.cx.screen.options.grouping = Grouping::One;
    }
    app.cx.pick_plane(next, &layout);
    Ok(())
}

/// Puts the cursor on the start of the next kind of piece, whose distances are then shown.
fn follow_next_piece(cx: &mut Context, direction: Direction) {
    let Some(rules) = cx.playback().search().pieces() else { return };
    let mut firsts = rules.standing(rules.start());
    firsts.dedup_by_key(|one| one.kind);
    let followed = stages::pieces::followed_kind(&cx.viewpoint(), rules);
    let here = firsts.iter().position(|one| one.kind == followed).unwrap_or(0);
    if let Some(next) = firsts.get(direction.wrapping(here, firsts.len())) {
        cx.session_mut().cursor = next.placement.cell();
    }
}

pub fn toggle_merge(app: &mut App) -> Result<()> {
    need(app, Feature::Planes)?;
    ensure!(app.cx.board().planes().per_floor() > 1, ONE_PLANE);
    let grouping = &mut app.cx.screen.options.grouping;
    *grouping = if *grouping == Grouping::Merged { Grouping::AsFits } else { Grouping::Merged };
    Ok(())
}

pub fn next_view(app: &mut App) -> Result<()> {
    need(app, Feature::View)?;
    let cx = &mut app.cx;
    let algorithm = cx.puzzle().algorithm();
    let view = cx.wave().view.next(cx.puzzle()).in_search(algorithm);
    if view == View::Ways
        && let Err(breach) =
            limits::allow("counting the paths to each state", cx.puzzle().state_count(), limits::DOUBLED)
    {
        cx.screen.options.view = View::Distances;
        bail!("showing distances: {breach}");
    }
    cx.screen.options.view = view;
    cx.playback_mut().wants.ways = view == View::Ways;
    cx.playback_mut().work_a_little();
    let shows_positions = view == View::Distances && cx.puzzle().has_several_pieces();
    cx.say(&format!("showing {}", if shows_positions { "the positions" } else { view.name() }));
    Ok(())
}

pub fn toggle_legend(app: &mut App) -> Result<()> {
    app.cx.screen.legend = Some(frame::layout(app).legend.is_empty());
    Ok(())
}

pub fn zoom(app: &mut App, change: fn(Zoom) -> Zoom) -> Result<()> {
    let layout = frame::layout(app);
    let camera = &mut app.cx.screen.camera;
    let furthest = if let Some(Zoom::Far(scale)) = layout.whole_zoom { scale } else { 1 };
    camera.zoom = match camera.zoom.or(layout.boards.first().map(|board| board.grid.zoom)).map(change) {
        Some(Zoom::Far(scale)) => Some(Zoom::Far(scale.min(furthest))),
        zoom => zoom,
    };
    Ok(())
}

/// Zooms out to the whole board. If that is shown already but too small for numbers, it zooms in to show them.
pub fn toggle_fit(app: &mut App) -> Result<()> {
    let has_numbers = matches!(frame::layout(app).whole_zoom, Some(Zoom::Rows(_)));
    let zoom = &mut app.cx.screen.camera.zoom;
    *zoom = if zoom.is_none() && !has_numbers { Some(Zoom::Rows(1)) } else { None };
    Ok(())
}

pub fn toggle_mouse(cx: &mut Context) {
    cx.has_mouse ^= true;
    let words = if cx.has_mouse { "the mouse works here again" } else { "the mouse now selects text. M takes it back" };
    cx.announce(words);
}

pub fn change_speed(cx: &mut Context, factor: f64) {
    cx.player.speed = (cx.player.speed * factor).clamp(0.5, f64::from(1 << 22));
    cx.say(&format!("playing speed: {} a second", cx.player.speed));
}

pub fn toggle_past_goal(app: &mut App) -> Result<()> {
    need(app, Feature::PastGoal)?;
    let session = app.cx.session_mut();
    session.playback.go_to(session.playback.moment());
    let (until, words) = match session.playback.wants.until {
        Until::Goal => (Until::Empty, "the search will now run on past the goal"),
        Until::Empty => (Until::Goal, "the search will now stop at the goal"),
    };
    session.playback.wants.until = until;
    session.playback.work_a_little();
    app.cx.say(words);
    Ok(())
}
