//! The mods: switching them on and off, reading their errors, and finding their folder.

use super::{Go, Screen};
use crate::hook::{Choice, Kind, Scripts};
use crate::lua::{ModState, ModStatus, Origin, Vm};
use crate::view::Shell;
use crate::view::art::Cabinet;
use crate::view::art::Card;
use crate::view::canvas::{Color, Rect, Text};
use crate::view::reload::{fault_height, write_fault};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

/// See the module.
#[derive(Default)]
pub struct Mods {
    /// The id of the mod on show. At first it is the first that has errors.
    chosen: Option<String>,
}

impl Screen for Mods {
    fn name(&self) -> &'static str {
        "mods"
    }

    /// This screen lists the errors itself.
    fn error_table(&self) -> Option<Cabinet> {
        None
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (mut inside, back) = ui.page("Mods");
        let (foot, vm) = (inside.cut_bottom(70.0), shell.vm.clone());
        inside.cut_bottom(16.0);
        // By name, since the order of loading changes as mods are switched.
        let mut mods: Vec<_> = vm.mods().iter().collect();
        mods.sort_by_cached_key(|it| {
            (it.source.origin != Origin::Base, it.source.manifest.name.to_lowercase())
        });
        let named = mods.iter().position(|it| Some(it.source.id()) == self.chosen.as_deref());
        let chosen = named.or_else(|| mods.iter().position(|it| has_errors(it))).unwrap_or(0);

        ui.list("mods", inside.cut_left(500.0), mods.len(), 64.0, |ui, index, mut rect| {
            let (source, switch) = (&mods[index].source, rect.cut_right(128.0));
            rect.cut_right(8.0);
            if index == chosen {
                ui.prefer_next();
            }
            if line(ui, rect, mods[index], index == chosen) {
                self.chosen = Some(source.id().into());
            }
            let mut on = mods[index].state != ModState::Off;
            if matches!(source.origin, Origin::Base | Origin::Given) {
                ui.well(switch);
                ui.text(switch.inset(6.0), "Always on", CAPTION.center());
            } else if ui.toggle(switch, if on { "On" } else { "Off" }, &mut on) {
                ui.settings.disabled_mods.retain(|id| id != source.id());
                ui.settings.disabled_mods.extend((!on).then(|| source.id().to_owned()));
                self.chosen = Some(source.id().into());
                shell.reload(ui);
            }
        });
        inside.cut_left(22.0);
        if let Some(status) = mods.get(chosen) {
            details(ui, &vm, status, inside);
        }
        folder(ui, shell, foot);
        if ui.button(
            super::CORNER,
            Button::new("Reload").icon("cycle").help("Mods also reload as they are saved."),
        ) {
            shell.reload(ui);
        }
        Go::back_if(back)
    }
}

fn has_errors(status: &ModStatus) -> bool {
    matches!(status.state, ModState::Failed | ModState::Stale)
}

/// How a mod fared, in a word and in a sentence.
fn verdict(status: &ModStatus) -> (&'static str, Color, &'static str) {
    match status.state {
        ModState::On => ("Running", MINT, ""),
        ModState::Off => ("Off", DUSK, "It is switched off, so nothing of it is in the game."),
        ModState::Failed => ("Failed", TOMATO, "It was skipped. The other mods are running."),
        ModState::Stale => {
            ("Broken edit", BRASS, "Its last edit does not load, so the version before plays on.")
        }
    }
}

/// True if the player picks it.
fn line(ui: &mut Ui, rect: Rect, status: &ModStatus, chosen: bool) -> bool {
    let name = &status.source.manifest.name;
    let response = ui.row(rect, name, chosen);
    let (mut inside, (word, color, _)) = (rect.pad(14.0, 5.0), verdict(status));
    ui.tag(Rect::around(inside.cut_right(104.0).center(), 104.0, 26.0), word, color);
    inside.cut_right(8.0);
    ui.gist(inside, name, Text::heading(21.0, if status.state == ModState::Off { MIST } else { PAPER }));
    ui.picks(response)
}

