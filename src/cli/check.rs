//! `gridwave check`.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::explore;
use super::options::Formats;
use super::stderr::{note, progress_bar};
use crate::check::{self, Limits, Program, Report, Trial, Verdict};
use crate::export::Export;
use crate::format::{Format, Input, Judge, Overrides, Source, disk};
use crate::puzzle::Puzzle;
use crate::session::Playlist;
use crate::words::{count, printable, shortened, wrap};

const MORE: &str = "\
This is not a sandbox: the program runs with your rights, so check only code that you would run yourself.
It is started directly, never through a shell, and reads each input on standard input.

Examples:
  gridwave check --format boj-7562 -- python3 solution.py
  gridwave check --format boj-2206 --save failing.txt --open -- ./a.out";

/// Find a small input on which your own program is wrong, and say why
#[derive(Debug, clap::Args)]
#[command(after_help = MORE)]
pub struct Arguments {
    /// The judge's problem, by its name or its file
    #[arg(long, value_name = "F", value_parser = Formats, hide_possible_values = true)]
    format: Format,
    /// Print one JSON object: verdict, input, expected, got, diagnosis, stderr and summary
    #[arg(long)]
    json: bool,
    /// Try this input of your own first; repeat for several
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Explore the failing input
    #[arg(long)]
    open: bool,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// How many random inputs to try, besides the others
    #[arg(long, value_name = "N", default_value = "40", value_parser = clap::value_parser!(u32).range(..=100_000))]
    runs: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How much resident memory the program and its children may take (weighed on Linux only)
    #[arg(long, value_name = "MB", default_value = "1024", value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// How much the program may print
    #[arg(long, value_name = "MB", default_value = "8", value_parser = clap::value_parser!(u16).range(1..=1024))]
    max_output: u16,
    /// The program and its arguments, after `--`
    #[arg(trailing_var_arg = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("give a number of seconds, from 0.001 to 86400")
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let judge = arguments.format.judge().context("`check` needs a judge's format")?;
    let overrides = Overrides { format: Some(arguments.format), ..Overrides::default() };
    let mut inputs: Vec<Vec<Puzzle>> =
        arguments.input.iter().map(|path| own_input(judge, path, &overrides)).collect::<anyhow::Result<_>>()?;
    if let Some(save) = &arguments.save {
        let refusal =
            |what: &str| format!("`--save` would overwrite {}, which {what}; choose another name", save.display());
        let mut theirs = arguments.input.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new));
        ensure!(!theirs.any(|file| disk::is_same_file(file, save)), refusal("the check itself uses"));
        // An earlier run's input may be replaced, but a slip of the name must not destroy anything else.
        let has_content = save.metadata().is_ok_and(|file| file.len() > 0);
        let is_input = || Input::open(Source::File(save.clone()), &overrides).is_ok();
        ensure!(!has_content || is_input(), refusal(&format!("is not a {} input", judge.id)));
    }
    inputs.extend(check::plan(judge, arguments.seed, arguments.runs as usize));
    let limits = Limits {
        time: arguments.timeout,
        memory: u64::from(arguments.memory) << 20,
        output: usize::from(arguments.max_output) << 20,
    };
    let program = Program::new(arguments.command.clone(), limits)?;
    let bar = progress_bar(inputs.len() as u64, "testing");
    let report = check::check(judge, &program, inputs, arguments.seed, &|stage, done| {
        bar.set_message(stage);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let report = report?;

    let printed =
        if arguments.json { json(&report, out) } else { plain(judge, &report, out) }.and_then(|()| out.flush());
    let Some(failure) = &report.failure else { return Ok(printed.map(|()| ExitCode::SUCCESS)?) };
    if let Some(path) = &arguments.save {
        disk::replace(path, |file| file.write_all(failure.input.as_bytes()))
            .with_context(|| format!("could not save {}", path.display()))?;
    }
    if arguments.open && io::stdout().is_terminal() {
        let input = Input::parse(Source::Named("failing input"), failure.input.clone().into(), &overrides)?;
        explore::open(Some(Playlist::of_inputs(vec![input], 0)?), None, &explore::Arguments::default())?;
    } else if arguments.open {
        note("note: `--open` needs a terminal; `--save FILE` keeps the input");
    }
    Ok(ExitCode::from(1))
}

fn own_input(judge: &'static Judge, path: &Path, overrides: &Overrides) -> anyhow::Result<Vec<Puzzle>> {
    let cases: Vec<Puzzle> = Input::open(Source::named(path), overrides)?.cases().collect::<Result<_, _>>()?;
    if let Some(case) = cases.iter().find(|case| !judge.admits(case)) {
        let beyond = judge.check_limits(case.size(), judge.budget_of(case)).err();
        let cause = beyond.map_or("its statement rules out such a board".to_owned(), |cause| cause.to_string());
        bail!("{}: the judge would never give this input, so a right program may fail on it: {cause}", path.display());
    }
    Ok(cases)
}

fn summary(report: &Report) -> String {
    if let Some(failure) = &report.failure {
        return format!("the program {} on this input", failure.account);
    }
    let tried = format!("{} tried ({})", count(report.inputs, "input"), count(report.cases, "case"));
    format!("the program gave the right answer on all {tried}. That is no proof that it is right")
}

fn json(report: &Report, out: &mut impl Write) -> io::Result<()> {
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

fn plain(judge: &'static Judge, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let Some(failure) = &report.failure else { return writeln!(out, "agree: {}.", summary(report)) };
    writeln!(out, "{}: {}.", failure.verdict, summary(report))?;
    section(out, "Input", &failure.input, 60)?;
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
    section(out, "Diagnosis", &wrap(diagnosis, 76).join("\n"), 20)
}

/// The first case that was answered wrongly, with its true path, if it is small enough to read.
fn picture(judge: &'static Judge, failure: &Trial) -> Option<String> {
    let answers = failure.expected.lines().zip(failure.got.lines());
    let right = answers.take_while(|(expected, got)| *expected == got.trim_end()).count();
    let is_readable = |case: &&Puzzle| case.size().cols <= 24 && case.size().floors * case.size().rows <= 40;
    let case = failure.cases.get(right).or(failure.cases.last()).filter(is_readable)?;
    let export = Export { ascii: true, judge: Some(judge), ..Export::of(case.clone(), String::new()) };
    Some(export.text(&crate::search::Study::complete(case, export.wants)))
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
