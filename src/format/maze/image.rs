//! Reads a maze from a PNG image. Dark is wall, and a cell is one pixel or a square of them.

use std::ops::Range;

use super::ends_at_gaps;
use crate::format::{InputError, Overrides, pieces};
use crate::puzzle::{Board, Cell, Puzzle, Size, Tile, gcd, limits};
use crate::words::count;

/// A pixel is dark up to the first brightness, and light from the second.
const DARK: u32 = 100;
const LIGHT: u32 = 155;
/// Two pixels have one colour if their red, green and blue differ by no more than this.
const SAME_COLOUR: u8 = 64;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// Which pixels are dark, in reading order.
struct Bitmap {
    is_dark: Vec<bool>,
    width: usize,
    height: usize,
}

pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Puzzle, InputError> {
    let bitmap = Bitmap::decode(bytes)?;
    let (xs, ys) = bitmap.inside_margin();
    let side = bitmap.cell_side(&xs, &ys);
    let size = Size::flat(ys.len() / side, xs.len() / side);
    limits::check_size(size).map_err(InputError::new)?;
    let is_wall = |cell: Cell| bitmap.at(xs.start + cell.col * side, ys.start + cell.row * side);
    let tiles: Vec<Tile> = size.cells().map(|cell| if is_wall(cell) { Tile::WALL } else { Tile::FLOOR }).collect();
    let mut puzzle = Puzzle::new(Board::from_tiles(size, &tiles), pieces::default());

    let gaps: Vec<Cell> = size.cells().filter(|&cell| size.is_on_border(cell) && !is_wall(cell)).collect();
    if overrides.gives_ends() {
        return Ok(puzzle);
    }
    let is_one_gap = matches!(gaps[..], [one, other] if one.offset_to(other).reach() == 1);
    if is_one_gap || !ends_at_gaps(&mut puzzle, &gaps) {
        let message = format!(
            "with cells of {} a side, its border has {}, where a maze has two gaps of one cell each",
            count(side, "pixel"),
            count(gaps.len(), "open cell")
        );
        let help = "walls and corridors must be equally wide; or give `--start` and `--goal`, or `--regions`";
        return Err(InputError::new(message).help(help));
    }
    Ok(puzzle)
}

impl Bitmap {
    fn decode(bytes: &[u8]) -> Result<Self, InputError> {
        let damaged = |error: png::DecodingError| InputError::new(format!("this is no whole PNG image: {error}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        limits::check_count(width.saturating_mul(height), limits::STATES, "pixels").map_err(InputError::new)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        if (frame.width as usize, frame.height as usize) != (width, height) {
            return Err(InputError::new("this image is an animation"));
        }

        // The colour of the first light pixel, and of the first dark one.
        let mut usual: [Option<[u8; 3]>; 2] = [None; 2];
        let mut is_dark = Vec::with_capacity(width * height);
        for pixel in samples.chunks_exact(frame.color_type.samples()) {
            let colour = on_white(pixel);
            let [red, green, blue] = colour.map(u32::from);
            let brightness = (3 * red + 6 * green + blue) / 10;
            let first = usual[usize::from(brightness <= DARK)].get_or_insert(colour);
            let is_third_colour = first.iter().zip(colour).any(|(one, other)| one.abs_diff(other) > SAME_COLOUR);
            let is_grey = (DARK + 1..LIGHT).contains(&brightness);
            if is_third_colour || is_grey {
                let (x, y) = (is_dark.len() % width, is_dark.len() / width);
                let cause = if is_grey { "is neither dark nor light" } else { "has a third colour" };
                let error = InputError::new(format!("the pixel at x {x}, y {y} {cause}"));
                return Err(error.help("a maze has one dark colour and one light one, with no marks and no smoothing"));
            }
            is_dark.push(brightness <= DARK);
        }
        if usual.contains(&None) {
            return Err(InputError::new("the image has only one colour, so it shows no maze"));
        }
        Ok(Self { is_dark, width, height })
    }

    fn at(&self, x: usize, y: usize) -> bool {
        self.is_dark[y * self.width + x]
    }

    /// The columns and rows of pixels without the light margin, if there is one on all four sides.
    fn inside_margin(&self) -> (Range<usize>, Range<usize>) {
        let (mut left, mut right, mut top, mut bottom) = (self.width, 0, self.height, 0);
        for index in (0..self.is_dark.len()).filter(|&index| self.is_dark[index]) {
            let (x, y) = (index % self.width, index / self.width);
            (left, right, top, bottom) = (left.min(x), right.max(x + 1), top.min(y), y + 1);
        }
        if left > 0 && top > 0 && right < self.width && bottom < self.height {
            (left..right, top..bottom)
        } else {
            (0..self.width, 0..self.height)
        }
    }

    /// The side of the largest squares of one colour into which this part of the image divides.
    fn cell_side(&self, xs: &Range<usize>, ys: &Range<usize>) -> usize {
        let changes_at_x = |&x: &usize| ys.clone().any(|y| self.at(x, y) != self.at(x - 1, y));
        let changes_at_y = |&y: &usize| xs.clone().any(|x| self.at(x, y) != self.at(x, y - 1));
        let across = xs.clone().skip(1).filter(changes_at_x).map(|x| x - xs.start);
        let down = ys.clone().skip(1).filter(changes_at_y).map(|y| y - ys.start);
        across.chain(down).chain([xs.len(), ys.len()]).map(|length| length as u128).fold(0, gcd) as usize
    }
}

/// The colour of a pixel on white paper. It is grey or red, green and blue, and may end with its opacity.
fn on_white(pixel: &[u8]) -> [u8; 3] {
    let opacity = if pixel.len().is_multiple_of(2) { u32::from(pixel[pixel.len() - 1]) } else { 255 };
    let colour = if pixel.len() < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
    colour.map(|part| (255 - (255 - u32::from(part)) * opacity / 255) as u8)
}
