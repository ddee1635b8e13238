//! Turns a puzzle's costs into whole numbers, which a search can add up quickly and exactly.

use super::cost::BILLION;
use super::{Cost, Puzzle, Tile};

/// No path may cost more than this. A JSON number still holds it exactly.
const MAX_SUM: u128 = 1_000_000_000_000_000;

/// A **scaled cost** is a whole number of units. The unit is the largest number that divides all the costs, so costs of
/// 0.5 and 1.5 are scaled to 1 and 3. A step's scaled cost is that of its move times that of the tile where it ends.
#[derive(Debug)]
pub struct CostScale {
    /// The units, in billionths.
    move_unit: u128,
    tile_unit: u128,
    /// The scaled cost of each tile, at the index of its code.
    by_code: Box<[u64; 256]>,
    /// Every scaled cost that a tile has, and every one that a move has.
    tile_costs: Vec<u64>,
    move_costs: Vec<u64>,
    has_costs: bool,
}

impl CostScale {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut moves: Vec<Cost> = puzzle.moves().map(|step| step.cost).collect();
        moves.extend(puzzle.portals().filter_map(|(_, kind)| kind.cost()));
        if puzzle.size().floors > 1 {
            moves.push(Cost::ONE);
        }
        let has_costs = puzzle.has_costs();
        if has_costs && let Some(graph) = &puzzle.graph {
            moves.extend(graph.edges.iter().map(|edge| edge.cost));
        }
        moves.sort_unstable();
        moves.dedup();
        let tiles: Vec<Tile> = [Tile::FLOOR].into_iter().chain(puzzle.board.grounds()).collect();
        // The unit must divide a graph's estimates too.
        let estimates = puzzle.graph.iter().flat_map(|graph| &graph.nodes).filter_map(|node| node.estimate);
        let (move_unit, mut move_costs) = scaled(moves.iter().copied().chain(estimates));
        move_costs.truncate(moves.len());
        let (tile_unit, tile_costs) = scaled(tiles.iter().map(|&tile| puzzle.grounds.cost(tile)));
        // Walls, keys and doors cost the same as floor.
        let mut by_code = Box::new([tile_costs[0]; 256]);
        for (tile, &cost) in tiles.iter().zip(&tile_costs) {
            by_code[tile.code()] = cost;
        }
        Self { move_unit, tile_unit, by_code, tile_costs, move_costs, has_costs }
    }

    /// Whether anything costs other than 1.
    pub fn has_costs(&self) -> bool {
        self.has_costs
    }

    /// A move's scaled cost.
    pub fn of_move(&self, cost: Cost) -> u64 {
        (cost.billionths() / self.move_unit) as u64
    }

    /// A tile's scaled cost.
    #[inline]
    pub fn of_tile(&self, tile: Tile) -> u64 {
        self.by_code[tile.code()]
    }

    pub fn cheapest_tile(&self) -> u64 {
        self.tile_costs.iter().copied().min().unwrap_or(0)
    }

    /// Every scaled cost that a step can have.
    pub fn steps(&self) -> impl Iterator<Item = u64> + '_ {
        self.move_costs.iter().flat_map(|step| self.tile_costs.iter().map(|&tile| step.saturating_mul(tile)))
    }

    /// The real cost that a scaled cost stands for.
    pub fn cost(&self, scaled_cost: u64) -> Cost {
        Cost(u128::from(scaled_cost).saturating_mul(self.move_unit * self.tile_unit))
    }

    /// Whether the cost of any path of this many steps can be added up without overflow.
    pub fn can_sum(&self, steps: usize) -> bool {
        let max_sum = self.steps().max().unwrap_or(0).checked_mul(steps as u64);
        max_sum.is_some_and(|max_sum| max_sum < 1 << 61 && self.cost(max_sum).0 / Cost::ONE.0 <= MAX_SUM)
    }

    /// How many decimals to show for a sum of costs: as many as it can have, or two if that is more than three.
    pub fn decimals(&self) -> usize {
        (0..=3).find(|&decimals| self.cost(1).rounded(decimals) == self.cost(1)).unwrap_or(2)
    }
}

/// The unit of these costs in billionths, and each cost as a number of that unit.
fn scaled(costs: impl Iterator<Item = Cost> + Clone) -> (u128, Vec<u64>) {
    let unit = match costs.clone().map(Cost::billionths).fold(0, gcd) {
        0 => BILLION,
        unit => unit,
    };
    (unit, costs.map(|cost| (cost.billionths() / unit) as u64).collect())
}

/// The greatest common divisor.
pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
