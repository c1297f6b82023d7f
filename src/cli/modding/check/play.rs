//! Plays one definition through real drops, faked contacts, rounds and shops, so that each of its
//! hooks is called, and checks on the way that the guide and saves stay exact.

use crate::bot::{Next, Player, Style};
use crate::cli::modding::harness::{Harness, Scene, rows};
use crate::forecast;
use crate::hook::*;
use crate::math::Aim;
use crate::run::{Action, Dice, Edit, Event, Phase, Run, Setup};
use crate::sim::STEPS_PER_SECOND;
use std::collections::BTreeSet;

const ANGLES: [f64; 4] = [-24.0, 71.0, 3.0, -58.0];
/// Where in a drop it is saved, and how long the copy is played beside it.
const SAVED_AT: u32 = STEPS_PER_SECOND * 3 / 4;
const LONGEST_FLIGHT: u32 = STEPS_PER_SECOND * 60;
const HITS: u32 = 30;
const DECISIONS: u32 = 200;
const MONEY: i64 = 100;

/// What came to light.
#[derive(Default)]
pub struct Findings {
    /// Each script error once.
    pub faults: Vec<Fault>,
    /// The hooks that were called, of any definition.
    pub reached: BTreeSet<(Id, Hook)>,
    /// Each of its hooks with each `game` function that it called.
    pub effects: BTreeSet<(Hook, &'static str)>,
    /// The promises that did not hold.
    pub broken: BTreeSet<&'static str>,
    pub drops: usize,
}

struct Play<'a> {
    harness: Harness<'a>,
    /// A second VM, into which saves are loaded.
    twin: &'a dyn Scripts,
    def: &'a Def,
    findings: &'a mut Findings,
}

/// Plays it twice: alone, early, poor and out of luck; then in company, late, rich and lucky.
pub fn play(def: &Def, scripts: &dyn Scripts, twin: &dyn Scripts) -> Result<Findings, String> {
    let mut findings = Findings::default();
    for (lucky, angles) in [false, true].into_iter().zip(ANGLES.chunks(2)) {
        let scene = scene(def, scripts.catalog(), lucky);
        let mut play =
            Play { harness: Harness::new(scripts, scene.clone())?, twin, def, findings: &mut findings };
        play.course(angles);
        if def.kind == Kind::Mode {
            let run =
                Run::new(&Setup { mode: Some(def.id), ..Setup::new(&scene.setup.seed) }, scripts, None)?;
            play.harness.run = run;
            play.as_the_bot();
        }
        play.take_stock();
    }
    Ok(findings)
}

/// The first definition of a kind that is not `def`, from the base game if it has one.
fn other(catalog: &Catalog, kind: Kind, def: &Def) -> Option<Id> {
    let others =
        || catalog.of_kind(kind).filter(|other| other.id != def.id && !other.hidden).map(|other| other.id);
    others().find(|id| id.mod_id() == Id::BASE).or_else(|| others().next())
}

fn scene(def: &Def, catalog: &Catalog, lucky: bool) -> Scene {
    let own = |kind| (def.kind == kind).then_some(def.id);
    let is_arcade = def.kind == Kind::Mode && def.arcade;
    let company = other(catalog, Kind::Trinket, def).filter(|_| lucky && !is_arcade);
    let held = (def.kind.is_goods() && def.kind != Kind::Ball).then_some(def.id);
    let setup = Setup {
        mode: own(Kind::Mode),
        kit: own(Kind::Kit),
        difficulty: own(Kind::Difficulty),
        give: [company, held, held.filter(|_| lucky), company].into_iter().flatten().collect(),
        ball: own(Kind::Ball),
        boss: own(Kind::Boss).or(other(catalog, Kind::Boss, def).filter(|_| lucky)),
        board: own(Kind::Board).or(other(catalog, Kind::Board, def).filter(|_| !is_arcade)),
        ..Setup::new(if lucky { "lucky" } else { "unlucky" })
    };
    let mode = catalog.of_kind(Kind::Mode).find(|mode| own(Kind::Mode).is_none_or(|own| own == mode.id));
    let in_the_way = |peg: PegSpec| PegSpec { y: 170.0, ..peg };
    Scene {
        setup,
        pegs: own(Kind::Peg)
            .map_or(vec![], |id| rows(10, |_| Some(PegId(id))).into_iter().map(in_the_way).collect()),
        money: Some(if lucky { MONEY } else { 0 }),
        ante: mode.map(|mode| mode.antes.saturating_sub(1)).filter(|_| lucky),
        dice: Dice::Fixed(lucky),
        ..Scene::default()
    }
}

