//! Ways of laying out walls.

use super::random::Random;
use crate::puzzle::{Board, Cell, Offset, Size, Tile};

pub fn scatter(size: Size, percent: usize, random: &mut Random) -> Board {
    let tiles: Vec<Tile> =
        (0..size.cell_count()).map(|_| if random.chance(percent) { Tile::WALL } else { Tile::FLOOR }).collect();
    Board::from_tiles(size, &tiles)
}

/// A perfect maze on each floor, with corridors `width` cells wide.
pub fn maze(size: Size, width: usize, random: &mut Random) -> Board {
    chambers(size, width, width, 0, random)
}

/// Rooms with doorways `width` cells wide, and more than one way round.
pub fn rooms(size: Size, width: usize, random: &mut Random) -> Board {
    chambers(size, (size.rows.min(size.cols) / 4).clamp(width + 2, width + 14), width, 25, random)
}

/// Chambers about `side` cells square, joined into a tree by a random depth-first walk. Of the walls
/// that the walk leaves whole, `loops` percent get a doorway too.
fn chambers(size: Size, side: usize, doorway: usize, loops: usize, random: &mut Random) -> Board {
    let along = |length: usize| ((length + 1) / (side + 1)).max(1);
    let plan = Size { floors: size.floors, rows: along(size.rows), cols: along(size.cols) };
    // Spare cells are shared out among the chambers. Each is followed by one line of wall.
    let span = |index: usize, chambers: usize, length: usize| {
        index * (length + 1) / chambers..(index + 1) * (length + 1) / chambers - 1
    };
    let spans = |chamber: Cell| (span(chamber.row, plan.rows, size.rows), span(chamber.col, plan.cols, size.cols));
    let mut tiles = vec![Tile::WALL; size.cell_count()];
    let mut clear = |floor: usize, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>| {
        rows.for_each(|row| tiles[size.index(Cell { floor, row, col: 0 })..][cols.clone()].fill(Tile::FLOOR));
    };
    let mut joins = Vec::new();
    let mut visited = vec![false; plan.cell_count()];
    for floor in 0..size.floors {
        let mut walk = vec![Cell::at(random.below(plan.rows), random.below(plan.cols)).on(floor)];
        while let Some(&here) = walk.last() {
            visited[plan.index(here)] = true;
            let ways: Vec<Cell> = Offset::SIDES
                .iter()
                .filter_map(|&side| plan.step(here, side))
                .filter(|&next| !visited[plan.index(next)])
                .collect();
            if ways.is_empty() {
                walk.pop();
            } else {
                let next = random.pick(&ways);
                joins.push((plan.index(here.min(next)) as u32, here.row == next.row));
                walk.push(next);
            }
        }
    }
    for chamber in plan.cells() {
        let (rows, cols) = spans(chamber);
        clear(chamber.floor, rows, cols);
        let walls = [(false, chamber.row + 1 < plan.rows), (true, chamber.col + 1 < plan.cols)];
        joins.extend(
            walls
                .into_iter()
                .filter(|&(_, inner)| inner && loops > 0 && random.chance(loops))
                .map(|(across, _)| (plan.index(chamber) as u32, across)),
        );
    }
    joins.sort_unstable();
    joins.dedup();
    for (index, across) in joins {
        let chamber = plan.nth_cell(index as usize);
        let (rows, cols) = spans(chamber);
        let wall = if across { &rows } else { &cols };
        let width = if side == doorway { wall.len() } else { doorway.min(wall.len()) };
        let from = random.within(wall.start..=wall.end - width);
        match across {
            true => clear(chamber.floor, from..from + width, cols.end..cols.end + 1),
            false => clear(chamber.floor, rows.end..rows.end + 1, from..from + width),
        }
    }
    Board::from_tiles(size, &tiles)
}
