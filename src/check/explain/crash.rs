//! What a crash says of itself, and what would make it say more.

use super::Finding;
use crate::check::examiner::{Examiner, Trial, Verdict};
use crate::words::{one_line, shortened};

/// Words on standard error, what they show, and the usual cause.
const SIGNS: [(&[&str], &str, &str); 4] = [
    (
        &["RecursionError", "StackOverflow", "overflowed its stack", "call stack size"],
        "The recursion goes too deep.",
        "it searches depth first; BFS needs only a queue",
    ),
    (
        &["IndexError", "OutOfBounds", "out of bounds", "out_of_range", "subtract with overflow"],
        "An index is out of range.",
        "a cell is read before its bounds are tested, or an array has its sides swapped or is one too short",
    ),
    (
        &[
            "invalid literal",
            "values to unpack",
            "NumberFormat",
            "InputMismatch",
            "EOFError",
            "NoSuchElement",
            "ParseIntError",
        ],
        "It fails while it reads the input.",
        "it expects another layout: spaces between the cells or none, or a blank line that is or is not there",
    ),
    (
        &["FileNotFound", "No such file"],
        "It opens a file that is not there.",
        "it reads a file, where the judge gives standard input",
    ),
];

impl Examiner<'_> {
    pub(super) fn cause_of_crash(&self, failure: &Trial) -> Option<Finding> {
        let known = SIGNS.iter().find(|(words, ..)| words.iter().any(|word| failure.stderr.contains(word)));
        let advice = "The system ended it. Built with `-g -fsanitize=address,undefined` and run on this input, a C or C++ program names the line.";
        let signal = (failure.account.contains("signal") && !self.program.is_built())
            .then(|| Finding::fact(advice).guess("it reads or writes outside an array, or its recursion is too deep"));
        known
            .map(|&(_, fact, guess)| Finding::fact(fact).guess(guess))
            .or(signal)
            .filter(|_| failure.verdict == Verdict::Crash)
    }

    /// The first complaint of the sanitizers, where the program can be built with them.
    pub(super) fn sanitized(&self, failure: &Trial) -> Option<Finding> {
        let said = self.program.run_sanitized(&failure.input)?;
        let line = said
            .lines()
            .find(|line| ["runtime error", "SUMMARY:", "Assertion"].iter().any(|sign| line.contains(sign)))?;
        Some(Finding::fact(format!(
            "Built with sanitizers and run on this input, it says: {}.",
            shortened(&one_line(line.trim_end_matches('.')), 240)
        )))
    }
}
