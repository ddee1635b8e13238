//! Turns a request into its files.

use std::io;
use std::path::{Path, PathBuf};

use super::figure::Figure;
use super::fonts::Renderer;
use super::page::PageLayout;
use super::shapes::Graphic;
use super::{Export, ExportError, Output, Paper, gif, homework, pdf, slides, svg, text};
use crate::format::disk;
use crate::progress;
use crate::search::Moment;
use crate::view::{Rgb, Stage, Theme};

/// A PNG is drawn at twice the size, to be sharp on a projector, but no side has more pixels than this.
const LONGEST_PNG: f32 = 6000.0;

/// On success: a warning about any characters that could not be drawn.
type WriteResult = Result<Option<String>, ExportError>;

/// Writes the file, or the two files of a worksheet. A failure leaves no part of a file behind.
pub fn write(export: &Export, output: Output, path: &Path) -> WriteResult {
    let (files, ending) = (output.files(path)?, Output::of(path)?);
    if output == Output::Worksheet {
        return save(export, &files, &homework::sheets(export, ending)?, Some(export.homework.paper));
    }
    let analysis = export.analysis();
    if ending == Output::Gif {
        let mut renderer = Renderer::default();
        let content = gif::animate(export, &analysis, &mut renderer).map_err(failed(path))?;
        replace(&files, &[content])?;
        return Ok(renderer.warning());
    }
    let end = export.wave(&analysis, export.moment).moment;
    let mut moments: Vec<Moment> =
        if ending == Output::Pdf { slides::moments_before(end).collect() } else { Vec::new() };
    moments.push(end);
    let figure = |moment: Moment| Figure::of(export, export.frame(&analysis, moment, None), ending);
    write_figures(export, path, moments.into_iter().map(figure).collect())
}

/// Writes a PDF with a slide for each figure, or any other kind of file with the first figure.
pub fn write_figures(export: &Export, path: &Path, figures: Vec<Figure>) -> WriteResult {
    save(export, &[path.to_owned()], &[figures], None)
}

pub fn as_text(export: &Export, stage: Stage<'_>) -> String {
    text::render(&Figure::of(export, stage, Output::Text))
}

/// Writes each file's figures. With no `paper`, the pages of a PDF are slides.
fn save(export: &Export, files: &[PathBuf], figures: &[Vec<Figure>], paper: Option<Paper>) -> WriteResult {
    let palette = export.theme.palette();
    let draw = |figure: &Figure| {
        let mut graphic = PageLayout::new(figure).draw(figure, palette);
        // Paper is white already.
        if paper.is_some() && export.theme != Theme::Dark {
            graphic.background = Rgb([255; 3]);
        }
        graphic
    };
    let mut renderer = Renderer::default();
    let mut contents = Vec::new();
    for (file, figures) in files.iter().zip(figures) {
        contents.push(match Output::of(file)? {
            Output::Text => text::render(&figures[0]).into_bytes(),
            Output::Pdf => {
                let pages = if paper.is_some() {
                    figures.iter().map(draw).collect()
                } else {
                    PageLayout::slides(figures, palette)
                };
                pdf::render(&pages, &export.name, paper, &mut renderer).map_err(failed(file))?
            }
            Output::Png => png(&draw(&figures[0]), &mut renderer).map_err(failed(file))?,
            _ => svg::render(&draw(&figures[0]), &figures[0].title).into_bytes(),
        });
    }
    replace(files, &contents)?;
    Ok(renderer.warning())
}

fn png(graphic: &Graphic, renderer: &mut Renderer) -> io::Result<Vec<u8>> {
    let scale = (LONGEST_PNG / graphic.width.max(graphic.height) as f32).min(2.0);
    renderer.pixels(graphic, scale)?.encode_png().map_err(io::Error::other)
}

/// Gives each file its content. No file is replaced until all the contents have been written.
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
