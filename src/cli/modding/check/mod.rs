//! `mod check`: every problem of a mod at once. It loads what is right in the mod, reads the scripts
//! and cards for misspelt names, and plays each definition that the mod makes or patches.

mod habits;
mod idle;
mod play;
mod scan;
mod tokens;
mod uses;

use super::count;
use super::problems::{self, Problem};
use crate::cli::{Env, Report};
use crate::hook::*;
use crate::lua::{Mod, Vm};
use crate::run::{Run, Setup};
use crate::view::canvas::Canvas;
use crate::view::sound::{Clip, Cue};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;

/// Definitions that are worth two VMs of their own on another thread.
const BATCH: usize = 16;

/// What the names in a mod are held against.
pub struct Lookups<'a> {
    vm: &'a Vm,
    catalog: &'a Catalog,
    source: &'a Mod,
    /// Sorted.
    globals: Vec<String>,
    /// Whether it loaded with no fault.
    is_whole: bool,
}

pub fn run(env: &Env, path: &Path) -> Result<Report, String> {
    let (sources, source) = super::read(env, path)?;
    let load = || Vm::load_forgiving(&sources, Some(source.id()));
    let vm = load();
    let mut problems: Vec<_> = vm.faults().cloned().map(Problem::error).collect();
    let lookups = Lookups {
        vm: &vm,
        catalog: vm.catalog(),
        source: &source,
        globals: vm.globals(source.id()),
        is_whole: problems.is_empty(),
    };
    let off =
        sources.mods().iter().map(|other| other.id()).filter(|id| *id == source.id() || sources.is_off(id));
    let without = Vm::load(&sources.clone().with_off(off));
    // The definitions that the mod makes, and those of others that it changes.
    let is_changed = |def: &Def| without.catalog().get(def.id).is_some_and(|before| before != def);
    let is_touched = |def: &&Def| def.id.mod_id() == source.id() || is_changed(def);
    let defs: Vec<_> = vm.catalog().defs().iter().filter(is_touched).collect();
    problems.extend(defs.iter().flat_map(|def| lookups.stray_params(def, without.catalog())));

    // Where a script did not get to define something, its uses are not mistakes.
    let mut unborn = Vec::new();
    for file in source
        .files()
        .filter(|file| file.to_lowercase().ends_with(".lua") && !source.tests().any(|test| test == *file))
    {
        let text = source.text(file).unwrap_or_default();
        let ids = text.split("id = \"").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
        unborn.extend(
            ids.filter(|id| {
                !lookups.is_whole && lookups.catalog.resolve(id, source.id(), Kind::ALL).is_err()
            })
            .map(|id| format!("`{id}`")),
        );
        if let Some(tokens) = tokens::read(&text).filter(|_| !lookups.globals.is_empty()) {
            merge(&mut problems, scan::scan(&lookups, file, &tokens));
        }
    }
    problems.extend(lookups.cards(&defs));

    let played = defs.par_chunks(BATCH).flat_map_iter(|defs| {
        let (scripts, twin) = (load(), load());
        defs.iter().map(move |def| play::play(def, &scripts, &twin))
    });
    let played: Vec<_> = played.collect();
    let drops: usize = played.iter().flatten().map(|findings| findings.drops).sum();
    let reached: BTreeSet<_> =
        played.iter().flatten().flat_map(|findings| findings.reached.clone()).collect();
    for (def, findings) in defs.iter().zip(played) {
        let findings = findings.map(|findings| {
            let own = def.hooks.iter().map(|hook| (def.id, hook)).filter(|call| reached.contains(call));
            play::Findings { reached: own.collect(), ..findings }
        });
        let found = lookups.verdict(def, findings, &problems);
        merge(&mut problems, found);
    }
    problems.retain(|Problem { fault, .. }| {
        !(fault.message.contains(Catalog::UNKNOWN) && unborn.iter().any(|id| fault.message.contains(id)))
    });
    problems.sort_by(|a, b| (&a.fault.file, a.fault.line).cmp(&(&b.fault.file, b.fault.line)));

    let mut report = problems::report(&problems, (&vm, &source), env.json);
    let errors = problems.iter().filter(|problem| problem.is_error).count();
    let verdict = match (errors, problems.len() - errors) {
        (0, 0) => "no problems".into(),
        (errors, warnings) => format!("{}, {}", count(errors, "error"), count(warnings, "warning")),
    };
    report.text = format!(
        "{}: played {} through {}; {verdict}",
        source.id(),
        count(defs.len(), "definition"),
        count(drops, "real drop")
    );
    (report.json["definitions"], report.json["drops"]) = (defs.len().into(), drops.into());
    Ok(report)
}

