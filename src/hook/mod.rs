//! What scripts and the run say to each other: definitions, hooks, effects and state values.
//!
//! Each hook, effect, rule and definition field is declared once, with its doc text and types.
//! Dispatch, the check for misspelt names, the editor definitions and the reference all read that
//! declaration.

#[macro_use]
pub(crate) mod typed;

mod catalog;
mod cue;
mod def;
mod effect;
mod handle;
mod id;
mod rules;
mod scripts;
mod spec;
mod text;
mod value;

pub use crate::sim::is_default;
pub use catalog::Catalog;
pub use cue::{Audience, Cue, Hook, HookInfo, HookSet};
pub use def::{Def, DefField, Kind, Rarity, Scores};
pub use effect::Effect;
pub use handle::*;
pub use id::Id;
pub use rules::{Meter, Rule, Rules};
pub use scripts::{Body, Context, Fault, Function, Reply, Scripts, Silent, Source, Watch};
pub use spec::*;
pub use text::{did_you_mean, fill, number, placeholders};
pub use typed::{Choice, Field, Record, Scope, Typed, argument, no_more_arguments};
pub use value::{Class, Key, Object, Table, Value};
