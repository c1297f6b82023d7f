//! Hot reload, and files dropped on the window.
//!
//! A saved edit reaches the run in play at the next update. An edit that does not load leaves the last
//! good version running, and no reload takes anything from a run unless the player agrees.

use super::Shell;
use super::canvas::{Rect, Text};
use super::screens::{Go, Watch};
use super::theme::*;
use super::ui::{Button, Ui};
use crate::hook::{Fault, Id, Scripts};
use crate::lua::{self, ModState, Origin, Vm};
use crate::record::{Missing, Replay};
use std::collections::BTreeSet;
use std::path::Path;

/// What is remembered from one reload to the next.
#[derive(Default)]
pub(super) struct Edits {
    /// The mods that have been edited since the game opened. Their errors show over the game.
    edited: BTreeSet<String>,
    /// What the run holds and the newest scripts lack, while the player is being asked about it.
    pub(super) lacking: Vec<Id>,
}

impl Shell {
    /// Reads the mods again, and goes on with them if anything has changed, in the run in play too.
    /// Their errors are then in [`Vm::faults`].
    pub fn reload(&mut self, ui: &mut Ui) {
        let (old, before) = (self.vm.clone(), self.vm.sources());
        let sources = ui.settings.switch(before.reread(&*self.host));
        self.host.watch(&sources.watched(&*self.host));
        let changed: Vec<_> = sources.mods().iter().filter(|new| !before.mods().contains(new)).collect();
        let is_settled = |status: &lua::ModStatus| {
            status.state != ModState::Stale
                && before.is_off(status.source.id()) == sources.is_off(status.source.id())
        };
        if changed.is_empty()
            && sources.mods().len() == before.mods().len()
            && old.mods().iter().all(is_settled)
        {
            return;
        }
        let vm = old.reload(sources.clone());
        for id in changed.iter().map(|source| source.id()).filter(|id| !sources.is_off(id)) {
            let status = vm.mods().iter().find(|status| status.source.id() == id);
            let is_new = before.get(id).is_none();
            self.edits.edited.extend((!is_new).then(|| id.to_owned()));
            match status.and_then(|status| status.faults.first()) {
                None => ui.toast(format!("{} {id}.", if is_new { "Loaded" } else { "Reloaded" })),
                Some(fault) if is_new => ui.warn(format!("The mod {id} does not load: {fault}")),
                Some(_) => {}
            }
        }

        // An editor may empty or remove a file for a moment as it saves, which must not cost the run its items.
        self.edits.lacking = self.game.as_ref().map_or(vec![], |game| game.run().missing(vm.catalog()));
        ui.dress(&vm);
        self.vm = vm.into();
        if self.edits.lacking.is_empty() {
            self.reload_game(ui);
        }
    }

    /// Watches a replay or a save, and installs anything else as a mod.
    pub(super) fn take_file(&mut self, ui: &mut Ui, path: &Path) -> Go {
        let named = |ending: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        match Replay::load(&*self.host, path) {
            Ok(replay) => return Watch::open(ui, &replay),
            Err(error) if named(Replay::EXTENSION) || named("json") => {
                ui.warn(format!("That cannot be watched. {error}."));
            }
            Err(_) => match lua::install(&*self.host, path) {
                Ok(id) => {
                    ui.toast(format!("Installed {id}."));
                    ui.settings.disabled_mods.remove(&id);
                    self.reload(ui);
                }
                Err(problem) => ui.warn(format!("Nothing was installed: {problem}.")),
            },
        }
        Go::Stay
    }

    /// The errors of the mods that are being worked on: those in loading, then those in the run in play.
    pub fn errors(&self) -> Vec<&Fault> {
        let is_worked_on = |fault: &&Fault| {
            let source = self.vm.mod_of(fault);
            source.is_some_and(|source| {
                source.origin == Origin::Given || self.edits.edited.contains(source.id())
            })
        };
        self.vm.faults().chain(self.game.iter().flat_map(|game| game.faults())).filter(is_worked_on).collect()
    }

