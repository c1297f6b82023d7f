//! The modder's tools: `mod new`, `mod check`, `mod test` and `mod types`.

mod api;
mod check;
mod harness;
mod new;
mod problems;
mod test;

use super::{Env, Report};
use crate::hook::Id;
use crate::lua::{Mod, Origin, Sources};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a mod: a working trinket, boss and test, with what an editor needs for completion
    New {
        /// The folder to make. Its name is the mod's id
        path: PathBuf,
    },
    /// Load a mod, play everything in it, and report every problem
    Check {
        /// The mod
        path: PathBuf,
    },
    /// Run a mod's own tests, the Lua files under tests/
    Test {
        /// The mod
        path: PathBuf,
        /// Run only the tests whose name or file contains this
        filter: Option<String>,
    },
    /// Write this version's API definitions for lua-language-server into a folder
    Types {
        /// The mod's folder
        path: PathBuf,
        /// Also write the API reference, as Markdown
        #[arg(long, value_name = "FILE")]
        reference: Option<PathBuf>,
    },
}

pub fn run(env: &Env, command: &Command) -> Result<Report, String> {
    match command {
        Command::New { path } => new::run(env, path),
        Command::Check { path } => check::run(env, path),
        Command::Types { path, reference } => api::run(env, path, reference.as_deref()),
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

/// "1 test", "2 tests".
fn count(n: usize, thing: &str) -> String {
    format!("{n} {thing}{}", if n == 1 { "" } else { "s" })
}

/// Writes files, and gives the JSON that lists them.
fn write(env: &Env, files: &[(PathBuf, String)]) -> Result<serde_json::Value, String> {
    for (path, text) in files {
        env.host
            .write(path, text.as_bytes())
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(
        serde_json::json!({ "files": files.iter().map(|(path, _)| path.to_string_lossy()).collect::<Vec<_>>() }),
    )
}
