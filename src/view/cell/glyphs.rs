//! Which characters may be used, and the arrows among them.

use crate::puzzle::Offset;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

/// The arrow for the direction of `by`. For no move at all, it is the sign for a turn.
pub fn arrow(by: Offset, glyphs: Glyphs) -> &'static str {
    let arrows = match glyphs {
        Glyphs::Unicode => ["↖", "↑", "↗", "←", "↻", "→", "↙", "↓", "↘"],
        Glyphs::Ascii => ["nw", "n", "ne", "w", "o", "e", "sw", "s", "se"],
    };
    arrows[(3 * by.rows.signum() + by.cols.signum() + 4) as usize]
}
