//! What holds on every board. `PHYSICS_SEEDS` sets how many boards each test tries.

use super::boards::{Dice, Plan, flipped, mirrored};
use super::*;
use pegwright::sim::{DT, Magnet, Motion, Pose, Wall};

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("PHYSICS_SEEDS").map_or(150, |count| count.parse().unwrap())
}

/// From `point` to a body's surface, worked out with none of the engine's geometry.
fn gap(shape: Shape, pose: Pose, point: Vec2) -> f64 {
    let offset = point - pose.at;
    let along = |degrees: f64| Vec2::from_down(90.0 - pose.angle - degrees);
    match shape {
        Shape::Circle { radius } => offset.length() - radius,
        Shape::Capsule { length, radius } => {
            offset.distance_to_segment(along(0.0) * (length / 2.0), along(180.0) * (length / 2.0)) - radius
        }
        Shape::Arc { bend, sweep, radius } => {
            let from_top = libm::atan2(offset.dot(along(0.0)), offset.dot(along(-90.0))).to_degrees();
            (offset - along(from_top.clamp(-sweep / 2.0, sweep / 2.0) - 90.0) * bend).length() - radius
        }
    }
}

/// Steps the world for two seconds, and names the first time that a ball cuts into a solid body, either
/// at the end of a step or on the straight way there. Absent bodies count, unless they were released.
fn first_breach(mut world: World) -> Option<String> {
    let solid = |&index: &u32| matches!(world.bodies()[index as usize].role, Role::Peg | Role::Fixture);
    let mut solids: Vec<u32> = (0..world.bodies().len() as u32).filter(solid).collect();
    let (mut ever_put, mut history) = (false, Vec::new());
    for _ in 0..2 * SECOND {
        history.push(world.balls().to_vec());
        let log = play(&mut world, 1);
        solids.retain(|&index| released(&log).iter().all(|&(_, body)| body != index));
        // A portal or a wrap may put a ball into a body, which then has to push it out.
        let put = contacts(&log).iter().any(|&(_, bounced)| !bounced);
        ever_put |= put;
        for ball in world.balls() {
            let earlier = |steps: usize| {
                history[history.len().saturating_sub(steps)].iter().find(|other| other.id == ball.id).unwrap()
            };
            let before = earlier(1);
            let path = ball.at - before.at;
            let straight = log.is_empty() && (path - ball.velocity * DT).length() < 1e-9;
            let samples = if straight { path.length() as u32 / 2 + 1 } else { 1 };
            let may_slip = world.is_moving() || ever_put || (earlier(90).at - ball.at).length() < 20.0;
            if !may_slip && solids.iter().any(|&index| ball.is_inside(index) && !before.is_inside(index)) {
                return Some(format!("step {}: let through, though neither stuck nor crushed", world.step()));
            }
            for &index in solids.iter().filter(|&&index| !before.is_inside(index) && !ball.is_inside(index)) {
                let shape = world.bodies()[index as usize].shape;
                if world.distance(index, ball.at) > path.length() + 100.0 {
                    continue;
                }
                let depth = |ago: f64| {
                    ball.radius(world.rules())
                        - gap(shape, world.pose_before(index, ago), ball.at - path * ago)
                };
                let buried = depth(1.0) > ball.radius(world.rules()) - 1.0;
                let allowed = if put || buried { f64::INFINITY } else { depth(1.0).max(0.0) + 0.5 };
                let deepest =
                    (0..samples).map(|n| depth(f64::from(n) / f64::from(samples))).fold(0.0, f64::max);
                if deepest > allowed {
                    return Some(format!("step {}: {deepest} px into body {index}", world.step()));
                }
            }
        }
    }
    None
}

#[test]
fn no_ball_cuts_into_a_body() {
    let breaches: Vec<_> =
        seeds().filter_map(|seed| Some((seed, first_breach(Plan::random(seed).world())?))).collect();
    assert_eq!(breaches, []);
}

#[test]
fn the_breach_detector_sees_a_fast_ball_pass_a_thin_body() {
    let thin = Body { shape: Shape::Capsule { length: 100.0, radius: 0.5 }, ..peg(0.0, 300.0) };
    let mut world = world(Rules { ball_radius: 2.0, ..space() }, &[thin], v(1.0, 60.0), v(0.0, 40_000.0));
    assert_eq!(first_breach(world.clone()), None);
    world.set_present(0, false);
    assert!(first_breach(world).is_some());
}

