//! The gallery: the built-in puzzles, with a preview that does not give their answers away.

use anyhow::Result;
use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};
use ratatui::text::Line;

use super::play;
use super::stage::HELP;
use crate::format::library::{self, Shelf};
use crate::puzzle::Cell;
use crate::scene::{Blank, Scene, Sheet, Side};
use crate::search::{Direction, Space};
use crate::session::Records;
use crate::tui::app::{App, Change, Context, Fate, Handled, Key, Level, Mode, Mouse, Response, run};
use crate::tui::commands::files::{Leave, leave, leave_then};
use crate::tui::screen::{Hint, Layout, Needs, Pen, Tone, below, cells};
use crate::words::wrap;

pub struct Gallery {
    /// An index into the library.
    selected: usize,
    preview: Space,
    titles: Vec<String>,
    /// It stays if there is no open puzzle behind it to go back to.
    on_escape: Fate,
}

/// One line of the list.
#[derive(Clone, Copy)]
enum Listed {
    Gap,
    Heading(Shelf),
    Entry(usize),
}

impl Gallery {
    pub fn new(on_escape: Fate, records: Option<&Records>) -> Self {
        let title = |entry: &library::Entry| {
            let puzzle = entry.puzzle();
            let is_solved = records.is_some_and(|records| records.get(&puzzle).is_some());
            puzzle.title + if is_solved { " ✓" } else { "" }
        };
        let titles = library::ALL.iter().map(title).collect();
        Self { selected: 0, preview: Space::new(&library::ALL[0].puzzle()), titles, on_escape }
    }

    fn select(&mut self, index: usize) -> Handled {
        self.selected = index.min(library::ALL.len() - 1);
        self.preview = Space::new(&library::ALL[self.selected].puzzle());
        Ok(Response::Done)
    }

    fn open_selected(&self) -> Handled {
        let entry = &library::ALL[self.selected];
        if entry.shelf == Shelf::Levels { self.play_selected() } else { run(|app| leave(app, Leave::BuiltIn(entry))) }
    }

    fn play_selected(&self) -> Handled {
        let entry = &library::ALL[self.selected];
        run(|app| leave_then(app, Leave::BuiltIn(entry), play_from_gallery))
    }

    /// The list, and the preview beside it.
    fn areas(body: Rect) -> [Rect; 2] {
        Split::horizontal([Constraint::Length(36), Constraint::Fill(1)]).spacing(2).areas(body.inner(Margin::new(0, 1)))
    }

    /// The lines that show in a list so many rows high.
    fn lines(&self, height: usize) -> Vec<Listed> {
        let shelf = |shelf: Shelf| {
            let entries = (0..library::ALL.len()).filter(move |&index| library::ALL[index].shelf == shelf);
            [Listed::Gap, Listed::Heading(shelf)].into_iter().chain(entries.map(Listed::Entry))
        };
        let lines: Vec<Listed> = Shelf::ALL.into_iter().flat_map(shelf).skip(1).collect();
        let selected =
            lines.iter().position(|line| matches!(line, Listed::Entry(index) if *index == self.selected)).unwrap_or(0);
        let first = (selected + 3.min(height / 2) + 1).min(lines.len()).saturating_sub(height);
        lines.into_iter().skip(first).take(height).collect()
    }

    fn draw_preview(&self, pen: &mut Pen<'_>, area: Rect) {
        let puzzle = self.preview.puzzle();
        let room = Rect { height: area.height.saturating_sub(6).min(30), ..area };
        let half_blocks = pen.skin.has_half_blocks();
        let needs = Needs { size: puzzle.size(), label: 1, titled: false, numbered: false, half_blocks };
        let scene = Scene::of(&self.preview, Side::new("", Blank(1)));
        let sheet = Sheet::new(&scene, 0, &self.preview.planes().on_floor(0), &[]);
        let grid = needs.grid(needs.any_fit(room), room, Cell::default());
        cells::draw(pen, &sheet.draw(grid.window), &grid, None);
        let facts = (format!("{} · {}", puzzle.piece.name, puzzle.size()), Tone::Accent);
        let notes = wrap(&puzzle.notes, usize::from(area.width).min(70)).into_iter().map(|line| (line, Tone::Text));
        for (row, (text, tone)) in below(area, room.height.into()).rows().zip(std::iter::once(facts).chain(notes)) {
            pen.line(row, Line::from(pen.span(text, tone)).centered());
        }
    }
}

