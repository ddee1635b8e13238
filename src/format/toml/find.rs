//! Tells a puzzle file from other text, and finds it under a title or in a fence.

use super::read;
use crate::format::beside::{prose, quoted, stated_rules};
use crate::format::found::{Found, FoundCase};
use crate::format::input_error::span_in;
use crate::format::toml::node::{KEYS, is_well_formed};
use crate::format::{Error, Format, Legend, maze, text};

/// The file extensions of source code.
const PROGRAMS: [&str; 12] = ["py", "c", "cc", "cpp", "java", "js", "ts", "rs", "go", "kt", "m", "cs"];
/// Words that often begin a line of source code.
const CODE: [&str; 8] = ["def ", "import ", "from ", "print(", "#include", "class ", "public ", "return "];

/// Whether `text` is meant as a puzzle file: it sets one of that file's keys, and it is no program.
pub fn is_puzzle_file(text: &str, extension: Option<&str>) -> bool {
    if !text.contains('=') {
        return false;
    } else if text.lines().any(|line| line.trim() == "[graph]") {
        return true;
    }
    // Each key that a line sets, and the text from its value on.
    let assignments = || {
        let pairs = text.lines().filter_map(|line| line.split_once('='));
        let is_part_of_key = |letter: char| letter.is_ascii_alphanumeric() || letter == '#';
        pairs.map(move |(key, value)| {
            (key.trim_matches(|letter| !is_part_of_key(letter)), text[span_in(text, value).start..].trim_start())
        })
    };
    // A program may use these names for its own variables, so the value must look like a puzzle file's.
    let is_puzzle_key = |&(key, value): &(&str, &str)| match key {
        "board" => !value.strip_prefix('[').is_some_and(|list| list.trim_start().starts_with('[')),
        "maze" => maze::begins_drawing(value.trim_start_matches(['[', ' ', '"', '\'', '\n'])),
        "size" => value.starts_with('['),
        _ => KEYS.contains(&key) && !["start", "goal", "graph"].contains(&key),
    };
    let has_board =
        assignments().filter(is_puzzle_key).any(|(key, _)| ["board", "maze", "size", "floors"].contains(&key));
    let has_key = assignments().any(|assignment| is_puzzle_key(&assignment));
    let is_program = match extension.map(str::to_ascii_lowercase).as_deref() {
        Some("toml") => return has_key || is_well_formed(text),
        Some(extension) if PROGRAMS.contains(&extension) => true,
        _ => text.lines().any(|line| CODE.iter().any(|code| line.trim_start().starts_with(code))),
    };
    if is_program { has_board && read(text).is_ok() } else { has_board || (has_key && is_well_formed(text)) }
}

/// Reads the puzzle file in `text`, which is called `name`.
pub fn find(text: &str, name: &str) -> Result<Found, Error> {
    // Making the text plain would change unusual spaces in a title, so the original text is tried first.
    match read(text) {
        Ok(file) => return Ok(Found::new(Format::Toml, vec![file.puzzle.into()])),
        Err(error) if is_well_formed(text) => return Err(Error::new(error, name, text)),
        Err(_) => {}
    }
    let plain = text::plain(text);
    let fenced = if plain.lines().any(quoted::is_fence) { quoted::inside(&plain) } else { None };
    let inside = fenced.as_deref().unwrap_or(&plain);
    let is_toml =
        |line: &str| line.contains('=') || line.starts_with(['#', '[']) || KEYS.iter().any(|key| line.starts_with(key));
    let (titles, from) = prose::titles(inside, &Legend::default(), is_toml);
    let data = "\n".repeat(from) + &inside[from..];
    let puzzle = read(&data).map_err(|error| Error::new(error, name, &plain))?.puzzle;
    let words: Vec<String> = quoted::outside(&plain, inside).chain(titles).take(100).map(str::to_owned).collect();
    for line in &words {
        stated_rules::check(line, &puzzle, &Default::default()).map_err(|error| Error::new(error, name, ""))?;
    }
    let found = Found::new(Format::Toml, vec![FoundCase { puzzle, words, answer: None }]);
    Ok(Found { data: Some(data.trim_matches('\n').to_owned() + "\n"), ..found })
}
