//! From the modes to a picture, and from that to a frame.

use ratatui::Frame;

use super::{App, Level, Mode, ModeId};
use crate::tui::screen::{Layout, Pen, Picture, Stage, Tone, Words, arrange, draw_hints, draw_picture};
use crate::view::{Mark, Overlay, Shade};

impl App {
    /// Draws a frame, and gives its layout.
    pub fn draw(&mut self, frame: &mut Frame<'_>) -> Layout {
        self.cx.screen.area = frame.area();
        let skin = self.cx.screen.skin;
        let mut pen = Pen { buffer: frame.buffer_mut(), skin, caret: None };
        let (picture, layout) = self.look();
        draw_picture(&mut pen, &picture, &self.cx.screen, &layout);
        drop(picture);
        for mode in self.modes.iter().filter(|_| !layout.is_too_small()) {
            mode.draw(&mut pen, &layout);
        }
        draw_hints(&mut pen, &layout);
        skin.finish(pen.buffer);
        if let Some(caret) = pen.caret {
            frame.set_cursor_position(caret);
        }
        self.cx.screen.camera.centre = layout.centre;
        layout
    }

    /// Where everything would be in a frame drawn now.
    pub fn layout(&self) -> Layout {
        self.look().1
    }

    /// What a frame drawn now would show, and where.
    pub fn look(&self) -> (Picture<'_>, Layout) {
        let cx = &self.cx;
        let has_activity = self.modes().any(|mode| mode.id().level() == Level::Activity);
        let modes: Vec<&dyn Mode> = self.modes.iter().skip(has_activity.into()).map(Box::as_ref).collect();
        let mut picture = self.surroundings();
        for mode in &modes {
            mode.show(cx, &mut picture);
        }
        let mut layout = arrange(&picture, &cx.screen);
        let highlights = cx.highlights.iter().filter(|&&cell| cx.puzzle().size().contains(cell)).map(|&cell| Mark {
            cell,
            plane: None,
            overlay: Overlay::Shade(Shade::Lit),
        });
        let marks: Vec<Mark> = modes
            .iter()
            .flat_map(|mode| mode.marks(cx, &layout))
            .chain(highlights)
            .chain(picture.ghost.clone())
            .collect();
        for side in &mut picture.stage.boards.sides {
            side.marks.extend(&marks);
        }
        if !picture.is_bare() {
            layout.place_hints(modes.iter().rev().find_map(|mode| mode.hints(cx, &layout)).unwrap_or_default());
        }
        (picture, layout)
    }

    /// What is in the picture whatever the mode.
    fn surroundings(&self) -> Picture<'_> {
        let cx = &self.cx;
        let session = cx.session();
        let search = session.playback.search();
        let pasted =
            session.document.case().and_then(|case| Some((case.index, case.pasted_input.as_ref()?.case_count())));
        let position = match pasted.unwrap_or((cx.playlist.position(), cx.playlist.length())) {
            (_, 1) => String::new(),
            (index, count) => format!("  {}/{count}", index + 1),
        };

        let is_tracing = session.playback.outcome().is_some_and(|outcome| outcome.moves().is_some())
            && session.playback.path().is_none();
        Picture {
            stage: Stage::empty(&search.rules),
            name: session.document.name(),
            badge: format!("{}{position}", if session.document.is_modified() { " *" } else { "" }),
            cursor: session.cursor,
            ghost: Vec::new(),
            work: if session.playback.is_searching() {
                Some(("searching".into(), search.share()))
            } else {
                is_tracing.then(|| ("tracing".into(), 1.0))
            },
            notice: cx.notice.clone(),
            warning: self.warning(),
            tool: None,
            scale: None,
            is_presenting: false,
            is_drawn_on: false,
            is_page: self.is_open(ModeId::Gallery),
            is_covered: self.modes().any(|mode| mode.id().covers_keys()),
        }
    }

    fn warning(&self) -> Option<Words> {
        if let Some(trouble) = &self.cx.document().store.reload_error {
            return Some((
                format!("The file cannot be reloaded, so this is its last good board: {trouble}"),
                Tone::Bad,
            ));
        }
        if let Some(hint) = self.layout_hint {
            return Some((hint.to_owned(), Tone::Quiet));
        }
        let puzzle = self.cx.puzzle();
        let (text, tone) = match (puzzle.starts.len(), puzzle.has_goal()) {
            (0, false) => {
                ("No start, no goal: s puts the start at the cursor, and g the goal. R resizes.", Tone::Accent)
            }
            (0, _) => ("No start: s puts the start at the cursor.", Tone::Accent),
            _ => return None,
        };
        Some((text.to_owned(), tone))
    }
}
