//! Flies one ball: forces, the speed cap, and straight legs from one touch to the next.
//!
//! Most steps touch nothing. So a flight works out a stride of several steps as if the way were clear, and
//! asks what is near that path. If nothing is, the stride stands. Otherwise its steps are taken again one
//! by one, and swept against what was near. Both use the same arithmetic, so strides never show in a result.

use super::contact::Contacts;
use super::grid::{Glance, Swath};
use super::scene::{Leg, Scene, Suspects, Touch};
use super::{Ball, DT, Happening, Magnet, STRIDE, both_within, within};
use crate::math::Vec2;

/// Above this speed, in px/s, a stride would pass too many cells to be worth trying.
const STRIDE_SPEED: f64 = 2500.0;
/// How far above or below an open board a ball can be.
const FURTHEST: f64 = 100_000.0;
/// A ball is clear of a body that it passed through once it is this far from it.
const CLEAR: f64 = 0.5;

/// What changes a ball's velocity on every step.
#[derive(Clone, Copy)]
pub(super) struct Forces {
    /// Gravity and wind, in px/s gained a step.
    pub gain: Vec2,
    max_speed: f64,
    /// One bit for each magnet that may act before the next stride begins.
    magnets: u64,
    /// Whether there is neither drag nor such a magnet.
    plain: bool,
}

impl Forces {
    #[inline(always)]
    fn on(ball: &Ball, scene: &Scene) -> Self {
        let rules = &scene.rules;
        let gravity = rules.gravity * within(ball.weight, Ball::WEIGHT);
        let gain = Vec2::new(rules.wind, if ball.watch.freed { gravity.abs() } else { gravity }) * DT;
        let count = if ball.watch.freed { 0 } else { rules.magnets.len() as u32 };
        let magnets = u64::MAX.unbounded_shr(64 - count);
        Self { gain, max_speed: rules.max_speed, magnets, plain: scene.kept == 1.0 && magnets == 0 }
    }

    #[inline(always)]
    pub fn capped(self, velocity: Vec2) -> Vec2 {
        // Kept out of line, or the compiler puts a square root and a division into every step.
        #[cold]
        #[inline(never)]
        fn slowed(velocity: Vec2, speed: f64) -> Vec2 {
            let velocity = both_within(velocity, -1e100..=1e100);
            velocity * (speed / velocity.length()).min(1.0)
        }
        let allowed = velocity.length_squared() <= self.max_speed * self.max_speed;
        if allowed { velocity } else { slowed(velocity, self.max_speed) }
    }
}

/// Where some steps would take a ball if it touched nothing.
#[derive(Clone, Copy)]
struct Stride {
    steps: u32,
    at: Vec2,
    velocity: Vec2,
    /// Holds the whole ball all the way.
    swath: Swath,
}

pub(super) struct Flight<'a> {
    pub scene: &'a mut Scene,
    pub ball: &'a mut Ball,
    pub happenings: &'a mut Vec<Happening>,
    pub forces: Forces,
    pub radius: f64,
}

impl<'a> Flight<'a> {
    #[inline(always)]
    pub fn new(scene: &'a mut Scene, ball: &'a mut Ball, happenings: &'a mut Vec<Happening>) -> Self {
        let (forces, radius) = (Forces::on(ball, scene), ball.radius(&scene.rules));
        Self { scene, ball, happenings, forces, radius }
    }

    /// Takes up to `steps` steps, counting them in the scene, and stops after one in which anything
    /// happened. Returns whether the ball is still in the world.
    #[inline(always)]
    pub fn fly(&mut self, mut steps: u32) -> bool {
        let reported = self.happenings.len();
        while steps > 0 && self.happenings.len() == reported {
            let start = self.scene.step;
            let most = steps.min(self.ball.watch.steps_to_look());
            if let Some((stride, glance)) = self.coast(most) {
                self.tread(stride, glance, most - (self.scene.step - start) as u32);
                let Ball { id, at, velocity, .. } = *self.ball;
                if at.y > self.scene.board.size.y {
                    self.happenings.push(Happening::Exit { ball: id, at, velocity });
                    return false;
                }
            }
            let taken = (self.scene.step - start) as u32;
            steps -= taken;
            if self.ball.watch.count(taken) {
                self.look();
            }
        }
        true
    }

    fn magnets(&self) -> &[Magnet] {
        if self.ball.watch.freed { &[] } else { &self.scene.rules.magnets }
    }

    fn look(&mut self) {
        let at = self.ball.at;
        let attracted = self.magnets().iter().any(|magnet| magnet.pull(at) != Vec2::ZERO);
        if self.ball.watch.look(at, self.forces.gain.y, attracted) {
            (self.forces, self.ball.clear.0) = (Forces::on(self.ball, self.scene), 0);
        }
    }

