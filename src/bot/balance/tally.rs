//! The counts behind a report. Adding them is exact, in any order.

use crate::hook::{Fault, Id};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(super) trait Sum {
    fn add(&mut self, other: &Self);
}

impl Sum for u64 {
    fn add(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl<K: Ord + Copy, V: Sum + Default> Sum for BTreeMap<K, V> {
    fn add(&mut self, other: &Self) {
        other.iter().for_each(|(key, value)| self.entry(*key).or_default().add(value));
    }
}

macro_rules! counts {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $field_doc:literal])* $field:ident: $type:ty,)* })*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(super) struct $name { $($(#[doc = $field_doc])* pub $field: $type,)* }

        impl Sum for $name {
            fn add(&mut self, other: &Self) {
                $(self.$field.add(&other.$field);)*
            }
        }
    )*};
}

counts! {
    /// Apart from `previews`, `faults` and `measured`, it counts the runs that were given no measured item.
    Tally {
        runs: u64,
        wins: u64,
        drops: u64,
        previews: u64,
        /// By the round's place in the run, from 0.
        rounds: BTreeMap<u64, RoundCount>,
        bosses: BTreeMap<Id, Hazard>,
        boards: BTreeMap<Id, Hazard>,
        items: BTreeMap<Id, ItemCount>,
        aim: AimCount,
        measured: BTreeMap<Id, Paired>,
        faults: Faults,
    }

    RoundCount {
        reached: u64,
        /// The runs that reached it and went on to win.
        wins: u64,
        lost: u64,
        skipped: u64,
        targets: Histogram,
        /// The mean score of its drops, times the drops that it allowed.
        paces: Histogram,
    }

    /// Rounds under a boss or on a board.
    Hazard {
        met: u64,
        lost: u64,
    }

    ItemCount {
        /// Runs that saw it in a shop.
        offered: u64,
        /// Runs that bought it, by the place of the first round that they held it for.
        bought: BTreeMap<u64, u64>,
        wins: u64,
    }

    /// Each run's total score by the guide and by random aim, in thousandths of the round's target:
    /// their sums, and the sums of their products.
    AimCount {
        guide: u64,
        random: u64,
        guide_guide: u64,
        guide_random: u64,
        random_random: u64,
    }

    /// Runs that were given an item, against the same seeds without it.
    Paired {
        wins: u64,
        /// Seeds that only the one with the item won.
        gained: u64,
        /// Seeds that only the one without it won.
        lost: u64,
        more_rounds: u64,
        fewer_rounds: u64,
        /// The sum of the squares of the differences in rounds survived.
        rounds_squared: u64,
    }
}

/// Counts of numbers rounded to two figures. The key 312 stands for 1.2e3.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Histogram(BTreeMap<u32, u64>);

impl Sum for Histogram {
    fn add(&mut self, other: &Self) {
        self.0.add(&other.0);
    }
}

impl Histogram {
    /// A number below 1 counts as 1.
    pub fn note(&mut self, number: f64) {
        let number = number.clamp(1.0, 1e300);
        let exponent = libm::log10(number * (10.0 / 9.95)).floor();
        let figures = (number / libm::pow(10.0, exponent - 1.0)).round().clamp(10.0, 99.0);
        *self.0.entry((exponent * 100.0 + figures) as u32).or_default() += 1;
    }

    /// The number that this share of them, from 0 to 1, do not exceed.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let mut left = self.0.values().map(|&count| count as f64).sum::<f64>() * share;
        let (key, _) = self.0.iter().find(|&(_, &count)| {
            left -= count as f64;
            left <= 0.0
        })?;
        Some(f64::from(key % 100) * libm::pow(10.0, f64::from(key / 100).min(300.0)) / 10.0)
    }
}

/// One error for each line of a script, with the first seed that had it, in order of place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Faults(pub Vec<(Fault, Option<u64>)>);

impl Sum for Faults {
    fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(fault, seed)| self.note(fault, *seed));
    }
}

impl Faults {
    pub fn note(&mut self, fault: &Fault, seed: Option<u64>) {
        let place = (&fault.source, &fault.file, fault.line);
        match self.0.binary_search_by(|(other, _)| (&other.source, &other.file, other.line).cmp(&place)) {
            Ok(at) if (seed, fault) < (self.0[at].1, &self.0[at].0) => self.0[at] = (fault.clone(), seed),
            Ok(_) => {}
            Err(at) => self.0.insert(at, (fault.clone(), seed)),
        }
    }
}
