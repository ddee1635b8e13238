//! What makes a puzzle a case of a problem: its budget, its ends, its limits and its statement's promises.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{End, Field, Judge, Promise};
use crate::analysis::solve;
use crate::format::Format;
use crate::format::convert::losses;
use crate::puzzle::{
    Algorithm, Board, Cell, Placement, Puzzle, Repeat, Role, Size, Special, Tile, ends, validate, without_repeats,
};
use crate::search::Outcome;

/// Why a judge would never give some size or budget.
#[derive(Debug, thiserror::Error)]
pub enum NeverGiven {
    #[error("{judge} has {} to {} {noun}, not {number}", range.start(), range.end())]
    OutOfRange { judge: &'static str, range: RangeInclusive<usize>, noun: &'static str, number: usize },
    #[error("{0} has square boards, not {1}")]
    NotSquare(&'static str, Size),
}

impl Judge {
    /// An open board under this problem's rules.
    pub fn blank(&self, size: Size, budget: usize) -> Puzzle {
        let mut puzzle = Puzzle::new(Board::open(size), self.piece());
        if self.legend.cells().any(|entry| entry.tile.is_ground()) {
            puzzle.grounds = Arc::new(self.legend.grounds.clone());
        }
        if self.floor() != Tile::FLOOR {
            puzzle.board.paint(size.cells(), self.floor());
        }
        self.impose(&mut puzzle, budget);
        puzzle
    }

    /// Gives `puzzle` this problem's kind of budget, and the ends and the poses that its rules imply.
    pub fn impose(&self, puzzle: &mut Puzzle, budget: usize) {
        puzzle.breaks = if self.has(Field::Breaks) { budget } else { self.breaks };
        puzzle.special =
            self.special.clone().map(|own| if self.has(Field::Jumps) { Special { budget, ..own } } else { own });
        if self.has(Field::Ride) {
            puzzle.piece = self.piece();
            let rides =
                Arc::make_mut(&mut puzzle.piece).moves.iter_mut().filter(|step| matches!(step.repeat, Repeat::Ride(_)));
            rides.for_each(|step| step.repeat = Repeat::up_to(budget));
        }
        let last = puzzle.size().last_cell();
        for role in Role::BOTH {
            match self.end(role) {
                End::Corner { is_bottom, is_right } => {
                    let floor = if role == Role::Goal { last.floor } else { 0 };
                    let cell = Cell::at(last.row * usize::from(is_bottom), last.col * usize::from(is_right)).on(floor);
                    // A puzzle cannot have an end on a wall. Without it there is no path, just as the judge has it.
                    let is_walled = self.under_ends.contains(&Tile::WALL) && puzzle.board.tile(cell) == Tile::WALL;
                    *puzzle.ends_mut(role) = Vec::from_iter((!is_walled).then(|| Placement::new(cell, 0)));
                }
                End::OtherEdge | End::Side(_) => {
                    let size = puzzle.size();
                    let is_meant = |&cell: &Cell| match self.end(role) {
                        End::Side(way) => size.step(cell, way).is_none(),
                        _ => puzzle.starts.iter().all(|start| start.cell() != cell),
                    };
                    let ends = size.border().filter(is_meant).map(|cell| Placement::new(cell, 0));
                    let mut ends: Vec<Placement> = ends.filter(|&end| ends::fits(puzzle, role, end)).collect();
                    ends.sort_unstable();
                    *puzzle.ends_mut(role) = without_repeats(ends);
                }
                End::Edge => {
                    puzzle.goal_is_edge = true;
                    ends::find_exits(puzzle);
                    continue;
                }
                _ => {}
            }
            self.pose(puzzle, role);
        }
    }

    /// Where the input does not show an end's pose, it has the problem's, or every one.
    fn pose(&self, puzzle: &mut Puzzle, role: Role) {
        let is_shown = self.has(Field::Pose(role)) || (self.end(role).is_drawn() && !self.piece.covers_one_cell());
        if is_shown || self.piece.poses.len() == 1 {
            return;
        }
        let poses = self.poses[role as usize].map_or(0..self.piece.poses.len(), |pose| pose..pose + 1);
        let posed = |end: &Placement| {
            let all: Vec<Placement> = poses.clone().map(|pose| Placement::new(end.cell(), pose)).collect();
            let fitting: Vec<Placement> = all.iter().copied().filter(|&end| ends::fits(puzzle, role, end)).collect();
            if fitting.is_empty() { all } else { fitting }
        };
        *puzzle.ends_mut(role) = without_repeats(puzzle.ends(role).iter().flat_map(posed).collect());
    }

