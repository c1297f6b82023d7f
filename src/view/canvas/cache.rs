//! A cache of bounded weight that forgets what has not been used lately.

use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// Holds at most twice its budget: when the young generation fills, the old one is dropped.
pub(super) struct Cache<V> {
    young: FxHashMap<u64, (V, usize)>,
    old: FxHashMap<u64, (V, usize)>,
    weight: usize,
    budget: usize,
}

impl<V: Clone> Cache<V> {
    pub fn new(budget: usize) -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default(), weight: 0, budget }
    }

    pub fn get(&mut self, key: u64) -> Option<V> {
        if let Some((value, _)) = self.young.get(&key) {
            return Some(value.clone());
        }
        let (value, weight) = self.old.remove(&key)?;
        Some(self.insert(key, value, weight))
    }

    pub fn insert(&mut self, key: u64, value: V, weight: usize) -> V {
        if self.weight + weight > self.budget {
            self.old = std::mem::take(&mut self.young);
            self.weight = 0;
        }
        self.weight += weight;
        self.young.insert(key, (value.clone(), weight));
        value
    }
}

/// Passes every word through a full mix: floats that are round numbers differ only in their top
/// bits, which `FxHasher` alone lets cancel.
struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        let mut inner = FxHasher::default();
        inner.write(bytes);
        self.0 = mix(self.0, inner.finish());
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0, word);
    }
}

/// Folds a word into a running digest. Order matters.
pub(super) fn mix(digest: u64, word: u64) -> u64 {
    let product = u128::from(digest ^ word ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A 64-bit name for a value.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = Mixer(0);
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_bounded_and_keeps_what_is_in_use() {
        let mut cache = Cache::new(10);
        cache.insert(0, 0, 1);
        for key in 1..1000 {
            cache.insert(key, key, 1);
            assert_eq!(cache.get(0), Some(0));
            assert!(cache.young.len() + cache.old.len() <= 20);
        }
        assert_eq!(cache.get(1), None);
    }
}
