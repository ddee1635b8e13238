//! The number, or the arrow to its parent, that a state shows in its cell.

use crate::puzzle::{Cost, Offset};
use crate::search::{Score, Search};
use crate::view::{Glyphs, arrow};

/// The dollar sign keeps the cost to enter a cell from being read as a distance.
pub fn cost_text(cost: Cost) -> String {
    format!("${}", cost.rounded(2))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellLabel {
    #[default]
    None,
    Number(u64),
    /// A cost that is not whole.
    Decimal(Cost),
    /// A cost and an estimate.
    Sum(Cost, Cost),
    /// In the what-if view: toggling the cell's wall would make the answer longer by this much.
    Longer(Cost),
    Shorter(Cost),
    /// In the what-if view: toggling the cell's wall would leave no path.
    Cut,
    /// Points to the state's parent. It is zero after a turn or a change of floor.
    Back(Offset),
}

impl CellLabel {
    /// The distance or cost of the state at queue index `index` or, if regions are counted, the number of its region.
    pub fn of(search: &Search, index: usize) -> Self {
        match search.score(index) {
            _ if search.counts_regions() => Self::Number(search.trace.region_of(index) as u64 + 1),
            Score::Distance(distance) => Self::Number(distance as u64),
            Score::Cost(cost) => {
                let cost = cost.rounded(search.rules.cost_decimals());
                if cost == cost.rounded(0) { Self::Number(cost.whole_part()) } else { Self::Decimal(cost) }
            }
        }
    }

    /// How many characters the longest number among the first `seen` queued states needs.
    pub fn width(search: &Search, seen: usize) -> usize {
        if search.counts_regions() {
            return Self::digits(search.trace.regions_among(seen));
        }
        let (distance, scaled_cost) = search.trace.peak(seen);
        if !search.algorithm().counts_cost() {
            // Once two waves have met, the path's steps count past the distances of either.
            let has_met = search.trace.meeting().is_some() && seen == search.trace.len();
            let steps = if has_met { search.distance().unwrap_or(0) } else { 0 };
            return Self::digits(steps.max(distance));
        }
        let decimals = search.rules.cost_decimals();
        Self::digits(search.rules.unscaled(scaled_cost).whole_part() as usize) + decimals + usize::from(decimals > 0)
    }

    pub fn digits(number: usize) -> usize {
        number.max(1).ilog10() as usize + 1
    }

    /// Whether it belongs to the what-if view.
    pub const fn is_change(self) -> bool {
        matches!(self, Self::Longer(_) | Self::Shorter(_) | Self::Cut)
    }

    pub fn text(self, glyphs: Glyphs) -> String {
        match self {
            Self::None => String::new(),
            Self::Number(u64::MAX) => "many".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Decimal(cost) => cost.to_string(),
            Self::Longer(by) => format!("+{by}"),
            Self::Shorter(by) => format!("-{by}"),
            Self::Cut => if glyphs == Glyphs::Ascii { "x" } else { "×" }.to_owned(),
            Self::Sum(cost, estimate) => format!("{cost}+{estimate}={}", cost + estimate),
            // A knight's move is a straight step and a diagonal one, and is written as both.
            Self::Back(by @ Offset { rows, cols }) if rows != 0 && cols != 0 && rows.abs() != cols.abs() => {
                let straight = if rows.abs() > cols.abs() { Offset::new(rows, 0) } else { Offset::new(0, cols) };
                [straight, by].map(|by| arrow(by, glyphs)).concat()
            }
            Self::Back(by) => arrow(by, glyphs).to_owned(),
        }
    }
}
