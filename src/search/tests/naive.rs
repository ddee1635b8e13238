//! The rules written out again, as plainly as can be and sharing nothing with the state space.
//!
//! Ground is known here by the characters that the tests draw it with: `P` is a step portal, `Q` a free one, `X` and
//! `Y` are forced, and `p` is fireproof. `o` is a gem, `r` and `u` are switches, `R` and `U` are their shut gates, and
//! `O` is an open gate of `r`.

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Move, Offset, Placement, Puzzle, Repeat, SymbolMeaning};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::rules::grid::names::switch_names;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Naive {
    pub at: [i32; 3],
    pub pose: usize,
    pub keys: BTreeSet<char>,
    pub gems: BTreeSet<[i32; 3]>,
    pub switches: BTreeSet<char>,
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

fn shifted([floor, row, col]: [i32; 3], by: Offset) -> [i32; 3] {
    [floor, row + by.rows, col + by.cols]
}

fn has_wall(puzzle: &Puzzle, one: [i32; 3], other: [i32; 3]) -> bool {
    puzzle.thin_walls.iter().any(|wall| wall.cells().map(coordinates) == [one.min(other), one.max(other)])
}

/// Whether thin walls stop a step by `by` from `at`, to a cell that touches it.
fn is_walled(puzzle: &Puzzle, at: [i32; 3], by: Offset) -> bool {
    let corners = [Offset::new(by.rows, 0), Offset::new(0, by.cols)].map(|first| shifted(at, first));
    corners.iter().all(|&corner| has_wall(puzzle, at, corner) || has_wall(puzzle, corner, shifted(at, by)))
}

fn gems(puzzle: &Puzzle) -> impl Iterator<Item = [i32; 3]> + '_ {
    puzzle.size().cells().map(coordinates).filter(|&at| symbol(puzzle, at, Offset::ZERO) == Some('o'))
}

/// The cells that burn once the fire has spread 0 times, 1 time, and so on for ever.
pub fn fires(puzzle: &Puzzle) -> impl Iterator<Item = BTreeSet<[i32; 3]>> + '_ {
    let cells = || puzzle.size().cells().map(coordinates);
    let first = cells().filter(|&at| symbol(puzzle, at, Offset::ZERO) == Some('!')).collect();
    std::iter::successors(Some(first), move |fire: &BTreeSet<[i32; 3]>| {
        let is_near = |at: [i32; 3]| {
            Offset::SIDES.iter().any(|&by| fire.contains(&shifted(at, by)) && !is_walled(puzzle, at, by))
        };
        let catches = |&at: &[i32; 3]| is_near(at) && !matches!(symbol(puzzle, at, Offset::ZERO), Some('#' | 'p'));
        Some(cells().filter(catches).chain(fire.iter().copied()).collect())
    })
}

impl Naive {
    pub fn of(rules: &GridRules, state: State) -> Self {
        let plane = rules.plane(state);
        Self {
            at: coordinates(rules.cell(state)),
            pose: plane.pose,
            keys: plane.keys.letters().collect(),
            gems: gems(rules.puzzle())
                .enumerate()
                .filter(|(bit, _)| plane.gems >> bit & 1 == 1)
                .map(|(_, at)| at)
                .collect(),
            switches: switch_names(rules, plane.switches)
                .iter()
                .map(|name| if name == "red" { 'r' } else { 'u' })
                .collect(),
            breaks: plane.breaks,
            specials: plane.specials,
        }
    }

    pub fn start(puzzle: &Puzzle, start: Placement) -> Self {
        Self { at: coordinates(start.cell()), pose: start.pose(), ..Self::default() }.taking_keys(puzzle)
    }

