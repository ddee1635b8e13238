//! Turns the terminal's events into events for the modes, and runs the keymap for keys that no mode takes.

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::{App, Event, Key, ModeId, Mouse, frame, keyboard_layouts, keys};
use crate::tui::screen::Layout;

/// Handles one event, and returns whether the screen may have changed. `drawn` is the layout of the last frame, which
/// is what the mouse was aimed at.
pub fn dispatch(app: &mut App, event: TerminalEvent, drawn: &Layout) -> bool {
    match event {
        TerminalEvent::Key(event) if event.kind != KeyEventKind::Release => key(app, event),
        TerminalEvent::Mouse(event) if !drawn.is_too_small() => return mouse(app, event, drawn),
        TerminalEvent::Paste(text) => {
            app.cx.notice = None;
            let result = app.offer(Event::Paste(&text));
            app.report(result.map(drop));
        }
        TerminalEvent::Resize(width, height) => app.cx.screen.area = Rect::new(0, 0, width, height),
        _ => return false,
    }
    true
}

fn key(app: &mut App, mut event: KeyEvent) {
    let is_typing = app.is_open(ModeId::Prompt);
    if event.modifiers.contains(KeyModifiers::ALT) && !event.modifiers.contains(KeyModifiers::CONTROL) {
        if is_typing && let Some(code) = word_key(event.code) {
            event = KeyEvent::new(code, KeyModifiers::CONTROL);
        } else {
            // When another key follows Esc very soon, the terminal reports the two as Alt and that key.
            key(app, KeyCode::Esc.into());
            event.modifiers -= KeyModifiers::ALT;
            return key(app, event);
        }
    }
    let letter = event.code.as_char();
    if !is_typing && let Some((english, hint)) = letter.and_then(keyboard_layouts::english_keys) {
        app.cx.notice = None;
        for letter in english.chars() {
            key(app, KeyEvent { code: KeyCode::Char(letter), ..event });
        }
        app.cx.keyboard_hint = Some(hint);
    } else if let Some(name) = keys::name(event) {
        if letter.is_some_and(|letter| letter.is_ascii_alphabetic()) {
            app.cx.keyboard_hint = None;
        }
        press(app, Key { name: &name, event, is_click: false, is_general: false });
    }
}

fn press(app: &mut App, mut key: Key<'_>) {
    frame::move_cursor_to_large_plane(app);
    app.cx.notice = None;
    let binding = app.binding(key.name);
    key.is_general = binding.is_some_and(|binding| binding.is_general);
    let is_taken = match key.name {
        "Esc" => app.escape().map(|()| true),
        "Ctrl+Z" => Ok(false),
        _ => app.offer(Event::Key(&key)),
    };
    let result = match (is_taken, binding) {
        (Ok(false), Some(binding)) => app.perform(binding),
        (result, _) => result.map(drop),
    };
    app.report(result);
}

fn mouse(app: &mut App, MouseEvent { kind, column, row, modifiers }: MouseEvent, layout: &Layout) -> bool {
    let mouse = Mouse { kind, position: Position::new(column, row), modifiers, layout };
    if mouse.is_press() {
        app.cx.notice = None;
        // A click on a hint presses its key.
        if let Some(&((name, _), _)) = layout.hints.iter().find(|(_, area)| area.contains(mouse.position))
            && let Some(event) = keys::event(name)
        {
            press(app, Key { name, event, is_click: true, is_general: false });
            return true;
        }
    }
    let cursor = |app: &App| (app.cx.session().cursor, app.cx.session().plane(), app.cx.session().node);
    let before = cursor(app);
    let result = app.offer(Event::Mouse(&mouse));
    app.report(result.map(drop));
    kind != MouseEventKind::Moved || cursor(app) != before
}

/// In a text field, Alt with these keys works on whole words, as in a shell. Returns the key that does the same with Ctrl.
fn word_key(code: KeyCode) -> Option<KeyCode> {
    match code {
        KeyCode::Backspace => Some(KeyCode::Char('w')),
        KeyCode::Char('d') | KeyCode::Delete => Some(KeyCode::Delete),
        KeyCode::Char('b') | KeyCode::Left => Some(KeyCode::Left),
        KeyCode::Char('f') | KeyCode::Right => Some(KeyCode::Right),
        _ => None,
    }
}
