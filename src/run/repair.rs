//! A run that comes from a file, or meets changed scripts: is it possible, and what does it lack?

use super::turn::Turn;
use super::{Peg, Phase, Run, limits};
use crate::hook::*;
use crate::math::SCORE_LIMIT;
use std::collections::BTreeSet;

impl Run {
    /// Checks what the rest of this module takes for granted. An error names what is impossible.
    pub fn validate(&self) -> Result<(), String> {
        let (board, drop) = (&self.board, &self.drop);
        let mut rules = Rules::clone(&self.rules);
        rules.clamp();
        let uids: BTreeSet<_> = self.items.iter().map(|item| item.uid.0).collect();
        let mut balls = board.world.balls().iter().chain(&drop.gone);
        let scores = [self.round.score, drop.points, drop.mult, self.stats.total_score];
        let counts = [drop.steps, drop.wall_hits, drop.contacts, self.round_number];
        let has_balls = !board.world.balls().is_empty();
        let checks = [
            ("seed", self.seed.len() <= limits::SEED),
            ("step", self.step.max(board.world.step()) < 1 << 53 && counts.iter().all(|&n| n < 1 << 30)),
            ("ante", self.ante > 0 && self.round_number > 0),
            ("money", (-limits::MONEY..=limits::MONEY).contains(&self.money)),
            ("score", scores.iter().all(|score| score.abs() <= SCORE_LIMIT)),
            ("rules", rules == *self.rules && rules.entries() <= limits::RULE_ENTRIES * limits::ITEMS),
            ("items", self.items.is_sorted_by_key(|item| item.kind) && self.items.len() <= 2 * limits::ITEMS),
            ("items", uids.len() == self.items.len() && uids.last().is_none_or(|&uid| uid < self.next_item)),
            ("items", self.next_item <= Object::MAX_INDEX),
            ("mode", self.items_of(Kind::Mode).iter().map(|item| item.id).eq([self.mode])),
            (
                "board",
                board.is_whole()
                    && board.pegs.len() <= limits::PEGS
                    && board.buckets.len() <= limits::BUCKETS,
            ),
            (
                "balls",
                drop.balls as usize <= limits::BALLS_PER_DROP && balls.all(|ball| ball.id < drop.balls),
            ),
            ("balls", matches!(self.phase, Phase::Over(_)) || has_balls == (self.phase == Phase::Flight)),
            ("balls", !(has_balls && drop.ended)),
            (
                "contacts",
                [drop.first_contact, drop.last_contact]
                    .iter()
                    .flatten()
                    .all(|c| (c.1.0 as usize) < board.pegs.len()),
            ),
            ("timers", self.timers.len() <= limits::TIMERS),
            ("offers", self.offers.len() <= limits::OFFERS && self.choices.len() <= limits::CHOICES),
        ];
        match checks.iter().find(|(_, holds)| !holds) {
            Some((what, _)) => Err(format!("no game could have reached its {what}")),
            None => Ok(()),
        }
    }

    /// The definitions that the run uses and the catalog lacks, sorted. [`super::Action::Reload`]
    /// goes on without them, unless the mode is one.
    pub fn missing(&self, catalog: &Catalog) -> Vec<Id> {
        let items = self.items.iter().map(|item| (item.id, Some(item.kind)));
        let pegs = self.board.pegs.iter().map(|peg| (peg.kind, Some(Kind::Peg)));
        let buckets = self.board.buckets.iter().map(|bucket| (bucket.kind, Some(Kind::Bucket)));
        let plans = self.choices.iter().chain(self.in_round().then_some(&self.round.plan));
        let planned = plans.flat_map(|plan| {
            [plan.board.map(|id| id.0), plan.boss.map(|id| id.0), plan.prize.map(|id| id.0)]
        });
        let offered = self.offers.iter().filter(|offer| !offer.sold).map(|offer| Some(offer.id));
        let others = planned.chain(offered).chain([self.boss, self.skip]).flatten().map(|id| (id, None));
        let lacks = |&(id, kind): &(Id, Option<Kind>)| {
            catalog.get(id).is_none_or(|def| kind.is_some_and(|kind| kind != def.kind))
        };
        let missing = items.chain(pegs).chain(buckets).chain(others).filter(lacks).map(|(id, _)| id);
        missing.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Turn<'_> {
    /// Drops what the catalog no longer has, and state fields that are no longer declared. Pegs and
    /// buckets of a lost kind take the first kind. Everything faulty gets another chance.
    pub fn fit_to_catalog(&mut self) {
        let (run, catalog) = (&mut *self.run, self.catalog);
        let missing = run.missing(catalog);
        let kept = |id: &Id| !missing.contains(id);
        let fit = |id: Id, kind, state: &mut Table| {
            let def = catalog.get(id).filter(|_| kept(&id)).or_else(|| catalog.of_kind(kind).next())?;
            let declared =
                |(key, _): &&(Key, Value)| key.as_str().is_some_and(|name| def.state.get(name).is_some());
            *state = state.entries().iter().filter(declared).cloned().collect();
            Some(def)
        };

        run.items.retain(|item| kept(&item.id) || item.kind == Kind::Mode);
        for item in &mut run.items {
            fit(item.id, item.kind, &mut item.state);
        }
        let shop = catalog.playing_shop().filter(|_| catalog.get(run.mode).is_some_and(|mode| !mode.arcade));
        if let Some(shop) = shop.filter(|_| run.items_of(Kind::Shop).is_empty()) {
            run.add_item(shop);
        }
        for peg in run.board.peg_refs() {
            let Peg { kind, state, .. } = run.board.peg_mut(peg);
            if let Some(def) = fit(*kind, Kind::Peg, state) {
                run.board.set_kind(peg, def);
            }
        }
        for bucket in &mut run.board.buckets {
            bucket.kind = fit(bucket.kind, Kind::Bucket, &mut bucket.state).map_or(bucket.kind, |def| def.id);
        }
        run.offers.retain(|offer| catalog.get(offer.id).is_some());
        (run.boss, run.skip) = (run.boss.filter(kept), run.skip.filter(kept));
        run.choices.retain(|plan| plan.board.is_none_or(|board| kept(&board.0)));
        for plan in run.choices.iter_mut().chain([&mut run.round.plan]) {
            plan.board = plan.board.filter(|board| kept(&board.0));
            plan.boss = plan.boss.filter(|boss| kept(&boss.0));
            plan.prize = plan.prize.filter(|prize| kept(&prize.0));
        }
        run.faulty.clear();

        self.changed(Watch::Own);
        if self.run.phase == Phase::Choose && self.run.choices.is_empty() {
            self.plan();
        }
    }
}
