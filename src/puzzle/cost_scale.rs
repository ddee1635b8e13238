//! A puzzle's costs as the whole numbers that its search adds up.

use super::cost::BILLION;
use super::{Cost, Puzzle, Tile};

/// No path may come to more than this, which a JSON number still holds whole.
const DEAREST_PATH: u128 = 1_000_000_000_000_000;

/// One puzzle's costs as whole numbers of the largest unit that divides them all. A step's **price** is its
/// move's times its cell's.
#[derive(Debug)]
pub struct CostScale {
    /// In billionths.
    move_unit: u128,
    cell_unit: u128,
    /// By the tile's code.
    cells: Box<[u64; 256]>,
    /// Each price that some cell has, the floor's first, and each that some move has.
    cell_costs: Vec<u64>,
    move_costs: Vec<u64>,
    are_all_one: bool,
}

impl CostScale {
    pub fn of(puzzle: &Puzzle) -> Self {
        let hops = puzzle.portals().filter_map(|(_, kind)| kind.cost());
        let stairs = (puzzle.size().floors > 1).then_some(Cost::ONE);
        let moves: Vec<Cost> = puzzle.moves().map(|step| step.cost).chain(stairs).chain(hops).collect();
        let tiles: Vec<Tile> = [Tile::FLOOR].into_iter().chain(puzzle.board.grounds()).collect();
        let cells: Vec<Cost> = tiles.iter().map(|&tile| puzzle.grounds.cost(tile)).collect();
        let [move_unit, cell_unit] =
            [&moves, &cells].map(|costs| match costs.iter().map(|cost| cost.billionths()).fold(0, gcd) {
                0 => BILLION,
                unit => unit,
            });
        let in_units =
            |costs: &[Cost], unit: u128| costs.iter().map(|cost| (cost.billionths() / unit) as u64).collect::<Vec<_>>();
        let cell_costs = in_units(&cells, cell_unit);
        let mut by_code = Box::new([cell_costs[0]; 256]);
        for (tile, &scaled_cost) in tiles.iter().zip(&cell_costs) {
            by_code[tile.code()] = scaled_cost;
        }
        let mut move_costs = in_units(&moves, move_unit);
        move_costs.sort_unstable();
        move_costs.dedup();
        let are_all_one = moves.iter().chain(&cells).all(|&cost| cost == Cost::ONE);
        Self { move_unit, cell_unit, cells: by_code, cell_costs, move_costs, are_all_one }
    }

    /// Whether anything costs other than 1.
    pub fn differ(&self) -> bool {
        !self.are_all_one
    }

    pub fn of_move(&self, cost: Cost) -> u64 {
        (cost.billionths() / self.move_unit) as u64
    }

    #[inline]
    pub fn of_tile(&self, tile: Tile) -> u64 {
        self.cells[tile.code()]
    }

    pub fn cheapest_tile(&self) -> u64 {
        self.cell_costs.iter().copied().min().unwrap_or(0)
    }

    /// Every price that a step might have.
    pub fn steps(&self) -> impl Iterator<Item = u64> + '_ {
        self.move_costs.iter().flat_map(|step| self.cell_costs.iter().map(|&cell| step.saturating_mul(cell)))
    }

    pub fn cost(&self, scaled_cost: u64) -> Cost {
        Cost(u128::from(scaled_cost).saturating_mul(self.move_unit * self.cell_unit))
    }

    /// Whether the dearest path of so many steps can be added up.
    pub fn can_sum(&self, steps: usize) -> bool {
        let most = self.steps().max().unwrap_or(0).checked_mul(steps as u64);
        most.is_some_and(|most| most < 1 << 61 && self.cost(most).0 / Cost::ONE.0 <= DEAREST_PATH)
    }

    /// How many decimals a cell has for a sum: all that it can need or, if those are many, two.
    pub fn decimals(&self) -> usize {
        (0..=3).find(|&decimals| self.cost(1).rounded(decimals) == self.cost(1)).unwrap_or(2)
    }
}

pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
