//! A board with its balls and rules: the whole state of the physics, and the one way to step it.

use super::board::Board;
use super::flight::Flight;
use super::motion::Paddle;
use super::scene::Scene;
use super::{Ball, Body, COORDINATES, DT, Happening, MAX_BALLS, MAX_BODIES, Motion, Pose, Rules, within};
use crate::math::Vec2;
use smallvec::SmallVec;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Cloning is cheap: clones share their bodies until one of them changes a body.
///
/// An index that names no body is never present, and changing it does nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub(super) scene: Scene,
    pub(super) balls: Vec<Ball>,
    steering: f64,
}

impl World {
    /// The range of the width and the height.
    pub const SIZE: RangeInclusive<f64> = 128.0..=8192.0;

    /// An empty world with x from `-width / 2` to `width / 2`. `ceiling` puts a wall at y = 0. `tie` is
    /// the side to which an exact balance falls: true for the right.
    pub fn new(width: f64, height: f64, ceiling: bool, tie: bool) -> Self {
        let board = Arc::new(Board::new(Vec2::new(within(width, Self::SIZE), within(height, Self::SIZE))));
        let (absent, paddles, rules) = (SmallVec::new(), SmallVec::new(), Rules::default());
        let scene = Scene { board, absent, paddles, rules, kept: 1.0, ceiling, tie, step: 0 };
        Self { scene, balls: Vec::new(), steering: 0.0 }
    }

    /// How many steps have been taken.
    pub fn step(&self) -> u64 {
        self.scene.step
    }

    pub fn width(&self) -> f64 {
        self.scene.board.size.x
    }

    pub fn height(&self) -> f64 {
        self.scene.board.size.y
    }

    pub fn has_ceiling(&self) -> bool {
        self.scene.ceiling
    }

    pub fn rules(&self) -> &Rules {
        &self.scene.rules
    }

    /// The rules hold from the next step, clamped to their ranges.
    pub fn set_rules(&mut self, rules: &Rules) {
        if *rules != self.scene.rules {
            self.scene.rules = rules.clamped();
            let drag = self.scene.rules.drag;
            self.scene.kept = if drag == 0.0 { 1.0 } else { libm::pow(1.0 - drag, DT) };
            self.forget_clear_steps();
        }
    }

    /// Adds the body, clamped and present, and returns its index: the number added before it. Once there
    /// are [`MAX_BODIES`], nothing is added, and the index names no body.
    pub fn add_body(&mut self, body: Body) -> u32 {
        let index = self.bodies().len();
        if index < MAX_BODIES {
            let body = body.clamped();
            Arc::make_mut(&mut self.scene.board).add(body);
            self.scene.absent.resize(index / 64 + 1, 0);
            self.place_paddle(index as u32, &body, true);
            self.forget_clear_steps();
        }
        index as u32
    }

    /// Replaces a body, clamped. A steered body stays where it was steered unless its `at` changes.
    pub fn set_body(&mut self, index: u32, body: Body) {
        let body = body.clamped();
        if let Some(&old) = self.bodies().get(index as usize).filter(|&&old| old != body) {
            Arc::make_mut(&mut self.scene.board).set(index as usize, body);
            self.place_paddle(index, &body, old.at != body.at);
            self.forget_clear_steps();
        }
    }

    fn forget_clear_steps(&mut self) {
        self.balls.iter_mut().for_each(|ball| ball.clear.0 = 0);
    }

    fn place_paddle(&mut self, index: u32, body: &Body, moved: bool) {
        let paddles = &mut self.scene.paddles;
        let fresh = Paddle { body: index, before: body.at.x, x: body.at.x };
        let steered = matches!(body.motion, Motion::Steered { .. });
        match paddles.binary_search_by_key(&index, |paddle| paddle.body) {
            Ok(place) if !steered => _ = paddles.remove(place),
            Ok(place) if moved => paddles[place] = fresh,
            Err(place) if steered => paddles.insert(place, fresh),
            _ => {}
        }
    }

