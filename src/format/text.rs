//! Turns bytes in any common encoding into plain text. Every format is read through this module.
//!
//! Nothing in this layer adds or removes a line, so an error's line number is the file's own.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::input_error::InputError;
use super::maze::image::is_png;

/// A file's text, with `\n` for every kind of line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub content: String,
    /// Whether its lines ended in CRLF, so that saving can end them the same way.
    pub crlf: bool,
    /// The bytes that it was read from, if they are not just the content.
    pub bytes: Option<Vec<u8>>,
}

/// How many bytes are looked at to tell the encoding.
const MAX_SAMPLE_BYTES: usize = 1 << 20;

impl Text {
    /// The text of a puzzle's file. An image has none, and only its bytes are kept.
    pub fn of_puzzle(bytes: Vec<u8>) -> Result<Self, InputError> {
        if is_png(&bytes) { Ok(Self { bytes: Some(bytes), ..Self::default() }) } else { Self::decode(bytes) }
    }

    pub fn image(&self) -> Option<&[u8]> {
        self.bytes.as_deref().filter(|bytes| is_png(bytes))
    }

    /// Reads text in whichever encoding it is.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, InputError> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(MAX_SAMPLE_BYTES)], bytes.len() <= MAX_SAMPLE_BYTES);
        // A short title could be in several old encodings. Korean is preferred, for users of the Baekjoon judge.
        let (content, encoding, is_damaged) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(&bytes);
        if is_damaged || content.contains('\0') {
            let error = InputError::new(format!("this is not {} text, or it is damaged or cut short", encoding.name()));
            return Err(error.help("save it as plain text in UTF-8"));
        }
        let text = Self::from(content.into_owned());
        Ok(if text.content.as_bytes() == bytes { text } else { Self { bytes: Some(bytes), ..text } })
    }

    /// Returns the original bytes if they were kept, or else UTF-8 with the original kind of line break.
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

pub fn line_breaks(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// The text with unusual spaces made plain, and invisible characters dropped.
pub fn plain(text: &str) -> Cow<'_, str> {
    // Old DOS tools end a file with Ctrl+Z.
    let text = text.trim_end_matches('\x1a');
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
