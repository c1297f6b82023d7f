//! Space Pong, played by hand.

use crate::support::base;
use pegwright::hook::{Id, Outcome, Scripts};
use pegwright::math::{Aim, Vec2};
use pegwright::run::{Action, Event, Phase, Run, Setup};

fn start(scripts: &dyn Scripts, seed: &str) -> (Run, Vec<Event>) {
    let setup = Setup { mode: Some(Id::new("base:space_pong")), ..Setup::new(seed) };
    let (mut run, mut log) = (Run::new(&setup, scripts, None).unwrap(), vec![]);
    run.advance(1000, scripts, None);
    assert!(run.phase == Phase::Aim && run.board.world.balls().is_empty(), "the ball waits for the player");
    run.apply(&Action::Launch(Aim::default()), scripts, Some(&mut log)).unwrap();
    (run, log)
}

#[test]
fn the_ball_leaves_upward_and_to_a_side_that_the_seed_picks() {
    let vm = base();
    let sides: Vec<_> =
        (0..12).map(|seed| start(&vm, &seed.to_string()).0.board.world.balls()[0].velocity).collect();
    assert!(sides.iter().all(|velocity| (velocity.x.abs(), velocity.y) == (250.0, -500.0)));
    assert!(sides.iter().any(|velocity| velocity.x < 0.0) && sides.iter().any(|velocity| velocity.x > 0.0));
}

#[test]
fn every_collision_adds_five_percent_until_a_miss_ends_the_game() {
    let vm = base();
    let mut longest = 0.0f64;
    for seed in 0..8 {
        let (mut run, mut log) = start(&vm, &seed.to_string());
        while let Some(ball) = run.board.world.balls().first() {
            run.apply(&Action::Steer(ball.at.x as i32), &vm, Some(&mut log)).unwrap();
            run.advance(2, &vm, Some(&mut log));
        }
        let mut speed = Vec2::new(250.0, 500.0).length();
        for event in &log {
            assert!(event.fault().is_none() && !matches!(event, Event::Print { .. }), "{event:?}");
            if let Event::Contact { velocity, .. } = event {
                speed = (speed * 1.05).min(run.rules.max_speed);
                assert!((velocity.length() / speed - 1.0).abs() < 1e-9, "seed {seed}: {event:?}");
            }
        }
        assert_eq!(run.phase, Phase::Over(Outcome::Lost));
        assert_eq!(run.rules.meters[0].value, run.round.score, "the score is the rally");
        longest = longest.max(run.round.score);
    }
    assert!(longest >= 8.0, "the longest rally was {longest}");
}
