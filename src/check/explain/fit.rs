//! Looks for a theory that gives the program's very answers, and then puts it to the test.

use std::io;

use super::Finding;
use super::evidence::Seen;
use crate::check::examiner::{Examiner, Patience, Verdict};
use crate::check::habits::orders;
use crate::check::theories::Theory;
use crate::format::Judge;
use crate::format::judge::{Field, lines};
use crate::words::{count, shortened};

/// Fewer wrong answers can match a theory by chance.
const FEWEST_WRONG: usize = 3;
/// So many new cases that a theory says will fail are tried before it is believed.
const TESTS: usize = 4;

/// How a program's answers match some right or wrong search's.
struct Match {
    /// What is added to each number.
    shift: i64,
    /// What it does where that search finds no path, if not what it should. `None` within is a crash.
    instead: Option<Option<String>>,
}

/// The line with its last number changed.
fn shifted(line: &str, by: i64) -> String {
    let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    if let Some((word, number)) =
        words.iter_mut().rev().find_map(|word| word.parse::<i64>().ok().map(|number| (word, number)))
    {
        *word = number.saturating_add(by).to_string();
    }
    words.join(" ")
}

/// `reply` is the search's answer to a case, where that may differ from the right one.
fn matches(
    judge: &Judge,
    evidence: &[&Seen],
    shifts: &[i64],
    reply: impl Fn(&Seen) -> Option<String>,
) -> Option<Match> {
    let mut shifts = shifts.to_vec();
    let mut refusals: Option<(Option<String>, bool)> = None;
    for seen in evidence {
        let reply = reply(seen).map_or(seen.expected.clone(), |reply| lines(&reply).join("\n"));
        if reply == judge.refusal(seen.case(), seen.index).trim_end() {
            let is_proper = seen.got.as_ref() == Some(&reply);
            let (first, was_proper) = refusals.get_or_insert((seen.got.clone(), is_proper));
            shifts.retain(|_| *first == seen.got || (*was_proper && is_proper));
            continue;
        }
        // Many programs deal with "already there" apart from the rest, and get it right.
        let is_apart = seen.is_right() && seen.rules.starts().any(|start| seen.rules.is_goal(start));
        let outline = |text: &str| {
            lines(text)
                .into_iter()
                .take(if judge.prints.has(Field::Path) { 2 } else { usize::MAX })
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        shifts.retain(|&by| {
            (is_apart && by != 0) || seen.got.as_ref().is_some_and(|got| outline(got) == outline(&shifted(&reply, by)))
        });
        shifts.first()?;
    }
    Some(Match { shift: *shifts.first()?, instead: refusals.filter(|(_, is_proper)| !is_proper).map(|(got, _)| got) })
}

impl Examiner<'_> {
    pub(super) fn fitting_theory(&mut self) -> io::Result<Option<Finding>> {
        let (judge, plan, mut patience) = (self.judge, self.plan, Patience::default());
        let mut evidence = self.evidence();
        fn finished(evidence: &[Seen]) -> Vec<&Seen> {
            evidence.iter().filter(|seen| !seen.verdict.is_excess()).collect()
        }
        // A failure that is not among the evidence could contradict any theory.
        let is_unexplained = |trial: &crate::check::Trial| {
            trial.verdict == Verdict::WrongAnswer
                && (trial.answers().is_none() || trial.cells() > super::evidence::STUDIED)
        };
        if evidence.first().is_none_or(Seen::is_right)
            || self.trials.iter().any(|trial| is_unexplained(trial) && trial.cases.len() == 1)
        {
            return Ok(None);
        }
        if let Some(finding) = matches(judge, &finished(&evidence), &[0, 1, -1], |_| None)
            .and_then(|found| miscount(judge, &finished(&evidence), &found))
        {
            return Ok(Some(finding));
        }
        let all_orders = orders(evidence.iter().map(|seen| seen.rules.most_moves()).max().unwrap_or(0));
        for theory in &plan.theories {
            let shifts: &[i64] = if theory.is_a_count { &[0, 1, -1] } else { &[0] };
            let fit = |evidence: &[Seen]| {
                let (evidence, began) = (finished(evidence), std::time::Instant::now());
                // Where paths are compared only by their lengths, a theory must at least be wrong where the program is.
                let reply = |seen: &Seen, order: &[usize]| theory.reply(&seen.rules, seen.index, order);
                let orders = all_orders
                    .iter()
                    .take(if theory.order_matters { usize::MAX } else { 1 })
                    .take_while(|_| began.elapsed().as_secs_f64() < 1.0);
                orders
                    .filter(|order| {
                        reply(evidence[0], order).is_some_and(|own| lines(&own).join("\n") != evidence[0].expected)
                    })
                    .find_map(|order| Some((order, matches(judge, &evidence, shifts, |seen| reply(seen, order))?)))
            };
            let Some((order, _)) = fit(&evidence) else { continue };
            let exposing = plan.exposed_by(theory, order).step_by(11).map(|index| plan.pool[index].0.puzzle());
            let fresh: Vec<_> =
                exposing.filter(|&case| evidence.iter().all(|seen| seen.case() != case)).take(TESTS).collect();
            for case in fresh.into_iter().take_while(|_| !patience.is_spent()) {
                self.try_briefly(vec![case.clone()])?;
            }
            evidence = self.evidence();
            if let Some((_, found)) =
                fit(&evidence).filter(|_| evidence.iter().filter(|seen| !seen.is_right()).count() >= FEWEST_WRONG)
            {
                return Ok(Some(named(judge, theory, &found, finished(&evidence).len())));
            }
        }
        Ok(None)
    }
}

