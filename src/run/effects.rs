//! Effects: checked against the limits when a script asks for them, and applied when its call
//! succeeds. Applying never fails: an effect whose object has gone does nothing.

use super::api::misuse;
use super::call::Call;
use super::turn::{FollowOn, Listener, Turn};
use super::{Offer, Pay, Phase, Timer, limits};
use crate::hook::*;
use crate::math::{Vec2, saturate};
use crate::sim::{self, STEPS_PER_SECOND};

/// Whether an effect may set off more hooks, and so counts against the budget of follow-ons.
fn follows(effect: &Effect, hook: Hook) -> bool {
    use Effect::*;
    // Elsewhere these cannot lead back to themselves.
    if matches!(effect, AddPeg { .. } | ConvertPeg { .. }) {
        return hook == Hook::Place;
    }
    matches!(
        effect,
        After { .. }
            | HitPeg { .. }
            | Retrigger { .. }
            | PopPeg { .. }
            | SinkBall { .. }
            | Give { .. }
            | Duplicate { .. }
            | Transform { .. }
            | Destroy { .. }
    )
}

/// The peg that an effect acts on.
fn peg_of(effect: &Effect) -> Option<PegRef> {
    use Effect::*;
    match *effect {
        HitPeg { peg }
        | PopPeg { peg }
        | RestorePeg { peg }
        | ConvertPeg { peg, .. }
        | MovePeg { peg, .. }
        | SetMotion { peg, .. }
        | ArmorPeg { peg, .. }
        | MarkPeg { peg, .. }
        | CoatPeg { peg, .. } => Some(peg),
        Retrigger { peg } => peg,
        _ => None,
    }
}

impl Call<'_> {
    #[inline]
    pub fn admit(&mut self, effect: &Effect) -> Result<(), String> {
        match effect {
            Effect::AddPoints { .. } | Effect::AddMult { .. } | Effect::TimesMult { .. } => Ok(()),
            _ => self.admit_rare(effect),
        }
    }

    /// Counts one more follow-on event against the definition's budget.
    pub fn follow_on(&mut self) -> Result<(), String> {
        self.pending.follow_ons += 1;
        let total = self.run.spent(self.def.id).follow_ons.saturating_add(self.pending.follow_ons);
        self.within(total as usize, limits::FOLLOW_ONS as usize, "follow-on events in one drop")
    }

    fn admit_rare(&mut self, effect: &Effect) -> Result<(), String> {
        let (run, hook) = (self.run, self.cue.hook());
        let so_far = self.reply.effects.len() + 1;
        if follows(effect, hook) {
            self.follow_on()?;
        }
        match effect {
            Effect::AddPeg { .. } => {
                self.pending.pegs += 1;
                self.within(run.board.pegs.len() + self.pending.pegs, limits::PEGS, "pegs on one board")
            }
            Effect::AddBall { .. } => {
                self.pending.balls += 1;
                self.within(
                    run.board.world.balls().len() + self.pending.balls,
                    limits::BALLS,
                    "balls in flight",
                )?;
                self.within(
                    run.drop.balls as usize + self.pending.balls,
                    limits::BALLS_PER_DROP,
                    "balls in one drop",
                )
            }
            Effect::Give { .. } | Effect::Duplicate { .. } | Effect::SetNextBall { .. } => {
                self.pending.items += 1;
                self.within(run.items.len() + self.pending.items, limits::ITEMS, "items in one run")
            }
            Effect::After { .. } => {
                self.pending.timers += 1;
                self.within(run.timers.len() + self.pending.timers, limits::TIMERS, "timers waiting")
            }
            Effect::SetBuckets { buckets } if buckets.len() > limits::BUCKETS => {
                Err(format!("a row holds at most {} buckets", limits::BUCKETS))
            }
            Effect::Retrigger { peg: None } if hook != Hook::PegHit => {
                Err("outside `on_peg_hit`, name the peg".into())
            }
            Effect::Destroy { item: None } if !self.def.kind.is_goods() => {
                Err(format!("a {} cannot destroy itself; name an item", self.def.kind.name()))
            }
            Effect::Transform { item, id } => {
                let kinds =
                    run.item(*item).map(|item| item.kind).zip(self.catalog.get(id.0).map(|def| def.kind));
                match kinds.filter(|(from, to)| from != to) {
                    Some((from, to)) => Err(format!("a {} cannot become a {}", from.name(), to.name())),
                    None => Ok(()),
                }
            }
            Effect::SetState { item, field, value } => {
                let Some(def) = run.item(*item).and_then(|item| self.catalog.get(item.id)) else {
                    return Ok(());
                };
                if def.state.get(field).is_none() {
                    return Err(format!(
                        "`{}` has no `{field}` in its `state`; test for it with `item.def.state`",
                        def.id
                    ));
                }
                if value.is_nil() {
                    return Err("`value` cannot be nil; use `false` for an empty `state` field".into());
                }
                self.spend_on(value.storable()?)
            }
            Effect::MarkPeg { peg, name, value } => self.admit_entry(&run.board.peg(*peg).marks, name, value),
            Effect::SetFlag { name, value } => self.admit_entry(&run.flags, name, value),
            Effect::Offer { .. } | Effect::PlanRound { .. } | Effect::OfferSkip { .. } => {
                misuse::require_own_hook(effect.parts().0, hook)
            }
            _ if hook == Hook::Rules => {
                self.within(self.rules.entries() + so_far, limits::RULE_ENTRIES, "rules")
            }
            _ => Ok(()),
        }
    }

    /// Checks that a shared table can still be saved with this entry in it.
    fn admit_entry(&mut self, table: &Table, name: &str, value: &Value) -> Result<(), String> {
        let mut table = table.clone();
        table.set(name.into(), value.clone());
        let size =
            Value::Table(table).storable().map_err(|problem| format!("the table that keeps it {problem}"))?;
        self.spend_on(size)
    }
}

