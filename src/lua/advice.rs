//! The mend that goes with an error: what to use for what is left out, the name that was meant, and
//! the variable behind a write to something frozen.

use super::frame::{Frame, Task};
use super::library::{LIBRARIES, show};
use super::state::{Lua, Slot, natives};
use crate::hook::did_you_mean;
use mlua::ffi;
use std::ffi::{CStr, c_int};

const USE_REQUIRE: &str = "put the code in the mod's lib/ folder and `require` it";
const UNCALLED: &str = "is a `()` missing after a function's name?";
const USE_FORMAT: &str = "use `string.format`, or keep a table in `state`";

/// What scripts do not get, and what to use.
pub const LEFT_OUT: &[(&str, &str)] = &[
    ("os", "scripts have no clock or system; use `game.after` for time and `game.random` for chance"),
    ("io", "scripts have no files; use `print` for output, `state` to save and `require` for data"),
    ("debug", "use `print`, and the Workshop's trace"),
    ("coroutine", "a paused function cannot be saved; keep the stage in `state` and use `game.after`"),
    ("package", USE_REQUIRE),
    ("load", USE_REQUIRE),
    ("loadstring", USE_REQUIRE),
    ("loadfile", USE_REQUIRE),
    ("dofile", USE_REQUIRE),
    ("collectgarbage", "memory is collected for you; remove the call"),
    ("warn", "use `print`"),
    ("unpack", "use `table.unpack`"),
    ("__gc", "it would run at no fixed time; use `__close`"),
    ("math.randomseed", "`math.random` already follows the run's seed; remove the call"),
    ("math.pow", "use `x ^ y`"),
    ("math.atan2", "use `math.atan(y, x)`"),
    ("math.log10", "use `math.log(x, 10)`"),
    ("string.dump", USE_REQUIRE),
    ("string.pack", USE_FORMAT),
    ("string.packsize", USE_FORMAT),
    ("string.unpack", USE_FORMAT),
];

/// Words in one of Lua's own messages, and the likely mend.
const RUN_TIME_HABITS: [(&str, &str); 6] = [
    ("attempt to compare function with", UNCALLED),
    ("attempt to compare number with function", UNCALLED),
    ("arithmetic on a function value", UNCALLED),
    ("attempt to call a table value (for iterator", "loop over a list with `ipairs(list)`"),
    ("attempt to add a 'string'", "join text with `..`"),
    ("attempt to index a nil value (field '?')", "that entry is empty, and lists count from 1"),
];

pub const STORED_ITERATOR: &str = "cannot move an iterator that was made while the mod loaded, as a save would \
                                   not hold its place; make it inside the hook, and keep a count in `state`";

pub fn left_out(name: &str) -> Option<String> {
    let (_, mend) = LEFT_OUT.iter().find(|(other, _)| *other == name)?;
    Some(format!("`{name}` is not available: {mend}"))
}

/// Lua's message for a failure at run time, with a mend where we know one.
pub fn explain(frame: &Frame, message: &str) -> String {
    let message =
        message.replace("light userdata", "game object").replace("a userdata value", "a game object");
    // As in "attempt to call a nil value (global 'trinkt')".
    let culprit =
        message.split_once("a nil value (").and_then(|(_, rest)| rest.strip_suffix("')")?.split_once(" '"));
    let Some((kind, name)) = culprit.filter(|(_, name)| *name != "?") else {
        let habit = RUN_TIME_HABITS.iter().find(|(sign, _)| message.contains(sign));
        return habit.map_or(message.clone(), |(_, mend)| format!("{message}; {mend}"));
    };
    match (kind, left_out(name)) {
        ("global" | "local" | "upvalue", Some(explanation)) => explanation,
        ("global", None) => {
            let known = known_names(frame);
            let mend = match &frame.task {
                Task::Call(def, _) if def.params.get(name).or(def.state.get(name)).is_some() => {
                    format!("; did you mean `self.{name}`?")
                }
                Task::Load(_) if name == "test" => "; tests go in the mod's `tests` folder".into(),
                _ if matches!(name, "self" | "event" | "rules") => {
                    format!(
                        "; name it among the hook's parameters, as in `function(self, {})`",
                        name.replace("self", "event")
                    )
                }
                _ => did_you_mean(name, known.iter().map(String::as_str)),
            };
            message + &mend
        }
        _ => message,
    }
}

/// The mend for what a word processor or a web page puts in a line of code.
pub fn explain_pasted(line: &str) -> Option<&'static str> {
    let quotes = line.contains(['“', '”', '‘', '’']).then_some("use straight quotes");
    quotes.or(line.contains('\u{a0}').then_some("the line has a no-break space; type a plain one"))
}

