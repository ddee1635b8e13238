//! Names the cause of a failure, but only if it accounts for every input that was tried.

use std::io;
use std::time::Instant;

use super::examiner::{Examiner, PATIENCE, Trial, Verdict};
use super::habits::Habits;
use super::maker::{Maker, is_bare};
use super::waste;
use crate::format::Judge;
use crate::format::judge::{End, Field};
use crate::puzzle::{Puzzle, Role, Size};
use crate::scene::narration::lesson;
use crate::search::mistake::{CLASSIC, Harm, Mistake, marks_on_dequeue, no_visited_check, stack};
use crate::search::{GoalTest, Space};
use crate::words::{capitalised, count, list, shortened};
use std::sync::Arc;

/// One wrong answer can match a mistake by chance.
const FEWEST_WRONG: usize = 2;
/// The most cells of a board that is quick to try.
const SMALL: usize = 200;

/// One case, the right answer to it, and the program's.
struct Answered<'a> {
    case: &'a Puzzle,
    expected: String,
    got: &'a str,
}

impl Examiner<'_> {
    /// `untried` are the planned inputs that the failure cut short. The small ones are run for evidence.
    pub(super) fn diagnose(
        &mut self,
        failure: &Trial,
        untried: Vec<Vec<Puzzle>>,
        seed: u64,
    ) -> io::Result<Option<String>> {
        if failure.verdict.is_excess()
            && let Some(cause) = self.wastefulness(seed)?
        {
            return Ok(Some(cause));
        }
        if is_bare(self.judge)
            && let Some(cause) = self.faulty_table()?
        {
            return Ok(Some(cause));
        }
        let began = Instant::now();
        let mut stopped = 0;
        let is_small = |cases: &Vec<Puzzle>| cases.iter().all(|case| case.size().cell_count() <= SMALL);
        for cases in untried.into_iter().filter(is_small).take(70) {
            if began.elapsed() > PATIENCE || stopped > 1 {
                break;
            }
            stopped += usize::from(self.try_briefly(cases)?.verdict.is_excess());
        }
        let explain = |answers: Vec<_>| miscount(self.judge, &answers).or_else(|| known_mistake(self.judge, &answers));
        self.answered().and_then(explain).map_or_else(|| self.swapped_sides(), |cause| Ok(Some(cause)))
    }

    /// Every distinct case that was tried, the small first, if every one was answered.
    fn answered(&self) -> Option<Vec<Answered<'_>>> {
        let pairs: Vec<Vec<(&Puzzle, &str)>> = self.trials.iter().map(Trial::answers).collect::<Option<_>>()?;
        let mut seen = std::collections::HashSet::new();
        let text = |case: &Puzzle| self.judge.write(std::slice::from_ref(case));
        let distinct = pairs.into_iter().flatten().filter(|&(case, got)| seen.insert((text(case), got)));
        let mut answers: Vec<Answered<'_>> =
            distinct.map(|(case, got)| Answered { case, expected: self.judge.reply(case, 0), got }).collect();
        answers.sort_by_key(|answered| {
            let cells = answered.case.size().cell_count();
            (cells > SMALL, answered.got == answered.expected, cells)
        });
        (answers.iter().filter(|answered| answered.got != answered.expected).count() >= FEWEST_WRONG).then_some(answers)
    }

    /// A program that takes the header's rows for its columns is right once they are swapped for it.
    fn swapped_sides(&mut self) -> io::Result<Option<String>> {
        let is_square = |trial: &&Trial| trial.cases.iter().all(|case| case.size().rows == case.size().cols);
        let is_right = |trial: &&Trial| trial.verdict == Verdict::Agree;
        let (square, oblong): (Vec<&Trial>, Vec<&Trial>) = self.trials.iter().partition(is_square);
        let (passed, failed): (Vec<&Trial>, Vec<&Trial>) = oblong.iter().copied().rev().partition(is_right);
        if failed.len() < 6 || square.len() < 6 || !square.iter().all(is_right) {
            return Ok(None);
        }
        let right = format!("right on all {} with a square board", count(square.len(), "input"));
        let evidence = format!("It is {right}, and wrong on {} of the {} others", failed.len(), oblong.len());
        let is_mostly_wrong = 3 * failed.len() >= oblong.len();
        // An open board is the same either way round, so some that it got right are asked again too.
        let again = failed.iter().take(10).chain(passed.iter().take(10));
        for cases in again.map(|trial| trial.cases.clone()).collect::<Vec<_>>() {
            let swapped = self.judge.write_claiming(&cases, |size| Size { rows: size.cols, cols: size.rows, ..size });
            if self.run(swapped, cases, self.brief())?.verdict != Verdict::Agree {
                let suspicion = format!("Rows and columns seem to be swapped somewhere. {evidence}.");
                return Ok(is_mostly_wrong.then_some(suspicion));
            }
        }
        let cols_first =
            self.judge.header().windows(2).any(|parts| (parts[0].field, parts[1].field) == (Field::Cols, Field::Rows));
        let order = if cols_first { "columns first, then rows" } else { "rows first, then columns" };
        Ok(Some(format!(
            "Rows and columns are swapped: the header gives {order}. {evidence}, but right again when the two numbers \
             are swapped for it."
        )))
    }

    /// It is stopped just where a wasteful mistake would explode, on boards that are no work for a right program.
    fn wastefulness(&mut self, seed: u64) -> io::Result<Option<String>> {
        let mut maker = Maker::new(self.judge, seed);
        let probes = waste::probes(&mut maker);
        let is_trivial =
            |case: &Puzzle| waste::entries(&no_visited_check::MISTAKE, std::slice::from_ref(case)) < waste::SLIGHT;
        let trivial: Vec<Puzzle> = (0..400).filter_map(|_| maker.any(4)).filter(is_trivial).take(4).collect();
        for case in trivial {
            if self.try_briefly(vec![case])?.verdict != Verdict::Agree {
                return Ok(None);
            }
        }
        for cases in probes.into_iter().map(|case| vec![case]) {
            if self.trials.iter().all(|trial| trial.cases != cases) {
                self.try_briefly(cases)?;
            }
        }
        let accounts = |mistake: &Mistake| {
            self.trials.iter().all(|trial| match trial.verdict {
                Verdict::Agree => waste::entries(mistake, &trial.cases) < waste::HOPELESS,
                verdict => verdict.is_excess() && waste::entries(mistake, &trial.cases) > waste::BEARABLE,
            })
        };
        let causes = [no_visited_check::MISTAKE, marks_on_dequeue::MISTAKE].into_iter().filter(accounts);
        let causes: Vec<String> = causes.map(|mistake| format!("{} ({})", mistake.name, lesson(&mistake))).collect();
        Ok((!causes.is_empty()).then(|| {
            format!(
                "The work explodes on just those inputs where it would from {}. A recursion that tries every path can do the same.",
                list(causes, "or")
            )
        }))
    }
}