    /// Draws the first of [`Shell::errors`] at the top of the stage, about `x`.
    pub(super) fn show_error(&self, ui: &mut Ui, x: f64) {
        let errors = self.errors();
        let Some(&fault) = errors.first() else { return };
        let owner = self.vm.mods().iter().find(|status| status.faults.contains(fault));
        let fate = match owner.map(|status| status.state) {
            Some(ModState::Stale) => "The last good version plays on",
            Some(_) => "The mod is skipped",
            None => "The call was discarded",
        };
        let more = if errors.len() > 1 { format!(", and {} more", errors.len() - 1) } else { String::new() };
        let sheet = Rect::new(x - 320.0, 14.0, 640.0, fault_height(ui, &self.vm, fault, 608.0) + 30.0);
        ui.headroom = sheet.bottom();
        ui.raise();
        ui.paper(sheet);
        ui.tag(Rect::new(sheet.x + 12.0, 2.0, 190.0, 24.0), &format!("Script error{more}"), TOMATO);
        ui.tag(Rect::new(sheet.right() - 252.0, 2.0, 240.0, 24.0), fate, DUSK);
        write_fault(ui, &self.vm, fault, sheet.pad(16.0, 15.0));
    }

    /// Asks what to do if the newest scripts lack something that the run holds. Call it last in a pass.
    pub(super) fn ask_about_losses(&mut self, ui: &mut Ui) {
        let Some(game) = self.game.as_ref().filter(|_| !self.edits.lacking.is_empty()) else {
            return self.edits.lacking.clear();
        };
        let mode = self.edits.lacking.contains(&game.run().mode);
        let missing = Missing { mods: vec![], ids: self.edits.lacking.clone(), mode };
        let text =
            format!("The mods have changed, and {missing}. It keeps its old scripts until they are back.");
        let answers = ["Keep the old scripts".into(), Button::new("Go on without").color(TOMATO)];
        let answers = if mode { &answers[..1] } else { &[answers[1], answers[0]][..] };
        let Some(answer) = ui.dialog("Something is missing", &text, answers) else {
            // A player who was pressing to launch must not lose anything by it.
            return ui.prefer();
        };
        self.edits.lacking.clear();
        if answer + 1 < answers.len() {
            self.reload_game(ui);
        }
    }
}

const MESSAGE: Text = Text::body(16.0, INK);

/// The height that [`write_fault`] needs at this width.
pub(super) fn fault_height(ui: &mut Ui, vm: &Vm, fault: &Fault, width: f64) -> f64 {
    let line = if vm.source_line(fault).is_some() { 32.0 } else { 0.0 };
    24.0 + line + ui.measure(&fault.message, MESSAGE, width).y.ceil().min(130.0)
}

/// Writes a script error on paper: where it is, the line of source, and what is wrong.
pub(super) fn write_fault(ui: &mut Ui, vm: &Vm, fault: &Fault, mut rect: Rect) {
    let place = match (fault.file.as_str(), fault.line) {
        ("", _) => fault.source.clone(),
        (file, 0) => format!("{}: {file}", fault.source),
        (file, line) => format!("{}: {file}, line {line}", fault.source),
    };
    ui.text(rect.cut_top(24.0), &place, Text::heading(18.0, TOMATO.legible_like(INK)));
    if let Some(line) = vm.source_line(fault) {
        let mut strip = rect.cut_top(32.0).pad(0.0, 2.0);
        ui.fill(strip, 6.0, INK);
        ui.text(strip.cut_left(52.0).pad(6.0, 2.0), &fault.line.to_string(), Text::body(15.0, BRASS).right());
        ui.gist(strip.pad(8.0, 2.0), &line.trim().replace('\t', " "), Text::body(16.0, PAPER));
    }
    ui.text(rect, &fault.message, MESSAGE.top());
}
