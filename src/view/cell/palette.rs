//! The colours of one theme, named by their roles.

use crate::puzzle::{Cost, Nature, Tile};
use crate::view::{ArrowKind, Depth, Occupant, Rgb, Surface, Token, TokenColour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Rgb,
    pub panel: Rgb,
    pub text: Rgb,
    pub quiet: Rgb,
    pub accent: Rgb,
    /// The path's colour, made dark or light enough for text.
    pub highlight: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    /// The colours of visited cells, from the start to the frontier.
    pub ramp: [Rgb; 5],
    /// Whether the ramp has only those five colours, and none between them.
    pub is_stepped: bool,
    /// How much the layers fade once the path is shown, in percent.
    pub fade: u32,
    pub frontier: Rgb,
    pub fresh: Rgb,
    /// The steps of the path, and the piece.
    pub path: Rgb,
    /// The line that joins the steps.
    pub line: Rgb,
    /// The ground under a step whose number is too large for a plate.
    pub step: Rgb,
    pub start: Rgb,
    pub goal: Rgb,
    /// One colour for each key and its door.
    pub locks: [Rgb; 6],
    pub maybe: Rgb,
    /// The most costly ground.
    pub mud: Rgb,
    /// Ground that costs less than plain floor.
    pub road: Rgb,
    pub ice: Rgb,
    pub arrow: Rgb,
    pub fireproof: Rgb,
    /// Fire that has just spread, and older fire.
    pub fire: [Rgb; 2],
    pub portals: [Rgb; 5],
    pub gem: Rgb,
    /// Several pieces take these in turn.
    pub tokens: [Rgb; 10],
    /// A box, and one that is on a target.
    pub boxes: [Rgb; 2],
    /// The regions take these in turn.
    pub regions: [Rgb; 7],
}

impl Palette {
    pub fn on_ramp(&self, Depth(percent): Depth) -> Rgb {
        let (last, percent) = (self.ramp.len() - 1, usize::from(percent));
        if self.is_stepped {
            return self.ramp[(percent * self.ramp.len() / 100).min(last)];
        }
        let (stop, beyond) = (percent * last / 100, percent * last % 100);
        self.ramp[stop].toward(self.ramp[(stop + 1).min(last)], beyond as u32)
    }

    /// The colour that goes with the sign of a cell's ground, if it has one.
    pub fn surface(&self, surface: Surface) -> Option<Rgb> {
        match (surface.nature, surface.fire) {
            (Nature::Portal(_), _) => Some(self.portals[usize::from(surface.twin) % self.portals.len()]),
            (_, Some(age)) => Some(self.fire[age as usize]),
            (Nature::Gem, _) if surface.is_taken => None,
            (Nature::Gem, _) => Some(self.gem),
            (Nature::Switch | Nature::Gate { .. }, _) => Some(self.locks[usize::from(surface.twin) % self.locks.len()]),
            (Nature::Ice, _) => Some(self.ice),
            (Nature::Target, _) => Some(self.floor[0].toward(self.goal, 35)),
            (Nature::Box { is_on_target }, _) => Some(self.boxes[usize::from(is_on_target)]),
            (Nature::Arrow(_), _) => Some(self.arrow),
            _ if surface.is_fireproof => Some(self.fireproof),
            _ if surface.is_exit => Some(self.floor[0].toward(self.goal, 45)),
            _ => None,
        }
    }

    /// The colour of ground that has this cost to enter.
    pub fn cost(&self, cost: Cost) -> Rgb {
        if cost < Cost::ONE {
            self.road
        } else {
            self.floor[0].toward(self.mud, 28 + 8 * cost.whole_part().min(9) as u32)
        }
    }

    pub const fn arrow(&self, kind: ArrowKind) -> Rgb {
        match kind {
            ArrowKind::Step | ArrowKind::Exit => self.line,
            ArrowKind::Try => self.text,
            ArrowKind::Refusal => self.bad,
        }
    }

    pub const fn move_key(&self, is_chosen: bool) -> Rgb {
        if is_chosen { self.text } else { self.maybe }
    }

    pub fn occupant(&self, occupant: Occupant) -> Rgb {
        match occupant {
            Occupant::Start | Occupant::Both => self.start,
            Occupant::Goal => self.goal,
            Occupant::Piece => self.path,
            Occupant::Token(token) => self.token(token),
            Occupant::Ghost(_) => self.maybe,
            Occupant::Blocked => self.bad,
        }
    }

    pub fn token(&self, token: Token) -> Rgb {
        let own = match token.colour {
            _ if token.has_moved => return self.path,
            TokenColour::Main => self.start,
            TokenColour::Tile => self.tokens[if token.is_home { 2 } else { 4 }],
            TokenColour::Box => self.boxes[usize::from(token.is_home)],
            TokenColour::Numbered(number) => self.tokens[usize::from(number)],
        };
        own.toward(self.floor[0], token.fade.into())
    }

    /// The colour of a key or a door.
    pub fn lock(&self, tile: Tile) -> Option<Rgb> {
        tile.is_lock().then(|| self.locks[usize::from(tile.symbol().to_ascii_lowercase() as u8 - b'a')])
    }
}
