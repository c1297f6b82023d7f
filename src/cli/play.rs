//! `play`: the window.

use super::{Env, Report};
use crate::view::Options;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Go straight into the first round of this run. Any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play this mode
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    open(Options { seed: args.seed.clone(), mode: args.mode.clone(), mods: env.mods.clone(), replay: None })
}

/// Opens the window, and returns when it closes.
#[cfg(feature = "desktop")]
pub(super) fn open(options: Options) -> Result<Report, String> {
    crate::platform::play(options).map(|()| Report::default())
}

#[cfg(not(feature = "desktop"))]
pub(super) fn open(_: Options) -> Result<Report, String> {
    Err("this build has no window; build it with the `desktop` feature".into())
}
