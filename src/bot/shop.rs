//! Shopping by trials. One decision values a whole stock, and plans all that is done with it: buying,
//! selling to make room, placing a new trinket, and then a reroll or leaving with the money.
//!
//! Every visit ends: an offer sells once, rerolls are counted, and a sale must leave fewer trinkets.

use super::foresight::Foresight;
use super::outlook::{Outlook, margin};
use super::trial::{Build, Trials};
use super::{Style, prepare};
use crate::forecast::rehearsal;
use crate::hook::{Def, Hook, ItemRef, Kind, RoundPlan, Scripts};
use crate::run::{Action, Edit, Purchase, Run};

/// Rerolls in one visit, even free ones.
pub(super) const MOST_REROLLS: u32 = 2;
/// A player whose pace in the last round was this many targets needs nothing, and keeps its money.
const COMFORT: f64 = 25.0;
/// The gains that are expected, before any trial, of a new item and of a trinket that is held.
const EXPECTED_NEW: f64 = 0.1;
const EXPECTED_HELD: f64 = 0.4;
/// A trinket must promise this gain before those held are tried, to find one that it could replace.
const WORTH_A_SWAP: f64 = 0.25;
/// The gain that a reroll is expected to bring with a free slot, and without one.
const REROLL_GAIN: [f64; 2] = [0.15, 0.05];

struct Visit<'a> {
    sight: &'a Foresight<'a>,
    trials: Trials<'a>,
    outlook: Outlook<'a>,
    /// The build at the decision, against which everything is valued.
    start: Build,
    /// The trinkets of that build and their worth, the best first, once they have been tried.
    held: Option<Vec<(ItemRef, f64)>>,
    plan: Vec<Action>,
    /// A rehearsal after the plan.
    planned: Run,
}

/// At least one action. The last is a reroll, or leaves the shop.
pub(super) fn plan(sight: &Foresight, run: &Run, style: Style) -> Vec<Action> {
    let price = |purchase| run.price(purchase, sight, None);
    let sales = run.trinkets().iter().filter(|_| !run.has_room_for(Kind::Trinket));
    let refund = sales.map(|item| price(Purchase::Sell(item.uid))).max().unwrap_or(0);
    let affordable = run.offers.iter().enumerate().filter_map(|(place, offer)| {
        let def = sight.catalog().get(offer.id).filter(|_| !offer.sold)?;
        let purse = run.money + run.rules.debt + if def.kind == Kind::Trinket { refund } else { 0 };
        (price(Purchase::Buy(place)) <= purse.max(0)).then_some((place, def))
    });
    let affordable: Vec<_> = affordable.collect();
    let is_comfortable = run.pace().zip(run.target()).is_some_and(|(pace, target)| pace > COMFORT * target);
    if is_comfortable || affordable.is_empty() && reroll_price(sight, run).is_none() {
        return vec![Action::Continue];
    }
    let Some(mut visit) = Visit::new(sight, run, style) else { return vec![Action::Continue] };

    let mut wanted: Vec<_> =
        affordable.into_iter().filter_map(|(place, def)| Some((place, visit.worth_of(def)?))).collect();
    let surplus =
        |&(place, worth): &(usize, f64)| worth - visit.outlook.coin * run.offers[place].price as f64;
    wanted.sort_by(|a, b| surplus(b).total_cmp(&surplus(a)));
    for (place, worth) in wanted {
        visit.consider(place, worth);
    }
    visit.finish()
}

/// `None` unless a reroll is allowed, and leaves the money to buy something.
fn reroll_price(sight: &Foresight, run: &Run) -> Option<i64> {
    let usual =
        run.offers.iter().map(|offer| offer.price as f64).sum::<f64>() / run.offers.len().max(1) as f64;
    (run.rerolls < MOST_REROLLS && sight.allows(run, &Action::Reroll))
        .then(|| run.price(Purchase::Reroll, sight, None))
        .filter(|&price| price == 0 || (run.money + run.rules.debt - price) as f64 >= usual)
}

/// The item of this definition that `after` has and `before` has not.
fn gained(def: &Def, before: &Run, after: &Run) -> Option<ItemRef> {
    let mut copies = after.items.iter().filter(|item| item.id == def.id).map(|item| item.uid);
    copies.find(|&uid| before.item(uid).is_none())
}

