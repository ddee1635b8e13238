//! What moves and cells cost. All sums are exact, so that equal ones compare equal.

use std::fmt;

/// A cost in a file has at most nine decimals. A move's cost is multiplied by a cell's, so a `Cost` keeps eighteen.
pub(super) const BILLION: u128 = 1_000_000_000;
const DECIMALS: usize = 18;
const MAX_COST: f64 = 1e9;

/// The cost of a move, a cell or a path, in units of 10^-18. The default is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCost {
    #[error("a cost must be a finite number")]
    NotFinite,
    #[error("a cost cannot be negative: no search here is right with one")]
    Negative,
    #[error("a cost is at most {MAX_COST}")]
    TooLarge,
    #[error("a cost is kept to nine decimals, and this one would be 0")]
    TooSmall,
}

impl Cost {
    pub const ONE: Self = Self(BILLION * BILLION);

    pub fn new(number: f64) -> Result<Self, BadCost> {
        if !number.is_finite() {
            return Err(BadCost::NotFinite);
        } else if number < 0.0 {
            return Err(BadCost::Negative);
        } else if number > MAX_COST {
            return Err(BadCost::TooLarge);
        }
        let billionths = number.trunc() as u128 * BILLION + (number.fract() * 1e9).round() as u128;
        if billionths == 0 && number > 0.0 { Err(BadCost::TooSmall) } else { Ok(Self(billionths * BILLION)) }
    }

    pub const fn whole(number: u8) -> Self {
        Self(number as u128 * Self::ONE.0)
    }

    /// The cost of this many moves, if each costs 1.
    pub const fn of_moves(moves: usize) -> Self {
        Self(moves as u128 * Self::ONE.0)
    }

    pub const fn distance_to(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }

    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }

    /// The nearest cost with at most this many decimals.
    pub fn rounded(self, decimals: usize) -> Self {
        let step = 10_u128.pow((DECIMALS - decimals) as u32);
        Self((self.0 + step / 2) / step * step)
    }

    pub fn whole_part(self) -> u64 {
        (self.0 / Self::ONE.0) as u64
    }

    pub(super) const fn billionths(self) -> u128 {
        self.0 / BILLION
    }
}

impl Default for Cost {
    fn default() -> Self {
        Self::ONE
    }
}

impl std::ops::Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = format!("{}.{:0DECIMALS$}", self.0 / Self::ONE.0, self.0 % Self::ONE.0);
        out.pad(all.trim_end_matches('0').trim_end_matches('.'))
    }
}