    pub fn is_goal(&self, puzzle: &Puzzle) -> bool {
        let is_at_edge = |by: &Offset| Offset::SIDES.iter().any(|&side| symbol(puzzle, self.at, *by + side).is_none());
        if self.gems.len() < gems(puzzle).count() {
            return false;
        } else if !self.gems.is_empty() && !puzzle.goal_is_edge() && puzzle.goals.is_empty() {
            return true;
        } else if puzzle.goal_is_edge() {
            return self.symbols(puzzle).all(|symbol| symbol != Some('#')) && self.shape(puzzle).iter().any(is_at_edge);
        }
        puzzle.goals.iter().any(|goal| coordinates(goal.cell()) == self.at && goal.pose() == self.pose)
    }

    /// What comes of each move, in the order in which they are tried.
    pub fn tries(&self, puzzle: &Puzzle) -> Vec<Option<Self>> {
        self.tries_with_costs(puzzle).into_iter().map(|made| made.map(|(next, _)| next)).collect()
    }

    /// Like `tries`, with the cost of each move. A move with several successors is listed once for each of them.
    pub fn tries_with_costs(&self, puzzle: &Puzzle) -> Vec<Option<(Self, f64)>> {
        let with_cost = |successors: Vec<Self>, cost: f64| {
            let with_cost = |next: Self| {
                let ground = if next.at == self.at { None } else { symbol(puzzle, next.at, Offset::ZERO) };
                let cell_cost = match ground.map(|ground| (ground, puzzle.grounds.legend.get(&(ground as u8)))) {
                    Some((_, Some(SymbolMeaning::Ground(ground)))) => ground.cost.to_f64(),
                    Some((digit, _)) => digit.to_digit(10).map_or(1.0, f64::from),
                    None => 1.0,
                };
                Some((next.taking_keys(puzzle).pressing_switches(puzzle)?, cost * cell_cost))
            };
            let made: Vec<_> = successors.into_iter().map(with_cost).filter(Option::is_some).collect();
            if made.is_empty() { vec![None] } else { made }
        };
        let made = |step: &Move, floors: i32| with_cost(self.successors(puzzle, step, floors), step.cost.to_f64());
        let mut tries: Vec<_> =
            puzzle.piece.moves.iter().filter(|step| self.has(step)).flat_map(|step| made(step, 0)).collect();
        if puzzle.size().floors > 1 {
            tries.extend([-1, 1].into_iter().flat_map(|floors| made(&Move::default(), floors)));
        }
        for step in puzzle.special.iter().filter(|special| special.budget > 0).flat_map(|special| &special.piece.moves)
        {
            let spent = |next: Option<(Self, f64)>| {
                let (next, cost) = if self.specials < puzzle.special_budget() { next? } else { return None };
                Some((Self { specials: next.specials + 1, ..next }, cost))
            };
            tries.extend(made(step, 0).into_iter().map(spent));
        }
        if let Some(kind @ ('P' | 'Q')) = symbol(puzzle, self.at, Offset::ZERO) {
            tries.extend(with_cost(self.twins(puzzle), if kind == 'P' { 1.0 } else { 0.0 }));
        }
        tries
    }

    pub fn is_in(&self, puzzle: &Puzzle, fire: &BTreeSet<[i32; 3]>) -> bool {
        self.shape(puzzle).iter().any(|by| fire.contains(&[self.at[0], self.at[1] + by.rows, self.at[2] + by.cols]))
    }

    fn has(&self, step: &Move) -> bool {
        step.from.is_none() || step.from == Some(self.pose)
    }

