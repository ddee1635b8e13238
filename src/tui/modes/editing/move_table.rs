//! The move table of a piece, as a small grid on which moves are switched on and off.

use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::tool;
use crate::analysis::check_full_bfs;
use crate::puzzle::{Cost, Move, Oddities, Offset, Piece, Puzzle, Repeat, limits};
use crate::session::{Edit, editable_copy};
use crate::tui::app::{
    Action, App, Context, Dialog, Event, Handled, Key, Message, Mode, ModeId, Mouse, Response, frame, run,
};
use crate::tui::commands::editing::edit;
use crate::tui::modes::stage::{BACK, DONE, NEXT};
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, ToolPanel, below};
use crate::view::{Look, PANEL_WIDTH, Shade, move_list, writing};
use crate::words::count;

/// Columns that a square of the grid takes.
const SQUARE: u16 = 3;

struct MoveTable {
    cursor: Offset,
    /// While comparing tables, the other table. It is edited in place of the puzzle's own.
    rival: Option<Arc<Piece>>,
}

pub fn open(app: &mut App, rival: Option<Arc<Piece>>) -> Result<()> {
    ensure!(app.cx.puzzle().pieces.is_empty(), "the move table does not go with several pieces");
    tool::open(app, MoveTable { cursor: Offset::ZERO, rival })
}

/// A pasted table replaces the piece's moves. While comparing, it replaces the other table.
pub fn take_pasted(app: &mut App, offsets: Vec<Offset>) -> Result<()> {
    ensure!(
        app.cx.puzzle().piece.is_simple(),
        "a pasted table is for a piece of one cell, which the {} is not",
        app.cx.puzzle().piece.name
    );
    if !app.is_open(ModeId::MoveTable) {
        let rival = if app.is_open(ModeId::Compare) { Some(Arc::clone(&app.cx.puzzle().piece)) } else { None };
        open(app, rival)?;
    }
    app.send(Message::SetMoves(offsets.into_iter().map(Move::jump).collect()))?;
    app.cx.say("took the pasted table, with dx as rows; x swaps dx and dy");
    Ok(())
}

fn can_compare(puzzle: &Puzzle) -> bool {
    puzzle.piece.is_simple() && check_full_bfs(puzzle, "").is_ok()
}

/// Where the square for `offset` is in the panel.
fn square(area: Rect, reach: i32, offset: Offset) -> Rect {
    Rect::new(area.x + 3 + SQUARE * (offset.cols + reach) as u16, area.y + 2 + (offset.rows + reach) as u16, SQUARE, 1)
}

const fn sign_of(step: &Move) -> char {
    match step.repeat {
        Repeat::Never => 'o',
        Repeat::Ride(_) => 'R',
        Repeat::Slide => 'S',
    }
}

fn offsets(reach: i32) -> impl Iterator<Item = Offset> {
    (-reach..=reach).flat_map(move |rows| (-reach..=reach).map(move |cols| Offset::new(rows, cols)))
}

impl MoveTable {
    fn piece<'a>(&'a self, cx: &'a Context) -> &'a Piece {
        self.rival.as_ref().unwrap_or(&cx.puzzle().piece)
    }

    /// How many squares the grid reaches from the piece, in a panel that is `rows` high.
    fn reach(&self, cx: &Context, rows: u16) -> i32 {
        let longest = self.piece(cx).moves.iter().map(|step| step.by.reach()).max().unwrap_or(0);
        longest.max(3).min(usize::from(rows.saturating_sub(7) / 2).clamp(1, 6)) as i32
    }

    /// Takes away one move to the cursor or, if there is none, adds one.
    fn toggle(&mut self, cx: &Context) -> Handled {
        let mut moves = self.piece(cx).moves.clone();
        if let Some(index) = moves.iter().rposition(|step| step.by == self.cursor && step.to.is_none()) {
            moves.remove(index);
        } else {
            ensure!(self.cursor != Offset::ZERO, "that is where the piece stands");
            moves.push(Move::jump(self.cursor));
        }
        self.set_moves(cx, moves)
    }

    /// Edits the puzzle's table or, while comparing, the other table.
    fn set_moves(&mut self, cx: &Context, moves: Vec<Move>) -> Handled {
        ensure!((1..=limits::MOVES).contains(&moves.len()), "a piece has from 1 to {} moves", limits::MOVES);
        let piece = Arc::new(Piece { moves, ..editable_copy(self.piece(cx)) });
        let Some(rival) = &mut self.rival else { return run(|app| edit(app, &Edit::Piece(piece))) };
        *rival = Arc::clone(&piece);
        run(|app| app.send(Message::CompareWith(piece)).map(drop))
    }

