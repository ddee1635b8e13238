//! Holds rides, slides, ice, arrows, portals, fire, thin walls, gems, switches and regions, alone and mixed, to the naive rules.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::sample::select;

use super::naive::{Naive, fires};
use super::{both_ways, distances_in};
use crate::analysis::{Coverage, paths, solve};
use crate::format::pieces;
use crate::puzzle::{Algorithm, Board, Cell, GoalKind, Placement, Puzzle, Size, Tile, ends, validate};
use crate::rules::Rules;
use crate::rules::grid::Transition;
use crate::search::{Answer, Outcome, Until};
use crate::testing::{puzzle, puzzles_with_extra_rules, seeded};

/// Each state's first time, with the fire and every way of walking played out side by side.
fn first_times(puzzle: &Puzzle) -> HashMap<Naive, usize> {
    let mut now: BTreeSet<Naive> = puzzle.starts.iter().map(|&start| Naive::start(puzzle, start)).collect();
    let mut times: HashMap<Naive, usize> = now.iter().map(|start| (start.clone(), 0)).collect();
    let mut moves = HashMap::new();
    let mut last_news = 0;
    for (time, fire) in fires(puzzle).enumerate().skip(1) {
        let from = |state: &Naive| Vec::clone(moves.entry(state.clone()).or_insert_with(|| state.tries(puzzle)));
        now = now.iter().flat_map(from).flatten().filter(|next| !next.is_in(puzzle, &fire)).collect();
        for state in &now {
            last_news = last_news.max(*times.entry(state.clone()).or_insert(time));
        }
        if time > last_news + 3 {
            break;
        }
    }
    times
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_distance_is_the_naive_one_whichever_way_it_is_found(puzzle in puzzles_with_extra_rules(7)) {
        let puzzle = puzzle.for_search(Algorithm::Bfs);
        let times = first_times(&puzzle);
        let searches = both_ways(&puzzle, Until::Empty);
        prop_assert_eq!(&distances_in(&searches[0]), &times);
        let [general, fast] = searches.each_ref().map(|search| {
            let entry = |index| (search.trace.state_at(index), search.origin(index));
            ((0..search.trace.len()).map(entry).collect::<Vec<_>>(), search.path(), search.end())
        });
        prop_assert_eq!(general, fast);
        let fewest = times.iter().filter(|(state, _)| state.is_goal(&puzzle)).map(|(_, &time)| time).min();
        prop_assert_eq!((searches[0].distance(), solve::answer(&puzzle).outcome.moves()), (fewest, fewest));
        for other in Algorithm::ALL.map(|algorithm| puzzle.for_search(algorithm)) {
            if other.algorithm().is_sure(false) && !puzzle.has_costs() && validate(&other).is_ok() {
                prop_assert_eq!(solve::finished(&other).distance(), fewest, "{}", other.algorithm());
            }
        }
    }

    #[test]
    fn one_number_a_cell_is_enough_where_a_state_is_a_cell(mut puzzle in puzzles_with_extra_rules(9), piece in select(&["walker", "knight", "queen", "puck"])) {
        puzzle.set_piece(pieces::named(piece).unwrap());
        (puzzle.breaks, puzzle.special, puzzle.algorithm) = (0, None, Some(Algorithm::Bfs));
        ends::find_exits(&mut puzzle);
        let [general, fast] = both_ways(&puzzle, Until::Empty).map(|search| {
            let entry = |index| (search.trace.state_at(index), search.trace.distance_at(index), search.origin(index));
            ((0..search.trace.len()).map(entry).collect::<Vec<_>>(), solve::answer_of(&search))
        });
        prop_assert_eq!((&general, solve::answer(&puzzle)), (&fast, fast.1.clone()));
    }

    #[test]
    fn every_search_finds_the_naive_regions(mut puzzle in puzzles_with_extra_rules(7), piece in select(&["walker", "king", "knight", "rook"])) {
        puzzle.set_piece(pieces::named(piece).unwrap());
        puzzle.reset_goal(GoalKind::Regions);
        (puzzle.breaks, puzzle.special) = (0, None);
        let is_refused = |cell: &Cell| !".#PQ0123459w".contains(puzzle.board.tile(*cell).symbol());
        let refused: Vec<Cell> = puzzle.size().cells().filter(is_refused).collect();
        puzzle.board.paint(refused, Tile::FLOOR);

        let open = puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell) != Tile::WALL);
        let (mut visited, mut sizes) = (BTreeSet::new(), Vec::new());
        for start in puzzle.starts.iter().copied().chain(open.map(|cell| Placement::new(cell, 0))) {
            let (before, mut stack) = (visited.len(), vec![Naive::start(&puzzle, start)]);
            while let Some(here) = stack.pop() {
                if visited.insert(here.clone()) {
                    stack.extend(here.tries(&puzzle).into_iter().flatten());
                }
            }
            sizes.extend((visited.len() > before).then_some(visited.len() - before));
        }
        let answer = Answer::of_regions(sizes);
        prop_assert_eq!(&solve::answer(&puzzle), &answer);
        for search in both_ways(&puzzle.for_search(Algorithm::Bfs), Until::Empty) {
            prop_assert_eq!(&solve::answer_of(&search), &answer);
        }
        for other in Algorithm::ALL.map(|algorithm| puzzle.for_search(algorithm)).iter().filter(|other| validate(other).is_ok()) {
            prop_assert_eq!(&solve::answer_of(&solve::finished(other)), &answer, "{}", other.algorithm());
        }
    }

    /// These boards are wider than a word of bits.
    #[test]
    fn regions_are_the_same_with_a_trace_and_without(cols in 50..200_usize, dice in prop::collection::vec(0..100, 400), walls in 5..70, piece in select(&["walker", "king", "knight"])) {
        let size = Size::flat(dice.len() / cols, cols);
        let tiles: Vec<Tile> = dice[..size.cell_count()].iter().map(|&roll| if roll < walls { Tile::WALL } else { Tile::FLOOR }).collect();
        let mut puzzle = Puzzle::new(Board::from_tiles(size, &tiles), pieces::named(piece).unwrap());
        puzzle.reset_goal(GoalKind::Regions);
        prop_assert_eq!(solve::answer(&puzzle), solve::answer_of(&solve::finished(&puzzle)));
    }

    /// So skipping what has been offered changes nothing.
    #[test]
    fn a_parent_is_the_first_state_with_a_move_there(puzzle in puzzles_with_extra_rules(7)) {
        let [_, search] = &both_ways(&puzzle.for_search(Algorithm::Bfs), Until::Empty);
        let (rules, trace) = (&search.rules, &search.trace);
        let mut leading: HashMap<_, BTreeSet<_>> = HashMap::new();
        for index in 0..trace.len() {
            for (edge, next) in rules.options(trace.state_at(index)) {
                prop_assert!(Transition::by(rules, trace.state_at(index), edge, next).is_some());
                prop_assert!(rules.moves_between(trace.state_at(index), next).contains(&edge));
                leading.entry(next).or_default().insert((index, edge));
            }
        }
        for index in 0..trace.len() {
            let found = leading.remove(&trace.state_at(index)).unwrap_or_default();
            prop_assert_eq!(search.origin(index), if trace.layer_of(index) > 0 { found.first().copied() } else { None });
        }
    }
}