    fn shape<'a>(&self, puzzle: &'a Puzzle) -> &'a [Offset] {
        &puzzle.piece.poses[self.pose].cells
    }

    fn symbols(&self, puzzle: &Puzzle) -> impl Iterator<Item = Option<char>> {
        self.shape(puzzle).iter().map(|&cell| symbol(puzzle, self.at, cell))
    }

    fn is_open(&self, symbol: char) -> bool {
        match symbol {
            '#' => false,
            'A'..='F' => self.keys.contains(&symbol.to_ascii_lowercase()),
            'R' | 'U' => self.switches.contains(&symbol.to_ascii_lowercase()),
            'O' => !self.switches.contains(&'r'),
            _ => true,
        }
    }

    fn cells(&self, puzzle: &Puzzle) -> Vec<[i32; 3]> {
        self.shape(puzzle).iter().map(|&by| shifted(self.at, by)).collect()
    }

    /// Whether a thin wall stands between one of its cells and one of `other`'s.
    fn is_parted_from(&self, other: &Self, puzzle: &Puzzle) -> bool {
        self.cells(puzzle).iter().any(|&one| other.cells(puzzle).iter().any(|&other| has_wall(puzzle, one, other)))
    }

    fn pressing_switches(mut self, puzzle: &Puzzle) -> Option<Self> {
        let pressed: BTreeSet<char> = self.symbols(puzzle).flatten().filter(|symbol| "ru".contains(*symbol)).collect();
        self.switches = &self.switches ^ &pressed;
        let is_crushed = self.symbols(puzzle).flatten().any(|symbol| "RUO".contains(symbol) && !self.is_open(symbol));
        (!is_crushed).then_some(self)
    }

    fn twins(&self, puzzle: &Puzzle) -> Vec<Self> {
        let own = symbol(puzzle, self.at, Offset::ZERO);
        let cells = puzzle
            .size()
            .cells()
            .map(coordinates)
            .filter(|&at| at != self.at && symbol(puzzle, at, Offset::ZERO) == own);
        let fits = |twin: &Self| twin.symbols(puzzle).all(|symbol| symbol.is_some_and(|symbol| self.is_open(symbol)));
        cells
            .map(|at| Self { at, ..self.clone() })
            .filter(fits)
            .filter(|twin| !twin.is_parted_from(twin, puzzle))
            .collect()
    }

    fn successors(&self, puzzle: &Puzzle, step: &Move, floors: i32) -> Vec<Self> {
        let changes_cell = step.by != Offset::ZERO || floors != 0;
        let again = |here: &Self| if changes_cell && here.has(step) { here.after(puzzle, step, floors) } else { None };
        let line = || std::iter::successors(self.after(puzzle, step, floors), again);
        let stops: Vec<Self> = match step.repeat {
            Repeat::Never => line().take(1).collect(),
            Repeat::Ride(most) => line().take(most).collect(),
            Repeat::Slide => line().last().into_iter().collect(),
        };
        let settled = |mut here: Self| {
            while here.symbols(puzzle).any(|symbol| symbol == Some('~'))
                && let Some(next) = again(&here)
            {
                here = next;
            }
            if matches!(symbol(puzzle, here.at, Offset::ZERO), Some('X' | 'Y')) {
                here.twins(puzzle).pop()
            } else {
                Some(here)
            }
        };
        stops.into_iter().filter_map(settled).collect()
    }

    fn after(&self, puzzle: &Puzzle, step: &Move, floors: i32) -> Option<Self> {
        let is_open = |symbol: char| self.is_open(symbol);
        let gains = match symbol(puzzle, self.at, Offset::ZERO)? {
            '^' => step.by.rows < 0,
            'v' => step.by.rows > 0,
            '<' => step.by.cols < 0,
            '>' => step.by.cols > 0,
            _ => true,
        };
        if !gains && (step.by != Offset::ZERO || floors != 0) {
            return None;
        }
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
        let is_stopped = if self.shape(puzzle) == next.shape(puzzle) {
            step.by.reach() == 1 && self.cells(puzzle).iter().any(|&cell| is_walled(puzzle, cell, step.by))
        } else {
            step.by != Offset::ZERO && self.is_parted_from(&next, puzzle)
        };
        (!is_stopped && !next.is_parted_from(&next, puzzle)).then_some(next)
    }

    fn taking_keys(mut self, puzzle: &Puzzle) -> Self {
        let under = puzzle.piece.poses[self.pose].cells.iter().filter_map(|&cell| symbol(puzzle, self.at, cell));
        let found: Vec<char> = under.filter(|symbol| ('a'..='f').contains(symbol)).collect();
        self.keys.extend(found);
        self.gems.extend(self.cells(puzzle).into_iter().filter(|&at| symbol(puzzle, at, Offset::ZERO) == Some('o')));
        self
    }
}