    /// Changes the move under the cursor. With the cursor in the middle, it changes every move.
    fn change_chosen(&mut self, cx: &Context, change: impl Fn(&mut Move)) -> Handled {
        self.chosen(cx).context("there is no move here: Enter adds one")?;
        let mut moves = self.piece(cx).moves.clone();
        moves.iter_mut().filter(|step| self.is_chosen(step)).for_each(change);
        self.set_moves(cx, moves)
    }

    fn is_chosen(&self, step: &Move) -> bool {
        step.by != Offset::ZERO
            && step.to.is_none_or(|to| step.applies_to(to))
            && [Offset::ZERO, step.by].contains(&self.cursor)
    }

    fn chosen<'a>(&'a self, cx: &'a Context) -> Option<&'a Move> {
        self.piece(cx).moves.iter().find(|step| self.is_chosen(step))
    }

    /// Changes one step to a ride, a ride to a slide, and a slide to one step.
    fn next_repeat(&mut self, cx: &Context) -> Handled {
        let repeat = match self.chosen(cx).map(|step| step.repeat) {
            Some(Repeat::Never) => Repeat::ANY,
            Some(Repeat::Ride(_)) => Repeat::Slide,
            _ => Repeat::Never,
        };
        self.change_chosen(cx, |step| step.repeat = repeat)
    }

    fn ask_cost(&self, cx: &Context) -> Handled {
        let now = self.chosen(cx).context("there is no move here: Enter adds one")?.cost;
        let submit = |app: &mut App, typed: &str| {
            let cost = Cost::new(typed.parse().context("type a number, as 2 or 1.5")?)?;
            app.send(Message::SetMoveCost(cost)).map(drop)
        };
        let text = if self.cursor == Offset::ZERO { "What does every move cost?" } else { "What does this move cost?" };
        run(move |app| Dialog::prompt("Cost", text, &now.to_string(), submit).ask(app))
    }

    /// What the move at the cursor does.
    fn describe_move(&self, cx: &Context) -> Option<String> {
        let step = self.piece(cx).moves.iter().find(|step| step.by == self.cursor)?;
        let repeat = match step.repeat {
            Repeat::Never => "one step".to_owned(),
            Repeat::ANY => "rides any distance".to_owned(),
            Repeat::Ride(most) => format!("rides up to {most}"),
            Repeat::Slide => "slides until stopped".to_owned(),
        };
        Some(format!("{}: {repeat}, cost {}.", step.label(), step.cost))
    }

    /// Exchanges rows and columns in every move.
    fn swap(&mut self, cx: &Context) -> Handled {
        let swap = |offset: &Offset| Offset::new(offset.cols, offset.rows);
        let swapped = |step: &Move| {
            let mut clear: Vec<Offset> = step.clear.iter().map(swap).collect();
            clear.sort_unstable();
            Move { name: None, clear, by: swap(&step.by), ..step.clone() }
        };
        let moves = self.piece(cx).moves.iter().map(swapped).collect();
        self.set_moves(cx, moves)
    }

