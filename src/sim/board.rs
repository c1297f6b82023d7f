//! The bodies of a world, with everything that is derived from them. Clones of a world share one board.

use super::grid::{Grid, Territory};
use super::motion::{self, Frame, ROUGH_ERROR, facing};
use super::outline::Core;
use super::{Body, COORDINATES, Motion, STRIDE};
use crate::math::Vec2;
use std::sync::Arc;

/// How far, in pixels, the straight pieces that stand for a body's motion may stray from it.
const CHORD_ERROR: f64 = 1.0;

/// A body in the form that collision needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid {
    pub body: Body,
    pub core: Core,
    pub radius: f64,
    /// Its axes before it has moved.
    pub frame: Frame,
    /// A disc that holds it before it has moved. If it moves, the disc has room for rough placing.
    pub centre: Vec2,
    pub bound: f64,
    /// The most that any point of it moves in a step, in pixels.
    pub stride: f64,
    /// Whole turns a step.
    pub turn_rate: f64,
}

impl Solid {
    fn of(body: Body) -> Self {
        let (core, radius) = (Core::of(body.shape), body.shape.radius());
        let frame = Frame { at: body.at, facing: facing(body.angle) };
        let (centre, bound) = core.bounds();
        let (centre, stride) = (frame.world(centre), motion::stride(&body));
        let room = match body.motion {
            Motion::Still => 0.0,
            Motion::Slide { by, .. } => CHORD_ERROR + by.length() * ROUGH_ERROR,
            Motion::Orbit { centre: pivot, .. } => CHORD_ERROR + (centre - pivot).length() * ROUGH_ERROR,
            Motion::Spin { .. } => CHORD_ERROR + (centre - body.at).length() * ROUGH_ERROR,
            Motion::Drift { .. } => CHORD_ERROR + stride,
            Motion::Steered { .. } => CHORD_ERROR + stride * f64::from(STRIDE),
        };
        let turn_rate = motion::turn_rate(body.motion);
        Self { body, core, radius, frame, centre, bound: bound + radius + room, stride, turn_rate }
    }

    #[inline]
    pub fn is_still(&self) -> bool {
        matches!(self.body.motion, Motion::Still)
    }

    /// Whether its outline changes direction as it moves.
    pub fn turns(&self) -> bool {
        matches!(self.body.motion, Motion::Orbit { .. } | Motion::Spin { .. })
            && !matches!(self.core, Core::Point)
    }

    /// From `point` to its surface when its axes are `frame`; negative inside.
    pub fn distance(&self, frame: Frame, point: Vec2) -> f64 {
        self.core.offset(frame.local(point)).length() - self.radius
    }

    /// `None` if it may be anywhere.
    fn territory(&self) -> Option<Territory<impl Fn(Vec2) -> f64>> {
        let Self { centre, bound, .. } = *self;
        let ring = |pivot: Vec2| (pivot, (centre - pivot).length());
        let (middle, range) = match self.body.motion {
            Motion::Still => (centre, 0.0),
            Motion::Slide { by, .. } => (centre, by.length()),
            Motion::Orbit { centre: pivot, .. } => ring(pivot),
            Motion::Spin { .. } => ring(self.body.at),
            Motion::Steered { .. } => (centre, 2.0 * COORDINATES.end()),
            Motion::Drift { .. } => return None,
        };
        let distance = move |point: Vec2| match self.body.motion {
            Motion::Still => self.distance(self.frame, point),
            Motion::Slide { by, .. } => point.distance_to_segment(centre - by, centre + by) - bound,
            Motion::Steered { .. } => (point.y - centre.y).abs() - bound,
            _ => ((point - middle).length() - range).abs() - bound,
        };
        Some(Territory { centre: middle, radius: range + bound, distance })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    /// The world's width and height.
    pub size: Vec2,
    pub bodies: Vec<Body>,
    pub solids: Vec<Solid>,
    /// The indices of the bodies that move.
    pub movers: Vec<u32>,
    /// Shared on its own, since changing a peg's kind leaves it as it is.
    pub grid: Arc<Grid>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.bodies == other.bodies
    }
}

impl Board {
    pub fn new(size: Vec2) -> Self {
        let grid = Arc::new(Grid::new(size));
        Self { size, bodies: Vec::new(), solids: Vec::new(), movers: Vec::new(), grid }
    }

    pub fn add(&mut self, body: Body) {
        self.bodies.push(body);
        self.solids.push(Solid::of(body));
        self.list(self.bodies.len() - 1);
    }

    pub fn set(&mut self, index: usize, body: Body) {
        self.bodies[index] = body;
        let old = std::mem::replace(&mut self.solids[index], Solid::of(body));
        let place = |body: Body| (body.at, body.angle, body.shape, body.motion);
        if place(old.body) != place(body) {
            Arc::make_mut(&mut self.grid).remove(index as u16, old.territory());
            self.movers.retain(|&mover| mover as usize != index);
            self.list(index);
        }
    }

    fn list(&mut self, index: usize) {
        let solid = &self.solids[index];
        Arc::make_mut(&mut self.grid).insert(index as u16, solid.territory());
        if !solid.is_still() {
            self.movers.push(index as u32);
        }
    }
}
