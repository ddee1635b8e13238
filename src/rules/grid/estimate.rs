//! The heuristic for A* and greedy search: an estimate that is never more than the real remaining cost.
//!
//! A **slope** gives every cell a height, such that no move climbs more than it costs on the cheapest ground. A path
//! then costs at least the height that it climbs, and the estimate is the greatest such climb over a few slopes.
//!
//! The slopes are made from pairs of moves, so that both climb exactly what they cost. For a walker, a king or an octile
//! piece, the estimate is then the true cost on an open board.
//!
//! If a move can cross the whole board, no slope works. Then the estimate is just the cost of one move.

use super::{Edge, MoveKind};
use crate::puzzle::{Cell, CostScale, Offset, Puzzle, Repeat, gcd};

/// With more goals than this, they are treated as one target.
const FEW_GOALS: usize = 16;
/// Slopes are made from at most this many moves. Each slope is still tested against every move.
const MAX_PAIRED: usize = 48;
/// A ride with more steps than this is treated as a move that can cross the whole board.
const SHORT_RIDE: usize = 16;

/// The height of a cell is `(by_row * row + by_col * col) / divisor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slope {
    by_row: i64,
    by_col: i64,
    divisor: i64,
}

#[derive(Debug)]
pub struct Estimate {
    slopes: Vec<Slope>,
    /// Whether any divisor is not 1.
    divides: bool,
    stairs: u64,
    targets: Vec<Target>,
    /// The portals, and the least cost from entering one to a goal.
    portals: Option<(Vec<Target>, u64)>,
    /// If a move can cross the board: the cost of the cheapest move, and the goals' cells.
    last_step: Option<(u64, Vec<Cell>)>,
}

/// One goal or a group of goals: their lowest and highest floor, and their least `height` on each slope.
#[derive(Debug)]
struct Target {
    floors: [usize; 2],
    heights: Vec<i64>,
}

impl Slope {
    /// Makes a slope in lowest terms. Returns `None` if the divisor is 0, or if a number is so large that it may
    /// overflow.
    fn new(numbers: [i128; 3]) -> Option<Self> {
        let common = numbers.iter().map(|number| number.unsigned_abs()).fold(0, gcd) as i128 * numbers[2].signum();
        let [by_row, by_col, divisor] =
            numbers.map(|number| number.checked_div(common).filter(|part| part.abs() < 1 << 48));
        Some(Self { by_row: by_row? as i64, by_col: by_col? as i64, divisor: divisor? as i64 })
    }

    #[inline]
    fn height(self, row: i64, col: i64) -> i64 {
        self.by_row * row + self.by_col * col
    }
}

impl Estimate {
    /// Makes the estimate for the moves of each pose. It has no goal until [`Self::aim_at`] is called.
    pub fn new(edges: &[Vec<Edge>], cost_scale: &CostScale, has_ice: bool) -> Self {
        let steps = |edge: &Edge| match edge.repeat {
            Repeat::Never => Some(1),
            Repeat::Ride(most) => Some(most).filter(|&most| most <= SHORT_RIDE),
            Repeat::Slide => None,
        };
        let none =
            Self { slopes: Vec::new(), divides: false, stairs: 0, targets: Vec::new(), portals: None, last_step: None };
        if has_ice || edges.iter().flatten().any(|edge| steps(edge).is_none()) {
            return Self { last_step: Some((cost_scale.steps().min().unwrap_or(0), Vec::new())), ..none };
        }
        let least = |cost| cost_scale.of_move(cost) * cost_scale.cheapest_tile();
        let shifts = edges.iter().flatten().filter(|edge| edge.by != Offset::ZERO);
        let furthest = shifts.map(|edge| (edge.by.times(steps(edge).unwrap_or(1)), least(edge.cost)));
        let mut moves: Vec<[i128; 3]> =
            furthest.map(|(by, scaled_cost)| [by.rows.into(), by.cols.into(), scaled_cost.into()]).collect();
        moves.sort_unstable();
        moves.dedup();
        let suits_all = |slope: &Slope| {
            let climb = |rows: i128, cols: i128| i128::from(slope.height(rows as i64, cols as i64));
            moves.iter().all(|&[rows, cols, scaled_cost]| climb(rows, cols) <= scaled_cost * i128::from(slope.divisor))
        };
        // The moves that go furthest for their cost are the most likely to give a slope that is valid for every move.
        let mut paired = moves.clone();
        let cost_per_cell =
            |&[rows, cols, scaled_cost]: &[i128; 3]| scaled_cost as f64 / (rows as f64).hypot(cols as f64);
        paired.sort_by(|a, b| cost_per_cell(a).total_cmp(&cost_per_cell(b)));
        paired.truncate(MAX_PAIRED);
        let through =
            |&[a, b, p]: &[i128; 3], &[c, d, q]: &[i128; 3]| Slope::new([p * d - q * b, a * q - c * p, a * d - b * c]);
        let pairs = paired.iter().flat_map(|first| paired.iter().filter_map(|second| through(first, second)));
        let mut slopes: Vec<Slope> = pairs.filter(suits_all).collect();
        if slopes.is_empty() {
            // All the moves lie on one line.
            let along = |&[rows, cols, scaled_cost]: &[i128; 3]| {
                Slope::new([rows * scaled_cost, cols * scaled_cost, rows * rows + cols * cols])
            };
            slopes = paired.iter().filter_map(along).filter(suits_all).collect();
        }
        slopes.sort_unstable();
        slopes.dedup();
        let stairs = edges.iter().flatten().find(|edge| matches!(edge.kind, MoveKind::Stairs(_)));
        let stairs = stairs.map_or(0, |edge| least(edge.cost));
        Self { divides: slopes.iter().any(|slope| slope.divisor > 1), slopes, stairs, ..none }
    }

