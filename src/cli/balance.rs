//! `balance`: many runs on all cores, or the merging of earlier reports.

use super::bot::{Start, aims, cannot_write};
use super::drop::find_goods;
use super::report::complain;
use super::{Env, Errors, Report};
use crate::bot::balance::{Balance, Figures, Sweep};
use crate::bot::{Player, Style};
use crate::hook::{Catalog, Def, Id, Kind, Scripts, number};
use crate::lua::{ModState, Vm};
use crate::math::Stream;
use crate::platform::Stopwatch;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::path::{Path, PathBuf};

/// The largest report that is read, in bytes. A real one is a few hundred thousand.
const MOST_BYTES: u64 = 64 << 20;
/// Seeds stay where every JSON reader keeps them exact.
const MOST_SEEDS: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many seeds to play
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_SEEDS))]
    runs: Option<u64>,
    /// The seeds are the numbers from this one on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..=MOST_SEEDS))]
    first_seed: u64,
    /// Who plays
    #[arg(long, ignore_case = true, default_value = "guide")]
    player: Style,
    /// Aims that the preview player tries for each drop
    #[arg(long, value_name = "N", default_value_t = Player::DEFAULT_AIMS, value_parser = aims())]
    aims: u32,
    #[command(flatten)]
    start: Start,
    /// Play each seed again with this item given, and with each base item of its kind and rarity. Repeatable
    #[arg(long, value_name = "ID")]
    measure: Vec<String>,
    /// Measure only the items named
    #[arg(long, requires = "measure")]
    no_peers: bool,
    /// Measure every trinket
    #[arg(long)]
    measure_all: bool,
    /// How many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also write a web page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Play nothing: add up these reports, which --json made from separate seeds
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["runs", "first_seed", "player", "aims", "Start", "measure", "measure_all"])]
    merge: Vec<PathBuf>,
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let balance = match args.runs {
        Some(runs) => play(env, args, runs)?,
        None => merge(env, &args.merge)?,
    };
    let figures = Figures::of(&balance);
    let mut report = Report { json: json!(figures), text: figures.text(), ..Report::default() };
    report.json["data"] = json!(balance);
    report.errors = Errors(balance.faults().cloned().collect());
    if let Some(path) = &args.html
        && let Err(error) = env.host.write(path, figures.html().as_bytes())
    {
        // The runs may have taken hours.
        complain(&report.text);
        return Err(cannot_write(path, error));
    }
    Ok(report)
}

fn play(env: &Env, args: &Args, runs: u64) -> Result<Balance, String> {
    let (vm, errors) = env.load()?;
    let (catalog, sources) = (vm.catalog(), vm.sources());
    let asked = find_goods(catalog, &args.measure)?;
    let sweep = Sweep {
        player: Player { style: args.player, aims: args.aims },
        setup: args.start.setup(catalog, "")?,
        measured: measured(catalog, &asked, args),
        asked,
        content: fingerprint(&vm),
    };
    let all_runs = runs.saturating_mul(1 + sweep.measured.len() as u64);
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} runs, {eta} left");
    let bar = ProgressBar::new(all_runs).with_style(style.map_err(|error| error.to_string())?);
    let clock = Stopwatch::start();
    let seeds = args.first_seed..args.first_seed + runs;
    let played = sweep.play(seeds, args.threads.map(Into::into), || Vm::load(sources), || bar.inc(1));
    bar.finish_and_clear();
    let mut balance = played?;
    balance.add_faults(&errors.0);
    if !env.json {
        let (seconds, previews) = (clock.seconds(), balance.previews() as f64);
        complain(&format!(
            "{all_runs} runs in {seconds:.1} s, {} previews a second",
            number((previews / seconds).round())
        ));
    }
    Ok(balance)
}

/// Changes with the release and with any running mod's scripts, and not with where they are kept.
fn fingerprint(vm: &Vm) -> String {
    let mut print = Stream::new(env!("CARGO_PKG_VERSION"));
    for source in vm.mods().iter().filter(|status| status.state == ModState::On).map(|status| &status.source)
    {
        let is_script =
            |path: &&str| path.to_lowercase().ends_with(".lua") && source.tests().all(|test| test != *path);
        let texts = source.files().filter(is_script).filter_map(|path| source.text(path));
        print = texts.fold(print.named(source.id()), |print, text| print.named(&text));
    }
    format!("{:016x}", print.bits(0))
}

/// The items to measure, in load order.
fn measured(catalog: &Catalog, asked: &[Id], args: &Args) -> Vec<Id> {
    let is_peer = |def: &Def| {
        let is_like = |other: &Def| (other.kind, other.rarity) == (def.kind, def.rarity);
        !args.no_peers
            && def.id.mod_id() == Id::BASE
            && asked.iter().filter_map(|&id| catalog.get(id)).any(is_like)
    };
    let wanted = |def: &&Def| {
        asked.contains(&def.id)
            || !def.hidden && (is_peer(def) || args.measure_all && def.kind == Kind::Trinket)
    };
    catalog.defs().iter().filter(wanted).map(|def| def.id).collect()
}

fn merge(env: &Env, paths: &[PathBuf]) -> Result<Balance, String> {
    let named = |path: &Path, problem: String| format!("{}: {problem}", path.display());
    let mut sum: Option<Balance> = None;
    for path in paths {
        let bytes = env.host.read(path, MOST_BYTES).map_err(|error| named(path, error.to_string()))?;
        let part = Balance::read(&crate::host::decode(&bytes).0).map_err(|problem| named(path, problem))?;
        match &mut sum {
            Some(sum) => sum.merge(&part).map_err(|problem| named(path, problem))?,
            None => sum = Some(part),
        }
    }
    sum.ok_or("give --runs or --merge".into())
}
