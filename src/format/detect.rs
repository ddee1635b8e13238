//! Tells which of the first ten judges' inputs a text is, and never guesses.

use std::cmp::Reverse;
use std::iter::zip;

use super::judge::read::{Reader, Strictness};
use super::judge::{Cases, Cells, End, Judge, released};
use super::problem::Problem;
use super::scanner::{Cause, Fault};
use super::symbols::Symbols;
use super::text::line_breaks;
use crate::puzzle::{Puzzle, Role};

/// About how much memory is spent on not reading cases twice.
const KEPT_BYTES: usize = 4 << 20;

/// A whole input, found valid.
#[derive(Debug)]
pub struct Parsed {
    pub judge: &'static Judge,
    /// The first cases, at least one, as far as [`KEPT_BYTES`] goes.
    pub kept: Vec<Puzzle>,
    pub cases: usize,
}

/// Why no one judge could be named.
#[derive(Debug)]
pub enum Doubt {
    Between(Vec<&'static Judge>),
    /// These fit loosely, but it has the very look of another's input with this fault in it.
    Suspect(Vec<&'static Judge>, &'static Judge, Problem),
    /// None fits, and this one came closest.
    Invalid(&'static Judge, Problem),
}

/// Reads every case, to count them and to find any fault before the first is answered.
pub fn read_all(judge: &'static Judge, text: &str, strictness: Strictness) -> Result<Parsed, Fault> {
    let mut parsed = Parsed { judge, kept: Vec::new(), cases: 0 };
    let mut bytes = 0;
    for case in Reader::new(judge, text, strictness) {
        let case = case?;
        parsed.cases += 1;
        if bytes < KEPT_BYTES {
            bytes += 512 + if case.board.is_open() { 0 } else { case.size().cell_count() };
            parsed.kept.push(case);
        }
    }
    if parsed.cases == 0 { Err(Problem::new("the input has no cases").into()) } else { Ok(parsed) }
}

/// The judges' exact layouts are tried first, and looser ones only if none fits.
pub fn detect(text: &str) -> Result<Parsed, Doubt> {
    let attempts = |strictness| released().map(|judge| (judge, read_all(judge, text, strictness))).collect::<Vec<_>>();
    let exact = attempts(Strictness::Exact);
    if exact.iter().any(fits) {
        return decide(exact, &[]);
    }
    // An exact layout that is merely cut short, or has a wrong number in it, is as likely to be meant
    // as a loose reading by another judge.
    let is_near = |(_, read): &&Attempt| read.as_ref().is_err_and(|fault| reach(fault, text) >= text.len());
    let near: Vec<&Judge> = exact.iter().filter(is_near).map(|&(judge, _)| judge).collect();
    let loose = attempts(Strictness::Loose);
    if loose.iter().any(fits) {
        return unless_suspect(decide(loose, &near), text);
    }
    let is_one_case = |judge| text.len() < 200 && read_all(judge, &format!("1\n{text}"), Strictness::Exact).is_ok();
    if let Some(judge) = released().find(|judge| judge.cases == Cases::Counted && is_one_case(judge)) {
        let problem = Problem::at(0..0, "this is one case, without the number of cases before it");
        return Err(Doubt::Invalid(judge, problem.help("put a line with `1` above it")));
    }
    let faults = zip(exact, loose).filter_map(|((judge, exact), (_, loose))| Some((judge, exact.err()?, loose.err()?)));
    // Of judges that are equally close, the first is named.
    let closest = faults.rev().max_by_key(|(judge, exact, loose)| Closeness::of(judge, text, exact, loose));
    let (judge, _, fault) = closest.expect("there are judges");
    Err(Doubt::Invalid(judge, fault.problem))
}

pub type Attempt = (&'static Judge, Result<Parsed, Fault>);

/// Whether so many problems have its shape that this never tells which is meant.
pub fn has_common_shape(judge: &Judge) -> bool {
    ["boj-2178", "boj-2206"].contains(&judge.id)
}

/// Whether the text is valid or, where many problems share the judge's shape, at least has that shape.
pub fn fits((judge, read): &Attempt) -> bool {
    read.as_ref().err().is_none_or(|fault| fault.cause == Cause::Meaning && has_common_shape(judge))
}

/// The reading of the only judge that fits, unless it has `rivals`.
fn decide(mut attempts: Vec<Attempt>, rivals: &[&Judge]) -> Result<Parsed, Doubt> {
    attempts.retain(|attempt| fits(attempt) || rivals.contains(&attempt.0));
    let candidates = attempts.iter().map(|&(judge, _)| judge).collect();
    match attempts.pop() {
        Some((_, Ok(parsed))) if attempts.is_empty() => Ok(parsed),
        _ => Err(Doubt::Between(candidates)),
    }
}

/// How close a judge came to reading a text. Greater is closer, and each field only breaks the ties of those above.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Closeness {
    only_meaning_is_wrong: bool,
    has_look: bool,
    lines_read_exactly: usize,
    header_is_exact: bool,
    lines_read_loosely: usize,
    unknown_symbols: Reverse<usize>,
    is_spaced_alike: bool,
    sides_seem_swapped: bool,
    loose_reach: usize,
}

impl Closeness {
    fn of(judge: &Judge, text: &str, exact: &Fault, loose: &Fault) -> Self {
        let lines_read = |fault: &Fault| line_breaks(text.as_bytes()[..fault.position].trim_ascii_end());
        let knows = |symbol: u8| judge.legend.has_code(symbol);
        let body = text
            .trim_start()
            .lines()
            .skip(judge.header_lines().count())
            .take(100)
            .flat_map(|line| line.bytes().take(200));
        let last_line = text.trim_end().rsplit('\n').next().unwrap_or("");
        Self {
            only_meaning_is_wrong: exact.cause == Cause::Meaning && loose.cause == Cause::Meaning,
            has_look: has_look_of(judge, text),
            lines_read_exactly: lines_read(exact),
            header_is_exact: exact.is_past_header,
            lines_read_loosely: lines_read(loose),
            unknown_symbols: Reverse(body.filter(|&symbol| !symbol.is_ascii_whitespace() && !knows(symbol)).count()),
            is_spaced_alike: !judge.has_board() || (judge.cells == Cells::Spaced) == last_line.trim().contains(' '),
            sides_seem_swapped: loose.cause == Cause::SwappedSides,
            loose_reach: reach(loose, text),
        }
    }
}

/// A loose reading must not hide what may be another judge's input with a wrong header.
fn unless_suspect(decision: Result<Parsed, Doubt>, text: &str) -> Result<Parsed, Doubt> {
    let fitting = match &decision {
        Ok(parsed) => vec![parsed.judge],
        Err(Doubt::Between(judges)) => judges.clone(),
        Err(_) => return decision,
    };
    let mut others = released().filter(|judge| !fitting.contains(judge) && has_look_of(judge, text));
    match others.find_map(|judge| Some((judge, read_all(judge, text, Strictness::Loose).err()?))) {
        Some((judge, fault)) => Err(Doubt::Suspect(fitting, judge, fault.problem)),
        None => decision,
    }
}

/// Whether it has the judge's header lines and then rows of the judge's cells, whatever their number.
fn has_look_of(judge: &Judge, text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_header =
        judge.header_lines().zip(&mut lines).all(|(fields, line)| line.split_whitespace().count() == fields);
    let rows = lines.take(100).map(Symbols::of);
    let width = rows.clone().next().map_or(0, |row| row.bytes.len());
    let is_known = |row: &Symbols| row.bytes.iter().all(|&symbol| judge.legend.has_code(symbol));
    let is_row =
        |row: Symbols| row.bytes.len() == width && row.is_spaced_as(judge.cells == Cells::Spaced) && is_known(&row);
    let has_letters = || rows.clone().any(|row| !row.bytes.iter().all(u8::is_ascii_digit));
    let needs_letters = judge.end(Role::Start) == End::One;
    judge.has_board() && is_header && width > 1 && rows.clone().all(is_row) && (!needs_letters || has_letters())
}

/// How far into the text a reader got.
fn reach(fault: &Fault, text: &str) -> usize {
    if fault.cause == Cause::Meaning {
        text.len() + 1
    } else {
        fault.problem.span.as_ref().map_or(0, |span| span.start)
    }
}
