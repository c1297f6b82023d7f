//! Editing `params` live. The edits are a mod of patches that exists only in memory until it is
//! saved, so they reach the run, and its replay, as any hot reload does.

use super::source::{literal, quoted};
use super::{GAP, ROW, next_row};
use crate::hook::{Id, Key, Scripts, Table, Value};
use crate::lua::Vm;
use crate::view::Shell;
use crate::view::canvas::{Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use std::collections::BTreeMap;

/// The id of the mod in memory.
const LIVE: &str = "unsaved_tuning";

#[derive(Default)]
pub(super) struct Tuning {
    /// The definition whose params are on show.
    pub shown: Option<Id>,
    /// The params that have been changed and not saved.
    patches: BTreeMap<Id, Table>,
    /// What has been typed for the value at a path, which may not be a number yet.
    draft: Option<(Vec<Key>, String)>,
}

/// Every value in `table` that is not itself a table, with the keys that lead to it.
fn leaves(table: &Table, path: &[Key], found: &mut Vec<(Vec<Key>, Value)>) {
    for (key, value) in table.entries() {
        let path = [path, std::slice::from_ref(key)].concat();
        match value {
            Value::Table(inner) => leaves(inner, &path, found),
            value => found.push((path, value.clone())),
        }
    }
}

/// `table` with `value` at `path`.
fn with(table: &Table, path: &[Key], value: Value) -> Table {
    let [key, rest @ ..] = path else { return table.clone() };
    let mut changed = table.clone();
    match table.entries().iter().find(|(other, _)| other == key) {
        Some((_, Value::Table(inner))) => changed.set(key.clone(), Value::Table(with(inner, rest, value))),
        _ => changed.set(key.clone(), value),
    }
    changed
}

/// The entries of `new` that `old` does not have.
fn difference(new: &Table, old: &Table) -> Table {
    new.entries().iter().filter(|entry| !old.entries().contains(entry)).cloned().collect()
}

fn number(text: &str) -> Option<Value> {
    let text = text.trim();
    text.parse().map(Value::Int).ok().or(text.parse().ok().filter(|n: &f64| n.is_finite()).map(Value::Float))
}

/// A number moved by about a tenth of its size, in round steps.
fn nudged(value: &Value, direction: i64) -> Value {
    let size = value.as_number().unwrap_or(0.0).abs();
    let digits = if size == 0.0 { -1 } else { size.log10().floor() as i32 - 1 };
    match *value {
        Value::Int(n) => Value::Int(n.saturating_add(direction * 10i64.pow(digits.max(0) as u32))),
        Value::Float(n) => {
            let moved = n + direction as f64 * 10f64.powi(digits.max(-3));
            format!("{moved:.6e}")
                .parse()
                .ok()
                .filter(|n: &f64| n.is_finite())
                .map_or(value.clone(), Value::Float)
        }
        _ => value.clone(),
    }
}

fn patch(id: Id, params: &Table) -> String {
    format!("patch({}, {{ params = {} }})\n", quoted(id.as_str()), literal(&Value::Table(params.clone())))
}

/// A `mod.toml` that lists these mods under `key`.
fn manifest<'a>(key: &str, mods: impl Iterator<Item = &'a str>) -> String {
    let ranges: toml::Table = mods.map(|id| (id.to_owned(), "*".into())).collect();
    toml::Table::from_iter([(key.to_owned(), ranges.into())]).to_string()
}

impl Tuning {
    pub fn show(&mut self, id: Id) {
        (self.shown, self.draft) = (Some(id), None);
    }

    pub fn is_unsaved(&self) -> bool {
        !self.patches.is_empty()
    }