    /// Every body by index, absent ones too, as it was given: see [`Self::pose`] for where it is now.
    pub fn bodies(&self) -> &[Body] {
        &self.scene.board.bodies
    }

    fn has_body(&self, index: u32) -> bool {
        (index as usize) < self.bodies().len()
    }

    pub fn is_present(&self, index: u32) -> bool {
        self.scene.present(index).is_some()
    }

    pub fn set_present(&mut self, index: u32, present: bool) {
        if self.has_body(index) {
            self.scene.set_absent(index, !present);
            if present {
                self.forget_clear_steps();
            }
        }
    }

    pub fn pose(&self, index: u32) -> Pose {
        self.pose_before(index, 0.0)
    }

    /// The pose from 0 to 1 steps ago, for drawing between steps.
    pub fn pose_before(&self, index: u32, steps_ago: f64) -> Pose {
        if self.has_body(index) {
            self.scene.pose(index, within(steps_ago, 0.0..=1.0))
        } else {
            Pose::default()
        }
    }

    /// From `point` to the body's surface now, whether it is present or not; negative inside.
    pub fn distance(&self, index: u32, point: Vec2) -> f64 {
        let solid = self.scene.board.solids.get(index as usize);
        solid.map_or(f64::INFINITY, |solid| solid.distance(self.scene.frame(index, 0.0), point))
    }

    /// Whether any present body has a motion.
    pub fn is_moving(&self) -> bool {
        self.scene.board.movers.iter().any(|&index| !self.scene.is_absent(index))
    }

    /// Sets the x that steered bodies move towards. It starts at 0.
    pub fn steer(&mut self, x: f64) {
        self.steering = within(x, COORDINATES);
    }

    pub fn steering(&self) -> f64 {
        self.steering
    }

    /// In order of adding.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn ball_mut(&mut self, id: u32) -> Option<&mut Ball> {
        let ball = self.balls.iter_mut().find(|ball| ball.id == id)?;
        ball.clear.0 = 0;
        Some(ball)
    }

    /// Does nothing once there are [`MAX_BALLS`].
    pub fn add_ball(&mut self, ball: Ball) {
        if self.balls.len() < MAX_BALLS {
            self.balls.push(Ball { clear: Default::default(), ..ball });
        }
    }

    pub fn remove_ball(&mut self, id: u32) -> Option<Ball> {
        let place = self.balls.iter().position(|ball| ball.id == id)?;
        Some(self.balls.remove(place))
    }

    /// Runs up to `steps` steps, and stops after the first in which anything happened, which it appends to
    /// `happenings`. Returns the steps taken. The result is the same however the steps are split.
    pub fn advance(&mut self, steps: u32, happenings: &mut Vec<Happening>) -> u32 {
        let (start, reported) = (self.scene.step, happenings.len());
        let end = start + u64::from(steps);
        while self.scene.step < end && happenings.len() == reported {
            // Several balls, or a ball and a moving paddle, must meet each step that may hold an event together.
            let together = match (self.steer_paddles(), &self.balls[..]) {
                (true, _) => 1,
                (false, [] | [_]) => u32::MAX,
                (false, balls) => balls.iter().map(Ball::steps_to_doubt).fold(u32::MAX, u32::min),
            };
            let now = self.scene.step;
            let steps = together.min((end - now) as u32);
            self.scene.step += u64::from(steps);
            let mut place = 0;
            while let Some(ball) = self.balls.get_mut(place) {
                self.scene.step = now;
                if Flight::new(&mut self.scene, ball, happenings).fly(steps) {
                    place += 1;
                } else {
                    self.balls.remove(place);
                }
            }
        }
        (self.scene.step - start) as u32
    }

    /// Moves the steered bodies by one step. Returns whether any of them moved.
    fn steer_paddles(&mut self) -> bool {
        let Scene { paddles, board, .. } = &mut self.scene;
        let mut moved = false;
        for paddle in paddles {
            moved |= paddle.follow(board.bodies[paddle.body as usize].motion, self.steering);
        }
        moved
    }
}
