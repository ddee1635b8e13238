//! The built-in pieces. They are written just as a puzzle file would define them.

use std::sync::{Arc, OnceLock};

use crate::format::toml::piece_table;
use crate::puzzle::{Offset, Piece, Repeat, Size, limits};
use crate::words::suggestion;

/// A piece that every puzzle can ask for by name.
pub struct BuiltIn {
    pub name: &'static str,
    pub about: &'static str,
    pub source: &'static str,
    parsed: OnceLock<Arc<Piece>>,
}

macro_rules! built_in {
    ($name:literal, $about:literal) => {
        BuiltIn {
            name: $name,
            about: $about,
            source: include_str!(concat!("pieces/", $name, ".toml")),
            parsed: OnceLock::new(),
        }
    };
}

pub static ALL: [BuiltIn; 15] = [
    built_in!("walker", "one step up, down, left or right"),
    built_in!("king", "one step in any of eight directions"),
    built_in!("knight", "jumps two one way and one the other"),
    built_in!("log", "three cells long; turns where its 3×3 is clear"),
    built_in!("camel", "jumps three one way and one the other"),
    built_in!("horse", "a knight whose leg can be blocked"),
    built_in!("crate", "2×2; slides"),
    built_in!("sofa", "an L that slides and turns"),
    built_in!("block", "1×1×2; rolls over its edges"),
    built_in!("octile", "eight directions; a diagonal costs √2 and cuts no corner"),
    built_in!("robot", "faces a way; goes forward or turns"),
    built_in!("rook", "any distance along a row or a column"),
    built_in!("bishop", "any distance along a diagonal"),
    built_in!("queen", "any distance in any of eight directions"),
    built_in!("puck", "slides along a row or a column until it is stopped"),
];

impl BuiltIn {
    pub fn piece(&self) -> Arc<Piece> {
        let parse = || piece_table::read_text(self.source).expect("a test reads every built-in piece");
        Arc::clone(self.parsed.get_or_init(parse))
    }
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    ALL.iter().find(|known| known.name == name)
}

/// The piece of a puzzle that names none.
pub fn default() -> Arc<Piece> {
    find("walker").expect("it is built in").piece()
}

/// The knight, whose moves are the default for special moves.
pub fn jumper() -> Arc<Piece> {
    find("knight").expect("it is built in").piece()
}

/// Why a name stands for no piece.
#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error("there is no piece `{name}`: {hint}")]
    Unknown { name: String, hint: String },
    #[error("`{0}` is not a leaper's name: write its two legs, as in `leaper-2-3`")]
    NotALeaper(String),
    #[error("`{0}` has no such size: write its rows and columns, as in `block-2x2`, `car-1x3` or `car-2x1`")]
    BadSize(String),
    #[error(transparent)]
    Legs(#[from] limits::Breach),
}

/// A block steps to any side, and a car rides along its length.
fn rectangle(name: &str, size: Size) -> Option<Piece> {
    let (sides, repeat) = match (name, size.rows, size.cols) {
        (_, rows, cols) if size.floors > 1 || rows.max(cols) > limits::REACH || rows * cols > limits::SHAPE => {
            return None;
        }
        ("block", ..) => (&Offset::SIDES[..], Repeat::Never),
        ("car", 2.., 1) => (&Offset::SIDES[..2], Repeat::ANY),
        ("car", 1, 2..) => (&Offset::SIDES[2..], Repeat::ANY),
        _ => return None,
    };
    Some(Piece::rigid(name, &size.cells().collect::<Vec<_>>(), Piece::side_moves(sides, repeat)))
}

/// A built-in piece, a leaper such as `leaper-2-3`, or a rectangle such as `car-1x2` or `block-2x2`.
pub fn named(name: &str) -> Result<Arc<Piece>, BadName> {
    let name = name.trim().to_ascii_lowercase();
    if let Some(known) = find(&name) {
        return Ok(known.piece());
    }
    if let Some((kind @ ("car" | "block"), size)) = name.split_once('-') {
        let piece = limits::parse_size(size).ok().and_then(|size| rectangle(kind, size));
        return piece.map(Arc::new).ok_or(BadName::BadSize(name));
    }
    let Some(legs) = name.strip_prefix("leaper") else {
        let names: Vec<&str> =
            ALL.iter().map(|known| known.name).chain(["leaper-2-3", "car-1x2", "block-2x2"]).collect();
        return Err(BadName::Unknown { hint: suggestion(&name, &names), name });
    };
    let legs = legs.strip_prefix('-').and_then(|legs| legs.split_once('-'));
    match legs.map(|(a, b)| (a.parse(), b.parse())) {
        Some((Ok(a), Ok(b))) => Ok(Arc::new(Piece::leaper(a, b)?)),
        _ => Err(BadName::NotALeaper(name)),
    }
}

/// The name that stands for exactly this piece, if there is one.
pub fn name_of(piece: &Piece) -> Option<String> {
    let last = piece.poses[0].cells.last()?;
    let with_size = format!("{}-{}x{}", piece.name, last.rows + 1, last.cols + 1);
    [piece.name.clone(), with_size].into_iter().find(|name| named(name).is_ok_and(|known| *known == *piece))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::toml::{definition, table_of};

    #[test]
    fn every_printed_definition_reads_back_as_its_piece() {
        for name in ALL.iter().map(|known| known.name).chain(["leaper-2-3", "leaper-0-1"]) {
            let piece = named(name).unwrap();
            assert_eq!(piece.name, name);
            assert_eq!(piece_table::read_text(&definition(name).unwrap()).unwrap(), piece);
            assert_eq!(piece_table::read_text(&table_of("piece", &piece)).unwrap(), piece);
        }
        assert!(named("knight").unwrap().behaves_like(&named("leaper-1-2").unwrap()));
    }

    #[test]
    fn a_bad_name_says_what_is_wrong() {
        for (name, cause) in [
            ("knigt", "`knight`?"),
            ("leaper-2", "two legs"),
            ("leaper-0-0", "no moves"),
            ("leaper-1-99999999999", "limit of 64"),
        ] {
            assert!(named(name).unwrap_err().to_string().contains(cause), "{name}");
        }
    }
}
