//! Packs each position into a few words, and numbers it when it is first found.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::kind::{Kind, Spot};
use crate::rules::State;

#[derive(Debug)]
pub struct Positions {
    /// For each slot: its word, its first bit there, and a mask for its bits.
    fields: Vec<(usize, u32, u64)>,
    /// Every position so far, each in as many words as `packed` has.
    words: Vec<u64>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The position that is being looked up.
    packed: Vec<u64>,
}

impl Positions {
    pub fn new(kinds: &[Kind]) -> Self {
        let (mut fields, mut word, mut used) = (Vec::new(), 0, 0);
        for kind in kinds {
            let bits = kind.placements.len().next_power_of_two().ilog2().max(1);
            for _ in kind.slots.clone() {
                if used + bits > u64::BITS {
                    (word, used) = (word + 1, 0);
                }
                fields.push((word, used, (1 << bits) - 1));
                used += bits;
            }
        }
        Self {
            fields,
            words: Vec::new(),
            numbers: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            packed: vec![0; word + 1],
        }
    }

    pub fn words_each(&self) -> usize {
        self.packed.len()
    }

    #[inline]
    pub fn number(&mut self, position: &[Spot]) -> State {
        let Self { fields, words, numbers, hasher, packed } = self;
        packed.fill(0);
        for (&(word, shift, _), &spot) in fields.iter().zip(position) {
            packed[word] |= u64::from(spot) << shift;
        }
        let stored = |number: u32| &words[number as usize * packed.len()..][..packed.len()];
        let (hash, next) = (hasher.hash_one(&packed[..]), numbers.len() as u32);
        let is_same = |&number: &u32| stored(number).iter().eq(packed.iter());
        let number = *numbers.entry(hash, is_same, |&number| hasher.hash_one(stored(number))).or_insert(next).get();
        if number == next {
            words.extend_from_slice(packed);
        }
        State(number)
    }

    /// The spot in each slot of the position with this number.
    #[inline]
    pub fn unpack(&self, state: State) -> impl Iterator<Item = Spot> + '_ {
        let words = &self.words[state.index() * self.packed.len()..];
        self.fields.iter().map(|&(word, shift, mask)| (words[word] >> shift & mask) as Spot)
    }
}
