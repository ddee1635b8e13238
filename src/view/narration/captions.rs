//! The author's caption for a moment of the search.

use crate::puzzle::{Cue, script};
use crate::view::Wave;
use crate::words::trimmed;

/// The latest cue that the search has reached and that has a caption.
pub fn cue(wave: &Wave<'_>) -> Option<Cue> {
    let captions = script::captions(wave.puzzle());
    let is_closing = wave.outcome.is_some() && captions.contains_key(&Cue::End);
    let now = if is_closing { Cue::End } else { Cue::Layer(wave.moment.layer) };
    captions.range(..=now).next_back().map(|(&cue, _)| cue)
}

pub fn caption(wave: &Wave<'_>) -> Option<String> {
    cue(wave).map(|cue| trimmed(script::captions(wave.puzzle())[&cue]))
}

/// A caption without its sentences such as "Press Space.", which mean nothing on a slide.
pub fn without_prompts(caption: &str) -> String {
    trimmed(&caption.lines().map(line_without_prompts).collect::<Vec<_>>().join("\n"))
}

/// "Press the switch" and "Press a switch" are about the puzzle.
fn asks_for_a_key(sentence: &[&str]) -> bool {
    const NAMES: [&str; 9] = ["Space", "Backspace", "Enter", "End", "Home", "Esc", "Tab", "PgDn", "PgUp"];
    match sentence {
        ["Press", "the", "arrows", ..] => true,
        ["Press", "a", next, ..] => ["to", "for", "and"].contains(next),
        ["Press", word, ..] => {
            let key = word.trim_end_matches([',', '.']);
            key.chars().count() <= 1 || NAMES.contains(&key) || key.starts_with("Ctrl+")
        }
        _ => false,
    }
}

fn line_without_prompts(line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    let is_same_sentence =
        |last: &&str, next: &&str| !(last.ends_with(['.', '?', '!']) && next.starts_with(char::is_uppercase));
    words.chunk_by(is_same_sentence).filter(|sentence| !asks_for_a_key(sentence)).collect::<Vec<_>>().concat().join(" ")
}
