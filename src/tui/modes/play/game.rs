//! Playing a puzzle as a game. Keys that could edit the puzzle or show its answer do nothing here.

use anyhow::{Context as _, Result, bail};
use crossterm::event::MouseEventKind;

use super::{board, pieces, steering, victory};
use crate::puzzle::{Cell, Offset, Role, ends};
use crate::rules::grid::Transition;
use crate::rules::{Rules, State};
use crate::search::{Direction, Moment, StepSize};
use crate::session::{BestResult, Walk};
use crate::tui::app::{
    Action, App, Context, Dialog, Event, Handled, Key, Mode, ModeId, Mouse, Response, close_and_run, run,
};
use crate::tui::commands::files;
use crate::tui::modes::stage::{self, BACK, NEXT, play_hint};
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, Words};
use crate::view::others::Steps;
use crate::view::{Aside, Boards, Grouping, Meaning, Side, Stage, narration};
use crate::words::{capitalised, count, one_line};

const PURPOSE: &str = "playing";
/// Cells a second, along a slide.
const GLIDING_SPEED: f64 = 25.0;
/// The keys of the keymap that still work in a game, with spaces between them.
const ALLOWED_KEYS: &str = "← ↓ ↑ → h j k l { } u Bksp Space Enter Home Tab Shift+Tab z Z 0 I T M q Ctrl+C Ctrl+Z";
const AIM: &str = "Take the piece to the goal in as few moves as you can or, if there are costs, as cheaply.";
const AIM_OF_SEVERAL: &str = "Fill every goal and target in as few moves as you can. Tab, a click or a piece's capital \
                              letter picks it, and you can drag it. Step into a box to push it.";
const HELP: &str = "The line under the board says how to move. u takes a move back, R begins again, and i is a hint. \
                    [ and ] go through the levels, and z and Z zoom.";

struct Game {
    walk: Walk,
    /// What Esc goes back to, if anything.
    back: Option<Box<dyn Mode>>,
    /// The index of the start that the walk began at.
    start: usize,
    /// Whether the puzzle is being tried from the explorer. Then there is no next level, and no result is saved.
    is_trial: bool,
    has_next: bool,
    /// The player's best result so far.
    best: Option<BestResult>,
    /// After a win, how it compares with the earlier best.
    note: Option<Words>,
    /// The index of the numbered move that Enter makes.
    choice: usize,
    /// The move that was hinted at, and where it leads.
    hinted: Option<(usize, State)>,
    /// While a long move is animated, how many of its cells are shown.
    glide: Option<usize>,
    /// Where the mouse has taken hold of one of several pieces.
    grip: Option<Cell>,
    /// Whether the search is being shown, after a win.
    is_watching: bool,
}

/// Plays the open puzzle.
pub fn open(app: &mut App, back: Option<Box<dyn Mode>>) -> Result<()> {
    let walk = Walk::from_start(app.cx.puzzle(), 0, PURPOSE)?;
    begin(app, walk, 0, back, false);
    Ok(())
}

/// Plays it from the start under the cursor, or else from the first. Esc goes back to the editor or the search.
pub fn try_out(app: &mut App) -> Result<()> {
    let start = ends::covering(app.cx.puzzle(), Role::Start, app.cx.session().cursor).unwrap_or(0);
    let walk = Walk::from_start(app.cx.puzzle(), start, PURPOSE)?;
    let back = app.pop(ModeId::Editor);
    begin(app, walk, start, back, true);
    Ok(())
}

fn begin(app: &mut App, walk: Walk, start: usize, back: Option<Box<dyn Mode>>, is_trial: bool) {
    let best = match &app.cx.best_results {
        Some(results) if !is_trial => results.get(app.cx.puzzle()),
        _ => None,
    };
    let has_next = !is_trial && app.cx.playlist.position() + 1 < app.cx.playlist.length();
    app.push(Game {
        walk,
        start,
        back,
        is_trial,
        has_next,
        best,
        note: None,
        choice: 0,
        hinted: None,
        glide: None,
        grip: None,
        is_watching: false,
    });
    app.cx.screen.camera.follow();
}

impl Game {
    /// Goes to the next or the previous level that can be played.
    fn change_level(&mut self, direction: Direction, cx: &mut Context) -> Handled {
        let playlist = &mut cx.playlist;
        let here = playlist.position();
        while let Some(next) = direction.beside(playlist.position(), playlist.length()) {
            if playlist.turn_to(next).is_err() {
                break;
            }
            if let Ok(walk) = Walk::from_start(playlist.current.puzzle(), 0, PURPOSE) {
                let back = self.back.take();
                return close_and_run(|app| {
                    files::after_opening(app);
                    begin(app, walk, 0, back, false);
                    Ok(())
                });
            }
        }
        playlist.turn_to(here)?;
        bail!("this is the {} level", if direction == Direction::Forward { "last" } else { "first" })
    }

