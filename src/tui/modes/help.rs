//! The help: one short page, and then every key by topic.

use anyhow::Result;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::search::Direction;
use crate::tui::app::{App, Context, Event, Group, Handled, Key, Mode, ModeId, Mouse, Response};
use crate::tui::screen::{Hint, Layout, Pen, Tone, below, legend};
use crate::view::ColourLegend;

const WIDTH: u16 = 76;
/// Columns for a key, and for a key with its words on the first page.
const KEY: usize = 13;
const COLUMN: u16 = 44;

const FIRST_PAGE: [Hint; 14] = [
    ("Space  Bksp", "next layer, previous layer"),
    (".  >", "one state, one move"),
    ("Enter", "play or pause"),
    ("End  Home", "end of the search, beginning"),
    ("E", "edit the board"),
    ("Arrows  w", "move the cursor, toggle a wall"),
    ("s  g  u", "put the start, the goal; undo"),
    ("C", "change the size or the piece"),
    ("Q  c  i", "the queue, the code, a state"),
    ("p  t", "replay the path, try it yourself"),
    ("O", "the gallery: puzzles and files"),
    ("M", "mouse off, to select text"),
    (":", "find any command"),
    ("q", "quit"),
];

const FIRST_PAGE_IN_GRAPH: [Hint; 14] = {
    let mut page = FIRST_PAGE;
    page[4] = ("E", "edit the graph");
    page[5] = ("Arrows  f", "choose a node; find one");
    page[7] = ("y", "sort the nodes into layers");
    page[9] = ("p  e", "replay the path, predict");
    page
};

const FIRST_PAGE_IN_EDITOR: [Hint; 14] = [
    ("Arrows", "move the cursor"),
    ("w  f", "paint a wall, floor"),
    ("s  g", "put the start, the goal"),
    ("Click, drag", "paint with the last brush"),
    ("o", "costs, ice, keys, fire; tools"),
    ("u  U", "undo, redo"),
    ("Space  Bksp", "next layer, previous layer"),
    ("C", "change the size or the piece"),
    ("a  t", "advice, try it yourself"),
    ("Ctrl+S", "save"),
    ("Esc", "leave the editor"),
    ("M", "mouse off, to select text"),
    (":", "find any command"),
    ("q", "quit"),
];

const FIRST_PAGE_IN_GRAPH_EDITOR: [Hint; 14] = [
    ("Arrows  f", "choose a node; find one"),
    ("n  N  Del", "add, rename, remove a node"),
    ("H J K L", "move it; or drag it"),
    ("e", "draw an edge; or drag to a node"),
    ("Tab, click", "take an edge in hand"),
    ("w  r  Del", "weigh, reverse, remove it"),
    ("D", "edges go one way, or both"),
    ("a", "arrange the nodes afresh"),
    ("s  g", "put the start, the goal"),
    ("u  U", "undo, redo"),
    ("Space  Bksp", "next layer, previous layer"),
    ("Ctrl+S", "save"),
    ("Esc", "leave the editor"),
    ("q", "quit"),
];

const MOUSE: [Hint; 9] = [
    ("Click", "Put the cursor there; in the editor, paint"),
    ("Drag", "Draw walls or, from a wall, erase; not while presenting"),
    ("Drag S, G, a", "Move a start, a goal, a key or a door"),
    ("Right-click", "What can be done at that cell"),
    ("Click a hint", "Press its key"),
    ("Timeline", "Click or drag to go to a layer"),
    ("Wheel", "Scroll; sideways with Shift"),
    ("Ctrl+Wheel", "Zoom"),
    ("M", "Give the mouse to the terminal, to select text"),
];

struct Help {
    keymap: &'static [Group],
    first_page: &'static [Hint],
    /// The first page, then each group of the keymap, then the mouse.
    page: usize,
    scroll: usize,
}

pub fn open(app: &mut App) -> Result<()> {
    let first_page: &[Hint] = match (app.is_open(ModeId::Editor), app.cx.puzzle().graph.is_some()) {
        (true, true) => &FIRST_PAGE_IN_GRAPH_EDITOR,
        (true, false) => &FIRST_PAGE_IN_EDITOR,
        (false, true) => &FIRST_PAGE_IN_GRAPH,
        (false, false) => &FIRST_PAGE,
    };
    app.push(Help { keymap: app.keymap, first_page, page: 0, scroll: 0 });
    Ok(())
}

