//! Reads the cause of a crash from the program's standard error.

use crate::check::observation::Observation;
use crate::check::run::Program;
use crate::check::trial::{Trial, Verdict};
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

pub fn cause(program: &Program, failure: &Trial) -> Option<Observation> {
    if failure.verdict != Verdict::Crash {
        return None;
    }
    for (words, fact, guess) in SIGNS {
        if words.iter().any(|word| failure.stderr.contains(word)) {
            return Some(Observation::new(fact, guess));
        }
    }
    if failure.what_happened.contains("signal") && !program.is_built() {
        let advice = "The system ended it. Built with `-g -fsanitize=address,undefined` and run on this input, \
                      a C or C++ program names the line.";
        return Some(Observation::new(advice, "it reads or writes outside an array, or its recursion is too deep"));
    }
    None
}

/// The first complaint of the sanitizers, if the program can be built with them.
pub fn sanitizer_complaint(program: &Program, failure: &Trial) -> Option<Observation> {
    let stderr = program.run_sanitized(&failure.input)?;
    let is_complaint = |line: &&str| ["runtime error", "SUMMARY:", "Assertion"].iter().any(|sign| line.contains(sign));
    let complaint = shortened(&one_line(stderr.lines().find(is_complaint)?.trim_end_matches('.')), 240);
    Some(Observation::fact(format!("Built with sanitizers and run on this input, it says: {complaint}.")))
}