    /// Puts under each start and goal what the problem has there.
    pub fn make_room(&self, puzzle: &mut Puzzle) {
        for role in Role::BOTH.into_iter().filter(|&role| self.end(role).is_placed()) {
            let own = self.legend.of_role(role).filter(|_| self.end(role).is_drawn()).map(|entry| entry.tile);
            let suits =
                |tile: Tile| own.map_or(tile != Tile::WALL && self.under_ends.contains(&tile), |own| own == tile);
            let under = puzzle.placed(role).iter().flat_map(|&end| puzzle.footprint(end));
            let under: Vec<Cell> = under.filter(|&cell| !suits(puzzle.board.tile(cell))).collect();
            let usual = self.under_ends.iter().copied().find(|&tile| tile != Tile::WALL);
            puzzle.board.paint(under, own.or(usual).unwrap_or_default());
        }
        ends::find_exits(puzzle);
    }

    /// The K of a case.
    pub fn budget_of(&self, puzzle: &Puzzle) -> usize {
        if !self.has(Field::Ride) {
            return puzzle.budget();
        }
        let rides = puzzle.piece.moves.iter().map(|step| if let Repeat::Ride(most) = step.repeat { most } else { 1 });
        rides.max().unwrap_or(1)
    }

    /// Whether the piece has somewhere to begin and, unless the board is flooded, somewhere to go.
    pub fn has_ends(&self, puzzle: &Puzzle) -> bool {
        self.is_flood() || (!puzzle.starts.is_empty() && puzzle.has_goal())
    }

    pub fn has_path(&self, puzzle: &Puzzle) -> bool {
        self.has_ends(puzzle) && solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome != Outcome::NoPath
    }

    pub fn keeps(&self, promise: Promise, puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        !self.promises.contains(&promise)
            || match promise {
                Promise::Path => self.has_path(puzzle),
                Promise::Apart => {
                    puzzle.starts.iter().all(|start| puzzle.goals.iter().all(|goal| goal.cell() != start.cell()))
                }
                Promise::Walled => size.border().all(|cell| puzzle.board.tile(cell) == Tile::WALL),
                Promise::Square => size.rows == size.cols,
                Promise::OpenCell => puzzle.board.rows().flatten().any(|&tile| tile != Tile::WALL),
                Promise::OpenStart => !puzzle.starts.is_empty(),
                Promise::SmallBudget => self.budget_of(puzzle) <= size.cell_count(),
            }
    }

    /// Whether `puzzle` is a case that the judge could give.
    pub fn could_give(&'static self, puzzle: &Puzzle) -> bool {
        let lies_on_allowed_cells = |role: Role| {
            let mut under = puzzle.placed(role).iter().flat_map(|&end| puzzle.footprint(end));
            self.end(role).is_drawn()
                || !self.end(role).is_placed()
                || under.all(|cell| self.under_ends.contains(&puzzle.board.tile(cell)))
        };
        self.check_limits(puzzle.size(), self.budget_of(puzzle)).is_ok()
            && validate(puzzle).is_ok()
            && Role::BOTH.into_iter().all(lies_on_allowed_cells)
            && losses(Format::Judge(self), puzzle).is_empty()
            && self.promises.iter().all(|&promise| self.keeps(promise, puzzle))
    }

    /// The largest K that goes with a board of this size. It is never below the smallest K.
    pub fn most_budget(&self, size: Size) -> usize {
        if self.promises.contains(&Promise::SmallBudget) {
            size.cell_count().clamp(*self.budget.start(), *self.budget.end())
        } else {
            *self.budget.end()
        }
    }

    /// Refuses a size or budget that the judge would never give.
    pub fn check_limits(&self, size: Size, budget: usize) -> Result<(), NeverGiven> {
        let limits = [
            (size.rows, &self.rows, "rows"),
            (size.cols, &self.cols, "columns"),
            (size.floors, &self.floors, "floors"),
            (budget, &(*self.budget.start()..=self.most_budget(size)), "for K"),
        ];
        if let Some((number, range, noun)) = limits.into_iter().find(|(number, range, _)| !range.contains(number)) {
            return Err(NeverGiven::OutOfRange { judge: self.id, range: range.clone(), noun, number });
        }
        if self.is_square() && size.rows != size.cols { Err(NeverGiven::NotSquare(self.id, size)) } else { Ok(()) }
    }
}
