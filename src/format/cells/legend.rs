//! A legend says what each symbol of a drawing means.

use crate::format::cells::symbols::Symbols;
use crate::puzzle::{Ground, Grounds, Nature, Role, SymbolMeaning, Tile};
use crate::words::list;

/// What one symbol stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellMeaning {
    /// Floor, unless it is a wall, a key or a door.
    pub tile: Tile,
    pub ground: Ground,
    /// Whether it is a start, and whether it is a goal.
    pub roles: [bool; 2],
    /// Whether this one symbol marks both ends. The first in the text is the start, and the second is the goal.
    pub is_either_end: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    /// One character, or a word such as `-1`.
    pub symbol: String,
    /// The byte that stands for the symbol in a row of [`Symbols`].
    pub code: u8,
    /// The tile that the board gets for this symbol.
    pub tile: Tile,
    pub meaning: CellMeaning,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub entries: Vec<LegendEntry>,
    pub grounds: Grounds,
    /// Whether some symbol is one that [`Symbols::read`] cannot read, such as a word. Then a slower way is used.
    has_long_symbols: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no room for `{0}`: the legend has too many sorts of cell")]
pub struct LegendFull(String);

impl CellMeaning {
    /// Returns the meaning that `symbol` usually has in a puzzle file.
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
        self.meaning.roles != [false; 2]
    }
}

impl Legend {
    /// Gives each of `symbols` the meaning that the matching character of `meanings` has in a puzzle file.
    pub fn like(symbols: &str, meanings: &str) -> Self {
        let meanings = symbols.chars().map(String::from).zip(meanings.bytes().map(CellMeaning::like));
        Self::new(meanings.collect()).unwrap_or_default()
    }

    /// If a symbol is given two meanings, the first is used.
    pub fn new(meanings: Vec<(String, CellMeaning)>) -> Result<Self, LegendFull> {
        let is_plain = |symbol: &str| symbol == "-1" || (symbol.len() == 1 && symbol != "-");
        let mut legend =
            Self { has_long_symbols: !meanings.iter().all(|(symbol, _)| is_plain(symbol)), ..Self::default() };
        // A portal keeps its own letter, so portals get their letters before any other ground does.
        let portal_letter = |symbol: &str, meaning: &CellMeaning| match (symbol.as_bytes(), meaning.ground.nature) {
            (&[letter], Nature::Portal(_)) if letter.is_ascii_alphanumeric() => Some(letter),
            _ => None,
        };
        for (symbol, meaning) in meanings.iter().rev() {
            if let Some(letter) = portal_letter(symbol, meaning) {
                legend.grounds.legend.insert(letter, SymbolMeaning::Ground(meaning.ground.clone()));
            }
        }
        let mut spare_codes = 0x80..=0xff;
        for (symbol, meaning) in meanings {
            if legend.entries.iter().any(|entry| entry.symbol == symbol) {
                continue;
            }
            let is_portal = matches!(meaning.ground.nature, Nature::Portal(_));
            let tile = match portal_letter(&symbol, &meaning) {
                Some(letter) => Some(Tile::ground(letter)),
                None if meaning.ground == Ground::default() => Some(meaning.tile),
                None => legend.grounds.tile_for(&meaning.ground, |_| !is_portal),
            };
            let code =
                if symbol.len() == 1 || !legend.has_long_symbols { symbol.bytes().next() } else { spare_codes.next() };
            let (tile, code) = tile.zip(code).ok_or_else(|| LegendFull(symbol.clone()))?;
            legend.entries.push(LegendEntry { symbol, code, tile, meaning });
        }
        Ok(legend)
    }

    /// Returns this legend, with the other symbols of `usual` added.
    pub fn over(&self, usual: &Self) -> Result<Self, LegendFull> {
        Self::new(
            self.entries.iter().chain(&usual.entries).map(|own| (own.symbol.clone(), own.meaning.clone())).collect(),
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
        self.entries.iter().find(|entry| entry.meaning.roles == roles || entry.meaning.is_either_end)
    }

    /// The symbols that mark `role`. A letter is also given in lower case, unless that has another meaning.
    pub fn symbols_for(&self, role: Role) -> impl Iterator<Item = String> {
        let has_role = move |entry: &LegendEntry| entry.meaning.roles[role as usize];
        let entries = self.entries.iter().filter(move |entry| has_role(entry));
        let symbols = entries.flat_map(|entry| [entry.symbol.clone(), entry.symbol.to_lowercase()]);
        symbols.filter(move |symbol| self.entry(symbol).is_some_and(has_role))
    }

    /// Returns the entries for plain floor, which may have a cost but has no other effect.
    pub fn floors(&self) -> impl Iterator<Item = &LegendEntry> {
        self.cells().filter(|entry| entry.meaning.tile == Tile::FLOOR && entry.meaning.ground.nature == Nature::Plain)
    }

    /// Whether `line` is not blank and has only symbols of this legend.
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
            // U+FE0F is invisible. It may follow an emoji, and is not a cell.
            let letters = word.split_inclusive(|_| true).filter(move |&letter| !is_whole && letter != "\u{fe0f}");
            letters.chain(is_whole.then_some(word))
        })
    }

    /// Reads `row` into `symbols`. An unknown symbol gets a code that no entry has.
    pub fn read(&self, row: &str, symbols: &mut Symbols) {
        if !self.has_long_symbols {
            return symbols.read(row);
        }
        symbols.set(self.split(row).map(|symbol| self.entry(symbol).map_or(0, |entry| entry.code)));
        symbols.words = row.split([' ', '\t', ',']).filter(|word| !word.is_empty()).count();
    }

    /// Each code's symbol.
    pub fn spellings(&self) -> [&str; 256] {
        let mut spellings = [""; 256];
        for entry in &self.entries {
            spellings[usize::from(entry.code)] = &entry.symbol;
        }
        spellings
    }

    /// A sentence that lists the symbols and their meanings, for an error's help.
    pub fn explained(&self) -> String {
        let word = |entry: &LegendEntry| match entry.symbol.parse() {
            Ok(digit) if self.floors().count() > 2 && entry.meaning == CellMeaning::of(Ground::digit(digit)) => {
                "costs".to_owned()
            }
            _ => entry.meaning.word(),
        };
        let runs = self.entries.chunk_by(|a, b| word(a) == word(b) && a.code.checked_add(1) == Some(b.code));
        let explain = |run: &[LegendEntry]| match run {
            [first, .., last] => format!("`{}` to `{}` {}", first.symbol, last.symbol, word(first)),
            _ => format!("`{}` {}", run[0].symbol, word(&run[0])),
        };
        format!("the cells are {}", list(runs.map(explain), "and"))
    }
}
