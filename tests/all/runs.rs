//! The course of a run, and how its hooks are called.

use crate::support::{base, drop_at, load, round};
use pegwright::forecast;
use pegwright::hook::{Effect, Hook, Id, Kind, Outcome, Scripts, Value};
use pegwright::math::Aim;
use pegwright::run::{Action, Dice, Edit, Event, Phase, Purchase, Run, Setup};
use proptest::prelude::*;

fn holding(scripts: &dyn Scripts, ids: &[&str]) -> Run {
    let give = ids.iter().map(|id| Id::new(&format!("test:{id}"))).collect();
    round(scripts, Setup { give, practice: true, ..Setup::new("holding") })
}

fn cheat(run: &mut Run, scripts: &dyn Scripts, effect: Effect) {
    run.apply(&Action::Edit(Edit::Effect(effect)), scripts, None).unwrap();
}

/// Plays by a fixed recipe, advancing by `slices` in turn, with previews in between if asked.
fn play(scripts: &dyn Scripts, seed: &str, slices: &[u32], previews: bool) -> Run {
    let mut run = Run::new(&Setup::new(seed), scripts, None).unwrap();
    let mut slices = slices.iter().cycle();
    while run.stats.drops < 12 && !matches!(run.phase, Phase::Over(_)) {
        let aim = Aim::from_degrees(f64::from(run.stats.drops * 37 % 120) - 60.0);
        if previews && run.phase == Phase::Aim {
            forecast::guide(&run, aim, scripts);
            forecast::preview(&run, aim, Dice::Own(3), scripts);
        }
        if run.phase == Phase::Flight {
            run.advance(*slices.next().unwrap(), scripts, None);
            continue;
        }
        if run.phase == Phase::Aim && run.round.used == 2 {
            cheat(&mut run, scripts, Effect::WinRound {});
        }
        let options = [Action::Choose(0), Action::Launch(aim), Action::Buy(0), Action::Continue];
        assert!(
            options.iter().any(|action| run.apply(action, scripts, None).is_ok()),
            "stuck in {:?}",
            run.phase
        );
    }
    run
}

#[test]
fn the_hash_is_the_same_for_any_split_of_steps_and_with_previews_in_between() {
    let vm = base();
    for seed in ["a", "b", "c"] {
        let whole = play(&vm, seed, &[u32::MAX], false);
        assert!(whole.ante > 1);
        for slices in [&[1][..], &[4], &[3, 0, 17, 1, 240, 2]] {
            assert_eq!(play(&vm, seed, slices, true).hash(), whole.hash(), "seed {seed}, slices {slices:?}");
        }
    }
    assert_ne!(play(&vm, "a", &[4], false).hash(), play(&vm, "b", &[4], false).hash());
}

#[test]
fn twenty_four_rounds_win_the_run_and_play_can_go_on() {
    let vm = base();
    let mut run = Run::new(&Setup::new("winner"), &vm, None).unwrap();
    let mut bosses = 0;
    while run.phase != Phase::Over(Outcome::Won) {
        let coming = run.boss;
        run.apply(&Action::Choose(0), &vm, None).unwrap();
        let boss = run.items_of(Kind::Boss).first().map(|boss| boss.id);
        assert_eq!(boss, coming.filter(|_| run.round_number == 3));
        bosses += u32::from(boss.is_some());
        cheat(&mut run, &vm, Effect::WinRound {});
        while matches!(run.phase, Phase::Payout | Phase::Shop) {
            run.apply(&Action::Continue, &vm, None).unwrap();
        }
    }
    assert_eq!((run.ante, run.stats.rounds_won, bosses), (8, 24, 8));
    while run.phase != Phase::Choose {
        run.apply(&Action::Continue, &vm, None).unwrap();
    }
    assert_eq!((run.ante, run.endless), (9, true));
}

const PARTS: &str = r#"
trinket { id = "plus", on_drop_end = function() game.add_mult(10) end }
trinket { id = "times", on_drop_end = function() game.times_mult(2) end }
trinket { id = "dud", on_drop_end = function() game.times_mult(0) end }
trinket { id = "huge", on_peg_hit = function() game.add_points(1e308) game.add_mult(1e308) game.times_mult(1e308) end }
trinket {
  id = "broken",
  state = { calls = 0 },
  on_drop_end = function(self)
    self.calls = self.calls + 1
    game.add_mult(game.random(100, 200))
    error("oops")
  end,
}
trinket { id = "counter", state = { n = 0 }, on_drop_end = function(self) self.n = self.n + 1 game.add_mult(self.n) end }
trinket { id = "mimic", rules = function(_, rules) if game.me().left then rules:copy(game.me().left) end end }
trinket { id = "ape", rules = function(_, rules) if game.me().right then rules:copy(game.me().right) end end }
trinket { id = "echo", on_peg_hit = function() game.retrigger() end }
trinket { id = "loop", on_peg_hit = function(_, event) game.restore_peg(event.peg) game.hit_peg(event.peg) end }
trinket { id = "spawner", on_peg_hit = function(_, event) game.restore_peg(event.peg) for _ = 1, 50 do game.add_ball { vx = 9 } end end }
trinket {
  id = "clock",
  state = { ticks = 0, late = 0 },
  on_round_start = function() game.after(0.25, "tick") end,
  on_launch = function() game.after(44, "late") end,
  on_timer = function(self, event)
    if event.name == "late" then self.late = self.late + 1 return end
    self.ticks = self.ticks + 1
    game.after(0.25, "tick")
  end,
}
trinket { id = "miser", rules = function(_, rules) rules.wind = game.points() end }
trinket { id = "veto", refuse = function(_, event) return event.action == "launch" and event.angle > 0 and "Left only." end }
"#;

