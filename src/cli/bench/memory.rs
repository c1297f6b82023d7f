//! The process's resident memory, early and late in two long jobs.

use super::Figures;
use super::frames::{HEIGHT, WIDTH};
use crate::bot::balance::Sweep;
use crate::bot::{Player, Style};
use crate::host::Memory;
use crate::lua::{Sources, Vm};
use crate::view::{App, Options};
use std::sync::{Arc, Mutex};

fn megabytes() -> f64 {
    memory_stats::memory_stats().map_or(f64::NAN, |stats| stats.physical_mem as f64 / 1e6)
}

pub fn memory(figures: &mut Figures) -> Result<(), String> {
    let (sweep, sizes) =
        (Sweep { player: Player::new(Style::Random), ..Sweep::default() }, Mutex::new(vec![]));
    let note = || sizes.lock().iter_mut().for_each(|sizes| sizes.push(megabytes()));
    sweep.play(1..10_001, Some(1), || Vm::load(&Sources::base()), note)?;
    let sizes = sizes.into_inner().map_err(|error| error.to_string())?;
    for runs in [1_000, 10_000] {
        figures.add(&format!("headless_{runs}_runs_mb"), sizes[runs - 1]);
    }

    // The title screen's table, with one frame drawn for each second.
    let mut app = App::new(Arc::new(Memory::default()), Options::default())?;
    let mut rgba = vec![0; (WIDTH * HEIGHT * 4) as usize];
    for second in 1..=3600 {
        (0..10).for_each(|_| app.update(0.1));
        app.draw(&mut rgba, WIDTH, HEIGHT);
        app.requests();
        if second % 1200 == 0 {
            figures.add(&format!("attract_{}_minutes_mb", second / 60), megabytes());
        }
    }
    Ok(())
}
