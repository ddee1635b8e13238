//! The built-in pieces. They are written just as a puzzle file would define them.

use std::sync::{Arc, OnceLock};

use super::toml;
use crate::puzzle::{Piece, leaps, limits};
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

/// The first is the default.
pub static ALL: [BuiltIn; 9] = [
    built_in!("walker", "one step up, down, left or right"),
    built_in!("king", "one step in any of eight directions"),
    built_in!("knight", "jumps two one way and one the other"),
    built_in!("log", "three cells long; turns where its 3×3 is clear"),
    built_in!("camel", "jumps three one way and one the other"),
    built_in!("horse", "a knight whose leg can be blocked"),
    built_in!("crate", "2×2; slides"),
    built_in!("sofa", "an L that slides and turns"),
    built_in!("block", "1×1×2; rolls over its edges"),
];

impl BuiltIn {
    pub fn piece(&self) -> Arc<Piece> {
        let parse = || toml::read_piece(self.source).expect("a test reads every built-in piece");
        Arc::clone(self.parsed.get_or_init(parse))
    }
}

/// The piece of a puzzle that names none.
pub fn default() -> Arc<Piece> {
    ALL[0].piece()
}

/// The piece whose moves are the usual special moves.
pub fn jumper() -> Arc<Piece> {
    ALL[2].piece()
}

/// A built-in piece, or a leaper such as `leaper-2-3`.
pub fn named(name: &str) -> Result<Arc<Piece>, String> {
    let name = name.trim().to_ascii_lowercase();
    if let Some(known) = ALL.iter().find(|known| known.name == name) {
        return Ok(known.piece());
    }
    let Some(legs) = name.strip_prefix("leaper") else {
        let names: Vec<&str> = ALL.iter().map(|known| known.name).chain(["leaper-2-3"]).collect();
        return Err(format!("there is no piece `{name}`: {}", suggestion(&name, &names)));
    };
    let legs = legs.strip_prefix('-').and_then(|legs| legs.split_once('-'));
    match legs.map(|(a, b)| (a.parse::<u64>(), b.parse::<u64>())) {
        Some((Ok(a), Ok(b))) => leaper(a, b).map(Arc::new),
        _ => Err(format!("`{name}` is not a leaper's name: write its two legs, as in `leaper-2-3`")),
    }
}

/// The piece that jumps `a` one way and `b` the other, in every direction.
pub fn leaper(a: u64, b: u64) -> Result<Piece, String> {
    match a.max(b) {
        0 => Err("a leaper whose legs are both 0 has no moves".to_owned()),
        leg if leg > limits::REACH as u64 => {
            Err(format!("a leg of {leg} is past the limit of {} cells", limits::REACH))
        }
        _ => Ok(Piece { name: format!("leaper-{a}-{b}"), ..Piece::jumping(leaps(a as i32, b as i32)) }),
    }
}

/// The name that stands for exactly this piece, if there is one.
pub fn name_of(piece: &Piece) -> Option<&str> {
    named(&piece.name).is_ok_and(|known| *known == *piece).then_some(piece.name.as_str())
}

/// A piece's definition, to copy into a puzzle file and change.
pub fn definition(name: &str) -> Result<String, String> {
    let piece = named(name)?;
    let known = ALL.iter().find(|known| known.name == piece.name);
    Ok(known.map_or_else(|| toml::piece_table("piece", &piece), |known| known.source.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printed_definition_reads_back_as_its_piece() {
        for name in ALL.iter().map(|known| known.name).chain(["leaper-2-3", "leaper-0-1"]) {
            let piece = named(name).unwrap();
            assert_eq!(piece.name, name);
            assert_eq!(toml::read_piece(&definition(name).unwrap()).unwrap(), piece);
            assert_eq!(toml::read_piece(&toml::piece_table("piece", &piece)).unwrap(), piece);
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
            assert!(named(name).unwrap_err().contains(cause), "{name}");
        }
    }
}
