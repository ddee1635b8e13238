//! Which cases a program gets wrong, and in which direction.

use std::collections::HashMap;

use super::Finding;
use super::evidence::{STUDIED, Seen};
use crate::check::examiner::{Examiner, Trial, Verdict};
use crate::check::traits::{Trait, traits};
use crate::format::judge::Field;
use crate::puzzle::Puzzle;
use crate::search::{GridRules, Search, State};
use crate::words::count;

/// A trait is named only if so unlikely a match would not come by chance.
const CHANCE: f64 = 0.01;

fn verb(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash => "crashes",
        Verdict::Timeout | Verdict::Memory => "has to be stopped",
        _ => "is wrong",
    }
}

fn last_number(text: &str) -> Option<i64> {
    text.split_whitespace().rev().find_map(|word| word.parse().ok())
}

impl Examiner<'_> {
    /// What the inputs that fail as `failure` does have in common.
    pub(super) fn patterns(&self, failure: &Trial) -> Vec<Finding> {
        let is_alike =
            |verdict: Verdict| verdict == failure.verdict || (verdict.is_excess() && failure.verdict.is_excess());
        let (failed, others): (Vec<&Trial>, Vec<&Trial>) =
            self.trials.iter().partition(|trial| is_alike(trial.verdict));
        if others.is_empty() && failed.len() > 2 {
            let guess = if failure.verdict == Verdict::WrongAnswer {
                "it reads the input in another order or layout, or is for another problem"
            } else {
                "it reads the input in another layout, or waits for more of it"
            };
            return vec![
                Finding::fact(format!(
                    "It {} on all {} tried, even the simplest.",
                    verb(failure.verdict),
                    count(failed.len(), "input")
                ))
                .guess(guess),
            ];
        }
        let by_size = self.threshold(&failed, &others, failure.verdict);
        let by_trait = || {
            failed
                .iter()
                .all(|trial| trial.cells() <= STUDIED)
                .then(|| self.common_trait(&is_alike, failure.verdict))?
        };
        by_size.or_else(by_trait).into_iter().collect()
    }

    /// It fails just where some number is large.
    fn threshold(&self, failed: &[&Trial], others: &[&Trial], verdict: Verdict) -> Option<Finding> {
        let judge = self.judge;
        let array = "an array is too small for the judge's limits";
        let length = |case: &Puzzle| {
            last_number(&judge.reply(case, 0)).filter(|_| !judge.prints.has(Field::Distances)).unwrap_or(0).max(0)
                as usize
        };
        type Measure<'a> = &'a dyn Fn(&Puzzle) -> usize;
        let measures: [(&str, Measure<'_>, &'static str); 7] = [
            ("longer side", &|case| case.size().rows.max(case.size().cols), array),
            ("number of rows", &|case| case.size().rows, array),
            ("number of columns", &|case| case.size().cols, array),
            ("number of floors", &|case| case.size().floors, array),
            ("K", &|case| judge.budget_of(case), array),
            (
                "number of cells",
                &|case| case.size().cell_count(),
                "an array, the queue or the stack is too small for the judge's limits",
            ),
            (
                "answer",
                &length,
                "a number that stands for infinity, or a type, is too small; or the recursion is too deep",
            ),
        ];
        measures.into_iter().find_map(|(name, measure, guess)| {
            let largest = |trial: &&Trial| trial.cases.iter().map(measure).max().unwrap_or(0);
            let least = failed.iter().map(largest).min()?;
            let below: Vec<usize> = others.iter().map(largest).filter(|&own| own < least).collect();
            let (most, above) = (below.iter().max()?, others.len() - below.len());
            // Any rare fault needs some room, so a small number tells nothing unless it always fails from there on.
            let is_telling = below.len() >= 20
                && ((above == 0 && (failed.len() > 2 || least > 30)) || (least > 40 && above < 10 * failed.len()));
            let fact = format!(
                "It never {} on the {} whose {name} is at most {most}, and does on {} of the {} from {least} up.",
                verb(verdict).replace("is wrong", "goes wrong"),
                count(below.len(), "input"),
                failed.len(),
                failed.len() + above
            );
            is_telling.then(|| Finding::fact(fact).guess(if least > 7 && !verdict.is_excess() { guess } else { "" }))
        })
    }

    /// The trait that best tells its failures from the rest: all have it, or none has.
    fn common_trait(&self, is_alike: &dyn Fn(Verdict) -> bool, verdict: Verdict) -> Option<Finding> {
        let evidence = self.evidence();
        let evidence: Vec<(&Seen, Vec<Trait>)> =
            evidence.iter().map(|seen| (seen, traits(self.judge, &seen.rules))).collect();
        // Of traits that tell equally well, the plainer is named.
        let order: HashMap<&Trait, usize> = evidence.iter().rev().flat_map(|(_, all)| all.iter().zip(0..)).collect();
        // How many cases on one side of a trait fail, and how many there are.
        let tally = |own: &Trait, holds: bool, only_planned: bool| {
            let side =
                evidence.iter().filter(|(seen, all)| all.contains(own) == holds && (seen.is_planned || !only_planned));
            side.fold((0, 0), |(failed, all), (seen, _)| (failed + usize::from(is_alike(seen.verdict)), all + 1))
        };
        let chance = |own: &Trait, holds: bool| {
            let ((failed, inside), (_, outside)) = (tally(own, holds, true), tally(own, !holds, true));
            let chance: f64 =
                (0..failed).map(|drawn| (inside - drawn) as f64 / (inside + outside - drawn) as f64).product();
            (tally(own, !holds, false).0 == 0
                && failed > 0
                && chance < CHANCE * if failed == inside { 5.0 } else { 1.0 })
            .then_some(chance)
        };
        let sides = order
            .iter()
            .flat_map(|(own, rank)| [true, false].map(|holds| Some((chance(own, holds)?, !holds, rank, own))))
            .flatten();
        let (_, is_lacking, _, own) =
            sides.min_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2, &a.3.words).cmp(&(b.1, b.2, &b.3.words))))?;
        let ((failed, inside), (_, outside)) = (tally(own, !is_lacking, false), tally(own, is_lacking, false));
        let share = |noun: &str| match inside {
            1 => format!("the one {noun}"),
            _ if failed == inside => format!("all {}", count(inside, noun)),
            _ => format!("{failed} of the {}", count(inside, noun)),
        };
        let none = |noun: &str| format!("none of the {}", count(outside, noun));
        let (verb, words) = (verb(verdict), &own.words);
        Some(match is_lacking {
            false => Finding::fact(format!(
                "It {verb} only where {words}: on {} tried, and on {}.",
                share("such case"),
                none("other")
            ))
            .guess(own.suspicion),
            true => Finding::fact(format!("It {verb} on {} where {words}, and on {}.", none("case"), share("other"))),
        })
    }

    /// Whether its wrong answers are too short, too long, or about whether there is a path at all.
    pub(super) fn kind_of_wrong(&self, failure: &Trial) -> Vec<Finding> {
        let (judge, evidence) = (self.judge, self.evidence());
        if let Ok(Some(fault)) = judge.fault_in_path(&failure.cases[0], 0, &failure.got) {
            return vec![
                Finding::fact(format!("On this input, {fault}."))
                    .guess("the path is built backwards and not reversed, or from the wrong parents"),
            ];
        }
        let wrong: Vec<&Seen> =
            evidence.iter().filter(|seen| seen.verdict == Verdict::WrongAnswer && seen.got.is_some()).collect();
        let kind = |seen: &Seen| {
            let (got, refusal) = (seen.got.as_deref().unwrap_or(""), judge.refusal(seen.case(), seen.index));
            match last_number(got).zip(last_number(&seen.expected)).filter(|_| !judge.prints.has(Field::Distances)) {
                _ if got.is_empty() => ("it prints nothing", "some way out of the search skips the printing"),
                _ if got == refusal && judge.is_flood() => (
                    "it says that some cell is never reached, though all are",
                    "a move is wrongly refused, or the last scan for unreached cells counts the wrong ones",
                ),
                _ if got == refusal => (
                    "it finds no path, though there is one",
                    "a move is wrongly refused, or a state is marked as visited before it has been",
                ),
                _ if seen.expected == refusal => (
                    "it gives an answer where there is no path",
                    "it makes a move that the rules forbid, or never tests whether the search succeeded",
                ),
                Some((got, right)) if got < right => (
                    "its answer is less than is possible",
                    "it makes a move that the rules forbid, or a step goes uncounted",
                ),
                Some((got, right)) if got > right && is_some_length(seen, got - right) => (
                    "its answer is the length of some longer path",
                    "it misses a move, or keeps a distance that is not the least",
                ),
                Some((got, right)) if got > right => {
                    ("its answer is too large", "it counts something besides the steps of one path, or misses a move")
                }
                _ => ("", ""),
            }
        };
        let mut kinds: Vec<((&str, &'static str), usize)> = Vec::new();
        for own in wrong.iter().map(|seen| kind(seen)).filter(|(words, _)| !words.is_empty()) {
            match kinds.iter_mut().find(|(other, _)| *other == own) {
                Some((_, times)) => *times += 1,
                None => kinds.push((own, 1)),
            }
        }
        kinds.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        let parts: Vec<String> =
            kinds.iter().take(3).map(|((words, _), times)| format!("on {times} {words}")).collect();
        Vec::from_iter(kinds.first().filter(|_| failure.verdict == Verdict::WrongAnswer).map(
            |&((words, guess), times)| {
                match wrong.len() {
                    1 => Finding::fact(format!("On the one case that it gets wrong, {words}.")),
                    all if all == times => {
                        Finding::fact(format!("On all {all} cases that it gets wrong, {words}.")).guess(guess)
                    }
                    all => Finding::fact(format!("Of the {all} cases that it gets wrong, {}.", parts.join("; ")))
                        .guess(if 3 * times > 2 * all { guess } else { "" }),
                }
            },
        ))
    }
}

/// Whether some path that repeats no state is so much longer than the shortest. It looks only so far.
fn is_some_length(seen: &Seen, more: i64) -> bool {
    fn goes_on(rules: &GridRules, path: &mut Vec<State>, left: usize, effort: &mut usize) -> bool {
        let here = path[path.len() - 1];
        if left == 0 || rules.is_goal(here) || *effort == 0 {
            return left == 0 && rules.is_goal(here);
        }
        *effort -= 1;
        rules.options(here).into_iter().any(|(_, next)| {
            let is_new = !path.contains(&next) && rules.scorching(next, path.len()).is_none();
            path.push(next);
            (is_new && goes_on(rules, path, left - 1, effort), path.pop()).0
        })
    }
    let length = Search::finished(seen.case()).distance().filter(|_| more < 200 && !seen.case().has_costs());
    length.is_some_and(|length| {
        length < 200
            && seen
                .rules
                .starts()
                .any(|start| goes_on(&seen.rules, &mut vec![start], length + more as usize, &mut 20_000))
    })
}