#[test]
fn the_smallest_fastest_ball_stays_in_a_thin_moving_cage() {
    let centre = v(0.0, 450.0);
    let ring = [Body::new(centre, Shape::Arc { bend: 120.0, sweep: 360.0, radius: 0.5 }, 1.0)];
    let side = |n: u8| Body {
        angle: -90.0 * f64::from(n),
        shape: Shape::Capsule { length: 200.0, radius: 0.5 },
        at: centre + Vec2::from_down(90.0 * f64::from(n)) * 100.0,
        ..ring[0]
    };
    let square = [0, 1, 2, 3].map(side);
    for seed in seeds() {
        let dice = &mut Dice::new(seed);
        let period = dice.pick(&[0.25, -1.0, 6.0]);
        let slide = Motion::Slide { by: dice.vector(100.0), period, phase: 0.0 };
        let motion = dice.pick(&[Motion::Still, slide, Motion::Orbit { centre, period }]);
        let (carries, bounce) = (dice.below(2) == 0, dice.pick(&[0.0, 0.7, 1.0, 1.0]));
        let cage: Vec<_> = dice
            .pick(&[&ring[..], &square])
            .iter()
            .map(|&bar| Body { motion, carries, bounce, ..bar })
            .collect();
        let rules = Rules { ball_radius: 2.0, gravity: dice.pick(&[0.0, 900.0]), ..space() };
        let speed = dice.pick(&[300.0, 5000.0, 40_000.0]);
        let mut world = world(rules, &cage, centre + dice.vector(90.0), dice.vector(speed));
        while world.step() < 400 && released(&play(&mut world, 1)).is_empty() {
            let middle = (0..cage.len() as u32).fold(Vec2::ZERO, |sum, bar| sum + world.pose(bar).at);
            let out = (world.balls()[0].at - middle / cage.len() as f64).length();
            assert!(out < if cage.len() == 1 { 120.0 } else { 142.0 }, "seed {seed}, step {}", world.step());
        }
    }
}

#[test]
fn balls_stay_between_the_walls_and_under_the_cap_and_all_leave() {
    let mut slow = Vec::new();
    for seed in seeds() {
        let mut world = Plan::random(seed).world();
        while !world.balls().is_empty() && world.step() < u64::from(120 * SECOND) {
            play(&mut world, 8);
            // A ball that bounces on a steered body is in play for as long as the player likes.
            if world.step() == u64::from(20 * SECOND) {
                for index in 0..world.bodies().len() as u32 {
                    if matches!(world.bodies()[index as usize].motion, Motion::Steered { .. }) {
                        world.set_present(index, false);
                    }
                }
            }
            for ball in world.balls() {
                let (rules, radius) = (world.rules(), ball.radius(world.rules()));
                let side = if rules.wrap { 400.0 } else { 400.0 - radius };
                assert!(ball.at.x.abs() <= side && ball.at.y >= radius, "seed {seed}: {ball:?}");
                assert!(ball.velocity.length() <= rules.max_speed * (1.0 + 1e-12), "seed {seed}: {ball:?}");
            }
        }
        slow.extend(world.balls().first().map(|_| seed));
    }
    assert_eq!(slow, [0u64; 0]);
}

#[test]
fn any_split_of_steps_and_any_save_give_the_same_drop() {
    for seed in seeds() {
        let mut whole = Plan::random(seed).world();
        let (mut split, mut log, dice) = (whole.clone(), Vec::new(), &mut Dice::new(seed));
        for _ in 0..3 {
            let (index, body, steering) = (dice.below(10), dice.body(true), dice.between(-400.0, 400.0));
            let expected = play(&mut whole, 2 * SECOND);
            while split.step() < whole.step() {
                let left = (whole.step() - split.step()) as u32;
                log.extend(play(&mut split, dice.pick(&[1, 1, 1, 2, 4, 5, 37]).min(left)));
                if dice.below(60) == 0 {
                    split = serde_json::from_str(&serde_json::to_string(&split).unwrap()).unwrap();
                }
            }
            assert!(std::mem::take(&mut log) == expected && split == whole, "seed {seed}");
            for world in [&mut whole, &mut split] {
                world.set_body(index, body);
                world.steer(steering);
            }
        }
    }
}

fn mirrored_happening(happening: Happening, twin: impl Fn(u32) -> u32) -> Happening {
    match happening {
        Happening::Contact { ball, target, at, velocity, normal, bounced } => {
            let target = match target {
                Target::Wall(Wall::Left) => Target::Wall(Wall::Right),
                Target::Wall(Wall::Right) => Target::Wall(Wall::Left),
                Target::Wall(Wall::Top) => target,
                Target::Body(index) => Target::Body(twin(index)),
            };
            let [at, velocity, normal] = [at, velocity, normal].map(flipped);
            Happening::Contact { ball, target, at, velocity, normal, bounced }
        }
        Happening::Exit { ball, at, velocity } => {
            Happening::Exit { ball, at: flipped(at), velocity: flipped(velocity) }
        }
        Happening::Released { body } => Happening::Released { body: twin(body) },
    }
}

