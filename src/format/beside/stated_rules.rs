//! Refuses a rule that is written beside a board, such as `Piece: knight`. Ignoring it would give a wrong answer.

use crate::format::beside::prose::has_digit;
use crate::format::input_error::{InputError, span_in};
use crate::format::overrides::{EndArgument, Overrides};
use crate::format::pieces;
use crate::puzzle::{Algorithm, Puzzle, Role};
use crate::words::shortened;

/// Refuses `line` if it states a rule that was not given with a flag. The error has no span.
pub fn check(line: &str, puzzle: &Puzzle, overrides: &Overrides) -> Result<(), InputError> {
    for key in line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').take(1000) {
        let after = line[span_in(line, key).end..].trim_start_matches(['"', '\'', '*', ' ']);
        // A spreadsheet has the value in the next cell.
        let sheet_separator = if line.starts_with(key) && key.eq_ignore_ascii_case("piece") { "," } else { ":" };
        let Some(value) = [":", "=", "：", "- ", sheet_separator].into_iter().find_map(|sign| after.strip_prefix(sign))
        else {
            continue;
        };
        let value = shortened(value.trim_matches(['*', ' ', '"', '\'', '.', ',', ';', '}']), 60).to_lowercase();
        if let Some(help) = flag_for(&key.to_lowercase(), &value, puzzle, overrides) {
            let message = format!("`{}` states a rule, which is not read from here", shortened(line.trim(), 60));
            return Err(InputError::new(message).help(help + ", or remove the line"));
        }
    }
    Ok(())
}

/// If `key` names a rule that no flag has set, returns advice on how to set it.
fn flag_for(key: &str, value: &str, puzzle: &Puzzle, overrides: &Overrides) -> Option<String> {
    let value = value.replace(['(', ')', '[', ']', ' '], "");
    let flag = |name: &str, is_valid: bool, example: &str| {
        format!("give `--{name} {}`", if is_valid { &value } else { example })
    };
    // `Goal: reach the exit` adds nothing to a board that shows its goal.
    let adds_something = |role: Role| has_digit(&value) || puzzle.ends(role).is_empty();
    let is_position = value.parse::<EndArgument>().is_ok();
    Some(match key {
        _ if value.is_empty() || value.starts_with('=') => return None,
        "piece" | "move" | "moves" | "movement" | "directions" | "diagonal" | "diagonals" | "connectivity"
        | "neighbours" | "neighbors"
            if overrides.piece.is_none() =>
        {
            flag("piece", pieces::named(&value).is_ok(), "NAME")
        }
        "algorithm" if overrides.algorithm.is_none() => flag("algorithm", value.parse::<Algorithm>().is_ok(), "NAME"),
        "start" | "entrance" if overrides.starts.is_empty() && adds_something(Role::Start) => {
            flag("start", is_position, "R,C")
        }
        "goal" | "end" | "exit" | "target" | "destination"
            if overrides.goals.is_empty() && adds_something(Role::Goal) =>
        {
            flag("goal", is_position, "R,C")
        }
        "break" | "breaks" | "jumps" | "k" => "write a puzzle file, which has `breaks` and `special`".to_owned(),
        _ => return None,
    })
}