    /// The velocity for the next step, of a ball at `at`.
    #[inline(always)]
    fn accelerated(&self, at: Vec2, mut velocity: Vec2) -> Vec2 {
        if !self.forces.plain {
            let (mut pull, mut left) = (Vec2::ZERO, self.forces.magnets);
            while left != 0 {
                pull += self.scene.rules.magnets[left.trailing_zeros() as usize].pull(at);
                left &= left - 1;
            }
            velocity = velocity * self.scene.kept;
            // Adding even zero could change the sign of a zero, and so show which magnets were heeded.
            if pull != Vec2::ZERO {
                velocity += pull * DT;
            }
        }
        self.forces.capped(velocity + self.forces.gain)
    }

    /// Leaves out the magnets that are beyond the reach of a stride from `at`.
    #[inline(never)]
    fn heed_magnets(&mut self, at: Vec2) {
        let travel = self.forces.max_speed * (f64::from(STRIDE) * DT) + 1.0;
        let is_near = |magnet: &Magnet| {
            (magnet.at - at).length_squared() < (magnet.radius + travel) * (magnet.radius + travel)
        };
        let near = self.magnets().iter().rev().fold(0, |near, magnet| near << 1 | u64::from(is_near(magnet)));
        (self.forces.magnets, self.forces.plain) = (near, self.scene.kept == 1.0 && near == 0);
    }

    /// The least y that the ball's centre can have.
    #[inline]
    fn top(&self) -> f64 {
        if self.scene.ceiling { self.radius } else { -FURTHEST }
    }

    /// The nearest place to `at` that is between the walls.
    #[inline(always)]
    pub fn confined(&self, at: Vec2) -> Vec2 {
        let side = self.scene.side(self.radius);
        Vec2::new(within(at.x, -side..=side), within(at.y, self.top()..=FURTHEST))
    }

    /// `bend` is how far the path may stray from the straight line.
    #[inline(always)]
    fn swath(&self, from: Vec2, to: Vec2, bend: f64) -> Swath {
        Swath { middle: (from + to) * 0.5, half: (to - from) * 0.5, radius: self.radius + bend + 1e-6 }
    }

    /// A stride under any forces.
    #[inline(always)]
    fn stride(&self, from: Vec2, mut velocity: Vec2) -> Stride {
        velocity = self.accelerated(from, velocity);
        let steps = if velocity.length_squared() < STRIDE_SPEED * STRIDE_SPEED { STRIDE } else { 1 };
        let (mut at, mut swerve) = (from + velocity * DT, 0.0);
        for _ in 1..steps {
            let next = self.accelerated(at, velocity);
            swerve += (next.x - velocity.x).abs() + (next.y - velocity.y).abs();
            (at, velocity) = (at + next * DT, next);
        }
        Stride { steps, at, velocity, swath: self.swath(from, at, swerve * f64::from(steps) * (DT / 4.0)) }
    }

    /// A whole stride in the usual case: gravity and wind alone, below the speed cap. Under a steady force
    /// the speed is greatest at one end of the stride, so the cap need not be tried on the steps between.
    #[inline(always)]
    fn steady_stride(&self, from: Vec2, start: Vec2) -> Option<Stride> {
        let Forces { gain, max_speed, plain, .. } = self.forces;
        let (mut at, mut velocity) = (from, start);
        for _ in 0..STRIDE {
            velocity += gain;
            at += velocity * DT;
        }
        let calm = max_speed.min(STRIDE_SPEED) * 0.999;
        let bend = (gain.x.abs() + gain.y.abs()) * (f64::from(STRIDE * STRIDE) * DT / 8.0);
        (plain && start.length_squared() < calm * calm && velocity.length_squared() < calm * calm)
            .then(|| Stride { steps: STRIDE, at, velocity, swath: self.swath(from, at, bend) })
    }

    /// Whether the ball keeps away from the walls and the exit, and is passing through nothing.
    #[inline(always)]
    fn is_open(&self, swath: Swath) -> bool {
        let (middle, corner, size) = (swath.middle, swath.corner(), self.scene.board.size);
        middle.x.abs() + corner.x < size.x / 2.0
            && middle.y - corner.y > self.top() - self.radius
            && middle.y + corner.y < size.y
            && self.ball.inside.is_empty()
    }

