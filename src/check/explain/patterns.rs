//! Looks for something that the failing inputs have in common: a large size, or a feature.

use std::collections::HashMap;

use super::evidence::{MAX_CELLS, case_results};
use crate::check::cases::{Feature, features};
use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::trial::{Trial, Verdict};
use crate::format::Judge;
use crate::format::judge::{Field, case, output};
use crate::puzzle::Puzzle;
use crate::words::count;

/// A feature is named only if the probability that it matches the failures by chance is below this.
const CHANCE: f64 = 0.01;

type Measure = fn(&Judge, &Puzzle) -> usize;

/// Numbers that a case has. A program may fail only when one of them is large.
const MEASURES: [(&str, Measure); 7] = [
    ("longer side", |_, case| case.size().rows.max(case.size().cols)),
    ("number of rows", |_, case| case.size().rows),
    ("number of columns", |_, case| case.size().cols),
    ("number of floors", |_, case| case.size().floors),
    ("K", |judge, case| case::budget_of(judge, case)),
    ("number of cells", |_, case| case.size().cell_count()),
    ("answer", answer_of),
];

fn last_number(text: &str) -> Option<i64> {
    text.split_whitespace().rev().find_map(|word| word.parse().ok())
}

fn answer_of(judge: &Judge, case: &Puzzle) -> usize {
    if judge.prints.has(Field::Distances) {
        0
    } else {
        last_number(&output::expected(judge, case, 0)).unwrap_or(0).max(0) as usize
    }
}

/// Whether two runs failed in the same way. Too much time and too much memory count as the same.
fn is_alike(a: Verdict, b: Verdict) -> bool {
    a == b || (a.was_stopped() && b.was_stopped())
}

fn verb(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash => "crashes",
        Verdict::Timeout | Verdict::Memory => "has to be stopped",
        Verdict::Agree | Verdict::WrongAnswer => "is wrong",
    }
}

/// What the inputs that fail like `failure` have in common.
pub fn in_failures(examiner: &Examiner<'_>, failure: &Trial) -> Option<Observation> {
    let verdict = failure.verdict;
    let (failed, others): (Vec<&Trial>, Vec<&Trial>) =
        examiner.trials.iter().partition(|trial| is_alike(trial.verdict, verdict));
    if others.is_empty() && failed.len() > 2 {
        let fact = format!("It {} on all {} tried, even the simplest.", verb(verdict), count(failed.len(), "input"));
        return Some(Observation::fact(fact));
    }
    // A run that fails in another way shows nothing about this one.
    let right: Vec<&Trial> = others.into_iter().filter(|trial| trial.is_right()).collect();
    if let Some(observation) = threshold(examiner.judge, &failed, &right, verdict) {
        return Some(observation);
    }
    if failed.iter().all(|trial| trial.cells() <= MAX_CELLS) { common_feature(examiner, verdict) } else { None }
}

/// The first of [`MEASURES`] that is large in every failure.
fn threshold(judge: &Judge, failed: &[&Trial], others: &[&Trial], verdict: Verdict) -> Option<Observation> {
    for (name, measure) in MEASURES {
        let largest = |trial: &&Trial| trial.cases.iter().map(|case| measure(judge, case)).max().unwrap_or(0);
        let least_failing = failed.iter().map(largest).min()?;
        let below: Vec<usize> = others.iter().map(largest).filter(|&number| number < least_failing).collect();
        let passed_above = others.len() - below.len();
        // Any rare fault is absent from the smallest inputs. So a threshold counts only if all above it fail.
        if below.len() >= 20 && passed_above == 0 && (failed.len() > 2 || least_failing > 30) {
            let fact = format!(
                "It is right on {} whose {name} is at most {}, and {} on the {} from {least_failing} up.",
                count(below.len(), "input"),
                below.iter().max()?,
                verb(verdict),
                count(failed.len(), "input"),
            );
            return Some(Observation::fact(fact));
        }
    }
    None
}

/// What the statistics need to know of one case.
struct Sample {
    features: Vec<Feature>,
    has_failed: bool,
    is_planned: bool,
}

/// Splits `samples` into a group and the rest. Gives the failures in the group, its size, and the size of the rest.
fn tally<'a>(samples: impl Iterator<Item = &'a Sample>, is_in_group: impl Fn(&Sample) -> bool) -> [usize; 3] {
    let (group, rest): (Vec<&Sample>, Vec<&Sample>) = samples.partition(|sample| is_in_group(sample));
    [group.iter().filter(|sample| sample.has_failed).count(), group.len(), rest.len()]
}

/// The feature that best separates the failures from the other cases. Every failure has it.
fn common_feature(examiner: &Examiner<'_>, verdict: Verdict) -> Option<Observation> {
    let mut samples = Vec::new();
    for result in
        case_results(examiner).into_iter().filter(|result| result.is_right() || is_alike(result.verdict, verdict))
    {
        let (has_failed, is_planned) = (is_alike(result.verdict, verdict), result.is_planned);
        samples.push(Sample { features: features(examiner.judge, &result.rules), has_failed, is_planned });
    }
    // A case lists its simplest features first. If two features separate equally well, the simpler one is named.
    let ranks: HashMap<&Feature, usize> =
        samples.iter().rev().flat_map(|sample| sample.features.iter().zip(0..)).collect();
    let mut candidates = Vec::new();
    for (&candidate, &rank) in ranks.iter().filter(|(feature, _)| feature.is_clue) {
        let has_it = |sample: &Sample| sample.features.contains(candidate);
        if samples.iter().any(|sample| sample.has_failed && !has_it(sample)) {
            continue;
        }
        let [failed, inside, outside] = tally(samples.iter().filter(|sample| sample.is_planned), has_it);
        // The probability that this many cases, drawn at random, would all be in the group.
        let chance: f64 =
            (0..failed).map(|drawn| (inside - drawn) as f64 / (inside + outside - drawn) as f64).product();
        if chance < CHANCE * if failed == inside { 5.0 } else { 1.0 } && 2 * failed >= inside {
            candidates.push((chance, (rank, candidate)));
        }
    }
    let (_, (_, best)) = candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
    let [failed, inside, outside] = tally(samples.iter(), |sample| sample.features.contains(best));
    let share = if failed == inside { "the".to_owned() } else { format!("{failed} of") };
    let (verb, words, such, others) = (verb(verdict), &best.words, count(inside, "such case"), count(outside, "other"));
    Some(Observation::fact(format!("It {verb} where {words}: on {share} {such}. It is right on {others}.")))
}