impl Help {
    fn titles(&self) -> Vec<&'static str> {
        ["Start"].into_iter().chain(self.keymap.iter().map(|&(title, _)| title)).chain(["Mouse"]).collect()
    }

    fn lines(&self) -> Vec<(String, &'static str)> {
        let owned = |lines: &[Hint]| lines.iter().map(|&(keys, words)| (keys.to_owned(), words)).collect();
        let Some(group) = self.page.checked_sub(1) else { return owned(self.first_page) };
        let Some((_, bindings)) = self.keymap.get(group) else { return owned(&MOUSE) };
        bindings.iter().map(|binding| (binding.keys.join(", "), binding.name)).collect()
    }

    /// The window, and the part of it that holds the lines. Its top is the same on every page.
    fn areas(&self, screen: Rect) -> [Rect; 2] {
        let room = screen.height.saturating_sub(1);
        let top = room.saturating_sub(22) / 3;
        let width = WIDTH.min(screen.width);
        let window = Rect::new((screen.width - width) / 2, top, width, (self.lines().len() as u16 + 4).min(room - top));
        [window, below(window.inner(Margin::new(2, 1)), 2)]
    }

    /// How many lines do not fit in the window.
    fn overflow(&self, screen: Rect) -> usize {
        self.lines().len().saturating_sub(self.areas(screen)[1].height.into())
    }

    fn turn_to(&mut self, page: usize) {
        *self = Self { page, scroll: 0, ..*self };
    }

    /// Each page's tab, and where it is.
    fn tabs(&self, window: Rect) -> Vec<(String, Rect)> {
        let inner = Rect { height: 1, ..window.inner(Margin::new(1, 1)) };
        let mut x = inner.x;
        let tab = |(page, title): (usize, &str)| {
            let text =
                if window.width < WIDTH && page != self.page { format!(" {page}") } else { format!(" {title} ") };
            let area = Rect { x, width: text.len() as u16, ..inner };
            x += area.width;
            (text, area.intersection(inner))
        };
        self.titles().into_iter().enumerate().map(tab).collect()
    }

    /// Any other key closes the help, and then does its usual job.
    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        let pages = self.titles().len();
        match key.name {
            "Tab" | "→" | "l" => self.turn_to(Direction::Forward.wrapping(self.page, pages)),
            "Shift+Tab" | "←" | "h" => self.turn_to(Direction::Back.wrapping(self.page, pages)),
            "↓" | "j" => self.scroll = self.overflow(cx.screen.area).min(self.scroll + 1),
            "↑" | "k" => self.scroll = self.scroll.saturating_sub(1),
            "?" | "Enter" | "Space" | "PgDn" => return Ok(Response::Close),
            _ => return Ok(Response::CloseAndPass),
        }
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let lines = self.overflow(cx.screen.area) + 1;
        self.scroll = mouse.wheel().and_then(|direction| direction.beside(self.scroll, lines)).unwrap_or(self.scroll);
        match self.tabs(self.areas(mouse.layout.screen)[0]).iter().position(|(_, tab)| tab.contains(mouse.position)) {
            _ if !mouse.is_press() => {}
            Some(page) => self.turn_to(page),
            None => return Ok(Response::Close),
        }
        Ok(Response::Done)
    }
}

impl Mode for Help {
    fn id(&self) -> ModeId {
        ModeId::Help
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Paste(_) => Ok(Response::CloseAndPass),
            _ => Ok(Response::Pass),
        }
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let mut hints = vec![("Tab", "next topic"), (":", "find a command"), ("Esc", "close")];
        if self.scroll < self.overflow(cx.screen.area) {
            hints.insert(1, ("↓", "more"));
        }
        Some(hints)
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let [window, body] = self.areas(layout.screen);
        pen.window(window, "Help");
        for (page, (text, area)) in self.tabs(window).into_iter().enumerate() {
            pen.text(area, &text, if page == self.page { Tone::Selected } else { Tone::Quiet });
        }
        for (row, (keys, words)) in
            body.rows().zip(self.lines().into_iter().skip(self.scroll.min(self.overflow(layout.screen))))
        {
            pen.line(
                row,
                Line::from(vec![pen.span(format!("{keys:KEY$}"), Tone::Accent), pen.span(words, Tone::Text)]),
            );
        }
        if self.page > 0 {
            return;
        }
        let beside = Rect { x: body.x + COLUMN + 4, width: body.width.saturating_sub(COLUMN + 4), ..body };
        for (row, (look, name)) in beside.rows().zip(ColourLegend::usual().entries(&Vec::new())) {
            pen.line(row.intersection(body), legend::entry(pen, &look, name));
        }
    }
}
