//! Drawings as the pages of a PDF. They stay vectors, and their words stay text.

use std::collections::HashMap;
use std::io;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::Paper;
use super::fonts::Renderer;
use super::shapes::Graphic;
use crate::progress;

/// In points.
const SLIDE: (f32, f32) = (960.0, 540.0);
const MARGIN: f32 = 28.0;

/// With no `paper`, the pages are slides.
pub fn render(drawings: &[Graphic], title: &str, paper: Option<Paper>, renderer: &mut Renderer) -> io::Result<Vec<u8>> {
    let ((width, height), margin) = paper.map_or((SLIDE, 0.0), |paper| (paper.size(), MARGIN));
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree) = (next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(title));
    let mut pages = Vec::new();
    for (index, drawing) in drawings.iter().enumerate() {
        progress::report(0.5 + 0.5 * index as f64 / drawings.len() as f64);
        let converted = svg2pdf::to_chunk(&renderer.tree(drawing)?, svg2pdf::ConversionOptions::default());
        let (chunk, picture) = converted.map_err(|cause| io::Error::other(cause.to_string()))?;
        let mut numbers = HashMap::new();
        pdf.extend(&chunk.renumber(|old| *numbers.entry(old).or_insert_with(|| next.bump())));
        let (own_width, own_height) = (drawing.width as f32, drawing.height as f32);
        let scale = ((width - 2.0 * margin) / own_width).min((height - 2.0 * margin) / own_height);
        let mut content = Content::new();
        let [red, green, blue] = drawing.background.0.map(|part| f32::from(part) / 255.0);
        content.set_fill_rgb(red, green, blue).rect(0.0, 0.0, width, height).fill_nonzero();
        let corner = ((width - scale * own_width) / 2.0, height - margin - scale * own_height);
        content
            .transform([scale * own_width, 0.0, 0.0, scale * own_height, corner.0, corner.1])
            .x_object(Name(b"picture"));
        let (own, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(own);
        page.media_box(Rect::new(0.0, 0.0, width, height)).parent(tree).contents(stream);
        page.resources().x_objects().pair(Name(b"picture"), numbers[&picture]);
        page.finish();
        pages.push(own);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}