    pub fn form(&mut self, ui: &mut Ui, shell: &mut Shell, id: Id, mut rect: Rect) {
        let vm = shell.vm.clone();
        let Some(def) = vm.catalog().get(id) else { return self.shown = None };
        let mut head = next_row(&mut rect);
        let done = ui.button(head.cut_right(100.0), "Done");
        ui.gist(head, &def.name, Text::heading(24.0, PAPER));
        let text = shell.scene().and_then(|scene| scene.offer(id)).map(|card| card.text).unwrap_or_default();
        ui.gist(rect.cut_top(56.0), &text, BODY.rich().top());
        let foot = rect.cut_bottom(ROW);
        rect.cut_bottom(GAP);

        let (mut values, mut edit) = (vec![], None);
        leaves(&def.params, &[], &mut values);
        ui.list("params", rect, values.len(), ROW, |ui, place, row| {
            let (path, value) = &values[place];
            if let Some(new) = self.value_row(ui, row, path, value).filter(|new| new != value) {
                edit = Some(with(&def.params, path, new));
            }
        });
        if let Some(params) = edit {
            let patch = self.patches.entry(id).or_default();
            *patch = patch.merged(&difference(&params, &def.params));
            self.load(ui, shell);
        }
        let none = (!self.is_unsaved()).then_some("Nothing has been changed.");
        let save = Button::new("Save as a mod")
            .help("Writes each changed definition's patch into your mods folder.");
        if ui.button(foot.column(0, 2, GAP), save.color(MINT).refused(none)) {
            self.save(ui, shell);
        }
        if ui.button(foot.column(1, 2, GAP), Button::new("Discard changes").refused(none)) {
            self.discard(ui, shell);
        }
        self.shown = self.shown.filter(|_| !done);
    }

    /// The controls of one value. Gives what they make of it, if they were used.
    fn value_row(&mut self, ui: &mut Ui, mut row: Rect, path: &[Key], value: &Value) -> Option<Value> {
        let label = path.iter().map(Key::to_string).collect::<Vec<_>>().join(".");
        if let Value::Bool(mut on) = *value {
            return ui.toggle(row, &label, &mut on).then_some(Value::Bool(on));
        }
        let [more, field, less] = [48.0, 200.0, 48.0].map(|width| row.cut_right(width).pad(2.0, 0.0));
        ui.gist(row.pad(8.0, 2.0), &label, BODY);
        if let Value::Str(text) = value {
            let mut text = text.to_string();
            return ui.field(field, &label, &mut text).then(|| Value::Str(text.into()));
        }
        let step = i64::from(ui.button(more, "+")) - i64::from(ui.button(less, "-"));
        self.draft.take_if(|_| !ui.typing());
        let draft = self.draft.as_ref().filter(|(drafted, _)| drafted == path);
        let mut text = draft.map_or_else(|| literal(value), |(_, text)| text.clone());
        if ui.field(field, &label, &mut text) {
            return number(&self.draft.insert((path.to_vec(), text)).1);
        }
        (step != 0).then(|| nudged(value, step))
    }

    /// Loads the patches after every other mod.
    fn load(&self, ui: &mut Ui, shell: &mut Shell) {
        let mut sources = shell.vm.sources().clone().without(LIVE);
        if self.is_unsaved() {
            let manifest = manifest("optional", sources.mods().iter().map(|source| source.id()));
            let script = self.patches.iter().map(|(id, params)| patch(*id, params)).collect();
            sources = sources.with_files(LIVE, [("mod.toml", manifest), ("patches.lua", script)]);
        }
        let vm = shell.vm.reload(sources);
        shell.set_vm(ui, vm);
        ui.again();
    }

    pub fn discard(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.patches.clear();
        self.load(ui, shell);
    }

    /// Writes a mod for each changed definition, so that each can be switched off alone. It holds
    /// the changes of earlier saves too. False if one could not be written.
    pub fn save(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        for &id in self.patches.keys() {
            let name = format!("tuned_{}_{}", id.mod_id(), id.bare());
            let untuned = Vm::load(&shell.vm.sources().clone().without(LIVE).without(&name));
            let Some((new, old)) = shell.vm.catalog().get(id).zip(untuned.catalog().get(id)) else {
                continue;
            };
            let folder = crate::lua::mods_folder(&*shell.host).join(&name);
            let files = [
                ("mod.toml", manifest("depends", [id.mod_id()].into_iter())),
                ("patch.lua", patch(id, &difference(&new.params, &old.params))),
            ];
            if let Err(error) = files
                .iter()
                .try_for_each(|(file, text)| shell.host.write(&folder.join(file), text.as_bytes()))
            {
                ui.warn(format!("{} could not be written: {error}.", folder.display()));
                return false;
            }
            ui.settings.disabled_mods.remove(&name);
            ui.toast(format!("Saved {}.", folder.display()));
        }
        shell.reload(ui);
        self.discard(ui, shell);
        true
    }
}
