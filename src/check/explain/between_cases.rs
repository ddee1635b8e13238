//! Explains a failure on an input of several cases, when each case is right if it is run alone.

use std::io;
use std::sync::Arc;

use crate::check::cases::{Feature, features};
use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::trial::{Trial, Verdict};
use crate::format::judge::lines;
use crate::puzzle::Puzzle;
use crate::rules::grid::GridRules;

const RIGHT_ALONE: &str = "Each of these cases is answered rightly when it is run alone";

pub fn cause(examiner: &mut Examiner<'_>, failure: &Trial) -> io::Result<Option<Observation>> {
    if !(2..=12).contains(&failure.cases.len()) {
        return Ok(None);
    }
    for case in &failure.cases {
        if !examiner.try_with_short_limit(vec![case.clone()])?.is_right() {
            return Ok(None);
        }
    }
    let (got, expected) = (lines(&failure.got), lines(&failure.expected));
    let carried_over = format!("{RIGHT_ALONE}, so something is carried over from one case to the next.");
    Ok(Some(if got.concat() == expected.concat() || got.join(" ") == expected.join(" ") {
        Observation::fact(format!("{RIGHT_ALONE}, but together their answers are not one to a line."))
    } else if failure.verdict == Verdict::Crash || got.is_empty() || !expected.starts_with(&got) {
        Observation::fact(carried_over)
    } else {
        stops_early(examiner, failure, got.len().min(failure.cases.len()))
    }))
}

/// The program printed only the first `answered` answers. This says what is special about the last of those cases.
fn stops_early(examiner: &Examiner<'_>, failure: &Trial, answered: usize) -> Observation {
    let features_of = |case: &Puzzle| features(examiner.judge, &Arc::new(GridRules::new(case)));
    let right_trials = examiner.trials.iter().filter(|trial| trial.is_right() && trial.cases.len() > 1);
    let followed_by_another = right_trials.flat_map(|trial| &trial.cases[..trial.cases.len() - 1]);
    let harmless: Vec<Feature> = followed_by_another.take(200).flat_map(features_of).collect();
    let special = match features_of(&failure.cases[answered - 1]).first() {
        Some(first) if !harmless.contains(first) => format!(", where {}", first.words),
        _ => String::new(),
    };
    Observation::fact(format!(
        "{RIGHT_ALONE}, but together it prints too few lines: nothing after case {answered}{special}."
    ))
}
