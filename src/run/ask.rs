//! Questions: prices, refusals and card text. Asking never changes the run.

use super::turn::{Listener, Listeners};
use super::{Log, Run, limits};
use crate::hook::*;
use smol_str::SmolStr;

/// Something that has a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    /// The offer at this place in the shop.
    Buy(usize),
    Sell(ItemRef),
    Reroll,
}

impl Run {
    /// What the player would pay or, for a sale, get. Never negative.
    pub fn price(&self, purchase: Purchase, scripts: &dyn Scripts, mut log: Log) -> i64 {
        let catalog = scripts.catalog();
        let (deal, id, item, listed) = match purchase {
            Purchase::Buy(place) => {
                let offer = self.offers.get(place);
                (Deal::Buy, offer.map(|offer| offer.id), None, offer.map(|offer| offer.price))
            }
            Purchase::Sell(uid) => {
                let id = self.item(uid).map(|item| item.id);
                (Deal::Sell, id, Some(uid), id.and_then(|id| catalog.get(id)?.cost))
            }
            Purchase::Reroll => (Deal::Reroll, None, None, None),
        };
        let (def, mut price) = (id.and_then(|id| catalog.place(id)), listed.unwrap_or(0) as f64);
        for listener in &self.askable(catalog, Hook::Price, Source::Nobody) {
            let cue = Cue::Price { deal, price, def, item, rerolls: self.rerolls };
            price = self.ask(scripts, listener, &cue, log.as_deref_mut()).as_number().unwrap_or(price);
        }
        (price as i64).clamp(0, limits::MONEY)
    }

    /// The first reason that a script gives against an action on `id`.
    pub(super) fn refusal(
        &self,
        (action, id, angle): (Attempt, Option<Id>, Option<f64>),
        item: Option<ItemRef>,
        scripts: &dyn Scripts,
        mut log: Log,
    ) -> Option<SmolStr> {
        let catalog = scripts.catalog();
        let cue = Cue::Refuse { action, def: id.and_then(|id| catalog.place(id)), item, angle };
        self.askable(catalog, Hook::Refuse, Source::Nobody).iter().find_map(|listener| {
            self.ask(scripts, listener, &cue, log.as_deref_mut()).as_str().map(SmolStr::new)
        })
    }

    /// A definition's card text with live values: those of `source`, or with [`Source::Nobody`] those
    /// that a new copy would have.
    pub fn text(&self, def: &Def, source: Source, scripts: &dyn Scripts) -> String {
        let listener = Listener::new(source, def);
        let mut values = listener.state(self).cloned().unwrap_or_default();
        if def.hooks.has(Hook::Describe)
            && !self.fault(def.id).is_some_and(|faulty| faulty.off)
            && let Value::Table(more) = self.ask(scripts, &listener, &Cue::Describe {}, None)
        {
            values = values.merged(&more);
        }
        scripts.catalog().text(def, &values, self.rules.odds)
    }

    /// The script error, if any, in working out [`Run::text`].
    pub fn text_fault(&self, def: &Def, source: Source, scripts: &dyn Scripts) -> Option<Box<Fault>> {
        let (listener, mut reply) = (Listener::new(source, def), Reply::default());
        if def.hooks.has(Hook::Describe) {
            self.call(scripts, &listener, (&Cue::Describe {}, &self.rules), &mut reply, None);
        }
        reply.fault
    }

    fn askable<'a>(&self, catalog: &'a Catalog, hook: Hook, one: Source) -> Listeners<'a> {
        let mut listeners = Listeners::new();
        self.listeners(catalog, (hook, one), &self.rules, &mut listeners);
        listeners
    }

    fn ask(&self, scripts: &dyn Scripts, listener: &Listener, cue: &Cue, log: Log) -> Value {
        let mut reply = Reply::default();
        self.call(scripts, listener, (cue, &self.rules), &mut reply, log);
        reply.answer
    }
}