impl<'a> Play<'a> {
    fn course(&mut self, angles: &[f64]) {
        let (def, catalog) = (self.def, self.twin.catalog());
        if def.kind == Kind::Bucket {
            self.step(|harness| harness.bucket_of(BucketId(def.id)));
        }
        angles.iter().for_each(|&angle| self.real_drop(angle));
        self.faked_drop();
        self.step(|harness| {
            harness.effect(Effect::AddScore { n: harness.run.target().unwrap_or(0.0) * 0.6 })
        });
        self.step(|harness| harness.hit_new(Harness::middle_peg(None)).and_then(|_| harness.finish()));

        let spare = other(catalog, Kind::Trinket, def);
        let last = |harness: &Harness, id| {
            harness.run.items.iter().rfind(|item| Some(item.id) == id).map(|item| item.uid)
        };
        let fates: [fn(ItemRef) -> Action; 3] = [
            |item| Action::Move(item, 0),
            Action::Sell,
            |item| Action::Edit(Edit::Effect(Effect::Destroy { item: Some(item) })),
        ];
        for fate in fates {
            self.step(|harness| spare.map_or(Ok(()), |spare| harness.edit(Edit::Give(spare))));
            self.step(|harness| last(harness, spare).map_or(Ok(()), |item| harness.act(fate(item))));
        }

        // Losing, and being sold, may be the end of it, so the run goes on from before.
        self.aside(|harness| {
            harness.run.round.score = 0.0;
            harness.lose()
        });
        self.step(Harness::win);
        self.step(Harness::ensure_shop);
        self.step(|harness| harness.effect(Effect::AddMoney { n: MONEY as f64, label: None }));
        self.step(|harness| harness.act(Action::Reroll));
        for id in
            [other(catalog, Kind::Ball, def), def.kind.is_goods().then_some(def.id)].into_iter().flatten()
        {
            self.step(|harness| harness.offer(id).and_then(|place| harness.act(Action::Buy(place))));
        }
        self.aside(|harness| {
            last(harness, Some(def.id)).map_or(Ok(()), |item| harness.act(Action::Sell(item)))
        });
        self.step(|harness| harness.reach_choice().and_then(|()| harness.act(Action::Skip)));
        self.step(Harness::next_round);
        self.step(|harness| harness.hit_new(Harness::middle_peg(None)));
        self.step(Harness::reach_choice);
    }

