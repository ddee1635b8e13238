//! Planes: everything that a state remembers besides its row and column.

use crate::puzzle::{Keys, Puzzle};

/// One combination of floor, pose, keys held and budgets used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane {
    pub floor: usize,
    pub pose: usize,
    pub keys: Keys,
    pub breaks: usize,
    pub specials: usize,
}

/// Numbers a puzzle's planes, like the digits of a number: the pose changes fastest, then keys,
/// breaks, special moves and the floor. So a floor's planes are neighbours, and a move adds a
/// constant to the number.
#[derive(Debug)]
pub struct Planes {
    poses: usize,
    key_sets: Vec<Keys>,
    /// For each set of keys, its index in `key_sets`.
    key_digits: [u8; 64],
    breaks: usize,
    specials: usize,
    floors: usize,
}

impl Planes {
    pub fn of(puzzle: &Puzzle) -> Self {
        let key_sets: Vec<Keys> = puzzle.board.kinds().keys().subsets().collect();
        let mut key_digits = [0; 64];
        for (digit, keys) in key_sets.iter().enumerate() {
            key_digits[keys.index()] = digit as u8;
        }
        Self {
            poses: puzzle.piece.poses.len(),
            key_sets,
            key_digits,
            breaks: puzzle.breaks + 1,
            specials: puzzle.special_budget() + 1,
            floors: puzzle.size().floors,
        }
    }

    pub fn count(&self) -> usize {
        self.per_floor() * self.floors
    }

    pub fn per_floor(&self) -> usize {
        self.poses * self.key_sets.len() * self.breaks * self.specials
    }

    /// The numbers of one floor's planes.
    pub fn on_floor(&self, floor: usize) -> std::ops::Range<usize> {
        floor * self.per_floor()..(floor + 1) * self.per_floor()
    }

    pub fn has_keys(&self) -> bool {
        self.key_sets.len() > 1
    }

    #[inline]
    pub fn number(&self, plane: Plane) -> usize {
        let budgets = (plane.floor * self.specials + plane.specials) * self.breaks + plane.breaks;
        (budgets * self.key_sets.len() + usize::from(self.key_digits[plane.keys.index()])) * self.poses + plane.pose
    }

    pub fn get(&self, mut number: usize) -> Plane {
        let mut digit = |base: usize| {
            let digit = number % base;
            number /= base;
            digit
        };
        let pose = digit(self.poses);
        let keys = self.key_sets[digit(self.key_sets.len())];
        Plane { pose, keys, breaks: digit(self.breaks), specials: digit(self.specials), floor: digit(self.floors) }
    }
}
