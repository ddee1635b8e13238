//! Describes what is wrong with some input, and where in the text it is.

use std::fmt::Display;
use std::ops::Range;

/// A range of bytes in a text.
pub type Span = Range<usize>;

/// An error that is not yet tied to a file. It is only shown to the user: no logic depends on its words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InputError {
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
}

impl InputError {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), help: None, span: None }
    }

    pub fn at(span: Span, message: impl Display) -> Self {
        Self { span: Some(span), ..Self::new(message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds to the help.
    pub fn also(self, more: impl Display) -> Self {
        let help = match &self.help {
            Some(help) => format!("{help}; {more}"),
            None => more.to_string(),
        };
        self.help(help)
    }
}

/// Where `part`, which must be a slice of `whole`, lies in it.
pub fn span_in(whole: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}
