//! What moves and cells cost. All sums are exact, so that equal ones compare equal.

use std::fmt;

/// A cost that is written down has nine decimals, so the product of two has eighteen.
pub(super) const BILLION: u128 = 1_000_000_000;
const DECIMALS: usize = 18;
const DEAREST: f64 = 1e9;
/// A move's cost, a cell's or a path's. Unless something else is said, it is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub(super) u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCost {
    #[error("a cost must be a finite number")]
    NotFinite,
    #[error("a cost cannot be negative: no search here is right with one")]
    Negative,
    #[error("a cost is at most {DEAREST}")]
    TooLarge,
    #[error("a cost is kept to nine decimals, and this one would be 0")]
    TooSmall,
}

impl Cost {
    pub const ONE: Self = Self(BILLION * BILLION);

    pub fn new(number: f64) -> Result<Self, BadCost> {
        match number {
            _ if !number.is_finite() => Err(BadCost::NotFinite),
            ..0.0 => Err(BadCost::Negative),
            _ if number > DEAREST => Err(BadCost::TooLarge),
            _ => {
                let billionths = number.trunc() as u128 * BILLION + (number.fract() * 1e9).round() as u128;
                if billionths == 0 && number > 0.0 { Err(BadCost::TooSmall) } else { Ok(Self(billionths * BILLION)) }
            }
        }
    }

    pub const fn whole(number: u8) -> Self {
        Self(number as u128 * Self::ONE.0)
    }

    /// What so many moves cost, at 1 each.
    pub const fn of_moves(moves: usize) -> Self {
        Self(moves as u128 * Self::ONE.0)
    }

    pub const fn distance_to(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }

    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }

    /// The nearest cost with no more than so many decimals.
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
