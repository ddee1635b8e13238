//! Reads a legend as people write one: a problem file's table, the `--legend` flag, or a line beside a drawing.

use std::str::FromStr;

use toml_edit::Key;

use crate::format::cells::legend::{Legend, Sense};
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

/// A key is a symbol, or a range of letters or digits such as `a-f`.
pub fn table(node: &TomlNode<'_>) -> Result<Legend, InputError> {
    let mut senses: Vec<(String, Sense)> = Vec::new();
    for (key, value) in node.entries()? {
        for symbol in
            symbols(key).ok_or_else(|| value.problem(format!("`{}` cannot stand for a cell", shortened(key, 40))))?
        {
            if senses.iter().any(|(other, _)| *other == symbol) {
                return Err(value.problem(format!("`{symbol}` has a meaning already")));
            }
            let sense = sense(&value, &symbol, &senses)?;
            senses.push((symbol, sense));
        }
    }
    // A door whose letter is a key's is that key's, whatever their order.
    let key_for = |door: &str| senses.iter().find(|(key, sense)| sense.tile.is_key() && key.eq_ignore_ascii_case(door));
    let doors = senses.iter().enumerate().filter(|(_, (_, sense))| sense.tile.is_door());
    let paired: Option<Vec<(usize, Tile)>> =
        doors.map(|(index, (door, _))| Some((index, key_for(door)?.1.tile))).collect();
    for (index, key) in paired.unwrap_or_default() {
        senses[index].1 = Sense::like(key.symbol().to_ascii_uppercase() as u8);
    }
    node.blame(Legend::new(senses))
}

fn symbols(key: &str) -> Option<Vec<String>> {
    let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
    match *key.as_bytes() {
        [first, b'-', last] if kinds.iter().any(|is_of_kind| is_of_kind(&first) && is_of_kind(&last)) => {
            (first <= last).then(|| (first..=last).map(|symbol| char::from(symbol).to_string()).collect())
        }
        [b' '] => Some(vec![key.to_owned()]),
        _ => {
            let is_odd = |letter: char| letter.is_whitespace() || letter.is_control() || letter == ',';
            (!key.is_empty() && key.len() <= 24 && !key.contains(is_odd)).then(|| vec![key.replace('\u{fe0f}', "")])
        }
    }
}

