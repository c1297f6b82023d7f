//! What happens when a ball touches something: it bounces, rolls, passes through or is set free.
//!
//! A contact changes two things. The ball's velocity follows the rules of the bounce and nothing else.
//! Its travel for the rest of the step is that velocity plus whatever push keeps it out of the surface.
//! So a body that adds no speed can still shove a ball aside, and a shove is swept like any other move.

use super::flight::Flight;
use super::scene::{Leg, Touch};
use super::{DT, Happening, Motion, Role, Rules, STEPS_PER_SECOND, Target, Wall, within};
use crate::math::Vec2;

const PER_SECOND: f64 = STEPS_PER_SECOND as f64;
/// After this many contacts in one step, the ball waits where it is for the next.
const MOST_CONTACTS: u32 = 64;
/// After this many pinches in one step, three surfaces hold the ball, and no travel suits them all.
const MOST_PINCHES: u32 = 8;
/// Meeting the same surface again is rolling below this speed, in px/s, plus four steps of gravity and wind.
const ROLLING_SPEED: f64 = 30.0;
/// The least speed at which a ball leaves a surface, in pixels a step, so that rounding cannot hold it.
const PARTING: f64 = 1e-3;
/// The most that a ball is lifted out of an overlap in a step, in pixels.
const LIFT: f64 = 1.0;
/// Two contacts closer than this, in pixels, hold the ball at once.
const SAME_PLACE: f64 = 0.25;
/// The tilt that breaks a dead-centre balance, as the x and y of a unit vector.
const TILT: Vec2 = Vec2::new(200.0 / 10_001.0, 9_999.0 / 10_001.0);

/// A surface that the ball has met in this step. Speeds are along the normal.
#[derive(Clone, Copy)]
struct Support {
    target: Target,
    at: Vec2,
    normal: Vec2,
    /// The travel that keeps the ball out of it, in pixels a step.
    least: f64,
    /// The speed that it gives a ball at rest on it, in px/s.
    carried: f64,
    /// The body, if it moves.
    mover: Option<u32>,
}

/// The contacts of one ball in one step.
#[derive(Default)]
pub(super) struct Contacts {
    count: u32,
    /// How often leaving one surface has led straight back into the one before.
    pinches: u32,
    /// The latest moving body among the surfaces.
    mover: Option<u32>,
    last: Option<Support>,
}

