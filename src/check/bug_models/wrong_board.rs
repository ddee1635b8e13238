//! Models of a program that misreads the board: what its tiles mean, or where it ends.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::counting;
use super::model::BugModel;
use crate::format::Judge;
use crate::format::judge::{End, Field};
use crate::puzzle::{Board, Cell, ExtraRule, Nature, Placement, Puzzle, Role, Size, Tile};

/// The program treats some tiles as floor, or as wall.
pub fn tiles(judge: &'static Judge) -> Vec<BugModel> {
    let mut models = Vec::new();
    if judge.has_keys() {
        models.push(repainting("it walks through a door with no key", Tile::FLOOR, |_, tile| tile.is_door()));
        models.push(repainting("it never opens a door", Tile::WALL, |_, tile| tile.is_door()));
        for key in judge.legend.cells().filter(|entry| entry.tile.is_key()) {
            let words = format!("it never picks up the key `{}`", key.symbol);
            models.push(repainting(&words, Tile::FLOOR, |_, tile| tile == key.tile));
        }
    }
    let extra_rules: BTreeSet<ExtraRule> =
        judge.legend.cells().filter_map(|entry| ExtraRule::of_ground(entry.meaning.ground.nature)).collect();
    if extra_rules.contains(&ExtraRule::Fire) {
        let only = |which| format!("its fire spreads from only the {which} burning cell, though there may be several");
        let is_fireproof = |case: &Puzzle, tile| case.grounds.of(tile).is_fireproof;
        models.extend([
            repainting("its fire never spreads", Tile::WALL, |case, tile| case.grounds.nature(tile) == Nature::Fire),
            BugModel::of_puzzle(only("first"), |case| {
                painted(case, fires(case).flat_map(|cells| cells.into_iter().skip(1)), Tile::WALL)
            }),
            BugModel::of_puzzle(only("last"), |case| {
                painted(case, fires(case).next()?.into_iter().rev().skip(1), Tile::WALL)
            }),
            repainting("its fire spreads into a cell that never burns", Tile::FLOOR, is_fireproof),
        ]);
    }
    for rule in extra_rules {
        let ignoring = move |case: &Puzzle| if case.has(rule) { Some(case.without(rule)) } else { None };
        models.push(BugModel::of_puzzle(format!("it takes no account of the {rule}"), ignoring));
    }
    if judge.legend.of_tile(Tile::WALL).is_some() {
        models.push(repainting("it walks through walls", Tile::FLOOR, |_, tile| tile == Tile::WALL));
    }
    models
}

/// The program sees `new` in place of each tile for which `is_misread` is true.
fn repainting(words: &str, new: Tile, is_misread: impl Fn(&Puzzle, Tile) -> bool + 'static) -> BugModel {
    BugModel::of_puzzle(words, move |case| {
        painted(case, case.size().cells().filter(|&cell| is_misread(case, case.board.tile(cell))), new)
    })
}

/// The case with `tile` on each of `cells`, or `None` if that changes nothing.
fn painted(case: &Puzzle, cells: impl Iterator<Item = Cell>, tile: Tile) -> Option<Puzzle> {
    let mut board = case.board.clone();
    board.paint(cells, tile);
    if board == case.board { None } else { Some(Puzzle { board, ..case.clone() }) }
}

/// For each symbol that means fire, its cells in reading order.
fn fires(case: &Puzzle) -> impl Iterator<Item = Vec<Cell>> {
    case.natures().filter(|&(_, nature)| nature == Nature::Fire).map(|(tile, _)| case.board.cells_of(tile).collect())
}

/// The program's bounds test is too strict, too loose or missing.
pub fn bounds(judge: &'static Judge) -> Vec<BugModel> {
    // `allows` is given the cell to enter, and the last cell of the board.
    let never_enters = |words: &str, allows: fn(Cell, Cell) -> bool| {
        BugModel::of_moves(
            format!("it never enters {words}"),
            Arc::new(move |rules, _, _, to| allows(rules.cell(to), rules.puzzle().size().last_cell())),
        )
    };
    let mut models = vec![
        never_enters("the first row or column, as if its bounds test had `>` for `>=`", |cell, _| {
            cell.row > 0 && cell.col > 0
        }),
        never_enters("the last row or column, as if its bounds test stopped one short", |cell, last| {
            cell.row < last.row && cell.col < last.col
        }),
        never_enters("the first row", |cell, _| cell.row > 0),
        never_enters("the first column", |cell, _| cell.col > 0),
        never_enters("the last row", |cell, last| cell.row < last.row),
        never_enters("the last column", |cell, last| cell.col < last.col),
    ];
    if judge.counts_regions() {
        return models;
    }
    if !judge.is_flood() && judge.end(Role::Goal) != End::Edge {
        for (words, before, after) in [
            ("it may step one row or column past the last, as if its bounds test had `<=` for `<`", 0, 1),
            ("it steps off the board, and finds floor there", 1, 1),
            ("it may go on past the last row and column, as far as its array does", 0, 4),
        ] {
            let after = Size::flat(after, after);
            models.push(BugModel::of_puzzle(words, move |case| Some(padded(case, Tile::FLOOR, before, after))));
        }
    }
    let has_only_walls = judge.legend.cells().all(|entry| matches!(entry.tile, Tile::FLOOR | Tile::WALL));
    if has_only_walls && judge.piece.is_simple() && *judge.budget.end() == 0 && !judge.has(Field::Floors) {
        let words = "it lacks the test for a row or column below 0, and an index of -1 wraps round to the far side";
        models.push(BugModel::of_count(words, counting::wrapping));
    }
    models
}

/// The case with more rows and columns, filled with `tile`: `before` above and to the left, and `after` below and to
/// the right.
pub fn padded(case: &Puzzle, tile: Tile, before: usize, after: Size) -> Puzzle {
    let old = case.size();
    let size = Size { rows: before + old.rows + after.rows, cols: before + old.cols + after.cols, ..old };
    let moved = |cell: Cell| Cell { row: cell.row + before, col: cell.col + before, ..cell };
    let mut tiles = vec![tile; size.cell_count()];
    for cell in old.cells() {
        tiles[size.index(moved(cell))] = case.board.tile(cell);
    }
    let mut other = Puzzle { board: Board::from_tiles(size, &tiles), ..case.clone() };
    for role in Role::BOTH {
        for end in other.ends_mut(role) {
            *end = Placement::new(moved(end.cell()), end.pose());
        }
    }
    other
}
