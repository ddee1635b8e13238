//! The rules written out again, as plainly as can be and sharing nothing with the state space.

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Meaning, Move, Offset, Placement, Puzzle};
use crate::search::{Space, State};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Naive {
    pub at: [i32; 3],
    pub pose: usize,
    pub keys: BTreeSet<char>,
    pub breaks: usize,
    pub specials: usize,
}

fn coordinates(cell: Cell) -> [i32; 3] {
    [cell.floor as i32, cell.row as i32, cell.col as i32]
}

fn symbol(puzzle: &Puzzle, [floor, row, col]: [i32; 3], by: Offset) -> Option<char> {
    let cell = Cell {
        floor: floor.try_into().ok()?,
        row: (row + by.rows).try_into().ok()?,
        col: (col + by.cols).try_into().ok()?,
    };
    puzzle.size().contains(cell).then(|| puzzle.board.tile(cell).symbol())
}

impl Naive {
    pub fn of(space: &Space, state: State) -> Self {
        let plane = space.plane(state);
        Self {
            at: coordinates(space.cell(state)),
            pose: plane.pose,
            keys: plane.keys.letters().collect(),
            breaks: plane.breaks,
            specials: plane.specials,
        }
    }

    pub fn start(puzzle: &Puzzle, start: Placement) -> Self {
        Self { at: coordinates(start.cell()), pose: start.pose(), keys: BTreeSet::new(), breaks: 0, specials: 0 }
            .taking_keys(puzzle)
    }

    pub fn is_goal(&self, puzzle: &Puzzle) -> bool {
        puzzle.goals.iter().any(|goal| coordinates(goal.cell()) == self.at && goal.pose() == self.pose)
    }

    /// What comes of each move, in the order in which they are tried.
    pub fn tries(&self, puzzle: &Puzzle) -> Vec<Option<Self>> {
        self.priced_tries(puzzle).into_iter().map(|made| made.map(|(next, _)| next)).collect()
    }

    /// The same, with what each costs.
    pub fn priced_tries(&self, puzzle: &Puzzle) -> Vec<Option<(Self, f64)>> {
        let priced = |step: &Move, floors: i32| {
            let next = self.after(puzzle, step, floors)?;
            let ground = symbol(puzzle, next.at, Offset::ZERO).filter(|_| next.at != self.at);
            let toll = match ground.map(|ground| (ground, puzzle.grounds.legend.get(&(ground as u8)))) {
                Some((_, Some(Meaning::Ground { cost, .. }))) => cost.to_f64(),
                Some((digit, _)) => digit.to_digit(10).map_or(1.0, f64::from),
                None => 1.0,
            };
            Some((next, step.cost.to_f64() * toll))
        };
        let own = puzzle.piece.moves.iter().filter(|step| step.from.is_none() || step.from == Some(self.pose));
        let mut tries: Vec<_> = own.map(|step| priced(step, 0)).collect();
        if puzzle.size().floors > 1 {
            tries.extend([-1, 1].map(|floors| priced(&Move::default(), floors)));
        }
        for step in puzzle.special.iter().filter(|special| special.budget > 0).flat_map(|special| &special.piece.moves)
        {
            let next = priced(step, 0).filter(|_| self.specials < puzzle.special_budget());
            tries.push(next.map(|(next, cost)| (Self { specials: next.specials + 1, ..next }, cost)));
        }
        tries
    }

    fn after(&self, puzzle: &Puzzle, step: &Move, floors: i32) -> Option<Self> {
        let is_open = |symbol: char| {
            symbol != '#' && (!symbol.is_ascii_uppercase() || self.keys.contains(&symbol.to_ascii_lowercase()))
        };
        let mut next = Self {
            at: [self.at[0] + floors, self.at[1] + step.by.rows, self.at[2] + step.by.cols],
            pose: step.to.unwrap_or(self.pose),
            ..self.clone()
        };
        for &cell in step.clear.iter().filter(|&&cell| cell != Offset::ZERO) {
            symbol(puzzle, self.at, cell).filter(|&symbol| is_open(symbol))?;
        }
        for &cell in &puzzle.piece.poses[next.pose].cells {
            match symbol(puzzle, next.at, cell)? {
                '#' if next.at == self.at && puzzle.breaks > 0 => {}
                '#' if next.breaks < puzzle.breaks => next.breaks += 1,
                symbol if is_open(symbol) => {}
                _ => return None,
            }
        }
        Some(next.taking_keys(puzzle))
    }

    fn taking_keys(mut self, puzzle: &Puzzle) -> Self {
        let under = puzzle.piece.poses[self.pose].cells.iter().filter_map(|&cell| symbol(puzzle, self.at, cell));
        let found: Vec<char> = under.filter(|symbol| ('a'..='f').contains(symbol)).collect();
        self.keys.extend(found);
        self
    }
}
