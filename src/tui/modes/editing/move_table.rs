//! The move table of a piece, as a small grid on which moves are switched on and off.

use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::format::pieces;
use crate::puzzle::{Cost, Move, Oddities, Offset, Piece, Repeat, limits};
use crate::session::{Edit, Rival, can_flood};
use crate::tui::app::{Action, App, Change, Context, Dialog, Fate, Handled, Key, Level, Mode, Mouse, Response, run};
use crate::tui::commands::editing::edit;
use crate::tui::modes::stage::{BACK, DONE, NEXT};
use crate::tui::modes::teaching::compare::Compare;
use crate::tui::screen::{Hint, Layout, PANEL_WIDTH, Panel, Pen, Picture, Tone, below};
use crate::view::{Look, Shade};
use crate::words::count;

/// Columns that a square of the grid takes.
const SQUARE: u16 = 3;

struct MoveTable {
    cursor: Offset,
    /// A table to compare with, which is edited in place of the puzzle's own.
    rival: Option<Arc<Piece>>,
}

pub fn open(app: &mut App, rival: Option<Arc<Piece>>) -> Result<()> {
    app.open(MoveTable { cursor: Offset::ZERO, rival });
    Ok(())
}

pub fn is_open(app: &mut App) -> bool {
    app.find::<MoveTable>().is_some()
}

/// A pasted table becomes the piece's or, while comparing, the one compared with.
pub fn take_pasted(app: &mut App, offsets: Vec<Offset>) -> Result<()> {
    ensure!(
        app.cx.puzzle().piece.is_simple(),
        "a pasted table is for a piece of one cell, which the {} is not",
        app.cx.puzzle().piece.name
    );
    if app.find::<MoveTable>().is_none() {
        let rival = app.find::<Compare>().map(|(_, cx)| Arc::clone(&cx.puzzle().piece));
        open(app, rival)?;
    }
    set_moves(app, offsets.into_iter().map(Move::jump).collect())?;
    app.cx.say("took the pasted table, with dx as rows; x swaps dx and dy");
    Ok(())
}

/// A built-in piece that has been changed is no longer called by its name.
fn set_moves(app: &mut App, moves: Vec<Move>) -> Result<()> {
    ensure!((1..=limits::MOVES).contains(&moves.len()), "a piece has from 1 to {} moves", limits::MOVES);
    let Some((table, cx)) = app.find::<MoveTable>() else { return Ok(()) };
    let old = table.piece(cx);
    let name = if pieces::name_of(old).is_some() { Piece::UNNAMED } else { &old.name };
    let piece = Arc::new(Piece { name: name.to_owned(), poses: old.poses.clone(), moves });
    let Some(rival) = &mut table.rival else { return edit(app, &Edit::Piece(piece)) };
    *rival = Arc::clone(&piece);
    app.find::<Compare>().map_or(Ok(()), |(compare, cx)| compare.renew(Rival::Table(piece), cx))
}

fn move_cursor(app: &mut App, by: Offset) -> Result<()> {
    let rows = app.layout().body.height;
    if let Some((table, cx)) = app.find::<MoveTable>() {
        let reach = table.reach(cx, rows);
        let next = table.cursor + by;
        table.cursor = Offset::new(next.rows.clamp(-reach, reach), next.cols.clamp(-reach, reach));
    }
    Ok(())
}

