//! Looks for a model that gives exactly the program's answers, and tests it on new cases.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use super::evidence::{CaseResult, MAX_CELLS, case_results};
use crate::analysis::Rival;
use crate::check::bug_models::BugModel;
use crate::check::examiner::Examiner;
use crate::check::inputs::TestPlan;
use crate::check::move_orders::orders;
use crate::check::observation::Observation;
use crate::check::time_box::TimeBox;
use crate::check::trial::{Trial, Verdict};
use crate::format::Judge;
use crate::format::judge::{End, Field, lines, output};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::words::{count, one_line, shortened};

/// Fewer wrong answers than this can match a model by chance.
const MIN_WRONG: usize = 3;
/// A model is believed only after this many new cases, on which it predicts a wrong answer.
const TESTS: usize = 4;
/// What a program may add to every answer: nothing, or one too many or too few.
const OFF_BY_ONE: &[i64] = &[0, 1, -1];

/// How the program's answers match those of some search.
struct Match {
    /// What the program adds to each answer.
    shift: i64,
    /// What the program does where that search finds no path, in words. `None` if it prints what it should.
    on_no_path: Option<String>,
}

pub fn that_fits(examiner: &mut Examiner<'_>, plan: &TestPlan) -> io::Result<Option<Observation>> {
    let (judge, mut time_box) = (examiner.judge, TimeBox::start());
    let mut results = case_results(examiner);
    if results.iter().all(CaseResult::is_right) || examiner.trials.iter().any(cannot_be_compared) {
        return Ok(None);
    }
    if let Some(observation) = wrong_count(judge, &finished(&results)) {
        return Ok(Some(observation));
    }
    if let Some(observation) = dull_cause(judge, &finished(&results)) {
        return Ok(Some(observation));
    }
    let orders = orders(results.iter().map(|result| result.rules.max_moves()).max().unwrap_or(0));
    for model in &plan.models {
        let Some((order, _)) = fit(judge, model, &orders, &finished(&results)) else { continue };
        let exposing = plan.exposed_by(model, order).step_by(11).map(|index| plan.pool[index].0.puzzle());
        let is_new = |&case: &&Puzzle| results.iter().all(|result| result.case() != case);
        for case in exposing.filter(is_new).take(TESTS) {
            if time_box.is_over() {
                break;
            }
            examiner.try_with_short_limit(vec![case.clone()])?;
        }
        results = case_results(examiner);
        let wrong = results.iter().filter(|result| !result.is_right()).count();
        let results = finished(&results);
        if wrong >= MIN_WRONG
            && dull_misses(judge, &results).into_iter().all(|misses| misses >= MIN_WRONG)
            && let Some((_, found)) = fit(judge, model, &orders, &results)
        {
            let (words, cases) = (&model.words, count(results.len(), "case"));
            let mut fact = format!(
                "{words}. A search with that mistake gives the program's answers on all {cases} that it finished."
            );
            if let Some(instead) = found.on_no_path
                && !judge.prints.has(Field::Distances)
            {
                fact += &format!(" Where that finds no path, the program {instead}.");
            }
            return Ok(Some(Observation::fact(fact).shown_by(model.mistake.map(Rival::Mistake))));
        }
    }
    Ok(None)
}

/// How many of the program's answers each dull model gets wrong: one that never moves, and one that always prints the same.
/// A model of a real mistake is named only if it does clearly better than both.
fn dull_misses(judge: &Judge, results: &[&CaseResult]) -> [usize; 2] {
    let still = BugModel::of_moves("", Arc::new(|_, _, _, _| false));
    let is_missed = |result: &&&CaseResult| {
        let reply = still.reply(judge, &result.rules, result.index, &[]).unwrap_or(result.expected.clone());
        result.got.as_ref().is_some_and(|got| lines(got) != lines(&reply))
    };
    let answers: Vec<&String> = results.iter().filter_map(|result| result.got.as_ref()).collect();
    let most_usual = answers.iter().take(200).map(|one| answers.iter().filter(|other| *other == one).count()).max();
    [results.iter().filter(is_missed).count(), answers.len() - most_usual.unwrap_or(0)]
}

fn dull_cause(judge: &Judge, results: &[&CaseResult]) -> Option<Observation> {
    let answers: Vec<&String> = results.iter().filter_map(|result| result.got.as_ref()).collect();
    let all = format!("On all {} that it answered", count(answers.len(), "case"));
    match dull_misses(judge, results) {
        _ if answers.len() < 10 => None,
        [_, 0] => Some(Observation::fact(format!("{all}, it prints `{}`.", shortened(&one_line(answers[0]), 40)))),
        [0, _] => Some(Observation::fact(format!("{all}, it answers as a search would that never leaves its start."))),
        _ => None,
    }
}

/// Whether it is a wrong answer that is too large to compare with a model. It could contradict any of them.
fn cannot_be_compared(trial: &Trial) -> bool {
    let is_too_large = trial.answers().is_none() || trial.cells() > MAX_CELLS;
    trial.verdict == Verdict::WrongAnswer && trial.cases.len() == 1 && is_too_large
}