/// Adds what another way of looking found, except on lines that already have an error.
fn merge(problems: &mut Vec<Problem>, mut found: Vec<Problem>) {
    found.dedup_by(|a, b| a.fault == b.fault);
    let is_known = |new: &Problem| {
        let same_line =
            |old: &&Problem| (&old.fault.file, old.fault.line) == (&new.fault.file, new.fault.line);
        problems.iter().filter(same_line).any(|old| old.is_error || old.fault.message == new.fault.message)
    };
    found.retain(|new| !is_known(new));
    problems.extend(found);
}

impl Lookups<'_> {
    fn accept(&self, field: &Field, value: &Value) -> Result<Value, String> {
        (field.accept)(value, &Scope { catalog: self.catalog, home: self.source.id(), exists: &|_| true })
    }

    /// Whether this is an id of an optional dependency that is not here to ask.
    fn is_absent(&self, value: &Value) -> bool {
        let Some((mod_id, _)) = value.as_str().and_then(|id| id.split_once(':')) else { return false };
        self.vm.sources().get(mod_id).is_none()
            && self.source.manifest.depends.iter().any(|other| other.id == mod_id)
    }

    /// A problem at a definition's field or hook.
    fn at(&self, make: fn(Fault) -> Problem, def: &Def, field: Option<&str>, message: String) -> Problem {
        let place = self.vm.place(def.id, field).unwrap_or_default();
        make(Fault {
            source: def.id.to_string(),
            file: place.file,
            line: place.line,
            message,
            runaway: false,
        })
        .within(&place.mod_id)
    }

    fn asset(&self, path: &str, home: &str) -> Result<&[u8], String> {
        let mend = || did_you_mean(path.rsplit(':').next().unwrap_or(path), self.source.files());
        self.vm.sources().asset(home, path).ok_or_else(|| format!("the mod has no file `{path}`{}", mend()))
    }

    fn sound(&self, sound: &str) -> Result<(), String> {
        if sound.contains('.') {
            let clip = Clip::from_wav(self.asset(sound, self.source.id())?);
            return clip.map(drop).map_err(|problem| format!("`{sound}` cannot be played: {problem}"));
        }
        let mend = did_you_mean(sound, Cue::NAMED.iter().map(|(name, _)| *name));
        Cue::named(sound).map(drop).ok_or(format!("there is no built-in sound `{sound}`{mend}"))
    }

    fn icon(&self, icon: &str, home: &str, canvas: &mut Canvas) -> Result<(), String> {
        if icon.contains('.') {
            return canvas
                .add_icon(icon, self.asset(icon, home)?)
                .map_err(|problem| format!("`{icon}` cannot be drawn: {problem}"));
        }
        if canvas.has_icon(icon) {
            return Ok(());
        }
        let mend = did_you_mean(icon, canvas.icon_names());
        Err(format!("`{icon}` is neither a built-in icon nor the path of an .svg or .png file{mend}"))
    }

    /// Params that a patch adds and the mod never reads, which are likely misspelt.
    fn stray_params(&self, def: &Def, before: &Catalog) -> Vec<Problem> {
        let Some(old) = before.get(def.id).map(|def| &def.params) else { return vec![] };
        let is_read = |name: &str| {
            let mut texts = self.source.files().filter_map(|file| self.source.text(file));
            texts.any(|text| text.contains(&format!(".{name}")) || text.contains(&format!("{{{name}}}")))
        };
        let warn = |name| {
            let mend = did_you_mean(name, old.names());
            let message = format!("`{}` has no param `{name}`, and nothing reads it{mend}", def.id);
            self.at(Problem::warning, def, Some("params"), message)
        };
        def.params.names().filter(|name| old.get(name).is_none() && !is_read(name)).map(warn).collect()
    }

    /// The problems of each definition's text, pictures and sound.
    fn cards(&self, defs: &[&Def]) -> Vec<Problem> {
        let (mut canvas, mut problems) = (Canvas::default(), Vec::new());
        let run = Run::new(&Setup::default(), self.vm, None).ok();
        for def in defs {
            let mut require = |field, outcome: Result<(), String>| {
                problems
                    .extend(outcome.err().map(|message| self.at(Problem::error, def, Some(field), message)));
            };
            let home = def.id.mod_id();
            require("icon", def.icon.as_ref().map_or(Ok(()), |icon| self.icon(icon, home, &mut canvas)));
            let symbol = def.symbol.as_ref().filter(|symbol| symbol.chars().count() > 2);
            require("symbol", symbol.map_or(Ok(()), |symbol| self.icon(symbol, home, &mut canvas)));
            let sound = def
                .sound
                .as_ref()
                .filter(|sound| home == self.source.id() || sound.contains(':') || !sound.contains('.'));
            require("sound", sound.map_or(Ok(()), |sound| self.sound(sound)));

            let run = run.as_ref().filter(|run| run.text_fault(def, Source::Nobody, self.vm).is_none());
            let text = run.map(|run| run.text(def, Source::Nobody, self.vm)).unwrap_or_default();
            for (_, name, _) in placeholders(&text) {
                let mend = match did_you_mean(name, def.params.names().chain(def.state.names())) {
                    none if none.is_empty() => {
                        "; declare it in `params` or `state`, or return it from `describe`".into()
                    }
                    near => near,
                };
                require("text", Err(format!("the text has no value for `{{{name}}}`{mend}")));
            }
        }
        problems
    }

    /// The problems that playing a definition showed. `known` are those found so far.
    fn verdict(
        &self,
        def: &Def,
        findings: Result<play::Findings, String>,
        known: &[Problem],
    ) -> Vec<Problem> {
        let findings = match findings {
            Ok(findings) => findings,
            Err(reason) => {
                return vec![self.at(Problem::error, def, None, format!("it cannot be played: {reason}"))];
            }
        };
        let note = |fault: &Fault| {
            if fault.source == def.id.as_str() {
                String::new()
            } else {
                format!("while `{}` was in play", def.id)
            }
        };
        let mut problems: Vec<_> =
            findings.faults.iter().map(|fault| Problem::error(fault.clone()).noting(note(fault))).collect();
        problems.extend(findings.broken.iter().map(|promise| {
            self.at(Problem::error, def, None, format!("with `{}` in play, {promise}", def.id))
        }));

        let is_own = |hook: &Hook| def.home(*hook) == self.source.id();
        for hook in
            def.hooks.iter().filter(|hook| is_own(hook) && !findings.reached.contains(&(def.id, *hook)))
        {
            let mend = match (hook, def.kind) {
                (Hook::Timer, _) => "does anything call `game.after`?",
                (Hook::RunStart, kind) if kind.is_goods() => {
                    "it is not yet owned when a run starts, so use `on_gain`"
                }
                (Hook::RoundStart, Kind::Peg) => {
                    "only pegs from a board's `build` hear it, so use `on_place`"
                }
                (Hook::RoundStart, Kind::Bucket) => "only buckets from a board's `build` hear it",
                (_, Kind::Shop) => "runs use the last shop that loads and is not `hidden`",
                _ => "give it a test",
            };
            let message =
                format!("`{}` was never called while `{}` was played; {mend}", hook.name(), def.id.bare());
            problems.push(self.at(Problem::warning, def, Some(hook.name()), message));
        }
        for (hook, name) in findings.effects.into_iter().filter(|(hook, _)| is_own(hook)) {
            let is_new = |why: &String| {
                known
                    .iter()
                    .all(|old| (old.fault.source.as_str(), &old.fault.message) != (def.id.as_str(), why))
            };
            let why = idle::why(name, hook, Some(def)).filter(is_new);
            problems.extend(why.map(|why| self.at(Problem::warning, def, Some(hook.name()), why)));
        }
        problems
    }
}
