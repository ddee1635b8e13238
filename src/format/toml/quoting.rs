//! Writes a user's text as a TOML string.

use toml_edit::Value;

/// Quotes `text`. It also escapes the C1 control characters, which TOML allows but a terminal might run as commands.
pub fn quoted(text: &str) -> String {
    if text.contains(is_c1) {
        let is_plain = |letter: char| !letter.is_control() && !"\"\\".contains(letter);
        let escaped =
            |letter: char| if is_plain(letter) { letter.to_string() } else { format!("\\u{:04X}", u32::from(letter)) };
        return format!("\"{}\"", text.chars().map(escaped).collect::<String>());
    }
    Value::from(text).to_string()
}

pub fn is_c1(letter: char) -> bool {
    ('\u{80}'..='\u{9f}').contains(&letter)
}