/// `earlier` are the entries before it: the first key opens the first door.
fn sense(node: &TomlNode<'_>, symbol: &str, earlier: &[(String, Sense)]) -> Result<Sense, InputError> {
    if node.is_table() {
        node.allow_only(&[&GROUND_KEYS[..], &["start", "goal"]].concat())?;
        let is = |key: &str| node.get(key).map_or(Ok(false), |flag| flag.flag());
        return Ok(Sense { roles: [is("start")?, is("goal")?], ..Sense::of(ground(node)?) });
    }
    let lock = |is_of_kind: fn(Tile) -> bool| {
        let before = earlier.iter().filter(|(_, sense)| is_of_kind(sense.tile)).count();
        let tile = Tile::locks().filter(|&tile| is_of_kind(tile)).nth(before);
        Ok(Sense {
            tile: tile.ok_or_else(|| node.problem("there are at most 6 keys and 6 doors"))?,
            ..Sense::default()
        })
    };
    match node.as_str().map(|word| word.trim().to_ascii_lowercase()).as_deref() {
        Some("key") => lock(Tile::is_key),
        Some("door") => lock(Tile::is_door),
        Some("ends") => Ok(Sense { is_either_end: true, ..Sense::like(b'S') }),
        Some("cost") => symbol.parse().map(|digit| Sense::of(Ground::digit(digit))).map_err(|_| {
            node.problem(format!("`{symbol}` is no number, so it cannot be its own cost")).help("write { cost = 5 }")
        }),
        _ => Ok(match meaning(node)? {
            SymbolMeaning::Like(usual) => Sense::like(usual),
            SymbolMeaning::Ground(ground) => Sense::of(ground),
        }),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}; {1}")]
pub struct BadLegend(String, String);

/// As the flag has it: `x=wall,F=goal,w=5`.
impl FromStr for Legend {
    type Err = BadLegend;

    fn from_str(text: &str) -> Result<Self, BadLegend> {
        let usage = || "write symbol=meaning, as in 'x=wall,F=goal,0=floor'".to_owned();
        let mut depth = 0;
        let parts = text.split(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ',' && depth <= 0
        });
        let line = |part: &str| {
            // `=` may be a symbol too.
            let at = part.match_indices('=').map(|(at, _)| at).find(|&at| at > 0 && !part[at + 1..].starts_with('='));
            let (symbol, value) = at
                .map(|at| (part[..at].trim(), part[at + 1..].trim()))
                .ok_or_else(|| BadLegend(format!("`{part}` has no `=`"), usage()))?;
            let value = match value.trim_matches(['"', '\'']) {
                table if table.starts_with('{') => table.to_owned(),
                number if number.parse::<f64>().is_ok() => format!("{{ cost = {number} }}"),
                "portal" => format!("{{ portal = '{}' }}", Portal::Step.name()),
                word => toml_edit::Value::from(word).to_string(),
            };
            Ok(format!(
                "{} = {value}\n",
                Key::new(if ["", "space"].contains(&symbol) { " " } else { unquoted(symbol) })
            ))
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
    let remark = || ["# ", "//", "where "].into_iter().find_map(|opening| line.trim_start().strip_prefix(opening));
    (line.len() < 300).then(|| pairs(line).or_else(|| pairs(remark()?)).or_else(|| in_columns(line)))?
}

/// A spreadsheet has a symbol in one cell, and its word in the next.
fn in_columns(line: &str) -> Option<Vec<(&str, &str)>> {
    let cells: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).filter(|cell| !cell.is_empty()).collect();
    matches!(cells[..], [symbol, words] if symbol.chars().count() == 1 && sense_of_words(words).is_some())
        .then(|| vec![(cells[0], cells[1])])
}

fn pairs(line: &str) -> Option<Vec<(&str, &str)>> {
    let line = line.trim().trim_start_matches('(').trim_end_matches([')', '.', ',', ';']);
    let heading =
        line.split_once(':').filter(|(heading, _)| ["legend", "key"].contains(&heading.to_lowercase().as_str()));
    let mut pairs = Vec::new();
    let mut is_spelt_out = heading.is_some();
    for part in heading
        .map_or(line, |(_, rest)| rest)
        .split([',', ';'])
        .flat_map(|part| part.trim().split("  "))
        .map(str::trim)
        .filter(|part| !part.is_empty())
    {
        let sign = ["=", ": ", " is ", " means ", " - "].into_iter().find_map(|sign| part.rsplit_once(sign));
        let (symbol, words) = sign.or_else(|| part.split_once(' '))?;
        let (symbol, words) = (unquoted(symbol.trim()), words.trim());
        let is_symbol = symbol.chars().count() == 1 || ["-1", "space"].contains(&symbol);
        let is_words = words.len() > 2 && words.chars().all(|letter| letter.is_alphabetic() || letter == ' ');
        // With no `=`, only a word that is known tells it from a title.
        if !is_symbol || !is_words || (!part.contains('=') && heading.is_none() && sense_of_words(words).is_none()) {
            return None;
        }
        is_spelt_out |= sign.is_some();
        pairs.push((if symbol == "space" { " " } else { symbol }, words));
    }
    (is_spelt_out || pairs.len() > 1).then_some(pairs)
}

/// What such words mean, if they hold just one meaning.
pub fn sense_of_words(words: &str) -> Option<Sense> {
    let sense = |word: &str| {
        let word = word.to_lowercase();
        let is_it = |known: &str| known == word || Some(known) == word.strip_suffix('s');
        let usual = SYNONYMS.iter().find(|(_, all)| all.split(' ').any(is_it));
        let nature = Nature::USUAL.iter().find(|(known, ..)| *known == word);
        usual.map(|&(usual, _)| Sense::like(usual)).or(nature.map(|&(.., nature)| Sense::of(Ground::of(nature))))
    };
    let is_filler =
        |word: &&str| ["a", "an", "the", "cell", "cells", "square", "tile", "position", "point"].contains(word);
    let mut senses = words.split_whitespace().filter(|word| !is_filler(word)).map(sense);
    let first = senses.next()??;
    senses.all(|other| other.as_ref() == Some(&first)).then_some(first)
}
