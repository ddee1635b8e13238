//! `movingai`: the Moving AI Lab's benchmark maps.

use super::drawing::{self, Drawing, Legend};
use super::pieces;
use super::problem::{Problem, span_in};
use super::scanner::Scanner;
use crate::puzzle::{Puzzle, Size, limits};
use crate::words::count;

/// `G` and `S` are ground and swamp, not goal and start.
const LEGEND: Legend = Legend::new(".@GSOTW", ".#..###");

pub fn read(text: &str) -> Result<Puzzle, Problem> {
    let mut scanner = Scanner::new(text);
    let keyword = |scanner: &mut Scanner<'_>, wanted: &str| match scanner.word() {
        Some(word) if word.eq_ignore_ascii_case(wanted) => Ok(()),
        other => Err(Problem::at(scanner.span(other), format!("expected `{wanted}`"))
            .help("a map begins with the lines `type octile`, `height H`, `width W` and `map`")),
    };
    keyword(&mut scanner, "type")?;
    keyword(&mut scanner, "octile")?;
    keyword(&mut scanner, "height")?;
    let (rows, header) = scanner.number("the height")?;
    keyword(&mut scanner, "width")?;
    let size = Size::flat(rows, scanner.number("the width")?.0);
    limits::check_size(size).map_err(|breach| Problem::at(header, breach))?;
    keyword(&mut scanner, "map")?;

    let mut drawing = Drawing::new(text, LEGEND);
    scanner.floor(size, &mut drawing, |_| true).map_err(|fault| fault.problem)?;
    if let Some(extra) = scanner.line() {
        let message = format!("the header promises {}, but there are more", count(rows, "row"));
        return Err(Problem::at(span_in(text, extra), message));
    }
    drawing.puzzle(pieces::default())
}

pub fn write(puzzle: &Puzzle) -> String {
    let Size { rows, cols, floors } = puzzle.size();
    let map = drawing::lines(&drawing::draw(puzzle, &[], LEGEND), cols);
    format!("type octile\nheight {}\nwidth {cols}\nmap\n{map}", rows * floors)
}
