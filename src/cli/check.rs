//! `gridwave check` tests a program against a judge's problem.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::options::FormatParser;
use super::stderr::{note, progress_bar};
use super::{check_report, explore};
use crate::check::{Check, Limits, Program, Report, is_source};
use crate::format::judge::{case, could_give};
use crate::format::{Format, Input, Judge, Overrides, Source, disk};
use crate::puzzle::Puzzle;
use crate::tui::Findings;
use crate::words::{one_line, shortened};

const AFTER_HELP: &str = "\
This is not a sandbox: the program runs with your rights, so check only code that you would run yourself.
It is started directly, never through a shell, and reads each input on standard input.
As on a judge, ONLINE_JUDGE is defined and the stack is deep. A source file runs in an empty scratch folder.

Examples:
  gridwave check --format boj-7562 solution.py
  gridwave check --format my-problem.toml -- pypy3 solution.py
  gridwave check --format boj-2206 --save failing.txt --open -- ./a.out";

/// Find a small input on which your own program is wrong, and say why
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The judge's problem, by its name or its file
    #[arg(long, value_name = "F", value_parser = FormatParser, hide_possible_values = true)]
    format: Format,
    /// Print one JSON object: verdict, input, expected, got, diagnosis, line, stderr and summary
    #[arg(long)]
    json: bool,
    /// Try this input of your own first; repeat for several
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Open the failing input in the explorer, at the first wrong step or beside the mistake
    #[arg(long)]
    open: bool,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// How many random inputs to try, besides the others
    #[arg(long, value_name = "N", default_value = "40", value_parser = clap::value_parser!(u32).range(..=100_000))]
    runs: u32,
    /// How much of the processor's time one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// How much resident memory the program and its children may take (weighed on Linux only)
    #[arg(long, value_name = "MB", default_value = "1024", value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// How much the program may print
    #[arg(long, value_name = "MB", default_value = "8", value_parser = clap::value_parser!(u16).range(1..=1024))]
    max_output: u16,
    /// A .py, .cpp, .c, .java, .rs or .js file; or, after `--`, a program and its arguments
    #[arg(trailing_var_arg = true, required = true)]
    pub command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    match text.parse::<f64>() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => bail!("give a number of seconds, from 0.001 to 86400"),
    }
}

/// If a source file comes before a flag, this is the command line with that file moved to the end.
pub fn with_source_last(words: &[OsString]) -> Option<Vec<OsString>> {
    if words.contains(&"--".into()) {
        return None;
    }
    let is_before_flag =
        |pair: &[OsString]| is_source(Path::new(&pair[0])) && pair[1].to_string_lossy().starts_with("--");
    let index = words.windows(2).position(is_before_flag)?;
    let mut words = words.to_vec();
    let source = words.remove(index);
    words.push(source);
    Some(words)
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let judge = arguments.format.judge().context("`check` needs a judge's format")?;
    let overrides = Overrides { format: Some(arguments.format), ..Overrides::default() };
    let own_inputs: Vec<Vec<Puzzle>> =
        arguments.input.iter().map(|path| own_input(judge, path, &overrides)).collect::<anyhow::Result<_>>()?;
    if let Some(save) = &arguments.save {
        refuse_to_overwrite(save, arguments, judge, &overrides)?;
    }
    let limits = Limits {
        time: arguments.timeout,
        memory: u64::from(arguments.memory) << 20,
        output: usize::from(arguments.max_output) << 20,
    };
    let program = Program::new(arguments.command.clone(), judge, limits)?;
    let mut report =
        with_bar(&Check { judge, program: &program, own_inputs, seed: arguments.seed, runs: arguments.runs as usize })?;
    let run = report.watched.take().map(Rc::new);

    let printed = if arguments.json {
        check_report::json(&report, out)
    } else {
        check_report::plain(judge, &report, arguments.save.as_deref(), out)
    };
    let printed = printed.and_then(|()| out.flush());
    // A failure is saved, and gives its exit status, even if the report could not be printed.
    let Some(failure) = &report.failure else { return Ok(printed.map(|()| ExitCode::SUCCESS)?) };
    if let Some(path) = &arguments.save {
        disk::replace(path, |file| file.write_all(failure.input.as_bytes()))
            .with_context(|| format!("could not save {}", path.display()))?;
    }
    if arguments.open && io::stdout().is_terminal() {
        let input = Input::parse(Source::Named("failing input"), failure.input.clone().into(), &overrides)?;
        let [expected, got] = [&failure.expected, &failure.got].map(|text| shortened(&one_line(text), 30));
        let answers =
            if got.is_empty() { format!("It {}.", failure.what_happened) } else { format!("It prints {got}.") };
        let words = format!(
            "{answers} The right answer is {expected}. {}",
            one_line(report.diagnosis.as_deref().unwrap_or(""))
        );
        let findings = Findings { run, goes_to_wrong_step: true, rival: report.rival.clone(), words };
        explore::open_findings(input, failure.first_wrong_case(), findings)?;
    } else if arguments.open {
        note("note: `--open` needs a terminal; `--save FILE` keeps the input");
    }
    Ok(ExitCode::from(1))
}

/// Runs a check, and shows its progress.
pub fn with_bar(check: &Check<'_>) -> io::Result<Report> {
    let bar = progress_bar("testing");
    let report = check.run(&|stage, done| {
        bar.set_message(stage);
        bar.set_position((100.0 * done) as u64);
    });
    bar.finish_and_clear();
    report
}

/// `--save` may replace an input that an earlier check saved. A mistyped name must not destroy any other file.
fn refuse_to_overwrite(save: &Path, arguments: &Arguments, judge: &Judge, overrides: &Overrides) -> anyhow::Result<()> {
    let refusal = |why: &str| format!("`--save` would overwrite {}, which {why}; choose another name", save.display());
    let mut in_use = arguments.input.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new));
    ensure!(!in_use.any(|file| Source::named(file).is(save)), refusal("the check itself uses"));
    if save.metadata().is_ok_and(|file| file.len() > 0) {
        let is_input = Input::open(Source::File(save.to_owned()), overrides).is_ok();
        ensure!(is_input, refusal(&format!("is not an input of {}", judge.id)));
    }
    Ok(())
}

/// The cases of a file that was given with `--input`.
fn own_input(judge: &'static Judge, path: &Path, overrides: &Overrides) -> anyhow::Result<Vec<Puzzle>> {
    let cases: Vec<Puzzle> = Input::open(Source::named(path), overrides)?.cases().collect::<Result<_, _>>()?;
    if let Some(case) = cases.iter().find(|case| !could_give(judge, case)) {
        let cause = match case::check_limits(judge, case.size(), case::budget_of(judge, case)) {
            Ok(()) => "its statement rules out such a board".to_owned(),
            Err(cause) => cause.to_string(),
        };
        bail!("{}: the judge would never give this input, so a right program may fail on it: {cause}", path.display());
    }
    Ok(cases)
}