fn play_from_gallery(app: &mut App) -> Result<()> {
    play::open(app, Some(Box::new(Gallery::new(Fate::Closes, None))))
}

impl Mode for Gallery {
    fn level(&self) -> Level {
        Level::Page
    }

    fn key(&mut self, key: &Key<'_>, _: &mut Context) -> Handled {
        match key.name {
            "↓" | "j" | "Tab" => self.select(self.selected + 1),
            "↑" | "k" | "Shift+Tab" | "PgUp" => self.select(self.selected.saturating_sub(1)),
            "p" => self.play_selected(),
            "e" => {
                let entry = &library::ALL[self.selected];
                run(|app| leave(app, Leave::BuiltIn(entry)))
            }
            "Home" => self.select(0),
            "End" => self.select(usize::MAX),
            "Enter" | "Space" | "PgDn" | "→" => self.open_selected(),
            _ => Ok(if key.is_general { Response::Pass } else { Response::Done }),
        }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, _: &mut Context) -> Handled {
        let [list, preview] = Self::areas(mouse.layout.body);
        let mut lines = list.rows().zip(self.lines(list.height.into()));
        match (mouse.wheel(), lines.find(|(row, _)| mouse.is_press() && row.contains(mouse.position))) {
            (Some(Direction::Forward), _) => self.select(self.selected + 1),
            (Some(Direction::Back), _) => self.select(self.selected.saturating_sub(1)),
            (_, Some((_, Listed::Entry(index)))) if index != self.selected => self.select(index),
            (_, Some((_, Listed::Entry(_)))) => self.open_selected(),
            _ if mouse.is_press() && preview.contains(mouse.position) => self.open_selected(),
            _ => Ok(Response::Done),
        }
    }

    /// It has been come back to, from a puzzle that may now be solved.
    fn follow(&mut self, _: Change<'_>, cx: &mut Context) -> Fate {
        let played = library::ALL.iter().position(|entry| entry.puzzle() == *cx.puzzle());
        *self = Self::new(self.on_escape, cx.records.as_ref());
        let _ = self.select(played.unwrap_or(0));
        Fate::Stays
    }

    fn escape(&mut self, _: &mut Context) -> Fate {
        self.on_escape
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let is_level = library::ALL[self.selected].shelf == Shelf::Levels;
        let back = if self.on_escape == Fate::Closes { ("Esc", "back") } else { HELP };
        Some(vec![
            ("↓", "choose"),
            ("Enter", if is_level { "play" } else { "open" }),
            if is_level { ("e", "explore") } else { ("p", "play") },
            ("Ctrl+N", "new"),
            ("Ctrl+O", "file"),
            back,
            ("q", "quit"),
        ])
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let motto = pen.span("  breadth-first search, layer by layer", Tone::Quiet);
        pen.line(layout.header, vec![pen.span("gridwave", Tone::Accent), motto]);
        let [list, preview] = Self::areas(layout.body);
        let mut more = 0;
        for (row, line) in list.rows().zip(self.lines(list.height.into())) {
            match line {
                Listed::Gap => {}
                Listed::Heading(shelf) => pen.text(row, shelf.title(), Tone::Highlight),
                Listed::Entry(index) if index == self.selected => {
                    let width = usize::from(row.width).saturating_sub(2);
                    pen.text(row, &format!("▸ {:width$}", self.titles[index]), Tone::Selected);
                }
                Listed::Entry(index) => pen.text(row, &format!("  {}", self.titles[index]), Tone::Text),
            }
            if let Listed::Entry(index) = line {
                more = library::ALL.len() - 1 - index;
            }
        }
        if more > 0 {
            pen.text(Rect { y: list.bottom(), height: 1, ..list }, &format!("  ↓ {more} more"), Tone::Quiet);
        }
        self.draw_preview(pen, preview);
    }
}
