//! The mods inside a VM: their globals, their files as chunks, and `require`.

use super::frame::{Frame, Task};
use super::state::{Lua, Ref, Stop, natives};
use super::{Mod, Place, advice};
use crate::hook::{Fault, Function, Id, did_you_mean};
use crate::run::api::functions;
use mlua::ffi::{self, lua_State, lua_upvalueindex};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{CString, c_int};
use std::sync::Arc;

/// The mods that have loaded, and last the one that is loading.
pub struct Mods {
    pub loaded: RefCell<Vec<(Arc<Mod>, Ref)>>,
    /// What each required file returned, by mod and file. `None` until it has returned.
    pub modules: RefCell<BTreeMap<(String, String), Option<Ref>>>,
    /// The two `game` functions behind `math.random`.
    pub random: &'static Function,
    pub fraction: &'static Function,
}

impl Mods {
    pub fn new() -> Self {
        let [random, fraction] = ["random", "fraction"]
            .map(|name| functions().find(|function| function.name == name).expect("the game declares it"));
        Self { loaded: RefCell::default(), modules: RefCell::default(), random, fraction }
    }

    pub fn get(&self, id: &str) -> Option<(Arc<Mod>, Ref)> {
        self.loaded.borrow().iter().rfind(|(other, _)| other.id() == id).cloned()
    }

    pub fn push_globals(&self, lua: Lua, id: &str) -> bool {
        self.get(id).map(|(_, globals)| lua.push_ref(globals)).is_some()
    }

    /// Runs `body`, and forgets the files that it required unless it says to keep them.
    pub fn trial(&self, lua: Lua, body: impl FnOnce() -> bool) {
        let before = self.modules.borrow().clone();
        if !body() {
            let mut modules = self.modules.borrow_mut();
            let added = modules.extract_if(.., |key, _| !before.contains_key(key));
            added.filter_map(|(_, module)| module).for_each(|module| lua.release(module));
        }
    }
}

/// Pushes source text as a function that has these globals.
pub fn compile(lua: Lua, mod_id: &str, file: &str, text: &str, globals: Ref) -> Result<(), Fault> {
    let name = CString::new(format!("@{mod_id}:{file}")).unwrap_or_default();
    // SAFETY: the loader is protected, and mode `t` refuses bytecode. A chunk's one upvalue is its globals.
    unsafe {
        if ffi::luaL_loadbufferx(lua.0, text.as_ptr().cast(), text.len(), name.as_ptr(), c"t".as_ptr())
            == ffi::LUA_OK
        {
            lua.push_ref(globals);
            ffi::lua_setupvalue(lua.0, -2, 1);
            return Ok(());
        }
    }
    let raised = super::library::show(lua, lua.top());
    lua.pop(1);
    if lua.shared().meter().get().stop == Stop::Stack {
        return Err(
            Place::new(mod_id, file, 1).fault("this file nests tables, blocks or operators too deeply")
        );
    }
    // It reads `name:line: message`.
    let located = raised
        .match_indices(": ")
        .find_map(|(at, _)| Some((raised[..at].rsplit_once(':')?.1.parse::<u32>().ok()?, &raised[at + 2..])));
    let (line, message) = located.unwrap_or((1, &raised));
    let source = text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default();
    Err(Place::new(mod_id, file, line).fault(advice::explain_syntax(message, source)))
}

/// Finds the mod and file that `require(name)` means in the mod `home`.
fn resolve(frame: &Frame, home: &str, name: &str) -> Result<(Arc<Mod>, Ref, String), String> {
    let (id, path) = name.split_once(':').unwrap_or((home, name));
    if path.contains("..") || path.starts_with(['/', '\\']) {
        return Err(format!("cannot require \"{name:.100}\": a path cannot leave the mod's folder"));
    }
    let (owner, globals) = visible(frame, home, id)?.ok_or_else(|| {
        format!("cannot require \"{name:.100}\": `{id}` is not loaded; test for it with `has_mod(\"{id}\")`")
    })?;
    let path = path.strip_suffix(".lua").unwrap_or(path).replace(['.', '\\'], "/");
    let path = path.trim_start_matches('/');
    let mut tried = vec![format!("lib/{path}.lua"), format!("lib/{path}/init.lua")];
    if path.starts_with("lib/") || (path.starts_with("tests/") && matches!(frame.task, Task::Test)) {
        tried.splice(..0, [format!("{path}.lua"), format!("{path}/init.lua")]);
    }
    if let Some(file) = tried.iter().find_map(|file| owner.find(file)).map(str::to_owned) {
        return Ok((owner, globals, file));
    }
    frame.lua.shared().charge(2000);
    let mend = match owner.find(&format!("{path}.lua")) {
        Some(file) => format!("; move {file} into lib/"),
        None if advice::left_out(path).is_some() => return Err(advice::left_out(path).unwrap_or_default()),
        None => did_you_mean(
            path,
            owner.files().filter_map(|file| file.strip_prefix("lib/")?.strip_suffix(".lua")),
        ),
    };
    Err(format!("cannot require \"{name:.100}\": `{id}` has no {:.120}{mend}", tried[0]))
}

