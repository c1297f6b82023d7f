//! Runs one mod's files in globals of its own, and then freezes all that they made.

use super::define::{Definitions, Draft};
use super::frame::{Frame, Task};
use super::library::{self, LIBRARIES};
use super::require::{self, Mods};
use super::state::{Lua, Ref};
use super::{Mod, Place, define};
use crate::hook::Fault;
use std::cell::RefCell;
use std::sync::Arc;

/// The faults of one mod that are worth reading.
pub const MAX_FAULTS: usize = 50;

/// Opens the libraries in a new state, and gives the table from which each mod's globals are copied.
pub fn prepare(lua: Lua, mods: &Mods) -> Ref {
    Frame::new(lua, mods, Task::Test, "", None).enter(|| {
        library::open(lua);
        define::open(lua, lua.top());
        lua.freeze_all();
        lua.pop_ref()
    })
}

/// Loads a mod whole, or leaves nothing of it behind. Gives its faults and what it printed.
pub fn load(
    lua: Lua,
    mods: &Mods,
    template: Ref,
    (source, forgiven): (&Arc<Mod>, bool),
    definitions: &mut Definitions,
) -> Draft {
    let draft = RefCell::new(Draft::default());
    draft.borrow_mut().forgiven = forgiven;
    let frame = Frame::new(lua, mods, Task::Load(&draft), source.id(), None);
    mods.trial(lua, || {
        frame.enter(|| {
            let globals = new_globals(lua, template, source.id());
            mods.loaded.borrow_mut().push((source.clone(), globals));
            for file in source.scripts() {
                draft.borrow_mut().running = Place::new(source.id(), file, 1);
                let outcome = source.script(file).and_then(|text| run_file(&frame, file, &text, globals));
                draft.borrow_mut().faults.extend(outcome.err());
                if lua.shared().is_stopped() {
                    break;
                }
            }
            if !lua.shared().is_stopped() {
                draft.borrow_mut().commit(lua, source, definitions);
            }
            let succeeded = draft.borrow().faults.is_empty() || (forgiven && !lua.shared().is_stopped());
            if !succeeded {
                mods.loaded.borrow_mut().pop();
                draft.borrow_mut().discard(lua);
                lua.release(globals);
                lua.collect();
            }
            lua.freeze_all();
            succeeded
        })
    });
    let mut draft = draft.take();
    draft.faults.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    draft.faults.dedup();
    draft.faults.truncate(MAX_FAULTS);
    draft
}

/// Runs the top level of a file of the frame's mod.
pub fn run_file(frame: &Frame, file: &str, text: &str, globals: Ref) -> Result<(), Fault> {
    let (lua, top) = (frame.lua, frame.lua.top());
    require::compile(lua, frame.home, file, text, globals)?;
    let outcome = frame.run(|| {
        lua.push_copy(top + 1);
        0
    });
    lua.set_top(top);
    outcome.map_err(|fault| match fault.file.is_empty() {
        true => Fault { source: frame.home.into(), file: file.into(), line: 1, ..*fault },
        false => *fault,
    })
}

fn new_globals(lua: Lua, template: Ref, mod_id: &str) -> Ref {
    lua.push_ref(template);
    library::push_clone(lua, lua.top());
    let globals = lua.top();
    for name in LIBRARIES {
        lua.get_named(globals, name);
        library::push_clone(lua, lua.top());
        lua.set_named(globals, name);
        lua.pop(1);
    }
    for (name, function) in
        [("require", require::require as mlua::ffi::lua_CFunction), ("has_mod", require::has_mod)]
    {
        lua.push_str(mod_id);
        lua.push_native(function, 1);
        lua.set_named(globals, name);
    }
    lua.push_copy(globals);
    lua.set_named(globals, "_G");
    lua.pop_ref()
}
