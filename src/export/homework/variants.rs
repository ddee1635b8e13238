//! Other puzzles that are about as hard as a given one.

use crate::analysis::solve;
use crate::generate::Random;
use crate::progress;
use crate::puzzle::{Board, Placement, Puzzle, Role, Tile, ends, validate};
use crate::search::Outcome;

/// So many boards are tried for each that is wanted, before the likeness is loosened.
const TRIES: usize = 400;
const LOOSEST: usize = 3;

/// How long the answer is, and how many states it takes to find it.
fn difficulty(puzzle: &Puzzle) -> (Option<usize>, usize) {
    let search = solve::finished(puzzle);
    let length = match search.outcome_so_far() {
        Outcome::Moves(length) | Outcome::Flooded(length) => Some(length),
        Outcome::NoPath => None,
    };
    (length, search.trace.len())
}

/// The same cells, some of them in other places, and the ends anywhere.
fn shuffled(model: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let size = model.size();
    let mut tiles: Vec<Tile> = model.board.rows().flatten().copied().collect();
    for _ in 0..size.cell_count() / random.pick(&[1, 2, 4, 8]) {
        tiles.swap(random.below(size.cell_count()), random.below(size.cell_count()));
    }
    let mut other = Puzzle { board: Board::from_tiles(size, &tiles), ..model.wordless() };
    for role in Role::BOTH {
        let mut place = |end: &Placement| {
            let mut places = (0..20).map(|_| Placement::new(random.cell(size), end.pose()));
            places.find(|&end| {
                ends::fits(&other, role, end) && other.footprint(end).all(|cell| !other.board.tile(cell).is_lock())
            })
        };
        let mut ends: Vec<Placement> = model.placed(role).iter().map(&mut place).collect::<Option<_>>()?;
        ends.sort_unstable();
        ends.dedup();
        *other.ends_mut(role) = ends;
    }
    ends::find_exits(&mut other);
    validate(&other).ok().map(|()| other)
}

/// As many as are wanted, or as could be found. All differ, and they have the model's answer as long as any can be found
/// that do, with about as many states to go through.
pub fn variants(model: &Puzzle, wanted: usize, seed: u64) -> Vec<Puzzle> {
    let ((length, states), mut random) = (difficulty(model), Random::new(seed));
    let mut found: Vec<Puzzle> = Vec::new();
    for (attempt, slack) in
        (0..=LOOSEST).flat_map(|slack| std::iter::repeat_n(slack, TRIES * wanted.max(10))).enumerate()
    {
        if found.len() == wanted {
            break;
        } else if attempt % 64 == 0 {
            progress::report(0.5 * found.len() as f64 / wanted as f64);
        }
        let is_alike = |other: &Puzzle| {
            let (own_length, own_states) = difficulty(other);
            let is_as_long = own_length.zip(length).map_or(own_length == length, |(own, length)| {
                own > 0 && own.abs_diff(length) <= slack * length.div_ceil(10)
            });
            is_as_long && 5 * own_states.abs_diff(states) <= (slack + 1) * states
        };
        found.extend(shuffled(model, &mut random).filter(|other| is_alike(other) && !found.contains(other)));
    }
    found
}
