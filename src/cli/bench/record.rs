//! Replays of a whole run, and the autosave early and late in a very long one.

use super::{Figures, fastest, median, timed};
use crate::bot::{self, Next};
use crate::hook::{Outcome, Scripts};
use crate::host::Host;
use crate::lua::{Sources, Vm};
use crate::math::Aim;
use crate::platform::Disk;
use crate::record::{Game, Player, Replay, Store};
use crate::run::{Action, Phase, Setup};
use std::rc::Rc;
use std::sync::Arc;

/// The bot's first victory, from seed 1 on.
fn victory(scripts: &Rc<dyn Scripts>) -> Result<Game, String> {
    for seed in 1..=20 {
        let mut game = Game::new(&Setup::new(&seed.to_string()), scripts.clone())?;
        loop {
            match bot::Player::default().decide(game.run(), &**scripts).next {
                Next::Act(action) => game.apply(&action)?,
                Next::Wait(steps) => _ = game.advance(steps),
                Next::Done if game.run().phase == Phase::Over(Outcome::Won) => return Ok(game),
                Next::Done => break,
            }
            game.drain();
        }
    }
    Err("the bot won none of 20 runs".into())
}

/// Each time but the jump's starts from the file's bytes.
pub fn replay(figures: &mut Figures) -> Result<(), String> {
    let scripts: Rc<dyn Scripts> = Rc::new(Vm::load(&Sources::base()));
    let recorded = victory(&scripts)?.replay();
    let report = recorded.verify(&*scripts).map_err(|error| error.to_string())?;
    if let Some(divergence) = report.diverged {
        return Err(format!("the replay differs at {divergence}"));
    }
    let bytes = recorded.to_bytes();
    let read = || Replay::read(&bytes);
    figures.add("replay_drops", report.drops.into());
    figures.add("replay_calls", report.calls as f64);
    figures.add("replay_kb", bytes.len() as f64 / 1e3);
    figures.add("replay_verify_ms", 1e3 * fastest(|| drop(read().map(|it| it.verify(&*scripts)))));
    figures.add("replay_open_ms", 1e3 * fastest(|| drop(read().map(|it| Player::new(&it)))));
    let mut player = Player::new(&recorded).map_err(|error| error.to_string())?;
    let jumps = (1..=report.drops).map(|drop| timed(|| player.seek(drop)));
    figures.add("replay_slowest_jump_ms", 1e3 * jumps.fold(0.0, f64::max));
    Ok(())
}

/// Medians over the first and the last 50 of 1,000 drops. `frame` is what the game's own thread spends in
/// the frame in which a drop ends: its last step, sealing its chunk, and handing the save over.
/// `1000_steps` is the recorded flight before that.
pub fn autosave(figures: &mut Figures) -> Result<(), String> {
    const DROPS: usize = 1_000;
    const SAMPLED: usize = 50;
    let home = tempfile::tempdir().map_err(|error| error.to_string())?;
    let host = Arc::new(Disk::at(home.path()));
    let setup = Setup { practice: true, ..Setup::new("1") };
    let mut game = Game::new(&setup, Rc::new(Vm::load(&Sources::base())))?;
    let (mut store, mut frames, mut writes, mut paces) = (Store::new(host.clone()), vec![], vec![], vec![]);
    game.apply(&Action::Choose(0))?;
    for nth in 0..DROPS {
        game.apply(&Action::Launch(Aim::from_degrees((nth % 97) as f64 - 48.0)))?;
        let mut steps = vec![];
        while game.run().phase == Phase::Flight {
            steps.push(timed(|| game.advance(1)));
        }
        let last_step = steps.pop().unwrap_or_default();
        paces.push(1e3 * steps.iter().sum::<f64>() / steps.len() as f64);
        game.drain();
        frames.push(last_step + timed(|| store.save(&game)));
        writes.push(timed(|| host.flush()));
    }
    if let Some(notice) = store.notices().pop() {
        return Err(notice);
    }
    for (what, mut times) in [("frame_ms", frames), ("background_ms", writes), ("1000_steps_ms", paces)] {
        for (when, first) in [("early", 0), ("late", DROPS - SAMPLED)] {
            figures.add(&format!("autosave_{when}_{what}"), 1e3 * median(&mut times[first..first + SAMPLED]));
        }
    }
    Ok(())
}
