//! Lays out a drawing's text, and turns the drawing into pixels. Text uses the built-in DejaVu fonts, and the machine's
//! own for letters that those lack.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Group, Node, Options, Tree};

use super::shapes::Graphic;
use super::svg;
use crate::words::list;

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts.set_monospace_family("DejaVu Sans Mono");
    Arc::new(fonts)
});

/// Renders drawings, and remembers the letters that no font had.
#[derive(Default)]
pub struct Renderer {
    missing: BTreeSet<char>,
}

impl Renderer {
    pub fn tree(&mut self, drawing: &Graphic) -> io::Result<Tree> {
        let options = Options { fontdb: Arc::clone(&FONTS), ..Options::default() };
        let tree = Tree::from_str(&svg::render(drawing, ""), &options).map_err(io::Error::other)?;
        self.note_missing_letters(tree.root());
        Ok(tree)
    }

    pub fn pixels(&mut self, drawing: &Graphic, scale: f32) -> io::Result<Pixmap> {
        let [width, height] = [drawing.width, drawing.height].map(|side| (side as f32 * scale) as u32);
        let mut pixels =
            Pixmap::new(width, height).ok_or_else(|| io::Error::other("the picture would be too large"))?;
        resvg::render(&self.tree(drawing)?, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels)
    }

    /// What could not be drawn, if anything.
    pub fn warning(&self) -> Option<String> {
        let some = self.missing.iter().take(8).map(|letter| format!("`{letter}`"));
        let some = list(some.chain((self.missing.len() > 8).then(|| format!("{} more", self.missing.len() - 8))), "or");
        (!self.missing.is_empty()).then(|| {
            format!("no font on this machine has {some}, so they appear as boxes; install one that has, or export SVG")
        })
    }

    fn note_missing_letters(&mut self, group: &Group) {
        for node in group.children() {
            match node {
                Node::Group(group) => self.note_missing_letters(group),
                Node::Text(text) => {
                    let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                    self.missing.extend(glyphs.filter(|glyph| glyph.id.0 == 0).flat_map(|glyph| glyph.text.chars()));
                }
                _ => {}
            }
        }
    }
}
