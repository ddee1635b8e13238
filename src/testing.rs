//! What the tests of several modules share: seeded settings, and random puzzles with every kind of rule.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

use crate::format::{Input, Overrides, Source, pieces};
use crate::puzzle::{
    Board, Cell, Cost, GoalKind, Ground, Grounds, Move, Nature, Offset, Piece, Placement, Portal, Pose, Puzzle, Repeat,
    Role, Size, Special, SymbolMeaning, ThinWall, Tile, ends, validate,
};

/// Settings for a property test that runs this number of cases, the same ones every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1938);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 100_000,
        ..ProptestConfig::default()
    }
}

/// The first puzzle in `text`, or the built-in puzzle of that name.
pub fn puzzle(text: &str) -> Puzzle {
    let parse =
        || Input::parse(Source::Named("text"), text.to_owned().into(), &Overrides::default()).unwrap().case(0).unwrap();
    crate::format::library::find(text).map_or_else(parse, |entry| entry.puzzle())
}

/// Valid puzzles with sides up to `most`. Each part shrinks by itself: the board, every wall, move, end and budget.
pub fn puzzles(most: usize) -> impl Strategy<Value = Puzzle> {
    let cell = move || (0..3_usize, 0..most, 0..most).prop_map(|(floor, row, col)| Cell { floor, row, col });
    let size =
        (select(&[1, 1, 1, 2, 3]), 1..=most, 1..=most).prop_map(|(floors, rows, cols)| Size { floors, rows, cols });
    let locks = prop_oneof![2 => Just(Vec::new()), 1 => vec((cell(), select(b"aaceABCE")), 0..=most * most / 6)];
    let special = weighted(0.25, (select(&["knight", "horse", "leaper-0-9"]), 0..3_usize));
    let ends = |counts: &'static [usize]| (select(counts), vec((cell(), 0..4_usize), 0..24));
    let ground = (size, vec(cell(), 0..=most * most * 2 / 5), locks);
    let rules = (piece(), select(&[0, 0, 1, 2]), special);
    (ground, rules, [ends(&[1, 1, 1, 3]), ends(&[0, 1, 1, 1, 2, 20])]).prop_map(
        |((size, walls, locks), (piece, breaks, special), ends)| {
            let mut puzzle = Puzzle::new(Board::open(size), piece);
            for (cell, symbol) in walls.into_iter().map(|cell| (cell, b'#')).chain(locks) {
                let cell = Some(cell.on(cell.floor % size.floors)).filter(|&cell| size.contains(cell));
                puzzle.board.paint(cell, Tile::from_symbol(symbol).unwrap());
            }
            if puzzle.piece.covers_one_cell() && !puzzle.board.kinds().has_locks() {
                puzzle.breaks = breaks;
            }
            puzzle.special = special.map(|(name, budget)| Special { piece: pieces::named(name).unwrap(), budget });
            for (role, (count, candidates)) in Role::BOTH.into_iter().zip(ends) {
                for (Cell { floor, row, col }, pose) in candidates {
                    let cell = Cell { floor: floor % size.floors, row: row % size.rows, col: col % size.cols };
                    let end = Placement::new(cell, pose % puzzle.piece.poses.len());
                    if puzzle.ends(role).len() < count
                        && ends::fits(&puzzle, role, end)
                        && !puzzle.ends(role).contains(&end)
                    {
                        puzzle.ends_mut(role).push(end);
                    }
                }
            }
            assert_eq!(validate(&puzzle), Ok(()));
            puzzle
        },
    )
}

/// Like [`puzzles`], with costs on cells and on moves: digits, only 0 and 1, or decimals.
pub fn costly_puzzles(most: usize) -> impl Strategy<Value = Puzzle> {
    let sorts: [(&[u8], &[f64]); 5] = [
        (b".0123459", &[1.0]),
        (b".0", &[1.0, 1.0, 0.0]),
        (b".", &[1.0, 2.0, 7.0]),
        (b".w5", &[0.1, 0.3, 1.41, 2.5]),
        (b".", &[1.0]),
    ];
    (puzzles(most), select(sorts.to_vec()), vec(any::<usize>(), 1..40)).prop_map(
        |(mut puzzle, (grounds, costs), dice)| {
            let mut dice = dice.into_iter().cycle();
            for (cell, roll) in puzzle.size().cells().zip(&mut dice) {
                let symbol = grounds[roll % grounds.len()];
                if symbol != b'.' && puzzle.board.tile(cell) == Tile::FLOOR {
                    puzzle.board.set(cell, Tile::ground(symbol));
                }
            }
            let water = SymbolMeaning::Ground(Ground {
                name: Some("water".to_owned()),
                ..Ground::costing(Cost::new(0.25).unwrap())
            });
            puzzle.grounds = Arc::new(Grounds { digits: true, legend: [(b'w', water)].into() });
            for (step, roll) in Arc::make_mut(&mut puzzle.piece).moves.iter_mut().zip(dice) {
                step.cost = Cost::new(costs[roll % costs.len()]).unwrap();
            }
            puzzle
        },
    )
}