impl Flight<'_> {
    /// Answers a touch at the start of `leg`. Returns whether the ball may go on in this step.
    #[inline(always)]
    pub fn meet(&mut self, touch: &Touch, leg: &mut Leg, contacts: &mut Contacts) -> bool {
        let recent = self.ball.watch.touch(touch.target, leg.from, self.forces.gain.y);
        let passed = match touch.target {
            Target::Body(index) => self.pass_body(index, touch, leg),
            Target::Wall(wall) => self.pass_wall(wall, touch, leg),
        };
        if !passed {
            let (support, rolling) = self.bounce(touch, leg, recent, contacts.pinches > 1);
            self.keep_out(support, rolling, leg, contacts);
        }
        contacts.count += 1;
        if contacts.pinches > MOST_PINCHES {
            let Some(mover) = contacts.mover.take() else { return false };
            self.slip_through(mover, leg);
            contacts.pinches = MOST_PINCHES / 2;
        }
        contacts.count < MOST_CONTACTS
    }

    #[inline(always)]
    fn report(&mut self, target: Target, at: Vec2, normal: Vec2, bounced: bool) {
        let (ball, velocity) = (self.ball.id, self.ball.velocity);
        self.happenings.push(Happening::Contact { ball, target, at, velocity, normal, bounced });
    }

    fn pass_wall(&mut self, wall: Wall, touch: &Touch, leg: &mut Leg) -> bool {
        let wraps = self.scene.rules.wrap && wall != Wall::Top;
        if wraps {
            self.report(touch.target, leg.from, touch.normal, false);
            leg.from.x = -leg.from.x;
        }
        wraps
    }

    /// Lets the ball through the body if it should not bounce. Returns whether it did.
    #[inline(always)]
    fn pass_body(&mut self, index: u32, touch: &Touch, leg: &mut Leg) -> bool {
        if self.is_played(index, touch) {
            self.ball.watch.excuse();
        }
        let watch = &self.ball.watch;
        match self.scene.board.solids[index as usize].body.role {
            Role::Peg if self.ball.pierced < self.scene.rules.pierce => {
                self.ball.pierced += 1;
                self.report(touch.target, leg.from, touch.normal, false);
            }
            Role::Peg if watch.pops_pegs() => {
                self.scene.set_absent(index, true);
                self.happenings.push(Happening::Released { body: index });
                return true;
            }
            Role::Fixture | Role::Portal { .. } if watch.slips_through() => {}
            Role::Peg | Role::Fixture => return false,
            Role::Sensor => self.report(touch.target, leg.from, touch.normal, false),
            Role::Portal { to } => {
                self.report(touch.target, leg.from, touch.normal, false);
                if let Some(exit) = self.scene.present(to) {
                    leg.from = self.confined(self.scene.frame(to, leg.left).world(exit.core.middle()));
                    self.ball.inside.clear();
                    self.ball.enter(to);
                    return true;
                }
            }
        }
        self.ball.enter(index);
        true
    }

    /// Whether the player is keeping the ball in play with this body, which is no trap.
    #[inline]
    fn is_played(&self, index: u32, touch: &Touch) -> bool {
        matches!(self.scene.board.solids[index as usize].body.motion, Motion::Steered { .. })
            && -self.ball.velocity.dot(touch.normal) > 4.0 * ROLLING_SPEED
    }

    /// Changes the ball's velocity and reports it. Returns the surface, and whether the ball only rolls on it.
    #[inline(always)]
    fn bounce(&mut self, touch: &Touch, leg: &Leg, recent: bool, jammed: bool) -> (Support, bool) {
        let (rules, velocity) = (&self.scene.rules, self.ball.velocity);
        let (bounce, carries, mover) = match touch.target {
            Target::Wall(_) => (rules.wall_bounce, false, None),
            Target::Body(index) => {
                let solid = &self.scene.board.solids[index as usize];
                (solid.body.bounce, solid.body.carries, (!solid.is_still()).then_some(index))
            }
        };
        let bounce = bounce * rules.bounce * within(self.ball.bounce, Rules::BOUNCE);
        let carried = if carries { touch.advance * PER_SECOND } else { 0.0 };

        let mut normal = touch.normal;
        if normal.x == 0.0 && velocity.x == 0.0 && matches!(touch.target, Target::Body(_)) {
            normal = Vec2::new(TILT.x * self.scene.lean(), TILT.y.copysign(normal.y));
        }
        let closing = carried - velocity.dot(normal);

        // In a hollow, a straight step leads into the surface by this share of its length.
        let (mut gentle, mut least) = (ROLLING_SPEED, touch.advance + PARTING);
        if touch.hollow > 0.0 {
            let speed = velocity.length();
            let turn = (speed * DT * touch.hollow).min(0.5);
            gentle += speed * turn;
            least += speed * DT * turn * leg.left * 0.55;
        }
        gentle += 4.0 * (self.forces.gain.x.abs() + self.forces.gain.y.abs());
        least += touch.depth.clamp(0.0, LIFT);

        let rolling = recent && (closing < gentle || jammed);
        if closing > 0.0 {
            let (bounce, gain) = if rolling { (bounce.min(1.0), 1.0) } else { (bounce, rules.speed_gain) };
            self.ball.velocity = self.forces.capped((velocity + normal * (closing * (1.0 + bounce))) * gain);
        }
        if !rolling {
            self.report(touch.target, leg.from, normal, closing > 0.0);
        }
        (Support { target: touch.target, at: leg.from, normal: touch.normal, least, carried, mover }, rolling)
    }

    /// Sets the travel for the rest of the step, so that the ball stays out of `support`.
    #[inline(always)]
    fn keep_out(&mut self, mut support: Support, rolling: bool, leg: &mut Leg, contacts: &mut Contacts) {
        let last =
            contacts.last.filter(|last| (last.at - support.at).length_squared() < SAME_PLACE * SAME_PLACE);
        // The same face again: its curve or its turning outran the last push, so push harder.
        let again =
            last.filter(|last| last.target == support.target && last.normal.dot(support.normal) > 0.99);
        if let Some(last) = again {
            support.least =
                support.least.max(last.least) + PARTING * f64::from(contacts.count * contacts.count);
        }
        leg.travel = self.ball.velocity * DT;
        let short = support.least - leg.travel.dot(support.normal);
        if short > 0.0 {
            leg.travel += support.normal * short;
        }
        (contacts.last, contacts.mover) = (Some(support), support.mover.or(contacts.mover));
        if let Some(last) = last
            && again.is_none()
            && leg.travel.dot(last.normal) < last.least - PARTING
        {
            contacts.pinches += 1;
            if rolling || contacts.pinches > 1 {
                self.wedge(last, support, rolling, leg);
            }
        }
    }

    /// Moves a ball that two surfaces hold, or lets it through one if they would crush it.
    #[cold]
    fn wedge(&mut self, one: Support, other: Support, rolling: bool, leg: &mut Leg) {
        let sine = one.normal.cross(other.normal);
        let meeting = |first: f64, second: f64| {
            let sum = other.normal * first - one.normal * second;
            Vec2::new(sum.y, -sum.x) / sine
        };
        let travel = meeting(one.least, other.least);
        if travel.length() <= 4.0 * (LIFT + one.least.abs().max(other.least.abs())) {
            leg.travel = travel;
            // Only a ball that is pressed in loses its speed; in empty space a bounce alone changes it.
            if rolling && self.forces.gain != Vec2::ZERO {
                self.ball.velocity = self.forces.capped(meeting(one.carried, other.carried));
            }
        } else if one.normal.dot(other.normal) < 0.0 {
            // What moves gives way before what stands still, and a wall never does.
            let body = |support: Support| match support.target {
                Target::Body(index) => Some(index),
                Target::Wall(_) => None,
            };
            if let Some(index) = other.mover.or(one.mover).or(body(other)).or(body(one)) {
                self.slip_through(index, leg);
            }
        }
    }

    #[cold]
    fn slip_through(&mut self, index: u32, leg: &mut Leg) {
        self.ball.enter(index);
        leg.travel = self.ball.velocity * DT;
    }
}
