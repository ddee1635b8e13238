//! The puzzle file: gridwave's own format, in TOML.

mod board;
mod node;
mod piece;
mod update;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

use toml_edit::Document;
pub use update::update;
pub use write::{is_c1, piece_table, write};

use self::node::Node;
use super::error::{Problem, Span};
use super::pieces;
use crate::puzzle::{Cue, Piece, Puzzle, Role, Special, Subject, limits};

/// The newest version of the format, which is the one written.
pub const VERSION: i64 = 1;

const KEYS: [&str; 12] =
    ["format", "title", "notes", "piece", "breaks", "size", "floors", "start", "goal", "board", "special", "captions"];

/// A puzzle, and how its file spells it.
#[derive(Debug)]
pub struct File {
    pub puzzle: Puzzle,
    style: write::Style,
}

pub fn is_well_formed(text: &str) -> bool {
    parse(text).is_ok()
}

/// Where `text` goes past the limit on tokens, if it does. The parser holds every token at once, at many
/// times the size of its text.
pub fn excess(text: &str) -> Option<Span> {
    let token = (text.len() > limits::TOKENS).then(|| toml_parser::Source::new(text).lex().nth(limits::TOKENS))??;
    Some(token.span().start()..token.span().end())
}

fn parse(text: &str) -> Result<Document<&str>, Problem> {
    if let Some(span) = excess(text) {
        let message = format!("this is past the limit of {} pieces of TOML syntax in a file", limits::TOKENS);
        return Err(Problem::at(span, message).help("draw the board as one string"));
    }
    Document::parse(text).map_err(|error| Problem {
        span: error.span(),
        ..Problem::new(format!("this is not valid TOML: {}", error.message()))
    })
}

pub fn read(text: &str) -> Result<File, Problem> {
    let document = parse(text)?;
    let root = Node::root(&document);
    // A later version may have keys that this one lacks, so the version is looked at first.
    if let Some(format) = root.get("format") {
        match format.integer()? {
            VERSION => {}
            later if later > VERSION => {
                return Err(format.problem(format!(
                    "this file is in format {later}, and this gridwave reads up to format {VERSION}: upgrade gridwave"
                )));
            }
            _ => return Err(format.problem("formats are numbered from 1")),
        }
    }
    root.allow_only(&KEYS)?;
    let piece = root.get("piece").map_or_else(|| Ok(pieces::default()), |node| piece::read(&node))?;
    let mut puzzle = board::read(text, &root, piece)?;
    let words = |key: &str| root.get(key).map_or(Ok(String::new()), |node| node.string().map(str::to_owned));
    (puzzle.title, puzzle.notes) = (words("title")?, words("notes")?);
    puzzle.breaks = root.get("breaks").map_or(Ok(0), |node| node.count())?;
    puzzle.special = root.get("special").map(|node| special(&node)).transpose()?;
    puzzle.captions = root.get("captions").map_or(Ok(BTreeMap::new()), |node| captions(&node))?;
    puzzle.validate().map_err(|flaw| {
        let keys: &[&str] = match flaw.subject {
            Subject::Size => &["breaks", "special", "size", "floors", "board"],
            Subject::Breaks => &["breaks"],
            Subject::Special => &["special"],
            Subject::End(role, _) => &[role.name(), "board", "floors"],
        };
        keys.iter().find_map(|key| root.get(key)).unwrap_or_else(|| root.clone()).problem(flaw.message)
    })?;
    let style = write::Style {
        sized: root.get("size").is_some(),
        numbered: Role::BOTH.map(|role| root.get(role.name()).is_some()),
    };
    Ok(File { puzzle, style })
}

/// Reads a text that has only a `[piece]` table.
pub fn read_piece(text: &str) -> Result<Arc<Piece>, Problem> {
    piece::read(&Node::root(&parse(text)?).require("piece")?)
}

fn special(node: &Node<'_>) -> Result<Special, Problem> {
    node.allow_only(&["piece", "budget"])?;
    Ok(Special { piece: piece::read(&node.require("piece")?)?, budget: node.require("budget")?.count()? })
}

fn captions(node: &Node<'_>) -> Result<BTreeMap<Cue, String>, Problem> {
    let caption = |(key, text): (&str, Node<'_>)| {
        let cue = match key.parse::<usize>() {
            Ok(layer) if layer.to_string() == key => Cue::Layer(layer),
            _ if key == "end" => Cue::End,
            _ => {
                return Err(text.problem(format!("unknown key `{key}`: a caption's key is a layer's number, or `end`")));
            }
        };
        Ok((cue, text.string()?.to_owned()))
    };
    node.entries()?.into_iter().map(caption).collect()
}
