//! Holds the search to a naive one on random pieces and rules.

mod algorithms;
mod extra_rules;
mod jugs;
mod mistakes;
mod naive;
mod several_pieces;

use std::collections::{HashMap, HashSet, VecDeque};

use std::sync::Arc;

use proptest::prelude::*;

use self::naive::Naive;
use super::*;
use crate::analysis::{Analysis, AnySearch, GridSearch, Wants, paths, solve};
use crate::puzzle::{Algorithm, ExtraRule, Puzzle};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::testing::{puzzle, puzzles, puzzles_with_extra_rules, seeded};
use crate::view::narration::no_path;

fn fireless(most: usize) -> impl Strategy<Value = Puzzle> {
    puzzles_with_extra_rules(most).prop_map(|puzzle| puzzle.without(ExtraRule::Fire).for_search(Algorithm::Bfs))
}

/// The textbook's search of the naive rules. With `Until::Empty` it sees no goal.
fn oracle(puzzle: &Puzzle, until: Until) -> textbook::Visited<Naive> {
    textbook::bfs(
        starts(puzzle),
        |state| successors(puzzle, state),
        |state| until == Until::Goal && state.is_goal(puzzle),
    )
}

fn starts(puzzle: &Puzzle) -> Vec<Naive> {
    puzzle.starts.iter().map(|&start| Naive::start(puzzle, start)).collect()
}

fn successors(puzzle: &Puzzle, state: &Naive) -> Vec<Naive> {
    state.tries(puzzle).into_iter().flatten().collect()
}

fn distances(puzzle: &Puzzle) -> HashMap<Naive, usize> {
    oracle(puzzle, Until::Empty).distance
}

/// BFS on the general loop, and on the compact one.
fn both_ways(puzzle: &Puzzle, until: Until) -> [GridSearch; 2] {
    let rules = Arc::new(GridRules::new(puzzle));
    let general = SearchOf::by(Method::of(Algorithm::Bfs, &rules), &rules);
    [general, fast::begin_compact(&rules).unwrap()].map(|search| search.run_to(until))
}

fn distances_in(search: &GridSearch) -> HashMap<Naive, usize> {
    let state = |index| (Naive::of(&search.rules, search.trace.state_at(index)), search.trace.distance_at(index));
    (0..search.trace.len()).map(state).collect()
}

