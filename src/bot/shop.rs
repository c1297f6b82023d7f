//! Shopping by trials: buying, selling to make room, rerolling, or keeping the money.
//!
//! Every visit ends: an offer sells once, rerolls are counted, and a sale must leave fewer trinkets.

use super::Style;
use super::foresight::{Foresight, best};
use super::outlook::{Outlook, margin};
use super::trial::{Build, Trials};
use crate::forecast::rehearsal;
use crate::hook::{Hook, ItemRef, Kind, RoundPlan, Scripts};
use crate::run::{Action, Purchase, Run};

/// Rerolls in one visit, even free ones.
pub(super) const MOST_REROLLS: u32 = 4;
/// Every deal is tried for one round. This many of the best go on to a final of more rounds.
const FINALISTS: usize = 2;
const FINAL_ROUNDS: usize = 2;
/// The gains that are expected, before any trial, of a new item, of a trinket that is held, and of a swap.
const EXPECTED_NEW: f64 = 0.1;
const EXPECTED_HELD: f64 = 0.3;
const EXPECTED_SWAP: f64 = -0.1;
/// The gain that a reroll is expected to bring with a free slot, and without one.
const REROLL_GAIN: [f64; 2] = [0.15, 0.06];

/// Something that could be done, and the build that it leads to.
struct Deal {
    /// Its first action.
    action: Action,
    build: Build,
    expected: f64,
    /// What the growth or decay of the items that come and go adds to it.
    ageing: f64,
}

struct Visit<'a> {
    sight: &'a Foresight<'a>,
    trials: Trials<'a>,
    outlook: Outlook<'a>,
    now: Build,
}

pub(super) fn deal(sight: &Foresight, run: &Run, style: Style) -> Action {
    let price = |purchase| run.price(purchase, sight, None);
    let purse = run.money + run.rules.debt;
    let is_trinket = |id| sight.catalog().get(id).is_some_and(|def| def.kind == Kind::Trinket);
    let unsold = || run.offers.iter().enumerate().filter(|(_, offer)| !offer.sold);
    let buys: Vec<_> =
        unsold().map(|(place, _)| place).filter(|&place| sight.allows(run, &Action::Buy(place))).collect();
    let mut swaps = vec![];
    if !run.has_room_for(Kind::Trinket) {
        let refund = run.trinkets().iter().map(|item| price(Purchase::Sell(item.uid))).max().unwrap_or(0);
        let trinkets = unsold().filter(|(_, offer)| is_trinket(offer.id)).map(|(place, _)| place);
        swaps.extend(trinkets.filter(|&place| price(Purchase::Buy(place)) <= purse + refund));
    }
    // A reroll is of use only with the money to buy something after it.
    let usual_price =
        run.offers.iter().map(|offer| offer.price as f64).sum::<f64>() / run.offers.len().max(1) as f64;
    let reroll = (run.rerolls < MOST_REROLLS && sight.allows(run, &Action::Reroll))
        .then(|| price(Purchase::Reroll))
        .filter(|&cost| cost == 0 || (purse - cost) as f64 >= usual_price);
    if buys.is_empty() && swaps.is_empty() && reroll.is_none() {
        return Action::Continue;
    }

    let Some(mut visit) = Visit::new(sight, run, style) else { return Action::Continue };
    let mut deals: Vec<_> = buys.into_iter().filter_map(|place| visit.buy(run, place)).collect();
    deals.extend(visit.swaps(&swaps));
    let choice = visit.best_of(deals);
    choice
        .or_else(|| reroll.filter(|&cost| visit.reroll_pays(cost)).map(|_| Action::Reroll))
        .unwrap_or(Action::Continue)
}

impl<'a> Visit<'a> {
    /// Sets trials on such a round as might come next, without its boss. `None` if none comes.
    fn new(sight: &'a Foresight<'a>, run: &Run, style: Style) -> Option<Self> {
        let next = sight.after(run, &Action::Continue, sight.dice(0))?;
        let plan = RoundPlan { boss: None, prize: None, ..next.choices.first()?.clone() };
        let target = next.target_of(&plan);
        let mut trials = Trials::new(sight, &next, plan);
        let now = trials.tried(rehearsal(run, sight.dice(0)));
        let outlook = Outlook::new(&next, margin(now.score(), target, style), sight.catalog());
        Some(Self { sight, trials, outlook, now })
    }

