//! What toggling each single cell would do to the answer. A wall becomes floor, and anything else becomes a wall.
//! On a board that has thin walls, each of those is toggled too.

use std::collections::{BTreeMap, BTreeSet};

use super::{Best, detours};
use crate::analysis::{GridSearch, solve};
use crate::progress;
use crate::puzzle::{Algorithm, Cell, ExtraRule, Nature, Offset, Puzzle, Role, ThinWall, Tile, ends, validate};
use crate::rules::grid::Transition;

#[derive(Debug, PartialEq, Eq)]
pub struct WhatIf {
    /// The answer before any change. `None` means that there is no path.
    pub now: Option<Best>,
    /// Each cell that changes the answer when it is toggled, with the new answer.
    pub changes: BTreeMap<Cell, Option<Best>>,
    pub thin_changes: BTreeMap<ThinWall, Option<Best>>,
}

impl WhatIf {
    /// The puzzle must have a goal.
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(changes) = detours::changes(puzzle) else { return Self::by_searching_each(puzzle) };
        let changes = changes.into_iter().map(|(cell, moves)| (cell, moves.map(Best::plain))).collect();
        Self { now: Best::of(puzzle), changes, thin_changes: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.thin_changes.is_empty()
    }

    /// Runs one search for each cell that might change the answer.
    pub(super) fn by_searching_each(puzzle: &Puzzle) -> Self {
        let search = solve::finished(puzzle);
        let now = Best::found_by(&search);
        let measure = |answer: Option<Best>| answer.map(|best| best.measure(puzzle.algorithm()));
        let cells_needed = cells_needed(&search);
        let might_matter = |&cell: &Cell| {
            let tile = puzzle.board.tile(cell);
            // A wall may help if it removes a portal, or if it takes the place of an obstacle and can be broken.
            let may_help =
                matches!(puzzle.grounds.nature(tile), Nature::Portal(_)) || (puzzle.breaks > 0 && tile != Tile::FLOOR);
            tile == Tile::WALL || may_help || cells_needed.as_ref().is_none_or(|needed| needed.contains(&cell))
        };
        let mut changes = BTreeMap::new();
        // A diagonal step may need a wall to be absent of which only one cell is on the path.
        let thin_might_matter = |&wall: &ThinWall| {
            let touches = |needed: &BTreeSet<Cell>| wall.cells().iter().any(|cell| needed.contains(cell));
            puzzle.thin_walls.contains(wall) || cells_needed.as_ref().is_none_or(touches)
        };
        let walls: Vec<ThinWall> = toggleable_walls(puzzle).filter(thin_might_matter).collect();
        let count = toggleable(puzzle).filter(might_matter).count() + walls.len();
        for (index, cell) in toggleable(puzzle).filter(might_matter).enumerate() {
            progress::report(index as f64 / count as f64);
            let then = Best::of(&toggled(puzzle, &[cell]));
            if measure(then) != measure(now) {
                changes.insert(cell, then);
            }
        }
        let mut thin_changes = BTreeMap::new();
        for (wall, index) in walls.iter().zip(count - walls.len()..) {
            progress::report(index as f64 / count as f64);
            if let Some(then) = with_walls_toggled(puzzle, &[*wall]).as_ref().map(Best::of)
                && measure(then) != measure(now)
            {
                thin_changes.insert(*wall, then);
            }
        }
        Self { now, changes, thin_changes }
    }
}

/// Every place for a thin wall, if the board has any.
pub(super) fn toggleable_walls(puzzle: &Puzzle) -> impl Iterator<Item = ThinWall> + '_ {
    ThinWall::all_on(puzzle.size()).take_while(|_| !puzzle.thin_walls.is_empty())
}

/// A copy of the puzzle without `walls` if it had the first of them, and with them otherwise. It is `None` if a start or
/// a goal would lie across one.
pub(super) fn with_walls_toggled(puzzle: &Puzzle, walls: &[ThinWall]) -> Option<Puzzle> {
    let (old, toggled) = (&puzzle.thin_walls, walls.iter().copied());
    let thin_walls = if old.contains(walls[0]) { old.without(toggled) } else { old.with(toggled) };
    let mut other = Puzzle { thin_walls, ..puzzle.clone() };
    ends::find_exits(&mut other);
    validate(&other).ok().map(|()| other)
}

/// Every cell that no start, placed goal or gem is on.
pub(super) fn toggleable(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    let covered: BTreeSet<Cell> =
        Role::BOTH.into_iter().flat_map(|role| puzzle.cells_under(role)).chain(puzzle.gems()).collect();
    puzzle.size().cells().filter(move |cell| !covered.contains(cell))
}

/// A copy of the puzzle in which `cells` are floor if the first of them was a wall, and are walls otherwise.
pub(super) fn toggled(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut other = puzzle.clone();
    let tile = if puzzle.board.tile(cells[0]) == Tile::WALL { Tile::FLOOR } else { Tile::WALL };
    other.board.paint(cells.iter().copied(), tile);
    other.drop_lone_portals();
    ends::find_exits(&mut other);
    other
}

/// The cells that the path needs. A new wall on any other cell cannot change the answer. Returns `None` if that is not
/// certain: a wall can stop a slide or the fire, and can send DFS or greedy search along another path.
pub(super) fn cells_needed(search: &GridSearch) -> Option<BTreeSet<Cell>> {
    let (rules, puzzle) = (&search.rules, search.rules.puzzle());
    let wall_may_help =
        [ExtraRule::Ice, ExtraRule::Slides, ExtraRule::Fire].iter().any(|rule| rules.extra_rules().contains(rule));
    if wall_may_help || matches!(search.algorithm(), Algorithm::Dfs | Algorithm::Greedy) {
        return None;
    }
    let path = search.path();
    let mut cells = BTreeSet::new();
    for transition in path.windows(2).filter_map(|pair| Transition::between(rules, pair[0], pair[1])) {
        let steps = (1..=transition.steps).map(|steps| transition.after(rules, steps));
        for state in steps.chain([transition.from]) {
            let cell_at = |&offset: &Offset| puzzle.size().step(rules.cell(state), offset);
            cells.extend(puzzle.footprint(rules.placement(state)));
            cells.extend(transition.edge.clear.iter().filter_map(cell_at));
        }
    }
    cells.extend(path.last().into_iter().flat_map(|&goal| puzzle.footprint(rules.placement(goal))));
    Some(cells)
}
