//! Reads the cause of a crash, and its line, from the program's standard error.

use crate::check::observation::Observation;
use crate::check::{Program, Trial, Verdict};
use crate::words::{one_line, shortened};

/// Words on standard error, and what they show.
const SIGNS: [(&[&str], &str); 5] = [
    (
        &["RecursionError", "StackOverflow", "stack-overflow", "overflowed its stack", "call stack size"],
        "The recursion goes too deep",
    ),
    (&["pop from an empty", "empty()"], "It takes from something that is empty"),
    (
        &["IndexError", "OutOfBounds", "out of bounds", "out_of_range", "buffer-overflow", "this->size()"],
        "An index is out of range",
    ),
    (
        &["invalid literal", "NumberFormat", "InputMismatch", "EOFError", "ParseIntError"],
        "It fails while it reads the input",
    ),
    (&["FileNotFound", "No such file"], "It opens a file, where the judge gives standard input"),
];

pub fn cause(program: &Program, failure: &Trial) -> Option<Observation> {
    if let Some(complaint) = sanitizer_complaint(program, failure) {
        return Some(complaint);
    } else if failure.verdict != Verdict::Crash {
        return None;
    }
    let line = own_line(program, &failure.stderr);
    match (meaning(&failure.stderr), failure.what_happened.strip_prefix("ended with exit status ")) {
        (Some(words), _) => Some(located(words, line)),
        _ if line.is_some() => {
            let is_message = |line: &&str| {
                !line.starts_with([' ', '\t']) && ["Error", "Exception"].iter().any(|word| line.contains(word))
            };
            let message = failure
                .stderr
                .lines()
                .rfind(is_message)
                .map(|line| format!(" with `{}`", shortened(&one_line(line), 160)));
            Some(located(&format!("It crashes{}", message.unwrap_or_default()), line))
        }
        (_, Some(status)) if failure.stderr.trim().is_empty() => Some(own_exit(program, failure, status)),
        (_, None) if !program.is_built() => Some(Observation::fact(
            "The system ended it. If it is C or C++, give its source file, and the line will be looked for.",
        )),
        _ => None,
    }
}

fn meaning(stderr: &str) -> Option<&'static str> {
    SIGNS.into_iter().find(|(words, _)| words.iter().any(|word| stderr.contains(word))).map(|(_, fact)| fact)
}

fn located(words: &str, line: Option<usize>) -> Observation {
    Observation::fact(line.map_or(format!("{words}."), |line| format!("{words}, at line {line}."))).at(line)
}

/// The program ended itself with a status that is not 0.
fn own_exit(program: &Program, failure: &Trial, status: &str) -> Observation {
    let right = if failure.got.trim() == failure.expected.trim() { "Its answer is right, but it" } else { "It" };
    let source = program.source().and_then(|source| source.text().ok()).unwrap_or_default();
    let calls = [format!("exit({status})"), format!("exit({})", status.parse().map_or(0, |status: i32| status - 256))];
    let is_call = |line: &str| calls.iter().any(|call| line.replace(' ', "").contains(call));
    let lines: Vec<usize> =
        (1..).zip(source.lines()).filter(|(_, line)| is_call(line)).map(|(number, _)| number).collect();
    let fact = format!(
        "{right} ends itself with status {status}, as `exit({status})` does. A judge takes any status but 0 for a crash."
    );
    Observation::fact(fact).at(if let [only] = lines[..] { Some(only) } else { None })
}

/// The innermost line of the user's own file that a traceback names.
fn own_line(program: &Program, stderr: &str) -> Option<usize> {
    let source = program.source()?;
    let (names, length) = (source.names(), source.text().ok()?.lines().count());
    let number = |line: &str| {
        let rest = names
            .iter()
            .find_map(|name| line.split_once(&format!("{name}:")).or(line.split_once(&format!("{name}\", line "))))?
            .1;
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
            .filter(|number| (1..=length).contains(number))
    };
    // Python alone has the innermost last.
    let mut numbers = stderr.lines().filter_map(number);
    if stderr.contains("\", line ") { numbers.next_back() } else { numbers.next() }
}

/// What the sanitizers say of a C or C++ program. A complaint that the program survives counts only if it is about an index.
fn sanitizer_complaint(program: &Program, failure: &Trial) -> Option<Observation> {
    let stderr = program.run_sanitized(&failure.input)?;
    let line_at = |at: usize| stderr[..at].rfind('\n').map_or(0, |end| end + 1);
    let first = ["Assertion", "ERROR: AddressSanitizer", "out of bounds"]
        .into_iter()
        .filter_map(|sign| stderr.find(sign))
        .min()?;
    let report = &stderr[line_at(first)..];
    let words = meaning(report.lines().next()?).unwrap_or("It uses memory that is not its own");
    Some(located(
        &format!("Built with sanitizers and run on this input: {}", words.to_lowercase()),
        own_line(program, report),
    ))
}
