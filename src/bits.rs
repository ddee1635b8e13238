//! A set of small numbers, one bit each.

/// A set of numbers below a bound that is fixed when it is made.
#[derive(Clone, Debug, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(bound: usize) -> Self {
        // The spare word lets 64 numbers be read from anywhere below the bound.
        Self(vec![0; bound.div_ceil(64) + 1])
    }

    /// A number past the bound is in no set.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    /// A bit for each of the 64 numbers from `first` on.
    #[inline]
    pub fn word_at(&self, first: usize) -> u64 {
        self.0[first / 64] >> (first % 64) | self.0[first / 64 + 1] << 1 << (63 - first % 64)
    }

    /// Adds those of the 64 numbers from `first` on whose bits are set.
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