#[test]
fn trinkets_act_from_left_to_right() {
    let vm = load(PARTS);
    let mult = |ids| {
        let mut run = holding(&vm, ids);
        drop_at(&mut run, &vm, 12.0);
        run.drop.mult
    };
    let bare = mult(&[]);
    assert_eq!(mult(&["plus", "times"]), (bare + 10.0) * 2.0);
    assert_eq!(mult(&["times", "plus"]), bare * 2.0 + 10.0);
}

#[test]
fn running_out_of_drops_loses_the_run() {
    let vm = load(PARTS);
    let mut run = round(&vm, Setup { give: vec![Id::new("test:dud")], ..Setup::new("loser") });
    for _ in 0..run.drops_left() {
        assert_eq!(run.phase, Phase::Aim);
        drop_at(&mut run, &vm, 12.0);
    }
    assert_eq!(run.phase, Phase::Over(Outcome::Lost));
    assert!(run.check(&Action::Continue, &vm).is_err());
}

#[test]
fn scores_saturate_and_still_win() {
    let vm = load(PARTS);
    let mut run = round(&vm, Setup { give: vec![Id::new("test:huge")], ..Setup::new("big") });
    drop_at(&mut run, &vm, 12.0);
    assert_eq!((run.round.score, run.phase), (pegwright::math::SCORE_LIMIT, Phase::Payout));
}

#[test]
fn a_failing_call_is_discarded_whole_and_the_run_goes_on() {
    let vm = load(PARTS);
    let (mut sound, mut faulty) = (holding(&vm, &["plus"]), holding(&vm, &["broken", "plus"]));
    drop_at(&mut sound, &vm, 12.0);
    let events = drop_at(&mut faulty, &vm, 12.0);
    let fault = events.iter().find_map(Event::fault).unwrap();
    assert_eq!((&*fault.source, &*fault.file, fault.line), ("test:broken", "test.lua", 12));
    assert_eq!(faulty.drop.mult, sound.drop.mult);
    assert!(faulty.trinkets()[0].state.is_empty());
    assert!(faulty.fault(Id::new("test:broken")).is_some_and(|fault| !fault.off));
}

#[test]
fn a_copier_scores_as_the_original_does_and_never_grows_it() {
    let vm = load(PARTS);
    for ids in [["counter", "mimic", "mimic"], ["ape", "ape", "counter"], ["ape", "counter", "mimic"]] {
        let (mut bare, mut run) = (holding(&vm, &[]), holding(&vm, &ids));
        for count in 1..=2 {
            drop_at(&mut bare, &vm, 12.0);
            drop_at(&mut run, &vm, 12.0);
            assert_eq!(run.drop.mult, bare.drop.mult + f64::from(3 * count), "{ids:?}");
        }
        let counts: Vec<_> = run.trinkets().iter().filter_map(|trinket| trinket.state.get("n")).collect();
        assert_eq!(counts, [&Value::Int(2)]);
    }
}

#[test]
fn copiers_of_each_other_and_stacked_retriggers_end() {
    let vm = load(PARTS);
    let hits = |ids| {
        let mut run = holding(&vm, ids);
        assert!(drop_at(&mut run, &vm, 12.0).iter().all(|event| event.fault().is_none()));
        run.drop.hits
    };
    assert_eq!(hits(&["ape", "mimic"]), hits(&[]));
    assert_eq!(hits(&["echo", "echo", "mimic"]), 4 * hits(&[]));
}

#[test]
fn endless_hitting_or_spawning_switches_the_trinket_off() {
    let vm = load(PARTS);
    for id in ["loop", "spawner"] {
        let mut run = holding(&vm, &[id]);
        let events = drop_at(&mut run, &vm, 12.0);
        let faults: Vec<_> = events.iter().filter_map(Event::fault).collect();
        assert!(
            matches!(faults[..], [fault] if fault.runaway && fault.source == format!("test:{id}")),
            "{faults:?}"
        );
        let called = |event: &Event| matches!(event, Event::Call(call) if call.id.mod_id() == "test");
        assert!(!drop_at(&mut run, &vm, -20.0).iter().any(called));
    }
}

#[test]
fn a_rounds_timer_counts_flight_time_and_a_drops_timer_ends_with_it() {
    let vm = load(PARTS);
    let mut run = holding(&vm, &["clock"]);
    while run.step < 60 * 240 {
        drop_at(&mut run, &vm, 12.0);
    }
    let state = &run.trinkets()[0].state;
    assert_eq!((state.get("ticks"), state.get("late")), (Some(&Value::Int(run.step as i64 / 60)), None));
}

