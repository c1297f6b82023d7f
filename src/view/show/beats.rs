//! What each event looks and sounds like, and how long it holds the stage.

use super::sparks::{Counter, Flyer, Words};
use super::{Figures, REST, Share, Show, layout};
use crate::hook::{Effect, Hook, Kind, Source};
use crate::math::{Vec2, saturate};
use crate::run::{Action, CallRecord, Event, Phase, Touched};
use crate::view::Scene;
use crate::view::art::color_of;
use crate::view::canvas::Color;
use crate::view::sound::Cue;
use crate::view::theme::*;
use crate::view::ui::Ui;

/// Seconds for which a drop's total counts up, and after which it has joined the round's score.
pub(super) const COUNT: f64 = 0.55;
pub(super) const TALLY: f64 = 1.15;

impl Figures {
    pub(super) fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::AddPoints { n } => self.points = saturate(self.points + n),
            Effect::AddMult { n } => self.mult = saturate(self.mult + n),
            Effect::TimesMult { n } => self.mult = saturate(self.mult * n),
            Effect::AddScore { n } => self.score = saturate(self.score + n),
            Effect::AddMoney { n, .. } => self.money = self.money.saturating_add(n as i64),
            _ => {}
        }
    }
}

/// `+3` or `-3`.
pub(super) fn signed(n: f64) -> String {
    format!("{}{}", if n < 0.0 { "" } else { "+" }, figure(n))
}

impl Show {
    /// Shows an event, and gives the seconds until the next may be shown.
    pub(super) fn beat(&mut self, ui: &mut Ui, scene: Scene, event: Event) -> f64 {
        let now = self.now;
        match event {
            Event::Action { action: Action::Launch(_), .. } => {
                (self.counted.points, self.counted.mult) = (0.0, 1.0);
                (self.shown, self.launched, self.pops, self.beats) = (self.counted, now, 0, 0);
                (self.ball, self.cleared, self.flying) = (scene.hand().map(|def| def.id), false, true);
                self.shares.clear();
                self.sparks.flyers.clear();
                self.sound(ui, Cue::Launch, 640.0);
                self.jolt(ui, 0.12);
            }
            Event::Action { action: Action::Choose(_) | Action::Edit(crate::run::Edit::Face(_)), .. } => {
                self.shares.clear();
            }
            Event::Contact { step, ball, position, normal, touched, velocity } => {
                let streak = self.streaks.entry(ball.0).or_default();
                streak.bounce = Some((step, now, position, normal));
                streak.trail.push_back((position, now));
                let at = self.cabinet.to_stage(position - normal * scene.run.rules.ball_radius);
                if let Touched::Peg(peg) = touched {
                    self.act(Source::Peg(peg));
                }
                // A ball that only rolls along something makes no noise.
                if velocity.dot(normal) > 40.0 && !matches!(self.queue.front(), Some(Event::Hit { .. })) {
                    self.sparks.burst(at, PAPER, 3, 70.0, now);
                    self.sound(ui, Cue::Wall, at.x);
                }
            }
            Event::Pass { ball, position, touched, .. }
                if !matches!(self.queue.front(), Some(Event::Hit { .. })) =>
            {
                let color =
                    if let Touched::Peg(peg) = touched { self.color(scene, Source::Peg(peg)) } else { PAPER };
                self.streaks.remove(&ball.0);
                self.sparks.ring(self.cabinet.to_stage(position), 28.0, color, now);
                self.sound(ui, Cue::Warp, 640.0);
            }
            Event::Hit { peg, hits, .. } => {
                let (at, color) = (self.place(scene, Source::Peg(peg)), self.color(scene, Source::Peg(peg)));
                if self.act(Source::Peg(peg)) || self.glow(Source::Peg(peg), 0.01) > 0.0 {
                    self.sparks.ring(at, 36.0 * self.cabinet.scale, color.mix(PAPER, 0.5), now);
                }
                self.sparks.burst(at, color, 5, 130.0, now);
                self.sound(ui, Cue::PegHit(hits.saturating_sub(1)), at.x);
            }
            Event::Pop { peg, .. } => {
                self.lingering.retain(|other| *other != peg);
                let (at, color) = (self.place(scene, Source::Peg(peg)), self.color(scene, Source::Peg(peg)));
                self.sparks.ring(at, 26.0 * self.cabinet.scale, PAPER, now);
                self.sparks.burst(at, color, 7, 170.0, now);
                self.sound(ui, Cue::Pop(self.pops), at.x);
                self.pops += 1;
                let all = f64::from(self.pops) + self.lingering.len() as f64;
                return if self.flying { 0.0 } else { (0.9 / all).min(0.06) };
            }
            Event::Exit { position, bucket: Some(bucket), .. } => {
                let (at, color) =
                    (self.cabinet.to_stage(position), self.color(scene, Source::Bucket(bucket)));
                self.act(Source::Bucket(bucket));
                self.sparks.fountain(Vec2::new(at.x, self.cabinet.field.bottom() - 24.0), color, now);
                self.sound(ui, Cue::Bucket, at.x);
            }
            Event::Scored { .. } if !self.sparks.flyers.is_empty() && self.queue.len() < super::BACKLOG => {
                self.queue.push_front(event);
                return 0.05;
            }
            Event::Scored { points, mult, score, .. } => {
                (self.counted.points, self.counted.mult, self.flying) = (points, mult, false);
                self.shown = self.counted;
                self.counted.score = saturate(self.counted.score + score);
                self.tally = (!scene.is_arcade()).then_some((score, now));
            }
            Event::Phase { phase: Phase::Payout | Phase::Over(_) } => return 0.35,
            Event::Call(call) => return self.call(ui, scene, &call),
            _ => {}
        }
        0.0
    }

