//! Converts between key presses and the names that the keymap uses, such as `Ctrl+S`.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(KeyCode, &str); 16] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Backspace, "Bksp"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift+Tab"),
    (KeyCode::Delete, "Del"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
    (KeyCode::Up, "↑"),
    (KeyCode::Down, "↓"),
    (KeyCode::Left, "←"),
    (KeyCode::Right, "→"),
    (KeyCode::F(5), "F5"),
];

/// The name of a key press. Shift is left out: it is already in the character.
pub fn name(key: KeyEvent) -> Option<String> {
    match key.code {
        KeyCode::Char(letter) if is_control(key) => Some(match letter.to_ascii_uppercase() {
            'H' => "Bksp".to_owned(),
            'J' => "Enter".to_owned(),
            letter => format!("Ctrl+{letter}"),
        }),
        KeyCode::Char(letter) if letter != ' ' => Some(letter.to_string()),
        code => NAMED.iter().find(|(named, _)| *named == code).map(|(_, name)| (*name).to_owned()),
    }
}

/// Ctrl and Alt together are how Windows reports AltGr, which types an ordinary character.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// The key press that has this name.
pub fn event(name: &str) -> Option<KeyEvent> {
    if let Some(&(code, _)) = NAMED.iter().find(|(_, named)| *named == name) {
        return Some(code.into());
    }
    match name.strip_prefix("Ctrl+") {
        Some(letter) => Some(KeyEvent::new(KeyCode::Char(letter.to_lowercase().parse().ok()?), KeyModifiers::CONTROL)),
        None => Some(KeyCode::Char(name.parse().ok()?).into()),
    }
}
