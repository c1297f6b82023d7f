//! Every way that a ball can be held, crushed or misplaced, and how it gets out.

use super::*;
use pegwright::sim::{Magnet, Motion};

/// Asserts that the ball is still held after `held` seconds and gone after `gone`, and gives what was popped.
#[track_caller]
fn escapes(mut world: World, held: f64, gone: f64) -> Vec<(u64, u32)> {
    let mut log = play(&mut world, (held * f64::from(SECOND)) as u32);
    assert_eq!(world.balls().len(), 1, "it was never held");
    log.extend(play(&mut world, ((gone - held) * f64::from(SECOND)) as u32));
    assert_eq!(world.balls(), []);
    assert!(log.len() < 60, "{} reports", log.len());
    released(&log)
}

/// The ball starts at rest, so low that it leaves within 0.6 s of being freed.
fn dropped(bodies: &[Body], x: f64) -> World {
    world(Rules::default(), bodies, v(x, 760.0), Vec2::ZERO)
}

#[test]
fn a_wedged_ball_soon_pops_a_peg_that_holds_it() {
    let popped = escapes(dropped(&[peg(-15.0, 780.0), peg(15.0, 780.0), peg(200.0, 780.0)], 1.0), 0.7, 2.0);
    assert!(!popped.is_empty() && popped.iter().all(|&(_, body)| body < 2), "{popped:?}");
}

#[test]
fn a_ball_between_a_peg_and_a_divider_pops_the_peg() {
    let divider = fixture(brick(v(0.0, 700.0), v(0.0, 890.0)));
    let popped = escapes(dropped(&[divider, peg(26.0, 780.0)], 15.0), 0.7, 2.0);
    assert!(matches!(popped[..], [(_, 1)]), "{popped:?}");
}

#[test]
fn a_ball_that_rests_swings_or_bounces_on_the_spot_is_freed_within_three_seconds() {
    let shelf = brick(v(-300.0, 790.0), v(300.0, 790.0));
    let slide = Motion::Slide { by: v(60.0, 0.0), period: 1.5, phase: 0.25 };
    let ferry = Body { motion: slide, carries: true, bounce: 0.0, ..bowl(v(-60.0, 720.0), 70.0) };
    for trap in [shelf, Body { bounce: 1.0, ..shelf }, bowl(v(30.0, 700.0), 100.0), ferry] {
        assert_eq!(escapes(dropped(&[trap], 1.0), 2.0, 4.0).len(), 1);
        assert_eq!(escapes(dropped(&[fixture(trap)], 1.0), 2.0, 4.0), []);
    }
}

#[test]
fn a_lively_ball_on_an_open_board_pops_nothing() {
    let place = |n: u32| peg(f64::from(n % 23) * 32.0 - 352.0, f64::from(n / 23) * 66.0 + 180.0);
    let pegs: Vec<_> = (0..230).step_by(2).map(place).collect();
    let board = world(Rules::default(), &pegs, v(0.0, 60.0), Vec2::ZERO);
    for degrees in -80..80 {
        let mut world = board.clone();
        world.ball_mut(0).unwrap().velocity = Vec2::from_down(f64::from(degrees) + 0.3) * 600.0;
        assert_eq!(released(&play(&mut world, 30 * SECOND)), [], "{degrees} degrees");
    }
}

#[test]
fn a_ball_leaves_a_loop_of_portals() {
    let portal = |to, y| Body { role: Role::Portal { to }, ..peg(0.0, y) };
    escapes(
        world(Rules::default(), &[portal(1, 850.0), portal(0, 100.0)], v(0.0, 800.0), Vec2::ZERO),
        2.0,
        6.0,
    );
}

#[test]
fn a_ball_held_by_a_magnet_or_by_reversed_gravity_falls_in_the_end() {
    let magnets = vec![Magnet { at: v(0.0, 740.0), strength: 8000.0, radius: 200.0 }];
    escapes(world(Rules { magnets, ..Rules::default() }, &[], v(5.0, 760.0), Vec2::ZERO), 2.0, 5.5);
    escapes(world(Rules { gravity: -900.0, ..Rules::default() }, &[], v(0.0, 12.0), Vec2::ZERO), 2.0, 5.0);
    let mut open = World::new(800.0, 900.0, false, true);
    open.set_rules(&Rules { gravity: -900.0, ..Rules::default() });
    open.add_ball(Ball::new(0, v(0.0, 60.0), Vec2::ZERO));
    escapes(open, 2.0, 10.0);
}

#[test]
fn a_ball_that_the_player_keeps_up_is_not_stuck() {
    let motion = Motion::Steered { speed: 500.0, range: 400.0 };
    let paddle = Body { motion, bounce: 1.0, ..fixture(brick(v(-390.0, 850.0), v(390.0, 850.0))) };
    for rules in [Rules::default(), space()] {
        let mut world = world(rules, &[paddle], v(0.0, 500.0), v(1.0, 300.0));
        play(&mut world, 30 * SECOND);
        assert_eq!(world.balls().len(), 1);
    }
}

#[test]
fn a_body_that_would_crush_the_ball_against_a_wall_passes_over_it() {
    for carries in [false, true] {
        let motion = Motion::Steered { speed: 300.0, range: 1000.0 };
        let press = Body { motion, carries, ..fixture(brick(v(300.0, 200.0), v(300.0, 400.0))) };
        let mut world = world(space(), &[press], v(340.0, 300.0), Vec2::ZERO);
        world.steer(500.0);
        let log = play(&mut world, SECOND);
        assert!(world.balls()[0].at.x <= 391.0 && log.len() < 40, "{} reports", log.len());
    }
}

#[test]
fn a_ball_that_grows_on_a_shelf_is_lifted_and_not_dropped_through() {
    let mut world = dropped(&[brick(v(-300.0, 775.0), v(300.0, 775.0))], 1.0);
    play(&mut world, SECOND / 2);
    world.ball_mut(0).unwrap().size = 4.0;
    play(&mut world, SECOND / 2);
    assert!((world.balls()[0].at.y - 734.0).abs() < 0.1, "{:?}", world.balls());
}

#[test]
fn a_ball_put_inside_a_body_or_outside_the_walls_comes_out_gently() {
    for at in [v(0.0, 500.0), v(2.0, 497.0), v(-5000.0, 500.0), v(100.0, -300.0)] {
        let mut world = world(Rules::default(), &[peg(0.0, 500.0)], at, Vec2::ZERO);
        play(&mut world, 1);
        assert!(world.balls()[0].velocity.length() < 5.0 && world.balls()[0].at.x.abs() <= 391.0);
        assert_eq!(escapes(world, 0.5, 2.0), []);
    }
}
