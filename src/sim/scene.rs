//! Everything in a world but its balls, and the questions that a ball asks of it: is the way clear, and
//! if not, what does it touch first?
//!
//! Time is counted in steps. While step `n` is being taken, it runs from `n - 1` to `n`.

use super::board::{Board, Solid};
use super::grid::Swath;
use super::motion::{self, Frame, Paddle, facing, rough_facing, turned};
use super::outline::Core;
use super::{Motion, Pose, Role, Rules, Target, Wall};
use crate::math::Vec2;
use smallvec::SmallVec;
use std::f64::consts::TAU;
use std::sync::Arc;

/// How far, in pixels, a path may bend in a turning body's frame and still be swept as a straight piece.
const STRAIGHT: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scene {
    pub board: Arc<Board>,
    /// One bit for each body.
    pub absent: SmallVec<[u64; 4]>,
    /// The steered bodies, in order of index.
    pub paddles: SmallVec<[Paddle; 1]>,
    pub rules: Rules,
    /// The share of its speed that a ball keeps in a step.
    pub kept: f64,
    pub ceiling: bool,
    pub tie: bool,
    pub step: u64,
}

/// The bodies that a ball may be about to touch.
pub(super) type Suspects = SmallVec<[u32; 8]>;

/// A ball's straight way through the rest of a step.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: Vec2,
    /// In pixels a step.
    pub travel: Vec2,
    /// The share of the step that is left.
    pub left: f64,
    pub radius: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub target: Target,
    /// The share of the leg that comes before it.
    pub share: f64,
    pub normal: Vec2,
    /// How fast the surface advances along the normal, in pixels a step.
    pub advance: f64,
    /// How far the ball overlaps it already.
    pub depth: f64,
    /// See [`Core::hollow`].
    pub hollow: f64,
}

