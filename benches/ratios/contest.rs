//! BFS as a strong contestant writes it, once for each problem: a padded flat array of `u32`
//! distances in which walls are marked as seen, a `Vec` for the queue, and an exit at the goal.

use crate::board::{Board, Cell};

pub const WALKER: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const KNIGHT: [(isize, isize); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
const UNSEEN: u32 = u32::MAX;
const MARGIN: usize = 2;

/// The board with a margin of `outside`, and the length of its rows.
fn padded<T: Copy>(board: &Board, [floor, wall, outside]: [T; 3]) -> (Vec<T>, usize) {
    let width = board.cols + 2 * MARGIN;
    let mut cells = vec![outside; (board.rows + 2 * MARGIN) * width];
    for row in 0..board.rows {
        let line = &mut cells[index((row, 0), width)..][..board.cols];
        match board.walls.get(row * board.cols..) {
            Some(walls @ [_, ..]) => {
                line.iter_mut().zip(walls).for_each(|(cell, &is_wall)| *cell = if is_wall { wall } else { floor });
            }
            _ => line.fill(floor),
        }
    }
    (cells, width)
}

fn index((row, col): Cell, width: usize) -> usize {
    (row + MARGIN) * width + col + MARGIN
}

fn steps<const N: usize>(moves: [(isize, isize); N], width: usize) -> [isize; N] {
    moves.map(|(rows, cols)| rows * width as isize + cols)
}

/// The queue and the distances, which every search below uses alike.
struct Bfs {
    distance: Vec<u32>,
    queue: Vec<u32>,
    head: usize,
}

impl Bfs {
    fn new(distance: Vec<u32>, starts: impl IntoIterator<Item = usize>) -> Self {
        let mut bfs = Self { queue: Vec::with_capacity(distance.len()), distance, head: 0 };
        starts.into_iter().for_each(|start| bfs.visit(start, 0));
        bfs
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, u32)> {
        let state = *self.queue.get(self.head)? as usize;
        self.head += 1;
        Some((state, self.distance[state]))
    }

    #[inline(always)]
    fn visit(&mut self, state: usize, distance: u32) {
        if self.distance[state] == UNSEEN {
            self.distance[state] = distance;
            self.queue.push(state as u32);
        }
    }
}

/// BFS for a piece that covers one cell, such as the walker or the knight.
pub fn jumps<const N: usize>(board: &Board, moves: [(isize, isize); N], start: Cell, goal: Cell) -> Option<usize> {
    let (distance, width) = padded(board, [UNSEEN, 0, 0]);
    let (mut bfs, goal, steps) = (Bfs::new(distance, [index(start, width)]), index(goal, width), steps(moves, width));
    while let Some((here, distance)) = bfs.pop() {
        if here == goal {
            return Some(distance as usize);
        }
        for step in steps {
            bfs.visit(here.wrapping_add_signed(step), distance + 1);
        }
    }
    None
}

/// The log. A state is twice its middle's index, plus one if it is horizontal.
pub fn log(board: &Board, start: (Cell, bool), goal: (Cell, bool)) -> Option<usize> {
    let (clear, width) = padded(board, [true, false, false]);
    let mut distance = vec![0; 2 * clear.len()];
    for middle in width..clear.len() - width {
        let lying = |along: usize| UNSEEN * u32::from(clear[middle - along] & clear[middle] & clear[middle + along]);
        (distance[2 * middle], distance[2 * middle + 1]) = (lying(width), lying(1));
    }
    let state = |(cell, horizontal): (Cell, bool)| 2 * index(cell, width) + usize::from(horizontal);
    let (mut bfs, goal, steps) = (Bfs::new(distance, [state(start)]), state(goal), steps(WALKER, width));
    while let Some((here, distance)) = bfs.pop() {
        if here == goal {
            return Some(distance as usize);
        }
        for step in steps {
            bfs.visit(here.wrapping_add_signed(2 * step), distance + 1);
        }
        let corners = [here / 2 - width - 1, here / 2 - width + 1, here / 2 + width - 1, here / 2 + width + 1];
        if bfs.distance[here ^ 1] == UNSEEN && corners.iter().all(|&corner| clear[corner]) {
            bfs.visit(here ^ 1, distance + 1);
        }
    }
    None
}

/// From corner to corner, stepping into at most `budget` walls. A state is a cell, then the breaks used.
pub fn breaks(board: &Board, budget: usize) -> Option<usize> {
    let planes = budget + 1;
    let (cost, width) = padded(board, [0, 1, planes as u8]);
    let (goal, steps) = (index((board.rows - 1, board.cols - 1), width), steps(WALKER, width));
    let mut bfs = Bfs::new(vec![UNSEEN; cost.len() * planes], [index((0, 0), width) * planes]);
    while let Some((state, distance)) = bfs.pop() {
        let (here, used) = ((state as u32 / planes as u32) as usize, (state as u32 % planes as u32) as usize);
        if here == goal {
            return Some(distance as usize);
        }
        for step in steps {
            let next = here.wrapping_add_signed(step);
            if used + usize::from(cost[next]) < planes {
                bfs.visit(next * planes + used + usize::from(cost[next]), distance + 1);
            }
        }
    }
    None
}

/// From corner to corner, with at most `budget` knight's jumps. A state is the jumps used, then a cell.
pub fn monkey(board: &Board, budget: usize) -> Option<usize> {
    let (plane, width) = padded(board, [UNSEEN, 0, 0]);
    let (area, goal) = (plane.len(), index((board.rows - 1, board.cols - 1), width));
    let (walks, leaps) = (steps(WALKER, width), steps(KNIGHT, width));
    let mut bfs = Bfs::new(plane.repeat(budget + 1), [index((0, 0), width)]);
    while let Some((here, distance)) = bfs.pop() {
        if (here as u32 % area as u32) as usize == goal {
            return Some(distance as usize);
        }
        for step in walks {
            bfs.visit(here.wrapping_add_signed(step), distance + 1);
        }
        if here < budget * area {
            for step in leaps {
                bfs.visit((here + area).wrapping_add_signed(step), distance + 1);
            }
        }
    }
    None
}

/// Returns the days until all tomatoes are ripe. `next` gives each cell: 1 is ripe, 0 is not ripe, and -1 is empty.
pub fn tomatoes([cols, rows, floors]: [usize; 3], mut next: impl FnMut() -> i32) -> Option<usize> {
    let (width, lid) = (cols + 2, if floors > 1 { (cols + 2) * (rows + 2) } else { 0 });
    let area = width * (rows + 2);
    let (mut bfs, mut tomatoes, mut days) = (Bfs::new(vec![0; floors * area + 2 * lid], []), 0, 0);
    for first in (0..floors).flat_map(|floor| (1..=rows).map(move |row| lid + floor * area + row * width + 1)) {
        for here in first..first + cols {
            let cell = next();
            bfs.distance[here] = if cell == 0 { UNSEEN } else { 0 };
            tomatoes += usize::from(cell >= 0);
            if cell == 1 {
                bfs.queue.push(here as u32);
            }
        }
    }
    while let Some((here, distance)) = bfs.pop() {
        days = distance;
        for next in [here - width, here + width, here - 1, here + 1] {
            bfs.visit(next, distance + 1);
        }
        if floors > 1 {
            bfs.visit(here - area, distance + 1);
            bfs.visit(here + area, distance + 1);
        }
    }
    (bfs.queue.len() == tomatoes).then_some(days as usize)
}

/// From the `S` to the `E` of a building, whose cells `next` gives.
pub fn building([floors, rows, cols]: [usize; 3], mut next: impl FnMut() -> u8) -> Option<usize> {
    let (width, area) = (cols + 2, (cols + 2) * (rows + 2));
    let (mut distance, mut start, mut goal) = (vec![0; (floors + 2) * area], 0, 0);
    for first in (1..=floors).flat_map(|floor| (1..=rows).map(move |row| floor * area + row * width + 1)) {
        for (here, distance) in (first..).zip(&mut distance[first..first + cols]) {
            let cell = next();
            *distance = if cell == b'#' { 0 } else { UNSEEN };
            (start, goal) = (if cell == b'S' { here } else { start }, if cell == b'E' { here } else { goal });
        }
    }
    let mut bfs = Bfs::new(distance, [start]);
    while let Some((here, distance)) = bfs.pop() {
        if here == goal {
            return Some(distance as usize);
        }
        for next in [here - width, here + width, here - 1, here + 1, here - area, here + area] {
            bfs.visit(next, distance + 1);
        }
    }
    None
}
