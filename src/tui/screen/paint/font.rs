//! Block digits and arrows, for cells that have room for more than a character.

use crate::puzzle::Offset;

pub const HEIGHT: i32 = 5;
const WIDTH: i32 = 3;

/// Each letter has five rows. A row is one octal digit, with a bit for each of its three pixels.
#[rustfmt::skip]
const LETTERS: &[(char, u16)] = &[
    ('0', 0o75557), ('1', 0o26227), ('2', 0o71747), ('3', 0o71717), ('4', 0o55711),
    ('5', 0o74717), ('6', 0o74757), ('7', 0o71111), ('8', 0o75757), ('9', 0o75717),
    ('?', 0o61202), ('!', 0o22202), ('+', 0o02720), ('-', 0o00700), ('×', 0o05250), ('x', 0o05250),
];

/// Arrows that point right, down and right, and as a knight goes two right and one down.
const STRAIGHT: [&str; 5] = ["..#..", "..##.", "#####", "..##.", "..#.."];
const DIAGONAL: [&str; 5] = ["#....", ".#..#", "..###", "..###", ".####"];
const LEAP: [&str; 5] = ["###..", "..#..", "#####", ".###.", "..#.."];

/// A small picture: its width, and the pixels that are set.
pub struct Bitmap {
    pub width: i32,
    pub pixels: Vec<(i32, i32)>,
    /// The columns between its letters.
    gaps: Vec<i32>,
}

impl Bitmap {
    const fn new(width: i32, pixels: Vec<(i32, i32)>) -> Self {
        Self { width, pixels, gaps: Vec::new() }
    }

    /// Where a column begins at this scale. The gaps stay narrow, or two numbers side by side would read as one.
    pub fn column(&self, x: i32, scale: i32) -> i32 {
        x * scale - self.gaps.iter().filter(|&&gap| gap < x).count() as i32 * (scale - 1)
    }
}

/// The width in pixels of this many letters.
pub const fn width(letters: usize) -> i32 {
    letters as i32 * (WIDTH + 1) - 1
}

pub fn text(text: &str) -> Option<Bitmap> {
    let mut all = Bitmap::new(-1, Vec::new());
    for letter in text.chars() {
        let Bitmap { width, pixels, .. } = bitmap_of(letter)?;
        all.pixels.extend(pixels.into_iter().map(|(x, y)| (all.width + 1 + x, y)));
        if all.width > 0 {
            all.gaps.push(all.width);
        }
        all.width += 1 + width;
    }
    (all.width > 0).then_some(all)
}

fn bitmap_of(letter: char) -> Option<Bitmap> {
    match letter {
        '.' => Some(Bitmap::new(1, vec![(0, HEIGHT - 1)])),
        '↑' | '⇑' => Some(arrow(Offset::new(-1, 0))),
        '↓' | '⇓' => Some(arrow(Offset::new(1, 0))),
        '←' | '⇐' => Some(arrow(Offset::new(0, -1))),
        '→' | '⇒' => Some(arrow(Offset::new(0, 1))),
        _ => {
            let &(_, bits) = LETTERS.iter().find(|&&(known, _)| known == letter)?;
            let set = (0..WIDTH * HEIGHT).filter(|index| bits >> (WIDTH * HEIGHT - 1 - index) & 1 == 1);
            Some(Bitmap::new(WIDTH, set.map(|index| (index % WIDTH, index / WIDTH)).collect()))
        }
    }
}

/// `by` must not be zero.
pub fn arrow(by: Offset) -> Bitmap {
    let (long, short) = (by.reach(), by.rows.abs().min(by.cols.abs()) as usize);
    let drawing = match short {
        0 => STRAIGHT,
        _ if short == long => DIAGONAL,
        _ => LEAP,
    };
    let turned = |(col, row): (i32, i32)| {
        let (x, y) = if by.rows.abs() > by.cols.abs() { (row, col) } else { (col, row) };
        (if by.cols < 0 { HEIGHT - 1 - x } else { x }, if by.rows < 0 { HEIGHT - 1 - y } else { y })
    };
    Bitmap::new(HEIGHT, square(drawing).pixels.into_iter().map(turned).collect())
}

fn square(drawing: [&str; 5]) -> Bitmap {
    let all = (0..HEIGHT).flat_map(|y| (0..HEIGHT).map(move |x| (x, y)));
    Bitmap::new(HEIGHT, all.filter(|&(x, y)| drawing[y as usize].as_bytes()[x as usize] == b'#').collect())
}

/// The same arrows in characters, for cells with no room for pixels. `by` must not be zero.
pub fn heavy_arrow(by: Offset) -> &'static str {
    let [rows, cols] = [by.rows, by.cols].map(|leg| (leg.signum() + 1) as usize);
    match by.rows.abs().cmp(&by.cols.abs()) {
        _ if by.cols == 0 => ["▲", "", "▼"][rows],
        _ if by.rows == 0 => ["◀━", "", "━▶"][cols],
        std::cmp::Ordering::Equal => [["◤", "◥"], ["◣", "◢"]][rows / 2][cols / 2],
        std::cmp::Ordering::Greater => [["◀┓", "┏▶"], ["◀┛", "┗▶"]][rows / 2][cols / 2],
        std::cmp::Ordering::Less => [["▲━", "━▲"], ["▼━", "━▼"]][rows / 2][cols / 2],
    }
}
