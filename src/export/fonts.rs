//! Lays out a drawing's text, and turns the drawing into pixels. Text uses the built-in DejaVu fonts, and the machine's
//! own for letters that those lack.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo, Source};
use resvg::usvg::{Options, Tree};

use super::shapes::Graphic;
use super::svg;
use crate::words::list;

const BUILT_IN: usize = 3;

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    let built_in: [_; BUILT_IN] = [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()];
    for font in built_in {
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
    fallbacks: HashMap<char, Option<&'static str>>,
}

impl Renderer {
    pub fn tree(&mut self, drawing: &Graphic) -> io::Result<Tree> {
        let options = Options { fontdb: Arc::clone(&FONTS), ..Options::default() };
        let text = svg::render_in_fonts(drawing, "", &mut |letter| self.fallback(letter));
        Tree::from_str(&text, &options).map_err(io::Error::other)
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

    /// The font for a letter that a built-in font lacks. usvg would choose one too, but gives up in a line with a
    /// ligature or an accent.
    fn fallback(&mut self, letter: char) -> Option<&'static str> {
        let has_it = |face: &&FaceInfo| {
            let glyph = |data: &[u8], index: u32| ttf_parser::Face::parse(data, index).ok()?.glyph_index(letter);
            FONTS.with_face_data(face.id, glyph).flatten().is_some()
        };
        *self.fallbacks.entry(letter).or_insert_with(|| {
            if FONTS.faces().take(BUILT_IN).all(|face| has_it(&face)) {
                return None;
            }
            let face = FONTS.faces().find(has_it);
            if face.is_none() {
                self.missing.insert(letter);
            }
            Some(face?.families.first()?.0.as_str())
        })
    }
}
