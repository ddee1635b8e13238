//! From bytes as people bring them to plain text. Every format is read through here.
//!
//! Nothing in this layer adds or removes a line, so an error's line number is the file's own.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

use super::problem::Problem;

/// A file's text, with `\n` for every kind of line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub content: String,
    /// Whether its lines ended in CRLF, so that saving can end them the same way.
    pub crlf: bool,
}

#[derive(Debug, thiserror::Error)]
enum Undecodable {
    #[error("this begins as {} text, but is damaged or cut short", .0.name())]
    Damaged(&'static Encoding),
    #[error("line {line} is not text in UTF-8, UTF-16 or CP949")]
    Unknown { line: usize },
}

impl Text {
    /// Reads UTF-8, UTF-16 or CP949.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, Problem> {
        let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let content = match marked.or_else(|| unmarked_utf16(&bytes)) {
            Some(encoding) => strictly(encoding, &bytes).ok_or(Undecodable::Damaged(encoding)),
            None => String::from_utf8(bytes).or_else(|error| {
                let line = line_breaks(&error.as_bytes()[..error.utf8_error().valid_up_to()]) + 1;
                strictly(EUC_KR, error.as_bytes()).ok_or(Undecodable::Unknown { line })
            }),
        };
        content.map(Self::from).map_err(|cause| Problem::new(cause).help("save it as plain text in UTF-8"))
    }

    /// The content, with the kind of line break that it came with.
    pub fn with_own_line_breaks(&self) -> Cow<'_, str> {
        if self.crlf { Cow::Owned(self.content.replace('\n', "\r\n")) } else { Cow::Borrowed(&self.content) }
    }
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        if memchr::memchr(b'\r', content.as_bytes()).is_none() {
            return Self { content, crlf: false };
        }
        Self { crlf: content.contains("\r\n"), content: content.replace("\r\n", "\n").replace('\r', "\n") }
    }
}

/// The text without its byte order mark, unless any of it is not in `encoding`.
fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    let (content, is_damaged) = encoding.decode_with_bom_removal(bytes);
    (!is_damaged).then(|| content.into_owned())
}

/// UTF-16 with no byte order mark gives itself away: puzzles are mostly ASCII, so every other byte is 0.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly =
        |zero: usize| 2 * pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs().count();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, encoding)| encoding)
}

pub fn line_breaks(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// The text with unusual spaces made plain, and invisible characters dropped.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |letter: char| match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '\u{2212}' => Some('-'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    Cow::Owned(text.chars().filter_map(plain).collect())
}

/// The text as [`plain`], with any titles above the data and any code fence around it left blank.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    let text = plain(text);
    let has_keys = has_assignment(&text);
    let mut lines = text.split_inclusive('\n');
    let mut start = 0;
    let mut fenced = false;
    while let Some(line) = lines.next() {
        let next = || lines.clone().map(str::trim).find(|next| !next.is_empty()).unwrap_or("");
        let trimmed = line.trim();
        if is_fence(trimmed) {
            fenced = true;
        } else if !trimmed.is_empty() && !is_title(trimmed, next(), has_keys) {
            break;
        }
        start += line.len();
    }
    // Old DOS tools end a file with Ctrl+Z.
    let data = text[start..].trim_end_matches('\x1a');
    let data = match data.trim_end().rsplit_once('\n') {
        Some((inside, last)) if is_fence(last.trim()) => inside,
        _ if fenced && is_fence(data.trim()) => "",
        _ => data,
    };
    if data.len() == text.len() {
        return text;
    }
    Cow::Owned("\n".repeat(text[..start].matches('\n').count()) + data)
}

/// Whether some line has the form `key = ...`, as no format but TOML does, or is plainly meant to.
pub fn has_assignment(text: &str) -> bool {
    let is_key =
        |key: &str| !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-.\"'".contains(letter));
    let assigns =
        |line: &str| line.split_once('=').is_some_and(|(key, _)| is_key(key.trim())) || is_misspelt_rule(line);
    memchr::memchr2(b'=', b':', text.as_bytes()).is_some() && text.lines().any(assigns)
}

/// To pass over `piece: knight` as a title would be to answer for another piece.
fn is_misspelt_rule(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, _)| ["piece", "breaks", "start", "goal"].contains(&key.trim()))
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']).trim();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
}

/// Whether `line` is prose. Dropping a board's first row for a typo in it would be a silent misread,
/// so whatever could be a row stays, and is refused later.
fn is_title(line: &str, next: &str, has_keys: bool) -> bool {
    let is_toml = line.contains('=') || is_misspelt_rule(line) || (line.starts_with(['#', '[']) && !is_fence(next));
    let is_map_header = line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("type"));
    let is_log_input = starts_with_digit(line) && line.chars().all(|letter| "0123456789BEbe ,\t".contains(letter));
    if (has_keys && is_toml) || is_map_header || is_log_input {
        return false;
    }
    let drawing_may_begin = !has_keys && !starts_with_digit(next) && !is_fence(next);
    is_capitalised_word(line) || (has_word(line) && !(drawing_may_begin && could_be_row(line, next)))
}

/// `Eggs` and `See` are words, although each of their letters is a cell.
fn is_capitalised_word(line: &str) -> bool {
    matches!(line.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
}

/// Whether some run of letters has two that are no cells. One alone may be a typo.
fn has_word(line: &str) -> bool {
    let non_cells = |word: &str| word.chars().filter(|&letter| !"SGEsge".contains(letter)).count();
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| non_cells(word) >= 2)
}

/// Whether `line` has walls or floor in it, or lines up with a row below it.
fn could_be_row(line: &str, next: &str) -> bool {
    // Neither the `#` of a Markdown heading nor that of `Case #1` is a wall.
    let text = line.trim_start_matches('#').strip_prefix(' ').unwrap_or(line);
    let has_wall = text.split('#').skip(1).any(|after| !starts_with_digit(after));
    let next_is_row = next.starts_with(['#', '.', 'S', 'G', 'E', 's', 'g', 'e']) && next.contains(['#', '.']);
    let is_prose = line.contains(' ') && line.contains(|letter: char| letter.is_lowercase() || !letter.is_ascii());
    let lines_up = next_is_row && line.len() == next.len() && (line.contains(['#', '.']) || !is_prose);
    has_wall || text.contains("..") || lines_up
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}
