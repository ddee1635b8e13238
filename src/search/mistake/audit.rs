//! Marks the table of distances that a student's program printed.

use crate::puzzle::{Cell, Tile};
use crate::search::{Search, Space, State};
use crate::words::count;

/// A table of distances, held against the true ones.
#[derive(Debug)]
pub struct Audit {
    /// Whether the table has a block for each plane, rather than for each floor.
    by_plane: bool,
    /// What the table says of each cell, in its own order. `None` is "not visited".
    pub claims: Vec<Option<usize>>,
    pub is_wrong: Vec<bool>,
    /// The wrong cell that comes first in the search.
    pub earliest: Option<Cell>,
    pub verdict: String,
}

impl Audit {
    /// `flood` is the true search, run on past its goal. In `table`, `None` is anything but a number from 0 up.
    pub fn new(flood: &Search, table: &[Vec<Option<usize>>]) -> Result<Self, String> {
        let (space, puzzle) = (&flood.space, flood.space.puzzle());
        let (size, planes) = (puzzle.size(), space.planes());
        let (rows, cols) = (table.len(), table.first().map_or(0, Vec::len));
        let by_plane = planes.per_floor() > 1 && rows == planes.count() * size.rows;
        if cols != size.cols || !(by_plane || rows == size.floors * size.rows) {
            let swapped =
                if (cols, rows) == (size.rows, size.cols) { ": its rows and columns seem to be swapped" } else { "" };
            return Err(format!("the table is {rows}×{cols}, but the board is {size}{swapped}"));
        }
        let area = size.rows * size.cols;
        let cell =
            |index: usize| size.nth_cell(index % area).on(index / area / if by_plane { planes.per_floor() } else { 1 });
        let truth = |index: usize| -> Option<(usize, State)> {
            let block = if by_plane { 1 } else { planes.per_floor() };
            let states =
                (index / area * block..(index / area + 1) * block).map(|plane| space.state(plane, cell(index)));
            let place = states.filter_map(|state| flood.trace.place_of(state)).min()?;
            Some((flood.trace.distance_at(place), flood.trace.state_at(place)))
        };
        let raw: Vec<Option<usize>> = table.concat();
        let is_start = |index: usize| truth(index).is_some_and(|(distance, _)| distance == 0);
        // Programs that count cells begin at 1. Many leave 0, a huge number or the wall's own symbol
        // where they have not been.
        let base =
            usize::from((0..raw.len()).find(|&index| is_start(index)).is_some_and(|start| raw[start] == Some(1)));
        let is_wall = |index: usize| puzzle.board.tile(cell(index)) == Tile::WALL;
        let mut on_walls = (0..raw.len()).filter(|&index| is_wall(index)).map(|index| raw[index]);
        let wall_mark = on_walls.next().filter(|&first| first == Some(1) && on_walls.all(|other| other == first));
        let is_blank = |index: usize, number: usize| {
            (number == 0 && !is_start(index))
                || number > space.state_count() + 1
                || (is_wall(index) && wall_mark.is_some() && truth(index).is_none())
        };
        let claims: Vec<Option<usize>> =
            (0..raw.len()).map(|index| raw[index].filter(|&number| !is_blank(index, number))).collect();

        // A program may stop at the goal, so from the goal's layer on a blank is no fault.
        let may_stop = flood.arrival().map_or(usize::MAX, |(_, distance)| distance);
        let earliness = |index: usize| match (
            claims[index].map(|claim| claim.saturating_sub(base)),
            truth(index).map(|(distance, _)| distance),
        ) {
            (claim, truth) if claim == truth => None,
            (None, Some(truth)) if truth >= may_stop => None,
            (claim, truth) => claim.into_iter().chain(truth).min(),
        };
        let mut wrong: Vec<(usize, usize)> =
            (0..raw.len()).filter_map(|index| Some((earliness(index)?, index))).collect();
        wrong.sort_unstable();
        let verdict = match wrong.first() {
            None => format!(
                "Every distance in the table is right{}.",
                if base == 1 { ", counting the start as 1" } else { "" }
            ),
            Some(&(_, index)) => {
                let finding = finding(flood, cell(index), claims[index], truth(index), base);
                format!(
                    "{} wrong. The earliest is {}, which {finding}.",
                    count(wrong.len(), "cell"),
                    size.name(cell(index))
                )
            }
        };
        let is_wrong = (0..raw.len()).map(|index| earliness(index).is_some()).collect();
        Ok(Self { earliest: wrong.first().map(|&(_, index)| cell(index)), is_wrong, by_plane, claims, verdict })
    }

    /// Which of the claims is about `state`.
    pub fn index_of(&self, space: &Space, state: State) -> usize {
        let cell = space.cell(state);
        space.puzzle().size().index(if self.by_plane { cell.on(space.plane_number(state)) } else { cell })
    }
}

fn finding(flood: &Search, cell: Cell, claim: Option<usize>, truth: Option<(usize, State)>, base: usize) -> String {
    let space = &flood.space;
    let said = claim.map_or("is left unvisited".to_owned(), |claim| format!("has {claim}"));
    let Some((distance, state)) = truth else {
        let cause = if space.puzzle().board.tile(cell) == Tile::WALL { "is a wall" } else { "cannot be reached" };
        return format!("{said} but {cause}");
    };
    let cause = match (claim, flood.parent(state, distance)) {
        (_, None) => "it is a start, and a start must be marked as visited".to_owned(),
        (Some(claim), _) if claim < distance + base => {
            format!("no legal move leads there from a cell that has {}", claim.saturating_sub(1))
        }
        (_, Some((place, edge))) => {
            let parent = flood.trace.state_at(place);
            format!(
                "move {} leads there from {}, which has {}",
                space.edges(parent)[edge].label,
                space.describe(parent),
                distance + base - 1
            )
        }
    };
    format!("{said} but should be {}: {cause}", distance + base)
}
