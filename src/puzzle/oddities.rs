//! Finds likely typing mistakes in a one-cell piece's move table: repeated, stray and missing moves.

use super::{Offset, Piece, leaps};
use crate::words::list;

/// How a move table differs from one that is the same in every direction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Oddities {
    /// Moves that are in the table more than once.
    pub repeated: Vec<Offset>,
    /// Moves that lack most of their mirror images.
    pub stray: Vec<Offset>,
    /// Moves that are absent, although most of their mirror images are there.
    pub missing: Vec<Offset>,
}

impl Oddities {
    pub fn of(piece: &Piece) -> Self {
        let mut odd = Self::default();
        if !piece.is_simple() {
            return odd;
        }
        let table = piece.offsets();
        let add_once = |list: &mut Vec<Offset>, offset: Offset| {
            if !list.contains(&offset) {
                list.push(offset);
            }
        };
        for (index, &offset) in table.iter().enumerate() {
            if table[..index].contains(&offset) {
                add_once(&mut odd.repeated, offset);
            }
            let (present, absent): (Vec<Offset>, Vec<Offset>) =
                leaps(offset.rows, offset.cols).into_iter().partition(|mirror| table.contains(mirror));
            if present.len() > absent.len() {
                for mirror in absent {
                    add_once(&mut odd.missing, mirror);
                }
            } else {
                add_once(&mut odd.stray, offset);
            }
        }
        odd
    }

    /// One sentence on what is odd, if anything is.
    pub fn sentence(&self) -> Option<String> {
        let clause = |offsets: &[Offset], one: &str, several: &str| match offsets.len() {
            0 => None,
            1 => Some(format!("{} {one}", offsets[0])),
            2..=4 => Some(format!("{} {several}", list(offsets, "and"))),
            many => Some(format!("{} and {} more {several}", offsets[0], many - 1)),
        };
        let missing = clause(&self.missing, "is missing", "are missing");
        let stray = clause(&self.stray, "is the odd one out", "lack their mirror images");
        let repeated = clause(&self.repeated, "is repeated", "are repeated");
        let is_symmetric = missing.is_none() && stray.is_none();
        let lead = if is_symmetric { "In the move table," } else { "The move table is not symmetric:" };
        let clauses: Vec<String> = [missing, stray, repeated].into_iter().flatten().collect();
        if clauses.is_empty() { None } else { Some(format!("{lead} {}.", clauses.join("; "))) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_shows_as_one_gap_and_one_stray() {
        let mut table = leaps(1, 2);
        assert_eq!(Oddities::of(&Piece::jumping(table.clone())).sentence(), None);
        table[7] = Offset::new(-1, -1);
        table.push(table[0]);
        assert_eq!(
            Oddities::of(&Piece::jumping(table)).sentence().unwrap(),
            "The move table is not symmetric: (-2,-1) is missing; (-1,-1) is the odd one out; (-2,1) is repeated."
        );
    }
}
