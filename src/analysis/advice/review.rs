//! Reviews a puzzle: the length of its solution, how many solutions have that length, and which parts are not needed.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use super::Best;
use super::best::with_optimal_algorithm;
use crate::analysis::{AnySearch, GridSearch, paths};
use crate::progress;
use crate::puzzle::{Cost, ExtraRule, Puzzle, Special, Tile, effort, ends, limits, validate};
use crate::rules::grid::GridRules;
use crate::rules::pieces::has_wrong_parity;
use crate::rules::{Rules, State};
use crate::search::{Snapshot, Until};
use crate::words::count;

/// Cheapest paths are not counted if that could mean looking at more successors than this.
const MAX_SUCCESSORS: usize = 1 << 26;

/// The length and cost of the best path, and the number of paths that are equally good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestPaths {
    /// `None` means that there is no path.
    pub best: Option<Best>,
    /// `None` means that the paths cannot be counted.
    pub paths: Option<u64>,
    /// How many states the search queued.
    pub states: usize,
    /// Whether the search stopped at its limit, so that nothing is known.
    pub has_given_up: bool,
}

#[derive(Debug)]
pub struct Review {
    pub best_paths: BestPaths,
    /// A phrase for each part that the solution does not need, such as "key a is not needed".
    pub needless: Vec<String>,
}

impl BestPaths {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self::within(puzzle, if puzzle.has_several_pieces() { limits::ADVISED } else { usize::MAX })
    }

    /// The same, by a search that gives up after this many states.
    pub(super) fn within(puzzle: &Puzzle, max_states: usize) -> Self {
        let mut search = AnySearch::begin(GridRules::new(&with_optimal_algorithm(puzzle)));
        if !has_wrong_parity(puzzle) {
            search.limit_to(max_states);
            search.run(Until::Goal);
        }
        let paths = match search.grid() {
            Some((search, _)) if search.algorithm().counts_cost() => cheapest_paths(search),
            _ => paths::count(&search),
        };
        Self { best: Best::found_by(&search), paths, states: search.trace.len(), has_given_up: search.has_given_up() }
    }

    pub fn is_unique(self) -> bool {
        self.paths == Some(1)
    }
}

impl fmt::Display for BestPaths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_given_up {
            return write!(
                out,
                "no solution among the first {} positions, which is as far as advice goes",
                self.states
            );
        }
        let Some(best) = self.best else { return out.write_str("no path") };
        let noun = if best.has_costs { "cheapest path" } else { "shortest path" };
        match self.paths {
            Some(1) => write!(out, "{best}, 1 {noun}: the solution is unique"),
            Some(u64::MAX) => write!(out, "{best}, over 10^19 {noun}s: not unique"),
            Some(paths) => write!(out, "{best}, {paths} {noun}s: not unique"),
            None => write!(out, "{best}; the {noun}s cannot be counted"),
        }
    }
}

/// Counts the cheapest paths. Dijkstra's algorithm dequeues states in order of cost, so a state's count is complete
/// when it is dequeued. Returns `None` if a step costs 0, since the count could be endless, or if it is too much work.
fn cheapest_paths(search: &GridSearch) -> Option<u64> {
    let (rules, trace) = (&search.rules, &search.trace);
    let Some((goal, _)) = trace.arrival() else { return Some(0) };
    let dequeues = Snapshot::of(search, search.end()).dequeued();
    if rules.cost_scale().steps().any(|scaled_cost| scaled_cost == 0)
        || dequeues * effort::max_successors(rules.puzzle()) > MAX_SUCCESSORS
    {
        return None;
    }
    let scaled_cost = |state: State| trace.index_of(state).map(|index| trace.scaled_cost_at(index));
    let mut ways: HashMap<State, u64> = rules.starts().into_iter().map(|start| (start, 1)).collect();
    for index in (0..dequeues).map(|number| trace.dequeued_at(number)) {
        let here = trace.state_at(index);
        let is_cheapest = |&(edge, next): &(usize, State)| {
            scaled_cost(next) == Some(trace.scaled_cost_at(index) + rules.scaled_cost(here, edge, next))
        };
        let onward: BTreeSet<State> =
            rules.options(here).into_iter().filter(is_cheapest).map(|(_, next)| next).collect();
        let own = ways.get(&here).copied().unwrap_or(0);
        for next in onward {
            let sum = ways.entry(next).or_default();
            *sum = sum.saturating_add(own);
        }
    }
    let arrivals = ways
        .iter()
        .filter(|&(&state, _)| rules.is_goal(state) && scaled_cost(state) == Some(trace.scaled_cost_at(goal)));
    Some(arrivals.fold(0, |sum, (_, &ways)| sum.saturating_add(ways)))
}