/// The queue of a plain BFS after every single move tried, and whether that ended a dequeue and a layer.
fn plain_history(puzzle: &Puzzle) -> Vec<(Vec<Naive>, bool, bool)> {
    let mut queue: VecDeque<Naive> = starts(puzzle).into();
    let mut seen: HashSet<Naive> = queue.iter().cloned().collect();
    let mut history = vec![(Vec::from(queue.clone()), true, true)];
    while !queue.is_empty() && !queue.iter().any(|state| state.is_goal(puzzle)) {
        for left in (0..queue.len()).rev() {
            let mut tries = queue.pop_front().unwrap().tries(puzzle);
            tries.resize(tries.len().max(1), None);
            for (index, next) in tries.iter().enumerate() {
                queue.extend(next.clone().filter(|next| seen.insert(next.clone())));
                let last = index + 1 == tries.len();
                history.push((Vec::from(queue.clone()), last, last && left == 0));
            }
        }
    }
    history
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_distance_is_the_naive_one_and_the_fast_path_leaves_the_same_trace(puzzle in puzzles(8)) {
        let searches = both_ways(&puzzle, Until::Empty);
        prop_assert_eq!(distances_in(&searches[0]), distances(&puzzle));
        let [plain, fast] = searches.each_ref().map(|search| {
            let entry = |index| (search.trace.state_at(index), search.trace.distance_at(index), search.origin(index));
            ((0..search.trace.len()).map(entry).collect::<Vec<_>>(), solve::answer_of(search), search.path(), search.end())
        });
        prop_assert_eq!(plain, fast);
    }

    #[test]
    fn the_path_is_the_textbooks(puzzle in prop_oneof![puzzles(8), fireless(8)]) {
        for search in both_ways(&puzzle, Until::Goal) {
            let path: Vec<_> = search.path().into_iter().map(|state| Naive::of(&search.rules, state)).collect();
            prop_assert_eq!(path, oracle(&puzzle, Until::Goal).path().unwrap_or_default());
        }
    }

    #[test]
    fn shortest_paths_are_counted_and_listed_once_each(puzzle in prop_oneof![puzzles(6), fireless(6)]) {
        let mut by_distance: Vec<(Naive, usize)> = distances(&puzzle).into_iter().collect();
        by_distance.sort_by_key(|(_, distance)| *distance);
        let mut ways: HashMap<(Naive, usize), u64> = HashMap::new();
        for (state, distance) in &by_distance {
            let here = *ways.entry((state.clone(), *distance)).or_insert(1);
            for next in state.tries(&puzzle).into_iter().flatten().collect::<HashSet<_>>() {
                *ways.entry((next, distance + 1)).or_default() += here;
            }
        }
        let analysis = Analysis::complete(&puzzle, Wants { ways: true, alternative: Some(0), ..Wants::default() });
        let search = &analysis.search;
        for index in 0..search.trace.len() {
            let key = (Naive::of(search.board(), search.trace.state_at(index)), search.trace.distance_at(index));
            prop_assert_eq!(analysis.ways_to(index), Some(ways[&key]));
        }
        let goals = by_distance.iter().filter(|(state, distance)| state.is_goal(&puzzle) && *distance == search.end().layer);
        let total: u64 = goals.map(|goal| ways[goal]).sum();
        prop_assert_eq!((paths::count(search).unwrap(), analysis.alternatives().unwrap_or(0)), (total, total));
        let listed: Vec<Vec<State>> = (0..total.min(12))
            .map(|number| Wants { alternative: Some(number), ..Wants::default() })
            .map(|wants| Analysis::complete(&puzzle, wants).path(wants).unwrap().to_vec())
            .collect();
        prop_assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        prop_assert_eq!(listed.first().cloned().unwrap_or_default(), search.path());
    }

    #[test]
    fn any_mix_of_steps_shows_the_queue_of_a_plain_search(puzzle in puzzles(5), steps in prop::collection::vec((0..3_usize, prop::bool::weighted(0.65)), 60)) {
        let history = plain_history(&puzzle);
        for search in both_ways(&puzzle, Until::Goal) {
            let mut moment = Moment::default();
            let mut index = 0;
            for &(size, forward) in &steps {
                let stride = [StepSize::Move, StepSize::Dequeue, StepSize::Layer][size];
                let is_stop = |&index: &usize| [true, history[index].1, history[index].2][size];
                moment = SearchTimeline(&search, Until::Goal).step(moment, if forward { Direction::Forward } else { Direction::Back }, stride);
                index = if forward { (index + 1..history.len()).find(is_stop) } else { (0..index).rfind(is_stop) }.unwrap_or(index);
                let waiting = Snapshot::of(&search, moment).waiting();
                let queue = (0..waiting.len()).map(|rank| Naive::of(&search.rules, search.trace.state_at(waiting.get(rank))));
                prop_assert_eq!(&queue.collect::<Vec<_>>(), &history[index].0);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_bitboards_give_the_answer_that_the_queue_gives(puzzle in puzzles(20)) {
        prop_assert_eq!(fast::answer_within(&puzzle, usize::MAX), Some(solve::answer_of(&both_ways(&puzzle, Until::Goal)[0])));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Long rows are padded for the cache, in the terrain and in the bitboards.
    #[test]
    fn a_wide_board_is_searched_alike(narrow in puzzles(6), cols in 450..520_usize) {
        let size = crate::puzzle::Size { cols, ..narrow.size() };
        let mut puzzle = Puzzle { board: narrow.board.window(Default::default(), size), goals: Default::default(), ..narrow };
        let [_, search] = both_ways(&puzzle, Until::Goal);
        prop_assert_eq!(distances_in(&search), distances(&puzzle));
        prop_assert_eq!(fast::answer_within(&puzzle, usize::MAX), Some(solve::answer_of(&search)));
        // The bitboards keep no distances, so single states are asked of them as goals.
        for index in (0..search.trace.len()).step_by(search.trace.len() / 8 + 1) {
            let goal = search.rules.placement(search.trace.state_at(index));
            let nearest = search.rules.states_at(goal).filter_map(|state| search.trace.distance_to(state)).min();
            puzzle.goals = Arc::new(vec![goal]);
            prop_assert_eq!(fast::answer_within(&puzzle, usize::MAX).unwrap().outcome.moves(), nearest);
        }
    }
}

#[test]
fn a_state_knows_its_plane_up_to_the_limit() {
    for text in ["size = [4096, 4096]\nbreaks = 3", "size = [1, 1]\nbreaks = 9999", "size = [997, 13]\nbreaks = 5000"] {
        let rules = GridRules::new(&puzzle(text));
        for plane in 0..rules.planes().count() {
            for cell in [Default::default(), rules.puzzle().size().last_cell()] {
                assert_eq!(rules.plane_number(rules.state(plane, cell)), plane, "{text}");
            }
        }
    }
}

#[test]
fn a_distance_may_need_more_than_sixteen_bits() {
    let row = |row: usize| {
        [".".repeat(400), "#".repeat(399) + ".", ".".repeat(400), ".".to_owned() + &"#".repeat(399)][row % 4].clone()
    };
    let rows: Vec<String> = (0..401).map(row).collect();
    let serpentine = puzzle(&format!("start = [0, 0]\ngoal = [400, 399]\nboard = {rows:?}"));
    assert_eq!(solve::answer(&serpentine).outcome, Outcome::Moves(80_599));
    assert_eq!(solve::finished(&serpentine).path().len(), 80_600);
}

#[test]
fn no_path_is_explained_in_the_puzzles_terms() {
    for (text, cause) in [
        ("no-room-to-turn", "reaches the goal's cell (2,2) vertical, but never horizontal, as it never finds room"),
        ("camel-colours", "its colour"),
        ("lonely-centre", "no run of the knight's moves"),
        ("S#G", "shut in"),
        ("board = ['S.AG#a']", "never gets key a"),
        ("board = ['S..#G', 'A..##']", "has a move to the goal"),
        ("breaks = 1\nboard = ['S.##G']", "with 1 break"),
        ("board = ['S...G', '####!']", "the fire cuts the walker off"),
        ("board = ['S.#G', '###!']", "has a move to the goal"),
        ("board = ['S.<G']", "against an arrow"),
        ("board = ['S~~.', '#G##']", "the ice never lets"),
        ("piece = 'puck'\nboard = ['S.G.']", "nothing stops the puck"),
        ("board = ['SXG#X']\n[legend]\nX = { portal = 'forced' }", "a forced portal carries"),
        ("board = ['S~~.', '#^##', '#G##']", "the arrows and the ice together"),
        ("goal = 'edge'\nboard = ['###', '#S#', '###']", "the goal is the edge"),
        ("piece = 'bishop'\nboard = ['S..', '..G']", "its colour"),
        ("piece = 'bishop'\nboard = ['S.P#G', '.P###']\n[legend]\nP = { portal = 'step' }", "has a move to the goal"),
    ] {
        let search = solve::finished(&puzzle(text));
        let search = AnySearch::from(search).covered();
        let why = no_path(&search);
        assert!(search.outcome() == Some(Outcome::NoPath) && why.contains(cause), "{text}: {why}");
    }
}
