//! Watching one run, and adding what happens in it to a tally.

use super::tally::{AimCount, Hazard, Sum, Tally};
use crate::bot::aim::fan;
use crate::bot::foresight::Foresight;
use crate::bot::{Player, Style};
use crate::forecast::rehearsal;
use crate::hook::{Catalog, Id, Outcome, Scripts};
use crate::math::Aim;
use crate::run::{Action, Phase, Run};
use std::collections::{BTreeMap, BTreeSet};

/// Against random aim, a drop counts for at most this many targets, so that a few do not decide it.
const MOST_TARGETS: f64 = 10.0;

/// The place of the run's round, from 0.
fn place(run: &Run, catalog: &Catalog) -> u64 {
    let rounds = catalog.get(run.mode).map_or(1, |mode| mode.rounds.len().max(1) as u64);
    u64::from(run.ante.saturating_sub(1)) * rounds + u64::from(run.round_number.saturating_sub(1))
}

pub(super) struct Ending {
    pub won: bool,
    /// Rounds won or skipped.
    pub survived: u64,
}

impl Ending {
    pub fn of(run: &Run, catalog: &Catalog) -> Option<Self> {
        let Phase::Over(outcome) = run.phase else { return None };
        let won = outcome == Outcome::Won;
        Some(Self { won, survived: place(run, catalog) + u64::from(won) })
    }
}

/// See the module.
pub(super) struct Observer<'a> {
    scripts: &'a dyn Scripts,
    player: Player,
    was_in_round: bool,
    offered: BTreeSet<Id>,
    /// Each with the place of the first round that it was held for.
    bought: BTreeMap<Id, u64>,
    /// In targets: the guide player's score, and that of random aim from the same positions.
    aimed: (f64, f64),
}

impl<'a> Observer<'a> {
    pub fn new(scripts: &'a dyn Scripts, player: Player) -> Self {
        let (offered, bought) = Default::default();
        Self { scripts, player, was_in_round: false, offered, bought, aimed: (0.0, 0.0) }
    }

    /// Call it before every decision, and once when the run is over.
    pub fn see(&mut self, run: &Run, tally: &mut Tally) {
        let place = place(run, self.scripts.catalog());
        if std::mem::replace(&mut self.was_in_round, run.in_round()) && !run.in_round() {
            count_round(run, place, tally);
        }
        self.offered.extend(run.offers.iter().map(|offer| offer.id));
        if matches!(run.phase, Phase::Over(_)) {
            self.count_run(run, place, tally);
        }
    }

    /// Call it before every action.
    pub fn see_action(&mut self, run: &Run, action: &Action, tally: &mut Tally) {
        let place = place(run, self.scripts.catalog());
        match *action {
            Action::Skip => tally.rounds.entry(place).or_default().skipped += 1,
            Action::Buy(offer) if run.check(action, self.scripts).is_ok() => {
                self.bought.entry(run.offers[offer].id).or_insert(place + 1);
            }
            Action::Launch(aim) if self.player.style == Style::Guide => self.compare(run, aim, tally),
            _ => {}
        }
    }

    fn compare(&mut self, run: &Run, aim: Aim, tally: &mut Tally) {
        let Some(target) = run.target() else { return };
        let sight = Foresight::new(run, self.scripts);
        let score = |aim| {
            let score = sight.drop(&mut rehearsal(run, sight.dice(0)), aim).unwrap_or(0.0);
            (score / target.max(1.0)).clamp(0.0, MOST_TARGETS)
        };
        let random: f64 = fan(run, 1, sight.stream("comparison")).map(score).sum();
        self.aimed = (self.aimed.0 + score(aim), self.aimed.1 + random);
        tally.previews += sight.previews();
    }

    fn count_run(&self, run: &Run, last: u64, tally: &mut Tally) {
        let won = u64::from(run.phase == Phase::Over(Outcome::Won));
        tally.runs += 1;
        tally.wins += won;
        tally.drops += u64::from(run.stats.drops);
        for place in 0..=last {
            let round = tally.rounds.entry(place).or_default();
            round.reached += 1;
            round.wins += won;
            round.lost += u64::from(place == last) * (1 - won);
        }
        for &id in &self.offered {
            let item = tally.items.entry(id).or_default();
            item.offered += 1;
            if let Some(&place) = self.bought.get(&id) {
                *item.bought.entry(place).or_default() += 1;
                item.wins += won;
            }
        }
        let [guide, random] = [self.aimed.0, self.aimed.1].map(|targets| (targets * 1000.0) as u64);
        tally.aim.add(&AimCount {
            guide,
            random,
            guide_guide: guide.saturating_mul(guide),
            guide_random: guide.saturating_mul(random),
            random_random: random.saturating_mul(random),
        });
    }
}

fn count_round(run: &Run, place: u64, tally: &mut Tally) {
    let hazard = Hazard { met: 1, lost: (run.phase == Phase::Over(Outcome::Lost)).into() };
    let plan = &run.round.plan;
    plan.boss.inspect(|boss| tally.bosses.entry(boss.0).or_default().add(&hazard));
    plan.board.inspect(|board| tally.boards.entry(board.0).or_default().add(&hazard));
    let round = tally.rounds.entry(place).or_default();
    run.target().inspect(|&target| round.targets.note(target));
    run.pace().inspect(|&pace| round.paces.note(pace));
}
