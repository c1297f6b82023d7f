//! Choosing a round, or skipping it: a trial on each board weighs its risk against its rewards.

use super::Style;
use super::foresight::{Foresight, best};
use super::outlook::{Outlook, margin};
use super::trial::Trials;
use crate::hook::{Id, RoundPlan, Scripts};
use crate::run::{Action, Edit, Run};

/// A player whose best drop is this many targets tries no board, and takes the richest round. A prize
/// then counts as so many coins.
const SAFE: f64 = 1.5;
const PRIZE_COINS: f64 = 5.0;
/// Losing the run, as a loss of gain.
const DEFEAT: f64 = 3.0;
/// The gain from playing a round at all, beyond its reward: the rest of the payout, and the shop.
const PLAYING: f64 = 0.25;
/// The share of a round's risk that skipping it only puts off.
const RISK_PUT_OFF: f64 = 0.9;

/// `None` if there is neither a round to play nor a skip.
pub(super) fn round(sight: &Foresight, run: &Run, style: Style) -> Option<Action> {
    let skip = run.skip.filter(|_| sight.allows(run, &Action::Skip));
    match (run.choices.len(), skip) {
        (0, skip) => return skip.map(|_| Action::Skip),
        (1, None) => return Some(Action::Choose(0)),
        _ => {}
    }
    let is_safe = |plan| run.target_of(plan).is_none_or(|target| run.stats.best_drop >= SAFE * target);
    if run.choices.iter().all(is_safe) {
        let richest = best(run.choices.iter().enumerate(), |(_, plan)| {
            plan.reward.unwrap_or(0) as f64 + if plan.prize.is_some() { PRIZE_COINS } else { 0.0 }
        });
        return richest.map(|(place, _)| Action::Choose(place));
    }
    let mut tried: Vec<_> = (run.choices.iter())
        .map(|plan| {
            let mut trials = Trials::new(sight, run, RoundPlan { prize: None, ..plan.clone() });
            (trials.tried(run.clone()), trials)
        })
        .collect();
    // One round says as much about luck as about its board, so each is drawn towards the mean of all.
    let usual = tried.iter().map(|(now, _)| now.score() / run.choices.len() as f64).sum::<f64>();
    let outlook = Outlook::new(run, margin(usual, run.target_of(&run.choices[0]), style), sight.catalog());
    let mut worth_of = |place: usize, prize: Id| {
        let (now, trials) = &mut tried[place];
        let given = sight.after(run, &Action::Edit(Edit::Give(prize)), sight.dice(0));
        let has_room = sight.catalog().get(prize).is_some_and(|def| run.has_room_for(def.kind));
        given
            .filter(|_| has_room)
            .map_or(0.0, |given| outlook.worth(&trials.tried(given), now, 0.0, Some(1.0)))
    };
    let skipping = skip.map(|prize| worth_of(0, prize));
    let prizes: Vec<_> = (run.choices.iter().enumerate())
        .map(|(place, plan)| plan.prize.map_or(0.0, |prize| worth_of(place, prize.0)))
        .collect();

    let rounds = run.choices.iter().enumerate().map(|(place, plan)| {
        let score = tried[place].0.score().sqrt() * usual.sqrt();
        let risk = DEFEAT * chance_to_lose(margin(score, run.target_of(plan), style));
        (place, risk, PLAYING + outlook.coin * plan.reward.unwrap_or(0) as f64 + prizes[place] - risk)
    });
    let (place, risk, playing) = best(rounds, |&(_, _, worth)| worth)?;
    let skips = skipping.is_some_and(|prize| prize - RISK_PUT_OFF * risk > playing);
    Some(if skips { Action::Skip } else { Action::Choose(place) })
}

/// Even at a margin of 1, and 6% at 2.
fn chance_to_lose(margin: f64) -> f64 {
    1.0 / (1.0 + (margin * margin) * (margin * margin))
}
