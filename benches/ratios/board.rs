//! Random boards from a fixed seed, stored as simply as a contestant would store them.

use std::process::Command;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub type Cell = (usize, usize);

pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// The cells in reading order. This is empty for a board with no walls.
    pub walls: Vec<bool>,
}

/// Returns a source of random numbers below a given bound. It gives the same numbers in every run.
pub fn dice() -> impl FnMut(usize) -> usize {
    let mut random = Pcg32::seed_from_u64(7562);
    move |bound| random.next_u32() as usize % bound
}

impl Board {
    pub fn open(side: usize) -> Self {
        Self { rows: side, cols: side, walls: Vec::new() }
    }

    /// A board on which `percent` of the cells are walls, with none near the top left or the bottom right.
    pub fn scattered(rows: usize, cols: usize, percent: usize) -> Self {
        let mut roll = dice();
        let in_corner = |row: usize, col: usize| row.max(col) < 8 || (rows - row).max(cols - col) <= 8;
        let walls = (0..rows * cols).map(|index| roll(100) < percent && !in_corner(index / cols, index % cols));
        Self { rows, cols, walls: walls.collect() }
    }

    /// A perfect maze: one way between any two cells.
    pub fn maze(side: usize) -> Self {
        let request = format!("generate --kind maze --seed 1 --format grid --size {side}x{side}");
        let drawn = Command::new(crate::GRIDWAVE).args(request.split(' ')).output().expect("gridwave runs").stdout;
        let walls = drawn.iter().filter(|&&symbol| symbol != b'\n').map(|&symbol| symbol == b'#');
        Self { rows: side, cols: side, walls: walls.collect() }
    }

    pub fn is_clear(&self, row: usize, col: usize) -> bool {
        row < self.rows && col < self.cols && self.walls.get(row * self.cols + col) != Some(&true)
    }

    /// Draws the board with one line for each row, and `gap` between the cells.
    pub fn drawn(&self, floor: &str, wall: &str, gap: &str) -> String {
        let symbol = |row: usize, col: usize| if self.is_clear(row, col) { floor } else { wall };
        let line = |row: usize| (0..self.cols).map(|col| symbol(row, col)).collect::<Vec<_>>().join(gap) + "\n";
        (0..self.rows).map(line).collect()
    }

    /// Writes the board as a puzzle file that begins with the lines in `head`.
    pub fn file(&self, head: &str) -> String {
        format!("{head}\nboard = '''\n{}'''\n", self.drawn(".", "#", ""))
    }
}
