//! The disturbed twin: a run that is saved, reloaded into a fresh VM and previewed before every action,
//! and at random steps inside its drops, equals one that is left alone.

use crate::recording::*;
use crate::support::base;
use pegwright::bot::{Next, Player};
use pegwright::forecast;
use pegwright::hook::{Catalog, Context, Def, Effect, Fault, Hook, Id, Kind, Scripts};
use pegwright::math::{Aim, Stream};
use pegwright::record::Game;
use pegwright::run::{Dice, Phase, Run, Setup};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

type Load<'a> = &'a dyn Fn() -> Rc<dyn Scripts>;
type Decide<'a> = &'a dyn Fn(&Run, &dyn Scripts, u64) -> Next;

/// Plays the twins side by side for at most this many drops. An error says where they parted.
fn twins(setup: &Setup, load: Load, decide: Decide, drops: u32) -> Result<(), String> {
    let [mut calm, mut twin] = [load(), load()].map(|scripts| Game::new(setup, scripts).unwrap());
    let dice = Stream::new(&setup.seed).named("disturbance");
    for nth in 0.. {
        let next = decide(calm.run(), &**calm.scripts(), nth);
        if calm.run().stats.drops >= drops || next == Next::Done {
            break;
        }
        let before = calm.run().step;
        carry_out(&mut calm, &next);
        let steps = calm.run().step - before;
        let early = dice.numbered(nth).between(0, 0, (steps as i64 - 1).max(0)) as u32;
        let early = twin.advance(early);
        twin = disturbed(&twin, load, dice.numbered(nth));
        carry_out(&mut twin, &if let Next::Wait(steps) = next { Next::Wait(steps - early) } else { next });
        if calm.run() != twin.run() {
            return Err(format!("seed {}: the runs differ at step {}", setup.seed, calm.run().step));
        }
        calm.drain();
    }
    if calm.replay() == twin.replay() {
        Ok(())
    } else {
        Err(format!("seed {}: the journals differ", setup.seed))
    }
}

fn disturbed(game: &Game, load: Load, dice: Stream) -> Game {
    let game = resumed(game, &load());
    let (run, scripts, aim) = (game.run(), &**game.scripts(), Aim::from(dice.between(1, -7000, 7000) as i32));
    let rolls = [Dice::Off, Dice::Own(7), Dice::Run][dice.between(2, 0, 2) as usize];
    forecast::guide(run, aim, scripts);
    forecast::preview(run, aim, rolls, scripts);
    if run.phase == Phase::Flight {
        forecast::rehearsal(run, rolls).finish_drop(scripts, None);
    }
    game
}

fn by_whim(run: &Run, _: &dyn Scripts, nth: u64) -> Next {
    whim(run, nth)
}

/// The bot on the base game, with three trinkets and a first boss that the seed picks.
fn base_twins(seed: u64, drops: u32) -> Result<(), String> {
    let (catalog, dice) = (base().catalog().clone(), Stream::new("base").numbered(seed));
    let pick = |nth, kind| -> Id {
        let defs: Vec<_> = catalog.of_kind(kind).collect();
        defs[dice.between(nth, 0, defs.len() as i64 - 1) as usize].id
    };
    let give = (0..3).map(|nth| pick(nth, Kind::Trinket)).chain([pick(3, Kind::Ball)]).collect();
    let setup = Setup { give, boss: Some(pick(4, Kind::Boss)), ..Setup::new(&seed.to_string()) };
    let bot = Player { aims: 3, ..Player::default() };
    twins(&setup, &|| Rc::new(base()), &|run, scripts, _| bot.decide(run, scripts).next, drops)
}

/// A number from the environment, for a longer test than the usual one.
fn setting(name: &str, usual: u32) -> u32 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

#[test]
fn whole_runs_of_a_small_game_equal_their_disturbed_twins() {
    for seed in 0..setting("PEGWRIGHT_TWIN_SEEDS", 50) {
        assert_eq!(twins(&Setup::new(&seed.to_string()), &tiny, &by_whim, u32::MAX), Ok(()));
    }
}

#[test]
fn bot_runs_of_the_base_game_equal_their_disturbed_twins() {
    for seed in 0..setting("PEGWRIGHT_TWIN_SEEDS", 50) {
        assert_eq!(base_twins(seed.into(), setting("PEGWRIGHT_TWIN_DROPS", 2)), Ok(()));
        println!("seed {seed} agrees");
    }
}

/// Scripts with state of their own: every 10th hit that this VM hears of is worth a point more.
struct Leaky(Rc<dyn Scripts>, Cell<u32>);

impl Scripts for Leaky {
    fn catalog(&self) -> &Arc<Catalog> {
        self.0.catalog()
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        if hook == Hook::PegHit && self.1.replace(self.1.get() + 1) % 10 == 9 {
            context.reply().effects.push(Effect::AddPoints { n: 1.0 });
        }
        self.0.call(def, hook, context)
    }
}

#[test]
fn leaky_scripts_are_caught() {
    let outcome = twins(&Setup::new("0"), &|| Rc::new(Leaky(tiny(), Cell::new(0))), &by_whim, u32::MAX);
    assert!(outcome.unwrap_err().contains("the runs differ"));
}
