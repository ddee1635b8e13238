//! Edits, undo, playback across edits, and recovery.

use proptest::prelude::*;

use super::recovery::{AbandonedEdits, RecoveryWriter};
use super::*;
use crate::format::pieces;
use crate::generate::Random;
use crate::puzzle::{Cell, Placement, Puzzle, Role, Size, Special, Tile, validate};
use crate::rules::State;
use crate::search::{Direction, Moment, Outcome, StepSize};
use crate::testing::{puzzle, puzzles, seeded};

fn session(text: &str) -> Session {
    Session::new(Document::new(puzzle(text), None, Store::fresh(None)))
}

fn wall(session: &mut Session, row: usize, col: usize, tile: Tile) {
    session.edit(&Edit::Put(Cell::at(row, col), tile), UndoStep::New).unwrap();
}

fn random_edit(puzzle: &Puzzle, random: &mut Random) -> Edit {
    let mut cell = || puzzle.size().nth_cell(random.below(puzzle.size().cell_count()));
    let (cell, other) = (cell(), cell());
    let (role, end) = (random.pick(&Role::BOTH), Placement::new(cell, random.below(puzzle.piece.poses.len())));
    match random.below(11) {
        0 => Edit::Line(cell.line_to(other), Tile::WALL),
        1 => Edit::Put(cell, Tile::from_symbol(random.pick(b".#aAE")).unwrap()),
        2 => Edit::Erase(cell),
        3 => Edit::Place(role, end),
        4 => Edit::Toggle(role, end),
        5 => Edit::Turn(role, cell),
        6 => {
            Edit::Resize(Size { floors: random.within(1..=2), rows: random.within(1..=7), cols: random.within(1..=7) })
        }
        7 => Edit::Piece(pieces::ALL[random.below(pieces::ALL.len())].piece()),
        8 => Edit::Breaks(random.below(3)),
        9 => Edit::Special(Some(Special { piece: pieces::jumper(), budget: random.below(3) })),
        _ => Edit::ClearWalls,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn edits_keep_the_puzzle_sound_and_undo_restores_each(first in puzzles(6), seed in any::<u64>()) {
        let (mut session, mut random) = (Session::new(Document::new(first.clone(), None, Store::fresh(None))), Random::new(seed));
        let mut states = vec![first];
        for _ in 0..20 {
            let edit = random_edit(session.puzzle(), &mut random);
            if let Ok(Some(_)) = session.edit(&edit, UndoStep::New) {
                states.push(session.puzzle().clone());
            }
            prop_assert_eq!(session.puzzle(), states.last().unwrap());
            prop_assert_eq!(validate(session.puzzle()), Ok(()));
            prop_assert!(session.document.text().is_ok());
        }
        for state in states.iter().rev().skip(1) {
            session.undo().unwrap();
            prop_assert_eq!(session.puzzle(), state);
        }
        prop_assert!(session.undo().is_none() && !session.document.is_modified());
        while session.redo().is_some() {}
        prop_assert_eq!(session.puzzle(), states.last().unwrap());
    }
}

#[test]
fn an_edit_that_shortens_the_search_remembers_the_layer() {
    let mut session = session("S#G\n.#.\n...");
    for _ in 0..5 {
        session.playback.step(Direction::Forward, StepSize::Layer);
    }
    wall(&mut session, 0, 1, Tile::FLOOR);
    assert_eq!((session.playback.moment(), session.playback.outcome()), (Moment::at(2), Some(Outcome::Moves(2))));
    session.undo();
    assert_eq!((session.playback.moment(), session.playback.outcome()), (Moment::at(5), None));
}

#[test]
fn an_edit_at_the_end_stays_at_that_layer() {
    let mut session = session("S.G\n...");
    session.playback.go_to(Moment::END);
    assert!(session.playback.is_at_end());
    wall(&mut session, 0, 1, Tile::WALL);
    assert_eq!((session.playback.moment(), session.playback.outcome()), (Moment::at(2), None));
}

#[test]
fn steps_wait_for_a_search_that_is_still_running() {
    let mut session = session("size = [1500, 1500]\nstart = [0, 0]\ngoal = [1499, 1499]");
    assert!(session.playback.is_searching());
    session.playback.go_to(Moment::END);
    assert_eq!(session.playback.outcome(), None);
    while session.playback.has_work() {
        session.playback.work();
    }
    assert_eq!(session.playback.path().map(<[State]>::len), Some(2999));
}

#[test]
fn the_history_of_a_huge_board_is_bounded() {
    let mut session = session("size = [4096, 4096]");
    for edit in 0..4000 {
        wall(&mut session, edit, edit, Tile::WALL);
    }
    assert!(session.document.history.bytes() <= 96 << 20);
    assert!((1000..4000).contains(&std::iter::from_fn(|| session.undo()).count()));
}

#[test]
fn only_edits_whose_explorer_is_gone_are_offered() {
    let folder = tempfile::tempdir().unwrap();
    let mut edited = session("S.G");
    wall(&mut edited, 0, 1, Tile::WALL);
    let mut recovery_writer = RecoveryWriter::new(folder.path().to_owned());
    recovery_writer.keep([&edited.document].into_iter());
    while !std::fs::read_dir(&folder)
        .unwrap()
        .any(|file| file.unwrap().path().extension().is_some_and(|ending| ending == "json"))
    {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(AbandonedEdits::find(folder.path(), None).is_none());
    drop(recovery_writer);
    let abandoned = AbandonedEdits::find(folder.path(), None).unwrap();
    assert!(AbandonedEdits::find(folder.path(), None).is_none());
    let recovered = abandoned.documents().unwrap().remove(0);
    assert!(recovered.puzzle() == edited.puzzle() && recovered.is_modified());
    abandoned.discard();
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
