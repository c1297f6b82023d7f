//! Random streams named by purpose. A draw is a pure function of the name and its position, so
//! drawing from one stream never moves another, and a saved stream is only a count.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// An endless list of random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stream(u64);

impl Stream {
    /// The root stream of a seed, which is any text.
    pub fn new(seed: &str) -> Self {
        Self(0).named(seed)
    }

    /// An independent stream for one purpose.
    pub fn named(self, purpose: &str) -> Self {
        Self(xxh3_64_with_seed(purpose.as_bytes(), self.0))
    }

    /// An independent stream for one of many.
    pub fn numbered(self, number: u64) -> Self {
        Self(self.bits(number))
    }

    /// The `nth` draw, as 64 random bits.
    pub fn bits(self, nth: u64) -> u64 {
        xxh3_64_with_seed(&nth.to_le_bytes(), self.0)
    }

    /// The `nth` draw, from 0 up to but not including 1.
    pub fn unit(self, nth: u64) -> f64 {
        (self.bits(nth) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// The `nth` draw, from `low` to `high`, both included. `low` must not exceed `high`.
    pub fn between(self, nth: u64, low: i64, high: i64) -> i64 {
        let span = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.bits(nth)) * span) >> 64) as i64)
    }
}
