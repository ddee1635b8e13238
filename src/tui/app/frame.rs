//! Builds a picture from the modes, from the bottom up, and draws it as a frame.

use ratatui::Frame;

use super::{App, Level, Mode, ModeId};
use crate::search::Moment;
use crate::tui::screen::{CameraAim, Layout, Pen, Picture, Tone, Words, arrange, draw_hints, draw_picture};
use crate::view::{Stage, highlight_marks, node_highlight_marks};
use crate::words::sentence;

/// Draws a frame, and gives its layout.
pub fn draw(app: &mut App, frame: &mut Frame<'_>) -> Layout {
    app.cx.screen.area = frame.area();
    move_cursor_to_large_plane(app);
    let skin = app.cx.screen.skin;
    let mut pen = Pen { buffer: frame.buffer_mut(), skin, caret: None };
    let (picture, layout) = look(app);
    draw_picture(&mut pen, &picture, &app.cx.screen, &layout);
    drop(picture);
    if !layout.is_too_small() {
        for mode in app.modes() {
            mode.draw(&mut pen, &layout);
        }
    }
    draw_hints(&mut pen, &layout);
    skin.finish(pen.buffer);
    if let Some(caret) = pen.caret {
        frame.set_cursor_position(caret);
    }
    app.cx.screen.camera.centre = layout.centre;
    layout
}

/// While the large plane follows the search, the cursor goes with it. So a key acts on the plane that is on screen.
pub fn move_cursor_to_large_plane(app: &mut App) {
    if app.cx.screen.camera.aim == CameraAim::Search
        && app.cx.board().planes().count() > 1
        && let Some(large) = layout(app).large
        && large < app.cx.board().planes().count()
    {
        let plane = app.cx.board().planes().get(large);
        app.cx.session_mut().set_plane(plane);
    }
}

/// Where everything would be in a frame drawn now.
pub fn layout(app: &App) -> Layout {
    look(app).1
}

/// What a frame drawn now would show, and where.
pub fn look(app: &App) -> (Picture<'_>, Layout) {
    let cx = &app.cx;
    // An activity takes the place of the mode at the bottom.
    let has_activity = app.modes().any(|mode| mode.id().level() == Level::Activity);
    let modes: Vec<&dyn Mode> = app.modes().skip(has_activity.into()).collect();
    let mut picture = surroundings(app);
    for mode in &modes {
        mode.show(cx, &mut picture);
    }
    // The tools of a board need its cells.
    if picture.tool.is_some() && cx.puzzle().graph.is_none() {
        picture.stage.graphs = None;
    }
    let mut layout = arrange(&picture, &cx.screen);
    for mode in &modes {
        picture.stage.boards.add_marks(&mode.marks(cx, &layout));
    }
    picture.stage.boards.add_marks(&highlight_marks(cx.puzzle(), &cx.highlights));
    picture.stage.boards.add_marks(&node_highlight_marks(cx.puzzle(), &cx.lit_nodes));
    picture.stage.boards.add_marks(&picture.ghost);
    if !picture.is_bare() {
        layout.place_hints(modes.iter().rev().find_map(|mode| mode.hints(cx, &layout)).unwrap_or_default());
    }
    (picture, layout)
}

/// What is in the picture whatever the mode.
fn surroundings(app: &App) -> Picture<'_> {
    let cx = &app.cx;
    let session = cx.session();
    let search = session.playback.search();
    let pasted = session.document.case().and_then(|case| Some((case.index, case.pasted_input.as_ref()?.case_count())));
    let position = match pasted.unwrap_or((cx.playlist.position(), cx.playlist.length())) {
        (_, 1) => String::new(),
        (index, count) => format!("  {}/{count}", index + 1),
    };

    let is_tracing = session.playback.outcome().is_some_and(|outcome| outcome.moves().is_some())
        && session.playback.path().is_none();
    let modified = if session.document.is_modified() { " *" } else { "" };
    let mouse = if cx.has_mouse { "" } else { "  mouse off" };
    Picture {
        stage: Stage::empty(search.board()),
        name: session.document.name(),
        badge: format!("{modified}{position}{mouse}"),
        cursor: session.cursor,
        ghost: Vec::new(),
        work: if session.playback.is_searching() {
            Some(("searching".into(), search.share()))
        } else if is_tracing {
            Some(("tracing".into(), 1.0))
        } else {
            None
        },
        notice: cx.notice.clone(),
        warning: warning(app),
        tool: None,
        scale: None,
        is_presenting: false,
        is_page: app.is_open(ModeId::Gallery),
        is_covered: app.modes().any(|mode| mode.id().covers_keys()),
    }
}

fn warning(app: &App) -> Option<Words> {
    if let Some(trouble) = &app.cx.document().store.reload_error {
        return Some((format!("The file cannot be reloaded, so this is its last good board: {trouble}"), Tone::Bad));
    }
    if let Some(hint) = app.cx.keyboard_hint {
        return Some((hint.to_owned(), Tone::Quiet));
    }
    let puzzle = app.cx.puzzle();
    if let Err(flaw) = puzzle.check_targets() {
        return Some((sentence(&flaw.to_string()), Tone::Highlight));
    }
    let is_being_drawn = app.is_open(ModeId::Editor) && app.cx.playback().moment() == Moment::default();
    let text = match (!puzzle.has_start(), puzzle.has_goal() || puzzle.counts_regions()) {
        (true, _) if puzzle.graph.is_some() => return None,
        (true, false) => "No start, no goal: s puts the start at the cursor, and g the goal.",
        (true, true) => "No start: s puts the start at the cursor.",
        (false, false) if is_being_drawn => "No goal: g puts the goal at the cursor.",
        _ => return None,
    };
    Some((text.to_owned(), Tone::Accent))
}