    /// Starts a source's flash or jump, unless that would make more than three a second at any game speed.
    fn act(&mut self, source: Source) -> bool {
        let rested = self.acted.get(&source).is_none_or(|(_, watched)| self.watched - watched > REST);
        if rested {
            self.acted.insert(source, (self.now, self.watched));
        }
        rested
    }

    fn color(&self, scene: Scene, source: Source) -> Color {
        scene.def_of(source).map_or(PAPER, color_of)
    }

    /// Where on the stage a source's effects come from.
    fn place(&self, scene: Scene, source: Source) -> Vec2 {
        let run = scene.run;
        let ball = run.board.world.balls().first().map_or(run.rules.launcher(), |ball| ball.at);
        match source {
            Source::Peg(peg) if (peg.0 as usize) < run.board.pegs.len() => {
                self.cabinet.to_stage(run.board.position(peg))
            }
            Source::Bucket(bucket) => self.cabinet.bucket(&run.board, bucket).at(0.5, 0.0),
            Source::Item(uid) if !self.aside => match run.item(uid).map(|item| item.kind) {
                Some(Kind::Trinket) => {
                    let slot = layout::slot(run.slot(uid).unwrap_or(0), layout::slots(run));
                    slot.at(0.0, 0.5) + Vec2::new(-72.0, 26.0)
                }
                Some(Kind::Boss) => layout::BOSS.at(1.1, 0.5),
                _ if !self.flying => layout::BAG.at(-0.1, 0.2),
                _ => self.cabinet.to_stage(ball),
            },
            _ => self.cabinet.to_stage(ball),
        }
    }

    fn call(&mut self, ui: &mut Ui, scene: Scene, call: &CallRecord) -> f64 {
        let def = scene.def_of(call.source).or(scene.def(call.id));
        let (from, color) = (self.place(scene, call.source), def.map_or(PAPER, color_of));
        let mut share = Share {
            id: def.map_or(call.id, |def| def.id),
            name: def.map(|def| def.name.clone()).unwrap_or_default(),
            calls: 1,
            points: 0.0,
            mult: 0.0,
            times: 1.0,
            money: 0.0,
        };
        let mut spoke = false;
        for effect in &call.reply.effects {
            let (words, ink, counter) = match effect {
                Effect::AddPoints { n } if self.flying && *n != 0.0 => {
                    share.points += n;
                    (Words::Plus(*n, ""), SKY, Some(Counter::Points))
                }
                Effect::AddMult { n } if self.flying && *n != 0.0 => {
                    share.mult += n;
                    (Words::Plus(*n, " mult"), TOMATO, Some(Counter::Mult))
                }
                Effect::TimesMult { n } if self.flying && *n != 1.0 => {
                    share.times *= n;
                    self.sound(ui, Cue::TimesMult, from.x);
                    self.jolt(ui, 0.3);
                    (Words::Times(*n), TOMATO, Some(Counter::Mult))
                }
                // The payout has a slip of its own.
                Effect::AddMoney { n, .. } if call.hook != Hook::RoundEnd && n.abs() >= 1.0 => {
                    share.money += n.trunc();
                    self.sound(ui, Cue::Coin, from.x);
                    (Words::Money(*n as i64), BRASS, Some(Counter::Money))
                }
                Effect::AddScore { n } => (Words::Plus(*n, " score"), PAPER, Some(Counter::Score)),
                Effect::AddDrops { n } => (
                    Words::Plus(*n as f64, if n.unsigned_abs() == 1 { " drop" } else { " drops" }),
                    MINT,
                    None,
                ),
                Effect::Say { text } => {
                    // The mode's own name would not tell the player what they did to earn this.
                    if def.is_some_and(|def| def.kind == Kind::Mode) {
                        share.name = text.trim_end_matches('!').into();
                    }
                    (Words::Plain(text.to_string()), color, None)
                }
                other => {
                    self.stagecraft(ui, scene, call, other, color);
                    continue;
                }
            };
            self.counted.apply(effect);
            let from = from - Vec2::new(0.0, 22.0);
            let loud = !matches!(call.source, Source::Peg(_)) || counter != Some(Counter::Points);
            self.sparks.fly(Flyer {
                words,
                source: call.source,
                ink,
                loud,
                from,
                counter,
                figures: self.counted,
                born: self.now,
            });
            spoke = true;
        }
        if (share.points, share.mult, share.times, share.money) != (0.0, 0.0, 1.0, 0.0) {
            self.credit(share);
        }
        if let Some(name) =
            def.and_then(|def| def.sound.as_deref()).filter(|_| !call.reply.effects.is_empty())
        {
            self.named_sound(ui, call, name);
        }

        let Some(def) = def.filter(|def| def.kind.is_goods() || def.kind == Kind::Boss) else { return 0.0 };
        if self.act(call.source)
            && let (Source::Item(uid), Kind::Trinket) = (call.source, def.kind)
            && !call.reply.effects.is_empty()
        {
            self.sound(ui, Cue::Trinket(scene.run.slot(uid).unwrap_or(0) as u32), from.x);
        }
        if !spoke || !matches!(call.hook, Hook::DropEnd | Hook::DropScored) {
            return 0.0;
        }
        self.beats += 1;
        0.36 * 0.88f64.powi(self.beats as i32)
    }

