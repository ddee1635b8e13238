//! Saves a puzzle into the text that it was read from, changing only what has changed.

use std::collections::HashMap;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::read::read;
use super::write::{VERSION, write, write_in};
use crate::format::InputError;
use crate::format::toml::node::{KEYS, excess};
use crate::puzzle::script::Scene;
use crate::puzzle::{Puzzle, limits};

/// Why a puzzle cannot be saved.
#[derive(Debug, thiserror::Error)]
pub enum Unsavable {
    #[error("the file would be past the limit of {} MiB", limits::FILE >> 20)]
    TooLong,
    #[error(
        "the starts and goals are too many to list, and cannot be drawn while one lies on a key or a door, or pieces \
         of several cells touch"
    )]
    TooManyEnds,
    #[error("the file would not read back as the same puzzle")]
    Altered,
    #[error("the file would not open again: {0}")]
    Unreadable(InputError),
}

/// The text of `puzzle`, keeping the comments and the layout of `original` if there is one. The
/// result is read back, so a file that would not open again is never written.
pub fn update(original: Option<&str>, puzzle: &Puzzle) -> Result<String, Unsavable> {
    let text = original.and_then(|original| merge(original, puzzle)).unwrap_or_else(|| write(puzzle));
    if text.len() > limits::FILE {
        return Err(Unsavable::TooLong);
    }
    if excess(&text).is_some() && puzzle.starts.len() + puzzle.goals.len() > 1000 {
        return Err(Unsavable::TooManyEnds);
    }
    let file = read(&text).map_err(Unsavable::Unreadable)?;
    if file.puzzle == *puzzle { Ok(text) } else { Err(Unsavable::Altered) }
}

/// Writes the old and the new puzzle in the same style, and copies the keys that differ into `original`.
fn merge(original: &str, puzzle: &Puzzle) -> Option<String> {
    let old = read(original).ok()?;
    if old.puzzle == *puzzle {
        return Some(original.to_owned());
    }
    let document = |text: &str| if excess(text).is_none() { text.parse::<DocumentMut>().ok() } else { None };
    let before = document(&write_in(&old.puzzle, &old.style))?;
    let after = document(&write_in(puzzle, &old.style))?;
    let mut merged = document(original)?;
    let differs = |key: &str| before.get(key).map(as_text) != after.get(key).map(as_text);
    // These keys can replace one another. If their values change and other keys are needed, all are rewritten.
    let linked = ["size", "floors", "start", "goal", "board", "maze"];
    let reshaped = linked.iter().any(|key| differs(key))
        && linked.iter().any(|key| merged.contains_key(key) != after.contains_key(key));
    for key in KEYS.into_iter().filter(|key| differs(key) || (reshaped && linked.contains(key))) {
        match (merged.get_mut(key), after.get(key).cloned()) {
            (Some(Item::Value(old)), Some(Item::Value(new))) => replace(old, new),
            // The entries are independent, so those that have not changed stay as they were written.
            (Some(old), Some(new)) if ["legend", "captions", "graph"].contains(&key) && old.is_table_like() => {
                merge_entries(old.as_table_like_mut()?, before.get(key), new.as_table_like()?);
            }
            (Some(Item::ArrayOfTables(written)), Some(Item::ArrayOfTables(new))) if key == "scenes" => {
                *written = merge_scenes(written, &old.puzzle.scenes, new, &puzzle.scenes);
            }
            (_, new) => {
                merged.remove(key);
                merged.extend(new.map(|item| (key, item)));
            }
        }
    }
    // The edits may use keys that the file's old format lacks.
    if let Some(Item::Value(format)) = merged.get_mut("format") {
        replace(format, VERSION.into());
    }
    let merged = merged.to_string();
    Some(lost_comments(original, &merged) + &merged)
}

/// Replaces a value, and keeps the comments and spaces around it.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

fn merge_entries(written: &mut dyn TableLike, before: Option<&Item>, after: &dyn TableLike) {
    let gone: Vec<String> =
        written.iter().map(|(key, _)| key.to_owned()).filter(|key| !after.contains_key(key)).collect();
    for key in gone {
        written.remove(&key);
    }
    let was = |key: &str| before.and_then(|before| before.get(key)).map(as_text);
    for (key, new) in after.iter().filter(|&(key, new)| was(key) != Some(as_text(new))) {
        match (written.get_mut(key), new) {
            (Some(Item::Value(old)), Item::Value(new)) => replace(old, new.clone()),
            _ => drop(written.insert(key, new.clone())),
        }
    }
}

/// Keeps each old scene as it was written, with its comments, even if it has moved or has a new caption.
fn merge_scenes(written: &ArrayOfTables, before: &[Scene], generated: ArrayOfTables, after: &[Scene]) -> ArrayOfTables {
    let mut unused: Vec<(&Scene, &Table)> = before.iter().zip(written).collect();
    let position = written.iter().filter_map(Table::position).min();
    let merge = |(scene, generated): (&Scene, Table)| {
        let is_reworded =
            |old: &Scene| !after.contains(old) && *scene == Scene { caption: scene.caption.clone(), ..old.clone() };
        let known = unused
            .iter()
            .position(|&(old, _)| old == scene)
            .or_else(|| unused.iter().position(|(old, _)| is_reworded(old)));
        let mut table = known.map_or(generated.clone(), |index| unused.remove(index).1.clone());
        match (table.get_mut("caption"), generated.get("caption")) {
            (Some(old), Some(new)) if old.as_str() == new.as_str() => {}
            (Some(Item::Value(old)), Some(Item::Value(new))) => replace(old, new.clone()),
            (_, Some(new)) => drop(table.insert("caption", new.clone())),
            (_, None) => drop(table.remove("caption")),
        }
        table.set_position(position);
        for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
            inner.set_position(position);
        }
        table
    };
    after.iter().zip(generated).map(merge).collect()
}

/// An item as text, with any tables under it.
fn as_text(item: &Item) -> String {
    DocumentMut::from(toml_edit::Table::from_iter([("key", item.clone())])).to_string()
}

/// The comments whose lines are gone. They move to the top of the file rather than vanish.
fn lost_comments(original: &str, merged: &str) -> String {
    let mut kept: HashMap<&str, usize> = HashMap::new();
    for comment in comments(merged) {
        *kept.entry(comment).or_default() += 1;
    }
    let mut lost = String::new();
    for comment in comments(original) {
        match kept.get_mut(comment) {
            Some(left @ 1..) => *left -= 1,
            _ => lost.extend([comment, "\n"]),
        }
    }
    lost
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| &text[token.span().start()..token.span().end()])
}
