//! A picture as plain shapes. Every kind of image file is made from this.

use crate::view::Rgb;

pub type Point = (f32, f32);

pub struct Graphic {
    pub width: usize,
    pub height: usize,
    pub background: Rgb,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Element>,
}

pub enum Element {
    /// Its top left corner, and its size.
    Box(Point, Point, Rgb),
    /// Squares with this side, row by row.
    Squares {
        corner: Point,
        side: usize,
        cols: usize,
        fills: Vec<Rgb>,
    },
    Polygon(Vec<Point>, Rgb),
    /// A line through these points, with this width.
    Line(Vec<Point>, f32, Rgb),
    Text(Lettering),
    /// Another picture's shapes, scaled and then moved.
    Group {
        corner: Point,
        scale: f32,
        shapes: Vec<Element>,
    },
}

pub struct Lettering {
    /// The middle of the text's left edge or, if it is centred, the middle of the whole text.
    pub at: Point,
    pub is_centred: bool,
    pub text: String,
    pub font: Font,
    pub ink: Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Plain,
    Bold,
    /// For code, whose columns must line up.
    Fixed,
    Large,
}

pub fn scale_to_fit(size: Point, room: Point) -> f32 {
    (room.0 / size.0.max(1.0)).min(room.1 / size.1.max(1.0))
}

impl Font {
    /// About how wide a character is.
    pub const fn width(self) -> f32 {
        match self {
            Self::Small => 7.5,
            Self::Plain | Self::Fixed => 9.0,
            Self::Bold => 11.0,
            Self::Large => 16.0,
        }
    }
}

impl Graphic {
    pub const fn new((width, height): Point, background: Rgb) -> Self {
        Self { width: width as usize, height: height as usize, background, shapes: Vec::new() }
    }

    /// A picture whose height is what `draw` returns.
    pub fn drawn(width: f32, background: Rgb, draw: impl FnOnce(&mut Self) -> f32) -> Self {
        let mut graphic = Self::new((width, 0.0), background);
        graphic.height = draw(&mut graphic) as usize;
        graphic
    }

    /// The parts one under another, each in the middle.
    pub fn column(parts: Vec<Self>, background: Rgb) -> Self {
        let width = parts.iter().map(|part| part.size().0).fold(0.0, f32::max);
        let mut column = Self::new((width, 0.0), background);
        for part in parts {
            let left = (width - part.size().0) / 2.0;
            column.append(part, left);
        }
        column
    }

    pub const fn size(&self) -> Point {
        (self.width as f32, self.height as f32)
    }

    pub fn place(&mut self, part: Self, corner: Point, scale: f32) {
        if !part.shapes.is_empty() {
            self.shapes.push(Element::Group { corner, scale, shapes: part.shapes });
        }
    }

    /// Adds `part` at the bottom, at this distance from the left.
    pub fn append(&mut self, part: Self, left: f32) {
        let top = self.size().1;
        self.height += part.height;
        self.place(part, (left, top), 1.0);
    }

    /// Places `part` in the middle of a box, as large as fits, but at no more than the `largest` scale.
    pub fn fit(&mut self, part: Self, (x, y): Point, room: Point, largest: f32) {
        let (size, scale) = (part.size(), scale_to_fit(part.size(), room).min(largest));
        self.place(part, (x + (room.0 - scale * size.0) / 2.0, y + (room.1 - scale * size.1) / 2.0), scale);
    }

    pub fn fill(&mut self, corner: Point, size: Point, fill: Rgb) {
        self.shapes.push(Element::Box(corner, size, fill));
    }

    /// Fills a box that is centred on a point.
    pub fn plate(&mut self, (x, y): Point, (width, height): Point, fill: Rgb) {
        self.fill((x - width / 2.0, y - height / 2.0), (width, height), fill);
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font, ink: Rgb) {
        self.letter(Lettering { at, is_centred: false, text: text.to_owned(), font, ink });
    }

    pub fn centred(&mut self, at: Point, text: &str, font: Font, ink: Rgb) {
        self.letter(Lettering { at, is_centred: true, text: text.to_owned(), font, ink });
    }

    fn letter(&mut self, lettering: Lettering) {
        if !lettering.text.is_empty() {
            self.shapes.push(Element::Text(lettering));
        }
    }

    /// A triangle of this `length` with its tip at `to`.
    pub fn arrowhead(&mut self, from: Point, to: Point, length: f32, ink: Rgb) {
        let scale = length / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        let (x, y) = ((to.0 - from.0) * scale, (to.1 - from.1) * scale);
        let corner = |side: f32| (to.0 - x - side * y, to.1 - y + side * x);
        self.shapes.push(Element::Polygon(vec![to, corner(0.42), corner(-0.42)], ink));
    }

    pub fn arrow(&mut self, from: Point, to: Point, thickness: f32, ink: Rgb) {
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let point =
            |back: f32, aside: f32| (to.0 - along.0 * back - along.1 * aside, to.1 - along.1 * back + along.0 * aside);
        let head = (3.0 * thickness).min(length);
        let half = thickness / 2.0;
        let shaft = [(length, half), (head - 1.0, half), (head - 1.0, -half), (length, -half)];
        self.shapes.push(Element::Polygon(shaft.map(|(back, aside)| point(back, aside)).into(), ink));
        self.shapes.push(Element::Polygon(vec![to, point(head, 0.6 * head), point(head, -0.6 * head)], ink));
    }
}