    fn after(&self, run: &Run, action: &Action) -> Option<Run> {
        self.sight.after(run, action, self.sight.dice(0))
    }

    fn surplus(&self, deal: &Deal) -> f64 {
        deal.build.gain_over(&self.now, deal.expected)
            + deal.ageing
            + self.outlook.extras(&deal.build, &self.now)
    }

    fn ageing(&mut self, with: &Build, uid: ItemRef, gain: f64) -> f64 {
        self.outlook.ageing(gain, self.trials.growth(with, uid))
    }

    fn buy(&mut self, run: &Run, place: usize) -> Option<Deal> {
        let (action, def) = (Action::Buy(place), self.sight.catalog().get(run.offers.get(place)?.id)?);
        let mut after = self.after(run, &action)?;
        let new = after.items.iter().find(|item| item.id == def.id && run.item(item.uid).is_none());
        let new = new.map(|item| item.uid);
        // A trinket that copies its neighbour may have none in the last slot.
        if let Some(uid) = new.filter(|_| def.kind == Kind::Trinket && def.hooks.has(Hook::Rules)) {
            let first = self.after(&after, &Action::Move(uid, 0));
            after =
                first.filter(|first| first.rules.copies.len() > after.rules.copies.len()).unwrap_or(after);
        }
        let build = self.trials.tried(after);
        let gain = build.gain_over(&self.now, EXPECTED_NEW);
        let ageing = new.map_or(0.0, |uid| self.ageing(&build, uid, gain));
        Some(Deal { action, build, expected: EXPECTED_NEW, ageing })
    }

    fn sell(&mut self, uid: ItemRef) -> Option<Deal> {
        let (action, held) = (Action::Sell(uid), self.now.run.trinkets().len());
        let after = self.after(&self.now.run, &action).filter(|after| after.trinkets().len() < held)?;
        let build = self.trials.tried(after);
        let gain = self.now.gain_over(&build, EXPECTED_HELD);
        let ageing = -self.outlook.ageing(gain, self.trials.growth(&self.now, uid));
        Some(Deal { action, build, expected: -EXPECTED_HELD, ageing })
    }

    /// For each of these offers, selling the weakest trinket to buy it.
    fn swaps(&mut self, places: &[usize]) -> Vec<Deal> {
        if places.is_empty() {
            return vec![];
        }
        let held: Vec<_> = self.now.run.trinkets().iter().map(|item| item.uid).collect();
        let sales: Vec<_> = held.into_iter().filter_map(|uid| self.sell(uid)).collect();
        let Some(sale) = best(sales, |sale| self.surplus(sale)) else { return vec![] };
        let swap = |buy: Deal| Deal {
            action: sale.action.clone(),
            expected: EXPECTED_SWAP,
            ageing: buy.ageing + sale.ageing,
            ..buy
        };
        places.iter().filter_map(|&place| self.buy(&sale.build.run, place)).map(swap).collect()
    }

    fn best_of(&mut self, mut deals: Vec<Deal>) -> Option<Action> {
        deals.retain(|deal| self.surplus(deal) > 0.0);
        deals.sort_by(|a, b| self.surplus(b).total_cmp(&self.surplus(a)));
        deals.truncate(FINALISTS);
        if !deals.is_empty() {
            self.trials.extend(&mut self.now, FINAL_ROUNDS);
        }
        deals.iter_mut().for_each(|deal| self.trials.extend(&mut deal.build, FINAL_ROUNDS));
        best(deals, |deal| self.surplus(deal)).filter(|deal| self.surplus(deal) > 0.0).map(|deal| deal.action)
    }

    /// Weighs the price and the lost interest against a usual find. The next stock is never looked at.
    fn reroll_pays(&mut self, cost: i64) -> bool {
        let mut poorer = self.now.run.clone();
        poorer.money -= cost;
        let poorer = self.trials.tried(poorer);
        let hope = REROLL_GAIN[usize::from(!self.now.run.has_room_for(Kind::Trinket))];
        hope + self.outlook.extras(&poorer, &self.now) > 0.0
    }
}
