//! Reading the terminal's events, and mending what follows an Esc too closely.
//!
//! crossterm takes `ESC ESC` for one Esc, so the rest of an arrow, a mouse report or a paste that came right behind
//! an Esc reaches us as letters. Those must not run as commands.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

/// Nobody types `[` or `O` this soon after Esc.
const AT_ONCE: Duration = Duration::from_millis(10);

/// crossterm drops the mark that ends a paste, so such a paste ends at a gap this long.
const PASTE_GAP: Duration = Duration::from_millis(300);

/// The escape sequences of keys, without the ESC and the `[` or `O` after it.
const KEYS: [(&str, KeyCode); 17] = [
    ("A", KeyCode::Up),
    ("B", KeyCode::Down),
    ("C", KeyCode::Right),
    ("D", KeyCode::Left),
    ("H", KeyCode::Home),
    ("F", KeyCode::End),
    ("Z", KeyCode::BackTab),
    ("1~", KeyCode::Home),
    ("3~", KeyCode::Delete),
    ("4~", KeyCode::End),
    ("5~", KeyCode::PageUp),
    ("6~", KeyCode::PageDown),
    ("P", KeyCode::F(1)),
    ("Q", KeyCode::F(2)),
    ("R", KeyCode::F(3)),
    ("S", KeyCode::F(4)),
    ("15~", KeyCode::F(5)),
];

/// Gives each event to `send`, until that returns false.
pub fn read_events(mut send: impl FnMut(Event) -> bool) -> io::Result<()> {
    let next_event = |timeout: Duration| if event::poll(timeout).ok()? { event::read().ok() } else { None };
    loop {
        let mut events = vec![event::read()?];
        while let Some(last) = events.last().cloned() {
            if !events.into_iter().all(&mut send) {
                return Ok(());
            }
            events = if code(&last) == Some(KeyCode::Esc) { after_escape(next_event) } else { Vec::new() };
        }
    }
}

/// Reads the events that follow an Esc, and repairs them if they are the rest of an escape sequence.
fn after_escape(mut next_event: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut taken = Vec::from_iter(next_event(AT_ONCE));
    let Some(opener @ ('[' | 'O')) = taken.first().and_then(letter) else { return taken };
    let mut sequence = String::new();
    while sequence.chars().all(|sign| opener == '[' && ('0'..='?').contains(&sign)) || sequence.is_empty() {
        let Some(event) = next_event(AT_ONCE) else { return taken };
        let next = letter(&event);
        taken.push(event);
        let Some(next) = next else { return taken };
        sequence.push(next);
    }
    match KEYS.iter().find(|(known, _)| *known == sequence) {
        Some(&(_, key)) => vec![Event::Key(key.into())],
        None if sequence == "200~" => {
            vec![Event::Paste(
                std::iter::from_fn(|| next_event(PASTE_GAP)).filter_map(|event| pasted(&event)).collect(),
            )]
        }
        // A mouse report, or a key that has no meaning here.
        None if sequence.len() > 1 => Vec::new(),
        None => taken,
    }
}

fn code(event: &Event) -> Option<KeyCode> {
    event.as_key_press_event().map(|key| key.code)
}

fn letter(event: &Event) -> Option<char> {
    code(event)?.as_char()
}

fn pasted(event: &Event) -> Option<char> {
    match crate::tui::app::keys::name(event.as_key_press_event()?)?.as_str() {
        "Enter" => Some('\n'),
        "Tab" => Some('\t'),
        _ => letter(event),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Vec<Event> {
        text.chars()
            .map(|sign| if sign == '\r' { KeyCode::Enter } else { KeyCode::Char(sign) })
            .map(|code| Event::Key(code.into()))
            .collect()
    }

    #[test]
    fn the_rest_of_a_sequence_is_never_letters_and_letters_stay_letters() {
        let mended = |text: &str| {
            let mut ready = typed(text).into_iter();
            [after_escape(|_| ready.next()), ready.collect()].concat()
        };
        for (text, key) in [
            ("[Cw", KeyCode::Right),
            ("OAw", KeyCode::Up),
            ("[6~w", KeyCode::PageDown),
            ("OPw", KeyCode::F(1)),
            ("[15~w", KeyCode::F(5)),
        ] {
            assert_eq!(mended(text), [vec![Event::Key(key.into())], typed("w")].concat());
        }
        assert_eq!(mended("[<35;20;10Mw"), typed("w"));
        assert_eq!(mended("[200~S.\r.G"), [Event::Paste("S.\n.G".to_owned())]);
        for text in ["", "q", "[", "O", "Ojj", "[q"] {
            assert_eq!(mended(text), typed(text));
        }
    }
}
