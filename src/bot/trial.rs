//! Trials: a short round played on one sample board, to compare builds.
//!
//! Every build meets the same board, aims and dice, so most take the same paths, and a few drops tell
//! them apart. Gains are natural logarithms of a ratio of scores: 0.1 is about 10% more.

use super::aim::fan;
use super::foresight::Foresight;
use super::glance::{Eye, Glance, follow};
use crate::forecast::rehearsal;
use crate::hook::{ItemRef, Outcome, RoundPlan};
use crate::math::Aim;
use crate::run::{Action, Phase, Run, Stage};

/// A round is judged by this many drops: its first ones, and its last.
const DROPS: usize = 4;
/// A trial takes the best of this many aims by the guide, so that a good first hit counts.
const GLANCES: u32 = 4;
/// How far gains usually lie from what was expected of them.
const SPREAD: f64 = 0.3;

/// A state of the run that has played the trial round.
pub(super) struct Build {
    pub run: Run,
    /// Each at least 1, and scaled to stand for the drops that were left out.
    drops: Vec<f64>,
    /// The run after the last drop.
    played: Run,
    /// The run after the payout.
    paid: Run,
}

impl Build {
    /// The score of a round in which every drop is played.
    pub fn score(&self) -> f64 {
        self.drops.iter().sum::<f64>().max(1.0)
    }

    /// The money that the round brought.
    pub fn income(&self) -> i64 {
        self.paid.money - self.run.money
    }

    /// The more that the two builds' drops differ by chance, the nearer it is to what was `expected`.
    pub fn gain_over(&self, other: &Self, expected: f64) -> f64 {
        let (ours, theirs) = (self.score(), other.score());
        let gaps = self.drops.iter().zip(&other.drops).map(|(a, b)| a / ours - b / theirs);
        let trust = SPREAD * SPREAD / (SPREAD * SPREAD + gaps.map(|gap| gap * gap).sum::<f64>());
        trust * libm::log(ours / theirs) + (1.0 - trust) * expected
    }
}

/// See the module.
pub(super) struct Trials<'a> {
    sight: &'a Foresight<'a>,
    stage: Stage,
    /// The first build's look at the board, and what it aimed at in each drop.
    eye: Option<Eye<'a>>,
    shots: Vec<Glance>,
}

impl<'a> Trials<'a> {
    /// Builds the plan's board with dice of its own.
    pub fn new(sight: &'a Foresight<'a>, run: &Run, plan: RoundPlan) -> Self {
        Self {
            sight,
            stage: Stage::new(rehearsal(run, sight.dice(0)), plan, sight),
            eye: None,
            shots: vec![],
        }
    }

    /// A rehearsal at the start of the trial round.
    pub fn staged(&self, run: &Run) -> Run {
        let mut staged = rehearsal(run, self.sight.dice(0));
        self.stage.start(&mut staged, self.sight);
        staged
    }

    pub fn tried(&mut self, run: Run) -> Build {
        let (mut played, mut drops) = (self.staged(&run), vec![]);
        while played.phase == Phase::Aim && played.drops_left() > 0 && drops.len() < DROPS {
            if drops.len() == DROPS - 1 {
                played.round.used += (played.drops_left() - 1).min(1000) as u32;
            }
            let aim = self.aim(&played, drops.len());
            let Some(score) = aim.and_then(|aim| self.sight.drop(&mut played, aim)) else { break };
            drops.push(score.clamp(1.0, 1e300));
        }
        let scale =
            (f64::from(played.round.used) + played.drops_left().min(1000) as f64) / drops.len() as f64;
        drops.iter_mut().for_each(|score| *score *= scale);
        let paid = self.paid(played.clone());
        if paid.phase == Phase::Over(Outcome::Lost) {
            drops.clear();
        }
        Build { run, drops, played, paid }
    }

    /// What a build would be paid for the round if it held this much money.
    pub fn payout(&self, build: &Build, money: i64) -> i64 {
        let mut played = build.played.clone();
        played.money = money;
        self.paid(played).money - money
    }

    /// The factor on a build's score from what one round does to an item's state. `None` if the item
    /// does not last the round.
    pub fn growth(&mut self, build: &Build, uid: ItemRef) -> Option<f64> {
        let grown = &build.paid.item(uid)?.state;
        if *grown == build.run.item(uid)?.state {
            return Some(1.0);
        }
        let mut later = build.run.clone();
        later.items.iter_mut().find(|item| item.uid == uid)?.state = grown.clone();
        Some(self.tried(later).score() / build.score())
    }

    fn paid(&self, mut played: Run) -> Run {
        // Any action makes the run see that the round is won.
        (played.practice, played.round.won) = (false, true);
        _ = played.apply(&Action::Assist, self.sight, None);
        played
    }

    /// The aim that the first build took, if it still leads to the same peg.
    fn aim(&mut self, run: &Run, drop: usize) -> Option<Aim> {
        if let Some(&shot) = self.shots.get(drop)
            && follow(self.sight, run, shot.aim).is_some_and(|(seen, _)| seen == shot)
        {
            return Some(shot.aim);
        }
        let aims = fan(run, GLANCES, self.sight.stream("trial").numbered(drop as u64));
        let shot = self.eye.get_or_insert_with(|| Eye::new(self.sight, run)).best(run, aims)?;
        if self.shots.len() == drop {
            self.shots.push(shot);
        }
        Some(shot.aim)
    }
}
