//! Tests of generated puzzles, and of generated cases for a judge.

use super::judged_tiles::is_walled;
use super::{BoardKind, Random, Recipe, Scattering, judged};
use crate::analysis::solve;
use crate::format::judge::{BUILT_IN, BuiltInProblem, output, writer};
use crate::format::{Format, Input, Overrides, Source, pieces};
use crate::puzzle::{Puzzle, Size, validate};
use crate::search::Outcome;

fn recipe(kind: BoardKind, size: Size, seed: u64) -> Recipe {
    Recipe::new(kind, size, pieces::default(), seed)
}

fn moves(recipe: &Recipe) -> usize {
    let puzzle = recipe.puzzle().unwrap();
    assert_eq!(validate(&puzzle), Ok(()));
    let Outcome::Moves(moves) = solve::answer(&puzzle).outcome else { panic!("no path for {recipe:?}") };
    moves
}

#[test]
fn every_kind_has_a_path_for_every_piece_and_hard_is_longer() {
    for piece in &pieces::ALL {
        let [scatter, maze, rooms, hard, thin] =
            BoardKind::ALL.map(|kind| moves(&Recipe::new(kind, Size::flat(11, 14), piece.piece(), 3)));
        let lengths = format!("{}: {scatter} {maze} {rooms} {hard}", piece.name);
        assert!(scatter > 0 && thin > 0 && maze > 0 && rooms > 0 && 2 * hard > 3 * scatter, "{lengths}");
    }
}

#[test]
fn hard_is_longer_on_a_large_board_too() {
    let size = Size::flat(700, 700);
    assert!(moves(&recipe(BoardKind::Hard, size, 1)) > 5 * moves(&recipe(BoardKind::Scatter, size, 1)));
}

#[test]
fn awkward_recipes_give_a_puzzle_or_a_reason() {
    for kind in BoardKind::ALL {
        for (rows, cols) in [(1, 1), (1, 7), (2, 2), (3, 1)] {
            let size = Size { floors: 2, rows, cols };
            let all_wall =
                |name| Recipe { walls: Some(100), ..Recipe::new(kind, size, pieces::named(name).unwrap(), 1) };
            moves(&all_wall("knight"));
            assert_eq!(all_wall("log").puzzle().is_ok(), rows.max(cols) >= 3);
        }
    }
}

#[test]
fn ground_is_scattered_among_the_same_walls() {
    let plain = recipe(BoardKind::Rooms, Size::flat(15, 21), 7);
    let with_ground = Recipe { ground: Scattering { ice: 30, arrows: 5, portals: 2, fires: 1 }, ..plain.clone() };
    let mut puzzle = with_ground.puzzle().unwrap();
    assert_eq!(puzzle.extra_rules().len(), 4);
    for rule in puzzle.extra_rules() {
        puzzle = puzzle.without(rule);
    }
    assert_eq!(puzzle.board, plain.puzzle().unwrap().board);
    assert!(moves(&with_ground) > 0);
    let crowded = Recipe { ground: Scattering { fires: 999, ..Scattering::default() }, ..plain };
    assert!(crowded.puzzle().unwrap_err().to_string().contains("no room"));
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let boards = BoardKind::ALL.map(|kind| recipe(kind, Size::flat(9, 17), 7).puzzle().unwrap());
    insta::assert_snapshot!(boards.iter().map(crate::format::toml::write).collect::<String>());
}

#[test]
fn every_kind_of_case_is_a_valid_input_of_its_judge() {
    for judge in BUILT_IN.iter().map(BuiltInProblem::judge) {
        for seed in 0..12 {
            let mut random = Random::new(seed);
            let size = judged::size(judge, 7, &mut random);
            let recipe = Recipe::new(BoardKind::ALL[seed as usize % 4], size, judge.piece(), seed);
            let Ok(puzzle) = judged::case(judge, &recipe, judged::budget(judge, size, &mut random)) else {
                let has_no_room = size.cell_count() == 1 || (is_walled(judge) && size.cell_count() == 9);
                assert!(has_no_room, "{} {recipe:?}", judge.id);
                continue;
            };
            let overrides = Overrides { format: Some(Format::Judge(judge)), ..Overrides::default() };
            let text = writer::write(judge, std::slice::from_ref(&puzzle));
            let input = Input::parse(Source::Named("text"), text.into(), &overrides).unwrap();
            let read = input.case(0).unwrap();
            assert_eq!(read, Puzzle { grounds: read.grounds.clone(), ..puzzle.clone() }, "{}", judge.id);
            assert_eq!(output::expected(judge, &read, 0), output::expected(judge, &puzzle, 0));
        }
    }
}
