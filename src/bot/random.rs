//! The random player's choices between rounds: any that is allowed.

use super::foresight::Foresight;
use super::shop::MOST_REROLLS;
use crate::math::Stream;
use crate::run::{Action, Run};

/// `None` if there is neither a round to play nor a skip.
pub(super) fn choose(sight: &Foresight, run: &Run) -> Option<Action> {
    // A skip is a quarter as likely as each round.
    let rounds = (0..4 * run.choices.len()).map(|nth| Action::Choose(nth / 4));
    any(sight, run, rounds.chain([Action::Skip]), sight.stream("choose"))
}

pub(super) fn shop(sight: &Foresight, run: &Run) -> Action {
    let sold = run.offers.iter().filter(|offer| offer.sold).count() as u64;
    let stream = sight.stream("shop").numbered(run.rerolls.into()).numbered(sold);
    let buys = (0..run.offers.len()).map(Action::Buy);
    let reroll = (run.rerolls < MOST_REROLLS).then_some(Action::Reroll);
    any(sight, run, buys.chain(reroll).chain([Action::Continue]), stream).unwrap_or(Action::Continue)
}

fn any(
    sight: &Foresight,
    run: &Run,
    actions: impl Iterator<Item = Action>,
    stream: Stream,
) -> Option<Action> {
    let mut allowed: Vec<_> = actions.filter(|action| sight.allows(run, action)).collect();
    let last = allowed.len().checked_sub(1)?;
    Some(allowed.swap_remove(stream.between(0, 0, last as i64) as usize))
}