/// The mod `id`, if it is loaded. It must be `home` itself, the base game or a dependency, so that the
/// answer does not hang on the order of loading.
fn visible(frame: &Frame, home: &str, id: &str) -> Result<Option<(Arc<Mod>, Ref)>, String> {
    frame.lua.shared().charge(100);
    let declares =
        |(own, _): (Arc<Mod>, _)| own.manifest.depends.iter().any(|dependency| dependency.id == id);
    if id == home || id == Id::BASE || frame.mods.get(home).is_some_and(declares) {
        return Ok(frame.mods.get(id));
    }
    Err(format!("`{id:.100}` is not a dependency of this mod; add it to `depends` or `optional` in mod.toml"))
}

/// Pushes what a file returned and gives true, or pushes its mod, its name and its chunk.
fn find(lua: Lua) -> Result<bool, String> {
    let frame = Frame::current(lua);
    let name = lua.text(1).ok_or("`require` takes the name of a file in lib/, such as \"shapes\"")?;
    let (owner, globals, file) = resolve(frame, lua.text(lua_upvalueindex(1)).unwrap_or_default(), name)?;
    let key = (owner.id().to_owned(), file);
    match frame.mods.modules.borrow().get(&key) {
        Some(Some(module)) => {
            lua.push_ref(*module);
            return Ok(true);
        }
        Some(None) => {
            return Err(format!("cannot require \"{name}\": it failed, or it requires this file in turn"));
        }
        None if matches!(frame.task, Task::Call(..)) => {
            return Err(format!(
                "cannot require \"{name}\" for the first time in a hook; require it at the top of the file"
            ));
        }
        None => {}
    }
    frame.mods.modules.borrow_mut().insert(key.clone(), None);
    lua.set_top(1);
    lua.push_str(&key.0);
    lua.push_str(&key.1);
    let compiled = owner.script(&key.1).and_then(|text| compile(lua, &key.0, &key.1, &text, globals));
    compiled.map(|()| false).map_err(|fault| {
        let message = format!("cannot require \"{name}\": {}:{}: {}", fault.file, fault.line, fault.message);
        if let Task::Load(draft) = frame.task {
            draft.borrow_mut().faults.push(fault);
        }
        message
    })
}

/// Its upvalue is the id of its mod.
pub unsafe extern "C-unwind" fn require(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    // SAFETY: this frame owns nothing outside `guard`, so Lua may raise through it.
    unsafe {
        if lua.guard(|| find(lua)) {
            return 1;
        }
        lua.push_copy(1);
        ffi::lua_call(state, 1, 1);
        lua.guard(|| {
            if ffi::lua_isnil(state, -1) != 0 {
                lua.push_bool(true);
            }
            lua.push_copy(-1);
            let [mod_id, file] = [2, 3].map(|index| lua.text(index).unwrap_or_default().to_owned());
            Frame::current(lua).mods.modules.borrow_mut().insert((mod_id, file), Some(lua.pop_ref()));
            Ok(1)
        })
    }
}

natives! {
    /// Its upvalue is the id of its mod.
    pub fn has_mod(lua) {
        let id = lua.text(1).ok_or("`has_mod` takes the id of a mod")?;
        let home = lua.text(lua_upvalueindex(1)).unwrap_or_default();
        lua.push_bool(visible(Frame::current(lua), home, id)?.is_some());
        Ok(1)
    }
}
