//! Draws a maze with posts.

use super::read::usual_legend;
use crate::format::cells::drawing;
use crate::puzzle::{Cell, Puzzle, Role, ThinWall};

/// The ground floor of `puzzle`, with the letters that need no legend.
pub fn write(puzzle: &Puzzle) -> String {
    draw(puzzle, 0, &drawing::draw(puzzle, &Role::BOTH, &usual_legend()), b'.')
}

/// `symbols` has one for each cell of the board. The symbol `blank` is left out.
pub fn draw(puzzle: &Puzzle, floor: usize, symbols: &[u8], blank: u8) -> String {
    let size = puzzle.size();
    let is_shut = |wall: ThinWall| !wall.is_on(size) || puzzle.thin_walls.contains(wall);
    let mut text = format!("+{}\n", "---+".repeat(size.cols));
    for row in 0..size.rows {
        let (mut cells, mut below) = (String::from("|"), String::from("+"));
        for cell in (0..size.cols).map(|col| Cell { floor, row, col }) {
            let symbol = symbols[size.index(cell)];
            let right = if is_shut(ThinWall::right_of(cell)) { '|' } else { ' ' };
            cells.extend([' ', if symbol == blank { ' ' } else { symbol.into() }, ' ', right]);
            below += if is_shut(ThinWall::below(cell)) { "---+" } else { "   +" };
        }
        text.extend([&cells, "\n", &below, "\n"]);
    }
    text
}
