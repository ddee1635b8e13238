//! The boards on which a wasteful program does worst, at any size.

use std::sync::Arc;

use crate::check::cases::CaseMaker;
use crate::format::Judge;
use crate::format::judge::{End, Promise, case, could_give};
use crate::generate::BoardKind;
use crate::puzzle::{Board, Cell, Nature, Placement, Portal, Puzzle, Role, Size, Tile, ends};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorstCase {
    /// It has the most paths.
    Open,
    /// It has the widest frontier: every cell except the last is a start.
    AllStarts,
    /// Almost every cell holds this tile, such as a portal or fire.
    FullOf(Tile),
    /// It has the longest path.
    Corridor,
    /// One corner is solid wall, with the goal deep inside. So the search goes through many counts of wall breaks.
    Triangle,
    Scattered,
    /// It has one thin path through solid wall, so that even a slow program can be given the largest board.
    ThinPath,
    /// Only the start and the goal are open. Every path goes through walls, which gives the greatest cost.
    AllWalls,
    /// It has the most regions.
    Chequered,
}

impl WorstCase {
    pub fn all(judge: &Judge) -> Vec<Self> {
        let mut all = vec![Self::Open];
        if matches!(judge.end(Role::Start), End::Any | End::Many) {
            all.push(Self::AllStarts);
        }
        let full_of = |natures: &[Nature]| {
            let entry = judge.legend.cells().find(|entry| natures.contains(&entry.meaning.ground.nature))?;
            Some(Self::FullOf(entry.tile))
        };
        all.extend(full_of(&[Nature::Portal(Portal::Step), Nature::Portal(Portal::Free)]));
        all.extend(full_of(&[Nature::Fire]));
        if judge.counts_regions() {
            all.extend([Self::Chequered, Self::Corridor, Self::Scattered]);
        } else if judge.has_tiles() {
            all.extend([Self::Corridor, Self::Triangle, Self::Scattered, Self::ThinPath, Self::AllWalls]);
        }
        all
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "an open board",
            Self::AllStarts => "a board that is all starts but for one cell",
            Self::FullOf(_) => "a board that is full of one symbol",
            Self::Corridor => "a winding corridor",
            Self::Triangle => "a board whose far half is wall",
            Self::Scattered => "a board with scattered walls",
            Self::ThinPath => "a board that is nearly all wall",
            Self::Chequered => "a chequerboard of single cells",
            Self::AllWalls => "a board that is wall but for its ends",
        }
    }

    pub fn case(self, maker: &mut CaseMaker, size: Size) -> Option<Puzzle> {
        let judge = maker.judge;
        // This budget is enough to walk straight through every wall. A larger one would only add states.
        let budget = case::max_budget(judge, size).min(size.rows + size.cols).max(*judge.budget.start());
        if self == Self::Scattered {
            let (attempts, wall_percent) = (4, 15);
            return (0..attempts)
                .filter_map(|_| maker.case(BoardKind::Scatter, size, wall_percent, budget))
                .find(|case| case::has_path(judge, case));
        }
        let wall =
            judge.legend.of_tile(Tile::WALL).or(judge.legend.floors().max_by_key(|entry| entry.meaning.ground.cost));
        let wall = wall.map_or(Tile::WALL, |entry| entry.tile);
        let goal_is_edge = judge.end(Role::Goal) == End::Edge;
        // Some problems promise a wall around the board. If the goal is the edge, that wall has one exit.
        let margin = usize::from(goal_is_edge || judge.promises.contains(&Promise::Walled));
        let (rows, cols) = (size.rows.checked_sub(2 * margin)?, size.cols.checked_sub(2 * margin)?);
        let tile = |cell: Cell| {
            // Counted inside the margin. A cell above or to the left wraps to a huge number, so it is outside too.
            let (row, col) = (cell.row.wrapping_sub(margin), cell.col.wrapping_sub(margin));
            let is_open = match self {
                _ if row >= rows || col >= cols => goal_is_edge && row == rows && cell.col + 1 == margin + cols,
                Self::FullOf(tile) if row + col > 1 && row + col + 2 < rows + cols => return tile,
                Self::Corridor => row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 },
                Self::Triangle => row * cols + col * rows < (rows - 1) * cols,
                Self::Chequered => (row + col) % 2 == 0,
                Self::ThinPath => row == 0 || col + 1 == cols,
                Self::AllWalls => row + col == 0 || row + col + 2 == rows + cols,
                _ => true,
            };
            if is_open { judge.floor() } else { wall }
        };
        let mut case = Puzzle {
            board: Board::from_tiles(size, &size.cells().map(tile).collect::<Vec<_>>()),
            ..case::blank(judge, size, budget)
        };
        let last = Cell::at(margin + rows.checked_sub(1)?, margin + cols.checked_sub(1)?).on(size.floors - 1);
        let open = Puzzle { board: Board::open(size), ..case.clone() };
        let fits = |&cell: &Cell| ends::fits(&open, Role::Goal, Placement::new(cell, 0));
        let start = size.cells().skip(margin * (size.cols + 1)).find(fits)?;
        let goal = (0..=size.index(last)).rev().map(|index| size.nth_cell(index)).find(fits)?;
        for (role, cell) in [(Role::Start, start), (Role::Goal, goal)] {
            if judge.end(role).is_drawn() || matches!(judge.end(role), End::Given | End::Listed) {
                *case.ends_mut(role) = vec![Placement::new(cell, 0)];
            }
        }
        if let Some(gem) = judge.gem() {
            let open: Vec<Cell> = size.cells().filter(|&cell| cell != start && tile(cell) != wall).collect();
            let spread = open.iter().rev().step_by(open.len() / judge.gems.end().max(&1) + 1).take(*judge.gems.end());
            case.board.paint(spread.copied(), gem);
        }
        if self == Self::AllStarts {
            let cells = size.cells().filter(|&cell| cell != last && tile(cell) != wall);
            case.starts = Arc::new(cells.map(|cell| Placement::new(cell, 0)).collect());
        }
        case::clear_under_ends(judge, &mut case);
        case::impose(judge, &mut case, budget);
        could_give(judge, &case).then_some(case)
    }
}
