//! The dialog as a mode: what it holds, and what each key and click does in it.

use std::rc::Rc;

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Position, Rect};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::choice::{Choice, OnAccept, OnChoice};
use super::window::DialogWindow;
use crate::search::Direction;
use crate::tui::app::{App, Context, Event, Handled, Key, Mode, ModeId, Mouse, Response, close_and_run};
use crate::tui::screen::{Hint, Layout, Pen};
use crate::words::{one_line, sentence, shortened};

const LINE_BREAK: &str = "<br>";

type Suggest = Box<dyn Fn(&str) -> Vec<Choice>>;

pub struct TextField {
    pub input: Input,
    /// Whether the text is still the suggested one. Typing then replaces it.
    pub is_suggestion: bool,
    submit: OnAccept,
}

#[derive(Default)]
pub struct Dialog {
    pub title: String,
    pub text: String,
    pub field: Option<TextField>,
    pub choices: Vec<Choice>,
    /// With none selected, Enter submits the field.
    pub selected: Option<usize>,
    /// Why the last answer was refused.
    pub error: String,
    /// Where it opens, if not in the middle.
    pub beside: Option<Position>,
    /// Gives the choices for what has been typed. With it comes the message for when there are none.
    pub suggest: Option<(Suggest, &'static str)>,
    /// A paste closes a dialog that has no field, and this function runs first. If it is set, a paste of several lines
    /// also closes a dialog that has a field.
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

    /// A dialog with a text field, which starts as `offer`. It stays open if `submit` refuses what was typed.
    pub fn prompt(
        title: &str,
        text: &str,
        offer: &str,
        submit: impl Fn(&mut App, &str) -> Result<()> + 'static,
    ) -> Self {
        let field =
            TextField { input: Input::new(one_line(offer)), is_suggestion: !offer.is_empty(), submit: Rc::new(submit) };
        Self { field: Some(field), selected: None, ..Self::menu(title, text, Vec::new()) }
    }

    /// Like [`Self::prompt`], for a text that may have several lines. The field shows a sign for each line break.
    pub fn prompt_lines(
        title: &str,
        text: &str,
        offer: &str,
        submit: impl Fn(&mut App, &str) -> Result<()> + 'static,
    ) -> Self {
        let (text, offer) =
            (format!("{text} Type {LINE_BREAK} for a new line."), offer.trim().replace('\n', LINE_BREAK));
        Self::prompt(title, &text, &offer, move |app, typed| submit(app, &typed.replace(LINE_BREAK, "\n")))
    }

    pub fn with(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices.extend(choices);
        self
    }

    pub fn suggesting(self, suggest: impl Fn(&str) -> Vec<Choice> + 'static, if_none: &'static str) -> Self {
        Self { suggest: Some((Box::new(suggest), if_none)), ..self }
    }

    pub fn ask(mut self, app: &mut App) -> Result<()> {
        self.update_choices();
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
            field.is_suggestion = false;
        }
        self.error.clear();
    }

    fn type_key(&mut self, key: KeyEvent) {
        let letter = key.code.as_char();
        let Some(field) = &mut self.field else { return };
        if letter.is_some_and(char::is_control) {
            return;
        }
        if std::mem::take(&mut field.is_suggestion)
            && letter.is_some()
            && !key.modifiers.contains(KeyModifiers::CONTROL)
        {
            field.input.reset();
        }
        field.input.handle_event(&event::Event::Key(key));
        self.error.clear();
    }

    /// Brings the list up to date with what has been typed. A completion is not selected automatically, so that Enter
    /// takes the typed name as it is.
    fn update_choices(&mut self) {
        if let Some((suggest, if_none)) = &self.suggest {
            self.choices = suggest(self.typed());
            let selects_first = self.choices.first().is_some_and(|first| !first.completes || self.typed().is_empty());
            self.selected = selects_first.then_some(0);
            self.error = if self.choices.is_empty() { if_none } else { "" }.to_owned();
        } else if self.field.is_some() {
            self.selected = None;
        }
    }

    fn select(&mut self, direction: Direction) {
        let count = self.choices.len();
        self.selected = match (self.selected, direction) {
            _ if count == 0 => None,
            (Some(index), _) => Some(direction.wrapping(index, count)),
            (None, Direction::Forward) => Some(0),
            (None, Direction::Back) => Some(count - 1),
        };
    }

    fn window(&self, screen: Rect) -> DialogWindow<'_> {
        DialogWindow {
            screen,
            title: &self.title,
            text: &self.text,
            field: self.field.as_ref().map(|field| (&field.input, field.is_suggestion)),
            error: &self.error,
            choices: &self.choices,
            selected: self.selected,
            beside: self.beside,
        }
    }

    /// Takes one of the choices. With `None`, it takes what was typed.
    fn choose(&mut self, index: Option<usize>) -> Handled {
        let choice = index.and_then(|index| self.choices.get(index));
        let command = match (choice.map(|choice| &choice.on_choice), &self.field) {
            (Some(OnChoice::Retype(retype)), _) => {
                self.retype(retype(self.typed()));
                return Ok(Response::Done);
            }
            (Some(OnChoice::Run(command)), _) => Rc::clone(command),
            (None, Some(field)) => Rc::clone(&field.submit),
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
                self.update_choices();
            }
            ("↓" | "Tab" | "PgDn", _) => self.select(Direction::Forward),
            ("↑" | "Shift+Tab" | "PgUp", _) => self.select(Direction::Back),
            // A click on the hint "accept" submits the field, even if a choice such as "One more" is selected.
            ("Enter", _) if key.is_click && is_retyping => return self.choose(None),
            ("Enter", _) => return self.choose(self.selected),
            _ if self.field.is_some() => {
                self.type_key(if key.name == "Bksp" { KeyCode::Backspace.into() } else { key.event });
                self.update_choices();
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
        let areas = self.window(mouse.layout.screen).areas();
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
        self.update_choices();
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
        let mut hints = vec![("Enter", "accept"), ("Esc", "cancel")];
        if !self.choices.is_empty() {
            hints.insert(0, ("↓", "choose"));
        }
        Some(hints)
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        self.window(layout.screen).draw(pen);
    }
}
