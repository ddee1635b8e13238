//! How a cost is written in a sentence.

use crate::puzzle::Cost;

/// A cost has at most this many decimals in a sentence.
pub const DECIMALS: usize = 3;

pub fn shown(cost: Cost) -> String {
    cost.rounded(DECIMALS).to_string()
}
