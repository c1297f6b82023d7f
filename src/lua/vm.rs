//! A loaded set of mods: [`Scripts`] for Lua.

use super::define::{Defined, Definitions, field_line};
use super::frame::{Frame, Task};
use super::require::Mods;
use super::state::{Ref, State};
use super::{Mod, Place, Sources, convert, load, objects, order};
use crate::hook::{Catalog, Class, Context, Def, Fault, Hook, Id, Scripts};
use std::sync::Arc;

/// How a mod fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModState {
    On,
    /// The player switched it off.
    Off,
    /// It was skipped, for its faults.
    Failed,
    /// Its last edit has faults, so the version before is running.
    Stale,
}

/// A mod, and how it fared.
#[derive(Clone, Debug)]
pub struct ModStatus {
    pub source: Arc<Mod>,
    pub state: ModState,
    /// By file and line.
    pub faults: Vec<Fault>,
    /// What it printed while loading.
    pub printed: Vec<String>,
}

/// See the module. It stays on the thread that loaded it.
pub struct Vm {
    pub(super) state: State,
    pub(super) mods: Mods,
    sources: Sources,
    statuses: Vec<ModStatus>,
    catalog: Arc<Catalog>,
    /// In the catalog's order.
    defined: Vec<Defined>,
    /// For each definition in turn, its function for each hook.
    functions: Vec<Option<Ref>>,
}

impl Vm {
    /// Loads every mod that is on. One with a fault is skipped, and the others load.
    pub fn load(sources: &Sources) -> Self {
        Self::load_forgiving(sources, None)
    }

    /// As [`Vm::load`], but what is right in the mod `forgiven` stays in the catalog whatever its
    /// faults, so that a check can go on to find the rest.
    pub fn load_forgiving(sources: &Sources, forgiven: Option<&str>) -> Self {
        let (state, mods, mut definitions) = (State::new(), Mods::new(), Definitions::default());
        let template = load::prepare(state.0, &mods);
        let mut statuses: Vec<ModStatus> = Vec::new();
        for (source, mut faults) in order::plan(sources) {
            let mut printed = Vec::new();
            let state = if sources.is_off(source.id()) {
                ModState::Off
            } else {
                if faults.is_empty() {
                    faults = order::unmet(&source, &statuses);
                }
                if faults.is_empty() {
                    let draft = load::load(
                        state.0,
                        &mods,
                        template,
                        (&source, forgiven == Some(source.id())),
                        &mut definitions,
                    );
                    (faults, printed) = (draft.faults, draft.printed);
                }
                match sources.broken_edit(source.id()) {
                    _ if !faults.is_empty() => ModState::Failed,
                    Some(edit) => {
                        faults.clone_from(&edit.faults);
                        ModState::Stale
                    }
                    None => ModState::On,
                }
            };
            statuses.push(ModStatus { source, state, faults, printed });
        }
        let mut functions = vec![None; definitions.list.len() * Hook::ALL.len()];
        for (defined, row) in definitions.list.iter().zip(functions.chunks_mut(Hook::ALL.len())) {
            defined.hooks.iter().for_each(|code| row[code.hook as usize] = Some(code.function));
        }
        let catalog = Arc::new(definitions.catalog());
        Self {
            state,
            mods,
            sources: sources.clone(),
            statuses,
            catalog,
            defined: definitions.list,
            functions,
        }
    }

    /// Loads `sources` in place of this VM's. A mod that runs here and is broken there keeps the files
    /// that it has here, and is [`ModState::Stale`].
    pub fn reload(&self, mut sources: Sources) -> Self {
        loop {
            let vm = Self::load(&sources);
            let running =
                || self.statuses.iter().filter(|old| matches!(old.state, ModState::On | ModState::Stale));
            // Only the first: those after it may have failed for want of it.
            let broken = vm.statuses.iter().filter(|new| new.state == ModState::Failed).find_map(|new| {
                let old = running().find(|old| old.source.is_edited_into(&new.source))?;
                Some((old, new))
            });
            match broken {
                Some((old, new)) => sources.keep(&old.source, &new.source, &new.faults),
                None => return vm,
            }
        }
    }

