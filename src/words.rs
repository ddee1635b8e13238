//! Small helpers for the sentences that people read.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A number with its noun: "1 move", "9 moves".
pub fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ if noun.ends_with(['s', 'x']) => format!("{number} {noun}es"),
        _ => format!("{number} {noun}s"),
    }
}

/// A list in prose: "a", "a or b", "a, b or c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// The same text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Turns a phrase into a sentence that is safe to print, with a capital letter and a full stop.
pub fn sentence(phrase: &str) -> String {
    let phrase = one_line(phrase);
    // A file's name keeps its own case.
    let first = phrase.split(' ').next().unwrap_or("");
    let begins_with_file = first.contains(['/', ':']) || first.trim_end_matches('.').contains('.');
    let stop = if phrase.ends_with(['.', '?', '!']) { "" } else { "." };
    (if begins_with_file { phrase } else { capitalised(&phrase) }) + stop
}

/// Breaks the text into lines of at most `width` columns. Empty text gives no lines.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = shortened(text, 2000);
    let options = textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    if text.is_empty() { Vec::new() } else { textwrap::wrap(&text, options).into_iter().map(String::from).collect() }
}

/// The known word that is most like `word`, if it is so similar that `word` may be a typing mistake.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = shortened(word, 40).to_lowercase();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&word, other);
    let best = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) >= 0.4).then_some(best)
}

/// What to say about a word that is not among the known ones.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    match nearest(word, known) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the choices are {}", list(known, "and")),
    }
}

/// The text, cut to at most `most` characters with a mark where it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The text, cut with a mark if it is wider than `width`. A number is kept whole or left out.
pub fn fitted(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let mut has_room = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used < width
    };
    let kept: String = text.chars().take_while(&mut has_room).collect();
    let is_mid_number = text[kept.len()..].starts_with(|next: char| next.is_ascii_digit());
    format!("{}…", kept.trim_end_matches(|last: char| is_mid_number && last.is_ascii_digit()))
}

/// Makes untrusted text safe for a terminal. Line breaks stay, and all other control characters are replaced.
pub fn printable(text: &str) -> String {
    let harmless = |letter: char| match letter {
        '\n' => '\n',
        '\t' => ' ',
        // Direction overrides would let a title reorder the text around it.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(harmless).collect()
}

/// Like [`printable`], but with no empty lines at either end.
pub fn trimmed(text: &str) -> String {
    printable(text.replace("\r\n", "\n").trim_end().trim_start_matches('\n'))
}

/// Like [`printable`], but also joins the lines into one.
pub fn one_line(text: &str) -> String {
    printable(text.trim()).replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_prose() {
        assert_eq!([count(0, "move"), count(1, "move"), count(2, "miss")], ["0 moves", "1 move", "2 misses"]);
        assert_eq!([list(["a"], "or"), list(["a", "b", "c"], "or")], ["a", "a, b or c"]);
    }

    #[test]
    fn only_a_near_word_is_suggested() {
        assert_eq!(nearest("titel", &["title", "notes"]), Some("title"));
        assert_eq!(nearest("zzz", &["title", "notes"]), None);
    }

    #[test]
    fn escape_sequences_lose_their_power() {
        assert_eq!(printable("a\x1b[2J\u{9b}\r한\n"), "a\u{fffd}[2J\u{fffd}\u{fffd}한\n");
    }
}
