//! Packs each position into a few words, and numbers it when it is first found.
//!
//! The hash table is written out here for one reason. Most of a large search is spent waiting for memory, and with a
//! table of our own, many look-ups can wait at the same time.

use std::hash::{BuildHasher, Hasher};
use std::hint::black_box;

use foldhash::quality::FixedState;

use super::kind::{Kind, PlacementId};
use crate::rules::State;

#[derive(Debug)]
pub struct Positions {
    /// For each slot: its word, its first bit there, and a mask for its bits.
    fields: Vec<(usize, u32, u64)>,
    words_each: usize,
    /// Every position so far, in the order of their numbers.
    words: Vec<u64>,
    count: usize,
    /// A hash table with linear probing. Each entry is a hash, and 1 + a position's number. An empty one has 0 there.
    table: Vec<[u32; 2]>,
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
        Self { fields, words_each: word + 1, words: Vec::new(), count: 0, table: vec![[0; 2]; 64] }
    }

    pub fn words_each(&self) -> usize {
        self.words_each
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn packed(&self, state: State) -> &[u64] {
        &self.words[state.index() * self.words_each..][..self.words_each]
    }

    /// Reads one slot of a packed position.
    pub fn read(&self, packed: &[u64], slot: usize) -> PlacementId {
        let (word, shift, mask) = self.fields[slot];
        (packed[word] >> shift & mask) as PlacementId
    }

    /// Writes one slot of a packed position.
    pub fn write(&self, packed: &mut [u64], slot: usize, id: PlacementId) {
        let (word, shift, mask) = self.fields[slot];
        packed[word] = packed[word] & !(mask << shift) | u64::from(id) << shift;
    }

    /// The placement in each slot of the position with this number.
    pub fn unpack(&self, state: State) -> impl Iterator<Item = PlacementId> + '_ {
        let packed = self.packed(state);
        (0..self.fields.len()).map(|slot| self.read(packed, slot))
    }

    pub fn number(&mut self, position: &[PlacementId]) -> State {
        let (mut packed, mut states) = (vec![0; self.words_each], Vec::new());
        for (slot, &id) in position.iter().enumerate() {
            self.write(&mut packed, slot, id);
        }
        self.number_all(&packed, &mut states);
        states[0]
    }

    /// Adds the number of each position in `packed` to `states`.
    pub fn number_all(&mut self, packed: &[u64], states: &mut Vec<State>) {
        let hashes: Vec<u32> = packed.chunks_exact(self.words_each).map(hash).collect();
        while 4 * (self.count + hashes.len()) > 3 * self.table.len() {
            self.grow();
        }
        // This reads each first entry only to bring it into the cache.
        black_box(hashes.iter().fold(0, |sum, &hash| sum ^ self.table[self.home(hash)][0]));
        for (packed, hash) in packed.chunks_exact(self.words_each).zip(hashes) {
            let is_same = |state: State| self.packed(state).iter().zip(packed).all(|(one, other)| one == other);
            let at = self.probe(hash, is_same);
            if self.table[at][1] == 0 {
                self.words.extend(packed.iter().copied());
                self.count += 1;
                self.table[at] = [hash, self.count as u32];
            }
            states.push(State(self.table[at][1] - 1));
        }
    }

    /// Where the table is first looked at. Greater hashes come later, so a larger table is filled in order.
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.table.len() as u64) >> u32::BITS) as usize
    }

    /// The entry of the position that is sought, or else the empty one where it belongs.
    fn probe(&self, hash: u32, is_sought: impl Fn(State) -> bool) -> usize {
        let mut at = self.home(hash);
        while let [other, number] = self.table[at]
            && number != 0
            && !(other == hash && is_sought(State(number - 1)))
        {
            at = (at + 1) & (self.table.len() - 1);
        }
        at
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[0; 2]; 2 * self.table.len()];
        for entry in std::mem::replace(&mut self.table, larger).into_iter().filter(|entry| entry[1] != 0) {
            let at = self.probe(entry[0], |_| false);
            self.table[at] = entry;
        }
    }
}

fn hash(packed: &[u64]) -> u32 {
    let mut hasher = FixedState::default().build_hasher();
    packed.iter().for_each(|&word| hasher.write_u64(word));
    hasher.finish() as u32
}
