//! What the player has done: finished runs, records, what they have met, and what that unlocks.
//!
//! A profile changes only by a `Change`, so that two open games can each add theirs to the one file.
//! Every list in it is bounded. Nothing in it reaches a run.

mod keeper;

pub use keeper::Keeper;

use crate::hook::{Catalog, Def, Id, Kind, Outcome, is_default};
use crate::run::{Phase, Run, Setup};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The history keeps this many runs of one mode, and this many in all. Records and totals outlast it.
pub const RUNS_OF_A_MODE: usize = 100;
const RUNS: usize = 500;
/// The most definitions remembered as seen, and the most modes or kits with records.
const SEEN: usize = 10_000;
const RECORDS: usize = 500;
/// The most trinkets that are remembered of one run.
const TRINKETS: usize = 16;

/// What a later release wrote, kept for it.
type Unknown = BTreeMap<String, serde_json::Value>;

/// See the module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The latest first.
    pub history: Vec<Finished>,
    pub modes: BTreeMap<Id, Records>,
    /// For each kit that has won, the difficulty levels that it has beaten.
    pub beaten: BTreeMap<Id, BTreeSet<Id>>,
    pub seen: BTreeSet<Id>,
    /// What the player last chose for a new run.
    pub kit: Option<Id>,
    pub difficulty: Option<Id>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A run in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub seed: String,
    pub mode: Id,
    pub kit: Option<Id>,
    /// The highest of its levels.
    pub difficulty: Option<Id>,
    /// Seconds since 1970, UTC.
    pub ended: f64,
    pub won: bool,
    /// Whether play went on after the victory.
    #[serde(default, skip_serializing_if = "is_default")]
    pub endless: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    pub ante: u32,
    pub drops: u32,
    pub best_drop: f64,
    pub score: f64,
    pub trinkets: Vec<Id>,
    /// The name of its file in the `replays` folder.
    pub replay: String,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The totals and bests of one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// An arcade mode unlocks nothing.
    pub arcade: bool,
    pub runs: u32,
    pub wins: u32,
    /// The furthest reached, in an unfinished run too.
    pub ante: u32,
    pub score: Best,
    pub drop: Best,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A record, and whether the run that set it took a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Best {
    pub value: f64,
    pub assisted: bool,
}

/// Something that happened, to be added to whatever the profile holds by then.
#[derive(Clone, Debug)]
enum Change {
    Met(Vec<Id>),
    Reached { mode: Id, ante: u32 },
    Finished { run: Box<Finished>, arcade: bool, levels: Vec<Id> },
    Chose { kit: Option<Id>, difficulty: Option<Id> },
}

impl Finished {
    fn of(run: &Run, ended: f64, replay: String) -> Self {
        let Setup { kit, difficulty, .. } = super::Shell::setup_like(run, "");
        Self {
            seed: run.seed.to_string(),
            mode: run.mode,
            kit,
            difficulty,
            ended: ended.floor(),
            won: run.endless || run.phase == Phase::Over(Outcome::Won),
            endless: run.endless,
            assisted: run.assisted,
            ante: run.ante,
            drops: run.stats.drops,
            best_drop: run.stats.best_drop,
            score: run.stats.total_score,
            trinkets: run.trinkets().iter().take(TRINKETS).map(|item| item.id).collect(),
            replay,
            unknown: Unknown::new(),
        }
    }

    /// What starts the same run again.
    pub fn setup(&self) -> Setup {
        Setup { mode: Some(self.mode), kit: self.kit, difficulty: self.difficulty, ..Setup::new(&self.seed) }
    }
}

impl Profile {
    /// The best total score in a mode.
    pub fn best(&self, mode: Id) -> f64 {
        self.modes.get(&mode).map_or(0.0, |records| records.score.value)
    }