    pub fn aim_at(&mut self, goals: &[Cell]) {
        self.targets = self.targets_for(goals);
        if let Some((_, cells)) = &mut self.last_step {
            *cells = goals.to_vec();
            cells.sort_unstable();
        }
    }

    /// A path goes straight to a goal, or it goes to some portal and on from the portal that is nearest to a goal.
    pub fn allow_for_portals(&mut self, puzzle: &Puzzle, cost_scale: &CostScale) {
        let cells: Vec<Cell> = puzzle.portals().flat_map(|(tile, _)| puzzle.board.cells_of(tile)).collect();
        let hops = puzzle.portals().map(|(_, kind)| kind.cost().map_or(0, |cost| cost_scale.of_move(cost)));
        let rest = cells.iter().map(|&cell| self.to(&self.targets, cell)).min();
        let hop = hops.min().unwrap_or(0) * cost_scale.cheapest_tile();
        self.portals = rest.map(|rest| (self.targets_for(&cells), hop + rest));
    }

    fn targets_for(&self, goals: &[Cell]) -> Vec<Target> {
        let target = |goals: &[Cell]| {
            let floors = || goals.iter().map(|goal| goal.floor);
            let height = |slope: &Slope| goals.iter().map(|goal| slope.height(goal.row as i64, goal.col as i64)).min();
            Target {
                floors: [floors().min(), floors().max()].map(Option::unwrap_or_default),
                heights: self.slopes.iter().filter_map(height).collect(),
            }
        };
        goals.chunks(if goals.len() > FEW_GOALS { goals.len() } else { 1 }).map(target).collect()
    }

    /// Estimates the cost from `cell` to the nearest goal. With no goal, the estimate is 0.
    #[inline]
    pub fn from(&self, cell: Cell) -> u64 {
        let straight = self.to(&self.targets, cell);
        match (&self.last_step, &self.portals) {
            (Some((scaled_cost, goals)), _) if !goals.is_empty() && goals.binary_search(&cell).is_err() => *scaled_cost,
            (_, Some((portals, rest))) => straight.min(self.to(portals, cell) + rest),
            _ => straight,
        }
    }

    #[inline]
    fn to(&self, targets: &[Target], cell: Cell) -> u64 {
        let to = |Target { floors: [lowest, highest], heights }: &Target| {
            let climb = |(slope, &height): (&Slope, &i64)| height - slope.height(cell.row as i64, cell.col as i64);
            let climbs = self.slopes.iter().zip(heights).map(climb);
            // Every scaled cost is whole, so a quotient may be rounded up.
            let divided = |(climb, slope): (i64, &Slope)| (climb.max(0) as u64).div_ceil(slope.divisor as u64);
            let across = match self.divides {
                true => climbs.zip(&self.slopes).map(divided).fold(0, u64::max),
                false => climbs.fold(0, i64::max) as u64,
            };
            across + self.stairs * (lowest.saturating_sub(cell.floor) + cell.floor.saturating_sub(*highest)) as u64
        };
        targets.iter().map(to).min().unwrap_or(0)
    }
}
