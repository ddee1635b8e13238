//! Turns a request into its files.

use std::io;
use std::path::{Path, PathBuf};

use super::figure::Figure;
use super::fonts::Renderer;
use super::page::layout::PageLayout;
use super::page::{sheet, slide};
use super::shapes::Graphic;
use super::slides::{Purpose, Slide, SlideBody};
use super::{Export, ExportError, Output, gif, homework, html, pdf, slides, svg, text};
use crate::format::disk;
use crate::progress;
use crate::view::{Rgb, Stage, Theme};

/// A PNG is drawn at twice the size, to be sharp on a projector, but no side has more pixels than this.
const LONGEST_PNG: f32 = 6000.0;
/// In points.
const SLIDE: (f32, f32) = (960.0, 540.0);

/// On success: a warning about any characters that could not be drawn.
type WriteResult = Result<Option<String>, ExportError>;

/// Writes the file, or the two files of a worksheet. A failure leaves no part of a file behind.
pub fn write(export: &Export, output: Output, path: &Path) -> WriteResult {
    match (output, Output::of(path)?) {
        (Output::Worksheet, ending) => write_sheets(export, &output.files(path)?, ending),
        (_, Output::Gif) => save(path, |renderer| gif::animate(export, &export.analysis(), renderer)),
        (_, ending) if ending.is_deck() => {
            write_slides(&slides::of_layers(export, ending), &export.name, export.theme, path)
        }
        (_, ending) => {
            let analysis = export.analysis();
            write_figure(export, path, &Figure::of(export, export.frame(&analysis, export.moment, None), ending))
        }
    }
}

/// Writes an SVG, a PNG or a text.
pub fn write_figure(export: &Export, path: &Path, figure: &Figure) -> WriteResult {
    let ending = Output::of(path)?;
    save(path, |renderer| match ending {
        Output::Text => Ok(text::render(figure).into_bytes()),
        _ => image(&PageLayout::new(figure).draw(figure, export.theme.palette()), &figure.title, ending, renderer),
    })
}

/// Writes one scene: as a slide if it is text or the file is a deck, and otherwise as a figure.
pub fn write_scene(export: &Export, path: &Path, caption: &str, body: SlideBody) -> WriteResult {
    let slide = match body {
        SlideBody::Figure(figure) if !Output::of(path)?.is_deck() => return write_figure(export, path, &figure),
        SlideBody::Figure(figure) => Slide::of(*figure, Purpose::Scene),
        body => Slide { name: export.name.clone(), headline: caption.to_owned(), body, purpose: Purpose::Scene },
    };
    write_slides(&[slide], &export.name, export.theme, path)
}

/// Writes a PDF or a web page. Any other file gets the first slide.
pub fn write_slides(slides: &[Slide], title: &str, theme: Theme, path: &Path) -> WriteResult {
    let (ending, palette) = (Output::of(path)?, theme.palette());
    let pages = || slides.iter().zip(1..).map(|(own, number)| slide::draw(own, number, palette)).collect::<Vec<_>>();
    save(path, |renderer| match (ending, &slides[0]) {
        (Output::Html, _) => Ok(html::render(slides, title, palette).into_bytes()),
        (Output::Pdf, _) => pdf::render(&pages(), title, SLIDE, renderer),
        (Output::Text, Slide { headline, body: SlideBody::Text(body), .. }) => {
            Ok(text::paragraphs([headline, body]).into_bytes())
        }
        _ => image(&pages()[0], title, ending, renderer),
    })
}

pub fn as_text(export: &Export, stage: Stage<'_>) -> String {
    text::render(&Figure::of(export, stage, Output::Text))
}

fn write_sheets(export: &Export, files: &[PathBuf], ending: Output) -> WriteResult {
    let (palette, paper, mut renderer) = (export.theme.palette(), export.homework.paper, Renderer::default());
    // Paper is white already.
    let background = if export.theme == Theme::Dark { palette.background } else { Rgb([255; 3]) };
    let mut contents = Vec::new();
    for (file, sheets) in files.iter().zip(homework::sheets(export, ending)?) {
        let pages =
            |paper| sheets.iter().flat_map(|own| sheet::draw(own, paper, palette, background)).collect::<Vec<_>>();
        let content = match ending {
            Output::Text => Ok(text::sheet(&sheets[0]).into_bytes()),
            Output::Pdf => pdf::render(&pages(Some(paper)), &export.name, paper.size(), &mut renderer),
            _ => image(&pages(None)[0], &sheets[0].title, ending, &mut renderer),
        };
        contents.push(content.map_err(failed(file))?);
    }
    replace(files, &contents)?;
    Ok(renderer.warning())
}

/// A PNG, or else an SVG.
fn image(graphic: &Graphic, title: &str, ending: Output, renderer: &mut Renderer) -> io::Result<Vec<u8>> {
    if ending != Output::Png {
        return Ok(svg::render(graphic, title).into_bytes());
    }
    let scale = (LONGEST_PNG / graphic.width.max(graphic.height) as f32).min(2.0);
    renderer.pixels(graphic, scale)?.encode_png().map_err(io::Error::other)
}

fn save(path: &Path, make: impl FnOnce(&mut Renderer) -> io::Result<Vec<u8>>) -> WriteResult {
    let mut renderer = Renderer::default();
    replace(&[path.to_owned()], &[make(&mut renderer).map_err(failed(path))?])?;
    Ok(renderer.warning())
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
