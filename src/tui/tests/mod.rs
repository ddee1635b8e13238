//! The explorer, driven by keys and the mouse and read from the screen, as a user would.

mod board;
mod editing;
mod extra_rules;
mod files;
mod graphs;
mod making;
mod mazes;
mod overrides;
mod pasting;
mod patience;
mod pieces;
mod playing;
mod recovery;
mod robustness;
mod scenes;
mod screens;
mod searches;
mod sharing;
mod stepping;
mod teaching;
mod tree;
mod unsaved;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Request, dispatch, frame, keys};
use super::commands::clock;
use super::screen::{Layout, Skin};
use crate::format::{Input, Overrides, Source, library};
use crate::puzzle::Cell;
use crate::session::Playlist;

struct User {
    app: App,
    terminal: Terminal<TestBackend>,
    layout: Layout,
}

impl User {
    fn with(playlist: Option<Playlist>) -> Self {
        Self::keeping(playlist, super::Opening::Plain, None)
    }

    /// With a folder for best results and recent files.
    fn keeping(playlist: Option<Playlist>, opening: super::Opening, folder: Option<std::path::PathBuf>) -> Self {
        let mut user = Self {
            layout: Layout::default(),
            app: super::keymap::explorer(playlist, Skin { truecolor: true, ..Skin::default() }, opening, folder),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        };
        user.wait(0.0);
        user
    }

    /// On a built-in puzzle, or on the one in `text`.
    fn on(text: &str) -> Self {
        let parse = || Input::parse(Source::Named("test"), text.to_owned().into(), &Overrides::default());
        let input =
            library::find(text).map_or_else(parse, |entry| Input::open(Source::BuiltIn(entry), &Overrides::default()));
        Self::with(Some(Playlist::of_inputs(vec![input.unwrap()], 0).unwrap()))
    }

    fn opening(path: &std::path::Path) -> Self {
        Self::with(Some(Playlist::open(&[path.to_owned()], &Overrides::default(), 0).unwrap()))
    }

    fn send(&mut self, event: Event) -> &mut Self {
        dispatch(&mut self.app, event, &self.layout);
        self.wait(0.0)
    }

    /// Lets all background work finish, and so many seconds pass.
    fn wait(&mut self, seconds: f64) -> &mut Self {
        while self.app.poll() {
            std::thread::sleep(Duration::from_millis(1));
        }
        let now = self.app.cx.player.since.unwrap_or_else(Instant::now) + Duration::from_secs_f64(seconds);
        clock::tick(&mut self.app, now);
        while self.app.poll() {
            std::thread::yield_now();
        }
        while self.app.cx.playback().has_work() {
            self.app.cx.playback_mut().work();
        }
        self.terminal.draw(|frame| self.layout = frame::draw(&mut self.app, frame)).unwrap();
        self
    }

    /// Keys by name, as in `Space*3 w Ctrl+S`.
    fn press(&mut self, names: &str) -> &mut Self {
        for word in names.split_whitespace() {
            let (name, times) = match word.split_once('*') {
                Some((name, times)) if word != "*" => (name, times.parse().unwrap()),
                _ => (word, 1),
            };
            (0..times).for_each(|_| _ = self.send(Event::Key(keys::event(name).unwrap())));
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| _ = self.send(Event::Key(KeyCode::Char(letter).into())));
        self
    }

    /// As a terminal sends it, with a bare CR between lines.
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.replace('\n', "\r")))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height))
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE }))
    }

    fn drag(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from)
            .mouse(MouseEventKind::Drag(MouseButton::Left), to)
            .mouse(MouseEventKind::Up(MouseButton::Left), to)
    }

    fn click(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at).mouse(MouseEventKind::Up(MouseButton::Left), at)
    }

    /// Clicks on the last place where `text` shows.
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let (y, before) = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, y)| Some((y, &line[..line.find(text)?])))
            .last()
            .unwrap_or_else(|| panic!("no `{text}` in\n{screen}"));
        self.click(Position::new(before.width() as u16, y))
    }

    /// Where a cell is, on one of the boards.
    fn place(&self, board: usize, row: usize, col: usize) -> Position {
        let grid = self.layout.boards[board].grid;
        let (row, col) = grid.window.block_of(Cell::at(row, col)).unwrap();
        grid.text_area(row, col).as_position()
    }

    fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn screen(&self) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            cells.iter().enumerate().for_each(|(x, cell)| line.extend((line.width() == x).then_some(cell.symbol())));
            line.trim_end().to_owned() + "\n"
        };
        self.buffer().content.chunks(self.buffer().area.width.max(1).into()).map(line).collect()
    }

    /// Whether the screen has `text`, perhaps over a line break, in a dialog too.
    fn shows(&self, text: &str) -> bool {
        let holds = |screen: &str| screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(text);
        holds(&self.screen()) || holds(&self.screen().replace('│', " "))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no `{text}` in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "`{text}` in\n{}", self.screen());
        self
    }

    /// The board as it would be saved, with its keys and doors.
    #[track_caller]
    fn has(&mut self, rows: &str) -> &mut Self {
        let puzzle = self.app.cx.puzzle();
        let drawn = crate::format::convert::write(crate::format::Format::Grid, std::slice::from_ref(puzzle));
        let row = |(row, line): (usize, &str)| {
            let size = puzzle.size();
            let tile = |col: usize| puzzle.board.tile(Cell::at(row % size.rows, col).on(row / size.rows));
            let symbol = |(col, symbol): (usize, char)| if tile(col).is_lock() { tile(col).symbol() } else { symbol };
            line.char_indices().map(symbol).collect::<String>()
        };
        assert_eq!(drawn.split_whitespace().enumerate().map(row).collect::<Vec<_>>().join(" "), rows);
        self
    }

    fn has_quit(&self) -> bool {
        self.app.cx.requests.contains(&Request::Quit)
    }
}