impl<'a> Visit<'a> {
    /// Sets trials on such a round as might come next, without its boss. `None` if none comes.
    fn new(sight: &'a Foresight<'a>, run: &Run, style: Style) -> Option<Self> {
        let next = sight.after(run, &Action::Continue, sight.dice(0))?;
        let plan = RoundPlan { boss: None, prize: None, ..next.choices.first()?.clone() };
        let target = next.target_of(&plan);
        let mut trials = Trials::new(sight, &next, plan);
        let planned = rehearsal(run, sight.dice(0));
        let start = trials.tried(planned.clone());
        let outlook = Outlook::new(&next, margin(start.score(), target, style), sight.catalog());
        Some(Self { sight, trials, outlook, start, held: None, plan: vec![], planned })
    }

    fn after(&self, run: &Run, action: &Action) -> Option<Run> {
        self.sight.after(run, action, self.sight.dice(0))
    }

    /// What an offer would add to the build, as if it were free and there were room for it.
    fn worth_of(&mut self, def: &Def) -> Option<f64> {
        let run = &self.start.run;
        let mut given = self.after(run, &Action::Edit(Edit::Give(def.id)))?;
        let uid = gained(def, run, &given);
        // A trinket that copies the next one has none in the last slot.
        if let Some(uid) = uid.filter(|_| def.kind == Kind::Trinket && def.hooks.has(Hook::Rules)) {
            let first = self.after(&given, &Action::Move(uid, 0));
            given =
                first.filter(|first| first.rules.copies.len() > given.rules.copies.len()).unwrap_or(given);
        }
        let with = self.trials.tried(given);
        let growth = uid.map_or(Some(1.0), |uid| self.trials.growth(&with, uid));
        Some(self.outlook.worth(&with, &self.start, EXPECTED_NEW, growth))
    }

    fn try_held(&mut self) -> Vec<(ItemRef, f64)> {
        let mut held = vec![];
        for uid in self.start.run.trinkets().iter().map(|item| item.uid) {
            let Some(mut sold) = self.after(&self.start.run, &Action::Sell(uid)) else { continue };
            sold.money = self.start.run.money;
            let (without, growth) = (self.trials.tried(sold), self.trials.growth(&self.start, uid));
            held.push((uid, self.outlook.worth(&self.start, &without, EXPECTED_HELD, growth)));
        }
        held.sort_by(|a, b| b.1.total_cmp(&a.1));
        held
    }

    /// What it costs to go from the planned money to `money`, lost interest included.
    fn cost_of(&self, money: i64) -> f64 {
        let worth = |money| self.outlook.purse(money, self.trials.payout(&self.start, money));
        worth(self.planned.money) - worth(money)
    }

    /// Plans to buy an offer, if need be in place of the weakest trinket, if it is worth that.
    fn consider(&mut self, place: usize, mut worth: f64) -> Option<()> {
        let def = self.sight.catalog().get(self.planned.offers[place].id)?;
        let mut sale = None;
        if def.kind == Kind::Trinket && !self.planned.has_room_for(def.kind) && worth > WORTH_A_SWAP {
            if self.held.is_none() {
                self.held = Some(self.try_held());
            }
            let &(uid, loss) =
                self.held.iter().flatten().rfind(|(uid, _)| self.planned.item(*uid).is_some())?;
            let sold = self.after(&self.planned, &Action::Sell(uid))?;
            sale = Some((Action::Sell(uid), sold))
                .filter(|(_, sold)| sold.trinkets().len() < self.planned.trinkets().len());
            worth -= loss;
        }
        let before = sale.as_ref().map_or(&self.planned, |(_, sold)| sold);
        let bought =
            self.after(before, &Action::Buy(place)).filter(|bought| worth > self.cost_of(bought.money))?;
        let uid = gained(def, before, &bought).filter(|_| def.kind == Kind::Trinket);
        self.plan.extend(sale.map(|(action, _)| action).into_iter().chain([Action::Buy(place)]));
        self.planned = bought;

        let placing = prepare::better_slot(self.sight, &self.trials.staged(&self.planned), uid?)?;
        self.planned = self.after(&self.planned, &placing)?;
        self.plan.push(placing);
        Some(())
    }

    /// Weighs a reroll against a usual find. The next stock is never looked at.
    fn finish(mut self) -> Vec<Action> {
        let hope = REROLL_GAIN[usize::from(!self.planned.has_room_for(Kind::Trinket))];
        let pays = |price| self.cost_of(self.planned.money - price) < hope;
        let rerolls = reroll_price(self.sight, &self.planned).is_some_and(pays);
        self.plan.push(if rerolls { Action::Reroll } else { Action::Continue });
        self.plan
    }
}