fn plays_in_mirror(one: &Plan, other: &Plan, twin: impl Fn(u32) -> u32) -> bool {
    let [one, other] = [one, other].map(|plan| play(&mut plan.world(), 8 * SECOND));
    one.into_iter().map(|(step, happening)| (step, mirrored_happening(happening, &twin))).eq(other)
}

#[test]
fn a_mirrored_world_plays_the_mirrored_drop() {
    for seed in seeds() {
        let plan = Plan::random(seed);
        assert!(plays_in_mirror(&plan, &plan.clone().mirrored(), |index| index), "seed {seed}");
    }
}

#[test]
fn a_shot_down_the_middle_of_a_symmetric_board_mirrors_with_the_tie() {
    for seed in seeds() {
        let dice = &mut Dice::new(seed);
        let pair = |body: Body| [body, mirrored(body)];
        let bodies = (0..25).flat_map(|_| pair(Body { role: Role::Peg, ..dice.body(false) })).collect();
        let balls = vec![Ball::new(0, v(0.0, 60.0), v(0.0, 500.0))];
        let plan = Plan { rules: Rules::default(), bodies, balls, steering: 0.0, tie: true };
        assert!(
            plays_in_mirror(&plan, &Plan { tie: false, ..plan.clone() }, |index| index ^ 1),
            "seed {seed}"
        );
    }
}

#[test]
fn wild_numbers_leave_a_finite_world_that_saves_and_loads() {
    const WILD: [f64; 12] =
        [0.0, -0.0, 1e-320, 1e-9, -1.0, 40.0, 300.0, 1e9, f64::MAX, f64::MIN, f64::INFINITY, f64::NAN];
    for seed in seeds() {
        let (mut world, dice, wild) =
            (Plan::random(seed).world(), &mut Dice::new(seed), &mut Dice::new(!seed));
        let mut n = || wild.pick(&WILD);
        for _ in 0..6 {
            let shapes = [
                Shape::Circle { radius: n() },
                Shape::Capsule { length: n(), radius: n() },
                Shape::Arc { bend: n(), sweep: n(), radius: n() },
            ];
            let motions = [
                Motion::Slide { by: v(n(), n()), period: n(), phase: n() },
                Motion::Orbit { centre: v(n(), n()), period: n() },
                Motion::Spin { period: n() },
                Motion::Drift { velocity: v(n(), n()), since: n() as u64 },
                Motion::Steered { speed: n(), range: n() },
            ];
            let (shape, motion) = (dice.pick(&shapes), dice.pick(&motions));
            let body = Body { at: v(n(), n()), angle: n(), shape, motion, bounce: n(), ..dice.body(false) };
            world.set_body(dice.below(12), body);
            let magnets = vec![Magnet { at: v(n(), n()), strength: n(), radius: n() }];
            let [gravity, wind, max_speed, ball_radius, bounce, wall_bounce, speed_gain, drag] =
                std::array::from_fn(|_| n());
            let rules = Rules { gravity, wind, max_speed, ball_radius, bounce, magnets, ..Rules::default() };
            world.set_rules(&Rules { wall_bounce, speed_gain, drag, ..rules });
            world.steer(n());
            let mut ball = Ball::new(9, v(n(), n()), v(n(), n()));
            [ball.size, ball.weight, ball.bounce] =
                std::array::from_fn(|_| Some(n()).filter(|n| n.is_finite()).unwrap_or(1.0));
            world.add_ball(ball);
            let log = play(&mut world, 20);
            let text = serde_json::to_string(&world).unwrap();
            assert!(!serde_json::to_string(&log).unwrap().contains("null"), "seed {seed}: {log:?}");
            assert!(serde_json::from_str::<World>(&text).unwrap() == world, "seed {seed}");
        }
    }
}

#[test]
fn an_impossible_save_is_refused() {
    let paddle = Body { motion: Motion::Steered { speed: 100.0, range: 100.0 }, ..peg(0.0, 800.0) };
    let mut world = world(Rules::default(), &[paddle, peg(5.0, 5.0)], v(0.0, 60.0), Vec2::ZERO);
    world.set_present(1, false);
    let good = serde_json::to_value(&world).unwrap();
    assert_eq!(serde_json::from_value::<World>(good.clone()).unwrap(), world);
    let fields = "/width /step /steering /rules/max_speed /bodies/1/shape/circle/radius /absent/0 \
        /paddles/0/body /paddles/0/x /balls/0/watch/steps";
    for field in fields.split_whitespace() {
        let mut bad = good.clone();
        *bad.pointer_mut(field).unwrap() = if field == "/step" { u64::MAX } else { 1_000_000 }.into();
        let error = serde_json::from_value::<World>(bad).unwrap_err().to_string();
        assert!(error.starts_with("the board "), "{field}: {error}");
    }
}
