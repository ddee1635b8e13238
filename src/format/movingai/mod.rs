//! `movingai`: the Moving AI Lab's benchmark maps.

pub mod scenario;

use crate::format::cells::drawing::{self, Drawing};
use crate::format::cells::legend::{CellMeaning, Legend};
use crate::format::cells::scanner::Scanner;
use crate::format::input_error::{InputError, span_in};
use crate::format::pieces;
use crate::puzzle::{Cell, Ground, Puzzle, Size, limits};
use crate::words::count;

/// `G` and `S` are ground and swamp, not goal and start.
fn legend() -> Legend {
    Legend::like(".@GSOTW", ".#..###")
}

/// A map has water, which only a piece that starts in it can cross.
pub struct Map {
    /// The puzzle for a piece that starts on land. The water is wall.
    pub dry: Puzzle,
    /// The puzzle for a piece that starts in the water, if the map has water.
    pub wet: Option<Puzzle>,
}

/// Whether `line` begins as a map does.
pub fn is_header(line: &str) -> bool {
    let mut words = line.split_whitespace().map(str::to_ascii_lowercase);
    words.next().is_some_and(|first| first == "type") && words.next().is_none_or(|kind| kind.starts_with("octile"))
}

impl Map {
    pub fn read(text: &str) -> Result<Self, InputError> {
        let dry = read(text, &legend())?;
        let water = CellMeaning::of(Ground { name: Some("water".to_owned()), ..Ground::default() });
        let wet =
            Legend::new(vec![("W".to_owned(), water)]).and_then(|own| own.over(&legend())).map_err(InputError::new)?;
        let has_water = rows(text).any(|row| row.contains(['W', 'w']));
        Ok(Self { dry, wet: if has_water { Some(read(text, &wet)?) } else { None } })
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.wet.as_ref().is_some_and(|wet| wet.size().contains(cell) && wet.board.tile(cell).is_ground())
    }

    /// Chooses the dry or the wet puzzle, whichever these starts and goals need.
    pub fn between(self, starts: &[Cell], goals: &[Cell]) -> Result<Puzzle, InputError> {
        let (wet_starts, dry_starts): (Vec<Cell>, Vec<Cell>) = starts.iter().partition(|&&start| self.is_water(start));
        let cause = "only a piece that starts in the water can enter it";
        match (wet_starts.first(), dry_starts.first(), goals.iter().find(|&&goal| self.is_water(goal))) {
            (Some(wet), Some(dry), _) => {
                Err(InputError::new(format!("the start at {wet} is in water, and that at {dry} is not"))
                    .help(format!("{cause}, so give them one at a time")))
            }
            (None, _, Some(goal)) => {
                Err(InputError::new(format!("the goal at {goal} is in water, and no start is")).help(cause))
            }
            (Some(_), ..) => Ok(self.wet.unwrap_or(self.dry)),
            (None, ..) => Ok(self.dry),
        }
    }
}

/// The rows of a map that has been read.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let mut scanner = Scanner::new(text);
    // The header ends with the word `map`.
    while scanner.word().is_some_and(|word| !word.eq_ignore_ascii_case("map")) {}
    std::iter::from_fn(move || scanner.line())
}

fn read(text: &str, legend: &Legend) -> Result<Puzzle, InputError> {
    let mut scanner = Scanner::new(text);
    let keyword = |scanner: &mut Scanner<'_>, wanted: &str| match scanner.word() {
        Some(word) if word.eq_ignore_ascii_case(wanted) => Ok(()),
        other => Err(InputError::at(scanner.span(other), format!("expected `{wanted}`"))
            .help("a map begins with the lines `type octile`, `height H`, `width W` and `map`")),
    };
    keyword(&mut scanner, "type")?;
    keyword(&mut scanner, "octile")?;
    keyword(&mut scanner, "height")?;
    let (rows, header) = scanner.number("the height")?;
    keyword(&mut scanner, "width")?;
    let size = Size::flat(rows, scanner.number("the width")?.0);
    limits::check_size(size).map_err(|breach| InputError::at(header, breach))?;
    keyword(&mut scanner, "map")?;

    let mut drawing = Drawing::new(text, legend);
    scanner.floor(size, &mut drawing, |_| true)?;
    if let Some(extra) = scanner.line() {
        let message = format!("the header promises {}, but there are more", count(rows, "row"));
        return Err(InputError::at(span_in(text, extra), message));
    }
    drawing.puzzle(pieces::default())
}

pub fn write(puzzle: &Puzzle) -> String {
    map_text(puzzle.size(), &drawing::draw(puzzle, &[], &legend()))
}

/// The map that was read from `text`, with its own letters.
pub fn rewrite(text: &str, size: Size) -> String {
    let letters = rows(text).flat_map(str::bytes).filter(u8::is_ascii_graphic).filter(|&byte| byte != b',');
    map_text(size, &letters.map(|letter| letter.to_ascii_uppercase()).collect::<Vec<u8>>())
}

fn map_text(Size { rows, cols, floors }: Size, letters: &[u8]) -> String {
    format!("type octile\nheight {}\nwidth {cols}\nmap\n{}", rows * floors, drawing::lines(letters, cols))
}