    /// Takes up to `most` steps while the way is plainly clear. Returns the first stride that is not.
    #[inline(always)]
    fn coast(&mut self, most: u32) -> Option<(Stride, Glance)> {
        let (mut at, mut velocity, mut left) = (self.ball.at, self.ball.velocity, most);
        let mut clear = self.ball.clear.0;
        let doubtful = 'coast: loop {
            while clear > 0 && left > 0 {
                velocity = self.accelerated(at, velocity);
                (at, clear, left) = (at + velocity * DT, clear - 1, left - 1);
            }
            if left == 0 {
                break None;
            }
            at = self.confined(at);
            while left > 0 {
                if !self.scene.rules.magnets.is_empty() {
                    self.heed_magnets(at);
                }
                let grid = &*self.scene.board.grid;
                let stride = match self.steady_stride(at, velocity) {
                    Some(stride) => stride,
                    None => self.stride(at, velocity),
                };
                let glance =
                    if self.is_open(stride.swath) { grid.glance(stride.swath) } else { Glance::Unsure };
                if glance != Glance::Clear {
                    break 'coast Some((stride, glance));
                } else if stride.steps > left {
                    clear = stride.steps;
                    break;
                }
                (at, velocity, left) = (stride.at, stride.velocity, left - stride.steps);
            }
        };
        (self.ball.at, self.ball.velocity, self.ball.clear.0) = (at, velocity, clear);
        self.scene.step += u64::from(most - left);
        doubtful
    }

    /// Looks closely at a stride. Unless it proves clear, takes up to `most` of its steps, as far as the one
    /// in which the ball touches something or leaves.
    #[inline(never)]
    fn tread(&mut self, stride: Stride, glance: Glance, most: u32) {
        let (mut suspects, span) = (Suspects::new(), f64::from(stride.steps) / 2.0);
        let (swath, steps) = (stride.swath, stride.steps.min(most));
        let met = if let Glance::Only(index) = glance {
            if !self.scene.may_touch(index, swath.middle, swath.radius + swath.half.length(), -span, span) {
                return self.ball.clear.0 = stride.steps;
            }
            // The usual case gets its own instance of the loop, with everything else compiled out.
            self.approach::<true>(steps, &[index])
        } else {
            self.scene.suspect(swath, -span, span, &mut suspects);
            if suspects.is_empty() && self.is_open(swath) {
                return self.ball.clear.0 = stride.steps;
            }
            self.approach::<false>(steps, &suspects)
        };
        if let Some((touch, leg)) = met {
            self.ball.at = self.collide(touch, leg, &mut suspects);
            self.forget_passed(self.ball.at);
        }
    }

    /// Takes up to `steps` steps one by one. If the ball touches something, returns that, and leaves its step
    /// unfinished. `OPEN` says that [`Self::is_open`] holds all the way.
    #[inline(always)]
    fn approach<const OPEN: bool>(&mut self, steps: u32, suspects: &[u32]) -> Option<(Touch, Leg)> {
        let (mut at, mut velocity, mut met) = (self.ball.at, self.ball.velocity, None);
        for _ in 0..steps {
            self.scene.step += 1;
            let from = if OPEN { at } else { self.confined(at) };
            velocity = self.accelerated(from, velocity);
            let leg = Leg { from, travel: velocity * DT, left: 1.0, radius: self.radius };
            let (wall, ignored) =
                if OPEN { (None, &[][..]) } else { (self.scene.touch_wall(leg), &self.ball.inside[..]) };
            if let Some(touch) = self.scene.first_touch(leg, wall, suspects, ignored) {
                met = Some((touch, leg));
                break;
            }
            at = from + leg.travel;
            if !OPEN {
                self.forget_passed(at);
                if at.y > self.scene.board.size.y {
                    break;
                }
            }
        }
        (self.ball.at, self.ball.velocity) = (at, velocity);
        met
    }

    /// Finishes a step from its first touch on. Returns where the ball ends.
    #[inline(always)]
    fn collide(&mut self, mut touch: Touch, mut leg: Leg, suspects: &mut Suspects) -> Vec2 {
        let mut contacts = Contacts::default();
        loop {
            leg.from = self.confined(leg.from + leg.travel * (leg.left * touch.share));
            leg.left *= 1.0 - touch.share;
            if !self.meet(&touch, &mut leg, &mut contacts) {
                return leg.from;
            }
            let to = leg.from + leg.travel * leg.left;
            self.scene.suspect(self.swath(leg.from, to, 0.0), leg.left / 2.0, leg.left / 2.0, suspects);
            match self.scene.first_touch(leg, self.scene.touch_wall(leg), suspects, &self.ball.inside) {
                Some(next) => touch = next,
                None => return to,
            }
        }
    }

    #[inline(always)]
    fn forget_passed(&mut self, at: Vec2) {
        if !self.ball.inside.is_empty() {
            let (scene, clear) = (&*self.scene, self.radius + CLEAR);
            self.ball.inside.retain(|&mut index| {
                scene.present(index).is_some_and(|solid| solid.distance(scene.frame(index, 0.0), at) < clear)
            });
        }
    }
}
