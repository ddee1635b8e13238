//! Other puzzles that are about as hard as a given one.

use std::collections::BTreeSet;

use crate::analysis::AnySearch;
use crate::generate::Random;
use crate::progress;
use crate::puzzle::{Board, NodeId, Placement, Puzzle, Role, Tile, ends, validate};
use crate::search::Outcome;

/// This many boards are tried for each that is wanted. Then a board is allowed to differ more from the model.
const TRIES: usize = 400;
const MAX_SLACK: usize = 3;

/// How long the answer is, and how many states it takes to find it.
fn difficulty(puzzle: &Puzzle) -> (Option<usize>, usize) {
    let search = AnySearch::finished(puzzle);
    let length = match search.outcome_so_far() {
        Outcome::Moves(length) | Outcome::Flooded(length) => Some(length),
        Outcome::NoPath | Outcome::Regions(_) => None,
    };
    (length, search.trace.len())
}

/// The model with other starts and goals, and with up to two of its edges led to other nodes.
fn rewired(model: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let mut other = model.wordless();
    let graph = other.graph_mut()?;
    let nodes = graph.nodes.len();
    let counts = [graph.starts().len(), graph.ends(Role::Goal).len()];
    graph.ends = counts
        .map(|count| (0..count).map(|_| random.below(nodes) as NodeId).collect::<BTreeSet<_>>().into_iter().collect());
    for _ in 0..random.below(3).min(graph.edges.len()) {
        let (index, to) = (random.below(graph.edges.len()), random.below(nodes) as NodeId);
        let from = graph.edges[index].from;
        if from != to && !graph.edges.iter().any(|&edge| graph.leads(edge, from, to)) {
            graph.edges[index].to = to;
            graph.nodes.iter_mut().for_each(|node| node.at = None);
        }
    }
    validate(&other).ok().map(|()| other)
}

/// The model with some of its cells swapped, and with its starts and goals moved at random.
fn shuffled(model: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let size = model.size();
    let mut tiles: Vec<Tile> = model.board.rows().flatten().copied().collect();
    for _ in 0..size.cell_count() / random.pick(&[1, 2, 4, 8]) {
        tiles.swap(random.below(size.cell_count()), random.below(size.cell_count()));
    }
    let mut other = Puzzle { board: Board::from_tiles(size, &tiles), ..model.wordless() };
    for role in Role::BOTH {
        let mut random_end = |end: &Placement| {
            let mut candidates = (0..20).map(|_| Placement::new(random.cell(size), end.pose()));
            candidates.find(|&end| {
                ends::fits(&other, role, end) && other.footprint(end).all(|cell| !other.board.tile(cell).is_lock())
            })
        };
        let mut ends: Vec<Placement> = model.placed(role).iter().map(&mut random_end).collect::<Option<_>>()?;
        ends.sort_unstable();
        ends.dedup();
        *other.ends_mut(role) = ends;
    }
    ends::find_exits(&mut other);
    validate(&other).ok().map(|()| other)
}

/// Finds `wanted` different puzzles like `model`, or fewer if there are no more.
/// They begin with exactly the model's answer, and may differ more from it once those run out.
pub fn variants(model: &Puzzle, wanted: usize, seed: u64) -> Vec<Puzzle> {
    let ((length, states), mut random) = (difficulty(model), Random::new(seed));
    let is_alike = |other: &Puzzle, slack: usize| {
        let (own_length, own_states) = difficulty(other);
        let is_as_long = match (own_length, length) {
            (Some(own), Some(length)) => own > 0 && own.abs_diff(length) <= slack * length.div_ceil(10),
            _ => own_length == length,
        };
        is_as_long && 5 * own_states.abs_diff(states) <= (slack + 1) * states
    };
    let tries = TRIES * wanted.max(10);
    let mut found: Vec<Puzzle> = Vec::new();
    for attempt in 0..(MAX_SLACK + 1) * tries {
        if found.len() == wanted {
            break;
        }
        if attempt % 64 == 0 {
            progress::report(0.5 * found.len() as f64 / wanted as f64);
        }
        if let Some(other) =
            if model.graph.is_some() { rewired(model, &mut random) } else { shuffled(model, &mut random) }
            && is_alike(&other, attempt / tries)
            && !found.contains(&other)
        {
            found.push(other);
        }
    }
    found
}
