//! The gallery's state: which built-in puzzle is picked out, and which lines of the list show.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::format::library::{self, Entry, Shelf};
use crate::search::Space;

#[derive(Debug)]
pub struct Gallery {
    /// An index into the library.
    pub selected: usize,
    pub preview: Space,
    titles: Vec<String>,
    /// Whether there is an open puzzle behind it to go back to.
    pub can_close: bool,
}

/// One line of the list.
#[derive(Clone, Copy, Debug)]
pub enum Line {
    Gap,
    Heading(Shelf),
    Entry(usize),
}

impl Gallery {
    pub fn new(can_close: bool) -> Self {
        let titles = library::ALL.iter().map(|entry| entry.puzzle().title).collect();
        Self { selected: 0, preview: Space::new(&library::ALL[0].puzzle()), titles, can_close }
    }

    pub fn entry(&self) -> &'static Entry {
        &library::ALL[self.selected]
    }

    pub fn title(&self, index: usize) -> &str {
        &self.titles[index]
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(library::ALL.len() - 1);
        self.preview = Space::new(&self.entry().puzzle());
    }

    /// The list, and the preview beside it.
    pub fn areas(body: Rect) -> [Rect; 2] {
        Layout::horizontal([Constraint::Length(36), Constraint::Fill(1)])
            .spacing(2)
            .areas(body.inner(Margin::new(0, 1)))
    }

    /// The lines that show in a list so many rows high.
    pub fn lines(&self, height: usize) -> Vec<Line> {
        let shelf = |shelf: Shelf| {
            let entries = (0..library::ALL.len()).filter(move |&index| library::ALL[index].shelf == shelf);
            [Line::Gap, Line::Heading(shelf)].into_iter().chain(entries.map(Line::Entry))
        };
        let lines: Vec<Line> = Shelf::ALL.into_iter().flat_map(shelf).skip(1).collect();
        let selected =
            lines.iter().position(|line| matches!(line, Line::Entry(index) if *index == self.selected)).unwrap_or(0);
        let first = (selected + 3.min(height / 2) + 1).min(lines.len()).saturating_sub(height);
        lines.into_iter().skip(first).take(height).collect()
    }
}
