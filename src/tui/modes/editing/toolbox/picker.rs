//! The brushes and the tools, and the panel that they are picked from.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::puzzle::{Cost, Ground, Nature, Offset, Portal, Puzzle, Role, SymbolMeaning, Symmetry, Tile};
use crate::session::Brush;
use crate::tui::screen::{Pen, Tone};
use crate::view::{Body, Listing, Look, Occupant, Surface};

pub const WIDTH: u16 = 20;
/// The key for each row of brushes.
const SLOTS: &str = "1234567890";
const TOOLS: [(Tool, &str); 5] =
    [(Tool::Pen, "p"), (Tool::Line, "n"), (Tool::Box, "b"), (Tool::Fill, "f"), (Tool::Select, "v")];
const SYMMETRY: &str = "y";
/// Stands for the letter that a new portal has yet to be given.
const NO_LETTER: char = '+';

/// What the pen puts on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swatch {
    Brush(Brush),
    End(Role),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Pen,
    Line,
    Box,
    #[display("solid box")]
    Solid,
    Fill,
    Select,
}

#[derive(Debug, Default)]
pub struct Picker {
    slot: usize,
    /// For each slot, how often its key has been pressed again. That picks one of its swatches.
    presses: [usize; SLOTS.len()],
    pub tool: Tool,
    pub symmetry: Symmetry,
}

fn swatches(slot: usize, puzzle: &Puzzle) -> Vec<Swatch> {
    let tiles = |tiles: &mut dyn Iterator<Item = Tile>| tiles.map(Brush::Tile).collect::<Vec<_>>();
    let grounds =
        |natures: &[Nature]| natures.iter().map(|&nature| Brush::Ground(Ground::of(nature))).collect::<Vec<_>>();
    let brushes = match slot {
        0 => vec![Brush::Tile(Tile::WALL)],
        1 => vec![Brush::Tile(Tile::FLOOR)],
        2 | 3 => return vec![Swatch::End(Role::BOTH[slot - 2])],
        4 => {
            let is_plain = |meaning: &SymbolMeaning| matches!(meaning, SymbolMeaning::Ground(ground) if ground.nature == Nature::Plain);
            let own = puzzle.grounds.legend.iter().filter(|(_, meaning)| is_plain(meaning));
            let digits = [5, 6, 7, 8, 9, 0, 2, 3, 4].map(|cost| Brush::Ground(Ground::costing(Cost::whole(cost))));
            [digits.into(), tiles(&mut own.map(|(&symbol, _)| Tile::ground(symbol)))].concat()
        }
        5 => grounds(&[Nature::Ice]),
        6 => grounds(&[3, 1, 2, 0].map(|side| Nature::Arrow(Offset::SIDES[side]))),
        7 => {
            let mut open_ended = puzzle.portals().filter(|&(_, kind)| kind != Portal::Forced).map(|(tile, _)| tile);
            [grounds(&[Portal::Forced, Portal::Step, Portal::Free].map(Nature::Portal)), tiles(&mut open_ended)]
                .concat()
        }
        8 => tiles(&mut b"aAbBcCdDeEfF".iter().filter_map(|&symbol| Tile::from_symbol(symbol))),
        _ => {
            [grounds(&[Nature::Fire]), vec![Brush::Ground(Ground { is_fireproof: true, ..Ground::default() })]].concat()
        }
    };
    brushes.into_iter().map(Swatch::Brush).collect()
}

impl Swatch {
    pub fn title(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::Brush(Brush::Ground(ground)) if ground.is_fireproof => "fireproof".to_owned(),
            Self::Brush(brush) => brush.title(puzzle),
            Self::End(role) => role.to_string(),
        }
    }

    /// What it does in a puzzle, if its name does not say.
    fn about(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let Self::Brush(brush) = self else { return None };
        Some(match (brush.nature(puzzle), brush) {
            (Nature::Ice, _) => "a move that would end on it goes on",
            (Nature::Arrow(_), _) => "it can be left only the way that it points",
            (Nature::Portal(Portal::Forced), _) => "a move that ends on one ends on the other",
            (Nature::Portal(Portal::Step), _) => "one more move leads to a twin",
            (Nature::Portal(Portal::Free), _) => "a move that costs nothing leads to a twin",
            (Nature::Fire, _) => "it spreads before each move",
            (_, Brush::Ground(ground)) if ground.is_fireproof => "floor that never burns",
            (_, Brush::Ground(_)) => "what a move that ends there costs",
            (_, Brush::Tile(tile)) if tile.is_lock() => "a key opens the doors with its letter",
            _ => return None,
        })
    }

    fn look(&self, puzzle: &Puzzle) -> Look {
        let shown_cost = |cost: Cost| Some(cost).filter(|&cost| cost != Cost::ONE);
        match self {
            Self::End(role) => {
                Look { body: Some(Body::alone([Occupant::Start, Occupant::Goal][*role as usize])), ..Look::default() }
            }
            &Self::Brush(Brush::Tile(tile)) => Look {
                tile,
                surface: Surface::of_tile(puzzle, tile),
                entry_cost: shown_cost(puzzle.grounds.cost(tile)),
                ..Look::default()
            },
            Self::Brush(Brush::Ground(ground)) => Look {
                tile: Tile::ground(NO_LETTER as u8),
                surface: Surface { is_fireproof: ground.is_fireproof, ..Surface::of(ground.nature) },
                entry_cost: shown_cost(ground.cost),
                ..Look::default()
            },
        }
    }
}

