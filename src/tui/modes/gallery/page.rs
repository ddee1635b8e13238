//! The gallery's page: the tabs, one tab's list, and a preview that does not show the answer.

use anyhow::Result;
use ratatui::layout::{Constraint, Layout as Split, Rect};

use super::preview;
use super::tabs::{GalleryEntry, TABS, entries};
use crate::format::library::Shelf;
use crate::search::Direction;
use crate::tui::app::{App, Context, Event, Handled, Key, Mode, ModeId, Mouse, Response, run};
use crate::tui::commands::files::{Leave, leave, leave_then};
use crate::tui::modes::play;
use crate::tui::modes::stage::HELP;
use crate::tui::screen::{Hint, Layout, Pen, Tone, below, draw_message};
use crate::words::one_line;

pub struct Gallery {
    items: Vec<GalleryItem>,
    selected: usize,
    /// Whether there is an open puzzle behind it, for Esc to go back to.
    can_close: bool,
}

struct GalleryItem {
    tab: usize,
    entry: GalleryEntry,
    title: String,
}

/// One line of the list.
#[derive(Clone, Copy, PartialEq)]
enum ListRow {
    Gap,
    Heading(Shelf),
    Item(usize),
}

/// Where the page's parts are.
struct GalleryAreas {
    tabs: [Rect; TABS.len()],
    about: Rect,
    list: Rect,
    preview: Rect,
}

impl GalleryAreas {
    fn of(body: Rect) -> Self {
        let tabs = TABS.each_ref().map(|tab| Constraint::Length(tab.name.len() as u16 + 2));
        let row = |rows: usize| Rect { height: below(body, rows).height.min(1), ..below(body, rows) };
        let rest = below(body, if body.height < 12 { 3 } else { 4 });
        let [list, preview] = Split::horizontal([Constraint::Length(36), Constraint::Fill(1)])
            .spacing(2)
            .areas(Rect { height: rest.height.saturating_sub(1), ..rest });
        Self { tabs: Split::horizontal(tabs).spacing(1).areas(row(1)), about: row(2), list, preview }
    }
}

impl Gallery {
    pub fn new(cx: &Context) -> Self {
        let best_results = cx.best_results.as_ref();
        let title = |entry: &GalleryEntry| match entry {
            GalleryEntry::RecentFile(file) => one_line(&file.file_name().unwrap_or_default().to_string_lossy()),
            GalleryEntry::Shortcut(shortcut) => shortcut.title.to_owned(),
            GalleryEntry::Puzzle(entry) => {
                let puzzle = entry.puzzle();
                let is_solved = best_results.is_some_and(|best_results| best_results.get(&puzzle).is_some());
                puzzle.title + if is_solved { " ✓" } else { "" }
            }
        };
        let item = |(tab, entry): (usize, GalleryEntry)| GalleryItem { tab, title: title(&entry), entry };
        let items = entries(cx.recent_files()).into_iter().map(item).collect();
        Self { items, selected: 0, can_close: false }
    }

    /// Opens over the current puzzle, and selects that puzzle if it is a built-in one.
    pub fn open(app: &mut App) -> Result<()> {
        app.push(Self::at_open_puzzle(&app.cx));
        Ok(())
    }

    fn at_open_puzzle(cx: &Context) -> Self {
        let gallery = Self::new(cx);
        let is_open =
            |item: &GalleryItem| matches!(item.entry, GalleryEntry::Puzzle(entry) if entry.puzzle() == *cx.puzzle());
        Self { selected: gallery.items.iter().position(is_open).unwrap_or(0), can_close: true, ..gallery }
    }

    fn item(&self) -> &GalleryItem {
        &self.items[self.selected]
    }

    fn select(&mut self, index: usize) -> Handled {
        self.selected = index.min(self.items.len() - 1);
        Ok(Response::Done)
    }

    fn select_tab(&mut self, tab: usize) -> Handled {
        self.select(self.items.partition_point(|item| item.tab < tab))
    }

    fn is_level(&self) -> bool {
        self.item().entry.shelf().is_some_and(Shelf::is_for_playing)
    }

    fn open_selected(&self, is_played: bool) -> Handled {
        let target = match &self.item().entry {
            GalleryEntry::Shortcut(shortcut) => return run(shortcut.begin),
            GalleryEntry::Puzzle(entry) => Leave::BuiltIn(entry),
            GalleryEntry::RecentFile(file) => Leave::Open(file.clone()),
        };
        run(move |app| if is_played { leave_then(app, target, play_from_gallery) } else { leave(app, target) })
    }

    /// The visible lines of a list that is `height` rows high, and how many items are below them.
    fn lines(&self, height: usize) -> (Vec<ListRow>, usize) {
        let (mut lines, mut shelf) = (Vec::new(), None);
        for (index, item) in self.items.iter().enumerate().filter(|(_, item)| item.tab == self.item().tab) {
            if let Some(new) = item.entry.shelf()
                && shelf != Some(new)
            {
                shelf = Some(new);
                if !lines.is_empty() {
                    lines.push(ListRow::Gap);
                }
                lines.push(ListRow::Heading(new));
            }
            lines.push(ListRow::Item(index));
        }
        let selected = lines.iter().position(|&line| line == ListRow::Item(self.selected)).unwrap_or(0);
        let first = (selected + 3.min(height / 2) + 1).min(lines.len()).saturating_sub(height);
        let more = lines.iter().skip(first + height).filter(|line| matches!(line, ListRow::Item(_))).count();
        (lines.into_iter().skip(first).take(height).collect(), more)
    }