    /// Draws the piece in the middle and its moves around it. Missing, stray and repeated moves are marked.
    fn draw_grid(&self, pen: &mut Pen<'_>, cx: &Context, area: Rect) {
        let odd = Oddities::of(self.piece(cx));
        let table = self.piece(cx).offsets();
        let reach = self.reach(cx, area.height);
        let inner = Rect { width: area.width.saturating_sub(1), ..area };
        let whose = if self.rival.is_some() { "The other table" } else { "The move table" };
        pen.text(inner, &format!("{whose} ({})", table.len()), Tone::Strong);
        for offset in offsets(reach) {
            let (shade, sign) = match table.iter().filter(|&&by| by == offset).count() {
                times if offset == Offset::ZERO && (times == 0 || !self.piece(cx).is_simple()) => (Shade::Path, '@'),
                0 if odd.missing.contains(&offset) => (Shade::Maybe, '?'),
                0 => (Shade::Bare, writing::sign(&Look::default(), pen.skin.glyphs())),
                1 if odd.stray.contains(&offset) => (Shade::Bad, '!'),
                1 => (Shade::Frontier, self.piece(cx).moves.iter().find(|step| step.by == offset).map_or('o', sign_of)),
                times => (Shade::Bad, char::from_digit(times as u32, 10).unwrap_or('+')),
            };
            let look = Look { shade, odd: (offset.rows + offset.cols) % 2 != 0, ..Look::default() };
            let style = pen.skin.swatch(&look);
            let text = if offset == self.cursor { format!("[{sign}]") } else { format!(" {sign} ") };
            pen.line(square(area, reach, offset).intersection(area), Span::styled(text, style));
        }
        for step in -reach..=reach {
            let [top, left] =
                [Offset::new(-reach, step), Offset::new(step, -reach)].map(|edge| square(area, reach, edge));
            for label in [Rect { y: top.y - 1, width: 2, ..top }, Rect { x: left.x - 3, width: 2, ..left }] {
                pen.line(label.intersection(area), Line::from(pen.span(step.to_string(), Tone::Quiet)).right_aligned());
            }
        }
        let mut rest = below(inner, 2 * reach as usize + 4);
        rest = pen.paragraph(rest, &self.describe_move(cx).unwrap_or_default(), Tone::Text);
        let beyond = table.iter().filter(|by| by.reach() > reach as usize).count();
        if beyond > 0 {
            rest = pen.paragraph(rest, &format!("Beyond the grid: {}.", count(beyond, "jump")), Tone::Text);
        }
        rest = match odd.sentence() {
            Some(sentence) => pen.paragraph(rest, &sentence, Tone::Bad),
            None if !self.piece(cx).is_simple() => rest,
            None => pen.paragraph(rest, "The table is symmetric.", Tone::Good),
        };
        rest = pen.paragraph(rest, "2 to 9 limit a ride. On @, a key sets every move.", Tone::Quiet);
        pen.paragraph(rest, "Paste dx = [...] and dy = [...] to set it.", Tone::Quiet);
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match key.name {
            "m" => Ok(Response::Close),
            "Enter" | "w" => self.toggle(cx),
            "x" => self.swap(cx),
            "r" => self.next_repeat(cx),
            "$" => self.ask_cost(cx),
            name => match name.parse() {
                Ok(most @ 1..) => self.change_chosen(cx, |step| step.repeat = Repeat::up_to(most)),
                _ => Ok(Response::Pass),
            },
        }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let Some(panel) = mouse.clicked_panel() else {
            return Ok(Response::Pass);
        };
        let reach = self.reach(cx, panel.height);
        let is_hit =
            |&offset: &Offset| square(Rect { x: panel.x + 1, ..panel }, reach, offset).contains(mouse.position);
        let Some(offset) = offsets(reach).find(is_hit) else { return Ok(Response::Done) };
        self.cursor = offset;
        self.toggle(cx)
    }
}

impl Mode for MoveTable {
    fn id(&self) -> ModeId {
        ModeId::MoveTable
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Action(Action::Cursor(by)) => run(move |app| {
                app.send(Message::MoveTableCursor { by, rows: frame::layout(app).body.height }).map(drop)
            }),
            Event::Message(&Message::MoveTableCursor { by, rows }) => {
                let reach = self.reach(cx, rows);
                let next = self.cursor + by;
                self.cursor = Offset::new(next.rows.clamp(-reach, reach), next.cols.clamp(-reach, reach));
                Ok(Response::Done)
            }
            Event::Message(Message::SetMoves(moves)) => self.set_moves(cx, moves.clone()),
            Event::Message(&Message::SetMoveCost(cost)) => self.change_chosen(cx, |step| step.cost = cost),
            Event::Escape => tool::escape(),
            Event::Edited(_) if self.rival.is_some() && !can_compare(cx.puzzle()) => Ok(Response::Close),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let width = |body: Rect| PANEL_WIDTH.max(5 + SQUARE * (2 * self.reach(cx, body.height) as u16 + 1));
        let drawing = |pen: &mut Pen<'_>, area: Rect| self.draw_grid(pen, cx, area);
        picture.tool =
            Some(ToolPanel { width: Box::new(width), ..ToolPanel::new(0, move_list(self.piece(cx)), drawing) });
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![
            ("Enter", "on or off"),
            ("r", "ride, slide"),
            ("$", "cost"),
            ("x", "swap dx and dy"),
            NEXT,
            BACK,
            ("u", "undo"),
            DONE,
        ])
    }
}
