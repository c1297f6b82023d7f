//! `Scripts` for a journal: each call gets the recorded reply. Given real scripts too, it first runs
//! them and compares.

use super::Error;
use super::divergence::{Difference, Divergence, agree, describe};
use super::entry::Entry;
use super::replay::Reader;
use crate::hook::{Catalog, Context, Def, Fault, Hook, Id, Reply, Scripts};
use std::cell::RefCell;
use std::sync::Arc;

/// Why a replay cannot go on.
pub(super) enum Stop {
    Differs(Box<Divergence>),
    Unusable(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Unusable(error)
    }
}

/// See the module.
pub(super) struct Tape<'a> {
    pub reader: RefCell<Reader>,
    /// Once it is set, every call does nothing.
    pub stop: RefCell<Option<Stop>>,
    /// The catalog as it was recorded.
    pub catalog: Arc<Catalog>,
    pub live: Option<&'a dyn Scripts>,
    /// Launches so far.
    pub drops: u32,
}

impl Tape<'_> {
    pub fn differs(
        &self,
        (step, call): (u64, Option<(Id, Hook)>),
        difference: Difference,
        recorded: Vec<String>,
        actual: Vec<String>,
    ) -> Stop {
        let (source, hook) = call.unzip();
        Stop::Differs(Box::new(Divergence {
            drop: self.drops,
            step,
            source,
            hook,
            difference,
            recorded,
            actual,
        }))
    }

    /// The divergence if the next entry is a call that will not be made.
    pub fn missing(&self) -> Option<Stop> {
        let Some(Entry::Call(step, hook, _, id, reply)) = &self.reader.borrow().next else { return None };
        Some(self.differs((*step, Some((*id, *hook))), Difference::Missing, describe(*hook, reply), vec![]))
    }

    /// What the real scripts do, as the run would record it.
    fn actual(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Option<Reply> {
        let outcome = self.live?.call(def, hook, context);
        let reply = std::mem::take(context.reply());
        let Err(mut fault) = outcome else { return Some(reply) };
        fault.runaway |= context.ran_away();
        Some(Reply { watch: reply.watch, fault: Some(fault), ..Reply::default() })
    }

    /// The recorded reply to this call, if it is the one that comes next and the scripts agree with it.
    fn recorded(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<Reply, Stop> {
        let ((step, source), actual) = (context.place(), self.actual(def, hook, context));
        let differs = |difference, recorded| {
            let actual = actual.iter().flat_map(|reply| describe(hook, reply)).collect();
            self.differs((step, Some((def.id, hook))), difference, recorded, actual)
        };
        let has = |catalog: &Catalog, id, hook| catalog.get(id).is_some_and(|def| def.hooks.has(hook));
        let (is_next, is_extra) = match self.reader.borrow().next {
            Some(Entry::Call(due, next_hook, next_source, id, _)) => (
                (due, next_hook, next_source, id) == (step, hook, source, def.id),
                // Of two calls in one step, blame the one whose hook was added or taken away.
                step < due || (has(self.catalog(), id, next_hook) && !has(&self.catalog, def.id, hook)),
            ),
            _ => (false, true),
        };
        if !is_next {
            return Err(self
                .missing()
                .filter(|_| !is_extra)
                .unwrap_or_else(|| differs(Difference::Extra, vec![])));
        }
        let Some(Entry::Call(.., recorded)) = self.reader.borrow_mut().take()? else {
            unreachable!("it is next")
        };
        match &actual {
            Some(actual) if !agree(&recorded, actual) => {
                Err(differs(Difference::Reply, describe(hook, &recorded)))
            }
            _ => Ok(recorded.into_owned()),
        }
    }
}

impl Scripts for Tape<'_> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.live.map_or(&self.catalog, |live| live.catalog())
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        if self.stop.borrow().is_some() {
            return Ok(());
        }
        match self.recorded(def, hook, context) {
            Ok(reply) => *context.reply() = reply,
            Err(stop) => *self.stop.borrow_mut() = Some(stop),
        }
        context.reply().fault.take().map_or(Ok(()), Err)
    }
}
