//! From a request to its files.

use std::io;
use std::path::{Path, PathBuf};

use super::figure::{Figure, Tableau};
use super::page::Page;
use super::{Export, ExportError, Output, gif, svg, text};
use crate::format::disk;
use crate::progress::Progress;
use crate::search::Study;

impl Export {
    /// Writes the file, or the two of a worksheet. A failure leaves no part of one behind.
    pub fn write(&self, kind: Output, path: &Path, progress: &Progress) -> Result<(), ExportError> {
        let files = kind.files(path)?;
        let ending = Output::of(path)?;
        let study = self.study(progress).map_err(failed(path))?;
        let contents: Vec<Vec<u8>> = match (kind, ending) {
            (Output::Worksheet, _) => {
                Figure::worksheet(self, &study, ending)?.map(|figure| self.render(&figure, ending).into_bytes()).into()
            }
            (_, Output::Gif) => vec![gif::animate(self, &study, progress).map_err(failed(path))?],
            _ => vec![self.picture(Tableau::at(self, &study, self.moment, None), ending).into_bytes()],
        };
        progress.report(1.0).map_err(|cancelled| failed(path)(cancelled.into()))?;
        save(&files, &contents)
    }

    /// The moment as text, from a study that has come that far.
    pub fn text(&self, study: &Study) -> String {
        self.picture(Tableau::at(self, study, self.moment, None), Output::Text)
    }

    /// As text or SVG.
    pub fn picture(&self, tableau: Tableau<'_>, kind: Output) -> String {
        self.render(&Figure::of(self, tableau, kind), kind)
    }

    fn render(&self, figure: &Figure, kind: Output) -> String {
        if kind == Output::Text {
            text::render(figure)
        } else {
            svg::render(&Page::new(figure).draw(figure, self.theme.palette()), &figure.title)
        }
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
pub fn save(files: &[PathBuf], contents: &[Vec<u8>]) -> Result<(), ExportError> {
    let mut written = Vec::new();
    for (file, content) in files.iter().zip(contents) {
        written.push(disk::prepare(file, |out| out.write_all(content)).map_err(failed(file))?);
    }
    files.iter().zip(written).try_for_each(|(file, written)| written.commit().map_err(failed(file)))
}

fn failed(file: &Path) -> impl Fn(io::Error) -> ExportError {
    move |error| ExportError::Write(file.to_owned(), error)
}
