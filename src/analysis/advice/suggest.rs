//! Edits that would make a puzzle harder, or its solution unique.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::best::with_optimal_algorithm;
use super::pieces;
use super::review::BestPaths;
use super::what_if::{cells_needed, toggleable, toggleable_walls, toggled, with_walls_toggled};
use crate::analysis::solve;
use crate::progress;
use crate::puzzle::{Cell, ExtraRule, Puzzle, Symmetry, ThinWall, Tile};

/// The largest number of suggestions to return.
const MAX_SUGGESTIONS: usize = 5;
/// The largest number of cells to try. Cells on the path are tried first.
const MAX_CELLS_TRIED: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Harder,
    Unique,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub change: Proposal,
    /// The best paths after the edit.
    pub then: BestPaths,
}

/// A wall and its mirror images, to be built or removed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Toggle {
    Cells { cells: Vec<Cell>, is_built: bool },
    ThinWalls { walls: Vec<ThinWall>, is_built: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proposal {
    Toggle(Toggle),
    /// The same puzzle, with its pieces and boxes in another position.
    Position(Box<Puzzle>),
}

impl Toggle {
    /// `None` if the puzzle would not be valid.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        match self {
            Self::Cells { cells, .. } => Some(toggled(puzzle, cells)),
            Self::ThinWalls { walls, .. } => with_walls_toggled(puzzle, walls),
        }
    }
}

/// Returns edits, the best first. If there is no path, they are edits that give one. The puzzle must have a goal.
/// It is `None` if several pieces have too many positions.
pub fn suggestions(puzzle: &Puzzle, aim: Aim, symmetry: Symmetry) -> Option<Vec<Suggestion>> {
    let now = BestPaths::of(puzzle);
    let length = |best_paths: BestPaths| best_paths.best.map(|best| best.cost);
    let mut found = Vec::new();
    let (has_pieces, mut is_complete) = (puzzle.has_several_pieces(), false);
    if has_pieces
        && aim == Aim::Harder
        && let Some(positions) = pieces::hardest_positions(puzzle, 2)
    {
        is_complete = true;
        let suggest = |other| Suggestion { then: BestPaths::of(&other), change: Proposal::Position(Box::new(other)) };
        found.extend(positions.into_iter().map(suggest).filter(|found| length(found.then) > length(now)));
    }
    let max_states = if has_pieces { 4 * pieces::FEW_POSITIONS } else { usize::MAX };
    let candidates = if has_pieces && now.states > pieces::FEW_POSITIONS {
        is_complete.then(Vec::new)?
    } else if puzzle.thin_walls.is_empty() {
        cells_to_try(puzzle, symmetry)
    } else {
        thin_walls_to_try(puzzle, symmetry)
    };
    for (index, toggle) in candidates.iter().enumerate() {
        progress::report(index as f64 / candidates.len() as f64);
        let Some(other) = toggle.applied_to(puzzle) else { continue };
        let then = BestPaths::within(&other, max_states);
        let is_better = match aim {
            Aim::Unique if now.best.is_some() => then.paths.is_some() && then.paths < now.paths,
            _ => length(then) > length(now),
        };
        if then.best.is_some() && is_better {
            found.push(Suggestion { change: Proposal::Toggle(toggle.clone()), then });
        }
    }
    let paths = |best_paths: BestPaths| best_paths.paths.unwrap_or(u64::MAX);
    match aim {
        Aim::Harder => found.sort_by_key(|found| (Reverse(length(found.then)), paths(found.then))),
        // Edits that make the solution shorter come last.
        Aim::Unique => found
            .sort_by_key(|found| (length(found.then) < length(now), paths(found.then), Reverse(length(found.then)))),
    }
    found.truncate(MAX_SUGGESTIONS);
    Some(found)
}

fn cells_on_path(puzzle: &Puzzle) -> BTreeSet<Cell> {
    if puzzle.has_several_pieces() {
        return BTreeSet::new();
    }
    let search = solve::finished(&with_optimal_algorithm(puzzle));
    cells_needed(&search).unwrap_or_else(|| search.path().into_iter().map(|state| search.rules.cell(state)).collect())
}

/// A board of thin walls is advised to change only those.
fn thin_walls_to_try(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Toggle> {
    let on_path = cells_on_path(puzzle);
    let mut walls: Vec<ThinWall> = toggleable_walls(puzzle).collect();
    walls.sort_by_key(|wall| wall.cells().iter().filter(|cell| !on_path.contains(cell)).count());
    let toggle = |wall: ThinWall| {
        let walls = symmetry.with_mirror_walls(puzzle.size(), wall);
        let stands = puzzle.thin_walls.contains(wall);
        let are_alike = walls.iter().all(|&image| puzzle.thin_walls.contains(image) == stands);
        are_alike.then_some(Toggle::ThinWalls { walls, is_built: !stands })
    };
    let toggles: BTreeSet<Toggle> = walls.into_iter().take(MAX_CELLS_TRIED).filter_map(toggle).collect();
    toggles.into_iter().collect()
}

/// The sets of cells to try. Ice counts as floor here, because a board of ice may have no other cell for a wall.
fn cells_to_try(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Toggle> {
    let size = puzzle.size();
    let without_ice = puzzle.without(ExtraRule::Ice);
    let on_path = cells_on_path(puzzle);
    // A suggestion never takes away a key, a door or ground that the maker has put there.
    let is_plain = |&cell: &Cell| matches!(without_ice.board.tile(cell), Tile::FLOOR | Tile::WALL);
    let mut cells: Vec<Cell> = toggleable(puzzle).filter(is_plain).collect();
    let all = cells.clone();
    cells.sort_by_key(|cell| !on_path.contains(cell));
    let has_one_tile = |group: &Vec<Cell>| {
        group.iter().all(|cell| {
            all.binary_search(cell).is_ok() && without_ice.board.tile(*cell) == without_ice.board.tile(group[0])
        })
    };
    let mut candidates: Vec<Vec<Cell>> = cells
        .into_iter()
        .take(MAX_CELLS_TRIED)
        .map(|cell| symmetry.with_mirror_images(size, cell))
        .filter(has_one_tile)
        .collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates
        .into_iter()
        .map(|cells| Toggle::Cells { is_built: puzzle.board.tile(cells[0]) != Tile::WALL, cells })
        .collect()
}