/// The results of the runs that were not stopped.
fn finished(results: &[CaseResult]) -> Vec<&CaseResult> {
    results.iter().filter(|result| !result.verdict.was_stopped()).collect()
}

/// The first order of the moves in which `model` gives the program's answers. It looks for one second at most.
fn fit<'a>(
    judge: &Judge,
    model: &BugModel,
    orders: &'a [Vec<usize>],
    results: &[&CaseResult],
) -> Option<(&'a [usize], Match)> {
    let (first_wrong, began) = (results.first()?, Instant::now());
    let shifts = if model.is_a_count() { OFF_BY_ONE } else { &[0] };
    let orders = if model.order_matters { orders } else { &orders[..1] };
    for order in orders.iter().take_while(|_| began.elapsed().as_secs_f64() < 1.0) {
        let reply = |result: &CaseResult| {
            let reply = model.reply(judge, &result.rules, result.index, order);
            reply.map_or(result.expected.clone(), |reply| lines(&reply).join("\n"))
        };
        // Paths are compared only by their lengths, so a model that is right here could still match by accident.
        if reply(first_wrong) != first_wrong.expected
            && let Some(found) = compare(judge, results, shifts, reply)
        {
            return Some((order, found));
        }
    }
    None
}

/// Compares the program's answers with `reply`, allowing for one of `shifts`.
fn compare(
    judge: &Judge,
    results: &[&CaseResult],
    shifts: &[i64],
    reply: impl Fn(&CaseResult) -> String,
) -> Option<Match> {
    // A program may print any shortest path, so only the lines before the path are compared.
    let compared_lines = if judge.prints.has(Field::Path) { 2 } else { usize::MAX };
    let is_same = |a: &str, b: &str| lines(a).iter().take(compared_lines).eq(lines(b).iter().take(compared_lines));
    let mut shifts = shifts.to_vec();
    // What the program did on the first case with no path, and whether that was right.
    let mut first_with_no_path = None;
    for &result in results {
        let (reply, got) = (reply(result), result.got.as_deref());
        if reply == output::for_no_path(judge, result.case(), result.index).trim_end() {
            let is_right = got == Some(&reply);
            let (first, was_right) = *first_with_no_path.get_or_insert((got, is_right));
            if first != got && !(was_right && is_right) {
                return None;
            }
            continue;
        }
        // Many programs have special code for a start that is a goal. It can be right when the rest is off by one.
        let is_special =
            result.is_right() && result.rules.starts().into_iter().any(|start| result.rules.is_goal(start));
        shifts.retain(|&by| (is_special && by != 0) || got.is_some_and(|got| is_same(got, &shifted(&reply, by))));
        if shifts.is_empty() {
            return None;
        }
    }
    let on_no_path = match first_with_no_path {
        None | Some((_, true)) => None,
        Some((None, _)) => Some("crashes".to_owned()),
        Some((Some(""), _)) => Some("prints nothing".to_owned()),
        Some((Some(got), _)) => Some(format!("prints `{}`", shortened(&one_line(got), 40))),
    };
    Some(Match { shift: *shifts.first()?, on_no_path })
}

/// The line with `by` added to its last number.
fn shifted(line: &str, by: i64) -> String {
    let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    for word in words.iter_mut().rev() {
        if let Ok(number) = word.parse::<i64>() {
            *word = number.saturating_add(by).to_string();
            break;
        }
    }
    words.join(" ")
}

/// The search is right, but every answer is off by one, or "no path" is printed wrongly, or both.
fn wrong_count(judge: &Judge, results: &[&CaseResult]) -> Option<Observation> {
    let found = compare(judge, results, OFF_BY_ONE, |result| result.expected.clone())?;
    let min_wrong = if found.shift == 0 { 2 } else { 5 };
    if results.iter().filter(|result| !result.is_right()).count() < min_wrong {
        return None;
    }
    let mut facts = Vec::new();
    if found.shift != 0 {
        let how = match (found.shift, judge.prints.has(Field::Cells)) {
            (1, _) if judge.is_flood() => "large: the starts are at 0, not at 1",
            (1, false) if !judge.prints.has(Field::Cost) => {
                "large: it counts cells, but this judge counts moves, so the start is 0"
            }
            (1, _) => "large",
            (_, true) if judge.ends.contains(&End::Edge) => "small: the last step, out of the board, counts too",
            (_, true) => "small: it counts moves, but this judge counts cells, both ends included",
            _ => "small",
        };
        facts.push(format!("Every answer is off by one, too {how}."));
    }
    if let Some(instead) = found.on_no_path {
        let no_path = if judge.is_flood() { "some cell is never reached" } else { "the goal is unreachable" };
        let expected = output::for_no_path(judge, results[0].case(), results[0].index);
        facts.push(format!("Where {no_path} it {instead}, but this judge expects `{expected}`."));
    }
    if facts.is_empty() { None } else { Some(Observation::fact(facts.join(" "))) }
}
