//! Timings of the shipped game, with no window.

use super::{Figures, fastest};
use crate::bot::balance::Sweep;
use crate::forecast;
use crate::hook::{Kind, Scripts};
use crate::lua::{Sources, Vm};
use crate::math::Aim;
use crate::platform::Stopwatch;
use crate::run::{Action, Dice, Run, Setup};
use std::hint::black_box;

fn first_round(vm: &Vm, setup: Setup) -> Result<Run, String> {
    let mut run = Run::new(&setup, vm, None)?;
    run.apply(&Action::Choose(0), vm, None)?;
    Ok(run)
}

/// Microseconds for each of a fan of aims.
fn per_aim<T>(job: impl Fn(Aim) -> T) -> f64 {
    let aims = (-80..=80).map(|degrees| Aim::from_degrees(degrees.into()));
    fastest(|| aims.clone().for_each(|aim| drop(black_box(job(aim))))) * 1e6 / aims.clone().count() as f64
}

/// The guide on every shipped board.
pub fn guide(figures: &mut Figures) -> Result<(), String> {
    let (vm, mut times) = (Vm::load(&Sources::base()), vec![]);
    for board in vm.catalog().of_kind(Kind::Board) {
        let run = first_round(&vm, Setup { board: Some(board.id), ..Setup::new("bench") })?;
        times.push(per_aim(|aim| forecast::guide(&run, aim, &vm)));
    }
    figures.add("guide_us", times.iter().sum::<f64>() / times.len() as f64);
    figures.add("guide_slowest_board_us", times.into_iter().fold(0.0, f64::max));
    Ok(())
}

/// Loading, and what definitions that are not in play cost a drop.
pub fn mods(figures: &mut Figures) -> Result<(), String> {
    let trinket = |n| {
        format!(
            "trinket {{ id = 't{n}', text = '+{{n}} mult.', params = {{ n = {n} }}, state = {{ seen = 0 }},\n\
             on_peg_hit = function(self) self.seen = self.seen + 1 game.add_mult(self.n) end }}\n"
        )
    };
    let text: String = (0..20).map(trinket).collect();
    let many = (0..100).fold(Sources::base(), |sources, n| sources.with_text(&format!("mod{n}"), &text));
    for (name, sources) in [("base", Sources::base()), ("2000_definitions", many)] {
        figures.add(&format!("{name}_load_ms"), fastest(|| drop(Vm::load(&sources))) * 1e3);
        let vm = Vm::load(&sources);
        let run = first_round(&vm, Setup::new("bench"))?;
        figures
            .add(&format!("{name}_preview_us"), per_aim(|aim| forecast::preview(&run, aim, Dice::Off, &vm)));
    }
    Ok(())
}

/// The `preview` player's whole runs, shopping and all, on one thread and on every core.
pub fn balance(figures: &mut Figures) -> Result<(), String> {
    for (name, threads) in [("one_thread", Some(1)), ("all_threads", None)] {
        let clock = Stopwatch::start();
        let played = Sweep::default().play(1..61, threads, || Vm::load(&Sources::base()), || {})?;
        figures.add(&format!("balance_{name}_previews_per_s"), played.previews() as f64 / clock.seconds());
    }
    Ok(())
}