    fn credit(&mut self, share: Share) {
        let Some(total) =
            self.shares.iter_mut().find(|total| (total.id, &total.name) == (share.id, &share.name))
        else {
            return self.shares.push(share);
        };
        (total.calls, total.times) = (total.calls.saturating_add(1), saturate(total.times * share.times));
        (total.points, total.mult) =
            (saturate(total.points + share.points), saturate(total.mult + share.mult));
        total.money = saturate(total.money + share.money);
    }

    /// The effects that put no words on the stage.
    fn stagecraft(&mut self, ui: &mut Ui, scene: Scene, call: &CallRecord, effect: &Effect, color: Color) {
        match effect {
            Effect::Flash { flash } => {
                let (color, bright) = (flash.color.map_or(color, Color::from), self.act(Source::Nobody));
                let cue = self.sparks.flash(self.cabinet, flash, color, self.now, bright);
                if cue == Cue::Blast {
                    self.jolt(ui, 0.45);
                }
                self.sound(ui, cue, 640.0);
            }
            Effect::PlaySound { sound } => self.named_sound(ui, call, sound),
            Effect::Shake { strength } => self.jolt(ui, *strength),
            Effect::RestorePeg { peg } | Effect::ConvertPeg { peg, .. } | Effect::ArmorPeg { peg, .. }
                if call.hook != Hook::RoundStart =>
            {
                let peg = Source::Peg(*peg);
                self.act(peg);
                self.sparks.ring(self.place(scene, peg), 22.0 * self.cabinet.scale, color, self.now);
                self.sound(ui, Cue::Warp, 640.0);
            }
            _ => {}
        }
    }

    fn named_sound(&mut self, ui: &mut Ui, call: &CallRecord, name: &str) {
        if let Some(cue) = Cue::named(name).or_else(|| ui.clip(call.id, name)) {
            self.sound(ui, cue, 640.0);
        }
    }

    pub(super) fn land_flyers(&mut self, ui: &mut Ui) {
        while let Some(flyer) = self.sparks.flyers.pop_front_if(|flyer| self.now - flyer.born >= Flyer::LIFE)
        {
            let score = if self.tally.is_some() { self.shown.score } else { flyer.figures.score };
            self.shown = Figures { score, ..flyer.figures };
            if let Some(counter) = flyer.counter {
                self.bumped[counter as usize] = self.now;
                if flyer.loud && counter != Counter::Money {
                    self.sound(ui, if counter == Counter::Mult { Cue::Mult } else { Cue::Points }, 300.0);
                }
            }
        }
    }

    pub(super) fn count_tally(&mut self, ui: &mut Ui, seconds: f64) {
        let Some((score, began)) = self.tally else { return };
        let age = self.now - began;
        let tick = |age: f64| (age.clamp(0.0, COUNT) / COUNT * 8.0) as u32;
        if score > 0.0 && tick(age) != tick(age - seconds) {
            self.sound(ui, Cue::Tally(tick(age)), 640.0);
        }
        if age >= TALLY {
            (self.tally, self.shown.score) = (None, self.counted.score);
            self.bumped[Counter::Score as usize] = self.now;
            if score > 0.0 {
                self.sound(ui, Cue::Total, 300.0);
                self.jolt(ui, 0.15 + 0.35 * (score / self.counted.score).min(1.0));
            }
        }
    }
}
