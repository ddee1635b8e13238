//! Planes: everything that a state remembers besides its row and column.

use crate::puzzle::{Keys, Puzzle};
use crate::words::count;

/// One combination of floor, pose, keys held and budgets used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane {
    pub floor: usize,
    pub pose: usize,
    pub keys: Keys,
    pub breaks: usize,
    pub specials: usize,
}

/// What sets a plane apart, in words: "floor 2", "vertical", and "keys a c" or "1 break used".
pub struct Traits {
    pub floor: Option<String>,
    pub pose: Option<String>,
    pub holdings: Vec<String>,
}

/// Numbers a puzzle's planes, like the digits of a number: the pose changes fastest, then keys,
/// breaks, special moves and the floor. So a floor's planes are neighbours, and a move adds a
/// constant to the number.
#[derive(Debug)]
pub struct Planes {
    poses: usize,
    key_sets: Vec<Keys>,
    /// Where each set of keys stands in `key_sets`.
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
        let (pose, keys) = (digit(self.poses), self.key_sets[digit(self.key_sets.len())]);
        Plane { pose, keys, breaks: digit(self.breaks), specials: digit(self.specials), floor: digit(self.floors) }
    }

    pub fn traits(&self, puzzle: &Puzzle, plane: Plane) -> Traits {
        let special = puzzle.special.as_ref().filter(|special| special.budget > 0);
        let holdings = [
            self.has_keys().then(|| plane.keys.to_string()),
            (self.breaks > 1).then(|| format!("{} used", count(plane.breaks, "break"))),
            special.map(|_| format!("{} used", count(plane.specials, "jump"))),
        ];
        Traits {
            floor: (self.floors > 1).then(|| format!("floor {}", plane.floor)),
            pose: puzzle.piece.pose_name(plane.pose).map(str::to_owned),
            holdings: holdings.into_iter().flatten().collect(),
        }
    }

    /// A plane's traits in a few letters, to follow a cell in a list: "v", "+ac", "b1".
    pub fn tag(&self, puzzle: &Puzzle, plane: Plane) -> String {
        let tags = [
            puzzle.piece.pose_name(plane.pose).map(|name| shortest_prefix(name, &puzzle.piece.pose_names())),
            (self.floors > 1).then(|| format!("f{}", plane.floor)),
            (plane.keys != Keys::NONE).then(|| std::iter::once('+').chain(plane.keys.letters()).collect()),
            (self.breaks > 1).then(|| format!("b{}", plane.breaks)),
            (self.specials > 1).then(|| format!("j{}", plane.specials)),
        ];
        tags.into_iter().flatten().collect()
    }
}

/// As little of the start of `name` as tells it from the other names.
fn shortest_prefix(name: &str, names: &[&str]) -> String {
    let mut prefixes = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
    prefixes
        .find(|prefix| names.iter().filter(|other| other.starts_with(prefix)).count() == 1)
        .unwrap_or(name)
        .to_owned()
}
