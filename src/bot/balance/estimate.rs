//! Figures with their 95% confidence intervals.

use super::tally::{AimCount, Paired};
use serde::Serialize;

/// Standard errors to either side of a 95% interval.
const Z: f64 = 1.96;

/// A figure, and the ends of its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A share from 0 to 1, with Wilson's score interval.
    pub fn share(part: u64, whole: u64) -> Self {
        let whole = whole.max(1) as f64;
        let (value, room) = ((part as f64 / whole).min(1.0), Z * Z / whole);
        let half = (room * value * (1.0 - value) + room * room / 4.0).sqrt();
        let end = |side: f64| ((value + room / 2.0 + side * half) / (1.0 + room)).clamp(0.0, 1.0);
        Self { value, low: end(-1.0).min(value), high: end(1.0).max(value) }
    }

    pub(super) fn minus(self, amount: f64) -> Self {
        Self { value: self.value - amount, low: self.low - amount, high: self.high - amount }
    }

    /// The difference in win rate. Half a seed of each outcome is added for the interval (Agresti and
    /// Min's), which keeps it honest when few seeds differ.
    pub(super) fn win_lift(paired: &Paired, runs: u64) -> Self {
        let (gained, lost, runs) = (paired.gained as f64, paired.lost as f64, runs.max(1) as f64);
        let (value, padded) = ((gained - lost) / runs, runs + 2.0);
        let middle = (gained - lost) / padded;
        let half = Z * (((gained + lost + 1.0) / padded - middle * middle).max(0.0) / padded).sqrt();
        Self { value, low: (middle - half).max(-1.0).min(value), high: (middle + half).min(1.0).max(value) }
    }

    /// The mean difference in rounds survived.
    pub(super) fn round_lift(paired: &Paired, runs: u64) -> Self {
        let runs = runs.max(1) as f64;
        let mean = (paired.more_rounds as f64 - paired.fewer_rounds as f64) / runs;
        Self::normal(mean, (paired.rounds_squared as f64 / runs - mean * mean) / (runs - 1.0).max(1.0))
    }

    /// How much more the guide scored than random aim, as a share. Each run is one observation.
    pub(super) fn aim_gain(aim: &AimCount) -> Option<Self> {
        let random = Some(aim.random as f64).filter(|&random| random > 0.0)?;
        let ratio = aim.guide as f64 / random;
        let residue = aim.guide_guide as f64 - 2.0 * ratio * aim.guide_random as f64
            + ratio * ratio * aim.random_random as f64;
        Some(Self::normal(ratio - 1.0, residue / (random * random)))
    }

    fn normal(value: f64, variance: f64) -> Self {
        let half = Z * variance.max(0.0).sqrt();
        Self { value, low: value - half, high: value + half }
    }

    /// The figure and its interval, each through `show`.
    pub(super) fn spelt(self, show: fn(f64) -> String) -> String {
        format!("{} ({} to {})", show(self.value), show(self.low), show(self.high))
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// A difference of two shares, in percentage points.
pub(super) fn points(share: f64) -> String {
    signed(share * 100.0)
}

pub(super) fn signed(amount: f64) -> String {
    format!("{:+.1}", (amount * 10.0).round() / 10.0 + 0.0)
}
