//! Trials: whole rounds played on one sample board, to compare builds.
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

/// A longer round is judged by this many of its drops.
const MOST_DROPS: usize = 8;
/// A trial takes the best of this many aims by the guide, so that a good first hit counts.
const GLANCES: u32 = 4;
/// How far gains usually lie from what was expected of them.
const SPREAD: f64 = 0.3;

/// One round of one build.
struct Sample {
    /// Each at least 1, and scaled to stand for the drops that were not played.
    drops: Vec<f64>,
    /// The run after the payout.
    end: Run,
}

/// A state of the run, and the rounds that it has been tried in.
pub(super) struct Build {
    pub run: Run,
    samples: Vec<Sample>,
}

impl Build {
    /// The mean score of a round in which every drop is played.
    pub fn score(&self) -> f64 {
        total(&self.samples) / self.samples.len() as f64
    }

    /// The money that a round brings beyond what it brings `other`.
    pub fn income_over(&self, other: &Self) -> f64 {
        let income = |build: &Self, sample: &Sample| (sample.end.money - build.run.money) as f64;
        let rounds = self.samples.iter().zip(&other.samples);
        let count = rounds.len() as f64;
        rounds.map(|(ours, theirs)| income(self, ours) - income(other, theirs)).sum::<f64>() / count
    }

    /// The gain over `other` in the rounds that both have played. The more their drops differ by
    /// chance, the nearer it is drawn to what was `expected`.
    pub fn gain_over(&self, other: &Self, expected: f64) -> f64 {
        let rounds = self.samples.len().min(other.samples.len());
        let (ours, theirs) = (&self.samples[..rounds], &other.samples[..rounds]);
        let (our_total, their_total) = (total(ours), total(theirs));
        let pairs = ours.iter().zip(theirs).flat_map(|(ours, theirs)| ours.drops.iter().zip(&theirs.drops));
        let noise: f64 = pairs.map(|(a, b)| a / our_total - b / their_total).map(|gap| gap * gap).sum();
        let trust = SPREAD * SPREAD / (SPREAD * SPREAD + noise);
        trust * libm::log(our_total / their_total) + (1.0 - trust) * expected
    }
}

fn total(samples: &[Sample]) -> f64 {
    samples.iter().flat_map(|sample| &sample.drops).sum::<f64>().max(1.0)
}

/// See the module.
pub(super) struct Trials<'a> {
    sight: &'a Foresight<'a>,
    stage: Stage,
    /// For each round and drop, what the first build to come there aimed at.
    shots: Vec<Vec<Glance>>,
}

impl<'a> Trials<'a> {
    /// Builds the plan's board with dice of its own.
    pub fn new(sight: &'a Foresight<'a>, run: &Run, plan: RoundPlan) -> Self {
        Self { sight, stage: Stage::new(rehearsal(run, sight.dice(0)), plan, sight), shots: vec![] }
    }

    /// The run as a build that has played its first round.
    pub fn tried(&mut self, run: Run) -> Build {
        Build { samples: vec![self.round(&run, 0)], run }
    }

    /// Lets a build play on until it has played this many rounds, each from the same start.
    pub fn extend(&mut self, build: &mut Build, rounds: usize) {
        for nth in build.samples.len()..rounds {
            build.samples.push(self.round(&build.run, nth));
        }
    }

    /// The factor on a tried build's score from what one round does to an item's state. `None` if the
    /// item does not last the round.
    pub fn growth(&mut self, build: &Build, uid: ItemRef) -> Option<f64> {
        let grown = &build.samples[0].end.item(uid)?.state;
        if *grown == build.run.item(uid)?.state {
            return Some(1.0);
        }
        let mut later = build.run.clone();
        later.items.iter_mut().find(|item| item.uid == uid)?.state = grown.clone();
        Some(total(&[self.round(&later, 0)]) / total(&build.samples[..1]))
    }

    fn round(&mut self, run: &Run, nth: usize) -> Sample {
        let mut run = rehearsal(run, self.sight.dice(nth));
        self.stage.start(&mut run, self.sight);
        let mut drops = vec![];
        while run.phase == Phase::Aim && run.drops_left() > 0 && drops.len() < MOST_DROPS {
            let Some(aim) = self.aim(&run, nth, drops.len()) else { break };
            let Some(score) = self.sight.drop(&mut run, aim) else { break };
            drops.push(score.clamp(1.0, 1e300));
        }
        let unplayed = if drops.len() == MOST_DROPS { run.drops_left().min(100) as f64 } else { 0.0 };
        drops.iter_mut().for_each(|score| *score *= 1.0 + unplayed / MOST_DROPS as f64);
        // Any action makes the run see that the round is won, and pay for it.
        (run.practice, run.round.won) = (false, true);
        _ = run.apply(&Action::Assist, self.sight, None);
        if run.phase == Phase::Over(Outcome::Lost) {
            drops.clear();
        }
        Sample { drops, end: run }
    }

    /// The aim that other builds took, if it still leads to the same peg.
    fn aim(&mut self, run: &Run, round: usize, drop: usize) -> Option<Aim> {
        self.shots.resize(self.shots.len().max(round + 1), vec![]);
        if let Some(&shot) = self.shots[round].get(drop)
            && follow(self.sight, run, shot.aim).is_some_and(|(seen, _)| seen == shot)
        {
            return Some(shot.aim);
        }
        let stream = self.sight.stream("trial").numbered(round as u64).numbered(drop as u64);
        let shot = Eye::new(self.sight, run).best(run, fan(run, GLANCES, stream))?;
        if self.shots[round].len() == drop {
            self.shots[round].push(shot);
        }
        Some(shot.aim)
    }
}
