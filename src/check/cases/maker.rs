//! Makes single cases of a judge's problem.

use crate::format::Judge;
use crate::format::judge::{Cases, End, case, could_give};
use crate::generate::{BoardKind, Random, Recipe, judged};
use crate::puzzle::{Cell, Placement, Puzzle, Role, Size, ends};

/// Makes one judge's cases from one seed.
pub struct CaseMaker {
    pub judge: &'static Judge,
    pub random: Random,
}

impl CaseMaker {
    pub fn new(judge: &'static Judge, seed: u64) -> Self {
        Self { judge, random: Random::new(seed) }
    }

    /// A random case with at most `max_side` rows and columns.
    pub fn random_case(&mut self, max_side: usize) -> Option<Puzzle> {
        let size = judged::size(self.judge, max_side, &mut self.random);
        let kinds = [BoardKind::Scatter, BoardKind::Scatter, BoardKind::Scatter, BoardKind::Maze, BoardKind::Rooms];
        let kind = if max_side > 6 { self.random.pick(&kinds) } else { BoardKind::Scatter };
        // A piece of several cells needs more space, so it gets half as many walls.
        let walls = self.random.pick(&[0, 10, 20, 30, 40, 55]) / self.judge.piece().poses[0].cells.len().min(2);
        let budget = if self.random.chance(15) {
            self.random.within(*self.judge.budget.start()..=case::max_budget(self.judge, size))
        } else {
            judged::budget(self.judge, size, &mut self.random)
        };
        let mut case = self.case(kind, size, walls, budget)?;
        for _ in 0..self.random.pick(&[0, 0, 1, 1, 2]) {
            case = self.varied(&case).unwrap_or(case);
        }
        Some(case)
    }

    /// Picks one of the problem's symbols, and removes it from the case or adds it to random cells.
    fn varied(&mut self, case: &Puzzle) -> Option<Puzzle> {
        let (judge, size) = (self.judge, case.size());
        let is_on_board = |tile| case.board.find(tile).is_some();
        let only_on_board = self.random.chance(50);
        let entries: Vec<_> =
            judge.legend.entries.iter().filter(|entry| !only_on_board || is_on_board(entry.tile)).collect();
        if entries.is_empty() {
            return None;
        }
        let entry = self.random.pick(&entries);
        let added = self.random.pick(&[0, 1, 1, 2, size.cell_count() / 2, 4 * size.cell_count()]);
        let cells: Vec<Cell> =
            (0..added).map(|_| self.random.cell(size)).filter(|&cell| ends::has_no_start_or_goal(case, cell)).collect();
        let mut varied = case.clone();
        match Role::BOTH.into_iter().find(|&role| entry.meaning.roles[role as usize]) {
            Some(role) if judge.end(role) == End::One => return None,
            Some(role) if added == 0 => varied.ends_mut(role).clear(),
            Some(role) => {
                varied.ends_mut(role).extend(cells.into_iter().map(|cell| Placement::new(cell, 0)));
                varied.ends_mut(role).sort_unstable();
                varied.ends_mut(role).dedup();
            }
            None if added == 0 => {
                varied.board.paint(size.cells().filter(|&cell| case.board.tile(cell) == entry.tile), judge.floor())
            }
            None => varied.board.paint(cells, entry.tile),
        }
        case::clear_under_ends(judge, &mut varied);
        case::impose(judge, &mut varied, case::budget_of(judge, case));
        could_give(judge, &varied).then_some(varied)
    }

    /// A random case in which `walls` percent of the cells are walls.
    pub fn case(&mut self, kind: BoardKind, size: Size, walls: usize, budget: usize) -> Option<Puzzle> {
        let seed = self.random.below(1 << 31) as u64;
        let recipe = Recipe { walls: Some(walls), ..Recipe::new(kind, size, self.judge.piece(), seed) };
        judged::case(self.judge, &recipe, budget).ok()
    }
}

/// Whether a case of the problem is only a start and a goal on an open board of any size, and an input has many cases.
pub fn has_only_start_and_goal(judge: &Judge) -> bool {
    !judge.has_board()
        && judge.ends == [End::Given; 2]
        && judge.piece.is_simple()
        && *judge.budget.end() == 0
        && judge.cases != Cases::One
        && *judge.rows.end().min(judge.cols.end()) >= 8
}

/// An open board with its start and goal at the cells that have these indices.
pub fn open_case(judge: &Judge, size: Size, start: usize, goal: usize) -> Puzzle {
    let mut puzzle = case::blank(judge, size, 0);
    puzzle.set_ends(size.nth_cell(start), size.nth_cell(goal));
    puzzle
}
