//! Balance reports: a [`Sweep`] plays many runs into a [`Balance`], whose [`Figures`] are shown.
//!
//! A balance holds only whole counts, so it is the same for any number of threads, and the reports of
//! separate seeds add up to exactly the report of them all. Its size does not grow with the runs.

mod chart;
mod estimate;
mod figures;
mod html;
mod observe;
mod sweep;
mod tally;
mod text;

pub use estimate::Estimate;
pub use figures::{AnteRow, Figures, HazardRow, ItemRow, RoundRow, StrengthRow};
pub use sweep::Sweep;

use crate::hook::{Fault, Id, Kind, Rarity};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::collections::BTreeMap;
use std::ops::Range;
use tally::{Sum, Tally};

/// The format version of the reports that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;

/// What a report needs of a definition, so that it can be shown without the mods.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Label {
    name: SmolStr,
    kind: Kind,
    rarity: Rarity,
    finale: bool,
}

/// See the module.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    version: u64,
    sweep: Sweep,
    /// In order, with gaps between them.
    seeds: Vec<Range<u64>>,
    /// The names of an ante's rounds.
    rounds: Vec<SmolStr>,
    labels: BTreeMap<Id, Label>,
    tally: Tally,
}

impl Balance {
    /// Reads the `data` of a report's JSON.
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Printed<T> {
            data: T,
        }
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let foreign = |error| format!("it is not a whole report from `balance --json` ({error})");
        match serde_json::from_str::<Printed<Header>>(text).map_err(foreign)?.data.version {
            ..=VERSION => Ok(serde_json::from_str::<Printed<Self>>(text).map_err(foreign)?.data),
            version => Err(format!("it has format {version}, from a newer release; update Pegwright")),
        }
    }

    /// Adds a report of the same sweep over other seeds.
    pub fn merge(&mut self, other: &Self) -> Result<(), String> {
        if self.sweep.content != other.sweep.content {
            return Err(
                "it was made with other scripts or another release; play it again with the same".into()
            );
        }
        if self.sweep != other.sweep {
            return Err(
                "it was made with other options; only --first-seed, --runs and --threads may differ".into()
            );
        }
        let mut seeds = [&self.seeds[..], &other.seeds].concat();
        seeds.sort_by_key(|range| range.start);
        if let Some(pair) = seeds.windows(2).find(|pair| pair[1].start < pair[0].end) {
            return Err(format!("seed {} is already counted; give each report its own seeds", pair[1].start));
        }
        seeds.dedup_by(|next, joined| {
            let meets = joined.end == next.start;
            joined.end = if meets { next.end } else { joined.end };
            meets
        });
        self.seeds = seeds;
        self.labels.extend(other.labels.clone());
        self.tally.add(&other.tally);
        Ok(())
    }

    /// The script errors of real calls, one for each line of a script.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.tally.faults.0.iter().map(|(fault, _)| fault)
    }

    /// Notes errors that belong to no run, such as those of loading.
    pub fn add_faults(&mut self, faults: &[Fault]) {
        faults.iter().for_each(|fault| self.tally.faults.note(fault, None));
    }

    pub fn previews(&self) -> u64 {
        self.tally.previews
    }
}