    /// The files that are running. Another thread that loads them gets the same VM.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Every mod, in load order.
    pub fn mods(&self) -> &[ModStatus] {
        &self.statuses
    }

    /// The load faults of every mod that is not switched off.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.statuses.iter().filter(|status| status.state != ModState::Off).flat_map(|status| &status.faults)
    }

    /// Where a definition, or one of its hooks or data fields, is written.
    pub fn place(&self, id: Id, field: Option<&str>) -> Option<Place> {
        let defined = &self.defined[self.catalog.place(id)?.0 as usize];
        if let Some(code) = defined.hooks.iter().find(|code| Some(code.hook.name()) == field) {
            return Some(code.place.clone());
        }
        let patch = defined.patched.iter().rfind(|(name, _)| Some(name.as_str()) == field);
        let Place { mod_id, file, line } = patch.map_or(&defined.place, |(_, place)| place);
        let text = self.sources.get(mod_id)?.script(file).ok()?;
        Some(Place::new(
            mod_id,
            file,
            field.and_then(|field| field_line(&text, *line, field)).unwrap_or(*line),
        ))
    }

    /// The mod that holds a fault's file, as it was when the fault arose: a patched hook lies in the
    /// patching mod, and a broken edit is not what is running.
    pub fn mod_of(&self, fault: &Fault) -> Option<&Arc<Mod>> {
        if let Some(status) = self.statuses.iter().find(|status| status.faults.contains(fault)) {
            let edit =
                self.sources.broken_edit(status.source.id()).filter(|_| status.state == ModState::Stale);
            return Some(edit.map_or(&status.source, |edit| &edit.source));
        }
        let own = fault.source.split(':').next().unwrap_or_default();
        let def = self.catalog.defs().iter().find(|def| def.id.as_str() == fault.source);
        let patchers = def.into_iter().flat_map(|def| &def.patched).map(|(_, id)| id.as_str());
        let likely = patchers.chain([own]).filter_map(|id| self.sources.get(id));
        likely.chain(self.sources.mods()).find(|source| source.find(&fault.file).is_some())
    }

    /// The text of the line that a fault names.
    pub fn source_line(&self, fault: &Fault) -> Option<String> {
        let text = self.mod_of(fault)?.text(&fault.file)?;
        text.lines().nth((fault.line as usize).checked_sub(1)?).map(str::to_owned)
    }

    /// Gives a call's fault its definition, and the hook's first line if it has none.
    #[cold]
    fn blame(&self, mut fault: Box<Fault>, at: usize, hook: Hook) -> Box<Fault> {
        let defined = &self.defined[at];
        fault.source = defined.def.id.to_string();
        if let Some(code) = defined.hooks.iter().find(|code| code.hook == hook && fault.file.is_empty()) {
            (fault.file, fault.line) = (code.place.file.clone(), code.place.line);
        }
        fault
    }
}

impl Scripts for Vm {
    #[inline]
    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        let Some(at) = self.catalog.place(def.id).map(|place| place.0 as usize) else { return Ok(()) };
        let Some(function) = self.functions[at * Hook::ALL.len() + hook as usize] else { return Ok(()) };
        let lua = self.state.0;
        let frame = Frame::new(lua, &self.mods, Task::Call(def, hook), def.home(hook), Some(context));
        let outcome = frame.enter(|| {
            let unplaced = |message: String| frame.fault(&Place::default(), &message);
            let mut outcome = frame.run(|| {
                lua.push_ref(function);
                lua.push_object(Class::This.only());
                lua.push_object(hook.argument());
                2
            });
            if hook.is_question() && outcome.is_ok() {
                let answer = convert::read(lua, lua.top()).map_err(|problem| format!("the answer {problem}"));
                outcome =
                    answer.and_then(|answer| frame.ask(|context| context.answer(answer))).map_err(unplaced);
            }
            if !frame.held.borrow().is_empty() {
                let written = objects::write_back(&frame, outcome.is_ok());
                outcome = outcome.and(written);
            }
            match (frame.used() / 1000) as u32 {
                0 => outcome,
                thousands => outcome.and(frame.ask(|context| context.spend(thousands)).map_err(unplaced)),
            }
        });
        outcome.map_err(|fault| self.blame(fault, at, hook))
    }
}
