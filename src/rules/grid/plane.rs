//! Planes: everything that a state remembers besides its row and column.

use crate::puzzle::{Keys, Puzzle};

/// One combination of floor, pose, keys and gems held, switches pressed and budgets used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane {
    pub floor: usize,
    pub pose: usize,
    pub keys: Keys,
    /// A bit for each gem that has been taken, in reading order.
    pub gems: usize,
    /// A bit for each name of a switch that has been pressed an odd number of times.
    pub switches: usize,
    pub breaks: usize,
    pub specials: usize,
}

/// Numbers a puzzle's planes, like the digits of a number: the pose changes fastest, then keys, gems, switches,
/// breaks, special moves and the floor. So a floor's planes are neighbours, and a move adds a
/// constant to the number.
#[derive(Debug)]
pub struct Planes {
    poses: usize,
    key_sets: Vec<Keys>,
    /// For each set of keys, its index in `key_sets`.
    key_digits: [u8; 64],
    gem_sets: usize,
    switch_sets: usize,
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
            gem_sets: 1 << puzzle.gems().len(),
            switch_sets: 1 << puzzle.switch_names().len(),
            breaks: puzzle.breaks + 1,
            specials: puzzle.special_budget() + 1,
            floors: puzzle.size().floors,
        }
    }

    pub fn count(&self) -> usize {
        self.per_floor() * self.floors
    }

    pub fn per_floor(&self) -> usize {
        self.poses * self.key_sets.len() * self.gem_sets * self.switch_sets * self.breaks * self.specials
    }

    /// The numbers of one floor's planes.
    pub fn on_floor(&self, floor: usize) -> std::ops::Range<usize> {
        floor * self.per_floor()..(floor + 1) * self.per_floor()
    }

    pub fn has_keys(&self) -> bool {
        self.key_sets.len() > 1
    }

    /// The set of all the gems.
    pub fn all_gems(&self) -> usize {
        self.gem_sets - 1
    }

    pub fn has_gems_or_switches(&self) -> bool {
        self.gem_sets * self.switch_sets > 1
    }

    #[inline]
    pub fn number(&self, plane: Plane) -> usize {
        let budgets = (plane.floor * self.specials + plane.specials) * self.breaks + plane.breaks;
        let sets = (budgets * self.switch_sets + plane.switches) * self.gem_sets + plane.gems;
        (sets * self.key_sets.len() + usize::from(self.key_digits[plane.keys.index()])) * self.poses + plane.pose
    }

    pub fn get(&self, mut number: usize) -> Plane {
        let mut digit = |base: usize| {
            let digit = number % base;
            number /= base;
            digit
        };
        let pose = digit(self.poses);
        let keys = self.key_sets[digit(self.key_sets.len())];
        let (gems, switches) = (digit(self.gem_sets), digit(self.switch_sets));
        Plane {
            pose,
            keys,
            gems,
            switches,
            breaks: digit(self.breaks),
            specials: digit(self.specials),
            floor: digit(self.floors),
        }
    }
}
