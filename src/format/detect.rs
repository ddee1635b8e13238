//! Tells which judge's input a text is, and never guesses.

use super::judge::read::{Fault, Reader};
use super::judge::{Cases, Ends, JUDGES, Judge};
use super::problem::Problem;
use super::symbols::Symbols;
use crate::puzzle::Puzzle;

/// About how much memory is spent on not reading cases twice.
const KEPT_BYTES: usize = 4 << 20;

/// A whole input, found valid.
#[derive(Debug)]
pub struct Reading {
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
pub fn read_all(judge: &'static Judge, text: &str, exact: bool) -> Result<Reading, Fault> {
    let (mut reading, mut bytes) = (Reading { judge, kept: Vec::new(), cases: 0 }, 0);
    for case in Reader::new(judge, text, exact) {
        let case = case?;
        reading.cases += 1;
        if bytes < KEPT_BYTES {
            bytes += 512 + if case.board.is_open() { 0 } else { case.size().cell_count() };
            reading.kept.push(case);
        }
    }
    if reading.cases == 0 { Err(Problem::new("the input has no cases").into()) } else { Ok(reading) }
}

type Attempt = (&'static Judge, Result<Reading, Fault>);

/// The judges' exact layouts are tried first, and looser ones only if none fits.
pub fn detect(text: &str) -> Result<Reading, Doubt> {
    let attempts =
        |exact: bool| -> Vec<Attempt> { JUDGES.iter().map(|judge| (judge, read_all(judge, text, exact))).collect() };
    let exact = match decide(attempts(true), &[]) {
        Ok(decision) => return decision,
        Err(faults) => faults,
    };
    // An exact layout that is merely cut short, or has a wrong number in it, is as likely to be meant
    // as a loose reading by another judge.
    let near: Vec<&Judge> =
        exact.iter().filter(|(_, fault)| reach(fault, text) >= text.len()).map(|&(judge, _)| judge).collect();
    let loose = match decide(attempts(false), &near) {
        Ok(decision) => return unless_suspect(decision, text),
        Err(faults) => faults,
    };
    let lacks_count = |judge: &&'static Judge| {
        judge.cases == Cases::Counted && text.len() < 200 && read_all(judge, &format!("1\n{text}"), true).is_ok()
    };
    if let Some(judge) = JUDGES.iter().find(lacks_count) {
        let problem = Problem::at(0..0, "this is one case, without the number of cases before it");
        return Err(Doubt::Invalid(judge, problem.help("put a line with `1` above it")));
    }
    let closeness = |((judge, exact), (_, loose)): &((&'static Judge, Fault), (&'static Judge, Fault))| {
        let knows = |letter: u8| judge.body.is_some_and(|body| body.legend.symbols.as_bytes().contains(&letter));
        let body = text.trim_start().lines().skip(judge.header.len()).take(100).flat_map(|line| line.bytes().take(200));
        let strangers = body.filter(|&letter| !letter.is_ascii_whitespace() && !knows(letter)).count();
        let swapped = loose.problem.help.as_ref().is_some_and(|help| help.contains("swapped"));
        let line = |fault: &Fault| {
            text.as_bytes()[..fault.reached.0].trim_ascii_end().iter().filter(|&&byte| byte == b'\n').count()
        };
        (
            loose.well_formed && exact.well_formed,
            has_look_of(judge, text),
            line(exact),
            exact.reached.1,
            line(loose),
            std::cmp::Reverse(strangers),
            spaced_alike(judge, text),
            swapped,
            reach(loose, text),
        )
    };
    let closest = exact.into_iter().zip(loose).rev().max_by_key(closeness);
    let (_, (judge, fault)) = closest.expect("there are judges");
    Err(Doubt::Invalid(judge, fault.problem))
}

/// The one reading or the several candidates, or else every judge's fault.
fn decide(
    attempts: Vec<Attempt>,
    rivals: &[&'static Judge],
) -> Result<Result<Reading, Doubt>, Vec<(&'static Judge, Fault)>> {
    let has_shape = |(judge, attempt): &Attempt| {
        attempt.as_ref().map_or_else(|fault| fault.well_formed && judge.common_shape, |_| true)
    };
    let fitting: Vec<&Judge> = attempts.iter().filter(|attempt| has_shape(attempt)).map(|&(judge, _)| judge).collect();
    if fitting.is_empty() {
        return Err(attempts.into_iter().filter_map(|(judge, attempt)| Some((judge, attempt.err()?))).collect());
    }
    let candidates: Vec<&Judge> =
        JUDGES.iter().filter(|judge| fitting.contains(judge) || rivals.contains(judge)).collect();
    let only = attempts.into_iter().find_map(|(_, attempt)| attempt.ok()).filter(|_| candidates.len() == 1);
    Ok(only.ok_or(Doubt::Between(candidates)))
}

/// A loose reading must not hide what may be another judge's input with a wrong header.
fn unless_suspect(decision: Result<Reading, Doubt>, text: &str) -> Result<Reading, Doubt> {
    let fitting = match &decision {
        Ok(reading) => vec![reading.judge],
        Err(Doubt::Between(judges)) => judges.clone(),
        Err(_) => return decision,
    };
    let mut others = JUDGES.iter().filter(|judge| !fitting.contains(judge) && has_look_of(judge, text));
    match others.find_map(|judge| Some((judge, read_all(judge, text, false).err()?))) {
        Some((judge, fault)) => Err(Doubt::Suspect(fitting, judge, fault.problem)),
        None => decision,
    }
}

/// Whether it has the judge's header lines and then rows of the judge's cells, whatever their number.
fn has_look_of(judge: &Judge, text: &str) -> bool {
    let Some(body) = judge.body else { return false };
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_header =
        judge.header.iter().zip(&mut lines).all(|(fields, line)| line.split_whitespace().count() == fields.len());
    let (mut row, mut width, mut has_letters) = (Symbols::default(), None, false);
    let is_body = lines.take(100).all(|line| {
        row.read(line);
        has_letters |= !row.bytes.iter().all(u8::is_ascii_digit);
        let is_even = *width.get_or_insert(row.bytes.len()) == row.bytes.len();
        is_even
            && row.is_spaced_as(body.spaced)
            && row.bytes.iter().all(|cell| body.legend.symbols.as_bytes().contains(cell))
    });
    let needs_letters = matches!(judge.ends, Ends::Drawn | Ends::DrawnWithExits);
    is_header && is_body && width > Some(1) && (has_letters || !needs_letters)
}

/// How far into the text a reader got.
fn reach(fault: &Fault, text: &str) -> usize {
    if fault.well_formed { text.len() + 1 } else { fault.problem.span.as_ref().map_or(0, |span| span.start) }
}

/// Whether the last line has spaces between its cells just if the judge's rows do.
fn spaced_alike(judge: &Judge, text: &str) -> bool {
    let last = text.trim_end().rsplit('\n').next().unwrap_or("");
    judge.body.is_none_or(|body| body.spaced == last.trim().contains(' '))
}
