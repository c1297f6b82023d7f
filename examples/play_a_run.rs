// Plays a run with the library alone: `cargo run --example play_a_run -- SEED`.

use pegwright::bot::{Next, Player};
use pegwright::lua::{Sources, Vm};
use pegwright::record::Game;
use pegwright::run::{Phase, Setup};
use std::rc::Rc;

const MOD: &str = r#"
trinket {
  id = "head_start",
  on_launch = function() game.add_mult(2) end,
}
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scripts = Rc::new(Vm::load(&Sources::base().with_text("example", MOD)));
    let seed = std::env::args().nth(1).unwrap_or("example".into());
    let setup = Setup { give: vec![pegwright::hook::Id::new("example:head_start")], ..Setup::new(&seed) };
    let mut game = Game::new(&setup, scripts.clone())?;

    // A run changes in two ways only: by an action, and by steps of 1/240 s.
    let player = Player::default();
    loop {
        let run = game.run();
        if run.phase == Phase::Payout {
            println!("ante {}, round {}: {} points", run.ante, run.round_number, run.round.score);
        }
        match player.decide(run, &*scripts).next {
            Next::Act(action) => game.apply(&action).map_err(String::from)?,
            Next::Wait(steps) => _ = game.advance(steps),
            Next::Done => break,
        }
        // What happened, for a front end to show.
        game.drain();
    }

    let run = game.run();
    println!("{:?} after {} drops, hash {}", run.phase, run.stats.drops, run.hash());
    println!("its replay takes {} bytes", game.replay().to_bytes().len());
    Ok(())
}
