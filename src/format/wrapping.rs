//! Finds the data in a text that has titles above it, or a fence around it. No line is added or removed.

use std::borrow::Cow;

use super::legend::Legend;
use super::problem::{Problem, span_in};
use super::text::plain;
use super::{legend_words, literal, pieces};

/// The text as [`plain`], with any titles above the data and any code fence around it left blank. A line that
/// `legend` describes is data, and so is one that has the input's own `opening` words.
pub fn unwrapped<'a>(text: &'a str, legend: &Legend, opening: Option<&str>) -> Cow<'a, str> {
    let text = plain(text);
    let has_keys = has_assignment(&text);
    // Tildes may be a row, so they are a fence only in pairs.
    let tildes = || text.lines().filter(|line| is_fence(line.trim()) && line.trim().starts_with('~')).count();
    let is_fence = |line: &str| is_fence(line) && (line.starts_with('`') || (!legend.describes(line) && tildes() == 2));
    let mut lines = text.split_inclusive('\n');
    let (mut start, mut fenced) = (0, false);
    while let Some(line) = lines.next() {
        let next = || lines.clone().map(str::trim).find(|next| !next.is_empty()).unwrap_or("");
        let trimmed = line.trim();
        if trimmed.is_empty() {
            continue;
        } else if is_fence(trimmed) {
            fenced = true;
        } else if legend.describes(trimmed)
            || opening.is_some_and(|words| trimmed.starts_with(words))
            || !is_title(trimmed, next(), has_keys)
        {
            break;
        }
        start = span_in(&text, line).end;
    }
    // Old DOS tools end a file with Ctrl+Z.
    let data = text[start..].trim_end_matches('\x1a');
    let data = match data.trim_end().rsplit_once('\n') {
        Some((inside, last)) if is_fence(last.trim()) => inside,
        _ if fenced && is_fence(data.trim()) => "",
        _ => data,
    };
    if data.len() == text.len() {
        return text;
    }
    Cow::Owned("\n".repeat(text[..start].matches('\n').count()) + data)
}

/// The key of a line that has the form `key = ...`, unless that is a legend's.
pub fn assigned(line: &str) -> Option<&str> {
    let is_key =
        |key: &&str| !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-.\"'".contains(letter));
    let key = line.split_once('=').map(|(key, _)| key.trim()).filter(is_key);
    key.filter(|&key| key != "sep" && legend_words::in_line(line).is_none())
}

/// Whether some line has that form, as no format but TOML does.
pub fn has_assignment(text: &str) -> bool {
    memchr::memchr(b'=', text.as_bytes()).is_some() && text.lines().any(|line| assigned(line).is_some())
}

/// The rule that a line such as `Piece: knight` states, and its value. `Goal: reach the exit` states none.
fn rule(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.trim_start_matches(['#', '-', '*', ' ']).split_once([':', '='])?;
    let (key, value) = (key.trim_matches(['*', ' ']), value.trim_matches(['*', ' ', '"', '\'', '.']));
    let is_word = value.split_whitespace().count() == 1;
    let has_number = value.starts_with(|first: char| first.is_ascii_digit() || "([".contains(first));
    match key.to_lowercase().as_str() {
        "piece" if is_word || key == "piece" => Some("piece"),
        "moves" | "move" | "movement" if pieces::named(value).is_ok() => Some("piece"),
        "algorithm" if is_word => Some("algorithm"),
        "breaks" | "wall breaks" | "break" if has_number || key == "breaks" => Some("breaks"),
        "jumps" if has_number => Some("special"),
        "start" if has_number || key == "start" => Some("start"),
        "goal" | "end" if has_number || key == "goal" => Some("goal"),
        _ => None,
    }
    .map(|rule| (rule, value))
}

