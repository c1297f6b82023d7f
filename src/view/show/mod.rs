//! A run made visible and audible. A [`Show`] is fed the run's events, and makes every animation and
//! sound from them, so a mod's items move like the base game's. It only reads the run.
//!
//! Each pass: advance the run by [`Show::steps`], give the events to [`Show::watch`], call
//! [`Show::update`], then draw with [`Show::table`], [`Show::hud`] and [`Show::flyers`].
//! Events in flight are shown at once. Those that end a drop arrive together, and are shown in turn.

mod beats;
mod climax;
mod hud;
pub mod layout;
mod ledger;
mod rack;
mod sparks;
mod table;

pub use hud::gauge;
pub use rack::Handled;
pub use table::Aiming;

use super::art::Cabinet;
use super::ui::Ui;
use super::{Request, Scene, sound};
use crate::hook::{Id, PegRef, Source};
use crate::math::Vec2;
use crate::run::{Event, Phase, Run};
use crate::sim::STEPS_PER_SECOND;
use std::collections::{BTreeMap, VecDeque};

/// The most events that wait to be shown. Beyond it, the oldest are hurried through.
const BACKLOG: usize = 600;
/// The least real time between two flashes of one thing.
const REST: f64 = 0.34;

/// The figures on show, which trail the run's while effects fly to them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Figures {
    points: f64,
    mult: f64,
    score: f64,
    money: i64,
}

/// What one definition added to a drop.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub id: Id,
    pub name: smol_str::SmolStr,
    /// The calls in which it added anything.
    pub calls: u32,
    pub points: f64,
    pub mult: f64,
    /// The product of its factors on the mult.
    pub times: f64,
    pub money: f64,
}

/// What is remembered of a ball in flight.
#[derive(Default)]
struct Streak {
    /// Where it has been, and when.
    trail: VecDeque<(Vec2, f64)>,
    /// Its last bounce: the step, the time, its centre and the normal.
    bounce: Option<(u64, f64, Vec2, Vec2)>,
}

/// See the module.
pub struct Show {
    pub cabinet: Cabinet,
    /// Silent and steady, with no counters to fly to: for a table in the background.
    pub aside: bool,
    /// Seconds shown so far. All the other times are on this clock.
    now: f64,
    /// The part of a step that has passed and not been taken.
    fraction: f64,
    queue: VecDeque<Event>,
    /// When the next event may be shown.
    due: f64,
    /// Events shown in turn since the drop ended. Each is given less time than the last.
    beats: u32,
    /// After the events shown so far, and after the flyers that have landed.
    counted: Figures,
    shown: Figures,
    shares: Vec<Share>,
    /// Each definition's latest script error.
    faults: BTreeMap<Id, String>,
    /// The score of the drop being totted up, and when that began.
    tally: Option<(f64, f64)>,
    /// Pegs that the run has popped and the show has not.
    lingering: Vec<PegRef>,
    pops: u32,
    /// Seconds that the player has really watched, whatever the speed.
    watched: f64,
    /// When each source last acted, on both clocks.
    acted: BTreeMap<Source, (f64, f64)>,
    /// When each counter was last added to.
    bumped: [f64; 4],
    launched: f64,
    /// The kind of the ball last launched, which the run forgets when the drop ends.
    ball: Option<Id>,
    streaks: BTreeMap<u32, Streak>,
    sparks: sparks::Sparks,
    climax: Option<climax::Climax>,
    /// Whether the drop on show has yet to be scored, and whether its clearing hit has been cheered.
    flying: bool,
    cleared: bool,
    zoom: f64,
    shake: f64,
    /// The sounds of this pass. A sort of sound is played once a pass, however many balls ask.
    heard: Vec<std::mem::Discriminant<sound::Cue>>,
}

impl Show {
    pub fn new(cabinet: Cabinet) -> Self {
        Self {
            cabinet,
            aside: false,
            now: 0.0,
            fraction: 0.0,
            queue: VecDeque::new(),
            due: 0.0,
            beats: 0,
            counted: Figures { mult: 1.0, ..Figures::default() },
            shown: Figures { mult: 1.0, ..Figures::default() },
            shares: Vec::new(),
            faults: BTreeMap::new(),
            tally: None,
            lingering: Vec::new(),
            pops: 0,
            watched: 0.0,
            acted: BTreeMap::new(),
            bumped: [f64::MIN; 4],
            launched: f64::MIN,
            ball: None,
            streaks: BTreeMap::new(),
            sparks: sparks::Sparks::default(),
            climax: None,
            flying: false,
            cleared: false,
            zoom: 0.0,
            shake: 0.0,
            heard: Vec::new(),
        }
    }

