//! What is to be exported, as which sort of file, and what can go wrong.

use std::io;
use std::path::{Path, PathBuf};

use crate::format::Judge;
use crate::puzzle::{Puzzle, Size};
use crate::scene::{Theme, View};
use crate::search::{Moment, Wants};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} must end in .svg, .gif or .txt", .0.display())]
    Ending(PathBuf),
    #[error("a worksheet is .svg or .txt, not .gif")]
    AnimatedWorksheet,
    #[error("a {0} board is too large to fill in by hand")]
    TooLarge(Size),
    #[error("could not write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
}

/// What sort of file to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Svg,
    Gif,
    Text,
    /// The blank board to fill in and, in a second file, its answer key.
    Worksheet,
}

impl Output {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Gif, Self::Text, Self::Worksheet];

    pub const fn about(self) -> &'static str {
        match self {
            Self::Svg => "This moment, for a slide",
            Self::Gif => "The whole search, then the path, animated",
            Self::Text => "This moment, as text",
            Self::Worksheet => "A worksheet and its answer key",
        }
    }

    /// The usual ending of its file's name.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Svg | Self::Worksheet => "svg",
            Self::Gif => "gif",
            Self::Text => "txt",
        }
    }

    /// What the ending of `path` asks for.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let ending = path.extension().unwrap_or_default();
        let known =
            [Self::Svg, Self::Gif, Self::Text].into_iter().find(|kind| ending.eq_ignore_ascii_case(kind.ending()));
        known.ok_or_else(|| ExportError::Ending(path.to_owned()))
    }

    /// The files that an export to `path` writes.
    pub fn files(self, path: &Path) -> Result<Vec<PathBuf>, ExportError> {
        match (self, Self::of(path)?) {
            (Self::Worksheet, Self::Gif) => Err(ExportError::AnimatedWorksheet),
            (Self::Worksheet, kind) => {
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-key.{}", kind.ending()));
                Ok(vec![path.to_owned(), path.with_file_name(name)])
            }
            _ => Ok(vec![path.to_owned()]),
        }
    }
}

/// A puzzle, a moment of its search, and how it is to look.
#[derive(Clone, Debug)]
pub struct Export {
    pub puzzle: Puzzle,
    pub name: String,
    /// An animation ends here.
    pub moment: Moment,
    pub wants: Wants,
    pub view: View,
    pub theme: Theme,
    pub ascii: bool,
    pub judge: Option<&'static Judge>,
}

impl Export {
    /// The end of the search, in the usual look.
    pub fn of(puzzle: Puzzle, name: String) -> Self {
        Self {
            puzzle,
            name,
            moment: Moment::END,
            wants: Wants::default(),
            view: View::default(),
            theme: Theme::default(),
            ascii: false,
            judge: None,
        }
    }
}
