//! What stands on a board, as plain data: a shape, how it moves and what it does to a ball.

use super::{COORDINATES, MOST_STEPS, Rules, both_within, is_default, within};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use std::ops::RangeInclusive;

/// Every shape is all the points within `radius` of a core: a point, a segment or part of a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Circle {
        radius: f64,
    },
    /// The core is `length` long, centred on the body's `at`, and lies along x at angle 0.
    Capsule {
        length: f64,
        radius: f64,
    },
    /// The core is `sweep` degrees of the circle of radius `bend` about the body's `at`, symmetric
    /// about straight up at angle 0.
    Arc {
        bend: f64,
        sweep: f64,
        radius: f64,
    },
}

impl Shape {
    pub const RADIUS: RangeInclusive<f64> = 0.5..=2000.0;
    pub const LENGTH: RangeInclusive<f64> = 0.0..=8000.0;
    pub const BEND: RangeInclusive<f64> = 1.0..=8000.0;
    pub const SWEEP: RangeInclusive<f64> = 0.0..=360.0;

    /// Half the shape's thickness.
    pub fn radius(self) -> f64 {
        let (Self::Circle { radius } | Self::Capsule { radius, .. } | Self::Arc { radius, .. }) = self;
        radius
    }

    /// How far the shape reaches from the body's `at`.
    pub fn extent(self) -> f64 {
        match self {
            Self::Circle { radius } => radius,
            Self::Capsule { length, radius } => length / 2.0 + radius,
            Self::Arc { bend, radius, .. } => bend + radius,
        }
    }

    fn clamped(self) -> Self {
        let radius = within(self.radius(), Self::RADIUS);
        match self {
            Self::Circle { .. } => Self::Circle { radius },
            Self::Capsule { length, .. } => Self::Capsule { length: within(length, Self::LENGTH), radius },
            Self::Arc { bend, sweep, .. } => {
                Self::Arc { bend: within(bend, Self::BEND), sweep: within(sweep, Self::SWEEP), radius }
            }
        }
    }
}

/// Periods are in seconds. A positive one turns clockwise, a negative one reverses, and 0 is still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Still,
    /// Swings smoothly between `at + by` and `at - by`. At `phase` 0 (of 1) it leaves `at` along `by`.
    Slide { by: Vec2, period: f64, phase: f64 },
    /// Turns rigidly about `centre`.
    Orbit { centre: Vec2, period: f64 },
    /// Turns about its own `at`.
    Spin { period: f64 },
    /// Leaves `at` on step `since` in a straight line, and turns back at the world's four edges.
    Drift { velocity: Vec2, since: u64 },
    /// Moves along x at `speed` px/s towards the world's steering, keeping `|x|` within `range`.
    Steered { speed: f64, range: f64 },
}

impl Motion {
    /// In px/s. A period is lengthened until no part of the body is faster.
    pub const MAX_SPEED: f64 = 6000.0;
    /// The range of a period's magnitude.
    pub const PERIOD: RangeInclusive<f64> = 0.25..=1e6;

    fn clamped(self, at: Vec2, extent: f64) -> Self {
        let slowed = |period: f64, arm: f64| {
            within(period.abs(), Self::PERIOD).max(TAU * arm / Self::MAX_SPEED).copysign(period)
        };
        match self {
            Self::Still => self,
            Self::Slide { period, .. } | Self::Orbit { period, .. } | Self::Spin { period }
                if period == 0.0 || period.is_nan() =>
            {
                Self::Still
            }
            Self::Slide { by, period, phase } => {
                let by = both_within(by, COORDINATES);
                Self::Slide { by, period: slowed(period, by.length()), phase: within(phase, -1e6..=1e6) }
            }
            Self::Orbit { centre, period } => {
                let centre = both_within(centre, COORDINATES);
                Self::Orbit { centre, period: slowed(period, (at - centre).length() + extent) }
            }
            Self::Spin { period } => Self::Spin { period: slowed(period, extent) },
            Self::Drift { velocity, since } => Self::Drift {
                velocity: both_within(velocity, -Self::MAX_SPEED..=Self::MAX_SPEED),
                since: since.min(MOST_STEPS),
            },
            Self::Steered { speed, range } => Self::Steered {
                speed: within(speed, 0.0..=Self::MAX_SPEED),
                range: within(range, 0.0..=*COORDINATES.end()),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Solid. It may be pierced, and is popped when it traps a ball.
    #[default]
    Peg,
    /// Solid, and never pierced or popped: a divider, a bumper, a paddle.
    Fixture,
    /// Not solid. Reports once each time that a ball enters.
    Sensor,
    /// Not solid. The ball goes on from the middle of body `to` with the same velocity. While that
    /// body is absent, the portal is only a sensor.
    Portal { to: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    #[serde(default, skip_serializing_if = "is_default")]
    pub angle: f64,
    pub shape: Shape,
    #[serde(default, skip_serializing_if = "is_default")]
    pub motion: Motion,
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Role,
    /// The share of normal speed kept.
    pub bounce: f64,
    /// Whether its own motion adds to a bounce. If not, a bounce is a plain reflection.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carries: bool,
}

impl Body {
    /// A still peg at angle 0.
    pub fn new(at: Vec2, shape: Shape, bounce: f64) -> Self {
        Self { at, angle: 0.0, shape, motion: Motion::Still, role: Role::Peg, bounce, carries: false }
    }

    /// This body with every number in its range.
    pub fn clamped(self) -> Self {
        let (at, shape) = (both_within(self.at, COORDINATES), self.shape.clamped());
        Self {
            at,
            // Adding 0 turns -0 into 0, which is what a save that omits the angle reads back.
            angle: within(self.angle, -1e9..=1e9) + 0.0,
            shape,
            motion: self.motion.clamped(at, shape.extent()),
            bounce: within(self.bounce, Rules::BOUNCE),
            ..self
        }
    }
}

/// Where a body is at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    pub angle: f64,
}
