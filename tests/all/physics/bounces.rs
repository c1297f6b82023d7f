//! Single bounces, rolling, roles, forces and motion, against figures worked out by hand.

use super::boards::Dice;
use super::*;
use pegwright::sim::{Magnet, Motion, Wall};

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!((actual - expected).length() < 1e-6, "{actual:?} is not {expected:?}");
}

/// The ball's centre and velocity at the first contact.
fn first_contact(mut world: World) -> (Vec2, Vec2) {
    match play(&mut world, 4 * SECOND)[0].1 {
        Happening::Contact { at, velocity, .. } => (at, velocity),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_bounce_is_reported_where_the_ball_touches_and_keeps_its_share_of_normal_speed() {
    let rules = Rules { bounce: 0.5, ..space() };
    let (at, velocity) = first_contact(world(rules, &[peg(100.0, 300.0)], v(0.0, 300.0), v(1000.0, 0.0)));
    assert_near(at, v(81.0, 300.0));
    assert_near(velocity, v(-350.0, 0.0));
}

#[test]
fn a_fast_ball_makes_several_contacts_in_one_step() {
    let bodies = [-30.0, 30.0].map(|x| Body { bounce: 1.0, ..peg(x, 300.0) });
    let log = play(&mut world(space(), &bodies, v(0.0, 300.0), v(24_000.0, 0.0)), 1);
    assert_eq!(contacts(&log), [1, 0, 1, 0, 1].map(|index| (Target::Body(index), true)));
}

#[test]
fn a_dead_centre_shot_falls_to_the_side_of_the_tie() {
    for (tie, side) in [(true, 1.0), (false, -1.0)] {
        let mut world = World::new(800.0, 900.0, false, tie);
        world.add_body(peg(0.0, 300.0));
        world.add_ball(Ball::new(0, v(0.0, 60.0), Vec2::ZERO));
        let log = play(&mut world, 4 * SECOND);
        assert!(matches!(log.last(), Some((_, Happening::Exit { at, .. })) if at.x * side > 19.0), "{log:?}");
        assert_eq!(released(&log), []);
    }
}

#[test]
fn in_a_rally_only_a_reported_bounce_changes_speed_and_by_exactly_the_gain() {
    let mut longest = 0;
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let hard = |body: Body, motion| Body { bounce: 1.0, motion, ..fixture(body) };
        let paddle = Body::new(v(0.0, 1000.0), Shape::Arc { bend: 180.0, sweep: 44.0, radius: 7.0 }, 1.0);
        let mut bodies = vec![hard(paddle, Motion::Steered { speed: 2000.0, range: 400.0 })];
        for y in [100.0, 300.0, 500.0] {
            let asteroid = Body::new(v(dice.between(-300.0, 300.0), y), Shape::Circle { radius: 30.0 }, 1.0);
            bodies.push(hard(asteroid, Motion::Drift { velocity: dice.vector(90.0), since: 0 }));
        }
        let mut world =
            world(Rules { speed_gain: 1.05, ..space() }, &bodies, v(0.0, 780.0), v(250.0, -500.0));
        let (mut speed, mut bounces) = (v(250.0, -500.0).length(), 0);
        while let Some(ball) = world.balls().first().filter(|_| bounces < 150) {
            assert!((ball.velocity.length() / speed - 1.0).abs() < 1e-9, "seed {seed}");
            world.steer(ball.at.x + 10.0);
            for (_, happening) in play(&mut world, 3) {
                if let Happening::Contact { velocity, bounced: true, .. } = happening {
                    (speed, bounces) = ((speed * 1.05).min(40_000.0), bounces + 1);
                    assert!((velocity.length() / speed - 1.0).abs() < 1e-9, "seed {seed}");
                }
            }
        }
        longest = longest.max(bounces);
    }
    assert!(longest > 50, "{longest}");
}

#[test]
fn a_moving_body_adds_its_speed_only_if_it_carries() {
    for (carries, speed) in [(true, -700.0), (false, -500.0)] {
        let motion = Motion::Drift { velocity: v(-100.0, 0.0), since: 0 };
        let body = Body { motion, carries, bounce: 1.0, ..peg(139.0, 300.0) };
        let (at, velocity) = first_contact(world(space(), &[body], v(0.0, 300.0), v(500.0, 0.0)));
        assert_near(at, v(100.0, 300.0));
        assert_near(velocity, v(speed, 0.0));
    }
}

#[test]
fn a_ball_rolls_down_a_ramp_with_one_report() {
    let ramp = Body { bounce: 0.3, ..brick(v(-300.0, 300.0), v(300.0, 400.0)) };
    let mut world = world(Rules::default(), &[ramp], v(-280.0, 288.0), Vec2::ZERO);
    let log = play(&mut world, 2 * SECOND);
    assert_eq!(contacts(&log), [(Target::Body(0), true)]);
    let ball = &world.balls()[0];
    assert!((world.distance(0, ball.at) - 9.0).abs() < 0.05 && ball.at.x > 0.0, "{ball:?}");
}

#[test]
fn a_ball_slides_round_a_bowl_of_one_arc_or_of_bricks_and_keeps_most_of_its_speed() {
    let rim = |n: u32| v(0.0, 400.0) + Vec2::from_down(f64::from(n) * 10.0 - 90.0) * 200.0;
    let bricks: Vec<_> = (0..18).map(|n| brick(rim(n), rim(n + 1))).collect();
    for (bodies, least) in [(&[bowl(v(0.0, 400.0), 200.0)][..], 850.0), (&bricks, 650.0)] {
        let mut world = world(Rules::default(), bodies, v(-185.0, 390.0), v(0.0, 900.0));
        let mut log = Vec::new();
        while world.balls()[0].at.x < 0.0 || world.balls()[0].at.y > 390.0 {
            log.extend(play(&mut world, 1));
        }
        assert!(-world.balls()[0].velocity.y > least, "{:?}", world.balls());
        assert!(log.len() <= bodies.len() + 2 && log.len() >= bodies.len() * 2 / 3, "{}", log.len());
    }
}

#[test]
fn a_ball_pierces_its_first_pegs_but_no_fixture() {
    let pegs = [100.0, 150.0, 200.0].map(|x| peg(x, 300.0));
    let shoot = |bodies: &[Body]| {
        contacts(&play(&mut world(Rules { pierce: 2, ..space() }, bodies, v(0.0, 300.0), v(480.0, 0.0)), 92))
    };
    assert_eq!(shoot(&pegs), [(Target::Body(0), false), (Target::Body(1), false), (Target::Body(2), true)]);
    assert_eq!(shoot(&pegs.map(fixture)), [(Target::Body(0), true)]);
}

#[test]
fn a_sensor_reports_once_each_time_that_the_ball_enters() {
    let sensor = Body { role: Role::Sensor, ..peg(300.0, 300.0) };
    let log = play(&mut world(space(), &[sensor], v(200.0, 300.0), v(400.0, 0.0)), SECOND);
    let entry = (Target::Body(0), false);
    assert_eq!(contacts(&log), [entry, (Target::Wall(Wall::Right), true), entry]);
}

#[test]
fn a_portal_moves_the_ball_to_its_twin_with_the_same_velocity() {
    let portal = |to, x, y| Body { role: Role::Portal { to }, ..peg(x, y) };
    let portals = [portal(1, 119.0, 300.0), portal(0, -200.0, 600.0)];
    let mut world = world(space(), &portals, v(0.0, 300.0), v(200.0, 0.0));
    assert_eq!(contacts(&play(&mut world, SECOND)), [(Target::Body(0), false)]);
    assert_near(world.balls()[0].at, v(-100.0, 600.0));
}

#[test]
fn wrapping_walls_bring_the_ball_back_on_the_other_side() {
    let mut world = world(Rules { wrap: true, ..space() }, &[], v(300.0, 300.0), v(250.0, 0.0));
    assert_eq!(contacts(&play(&mut world, SECOND)), [(Target::Wall(Wall::Right), false)]);
    assert_near(world.balls()[0].at, v(-250.0, 300.0));
}

#[test]
fn forces_act_as_their_units_say() {
    let after_a_second = |rules: Rules, weight: f64| {
        let mut world = world(rules, &[], v(0.0, 100.0), v(100.0, 0.0));
        world.ball_mut(0).unwrap().weight = weight;
        play(&mut world, SECOND);
        world.balls()[0].velocity
    };
    assert_near(after_a_second(Rules { wind: -300.0, ..Rules::default() }, 0.5), v(-200.0, 450.0));
    assert_near(after_a_second(Rules { drag: 0.25, ..space() }, 1.0), v(75.0, 0.0));
    let magnets = vec![Magnet { at: v(0.0, 10_100.0), strength: 200.0, radius: 20_000.0 }];
    assert!((after_a_second(Rules { magnets, ..space() }, 1.0).y - 100.0).abs() < 1.0);
}

#[test]
fn bodies_move_as_their_motions_say() {
    let cases = [
        (Motion::Slide { by: v(50.0, 20.0), period: 4.0, phase: 0.0 }, v(150.0, 320.0), 0.0),
        (Motion::Orbit { centre: v(0.0, 300.0), period: 4.0 }, v(0.0, 400.0), 90.0),
        (Motion::Spin { period: -4.0 }, v(100.0, 300.0), -90.0),
        (Motion::Drift { velocity: v(300.0, -400.0), since: 0 }, v(380.0, 120.0), 0.0),
        (Motion::Steered { speed: 120.0, range: 400.0 }, v(-20.0, 300.0), 0.0),
        (Motion::Steered { speed: 900.0, range: 150.0 }, v(-150.0, 300.0), 0.0),
    ];
    for (motion, at, angle) in cases {
        let mut world = World::new(800.0, 900.0, false, true);
        world.add_body(Body { motion, ..peg(100.0, 300.0) });
        world.steer(-300.0);
        play(&mut world, SECOND - 1);
        let before = world.pose(0);
        play(&mut world, 1);
        assert_near(world.pose(0).at, at);
        assert_near(world.pose_before(0, 1.0).at, before.at);
        assert!((world.pose(0).angle - angle).abs() < 1e-9 && world.is_moving());
        world.set_present(0, false);
        assert!(!world.is_moving());
    }
}

#[test]
fn changing_a_clone_leaves_the_original_as_it_was() {
    let original = world(space(), &[peg(100.0, 300.0)], v(0.0, 300.0), v(1000.0, 0.0));
    let mut clone = original.clone();
    clone.set_body(0, peg(300.0, 300.0));
    assert_near(first_contact(clone).0, v(281.0, 300.0));
    assert_near(first_contact(original).0, v(81.0, 300.0));
}