    /// Makes a move with the definition in play, and reads its card. The game may refuse the move.
    fn step<T>(&mut self, act: impl FnOnce(&mut Harness<'a>) -> Result<T, String>) {
        let (harness, def) = (&mut self.harness, self.def);
        let source =
            harness.run.items.iter().find(|item| item.id == def.id).map(|item| Source::Item(item.uid));
        if source.is_none() && def.kind.is_goods() {
            let _ = harness.edit(Edit::Give(def.id));
        }
        let _ = act(harness);
        for source in source.into_iter().chain([Source::Nobody]) {
            self.findings.note(harness.run.text_fault(def, source, &harness.rig).as_deref());
        }
        self.findings.reached.insert((def.id, Hook::Describe));
    }

    fn aside(&mut self, act: impl FnOnce(&mut Harness) -> Result<(), String>) {
        let before = self.harness.run.clone();
        self.step(act);
        self.harness.run = before;
    }

    fn real_drop(&mut self, angle: f64) {
        self.step(|_| Ok(()));
        let harness = &mut self.harness;
        let guide = forecast::guide(&harness.run, Aim::from_degrees(angle), &harness.rig);
        if harness.launch(angle).is_err() {
            return;
        }
        harness.fly(SAVED_AT);
        let saved = serde_json::to_vec(&harness.run).unwrap_or_default();
        let mut loaded = serde_json::from_slice::<Run>(&saved).ok().filter(|run| run.validate().is_ok());
        if harness.run.phase == Phase::Flight {
            harness.fly(LONGEST_FLIGHT);
            loaded.iter_mut().for_each(|run| _ = run.advance(LONGEST_FLIGHT, self.twin, None));
        }
        let checks = [
            (guide.first == harness.run.drop.first_contact, "the guide differs from the real flight"),
            (loaded.as_ref() == Some(&harness.run), "a drop that is saved and loaded ends differently"),
        ];
        self.findings.broken.extend(checks.iter().filter(|(holds, _)| !holds).map(|(_, promise)| promise));
        self.findings.drops += 1;
        self.step(Harness::finish);
    }

    /// Everything that a ball can meet, in one long drop, and then each bucket.
    fn faked_drop(&mut self) {
        let (def, catalog) = (self.def, self.twin.catalog());
        self.step(Harness::ensure_flight);
        self.harness.rig.owes_luck.set(true);
        let kinds =
            catalog.of_kind(Kind::Peg).filter(|kind| kind.id == def.id || !kind.hidden).take(HITS as usize);
        let kinds =
            (def.kind == Kind::Peg).then_some(def).into_iter().chain(kinds).map(|kind| Some(PegId(kind.id)));
        for kind in kinds.chain((0..HITS).map(|_| None)) {
            let hit_twice = |harness: &mut Harness| {
                harness.hit_new(Harness::middle_peg(kind)).and_then(|peg| harness.hit(peg).map(|()| peg))
            };
            match kind {
                Some(PegId(id)) if id == def.id => self.step(|harness| {
                    hit_twice(harness).and_then(|peg| harness.effect(Effect::PopPeg { peg }))
                }),
                _ => drop(hit_twice(&mut self.harness)),
            }
        }
        for &side in Side::ALL {
            self.step(|harness| harness.wall(side));
        }
        self.step(|harness| harness.act(Action::Press));
        let due = self.harness.run.timers.iter().map(|timer| timer.steps).max().unwrap_or(0);
        self.step(|harness| harness.edit(Edit::Wait(due.min(LONGEST_FLIGHT))));
        for bucket in (0..self.harness.run.board.buckets.len() as u32).map(BucketRef) {
            self.step(|harness| harness.sink(bucket));
        }
        self.step(Harness::finish);
        self.harness.rig.owes_luck.set(false);
    }

    fn as_the_bot(&mut self) {
        let (player, Harness { run, rig, log, .. }) = (Player::new(Style::Random), &mut self.harness);
        (0..DECISIONS).any(|_| matches!(player.play(run, rig, Some(log)).next, Next::Done));
    }

    fn take_stock(self) {
        for event in &self.harness.log {
            self.findings.note(event.fault());
            let Event::Call(call) = event else { continue };
            self.findings.reached.insert((call.id, call.hook));
            if call.id == self.def.id {
                self.findings
                    .effects
                    .extend(call.reply.effects.iter().map(|effect| (call.hook, effect.parts().0)));
            }
        }
    }
}

impl Findings {
    /// One error a line is enough, whatever numbers its message holds.
    fn note(&mut self, fault: Option<&Fault>) {
        let is_new = |fault: &&Fault| {
            self.faults.iter().all(|other| (&other.file, other.line) != (&fault.file, fault.line))
        };
        self.faults.extend(fault.filter(is_new).cloned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lua::{Sources, Vm};
    use std::cell::Cell;
    use std::sync::Arc;

    /// Kicks the ball by a count that it keeps outside the run, as no Lua script can.
    struct Leaky(Vm, Cell<f64>);

    impl Scripts for Leaky {
        fn catalog(&self) -> &Arc<Catalog> {
            self.0.catalog()
        }

        fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
            if def.id.mod_id() == "m" {
                self.1.update(|count| count + 1.0);
                context.reply().effects.push(Effect::KickBall {
                    ball: BallRef(0),
                    vx: self.1.get() % 50.0,
                    vy: 0.0,
                });
            }
            self.0.call(def, hook, context)
        }
    }

    #[test]
    fn state_outside_the_run_is_caught_breaking_the_guide_and_saves() {
        let text = "trinket { id = 'a', on_launch = function() end, on_peg_hit = function() end }";
        let load = || Vm::load(&Sources::base().with_text("m", text));
        let (sound, leaky) = (load(), Leaky(load(), Cell::new(0.0)));
        let def = sound.catalog().get(Id::new("m:a")).unwrap();
        assert_eq!(play(def, &sound, &sound).unwrap().broken.len(), 0);
        assert_eq!(play(def, &leaky, &leaky).unwrap().broken.len(), 2);
    }
}
