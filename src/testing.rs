//! What the tests of several modules share: seeded settings, and random puzzles with every kind of rule.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::format::{Input, Overrides, Source, pieces};
use crate::generate::Random;
use crate::puzzle::{Board, Move, Offset, Piece, Placement, Pose, Puzzle, Role, Size, Special, Tile};

/// So many cases, and the same ones every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1938), failure_persistence: None, ..ProptestConfig::default() }
}

/// The first puzzle in `text`, or the built-in puzzle of that name.
pub fn puzzle(text: &str) -> Puzzle {
    let parse =
        || Input::parse(Source::Named("text"), text.to_owned().into(), &Overrides::default()).unwrap().case(0).unwrap();
    crate::format::library::find(text).map_or_else(parse, |entry| entry.puzzle())
}

/// Valid puzzles with sides up to `most`. They shrink to smaller boards.
pub fn puzzles(most: usize) -> impl Strategy<Value = Puzzle> {
    (1..=most, 1..=most, any::<u64>()).prop_map(|(rows, cols, seed)| random_puzzle(rows, cols, &mut Random::new(seed)))
}

fn random_puzzle(rows: usize, cols: usize, random: &mut Random) -> Puzzle {
    let size = Size { floors: random.pick(&[1, 1, 1, 2, 3]), rows, cols };
    let piece = if random.chance(60) {
        pieces::ALL[random.below(pieces::ALL.len())].piece()
    } else {
        Arc::new(random_piece(random))
    };
    let (walls, locks) = (random.pick(&[0, 5, 15, 30]), random.pick(&[0, 0, 8]));
    let mut tile = |_| match (random.chance(walls), random.chance(locks)) {
        (true, _) => Tile::WALL,
        (_, true) => Tile::from_symbol(random.pick(b"aaceABCE")).unwrap(),
        _ => Tile::FLOOR,
    };
    let mut puzzle =
        Puzzle::new(Board::from_tiles(size, &(0..size.cell_count()).map(&mut tile).collect::<Vec<_>>()), piece);
    if puzzle.piece.covers_one_cell() && !puzzle.board.kinds().has_locks() {
        puzzle.breaks = random.pick(&[0, 0, 1, 2]);
    }
    if random.chance(25) {
        puzzle.special = Some(Special {
            piece: pieces::named(random.pick(&["knight", "horse", "leaper-0-9"])).unwrap(),
            budget: random.below(3),
        });
    }
    for (role, most) in [(Role::Start, random.pick(&[1, 1, 1, 3])), (Role::Goal, random.pick(&[0, 1, 1, 1, 2, 20]))] {
        for _ in 0..30 {
            let end =
                Placement::new(size.nth_cell(random.below(size.cell_count())), random.below(puzzle.piece.poses.len()));
            if puzzle.ends(role).len() < most && puzzle.fits(role, end) && !puzzle.ends(role).contains(&end) {
                puzzle.ends_mut(role).push(end);
            }
        }
    }
    assert_eq!(puzzle.validate(), Ok(()));
    puzzle
}

fn random_piece(random: &mut Random) -> Piece {
    let offset = |random: &mut Random, reach: usize| {
        Offset::new(
            random.below(2 * reach + 1) as i32 - reach as i32,
            random.below(2 * reach + 1) as i32 - reach as i32,
        )
    };
    let shape = |random: &mut Random, cells: usize, anchor: Option<Offset>| {
        let mut shape: Vec<Offset> = (0..cells).map(|_| offset(random, 1)).chain(anchor).collect();
        shape.sort_unstable();
        shape.dedup();
        shape
    };
    let (count, arms) = (random.pick(&[1, 1, 2, 3]), random.pick(&[0, 0, 1, 2]));
    let poses = (0..count)
        .map(|pose| Pose { name: format!("pose {pose}"), cells: shape(random, arms, Some(Offset::ZERO)) })
        .collect();
    let step = |random: &mut Random| {
        let (reach, clear) = (random.pick(&[1, 1, 1, 2, 3, 11]), random.pick(&[0, 0, 0, 2]));
        Move {
            name: random.chance(30).then(|| "M".to_owned()),
            by: offset(random, reach),
            from: random.chance(30).then(|| random.below(count)),
            to: random.chance(30).then(|| random.below(count)),
            clear: shape(random, clear, None),
        }
    };
    Piece { name: Piece::UNNAMED.to_owned(), poses, moves: (0..random.within(1..=10)).map(|_| step(random)).collect() }
}
