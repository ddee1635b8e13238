//! One cell, as it is to be shown. Whatever its colour says, its text says too.

use crate::puzzle::{Cell, Offset, Tile};
use crate::search::{Space, State};

/// What a cell has to do with the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Bare,
    /// Open, but never reached by a flood.
    Missed,
    /// Under part of a piece whose anchor is on the frontier.
    Covered,
    /// In an earlier layer: 0 is the oldest, and 255 the newest.
    Wake(u8),
    /// The same, stepping back for the path to stand out.
    Faded(u8),
    /// In the queue, at the layer's own distance.
    Frontier,
    /// On a merged board: first seen earlier, and now in the queue in another plane.
    Again,
    /// In the queue, one further.
    Fresh,
    /// On some shortest path.
    Corridor,
    Path,
    /// Where the piece has been, on its way.
    Track,
    /// The piece itself, or the state whose moves are being tried.
    Piece,
    /// Must be clear for a move, and is.
    Swept,
    /// Might be next: a guess, a move on offer, a placement in hand.
    Maybe,
    Good,
    Bad,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    Number(u64),
    /// Points back along a move, which is zero for a turn or a change of floor.
    Back(Offset),
    Sign(char),
    /// The key that makes a move to here.
    Key(char),
}

/// Something laid over a cell for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    /// `None` for every plane.
    pub plane: Option<usize>,
    pub shade: Shade,
    /// `None` keeps the cell's own.
    pub label: Option<Label>,
}

impl Mark {
    /// A shade on the anchor of `state`.
    pub fn on(space: &Space, state: State, shade: Shade) -> Self {
        Self { cell: space.cell(state), plane: Some(space.plane_number(state)), shade, label: None }
    }
}

/// The whole piece at `state`, lit.
pub fn piece_marks(space: &Space, state: State, shade: Shade) -> impl Iterator<Item = Mark> + '_ {
    let anchor = Mark::on(space, state, shade);
    let cells = space.puzzle().footprint(space.placement(state));
    cells.map(move |cell| Mark { cell, label: (cell != anchor.cell).then_some(Label::None), ..anchor })
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    /// Whether the key has been taken, or the door unlocked.
    pub spent: bool,
    pub start: bool,
    pub goal: bool,
    /// Whether it is only under an arm of the start or goal, so that a number here is another state's.
    pub arm: bool,
    pub shade: Shade,
    pub label: Label,
    /// For a cell of a path, the way back to the one before it.
    pub trail: Option<Offset>,
    /// Whether it is a dark square of the chessboard.
    pub odd: bool,
    /// For a block of many cells, how strongly its walls show, in percent.
    pub walled: u8,
}

impl Look {
    /// The fullest text that fits a cell `width` columns wide without running into its neighbour's.
    /// A number is shown whole or not at all.
    pub fn text(&self, width: usize, ascii: bool) -> String {
        let label = self.label.text(ascii);
        let letter = self.letter().filter(|_| !self.arm || label.is_empty()).map(String::from).unwrap_or_default();
        let (open, close) = match (self.shade, self.label) {
            (_, Label::Sign(_)) => return label,
            (Shade::Good, Label::Key(_)) => (">", ""),
            (Shade::Frontier, _) => ("[", "]"),
            (Shade::Again, _) => ("", "'"),
            (Shade::Corridor, _) => ("{", "}"),
            (Shade::Path | Shade::Track, _) => ("(", ")"),
            (Shade::Piece, _) => ("<", ">"),
            (Shade::Fresh | Shade::Good, _) => ("+", ""),
            (Shade::Maybe, _) => ("?", ""),
            (Shade::Bad, _) => ("!", ""),
            _ => ("", ""),
        };
        let fits = |text: &String| {
            !text.is_empty() && text.chars().count() + usize::from(!text.ends_with([']', ')', '}', '>', '\''])) <= width
        };
        let framed = |inside: &str| if inside.is_empty() { String::new() } else { format!("{open}{inside}{close}") };
        let both = format!("{letter}{label}");
        let choices = [framed(&both), both, if self.start || self.goal { letter } else { framed(&label) }, label];
        choices.into_iter().find(fits).unwrap_or_else(|| self.sign(ascii).to_string())
    }

    /// The cell in one character.
    pub fn sign(&self, ascii: bool) -> char {
        self.letter().unwrap_or(match self.shade {
            Shade::Frontier | Shade::Again => 'o',
            Shade::Fresh | Shade::Good => '+',
            Shade::Corridor | Shade::Swept => '~',
            Shade::Path | Shade::Track => '*',
            Shade::Piece => '@',
            Shade::Maybe => '?',
            Shade::Bad | Shade::Missed => 'x',
            Shade::Wake(_) | Shade::Faded(_) => ':',
            Shade::Bare if self.walled > 0 => '%',
            Shade::Bare | Shade::Covered if ascii => '.',
            Shade::Bare | Shade::Covered => '·',
        })
    }

    fn letter(&self) -> Option<char> {
        match (self.start, self.goal) {
            (true, true) => Some('*'),
            (true, false) => Some('S'),
            (false, true) => Some('G'),
            _ => (self.tile != Tile::FLOOR && !(self.spent && self.tile.is_key())).then(|| self.tile.symbol()),
        }
    }
}

impl Label {
    pub fn digits(number: usize) -> usize {
        number.max(1).ilog10() as usize + 1
    }

    fn text(self, ascii: bool) -> String {
        match self {
            Self::None => String::new(),
            Self::Number(u64::MAX) => "many".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Sign(sign) | Self::Key(sign) => sign.to_string(),
            Self::Back(Offset::ZERO) => if ascii { "o" } else { "↻" }.to_owned(),
            // A knight's move is a straight step and a diagonal one, and is written as both.
            Self::Back(Offset { rows, cols }) => {
                let names = if ascii {
                    ["NW", "N", "NE", "W", "", "E", "SW", "S", "SE"]
                } else {
                    ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"]
                };
                let arrow = |rows: i32, cols: i32| names[(3 * rows.signum() + cols.signum() + 4) as usize];
                let straight = match rows.abs().cmp(&cols.abs()) {
                    _ if rows == 0 || cols == 0 => "",
                    std::cmp::Ordering::Greater => arrow(rows, 0),
                    std::cmp::Ordering::Less => arrow(0, cols),
                    std::cmp::Ordering::Equal => "",
                };
                format!("{straight}{}", arrow(rows, cols)).to_lowercase()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_whole_and_apart_from_its_neighbour_or_absent() {
        let look = Look { shade: Shade::Frontier, label: Label::Number(1234), ..Look::default() };
        assert_eq!([6, 5, 4, 1].map(|width| look.text(width, true)), ["[1234]", "1234", "o", "o"]);
        assert_eq!([7, 6, 5].map(|width| Look { goal: true, ..look }.text(width, true)), ["[G1234]", "G1234", "G"]);
    }
}
