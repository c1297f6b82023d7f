//! The geometry of a shape in its own frame: the nearest point, and where a moving ball first touches.
//!
//! A ball touches a shape when its centre comes within `reach` (both radii) of the shape's core.

use super::Shape;
use super::motion::facing;
use crate::math::Vec2;

/// How far behind its start, in pixels, a path may have crossed a surface by rounding alone.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub(super) enum Core {
    Point,
    Segment {
        half: f64,
    },
    /// `end` is the unit vector from the centre to the right-hand end.
    Arc {
        bend: f64,
        end: Vec2,
    },
}

impl Core {
    pub fn of(shape: Shape) -> Self {
        match shape {
            Shape::Circle { .. } => Self::Point,
            Shape::Capsule { length, .. } => Self::Segment { half: length / 2.0 },
            Shape::Arc { bend, sweep, .. } => {
                let half = facing(sweep / 2.0);
                Self::Arc { bend, end: Vec2::new(half.y, -half.x) }
            }
        }
    }

    pub fn middle(self) -> Vec2 {
        match self {
            Self::Arc { bend, .. } => Vec2::new(0.0, -bend),
            _ => Vec2::ZERO,
        }
    }

    /// The centre and radius of a disc that holds the core.
    pub fn bounds(self) -> (Vec2, f64) {
        match self {
            Self::Point => (Vec2::ZERO, 0.0),
            Self::Segment { half } => (Vec2::ZERO, half),
            Self::Arc { bend, end } if end.y < 0.0 => (Vec2::new(0.0, end.y * bend), end.x * bend),
            Self::Arc { bend, .. } => (Vec2::ZERO, bend),
        }
    }

    /// The vector from the nearest point of the core to `point`.
    #[inline]
    pub fn offset(self, point: Vec2) -> Vec2 {
        match self {
            Self::Point => point,
            Self::Segment { half } => Vec2::new(point.x - point.x.max(-half).min(half), point.y),
            Self::Arc { bend, end } => match point.length() {
                length if length > ROUNDING && faces_arc(point, end) => point * (1.0 - bend / length),
                _ => point - Vec2::new(end.x.copysign(point.x), end.y) * bend,
            },
        }
    }

    /// One over the radius of the hollow that a ball touching at `point` rolls in; 0 where there is none.
    #[inline]
    pub fn hollow(self, point: Vec2) -> f64 {
        match self {
            Self::Arc { bend, end } if point.length_squared() < bend * bend && faces_arc(point, end) => {
                1.0 / point.length().max(1.0)
            }
            _ => 0.0,
        }
    }

    /// The share of `path` after which a ball from `from` touches. A ball that overlaps already
    /// touches at once if it is going deeper, and is otherwise free to leave.
    #[inline(always)]
    pub fn sweep(self, from: Vec2, path: Vec2, reach: f64) -> Option<f64> {
        let share = match self {
            Self::Point => enter_circle(from, path, reach),
            _ => self.sweep_long(from, path, reach),
        };
        (share <= 1.0).then_some(share)
    }

    fn sweep_long(self, from: Vec2, path: Vec2, reach: f64) -> f64 {
        let offset = self.offset(from);
        let overlaps = offset.length_squared() <= reach * reach;
        match self {
            _ if overlaps && offset.dot(path) < 0.0 => 0.0,
            Self::Segment { half } if !overlaps => enter_capsule(from, path, half, reach),
            // A ball that is leaving one part of an arc can still meet another.
            Self::Arc { bend, end } if overlaps => {
                enter_arc(from, path, bend, end, offset.length() - ROUNDING)
            }
            Self::Arc { bend, end } => enter_arc(from, path, bend, end, reach),
            _ => f64::INFINITY,
        }
    }
}

/// Whether the direction of `point` from the arc's centre lies between the arc's ends.
fn faces_arc(point: Vec2, end: Vec2) -> bool {
    Vec2::new(point.x.abs(), point.y).cross(end) >= 0.0
}

// Each of these gives a share of `path`. Anything above 1 is a miss.

#[inline(always)]
fn enter_circle(from: Vec2, path: Vec2, radius: f64) -> f64 {
    let closing = -from.dot(path);
    let outside = from.length_squared() - radius * radius;
    let discriminant = closing * closing - path.length_squared() * outside;
    // Most paths end short of the circle, which shows without a square root.
    if closing <= 0.0 || discriminant <= 0.0 || outside > 2.0 * closing {
        f64::INFINITY
    } else if outside <= 0.0 {
        0.0
    } else {
        outside / (closing + discriminant.sqrt())
    }
}

fn leave_circle(from: Vec2, path: Vec2, radius: f64) -> f64 {
    let (closing, squared) = (-from.dot(path), path.length_squared());
    let discriminant = closing * closing - squared * (from.length_squared() - radius * radius);
    if discriminant <= 0.0 {
        return f64::INFINITY;
    }
    match (closing + discriminant.sqrt()) / squared {
        share if share >= 0.0 => share,
        share if share * share * squared < ROUNDING * ROUNDING => 0.0,
        _ => f64::INFINITY,
    }
}

fn enter_ends(from: Vec2, path: Vec2, right: Vec2, reach: f64) -> f64 {
    let left = Vec2::new(-right.x, right.y);
    enter_circle(from - right, path, reach).min(enter_circle(from - left, path, reach))
}

fn enter_capsule(from: Vec2, path: Vec2, half: f64, reach: f64) -> f64 {
    if from.y.abs() >= reach && from.y * path.y < 0.0 {
        let share = (from.y.abs() - reach) / path.y.abs();
        if share > 1.0 || (from.x + path.x * share).abs() <= half {
            return share;
        }
    }
    enter_ends(from, path, Vec2::new(half, 0.0), reach)
}

fn enter_arc(from: Vec2, path: Vec2, bend: f64, end: Vec2, reach: f64) -> f64 {
    let on_arc = |share: f64| if faces_arc(from + path * share, end) { share } else { f64::INFINITY };
    let mut first = enter_ends(from, path, end * bend, reach);
    if from.length() > bend + reach - ROUNDING {
        first = first.min(on_arc(enter_circle(from, path, bend + reach)));
    }
    if bend > reach {
        first = first.min(on_arc(leave_circle(from, path, bend - reach)));
    }
    first
}
