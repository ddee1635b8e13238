//! Cases whose answer depends on one small rule: one move, one cell that a rotation needs clear, one key, or the last
//! of a budget. Random cases seldom do, so a program could get such a rule wrong and still pass them.

use std::sync::Arc;

use crate::analysis::solve;
use crate::check::cases::{CaseMaker, shrink_while};
use crate::format::Judge;
use crate::format::judge::{Field, case};
use crate::generate::Random;
use crate::puzzle::{Board, Cell, Offset, Piece, Puzzle, Size, Special, Tile, validate};
use crate::rules::Rules;
use crate::rules::grid::GridRules;

/// All such cases for the problem. `pool` holds small random cases, the smallest first.
pub fn cases(maker: &mut CaseMaker, pool: &[Puzzle]) -> Vec<Puzzle> {
    let judge = maker.judge;
    [for_cells_kept_clear(judge, pool), for_special_moves(maker), for_budget(judge), for_keys(judge)].concat()
}

/// The first of `candidates` whose answer is changed by `mistake`, made as small as possible.
fn smallest_exposing(
    judge: &'static Judge,
    mut candidates: impl Iterator<Item = Puzzle>,
    mistake: impl Fn(&Puzzle) -> Puzzle,
) -> Option<Puzzle> {
    let exposes = |case: &Puzzle| validate(case).is_ok() && solve::answer(&mistake(case)) != solve::answer(case);
    let found = candidates.find(exposes)?;
    shrink_while(judge, vec![found], |cases| Some(exposes(&cases[0]))).pop()
}

/// A case for each cell that a move needs clear, unless the piece covers that cell before or after the move.
fn for_cells_kept_clear(judge: &'static Judge, pool: &[Puzzle]) -> Vec<Puzzle> {
    let piece = judge.piece();
    let mut cases = Vec::new();
    for (index, step) in piece.moves.iter().enumerate() {
        for cell in &step.clear {
            let covers_it = |pose: usize| piece.poses[pose].cells.contains(cell);
            if step.from.is_some_and(covers_it) || step.to.is_some_and(covers_it) {
                continue;
            }
            let mut without_check = Arc::clone(&piece);
            Arc::make_mut(&mut without_check).moves[index].clear.retain(|other| other != cell);
            let mistake = |case: &Puzzle| Puzzle { piece: Arc::clone(&without_check), ..case.clone() };
            cases.extend(smallest_exposing(judge, pool.iter().cloned(), mistake));
        }
    }
    cases
}

/// A case for each special move, whose only path makes that move.
fn for_special_moves(maker: &mut CaseMaker) -> Vec<Puzzle> {
    let judge = maker.judge;
    let open = case::blank(judge, Size::flat(12, 12), *judge.budget.end());
    let Some(special) = &open.special else { return Vec::new() };
    let rules = GridRules::new(&open);
    let mut cases = Vec::new();
    for step in &special.piece.moves {
        let moves = special.piece.moves.iter().filter(|other| *other != step).cloned().collect();
        let piece = Arc::new(Piece { moves, ..Piece::clone(&special.piece) });
        let mistake = |case: &Puzzle| Puzzle {
            special: Some(Special { piece: Arc::clone(&piece), budget: case.special_budget() }),
            ..case.clone()
        };
        let candidates = (0..300).filter_map(|_| path_with_step(&rules, step.by, &mut maker.random));
        cases.extend(smallest_exposing(judge, candidates, mistake));
    }
    cases
}

/// A board that is all wall, except for one path from corner to corner that makes the step `by` at a random cell.
fn path_with_step(open_rules: &GridRules, by: Offset, random: &mut Random) -> Option<Puzzle> {
    let open = open_rules.puzzle();
    let from = random.cell(open.size());
    let to = open.size().step(from, by)?;
    let before = shortest_path(open.clone(), Cell::default(), from)?;
    // The second part of the path must stay more than one move away from the first, or there would be a short cut.
    let successors = before.iter().flat_map(|&cell| open_rules.options(open_rules.state(0, cell)));
    let mut rest = open.clone();
    rest.board.paint(successors.map(|(_, next)| open_rules.cell(next)).filter(|&cell| cell != to), Tile::WALL);
    let after = shortest_path(rest, to, open.size().last_cell())?;
    Some(open_only_at(open, [before, after].concat()))
}

/// The cells of a shortest path, or `None` if one of its ends is on a wall.
fn shortest_path(mut puzzle: Puzzle, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    puzzle.set_ends(from, to);
    validate(&puzzle).ok()?;
    let search = solve::finished(&puzzle);
    Some(search.path().into_iter().map(|state| search.rules.cell(state)).collect())
}

/// Two cases with the judge's largest budget. One needs all of it, and the other needs one more.
fn for_budget(judge: &'static Judge) -> Vec<Puzzle> {
    let max_budget = *judge.budget.end();
    let case_that_needs = |uses: usize| {
        if judge.has(Field::Jumps) {
            let knight_path = (0..=uses).map(|jump| Cell::at(jump, 2 * jump));
            open_only_at(&case::blank(judge, Size::flat(uses + 1, 2 * uses + 1), max_budget), knight_path)
        } else {
            open_only_at(
                &case::blank(judge, Size::flat(1, uses + 2), max_budget),
                [Cell::default(), Cell::at(0, uses + 1)],
            )
        }
    };
    if (1..=64).contains(&max_budget) {
        vec![case_that_needs(max_budget), case_that_needs(max_budget + 1)]
    } else {
        Vec::new()
    }
}

/// Corridors of keys and doors: one with all of them, one without each key, and some with a key or a door twice.
fn for_keys(judge: &'static Judge) -> Vec<Puzzle> {
    if !judge.has_keys() {
        return Vec::new();
    }
    let all: Vec<Tile> = Tile::locks().filter(|&tile| judge.legend.of_tile(tile).is_some()).collect();
    let mut corridors = vec![all.clone()];
    for key in all.iter().filter(|tile| tile.is_key()) {
        corridors.push(all.iter().copied().filter(|tile| tile != key).collect());
    }
    for symbols in ["aaA", "aaB", "aAA", "aaaA"] {
        corridors.push(symbols.bytes().filter_map(Tile::from_symbol).collect());
    }
    let case = |inside: Vec<Tile>| {
        let tiles = [&[Tile::FLOOR], &inside[..], &[Tile::FLOOR]].concat();
        let size = Size::flat(1, tiles.len());
        let mut puzzle = Puzzle::new(Board::from_tiles(size, &tiles), judge.piece());
        puzzle.set_ends(Cell::default(), size.last_cell());
        puzzle
    };
    corridors.into_iter().map(case).collect()
}

/// `puzzle` with floor on `cells`, and walls everywhere else.
fn open_only_at(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>) -> Puzzle {
    let mut board = Board::from_tiles(puzzle.size(), &vec![Tile::WALL; puzzle.size().cell_count()]);
    board.paint(cells, Tile::FLOOR);
    Puzzle { board, ..puzzle.clone() }
}
