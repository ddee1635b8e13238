//! Faults that show in the text of the output, and not in the search.

use std::io;

use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::trial::{MAX_KEPT_OUTPUT, Trial, Verdict};
use crate::format::Judge;
use crate::format::judge::lines;
use crate::format::judge::{Field, output::fault_in_path};
use crate::puzzle::Tile;
use crate::words::count;
use crate::words::shortened;

/// Runs the failing input again, to see whether the program does the same.
pub fn differs_between_runs(examiner: &Examiner<'_>, failure: &Trial) -> io::Result<Option<Observation>> {
    let again = examiner.run(failure.input.clone(), failure.cases.clone(), examiner.program.limits.time)?;
    let has_other_answers = again.got != failure.got && lines(&again.got).len() == lines(&failure.expected).len();
    if again.verdict.was_stopped() || (again.verdict == failure.verdict && !has_other_answers) {
        return Ok(None);
    }
    Ok(Some(Observation::fact("Run again on the same input, it does something else.")))
}

/// Every wrong output is empty, or holds the right answer in a form that the judge does not accept.
pub fn wrong_layout(judge: &Judge, trials: &[Trial]) -> Option<Observation> {
    let answered = trials.iter().filter(|trial| trial.verdict.has_answer()).count();
    let wrong: Vec<&Trial> = trials
        .iter()
        .filter(|trial| trial.verdict == Verdict::WrongAnswer && trial.got.len() < MAX_KEPT_OUTPUT)
        .collect();
    let always = |test: fn(&Trial) -> bool| !wrong.is_empty() && wrong.iter().all(|trial| test(trial));
    let on_all = format!("On all {} that it fails", count(wrong.len(), "input"));
    if answered > 1 && wrong.len() == answered && always(|trial| trial.got.trim().is_empty()) {
        Some(Observation::fact(format!(
            "It prints nothing on any of the {} tried, even the simplest.",
            count(answered, "input")
        )))
    } else if always(|trial| letters(&trial.got) == letters(&trial.expected)) {
        let fact = format!("{on_all}, the answer is right but for its spelling: letter case, spaces or punctuation.");
        Some(Observation::fact(fact))
    } else if always(has_labels) {
        Some(Observation::fact(format!("{on_all}, the right answer is there, with words before it.")))
    } else if judge.prints.has(Field::Sizes)
        && always(|trial| sorted_words(&trial.got) == sorted_words(&trial.expected))
    {
        Some(Observation::fact(format!("{on_all}, it prints the right numbers, but in another order.")))
    } else {
        None
    }
}

/// Where the path or the table of distances that the program printed goes wrong.
pub fn fault_in_answer(judge: &Judge, failure: &Trial) -> Option<Observation> {
    let [case] = &failure.cases[..] else { return None };
    if let Ok(Some(fault)) = fault_in_path(judge, case, 0, &failure.got) {
        return Some(Observation::fact(format!("On this input, {fault}.")));
    }
    let [got, expected] = [&failure.got, &failure.expected].map(|text| text.split_whitespace().collect::<Vec<_>>());
    if !judge.prints.has(Field::Distances) || got.len() != failure.cells() || expected.len() != got.len() {
        return None;
    }
    let index = (0..got.len()).find(|&index| got[index] != expected[index])?;
    let cell = case.size().nth_cell(index);
    let what = if case.board.tile(cell) == Tile::WALL { "the wall" } else { "the cell" };
    let (name, got, expected) = (case.size().name(cell), shortened(got[index], 20), expected[index]);
    Some(Observation::fact(format!("On this input, it prints {got} for {what} at {name}, where {expected} is right.")))
}

/// The text in lower case, with only its letters, digits and minus signs.
fn letters(text: &str) -> String {
    text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

fn sorted_words(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    words.sort_unstable();
    words
}

/// Whether each line is the right one, perhaps with words before it.
fn has_labels(trial: &Trial) -> bool {
    let (got, expected) = (lines(&trial.got), lines(&trial.expected));
    let is_in_number = |letter: char| letter.is_ascii_digit() || letter == '-';
    let is_label =
        |text: &str| text.is_empty() || (text.contains(char::is_alphabetic) && !text.ends_with(is_in_number));
    got.len() == expected.len()
        && got.iter().zip(&expected).all(|(line, answer)| line.strip_suffix(answer).is_some_and(is_label))
}