/// Where the square for `offset` is, in a panel that ends at the same place as `area`.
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

    /// How far from the piece the grid reaches, as far as `rows` of screen allow.
    fn reach(&self, cx: &Context, rows: u16) -> i32 {
        let longest = self.piece(cx).moves.iter().map(|step| step.by.reach()).max().unwrap_or(0);
        longest.max(3).min(usize::from(rows.saturating_sub(7) / 2).clamp(1, 6)) as i32
    }

    /// Takes away one move to the cursor or, if there is none, adds one.
    fn toggle(&self, cx: &Context) -> Handled {
        let mut moves = self.piece(cx).moves.clone();
        if let Some(index) = moves.iter().rposition(|step| step.by == self.cursor && step.to.is_none()) {
            moves.remove(index);
        } else {
            ensure!(self.cursor != Offset::ZERO, "that is where the piece stands");
            moves.push(Move::jump(self.cursor));
        }
        run(|app| set_moves(app, moves))
    }

    /// The table with the move to the cursor changed or, from the middle, with every move changed.
    fn changed(&self, cx: &Context, change: impl Fn(&mut Move)) -> Result<Vec<Move>> {
        self.chosen(cx).context("there is no move here: Enter adds one")?;
        let mut moves = self.piece(cx).moves.clone();
        moves.iter_mut().filter(|step| self.is_chosen(step)).for_each(change);
        Ok(moves)
    }

    fn is_chosen(&self, step: &Move) -> bool {
        step.by != Offset::ZERO
            && step.to.is_none_or(|to| step.applies_to(to))
            && [Offset::ZERO, step.by].contains(&self.cursor)
    }

    fn chosen<'a>(&'a self, cx: &'a Context) -> Option<&'a Move> {
        self.piece(cx).moves.iter().find(|step| self.is_chosen(step))
    }

    fn set_repeat(&self, cx: &Context, repeat: Repeat) -> Handled {
        let moves = self.changed(cx, |step| step.repeat = repeat)?;
        run(|app| set_moves(app, moves))
    }

    /// From one step to a ride, to a slide, and back.
    fn next_repeat(&self, cx: &Context) -> Handled {
        self.set_repeat(
            cx,
            match self.chosen(cx).map(|step| step.repeat) {
                Some(Repeat::Never) => Repeat::ANY,
                Some(Repeat::Ride(_)) => Repeat::Slide,
                _ => Repeat::Never,
            },
        )
    }

    fn ask_cost(&self, cx: &Context) -> Handled {
        let now = self.chosen(cx).context("there is no move here: Enter adds one")?.cost;
        let submit = |app: &mut App, typed: &str| {
            let cost = Cost::new(typed.parse().context("type a number, as 2 or 1.5")?)?;
            let moves = app.find::<Self>().map(|(table, cx)| table.changed(cx, |step| step.cost = cost));
            moves.map_or(Ok(()), |moves| set_moves(app, moves?))
        };
        let text = if self.cursor == Offset::ZERO { "What does every move cost?" } else { "What does this move cost?" };
        run(move |app| Dialog::prompt("Cost", text, &now.to_string(), submit).ask(app))
    }

    /// What the move at the cursor does.
    fn account(&self, cx: &Context) -> Option<String> {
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
    fn swap(&self, cx: &Context) -> Handled {
        let swap = |offset: &Offset| Offset::new(offset.cols, offset.rows);
        let swapped = |step: &Move| {
            let mut clear: Vec<Offset> = step.clear.iter().map(swap).collect();
            clear.sort_unstable();
            Move { name: None, clear, by: swap(&step.by), ..step.clone() }
        };
        let moves = self.piece(cx).moves.iter().map(swapped).collect();
        run(|app| set_moves(app, moves))
    }

    /// The piece in the middle, and its moves around it, with any typo in plain sight.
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
                0 => (Shade::Bare, Look::default().sign(pen.skin.glyphs())),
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
            for place in [Rect { y: top.y - 1, width: 2, ..top }, Rect { x: left.x - 3, width: 2, ..left }] {
                pen.line(place.intersection(area), Line::from(pen.span(step.to_string(), Tone::Quiet)).right_aligned());
            }
        }
        let mut rest = below(inner, 2 * reach as usize + 4);
        rest = pen.paragraph(rest, &self.account(cx).unwrap_or_default(), Tone::Text);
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
}

impl Mode for MoveTable {
    fn level(&self) -> Level {
        Level::Tool
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match key.name {
            "m" => Ok(Response::Close),
            "Enter" | "w" => self.toggle(cx),
            "x" => self.swap(cx),
            "r" => self.next_repeat(cx),
            "$" => self.ask_cost(cx),
            name => match name.parse() {
                Ok(most @ 1..) => self.set_repeat(cx, Repeat::up_to(most)),
                _ => Ok(Response::Pass),
            },
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Handled {
        if let Action::Cursor(by) = action { run(move |app| move_cursor(app, by)) } else { Ok(Response::Pass) }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let Some(panel) = mouse.layout.panel_at(mouse.position).filter(|_| mouse.is_click()) else {
            return Ok(Response::Pass);
        };
        let reach = self.reach(cx, panel.height);
        let is_hit =
            |&offset: &Offset| square(Rect { x: panel.x + 1, ..panel }, reach, offset).contains(mouse.position);
        let Some(offset) = offsets(reach).find(is_hit) else { return Ok(Response::Done) };
        self.cursor = offset;
        self.toggle(cx)
    }

    fn follow(&mut self, _: Change<'_>, cx: &mut Context) -> Fate {
        let has_comparison =
            self.rival.as_ref().is_none_or(|_| cx.puzzle().piece.is_simple() && can_flood(cx.puzzle(), "").is_ok());
        if has_comparison { Fate::Stays } else { Fate::Closes }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let width = |body: Rect| PANEL_WIDTH.max(5 + SQUARE * (2 * self.reach(cx, body.height) as u16 + 1));
        let listing = |_: &Layout, _: usize| {
            let row = |step: &Move| vec![(step.by.to_string(), Tone::Text)];
            ("The move table".to_owned(), self.piece(cx).moves.iter().map(row).collect())
        };
        let drawing = |pen: &mut Pen<'_>, area: Rect| self.draw_grid(pen, cx, area);
        picture.tool =
            Some(Panel { width: Box::new(width), drawing: Some(Box::new(drawing)), ..Panel::tall(0, listing) });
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