#[test]
fn rules_are_derived_again_only_when_what_they_read_has_changed() {
    let vm = load(PARTS);
    let derivations = |events: &[Event]| {
        events.iter().filter(|event| matches!(event, Event::Call(call) if call.hook == Hook::Rules && call.id.bare() == "classic")).count()
    };
    let mut run = holding(&vm, &["plus"]);
    assert!(derivations(&drop_at(&mut run, &vm, 12.0)) <= 3);

    let mut run = holding(&vm, &["miser"]);
    run.apply(&Action::Launch(Aim::from_degrees(12.0)), &vm, None).unwrap();
    while run.phase == Phase::Flight {
        assert_eq!(run.board.world.rules().wind, run.drop.points);
        run.advance(1, &vm, None);
    }
    assert!(run.drop.points > 0.0);
}

#[test]
fn a_refused_action_changes_and_logs_nothing() {
    let vm = load(PARTS);
    let (mut run, mut log) = (holding(&vm, &["veto"]), vec![]);
    let before = run.clone();
    assert_eq!(
        run.apply(&Action::Launch(Aim::from_degrees(5.0)), &vm, Some(&mut log)).unwrap_err(),
        "Left only."
    );
    assert!(run == before && log.is_empty());
    assert!(run.check(&Action::Launch(Aim::from_degrees(-5.0)), &vm).is_ok());
}

fn in_shop(scripts: &dyn Scripts, money: f64) -> Run {
    let mut run = round(scripts, Setup::new("shopper"));
    cheat(&mut run, scripts, Effect::WinRound {});
    run.apply(&Action::Continue, scripts, None).unwrap();
    let n = money - run.money as f64;
    cheat(&mut run, scripts, Effect::AddMoney { n, label: None });
    run
}

#[test]
fn the_shop_charges_sells_at_half_and_raises_the_reroll() {
    let vm = base();
    assert_eq!(in_shop(&vm, 0.0).check(&Action::Buy(0), &vm).unwrap_err(), "Not enough money.");
    let mut run = in_shop(&vm, 100.0);
    let (id, price) = (run.offers[0].id, run.price(Purchase::Buy(0), &vm, None));
    run.apply(&Action::Buy(0), &vm, None).unwrap();
    assert_eq!((run.money, run.trinkets()[0].id), (100 - price, id));
    assert!(run.check(&Action::Buy(0), &vm).is_err());
    assert_eq!(run.price(Purchase::Sell(run.trinkets()[0].uid), &vm, None), price / 2);

    let mut run = in_shop(&vm, 100.0);
    let first = run.price(Purchase::Reroll, &vm, None);
    run.apply(&Action::Reroll, &vm, None).unwrap();
    assert!(run.money == 100 - first && run.price(Purchase::Reroll, &vm, None) > first);
}

#[test]
fn a_reroll_does_not_change_the_next_board() {
    let vm = base();
    let next = |rerolls| {
        let mut run = in_shop(&vm, 100.0);
        (0..rerolls).for_each(|_| run.apply(&Action::Reroll, &vm, None).unwrap());
        let offers = run.offers.clone();
        run.apply(&Action::Continue, &vm, None).unwrap();
        run.apply(&Action::Choose(0), &vm, None).unwrap();
        (offers, run.board)
    };
    let (plain, rerolled) = (next(0), next(3));
    assert!(plain.0 != rerolled.0 && plain.1 == rerolled.1);
}

const MIRROR: &str = r#"
peg { id = "pin", on_peg_hit = function() game.add_points(1) end }
board {
  id = "even",
  build = function()
    for row = 0, 8 do
      for x = 31 + row % 2 * 22, 370, 62 do
        game.add_peg { kind = "pin", x = x, y = 230 + row * 64 }
        game.add_peg { kind = "pin", x = -x, y = 230 + row * 64 }
      end
    end
    game.set_buckets { { kind = "cup" }, { kind = "cup", width = 0.7 }, { kind = "cup", width = 0.3 }, { kind = "cup", width = 0.7 }, { kind = "cup" } }
  end,
}
bucket { id = "cup" }
mode { id = "bare", on_plan = function() game.plan_round { board = "even" } end }
"#;

#[test]
fn mirrored_shots_mirror_down_to_the_bucket() {
    let vm = load(MIRROR);
    let run = round(&vm, Setup { mode: Some(Id::new("test:bare")), ..Setup::new("mirror") });
    crate::support::runner(200)
        .run(&(1..8500), |hundredths: i32| {
            let [right, left] = [hundredths, -hundredths]
                .map(|n| forecast::preview(&run, Aim::from(n), Dice::Off, &vm).unwrap().drop);
            prop_assert_eq!((right.hits, right.steps), (left.hits, left.steps));
            prop_assert_eq!(
                (right.gone[0].at.x, right.gone[0].at.y),
                (-left.gone[0].at.x, left.gone[0].at.y)
            );
            Ok(())
        })
        .unwrap();
}