/// Random puzzles with one or more extra rules, or none. Anything that those rules do not allow is left out.
pub fn puzzles_with_extra_rules(most: usize) -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        3 => puzzles_with_ground(most),
        2 => with_things(puzzles_with_ground(most.min(6))),
        1 => with_things(puzzles(most.min(6))),
    ]
}

/// Adds thin walls, gems `o`, red and blue switches `r` and `u`, their shut gates `R` and `U`, and an open red gate `O`.
fn with_things(base: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Puzzle> {
    let things: [&[u8]; 6] = [b"", b"o", b"ooo", b"rRRO", b"rruRUUO", b"orRO"];
    let walls = prop_oneof![Just(Vec::new()), vec(any::<usize>(), 1..20)];
    (base, select(things.to_vec()), any::<[usize; 7]>(), walls).prop_map(|(mut puzzle, things, dice, walls)| {
        let size = puzzle.size();
        let (shut, open) = (Nature::Gate { is_open: false }, Nature::Gate { is_open: true });
        let named = [
            (b'r', Nature::Switch, "red"),
            (b'u', Nature::Switch, "blue"),
            (b'R', shut, "red"),
            (b'U', shut, "blue"),
            (b'O', open, "red"),
        ];
        let grounds = named.map(|(symbol, nature, name)| (symbol, Ground::named(nature, name)));
        let grounds = grounds.into_iter().chain([(b'o', Ground::of(Nature::Gem))]);
        Arc::make_mut(&mut puzzle.grounds)
            .legend
            .extend(grounds.map(|(symbol, ground)| (symbol, SymbolMeaning::Ground(ground))));
        puzzle.breaks = 0;
        let mut change = |change: &dyn Fn(&mut Puzzle)| {
            let mut changed = puzzle.clone();
            change(&mut changed);
            ends::find_exits(&mut changed);
            if validate(&changed).is_ok() {
                puzzle = changed;
            }
        };
        for (&symbol, roll) in things.iter().zip(dice) {
            change(&|puzzle| puzzle.board.set(size.nth_cell(roll % size.cell_count()), Tile::ground(symbol)));
        }
        let places: Vec<ThinWall> = ThinWall::all_on(size).collect();
        for wall in walls.into_iter().filter_map(|roll| places.get(roll % places.len().max(1))) {
            change(&|puzzle| puzzle.thin_walls = puzzle.thin_walls.with([*wall]));
        }
        puzzle
    })
}

fn puzzles_with_ground(most: usize) -> impl Strategy<Value = Puzzle> {
    let grounds: [&[u8]; 10] = [
        b".",
        b".~~",
        b"~",
        b"..^v<>",
        b"....P",
        b"....PQ",
        b".......p!p.....",
        b"..~~~>^.P",
        b"..~v..p..Q..<",
        b".....~~.!.p.P.>...",
    ];
    let repeats: [&[Repeat]; 6] = [
        &[Repeat::Never],
        &[Repeat::Never],
        &[Repeat::ANY],
        &[Repeat::Slide],
        &[Repeat::Ride(2), Repeat::Ride(3)],
        &[Repeat::Never, Repeat::ANY, Repeat::Slide, Repeat::Ride(4), Repeat::Ride(17)],
    ];
    let base = prop_oneof![2 => puzzles(most), 1 => costly_puzzles(most)];
    let forced = prop_oneof![2 => Just(Vec::new()), 1 => vec(any::<[usize; 2]>(), 1..=2)];
    let dice = vec(any::<usize>(), 1..60);
    (base, select(grounds.to_vec()), select(repeats.to_vec()), forced, prop::bool::weighted(0.15), dice).prop_map(
        |(mut puzzle, grounds, repeats, forced, goal_is_edge, dice)| {
            let mut dice = dice.into_iter().cycle();
            let portal = |kind| SymbolMeaning::Ground(Ground::of(Nature::Portal(kind)));
            let legend = &mut Arc::make_mut(&mut puzzle.grounds).legend;
            legend.extend(
                b"PQXY".iter().copied().zip([Portal::Step, Portal::Free, Portal::Forced, Portal::Forced].map(portal)),
            );
            legend.insert(b'p', SymbolMeaning::Ground(Ground { is_fireproof: true, ..Ground::default() }));
            let size = puzzle.size();
            for (pair, symbol) in forced.into_iter().zip(*b"XY") {
                let [one, other] = pair.map(|roll| size.nth_cell(roll % size.cell_count()));
                if one != other && [one, other].iter().all(|&cell| puzzle.board.tile(cell) == Tile::FLOOR) {
                    puzzle.board.paint([one, other], Tile::ground(symbol));
                }
            }
            let has_costs = puzzle.has_costs();
            for (cell, roll) in size.cells().zip(&mut dice) {
                let symbol = grounds[roll % grounds.len()];
                if symbol != b'.' && !(symbol == b'!' && has_costs) && puzzle.board.tile(cell) == Tile::FLOOR {
                    puzzle.board.set(cell, Tile::ground(symbol));
                }
            }
            let special = puzzle.special.iter_mut().map(|special| &mut special.piece);
            for step in
                std::iter::once(&mut puzzle.piece).chain(special).flat_map(|piece| &mut Arc::make_mut(piece).moves)
            {
                if step.by != Offset::ZERO && step.to.is_none_or(|to| step.applies_to(to)) {
                    step.repeat = repeats[dice.next().unwrap() % repeats.len()];
                }
            }
            if puzzle.extra_rules().iter().any(|extra_rule| extra_rule.repeats()) {
                puzzle.breaks = 0;
            }
            puzzle.goal_kind = if goal_is_edge { GoalKind::Edge } else { GoalKind::Placed };
            ends::find_exits(&mut puzzle);
            assert_eq!(validate(&puzzle), Ok(()));
            puzzle
        },
    )
}

fn piece() -> impl Strategy<Value = Arc<Piece>> {
    let offset = |reach: i32| (-reach..=reach, -reach..=reach).prop_map(|(rows, cols)| Offset::new(rows, cols));
    let shape = || prop_oneof![Just(Vec::new()), vec(offset(1), 0..3)];
    let sorted =
        |cells: Vec<Offset>| cells.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    let pose = || weighted(0.3, 0..3_usize);
    let by = prop_oneof![3 => offset(1), 1 => offset(2), 1 => offset(3), 1 => offset(11)];
    let step = (weighted(0.3, Just("M".to_owned())), by, pose(), pose(), shape());
    let custom = (vec(shape(), 1..=3), vec(step, 1..=10)).prop_map(move |(shapes, steps)| {
        let known = |pose: Option<usize>| pose.map(|pose| pose % shapes.len());
        let moves = steps.into_iter().map(|(name, by, from, to, clear)| Move {
            name,
            by,
            from: known(from),
            to: known(to),
            clear: sorted(clear),
            ..Move::default()
        });
        let pose = |(index, arms): (usize, &Vec<Offset>)| Pose {
            name: format!("pose {index}"),
            cells: sorted([arms, &[Offset::ZERO][..]].concat()),
        };
        Arc::new(Piece {
            name: Piece::UNNAMED.to_owned(),
            poses: shapes.iter().enumerate().map(pose).collect(),
            moves: moves.collect(),
        })
    });
    // The first nine built-in pieces have no costs, rides or slides.
    prop_oneof![3 => (0..9_usize).prop_map(|index| pieces::ALL[index].piece()), 2 => custom]
}

#[test]
fn a_failure_comes_out_small() {
    let has_no_wall = |puzzle: Puzzle| {
        prop_assert!(puzzle.size().rows < 9 || !puzzle.board.kinds().contains(Tile::WALL));
        Ok(())
    };
    let Err(TestError::Fail(_, small)) = TestRunner::new(seeded(99)).run(&puzzles(20), has_no_wall) else { panic!() };
    assert_eq!(small.board.rows().flatten().filter(|&&tile| tile != Tile::FLOOR).count(), 1);
    assert!(
        small.piece == pieces::default() && small.budget() == 0 && small.starts.is_empty() && small.goals.is_empty()
    );
}
