//! The forces and factors that hold for every ball, as plain data, and their ranges.

use super::{COORDINATES, both_within, is_default, within};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Magnet {
    pub at: Vec2,
    /// The pull in px/s² at the centre, fading evenly to 0 at `radius`. Negative repels.
    pub strength: f64,
    pub radius: f64,
}

impl Magnet {
    pub const RADIUS: RangeInclusive<f64> = 1.0..=20_000.0;

    /// The acceleration of a ball at `point`, in px/s².
    pub(super) fn pull(&self, point: Vec2) -> Vec2 {
        let toward = self.at - point;
        let squared = toward.length_squared();
        if squared >= self.radius * self.radius || squared < 1e-12 {
            return Vec2::ZERO;
        }
        let distance = squared.sqrt();
        toward * (self.strength * (1.0 - distance / self.radius) / distance)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// In px/s², positive down.
    pub gravity: f64,
    /// In px/s², positive to the right.
    pub wind: f64,
    /// In px/s.
    pub max_speed: f64,
    pub ball_radius: f64,
    /// A factor on every bounce.
    pub bounce: f64,
    /// The share of normal speed kept at a wall.
    pub wall_bounce: f64,
    /// The whole velocity is multiplied by this, once at each reported bounce.
    pub speed_gain: f64,
    /// The share of speed lost in a second.
    pub drag: f64,
    /// Each ball passes through this many pegs before it bounces off one.
    #[serde(skip_serializing_if = "is_default")]
    pub pierce: u32,
    /// A ball that leaves by one side comes back by the other.
    #[serde(skip_serializing_if = "is_default")]
    pub wrap: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub magnets: Vec<Magnet>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            gravity: 900.0,
            wind: 0.0,
            max_speed: 1400.0,
            ball_radius: 9.0,
            bounce: 1.0,
            wall_bounce: 0.8,
            speed_gain: 1.0,
            drag: 0.0,
            pierce: 0,
            wrap: false,
            magnets: Vec::new(),
        }
    }
}

impl Rules {
    /// The range of gravity, wind and a magnet's strength.
    pub const FORCE: RangeInclusive<f64> = -50_000.0..=50_000.0;
    pub const MAX_SPEED: RangeInclusive<f64> = 10.0..=40_000.0;
    /// Also the range of a ball's radius after its own size is applied.
    pub const BALL_RADIUS: RangeInclusive<f64> = 2.0..=60.0;
    /// The range of every bounce: the rules', a wall's, a body's and a ball's.
    pub const BOUNCE: RangeInclusive<f64> = 0.0..=4.0;
    pub const SPEED_GAIN: RangeInclusive<f64> = 0.1..=4.0;
    pub const DRAG: RangeInclusive<f64> = 0.0..=0.99;
    pub const MAX_MAGNETS: usize = 64;

    /// These rules with every number in its range.
    pub fn clamped(&self) -> Self {
        let magnet = |magnet: &Magnet| Magnet {
            at: both_within(magnet.at, COORDINATES),
            strength: within(magnet.strength, Self::FORCE),
            radius: within(magnet.radius, Magnet::RADIUS),
        };
        Self {
            gravity: within(self.gravity, Self::FORCE),
            wind: within(self.wind, Self::FORCE),
            max_speed: within(self.max_speed, Self::MAX_SPEED),
            ball_radius: within(self.ball_radius, Self::BALL_RADIUS),
            bounce: within(self.bounce, Self::BOUNCE),
            wall_bounce: within(self.wall_bounce, Self::BOUNCE),
            speed_gain: within(self.speed_gain, Self::SPEED_GAIN),
            drag: within(self.drag, Self::DRAG),
            pierce: self.pierce,
            wrap: self.wrap,
            magnets: self.magnets.iter().take(Self::MAX_MAGNETS).map(magnet).collect(),
        }
    }
}