    fn draw_preview(&self, pen: &mut Pen<'_>, area: Rect) {
        match &self.item().entry {
            GalleryEntry::Shortcut(shortcut) => preview::draw(pen, area, None, shortcut.about),
            GalleryEntry::Puzzle(entry) => {
                let puzzle = entry.puzzle();
                preview::draw(pen, area, Some(&puzzle), &puzzle.notes);
            }
            GalleryEntry::RecentFile(file) => {
                preview::draw(pen, area, preview::read(file).as_ref(), &one_line(&file.to_string_lossy()));
            }
        }
    }

    fn key(&mut self, key: &Key<'_>) -> Handled {
        let tab = |direction: Direction| direction.wrapping(self.item().tab, TABS.len());
        match key.name {
            "↓" | "j" => self.select(self.selected + 1),
            "↑" | "k" | "PgUp" => self.select(self.selected.saturating_sub(1)),
            "→" | "l" | "Tab" => self.select_tab(tab(Direction::Forward)),
            "←" | "h" | "Shift+Tab" => self.select_tab(tab(Direction::Back)),
            "Home" => self.select(0),
            "End" => self.select(usize::MAX),
            "p" | "e" => self.open_selected(key.name == "p"),
            "Enter" | "Space" | "PgDn" => self.open_selected(self.is_level()),
            _ => Ok(if key.is_general { Response::Pass } else { Response::Done }),
        }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>) -> Handled {
        let GalleryAreas { tabs, list, preview, .. } = GalleryAreas::of(mouse.layout.body);
        let is_pressed = |area: &Rect| mouse.is_press() && area.contains(mouse.position);
        let line = list.rows().zip(self.lines(list.height.into()).0).find(|(row, _)| is_pressed(row));
        match (mouse.wheel(), line, tabs.iter().position(is_pressed)) {
            (Some(Direction::Forward), ..) => self.select(self.selected + 1),
            (Some(Direction::Back), ..) => self.select(self.selected.saturating_sub(1)),
            (.., Some(tab)) => self.select_tab(tab),
            (_, Some((_, ListRow::Item(index))), _) if index != self.selected => self.select(index),
            (_, Some((_, ListRow::Item(_))), _) => self.open_selected(self.is_level()),
            _ if is_pressed(&preview) => self.open_selected(self.is_level()),
            _ => Ok(Response::Done),
        }
    }
}

fn play_from_gallery(app: &mut App) -> Result<()> {
    let gallery = Gallery { can_close: true, ..Gallery::new(&app.cx) };
    play::open(app, Some(Box::new(gallery)))
}

impl Mode for Gallery {
    fn id(&self) -> ModeId {
        ModeId::Gallery
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Escape if !self.can_close => Ok(Response::Done),
            // The gallery is shown again after a game, and that puzzle may now be solved.
            Event::Edited(_) => {
                *self = Self { can_close: self.can_close, ..Self::at_open_puzzle(cx) };
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let mut hints = vec![("→", "next tab")];
        match self.item().entry.shelf() {
            Some(_) if self.is_level() => hints.extend([("Enter", "play"), ("e", "explore")]),
            Some(_) => hints.extend([("Enter", "open"), ("p", "play")]),
            None => hints.push(("Enter", "open")),
        }
        let back = if self.can_close { ("Esc", "back") } else { HELP };
        hints.extend([("Ctrl+N", "new"), ("Ctrl+O", "open a file"), back, ("q", "quit")]);
        Some(hints)
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let motto = pen.span("  breadth-first search, layer by layer", Tone::Quiet);
        pen.line(layout.header, vec![pen.span("gridwave", Tone::Accent), motto]);
        let GalleryAreas { tabs, about, list, preview } = GalleryAreas::of(layout.body);
        for (index, (tab, area)) in TABS.iter().zip(tabs).enumerate() {
            pen.text(
                area,
                &format!(" {} ", tab.name),
                if index == self.item().tab { Tone::Selected } else { Tone::Strong },
            );
        }
        pen.text(about, TABS[self.item().tab].about, Tone::Quiet);
        let (lines, more) = self.lines(list.height.into());
        for (row, line) in list.rows().zip(lines) {
            match line {
                ListRow::Gap => {}
                ListRow::Heading(shelf) => pen.text(row, shelf.title(), Tone::Highlight),
                ListRow::Item(index) if index == self.selected => {
                    let width = usize::from(row.width).saturating_sub(2);
                    pen.text(row, &format!("▸ {:width$}", self.items[index].title), Tone::Selected);
                }
                ListRow::Item(index) => pen.text(row, &format!("  {}", self.items[index].title), Tone::Text),
            }
        }
        if more > 0 {
            pen.text(Rect { y: list.bottom(), height: 1, ..list }, &format!("  ↓ {more} more"), Tone::Quiet);
        }
        self.draw_preview(pen, preview);
        draw_message(pen, layout);
    }
}
