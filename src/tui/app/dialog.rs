//! One kind of dialog serves as question, menu and prompt: some text, perhaps a field, and choices.

use std::rc::Rc;

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::{App, Binding, Context, Event, Handled, Key, Mode, ModeId, Mouse, Response, close_and_run};
use crate::search::Direction;
use crate::tui::screen::{Hint, Layout, Pen};
use crate::view::Look;
use crate::words::{one_line, sentence, shortened};

/// What is done with a choice, given what was typed.
type Command = Rc<dyn Fn(&mut App, &str) -> Result<()>>;

type Suggest = Box<dyn Fn(&str) -> Vec<Choice>>;

pub struct Choice {
    pub label: String,
    /// Shown to the right: a key, or a few words.
    pub detail: String,
    /// A key that picks it at once, where the dialog has no field.
    pub key: Option<char>,
    /// The keys that its detail names, which pick it too.
    shortcuts: &'static [&'static str],
    /// Whether Tab types its label.
    completes: bool,
    /// A small board that shows while it is selected.
    pub preview: Vec<Vec<Look>>,
    on_choice: OnChoice,
}

enum OnChoice {
    Run(Command),
    /// It changes what is typed, and leaves the dialog open.
    Retype(Box<dyn Fn(&str) -> String>),
}

impl Choice {
    pub fn new(label: impl Into<String>, command: impl Fn(&mut App) -> Result<()> + 'static) -> Self {
        let on_choice = OnChoice::Run(Rc::new(move |app, _| command(app)));
        Self {
            label: label.into(),
            detail: String::new(),
            key: None,
            shortcuts: &[],
            completes: false,
            preview: Vec::new(),
            on_choice,
        }
    }

    /// It closes the dialog, and no more.
    pub fn nothing(label: &str) -> Self {
        Self::new(label, |_| Ok(()))
    }

    /// It does what a key does. If that is refused, the dialog closes all the same.
    pub fn of(binding: &'static Binding) -> Self {
        let perform = |app: &mut App| {
            let result = app.perform(binding.effect);
            app.report(result);
            Ok(())
        };
        Self { shortcuts: binding.keys, ..Self::new(binding.name, perform).detail(binding.keys.join("  ")) }
    }

    /// For where its keys mean something else.
    pub fn without_shortcuts(self) -> Self {
        Self { shortcuts: &[], ..self.detail("") }
    }

