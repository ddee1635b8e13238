//! Lines of output that are no part of the answer, such as debug prints.

use super::observation::Observation;
use super::{Trial, Verdict};
use crate::words::{one_line, shortened};

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// The output without its extra lines, as far as they can be told from the answer.
pub fn without(got: &str, expected: &str) -> String {
    let (got, expected) = (lines(got), lines(expected));
    if got.len() <= expected.len() {
        return got.join("\n");
    }
    // Each line's words, with its numbers made alike.
    let shape = |line: &str| line.split(' ').map(|word| word.parse::<i64>().is_ok()).collect::<Vec<_>>();
    let alike: Vec<&str> =
        got.iter().copied().filter(|line| expected.iter().any(|right| shape(right) == shape(line))).collect();
    let mut rest = got.iter();
    if expected.iter().all(|right| rest.any(|line| line == right))
        && alike.len() != expected.len()
        && (expected.len() > 1 || got.ends_with(&expected) || got.starts_with(&expected))
    {
        return expected.join("\n");
    }
    let kept = if alike.len() == expected.len() { &alike } else { &got };
    kept[kept.len() - expected.len()..].join("\n")
}

/// The first extra line of a wrong output, if it has any.
pub fn first(trial: &Trial) -> Option<&str> {
    let (got, kept) = (lines(&trial.printed), without(&trial.printed, &trial.expected));
    if trial.verdict != Verdict::WrongAnswer
        || got.len() <= lines(&trial.expected).len()
        || !trial.what_happened.contains("wrong")
    {
        return None;
    }
    let mut kept = kept.lines().peekable();
    got.into_iter().find(|line| kept.next_if_eq(line).is_none())
}

pub fn observation(extra: &str) -> Observation {
    let example =
        if extra.is_empty() { "a blank one".to_owned() } else { format!("`{}`", shortened(&one_line(extra), 40)) };
    Observation::fact(format!(
        "It prints more lines than the answer has, such as {example}. A judge reads all of standard output, so debug prints belong on standard error."
    ))
}
