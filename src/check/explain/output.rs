//! Faults that are not in the search: between one case and the next, and in what is printed around an answer.

use std::io;
use std::sync::Arc;

use super::Finding;
use crate::check::examiner::{Examiner, Trial, Verdict};
use crate::check::traits::traits;
use crate::format::judge::lines;
use crate::search::GridRules;
use crate::words::{count, shortened};

impl Examiner<'_> {
    pub(super) fn unsteadiness(&mut self, failure: &Trial) -> io::Result<Option<Finding>> {
        let again = self.run(failure.input.clone(), failure.cases.clone(), self.program.limits.time)?;
        let differs = !again.verdict.is_excess()
            && (again.verdict != failure.verdict
                || (again.got != failure.got && lines(&again.got).len() == lines(&failure.expected).len()));
        let finding = Finding::fact("Run again on the same input, it does something else.");
        Ok(differs.then(|| finding.guess("it reads a variable that was never set, or beyond the end of an array")))
    }

    /// The failing input has several cases, and each is right when it is run alone.
    pub(super) fn between_cases(&mut self, failure: &Trial) -> io::Result<Option<Finding>> {
        if !(2..=12).contains(&failure.cases.len()) {
            return Ok(None);
        }
        for case in &failure.cases {
            if self.try_briefly(vec![case.clone()])?.verdict != Verdict::Agree {
                return Ok(None);
            }
        }
        let (got, expected) = (lines(&failure.got), lines(&failure.expected));
        let alone = "Each of these cases is answered rightly when it is run alone";
        if got.concat() == expected.concat() || got.join(" ") == expected.join(" ") {
            return Ok(Some(Finding::fact(format!("{alone}, but together their answers are not one to a line."))));
        } else if failure.verdict == Verdict::Crash || !expected.starts_with(&got) || got.is_empty() {
            let guess = match failure.verdict {
                Verdict::Crash => {
                    "it does not read past the end of a case, or a blank line; or something is left from the case before"
                }
                _ => {
                    "the queue, the visited marks, the board or a flag is not reset for each case. A search that stops at the goal leaves states in its queue"
                }
            };
            return Ok(Some(
                Finding::fact(format!("{alone}, so something is carried over from one case to the next.")).guess(guess),
            ));
        }
        // It stops early. Whether it does so after any case, or only after some, tells why.
        let (judge, last) = (self.judge, got.len().min(failure.cases.len()) - 1);
        let goes_on = |trial: &&Trial| trial.verdict == Verdict::Agree && trial.cases.len() > 1;
        let passed = self.trials.iter().filter(goes_on).flat_map(|trial| &trial.cases[..trial.cases.len() - 1]);
        let passed: Vec<_> = passed.take(200).flat_map(|case| traits(judge, &Arc::new(GridRules::new(case)))).collect();
        let own = traits(judge, &Arc::new(GridRules::new(&failure.cases[last])))
            .into_iter()
            .next()
            .filter(|own| !passed.contains(own));
        let which = own.map_or(String::new(), |own| format!(", where {}", own.words));
        let fact = format!("{alone}, but together it prints too few lines: nothing after case {}{which}.", last + 1);
        Ok(Some(
            Finding::fact(fact)
                .guess("a `break`, `return` or `exit` leaves the loop over the cases, where `continue` is meant"),
        ))
    }

    /// The answers are all there, but not as the judge wants them; or nothing is.
    pub(super) fn faulty_layout(&self, failure: &Trial) -> Option<Finding> {
        let finished: Vec<&Trial> =
            self.trials.iter().filter(|trial| matches!(trial.verdict, Verdict::Agree | Verdict::WrongAnswer)).collect();
        let wrong: Vec<&Trial> = finished
            .iter()
            .copied()
            .filter(|trial| trial.verdict == Verdict::WrongAnswer && trial.got.len() < 20_000)
            .collect();
        let always = |test: &dyn Fn(&Trial) -> bool| {
            failure.verdict == Verdict::WrongAnswer && !wrong.is_empty() && wrong.iter().all(|trial| test(trial))
        };
        let bare =
            |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "");
        let is_among = |trial: &Trial| {
            let (got, expected) = (lines(&trial.got), lines(&trial.expected));
            let mut rest = got.iter();
            got.len() > expected.len()
                && (trial.cases.len() == 1 && (got.ends_with(&expected) || got.starts_with(&expected))
                    || trial.cases.len() > 1 && expected.iter().all(|line| rest.any(|own| own == line)))
        };
        let is_prefixed = |trial: &Trial| {
            let (got, expected) = (lines(&trial.got), lines(&trial.expected));
            let has_words_before = |(got, line): (&&str, &&str)| {
                got.strip_suffix(line).is_some_and(|before| {
                    before.is_empty()
                        || (before.contains(char::is_alphabetic)
                            && !before.ends_with(|last: char| last.is_ascii_digit() || last == '-'))
                })
            };
            got.len() == expected.len() && got.iter().zip(&expected).all(has_words_before)
        };
        let tried = format!("all {} that it fails", count(wrong.len(), "input"));
        Some(if finished.len() > 1 && always(&|trial| trial.got.trim().is_empty()) && wrong.len() == finished.len() {
            Finding::fact(format!(
                "It prints nothing on any of the {} tried, even the simplest.",
                count(finished.len(), "input")
            ))
            .guess("it reads a file and not standard input, or its main function is never called")
        } else if always(&is_among) {
            let expected = lines(&failure.expected);
            let extra = lines(&failure.got)
                .into_iter()
                .find(|line| !expected.contains(line))
                .unwrap_or(expected.first().copied().unwrap_or(""));
            let extra = if extra.is_empty() { "a blank one".to_owned() } else { format!("`{}`", shortened(extra, 40)) };
            Finding::fact(format!("On {tried}, the right answer is there, with extra lines around it, such as {extra}.")).guess("debug prints have been left in, which belong on standard error; or it goes on after it has printed the answer")
        } else if always(&|trial| bare(&trial.got) == bare(&trial.expected)) {
            Finding::fact(format!(
                "On {tried}, the answer is right but for its spelling: letter case, spaces or punctuation."
            ))
        } else if always(&is_prefixed) {
            Finding::fact(format!("On {tried}, the right answer is there, with words before it."))
                .guess("a prompt or a label is printed, and the judge wants the answer alone")
        } else {
            return None;
        })
    }
}