impl Picker {
    pub fn swatch(&self, puzzle: &Puzzle) -> Swatch {
        self.shown(self.slot, puzzle)
    }

    /// Handles a key. Returns the message to show, or `None` if the key is not one of its own.
    pub fn press(&mut self, key: &str, puzzle: &Puzzle) -> Option<String> {
        if key.len() == 1
            && let Some(slot) = SLOTS.find(key)
        {
            if self.tool == Tool::Select {
                self.tool = Tool::Pen;
            } else if slot == self.slot {
                self.presses[slot] += 1;
            }
            self.slot = slot;
            let (swatch, all) = (self.swatch(puzzle), swatches(slot, puzzle));
            let Some(about) = swatch.about(puzzle) else { return Some(String::new()) };
            let next = all[(self.presses[slot] + 1) % all.len()].title(puzzle);
            let more = if all.len() > 1 { format!(". {key} again is {next}") } else { String::new() };
            return Some(format!("{}: {about}{more}", swatch.title(puzzle)));
        }
        if key == SYMMETRY {
            self.symmetry = Symmetry::ALL[(self.symmetry as usize + 1) % Symmetry::ALL.len()];
            return Some(match self.symmetry {
                Symmetry::None => "strokes are no longer mirrored".to_owned(),
                symmetry => format!("symmetry: every stroke is now mirrored, {}. y again changes how", symmetry.name()),
            });
        }
        let &(tool, _) = TOOLS.iter().find(|&&(_, own)| own == key)?;
        self.tool = if (self.tool, tool) == (Tool::Box, Tool::Box) { Tool::Solid } else { tool };
        Some(String::new())
    }

    /// The key of this row of the panel.
    pub fn key_at(row: usize) -> Option<&'static str> {
        let slots = (0..SLOTS.len()).map(|slot| Some(&SLOTS[slot..=slot]));
        slots.chain([None]).chain(TOOLS.map(|(_, key)| Some(key))).chain([Some(SYMMETRY)]).nth(row)?
    }

    pub fn listing(&self, puzzle: &Puzzle) -> Listing {
        let words = [self.swatch(puzzle).title(puzzle), self.tool.to_string(), self.symmetry.name().to_owned()];
        ("The toolbox".to_owned(), words.map(|words| vec![(words, Tone::Text)]).into())
    }

    pub fn draw(&self, pen: &mut Pen<'_>, puzzle: &Puzzle, area: Rect) {
        for (index, row) in area.rows().enumerate() {
            let Some(key) = Self::key_at(index) else { continue };
            let (sample, name, is_chosen) = match TOOLS.iter().find(|&&(_, own)| own == key) {
                _ if index < SLOTS.len() => {
                    let swatch = self.shown(index, puzzle);
                    let look = swatch.look(puzzle);
                    let text = pen.skin.sample(&look, 4).replace(NO_LETTER, if pen.skin.is_mono() { "@" } else { "" });
                    let sample = Span::styled(format!("{text:^3}"), pen.skin.swatch(&look));
                    (sample, swatch.title(puzzle), index == self.slot && self.tool != Tool::Select)
                }
                Some(&(tool, _)) => {
                    let tool = if (tool, self.tool) == (Tool::Box, Tool::Solid) { Tool::Solid } else { tool };
                    (
                        pen.span(if tool == self.tool { " ▸ " } else { "   " }, Tone::Highlight),
                        tool.to_string(),
                        tool == self.tool,
                    )
                }
                None => (Span::raw("   "), self.symmetry.name().to_owned(), self.symmetry != Symmetry::None),
            };
            let name = pen.span(format!(" {name} "), if is_chosen { Tone::Selected } else { Tone::Quiet });
            pen.line(row, vec![pen.span(format!("{key} "), Tone::Accent), sample, name]);
        }
    }

    fn shown(&self, slot: usize, puzzle: &Puzzle) -> Swatch {
        let mut all = swatches(slot, puzzle);
        all.swap_remove(self.presses[slot] % all.len())
    }
}