    /// What the player has yet to do to choose this kit or difficulty level. `None` once it is open,
    /// which the first of each kind always is.
    pub fn lock(&self, def: &Def, catalog: &Catalog) -> Option<String> {
        let before = catalog.of_kind(def.kind).take_while(|other| other.id != def.id);
        let before = before.filter(|other| !other.hidden).last()?;
        if def.kind == Kind::Difficulty {
            let is_beaten = |level: &Def| self.beaten.values().any(|levels| levels.contains(&level.id));
            return (!is_beaten(before) && !is_beaten(def)).then(|| format!("Win a run on {}.", before.name));
        }
        let modes = || self.modes.values().filter(|records| !records.arcade);
        let wins = modes().fold(0u32, |wins, records| wins.saturating_add(records.wins));
        let ante = modes().map(|records| records.ante).fold(1, u32::max);
        let needs = [
            (ante < def.unlock_ante).then(|| format!("Reach ante {}.", def.unlock_ante)),
            (wins < def.unlock_wins).then(|| match def.unlock_wins {
                1 => "Win a run.".into(),
                many => format!("Win {many} runs ({wins} so far)."),
            }),
        ];
        needs.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    /// What `run` shows the player that they had not met.
    fn unmet(&self, run: &Run) -> Vec<Id> {
        let plans = run.choices.iter().chain([&run.round.plan]);
        let planned = plans.flat_map(|plan| {
            [plan.board.map(|id| id.0), plan.boss.map(|id| id.0), plan.prize.map(|id| id.0)]
        });
        let shown = (planned.chain([run.boss, run.skip]).flatten())
            .chain(run.items.iter().map(|item| item.id))
            .chain(run.offers.iter().map(|offer| offer.id))
            .chain(run.board.pegs.iter().map(|peg| peg.kind))
            .chain(run.board.buckets.iter().map(|bucket| bucket.kind));
        let unmet: BTreeSet<_> = shown.filter(|id| !self.seen.contains(id)).collect();
        unmet.into_iter().take(SEEN.saturating_sub(self.seen.len())).collect()
    }

    fn apply(&mut self, change: &Change) {
        match change {
            Change::Met(ids) => self.seen.extend(ids.iter().take(SEEN.saturating_sub(self.seen.len()))),
            Change::Reached { mode, ante } => {
                if let Some(records) = bounded(&mut self.modes, *mode) {
                    records.ante = records.ante.max(*ante);
                }
            }
            Change::Finished { run, arcade, levels } => self.finish(run, *arcade, levels),
            Change::Chose { kit, difficulty } => (self.kit, self.difficulty) = (*kit, *difficulty),
        }
    }

    fn finish(&mut self, run: &Finished, arcade: bool, levels: &[Id]) {
        if let Some(records) = bounded(&mut self.modes, run.mode) {
            records.arcade = arcade;
            // An endless run was counted at its victory.
            records.runs = records.runs.saturating_add((!run.endless).into());
            records.wins = records.wins.saturating_add((run.won && !run.endless).into());
            for (best, value) in [(&mut records.score, run.score), (&mut records.drop, run.best_drop)] {
                if value > best.value {
                    *best = Best { value, assisted: run.assisted };
                }
            }
        }
        if run.won && !arcade {
            let kit = run.kit.unwrap_or(run.mode);
            bounded(&mut self.beaten, kit).into_iter().for_each(|beaten| beaten.extend(levels));
        }

        let is_its_victory =
            |old: &Finished| run.endless && old.won && !old.endless && old.setup() == run.setup();
        if let Some(place) = self.history.iter().position(is_its_victory) {
            self.history.remove(place);
        }
        self.history.insert(0, run.clone());
        let mut alike = 0;
        self.history.retain(|old| {
            alike += usize::from(old.mode == run.mode);
            old.mode != run.mode || alike <= RUNS_OF_A_MODE
        });
        self.history.truncate(RUNS);
    }
}

/// The entry for `id`, unless it is new and the map is full.
fn bounded<T: Default>(map: &mut BTreeMap<Id, T>, id: Id) -> Option<&mut T> {
    (map.len() < RECORDS || map.contains_key(&id)).then(|| map.entry(id).or_default())
}
