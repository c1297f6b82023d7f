//! A run: plain data that only [`Run::apply`] and [`Run::advance`] change.
//!
//! The same actions at the same steps give the same run, however the steps are split into calls,
//! and whether or not it was cloned or saved in between.

mod action;
pub mod api;
mod ask;
mod board;
mod call;
mod derive;
mod effects;
mod event;
mod flight;
mod flow;
mod items;
pub mod limits;
mod repair;
mod stage;
mod turn;

pub use action::{Action, Edit};
pub use ask::Purchase;
pub use board::{Board, Bucket, Peg};
pub use event::{CallRecord, Event, Log, Touched};
pub use flight::{Flight, Timer};
pub use flow::Setup;
pub use items::Item;
pub use stage::Stage;

use crate::hook::{Hook, Id, ItemRef, Outcome, RoundPlan, Rules, Source, Table, Watch, is_default};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::sync::Arc;

/// What the run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The choice of the next round.
    Choose,
    /// A launch. Steps pass only if something on the board moves.
    Aim,
    /// The end of the drop. At least one ball is in flight.
    Flight,
    /// The player to take the payout.
    Payout,
    /// The player to leave the shop.
    Shop,
    Over(Outcome),
}

/// Where rolls come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dice {
    /// The run's own streams.
    #[default]
    Run,
    /// A chance below 1 fails, and a range gives its middle.
    Off,
    /// Streams that owe nothing to the run's seed.
    Own(u32),
    /// The run's own streams, but every chance between 0 and 1 comes out this way. For tests.
    Fixed(bool),
}

/// The round being played, or else the last one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub plan: RoundPlan,
    pub score: f64,
    /// Drops launched.
    pub used: u32,
    /// Drops that scripts gave or took.
    pub extra: i64,
    /// Whether a script declared it won.
    pub won: bool,
}

/// Something on sale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub id: Id,
    /// Before `price` hooks; see [`Run::price`].
    pub price: i64,
    pub sold: bool,
}

/// A line of a payout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pay {
    pub source: Source,
    pub label: SmolStr,
    pub amount: i64,
}

/// The run's figures so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    /// Drops that have ended.
    pub drops: u32,
    pub hits: u32,
    pub rounds_won: u32,
    pub best_drop: f64,
    pub total_score: f64,
}

/// A definition that has failed in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faulty {
    pub id: Id,
    /// Whether it ran away, and so is not called again in this round.
    pub off: bool,
}

/// What a definition has used of its budgets since the drop or the action began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Spent {
    id: Id,
    fuel: u32,
    follow_ons: u32,
}

/// See the module. Its fields are public to be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: SmolStr,
    pub mode: Id,
    /// Steps since the run began. Each action is stamped with it.
    pub step: u64,
    pub phase: Phase,
    /// From 1.
    pub ante: u32,
    /// The round within the ante, from 1.
    pub round_number: u32,
    pub money: i64,
    /// Everything whose hooks run, sorted by kind, and so in call order.
    pub items: Vec<Item>,
    /// The ball that is in flight or next.
    pub hand: Option<ItemRef>,
    /// The boss that ends this ante.
    pub boss: Option<Id>,
    /// The rounds on offer while choosing.
    pub choices: Vec<RoundPlan>,
    /// The prize for skipping, if the round may be skipped.
    pub skip: Option<Id>,
    pub round: Round,
    pub board: Board,
    /// The drop in flight, or else the round's last.
    pub drop: Flight,
    pub timers: Vec<Timer>,
    pub rules: Arc<Rules>,
    pub payout: Vec<Pay>,
    pub offers: Vec<Offer>,
    /// Rerolls in this visit to the shop.
    pub rerolls: u32,
    pub flags: Table,
    pub stats: Stats,
    pub faulty: Vec<Faulty>,
    /// Whether play went on after the victory.
    pub endless: bool,
    /// Whether the player took a hint.
    pub assisted: bool,
    /// Whether the Workshop changed it.
    pub edited: bool,
    /// Whether the round goes on whatever its score and drops.
    pub practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Dice,
    /// How far each definition's stream for each hook has been drawn in this round.
    rolls: Vec<(Id, Hook, u32)>,
    spent: Vec<Spent>,
    watch: Watch,
    /// A script's verdict, waiting for the drop to end.
    ending: Option<Outcome>,
    next_item: u32,
}

impl Run {
    /// 16 hex digits that cover all game state and nothing else.
    pub fn hash(&self) -> String {
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).unwrap_or_default()))
    }

    /// The score that wins the round, under the rules in force.
    pub fn target(&self) -> Option<f64> {
        self.target_of(&self.round.plan)
    }

    /// The score that would win a planned round, under the rules in force.
    pub fn target_of(&self, plan: &RoundPlan) -> Option<f64> {
        plan.target.map(|target| crate::math::saturate(target * self.rules.target).floor())
    }

    /// Launches left in the round.
    pub fn drops_left(&self) -> i64 {
        self.rules.drops.saturating_add(self.round.extra).saturating_sub(self.round.used.into()).max(0)
    }

    /// What the round would score if each of its drops were as good as those so far. `None` before the first.
    pub fn pace(&self) -> Option<f64> {
        let used = Some(f64::from(self.round.used)).filter(|&used| used > 0.0)?;
        Some(crate::math::saturate(self.round.score / used * (used + self.drops_left() as f64)))
    }

    pub fn in_round(&self) -> bool {
        matches!(self.phase, Phase::Aim | Phase::Flight)
    }

    /// Whether this definition has failed in this round, and how.
    pub fn fault(&self, id: Id) -> Option<Faulty> {
        self.faulty.iter().copied().find(|faulty| faulty.id == id)
    }

    /// The definition and state of a source, if it is still in the game.
    pub fn source(&self, source: Source) -> Option<(Id, &Table)> {
        match source {
            Source::Item(item) => self.item(item).map(|item| (item.id, &item.state)),
            Source::Peg(peg) => self.board.pegs.get(peg.0 as usize).map(|peg| (peg.kind, &peg.state)),
            Source::Bucket(bucket) => self.board.buckets.get(bucket.0 as usize).map(|b| (b.kind, &b.state)),
            Source::Nobody => None,
        }
    }

    fn state_mut(&mut self, source: Source) -> Option<&mut Table> {
        match source {
            Source::Item(item) => self.item_mut(item).map(|item| &mut item.state),
            Source::Peg(peg) => self.board.pegs.get_mut(peg.0 as usize).map(|peg| &mut peg.state),
            Source::Bucket(bucket) => self.board.buckets.get_mut(bucket.0 as usize).map(|b| &mut b.state),
            Source::Nobody => None,
        }
    }
}
