//! What a puzzle's own characters mean: `costs = true`, and `[legend]`.

use std::collections::BTreeMap;

use super::{Cost, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    /// Whether a digit is floor with that cost.
    pub digits: bool,
    /// By character. These come before the usual meanings, and before the digits'.
    pub legend: BTreeMap<u8, Meaning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The same as this one of the usual characters.
    Like(u8),
    Ground {
        cost: Cost,
        name: Option<String>,
    },
}

impl Meaning {
    pub const WORDS: [(&str, u8); 4] = [("floor", b'.'), ("wall", b'#'), ("start", b'S'), ("goal", b'G')];
}

impl Grounds {
    /// The cost of the ground that is drawn as `symbol`, if that is ground.
    pub fn cost_of(&self, symbol: u8) -> Option<Cost> {
        match self.legend.get(&symbol) {
            Some(Meaning::Ground { cost, .. }) => Some(*cost),
            Some(Meaning::Like(_)) => None,
            None => (self.digits && symbol.is_ascii_digit()).then(|| Cost::whole(symbol - b'0')),
        }
    }

    /// What it costs to end a move on `tile`.
    pub fn cost(&self, tile: Tile) -> Cost {
        tile.is_ground().then(|| self.cost_of(tile.symbol() as u8)).flatten().unwrap_or_default()
    }

    pub fn name(&self, tile: Tile) -> Option<&str> {
        match self.legend.get(&(tile.symbol() as u8)).filter(|_| tile.is_ground())? {
            Meaning::Ground { name, .. } => name.as_deref(),
            Meaning::Like(_) => None,
        }
    }

    /// How this puzzle draws what is usually drawn as `usual`, if it has any way to.
    pub fn symbol_for(&self, usual: u8) -> Option<u8> {
        let own = self.legend.iter().find(|&(_, meaning)| *meaning == Meaning::Like(usual));
        own.map(|(&symbol, _)| symbol).or((!self.legend.contains_key(&usual)).then_some(usual))
    }
}