impl Scene {
    #[inline]
    pub fn is_absent(&self, index: u32) -> bool {
        self.absent.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn set_absent(&mut self, index: u32, absent: bool) {
        let (word, bit) = (&mut self.absent[index as usize / 64], 1 << (index % 64));
        *word = if absent { *word | bit } else { *word & !bit };
    }

    /// The body, if there is one and it is present.
    pub fn present(&self, index: u32) -> Option<&Solid> {
        self.board.solids.get(index as usize).filter(|_| !self.is_absent(index))
    }

    /// 1 or -1: the side to which exact ties fall.
    pub fn lean(&self) -> f64 {
        if self.tie { 1.0 } else { -1.0 }
    }

    /// How far from the centre line a ball's centre can be.
    #[inline]
    pub fn side(&self, radius: f64) -> f64 {
        self.board.size.x / 2.0 - if self.rules.wrap { 0.0 } else { radius }
    }

    /// The pose `ago` steps before now. That must be from 0 to 1 for a steered body that is moving.
    pub fn pose(&self, index: u32, ago: f64) -> Pose {
        let body = &self.board.bodies[index as usize];
        let mut pose = motion::pose(body, self.step as f64 - ago, self.board.size);
        if matches!(body.motion, Motion::Steered { .. })
            && let Ok(place) = self.paddles.binary_search_by_key(&index, |paddle| paddle.body)
        {
            let Paddle { before, x, .. } = self.paddles[place];
            pose.at.x = x + (before - x) * ago;
        }
        pose
    }

    pub fn frame(&self, index: u32, ago: f64) -> Frame {
        let solid = &self.board.solids[index as usize];
        if solid.is_still() {
            return solid.frame;
        }
        let pose = self.pose(index, ago);
        Frame { at: pose.at, facing: if solid.turns() { facing(pose.angle) } else { solid.frame.facing } }
    }

    /// Lists the present bodies that may touch `swath` in the `span` steps either side of `ago`.
    #[inline(never)]
    pub fn suspect(&self, swath: Swath, ago: f64, span: f64, suspects: &mut Suspects) {
        suspects.clear();
        let reach = swath.radius + swath.half.length();
        self.board.grid.visit(
            swath,
            #[inline(always)]
            |index| {
                // A large swath finds a body in several cells, mostly soon after one another.
                if self.may_touch(index, swath.middle, reach, ago, span)
                    && !suspects.iter().rev().take(16).any(|&it| it == index)
                {
                    suspects.push(index);
                }
            },
        );
    }

    /// Whether a body that the grid named is present, and may come within `reach` of `point`.
    #[inline(always)]
    pub fn may_touch(&self, index: u32, point: Vec2, reach: f64, ago: f64, span: f64) -> bool {
        let solid = &self.board.solids[index as usize];
        let near = if solid.is_still() {
            matches!(solid.core, Core::Point) || solid.distance(solid.frame, point) < reach
        } else {
            self.may_pass(index, solid, point, reach, ago, span)
        };
        near && !self.is_absent(index)
    }

    /// Whether a moving body may come within `reach` of `point`, in the `span` steps either side of `ago`.
    #[inline(always)]
    fn may_pass(&self, index: u32, solid: &Solid, point: Vec2, reach: f64, ago: f64, span: f64) -> bool {
        let turns = (self.step as i64 as f64 - ago) * solid.turn_rate;
        let about = |pivot: Vec2| pivot + turned(solid.centre - pivot, rough_facing(turns));
        let centre = match solid.body.motion {
            Motion::Slide { by, phase, .. } => solid.centre + by * rough_facing(turns + phase).y,
            Motion::Orbit { centre, .. } => about(centre),
            Motion::Spin { .. } => about(solid.body.at),
            // Where it will be steered is not known yet, so its disc has room for a whole stride.
            Motion::Steered { .. } => solid.centre + (self.pose(index, 0.0).at - solid.body.at),
            _ => solid.centre + (self.pose(index, ago).at - solid.body.at),
        };
        let limit = solid.bound + reach + solid.stride * span;
        (point - centre).length_squared() < limit * limit
    }

    /// The first touch on `leg`, among `wall` and the suspects, apart from the bodies in `ignored`,
    /// which is sorted.
    #[inline(always)]
    pub fn first_touch(
        &self,
        leg: Leg,
        wall: Option<Touch>,
        suspects: &[u32],
        ignored: &[u32],
    ) -> Option<Touch> {
        let path = leg.travel * leg.left;
        let mut first = wall;
        for &index in suspects.iter().filter(|&index| ignored.binary_search(index).is_err()) {
            let solid = &self.board.solids[index as usize];
            let touch = if !solid.is_still() {
                self.touch_moving(index, &{ leg })
            } else if let Core::Point = solid.core {
                touch_outline(index, solid, Core::Point, leg.from - solid.frame.at, path, leg.radius)
            } else {
                touch_still(index, solid, leg.from, path, leg.radius)
            };
            if let Some(touch) = touch
                && first.is_none_or(|first| self.precedes(&touch, &first))
            {
                first = Some(touch);
            }
        }
        first
    }

    /// Touches at the very same moment are ordered by side, so that neither the grid's order nor the
    /// order in which a symmetric board was laid out can favour one.
    fn precedes(&self, one: &Touch, other: &Touch) -> bool {
        let key = |touch: &Touch| (touch.share, touch.normal.x * self.lean(), touch.normal.y, touch.target);
        key(one) < key(other)
    }

    #[inline(always)]
    pub fn touch_wall(&self, leg: Leg) -> Option<Touch> {
        let path = leg.travel * leg.left;
        let touch = |wall: Wall, share: f64, normal: Vec2| Touch {
            target: Target::Wall(wall),
            share: share.clamp(0.0, 1.0),
            normal,
            advance: 0.0,
            depth: 0.0,
            hollow: 0.0,
        };
        let (to, side) = (leg.from + path, self.side(leg.radius));
        let mut first = None;
        if to.x.abs() > side && to.x * path.x > 0.0 {
            let (wall, inward) = if to.x > 0.0 { (Wall::Right, -1.0) } else { (Wall::Left, 1.0) };
            first = Some(touch(wall, (-inward * side - leg.from.x) / path.x, Vec2::new(inward, 0.0)));
        }
        if to.y < leg.radius && self.ceiling && path.y < 0.0 {
            let top = touch(Wall::Top, (leg.radius - leg.from.y) / path.y, Vec2::new(0.0, 1.0));
            first = first.filter(|side| side.share <= top.share).or(Some(top));
        }
        first
    }

    /// Sweeps in the body's own frame, where it stands still and the ball's path is bent instead.
    #[inline(never)]
    fn touch_moving(&self, index: u32, leg: &Leg) -> Option<Touch> {
        let solid = &self.board.solids[index as usize];
        let (half, ago) = (leg.travel * (leg.left / 2.0), leg.left / 2.0);
        if !self.may_pass(index, solid, leg.from + half, leg.radius + half.length(), ago, ago) {
            return None;
        }
        let radians = TAU * solid.turn_rate.abs() * leg.left;
        let bend = radians * (leg.travel.length() + solid.stride) * leg.left / 4.0;
        let pieces = if solid.turns() { (bend / STRAIGHT).sqrt() as u32 + 1 } else { 1 };
        let span = leg.left / f64::from(pieces);
        let mut frame = self.frame(index, leg.left);
        let mut from = frame.local(leg.from);
        for piece in 1..=pieces {
            let gone = span * f64::from(piece);
            let next = self.frame(index, leg.left - gone);
            let to = next.local(leg.from + leg.travel * gone);
            if let Some(touch) = touch_outline(index, solid, solid.core, from, to - from, leg.radius) {
                let facing = frame.facing + (next.facing - frame.facing) * touch.share;
                let normal = turned(touch.normal, facing / facing.length());
                let advance = leg.travel.dot(normal) - (to - from).dot(touch.normal) / span;
                let share = (f64::from(piece - 1) + touch.share) / f64::from(pieces);
                // The bound only matters when so little of the step is left that rounding dominates.
                let advance = advance.max(-2.0 * solid.stride).min(2.0 * solid.stride);
                return Some(Touch { share, normal, advance, ..touch });
            }
            (frame, from) = (next, to);
        }
        None
    }
}

#[inline(never)]
fn touch_still(index: u32, solid: &Solid, from: Vec2, path: Vec2, radius: f64) -> Option<Touch> {
    let frame = solid.frame;
    let touch = touch_outline(index, solid, solid.core, frame.local(from), frame.local_vector(path), radius)?;
    Some(Touch { normal: turned(touch.normal, frame.facing), ..touch })
}

/// `from`, `path` and the resulting normal are in the body's frame.
#[inline(always)]
fn touch_outline(
    index: u32,
    solid: &Solid,
    core: Core,
    from: Vec2,
    path: Vec2,
    radius: f64,
) -> Option<Touch> {
    let reach = solid.radius + radius;
    let senses = matches!(solid.body.role, Role::Sensor | Role::Portal { .. });
    let within = senses && core.offset(from).length_squared() < reach * reach;
    let share = if within { 0.0 } else { core.sweep(from, path, reach)? };
    let point = from + path * share;
    let offset = core.offset(point);
    let distance = offset.length();
    // A ball whose centre was put inside a solid falls out of it freely.
    if distance < solid.radius && !senses {
        return None;
    }
    let normal = if distance > 1e-9 { offset / distance } else { Vec2::new(0.0, -1.0) };
    let (depth, hollow) = (reach - distance, core.hollow(point));
    Some(Touch { target: Target::Body(index), share, normal, advance: 0.0, depth, hollow })
}
