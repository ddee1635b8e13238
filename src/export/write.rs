//! From a request to its files.

use std::io;
use std::path::{Path, PathBuf};

use super::figure::{Figure, Tableau};
use super::fonts::Letterer;
use super::page::PageLayout;
use super::shapes::Graphic;
use super::{Export, ExportError, Output, Paper, gif, homework, pdf, svg, text};
use crate::format::disk;
use crate::progress;
use crate::search::{Analysis, Moment, Timeline};
use crate::view::Rgb;

/// A PNG has twice the pixels each way, to be sharp on a projector, unless a side would have more than this.
const LONGEST_PNG: f32 = 6000.0;
/// Of more layers, a PDF has a sample.
const MOST_PAGES: usize = 40;

/// What could not be drawn, if anything.
pub type Written = Result<Option<String>, ExportError>;

impl Export {
    /// Writes the file, or the two of a worksheet. A failure leaves no part of one behind.
    pub fn write(&self, kind: Output, path: &Path) -> Written {
        let (files, ending) = (kind.files(path)?, Output::of(path)?);
        if kind == Output::Worksheet {
            return self.save(&files, &homework::sheets(self, ending)?, Some(self.homework.paper));
        }
        let analysis = self.analysis();
        if ending == Output::Gif {
            let mut letterer = Letterer::default();
            let content = gif::animate(self, &analysis, &mut letterer).map_err(failed(path))?;
            return replace(&files, &[content]).map(|()| letterer.warning());
        }
        let end = analysis.search.timeline(self.wants.until).nearest(self.moment);
        let figure = |moment: Moment| {
            Figure::of(self, Tableau::at(self, &analysis, moment, None).with_planes_of(self, &analysis, end), ending)
        };
        let earlier = self.pages(end).into_iter().filter(|&moment| ending == Output::Pdf && moment != end);
        self.save(&files, &[earlier.chain([end]).map(figure).collect()], None)
    }

    /// The layers that a PDF has, up to `end`.
    pub fn pages(&self, end: Moment) -> Vec<Moment> {
        gif::sampled(end.layer, MOST_PAGES).map(|(layer, _)| Moment::at(layer)).collect()
    }

    /// Gives each file its figures: a page each in a PDF, and otherwise the first. With no `paper`, pages are slides.
    pub fn save(&self, files: &[PathBuf], figures: &[Vec<Figure>], paper: Option<Paper>) -> Written {
        let mut letterer = Letterer::default();
        let mut contents = Vec::new();
        for (file, figures) in files.iter().zip(figures) {
            let kind = Output::of(file)?;
            let drawing = |figure: &Figure| self.drawing(figure, paper.is_some());
            let pages = || match paper {
                Some(_) => figures.iter().map(drawing).collect(),
                None => PageLayout::slides(figures, self.theme.palette()),
            };
            contents.push(match kind {
                Output::Text => text::render(&figures[0]).into_bytes(),
                Output::Pdf => pdf::render(&pages(), &self.name, paper, &mut letterer).map_err(failed(file))?,
                Output::Png => png(&drawing(&figures[0]), &mut letterer).map_err(failed(file))?,
                _ => svg::render(&drawing(&figures[0]), &figures[0].title).into_bytes(),
            });
        }
        replace(files, &contents).map(|()| letterer.warning())
    }

    /// The moment as text, from a study that has come that far.
    pub fn text(&self, analysis: &Analysis) -> String {
        self.text_of(Tableau::at(self, analysis, self.moment, None))
    }

    pub fn text_of(&self, tableau: Tableau<'_>) -> String {
        text::render(&Figure::of(self, tableau, Output::Text))
    }

    fn drawing(&self, figure: &Figure, is_printed: bool) -> Graphic {
        let mut drawing = PageLayout::new(figure).draw(figure, self.theme.palette());
        // Paper is white already.
        if is_printed && self.theme != crate::view::Theme::Dark {
            drawing.background = Rgb([255; 3]);
        }
        drawing
    }

    pub fn analysis(&self) -> Analysis {
        progress::part(0.0..0.3, || Analysis::complete(&self.puzzle, self.wants))
    }
}

fn png(drawing: &Graphic, letterer: &mut Letterer) -> io::Result<Vec<u8>> {
    let scale = (LONGEST_PNG / drawing.width.max(drawing.height) as f32).min(2.0);
    letterer.pixels(drawing, scale)?.encode_png().map_err(io::Error::other)
}

/// Gives each file its content. None is replaced until all have been written.
fn replace(files: &[PathBuf], contents: &[Vec<u8>]) -> Result<(), ExportError> {
    progress::report(1.0);
    let mut written = Vec::new();
    for (file, content) in files.iter().zip(contents) {
        written.push(disk::prepare(file, |out| out.write_all(content)).map_err(failed(file))?);
    }
    files.iter().zip(written).try_for_each(|(file, written)| written.commit().map_err(failed(file)))
}

fn failed(file: &Path) -> impl Fn(io::Error) -> ExportError {
    move |error| ExportError::Write(file.to_owned(), error)
}
