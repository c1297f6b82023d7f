//! `bot`: one run, played by a bot, with its save, replay and trace.

use super::drop::{find, find_goods};
use super::report::complain;
use super::{Env, Report};
use crate::bot::{Player, Style};
use crate::hook::{Catalog, Kind, Outcome, Scripts, number};
use crate::record::{Game, Save};
use crate::run::{Event, Phase, Setup};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MOST_AIMS: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// Any text
    #[arg(long, allow_hyphen_values = true, required_unless_present = "resume")]
    seed: Option<String>,
    #[command(flatten)]
    start: Start,
    /// How it plays [default: preview]
    #[arg(long, ignore_case = true)]
    player: Option<Style>,
    /// Aims to try for each drop [default: 12]
    #[arg(long, value_name = "N", value_parser = aims())]
    aims: Option<u32>,
    /// Stop after this many more drops
    #[arg(long, value_name = "N")]
    drops: Option<u32>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from a save, with the player and aims that made it
    #[arg(long, value_name = "FILE", conflicts_with = "Start")]
    resume: Option<PathBuf>,
    /// Write a replay at the end
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write every event as a line of JSON
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

/// How a bot's run starts.
#[derive(clap::Args)]
pub(super) struct Start {
    /// The game to play
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// The starting kit
    #[arg(long, value_name = "ID")]
    kit: Option<String>,
    /// The difficulty level: its id, or its number from 1
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Start with this trinket, ball, perk or upgrade. Repeatable, in slot order
    #[arg(long, value_name = "ID")]
    give: Vec<String>,
}

impl Start {
    pub fn setup(&self, catalog: &Catalog, seed: &str) -> Result<Setup, String> {
        let levels: Vec<_> = catalog.of_kind(Kind::Difficulty).filter(|def| !def.hidden).collect();
        let difficulty = match self.difficulty.as_ref().and_then(|text| text.parse::<usize>().ok()) {
            Some(level) => {
                let def = levels.get(level.wrapping_sub(1));
                Some(def.ok_or(format!("there is no difficulty {level}; there are {}", levels.len()))?.id)
            }
            None => find(catalog, self.difficulty.as_ref(), Kind::Difficulty)?,
        };
        Ok(Setup {
            mode: find(catalog, self.mode.as_ref(), Kind::Mode)?,
            kit: find(catalog, self.kit.as_ref(), Kind::Kit)?,
            difficulty,
            give: find_goods(catalog, &self.give)?,
            ..Setup::new(seed)
        })
    }
}

pub(super) fn aims() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MOST_AIMS))
}

