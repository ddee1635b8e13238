//! Pictures of a search for slides, handouts and posts, drawn from the same scene as the screen.

mod figure;
mod gif;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use self::figure::Figure;
pub use self::figure::Tableau;
use crate::format::{Judge, disk};
use crate::puzzle::Puzzle;
use crate::scene::{Theme, View};
use crate::search::{Moment, Study, Wants};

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
    pub fn of(path: &Path) -> Result<Self, String> {
        let ending = path.extension().unwrap_or_default();
        let known =
            [Self::Svg, Self::Gif, Self::Text].into_iter().find(|kind| ending.eq_ignore_ascii_case(kind.ending()));
        known.ok_or_else(|| format!("{} must end in .svg, .gif or .txt", path.display()))
    }

    /// The files that an export to `path` writes.
    pub fn files(self, path: &Path) -> Result<Vec<PathBuf>, String> {
        match (self, Self::of(path)?) {
            (Self::Worksheet, Self::Gif) => Err("a worksheet is .svg or .txt, not .gif".to_owned()),
            (Self::Worksheet, kind) => {
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-key.{}", kind.ending()));
                Ok(vec![path.to_owned(), path.with_file_name(name)])
            }
            _ => Ok(vec![path.to_owned()]),
        }
    }
}

/// How far some slow work has come, and a way to stop it, from another thread.
#[derive(Debug, Default)]
pub struct Progress {
    thousandths: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn fraction(&self) -> f64 {
        f64::from(self.thousandths.load(Ordering::Relaxed)) / 1000.0
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Fails if the work has been cancelled.
    fn report(&self, fraction: f64) -> io::Result<()> {
        self.thousandths.store((fraction * 1000.0) as u32, Ordering::Relaxed);
        if self.is_cancelled() { Err(io::Error::other("it was cancelled")) } else { Ok(()) }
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

    /// Writes the file, or the two of a worksheet. A failure leaves no part of one behind.
    pub fn write(&self, kind: Output, path: &Path, progress: &Progress) -> Result<(), String> {
        let (files, ending) = (kind.files(path)?, Output::of(path)?);
        let study = self.study(progress).map_err(failed(path))?;
        let contents: Vec<Vec<u8>> = match (kind, ending) {
            (Output::Worksheet, _) => {
                Figure::worksheet(self, &study, ending)?.map(|figure| self.render(&figure, ending).into_bytes()).into()
            }
            (_, Output::Gif) => vec![gif::animate(self, &study, progress).map_err(failed(path))?],
            _ => vec![self.render(&Figure::at(self, &study, self.moment, None, ending), ending).into_bytes()],
        };
        progress.report(1.0).map_err(failed(path))?;
        save(&files, &contents)
    }

    /// The moment as text, from a study that has come that far.
    pub fn text(&self, study: &Study) -> String {
        self.render(&Figure::at(self, study, self.moment, None, Output::Text), Output::Text)
    }

    /// Boards that show something other than the search alone, as text or SVG.
    pub fn picture(&self, tableau: Tableau<'_>, kind: Output) -> String {
        self.render(&Figure::of(self, tableau, kind), kind)
    }

    fn render(&self, figure: &Figure, kind: Output) -> String {
        if kind == Output::Text { text::render(figure, self.ascii) } else { svg::render(figure, self.theme.palette()) }
    }

    fn study(&self, progress: &Progress) -> io::Result<Study> {
        let mut study = Study::new(&self.puzzle);
        while !study.is_complete(self.wants) {
            study.advance(self.wants);
            progress.report(0.3 * study.search.trace.seen() as f64 / study.search.space.state_count() as f64)?;
        }
        Ok(study)
    }
}

/// Gives each file its content. None is replaced until all have been written.
pub fn save(files: &[PathBuf], contents: &[Vec<u8>]) -> Result<(), String> {
    let mut written = Vec::new();
    for (file, content) in files.iter().zip(contents) {
        written.push(disk::prepare(file, |out| out.write_all(content)).map_err(failed(file))?);
    }
    files.iter().zip(written).try_for_each(|(file, written)| written.commit().map_err(failed(file)))
}

fn failed(file: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("could not write {}: {error}", file.display())
}
