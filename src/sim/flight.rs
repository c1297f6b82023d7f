//! Flies one ball: forces, the speed cap, and straight legs from one touch to the next.
//!
//! Most steps touch nothing. [`Flight::coast`] takes those several at a time, with the same arithmetic as
//! any other step, and keeps the result only if the way is certainly clear. It holds no collision maths.

use super::contact::Contacts;
use super::scene::{Leg, Scene};
use super::{Ball, DT, Happening, Magnet, both_within, within};
use crate::math::Vec2;

/// How many steps are tried at once.
const STRIDE: u32 = 4;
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
    /// Whether there is neither drag nor a magnet.
    plain: bool,
}

impl Forces {
    #[inline(always)]
    fn on(ball: &Ball, scene: &Scene) -> Self {
        let rules = &scene.rules;
        let gravity = rules.gravity * within(ball.weight, Ball::WEIGHT);
        let gain = Vec2::new(rules.wind, if ball.watch.freed { gravity.abs() } else { gravity }) * DT;
        Self { gain, max_speed: rules.max_speed, plain: scene.kept == 1.0 && rules.magnets.is_empty() }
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
            let most = steps.min(self.ball.watch.steps_to_look());
            let mut taken =
                if self.forces.plain { self.coast::<true>(most) } else { self.coast::<false>(most) };
            let careful = most.min(taken + STRIDE);
            while taken < careful && self.happenings.len() == reported {
                taken += 1;
                self.step();
                let Ball { id, at, velocity, .. } = *self.ball;
                if at.y > self.scene.board.size.y {
                    self.happenings.push(Happening::Exit { ball: id, at, velocity });
                    return false;
                }
            }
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
        self.ball.watch.look(at, self.forces.gain.y, attracted);
        self.forces = Forces::on(self.ball, self.scene);
    }

    /// The velocity for the next step, of a ball at `at`.
    #[inline(always)]
    fn accelerated(&self, plain: bool, at: Vec2, mut velocity: Vec2) -> Vec2 {
        if !plain {
            let pull = self.magnets().iter().fold(Vec2::ZERO, |sum, magnet| sum + magnet.pull(at));
            velocity = velocity * self.scene.kept + pull * DT;
        }
        self.forces.capped(velocity + self.forces.gain)
    }

    /// The least y that the ball's centre can have.
    #[inline]
    fn top(&self) -> f64 {
        if self.scene.ceiling { self.radius } else { -FURTHEST }
    }

    /// The nearest place to `at` that is between the walls.
    #[inline]
    pub fn confined(&self, at: Vec2) -> Vec2 {
        let side = self.scene.side(self.radius);
        Vec2::new(within(at.x, -side..=side), within(at.y, self.top()..=FURTHEST))
    }

    /// Takes whole strides, up to `most` steps, while nothing is near. Returns the steps taken.
    #[inline(always)]
    fn coast<const PLAIN: bool>(&mut self, most: u32) -> u32 {
        if most < STRIDE || !self.ball.inside.is_empty() {
            return 0;
        }
        let scene = &*self.scene;
        let (side, top, bottom) =
            (scene.side(self.radius) - 1e-6, self.top() + 1e-6, scene.board.size.y - 1e-6);
        let (mut at, mut velocity, mut taken) = (self.ball.at, self.ball.velocity, 0);
        while taken + STRIDE <= most {
            let (mut to, mut then, mut span) = (at, velocity, Vec2::ZERO);
            for _ in 0..STRIDE {
                then = self.accelerated(PLAIN, to, then);
                let travel = then * DT;
                to += travel;
                span += Vec2::new(travel.x.abs(), travel.y.abs());
            }
            // However the path bends, it stays in the box of this centre and half-size.
            let (middle, half) = ((at + to) * 0.5, span * 0.5);
            let open =
                middle.x.abs() + half.x < side && middle.y - half.y > top && middle.y + half.y < bottom;
            let reach = self.radius + half.length();
            let blocks = |index: u32| {
                let span = f64::from(STRIDE) / 2.0;
                !scene.is_absent(index)
                    && (scene.board.solids[index as usize].is_still()
                        || scene.may_pass(index, middle, reach, -f64::from(taken) - span, span))
            };
            if !open || scene.board.grid.any(middle, reach, blocks) {
                break;
            }
            (at, velocity, taken) = (to, then, taken + STRIDE);
        }
        (self.ball.at, self.ball.velocity) = (at, velocity);
        self.scene.step += u64::from(taken);
        taken
    }

    #[inline(always)]
    fn step(&mut self) {
        self.scene.step += 1;
        let from = self.confined(self.ball.at);
        self.ball.velocity = self.accelerated(self.forces.plain, from, self.ball.velocity);
        let mut leg = Leg { from, travel: self.ball.velocity * DT, left: 1.0, radius: self.radius };
        let mut contacts = Contacts::default();
        self.ball.at = loop {
            let Some(touch) = self.scene.first_touch(&leg, &self.ball.inside) else {
                break leg.from + leg.travel * leg.left;
            };
            leg.from = self.confined(leg.from + leg.travel * (leg.left * touch.share));
            leg.left *= 1.0 - touch.share;
            if !self.meet(&touch, &mut leg, &mut contacts) {
                break leg.from;
            }
        };
        if !self.ball.inside.is_empty() {
            self.forget_passed();
        }
    }

    fn forget_passed(&mut self) {
        let (scene, at, clear) = (&*self.scene, self.ball.at, self.radius + CLEAR);
        self.ball.inside.retain(|&mut index| {
            scene.present(index).is_some_and(|solid| solid.distance(scene.frame(index, 0.0), at) < clear)
        });
    }
}