#[test]
fn each_rule_gives_the_answer_worked_out_by_hand() {
    let portals = "\n[legend]\nP = { portal = 'step' }\nX = { portal = 'forced' }\np = { fireproof = true }";
    for (text, moves) in [
        ("piece = 'rook'\nboard = ['S....', '####G']", Some(2)),
        ("board = ['S......G']\n[piece]\nmoves = [{ by = [0, 1], ride = 3 }]", Some(3)),
        ("piece = 'puck'\nboard = ['S..G#.']", Some(1)),
        ("piece = 'puck'\nboard = ['S.a.', '##.A', '###G']", None),
        ("board = ['S~~~.G']", Some(2)),
        ("piece = 'rook'\nboard = ['S!.G']", Some(1)),
        ("piece = 'king'\nboard = ['S>#', '##G']", Some(2)),
        ("piece = 'king'\nboard = ['S>#', '#G#']", Some(1)),
        ("board = ['S>#', '#G#']", None),
        ("board = ['SP#P#PG']", Some(3)),
        ("board = ['SX#XG']", Some(2)),
        ("board = ['S.G..!']", Some(2)),
        ("board = ['S.G.!']", None),
        ("board = ['S.Gp!']", Some(2)),
        ("goal = 'edge'\nboard = ['####', '#S!#', '#..#', '#..#']", Some(2)),
    ] {
        let text = if text.contains("[piece]") { text.to_owned() } else { text.to_owned() + portals };
        assert_eq!(solve::answer(&puzzle(&text)).outcome, moves.map_or(Outcome::NoPath, Outcome::Moves), "{text}");
    }
}

/// If every successor were looked at, each of these would take hours.
#[test]
fn work_grows_with_the_cells_and_not_with_their_square() {
    let filled = |symbol: &str| format!("board = '''\n{}'''", (symbol.repeat(600) + "\n").repeat(600));
    for (rules, layers) in [
        (format!("{}\n[legend]\nP = {{ portal = 'step' }}", filled("P")), 1),
        (format!("algorithm = 'astar'\n{}\n[legend]\nP = {{ portal = 'free' }}", filled("P")), 1),
        ("size = [600, 600]\npiece = 'queen'".to_owned(), 2),
        (
            "size = [600, 600]\n[piece]\nmoves = [{ by = [0, 1], ride = 300 }, { by = [1, 0], ride = 300 }]".to_owned(),
            4,
        ),
    ] {
        let search = solve::finished(&puzzle(&format!("start = [0, 0]\n{rules}")));
        assert_eq!((Coverage::of(&search).untouched(), search.trace.peak(search.trace.len()).0), (0, layers));
    }
}

/// Listing every successor of every state would take too long here, and the count would give up.
#[test]
fn a_rooks_paths_are_counted_on_a_large_board() {
    let open = |rows: usize| (".".repeat(2000) + "\n").repeat(rows);
    let board = format!("{}{}\n{}", open(1000), ".P".repeat(1000), open(999));
    let rules = "piece = 'rook'\nstart = [0, 0]\ngoal = [1999, 1999]";
    let search =
        solve::finished(&puzzle(&format!("{rules}\nboard = '''\n{board}'''\n[legend]\nP = {{ portal = 'step' }}")));
    assert_eq!(paths::count(&search), Some(2));
}
