//! A world as it is saved: its state and nothing derived. Loading refuses what no play could have made.

use super::motion::Paddle;
use super::{Ball, Body, COORDINATES, MAX_BALLS, MAX_BODIES, MOST_STEPS, Rules, World, is_default};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    width: f64,
    height: f64,
    ceiling: bool,
    tie: bool,
    step: u64,
    rules: Cow<'a, Rules>,
    bodies: Cow<'a, [Body]>,
    #[serde(default, skip_serializing_if = "is_default")]
    absent: Vec<u32>,
    #[serde(default)]
    steering: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    paddles: Cow<'a, [Paddle]>,
    #[serde(default, skip_serializing_if = "is_default")]
    balls: Cow<'a, [Ball]>,
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            width: self.width(),
            height: self.height(),
            ceiling: self.scene.ceiling,
            tie: self.scene.tie,
            step: self.step(),
            rules: Cow::Borrowed(self.rules()),
            bodies: self.bodies().into(),
            absent: (0..self.bodies().len() as u32).filter(|&index| !self.is_present(index)).collect(),
            steering: self.steering(),
            paddles: self.scene.paddles.as_slice().into(),
            balls: self.balls().into(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?
            .restore()
            .map_err(|fault| Error::custom(format!("the board {fault}")))
    }
}

impl Saved<'_> {
    fn restore(self) -> Result<World, &'static str> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let is_body = |&index: &u32| (index as usize) < self.bodies.len();
        let is_ball = |ball: &Ball| {
            ball.watch.is_possible() && ball.inside.is_sorted() && ball.inside.iter().all(is_body)
        };
        let is_place = |x: f64| COORDINATES.contains(&x);
        require(
            [self.width, self.height].iter().all(|it| World::SIZE.contains(it)),
            "has an impossible size",
        )?;
        require(self.step <= MOST_STEPS, "has an impossible step count")?;
        require(self.rules.clamped() == *self.rules, "has a rule that is out of range")?;
        require(self.bodies.len() <= MAX_BODIES, "has too many bodies")?;
        require(self.bodies.iter().all(|body| body.clamped() == *body), "has a body that is out of range")?;
        require(self.absent.iter().all(is_body), "lists an absent body that does not exist")?;
        require(self.balls.len() <= MAX_BALLS, "has too many balls")?;
        require(self.balls.iter().all(is_ball), "has a ball in an impossible state")?;
        require(is_place(self.steering), "is steered out of range")?;

        let mut world = World::new(self.width, self.height, self.ceiling, self.tie);
        world.set_rules(&self.rules);
        world.steer(self.steering);
        for &body in self.bodies.iter() {
            world.add_body(body);
        }
        for &index in &self.absent {
            world.set_present(index, false);
        }
        let steered = world.scene.paddles.iter().map(|paddle| paddle.body);
        let placed = self.paddles.iter().all(|paddle| is_place(paddle.before) && is_place(paddle.x));
        require(placed && steered.eq(self.paddles.iter().map(|it| it.body)), "has an impossible paddle")?;
        world.scene.paddles = self.paddles.as_ref().into();
        world.scene.step = self.step;
        world.balls = self.balls.into_owned();
        Ok(world)
    }
}
