//! What the symbols of an outside format mean.

use crate::format::cells::symbols::Symbols;
use crate::puzzle::{Ground, Grounds, Nature, Role, SymbolMeaning, Tile};
use crate::words::list;

/// What one symbol stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sense {
    /// Floor, unless it is a wall, a key or a door.
    pub tile: Tile,
    pub ground: Ground,
    /// Whether it is a start, and whether it is a goal.
    pub roles: [bool; 2],
    /// Whether it is drawn twice: once for the start, and then for the goal.
    pub is_either_end: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    /// One character, or a word such as `-1`.
    pub symbol: String,
    /// The byte that stands for the symbol in a row of [`Symbols`].
    pub code: u8,
    /// What a board has there.
    pub tile: Tile,
    pub sense: Sense,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub entries: Vec<LegendEntry>,
    pub grounds: Grounds,
    /// Whether some symbol is beyond what [`Symbols::read`] takes apart, so that rows are read word by word.
    is_wordy: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no room for `{0}`: the legend has too many sorts of cell")]
pub struct Crowded(String);

impl Sense {
    /// What a puzzle file usually draws as `symbol`.
    pub fn like(symbol: u8) -> Self {
        let roles = [b"S*".contains(&symbol), b"G*".contains(&symbol)];
        Self { tile: Tile::from_symbol(symbol).unwrap_or_default(), roles, ..Self::default() }
    }

    pub fn of(ground: Ground) -> Self {
        Self { ground, ..Self::default() }
    }

    fn word(&self) -> String {
        match (self.roles, self.ground.nature) {
            _ if self.is_either_end => "start or goal".to_owned(),
            ([true, true], _) => "both".to_owned(),
            ([true, false], _) => "start".to_owned(),
            ([false, true], _) => "goal".to_owned(),
            _ if self.tile.is_lock() => if self.tile.is_key() { "keys" } else { "doors" }.to_owned(),
            (_, Nature::Portal(_)) => "portals".to_owned(),
            _ if self.ground == Ground::default() => self.tile.to_string(),
            _ => self.ground.title(b' '),
        }
    }
}

impl LegendEntry {
    pub fn is_end(&self) -> bool {
        self.sense.roles != [false; 2]
    }
}

impl Legend {
    /// Each of `symbols` means what a puzzle file means by the same place of `meanings`.
    pub fn like(symbols: &str, meanings: &str) -> Self {
        let senses = symbols.chars().map(String::from).zip(meanings.bytes().map(Sense::like));
        Self::new(senses.collect()).unwrap_or_default()
    }

    /// Of two senses for one symbol, the first holds.
    pub fn new(senses: Vec<(String, Sense)>) -> Result<Self, Crowded> {
        let is_plain = |symbol: &str| symbol == "-1" || (symbol.len() == 1 && symbol != "-");
        let mut legend = Self { is_wordy: !senses.iter().all(|(symbol, _)| is_plain(symbol)), ..Self::default() };
        // A portal keeps its letter, so those are settled before any other ground is given one.
        let letter = |symbol: &str, sense: &Sense| match (symbol.as_bytes(), sense.ground.nature) {
            (&[letter], Nature::Portal(_)) if letter.is_ascii_alphanumeric() => Some(letter),
            _ => None,
        };
        for (symbol, sense) in senses.iter().rev() {
            legend
                .grounds
                .legend
                .extend(letter(symbol, sense).map(|own| (own, SymbolMeaning::Ground(sense.ground.clone()))));
        }
        let mut spare_codes = 0x80..=0xff;
        for (symbol, sense) in senses {
            if legend.entries.iter().any(|entry| entry.symbol == symbol) {
                continue;
            }
            let is_portal = matches!(sense.ground.nature, Nature::Portal(_));
            let tile = match letter(&symbol, &sense) {
                Some(letter) => Some(Tile::ground(letter)),
                None if sense.ground == Ground::default() => Some(sense.tile),
                None => legend.grounds.tile_for(&sense.ground, |_| !is_portal),
            };
            let code = if symbol.len() == 1 || !legend.is_wordy { symbol.bytes().next() } else { spare_codes.next() };
            let (tile, code) = tile.zip(code).ok_or_else(|| Crowded(symbol.clone()))?;
            legend.entries.push(LegendEntry { symbol, code, tile, sense });
        }
        Ok(legend)
    }

