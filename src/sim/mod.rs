//! The physics: balls, bodies and walls, in steps of exactly 1/240 s. It knows no Lua, chance or score.
//!
//! A [`World`] gives the same bits however its steps are split, and across save and load. Collision is
//! swept, so nothing tunnels. A mirrored world plays the mirrored drop. The grid only says what is too
//! far away to matter, so it never changes a result.
//!
//! Lengths are pixels, x from the centre line and y down. Angles are degrees, clockwise on screen.

mod ball;
mod board;
mod body;
mod contact;
mod flight;
mod grid;
mod happening;
mod motion;
mod outline;
mod rules;
mod saved;
mod scene;
mod watch;
mod world;

pub use ball::Ball;
pub use body::{Body, Motion, Pose, Role, Shape};
pub use happening::{Happening, Target, Wall};
pub use rules::{Magnet, Rules};
pub use world::World;

use crate::math::Vec2;
use std::ops::RangeInclusive;

pub const STEPS_PER_SECOND: u32 = 240;
/// The length of a step, in seconds.
pub const DT: f64 = 1.0 / STEPS_PER_SECOND as f64;
pub const MAX_BALLS: usize = 1000;
pub const MAX_BODIES: usize = 10_000;
/// Where a body or a magnet may be, on either axis.
pub const COORDINATES: RangeInclusive<f64> = -20_000.0..=20_000.0;

/// Beyond this (145 years), a step count is too coarse as a float to place moving bodies within a step.
const MOST_STEPS: u64 = 1 << 40;
/// How many steps a ball looks ahead at once.
const STRIDE: u32 = 8;

/// The nearest value in `range`. NaN counts as 0.
#[inline(always)]
fn within(value: f64, range: RangeInclusive<f64>) -> f64 {
    #[cold]
    #[inline(never)]
    fn clamped(value: f64, least: f64, most: f64) -> f64 {
        if value.is_nan() { 0.0 } else { value }.clamp(least, most)
    }
    if range.contains(&value) { value } else { clamped(value, *range.start(), *range.end()) }
}

#[inline]
fn both_within(point: Vec2, range: RangeInclusive<f64>) -> Vec2 {
    Vec2::new(within(point.x, range.clone()), within(point.y, range))
}

/// For `skip_serializing_if`: leaves default values out of saves and replays.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
