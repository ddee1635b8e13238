//! The special ground of one cell: ice, an arrow, a portal, fire or an exit.

use crate::puzzle::{Cell, Nature, Offset, Puzzle, Tile};
use crate::rules::grid::GridRules;
use crate::view::Glyphs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    pub nature: Nature,
    /// Which of the board's portals it is. That gives it its colour.
    pub twin: u8,
    pub is_fireproof: bool,
    /// Whether it is an open cell of the border, in a puzzle whose goal is to reach the edge.
    pub is_exit: bool,
    pub fire: Option<FireAge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FireAge {
    /// It has just caught fire.
    New,
    Old,
}

impl Surface {
    /// The surface of a tile that is not on a board, as in the editor.
    pub fn of_tile(puzzle: &Puzzle, tile: Tile) -> Self {
        if !tile.is_ground() {
            return Self::default();
        }
        let ground = puzzle.grounds.of(tile);
        let twin = match ground.nature {
            Nature::Portal(_) => puzzle.portals().take_while(|&(other, _)| other != tile).count() as u8,
            _ => 0,
        };
        Self { twin, is_fireproof: ground.is_fireproof, ..Self::of(ground.nature) }
    }

    pub fn of(nature: Nature) -> Self {
        Self { nature, fire: (nature == Nature::Fire).then_some(FireAge::New), ..Self::default() }
    }

    /// The surface of a cell, once the fire has spread `clock` times.
    pub fn at(rules: &GridRules, cell: Cell, clock: usize) -> Self {
        let puzzle = rules.puzzle();
        let tile = puzzle.board.tile(cell);
        let age = rules.fire_time(cell).and_then(|time| clock.checked_sub(time));
        Self {
            is_exit: puzzle.goal_is_edge && tile != Tile::WALL && puzzle.size().is_on_border(cell),
            fire: age.map(|age| if age == 0 { FireAge::New } else { FireAge::Old }),
            ..Self::of_tile(puzzle, tile)
        }
    }

    /// The character that stands for it on `tile`.
    pub fn sign(self, tile: Tile, glyphs: Glyphs) -> Option<char> {
        let side = |way: Offset| Offset::SIDES.iter().position(|&side| side == way);
        match self.nature {
            Nature::Portal(_) => Some(tile.symbol()),
            _ if self.fire.is_some() => Some('!'),
            Nature::Arrow(way) if glyphs == Glyphs::Unicode => side(way).map(|side| ['⇑', '⇓', '⇐', '⇒'][side]),
            Nature::Plain if self.is_fireproof => Some('='),
            Nature::Plain => self.is_exit.then_some('G'),
            usual => usual.usual().map(|(_, symbol)| symbol.into()),
        }
    }

    pub const fn is_portal(self) -> bool {
        matches!(self.nature, Nature::Portal(_))
    }
}
