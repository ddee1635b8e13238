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
    /// The bytes that it was read from, if they are not just the content.
    pub bytes: Option<Vec<u8>>,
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
        let is_plain =
            marked.is_none() && memchr::memchr2(b'\r', 0, &bytes).is_none() && str::from_utf8(&bytes).is_ok();
        let own = (!is_plain).then(|| bytes.clone());
        let content = match marked.or_else(|| unmarked_utf16(&bytes)) {
            Some(encoding) => strictly(encoding, &bytes).ok_or(Undecodable::Damaged(encoding)),
            None => String::from_utf8(bytes).or_else(|error| {
                let line = line_breaks(&error.as_bytes()[..error.utf8_error().valid_up_to()]) + 1;
                strictly(EUC_KR, error.as_bytes()).ok_or(Undecodable::Unknown { line })
            }),
        };
        content
            .map(|content| Self { bytes: own, ..content.into() })
            .map_err(|cause| Problem::new(cause).help("save it as plain text in UTF-8"))
    }

    /// The bytes that it was read from or, lacking those, UTF-8 with the kind of line break that it came with.
    pub fn encode(&self) -> Cow<'_, [u8]> {
        match &self.bytes {
            Some(bytes) => Cow::Borrowed(bytes),
            None if self.crlf => Cow::Owned(self.content.replace('\n', "\r\n").into_bytes()),
            None => Cow::Borrowed(self.content.as_bytes()),
        }
    }
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        if memchr::memchr(b'\r', content.as_bytes()).is_none() {
            return Self { content, ..Self::default() };
        }
        Self { crlf: content.contains("\r\n"), content: content.replace("\r\n", "\n").replace('\r', "\n"), bytes: None }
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
