//! Prints what `check` has found, as text or as JSON.

use std::io::{self, Write};
use std::path::Path;

use crate::check::{Report, Trial, Verdict};
use crate::export::Export;
use crate::format::Judge;
use crate::format::judge::case;
use crate::puzzle::{Puzzle, Role};
use crate::words::{count, list, printable, shortened, wrap};

/// An input with more bytes or lines than this is saved and described, and not printed.
const MAX_INPUT_BYTES: usize = 2500;
const MAX_INPUT_LINES: usize = 60;

fn summary(report: &Report) -> String {
    if let Some(failure) = &report.failure {
        return format!("the program {} on this input", failure.what_happened);
    }
    let tried = format!("{} tried ({})", count(report.inputs, "input"), count(report.cases, "case"));
    let mut text = format!("the program gave the right answer on all {tried}. That is no proof that it is right");
    if let Some((time, board)) = &report.slowest {
        text += &format!(". Its slowest run took {:.2} s, on {board}", time.as_secs_f64());
    }
    if report.is_cut_short {
        text += ". Some larger boards were left out, as at its pace they would take too long";
    }
    if let Some(warning) = &report.warning {
        text += ". It may still be too slow for the judge. ";
        text += warning.replace('\n', " ").trim_end_matches('.');
    }
    text
}

pub fn json(report: &Report, out: &mut impl Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Object<'a> {
        verdict: String,
        input: Option<&'a str>,
        expected: Option<&'a str>,
        got: Option<&'a str>,
        diagnosis: Option<&'a str>,
        line: Option<usize>,
        stderr: Option<&'a str>,
        summary: String,
    }
    let failure = report.failure.as_ref();
    let has_output = |failure: &&Trial| !failure.got.is_empty() || failure.verdict == Verdict::WrongAnswer;
    let object = Object {
        verdict: failure.map_or(Verdict::Agree, |failure| failure.verdict).to_string(),
        input: failure.map(|failure| failure.input.as_str()),
        expected: failure.map(|failure| failure.expected.as_str()),
        got: failure.filter(has_output).map(|failure| failure.printed.as_str()),
        line: report.line.as_ref().map(|(number, _)| *number),
        diagnosis: report.diagnosis.as_deref(),
        stderr: failure.map(|failure| failure.stderr.as_str()).filter(|stderr| !stderr.is_empty()),
        summary: summary(report),
    };
    // JSON lets DEL and the C1 controls through unescaped, and a terminal may obey them.
    let escape =
        |letter: char| if letter.is_control() { format!("\\u{:04x}", u32::from(letter)) } else { letter.to_string() };
    writeln!(out, "{}", serde_json::to_string(&object)?.chars().map(escape).collect::<String>())
}

pub fn plain(judge: &'static Judge, report: &Report, saved: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
    let Some(failure) = &report.failure else { return writeln!(out, "agree: {}.", summary(report)) };
    writeln!(out, "{}: {}.", failure.verdict, summary(report))?;
    if failure.input.len() > MAX_INPUT_BYTES || failure.input.lines().count() > MAX_INPUT_LINES {
        section(out, "Input", &wrap(&describe_large_input(judge, failure, saved), 76).join("\n"), 10)?;
    } else {
        section(out, "Input", &failure.input, MAX_INPUT_LINES)?;
    }
    section(out, "Expected", &failure.expected, 10)?;
    section(out, "Got", if failure.printed.trim().is_empty() { "(nothing)" } else { &failure.printed }, 10)?;
    if failure.verdict != Verdict::WrongAnswer && !failure.stderr.trim().is_empty() {
        let lines: Vec<&str> = failure.stderr.trim_end().lines().collect();
        section(out, "The end of its standard error", &lines[lines.len().saturating_sub(12)..].join("\n"), 12)?;
    }
    if let Some(picture) = picture(judge, failure) {
        section(out, "The true search", &picture, 200)?;
    }
    let Some(diagnosis) = &report.diagnosis else { return Ok(()) };
    let paragraphs: Vec<String> = diagnosis.lines().map(|paragraph| wrap(paragraph, 76).join("\n")).collect();
    section(out, "Diagnosis", &paragraphs.join("\n\n"), 30)?;
    report.line.iter().try_for_each(|(number, text)| section(out, &format!("Line {number}"), text, 1))
}

/// Describes a large input in a sentence or two. If it has not been `saved`, it is written to a temporary file.
fn describe_large_input(judge: &Judge, failure: &Trial, saved: Option<&Path>) -> String {
    let save_temporary = || {
        let (mut file, path) = tempfile::Builder::new().prefix("failing-").suffix(".txt").tempfile()?.keep()?;
        file.write_all(failure.input.as_bytes()).map(|()| path)
    };
    let path = match saved {
        Some(path) => Ok(path.to_owned()),
        None => save_temporary(),
    };
    let file = match path {
        Ok(path) => format!("it is saved as {}", path.display()),
        Err(cause) => format!("it could not be saved ({cause}); give `--save FILE`"),
    };
    let first = match failure.cases.len() {
        1 => "Its board".to_owned(),
        cases => format!("It has {cases} cases, and the first"),
    };
    let case = &failure.cases[0];
    let mut text = format!("This is too large to show, so {file}. {first} is {}", case.size());
    let symbols = symbol_counts(judge, case);
    if !symbols.is_empty() {
        text += &format!(", with {}", list(symbols.iter().take(6), "and"));
    }
    if judge.budget.start() < judge.budget.end() {
        text += &format!(". K is {}", case::budget_of(judge, case));
    }
    text + "."
}

/// How often each symbol occurs in the case, in words.
fn symbol_counts(judge: &Judge, case: &Puzzle) -> Vec<String> {
    // A start or goal that is drawn hides the floor under it.
    let hidden_floor: usize = judge.drawn_roles().into_iter().map(|role| case.ends(role).len()).sum();
    let mut counts = Vec::new();
    for entry in &judge.legend.entries {
        let tiles = case.board.rows().flatten().filter(|&&tile| tile == entry.tile);
        let cells = match Role::BOTH.into_iter().find(|&role| entry.meaning.roles[role as usize]) {
            Some(role) => case.ends(role).len(),
            None if entry.tile == judge.floor() => tiles.count().saturating_sub(hidden_floor),
            None => tiles.count(),
        };
        if cells > 0 {
            counts.push(format!("{cells} of `{}`", entry.symbol));
        }
    }
    counts
}

/// The first case that was answered wrongly, with its true path, if it is small enough to read.
fn picture(judge: &'static Judge, failure: &Trial) -> Option<String> {
    let case = &failure.cases[failure.first_wrong_case()];
    let size = case.size();
    if size.cols > 24 || size.floors * size.rows > 40 || !case::has_ends(judge, case) {
        return None;
    }
    let export = Export { ascii: true, judge: Some(judge), ..Export::of(case.clone(), String::new()) };
    Some(crate::export::as_text(&export, export.stage(&export.analysis(), export.moment, None)))
}

/// Prints a heading and at most `max_lines` lines. Control characters in the text are made harmless.
fn section(out: &mut impl Write, heading: &str, text: &str, max_lines: usize) -> io::Result<()> {
    writeln!(out, "\n{heading}:")?;
    let lines: Vec<&str> = text.trim_matches('\n').lines().collect();
    for line in lines.iter().take(max_lines) {
        writeln!(out, "{}", format!("    {}", printable(&shortened(line, 200))).trim_end())?;
    }
    if lines.len() > max_lines {
        writeln!(out, "    ... and {} more", count(lines.len() - max_lines, "line"))
    } else {
        Ok(())
    }
}