    pub fn retyping(label: String, retype: impl Fn(&str) -> String + 'static) -> Self {
        Self { on_choice: OnChoice::Retype(Box::new(retype)), ..Self::nothing(&label) }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn previewing(self, preview: Vec<Vec<Look>>) -> Self {
        Self { preview, ..self }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn completing(self) -> Self {
        Self { completes: true, ..self }
    }
}

pub struct TextField {
    pub input: Input,
    /// Whether the text is still the one offered, which typing replaces.
    pub offered: bool,
    submit: Command,
}

#[derive(Default)]
pub struct Dialog {
    pub title: String,
    pub text: String,
    pub field: Option<TextField>,
    pub choices: Vec<Choice>,
    /// With none selected, Enter submits the field.
    pub selected: Option<usize>,
    /// Why the last answer would not do.
    pub error: String,
    /// Where it opens, if not in the middle.
    pub beside: Option<Position>,
    /// The choices that go with what is typed, and what to say if there are none.
    pub suggest: Option<(Suggest, &'static str)>,
    /// What comes before a paste, which closes a dialog that has no field. With this, a paste of several lines
    /// closes one that has a field too.
    pub before_paste: Option<fn(&mut App, &str) -> Result<()>>,
}

impl Dialog {
    pub fn menu(title: &str, text: &str, choices: Vec<Choice>) -> Self {
        Self { title: title.to_owned(), text: one_line(text), choices, selected: Some(0), ..Self::default() }
    }

    /// A menu whose choices the keys 1, 2, 3 and so on pick.
    pub fn numbered(title: &str, text: &str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let number = |(choice, number): (Choice, u32)| Choice { key: char::from_digit(number, 10), ..choice };
        Self::menu(title, text, choices.into_iter().zip(1..).map(number).collect())
    }

    /// A yes-or-no question. Enter gives the answer that loses nothing.
    pub fn confirm(title: &str, text: &str, yes: Choice, no: &str) -> Self {
        Self { selected: Some(1), ..Self::menu(title, text, vec![yes.key('y'), Choice::nothing(no).key('n')]) }
    }

    /// It stays open if `submit` refuses what was typed.
    pub fn prompt(
        title: &str,
        text: &str,
        offer: &str,
        submit: impl Fn(&mut App, &str) -> Result<()> + 'static,
    ) -> Self {
        let field =
            TextField { input: Input::new(one_line(offer)), offered: !offer.is_empty(), submit: Rc::new(submit) };
        Self { field: Some(field), selected: None, ..Self::menu(title, text, Vec::new()) }
    }

    pub fn with(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices.extend(choices);
        self
    }

    pub fn suggesting(self, suggest: impl Fn(&str) -> Vec<Choice> + 'static, if_none: &'static str) -> Self {
        Self { suggest: Some((Box::new(suggest), if_none)), ..self }
    }

    pub fn ask(mut self, app: &mut App) -> Result<()> {
        self.narrow();
        app.cx.player.pause();
        app.push(self);
        Ok(())
    }

    fn typed(&self) -> &str {
        self.field.as_ref().map_or("", |field| field.input.value().trim())
    }

    fn retype(&mut self, text: String) {
        if let Some(field) = &mut self.field {
            field.input = Input::new(text);
            field.offered = false;
        }
        self.error.clear();
    }

    fn type_key(&mut self, key: KeyEvent) {
        let letter = key.code.as_char();
        let Some(field) = self.field.as_mut().filter(|_| !letter.is_some_and(char::is_control)) else { return };
        if std::mem::take(&mut field.offered) && letter.is_some() && !key.modifiers.contains(KeyModifiers::CONTROL) {
            field.input.reset();
        }
        field.input.handle_event(&event::Event::Key(key));
        self.error.clear();
    }

    /// Narrows the list to what has been typed. A half-typed name stands for itself, not for its first completion.
    fn narrow(&mut self) {
        let Some((suggest, if_none)) = &self.suggest else {
            return self.selected = self.selected.filter(|_| self.field.is_none());
        };
        self.choices = suggest(self.typed());
        self.selected = self.choices.first().filter(|first| !first.completes || self.typed().is_empty()).map(|_| 0);
        self.error = if self.choices.is_empty() { if_none } else { "" }.to_owned();
    }

    fn select(&mut self, direction: Direction) {
        let count = self.choices.len();
        self.selected = (count > 0).then(|| match (self.selected, direction) {
            (Some(index), _) => direction.around(index, count),
            (None, Direction::Forward) => 0,
            (None, Direction::Back) => count - 1,
        });
    }

    /// Takes one of the choices or, with none, what was typed.
    fn choose(&mut self, choice: Option<usize>) -> Handled {
        let command =
            match (choice.and_then(|index| self.choices.get(index)).map(|choice| &choice.on_choice), &self.field) {
                (Some(OnChoice::Retype(retype)), _) => {
                    self.retype(retype(self.typed()));
                    return Ok(Response::Done);
                }
                (Some(OnChoice::Run(command)), _) | (None, Some(TextField { submit: command, .. })) => {
                    Rc::clone(command)
                }
                (None, None) => return Ok(Response::Close),
            };
        let dialog = std::mem::take(self);
        close_and_run(move |app| {
            match command(app, dialog.typed()) {
                Err(reason) if dialog.field.is_some() => {
                    app.push(Self { error: sentence(&reason.to_string()), ..dialog })
                }
                result => result?,
            }
            Ok(())
        })
    }

    fn key(&mut self, key: &Key<'_>) -> Handled {
        let keyed =
            |name: &str| self.choices.iter().position(|choice| choice.key.is_some_and(|key| key.to_string() == name));
        let shortcut = self.choices.iter().position(|choice| choice.shortcuts.contains(&key.name));
        let keyed = shortcut.or_else(|| keyed(key.name)).or_else(|| keyed(&key.name.to_lowercase()));
        let completion = self.choices.iter().find(|choice| choice.completes).map(|choice| choice.label.clone());
        let is_retyping = self.choices.iter().any(|choice| matches!(choice.on_choice, OnChoice::Retype(_)));
        match (key.name, completion) {
            ("Ctrl+C", _) => return Ok(Response::CloseAndPass),
            ("Tab", Some(completion)) => {
                self.retype(completion);
                self.narrow();
            }
            ("↓" | "Tab" | "PgDn", _) => self.select(Direction::Forward),
            ("↑" | "Shift+Tab" | "PgUp", _) => self.select(Direction::Back),
            // A click on "accept" means the field, even after a click on "one more".
            ("Enter", _) => return self.choose(self.selected.filter(|_| !(key.is_click && is_retyping))),
            _ if self.field.is_some() => {
                self.type_key(if key.name == "Bksp" { KeyCode::Backspace.into() } else { key.event });
                self.narrow();
            }
            _ if keyed.is_some() => return self.choose(keyed),
            ("j", _) => self.select(Direction::Forward),
            ("k", _) => self.select(Direction::Back),
            ("q", _) => return Ok(Response::CloseAndPass),
            _ => {}
        }
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>) -> Handled {
        let areas = self.areas(mouse.layout.screen);
        if let Some(direction) = mouse.wheel() {
            self.select(direction);
        } else if mouse.is_press() && areas.choices.contains(mouse.position) {
            return self.choose(Some(areas.first + usize::from(mouse.position.y - areas.choices.y)));
        } else if mouse.is_press() && !areas.frame.contains(mouse.position) {
            return Ok(Response::Close);
        }
        Ok(Response::Done)
    }

    fn paste(&mut self, text: &str) -> Handled {
        if self.field.is_none() || (self.before_paste.is_some() && text.trim().contains(['\r', '\n'])) {
            let Some(before) = self.before_paste else { return Ok(Response::CloseAndPass) };
            let text = text.to_owned();
            return close_and_run(move |app| {
                before(app, &text)?;
                app.offer(Event::Paste(&text)).map(drop)
            });
        }
        for letter in one_line(&shortened(text, 1000).replace('\r', "\n")).chars() {
            self.type_key(KeyCode::Char(letter).into());
        }
        self.narrow();
        Ok(Response::Done)
    }
}

impl Mode for Dialog {
    fn id(&self) -> ModeId {
        if self.field.is_some() { ModeId::Prompt } else { ModeId::Menu }
    }

    fn handle(&mut self, event: Event<'_>, _: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(text),
            _ => Ok(Response::Pass),
        }
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        if self.choices.is_empty() && self.field.is_none() {
            return Some(vec![("Esc", "close")]);
        }
        let choose = (!self.choices.is_empty()).then_some(("↓", "choose"));
        Some(choose.into_iter().chain([("Enter", "accept"), ("Esc", "cancel")]).collect())
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        self.draw_window(pen, layout.screen);
    }
}