impl Review {
    /// The puzzle must have a goal.
    pub fn of(puzzle: &Puzzle) -> Self {
        let best_paths = progress::part(0.0..0.5, || BestPaths::of(puzzle));
        if puzzle.has_several_pieces() {
            return Self { best_paths, needless: super::pieces::needless(puzzle, best_paths) };
        }
        let puzzle = &with_optimal_algorithm(puzzle);
        let least: Option<Cost> = best_paths.best.map(|best| best.cost);
        let is_as_good = |other: &Puzzle| least.is_some() && Best::of(other).map(|best| best.cost) == least;
        let mut needless = Vec::new();
        let replaced = |tile: Tile, by: Tile| {
            let mut other = puzzle.clone();
            other.board.paint(puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell) == tile), by);
            ends::find_exits(&mut other);
            other
        };
        let locks = Tile::locks().filter(|&tile| puzzle.board.kinds().contains(tile));
        let parts: BTreeMap<String, Tile> = locks
            .chain(puzzle.portals().map(|(tile, _)| tile))
            .map(|tile| (puzzle.grounds.title(tile), tile))
            .collect();
        for (title, tile) in parts {
            if is_as_good(&replaced(tile, Tile::FLOOR)) {
                needless.push(format!("{title} is not needed"));
            } else if tile.is_door()
                && let walled = replaced(tile, Tile::WALL)
                && validate(&walled).is_ok()
                && is_as_good(&walled)
            {
                needless.push(format!("{title} is never opened, and could be a wall"));
            }
        }
        for rule in puzzle.extra_rules() {
            if matches!(rule, ExtraRule::Ice | ExtraRule::Arrows | ExtraRule::Fire | ExtraRule::Gates)
                && is_as_good(&puzzle.without(rule))
            {
                let verb = if matches!(rule, ExtraRule::Arrows | ExtraRule::Gates) { "make" } else { "makes" };
                needless.push(format!("the {rule} {verb} no difference to the length"));
            }
        }
        let with_breaks = |breaks: usize| Puzzle { breaks, ..puzzle.clone() };
        let with_jumps = |budget: usize| Puzzle {
            special: puzzle.special.clone().map(|special| Special { budget, ..special }),
            ..puzzle.clone()
        };
        let breaks_needed = smallest_budget(puzzle.breaks, |breaks| is_as_good(&with_breaks(breaks)));
        let jumps_needed = smallest_budget(puzzle.special_budget(), |jumps| is_as_good(&with_jumps(jumps)));
        for (budget, enough, noun) in
            [(puzzle.breaks, breaks_needed, "wall break"), (puzzle.special_budget(), jumps_needed, "jump")]
        {
            match enough {
                _ if enough == budget => {}
                0 => needless.push(format!("no {noun} is needed")),
                _ => needless.push(format!("{enough} of the {} would do", count(budget, noun))),
            }
        }
        Self { best_paths, needless }
    }
}

/// The smallest budget that `is_enough`, up to `max`. A larger budget is never worse, so binary search finds it.
fn smallest_budget(max: usize, is_enough: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, max);
    while low < high {
        let middle = low.midpoint(high);
        if is_enough(middle) { high = middle } else { low = middle + 1 }
    }
    high
}
