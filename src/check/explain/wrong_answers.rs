//! Says how the program's answers are wrong: too small, too large, or wrong about whether there is a path.

use std::cmp::{Ordering, Reverse};

use super::evidence::{CaseResult, case_results};
use crate::analysis::solve;
use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::trial::{Trial, Verdict};
use crate::format::Judge;
use crate::format::judge::{Field, output};
use crate::rules::grid::{GridRules, Refusal};
use crate::rules::{Rules, State};

/// One way of being wrong: what the program does, and a guess at why.
type WrongAnswer = (&'static str, &'static str);

pub fn last_number(text: &str) -> Option<i64> {
    text.split_whitespace().rev().find_map(|word| word.parse().ok())
}

pub fn describe(examiner: &Examiner<'_>, failure: &Trial) -> Option<Observation> {
    if let Ok(Some(fault)) = output::fault_in_path(examiner.judge, &failure.cases[0], 0, &failure.got) {
        let guess = "the path is built backwards and not reversed, or from the wrong parents";
        return Some(Observation::new(format!("On this input, {fault}."), guess));
    }
    if failure.verdict != Verdict::WrongAnswer {
        return None;
    }
    let mut wrong = case_results(examiner);
    wrong.retain(|result| result.verdict == Verdict::WrongAnswer && result.got.is_some());
    let mut counts: Vec<(WrongAnswer, usize)> = Vec::new();
    for kind in wrong.iter().filter_map(|result| classify(examiner.judge, result)) {
        match counts.iter_mut().find(|(other, _)| *other == kind) {
            Some((_, times)) => *times += 1,
            None => counts.push((kind, 1)),
        }
    }
    counts.sort_by_key(|&(_, times)| Reverse(times));
    let &((words, guess), times) = counts.first()?;
    Some(match wrong.len() {
        1 => Observation::fact(format!("On the one case that it gets wrong, {words}.")),
        all if all == times => Observation::new(format!("On all {all} cases that it gets wrong, {words}."), guess),
        all => {
            let parts: Vec<String> =
                counts.iter().take(3).map(|((words, _), times)| format!("on {times} {words}")).collect();
            let fact = format!("Of the {all} cases that it gets wrong, {}.", parts.join("; "));
            Observation::new(fact, if 3 * times > 2 * all { guess } else { "" })
        }
    })
}

fn classify(judge: &Judge, result: &CaseResult) -> Option<WrongAnswer> {
    let (got, no_path) = (result.got.as_deref()?, output::for_no_path(judge, result.case(), result.index));
    let too_much = match (last_number(got), last_number(&result.expected)) {
        (Some(got), Some(right)) if !judge.prints.has(Field::Distances) => got.saturating_sub(right),
        _ => 0,
    };
    Some(if got.is_empty() {
        ("it prints nothing", "some way out of the search skips the printing")
    } else if judge.counts_regions() {
        return classify_regions(judge, got, &result.expected);
    } else if got == no_path && judge.is_flood() {
        let guess = "a move is wrongly refused, or the last scan for unreached cells counts the wrong ones";
        ("it says that some cell is never reached, though all are", guess)
    } else if got == no_path {
        let guess = "a move is wrongly refused, or a state is marked as visited before it has been";
        ("it finds no path, though there is one", guess)
    } else if result.expected == no_path {
        let guess = "it makes a move that the rules forbid, or never tests whether the search succeeded";
        ("it gives an answer where there is no path", guess)
    } else if too_much < 0 {
        ("its answer is less than is possible", "it makes a move that the rules forbid, or a step goes uncounted")
    } else if too_much == 0 {
        return None;
    } else if has_longer_path(&result.rules, too_much as usize) {
        ("its answer is the length of some longer path", "it misses a move, or keeps a distance that is not the least")
    } else {
        ("its answer is too large", "it counts something besides the steps of one path, or misses a move")
    })
}

/// It says nothing unless the count of regions is the first thing printed.
fn classify_regions(judge: &Judge, got: &str, expected: &str) -> Option<WrongAnswer> {
    judge.prints.fields().next().filter(|&first| first == Field::Regions)?;
    let numbers = |text: &str| text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>();
    let (got, expected) = (numbers(got)?, numbers(expected)?);
    let ((count, sizes), (right_count, right_sizes)) = (got.split_first()?, expected.split_first()?);
    let mut sorted = sizes.to_vec();
    sorted.sort_unstable();
    let is_at_least_right =
        sorted.len() == right_sizes.len() && sorted.iter().zip(right_sizes).all(|(own, right)| own >= right);
    let words = match count.cmp(right_count) {
        Ordering::Less => "it counts too few regions",
        Ordering::Greater => "it counts too many regions",
        Ordering::Equal if sorted == right_sizes => "its sizes are right, but they are not in ascending order",
        Ordering::Equal if is_at_least_right => "its count of regions is right, but a size is too large",
        Ordering::Equal => "its count of regions is right, but what follows is not",
    };
    Some((words, ""))
}

/// Whether some path that repeats no state has `extra` moves more than the shortest. It gives up on long paths.
fn has_longer_path(rules: &GridRules, extra: usize) -> bool {
    match solve::finished(rules.puzzle()).distance() {
        Some(shortest) if shortest < 200 && extra < 200 && !rules.puzzle().has_costs() => {
            rules.starts().into_iter().any(|start| can_finish(rules, &mut vec![start], shortest + extra, &mut 20_000))
        }
        _ => false,
    }
}

/// Whether `path` can go on to a goal in exactly `moves` moves. It backtracks through at most `effort` states.
fn can_finish(rules: &GridRules, path: &mut Vec<State>, moves: usize, effort: &mut usize) -> bool {
    let here = path[path.len() - 1];
    if moves == 0 || rules.is_goal(here) || *effort == 0 {
        return moves == 0 && rules.is_goal(here);
    }
    *effort -= 1;
    for (_, next) in rules.options(here) {
        if path.contains(&next) || Refusal::of_fire(rules, next, path.len()).is_some() {
            continue;
        }
        path.push(next);
        if can_finish(rules, path, moves - 1, effort) {
            return true;
        }
        path.pop();
    }
    false
}