    /// This one, and then whatever else `usual` has.
    pub fn over(&self, usual: &Self) -> Result<Self, Crowded> {
        Self::new(
            self.entries.iter().chain(&usual.entries).map(|own| (own.symbol.clone(), own.sense.clone())).collect(),
        )
    }

    /// A letter may come in either case, unless the legend gives the other case a meaning.
    pub fn entry(&self, symbol: &str) -> Option<&LegendEntry> {
        let exact = self.entries.iter().find(|entry| entry.symbol == symbol);
        exact.or_else(|| self.entries.iter().find(|entry| entry.symbol.eq_ignore_ascii_case(symbol)))
    }

    /// The entries that are neither a start nor a goal.
    pub fn cells(&self) -> impl Iterator<Item = &LegendEntry> {
        self.entries.iter().filter(|entry| !entry.is_end())
    }

    pub fn of_tile(&self, tile: Tile) -> Option<&LegendEntry> {
        self.cells().find(|entry| entry.tile == tile)
    }

    pub fn of_role(&self, role: Role) -> Option<&LegendEntry> {
        let roles = Role::BOTH.map(|other| other == role);
        self.entries.iter().find(|entry| entry.sense.roles == roles || entry.sense.is_either_end)
    }

    /// The cells that do nothing to a piece but, perhaps, cost something.
    pub fn floors(&self) -> impl Iterator<Item = &LegendEntry> {
        self.cells().filter(|entry| entry.sense.tile == Tile::FLOOR && entry.sense.ground.nature == Nature::Plain)
    }

    /// Whether `line` has cells, and nothing else.
    pub fn describes(&self, line: &str) -> bool {
        !line.trim().is_empty() && self.split(line).all(|symbol| self.entry(symbol).is_some())
    }

    /// The symbols of a row that is packed, or has spaces or commas between its cells.
    pub fn split<'r>(&self, row: &'r str) -> impl Iterator<Item = &'r str> {
        let words = row.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let is_spaced = words.clone().nth(1).is_some();
        words.flat_map(move |word| {
            let is_number = is_spaced && word.parse::<i64>().is_ok();
            let is_whole = is_number || (word.len() > 1 && self.entry(word).is_some());
            // An emoji may be followed by a mark that asks for its colours.
            let letters = word.split_inclusive(|_| true).filter(move |&letter| !is_whole && letter != "\u{fe0f}");
            letters.chain(is_whole.then_some(word))
        })
    }

    /// A symbol that it lacks is given a code that it lacks.
    pub fn read(&self, row: &str, symbols: &mut Symbols) {
        if !self.is_wordy {
            return symbols.read(row);
        }
        symbols.copy(self.split(row).map(|symbol| self.entry(symbol).map_or(0, |entry| entry.code)));
        symbols.words = row.split([' ', '\t', ',']).filter(|word| !word.is_empty()).count();
    }

    /// Each code's symbol.
    pub fn spellings(&self) -> [&str; 256] {
        let mut spellings = [""; 256];
        self.entries.iter().for_each(|entry| spellings[usize::from(entry.code)] = &entry.symbol);
        spellings
    }

    pub fn explained(&self) -> String {
        let word = |entry: &LegendEntry| match entry.symbol.parse() {
            Ok(digit) if self.floors().count() > 2 && entry.sense == Sense::of(Ground::digit(digit)) => {
                "costs".to_owned()
            }
            _ => entry.sense.word(),
        };
        let runs = self.entries.chunk_by(|a, b| word(a) == word(b) && a.code.checked_add(1) == Some(b.code));
        let explain = |run: &[LegendEntry]| match run {
            [first, .., last] => format!("`{}` to `{}` {}", first.symbol, last.symbol, word(first)),
            _ => format!("`{}` {}", run[0].symbol, word(&run[0])),
        };
        format!("the cells are {}", list(runs.map(explain), "and"))
    }
}
