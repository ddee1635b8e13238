//! The special ground of one cell: ice, an arrow, a portal, fire, an exit, a gem, a switch or a gate.

use crate::puzzle::{Cell, Ground, Nature, Offset, Puzzle, Tile};
use crate::rules::grid::{GridRules, Plane};
use crate::view::Glyphs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// A gate is open or shut as it is now.
    pub nature: Nature,
    /// Which of the board's portals it is, or which name a switch or a gate has. That gives it its colour.
    pub twin: u8,
    /// The number of a gem, from 1.
    pub number: u8,
    /// The first letter of the name of a switch or a gate.
    pub initial: Option<char>,
    /// Whether the gem has been taken.
    pub is_taken: bool,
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

/// The names that get the colour they say, in the order of a palette's `locks`.
const COLOURS: [&[&str]; 6] =
    [&["red"], &["purple", "violet"], &["blue", "cyan"], &["green"], &["brown", "orange"], &["yellow"]];

/// Any other name gets one of the colours that no switch is named after.
fn colour_of(puzzle: &Puzzle, name: &str) -> u8 {
    let own = |name: &str| COLOURS.iter().position(|words| words.contains(&name.to_lowercase().as_str()));
    let (named, others): (Vec<String>, Vec<String>) =
        puzzle.switch_names().into_iter().partition(|name| own(name).is_some());
    let free = (0..COLOURS.len()).filter(|&colour| named.iter().all(|name| own(name) != Some(colour)));
    let rank = others.iter().take_while(|other| *other != name).count();
    own(name).or(free.cycle().nth(rank)).unwrap_or(0) as u8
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
        let surface = Self::of_ground(puzzle, &ground);
        if surface.is_portal() { Self { twin, ..surface } } else { surface }
    }

    pub fn of_ground(puzzle: &Puzzle, ground: &Ground) -> Self {
        let surface = Self { is_fireproof: ground.is_fireproof, ..Self::of(ground.nature) };
        match (ground.nature, &ground.name) {
            (Nature::Switch | Nature::Gate { .. }, Some(name)) => {
                let initial = name.chars().next().filter(char::is_ascii_alphabetic);
                Self { twin: colour_of(puzzle, name), initial, ..surface }
            }
            _ => surface,
        }
    }

    /// The same surface for a piece in `plane`, which may have taken the gem or toggled the gate at `cell`.
    pub fn in_plane(mut self, rules: &GridRules, cell: Cell, plane: Plane) -> Self {
        match &mut self.nature {
            Nature::Gem => {
                let bit = rules.gem_at(cell);
                (self.number, self.is_taken) = (bit.trailing_zeros() as u8 + 1, plane.gems & bit != 0);
            }
            Nature::Gate { is_open } => {
                *is_open ^= plane.switches & usize::from(rules.switch_bit(rules.puzzle().board.tile(cell))) != 0;
            }
            _ => {}
        }
        self
    }

    pub fn of(nature: Nature) -> Self {
        Self { nature, fire: (nature == Nature::Fire).then_some(FireAge::New), ..Self::default() }
    }

    /// The surface of a cell, once the fire has spread `clock` times.
    pub fn at(rules: &GridRules, cell: Cell, clock: usize) -> Self {
        let puzzle = rules.puzzle();
        let tile = puzzle.board.tile(cell);
        let age = rules.fire_time(cell).and_then(|time| clock.checked_sub(time));
        let mut surface = Self::of_tile(puzzle, tile);
        // A box moves, so it is not drawn as a part of the ground.
        if let Nature::Box { is_on_target } = surface.nature {
            surface.nature = if is_on_target { Nature::Target } else { Nature::Plain };
        }
        Self {
            is_exit: puzzle.goal_is_edge() && tile != Tile::WALL && puzzle.size().is_on_border(cell),
            fire: age.map(|age| if age == 0 { FireAge::New } else { FireAge::Old }),
            ..surface
        }
    }

    /// The character that stands for it on `tile`.
    pub fn sign(self, tile: Tile, glyphs: Glyphs) -> Option<char> {
        let side = |way: Offset| Offset::SIDES.iter().position(|&side| side == way);
        let either = |unicode: char, ascii: char| if glyphs == Glyphs::Unicode { unicode } else { ascii };
        match self.nature {
            Nature::Portal(_) => Some(tile.symbol()),
            _ if self.fire.is_some() => Some('!'),
            Nature::Arrow(way) if glyphs == Glyphs::Unicode => side(way).map(|side| ['⇑', '⇓', '⇐', '⇒'][side]),
            Nature::Gem if self.is_taken => Some(either('☆', '\'')),
            Nature::Arrow(_) => self.nature.usual().map(|(_, symbol)| symbol.into()),
            Nature::Plain if self.is_fireproof => Some('='),
            Nature::Plain => self.is_exit.then_some('G'),
            other => other.words()?.signs.map(|[unicode, ascii]| either(unicode, ascii)),
        }
    }

    /// What follows its sign, to tell it from others of its kind.
    /// A gem's number is set low, so that it is not read as a distance.
    pub fn tag(self, glyphs: Glyphs) -> String {
        if self.number == 0 || self.is_taken || glyphs == Glyphs::Ascii {
            return self.initial.map(String::from).unwrap_or_default();
        }
        self.number
            .to_string()
            .bytes()
            .filter_map(|digit| "₀₁₂₃₄₅₆₇₈₉".chars().nth(usize::from(digit - b'0')))
            .collect()
    }

    /// Whether it is one particular thing, whose sign must show even on the path.
    pub const fn is_thing(self) -> bool {
        matches!(self.nature, Nature::Portal(_) | Nature::Gem | Nature::Switch | Nature::Gate { .. })
    }

    pub const fn is_portal(self) -> bool {
        matches!(self.nature, Nature::Portal(_))
    }
}
