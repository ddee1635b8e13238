//! Boards on which the answer hangs on one small rule: one move, one cell that a turn sweeps, one
//! key, the last of a budget. Random boards seldom do, so a program could get such a rule wrong and pass.

use std::sync::Arc;

use super::maker::Maker;
use crate::check::shrink::shrink_while;
use crate::format::Judge;
use crate::format::judge::Field;
use crate::puzzle::{Board, Cell, Move, Offset, Piece, Puzzle, Size, Special, Tile, validate};
use crate::search::{GridRules, Search, answer};

/// `pool` is small random cases, the smallest first.
pub fn cases(maker: &mut Maker, pool: &[Puzzle]) -> Vec<Puzzle> {
    let judge = maker.judge;
    [offered(judge, pool), jumps(maker), budgets(judge), keys(judge)].concat()
}

/// The first of `candidates` whose answer `slip` changes, made small.
fn exposing(
    judge: &'static Judge,
    mut candidates: impl Iterator<Item = Puzzle>,
    slip: impl Fn(&Puzzle) -> Puzzle,
) -> Option<Puzzle> {
    let exposes = |case: &Puzzle| validate(case).is_ok() && answer(&slip(case)) != answer(case);
    let found = candidates.find(exposes)?;
    shrink_while(judge, vec![found], |cases| Some(exposes(&cases[0]))).pop()
}

/// A board for each cell that a move needs clear, and that its landing does not cover anyway.
fn offered(judge: &'static Judge, pool: &[Puzzle]) -> Vec<Puzzle> {
    let piece = judge.piece();
    let mut cases = Vec::new();
    for (index, step) in piece.moves.iter().enumerate() {
        let is_covered =
            |cell: &Offset| [step.from, step.to].iter().flatten().any(|&pose| piece.poses[pose].cells.contains(cell));
        for cell in step.clear.iter().filter(|cell| !is_covered(cell)) {
            let mut careless = Piece::clone(&piece);
            careless.moves[index].clear.retain(|other| other != cell);
            let careless = Arc::new(careless);
            let slip = |case: &Puzzle| Puzzle { piece: Arc::clone(&careless), ..case.clone() };
            cases.extend(exposing(judge, pool.iter().cloned(), slip));
        }
    }
    cases
}

/// A board for each special move: all wall, but for one route that makes that move.
fn jumps(maker: &mut Maker) -> Vec<Puzzle> {
    let judge = maker.judge;
    let open = judge.blank(Size::flat(12, 12), *judge.budget.end());
    let Some(special) = open.special.clone() else { return Vec::new() };
    let size = open.size();
    let rules = GridRules::new(&open);
    let route = |board: &Board, from: Cell, to: Cell| {
        let mut leg = Puzzle { board: board.clone(), ..open.clone() };
        leg.set_ends(from, to);
        let search = Search::finished(validate(&leg).ok().map(|()| &leg)?);
        Some(search.path().into_iter().map(|state| search.rules.cell(state)).collect::<Vec<Cell>>())
    };
    let forcing = |step: &Move| {
        let board = |_| {
            let from = maker.random.cell(size);
            let to = size.step(from, step.by)?;
            let before = route(&open.board, Cell::default(), from)?;
            // The rest of the route keeps out of reach of its beginning, so that there is no short cut.
            let near = before.iter().flat_map(|&cell| rules.options(rules.state(0, cell))).map(|(_, next)| next);
            let mut rest = open.board.clone();
            rest.paint(near.map(|state| rules.cell(state)).filter(|&cell| cell != to), Tile::WALL);
            Some(only(&open, [before, route(&rest, to, size.last_cell())?].concat()))
        };
        let moves = special.piece.moves.iter().filter(|other| *other != step).cloned().collect();
        let piece = Arc::new(Piece { moves, ..Piece::clone(&special.piece) });
        exposing(judge, (0..300).filter_map(board), |case| Puzzle {
            special: Some(Special { piece: Arc::clone(&piece), budget: case.special_budget() }),
            ..case.clone()
        })
    };
    special.piece.moves.iter().filter_map(forcing).collect()
}

/// With the judge's largest budget: a route that needs all of it, and one that needs one more.
fn budgets(judge: &'static Judge) -> Vec<Puzzle> {
    let most = *judge.budget.end();
    let by_jumps = |uses: usize| {
        only(&judge.blank(Size::flat(uses + 1, 2 * uses + 1), most), (0..=uses).map(|jump| Cell::at(jump, 2 * jump)))
    };
    let by_breaks = |uses| only(&judge.blank(Size::flat(1, uses + 2), most), [Cell::default(), Cell::at(0, uses + 1)]);
    let needing = |uses| if judge.has(Field::Jumps) { by_jumps(uses) } else { by_breaks(uses) };
    [most, most + 1].into_iter().filter(|_| (1..=64).contains(&most)).map(needing).collect()
}

/// Corridors: one that needs every key; for each door, one that has every key but its own; and some with a key or a
/// door twice.
fn keys(judge: &'static Judge) -> Vec<Puzzle> {
    let corridor = |locks: Vec<Tile>| {
        let tiles: Vec<Tile> = [Tile::FLOOR].into_iter().chain(locks).chain([Tile::FLOOR]).collect();
        let size = Size::flat(1, tiles.len());
        let mut puzzle = Puzzle::new(Board::from_tiles(size, &tiles), judge.piece());
        puzzle.set_ends(Cell::default(), size.last_cell());
        puzzle
    };
    let all = || Tile::locks().filter(|&tile| judge.legend.of_tile(tile).is_some());
    let lacking = [None].into_iter().chain(all().filter(|tile| tile.is_key()).map(Some));
    let lacking = lacking.map(|lacking| all().filter(|&tile| Some(tile) != lacking).collect());
    let twice = ["aaA", "aaB", "aAA", "aaaA"].map(|locks| locks.bytes().filter_map(Tile::from_symbol).collect());
    lacking.chain(twice).filter(|_| judge.has_keys()).map(corridor).collect()
}

/// `puzzle` with walls everywhere but on `cells`.
fn only(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>) -> Puzzle {
    let mut board = Board::from_tiles(puzzle.size(), &vec![Tile::WALL; puzzle.size().cell_count()]);
    board.paint(cells, Tile::FLOOR);
    Puzzle { board, ..puzzle.clone() }
}
