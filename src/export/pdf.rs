//! Drawings as the pages of a PDF. They stay vectors, and their words stay text.

use std::io;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::fonts::Renderer;
use super::shapes::Graphic;
use crate::progress;

/// Each drawing fills a page of this width and height, in points.
pub fn render(
    drawings: &[Graphic],
    title: &str,
    (width, height): (f32, f32),
    renderer: &mut Renderer,
) -> io::Result<Vec<u8>> {
    let size = Size::from_wh(width, height).expect("a page has an area");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    for (index, drawing) in drawings.iter().enumerate() {
        progress::report(0.5 + 0.5 * index as f64 / drawings.len() as f64);
        let tree = renderer.tree(drawing)?;
        document.start_page_with(PageSettings::new(size)).surface().draw_svg(&tree, size, SvgSettings::default());
    }
    document.finish().map_err(io::Error::other)
}