impl Turn<'_> {
    /// Applies an effect of a listener's call, or else of the Workshop.
    #[inline]
    pub fn apply_effect(&mut self, effect: &Effect, origin: Option<(&Listener, &Cue)>) {
        let (drop, flying) = (&mut self.run.drop, self.run.phase == Phase::Flight);
        match *effect {
            Effect::AddPoints { n } if flying => drop.points = saturate(drop.points + n),
            Effect::AddMult { n } if flying => drop.mult = saturate(drop.mult + n),
            Effect::TimesMult { n } if flying => drop.mult = saturate(drop.mult * n),
            _ => return self.apply_rare(effect, origin),
        }
        self.changed(Watch::Live);
    }

    fn apply_rare(&mut self, effect: &Effect, origin: Option<(&Listener, &Cue)>) {
        if peg_of(effect).is_some_and(|peg| peg.0 as usize >= self.run.board.pegs.len()) {
            return;
        }
        if let Some((listener, _)) = origin.filter(|(_, cue)| follows(effect, cue.hook())) {
            self.book(listener.def.id, 0, 1);
        }
        self.changed(Watch::Live);
        let source = origin.map_or(Source::Nobody, |(listener, _)| listener.source);
        let cue = origin.map(|(_, cue)| cue);
        let ball = match cue {
            Some(
                Cue::PegHit { ball, .. }
                | Cue::Touch { ball, .. }
                | Cue::WallHit { ball, .. }
                | Cue::Bucket { ball, .. },
            ) => *ball,
            _ => BallRef(0),
        };
        let run = &mut *self.run;
        match effect {
            Effect::AddMoney { n, label } => {
                let amount = self.run.add_money(*n as i64);
                if let Some((listener, _)) = origin.filter(|_| amount != 0 && self.run.phase == Phase::Payout)
                {
                    let label = label.clone().unwrap_or_else(|| listener.def.name.clone());
                    match self.run.payout.iter_mut().find(|pay| pay.label == label) {
                        Some(pay) => pay.amount = pay.amount.saturating_add(amount),
                        None => self.run.payout.push(Pay { source, label, amount }),
                    }
                }
            }
            Effect::AddScore { n } => {
                run.round.score = saturate(run.round.score + n.floor());
                self.changed(Watch::Steady);
            }
            Effect::AddDrops { n } => {
                run.round.extra = run.round.extra.saturating_add(*n);
                self.changed(Watch::Steady);
            }
            Effect::After { seconds, name } => {
                let steps = ((seconds * f64::from(STEPS_PER_SECOND)).round() as u32).max(1);
                let lasting = self.lasting || run.phase != Phase::Flight;
                run.timers.push(Timer { source, name: name.clone(), steps, lasting });
            }
            Effect::HitPeg { peg } => {
                self.queue.push_back(FollowOn::Hit { ball, peg: *peg, cause: Cause::Effect })
            }
            Effect::Retrigger { peg } => {
                let peg = match cue {
                    Some(Cue::PegHit { cause: Cause::Retrigger, .. }) => None,
                    Some(Cue::PegHit { peg: struck, .. }) => peg.or(Some(*struck)),
                    _ => *peg,
                };
                self.queue.extend(peg.map(|peg| FollowOn::Hit { ball, peg, cause: Cause::Retrigger }));
            }
            Effect::SetFlag { name, value } => {
                run.flags.set(Key::Str(name.clone()), value.clone());
                self.changed(Watch::Steady);
            }
            Effect::Offer { id, price } if run.offers.len() < limits::OFFERS => {
                let price = price.or(self.catalog.get(id.0).and_then(|def| def.cost)).unwrap_or(0);
                run.offers.push(Offer { id: id.0, price, sold: false });
            }
            Effect::SetBoss { boss } => {
                run.boss = Some(boss.0);
                self.changed(Watch::Steady);
            }
            Effect::PlanRound { plan } if run.choices.len() < limits::CHOICES => {
                run.choices.push((**plan).clone())
            }
            Effect::OfferSkip { prize } => run.skip = Some(prize.0),
            Effect::WinRound {} if run.in_round() => run.round.won = true,
            Effect::EndRun { outcome } => run.ending = run.ending.or(Some(*outcome)),
            _ => {
                self.apply_to_board(effect);
                self.apply_to_balls(effect);
                self.apply_to_items(effect, origin.map(|(listener, _)| listener));
            }
        }
    }

    fn apply_to_board(&mut self, effect: &Effect) {
        let (board, catalog) = (&mut self.run.board, self.catalog);
        match effect {
            Effect::AddPeg { peg } if board.pegs.len() < limits::PEGS => {
                let kind =
                    peg.kind.map_or_else(|| catalog.of_kind(Kind::Peg).next(), |kind| catalog.get(kind.0));
                let Some(kind) = kind else { return };
                board.add_peg(peg, kind);
                let peg = PegRef(self.run.board.pegs.len() as u32 - 1);
                self.peg_changed(peg);
                self.placed(peg, kind);
            }
            Effect::PopPeg { peg } => self.pop(*peg),
            Effect::RestorePeg { peg } => {
                board.peg_mut(*peg).lit = false;
                board.world.set_present(board.peg(*peg).body, true);
                self.peg_changed(*peg);
            }
            Effect::ConvertPeg { peg, kind } => {
                let Some(kind) = catalog.get(kind.0) else { return };
                board.set_kind(*peg, kind);
                let converted = board.peg_mut(*peg);
                (converted.state, converted.armor) = (Table::EMPTY, converted.armor.max(kind.armor));
                self.placed(*peg, kind);
                self.changed(Watch::Own);
            }
            Effect::MovePeg { peg, x, y } => {
                board.move_peg(*peg, Vec2::new(*x, *y));
                self.changed(Watch::Steady);
            }
            Effect::SetMotion { peg, motion } => {
                board.set_motion(*peg, motion.as_deref());
                self.changed(Watch::Steady);
            }
            Effect::ArmorPeg { peg, layers } => {
                let armor = &mut board.peg_mut(*peg).armor;
                *armor = i64::from(*armor).saturating_add(*layers).clamp(0, u32::MAX.into()) as u32;
            }
            Effect::MarkPeg { peg, name, value } => {
                board.peg_mut(*peg).marks.set(Key::Str(name.clone()), value.clone())
            }
            Effect::CoatPeg { peg, color } => board.peg_mut(*peg).coat = *color,
            Effect::SetBuckets { buckets } if buckets.len() <= limits::BUCKETS => {
                board.set_buckets(buckets);
                self.changed(Watch::Own);
            }
            Effect::ConvertBucket { bucket, kind } => {
                if let Some(bucket) = board.buckets.get_mut(bucket.0 as usize) {
                    (bucket.kind, bucket.state) = (kind.0, Table::EMPTY);
                }
                self.changed(Watch::Own);
            }
            _ => {}
        }
    }

    fn placed(&mut self, peg: PegRef, kind: &Def) {
        if kind.hooks.has(Hook::Place) {
            self.queue.push_back(FollowOn::Cue(Cue::Place {}, Source::Peg(peg)));
        }
    }

    fn apply_to_balls(&mut self, effect: &Effect) {
        if self.run.phase != Phase::Flight || self.run.drop.ended {
            return;
        }
        let (world, drop) = (&mut self.run.board.world, &mut self.run.drop);
        let has_room = world.balls().len() < limits::BALLS;
        match effect {
            Effect::AddBall { ball: spec } if has_room => {
                world.add_ball(changed(
                    sim::Ball::new(drop.balls, self.run.rules.launcher(), Vec2::ZERO),
                    spec,
                ));
                drop.balls += 1;
            }
            Effect::ChangeBall { ball, change } => {
                let gone = drop
                    .gone
                    .iter()
                    .position(|gone| gone.id == ball.0)
                    .filter(|_| has_room && change.y.is_some());
                if let Some(ball) = world.ball_mut(ball.0) {
                    *ball = changed(sim::Ball::clone(ball), change);
                } else if let Some(place) = gone {
                    world.add_ball(changed(drop.gone.remove(place), change));
                }
            }
            Effect::KickBall { ball, vx, vy } => {
                if let Some(ball) = world.ball_mut(ball.0) {
                    ball.velocity += Vec2::new(tame(*vx), tame(*vy));
                }
            }
            Effect::RemoveBall { ball } => {
                if let Some(ball) = world.remove_ball(ball.0) {
                    self.exit(ball, None);
                }
            }
            Effect::SinkBall { ball, bucket } => {
                if let Some(ball) = world.remove_ball(ball.0) {
                    let named = bucket.filter(|bucket| (bucket.0 as usize) < self.run.board.buckets.len());
                    let bucket = named.or(self.run.board.bucket_at(ball.at.x));
                    self.exit(ball, bucket);
                }
            }
            _ => {}
        }
    }

    fn apply_to_items(&mut self, effect: &Effect, listener: Option<&Listener>) {
        let me = listener
            .and_then(|listener| if let Source::Item(me) = listener.source { Some(me) } else { None });
        // Acting as a trinket that breaks or changes leaves the copier as it is.
        let is_copier = |item| Some(item) == me && listener.is_some_and(|listener| listener.copied.is_some());
        match *effect {
            Effect::Transform { item, id } if !is_copier(item) => {
                let kind = self.catalog.get(id.0).map(|def| def.kind);
                let Some(old) = self.run.item_mut(item).filter(|old| Some(old.kind) == kind) else { return };
                (old.id, old.state) = (id.0, Table::EMPTY);
                self.queue.push_back(FollowOn::Cue(Cue::Gain {}, Source::Item(item)));
            }
            Effect::SetState { item, ref field, ref value } => {
                let declares = |id| self.catalog.get(id).is_some_and(|def| def.state.get(field).is_some());
                if let Some(item) = self.run.item_mut(item).filter(|item| declares(item.id)) {
                    item.state.set(Key::Str(field.clone()), value.clone());
                }
            }
            Effect::Give { id } => drop(self.gain(id.0, Table::EMPTY, false)),
            Effect::Duplicate { item } => {
                if let Some(item) = self.run.item(item) {
                    self.gain(item.id, item.state.clone(), false);
                }
            }
            Effect::Destroy { item } => {
                let item = item.or(me).filter(|&item| !is_copier(item)).and_then(|uid| self.run.item(uid));
                let Some((uid, id)) =
                    item.filter(|item| item.kind.is_goods()).map(|item| (item.uid, item.id))
                else {
                    return;
                };
                self.run.items.retain(|item| item.uid != uid);
                self.queue.extend(
                    self.catalog.place(id).map(|def| FollowOn::Cue(Cue::Destroy { def }, Source::Nobody)),
                );
            }
            Effect::MoveTrinket { item, slot }
                if self.run.item(item).is_some_and(|item| item.kind.is_goods()) =>
            {
                self.run.move_item(item, slot.clamp(1, limits::ITEMS as i64) as usize - 1);
            }
            Effect::AddValue { item, n } => {
                if let Some(item) = self.run.item_mut(item) {
                    item.value = item.value.saturating_add(n);
                }
            }
            Effect::SetNextBall { kind } if self.run.has_room_for(Kind::Ball) => {
                let Some(def) = self.catalog.get(kind.0).filter(|def| def.kind == Kind::Ball) else { return };
                let ball = self.run.add_item(def);
                ball.lent = true;
                let uid = ball.uid;
                self.run.move_item(uid, 0);
                // A ball that has been launched stays in hand until its drop is over.
                if self.run.phase == Phase::Aim
                    && !self.run.hand.and_then(|uid| self.run.item(uid)).is_some_and(|ball| ball.spent)
                {
                    self.run.hand = Some(uid);
                }
            }
            _ => return,
        }
        self.changed(Watch::Own);
    }

    /// Gives the player something, if there is room or `force` is set. A new ball comes to hand first.
    pub fn gain(&mut self, id: Id, state: Table, force: bool) -> Option<ItemRef> {
        let def = self.catalog.get(id).filter(|def| def.kind.is_goods())?;
        if !(self.run.has_room_for(def.kind) || force && self.run.items.len() < limits::ITEMS) {
            return None;
        }
        let item = self.run.add_item(def);
        item.state = state;
        let uid = item.uid;
        if def.kind == Kind::Ball && self.run.ante > 0 {
            self.run.move_item(uid, 0);
        }
        self.changed(Watch::Own);
        self.queue.push_back(FollowOn::Cue(Cue::Gain {}, Source::Item(uid)));
        Some(uid)
    }

    /// Notes that a peg came or went, which changes the rules if its kind has any.
    pub fn peg_changed(&mut self, peg: PegRef) {
        let has_rules =
            self.catalog.get(self.run.board.peg(peg).kind).is_some_and(|def| def.hooks.has(Hook::Rules));
        self.changed(if has_rules { Watch::Own } else { Watch::Live });
    }
}

/// Keeps a script's number where the simulation's squares and sums stay finite.
fn tame(n: f64) -> f64 {
    n.clamp(-1e6, 1e6)
}

fn changed(mut ball: sim::Ball, spec: &BallSpec) -> sim::Ball {
    let fields = [
        (&mut ball.at.x, spec.x),
        (&mut ball.at.y, spec.y),
        (&mut ball.velocity.x, spec.vx),
        (&mut ball.velocity.y, spec.vy),
        (&mut ball.size, spec.size),
        (&mut ball.weight, spec.weight),
        (&mut ball.bounce, spec.bounce),
    ];
    for (field, value) in fields {
        *field = value.map_or(*field, tame);
    }
    ball
}
