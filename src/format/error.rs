//! Shows an error to the user, with its file name, its line number and a part of that line.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::formats::Reading;
use super::input_error::{InputError, Span};
use super::text::{Text, line_breaks};
use crate::words::{one_line, printable, shortened};

/// Why a puzzle could not be read.
///
/// It displays as one line: the file, the line number, the cause and what to do about it. The
/// alternate form, `{:#}`, also shows the line and points into it.
#[derive(Clone, Debug)]
pub struct Error(Box<Located>);

#[derive(Clone, Debug)]
struct Located {
    name: String,
    message: String,
    help: Option<String>,
    excerpt: Option<Excerpt>,
    question: Option<(Vec<Reading>, Text)>,
}

/// As much of the faulty line as fits on a screen.
#[derive(Clone, Debug)]
struct Excerpt {
    line: usize,
    text: String,
    span: Span,
}

impl Excerpt {
    fn of(text: &str, span: Span) -> Self {
        let boundary = |index: usize| (0..=index).rev().find(|&index| text.is_char_boundary(index)).unwrap_or(0);
        let start = boundary(span.start.min(text.trim_end().len()));
        let line_start = text[..start].rfind('\n').map_or(0, |index| index + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |index| start + index);
        let from = boundary(line_start.max(start.saturating_sub(40)));
        let to = boundary(line_end.min(start + 70));
        let end = boundary(span.end.clamp(start, to));
        let [before, inside, after] = [from..start, start..end, end..to].map(|part| printable(&text[part]));
        let dots = |cut: bool| if cut { "... " } else { "" };
        let before = format!("{}{before}", dots(from > line_start));
        Self {
            line: line_breaks(&text.as_bytes()[..start]) + 1,
            span: before.len()..before.len() + inside.len(),
            text: format!("{before}{inside}{after}{}", if to < line_end { " ..." } else { "" }),
        }
    }
}

impl Error {
    /// Ties `error` to the file called `name`. The error's span refers to `text`.
    pub(crate) fn new(error: InputError, name: &str, text: &str) -> Self {
        Self(Box::new(Located {
            name: one_line(name),
            message: shortened(&one_line(&error.message), 600),
            help: error.help.as_deref().map(one_line),
            excerpt: error.span.map(|span| Excerpt::of(text, span)),
            question: None,
        }))
    }

    /// The line that is at fault, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// If the text can be read in several ways, returns those ways and the text, so that the user can choose.
    pub(crate) fn question(&self) -> Option<&(Vec<Reading>, Text)> {
        self.0.question.as_ref()
    }

    pub(super) fn with_readings(mut self, readings: Vec<Reading>, text: &Text) -> Self {
        if !readings.is_empty() {
            self.0.question = Some((readings, text.clone()));
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Located { name, message, help, excerpt, .. } = &*self.0;
        let line = self.line().map_or(String::new(), |line| format!(":{line}"));
        let title = format!("{name}{line}: {message}");
        if !out.alternate() {
            return write!(out, "{title}{}", help.as_ref().map_or(String::new(), |help| format!("; {help}")));
        }
        let snippets = excerpt.iter().map(|Excerpt { line, text, span }| {
            Snippet::source(text).line_start(*line).annotation(AnnotationKind::Primary.span(span.clone()))
        });
        let group = Group::with_title(Level::ERROR.no_name().primary_title(title))
            .elements(snippets)
            .elements(help.iter().map(|help| Level::HELP.message(help)));
        out.write_str(&Renderer::plain().render(&[group]))
    }
}

impl std::error::Error for Error {}
