//! Ways of laying out walls.

use super::random::Random;
use crate::progress;
use crate::puzzle::{Board, Cell, Offset, Size, ThinWall, ThinWalls, Tile};

pub fn scatter(size: Size, percent: usize, random: &mut Random) -> Board {
    let tiles: Vec<Tile> =
        (0..size.cell_count()).map(|_| if random.chance(percent) { Tile::WALL } else { Tile::FLOOR }).collect();
    Board::from_tiles(size, &tiles)
}

/// A maze without loops on each floor, with corridors `width` cells wide.
pub fn maze(size: Size, width: usize, random: &mut Random) -> Board {
    chambers(size, width, width, 0, random)
}

/// The same, with walls between the cells. The last corridors also take the cells that are left over.
pub fn thin_maze(size: Size, width: usize, random: &mut Random) -> ThinWalls {
    let lattice = Size { floors: size.floors, rows: (size.rows / width).max(1), cols: (size.cols / width).max(1) };
    let chamber = |cell: Cell| {
        let (row, col) = ((cell.row / width).min(lattice.rows - 1), (cell.col / width).min(lattice.cols - 1));
        lattice.index(Cell { row, col, ..cell }) as u32
    };
    let mut joins = spanning_tree(lattice, random);
    joins.sort_unstable();
    let stands = |wall: &ThinWall| {
        let [first, second] = wall.cells().map(chamber);
        let side = if wall.side().rows == 0 { Wall::Right } else { Wall::Below };
        first != second && joins.binary_search(&(first, side)).is_err()
    };
    ThinWall::all_on(size).filter(stands).collect()
}

/// Rooms with doorways `width` cells wide, and several routes between them.
pub fn rooms(size: Size, width: usize, random: &mut Random) -> Board {
    chambers(size, (size.rows.min(size.cols) / 4).clamp(width + 2, width + 14), width, 25, random)
}

/// The wall below a chamber, or the one to its right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    Below,
    Right,
}

/// A grid of chambers, each about `side` cells square. They get just enough doorways to be connected, and then
/// `loop_percent` percent of the other walls get one too.
fn chambers(size: Size, side: usize, doorway: usize, loop_percent: usize, random: &mut Random) -> Board {
    let chamber_count = |length: usize| ((length + 1) / (side + 1)).max(1);
    // The lattice has one cell for each chamber.
    let lattice = Size { floors: size.floors, rows: chamber_count(size.rows), cols: chamber_count(size.cols) };
    // Spare cells are shared out among the chambers. Each is followed by one line of wall.
    let span = |index: usize, chambers: usize, length: usize| {
        index * (length + 1) / chambers..(index + 1) * (length + 1) / chambers - 1
    };
    let spans =
        |chamber: Cell| (span(chamber.row, lattice.rows, size.rows), span(chamber.col, lattice.cols, size.cols));
    let mut tiles = vec![Tile::WALL; size.cell_count()];
    let mut clear = |floor: usize, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>| {
        for row in rows {
            tiles[size.index(Cell { floor, row, col: 0 })..][cols.clone()].fill(Tile::FLOOR);
        }
    };
    let mut joins = spanning_tree(lattice, random);
    for chamber in lattice.cells() {
        let (rows, cols) = spans(chamber);
        clear(chamber.floor, rows, cols);
        for (wall, by) in [(Wall::Below, Offset::new(1, 0)), (Wall::Right, Offset::new(0, 1))] {
            if lattice.step(chamber, by).is_some() && loop_percent > 0 && random.chance(loop_percent) {
                joins.push((lattice.index(chamber) as u32, wall));
            }
        }
    }
    joins.sort_unstable();
    joins.dedup();
    for (index, wall) in joins {
        let chamber = lattice.nth_cell(index as usize);
        let (rows, cols) = spans(chamber);
        let along = if wall == Wall::Right { &rows } else { &cols };
        let width = if side == doorway { along.len() } else { doorway.min(along.len()) };
        let from = random.within(along.start..=along.end - width);
        match wall {
            Wall::Right => clear(chamber.floor, from..from + width, cols.end..cols.end + 1),
            Wall::Below => clear(chamber.floor, rows.end..rows.end + 1, from..from + width),
        }
    }
    Board::from_tiles(size, &tiles)
}

/// Joins all the chambers of each floor by a random depth-first walk. Each join is the index of a chamber, and the
/// wall of it that gets a doorway.
fn spanning_tree(lattice: Size, random: &mut Random) -> Vec<(u32, Wall)> {
    let mut joins = Vec::new();
    let mut visited = vec![false; lattice.cell_count()];
    for floor in 0..lattice.floors {
        let mut walk = vec![Cell::at(random.below(lattice.rows), random.below(lattice.cols)).on(floor)];
        while let Some(&here) = walk.last() {
            progress::stop_if_cancelled();
            visited[lattice.index(here)] = true;
            let neighbours = Offset::SIDES.iter().filter_map(|&side| lattice.step(here, side));
            let unvisited: Vec<Cell> = neighbours.filter(|&next| !visited[lattice.index(next)]).collect();
            if unvisited.is_empty() {
                walk.pop();
            } else {
                let next = random.pick(&unvisited);
                let wall = if here.row == next.row { Wall::Right } else { Wall::Below };
                joins.push((lattice.index(here.min(next)) as u32, wall));
                walk.push(next);
            }
        }
    }
    joins
}