/// Lua's message for a file that does not parse, with a mend for habits from other languages.
pub fn explain_syntax(message: &str, line: &str) -> String {
    const HABITS: [(&[&str], &str); 4] = [
        (&["+=", "-=", "*=", "/=", "++"], "Lua has no `+=`; write `x = x + 1`"),
        (&["!="], "write `~=` for \"not equal\""),
        (&["&&", "||"], "write `and` and `or`"),
        (&["//"], "a comment starts with `--`"),
    ];
    let habit = HABITS.iter().find(|(signs, _)| signs.iter().any(|sign| line.contains(sign)));
    match explain_pasted(line).or(habit.map(|(_, mend)| *mend)) {
        Some(mend) => format!("{message}; {mend}"),
        None if message.contains("near '<\\") => {
            format!("{message}; outside strings and comments, Lua takes only plain ASCII characters")
        }
        None if message.starts_with("'}' expected") => format!("{message}; is a comma missing before this?"),
        None => message.into(),
    }
}

/// Calls `visit` with the name of each local, upvalue and global that the innermost Lua function can
/// see, and its value on top of the stack.
fn each_variable(lua: Lua, mut visit: impl FnMut(&str)) {
    let Some(mut level) = lua.levels().next().filter(|_| lua.has_room(16)) else { return };
    let top = lua.top();
    let mut named = |name: *const std::ffi::c_char| {
        if !name.is_null() {
            // SAFETY: Lua gave a name that is not null, and so pushed a value.
            visit(&unsafe { CStr::from_ptr(name) }.to_string_lossy());
            lua.pop(1);
        }
        !name.is_null()
    };
    // SAFETY: the level is still running. `f` pushes its function.
    unsafe {
        (1..).take_while(|&n| named(ffi::lua_getlocal(lua.0, &level.0, n))).count();
        ffi::lua_getinfo(lua.0, c"f".as_ptr(), &mut level.0);
        (1..).take_while(|&n| named(ffi::lua_getupvalue(lua.0, top + 1, n))).count();
    }
    if Frame::current(lua).mods.push_globals(lua, &level.place().mod_id) {
        each_field(lua, visit);
    }
    lua.set_top(top);
}

/// Calls `visit` with each string key of the table on top, in order, and its value on top.
pub fn each_field(lua: Lua, mut visit: impl FnMut(&str)) {
    let table = lua.top();
    if !lua.is_table(table) || lua.shared().is_stopped() {
        return;
    }
    for key in super::keys::sorted(lua, table).unwrap_or_default() {
        if let Slot::Str(name) = key {
            lua.push_bytes(name);
            lua.get(table);
            visit(&String::from_utf8_lossy(name));
            lua.pop(1);
        }
    }
}

/// The names that a misspelt global might stand for.
fn known_names(frame: &Frame) -> Vec<String> {
    let mut names = Vec::new();
    each_variable(frame.lua, |name| names.extend((!name.starts_with(['(', '_'])).then(|| name.to_owned())));
    names.truncate(2000);
    names
}

/// What the running function calls the table at an absolute index: `seen`, or `config.limits`.
fn table_name(lua: Lua, table: c_int) -> Option<String> {
    for held in Frame::current(lua).held.borrow().iter() {
        lua.push_ref(held.table);
        let same = lua.same(-1, table);
        lua.pop(1);
        if same {
            return Some(format!("self.{}", held.name));
        }
    }
    let (mut direct, mut within) = (None, None);
    each_variable(lua, |name| {
        if matches!(name, "_ENV" | "_G") || name.starts_with('(') {
        } else if lua.same(-1, table) {
            direct.get_or_insert_with(|| name.to_owned());
        } else if within.is_none() && !LIBRARIES.contains(&name) {
            each_field(lua, |field| {
                if lua.same(-1, table) {
                    within.get_or_insert_with(|| format!("{name}.{field}"));
                }
            });
        }
    });
    direct.or(within)
}

/// The message for a write to the frozen table at an absolute index. `part` is like "`x` in ".
pub fn constant_table(lua: Lua, table: c_int, part: &str) -> String {
    let name = table_name(lua, table);
    let shown = name.as_ref().map_or("this table".into(), |name| format!("`{name}`"));
    let why = match Frame::current(lua).task {
        Task::Load(_) => "it belongs to the game or to another mod; change a copy, or use `patch`",
        _ if name.is_some_and(|name| name.starts_with("self.")) => {
            "`params` are read-only; move it to `state`"
        }
        _ => {
            "a hook may change only its `state` and the tables that it makes; keep this in `state`, or change a copy"
        }
    };
    format!("cannot change {part}{shown}: {why}")
}

natives! {
    /// Called by seal.c with a frozen table and a key, with nil and a frozen upvalue's name, or with
    /// two nils for a frozen iterator.
    #[unsafe(no_mangle)]
    fn seal_refuse(lua) {
        const WHY: &str = "once its mod has loaded, as saves and previews would not see it; keep it in `state`";
        lua.shared().charge(200);
        let key = show(lua, 2);
        Err(match (lua.slot(1), lua.slot(2)) {
            (Slot::Nil, Slot::Nil) => STORED_ITERATOR.into(),
            (Slot::Nil, _) => format!("cannot assign the file-level local `{key}` {WHY}"),
            _ if lua.get_named(1, "_G") && lua.same(-1, 1) => {
                format!("cannot assign the global `{key:.100}` {WHY}, or declare it `local` in the hook")
            }
            (_, Slot::Str(_)) => constant_table(lua, 1, &format!("`{key:.100}` in ")),
            _ => constant_table(lua, 1, ""),
        })
    }
}