    /// The steps that are due after `seconds` more of game time. Slow motion makes them fewer, never shorter.
    pub fn steps(&mut self, run: &Run, seconds: f64) -> u32 {
        let due = self.fraction + seconds * self.pace(run) * f64::from(STEPS_PER_SECOND);
        self.fraction = due.fract();
        due as u32
    }

    /// Takes what has happened since the last call.
    pub fn watch(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if let (Event::Call(call), Some(fault)) = (&event, event.fault()) {
                self.faults.insert(call.id, format!("{}:{}: {}", fault.file, fault.line, fault.message));
            }
            match &event {
                Event::Pop { peg, .. } => self.lingering.push(*peg),
                Event::Call(call) if call.reply.effects.is_empty() && call.reply.writes.is_empty() => {
                    continue;
                }
                Event::Call(call) if call.hook.is_question() => continue,
                _ => {}
            }
            self.queue.push_back(event);
        }
    }

    /// Lets `seconds` of game time pass.
    pub fn update(&mut self, ui: &mut Ui, scene: Scene, seconds: f64) {
        self.now += seconds * self.pace(scene.run).max(0.5);
        self.watched += ui.seconds();
        self.heard.clear();
        self.shake = (self.shake - seconds * 2.2).max(0.0);
        self.follow_climax(ui, scene.run, seconds);
        self.land_flyers(ui);
        while self.now >= self.due || self.queue.len() > BACKLOG {
            let Some(event) = self.queue.pop_front() else { break };
            // A time that fell within this frame is kept, so that several short beats can share it.
            self.due = self.due.clamp(self.now - seconds, self.now) + self.beat(ui, scene, event);
        }
        self.count_tally(ui, seconds);
        if !self.is_busy() && self.sparks.flyers.is_empty() {
            let run = scene.run;
            let unpaid = run.payout.iter().filter(|_| run.phase == Phase::Payout).map(|pay| pay.amount);
            let money = unpaid.fold(run.money, i64::saturating_sub);
            self.shown =
                Figures { points: run.drop.points, mult: run.drop.mult, score: run.round.score, money };
            self.counted = self.shown;
            self.flying = run.phase == Phase::Flight;
            self.lingering.clear();
        }
        self.acted.retain(|_, (when, watched)| self.now - *when < 1.0 || self.watched - *watched <= REST);
        self.sparks.age(self.now);
        self.trace_balls(scene);
    }

    /// Whether the end of a drop is still being shown.
    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.now < self.due || self.tally.is_some()
    }

    /// What each definition added to the drop in flight, or else the last, in the order they first acted.
    pub fn shares(&self) -> &[Share] {
        &self.shares
    }

    /// The script error behind a definition's being faulty.
    fn fault_of(&self, id: Id, scene: Scene) -> Option<&str> {
        scene.run.fault(id).and(self.faults.get(&id)).map(String::as_str)
    }

    /// From 1 as the source acts, down to 0 `seconds` later.
    fn glow(&self, source: Source, seconds: f64) -> f64 {
        self.acted.get(&source).map_or(0.0, |(when, _)| self.since(*when, seconds))
    }

    fn since(&self, when: f64, seconds: f64) -> f64 {
        (1.0 - (self.now - when) / seconds).max(0.0)
    }

    /// `x` is on the stage.
    fn sound(&mut self, ui: &mut Ui, cue: sound::Cue, x: f64) {
        let sort = std::mem::discriminant(&cue);
        if !self.aside && !self.heard.contains(&sort) {
            self.heard.push(sort);
            let pan = ((x - 640.0) / 700.0).clamp(-0.7, 0.7) as f32;
            ui.requests.push(Request::Sound(sound::Command::Play { cue, pan }));
        }
    }

    /// Shakes the table and the pad, from 0 to 1.
    pub fn jolt(&mut self, ui: &mut Ui, strength: f64) {
        if !self.aside && strength > self.shake {
            self.shake = strength.min(1.0);
            ui.rumble(self.shake, 0.08 + 0.3 * self.shake);
        }
    }
}
