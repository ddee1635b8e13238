//! Cuts a text into names. A name may be in quotes, or in brackets as a tuple is.

use std::borrow::Cow;

/// The index of each byte that is outside all quotes and brackets. An apostrophe within a word opens no quote.
pub fn outside(text: &str) -> impl Iterator<Item = (usize, u8)> + '_ {
    let (mut depth, mut quote, mut is_escaped, mut before) = (0_usize, None, false, b' ');
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let was_outside = depth == 0 && quote.is_none();
        match (quote, byte) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(open), _) if byte == open => quote = None,
            (Some(_), _) => {}
            (None, b'"' | b'\'') if b" \t\n,:([{".contains(&before) => quote = Some(byte),
            (None, b'(' | b'[' | b'{') => depth += 1,
            (None, b')' | b']' | b'}') => depth = depth.saturating_sub(1),
            (None, _) => {}
        }
        before = byte;
        was_outside && depth == 0 && quote.is_none()
    })
}

/// The trimmed parts between the separators, without the empty ones.
pub fn split(text: &str, separator: u8) -> Vec<&str> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for at in outside(text).filter(|&(_, byte)| byte == separator).map(|(at, _)| at).chain([text.len()]) {
        parts.push(text[from..at].trim());
        from = (at + 1).min(text.len());
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// What stands before the first colon, and what stands after it.
pub fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (at, _) = outside(text).find(|&(_, byte)| byte == b':')?;
    Some((text[..at].trim(), text[at + 1..].trim()))
}

/// What is between a pair of brackets, if the text is in one.
pub fn inside(text: &str) -> Option<&str> {
    [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

pub fn unquoted(name: &str) -> Cow<'_, str> {
    if name.starts_with('"') {
        return serde_json::from_str::<String>(name).map_or(name.into(), Cow::Owned);
    }
    match name.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        Some(inner) => inner.replace("\\'", "'").replace("\\\\", "\\").into(),
        None => name.into(),
    }
}

/// The name, in quotes unless it is one plain word.
pub fn quoted_if_needed(name: &str) -> Cow<'_, str> {
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
    if is_plain { name.into() } else { serde_json::Value::from(name).to_string().into() }
}

/// The lines that are neither empty nor a comment.
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with('#'))
}
