//! Reads a legend as people write one: a problem file's table, the `--legend` flag, or a line beside a drawing.

use std::str::FromStr;

use toml_edit::Key;

use crate::format::cells::legend::{CellMeaning, Legend};
use crate::format::input_error::InputError;
use crate::format::toml::node::{TomlNode, parse};
use crate::format::toml::{GROUND_KEYS, ground, meaning};
use crate::puzzle::{Ground, Nature, Portal, SymbolMeaning, Tile};
use crate::words::shortened;

/// Other words for the usual ones, which a line beside a drawing may use.
const SYNONYMS: [(u8, &str); 4] = [
    (b'.', "floor open empty free path passage corridor space road walkable passable 길 빈칸 통로"),
    (b'#', "wall blocked block obstacle rock solid impassable 벽 장애물"),
    (b'S', "start begin beginning source entrance you player starting 시작 출발 시작점 출발점"),
    (b'G', "goal end exit finish target destination ending finishing 도착 목표 도착점 출구"),
];

/// Reads a legend from a TOML table. Each key is a symbol, or a range of letters or digits such as `a-f`.
pub fn table(node: &TomlNode<'_>) -> Result<Legend, InputError> {
    let mut meanings: Vec<(String, CellMeaning)> = Vec::new();
    for (key, value) in node.entries()? {
        let Some(symbols) = symbols(key) else {
            return Err(value.error(format!("`{}` cannot stand for a cell", shortened(key, 40))));
        };
        for symbol in symbols {
            if meanings.iter().any(|(other, _)| *other == symbol) {
                return Err(value.error(format!("`{symbol}` has a meaning already")));
            }
            let meaning = read_meaning(&value, &symbol, &meanings)?;
            meanings.push((symbol, meaning));
        }
    }
    // If every door has a key with the same letter, they are paired by letter and not by their order.
    let key_for =
        |door: &str| meanings.iter().find(|(key, meaning)| meaning.tile.is_key() && key.eq_ignore_ascii_case(door));
    let doors = meanings.iter().enumerate().filter(|(_, (_, meaning))| meaning.tile.is_door());
    let paired: Option<Vec<(usize, Tile)>> =
        doors.map(|(index, (door, _))| Some((index, key_for(door)?.1.tile))).collect();
    for (index, key) in paired.unwrap_or_default() {
        meanings[index].1 = CellMeaning::like(key.symbol().to_ascii_uppercase() as u8);
    }
    node.locate(Legend::new(meanings))
}

fn symbols(key: &str) -> Option<Vec<String>> {
    let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
    match *key.as_bytes() {
        [first, b'-', last] if kinds.iter().any(|is_of_kind| is_of_kind(&first) && is_of_kind(&last)) => {
            (first <= last).then(|| (first..=last).map(|symbol| char::from(symbol).to_string()).collect())
        }
        [b' '] => Some(vec![key.to_owned()]),
        _ => {
            let is_forbidden = |letter: char| letter.is_whitespace() || letter.is_control() || letter == ',';
            (!key.is_empty() && key.len() <= 24 && !key.contains(is_forbidden))
                .then(|| vec![key.replace('\u{fe0f}', "")])
        }
    }
}

/// Reads what `symbol` means. Keys and doors are numbered in order, so `earlier` has the entries before it.
fn read_meaning(
    node: &TomlNode<'_>,
    symbol: &str,
    earlier: &[(String, CellMeaning)],
) -> Result<CellMeaning, InputError> {
    if node.is_table() {
        node.allow_only(&[&GROUND_KEYS[..], &["start", "goal"]].concat())?;
        return Ok(CellMeaning {
            roles: [node.flag_at("start")?, node.flag_at("goal")?],
            ..CellMeaning::of(ground(node)?)
        });
    }
    let next_lock = |is_of_kind: fn(Tile) -> bool| {
        let before = earlier.iter().filter(|(_, meaning)| is_of_kind(meaning.tile)).count();
        let tile = Tile::locks().filter(|&tile| is_of_kind(tile)).nth(before);
        let tile = tile.ok_or_else(|| node.error("there are at most 6 keys and 6 doors"))?;
        Ok(CellMeaning { tile, ..CellMeaning::default() })
    };
    match node.as_str().map(|word| word.trim().to_ascii_lowercase()).as_deref() {
        Some("key") => next_lock(Tile::is_key),
        Some("door") => next_lock(Tile::is_door),
        Some("ends") => Ok(CellMeaning { is_either_end: true, ..CellMeaning::like(b'S') }),
        Some("cost") => symbol.parse().map(|digit| CellMeaning::of(Ground::digit(digit))).map_err(|_| {
            node.error(format!("`{symbol}` is no number, so it cannot be its own cost")).help("write { cost = 5 }")
        }),
        _ => Ok(match meaning(node)? {
            SymbolMeaning::Like(usual) => CellMeaning::like(usual),
            SymbolMeaning::Ground(ground) => CellMeaning::of(ground),
        }),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}; {1}")]
pub struct BadLegend(String, String);

/// Reads the value of `--legend`, such as `x=wall,F=goal,w=5`.
impl FromStr for Legend {
    type Err = BadLegend;

    fn from_str(text: &str) -> Result<Self, BadLegend> {
        let usage = || "write symbol=meaning, as in 'x=wall,F=goal,0=floor'".to_owned();
        // The text is rewritten as a TOML table and read as one. A comma inside braces does not end an entry.
        let mut depth = 0;
        let parts = text.split(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ',' && depth <= 0
        });
        let line = |part: &str| {
            // `=` may be a symbol too.
            let at = part.match_indices('=').map(|(at, _)| at).find(|&at| at > 0 && !part[at + 1..].starts_with('='));
            let Some(at) = at else { return Err(BadLegend(format!("`{part}` has no `=`"), usage())) };
            let (symbol, value) = (part[..at].trim(), part[at + 1..].trim());
            let value = match value.trim_matches(['"', '\'']) {
                table if table.starts_with('{') => table.to_owned(),
                number if number.parse::<f64>().is_ok() => format!("{{ cost = {number} }}"),
                "portal" => format!("{{ portal = '{}' }}", Portal::Step.name()),
                word => toml_edit::Value::from(word).to_string(),
            };
            let symbol = if ["", "space"].contains(&symbol) { " " } else { unquoted(symbol) };
            Ok(format!("{} = {value}\n", Key::new(symbol)))
        };
        let lines: String = parts.filter(|part| !part.is_empty()).map(line).collect::<Result<_, _>>()?;
        let legend = parse(&lines).and_then(|document| table(&TomlNode::root(&document)));
        legend.map_err(|InputError { message, help, .. }| BadLegend(message, help.unwrap_or_else(usage)))
    }
}

