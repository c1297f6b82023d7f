//! The lines of a journal.

use crate::hook::{Catalog, Def, Hook, Id, Reply, Source};
use crate::run::{Action, Run, Setup};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// One line. Each number is the run's step. An entry without one happens at the step of the one before.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry<'a> {
    Catalog(Changes),
    Start(Box<Setup>),
    /// The run is replaced: by a rewind, or by a save that its journal does not lead to.
    Restore(Box<Run>),
    Action(u64, Cow<'a, Action>),
    /// The id is that of the definition whose code ran.
    Call(u64, Hook, Source, Id, Cow<'a, Reply>),
    /// The run's hash at this point.
    Hash(u64, String),
    /// The same, as the last line, so that a file that was cut between two chunks is known.
    End(u64, String),
}

impl Entry<'_> {
    pub fn step(&self) -> Option<u64> {
        match *self {
            Self::Action(step, _) | Self::Call(step, ..) | Self::Hash(step, _) | Self::End(step, _) => {
                Some(step)
            }
            Self::Catalog(_) | Self::Start(_) | Self::Restore(_) => None,
        }
    }

    /// Adds the entry to `text` as a line.
    pub fn write(&self, text: &mut Vec<u8>) {
        serde_json::to_writer(&mut *text, self).expect("every key is a string");
        text.push(b'\n');
    }
}

/// A catalog, as its difference from the one before.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Changes {
    /// The definitions that are new or changed.
    defs: Vec<Def>,
    /// Every id in load order, unless that is as it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ids: Option<Vec<Id>>,
}

impl Changes {
    pub fn between(old: &Catalog, new: &Catalog) -> Self {
        let ids = |catalog: &Catalog| catalog.defs().iter().map(|def| def.id).collect::<Vec<_>>();
        let defs = new.defs().iter().filter(|&def| old.get(def.id) != Some(def)).cloned().collect();
        Self { defs, ids: Some(ids(new)).filter(|new| *new != ids(old)) }
    }

    /// Ids that name no definition, or one already listed, are left out.
    pub fn apply(self, old: &Catalog) -> Catalog {
        let ids = self.ids.unwrap_or_else(|| old.defs().iter().map(|def| def.id).collect());
        let mut defs: BTreeMap<_, _> =
            old.defs().iter().cloned().chain(self.defs).map(|def| (def.id, def)).collect();
        ids.iter().filter_map(|id| defs.remove(id)).collect::<Vec<_>>().into()
    }
}
