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

/// Each piece gets one line or, if any needs a definition of its own, a table.
pub fn write(puzzle: &Puzzle) -> String {
    let fields = |PlacedPiece { name, piece, start, goal }: &PlacedPiece| {
        let alone = puzzle.for_piece(piece);
        let fields = [
            name.as_ref().map(|name| format!("name = {}", quoted(name))),
            pieces::name_of(piece).map(|name| format!("piece = {}", quoted(&name))),
            Some(format!("start = {}", write::placement(&alone, *start))),
            goal.map(|goal| format!("goal = {}", write::placement(&alone, goal))),
        ];
        fields.into_iter().flatten().collect::<Vec<_>>()
    };
    let is_known = |placed: &PlacedPiece| pieces::name_of(&placed.piece).is_some();
    if !puzzle.pieces.is_empty() && puzzle.pieces.iter().all(is_known) {
        let lines: String =
            puzzle.pieces.iter().map(|placed| format!("  {{ {} }},\n", fields(placed).join(", "))).collect();
        return format!("pieces = [\n{lines}]\n");
    }
    let table = |placed: &PlacedPiece| {
        let definition = if is_known(placed) { String::new() } else { table_of("pieces.piece", &placed.piece) };
        format!("\n[[pieces]]\n{}\n{definition}", fields(placed).join("\n"))
    };
    puzzle.pieces.iter().map(table).collect()
}
