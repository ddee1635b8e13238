//! Holds every search to an oracle, and every path to the rules, on random costs.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::naive::Naive;
use super::starts;
use crate::analysis::solve;
use crate::puzzle::{Algorithm, Cost, ExtraRule, GoalKind, Placement, Puzzle, Role, ends, validate};
use crate::rules::Rules;
use crate::search::{Direction, Moment, SearchTimeline, Snapshot, StepSize, Timeline, Until};
use crate::testing::{costly_puzzles, puzzle, puzzles_with_extra_rules, seeded};

/// Every cost in these tests is a whole number of these.
const PARTS: f64 = 1e4;

fn steps(puzzle: &Puzzle, state: &Naive) -> impl Iterator<Item = (Naive, u64)> + use<> {
    let steps: Vec<_> = state.tries_with_costs(puzzle).into_iter().flatten().collect();
    steps.into_iter().map(|(next, cost)| (next, (cost * PARTS).round() as u64))
}

/// With costs, and half of them with extra rules. Fire has tests of its own.
fn mixed(most: usize) -> impl Strategy<Value = Puzzle> {
    prop_oneof![costly_puzzles(most), puzzles_with_extra_rules(most).prop_map(|puzzle| puzzle.without(ExtraRule::Fire))]
}

/// Each state's least cost, by lowering until nothing changes.
fn least_from(puzzle: &Puzzle, starts: Vec<Naive>) -> HashMap<Naive, u64> {
    let mut least: HashMap<Naive, u64> = starts.iter().map(|start| (start.clone(), 0)).collect();
    let mut changed = starts;
    while !changed.is_empty() {
        for state in std::mem::take(&mut changed) {
            for (next, cost) in steps(puzzle, &state) {
                if least.get(&next).is_none_or(|&known| least[&state] + cost < known) {
                    least.insert(next.clone(), least[&state] + cost);
                    changed.push(next);
                }
            }
        }
    }
    least
}

fn cheapest(puzzle: &Puzzle, starts: Vec<Naive>) -> Option<u64> {
    least_from(puzzle, starts).into_iter().filter(|(state, _)| state.is_goal(puzzle)).map(|(_, cost)| cost).min()
}

fn parts(cost: Cost) -> u64 {
    (cost.to_f64() * PARTS).round() as u64
}

fn suited(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    Algorithm::ALL.map(|algorithm| puzzle.for_search(algorithm)).into_iter().filter(|puzzle| validate(puzzle).is_ok())
}

