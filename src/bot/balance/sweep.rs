//! Playing a range of seeds on many threads.

use super::observe::{Ending, Observer};
use super::tally::{Paired, Sum, Tally};
use super::{Balance, Label, VERSION};
use crate::bot::Player;
use crate::hook::{Catalog, Id, Kind, Scripts};
use crate::run::{Event, Run, Setup};
use serde::{Deserialize, Serialize};
use smol_str::ToSmolStr;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

/// All that decides a report, but for its seeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub player: Player,
    /// Each run's start. Its seed is replaced by a number, written in decimal.
    pub setup: Setup,
    /// Each seed is played again with each of these given, after the setup's own.
    pub measured: Vec<Id>,
    /// Those of the measured items that the report singles out.
    pub asked: Vec<Id>,
    /// Tells one set of scripts from another, so that their reports are never merged.
    pub content: String,
}

impl Sweep {
    /// Plays every seed, by default on every core. Each thread calls `load` once, and `progress` after each run.
    pub fn play<S: Scripts>(
        &self,
        seeds: Range<u64>,
        threads: Option<usize>,
        load: impl Fn() -> S + Sync,
        progress: impl Fn() + Sync,
    ) -> Result<Balance, String> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(8 << 20).build();
        let next = AtomicU64::new(seeds.start);
        let parts = pool.map_err(|error| format!("cannot start the threads: {error}"))?.broadcast(|_| {
            let (scripts, mut tally) = (load(), Tally::default());
            loop {
                let seed = next.fetch_add(1, Ordering::Relaxed);
                if seed >= seeds.end {
                    return Ok::<_, String>((tally, scripts.catalog().clone()));
                }
                self.play_seed(seed, &scripts, &mut tally, &progress)?;
            }
        });
        let parts = parts.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut tally = Tally::default();
        parts.iter().for_each(|(part, _)| tally.add(part));
        Ok(self.labelled(seeds, tally, &parts[0].1))
    }

    fn play_seed(
        &self,
        seed: u64,
        scripts: &dyn Scripts,
        tally: &mut Tally,
        progress: &dyn Fn(),
    ) -> Result<(), String> {
        let without = self.play_run(seed, None, scripts, tally)?;
        progress();
        for &id in &self.measured {
            let with = self.play_run(seed, Some(id), scripts, tally)?;
            tally.measured.entry(id).or_default().add(&Paired {
                wins: with.won.into(),
                gained: (with.won && !without.won).into(),
                lost: (without.won && !with.won).into(),
                more_rounds: with.survived.saturating_sub(without.survived),
                fewer_rounds: without.survived.saturating_sub(with.survived),
                rounds_squared: with.survived.abs_diff(without.survived).saturating_pow(2),
            });
            progress();
        }
        Ok(())
    }

    fn play_run(
        &self,
        seed: u64,
        given: Option<Id>,
        scripts: &dyn Scripts,
        tally: &mut Tally,
    ) -> Result<Ending, String> {
        let mut setup = Setup { seed: seed.to_smolstr(), ..self.setup.clone() };
        setup.give.extend(given);
        let mut events = vec![];
        let mut run = Run::new(&setup, scripts, Some(&mut events))?;
        let mut observer = given.is_none().then(|| Observer::new(scripts, self.player));
        loop {
            events.iter().filter_map(Event::fault).for_each(|fault| tally.faults.note(fault, Some(seed)));
            events.clear();
            if let Some(observer) = &mut observer {
                observer.see(&run, tally);
            }
            if let Some(ending) = Ending::of(&run, scripts.catalog()) {
                return Ok(ending);
            }
            let decision = self.player.decide(&run, scripts);
            tally.previews += decision.previews;
            let steps = decision.act(|action| {
                if let Some(observer) = &mut observer {
                    observer.see_action(&run, action, tally);
                }
                run.apply(action, scripts, Some(&mut events)).is_ok()
            });
            run.advance(steps, scripts, Some(&mut events));
        }
    }

    fn labelled(&self, seeds: Range<u64>, tally: Tally, catalog: &Catalog) -> Balance {
        let Setup { mode, kit, difficulty, give, .. } = &self.setup;
        let counted = tally.items.keys().chain(tally.bosses.keys()).chain(tally.boards.keys());
        let ids = counted.chain(&self.measured).chain(give).chain(mode).chain(kit).chain(difficulty);
        let labels = ids.filter_map(|&id| catalog.get(id)).map(|def| {
            (def.id, Label { name: def.name.clone(), kind: def.kind, rarity: def.rarity, finale: def.finale })
        });
        let mode =
            mode.and_then(|id| catalog.get(id)).or(catalog.of_kind(Kind::Mode).find(|def| !def.hidden));
        let rounds = mode.map(|mode| mode.rounds.clone()).unwrap_or_default();
        Balance {
            version: VERSION,
            sweep: self.clone(),
            seeds: vec![seeds],
            rounds,
            labels: labels.collect(),
            tally,
        }
    }
}