    /// Updates the game after a move has been made or taken back.
    fn after_move(&mut self, cx: &mut Context, has_moved: bool) -> Handled {
        (self.choice, self.hinted, self.is_watching) = (0, None, false);
        cx.player.pause();
        cx.screen.camera.follow();
        self.glide = None;
        if has_moved && self.last_steps() > 1 {
            self.glide = Some(1);
            cx.player.toggle();
            cx.player.speedup = GLIDING_SPEED / cx.player.speed;
        }
        if has_moved
            && self.walk.has_arrived()
            && !self.is_trial
            && let Some(best_results) = &cx.best_results
        {
            self.note = victory::keep(&self.walk, best_results);
            self.best = best_results.get(cx.puzzle());
        }
        Ok(Response::Done)
    }

    /// How many cells the last move travelled.
    fn last_steps(&self) -> usize {
        let (&[.., from, to], None) = (&self.walk.states[..], self.walk.pieces()) else { return 0 };
        Transition::between(self.walk.board(), from, to).map_or(0, |transition| transition.steps)
    }

    fn make(&mut self, edge: usize, cx: &mut Context) -> Handled {
        self.walk.make(edge)?;
        self.after_move(cx, true)
    }

    fn take(&mut self, option: (usize, State), cx: &mut Context) -> Handled {
        self.walk.take(option);
        self.after_move(cx, true)
    }

    fn undo(&mut self, moves: usize, cx: &mut Context) -> Handled {
        self.walk.undo(moves);
        if moves == usize::MAX {
            self.walk.hints = 0;
        }
        self.after_move(cx, false)
    }

    fn next_start(&mut self, cx: &mut Context) -> Handled {
        self.start = (self.start + 1) % cx.puzzle().starts.len();
        self.walk = Walk::from_start(cx.puzzle(), self.start, PURPOSE)?;
        self.after_move(cx, false)
    }

    fn arrow(&mut self, side: Offset, cx: &mut Context) -> Handled {
        match self.walk.edge_toward(side) {
            _ if self.walk.has_arrived() => Ok(Response::Done),
            _ if pieces::arrow(&mut self.walk, side)? => self.after_move(cx, true),
            Some(edge) if steering::extend_ride(&mut self.walk, edge) => {
                self.after_move(cx, true)?;
                self.glide = None;
                cx.player.pause();
                Ok(Response::Done)
            }
            Some(edge) => self.make(edge, cx),
            None => self.choose(if side.rows + side.cols > 0 { Direction::Forward } else { Direction::Back }),
        }
    }

    fn choose(&mut self, direction: Direction) -> Handled {
        (self.choice, self.hinted) =
            (direction.wrapping(self.choice, steering::numbered_moves(&self.walk).len()), None);
        Ok(Response::Done)
    }

    /// Makes the hinted move, or else the chosen one. After a win, it goes to the next level.
    fn go_on(&mut self, cx: &mut Context) -> Handled {
        match self.hinted.or(steering::numbered_moves(&self.walk).get(self.choice).map(|&(_, option)| option)) {
            Some(option) => self.take(option, cx),
            None if !self.walk.has_arrived() => Ok(Response::Done),
            None if self.has_next => self.change_level(Direction::Forward, cx),
            None => self.undo(usize::MAX, cx),
        }
    }

    fn hint(&mut self, cx: &mut Context) -> Handled {
        if let Some(moves @ 1..) = self.walk.best.moves_to_undo() {
            bail!("Hint: take back {} with u", count(moves, "move"));
        }
        let option = self.walk.hint()?;
        let mut what = String::new();
        if let Some(rules) = self.walk.pieces() {
            let made = rules.move_between(self.walk.here(), option.1);
            what.extend(made.map(|made| narration::pieces::brief(rules, &made)));
            self.walk.picked = rules.mover_of(option.0).0;
        } else {
            what = format!("go to {}", self.walk.board().describe(option.1));
        }
        let keys = steering::key_for(&self.walk, option).map_or("Enter".to_owned(), |key| format!("{key}, or Enter"));
        cx.say(&format!("Hint: {what}. Press {keys}"));
        self.hinted = Some(option);
        Ok(Response::Done)
    }

