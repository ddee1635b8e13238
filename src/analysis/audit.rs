//! Checks the table of distances that a student's program printed.

use crate::analysis::GridSearch;
use crate::puzzle::{Cell, Size, Tile};
use crate::rules::State;
use crate::rules::grid::GridRules;

/// A table of distances, compared with the correct distances.
#[derive(Debug)]
pub struct Audit {
    /// A table is one or more blocks, each of the board's size. A block is for one plane, or for all planes of a floor.
    planes_per_block: usize,
    /// The distance that the table gives to a start: 0, or 1 for a program that counts cells.
    pub base: usize,
    /// The table's distance for each cell, in the table's order. `None` means "not visited".
    pub claims: Vec<Option<usize>>,
    pub is_wrong: Vec<bool>,
    /// The wrong cell that comes first in the search.
    pub earliest: Option<WrongCell>,
}

#[derive(Clone, Copy, Debug)]
pub struct WrongCell {
    pub cell: Cell,
    pub claim: Option<usize>,
    /// The cell's queue index in the correct search, if that search reaches it.
    pub queue_index: Option<usize>,
}

/// The error for a table whose size does not match the board. It holds the table's size.
#[derive(Debug)]
pub struct WrongSize(pub Size);

impl Audit {
    /// `correct` is a BFS that went on past its goal. In `table`, `None` is a negative number or not a number.
    pub fn new(correct: &GridSearch, table: &[Vec<Option<usize>>]) -> Result<Self, WrongSize> {
        let (rules, trace) = (&correct.rules, &correct.trace);
        let size = rules.puzzle().size();
        let shape = Size::flat(table.len(), table.first().map_or(0, Vec::len));
        let fits = |&planes: &usize| shape == Size::flat(rules.planes().count() / planes * size.rows, size.cols);
        let planes_per_block = [1, rules.planes().per_floor()].into_iter().find(fits).ok_or(WrongSize(shape))?;

        let area = size.rows * size.cols;
        let first_plane = |index: usize| index / area * planes_per_block;
        let cell = |index: usize| size.nth_cell(index % area).on(rules.planes().get(first_plane(index)).floor);
        let queue_index = |index: usize| {
            let planes = (first_plane(index)..).take(planes_per_block);
            planes.filter_map(|plane| trace.index_of(rules.state(plane, cell(index)))).min()
        };
        let raw: Vec<Option<usize>> = table.concat();
        let indices = || 0..raw.len();
        let truths: Vec<Option<usize>> = indices().map(|index| Some(trace.distance_at(queue_index(index)?))).collect();
        let first_start = truths.iter().position(|&truth| truth == Some(0));
        let base = usize::from(first_start.is_some_and(|start| raw[start] == Some(1)));

        // For a cell that was not visited, many programs print 0, a huge number, or the 1 that means a wall.
        let is_wall = |index: usize| rules.puzzle().board.tile(cell(index)) == Tile::WALL;
        let walls_are_ones = indices().filter(|&index| is_wall(index)).all(|index| raw[index] == Some(1));
        let means_unvisited = |index: usize, number: usize| {
            (number == 0 && truths[index] != Some(0))
                || number > rules.state_count() + 1
                || (walls_are_ones && is_wall(index) && truths[index].is_none())
        };
        let claims: Vec<_> =
            indices().map(|index| raw[index].filter(|&number| !means_unvisited(index, number))).collect();

        // A program may stop at the goal, so a missing distance is allowed in the goal's layer and after it.
        let goal_layer = correct.distance().unwrap_or(usize::MAX);
        let first_wrong_layer =
            |index: usize| match (claims[index].map(|claim| claim.saturating_sub(base)), truths[index]) {
                (claim, truth) if claim == truth => None,
                (None, Some(truth)) if truth >= goal_layer => None,
                (claim, truth) => claim.into_iter().chain(truth).min(),
            };
        let is_wrong: Vec<bool> = indices().map(|index| first_wrong_layer(index).is_some()).collect();
        let earliest = indices().filter(|&index| is_wrong[index]).min_by_key(|&index| first_wrong_layer(index));
        let wrong_cell = |index| WrongCell { cell: cell(index), claim: claims[index], queue_index: queue_index(index) };
        let earliest = earliest.map(wrong_cell);
        Ok(Self { planes_per_block, base, claims, is_wrong, earliest })
    }

    /// The index in `claims` that belongs to `state`.
    pub fn index_of(&self, rules: &GridRules, state: State) -> usize {
        rules.puzzle().size().index(rules.cell(state).on(rules.plane_number(state) / self.planes_per_block))
    }
}
