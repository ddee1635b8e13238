//! Edits that would make a puzzle harder, or its solution unique.

use std::cmp::Reverse;

use super::best::with_optimal_algorithm;
use super::review::BestPaths;
use super::what_if::{cells_needed, toggleable, toggled};
use crate::analysis::solve;
use crate::progress;
use crate::puzzle::{Cell, ExtraRule, Puzzle, Symmetry, Tile};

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
    /// A cell and its mirror images. They all become `tile`.
    pub cells: Vec<Cell>,
    pub tile: Tile,
    /// The best paths after the edit.
    pub then: BestPaths,
}

/// Returns edits, the best first. If there is no path, they are edits that give one. The puzzle must have a goal.
pub fn suggestions(puzzle: &Puzzle, aim: Aim, symmetry: Symmetry) -> Vec<Suggestion> {
    let now = BestPaths::of(puzzle);
    let length = |best_paths: BestPaths| best_paths.best.map(|best| best.cost);
    let mut found = Vec::new();
    let candidates = cells_to_try(puzzle, symmetry);
    for (index, cells) in candidates.iter().enumerate() {
        progress::report(index as f64 / candidates.len() as f64);
        let other = toggled(puzzle, cells);
        let then = BestPaths::of(&other);
        let is_better = match aim {
            Aim::Unique if now.best.is_some() => then.paths.is_some() && then.paths < now.paths,
            _ => length(then) > length(now),
        };
        if then.best.is_some() && is_better {
            found.push(Suggestion { cells: cells.clone(), tile: other.board.tile(cells[0]), then });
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
    found
}

/// The sets of cells to try. Ice counts as floor here, because a board of ice may have no other cell for a wall.
fn cells_to_try(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let size = puzzle.size();
    let without_ice = puzzle.without(ExtraRule::Ice);
    let search = solve::finished(&with_optimal_algorithm(puzzle));
    let on_path = cells_needed(&search)
        .unwrap_or_else(|| search.path().into_iter().map(|state| search.rules.cell(state)).collect());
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
}
