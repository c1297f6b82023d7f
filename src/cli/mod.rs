//! The subcommands.
//!
//! Each gives a [`Report`], or a message if its input cannot be used. Exit status: 0 fine; 1 a script
//! failed, a check failed or a replay differs; 2 bad usage or a file that cannot be used.

mod balance;
mod bench;
mod bot;
mod completions;
mod drop;
mod list;
mod modding;
mod play;
mod replay;
mod report;
pub mod screenshot;

pub use report::{Errors, Report};

use crate::host::SharedHost;
use crate::lua::{Sources, Vm};
use crate::platform::Disk;
use crate::view::settings::Settings;
use clap::{Parser, Subcommand};
use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

/// A peg-drop roguelite whose trinkets, bosses and modes are Lua.
#[derive(Parser)]
#[command(name = "pegwright", version, after_help = AFTER_HELP)]
struct Cli {
    /// Also load this mod: a folder, a .lua file or a .zip file. Repeatable
    #[arg(long = "mod", value_name = "PATH", global = true)]
    mods: Vec<PathBuf>,
    /// Print one JSON object and nothing else
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "PEGWRIGHT_HOME replaces the folder for saves, settings and installed mods.

Exit status: 0 fine; 1 a script failed, a check failed or a replay differs; 2 bad usage or a file that cannot be used.";

#[derive(Subcommand)]
enum Command {
    /// Open the game (the default)
    Play(play::Args),
    /// Show the catalog
    List(list::Args),
    /// Make drops at one angle in a run's first round
    Drop(drop::Args),
    /// Let the bot play a run
    Bot(bot::Args),
    /// Play many runs, and report on the game's balance
    Balance(balance::Args),
    /// Watch a recording, or check it against the scripts
    Replay(replay::Args),
    /// Draw a screen to a PNG file
    Screenshot(screenshot::Args),
    /// Time the engine
    Bench(bench::Args),
    /// Make, check and test mods
    #[command(subcommand)]
    Mod(modding::Command),
    /// Print completions for a shell
    Completions(completions::Args),
}

/// What every command is given.
pub struct Env {
    pub host: SharedHost,
    /// The `--mod` paths.
    pub mods: Vec<PathBuf>,
    pub json: bool,
    /// The errors of the mods that [`Env::load`] skipped.
    skipped: RefCell<Errors>,
}

impl Env {
    /// The files of the base game, the installed mods and the `--mod` paths.
    pub fn sources(&self) -> Result<Sources, String> {
        let sources = Sources::read(&*self.host, &self.mods).map_err(|problem| problem.to_string())?;
        let (settings, trouble) = Settings::load(&*self.host);
        trouble.inspect(|trouble| report::complain(trouble));
        Ok(settings.switch(sources))
    }

    /// The loaded scripts, and the errors of the mods that were skipped.
    pub fn load(&self) -> Result<(Vm, Errors), String> {
        let (vm, mut errors) = (Vm::load(&self.sources()?), Errors::default());
        errors.extend(vm.faults());
        self.skipped.replace(errors.clone());
        vm.mods().iter().flat_map(|status| &status.printed).for_each(|text| report::complain(text));
        Ok((vm, errors))
    }
}

/// Runs the command line.
pub fn main() -> ExitCode {
    let Cli { mods, json, command } = Cli::parse();
    let env = Env { host: Arc::new(Disk::new()), mods, json, skipped: RefCell::default() };
    let report = match command.unwrap_or(Command::Play(play::Args::default())) {
        Command::Play(args) => play::run(&env, &args),
        Command::List(args) => list::run(&env, &args),
        Command::Drop(args) => drop::run(&env, &args),
        Command::Bot(args) => bot::run(&env, &args),
        Command::Balance(args) => balance::run(&env, &args),
        Command::Replay(args) => replay::run(&env, &args),
        Command::Screenshot(args) => screenshot::run(&env, &args),
        Command::Bench(args) => bench::run(&env, &args),
        Command::Mod(command) => modding::run(&env, &command),
        Command::Completions(args) => Ok(completions::run(&args)),
    };
    env.host.flush();
    report::finish(report, env.skipped.take(), json)
}