fn details(ui: &mut Ui, vm: &Vm, status: &ModStatus, rect: Rect) {
    let (source, manifest) = (&status.source, &status.source.manifest);
    ui.well(rect);
    let mut inside = rect.pad(18.0, 12.0);
    ui.text(inside.cut_top(40.0), &manifest.name, Text::heading(30.0, PAPER));
    let place = source.path.as_ref().map_or("Built in".into(), |path| path.display().to_string());
    let version =
        (manifest.version != semver::Version::new(0, 0, 0)).then(|| format!("Version {}", manifest.version));
    let needs: Vec<_> = manifest.depends.iter().filter(|it| !it.optional).map(|it| it.id.as_str()).collect();
    let needs = (!needs.is_empty()).then(|| format!("Needs {}", needs.join(", ")));
    let facts: Vec<_> = [version, needs, Some(place)].into_iter().flatten().collect();
    ui.gist(inside.cut_top(28.0), &facts.join("  ·  "), CAPTION);
    for (words, color) in [(manifest.description.as_str(), PAPER), (verdict(status).2, BRASS)] {
        if !words.is_empty() {
            let style = Text::body(17.0, color);
            let height = ui.measure(words, style, inside.w).y.ceil().min(72.0);
            ui.gist(inside.cut_top(height + 6.0), words, style);
        }
    }
    inside.cut_top(10.0);

    if has_errors(status) {
        let (faults, width) = (&status.faults, inside.w - 50.0);
        let tallest =
            faults.iter().take(50).map(|fault| fault_height(ui, vm, fault, width)).fold(0.0, f64::max);
        return ui.list(source.id(), inside, faults.len(), tallest + 32.0, |ui, index, cell| {
            let sheet = Rect { h: cell.h - 6.0, ..cell };
            ui.paper(sheet);
            write_fault(ui, vm, &faults[index], sheet.pad(16.0, 12.0));
            let response = ui.control(sheet, "Error");
            if response.hot {
                ui.halo(sheet, 12.0);
            }
            if response.activated {
                ui.copy(&faults[index].to_string(), "The error");
            }
        });
    }
    let defs: Vec<_> = vm.catalog().defs().iter().filter(|def| def.id.mod_id() == source.id()).collect();
    let count = |&kind: &Kind| match defs.iter().filter(|def| def.kind == kind).count() {
        0 => None,
        1 => Some(format!("1 {}", kind.name())),
        many => Some(format!("{many} {}", super::collection::plural(kind).to_lowercase())),
    };
    let counts: Vec<_> = Kind::ALL.iter().rev().filter_map(count).collect();
    if status.state == ModState::On {
        let summary =
            if counts.is_empty() { "It defines nothing of its own.".into() } else { counts.join(", ") };
        let height = ui.measure(&summary, CAPTION, inside.w).y.ceil();
        ui.text(inside.cut_top(height + 12.0), &summary, CAPTION.top());
    }
    if source.origin == Origin::Base {
        return invitation(ui, inside);
    }
    ui.grid(source.id(), inside, defs.len(), (9, 56.0), |ui, index, cell| {
        let (def, cell) = (defs[defs.len() - 1 - index], Rect::around(cell.center(), 56.0, 56.0));
        ui.token(def, cell.center(), 54.0);
        if ui.control(cell, &def.name).hot {
            ui.halo(cell, 12.0);
            ui.tip(cell, Card::new(def, vm.catalog()).tip());
        }
    });
}

/// In place of the base game's items, which the Collection shows.
fn invitation(ui: &mut Ui, area: Rect) {
    let sheet = Rect { h: 250.0, ..area };
    ui.paper(sheet);
    let mut inside = sheet.pad(22.0, 16.0);
    ui.text(inside.cut_top(42.0), "Make your own", Text::heading(28.0, INK));
    let words = "Every trinket, boss and board is a few lines of Lua. This command writes a working mod, \
                 and the game reloads it each time that you save.";
    let strip = inside.cut_bottom(52.0);
    ui.text(inside, words, Text::body(18.0, INK).top());
    ui.fill(strip, 8.0, INK);
    ui.text(strip.pad(16.0, 6.0), "pegwright mod new my_mod", Text::body(20.0, BRASS));
}

fn folder(ui: &mut Ui, shell: &Shell, rect: Rect) {
    let path = crate::lua::mods_folder(&*shell.host).display().to_string();
    ui.well(rect);
    let mut inside = rect.pad(16.0, 8.0);
    if ui.button(inside.cut_right(190.0).pad(0.0, 3.0), "Copy the path") {
        ui.copy(&path, "The folder's path");
    }
    inside.cut_right(12.0);
    ui.icon("puzzle", inside.cut_left(56.0).at(0.4, 0.5), 42.0, BRASS);
    let how = "To install a mod, drop its folder, .zip or .lua file on this window, or put it in:";
    ui.text(inside.row(0, 2, 0.0), how, CAPTION);
    ui.gist(inside.row(1, 2, 0.0), &path, BODY);
}
