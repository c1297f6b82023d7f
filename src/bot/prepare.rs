//! A turn before a drop: ordering the trinkets, picking the ball, and the launch.
//!
//! A move or a pick is made only for a strictly better score on the same samples, so they never cycle.

use super::aim::{self, fan};
use super::foresight::{Foresight, best};
use super::{Player, Style};
use crate::forecast::rehearsal;
use crate::hook::ItemRef;
use crate::run::{Action, Dice, Item, Run};

/// Drops that compare orders of the trinkets. They take the same paths, so few are needed.
const ORDER_SAMPLES: u32 = 2;
/// The slots that are tried for a trinket.
const MOST_SLOTS: usize = 8;
/// Drops that compare balls for the guide player, and the lead that makes it change ball.
const BALL_SAMPLES: u32 = 4;
const BALL_LEAD: f64 = 1.4;
/// Other kinds of ball that are considered.
const MOST_BALLS: usize = 4;
/// The preview player tries one in this many of its aims with each other kind of ball.
const BALL_STRIDE: usize = 4;

/// `None` if nothing makes a launch possible.
pub(super) fn turn(sight: &Foresight, run: &Run, player: Player) -> Option<Action> {
    let trusted = |action: Option<Action>| action.filter(|_| !sight.is_clouded());
    // Moves and picks are judged on different samples, so they could undo each other's work. No turn has both.
    let may_pick = run.round.used > 0 || run.round_number > 1 || run.trinkets().len() < 2;
    if !may_pick
        && player.style != Style::Random
        && let Some(action) = trusted(reorder(sight, run))
    {
        return Some(action);
    }
    let Some(shot) = aim::choose(sight, run, player) else { return unblock(sight, run) };
    let pick = match player.style {
        Style::Preview if may_pick && shot.score.is_finite() => better_ball(sight, run, shot.score, |run| {
            aim::by_previews(sight, run, player.aims, BALL_STRIDE).map(|shot| shot.score)
        }),
        Style::Guide if may_pick && run.drops_left() == 1 && !other_balls(run).is_empty() => {
            let score = |run: &Run| sampled(sight, run, BALL_SAMPLES);
            score(run).and_then(|held| better_ball(sight, run, held.max(0.0) * BALL_LEAD, score))
        }
        _ => None,
    };
    trusted(pick).or(Some(Action::Launch(shot.aim)))
}

/// The mean score of a few drops across the board. It says nothing of where to aim.
fn sampled(sight: &Foresight, run: &Run, count: u32) -> Option<f64> {
    let scores = fan(run, count, sight.stream("sample")).enumerate().filter_map(|(nth, aim)| {
        let inward = crate::math::Aim::from_degrees(aim.degrees() * 0.7);
        sight.drop(&mut rehearsal(run, sight.dice(nth)), inward)
    });
    scores.map(|score| score / f64::from(count)).reduce(|sum, score| sum + score)
}

/// At the start of each ante, looks for a better slot for one of the trinkets, each in its turn.
fn reorder(sight: &Foresight, run: &Run) -> Option<Action> {
    let mut by_age: Vec<_> = run.trinkets().iter().map(|item| item.uid).collect();
    by_age.sort();
    let turn = (run.ante as usize).checked_rem(by_age.len())?;
    better_slot(sight, run, by_age[turn])
}

/// The best move for a trinket in a run that waits for a launch, unless it is best where it is.
pub(super) fn better_slot(sight: &Foresight, run: &Run, uid: ItemRef) -> Option<Action> {
    let count = Some(run.trinkets().len()).filter(|&count| count > 1)?;
    let now = sampled(sight, run, ORDER_SAMPLES)?;
    let slots = (0..count).step_by(count.div_ceil(MOST_SLOTS)).filter(|&slot| run.slot(uid) != Some(slot));
    let tried = slots.map(|slot| Action::Move(uid, slot)).filter_map(|action| {
        Some((sampled(sight, &sight.after(run, &action, Dice::Off)?, ORDER_SAMPLES)?, action))
    });
    best(tried, |(score, _)| *score).filter(|(score, _)| *score > now + now.abs() * 0.01).map(|found| found.1)
}

/// One unspent ball of each kind but the one in hand.
fn other_balls(run: &Run) -> Vec<ItemRef> {
    let mut seen: Vec<_> = run.hand.and_then(|uid| run.item(uid)).map(|ball| ball.id).into_iter().collect();
    let is_new = |ball: &&Item| {
        let is_new = !ball.spent && !seen.contains(&ball.id);
        seen.extend(is_new.then_some(ball.id));
        is_new
    };
    run.bag().iter().filter(is_new).map(|ball| ball.uid).collect()
}

fn better_ball(
    sight: &Foresight,
    run: &Run,
    bar: f64,
    score: impl Fn(&Run) -> Option<f64>,
) -> Option<Action> {
    let picks = other_balls(run).into_iter().take(MOST_BALLS).map(Action::Pick);
    let tried = picks.filter_map(|pick| Some((score(&sight.after(run, &pick, Dice::Off)?)?, pick)));
    best(tried, |(score, _)| *score).filter(|(score, _)| *score > bar).map(|(_, pick)| pick)
}

/// A pick or a sale after which a launch is allowed.
fn unblock(sight: &Foresight, run: &Run) -> Option<Action> {
    let picks = other_balls(run).into_iter().map(Action::Pick);
    let sales = run.trinkets().iter().rev().map(|item| Action::Sell(item.uid));
    let frees = |action: &Action| {
        let after = sight.after(run, action, Dice::Off);
        after.is_some_and(|after| aim::choose(sight, &after, Player::new(Style::Random)).is_some())
    };
    picks.chain(sales).find(frees).filter(|_| !sight.is_clouded())
}
