//! The modder's tools: `mod new`, `mod check`, `mod test` and `mod types`.

mod problems;
mod stage;
mod test;

use super::{Env, Report};
use crate::hook::Id;
use crate::lua::{Mod, Origin, Sources, Vm};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run a mod's own tests, the Lua files under tests/
    Test {
        /// The mod
        path: PathBuf,
        /// Run only the tests whose name or file contains this
        filter: Option<String>,
    },
}

pub fn run(env: &Env, command: &Command) -> Result<Report, String> {
    match command {
        Command::Test { path, filter } => test::run(env, path, filter.as_deref().unwrap_or_default()),
    }
}

/// The mod at `path` with the base game, the `--mod` paths and what they all depend on. Other
/// installed mods stay off, so that a verdict does not hang on what the modder happens to play with.
fn read(env: &Env, path: &Path) -> Result<(Sources, Arc<Mod>), String> {
    let paths: Vec<_> = env.mods.iter().cloned().chain([path.into()]).collect();
    let sources = Sources::read(&*env.host, &paths).map_err(|problem| problem.to_string())?;
    let source = sources.mods().last().cloned().ok_or("there is no mod")?;
    let named = sources.mods().iter().filter(|other| other.origin != Origin::Installed);
    let mut needed: Vec<_> = named.map(|other| other.id()).chain([Id::BASE]).collect();
    let mut next = 0;
    while let Some(id) = needed.get(next) {
        next += 1;
        for dependency in sources.get(id).iter().flat_map(|other| &other.manifest.depends) {
            if !needed.contains(&dependency.id.as_str()) {
                needed.push(&dependency.id);
            }
        }
    }
    let off = sources.mods().iter().map(|other| other.id()).filter(|id| !needed.contains(id));
    Ok((sources.clone().with_off(off), source))
}

fn load(env: &Env, path: &Path) -> Result<(Vm, Arc<Mod>), String> {
    read(env, path).map(|(sources, source)| (Vm::load(&sources), source))
}

/// "1 test", "2 tests".
fn count(n: usize, thing: &str) -> String {
    format!("{n} {thing}{}", if n == 1 { "" } else { "s" })
}