/// Off by one, or the wrong word for "unreachable", or both.
fn miscount(judge: &Judge, answers: &[Answered<'_>]) -> Option<String> {
    let (cut_off, reachable): (Vec<&Answered<'_>>, Vec<&Answered<'_>>) =
        answers.iter().partition(|answered| answered.expected == judge.no_path.tail.as_str());
    let shifted = |line: &str, by: i64| {
        let shift = |word: &str| word.parse::<i64>().map_or(word.to_owned(), |number| (number + by).to_string());
        line.split(' ').map(shift).collect::<Vec<_>>().join(" ")
    };
    // Many programs deal with "already there" apart from the rest, and get it right.
    let is_off_by = |by: i64| {
        reachable.iter().all(|answered| {
            answered.got == shifted(&answered.expected, by)
                || (answered.got == answered.expected
                    && answered.expected == judge.prints.fill(|field| usize::from(field == Field::Cells).to_string()))
        })
    };
    let by = [0, 1, -1].into_iter().find(|&by| is_off_by(by))?;
    let instead = cut_off.first().map(|first| first.got).filter(|&got| got != judge.no_path.tail.as_str());
    let is_consistent = cut_off.iter().all(|answered| answered.got == instead.unwrap_or(judge.no_path.tail.as_str()));
    if !is_consistent || (by != 0 && reachable.len() < 5) {
        return None;
    }
    let how = match (by, judge.prints.has(Field::Cells)) {
        (1, _) if judge.is_flood() => "large: the cells that begin ripe are day 0, not day 1",
        (1, true) => "large",
        (1, _) => "large: it counts cells, but this judge counts moves, so the start is 0",
        (_, true) => "small: it counts moves, but this judge counts cells, both ends included",
        _ => "small",
    };
    let counting = (by != 0).then(|| format!("Every answer is off by one, too {how}."));
    let unreachable = instead.map(|got| {
        let got = shortened(got, 40);
        format!(
            "Where the goal is unreachable it prints `{got}`, but this judge expects `{}`.",
            judge.no_path.tail.as_str()
        )
    });
    Some(counting.into_iter().chain(unreachable).collect::<Vec<_>>().join(" "))
}

/// A classic mistake that gives the program's very answers, with the moves in some order.
fn known_mistake(judge: &Judge, answers: &[Answered<'_>]) -> Option<String> {
    let spaces: Vec<Arc<Space>> = answers.iter().map(|answered| Arc::new(Space::new(answered.case))).collect();
    let moves = spaces.iter().map(|space| space.most_moves()).max()?;
    let began = Instant::now();
    let matches = |mistake: &&Mistake| {
        let gives = |habits: Habits<'_>, space: &Arc<Space>, got: &str| {
            began.elapsed() < PATIENCE && judge.reply_by(&habits.search(mistake, space), 0) == got
        };
        let orders = orders(if mistake.order_matters { moves } else { 0 });
        let may_test_late = **mistake == stack::MISTAKE && judge.end(Role::Goal) == End::Many;
        let goal_tests = std::iter::once(None).chain(may_test_late.then_some(Some(GoalTest::WhenTaken)));
        let mut habits = goal_tests.flat_map(|goal_test| orders.iter().map(move |order| Habits { order, goal_test }));
        habits.any(|habits| spaces.iter().zip(answers).all(|(space, answered)| gives(habits, space, answered.got)))
    };
    let can_mislead = |mistake: &&Mistake| {
        mistake.harm != Harm::Waste && answers.iter().any(|answered| (mistake.applies_to)(answered.case))
    };
    let mistake = CLASSIC.iter().filter(can_mislead).find(matches)?;
    let plane = match judge.budget.end() {
        0 if judge.has_keys() => "keys held",
        0 => "pose",
        _ if judge.has(Field::Jumps) => "jumps used",
        _ => "breaks used",
    };
    Some(format!(
        "{}: {}. A search with that mistake gives the program's answers on all {} tried.",
        capitalised(mistake.name),
        (mistake.lesson)(plane),
        count(answers.len(), "case")
    ))
}

/// The orders in which a program may try so many moves. Of more than eight, only the first four are
/// shuffled, before or after the rest.
fn orders(moves: usize) -> Vec<Vec<usize>> {
    let shuffled = if moves > 8 { 4 } else { moves };
    let mut orders: Vec<Vec<usize>> = vec![Vec::new()];
    for edge in 0..shuffled {
        let inserted = |order: &[usize], place: usize| [&order[..place], &[edge], &order[place..]].concat();
        orders = orders.iter().flat_map(|order| (0..=edge).rev().map(move |place| inserted(order, place))).collect();
    }
    let rest: Vec<usize> = (shuffled..moves).collect();
    let rest_first = orders.iter().filter(|_| !rest.is_empty()).map(|order| [&rest[..], order].concat());
    orders.iter().map(|order| [order, &rest[..]].concat()).chain(rest_first).collect()
}
