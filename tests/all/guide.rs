//! The guide is the real flight, and neither it nor a preview changes the run.

use crate::support::{base, load, round};
use pegwright::forecast::{guide, preview};
use pegwright::hook::{Id, Kind, Scripts};
use pegwright::math::Aim;
use pegwright::run::{Action, Dice, Phase, Run, Setup};

fn bits(contact: Option<(pegwright::math::Vec2, pegwright::hook::PegRef)>) -> Option<(u64, u64, u32)> {
    contact.map(|(at, peg)| (at.x.to_bits(), at.y.to_bits(), peg.0))
}

/// Launches for real, with a log and in other slices than the guide's, as far as the first contact.
fn fly(run: &Run, aim: Aim, scripts: &dyn Scripts) -> Run {
    let (mut real, mut log) = (run.clone(), vec![]);
    if real.apply(&Action::Launch(aim), scripts, Some(&mut log)).is_ok() {
        while real.phase == Phase::Flight && real.drop.first_contact.is_none() {
            real.advance(37, scripts, Some(&mut log));
        }
    }
    real
}

#[test]
fn the_guide_ends_at_the_real_first_contact_for_every_boss_and_ball() {
    let vm = base();
    let (mut flights, mut contacts) = (0, 0);
    for boss in vm.catalog().of_kind(Kind::Boss) {
        for ball in vm.catalog().of_kind(Kind::Ball) {
            let seed = format!("{} {}", boss.id, ball.id);
            let mut run = round(&vm, Setup { boss: Some(boss.id), ball: Some(ball.id), ..Setup::new(&seed) });
            for place in 0..50 {
                // A moving board goes on between aims.
                run.advance(7, &vm, None);
                let aim = Aim::from_degrees(-80.0 + 160.0 * f64::from(place) / 49.0);
                let foretold = bits(guide(&run, aim, &vm).first);
                assert_eq!(foretold, bits(fly(&run, aim, &vm).drop.first_contact), "{seed} at {aim:?}");
                (flights, contacts) = (flights + 1, contacts + u32::from(foretold.is_some()));
            }
        }
    }
    assert!(contacts > flights * 8 / 10, "only {contacts} of {flights} flights met a peg");
}

#[test]
fn a_guide_for_other_rules_is_caught() {
    let vm = base();
    let calm = round(&vm, Setup::new("wind"));
    let windy = round(&vm, Setup { boss: Some(Id::new("base:gale")), ..Setup::new("wind") });
    let aim = Aim::from_degrees(20.0);
    assert_ne!(bits(guide(&calm, aim, &vm).first), bits(fly(&windy, aim, &vm).drop.first_contact));
}

const JITTER: &str = r#"
trinket {
  id = "jitter",
  state = { launches = 0 },
  on_launch = function(self, event)
    self.launches = self.launches + 1
    game.kick_ball(event.ball, game.random(-200, 200), 0)
    game.after(0.1)
    if game.chance(0.999) then game.add_points(1000000) end
  end,
  on_timer = function() game.kick_ball(game.balls()[1], game.random(-200, 200), 0) end,
}
trinket { id = "far", rules = function(_, rules) rules.guide_pegs = 3 end }
"#;

#[test]
fn the_guide_follows_rolls_and_timers_and_each_dot_is_on_the_flight() {
    let vm = load(JITTER);
    let mut run = round(&vm, Setup { give: vec![Id::new("test:jitter")], ..Setup::new("rolls") });
    let aim = Aim::from_degrees(55.0);
    let foretold = guide(&run, aim, &vm);
    run.apply(&Action::Launch(aim), &vm, None).unwrap();
    assert!(foretold.dots.len() > 5);
    for dot in &foretold.dots {
        assert_eq!(*dot, run.board.world.balls()[0].at);
        run.advance(pegwright::forecast::Guide::STEPS_PER_DOT, &vm, None);
    }
    assert_eq!(bits(foretold.first), bits(run.drop.first_contact));
}

#[test]
fn a_longer_guide_goes_on_past_the_first_peg() {
    let vm = load(JITTER);
    let aim = Aim::from_degrees(30.0);
    let short = guide(&round(&vm, Setup::new("far")), aim, &vm);
    let long = guide(&round(&vm, Setup { give: vec![Id::new("test:far")], ..Setup::new("far") }), aim, &vm);
    assert_eq!(short.first, long.first);
    assert!(long.dots.starts_with(&short.dots) && long.dots.len() > short.dots.len());
}

#[test]
fn a_preview_rolls_nothing_of_the_runs_own() {
    let vm = load(JITTER);
    let run = round(&vm, Setup { give: vec![Id::new("test:jitter")], ..Setup::new("luck") });
    let points = |dice| preview(&run, Aim::default(), dice, &vm).unwrap().drop.points;
    assert!(points(Dice::Off) < 1e6, "a chance below 1 fails");
    assert!(points(Dice::Own(1)) >= 1e6);
    let first = |dice| preview(&run, Aim::default(), dice, &vm).unwrap().drop.first_contact;
    assert_ne!(first(Dice::Own(1)), first(Dice::Run));
}
