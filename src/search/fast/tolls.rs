//! The least cost where only cells differ in price, and a state is only a cell.
//!
//! Every way into a cell then costs the same, so the first to find it is the cheapest, just as in BFS. One byte
//! a cell holds its price until it is found, and nothing need hold a sum: that is the number of its bucket.

use crate::puzzle::{Cost, Tile};
use crate::search::GridRules;
use crate::search::bits::Bits;

/// Stands for a wall, the margin, or a cell that has been found.
const CLOSED: u8 = u8::MAX;

/// The inner `None` is no path, and the outer a puzzle that is not of this sort.
pub(super) fn least(rules: &GridRules) -> Option<Option<Cost>> {
    let (terrain, cost_scale) = (&rules.terrain, rules.cost_scale());
    let moves = &rules.compiled[0];
    let scaled_cost = moves.first()?.scaled_cost;
    let dearest = cost_scale.steps().max().filter(|&dearest| dearest < CLOSED.into())?;
    if rules.planes().count() > 1
        || moves.iter().any(|step| step.scaled_cost != scaled_cost || !step.travels || !step.needs.is_empty())
    {
        return None;
    }
    let mut by_code = [CLOSED; 256];
    for tile in [Tile::FLOOR].into_iter().chain(rules.puzzle().board.grounds()) {
        by_code[tile.code()] = (scaled_cost * cost_scale.of_tile(tile)) as u8;
    }
    let mut tolls: Vec<u8> = terrain.tiles().iter().map(|tile| by_code[tile.code()]).collect();
    let mut goals = Bits::new(tolls.len());
    for goal in rules.puzzle().goals.iter() {
        goals.insert(terrain.index(goal.cell()));
    }
    let starts: Vec<u32> = rules.puzzle().starts.iter().map(|start| terrain.index(start.cell()) as u32).collect();
    starts.iter().for_each(|&start| tolls[start as usize] = CLOSED);
    let leaps: Vec<isize> = moves.iter().map(|step| step.landing).collect();
    Some(
        spread(&mut tolls, &goals, &leaps, starts, dearest as usize)
            .map(|scaled_cost| cost_scale.cost(scaled_cost as u64)),
    )
}

#[inline(never)]
fn spread(tolls: &mut [u8], goals: &Bits, leaps: &[isize], starts: Vec<u32>, dearest: usize) -> Option<usize> {
    let mut ring = vec![Vec::new(); (dearest + 1).next_power_of_two()];
    let mask = ring.len() - 1;
    let (mut scaled_cost, mut last_price) = (0, 0);
    let mut layer = starts;
    let mut found = Vec::new();
    while scaled_cost <= last_price {
        if layer.iter().any(|&cell| goals.contains(cell as usize)) {
            return Some(scaled_cost);
        }
        // Whether a neighbour is new cannot be predicted, so each is written down, and only the new ones counted.
        for cells in layer.chunks(256) {
            found.resize(found.len().max(cells.len() * leaps.len()), (0, 0));
            let mut count = 0;
            for &cell in cells {
                for &leap in leaps {
                    let next = (cell as usize).wrapping_add_signed(leap);
                    let toll = std::mem::replace(&mut tolls[next], CLOSED);
                    found[count] = (next as u32, toll);
                    count += usize::from(toll != CLOSED);
                }
            }
            for &(next, toll) in &found[..count] {
                ring[(scaled_cost + usize::from(toll)) & mask].push(next);
            }
            last_price = if count > 0 { scaled_cost + dearest } else { last_price };
        }
        layer.clear();
        scaled_cost += usize::from(ring[scaled_cost & mask].is_empty());
        std::mem::swap(&mut layer, &mut ring[scaled_cost & mask]);
    }
    None
}
