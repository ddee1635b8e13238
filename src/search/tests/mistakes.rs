//! The mistaken searches, and the marking of a student's table.

use proptest::prelude::*;

use crate::format::{distance_table, pieces};
use crate::search::mistake::{Audit, Difference, Mistake, Run};
use crate::search::{Outcome, Search};
use crate::testing::{puzzle, puzzles, seeded};

fn compare(text: &str, mistake: &Mistake) -> (Option<Outcome>, Option<Difference>) {
    let flood = Search::flooded(&puzzle(text));
    let [right, wrong] =
        [None, Some(mistake)].map(|mistake| Run::new(&flood.space, mistake, Default::default(), 50_000));
    (wrong.answer.map(|answer| answer.outcome), Difference::first(&flood, &right, &wrong, mistake))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_run_with_no_mistake_is_the_true_search(puzzle in puzzles(7)) {
        let search = Search::finished(&puzzle);
        let run = Run::new(&search.space, None, Default::default(), usize::MAX);
        prop_assert_eq!(run.answer, Some(search.answer()));
        prop_assert!(run.entries.iter().map(|entry| entry.state).eq(search.trace.states(0..search.trace.seen()).iter().copied()));
    }

    #[test]
    fn a_wrong_answer_always_has_a_first_difference(puzzle in puzzles(6)) {
        let flood = Search::flooded(&puzzle);
        let right = Run::new(&flood.space, None, Default::default(), usize::MAX);
        for mistake in Mistake::CLASSIC.into_iter().chain([Mistake::Table(pieces::jumper())]) {
            let wrong = Run::new(&flood.space, Some(&mistake), Default::default(), 5_000);
            let difference = Difference::first(&flood, &right, &wrong, &mistake);
            prop_assert!(wrong.answer == right.answer || difference.is_some(), "{mistake:?}");
            let said = [difference.clone(), Difference::decisive(&flood, &right, &wrong, &mistake)].into_iter().flatten();
            let said: String = said.map(|difference| difference.explanation).collect();
            prop_assert!(Mistake::LandingOnly.applies_to(&puzzle) || !said.contains("is not allowed"), "{said}");
            prop_assert!(pieces::jumper().offsets().iter().all(|by| !said.contains(&format!("lacks {by}"))), "{said}");
            prop_assert!(mistake.applies_to(&puzzle) || difference.is_none(), "{mistake:?}");
        }
    }
}

#[test]
fn each_mistake_is_exposed_by_its_puzzle() {
    use Outcome::{Moves, NoPath};
    for (name, mistake, outcome, explanation) in [
        ("never-marked", Mistake::NoVisitedCheck, None, "nothing checks"),
        (
            "marked-too-late",
            Mistake::MarkOnDequeue,
            Some(Moves(12)),
            "(1,1) was queued at distance 2, and is queued again at 2",
        ),
        ("stack-for-queue", Mistake::Stack, Some(Moves(13)), "its newest state"),
        ("zero-unvisited", Mistake::ZeroMeansUnvisited, Some(Moves(2)), "(0,0) was queued at distance 0"),
        ("forgotten-plane", Mistake::ForgetsPlane, Some(NoPath), "already marked by another state"),
        ("tight-turn", Mistake::LandingOnly, Some(Moves(1)), "wall at (0,0)"),
        ("wrong-pose", Mistake::GoalIgnoresPose, Some(Moves(3)), "the pose is part of the goal"),
        ("table-typo", Mistake::Table(pieces::jumper()), Some(Moves(1)), "(-2,-1)"),
    ] {
        let (answer, difference) = compare(name, &mistake);
        assert_eq!(answer, outcome, "{name}");
        assert!(difference.as_ref().unwrap().explanation.contains(explanation), "{name}: {difference:?}");
    }
    let on_floors = compare("size = [1, 3]\nfloors = 3\nstart = { at = [0, 0], floor = 2 }", &Mistake::Stack).1;
    assert!(on_floors.unwrap().explanation.contains("its newest state"));
    assert_eq!(compare("S...G", &Mistake::Stack), (Some(Moves(4)), None));
}

#[test]
fn the_earliest_wrong_cell_of_a_table_is_named() {
    let flood = Search::flooded(&puzzle("S.#.\n....\n#..G"));
    for (table, verdict) in [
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
        assert_eq!(Audit::new(&flood, &distance_table::read(table).unwrap()).unwrap().verdict, verdict);
    }
    let breaking = Search::flooded(&puzzle("breaks = 1\nboard = ['S#G', '...']"));
    assert!(Audit::new(&breaking, &distance_table::read("0 1 2\n1 2 3").unwrap()).unwrap().earliest.is_none());
    assert!(Audit::new(&flood, &vec![vec![None; 3]; 4]).unwrap_err().contains("swapped"));
}

#[test]
fn a_table_with_a_move_too_many_is_not_said_to_lack_one() {
    let flood = Search::flooded(&puzzle("size = [5, 5]\nstart = [0, 0]\ngoal = [4, 4]"));
    let table = puzzle("size = [1, 1]\n[piece]\nmoves = [[-1, 0], [1, 0], [0, -1], [0, 1], [2, 0]]").piece;
    let mistake = Mistake::Table(table);
    let [right, wrong] = [None, Some(&mistake)].map(|mistake| Run::new(&flood.space, mistake, Default::default(), 999));
    assert!(
        Difference::first(&flood, &right, &wrong, &mistake).unwrap().explanation.contains("(2,0), from (0,0), is not")
    );
    assert_eq!(Difference::decisive(&flood, &right, &wrong, &mistake), None);
}
