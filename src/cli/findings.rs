//! What `check` has found, as text and as JSON.

use std::io::{self, Write};
use std::path::Path;

use crate::check::{Report, Trial, Verdict};
use crate::export::Export;
use crate::format::Judge;
use crate::puzzle::{Puzzle, Role};
use crate::words::{count, list, printable, shortened, wrap};

/// An input of more bytes or lines is saved and described, not printed.
const MOST_SHOWN: (usize, usize) = (2500, 60);

fn summary(report: &Report) -> String {
    if let Some(failure) = &report.failure {
        return format!("the program {} on this input", failure.what_happened);
    }
    let tried = format!("{} tried ({})", count(report.inputs, "input"), count(report.cases, "case"));
    let slowest = report
        .slowest
        .as_ref()
        .map(|(time, board)| format!(". Its slowest run took {:.2} s, on {board}", time.as_secs_f64()));
    let cut_short = if report.is_cut_short {
        ". Some larger boards were left out, as at its pace they would take too long"
    } else {
        ""
    };
    let warning = report.warning.as_ref().map(|warning| {
        format!(". It may still be too slow for the judge. {}", warning.replace('\n', " ").trim_end_matches('.'))
    });
    let times = slowest.unwrap_or_default() + cut_short + &warning.unwrap_or_default();
    format!("the program gave the right answer on all {tried}. That is no proof that it is right{times}")
}

pub fn json(report: &Report, out: &mut impl Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Object<'a> {
        verdict: String,
        input: Option<&'a str>,
        expected: Option<&'a str>,
        got: Option<&'a str>,
        diagnosis: Option<&'a str>,
        stderr: Option<&'a str>,
        summary: String,
    }
    let failure = report.failure.as_ref();
    let has_output = |failure: &&Trial| !failure.got.is_empty() || failure.verdict == Verdict::WrongAnswer;
    let object = Object {
        verdict: failure.map_or(Verdict::Agree, |failure| failure.verdict).to_string(),
        input: failure.map(|failure| failure.input.as_str()),
        expected: failure.map(|failure| failure.expected.as_str()),
        got: failure.filter(has_output).map(|failure| failure.got.as_str()),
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
    if failure.input.len() > MOST_SHOWN.0 || failure.input.lines().count() > MOST_SHOWN.1 {
        section(out, "Input", &wrap(&described(judge, failure, saved), 76).join("\n"), 10)?;
    } else {
        section(out, "Input", &failure.input, MOST_SHOWN.1)?;
    }
    section(out, "Expected", &failure.expected, 10)?;
    section(out, "Got", if failure.got.trim().is_empty() { "(nothing)" } else { &failure.got }, 10)?;
    if failure.verdict != Verdict::WrongAnswer && !failure.stderr.trim().is_empty() {
        let lines: Vec<&str> = failure.stderr.trim_end().lines().collect();
        section(out, "The end of its standard error", &lines[lines.len().saturating_sub(12)..].join("\n"), 12)?;
    }
    if let Some(picture) = picture(judge, failure) {
        section(out, "The true search", &picture, 200)?;
    }
    let Some(diagnosis) = &report.diagnosis else { return Ok(()) };
    section(
        out,
        "Diagnosis",
        &diagnosis.lines().map(|part| wrap(part, 76).join("\n")).collect::<Vec<_>>().join("\n\n"),
        30,
    )
}

/// A large input in a sentence or two. Unless it has been `saved`, it is kept among the temporary files.
fn described(judge: &Judge, failure: &Trial, saved: Option<&Path>) -> String {
    let keep = || {
        let (mut file, path) = tempfile::Builder::new().prefix("failing-").suffix(".txt").tempfile()?.keep()?;
        file.write_all(failure.input.as_bytes()).map(|()| path)
    };
    let place = match saved.map_or_else(keep, |path| Ok(path.to_owned())) {
        Ok(path) => format!("it is saved as {}", path.display()),
        Err(cause) => format!("it could not be saved ({cause}); give `--save FILE`"),
    };
    let case = &failure.cases[0];
    let under: usize =
        Role::BOTH.into_iter().filter(|&role| judge.end(role).is_drawn()).map(|role| case.ends(role).len()).sum();
    let tally = judge.legend.entries.iter().filter_map(|entry| {
        let cells = match Role::BOTH.into_iter().find(|&role| entry.sense.roles[role as usize]) {
            Some(role) => case.ends(role).len(),
            None => case
                .board
                .rows()
                .flatten()
                .filter(|&&tile| tile == entry.tile)
                .count()
                .saturating_sub(if entry.tile == judge.floor() { under } else { 0 }),
        };
        (cells > 0).then(|| format!("{cells} of `{}`", entry.symbol))
    });
    let cells = Some(list(tally.take(6), "and"))
        .filter(|cells| !cells.is_empty())
        .map_or(String::new(), |cells| format!(", with {cells}"));
    let first = if failure.cases.len() > 1 {
        format!("It has {} cases, and the first", failure.cases.len())
    } else {
        "Its board".to_owned()
    };
    let budget = Some(judge.budget_of(case))
        .filter(|_| judge.budget.start() < judge.budget.end())
        .map_or(String::new(), |budget| format!(" K is {budget}."));
    format!("This is too large to show, so {place}. {first} is {}{cells}.{budget}", case.size())
}

/// The first case that was answered wrongly, with its true path, if it is small enough to read.
fn picture(judge: &'static Judge, failure: &Trial) -> Option<String> {
    let answers = failure.expected.lines().zip(failure.got.lines());
    let right = answers.take_while(|(expected, got)| *expected == got.trim_end()).count();
    let is_readable = |case: &&Puzzle| case.size().cols <= 24 && case.size().floors * case.size().rows <= 40;
    let case = failure.cases.get(right).or(failure.cases.last()).filter(is_readable)?;
    let export = Export { ascii: true, judge: Some(judge), ..Export::of(case.clone(), String::new()) };
    judge.has_ends(case).then(|| crate::export::as_text(&export, export.stage(&export.analysis(), export.moment, None)))
}

/// A heading and at most so many lines. The text may be the program's, so it is made harmless.
fn section(out: &mut impl Write, heading: &str, text: &str, most: usize) -> io::Result<()> {
    writeln!(out, "\n{heading}:")?;
    let lines: Vec<&str> = text.trim_matches('\n').lines().collect();
    for line in lines.iter().take(most) {
        writeln!(out, "{}", format!("    {}", printable(&shortened(line, 200))).trim_end())?;
    }
    if lines.len() > most { writeln!(out, "    ... and {} more", count(lines.len() - most, "line")) } else { Ok(()) }
}
