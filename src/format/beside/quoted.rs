//! Finds an input that is quoted in a Markdown fence, or in a program's comment or long string.

use crate::format::beside::answers::AnswerLabel;
use crate::format::beside::prose::starts_with_digit;
use crate::format::input_error::span_in;

/// The languages of a fence that may hold an input.
const DATA_LANGUAGES: [&str; 8] = ["", "text", "txt", "plaintext", "toml", "json", "csv", "markdown"];

/// Returns `text` with everything blanked except quoted parts and answers, or `None` if nothing is quoted.
///
/// Every byte keeps its position, so a span of the result is a span of `text` too.
pub fn inside(text: &str) -> Option<String> {
    in_blocks(text).or_else(|| in_line_comments(text))
}

/// The lines of `text` that are blank in `data`, which came from [`inside`]. The quotes themselves are left out.
pub fn outside<'a>(text: &'a str, data: &str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .filter(move |line| is_outside(text, data, line) && line.contains(char::is_alphanumeric) && !is_fence(line))
}

/// Whether `line`, which is a part of `text`, has been blanked in `data`.
pub fn is_outside(text: &str, data: &str, line: &str) -> bool {
    !line.is_empty() && data.as_bytes()[span_in(text, line).start] == b'\n'
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language(line).chars().all(|letter| letter.is_alphanumeric() || "-+".contains(letter))
}

/// Does what `str::contains` does, but several times faster on a large input.
fn fast_contains(text: &str, part: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some()
}

fn language(fence: &str) -> &str {
    fence.trim_matches(['`', '~', ' ', '\t'])
}

/// Adds `kept`, which is a part of `line`, and fills the rest of the line's length with spaces and line breaks.
fn push_line(data: &mut String, line: &str, kept: &str) {
    let mut end = 0;
    if !kept.is_empty() && (kept.len() == line.len() || !kept.trim().is_empty()) {
        let span = span_in(line, kept);
        data.extend(std::iter::repeat_n(' ', span.start));
        data.push_str(kept);
        end = span.end;
    }
    data.extend(std::iter::repeat_n('\n', line.len() - end + 1));
}

fn in_blocks(text: &str) -> Option<String> {
    let has_quotes = ["```", "~~~", "\"\"\"", "'''", "/*"].into_iter().any(|quote| fast_contains(text, quote));
    if !has_quotes {
        return None;
    }
    let mut data = String::with_capacity(text.len() + 1);
    // Within a block: what will close it, and whether it holds data.
    let mut block: Option<(&str, bool)> = None;
    let (mut is_quoted, mut awaits_answer) = (false, false);
    for line in text.split('\n') {
        let trimmed = line.trim();
        let mut kept = line;
        if block.is_none() {
            if is_fence(trimmed) {
                (block, kept) = (Some((&trimmed[..3], DATA_LANGUAGES.contains(&language(trimmed)))), "");
            } else if let Some(at) = trimmed.find("\"\"\"").or(trimmed.find("'''")) {
                (block, kept) = (Some((&trimmed[at..at + 3], true)), trimmed[at + 3..].trim_start_matches('\\'));
            } else if let Some(comment) = trimmed.strip_prefix("/*") {
                (block, kept) = (Some(("*/", true)), comment.strip_prefix('*').unwrap_or(comment));
            }
        }
        let Some((end, is_data)) = block else {
            let uncommented =
                if AnswerLabel::of(trimmed).is_some() { line } else { trimmed.trim_start_matches(['/', '#', '>']) };
            let label = AnswerLabel::of(uncommented);
            push_line(&mut data, line, if label.is_some() || awaits_answer { uncommented } else { "" });
            awaits_answer = label.is_some_and(|label| label.value.is_empty());
            continue;
        };
        if let Some((last, _)) = kept.split_once(end) {
            (block, kept) = (None, last);
            is_quoted |= is_data;
        }
        if end == "*/" && kept.starts_with(' ') {
            kept = kept.trim_start().strip_prefix("* ").unwrap_or(kept);
        }
        push_line(&mut data, line, if is_data { kept } else { "" });
        awaits_answer = false;
    }
    data.pop();
    // Copied text often lacks the closing fence. A fence of `~` must be closed, because it could be a row of ice.
    (is_quoted || block == Some(("```", true))).then_some(data)
}

/// Keeps only the text of line comments, if at least one of them begins with a digit.
fn in_line_comments(text: &str) -> Option<String> {
    let is_numbered = |sign: &&str| {
        let mut comments = text.lines().filter_map(|line| line.trim().strip_prefix(*sign));
        fast_contains(text, sign) && comments.any(|comment| starts_with_digit(comment.trim_start()))
    };
    let sign = ["//", "# ", "> "].into_iter().find(is_numbered)?;
    let mut data = String::with_capacity(text.len() + 1);
    for line in text.split('\n') {
        push_line(&mut data, line, line.trim().strip_prefix(sign).unwrap_or(""));
    }
    data.pop();
    Some(data)
}
