//! The help: every key, by topic.

use anyhow::Result;
use ratatui::layout::{Margin, Rect};

use crate::search::Direction;
use crate::tui::app::{App, Binding, Context, Group, Handled, Key, Level, Mode, Mouse, Response, Topic};
use crate::tui::screen::{Hint, Layout, Pen, Tone};

/// Columns that one column of the help takes.
const HELP_COLUMN: u16 = 38;

/// A heading, or a topic.
type HelpLine = Result<&'static Topic, &'static str>;

struct Help {
    keymap: &'static [Group],
    scroll: usize,
}

pub fn open(app: &mut App) -> Result<()> {
    app.open(Help { keymap: app.keymap, scroll: 0 });
    Ok(())
}

impl Help {
    /// The help's window, and its lines in columns. Groups are kept whole.
    fn columns(&self, screen: Rect) -> (Rect, Vec<Vec<HelpLine>>) {
        let count = usize::from((screen.width.saturating_sub(3) / HELP_COLUMN).clamp(1, 2));
        let total: usize = self.keymap.iter().map(|(_, topics)| topics.len() + 1).sum();
        let mut columns: Vec<Vec<HelpLine>> = vec![Vec::new(); count];
        let mut placed = 0;
        for (heading, topics) in self.keymap {
            columns[((placed + topics.len() / 2) * count / total).min(count - 1)]
                .extend([Err(*heading)].into_iter().chain(topics.iter().map(Ok)));
            placed += topics.len() + 1;
        }
        let (width, height) =
            (count as u16 * (HELP_COLUMN + 4) + 4, columns.iter().map(Vec::len).max().unwrap_or(0) as u16 + 2);
        let room = Rect { height: screen.height.saturating_sub(1), ..screen };
        let (width, height) = (width.min(room.width), height.min(room.height));
        (Rect::new((room.width - width) / 2, (room.height - height) / 2, width, height), columns)
    }

    /// How many lines of the help do not fit.
    fn overflow(&self, screen: Rect) -> usize {
        let (area, columns) = self.columns(screen);
        columns.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(area.height.saturating_sub(2).into())
    }
}

impl Mode for Help {
    fn level(&self) -> Level {
        Level::Window
    }

    /// Any other key closes the help and, unless that is all it is for, does its job.
    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        let last = self.overflow(cx.screen.area);
        let by = match key.name {
            "↓" | "j" => 1,
            "↑" | "k" => -1,
            "Space" | "PgDn" if self.scroll < last => 10,
            "PgUp" => -10,
            "?" | "Enter" | "Space" | "PgDn" => return Ok(Response::Close),
            _ => return Ok(Response::CloseAndPass),
        };
        self.scroll = self.scroll.saturating_add_signed(by).min(last);
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let lines = self.overflow(cx.screen.area) + 1;
        self.scroll = mouse.wheel().and_then(|way: Direction| way.beside(self.scroll, lines)).unwrap_or(self.scroll);
        Ok(if mouse.is_press() { Response::Close } else { Response::Done })
    }

    fn paste(&mut self, _: &str, _: &mut Context) -> Handled {
        Ok(Response::CloseAndPass)
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let more = (self.overflow(cx.screen.area) > 0).then_some(("↓", "more"));
        Some(more.into_iter().chain([(":", "find a command"), ("Esc", "close")]).collect())
    }

    fn draw(&self, pen: &mut Pen<'_>, &Layout { screen, .. }: &Layout) {
        let (area, columns) = self.columns(screen);
        pen.window(area, "Keys");
        let inner = area.inner(Margin::new(2, 1));
        let width = inner.width / columns.len() as u16;
        for (index, column) in columns.iter().enumerate() {
            let place = Rect { x: inner.x + index as u16 * width, width, ..inner };
            for (row, line) in place.rows().zip(column.iter().skip(self.scroll.min(self.overflow(screen)))) {
                let spans: Vec<_> = match line {
                    Err(heading) => vec![pen.span(*heading, Tone::Highlight)],
                    Ok(bindings) => {
                        let gap = if bindings.len() > 3 { " " } else { "  " };
                        let word = |word: &str| if word.is_empty() { " ".to_owned() } else { format!(" {word}{gap}") };
                        let spans = |binding: &Binding| {
                            [pen.span(binding.keys.join("/"), Tone::Accent), pen.span(word(binding.word), Tone::Text)]
                        };
                        bindings.iter().flat_map(spans).collect()
                    }
                };
                pen.line(row, spans);
            }
        }
    }
}
