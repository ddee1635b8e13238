//! Edits that would make a puzzle harder, or its solution unique.

use std::cmp::Reverse;

use super::best::surely;
use super::review::Standing;
use super::what_if::{toggleable, toggled, touched};
use crate::analysis::solve;
use crate::progress;
use crate::puzzle::{Cell, ExtraRule, Puzzle, Symmetry, Tile};

/// So many are offered.
const MOST: usize = 5;
/// So many cells are tried, those on the path first.
const MOST_TRIED: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Harder,
    Unique,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// A cell and its mirror images, and what they become.
    pub cells: Vec<Cell>,
    pub tile: Tile,
    pub then: Standing,
}

/// The best first. A puzzle with no path is offered whatever gives it one. It must have a goal.
pub fn suggestions(puzzle: &Puzzle, aim: Aim, symmetry: Symmetry) -> Vec<Suggestion> {
    let now = Standing::of(puzzle);
    let length = |standing: Standing| standing.best.map(|best| best.cost);
    let mut found = Vec::new();
    let orbits = orbits(puzzle, symmetry);
    for (index, cells) in orbits.iter().enumerate() {
        progress::report(index as f64 / orbits.len() as f64);
        let other = toggled(puzzle, cells);
        let then = Standing::of(&other);
        let is_better = match aim {
            Aim::Unique if now.best.is_some() => then.paths.is_some() && then.paths < now.paths,
            _ => length(then) > length(now),
        };
        if then.best.is_some() && is_better {
            found.push(Suggestion { cells: cells.clone(), tile: other.board.tile(cells[0]), then });
        }
    }
    let paths = |standing: Standing| standing.paths.unwrap_or(u64::MAX);
    match aim {
        Aim::Harder => found.sort_by_key(|found| (Reverse(length(found.then)), paths(found.then))),
        // A shorter puzzle is a poor way to a unique one.
        Aim::Unique => found
            .sort_by_key(|found| (length(found.then) < length(now), paths(found.then), Reverse(length(found.then)))),
    }
    found.truncate(MOST);
    found
}

/// The sets of cells to try. Where there is ice, a wall may be put on that too, or there might be no place for one.
fn orbits(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let size = puzzle.size();
    let bare = puzzle.without(ExtraRule::Ice);
    let search = solve::finished(&surely(puzzle));
    let on_path =
        touched(&search).unwrap_or_else(|| search.path().into_iter().map(|state| search.rules.cell(state)).collect());
    let mut cells: Vec<Cell> = toggleable(&bare).collect();
    let all = cells.clone();
    cells.sort_by_key(|cell| !on_path.contains(cell));
    let is_alike = |orbit: &Vec<Cell>| {
        orbit.iter().all(|cell| all.binary_search(cell).is_ok() && bare.board.tile(*cell) == bare.board.tile(orbit[0]))
    };
    let mut orbits: Vec<Vec<Cell>> =
        cells.into_iter().take(MOST_TRIED).map(|cell| symmetry.orbit(size, cell)).filter(is_alike).collect();
    orbits.sort_unstable();
    orbits.dedup();
    orbits
}
