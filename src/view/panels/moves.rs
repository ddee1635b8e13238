//! The move table as a list, for a page.

use crate::puzzle::Piece;
use crate::view::{Listing, Tone};

pub fn move_list(piece: &Piece) -> Listing {
    let rows = piece.moves.iter().map(|step| vec![(step.by.to_string(), Tone::Text)]);
    ("The move table".to_owned(), rows.collect())
}
