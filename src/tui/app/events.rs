//! From the terminal's events to what modes are offered.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{App, Key, Mouse, keys, layouts};
use crate::tui::screen::Layout;

impl App {
    /// Takes one event, and says whether the screen may have changed. Only the mouse has any use for
    /// `drawn`, the layout of the frame that it was aimed at.
    pub fn handle(&mut self, event: Event, drawn: &Layout) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) if !drawn.is_too_small() => return self.mouse(mouse, drawn),
            Event::Paste(text) => {
                self.cx.notice = None;
                let result = self.offer(super::Event::Paste(&text)).map(drop);
                self.report(result);
            }
            Event::Resize(width, height) => self.cx.screen.area = Rect::new(0, 0, width, height),
            _ => return false,
        }
        true
    }

    fn key(&mut self, mut event: KeyEvent) {
        let is_typing = self.is_open(super::ModeId::Prompt);
        if event.modifiers.contains(KeyModifiers::ALT) && !event.modifiers.contains(KeyModifiers::CONTROL) {
            match word_key(event.code).filter(|_| is_typing) {
                Some(code) => event = KeyEvent::new(code, KeyModifiers::CONTROL),
                None => {
                    // An Esc that another key follows closely reaches us as Alt and that key.
                    self.key(KeyCode::Esc.into());
                    event.modifiers -= KeyModifiers::ALT;
                    return self.key(event);
                }
            }
        }
        if let Some((letters, hint)) = event.code.as_char().and_then(layouts::behind).filter(|_| !is_typing) {
            self.cx.notice = None;
            for letter in letters.chars() {
                self.key(KeyEvent { code: KeyCode::Char(letter), ..event });
            }
            self.layout_hint = Some(hint);
        } else if let Some(name) = keys::name(event) {
            self.layout_hint.take_if(|_| event.code.as_char().is_some_and(|letter| letter.is_ascii_alphabetic()));
            self.press(Key { name: &name, event, is_click: false, is_general: false });
        }
    }

    fn press(&mut self, mut key: Key<'_>) {
        self.cx.notice = None;
        let binding = self.binding(key.name);
        key.is_general = binding.is_some_and(|binding| binding.is_general);
        let is_taken = match key.name {
            "Esc" => self.escape().map(|()| true),
            "Ctrl+Z" => Ok(false),
            _ => self.offer(super::Event::Key(&key)),
        };
        let result = match (is_taken, binding) {
            (Ok(false), Some(binding)) => self.perform(binding.effect),
            (result, _) => result.map(drop),
        };
        self.report(result);
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, modifiers }: MouseEvent, layout: &Layout) -> bool {
        let mouse = Mouse { kind, position: Position::new(column, row), modifiers, layout };
        let cursor = |app: &Self| (app.cx.session().cursor, app.cx.session().plane());
        let before = cursor(self);
        let hint = layout.hints.iter().find(|(_, area)| mouse.is_press() && area.contains(mouse.position));
        if let Some(&((name, _), _)) = hint
            && let Some(event) = keys::event(name)
        {
            self.press(Key { name, event, is_click: true, is_general: false });
            return true;
        }
        self.cx.notice.take_if(|_| mouse.is_press());
        let result = self.offer(super::Event::Mouse(&mouse));
        self.report(result.map(drop));
        kind != MouseEventKind::Moved || cursor(self) != before
    }
}

/// In a text field, Alt and these keys go by words, as in a shell. It gives the key that does so with Ctrl.
fn word_key(code: KeyCode) -> Option<KeyCode> {
    match code {
        KeyCode::Backspace => Some(KeyCode::Char('w')),
        KeyCode::Char('d') | KeyCode::Delete => Some(KeyCode::Delete),
        KeyCode::Char('b') | KeyCode::Left => Some(KeyCode::Left),
        KeyCode::Char('f') | KeyCode::Right => Some(KeyCode::Right),
        _ => None,
    }
}
