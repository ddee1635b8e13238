//! What one cell of a board holds.

use std::fmt;

/// Floor, a wall, a key, a door, or ground of the puzzle's own, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(u8);

/// Every tile's symbol, at the index of its code.
const SYMBOLS: &[u8] = b".#abcdefABCDEF";
const FIRST_KEY: u8 = 2;
const FIRST_DOOR: u8 = FIRST_KEY + Keys::KINDS;
/// A ground tile's code is its character, which is above this number. In a `TileSet`, all ground shares this one bit.
const GROUND: u8 = 15;

impl Tile {
    pub const FLOOR: Self = Self(0);
    pub const WALL: Self = Self(1);
    /// Stands for any position outside the board. No board holds it.
    pub const OUTSIDE: Self = Self(FIRST_DOOR + Keys::KINDS);

    /// The tile that a drawing shows as `symbol`.
    pub fn from_symbol(symbol: u8) -> Option<Self> {
        SYMBOLS.iter().position(|&known| known == symbol).map(|code| Self(code as u8))
    }

    /// The ground that is drawn as this printable character.
    pub const fn ground(symbol: u8) -> Self {
        Self(symbol)
    }

    pub const fn is_ground(self) -> bool {
        self.0 > GROUND
    }

    #[inline]
    pub const fn code(self) -> usize {
        self.0 as usize
    }

    #[inline]
    const fn kind(self) -> u8 {
        if self.is_ground() { GROUND } else { self.0 }
    }

    /// Every key, then every door.
    pub fn locks() -> impl Iterator<Item = Self> {
        (FIRST_KEY..Self::OUTSIDE.0).map(Self)
    }

    pub fn symbol(self) -> char {
        char::from(*SYMBOLS.get(self.code()).unwrap_or(&self.0))
    }

    /// The key that lies here, if any.
    #[inline]
    pub fn key(self) -> Keys {
        TileSet::only(self).keys()
    }

    /// Whether it is one of the keys `held`, or a door that they open.
    pub fn opened_by(self, held: Keys) -> bool {
        self.key().union(TileSet::only(self).doors()).intersection(held) != Keys::NONE
    }

    /// Whether it is a key or a door.
    pub fn is_lock(self) -> bool {
        TileSet::only(self).has_locks()
    }

    pub fn is_key(self) -> bool {
        self.key() != Keys::NONE
    }

    pub fn is_door(self) -> bool {
        TileSet::only(self).doors() != Keys::NONE
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FLOOR => out.write_str("floor"),
            Self::WALL => out.write_str("wall"),
            Self::OUTSIDE => out.write_str("edge"),
            ground if ground.is_ground() => write!(out, "ground {}", ground.symbol()),
            key if key.is_key() => write!(out, "key {}", key.symbol()),
            door => write!(out, "door {}", door.symbol()),
        }
    }
}

/// A set of kinds of tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet(u16);

impl TileSet {
    #[inline]
    pub const fn only(tile: Tile) -> Self {
        Self(1 << tile.kind())
    }

    /// What a piece that holds `keys` may stand on.
    pub const fn open_to(keys: Keys) -> Self {
        Self(
            Self::only(Tile::FLOOR).0 | 1 << GROUND | (Keys::ALL.0 as u16) << FIRST_KEY | (keys.0 as u16) << FIRST_DOOR,
        )
    }

    /// The kinds that occur among `tiles`.
    pub fn among(tiles: &[Tile]) -> Self {
        // Most boards hold only floor and walls, which one vectorised pass can tell.
        match tiles.iter().fold(0, |bits, tile| bits | tile.0) {
            0 => Self::only(Tile::FLOOR),
            1 if tiles.contains(&Tile::FLOOR) => Self::only(Tile::FLOOR).union(Self::only(Tile::WALL)),
            _ => tiles.iter().fold(Self::default(), |kinds, &tile| kinds.union(Self::only(tile))),
        }
    }

    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.kind() & 1 == 1
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn and_walls_if(self, with_walls: bool) -> Self {
        if with_walls { self.union(Self::only(Tile::WALL)) } else { self }
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The set without the tiles of these keys.
    pub const fn without_keys(self, keys: Keys) -> Self {
        Self(self.0 & !((keys.0 as u16) << FIRST_KEY))
    }

    /// A bit for each of up to eight tiles, set if the tile is in the set.
    pub fn bits_of(self, tiles: &[Tile]) -> u8 {
        tiles.iter().rev().fold(0, |bits, &tile| bits << 1 | u8::from(self.contains(tile)))
    }

    /// Like [`Self::bits_of`], but much faster if the tiles are only floor and walls.
    #[inline]
    pub fn bits_of_eight(self, tiles: &[Tile; 8]) -> u8 {
        let codes = u64::from_le_bytes(tiles.map(|tile| tile.0));
        if codes & !0x0101_0101_0101_0101 != 0 {
            return self.bits_of(tiles);
        }
        // Each byte is now 0 or 1. The multiplication gathers those eight bits in the top byte.
        let walls = (codes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        (walls * u8::from(self.contains(Tile::WALL))) | (!walls * u8::from(self.contains(Tile::FLOOR)))
    }

    pub const fn has_ground(self) -> bool {
        self.0 >> GROUND == 1
    }

    /// The keys in the set.
    #[inline]
    pub const fn keys(self) -> Keys {
        Keys((self.0 >> FIRST_KEY) as u8 & Keys::ALL.0)
    }

    /// The keys that the doors in the set need.
    pub const fn doors(self) -> Keys {
        Keys((self.0 >> FIRST_DOOR) as u8 & Keys::ALL.0)
    }

    /// Whether there is any key or door in the set.
    pub fn has_locks(self) -> bool {
        self.keys().union(self.doors()) != Keys::NONE
    }
}

/// A set of the keys `a` to `f`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u8);

impl Keys {
    const KINDS: u8 = 6;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Self::KINDS) - 1);

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The set as a number below 64.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every subset, from the empty one to the whole.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    pub fn letters(self) -> impl Iterator<Item = char> {
        (0..Self::KINDS).filter(move |kind| self.0 >> kind & 1 == 1).map(|kind| char::from(b'a' + kind))
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.0.count_ones() {
            0 => "no keys",
            1 => "key",
            _ => "keys",
        })?;
        self.letters().try_for_each(|letter| write!(out, " {letter}"))
    }
}
