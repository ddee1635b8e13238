//! The stack of modes. The top one sees an event first, and Esc pops it.

use std::any::Any;

use anyhow::Result;

use super::{Action, Context, Key, Mouse};
use crate::tui::screen::{Hint, Layout, Pen, Picture};
use crate::view::Mark;

pub struct App {
    pub cx: Context,
    pub keymap: &'static [Group],
    /// From the bottom up. The first never closes.
    pub(super) modes: Vec<Box<dyn Mode>>,
    /// A tool that has made way for another, and comes back when Esc closes that.
    set_aside: Option<Box<dyn Mode>>,
    /// What is said for as long as the keyboard is not in English.
    pub(super) layout_hint: Option<&'static str>,
    /// What `poll` last said.
    pub is_waiting: bool,
}

/// Something that the explorer is doing. Whatever it has no use for passes to the modes beneath.
#[expect(unused_variables, reason = "the names say what each default ignores")]
pub trait Mode: Any {
    fn level(&self) -> Level;

    /// A key, before the keymap has given it a meaning.
    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        Ok(Response::Pass)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        Ok(Response::Pass)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        Ok(Response::Pass)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Handled {
        Ok(Response::Pass)
    }

    /// Esc has been pressed, and this is the top mode.
    fn escape(&mut self, cx: &mut Context) -> Fate {
        Fate::Closes
    }

    /// What takes its place, once Esc has closed it.
    fn successor(&mut self) -> Option<Box<dyn Mode>> {
        None
    }

    /// Whether it comes back after another tool has taken its place.
    fn is_resumed(&self) -> bool {
        false
    }

    /// Takes any result that has come from another thread. Says whether one was still awaited.
    fn poll(&mut self) -> bool {
        false
    }

    /// The puzzle has changed under it.
    fn follow(&mut self, change: Change<'_>, cx: &mut Context) -> Fate {
        if matches!(self.level(), Level::Activity | Level::Hand) { Fate::Closes } else { Fate::Stays }
    }

    /// Adds its boards, sentence and panels to what the modes beneath have shown.
    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {}

    /// What it lays over the boards.
    fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        Vec::new()
    }

    /// The few keys that matter just now. The topmost mode that has any is the one that is heard.
    fn hints(&self, cx: &Context, layout: &Layout) -> Option<Vec<Hint>> {
        None
    }

    /// Draws over the picture.
    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {}
}

/// What sort of mode it is. Opening one of `Activity` or after closes those of its own level and
/// after, and any hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// It shows the board unless an activity does.
    Base,
    /// It goes on beside anything.
    Background,
    /// It has the use of the board.
    Activity,
    /// A panel that takes some of the keys.
    Tool,
    /// It takes the whole screen.
    Page,
    /// What the cursor or the mouse is holding.
    Hand,
    /// It lies over all else, and takes every key.
    Window,
}

/// An error is shown as the reason why nothing was done.
pub type Handled = Result<Response>;

pub enum Response {
    Pass,
    Done,
    Close,
    CloseAndPass,
    /// What is left to do needs the whole app.
    Run(Box<Sequel>),
}

type Sequel = dyn FnOnce(&mut App) -> Result<()>;

/// Puts another mode on the stack.
pub fn open(mode: impl Mode) -> Handled {
    run(|app| app.opening(mode))
}

