//! A ball in flight.

use super::watch::Watch;
use super::{Rules, is_default, within};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::ops::RangeInclusive;

/// The public fields may be set to anything between steps; the next step brings them into range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: u32,
    pub at: Vec2,
    /// In px/s.
    pub velocity: Vec2,
    /// A factor on the rules' ball radius.
    pub size: f64,
    /// A factor on the rules' gravity.
    pub weight: f64,
    /// A factor on the rules' bounce.
    pub bounce: f64,
    /// How many pegs it has passed through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pierced: u32,
    /// The bodies that it is passing through, and ignores until it is clear of them, in order of index.
    #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
    pub(super) inside: SmallVec<[u32; 4]>,
    #[serde(default)]
    pub(super) watch: Watch,
    #[serde(skip)]
    pub(super) clear: ClearSteps,
}

/// How many coming steps are known to touch nothing. It only saves work, so it is no part of a ball's
/// state. Whatever might bend the path, or put something in it, sets it to 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ClearSteps(pub u32);

impl PartialEq for ClearSteps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Ball {
    pub const WEIGHT: RangeInclusive<f64> = -20.0..=20.0;

    pub fn new(id: u32, at: Vec2, velocity: Vec2) -> Self {
        let (inside, watch, clear) = Default::default();
        Self { id, at, velocity, size: 1.0, weight: 1.0, bounce: 1.0, pierced: 0, inside, watch, clear }
    }

    /// Whether it is passing through this body: a sensor, a portal, a pierced peg, or something that would
    /// have trapped or crushed it.
    pub fn is_inside(&self, body: u32) -> bool {
        self.inside.binary_search(&body).is_ok()
    }

    /// The steps up to and including the first in which something may happen to it.
    #[inline]
    pub(super) fn steps_to_doubt(&self) -> u32 {
        (self.clear.0 + 1).min(self.watch.steps_to_look())
    }

    pub(super) fn enter(&mut self, body: u32) {
        if let Err(place) = self.inside.binary_search(&body) {
            self.inside.insert(place, body);
        }
    }

    /// Its radius under `rules`, in pixels.
    #[inline]
    pub fn radius(&self, rules: &Rules) -> f64 {
        within(rules.ball_radius * self.size, Rules::BALL_RADIUS)
    }
}
