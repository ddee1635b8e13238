//! Packs each position into a few words, and numbers it when it is first found.

use std::hash::{BuildHasher, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::kind::{Kind, PlacementId};
use crate::rules::State;

#[derive(Debug)]
pub struct Positions {
    /// For each slot: its word, its first bit there, and a mask for its bits.
    fields: Vec<(usize, u32, u64)>,
    words_each: usize,
    /// Every position so far, in the order of their numbers.
    words: Vec<u64>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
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
        let hasher = DefaultHashBuilder::default();
        Self { fields, words_each: word + 1, words: Vec::new(), numbers: HashTable::new(), hasher }
    }

    pub fn words_each(&self) -> usize {
        self.words_each
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn packed(&self, state: State) -> &[u64] {
        &self.words[state.index() * self.words_each..][..self.words_each]
    }

    /// Writes one slot of a packed position.
    pub fn write(&self, packed: &mut [u64], slot: usize, id: PlacementId) {
        let (word, shift, mask) = self.fields[slot];
        packed[word] = packed[word] & !(mask << shift) | u64::from(id) << shift;
    }

    /// The placement in each slot of the position with this number.
    pub fn unpack(&self, state: State) -> impl Iterator<Item = PlacementId> + '_ {
        let packed = self.packed(state);
        self.fields.iter().map(|&(word, shift, mask)| (packed[word] >> shift & mask) as PlacementId)
    }

    pub fn number(&mut self, position: &[PlacementId]) -> State {
        let mut packed = vec![0; self.words_each];
        for (slot, &id) in position.iter().enumerate() {
            self.write(&mut packed, slot, id);
        }
        self.number_packed(&packed)
    }

    #[inline]
    pub fn number_packed(&mut self, packed: &[u64]) -> State {
        let hash = self.hash(packed);
        let is_same = |&number: &u32| self.packed(State(number)).iter().zip(packed).all(|(one, other)| one == other);
        if let Some(&number) = self.numbers.find(hash, is_same) {
            return State(number);
        }
        if self.numbers.len() == self.numbers.capacity() {
            self.grow();
        }
        let number = self.numbers.len() as u32;
        self.words.extend(packed.iter().copied());
        self.numbers.insert_unique(hash, number, |_| unreachable!("there is room"));
        State(number)
    }

    fn hash(&self, packed: &[u64]) -> u64 {
        let mut hasher = self.hasher.build_hasher();
        packed.iter().for_each(|&word| hasher.write_u64(word));
        hasher.finish()
    }

    /// Filling a new table from the list reads the memory in order, which is quicker than the table's own way to grow.
    #[cold]
    fn grow(&mut self) {
        self.numbers = HashTable::new();
        let mut numbers = HashTable::with_capacity((2 * self.words.len() / self.words_each).max(1 << 10));
        for (packed, number) in self.words.chunks_exact(self.words_each).zip(0..) {
            numbers.insert_unique(self.hash(packed), number, |_| unreachable!("there is room"));
        }
        self.numbers = numbers;
    }
}
