//! The launch angle, as an integer, so that "the same aim" has one meaning on every device.

use super::Vec2;
use serde::{Deserialize, Serialize};

/// Hundredths of a degree from straight down, positive to the right, within [`Aim::MAX_DEGREES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32")]
pub struct Aim(i32);

impl Aim {
    /// How far the launcher turns to either side.
    pub const MAX_DEGREES: f64 = 85.0;
    const PER_DEGREE: f64 = 100.0;

    /// The nearest aim that the launcher can take.
    pub fn from_degrees(degrees: f64) -> Self {
        Self::from((degrees * Self::PER_DEGREE).round() as i32)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self.0) / Self::PER_DEGREE
    }

    /// The unit vector of the launch.
    pub fn direction(self) -> Vec2 {
        Vec2::from_down(self.degrees())
    }
}

impl From<i32> for Aim {
    fn from(hundredths: i32) -> Self {
        let limit = (Self::MAX_DEGREES * Self::PER_DEGREE) as i32;
        Self(hundredths.clamp(-limit, limit))
    }
}
