//! The app and its stack of modes. An event goes down the stack until a mode takes it, and Esc pops the top mode.

use anyhow::{Result, ensure};

use super::{Action, Context, Event, Level, Message, ModeId};
use crate::puzzle::Puzzle;
use crate::puzzle::script::Scene;
use crate::tui::screen::{Hint, Layout, Pen, Picture};
use crate::view::Mark;

pub struct App {
    pub cx: Context,
    pub keymap: &'static [Group],
    /// From the bottom up. The first never closes.
    modes: Vec<Box<dyn Mode>>,
    /// The editor, while another tool has taken its place.
    pub paused_editor: Option<Box<dyn Mode>>,
}

/// One thing that the explorer is doing, such as a replay, a drag or a dialog.
#[expect(unused_variables, reason = "the names say what each default ignores")]
pub trait Mode {
    fn id(&self) -> ModeId;

    /// Reacts to an event, or passes it to the mode below.
    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        Ok(Response::Pass)
    }

    /// Adds its boards, sentence and panels to what the modes below have shown.
    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {}

    /// What it lays over the boards.
    fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        Vec::new()
    }

    /// The keys to suggest in the last row. The highest mode that has any wins.
    fn hints(&self, cx: &Context, layout: &Layout) -> Option<Vec<Hint>> {
        None
    }

    /// Draws a window or a page over the picture.
    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {}

    /// Writes its own state into a lecture's scene that is being made from the screen.
    fn record(&self, scene: &mut Scene) -> Result<()> {
        Ok(())
    }
}

/// A mode's answer to an event. An error is shown to the user, as the reason why nothing was done.
pub type Handled = Result<Response>;

pub enum Response {
    Pass,
    Done,
    Close,
    CloseAndPass,
    /// The rest of the work needs the whole app.
    Run(Callback),
    CloseAndRun(Callback),
}

type Callback = Box<dyn FnOnce(&mut App) -> Result<()>>;

pub fn run(callback: impl FnOnce(&mut App) -> Result<()> + 'static) -> Handled {
    Ok(Response::Run(Box::new(callback)))
}

pub fn close_and_run(callback: impl FnOnce(&mut App) -> Result<()> + 'static) -> Handled {
    Ok(Response::CloseAndRun(Box::new(callback)))
}

/// The answer that pushes another mode.
pub fn open(mode: impl Mode + 'static) -> Handled {
    run(|app| {
        app.push(mode);
        Ok(())
    })
}

impl Response {
    const fn closes(&self) -> bool {
        matches!(self, Self::Close | Self::CloseAndPass | Self::CloseAndRun(_))
    }
}

/// One line of the keymap.
pub struct Binding {
    pub effect: Effect,
    pub keys: &'static [&'static str],
    pub name: &'static str,
    /// Whether it makes sense with no puzzle on the screen.
    pub is_general: bool,
    /// Whether it makes sense for this puzzle.
    pub applies_to: fn(&Puzzle) -> bool,
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// Offers an action to the modes.
    Act(Action),
    Run(fn(&mut App) -> Result<()>),
    Set(fn(&mut Context)),
}

/// A topic's title, and its bindings.
pub type Group = (&'static str, &'static [Binding]);

