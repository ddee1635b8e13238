//! A set of small numbers, one bit each.

/// A set of numbers below a bound that is fixed when it is made.
#[derive(Clone, Debug, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(bound: usize) -> Self {
        // The spare word lets 64 numbers be read from anywhere below the bound.
        Self(vec![0; bound.div_ceil(64) + 1])
    }

    /// Whether the set holds `number`. This is false for a number beyond the bound.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    pub fn into_words(self) -> Vec<u64> {
        self.0
    }

    /// Returns 64 bits. Bit `i` says whether the set holds `first + i`.
    #[inline]
    pub fn word_at(&self, first: usize) -> u64 {
        self.0[first / 64] >> (first % 64) | self.0[first / 64 + 1] << 1 << (63 - first % 64)
    }

    /// Adds `first + i` to the set for every bit `i` that is set in `word`.
    #[inline]
    pub fn insert_word_at(&mut self, first: usize, word: u64) {
        self.0[first / 64] |= word << (first % 64);
        self.0[first / 64 + 1] |= word >> 1 >> (63 - first % 64);
    }

    /// Adds `number`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        new
    }
}
