//! Advice is held to really changing the puzzle, and searching it again.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::Toggle;
use super::*;
use crate::analysis::solve;
use crate::format::library::Shelf;
use crate::format::pieces;
use crate::progress::Progress;
use crate::puzzle::{Algorithm, Cell, Puzzle, Role, Symmetry, ThinWall, Tile, validate};
use crate::session::{Edit, Walk};
use crate::testing::{costly_puzzles, puzzle, puzzles, puzzles_with_extra_rules, seeded};

/// Each cell is toggled by the explorer's own edit.
fn by_editing(puzzle: &Puzzle) -> BTreeMap<Cell, Option<Best>> {
    let answer = |puzzle: &Puzzle| Best::found_by(&solve::finished(puzzle));
    let measure = |answer: Option<Best>| answer.map(|best| best.measure(puzzle.algorithm()));
    let toggle = |cell: Cell| {
        let tile = if puzzle.board.tile(cell) == Tile::WALL { Tile::FLOOR } else { Tile::WALL };
        Some((cell, answer(&Edit::Put(cell, tile).apply(puzzle).ok()?.0)))
    };
    let cells = puzzle.size().cells().filter(|cell| !puzzle.gems().contains(cell));
    cells.filter_map(toggle).filter(|&(_, then)| measure(then) != measure(answer(puzzle))).collect()
}

fn by_editing_thin_walls(puzzle: &Puzzle) -> BTreeMap<ThinWall, Option<Best>> {
    let answer = |puzzle: &Puzzle| Best::found_by(&solve::finished(puzzle));
    let measure = |answer: Option<Best>| answer.map(|best| best.measure(puzzle.algorithm()));
    let toggle = |wall: ThinWall| {
        let edit = Edit::ThinWalls { walls: vec![wall], is_built: !puzzle.thin_walls.contains(wall) };
        Some((wall, answer(&edit.apply(puzzle).ok()?.0)))
    };
    let walls = ThinWall::all_on(puzzle.size()).filter(|_| !puzzle.thin_walls.is_empty());
    walls.filter_map(toggle).filter(|&(_, then)| measure(then) != measure(answer(puzzle))).collect()
}

fn review(text: &str) -> String {
    let Review { best_paths, needless } = Review::of(&puzzle(text));
    [best_paths.to_string()].into_iter().chain(needless).collect::<Vec<_>>().join(" | ")
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_if_is_exact_for_every_piece_and_rule(
        puzzle in prop_oneof![puzzles(6), costly_puzzles(5), puzzles_with_extra_rules(5)],
        algorithm in prop::option::weighted(0.3, select(&Algorithm::ALL)),
    ) {
        let puzzle = Puzzle { algorithm, ..puzzle };
        if puzzle.has_goal() && validate(&puzzle).is_ok() {
            let WhatIf { changes, thin_changes, .. } = WhatIf::of(&puzzle);
            prop_assert_eq!((changes, thin_changes), (by_editing(&puzzle), by_editing_thin_walls(&puzzle)));
        }
    }

    #[test]
    fn the_shortcut_gives_what_a_search_for_each_cell_gives(mut puzzle in puzzles(14), piece in select(&["walker", "walker", "king", "knight"])) {
        puzzle.set_piece(pieces::named(piece).unwrap());
        (puzzle.breaks, puzzle.special) = (0, None);
        let locks: Vec<Cell> = puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()).collect();
        puzzle.board.paint(locks, Tile::FLOOR);
        prop_assert!(super::detours::changes(&puzzle).is_some());
        prop_assert_eq!(WhatIf::of(&puzzle), WhatIf::by_searching_each(&puzzle));
    }
}

#[test]
fn a_wall_is_tried_on_ice_on_an_exit_and_on_a_key() {
    for (text, cell, moves) in [
        ("board = ['S~~', '~~~', '~~~']\ngoal = [0, 1]", Cell::at(0, 2), Some(1)),
        ("goal = 'edge'\nboard = ['#.##', '#S..', '####']", Cell::at(0, 1), Some(2)),
        ("board = ['aSAG']", Cell::at(0, 0), None),
    ] {
        assert_eq!(WhatIf::of(&puzzle(text)).changes.get(&cell), Some(&moves.map(Best::plain)), "{text}");
    }
}

#[test]
fn the_shortcut_finds_long_detours() {
    use crate::generate::{BoardKind, Recipe, Scattering};
    for (kind, seed) in BoardKind::ALL.into_iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let size = crate::puzzle::Size::flat(9, 13);
        let board = Recipe { kind, size, piece: pieces::default(), walls: None, ground: Scattering::default(), seed }
            .puzzle()
            .unwrap();
        assert_eq!(WhatIf::of(&board).changes, by_editing(&board));
    }
}

#[test]
fn work_that_is_cancelled_stops() {
    let progress = Progress::default();
    let work = || {
        progress.cancel();
        WhatIf::of(&puzzle("thin-ice"))
    };
    assert_eq!(progress.watch(work), None);
}