impl App {
    pub fn new(cx: Context, keymap: &'static [Group], base: impl Mode + 'static) -> Self {
        Self { cx, keymap, modes: vec![Box::new(base)], paused_editor: None }
    }

    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        self.keymap.iter().flat_map(|(_, bindings)| *bindings)
    }

    /// The bindings that make sense for the open puzzle.
    pub fn useful_bindings(&self) -> impl Iterator<Item = &'static Binding> {
        self.bindings().filter(|binding| (binding.applies_to)(self.cx.puzzle()))
    }

    pub fn binding(&self, key: &str) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.keys.contains(&key))
    }

    pub fn push(&mut self, mode: impl Mode + 'static) {
        let level = mode.id().level();
        if level != Level::Background {
            self.pop_from(level);
        }
        if matches!(level, Level::Activity | Level::Page) {
            self.cx.player.pause();
        }
        if level == Level::Activity {
            self.paused_editor = None;
        }
        self.modes.push(Box::new(mode));
    }

    /// Pushes a mode that was popped earlier. It is told that the puzzle may have changed since.
    pub fn push_again(&mut self, mut mode: Box<dyn Mode>) -> Result<()> {
        mode.handle(Event::Edited(""), &mut self.cx)?;
        self.modes.push(mode);
        Ok(())
    }

    /// Takes a mode off the stack, even if it is not on top.
    pub fn pop(&mut self, id: ModeId) -> Option<Box<dyn Mode>> {
        let index = self.modes.iter().position(|mode| mode.id() == id)?;
        Some(self.modes.remove(index))
    }

    /// Closes the modes of this level and of all higher levels.
    pub fn pop_from(&mut self, level: Level) {
        self.modes.retain(|mode| mode.id().level() < level);
    }

    /// The open modes, from the bottom up.
    pub fn modes(&self) -> impl Iterator<Item = &dyn Mode> {
        self.modes.iter().map(Box::as_ref)
    }

    pub fn is_open(&self, id: ModeId) -> bool {
        self.modes().any(|mode| mode.id() == id)
    }

    /// Passes an event down the stack. Returns whether a mode took it.
    pub fn offer(&mut self, event: Event<'_>) -> Result<bool> {
        for index in (0..self.modes.len()).rev() {
            let response = self.modes[index].handle(event, &mut self.cx)?;
            if response.closes() {
                self.modes.remove(index);
            }
            match response {
                Response::Pass | Response::CloseAndPass => continue,
                Response::Done | Response::Close => {}
                Response::Run(callback) | Response::CloseAndRun(callback) => callback(self)?,
            }
            return Ok(true);
        }
        Ok(false)
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        self.offer(Event::Action(action)).map(drop)
    }

    /// Returns whether a mode took the message.
    pub fn send(&mut self, message: Message) -> Result<bool> {
        self.offer(Event::Message(&message))
    }

    /// Gives an event to every mode, from the bottom up.
    pub fn broadcast(&mut self, event: Event<'_>) {
        if matches!(event, Event::Replaced) {
            self.paused_editor = None;
            self.modes.retain(|mode| matches!(mode.id().level(), Level::Background | Level::Popup));
        }
        let mut responses = Vec::new();
        self.modes.retain_mut(|mode| {
            let response = mode.handle(event, &mut self.cx);
            let closes = response.as_ref().is_ok_and(Response::closes);
            responses.push(response);
            !closes
        });
        for response in responses {
            let result = match response {
                Ok(Response::Run(callback) | Response::CloseAndRun(callback)) => callback(self),
                other => other.map(drop),
            };
            self.report(result);
        }
    }

    /// Lets the modes take results from other threads. Returns whether any mode was still waiting for one.
    pub fn poll(&mut self) -> bool {
        self.cx.is_waiting = false;
        self.broadcast(Event::Poll);
        self.cx.is_waiting
    }

    /// Offers Esc to the top mode only. If that mode passes it, the mode is closed.
    pub fn escape(&mut self) -> Result<()> {
        self.cx.player.pause();
        let top = self.modes.len() - 1;
        let response = self.modes[top].handle(Event::Escape, &mut self.cx)?;
        if top > 0 && (response.closes() || matches!(response, Response::Pass)) {
            self.modes.pop();
        }
        match response {
            Response::Run(callback) | Response::CloseAndRun(callback) => callback(self),
            _ => Ok(()),
        }
    }

    /// Does what a line of the keymap says.
    pub fn perform(&mut self, &Binding { effect, name, applies_to, .. }: &Binding) -> Result<()> {
        let short_name = name.split([':', ',']).next().unwrap_or(name);
        ensure!(applies_to(self.cx.puzzle()), "\"{short_name}\" does not go with {}", self.cx.puzzle().kind());
        self.act(if let Effect::Act(action) = effect { action } else { Action::Other })?;
        match effect {
            Effect::Act(_) => {}
            Effect::Run(command) => command(self)?,
            Effect::Set(change) => change(&mut self.cx),
        }
        Ok(())
    }

    /// Shows an error to the user.
    pub fn report(&mut self, result: Result<()>) {
        if let Err(reason) = result {
            self.cx.refuse(&reason.to_string());
        }
    }
}
