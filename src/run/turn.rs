//! Dispatch: who hears a cue, committing each reply, and the queue of follow-on events.

use super::{Event, Faulty, Log, Phase, Run};
use crate::hook::*;
use smallvec::SmallVec;
use std::collections::VecDeque;

/// Someone who has the hook.
pub(super) struct Listener<'a> {
    pub source: Source,
    pub def: &'a Def,
    /// For a copier: the original's state as it was before the event. Writes to it are dropped.
    pub copied: Option<Table>,
    /// Where the source was among the items, which saves a search unless they have moved.
    place: usize,
}

pub(super) type Listeners<'a> = SmallVec<[Listener<'a>; 8]>;

impl<'a> Listener<'a> {
    pub fn new(source: Source, def: &'a Def) -> Self {
        Self { source, def, copied: None, place: 0 }
    }

    /// `None` if the source has gone or changed kind since the event began.
    #[inline]
    pub fn state<'r>(&'r self, run: &'r Run) -> Option<&'r Table> {
        let (id, state) = match (self.source, run.items.get(self.place)) {
            (Source::Item(uid), Some(item)) if item.uid == uid => (item.id, &item.state),
            (Source::Nobody, _) => (self.def.id, const { &Table::EMPTY }),
            (source, _) => run.source(source)?,
        };
        self.copied.as_ref().or((id == self.def.id).then_some(state))
    }
}

impl Run {
    /// Who hears a cue under `rules`, in call order. `one` is the source that it concerns.
    pub(super) fn listeners<'a>(
        &self,
        catalog: &'a Catalog,
        (hook, one): (Hook, Source),
        rules: &Rules,
        listeners: &mut Listeners<'a>,
    ) {
        let audience = hook.info().audience;
        let hearer =
            |id| catalog.get(id).filter(|def| def.hooks.has(hook) && !self.fault(id).is_some_and(|f| f.off));
        let item_hears = |place: usize, listeners: &mut Listeners<'a>| {
            let item = &self.items[place];
            let in_bag = item.kind == Kind::Ball && self.hand != Some(item.uid);
            if (in_bag && matches!(audience, Audience::Contact | Audience::Board))
                || (audience == Audience::One && one != Source::Item(item.uid))
                || (hook != Hook::Describe && rules.disabled.contains(&item.uid))
            {
                return;
            }
            let source = Source::Item(item.uid);
            if let Some(def) = hearer(item.id) {
                listeners.push(Listener { source, def, copied: None, place });
            }
            for (_, original) in rules.copies.iter().filter(|(copier, _)| *copier == item.uid) {
                if let Some(original) = self.item(*original)
                    && let Some(def) =
                        hearer(original.id).filter(|_| !matches!(hook, Hook::Gain | Hook::Describe))
                {
                    listeners.push(Listener { source, def, copied: Some(original.state.clone()), place });
                }
            }
        };
        let part_hears = |source, listeners: &mut Listeners<'a>| {
            let kind = self.source(source).map(|(kind, _)| kind);
            if let Some(def) =
                kind.filter(|kind| hook == Hook::Describe || !rules.void.contains(kind)).and_then(hearer)
            {
                listeners.push(Listener::new(source, def));
            }
        };

        let board_place = self.items.iter().take_while(|item| item.kind < Kind::Peg).count();
        // Most have no such hook, and are passed over at this one test.
        let has_hook = |id| catalog.get(id).is_some_and(|def| def.hooks.has(hook));
        let may_hear = |&place: &usize| has_hook(self.items[place].id) || !rules.copies.is_empty();
        (0..board_place).filter(may_hear).for_each(|place| item_hears(place, listeners));
        if matches!(audience, Audience::Board | Audience::Round) {
            if catalog.any_has(Kind::Peg, hook) {
                let hears = |&peg: &PegRef| has_hook(self.board.peg(peg).kind) && self.board.stands(peg);
                self.board.peg_refs().filter(hears).for_each(|peg| part_hears(Source::Peg(peg), listeners));
            }
            if catalog.any_has(Kind::Bucket, hook) {
                (0..self.board.buckets.len() as u32)
                    .for_each(|n| part_hears(Source::Bucket(BucketRef(n)), listeners));
            }
        } else if matches!(one, Source::Peg(_) | Source::Bucket(_)) {
            part_hears(one, listeners);
        }
        (board_place..self.items.len()).filter(may_hear).for_each(|place| item_hears(place, listeners));
    }
}

/// Something that waits until the current event has been heard by all.
pub(super) enum FollowOn {
    Hit { ball: BallRef, peg: PegRef, cause: Cause },
    Cue(Cue, Source),
}

/// A run while it is being changed. Nothing here outlives one action or one step.
pub(super) struct Turn<'a> {
    pub run: &'a mut Run,
    pub scripts: &'a dyn Scripts,
    pub catalog: &'a Catalog,
    pub log: Log<'a>,
    pub queue: VecDeque<FollowOn>,
    pub reply: Reply,
    /// The least watchful `rules` hook that would notice what has changed since the last derivation.
    pub stale: Option<Watch>,
    /// Whether a timer set now lasts for the round although a drop is in flight.
    pub lasting: bool,
}

