//! Mods, and the sealed Lua 5.4 that runs them. It knows nothing of the game: it carries values
//! between Lua and a [`Context`](crate::hook::Context).
//!
//! [`Sources`] holds the files of every mod and can be shared between threads. Each thread loads its
//! own [`Vm`] from it. A script cannot reach the computer, run for long, or keep anything outside
//! its `state`: once a mod has loaded, every table and upvalue that it made is frozen.

mod advice;
mod chain;
mod convert;
mod define;
mod files;
mod frame;
mod keys;
mod library;
mod load;
mod manifest;
mod objects;
mod order;
mod require;
mod sources;
mod state;
mod testing;
mod vm;

pub use advice::left_out;
pub use files::{Mod, Origin, Unusable};
pub use manifest::{Dependency, Manifest};
pub use sources::{Sources, install, mods_folder};
pub use vm::{ModState, ModStatus, Vm};

use crate::hook::Fault;

/// A line of one of a mod's files., counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub mod_id: String,
    /// Relative to the mod, with `/` between folders.
    pub file: String,
    pub line: u32,
}

impl Place {
    fn new(mod_id: &str, file: &str, line: u32) -> Self {
        Self { mod_id: mod_id.into(), file: file.into(), line }
    }

    /// A fault of the mod as a whole, at this place.
    fn fault(&self, message: impl Into<String>) -> Fault {
        let (source, file) = (self.mod_id.clone(), self.file.clone());
        Fault { source, file, line: self.line, message: message.into(), runaway: false }
    }
}

/// The number of the line on which `before` ends.
fn line_after(before: &str) -> u32 {
    before.matches('\n').count() as u32 + 1
}