fn unquoted(symbol: &str) -> &str {
    let inside = |quote: char| symbol.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.is_empty());
    ['\'', '"', '`'].into_iter().find_map(inside).unwrap_or(symbol)
}

/// If `line` says what symbols mean, as `S = start, G = goal` does: each symbol, and the words for it.
pub fn in_line(line: &str) -> Option<Vec<(&str, &str)>> {
    let comment = || ["# ", "//", "where "].into_iter().find_map(|opening| line.trim_start().strip_prefix(opening));
    if line.len() >= 300 {
        return None;
    }
    pairs(line).or_else(|| pairs(comment()?)).or_else(|| in_columns(line))
}

/// Reads a legend line of a spreadsheet, which has a symbol in one cell and its meaning in the next.
fn in_columns(line: &str) -> Option<Vec<(&str, &str)>> {
    let cells: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let [symbol, words] = cells[..] else { return None };
    if symbol.chars().count() == 1 && meaning_of_words(words).is_some() { Some(vec![(symbol, words)]) } else { None }
}

fn pairs(line: &str) -> Option<Vec<(&str, &str)>> {
    let line = line.trim().trim_start_matches('(').trim_end_matches([')', '.', ',', ';']);
    let heading =
        line.split_once(':').filter(|(heading, _)| ["legend", "key"].contains(&heading.to_lowercase().as_str()));
    let mut pairs = Vec::new();
    let mut is_explicit = heading.is_some();
    let parts = heading.map_or(line, |(_, rest)| rest).split([',', ';']).flat_map(|part| part.trim().split("  "));
    for part in parts.map(str::trim).filter(|part| !part.is_empty()) {
        let sign = ["=", ": ", " is ", " means ", " - "].into_iter().find_map(|sign| part.rsplit_once(sign));
        let (symbol, words) = sign.or_else(|| part.split_once(' '))?;
        let (symbol, words) = (unquoted(symbol.trim()), words.trim());
        let is_symbol = symbol.chars().count() == 1 || ["-1", "space"].contains(&symbol);
        let is_words = words.len() > 2 && words.chars().all(|letter| letter.is_alphabetic() || letter == ' ');
        // Without `=` or a heading, the words must be known ones, or else the line could be a title.
        if !is_symbol || !is_words || (!part.contains('=') && heading.is_none() && meaning_of_words(words).is_none()) {
            return None;
        }
        is_explicit |= sign.is_some();
        pairs.push((if symbol == "space" { " " } else { symbol }, words));
    }
    (is_explicit || pairs.len() > 1).then_some(pairs)
}

/// Returns what words such as "the start cell" mean, if they all have the same known meaning.
pub fn meaning_of_words(words: &str) -> Option<CellMeaning> {
    let is_filler =
        |word: &&str| ["a", "an", "the", "cell", "cells", "square", "tile", "position", "point"].contains(word);
    let mut words = words.split_whitespace().filter(|word| !is_filler(word));
    let first = meaning_of_word(words.next()?)?;
    if words.all(|word| meaning_of_word(word).as_ref() == Some(&first)) { Some(first) } else { None }
}

fn meaning_of_word(word: &str) -> Option<CellMeaning> {
    let word = word.to_lowercase();
    for (symbol, synonyms) in SYNONYMS {
        if synonyms.split(' ').any(|known| known == word || Some(known) == word.strip_suffix('s')) {
            return Some(CellMeaning::like(symbol));
        }
    }
    let &(.., nature) = Nature::USUAL.iter().find(|(known, ..)| *known == word)?;
    Some(CellMeaning::of(Ground::of(nature)))
}