pub(super) fn cannot_write(path: &Path, error: std::io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// What a save keeps for the bot.
#[derive(Default, Serialize, Deserialize)]
struct Note {
    player: Player,
    previews: u64,
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    check_outputs(env, args)?;
    let (vm, mut errors) = env.load()?;
    let (mut game, mut note) = match &args.resume {
        Some(path) => resume(env, path, args.seed.as_deref(), Rc::new(vm))?,
        None => {
            let setup = args.start.setup(vm.catalog(), args.seed.as_deref().unwrap_or_default())?;
            (Game::new(&setup, Rc::new(vm))?, Note::default())
        }
    };
    note.player.style = args.player.unwrap_or(note.player.style);
    note.player.aims = args.aims.unwrap_or(note.player.aims).clamp(1, MOST_AIMS);
    let mut trace = args.trace.as_deref().map(Trace::create).transpose()?;

    let last_drop = args.drops.map(|more| game.run().stats.drops.saturating_add(more));
    let outcome = loop {
        let events = game.drain();
        errors.hear(&events);
        trace.as_mut().map(|trace| trace.write(&events)).transpose()?;
        match game.run().phase {
            Phase::Over(Outcome::Won) => break "won",
            Phase::Over(Outcome::Lost) => break "lost",
            _ if last_drop.is_some_and(|last| game.run().stats.drops >= last) => break "stopped",
            _ => {}
        }
        let decision = note.player.decide(game.run(), &**game.scripts());
        note.previews = note.previews.saturating_add(decision.previews);
        let steps = decision.act(|action| game.apply(action).is_ok());
        game.advance(steps);
    };

    let write =
        |path: &Path, bytes: &[u8]| env.host.write(path, bytes).map_err(|error| cannot_write(path, error));
    if let Some(path) = &args.save {
        write(path, &game.save_noting(json!(note)).map_err(|error| error.to_string())?)?;
    }
    if let Some(path) = &args.record {
        write(path, &game.replay().to_bytes())?;
    }
    let run = game.run();
    let trinkets: Vec<_> = run.trinkets().iter().map(|item| item.id.as_str()).collect();
    let json = json!({
        "outcome": outcome, "ante": run.ante, "round": run.round_number, "drops": run.stats.drops,
        "score": run.round.score, "money": run.money, "trinkets": trinkets, "previews": note.previews,
        "hash": run.hash(),
    });
    Ok(Report { json, text: summary(&game, outcome, note.previews), errors, failed: false })
}

fn summary(game: &Game, outcome: &str, previews: u64) -> String {
    let run = game.run();
    let mut lines = vec![format!(
        "{outcome} in ante {}, round {}, with a score of {}{}",
        run.ante,
        run.round_number,
        number(run.round.score),
        run.target().map(|target| format!(" against {}", number(target))).unwrap_or_default()
    )];
    if !run.trinkets().is_empty() {
        let ids: Vec<_> = run.trinkets().iter().map(|item| item.id.short().as_str()).collect();
        lines.push(format!("trinkets: {}", ids.join(", ")));
    }
    lines.push(format!("drops {}, previews {previews}, hash {}", run.stats.drops, run.hash()));
    lines.join("\n")
}

fn resume(
    env: &Env,
    path: &Path,
    seed: Option<&str>,
    scripts: Rc<dyn Scripts>,
) -> Result<(Game, Note), String> {
    let save = Save::load(&*env.host, path).map_err(|error| error.to_string())?;
    if seed.is_some_and(|seed| seed != save.run().seed) {
        return Err(format!("{} has another seed; leave out --seed", path.display()));
    }
    save.warning().inspect(|warning| complain(warning));
    let game = Game::resume(&save, scripts).map_err(|error| error.at(path).to_string())?;
    // A person's save has no note.
    Ok((game, serde_json::from_value(save.note).unwrap_or_default()))
}

/// Refuses to let one file destroy another. Only a save may replace the one that was resumed.
fn check_outputs(env: &Env, args: &Args) -> Result<(), String> {
    let place = |path: &PathBuf| env.host.resolve(path).or_else(|_| std::path::absolute(path)).ok();
    let [record, trace, save, resume] =
        [&args.record, &args.trace, &args.save, &args.resume].map(Option::as_ref);
    for (one, other) in [(record, trace), (record, save), (record, resume), (trace, save), (trace, resume)] {
        if let Some((one, _)) = one.zip(other).filter(|(one, other)| place(one) == place(other)) {
            return Err(format!("{} is named for two purposes; give each its own file", one.display()));
        }
    }
    Ok(())
}

struct Trace<'a> {
    path: &'a Path,
    file: BufWriter<File>,
}

impl<'a> Trace<'a> {
    fn create(path: &'a Path) -> Result<Self, String> {
        let file = std::fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| File::create(path));
        Ok(Self { path, file: BufWriter::new(file.map_err(|error| cannot_write(path, error))?) })
    }

    fn write(&mut self, events: &[Event]) -> Result<(), String> {
        let line = |event| {
            serde_json::to_writer(&mut self.file, event)
                .map_err(Into::into)
                .and_then(|()| writeln!(self.file))
        };
        events
            .iter()
            .try_for_each(line)
            .and_then(|()| self.file.flush())
            .map_err(|error| cannot_write(self.path, error))
    }
}