/// To pass over `Piece: knight` as a title would be to answer for another piece. `given` are the rules that flags set.
pub fn check_rules(text: &str, given: &[&str]) -> Result<(), Problem> {
    let lines = text.lines().filter(|line| line.len() < 100 && legend_words::in_line(line).is_none());
    let stated = lines.filter_map(|line| Some((line, rule(line)?))).find(|(_, (rule, _))| !given.contains(rule));
    let Some((line, (rule, value))) = stated else { return Ok(()) };
    let help = match rule {
        "breaks" | "special" => format!("remove the line, `convert --to toml`, and add `{rule}` to that file"),
        _ => format!(
            "give `--{rule} {}`, or write a puzzle file",
            value.replace(['(', ')', '[', ']', ' '], "").to_lowercase()
        ),
    };
    Err(Problem::at(span_in(text, line), format!("`{}` states a rule, and a bare grid holds none", line.trim()))
        .help(help))
}

/// A line of words that seems to speak of the rules, though nothing is taken from it.
pub fn words_of_rules(text: &str) -> Option<&str> {
    let words = ["knight", "diagonal", "directions", "break", "jump", "teleport", "나이트", "대각선", "방향", "부수"];
    let speaks = |line: &&str| {
        line.len() < 200 && line.contains(' ') && words.iter().any(|word| line.to_lowercase().contains(word))
    };
    text.lines().find(speaks).map(str::trim)
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']).trim();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language.chars().all(|letter| letter.is_alphanumeric() || "-+".contains(letter))
}

/// Whether `line` is prose. Dropping a board's first row for a typo in it would be a silent misread,
/// so whatever could be a row stays, and is refused later.
pub fn is_title(line: &str, next: &str, has_keys: bool) -> bool {
    let is_toml = line.contains('=') || rule(line).is_some() || (line.starts_with(['#', '[']) && !is_fence(next));
    let is_map_header = line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("type"));
    let is_log_input = starts_with_digit(line) && line.chars().all(|letter| "0123456789BEbe ,\t".contains(letter));
    if (has_keys && is_toml) || is_map_header || is_log_input {
        return false;
    }
    let is_data = || legend_words::in_line(line).is_some() || literal::is_one(&format!("{line}\n{next}"), 1);
    let drawing_may_begin = !has_keys && !starts_with_digit(next) && !is_fence(next);
    (is_capitalised_word(line) || (has_word(line) && !(drawing_may_begin && could_be_row(line, next)))) && !is_data()
}

/// `Eggs` and `See` are words, although each of their letters is a cell.
fn is_capitalised_word(line: &str) -> bool {
    matches!(line.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
}

/// Whether some run of letters has two that are no cells. One alone may be a typo.
fn has_word(line: &str) -> bool {
    let non_cells = |word: &str| word.chars().filter(|&letter| !"SGEsge".contains(letter)).count();
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| non_cells(word) >= 2)
}

/// Whether `line` has walls or floor in it, or lines up with a row below it.
fn could_be_row(line: &str, next: &str) -> bool {
    // Neither the `#` of a Markdown heading nor that of `Case #1` is a wall.
    let text = line.trim_start_matches('#').strip_prefix(' ').unwrap_or(line);
    let has_wall = text.split('#').skip(1).any(|after| !starts_with_digit(after));
    let next_is_row = next.starts_with(['#', '.', 'S', 'G', 'E', 's', 'g', 'e']) && next.contains(['#', '.']);
    let is_prose = line.contains(' ') && line.contains(|letter: char| letter.is_lowercase() || !letter.is_ascii());
    let lines_up = next_is_row && line.len() == next.len() && (line.contains(['#', '.']) || !is_prose);
    // A drawing in other symbols repeats itself, as words do not.
    let is_repetitive = || {
        let mut symbols: Vec<char> = line.chars().chain(next.chars()).filter(|&letter| letter != ' ').collect();
        let count = symbols.len();
        symbols.sort_unstable();
        symbols.dedup();
        line.len() == next.len() && symbols.len() <= 5.min(count / 2 + 1)
    };
    let has_cell = line.contains([',', ';', '\t'])
        && line.split([',', ';', '\t']).any(|field| ["S", "G", "E", ".", "#"].contains(&field));
    has_wall || has_cell || text.contains("..") || lines_up || is_repetitive()
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}