    fn status(&self) -> (String, Tone) {
        let walk = &self.walk;
        match walk.best.moves_to_undo() {
            _ if walk.has_arrived() && self.is_trial => (walk.verdict(), Tone::Good),
            _ if walk.has_arrived() => {
                (format!("{}. {}", victory::headline(walk), victory::comparison(walk)), Tone::Good)
            }
            None if walk.board().puzzle().starts.len() > 1 => {
                ("The goal cannot be reached from this start. s goes to the next.".to_owned(), Tone::Bad)
            }
            None => ("The goal cannot be reached at all on this board.".to_owned(), Tone::Bad),
            Some(1..) if walk.pieces().is_some() => {
                ("This can no longer be solved. u takes a move back, and R begins again.".to_owned(), Tone::Bad)
            }
            Some(1..) => {
                ("The goal can no longer be reached. u takes a move back, and R begins again.".to_owned(), Tone::Bad)
            }
            Some(0) => (capitalised(&steering::instruction(walk)) + ".", Tone::Text),
        }
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        let turn = steering::turns(&self.walk).zip(steering::TURN_KEYS).find(|&(_, own)| own == key.name);
        let numbered = steering::numbered_moves(&self.walk)
            .into_iter()
            .find(|(own, _)| own.is_some_and(|own| own.to_string() == key.name));
        match (key.name, turn, numbered) {
            (_, Some((edge, _)), _) if !self.walk.has_arrived() => self.make(edge, cx),
            (_, _, Some((_, option))) => self.take(option, cx),
            (name, ..) if pieces::pick_named(&mut self.walk, name) => self.after_move(cx, false),
            ("R" | "r", ..) => self.undo(usize::MAX, cx),
            ("i", ..) => self.hint(cx),
            ("s", ..) if cx.puzzle().starts.len() > 1 => self.next_start(cx),
            ("Ctrl+E" | "F" | "F5", ..) if self.is_trial => Ok(Response::Pass),
            ("PgDn", ..) => self.act(Action::Step(Direction::Forward, StepSize::Layer), cx),
            ("PgUp", ..) => self.act(Action::Step(Direction::Back, StepSize::Layer), cx),
            ("?", ..) => run(|app| {
                let aim = if app.cx.puzzle().has_several_pieces() { AIM_OF_SEVERAL } else { AIM };
                Dialog::menu("Playing", &format!("{aim} {HELP}"), Vec::new()).ask(app)
            }),
            ("]" | "n", ..) if !self.is_trial => self.change_level(Direction::Forward, cx),
            ("[", ..) if !self.is_trial => self.change_level(Direction::Back, cx),
            ("b", ..) if self.walk.has_arrived() => {
                (self.is_watching, self.glide) = (true, None);
                cx.player.pause();
                cx.playback_mut().go_to(Moment::default());
                cx.player.toggle();
                Ok(Response::Done)
            }
            ("End" | "+" | "=" | "-" | "." | ",", ..) if self.is_watching => Ok(Response::Pass),
            (name, ..) if ALLOWED_KEYS.split(' ').any(|allowed| allowed == name) => Ok(Response::Pass),
            _ => Ok(Response::Done),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Other => Ok(Response::Pass),
            Action::Undo => self.undo(1, cx),
            Action::Play if self.is_watching && cx.playback().is_at_end() => self.go_on(cx),
            Action::Step(direction, stride) if self.is_watching => {
                cx.step_by_hand();
                cx.playback_mut().step(direction, stride);
                Ok(Response::Done)
            }
            Action::Play | Action::StepsDue(_) | Action::GoTo(_) if self.is_watching => Ok(Response::Pass),
            Action::StepsDue(steps) => {
                self.glide = self.glide.map(|shown| shown + steps).filter(|&shown| shown < self.last_steps());
                if self.glide.is_none() {
                    cx.player.pause();
                }
                Ok(Response::Done)
            }
            Action::Cursor(side) => self.arrow(side, cx),
            Action::Floor(direction) => self.make(self.walk.stairs(direction).context("this board has one floor")?, cx),
            Action::Plane(direction) if self.walk.pieces().is_some() => {
                pieces::pick_next(&mut self.walk, direction);
                self.after_move(cx, false)
            }
            Action::Plane(direction) => self.choose(direction),
            Action::Play | Action::Step(Direction::Forward, _) => self.go_on(cx),
            Action::Step(Direction::Back, _) => self.undo(1, cx),
            Action::GoTo(_) => self.undo(usize::MAX, cx),
            _ => Ok(Response::Done),
        }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        if mouse.wheel().is_some() && mouse.layout.board_at(mouse.position).is_some() {
            return Ok(Response::Pass);
        }
        if self.walk.has_arrived() {
            return Ok(Response::Done);
        }
        let is_release = matches!(mouse.kind, MouseEventKind::Up(_));
        let cell = if mouse.is_click() || is_release { cx.point_at(mouse) } else { return Ok(Response::Done) };
        let option = match (cell, self.grip.take()) {
            (Some(cell), Some(grip)) if is_release => pieces::dragged(&self.walk, grip.offset_to(cell))?,
            (Some(cell), _) if !is_release && self.walk.pieces().is_some() => {
                let option = pieces::press(&mut self.walk, cell)?;
                (self.grip, self.choice) = (option.is_none().then_some(cell), 0);
                option
            }
            (Some(cell), _) if !is_release => {
                Some(steering::clicked(&self.walk, cell).with_context(|| format!("no move leads to {cell}"))?)
            }
            _ => None,
        };
        option.map_or(Ok(Response::Done), |option| self.take(option, cx))
    }