#[test]
fn a_review_counts_the_paths_and_names_what_is_not_needed() {
    for (text, expected) in [
        ("S.G", "2 moves, 1 shortest path: the solution is unique"),
        ("board = ['S.', '.G']", "2 moves, 2 shortest paths: not unique"),
        ("board = ['S#Ga']", "no path"),
        ("board = ['aSAG']", "4 moves, 1 shortest path: the solution is unique"),
        ("board = ['SaAG']", "3 moves, 1 shortest path: the solution is unique | door A is not needed"),
        ("board = ['bSG']", "1 move, 1 shortest path: the solution is unique | key b is not needed"),
        (
            "board = ['SAG', '...']",
            "4 moves, 1 shortest path: the solution is unique | door A is never opened, and could be a wall",
        ),
        ("board = ['SP.PG']\nlegend.P.portal = 'step'", "3 moves, 1 shortest path: the solution is unique"),
        (
            "board = ['PSGP']\nlegend.P.portal = 'step'",
            "1 move, 1 shortest path: the solution is unique | portal P is not needed",
        ),
        (
            "breaks = 3\nboard = ['S#G']",
            "2 moves, 1 shortest path: the solution is unique | 1 of the 3 wall breaks would do",
        ),
        (
            "special = { piece = 'knight', budget = 1 }\nboard = ['SG']",
            "1 move, 1 shortest path: the solution is unique | no jump is needed",
        ),
        (
            "board = ['~SG']",
            "1 move, 1 shortest path: the solution is unique | the ice makes no difference to the length",
        ),
        ("costs = true\nboard = ['S3G', '...']", "cost 4 in 2 moves, 2 cheapest paths: not unique"),
        ("costs = true\nboard = ['S0G']", "cost 1 in 2 moves; the cheapest paths cannot be counted"),
    ] {
        assert_eq!(review(text), expected, "{text}");
    }
}

#[test]
fn suggestions_do_what_they_say_and_keep_a_symmetry() {
    let start = puzzle("size = [5, 7]\nstart = [0, 0]\ngoal = [3, 5]");
    for (aim, symmetry) in [(Aim::Unique, Symmetry::None), (Aim::Unique, Symmetry::HalfTurn)] {
        let mut board = start.clone();
        while let Some(first) = suggestions(&board, aim, symmetry).unwrap().first() {
            let Proposal::Toggle(toggle @ Toggle::Cells { cells, .. }) = &first.change else { panic!("{first:?}") };
            assert_eq!(*cells, symmetry.with_mirror_images(board.size(), cells[0]));
            board = toggle.applied_to(&board).unwrap();
            assert_eq!(Review::of(&board).best_paths, first.then);
        }
        assert!(Review::of(&board).best_paths.is_unique(), "{symmetry:?}");
    }
    let harder = suggestions(&puzzle("S.G\n...\n..."), Aim::Harder, Symmetry::None).unwrap();
    let wall = Toggle::Cells { cells: vec![Cell::at(0, 1)], is_built: true };
    assert_eq!((&harder[0].change, harder[0].then.best), (&Proposal::Toggle(wall), Some(Best::plain(4))));
}

#[test]
fn advice_on_a_maze_is_about_its_thin_walls() {
    let maze = puzzle("+--+--+\n|S |G |\n+  +  +\n|     |\n+  +--+\n|     |\n+--+--+");
    let (beside_start, below_start) = (ThinWall::right_of(Cell::at(0, 0)), ThinWall::below(Cell::at(0, 0)));
    let changes = WhatIf::of(&maze).thin_changes;
    assert_eq!((changes[&beside_start], changes[&below_start], changes.len()), (Some(Best::plain(1)), None, 4));
    let open = Puzzle { thin_walls: maze.thin_walls.without([beside_start]), ..maze };
    let harder = suggestions(&open, Aim::Harder, Symmetry::None).unwrap();
    assert_eq!(harder[0].change, Proposal::Toggle(Toggle::ThinWalls { walls: vec![beside_start], is_built: true }));
}

/// The obvious try is always to move as near to a goal as can be, without going back to where it has been.
fn obvious_try_succeeds(level: &Puzzle) -> bool {
    let mut walk = Walk::from_start(level, 0, "").unwrap();
    while !walk.has_arrived() && walk.best.first_bad_move().is_none() {
        let remoteness = |cell: Cell| {
            level
                .ends(Role::Goal)
                .iter()
                .map(|goal| cell.offset_to(goal.cell()))
                .map(|by| by.rows.pow(2) + by.cols.pow(2))
                .min()
        };
        let fresh = walk.options().into_iter().filter(|(_, next)| !walk.states.contains(next));
        let Some(option) = fresh.min_by_key(|&(_, next)| remoteness(walk.board().cell(next))) else { return false };
        walk.take(option);
    }
    walk.best.first_bad_move().is_none()
}

#[test]
fn every_level_has_one_solution_that_is_not_the_obvious_one_and_nothing_to_spare() {
    assert_eq!(Shelf::Levels.entries().count(), 24);
    for entry in Shelf::Levels.entries() {
        let level = entry.puzzle();
        let Review { best_paths, needless } = Review::of(&level);
        assert!(
            best_paths.is_unique() && needless.is_empty() && !obvious_try_succeeds(&level),
            "{}: {best_paths} {needless:?}",
            entry.name
        );
    }
}
