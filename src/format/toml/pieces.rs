//! Reads and writes `pieces`.

use super::board::placement;
use super::piece_table::label;
use super::quoting::quoted;
use super::write::{self, table_of};
use crate::format::toml::node::TomlNode;
use crate::format::{InputError, pieces};
use crate::puzzle::{PlacedPiece, Puzzle, Role, limits};

/// `puzzle` has the board that they lie on.
pub fn read(node: &TomlNode<'_>, puzzle: &Puzzle) -> Result<Vec<PlacedPiece>, InputError> {
    let items =
        node.items().ok_or_else(|| node.expected(r#"a list such as [{ piece = "knight", start = [0, 0] }]"#))?;
    node.locate(limits::check_count(items.len(), limits::PIECES, "pieces"))?;
    let placed = |item: &TomlNode<'_>| {
        item.allow_only(&["name", "piece", "start", "goal"])?;
        let alone = puzzle.for_piece(&super::piece(item)?);
        Ok(PlacedPiece {
            name: item.get("name").map(|name| label(&name, name.string()?)).transpose()?,
            start: placement(&item.require("start")?, Role::Start, &alone)?,
            goal: item.get("goal").map(|goal| placement(&goal, Role::Goal, &alone)).transpose()?,
            piece: alone.piece,
        })
    };
    items.iter().map(placed).collect()
}

pub fn write(puzzle: &Puzzle, PlacedPiece { name, piece, start, goal }: &PlacedPiece) -> String {
    let alone = puzzle.for_piece(piece);
    let mut text = String::from("\n[[pieces]]\n");
    text.extend(name.as_ref().map(|name| format!("name = {}\n", quoted(name))));
    text += &format!("start = {}\n", write::placement(&alone, *start));
    text.extend(goal.map(|goal| format!("goal = {}\n", write::placement(&alone, goal))));
    match pieces::name_of(piece) {
        Some(name) => text + &format!("piece = {}\n", quoted(name)),
        None => text + &table_of("pieces.piece", piece),
    }
}
