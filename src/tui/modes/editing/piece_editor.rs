//! The tool for drawing a piece. It has a page for each pose, and one for each turn.

use std::sync::Arc;

use anyhow::Result;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::tool;
use crate::puzzle::{Offset, Piece};
use crate::search::Direction;
use crate::session::{Edit, EditError, PiecePart};
use crate::tui::app::{Action, App, Context, Dialog, Event, Handled, Key, Mode, ModeId, Mouse, Response, run};
use crate::tui::commands::editing::edit;
use crate::tui::modes::stage::DONE;
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, ToolPanel, below};
use crate::view::{Look, PANEL_WIDTH, Shade, writing};

/// How far from the anchor the grid reaches, and the columns that a square of it takes.
const REACH: i32 = 3;
const SQUARE: u16 = 3;

#[derive(Default)]
struct PieceEditor {
    page: usize,
    cursor: Offset,
}

pub fn open(app: &mut App) -> Result<()> {
    tool::open(app, PieceEditor::default())
}

fn squares(area: Rect) -> impl Iterator<Item = (Offset, Rect)> {
    let offsets = (-REACH..=REACH).flat_map(|rows| (-REACH..=REACH).map(move |cols| Offset::new(rows, cols)));
    offsets.map(move |at| {
        (
            at,
            Rect::new(area.x + 2 + SQUARE * (at.cols + REACH) as u16, area.y + 2 + (at.rows + REACH) as u16, SQUARE, 1),
        )
    })
}

fn set_piece(piece: Result<Piece, EditError>) -> Handled {
    let change = Edit::Piece(Arc::new(piece?));
    run(move |app| edit(app, &change))
}

impl PieceEditor {
    fn page(&self, piece: &Piece) -> PiecePart {
        let pages = PiecePart::all(piece);
        pages[self.page.min(pages.len() - 1)]
    }

    fn title(&self, piece: &Piece) -> String {
        let [from, to] = self.page(piece).poses(piece).map(|pose| &piece.poses[pose].name);
        match self.page(piece) {
            PiecePart::Pose(_) => format!("Pose: {from}"),
            PiecePart::Turn(index) => format!("{}: {from} to {to}", piece.moves[index].label()),
        }
    }

    fn rename(&self, cx: &Context) -> Handled {
        let (piece, page) = (Arc::clone(&cx.puzzle().piece), self.page(&cx.puzzle().piece));
        let submit = move |app: &mut App, typed: &str| edit(app, &Edit::Piece(Arc::new(page.renamed(&piece, typed)?)));
        run(move |app| Dialog::prompt("Name", "What is it called?", "", submit).ask(app))
    }

    fn draw_page(&self, pen: &mut Pen<'_>, piece: &Piece, area: Rect) {
        let page = self.page(piece);
        let [from, to] = page.poses(piece).map(|pose| &piece.poses[pose].cells);
        let (by, clear) = if let PiecePart::Turn(index) = page {
            (piece.moves[index].by, &piece.moves[index].clear[..])
        } else {
            (Offset::ZERO, &[][..])
        };
        let pages = PiecePart::all(piece).len();
        pen.text(area, &self.title(piece), Tone::Strong);
        pen.text(below(area, 1), &format!("Page {} of {pages}", self.page.min(pages - 1) + 1), Tone::Quiet);
        for (at, square) in squares(area) {
            let (shade, sign) = match at {
                Offset::ZERO => (Shade::Path, '@'),
                _ if from.contains(&at) => (Shade::Path, 'x'),
                _ if to.contains(&(at + -by)) => (Shade::Frontier, 'o'),
                _ if clear.contains(&at) => (Shade::Maybe, '~'),
                _ => (Shade::Bare, writing::sign(&Look::default(), pen.skin.glyphs())),
            };
            let style = pen.skin.swatch(&Look { shade, odd: (at.rows + at.cols) % 2 != 0, ..Look::default() });
            let text = if at == self.cursor { format!("[{sign}]") } else { format!(" {sign} ") };
            pen.line(square.intersection(area), Span::styled(text, style));
        }
        let words = match page {
            PiecePart::Pose(_) => {
                "Draw the cells that the piece covers; @ is its anchor. n adds this pose turned, with a turn to it and back."
            }
            PiecePart::Turn(_) => {
                "x is the piece before, and o after. Draw the other cells, ~, that must be clear for it."
            }
        };
        pen.paragraph(
            below(Rect { width: area.width.saturating_sub(1), ..area }, 2 * REACH as usize + 4),
            words,
            Tone::Quiet,
        );
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        let piece = &cx.puzzle().piece;
        match key.name {
            "Enter" | "w" => set_piece(self.page(piece).toggled(piece, self.cursor)),
            "Del" => set_piece(self.page(piece).removed(piece)),
            "t" => self.rename(cx),
            "n" => {
                let (piece, pose) = self.page(piece).with_next_pose(piece)?;
                self.page = pose;
                set_piece(Ok(piece))
            }
            _ => Ok(Response::Pass),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let pages = PiecePart::all(&cx.puzzle().piece).len();
        match action {
            Action::Cursor(by) => {
                if (self.cursor + by).reach() <= REACH as usize {
                    self.cursor = self.cursor + by;
                }
            }
            Action::Plane(direction) => self.page = direction.wrapping(self.page.min(pages - 1), pages),
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let Some(panel) = mouse.clicked_panel() else {
            return Ok(Response::Pass);
        };
        let hit = squares(Rect { x: panel.x + 1, ..panel }).find(|(_, square)| square.contains(mouse.position));
        let Some((at, _)) = hit else { return self.act(Action::Plane(Direction::Forward), cx) };
        self.cursor = at;
        set_piece(self.page(&cx.puzzle().piece).toggled(&cx.puzzle().piece, at))
    }
}

impl Mode for PieceEditor {
    fn id(&self) -> ModeId {
        ModeId::PieceEditor
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Action(action) => self.act(action, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Escape => tool::escape(),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let piece = &cx.puzzle().piece;
        let drawing = |pen: &mut Pen<'_>, area: Rect| self.draw_page(pen, piece, area);
        picture.tool = Some(ToolPanel::new(PANEL_WIDTH, (self.title(piece), Vec::new()), drawing));
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![
            ("Enter", "on or off"),
            ("Tab", "page"),
            ("n", "new pose"),
            ("t", "name"),
            ("Del", "remove"),
            ("m", "moves"),
            ("u", "undo"),
            DONE,
        ])
    }
}
