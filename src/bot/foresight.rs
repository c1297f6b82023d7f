//! The means of one decision: its random numbers, its copies of the run, and a bound on what scripts
//! may cost it.

use crate::forecast::rehearsal;
use crate::hook::{Catalog, Context, Def, Fault, Hook, Id, Scripts};
use crate::math::{Aim, Stream};
use crate::run::{Action, Dice, Phase, Run, limits};
use crate::sim::STEPS_PER_SECOND;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

/// A preview is judged as it stands after this many steps.
const LONGEST_PREVIEW: u32 = 60 * STEPS_PER_SECOND;

/// As [`Scripts`], it fails at once any hook that has run away in this decision, or that has used a
/// whole drop's instructions in it. So a runaway costs a decision one call, whatever the copies.
pub(super) struct Foresight<'a> {
    scripts: &'a dyn Scripts,
    stream: Stream,
    previews: Cell<u64>,
    /// Thousands of instructions that each hook has used.
    fuel: RefCell<Vec<((Id, Hook), u32)>>,
    stopped: RefCell<Vec<(Id, Hook)>>,
}

impl<'a> Foresight<'a> {
    pub fn new(run: &Run, scripts: &'a dyn Scripts) -> Self {
        let position = [run.ante, run.round_number, run.round.used].map(u64::from);
        let stream = position.into_iter().fold(Stream::new(&run.seed).named("bot"), Stream::numbered);
        Self {
            scripts,
            stream,
            previews: Cell::new(0),
            fuel: RefCell::default(),
            stopped: RefCell::default(),
        }
    }

    /// Numbers that change with each drop of the run, and with nothing else.
    pub fn stream(&self, purpose: &str) -> Stream {
        self.stream.named(purpose)
    }

    /// The `nth` set of dice for sampling luck.
    pub fn dice(&self, nth: usize) -> Dice {
        Dice::Own(self.stream("dice").bits(nth as u64) as u32)
    }

    pub fn previews(&self) -> u64 {
        self.previews.get()
    }

    /// Whether a hook was stopped, so that earlier and later copies cannot be compared.
    pub fn is_clouded(&self) -> bool {
        !self.stopped.borrow().is_empty()
    }

    pub fn allows(&self, run: &Run, action: &Action) -> bool {
        run.check(action, self).is_ok()
    }

    /// A rehearsal after an action, unless that is refused.
    pub fn after(&self, run: &Run, action: &Action, dice: Dice) -> Option<Run> {
        let mut copy = rehearsal(run, dice);
        copy.apply(action, self, None).is_ok().then_some(copy)
    }

    /// Plays one whole drop in a rehearsal, and gives what it added to the round's score.
    pub fn drop(&self, rehearsal: &mut Run, aim: Aim) -> Option<f64> {
        let before = rehearsal.round.score;
        rehearsal.apply(&Action::Launch(aim), self, None).ok()?;
        if rehearsal.phase == Phase::Flight {
            rehearsal.advance(LONGEST_PREVIEW, self, None);
        }
        if rehearsal.phase == Phase::Flight {
            return Some(rehearsal.drop.score());
        }
        self.previews.set(self.previews.get() + 1);
        Some(crate::math::saturate(rehearsal.round.score - before))
    }

    #[cold]
    fn book(&self, hook: (Id, Hook), thousands: u32, ran_away: bool) {
        let mut fuel = self.fuel.borrow_mut();
        let place = fuel.iter().position(|(other, _)| *other == hook).unwrap_or_else(|| {
            fuel.push((hook, 0));
            fuel.len() - 1
        });
        fuel[place].1 = fuel[place].1.saturating_add(thousands);
        if ran_away || fuel[place].1 > limits::FUEL {
            self.stopped.borrow_mut().push(hook);
        }
    }
}

impl Scripts for Foresight<'_> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.scripts.catalog()
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        if self.stopped.borrow().contains(&(def.id, hook)) {
            return Err(Box::new(Fault { runaway: true, ..Fault::default() }));
        }
        let outcome = self.scripts.call(def, hook, context);
        let ran_away = outcome.as_ref().is_err_and(|fault| fault.runaway || context.ran_away());
        let fuel = context.reply().fuel;
        if ran_away || fuel > 0 {
            self.book((def.id, hook), fuel, ran_away);
        }
        outcome
    }
}

/// The first of the items with the highest value.
pub(super) fn best<T>(items: impl IntoIterator<Item = T>, value: impl Fn(&T) -> f64) -> Option<T> {
    items.into_iter().reduce(|best, item| if value(&item) > value(&best) { item } else { best })
}
