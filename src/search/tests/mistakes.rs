//! The mistaken searches, and the marking of a student's table.

use proptest::prelude::*;

use crate::analysis::audit::Audit;
use crate::analysis::difference::{Fault, MoveFault};
use crate::analysis::{Comparison, Rival, full_bfs};
use crate::format::{distance_table, pieces};
use crate::puzzle::Puzzle;
use crate::search::Outcome;
use crate::search::mistakes::{CLASSIC, WITH_EXTRA_RULES, stack};
use crate::testing::{puzzle, puzzles, puzzles_with_extra_rules, seeded};
use crate::view::narration;

fn rivals() -> impl Iterator<Item = Rival> {
    CLASSIC.iter().chain(WITH_EXTRA_RULES).copied().map(Rival::Mistake).chain([Rival::Table(pieces::jumper())])
}

/// The mistaken answer, and what is said of each difference.
fn compare(text: &str, rival: &Rival) -> (Option<Outcome>, Vec<String>) {
    let Comparison { mistake, searches: [flood, wrong], differences, .. } = Comparison::new(&puzzle(text), rival);
    let said = differences.iter().map(|difference| narration::explanation(&flood, &mistake.unwrap(), difference));
    (wrong.outcome(), said.collect())
}

fn verdict(puzzle: &Puzzle, table: &str) -> String {
    let flood = full_bfs(puzzle);
    let audit = Audit::new(&flood, &distance_table::read(table).unwrap());
    audit.map_or_else(
        |error| narration::wrong_size(error, puzzle.size()),
        |audit| narration::audit_verdict(&flood, &audit),
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_wrong_answer_always_has_a_first_difference(puzzle in prop_oneof![puzzles(6), puzzles_with_extra_rules(5)]) {
        for Comparison { mistake, searches: [flood, wrong], differences, .. } in rivals().filter(|rival| rival.suits(&puzzle).is_ok()).map(|rival| Comparison::new(&puzzle, &rival)) {
            let mistake = mistake.unwrap();
            let is_right = wrong.outcome().is_some() && wrong.answer() == flood.answer();
            prop_assert!(is_right || !differences.is_empty(), "{}", mistake.name);
            prop_assert!((mistake.applies_to)(&puzzle) || differences.is_empty(), "{}", mistake.name);
            for difference in differences {
                match difference.fault {
                    Fault::WrongDistance { step: MoveFault::Refused(..), .. } => prop_assert!(!flood.board().extra_rules().is_empty() || puzzle.piece.moves.iter().any(|step| !step.clear.is_empty())),
                    Fault::NoMove { from, .. } if flood.board().extra_rules().is_empty() => {
                        let by = flood.board().cell(from).offset_to(flood.board().cell(difference.state));
                        prop_assert!(!pieces::jumper().offsets().contains(&by));
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn each_mistake_is_exposed_by_its_puzzle() {
    use Outcome::{Moves, NoPath};
    let expected = [
        ("never-marked", None, "nothing checks"),
        ("marked-too-late", Some(Moves(12)), "(1,1) was queued at distance 2, and is queued again at 2"),
        ("stack-for-queue", Some(Moves(13)), "its newest state"),
        ("zero-unvisited", Some(Moves(2)), "(0,0) was queued at distance 0"),
        ("forgotten-plane", Some(NoPath), "already marked by another state"),
        ("tight-turn", Some(Moves(1)), "wall at (0,0)"),
        ("wrong-pose", Some(Moves(3)), "the pose is part of the goal"),
        ("fire-goes-first", Some(Moves(4)), "just before the piece would come"),
        ("never-burns", Some(NoPath), "the fire never comes there"),
        ("ride-on", Some(Moves(4)), "ended at a visited cell"),
        ("table-typo", Some(Moves(1)), "(-2,-1)"),
    ];
    assert_eq!(expected.len(), rivals().count());
    for ((name, outcome, explanation), rival) in expected.into_iter().zip(rivals()) {
        let (answer, said) = compare(name, &rival);
        assert!(answer == outcome && said[0].contains(explanation), "{name}: {answer:?} {said:?}");
    }
    let stack = Rival::Mistake(stack::MISTAKE);
    assert!(
        compare("size = [1, 3]\nfloors = 3\nstart = { at = [0, 0], floor = 2 }", &stack).1[0]
            .contains("its newest state")
    );
    assert_eq!(compare("S...G", &stack), (Some(Moves(4)), Vec::new()));
}

#[test]
fn the_earliest_wrong_cell_of_a_table_is_named() {
    let board = puzzle("S.#.\n....\n#..G");
    for (table, words) in [
        ("0 1 -1 5\n1 2 3 4\n-1 3 4 5", "Every distance in the table is right."),
        ("1 2 0 0\n2 3 4 5\n0 4 5 6", "Every distance in the table is right, counting the start as 1."),
        (
            "0 1 -1 7\n1 2 5 6\n-1 3 4 5",
            "3 cells wrong. The earliest is (1,2), which has 5 but should be 3: move R leads there from (1,1), which \
             has 2.",
        ),
        ("0 1 2 3\n1 2 3 4\n-1 3 4 5", "2 cells wrong. The earliest is (0,2), which has 2 but is a wall."),
        (
            "2 1 0 5\n1 2 3 4\n0 3 4 5",
            "1 cell wrong. The earliest is (0,0), which has 2 but should be 0: it is a start, and a start must be \
             marked as visited.",
        ),
    ] {
        assert_eq!(verdict(&board, table), words);
    }
    assert!(verdict(&puzzle("breaks = 1\nboard = ['S#G', '...']"), "0 1 2\n1 2 3").starts_with("Every"));
    assert!(verdict(&board, &"0 1 2\n".repeat(4)).contains("swapped"));
}

#[test]
fn a_table_with_a_move_too_many_is_not_said_to_lack_one() {
    let table = puzzle("size = [1, 1]\n[piece]\nmoves = [[-1, 0], [1, 0], [0, -1], [0, 1], [2, 0]]").piece;
    let (_, said) = compare("size = [5, 5]\nstart = [0, 0]\ngoal = [4, 4]", &Rival::Table(table));
    assert!(said.len() == 1 && said[0].contains("(2,0), from (0,0), is not"), "{said:?}");
}