    fn escape(&mut self) -> Handled {
        self.glide = None;
        if self.is_watching {
            self.is_watching = false;
        } else if let Some(back) = self.back.take() {
            return close_and_run(|app| app.push_again(back));
        } else if self.is_trial {
            return Ok(Response::Close);
        }
        Ok(Response::Done)
    }
}

impl Mode for Game {
    fn id(&self) -> ModeId {
        ModeId::Game
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Action(action) => self.act(action, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Paste(_) => Ok(Response::Done),
            Event::Escape => self.escape(),
            Event::Edited(_) => {
                let Ok(walk) = Walk::from_start(cx.puzzle(), 0, PURPOSE) else { return Ok(Response::Close) };
                (self.walk, self.glide, self.hinted, self.is_watching) = (walk, None, None, false);
                self.start = 0;
                Ok(Response::Done)
            }
            Event::Poll => {
                cx.is_waiting |= self.walk.poll();
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let (walk, rules) = (&self.walk, cx.board());
        picture.work = walk.best.progress().map(|fraction| ("thinking".to_owned(), fraction));
        picture.warning.take_if(|(_, tone)| *tone != Tone::Bad);
        if self.is_watching {
            picture.stage = stage::of_search(cx);
            if walk.pieces().is_none() {
                let (boards, own) = (&mut picture.stage.boards, format!("your route: {}", count(walk.moves(), "move")));
                boards.sides[0].name = cx.puzzle().algorithm().title().to_owned();
                boards.sides.insert(0, Side::new(own, Steps::new(&walk.states)));
                boards.grouping = Grouping::Merged;
                picture.stage.renaming.push((Meaning::Path, "path"));
            }
            picture.stage.aside =
                picture.stage.result.as_ref().map(|_| Aside::Words((walk.verdict(), Tone::Highlight)));
            return;
        }
        let (status, tone) = self.status();
        let mut tally = Vec::new();
        if tone == Tone::Text && picture.notice.is_none() {
            tally.push(status.clone());
        }
        tally.extend(steering::holdings(walk));
        if let Some(best) = self.best {
            tally.push(format!("Your best: {}.", victory::describe_result(walk, best)));
        }
        // The player is told that the game is lost, even while another message shows.
        if tone == Tone::Bad && picture.notice.is_some() {
            picture.warning = Some((status, tone));
        } else if tone != Tone::Text {
            picture.notice.get_or_insert((status, tone));
        }
        let hinted = self.hinted.map(|(_, next)| next);
        let side = board::side(walk, self.glide, self.choice, hinted, cx.screen.skin.is_mono());
        picture.stage = Stage {
            boards: Boards { grouping: Grouping::Merged, ..Boards::of(rules, side) },
            focus: walk.cell(),
            layer: Some(walk.moves()),
            layer_name: "move".to_owned(),
            caption: if self.is_trial { None } else { Some(one_line(&cx.puzzle().notes)) },
            is_caption_new: true,
            sentence: steering::task(cx.puzzle()),
            aside: Some(Aside::Words((tally.join(" "), if tone == Tone::Text { tone } else { Tone::Quiet }))),
            renaming: vec![
                (Meaning::Piece, "you"),
                (Meaning::Moved, "picked"),
                (Meaning::Path, "your way"),
                (Meaning::OtherPath, "your way"),
                (Meaning::Right, "hint"),
            ],
            ..Stage::empty(rules)
        };
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let leave =
            if self.back.is_some() || self.is_watching || self.is_trial { ("Esc", "back") } else { ("q", "quit") };
        let (mut hints, next_level, last) = if self.is_watching {
            (vec![NEXT, BACK], ("n", "next level"), vec![])
        } else if self.walk.has_arrived() {
            (vec![], ("Enter", "next level"), vec![("b", "watch the search"), ("u", "undo")])
        } else {
            (vec![("u", "undo"), ("i", "hint")], ("]", "skip"), vec![("?", "help")])
        };
        if self.is_watching && !cx.playback().is_at_end() {
            hints.push(play_hint(cx));
        }
        if cx.puzzle().starts.len() > 1 && !self.is_watching {
            hints.push(("s", "next start"));
        }
        if self.has_next {
            hints.push(next_level);
        }
        Some([hints, last, vec![("R", "restart"), leave]].concat())
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let has_won = self.walk.has_arrived() && !self.walk.best.is_searching() && self.glide.is_none();
        if has_won && !self.is_watching && !self.is_trial {
            victory::draw(
                pen,
                layout.body,
                &self.walk,
                self.note.as_ref(),
                if self.has_next { "next level" } else { "play again" },
            );
        }
    }
}
