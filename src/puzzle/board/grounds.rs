//! **Ground** is floor that costs something or does something, such as mud, ice or a portal.
//! This file says which character of a drawing means which ground.

use std::collections::BTreeMap;

use crate::puzzle::{Cost, Offset, Tile};

/// The meanings that one puzzle gives to its characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    /// Whether a digit is floor with that cost.
    pub digits: bool,
    /// The puzzle's own meanings. They override the usual ones, and those of the digits.
    pub legend: BTreeMap<u8, SymbolMeaning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SymbolMeaning {
    /// It means what this character usually means. For example, `Like(b'#')` is a wall.
    Like(u8),
    Ground(Ground),
}

/// One kind of ground.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    pub nature: Nature,
    pub cost: Cost,
    /// A switch toggles the gates that have its name.
    pub name: Option<String>,
    pub is_fireproof: bool,
}

/// What ground does to a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nature {
    #[default]
    Plain,
    Ice,
    /// It points to one of the four sides.
    Arrow(Offset),
    Portal(Portal),
    Fire,
    /// A box begins here.
    Box {
        is_on_target: bool,
    },
    Target,
    Gem,
    Switch,
    /// Whether it is open before any switch is pressed.
    Gate {
        is_open: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Portal {
    /// Going through it is one more move.
    Step,
    /// Going through it costs nothing.
    Free,
    /// A piece that enters it must go through.
    Forced,
}

/// The letters that new ground can be given, in order of preference.
const SPARE_LETTERS: &[u8] = b"PQRTUWXYZHJKLMNhjkmnpqrtuwxyz";

impl SymbolMeaning {
    pub const WORDS: [(&str, u8); 4] = [("floor", b'.'), ("wall", b'#'), ("start", b'S'), ("goal", b'G')];
}

impl Nature {
    /// The ground that needs no legend: its word, and its character.
    pub const USUAL: [(&str, u8, Self); 6] = [
        ("ice", b'~', Self::Ice),
        ("fire", b'!', Self::Fire),
        ("up", b'^', Self::Arrow(Offset::SIDES[0])),
        ("down", b'v', Self::Arrow(Offset::SIDES[1])),
        ("left", b'<', Self::Arrow(Offset::SIDES[2])),
        ("right", b'>', Self::Arrow(Offset::SIDES[3])),
    ];

    /// Its word and its character, if it is in [`Self::USUAL`].
    pub fn usual(self) -> Option<(&'static str, u8)> {
        Self::USUAL.into_iter().find(|&(.., nature)| nature == self).map(|(word, symbol, _)| (word, symbol))
    }
}

impl Portal {
    pub const ALL: [Self; 3] = [Self::Step, Self::Free, Self::Forced];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Free => "free",
            Self::Forced => "forced",
        }
    }

    /// The cost of the extra move to another cell of the portal. A forced portal needs no extra move.
    pub const fn cost(self) -> Option<Cost> {
        match self {
            Self::Step => Some(Cost::ONE),
            Self::Free => Some(Cost::whole(0)),
            Self::Forced => None,
        }
    }
}

impl Ground {
    pub fn of(nature: Nature) -> Self {
        Self { nature, ..Self::default() }
    }

    pub fn costing(cost: Cost) -> Self {
        Self { cost, ..Self::default() }
    }

    /// A switch or a gate.
    pub fn named(nature: Nature, name: &str) -> Self {
        Self { nature, name: Some(name.to_owned()), ..Self::default() }
    }

    /// The ground that a digit stands for.
    pub fn digit(digit: u8) -> Self {
        Self::costing(Cost::whole(digit))
    }