pub fn run(command: impl FnOnce(&mut App) -> Result<()> + 'static) -> Handled {
    Ok(Response::Run(Box::new(command)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stays,
    Closes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<'a> {
    /// This was done to it.
    Edited(&'a str),
    /// It is another puzzle. No activity, tool, page or hand outlasts that.
    Replaced,
}

/// One line of the keymap.
pub struct Binding {
    pub effect: Effect,
    pub keys: &'static [&'static str],
    pub name: &'static str,
    /// Whether it makes sense with no puzzle on the screen.
    pub is_general: bool,
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// It is offered to the modes.
    Act(Action),
    Run(fn(&mut App) -> Result<()>),
    Set(fn(&mut Context)),
}

/// The bindings of one topic, and its title.
pub type Group = (&'static str, &'static [Binding]);

impl App {
    pub fn new(cx: Context, keymap: &'static [Group], base: impl Mode) -> Self {
        Self { cx, keymap, modes: vec![Box::new(base)], set_aside: None, layout_hint: None, is_waiting: false }
    }

    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        self.keymap.iter().flat_map(|(_, bindings)| *bindings)
    }

    pub fn binding(&self, key: &str) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.keys.contains(&key))
    }

    pub fn open(&mut self, mode: impl Mode) {
        let level = mode.level();
        if level == Level::Activity || mode.is_resumed() {
            self.set_aside = None;
        } else if level == Level::Tool {
            self.set_aside = self.modes.extract_if(.., |other| other.is_resumed()).last().or(self.set_aside.take());
        }
        if level >= Level::Activity {
            self.modes.retain(|other| other.level() < level.min(Level::Hand));
        }
        if matches!(level, Level::Activity | Level::Page) {
            self.cx.player.pause();
        }
        self.modes.push(Box::new(mode));
    }

    /// The same, as a command.
    pub fn opening(&mut self, mode: impl Mode) -> Result<()> {
        self.open(mode);
        Ok(())
    }

    pub fn is_open(&self, level: Level) -> bool {
        self.modes.iter().any(|mode| mode.level() == level)
    }

    pub fn find<M: Mode>(&mut self) -> Option<(&mut M, &mut Context)> {
        let mode = self.modes.iter_mut().find_map(|mode| (mode.as_mut() as &mut dyn Any).downcast_mut())?;
        Some((mode, &mut self.cx))
    }

    /// Takes a mode off the stack, wherever it lies.
    pub fn close<M: Mode>(&mut self) -> Option<M> {
        let index = self.modes.iter().position(|mode| (mode.as_ref() as &dyn Any).is::<M>())?;
        (self.modes.remove(index) as Box<dyn Any>).downcast().ok().map(|mode| *mode)
    }

    pub fn close_level(&mut self, level: Level) {
        self.modes.retain(|mode| mode.level() != level);
    }

    pub fn escape(&mut self) -> Result<()> {
        self.cx.player.pause();
        let top = self.modes.len() - 1;
        if self.modes[top].escape(&mut self.cx) == Fate::Closes && top > 0 {
            let mut closed = self.modes.remove(top);
            let resumed = self.set_aside.take_if(|_| closed.level() == Level::Tool);
            if let Some(mut next) = closed.successor().or(resumed) {
                // The puzzle may have changed while it was away.
                next.follow(Change::Edited(""), &mut self.cx);
                self.modes.push(next);
            }
        }
        Ok(())
    }

    /// Says whether any mode was still waiting for a result.
    pub fn poll(&mut self) -> bool {
        self.is_waiting = self.modes.iter_mut().fold(false, |any, mode| any | mode.poll());
        self.is_waiting
    }

    /// Tells every mode, and closes those that cannot follow.
    pub fn announce(&mut self, change: Change<'_>) {
        if change == Change::Replaced {
            self.set_aside = None;
            self.modes.retain(|mode| !(Level::Activity..=Level::Hand).contains(&mode.level()));
        }
        self.modes.retain_mut(|mode| mode.follow(change, &mut self.cx) == Fate::Stays);
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        self.offer(|mode, cx| mode.act(action, cx)).map(drop)
    }

    pub fn perform(&mut self, effect: Effect) -> Result<()> {
        self.act(if let Effect::Act(action) = effect { action } else { Action::Other })?;
        match effect {
            Effect::Act(_) => {}
            Effect::Run(command) => command(self)?,
            Effect::Set(change) => change(&mut self.cx),
        }
        Ok(())
    }

    /// Shows the reason, if it was a refusal.
    pub fn report(&mut self, result: Result<()>) {
        if let Err(reason) = result {
            self.cx.refuse(&reason.to_string());
        }
    }

    /// Passes something down the stack, and says whether a mode took it.
    pub(super) fn offer(&mut self, mut handle: impl FnMut(&mut dyn Mode, &mut Context) -> Handled) -> Result<bool> {
        for index in (0..self.modes.len()).rev() {
            let response = handle(self.modes[index].as_mut(), &mut self.cx)?;
            if matches!(response, Response::Close | Response::CloseAndPass) {
                self.modes.remove(index);
            }
            match response {
                Response::Pass | Response::CloseAndPass => {}
                Response::Done | Response::Close => return Ok(true),
                Response::Run(command) => return command(self).map(|()| true),
            }
        }
        Ok(false)
    }
}
