//! Set-up that the tests of saves and replays share: a small game, and a player who needs no bot.

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use pegwright::bot::Next;
use pegwright::hook::{Id, Scripts};
use pegwright::lua::Sources;
use pegwright::math::{Aim, Stream};
use pegwright::record::{Game, Replay, Save};
use pegwright::run::{Action, Phase, Run, Setup};
use std::io::{Read, Write};
use std::rc::Rc;

pub const TINY: &str = include_str!("../fixtures/tiny.lua");

/// The small game, and the mod `extra` with this text if it is not empty.
pub fn tiny_with(extra: &str) -> Rc<dyn Scripts> {
    let sources = Sources::default().with_text("tiny", TINY);
    let files = [("mod.toml", "depends = [\"tiny\"]"), ("extra.lua", extra)];
    loaded(&if extra.is_empty() { sources } else { sources.with_files("extra", files) })
}

pub fn tiny() -> Rc<dyn Scripts> {
    tiny_with("")
}

/// The small game with one piece of its text replaced.
pub fn tiny_edited(old: &str, new: &str) -> Rc<dyn Scripts> {
    assert!(TINY.contains(old));
    loaded(&Sources::default().with_text("tiny", &TINY.replace(old, new)))
}

fn loaded(sources: &Sources) -> Rc<dyn Scripts> {
    Rc::new(crate::support::loaded(sources))
}

/// A run whose first round never ends, with these items given.
pub fn practice(scripts: &Rc<dyn Scripts>, give: &[&str]) -> Game {
    let give = give.iter().map(|id| Id::new(id)).collect();
    let setup = Setup { give, board: Some(Id::new("tiny:waves")), practice: true, ..Setup::new("practice") };
    let mut game = Game::new(&setup, scripts.clone()).unwrap();
    game.apply(&Action::Choose(0)).unwrap();
    game
}

pub fn launch(game: &mut Game, degrees: f64) {
    game.apply(&Action::Launch(Aim::from_degrees(degrees))).unwrap();
}

/// Plays this many whole drops, at angles that follow from the run.
pub fn drops(game: &mut Game, count: u32) {
    for _ in 0..count {
        launch(game, f64::from(game.run().stats.drops % 7) * 13.0 - 40.0);
        game.finish_drop();
    }
}

/// The `nth` decision of a player who tries every kind of action, some of them when they are not allowed.
pub fn whim(run: &Run, nth: u64) -> Next {
    let dice = Stream::new(&run.seed).numbered(nth);
    let roll = |nth, below: usize| dice.between(nth, 0, below.max(1) as i64 - 1) as usize;
    let item = run.items[roll(1, run.items.len())].uid;
    Next::Act(match (run.phase, roll(0, 10)) {
        (Phase::Over(_), _) => return Next::Done,
        (Phase::Choose, 0) => Action::Skip,
        (Phase::Choose, _) => Action::Choose(roll(2, run.choices.len())),
        (Phase::Aim | Phase::Flight, 0) => Action::Steer(roll(2, 600) as i32 - 300),
        (Phase::Aim, 1) => Action::Pick(item),
        (Phase::Aim, 2..6) | (Phase::Flight, 2..) => return Next::Wait(roll(2, 900) as u32),
        (Phase::Aim, _) => Action::Launch(Aim::from(roll(2, 12000) as i32 - 6000)),
        (Phase::Flight, _) => Action::Press,
        (Phase::Shop, 0) => Action::Sell(item),
        (Phase::Shop, 1) => Action::Reroll,
        (Phase::Shop, 2) => Action::Move(item, roll(2, 4)),
        (Phase::Shop, 3..8) => Action::Buy(roll(2, run.offers.len())),
        (Phase::Shop | Phase::Payout, _) => Action::Continue,
    })
}

/// Carries out a decision. False if the run is over.
pub fn carry_out(game: &mut Game, next: &Next) -> bool {
    match next {
        Next::Act(action) => _ = game.apply(action),
        Next::Wait(steps) => _ = game.advance(*steps),
        Next::Done => return false,
    }
    true
}

/// Plays on whims until the run is over, or for at most this many decisions.
pub fn play(game: &mut Game, decisions: u64) {
    for nth in 0..decisions {
        let next = whim(game.run(), nth);
        if !carry_out(game, &next) {
            return;
        }
    }
}

/// A whole run, played on whims.
pub fn whole_run(seed: &str, scripts: &Rc<dyn Scripts>) -> Game {
    let mut game = Game::new(&Setup::new(seed), scripts.clone()).unwrap();
    play(&mut game, u64::MAX);
    game
}

/// The game after a trip through a save's file.
pub fn resumed(game: &Game, scripts: &Rc<dyn Scripts>) -> Game {
    Game::resume(&Save::read(&game.save().unwrap()).unwrap(), scripts.clone()).unwrap()
}

/// Checks that the game's replay, read back from its file, ends at the game's run with no script run.
#[track_caller]
pub fn assert_replays(game: &Game) {
    let report = Replay::read(&game.replay().to_bytes()).unwrap().play().unwrap();
    assert_eq!((report.diverged, report.run.hash()), (None, game.run().hash()));
}

/// A replay's lines, as `zcat` gives them.
pub fn unzip(bytes: &[u8]) -> String {
    let mut text = String::new();
    MultiGzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

pub fn zip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(vec![], Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}
