//! What is to be exported, as which sort of file, and what can go wrong.

use std::io;
use std::path::{Path, PathBuf};

use crate::analysis::{Analysis, Wants};
use crate::format::Judge;
use crate::progress;
use crate::puzzle::{Algorithm, Puzzle, Size, limits};
use crate::search::{Moment, SearchTimeline, Timeline};
use crate::view::stages::{path, search};
use crate::view::{Glyphs, Stage, Theme, View, Viewpoint, Visits, Wave, narration};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} must end in .svg, .png, .pdf, .html, .gif or .txt", .0.display())]
    Ending(PathBuf),
    #[error("a worksheet is .svg, .png, .pdf or .txt")]
    WorksheetEnding,
    #[error("a worksheet does not go with {0}: its questions are about distances on one picture")]
    NoDistances(&'static str),
    #[error("a board of {0} is too large to fill in by hand")]
    TooLarge(Size),
    #[error("a graph of more than {} nodes or {} edges is too large to fill in by hand", limits::DRAWN.0, limits::DRAWN.1)]
    GraphTooLarge,
    #[error("several sheets need several pages: end the file's name in .pdf")]
    SeveralPages,
    #[error("the question \"{}\" needs {}", .0.about(), .1)]
    Unaskable(Question, &'static str),
    #[error(
        "{0} different puzzles as hard as this one could not be found; ask for fewer, or begin from a larger or more open board"
    )]
    TooFewVariants(usize),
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
    Png,
    Pdf,
    Html,
}

impl Output {
    pub const ALL: [Self; 7] = [Self::Svg, Self::Gif, Self::Text, Self::Worksheet, Self::Png, Self::Pdf, Self::Html];

    /// Whether it holds a whole lecture.
    pub const fn is_deck(self) -> bool {
        matches!(self, Self::Pdf | Self::Html)
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Svg => "This moment, for a slide",
            Self::Png => "This moment, as an image",
            Self::Pdf => "Slides: a page for each scene, or each layer",
            Self::Html => "The slides as a web page, for students to step",
            Self::Gif => "The whole search, then the path, animated",
            Self::Text => "This moment, as text",
            Self::Worksheet => "A worksheet and its answer key",
        }
    }

    /// The usual ending of its file's name.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Svg | Self::Worksheet => "svg",
            Self::Gif => "gif",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Text => "txt",
        }
    }

    /// What the ending of `path` asks for.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let ending = path.extension().unwrap_or_default();
        let known = Self::ALL.into_iter().find(|kind| ending.eq_ignore_ascii_case(kind.extension()));
        known.ok_or_else(|| ExportError::Ending(path.to_owned()))
    }

    /// The files that an export to `path` writes.
    pub fn files(self, path: &Path) -> Result<Vec<PathBuf>, ExportError> {
        match (self, Self::of(path)?) {
            (Self::Worksheet, Self::Gif | Self::Html) => Err(ExportError::WorksheetEnding),
            (Self::Worksheet, kind) => {
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-key.{}", kind.extension()));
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
    /// The moment to draw. An animation, or a series of slides, ends here.
    pub moment: Moment,
    pub wants: Wants,
    pub view: View,
    pub theme: Theme,
    pub ascii: bool,
    pub judge: Option<&'static Judge>,
    pub homework: Homework,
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
            homework: Homework::default(),
        }
    }

    pub const fn glyphs(&self) -> Glyphs {
        if self.ascii { Glyphs::Ascii } else { Glyphs::Unicode }
    }

    /// Runs the search to its end.
    pub fn analysis(&self) -> Analysis {
        progress::part(0.0..0.3, || Analysis::complete(&self.puzzle, self.wants))
    }

    /// The search at the moment that is nearest to `moment`.
    pub fn wave<'a>(&self, analysis: &'a Analysis, moment: Moment) -> Wave<'a> {
        Wave::new(analysis, SearchTimeline(&analysis.search, self.wants.until).nearest(moment), self.wants, self.view)
    }

    /// The search at `moment`, with no panels. With a `step`, the piece has come that far along the path.
    pub fn stage<'a>(&self, analysis: &'a Analysis, moment: Moment, step: Option<usize>) -> Stage<'a> {
        let wave = self.wave(analysis, moment);
        let (options, cursor, plane) = (Default::default(), self.puzzle.first_start().cell(), Default::default());
        let viewpoint = Viewpoint { wave, options, cursor, plane, node: self.puzzle.first_node(), judge: self.judge };
        let mut stage = match step {
            Some(step) => path::replay(&viewpoint, step, 0),
            None => {
                let mut stage =
                    Stage { aside: search::findings(&wave), seen: Some(wave.found()), ..search::plain(&viewpoint) };
                stage.boards.add_marks(&wave.marks());
                stage
            }
        };
        // There is no cursor, so no plane needs a board for it.
        stage.boards.wanted.clear();
        stage.caption = narration::caption(&wave);
        if analysis.search.algorithm() != Algorithm::Bfs {
            stage.layer_name = format!("{} · layer", analysis.search.algorithm().title());
        }
        stage
    }

    /// The same as [`Self::stage`], but with the boards of the last moment, so that all frames of a series are alike.
    pub fn frame<'a>(&self, analysis: &'a Analysis, moment: Moment, step: Option<usize>) -> Stage<'a> {
        let mut stage = self.stage(analysis, moment, step);
        stage.boards.wanted = self.wave(analysis, self.moment).planes();
        stage
    }
}

/// What worksheets there are to be.
#[derive(Clone, Debug)]
pub struct Homework {
    pub questions: Vec<Question>,
    /// Questions in the teacher's own words. They come last.
    pub own_questions: Vec<String>,
    /// The queue question asks about the queue after this many steps. `None` picks a small number.
    pub steps: Option<usize>,
    /// How many different puzzles to make from the given one.
    pub sheets: Option<usize>,
    pub seed: u64,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Question {
    Distances,
    Queue,
    Path,
    Count,
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Default for Homework {
    fn default() -> Self {
        Self {
            questions: vec![Question::Distances],
            own_questions: Vec::new(),
            steps: None,
            sheets: None,
            seed: 1,
            paper: Paper::A4,
        }
    }
}

impl Question {
    pub const ALL: [Self; 5] = [Self::Distances, Self::Queue, Self::Path, Self::Count, Self::Mistake];

    pub const fn about(self) -> &'static str {
        match self {
            Self::Distances => "Fill in the distances",
            Self::Queue => "Give the queue after a few steps",
            Self::Path => "Draw the path",
            Self::Count => "Count the shortest paths",
            Self::Mistake => "Find the mistake in a filled-in table",
        }
    }
}

impl Paper {
    /// The width and the height, in points.
    pub const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}
