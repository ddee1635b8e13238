//! What can be painted: each row of the palette, and the swatches that its key goes through.

use std::sync::Arc;

use crate::format::pieces;
use crate::puzzle::{Cost, Ground, Nature, Offset, Piece, Portal, Puzzle, Role, SymbolMeaning, Tile};
use crate::session::Brush;
use crate::view::{Body, Look, Occupant, Surface, Token, TokenColour};

/// Stands for the letter that a new portal has yet to be given.
pub const NO_LETTER: char = '+';

/// The costs of one digit, in the order in which `$` goes through them.
pub const COSTS: [u8; 10] = [5, 6, 7, 8, 9, 0, 1, 2, 3, 4];

/// A row of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Wall,
    Floor,
    Start,
    Goal,
    Cost,
    Ice,
    Arrow,
    Portal,
    Key,
    Door,
    Fire,
    ThinWall,
    Gem,
    Switch,
    Gate,
    Box,
    Target,
    Piece,
}

/// What the pen puts on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swatch {
    Brush(Brush),
    End(Role),
    ThinWall,
    /// One more of several pieces.
    Piece(Arc<Piece>),
}

impl Kind {
    pub fn swatches(self, puzzle: &Puzzle) -> Vec<Swatch> {
        let ground = |nature: Nature| Brush::Ground(Ground::of(nature));
        let brushes = match self {
            Self::Wall => vec![Brush::Tile(Tile::WALL)],
            Self::Floor => vec![Brush::Tile(Tile::FLOOR)],
            Self::Start => return vec![Swatch::End(Role::Start)],
            Self::Goal => return vec![Swatch::End(Role::Goal)],
            Self::ThinWall => return vec![Swatch::ThinWall],
            Self::Piece => return pieces_to_add(puzzle).into_iter().map(Swatch::Piece).collect(),
            Self::Box => vec![ground(Nature::Box { is_on_target: false })],
            Self::Target => vec![ground(Nature::Target)],
            Self::Gem => vec![ground(Nature::Gem)],
            Self::Switch => {
                names(puzzle).iter().map(|name| Brush::Ground(Ground::named(Nature::Switch, name))).collect()
            }
            Self::Gate => {
                let gates = |name: &String| {
                    [false, true].map(|is_open| Brush::Ground(Ground::named(Nature::Gate { is_open }, name)))
                };
                names(puzzle).iter().flat_map(gates).collect()
            }
            Self::Cost => {
                let mut brushes = COSTS.map(|cost| Brush::Cost(Cost::whole(cost))).to_vec();
                for (&symbol, meaning) in &puzzle.grounds.legend {
                    if matches!(meaning, SymbolMeaning::Ground(own) if own.nature == Nature::Plain) {
                        brushes.push(Brush::Tile(Tile::ground(symbol)));
                    }
                }
                brushes
            }
            Self::Ice => vec![ground(Nature::Ice)],
            Self::Arrow => [3, 1, 2, 0].map(|side| ground(Nature::Arrow(Offset::SIDES[side]))).to_vec(),
            Self::Portal => {
                let new = [Portal::Forced, Portal::Step, Portal::Free].map(|kind| ground(Nature::Portal(kind)));
                // A portal that is not forced may have more than two cells.
                let open_ended = puzzle.portals().filter(|&(_, kind)| kind != Portal::Forced);
                new.into_iter().chain(open_ended.map(|(tile, _)| Brush::Tile(tile))).collect()
            }
            Self::Key => Tile::locks().filter(|tile| tile.is_key()).map(Brush::Tile).collect(),
            Self::Door => Tile::locks().filter(|tile| tile.is_door()).map(Brush::Tile).collect(),
            Self::Fire => vec![ground(Nature::Fire), Brush::Ground(Ground { is_fireproof: true, ..Ground::default() })],
        };
        brushes.into_iter().map(Swatch::Brush).collect()
    }
}

/// Cars and blocks, a few built-in pieces, and then any others that the puzzle has.
fn pieces_to_add(puzzle: &Puzzle) -> Vec<Arc<Piece>> {
    let names = "car-1x2 car-2x1 car-1x3 car-3x1 block-1x1 block-1x2 block-2x1 block-2x2 puck knight log walker";
    let mut all: Vec<_> = names.split(' ').map(|name| pieces::named(name).expect("it is built in")).collect();
    for placed in puzzle.pieces.iter() {
        if !all.contains(&placed.piece) {
            all.push(Arc::clone(&placed.piece));
        }
    }
    all
}

/// The names for switches and gates: a few colours, and then the puzzle's own.
fn names(puzzle: &Puzzle) -> Vec<String> {
    let usual = ["red", "blue", "green"].map(str::to_owned);
    let own: Vec<String> = puzzle.switch_names().into_iter().filter(|name| !usual.contains(name)).collect();
    [usual.into(), own].concat()
}

impl Swatch {
    pub fn title(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::Brush(Brush::Ground(ground)) if ground.is_fireproof => "fireproof".to_owned(),
            Self::Brush(Brush::Ground(gate @ Ground { nature: Nature::Gate { is_open: true }, .. })) => {
                format!("open {}", gate.title(b' '))
            }
            Self::Brush(brush) => brush.title(puzzle),
            Self::ThinWall => "thin wall".to_owned(),
            Self::Piece(piece) => pieces::name_of(piece).unwrap_or_else(|| piece.name.clone()),
            Self::End(role) => role.to_string(),
        }
    }

    /// What it does in a puzzle, if its name does not say.
    pub fn about(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let brush = match self {
            Self::Brush(brush) => brush,
            Self::Piece(_) => return Some("r turns it, and N names it"),
            Self::End(_) | Self::ThinWall => return None,
        };
        if let Some(words) = brush.nature(puzzle).words() {
            return Some(words.brief);
        }
        Some(match brush {
            Brush::Ground(_) => "floor that never burns",
            Brush::Cost(_) => "the cost of a move to it. A digit sets another",
            Brush::Tile(tile) if tile.is_key() => "it opens the doors with its letter",
            Brush::Tile(tile) if tile.is_door() => "it is a wall until its key is taken",
            Brush::Tile(_) => return None,
        })
    }

    pub fn look(&self, puzzle: &Puzzle) -> Look {
        let plain = Look::default();
        let unless_one = |cost: Cost| if cost == Cost::ONE { None } else { Some(cost) };
        match *self {
            Self::End(Role::Start) => Look { body: Some(Body::alone(Occupant::Start)), ..plain },
            Self::End(Role::Goal) => Look { body: Some(Body::alone(Occupant::Goal)), ..plain },
            Self::Brush(Brush::Tile(tile)) => {
                let entry_cost = unless_one(puzzle.grounds.cost(tile));
                Look { tile, surface: Surface::of_tile(puzzle, tile), entry_cost, odd: true, ..plain }
            }
            Self::ThinWall => plain,
            Self::Piece(_) => Look {
                body: Some(Body::alone(Occupant::Token(Token::plain(TokenColour::nth(0), 'A').named("A")))),
                ..plain
            },
            Self::Brush(Brush::Cost(cost)) => Look { entry_cost: unless_one(cost), ..plain },
            Self::Brush(Brush::Ground(ref ground)) => {
                Look { tile: Tile::ground(NO_LETTER as u8), surface: Surface::of_ground(puzzle, ground), ..plain }
            }
        }
    }
}