fn recurse(puzzle: &Puzzle, state: Naive, order: &mut Vec<Naive>) {
    if !order.contains(&state) {
        order.push(state.clone());
        steps(puzzle, &state).for_each(|(next, _)| recurse(puzzle, next, order));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn each_search_finds_what_it_promises_by_a_legal_path(puzzle in mixed(7)) {
        let least = cheapest(&puzzle, starts(&puzzle));
        let fewest = solve::finished(&puzzle.for_search(Algorithm::Bfs)).distance();
        prop_assert_eq!(solve::least_cost(&puzzle).map(parts), least);
        for puzzle in suited(&puzzle) {
            let (search, algorithm) = (solve::finished(&puzzle), puzzle.algorithm());
            let path: Vec<Naive> = search.path().into_iter().map(|state| Naive::of(&search.rules, state)).collect();
            let step = |pair: &[Naive]| steps(&puzzle, &pair[0]).filter(|(next, _)| *next == pair[1]).map(|(_, cost)| cost).min();
            let cost: Option<u64> = path.windows(2).map(step).sum();
            prop_assert_eq!(search.distance(), path.len().checked_sub(1), "{}", algorithm);
            prop_assert_eq!(path.is_empty(), least.is_none(), "{}", algorithm);
            if let (Some(first), Some(last)) = (path.first(), path.last()) {
                prop_assert!(starts(&puzzle).contains(first) && last.is_goal(&puzzle) && cost.is_some(), "{}", algorithm);
                prop_assert_eq!(search.cost().map(parts), cost, "{}", algorithm);
                prop_assert!(!algorithm.finds_cheapest() || cost == least, "{}", algorithm);
                prop_assert!(algorithm != Algorithm::Bidirectional || search.distance() == fewest);
            }
        }
    }

    #[test]
    fn depth_first_takes_the_states_in_the_order_of_recursion(puzzle in mixed(5)) {
        let search = solve::exhausted(&puzzle.for_search(Algorithm::Dfs));
        let mut order = Vec::new();
        starts(&puzzle).into_iter().for_each(|start| recurse(&puzzle, start, &mut order));
        let taken = (0..Snapshot::of(&search, Moment::at(search.trace.last_layer() + 1)).dequeued()).map(|number| search.trace.state_at(search.trace.dequeued_at(number)));
        prop_assert_eq!(taken.map(|state| Naive::of(&search.rules, state)).collect::<Vec<_>>(), order);
    }

    /// That, with 0 at every goal, means that it never overestimates.
    #[test]
    fn no_move_lowers_the_estimate_by_more_than_its_cost(puzzle in mixed(7)) {
        let flood = solve::exhausted(&puzzle.for_search(Algorithm::Bfs));
let (rules, trace) = (&flood.rules, &flood.trace);
        for &state in trace.states(0..trace.len()) {
            prop_assert!(!rules.is_goal(state) || rules.estimate(state) == 0);
            for (edge, next) in rules.options(state) {
                prop_assert!(rules.estimate(state) <= rules.scaled_cost(state, edge, next) + rules.estimate(next));
            }
        }
    }

    #[test]
    fn one_query_leaves_nothing_behind_for_the_next(mut puzzle in mixed(8), is_map in any::<bool>()) {
        if is_map {
            let grounds: Vec<_> = puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_ground()).collect();
            puzzle.board.paint(grounds, crate::puzzle::Tile::FLOOR);
            (puzzle.breaks, puzzle.special) = (0, None);
        }
        let ends = puzzle.starts.iter().chain(puzzle.goals.iter()).copied().filter(|&end| ends::fits(&puzzle, Role::Start, end));
        let ends: Vec<Placement> = ends.take(3).collect();
        let queries: Vec<[Placement; 2]> = ends.iter().flat_map(|&start| ends.iter().map(move |&goal| [start, goal])).collect();
        let mut found = Vec::new();
        solve::each_cost::<()>(&puzzle.for_search(Algorithm::AStar), &queries, |cost| {
            found.push(cost.map(parts));
            Ok(())
        }).unwrap();
        let oracle = |&[start, goal]: &[Placement; 2]| {
            cheapest(&Puzzle { goals: vec![goal].into(), goal_kind: GoalKind::Placed, ..puzzle.clone() }, vec![Naive::start(&puzzle, start)])
        };
        prop_assert_eq!(found, queries.iter().map(oracle).collect::<Vec<_>>());
    }

    #[test]
    fn the_frontier_is_shown_with_the_next_to_leave_first_and_every_step_can_be_undone(puzzle in mixed(4)) {
        for search in suited(&puzzle).map(|puzzle| solve::finished(&puzzle)) {
            let timeline = SearchTimeline(&search, Until::Goal);
            let mut moment = Moment::default();
            while moment < search.end() {
                let waiting = Snapshot::of(&search, moment).waiting();
                let indices: Vec<usize> = (0..waiting.len()).map(|rank| waiting.get(rank)).collect();
                let states: HashSet<_> = indices.iter().map(|&index| search.trace.state_at(index)).collect();
                prop_assert_eq!(states.len(), indices.len());
                if moment.tries == 0 && !indices.is_empty() {
                    prop_assert_eq!(indices.len(), Snapshot::of(&search, moment).frontier_size());
                    let first = Snapshot::of(&search, moment).frontier().0.iter().next();
                    prop_assert_eq!(first, Some(search.trace.dequeued_at(Snapshot::of(&search, moment).dequeued())), "{}", search.algorithm());
                }
                let next = timeline.step(moment, Direction::Forward, StepSize::Move);
                prop_assert_eq!(timeline.step(next, Direction::Back, StepSize::Move), moment);
                moment = next;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_byte_a_cell_is_enough_where_only_cells_differ(mut puzzle in costly_puzzles(9), piece in 0..3_usize) {
        puzzle.set_piece(crate::format::pieces::ALL[piece].piece());
        (puzzle.breaks, puzzle.special) = (0, None);
        prop_assert_eq!(solve::least_cost(&puzzle).map(parts), cheapest(&puzzle, starts(&puzzle)));
    }
}

#[test]
fn on_an_open_board_the_estimate_is_the_true_cost_and_leads_straight_to_the_goal() {
    for (piece, cost, expanded) in [("walker", "13", 14), ("king", "9", 10), ("octile", "10.656854248", 10)] {
        let search = solve::finished(&puzzle(&format!(
            "piece = '{piece}'\nalgorithm = 'astar'\nsize = [30, 30]\nstart = [5, 5]\ngoal = [9, 14]"
        )));
        assert_eq!((search.cost().unwrap().to_string().as_str(), search.expanded()), (cost, expanded));
        assert_eq!(search.estimate(search.trace.state_at(0)), search.cost());
    }
}

#[test]
fn equal_sums_compare_equal() {
    let legend = "[legend]\nx = { cost = 0.1 }\ny = { cost = 0.2 }\nz = { cost = 0.3 }\no = { cost = 0 }";
    let costs = ["SxyG", "SzoG"].map(|row| solve::least_cost(&puzzle(&format!("board = ['{row}']\n{legend}"))));
    assert_eq!(costs, [Cost::new(1.3).ok(); 2]);
}

#[test]
fn costs_too_far_apart_for_the_buckets_go_to_the_general_loop() {
    let far = puzzle("board = ['SxG', '.y.']\n[legend]\nx = { cost = 1000000 }\ny = { cost = 0.5 }");
    assert_eq!((crate::search::fast::least_cost(&far), solve::least_cost(&far)), (None, Cost::new(3.5).ok()));
}
