//! Deriving the rules from every active `rules` hook.

use super::Run;
use super::turn::{Listeners, Turn};
use crate::hook::*;
use crate::sim;
use std::sync::Arc;

/// A source, and the item that it asked to disable or to copy.
type Links = Vec<(Source, ItemRef)>;

impl Run {
    /// The magnets that act now: the rules' own, then the pegs that attract.
    pub fn magnets(&self) -> impl Iterator<Item = MagnetSpec> {
        let (board, rules) = (&self.board, &*self.rules);
        let pegs = rules.attractions.iter().flat_map(move |&(kind, strength, radius)| {
            let attracts = move |&peg: &PegRef| {
                rules.counts(board.peg(peg).kind, kind) && !board.peg(peg).lit && board.stands(peg)
            };
            let places = board.peg_refs().filter(attracts).map(|peg| board.position(peg));
            places.map(move |at| MagnetSpec { x: at.x, y: at.y, strength, radius })
        });
        rules.magnets.iter().cloned().chain(pegs).take(sim::Rules::MAX_MAGNETS)
    }

    /// Gives the world the rules in force.
    pub fn fit_physics(&mut self) {
        let physics = self.rules.physics(self.magnets());
        self.board.world.set_rules(&physics);
    }
}

impl Turn<'_> {
    /// Asks everyone. If anyone disables or copies, that is settled and those left are asked again.
    pub fn derive_rules(&mut self) {
        self.run.watch = Watch::Own;
        let (mut rules, disables, copies) = self.ask_for_rules(Rules::default());
        if !disables.is_empty() || !copies.is_empty() {
            let disabled = self.settle_disables(&disables);
            let copies = self.settle_copies(&copies, &disabled);
            rules = self.ask_for_rules(Rules { disabled, copies, ..Rules::default() }).0;
        }
        rules.clamp();
        if rules != *self.run.rules {
            self.run.rules = Arc::new(rules);
            self.run.fit_physics();
        }
    }

    fn ask_for_rules(&mut self, mut draft: Rules) -> (Rules, Links, Links) {
        let (mut listeners, mut disables, mut copies) = (Listeners::new(), vec![], vec![]);
        self.run.listeners(self.catalog, (Hook::Rules, Source::Nobody), &draft, &mut listeners);
        for listener in &listeners {
            self.reply.clear();
            self.call(listener, &Cue::Rules {}, Some(&draft));
            self.run.watch = self.run.watch.max(self.reply.watch);
            for effect in &self.reply.effects {
                match *effect {
                    Effect::Disable { item } => disables.push((listener.source, item)),
                    Effect::Copy { item } => copies.push((listener.source, item)),
                    _ => draft.apply(effect, listener.source),
                }
            }
        }
        (draft, disables, copies)
    }

    /// The player's answer to a boss comes first, so a boss cannot disable what disables it.
    /// Otherwise they take effect in call order, and a disabled source disables nothing.
    fn settle_disables(&self, disables: &Links) -> Vec<ItemRef> {
        let kind = |item| self.run.item(item).map(|item| item.kind);
        let (bosses, others): (Links, Links) =
            disables.iter().partition(|(_, item)| kind(*item) == Some(Kind::Boss));
        let mut disabled = vec![];
        for (source, item) in bosses.into_iter().chain(others) {
            let silenced = matches!(source, Source::Item(source) if disabled.contains(&source));
            let allowed = kind(item).is_some_and(|kind| kind.is_goods() || kind == Kind::Boss);
            if allowed && !silenced && !disabled.contains(&item) {
                disabled.push(item);
            }
        }
        disabled
    }

    /// A copier acts as every trinket that it reaches through other copiers, each once.
    fn settle_copies(&self, links: &Links, disabled: &[ItemRef]) -> Vec<(ItemRef, ItemRef)> {
        let is_active_trinket = |uid| {
            !disabled.contains(&uid) && self.run.item(uid).is_some_and(|item| item.kind == Kind::Trinket)
        };
        let mut copies = vec![];
        for copier in self.run.items.iter().map(|item| item.uid) {
            let (mut reached, mut next) = (vec![copier], 0);
            while let Some(&from) = reached.get(next) {
                next += 1;
                for &(_, original) in links.iter().filter(|(source, _)| *source == Source::Item(from)) {
                    if !reached.contains(&original) && is_active_trinket(original) {
                        reached.push(original);
                        copies.push((copier, original));
                    }
                }
            }
        }
        copies
    }
}
