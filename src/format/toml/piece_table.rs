//! Reads the table that defines a piece, whether a built-in one or a puzzle's own.

use std::sync::Arc;

use crate::format::input_error::InputError;
use crate::format::toml::node::{TomlNode, parse};
use crate::puzzle::{Cost, Move, Offset, Piece, Pose, Repeat, limits};

const SHAPE_HELP: &str =
    r#"a shape is rows of `o` (the anchor), `x` (a cell) and `.`, as in ["ox"], or offsets, as in [[0, 0], [0, 1]]"#;

/// Reads a text that has only a `[piece]` table.
pub fn read_text(text: &str) -> Result<Arc<Piece>, InputError> {
    read(&TomlNode::root(&parse(text)?).require("piece")?)
}

pub fn read(node: &TomlNode<'_>) -> Result<Arc<Piece>, InputError> {
    node.allow_only(&["name", "poses", "leaper", "moves"])?;
    let mut piece = match node.get("leaper") {
        Some(legs) => {
            let [a, b] = legs.pair("two legs, as in [2, 3],")?;
            legs.locate(Piece::leaper(a.unsigned_abs(), b.unsigned_abs()))?
        }
        None => Piece::jumping([]),
    };
    if let Some(name) = node.get("name") {
        piece.name = label(&name, name.string()?)?;
    }
    if let Some(poses) = node.get("poses") {
        piece.poses = poses.entries()?.iter().map(|(name, shape)| pose(name, shape)).collect::<Result<_, _>>()?;
        poses.locate(limits::check_count(piece.poses.len(), limits::POSES, "poses"))?;
        if piece.poses.is_empty() {
            return Err(poses.error("a piece needs at least one pose"));
        }
    }
    if let Some(moves) = node.get("moves") {
        let table = moves.items().ok_or_else(|| moves.expected("a list"))?;
        moves.locate(limits::check_count(piece.moves.len() + table.len(), limits::MOVES, "moves"))?;
        for line in table {
            piece.moves.push(read_move(&line, &piece)?);
        }
    }
    if piece.moves.is_empty() {
        let error = node.get("moves").as_ref().unwrap_or(node).error("the piece has no moves");
        return Err(error.help("give `moves = [[-1, 0], [1, 0]]` or `leaper = [1, 2]`"));
    }
    Ok(Arc::new(piece))
}

/// Checks a name. It is shown in many sentences and lists, so it must be short and printable.
pub fn label(node: &TomlNode<'_>, name: &str) -> Result<String, InputError> {
    if name.trim().is_empty() || name.chars().count() > limits::NAME || crate::words::one_line(name) != name {
        let rule = "with no control characters and no space at either end";
        return Err(node.error(format!("a name is 1 to {} characters, {rule}", limits::NAME)));
    }
    Ok(name.to_owned())
}

fn pose(name: &str, node: &TomlNode<'_>) -> Result<Pose, InputError> {
    let cells = shape(node)?;
    if !cells.contains(&Offset::ZERO) {
        return Err(node.error(format!("the pose `{name}` does not cover its anchor, [0, 0]")).help(SHAPE_HELP));
    }
    Ok(Pose { name: label(node, name)?, cells })
}

fn read_move(node: &TomlNode<'_>, piece: &Piece) -> Result<Move, InputError> {
    if !node.is_table() {
        return node.offset().map(Move::jump);
    }
    node.allow_only(&["name", "by", "from", "to", "clear", "cost", "ride", "slide"])?;
    let pose = |key: &str| node.get(key).map(|name| name.locate(piece.pose_named(name.string()?))).transpose();
    if node.get("by").or(node.get("to")).is_none() {
        return Err(node.error("a move needs `by`, how far it goes, or `to`, the pose that it ends in"));
    }
    let step = Move {
        name: node.get("name").map(|name| label(&name, name.string()?)).transpose()?,
        by: node.get("by").map_or(Ok(Offset::ZERO), |by| by.offset())?,
        from: pose("from")?,
        to: pose("to")?,
        clear: node.get("clear").map_or(Ok(Vec::new()), |clear| shape(&clear))?,
        cost: node.get("cost").map_or(Ok(Cost::ONE), |cost| cost.cost())?,
        repeat: repeat(node)?,
    };
    if step.repeat != Repeat::Never && step.by == Offset::ZERO {
        return Err(node.error("a move that stays in place cannot ride or slide").help("give it `by`"));
    }
    if step.repeat != Repeat::Never && step.to.is_some_and(|to| !step.applies_to(to)) {
        return Err(node.error("a move from one pose to another cannot ride or slide, since it cannot be repeated"));
    }
    Ok(step)
}

fn repeat(node: &TomlNode<'_>) -> Result<Repeat, InputError> {
    let ride = node.get("ride").filter(|ride| ride.flag() != Ok(false));
    match (ride, node.flag_at("slide")?) {
        (None, false) => Ok(Repeat::Never),
        (None, true) => Ok(Repeat::Slide),
        (Some(_), true) => {
            Err(node.error("a move cannot both ride and slide").help("a ride may stop; a slide may not"))
        }
        (Some(ride), false) if ride.flag() == Ok(true) => Ok(Repeat::ANY),
        (Some(ride), false) => match ride.count() {
            Ok(max_steps @ 1..) => Ok(Repeat::up_to(max_steps)),
            _ => Err(ride.expected("true, or the most steps, from 1 up,")),
        },
    }
}

/// Cells around an anchor, in reading order.
fn shape(node: &TomlNode<'_>) -> Result<Vec<Offset>, InputError> {
    let items = node.items().ok_or_else(|| node.expected("a shape").help(SHAPE_HELP))?;
    let mut cells = match items.first().and_then(TomlNode::as_str) {
        Some(_) => drawn_shape(node, &items)?,
        None => items.iter().map(TomlNode::offset).collect::<Result<_, _>>()?,
    };
    cells.sort_unstable();
    cells.dedup();
    node.locate(limits::check_count(cells.len(), limits::SHAPE, "cells in a shape"))?;
    Ok(cells)
}

fn drawn_shape(node: &TomlNode<'_>, rows: &[TomlNode<'_>]) -> Result<Vec<Offset>, InputError> {
    let mut cells = Vec::new();
    let mut anchors = Vec::new();
    for (row, line) in (0_i64..).zip(rows) {
        for (col, letter) in (0_i64..).zip(line.string()?.chars()) {
            match letter.to_ascii_lowercase() {
                'o' => anchors.push((row, col)),
                'x' => cells.push((row, col)),
                '.' | ' ' => {}
                _ => {
                    let message = format!("unknown character `{}` in a shape", letter.escape_debug());
                    return Err(line.error(message).help(SHAPE_HELP));
                }
            }
            node.locate(limits::check_count(cells.len() + anchors.len(), limits::SHAPE, "cells in a shape"))?;
        }
    }
    let [(top, left)] = anchors[..] else {
        let message = format!("a shape has one anchor, `o`, but this has {}", anchors.len());
        return Err(node.error(message).help(SHAPE_HELP));
    };
    cells.iter().chain(&anchors).map(|&(row, col)| node.locate(limits::check_offset(row - top, col - left))).collect()
}