impl<'a> Turn<'a> {
    pub fn new(run: &'a mut Run, scripts: &'a dyn Scripts, log: Log<'a>) -> Self {
        let (catalog, queue, reply) = (scripts.catalog(), VecDeque::new(), Reply::default());
        Self { run, scripts, catalog, log, queue, reply, stale: None, lasting: false }
    }

    #[inline]
    pub fn log(&mut self, event: impl FnOnce(u64) -> Event) {
        if let Some(log) = &mut self.log {
            log.push(event(self.run.step));
        }
    }

    pub fn enter(&mut self, phase: Phase) {
        self.run.phase = phase;
        self.changed(Watch::Steady);
        self.log(|_| Event::Phase { phase });
    }

    /// Notes a change that `rules` hooks this watchful would see.
    #[inline]
    pub fn changed(&mut self, seen_by: Watch) {
        self.stale = Some(self.stale.map_or(seen_by, |stale| stale.min(seen_by)));
    }

    /// Tells everyone, then sees every consequence through.
    pub fn announce(&mut self, cue: Cue) {
        self.settle();
        self.tell(&cue, Source::Nobody);
        self.settle();
    }

    /// Calls each listener in turn. `one` is the source that the cue concerns.
    pub fn tell(&mut self, cue: &Cue, one: Source) {
        let mut listeners = Listeners::new();
        self.run.listeners(self.catalog, (cue.hook(), one), &self.run.rules, &mut listeners);
        for listener in &listeners {
            if cue.hook() == Hook::RoundLost && !self.run.is_lost() {
                return;
            }
            if self.call(listener, cue, None) {
                self.commit(listener, cue);
            }
        }
    }

    /// Empties the queue, and derives the rules if they may have changed.
    #[inline]
    pub fn settle(&mut self) {
        while let Some(follow_on) = self.queue.pop_front() {
            match follow_on {
                FollowOn::Hit { ball, peg, cause } => self.hit(ball, peg, cause),
                FollowOn::Cue(cue, one) => self.tell(&cue, one),
            }
        }
        let Some(stale) = self.stale.take() else { return };
        if stale <= self.run.watch {
            self.derive_rules();
        }
        if !self.run.rules.attractions.is_empty() {
            self.run.fit_physics();
        }
    }

    /// Makes a call into `self.reply`, and books its costs and its failure. True if it succeeded.
    #[inline]
    pub fn call(&mut self, listener: &Listener, cue: &Cue, draft: Option<&Rules>) -> bool {
        let id = listener.def.id;
        let heard = (cue, draft.unwrap_or(&self.run.rules));
        if self.run.fault(id).is_some_and(|faulty| faulty.off)
            || !self.run.call(self.scripts, listener, heard, &mut self.reply, self.log.as_deref_mut())
        {
            return false;
        }
        if self.reply.fuel > 0 {
            self.book(id, self.reply.fuel, 0);
        }
        let Some(fault) = &self.reply.fault else { return true };
        let faulty = Faulty { id, off: fault.runaway };
        self.run.faulty.retain(|other| other.id != id);
        self.run.faulty.push(faulty);
        if faulty.off && draft.is_none() {
            self.changed(Watch::Own);
        }
        false
    }

    pub fn book(&mut self, id: Id, fuel: u32, follow_ons: u32) {
        let mut spent = self.run.spent(id);
        spent.fuel = spent.fuel.saturating_add(fuel);
        spent.follow_ons = spent.follow_ons.saturating_add(follow_ons);
        self.run.spent.retain(|other| other.id != id);
        self.run.spent.push(spent);
    }

    #[inline]
    fn commit(&mut self, listener: &Listener, cue: &Cue) {
        let (id, hook) = (listener.def.id, cue.hook());
        if self.reply.rolls > 0 {
            match self.run.rolls.iter_mut().find(|rolls| (rolls.0, rolls.1) == (id, hook)) {
                Some(rolls) => rolls.2 = rolls.2.wrapping_add(self.reply.rolls),
                None => self.run.rolls.push((id, hook, self.reply.rolls)),
            }
        }
        if !self.reply.writes.is_empty()
            && listener.copied.is_none()
            && let Some(state) = self.run.state_mut(listener.source)
        {
            for (name, value) in self.reply.writes.drain(..) {
                state.set(Key::Str(name), value);
            }
            self.changed(if listener.def.hooks.has(Hook::Rules) { Watch::Own } else { Watch::Live });
        }
        if !self.reply.effects.is_empty() {
            let effects = std::mem::take(&mut self.reply.effects);
            effects.iter().for_each(|effect| self.apply_effect(effect, Some((listener, cue))));
            self.reply.effects = effects;
        }
        if self.reply.luck > 0 && hook != Hook::Luck {
            let count = self.reply.luck.min(super::limits::FOLLOW_ONS);
            self.book(id, 0, count);
            self.queue.extend((0..count).map(|_| FollowOn::Cue(Cue::Luck { id: AnyId(id) }, Source::Nobody)));
        }
    }
}
