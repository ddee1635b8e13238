//! Reads a puzzle file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::write::{Style, VERSION};
use super::{board, scenes};
use crate::format::toml::node::{KEYS, TomlNode, parse};
use crate::format::toml::piece_table;
use crate::format::{InputError, pieces};
use crate::puzzle::{Cue, Flaw, Piece, Puzzle, Role, Special, validate};

/// A puzzle, and the style in which its file is written.
#[derive(Debug)]
pub struct PuzzleFile {
    pub puzzle: Puzzle,
    pub(super) style: Style,
}

pub fn read(text: &str) -> Result<PuzzleFile, InputError> {
    let document = parse(text)?;
    let root = TomlNode::root(&document);
    // A later version may have keys that this one lacks, so the version is looked at first.
    if let Some(format) = root.get("format") {
        match format.integer()? {
            1..=VERSION => {}
            later if later > VERSION => {
                let message = format!("this file is in format {later}, and this gridwave reads up to format {VERSION}");
                return Err(format.error(message + ": upgrade gridwave"));
            }
            _ => return Err(format.error("formats are numbered from 1")),
        }
    }
    if let (Some(input), Some(_)) = (root.get("input"), root.get("prints")) {
        return Err(input
            .error("this is a problem file, not a puzzle")
            .help("give it as `--format`, with an input to read"));
    }
    root.allow_only(&KEYS)?;
    let (mut puzzle, symbols) = match root.get("graph") {
        Some(table) => (super::graph::read(&root, &table)?, Vec::new()),
        None => board::read(text, &root, piece(&root)?)?,
    };
    if let Some(node) = root.get("pieces") {
        if let Some(piece) = root.get("piece") {
            return Err(piece.error("`pieces` stands in place of `piece`").help("say in the list what each piece is"));
        }
        puzzle.pieces = Arc::new(super::pieces::read(&node, &puzzle)?);
    }
    puzzle.title = root.text_at("title")?.to_owned();
    puzzle.notes = root.text_at("notes")?.to_owned();
    puzzle.algorithm = root.get("algorithm").map(|node| node.locate(node.string()?.parse())).transpose()?;
    puzzle.breaks = root.count_at("breaks")?;
    puzzle.special = root.get("special").map(|node| special(&node)).transpose()?;
    puzzle.captions = root.get("captions").map_or(Ok(BTreeMap::new()), |node| captions(&node))?;
    puzzle.scenes = Arc::new(root.get("scenes").map_or(Ok(Vec::new()), |node| scenes::read(&node))?);
    validate(&puzzle).map_err(|flaw| {
        let keys: &[&str] = match flaw {
            Flaw::TooLarge(_) | Flaw::TooLargeWith(..) => &["breaks", "special", "size", "floors", "board", "maze"],
            Flaw::BreaksWithLargePiece(_)
            | Flaw::BreaksWithReturns(_)
            | Flaw::BreaksWithThinWalls
            | Flaw::BreaksWithRepeats(_) => &["breaks"],
            Flaw::FireWithCosts(_) => &["costs", "legend", "piece", "special"],
            Flaw::Redefined(_) | Flaw::Unpaired(..) | Flaw::Overflow => &["legend", "piece", "special"],
            Flaw::NotZeroOne(_) | Flaw::OneWay(_) | Flaw::TooLargeFor(..) | Flaw::FireWithSearch(_) => {
                &["algorithm", "costs", "legend", "piece"]
            }
            Flaw::SpecialNotSimple(_) => &["special"],
            Flaw::Misplaced { role, .. } => &[role.name(), "board", "floors", "maze"],
            Flaw::PiecesWith(_) | Flaw::Overlap { .. } => &["pieces", "start", "legend"],
            Flaw::TooFewTargets { .. } => &["board", "maze"],
            Flaw::NoEstimate(..) | Flaw::Overshoots(..) | Flaw::GraphWith(_) | Flaw::Node(_) => &["algorithm", "graph"],
            Flaw::RegionsWith(_) => &["goal"],
            Flaw::FireWithGates | Flaw::TooMany(..) | Flaw::WallOffBoard(_) => &["legend", "maze"],
        };
        keys.iter().find_map(|key| root.get(key)).unwrap_or_else(|| root.clone()).error(flaw)
    })?;
    let style = Style {
        sized: root.get("size").is_some(),
        numbered: Role::BOTH.map(|role| root.get(role.name()).is_some_and(|node| node.as_str().is_none())),
        drawn: (!symbols.is_empty()).then_some((puzzle.size(), symbols)),
    };
    Ok(PuzzleFile { puzzle, style })
}

/// Reads the key `piece` of `table`: a built-in piece's name, or a table that defines a piece.
pub fn piece(table: &TomlNode<'_>) -> Result<Arc<Piece>, InputError> {
    let Some(node) = table.get("piece") else { return Ok(pieces::default()) };
    match node.as_str() {
        Some(name) => node.locate(pieces::named(name)),
        None if node.is_table() => piece_table::read(&node),
        None => Err(node.expected("a piece's name in quotes, or a table")),
    }
}

fn special(node: &TomlNode<'_>) -> Result<Special, InputError> {
    node.allow_only(&["piece", "budget"])?;
    node.require("piece")?;
    Ok(Special { piece: piece(node)?, budget: node.require("budget")?.count()? })
}

fn captions(node: &TomlNode<'_>) -> Result<BTreeMap<Cue, String>, InputError> {
    let caption = |(key, text): (&str, TomlNode<'_>)| {
        let cue = match key.parse::<usize>() {
            Ok(layer) if layer.to_string() == key => Ok(Cue::Layer(layer)),
            _ if key == "end" => Ok(Cue::End),
            _ => Err(text.error(format!("unknown key `{key}`: a caption's key is a layer's number, or `end`"))),
        };
        Ok((cue?, text.string()?.to_owned()))
    };
    node.entries()?.into_iter().map(caption).collect()
}
