//! Where a moving body is. Apart from a steered one, that is a pure function of the time.
//!
//! Every function here is exactly odd or even in x, so that mirrored bodies move in exact mirror.

use super::{Body, DT, Motion, Pose};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use std::sync::LazyLock;

/// Adding this to a number below 2⁵¹ rounds it to a whole one (halves to even), and leaves that in the
/// low bits. It spares a library call on CPUs without a rounding instruction.
pub(super) const ROUNDER: f64 = (3u64 << 51) as f64;

/// The nearest whole number, and its low bits in two's complement.
#[inline]
fn round(value: f64) -> (f64, u32) {
    let shifted = value + ROUNDER;
    (shifted - ROUNDER, shifted.to_bits() as u32)
}

/// The x axis turned clockwise by `degrees`. Exact at right angles, so upright bodies are symmetric.
pub(super) fn facing(degrees: f64) -> Vec2 {
    let (quarters, bits) = round(degrees / 90.0);
    let (sin, cos) = libm::sincos((degrees - 90.0 * quarters).to_radians());
    match bits % 4 {
        0 => Vec2::new(cos, sin),
        1 => Vec2::new(-sin, cos),
        2 => Vec2::new(-cos, -sin),
        _ => Vec2::new(sin, -cos),
    }
}

const ROUGH_TURN: u32 = 512;
/// How far [`rough_facing`] may be from the true unit vector.
pub(super) const ROUGH_ERROR: f64 = TAU / ROUGH_TURN as f64 * 0.51;

/// A quick [`facing`] by whole turns, good only for ruling a body out.
#[inline]
pub(super) fn rough_facing(turns: f64) -> Vec2 {
    static TABLE: LazyLock<[Vec2; ROUGH_TURN as usize]> =
        LazyLock::new(|| std::array::from_fn(|n| facing(n as f64 * 360.0 / f64::from(ROUGH_TURN))));
    TABLE[(round(turns * f64::from(ROUGH_TURN)).1 % ROUGH_TURN) as usize]
}

/// `vector` turned as the x axis is turned to `facing`.
#[inline]
pub(super) fn turned(vector: Vec2, facing: Vec2) -> Vec2 {
    Vec2::new(vector.x * facing.x - vector.y * facing.y, vector.x * facing.y + vector.y * facing.x)
}

/// A body's own axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub at: Vec2,
    pub facing: Vec2,
}

impl Frame {
    #[inline]
    pub fn local_vector(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.dot(self.facing), self.facing.cross(vector))
    }

    #[inline]
    pub fn local(self, point: Vec2) -> Vec2 {
        self.local_vector(point - self.at)
    }

    pub fn world(self, local: Vec2) -> Vec2 {
        self.at + turned(local, self.facing)
    }
}

/// Where a steered body was one step ago, and is now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Paddle {
    pub body: u32,
    pub before: f64,
    pub x: f64,
}

impl Paddle {
    /// Takes one step towards `target`. Returns whether further steps could change anything.
    pub fn follow(&mut self, motion: Motion, target: f64) -> bool {
        let Motion::Steered { speed, range } = motion else { return false };
        self.before = self.x;
        self.x = target.clamp(-range, range).clamp(self.x - speed * DT, self.x + speed * DT);
        self.x != self.before
    }
}

/// Whole turns a step, or 0 for a motion that has no period.
pub(super) fn turn_rate(motion: Motion) -> f64 {
    match motion {
        Motion::Slide { period, .. } | Motion::Orbit { period, .. } | Motion::Spin { period } => DT / period,
        _ => 0.0,
    }
}

/// The most that any point of the body moves in a step, in pixels.
pub(super) fn stride(body: &Body) -> f64 {
    let radians = TAU * turn_rate(body.motion).abs();
    match body.motion {
        Motion::Still => 0.0,
        Motion::Slide { by, .. } => by.length() * radians,
        Motion::Orbit { centre, .. } => ((body.at - centre).length() + body.shape.extent()) * radians,
        Motion::Spin { .. } => body.shape.extent() * radians,
        Motion::Drift { velocity, .. } => velocity.length() * DT,
        Motion::Steered { speed, .. } => speed * DT,
    }
}

/// The pose at `time`, in steps, in a world of `size`. A steered body is given where it started.
pub(super) fn pose(body: &Body, time: f64, size: Vec2) -> Pose {
    let Body { at, angle, .. } = *body;
    let degrees = |phase: f64| {
        let turns = time * turn_rate(body.motion) + phase;
        360.0 * (turns - round(turns).0)
    };
    match body.motion {
        Motion::Still | Motion::Steered { .. } => Pose { at, angle },
        Motion::Slide { by, phase, .. } => Pose { at: at + by * facing(degrees(phase)).y, angle },
        Motion::Orbit { centre, .. } => {
            let degrees = degrees(0.0);
            Pose { at: centre + turned(at - centre, facing(degrees)), angle: angle + degrees }
        }
        Motion::Spin { .. } => Pose { at, angle: angle + degrees(0.0) },
        Motion::Drift { velocity, since } => {
            let gone = velocity * ((time - since as f64) * DT);
            let (middle, extent) = (size / 2.0, body.shape.extent());
            let x = fold(at.x, gone.x, middle.x - extent);
            Pose { at: Vec2::new(x, middle.y + fold(at.y - middle.y, gone.y, middle.y - extent)), angle }
        }
    }
}

/// `start + gone`, turned back at `±limit`, or at `start` if that is further out.
fn fold(start: f64, gone: f64, limit: f64) -> f64 {
    let limit = limit.max(start.abs()).max(1.0);
    let (crossings, bits) = round((start + gone) / (2.0 * limit));
    let rest = (start + gone - 2.0 * limit * crossings).clamp(-limit, limit);
    if bits % 2 == 0 { rest } else { -rest }
}