fn instead_words(instead: Option<&str>) -> String {
    match instead {
        None => "crashes".to_owned(),
        Some("") => "prints nothing".to_owned(),
        Some(got) => format!("prints `{}`", shortened(&crate::words::one_line(got), 40)),
    }
}

fn named(judge: &Judge, theory: &Theory, found: &Match, cases: usize) -> Finding {
    let instead = found
        .instead
        .as_ref()
        .filter(|_| !judge.prints.has(Field::Distances))
        .map(|got| format!(" Where that finds no path, the program {}.", instead_words(got.as_deref())));
    Finding::fact(format!(
        "{}. A search with that mistake gives the program's answers on all {} tried.{}",
        theory.words,
        count(cases, "case"),
        instead.unwrap_or_default()
    ))
}

/// Off by one, or the wrong word for "unreachable", or both.
fn miscount(judge: &Judge, evidence: &[&Seen], found: &Match) -> Option<Finding> {
    let wrong = evidence.iter().filter(|seen| !seen.is_right()).count();
    let how = match (found.shift, judge.prints.has(Field::Cells)) {
        (0, _) => "",
        (1, _) if judge.is_flood() => "large: the starts are at 0, not at 1",
        (1, false) if !judge.prints.has(Field::Cost) => {
            "large: it counts cells, but this judge counts moves, so the start is 0"
        }
        (1, _) => "large",
        (_, true) if judge.ends.contains(&crate::format::judge::End::Edge) => {
            "small: the last step, out of the board, counts too"
        }
        (_, true) => "small: it counts moves, but this judge counts cells, both ends included",
        _ => "small",
    };
    let counting = (found.shift != 0).then(|| format!("Every answer is off by one, too {how}."));
    let unreachable = found.instead.as_ref().map(|got| {
        let place = if judge.is_flood() { "some cell is never reached" } else { "the goal is unreachable" };
        format!(
            "Where {place} it {}, but this judge expects `{}`.",
            instead_words(got.as_deref()),
            judge.refusal(evidence[0].case(), evidence[0].index)
        )
    });
    let facts: Vec<String> = counting.into_iter().chain(unreachable).collect();
    (!facts.is_empty() && wrong >= if found.shift == 0 { 2 } else { 5 }).then(|| Finding::fact(facts.join(" ")))
}
