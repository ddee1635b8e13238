//! Single cases for a judge, random or made to order.

use crate::format::Judge;
use crate::format::judge::End;
use crate::generate::{Kind, Random, Recipe, Scattering, judged};
use crate::puzzle::{Puzzle, Size};

/// Makes one judge's cases from one seed.
pub struct Maker {
    pub judge: &'static Judge,
    pub random: Random,
}

impl Maker {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        Self { judge, random: Random::new(seed) }
    }

    /// A case with no side above `most`.
    pub fn any(&mut self, most: usize) -> Option<Puzzle> {
        let size = judged::size(self.judge, most, &mut self.random);
        let kinds = [Kind::Scatter, Kind::Scatter, Kind::Scatter, Kind::Maze, Kind::Rooms];
        let kind = if most > 6 { self.random.pick(&kinds) } else { Kind::Scatter };
        let walls = self.random.pick(&[0, 10, 20, 30, 40, 55]) / self.judge.piece().poses[0].cells.len().min(2);
        let budget = if self.random.chance(15) {
            self.random.within(self.judge.budget.clone())
        } else {
            judged::budget(self.judge, &mut self.random)
        };
        self.case(kind, size, walls, budget)
    }

    pub fn case(&mut self, kind: Kind, size: Size, walls: usize, budget: usize) -> Option<Puzzle> {
        let seed = self.random.below(1 << 31) as u64;
        let recipe =
            Recipe { kind, size, piece: self.judge.piece(), walls: Some(walls), ground: Scattering::default(), seed };
        judged::case(self.judge, &recipe, budget).ok()
    }
}

/// Whether a case is only a start and a goal on an open board of any size.
pub fn is_bare(judge: &Judge) -> bool {
    !judge.has_board()
        && judge.ends == [End::Given; 2]
        && judge.piece.is_simple()
        && *judge.budget.end() == 0
        && judge.rows.contains(&9)
}

/// An open board with its start and goal at the cells that have these indices.
pub fn pair(judge: &Judge, size: Size, start: usize, goal: usize) -> Puzzle {
    let mut puzzle = judge.blank(size, 0);
    puzzle.set_ends(size.nth_cell(start), size.nth_cell(goal));
    puzzle
}