    /// What it is called, where it is drawn as `symbol`: "ice", "portal T", "cost 5".
    pub fn title(&self, symbol: u8) -> String {
        match (self.nature, &self.name) {
            (Nature::Portal(_), _) => format!("portal {}", char::from(symbol)),
            (Nature::Switch, Some(name)) => format!("{name} switch"),
            (Nature::Gate { .. }, Some(name)) => format!("{name} gate"),
            (_, Some(name)) => name.clone(),
            (Nature::Box { is_on_target: true }, _) => "box on target".to_owned(),
            (Nature::Box { .. } | Nature::Target | Nature::Gem, _) => {
                self.nature.words().map_or("", |words| words.name).to_owned()
            }
            (Nature::Plain, _) if self.is_fireproof => "fireproof floor".to_owned(),
            (Nature::Plain, _) => format!("cost {}", self.cost),
            (nature, _) => {
                let word = nature.usual().map_or("", |(word, _)| word);
                if matches!(nature, Nature::Arrow(_)) { format!("arrow {word}") } else { word.to_owned() }
            }
        }
    }
}

impl Grounds {
    /// The ground that is drawn as `symbol`, if that is ground.
    pub fn drawn_as(&self, symbol: u8) -> Option<Ground> {
        match self.legend.get(&symbol) {
            Some(SymbolMeaning::Ground(ground)) => Some(ground.clone()),
            Some(SymbolMeaning::Like(_)) => None,
            None if self.digits && symbol.is_ascii_digit() => Some(Ground::digit(symbol - b'0')),
            None => {
                Nature::USUAL.iter().find(|&&(_, usual, _)| usual == symbol).map(|&(.., nature)| Ground::of(nature))
            }
        }
    }

    /// A tile's ground. Any tile that is not ground counts as plain floor.
    pub fn of(&self, tile: Tile) -> Ground {
        if tile.is_ground() { self.drawn_as(tile.symbol() as u8).unwrap_or_default() } else { Ground::default() }
    }

    /// What it costs to end a move on `tile`.
    pub fn cost(&self, tile: Tile) -> Cost {
        self.of(tile).cost
    }

    pub fn nature(&self, tile: Tile) -> Nature {
        self.of(tile).nature
    }

    /// What any tile is called.
    pub fn title(&self, tile: Tile) -> String {
        if tile.is_ground() { self.of(tile).title(tile.symbol() as u8) } else { tile.to_string() }
    }

    /// This puzzle's character for what is usually drawn as `usual`, if it has one.
    pub fn symbol_for(&self, usual: u8) -> Option<u8> {
        let own = self.legend.iter().find(|&(_, meaning)| *meaning == SymbolMeaning::Like(usual));
        match own {
            Some((&symbol, _)) => Some(symbol),
            None if self.legend.contains_key(&usual) => None,
            None => Some(usual),
        }
    }

    /// A tile that means `ground`. If there is none that `may_use` allows, one is added to the legend.
    pub fn tile_for(&mut self, ground: &Ground, may_use: impl Fn(Tile) -> bool) -> Option<Tile> {
        for symbol in self.legend.keys().copied().chain(ground.nature.usual().map(|(_, symbol)| symbol)) {
            if self.drawn_as(symbol).as_ref() == Some(ground) && may_use(Tile::ground(symbol)) {
                return Some(Tile::ground(symbol));
            }
        }
        let digit = (b'0'..=b'9').find(|digit| *ground == Ground::digit(digit - b'0'));
        if let Some(digit) = digit
            && !self.legend.contains_key(&digit)
        {
            self.digits = true;
            return Some(Tile::ground(digit));
        }
        let usual = match ground.nature {
            Nature::Gem => Some(b'o'),
            Nature::Box { is_on_target } => Some(if is_on_target { b'X' } else { b'$' }),
            Nature::Target => Some(b'x'),
            _ => None,
        };
        let symbol =
            usual.into_iter().chain(SPARE_LETTERS.iter().copied()).find(|symbol| !self.legend.contains_key(symbol))?;
        self.legend.insert(symbol, SymbolMeaning::Ground(ground.clone()));
        Some(Tile::ground(symbol))
    }
}
