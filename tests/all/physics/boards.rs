//! Random boards of every shape, motion and role.

use super::v;
use pegwright::math::{Stream, Vec2};
use pegwright::sim::{Ball, Body, Magnet, Motion, Role, Rules, Shape, World};

pub struct Dice {
    stream: Stream,
    rolls: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { stream: Stream::new("physics").numbered(seed), rolls: 0 }
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.rolls += 1;
        low + (high - low) * self.stream.unit(self.rolls)
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.between(0.0, count.into()) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn vector(&mut self, length: f64) -> Vec2 {
        Vec2::from_down(self.between(0.0, 360.0)) * length
    }

    fn place(&mut self) -> Vec2 {
        v(self.between(-420.0, 420.0), self.between(200.0, 880.0))
    }

    fn shape(&mut self) -> Shape {
        let radius = self.pick(&[0.5, 3.0, 6.0, 10.0, 20.0]);
        match self.below(4) {
            0 => Shape::Capsule { length: self.between(0.0, 160.0), radius },
            1 => Shape::Arc { bend: self.between(5.0, 120.0), sweep: self.between(0.0, 360.0), radius },
            _ => Shape::Circle { radius },
        }
    }

    fn motion(&mut self, at: Vec2) -> Motion {
        let period = self.pick(&[-0.6, 2.0, -5.0, 12.0]);
        match self.below(10) {
            0 => Motion::Slide { by: self.vector(90.0), period, phase: self.between(0.0, 1.0) },
            1 => Motion::Orbit { centre: at + self.vector(80.0), period },
            2 => Motion::Spin { period },
            3 => Motion::Drift { velocity: self.vector(150.0), since: 0 },
            4 => Motion::Steered { speed: 600.0, range: 380.0 },
            _ => Motion::Still,
        }
    }

    pub fn body(&mut self, moving: bool) -> Body {
        let (at, portal) = (self.place(), Role::Portal { to: self.below(30) });
        Body {
            at,
            angle: self.between(-360.0, 360.0),
            shape: self.shape(),
            motion: if moving { self.motion(at) } else { Motion::Still },
            role: if self.below(8) == 0 {
                self.pick(&[Role::Sensor, Role::Sensor, portal])
            } else {
                self.pick(&[Role::Peg, Role::Peg, Role::Fixture])
            },
            bounce: self.pick(&[0.0, 0.4, 0.7, 0.7, 1.0]),
            carries: self.below(2) == 0,
        }
    }

    fn rules(&mut self) -> Rules {
        let magnet = Magnet { at: self.place(), strength: self.pick(&[-3000.0, 4000.0]), radius: 150.0 };
        Rules {
            gravity: self.pick(&[400.0, 900.0, 900.0, 3000.0]),
            wind: self.pick(&[0.0, 0.0, -300.0]),
            max_speed: self.pick(&[600.0, 1400.0, 1400.0, 40_000.0]),
            ball_radius: self.pick(&[2.0, 9.0, 9.0, 25.0, 60.0]),
            speed_gain: self.pick(&[1.0, 1.0, 1.05]),
            drag: self.pick(&[0.0, 0.0, 0.3]),
            pierce: self.pick(&[0, 0, 2]),
            wrap: self.below(6) == 0,
            magnets: if self.below(5) == 0 { vec![magnet] } else { Vec::new() },
            ..Rules::default()
        }
    }
}

/// A world, as the parts that it is made from.
#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    pub bodies: Vec<Body>,
    pub balls: Vec<Ball>,
    pub steering: f64,
    pub tie: bool,
}

impl Plan {
    pub fn random(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let (rules, moving) = (dice.rules(), dice.below(2) == 0);
        let bodies = (0..10 + dice.below(50)).map(|_| dice.body(moving)).collect();
        let balls = (0..dice.pick(&[1, 1, 1, 3]))
            .map(|id| Ball::new(id, v(dice.between(-300.0, 300.0), 61.0), dice.vector(rules.max_speed)))
            .collect();
        Self { rules, bodies, balls, steering: dice.between(-400.0, 400.0), tie: dice.below(2) == 0 }
    }

    pub fn world(&self) -> World {
        let mut world = World::new(800.0, 900.0, true, self.tie);
        world.set_rules(&self.rules);
        world.steer(self.steering);
        for &body in &self.bodies {
            world.add_body(body);
        }
        for ball in &self.balls {
            world.add_ball(ball.clone());
        }
        world
    }

    pub fn mirrored(mut self) -> Self {
        (self.tie, self.steering, self.rules.wind) = (!self.tie, -self.steering, -self.rules.wind);
        self.rules.magnets.iter_mut().for_each(|magnet| magnet.at = flipped(magnet.at));
        self.bodies.iter_mut().for_each(|body| *body = mirrored(*body));
        for ball in &mut self.balls {
            (ball.at, ball.velocity) = (flipped(ball.at), flipped(ball.velocity));
        }
        self
    }
}

pub fn flipped(vector: Vec2) -> Vec2 {
    v(-vector.x, vector.y)
}

pub fn mirrored(body: Body) -> Body {
    let motion = match body.motion {
        Motion::Slide { by, period, phase } => Motion::Slide { by: flipped(by), period, phase },
        Motion::Orbit { centre, period } => Motion::Orbit { centre: flipped(centre), period: -period },
        Motion::Spin { period } => Motion::Spin { period: -period },
        Motion::Drift { velocity, since } => Motion::Drift { velocity: flipped(velocity), since },
        motion => motion,
    };
    Body { at: flipped(body.at), angle: -body.angle, motion, ..body }
}
