//! The physics on its own: worked cases, traps, and properties of random boards.

mod boards;
mod bounces;
mod properties;
mod traps;

use pegwright::math::Vec2;
use pegwright::sim::{Ball, Body, Happening, Role, Rules, STEPS_PER_SECOND, Shape, Target, World};

const SECOND: u32 = STEPS_PER_SECOND;

fn v(x: f64, y: f64) -> Vec2 {
    Vec2::new(x, y)
}

fn peg(x: f64, y: f64) -> Body {
    Body::new(v(x, y), Shape::Circle { radius: 10.0 }, 0.7)
}

fn brick(from: Vec2, to: Vec2) -> Body {
    let along = to - from;
    let shape = Shape::Capsule { length: along.length(), radius: 5.0 };
    Body { angle: libm::atan2(along.y, along.x).to_degrees(), ..Body::new((from + to) / 2.0, shape, 0.5) }
}

/// The lower half of a circle.
fn bowl(at: Vec2, bend: f64) -> Body {
    Body { angle: 180.0, ..Body::new(at, Shape::Arc { bend, sweep: 180.0, radius: 5.0 }, 0.5) }
}

fn fixture(body: Body) -> Body {
    Body { role: Role::Fixture, ..body }
}

/// Empty space in which nothing but a bounce changes a ball's speed.
fn space() -> Rules {
    Rules { gravity: 0.0, wall_bounce: 1.0, max_speed: 40_000.0, ..Rules::default() }
}

/// The game's board, with a ceiling and one ball.
fn world(rules: Rules, bodies: &[Body], at: Vec2, velocity: Vec2) -> World {
    let mut world = World::new(800.0, 900.0, true, true);
    world.set_rules(&rules);
    for &body in bodies {
        world.add_body(body);
    }
    world.add_ball(Ball::new(0, at, velocity));
    world
}

/// What happens, and on which step, in `steps` steps.
fn play(world: &mut World, steps: u32) -> Vec<(u64, Happening)> {
    let (mut log, mut happenings, mut left) = (Vec::new(), Vec::new(), steps);
    while left > 0 {
        left -= world.advance(left, &mut happenings);
        log.extend(happenings.drain(..).map(|happening| (world.step(), happening)));
    }
    log
}

/// The target of each contact, and whether the ball bounced.
fn contacts(log: &[(u64, Happening)]) -> Vec<(Target, bool)> {
    let contact = |(_, happening): &(u64, Happening)| match *happening {
        Happening::Contact { target, bounced, .. } => Some((target, bounced)),
        _ => None,
    };
    log.iter().filter_map(contact).collect()
}

fn released(log: &[(u64, Happening)]) -> Vec<(u64, u32)> {
    let release = |&(step, happening): &(u64, Happening)| match happening {
        Happening::Released { body } => Some((step, body)),
        _ => None,
    };
    log.iter().filter_map(release).collect()
}
