//! `replay`: watching a recording, playing it from its journal, or checking it against the scripts.

use super::{Env, Errors, Report, play};
use crate::hook::Scripts;
use crate::record::{Error, Player, Replay};
use crate::view::Options;
use serde_json::json;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A replay, or a save
    file: PathBuf,
    /// Play it from its journal, with no window and no script run
    #[arg(long)]
    headless: bool,
    /// Run the scripts again, with no window, and name the first call that differs
    #[arg(long)]
    verify: bool,
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let replay = Replay::load(&*env.host, &args.file).map_err(|error| error.to_string())?;
    let unusable = |error: Error| {
        let mend = if matches!(error, Error::Unplayable(_)) {
            ". Add its mod with --mod, or use --headless"
        } else {
            ""
        };
        error.at(&args.file).to_string() + mend
    };
    if !args.headless && !args.verify {
        Player::new(&replay).map_err(unusable)?;
        return play::open(Options {
            mods: env.mods.clone(),
            replay: Some(args.file.clone()),
            ..Options::default()
        });
    }
    let (vm, mut errors) = match args.verify {
        true => env.load().map(|(vm, errors)| (Some(vm), errors))?,
        false => (None, Errors::default()),
    };
    let played = vm.as_ref().map_or_else(|| replay.play(), |vm| replay.verify(vm)).map_err(unusable)?;

    let (hash, drops, calls) = (played.run.hash(), played.drops, played.calls);
    let mut text = match (&played.diverged, args.verify) {
        (Some(divergence), _) => format!("The replay differs at {divergence}\n"),
        (None, true) => format!("Verified: all {calls} calls in {drops} drops agree. Hash {hash}\n"),
        (None, false) => format!("Played {calls} calls in {drops} drops from the journal. Hash {hash}\n"),
    };
    if played.restored {
        text += "Part of it is a snapshot and not play: the run was rewound, or its save was edited.\n";
    }
    let mut lacking = BTreeSet::new();
    if let Some(vm) = &vm {
        errors.extend(&played.faults);
        let defs = played.catalog.defs().iter().filter(|def| vm.catalog().get(def.id).is_none());
        lacking.extend(defs.map(|def| def.id.mod_id()));
    }
    for name in &lacking {
        let _ = writeln!(text, "It was recorded with definitions from `{name}` that are not loaded.");
    }
    let json = json!({
        "hash": hash, "diverged": played.diverged, "drops": drops, "calls": calls, "restored": played.restored,
        "missing_mods": lacking,
    });
    Ok(Report { json, text, errors, failed: played.diverged.is_some() })
}
