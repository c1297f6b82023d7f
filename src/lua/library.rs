//! The standard library as scripts get it: Lua's own where that is safe and the same everywhere,
//! ours where it is not, and a message in place of the rest.

use super::frame::{Frame, Task};
use super::state::{Lua, Slot, natives};
use super::{advice, keys, objects};
use crate::hook::Value;
use mlua::ffi::{self, lua_CFunction, lua_State, lua_upvalueindex};
use std::ffi::c_int;
use std::fmt::Write;

/// Each mod gets its own copy of these, to which it may add while it loads.
pub const LIBRARIES: [&str; 4] = ["math", "string", "table", "utf8"];
const KEPT: [&str; 14] = [
    "_VERSION",
    "assert",
    "error",
    "getmetatable",
    "ipairs",
    "pcall",
    "rawequal",
    "rawget",
    "rawlen",
    "rawset",
    "select",
    "tonumber",
    "tostring",
    "xpcall",
];
/// The longest line that `print` makes, in bytes, give or take one value.
const MAX_PRINTED: usize = 2000;

type Unary = fn(f64) -> f64;
const UNARY: [(&str, Unary); 6] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("exp", libm::exp),
];

/// Pushes the table from which each mod's globals are copied.
pub fn open(lua: Lua) {
    lua.push_table(0, 40);
    let globals = lua.top();
    let push_stock = |open: lua_CFunction| {
        lua.push_native(open, 0);
        // SAFETY: the call is protected.
        assert_eq!(unsafe { ffi::lua_pcall(lua.0, 0, 1, 0) }, ffi::LUA_OK);
        lua.top()
    };
    let add = |table: c_int, name: &str, function: lua_CFunction| {
        lua.push_native(function, 0);
        lua.set_named(table, name);
    };
    let base = push_stock(ffi::luaopen_base);
    for name in KEPT {
        lua.get_named(base, name);
        lua.set_named(globals, name);
    }
    add(globals, "next", keys::next);
    add(globals, "pairs", keys::pairs);
    add(globals, "print", print);
    add(globals, "type", type_of);
    lua.get_named(base, "setmetatable");
    lua.push_native(set_metatable, 1);
    lua.set_named(globals, "setmetatable");

    let openers = [ffi::luaopen_math, ffi::luaopen_string, ffi::luaopen_table, ffi::luaopen_utf8];
    for (name, open) in LIBRARIES.into_iter().zip(openers as [lua_CFunction; 4]) {
        let library = push_stock(open);
        if name == "table" {
            add(library, "sort", keys::sort);
        } else if name == "math" {
            for ((name, _), place) in UNARY.into_iter().zip(0..) {
                lua.push_int(place);
                lua.push_native(unary, 1);
                lua.set_named(library, name);
            }
            add(library, "atan", atan);
            add(library, "log", log);
            add(library, "random", random);
            for old in ["atan2", "cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10"] {
                lua.push_nil();
                lua.set_named(library, old);
            }
        }
        for (full, _) in advice::LEFT_OUT {
            if let Some(field) = full.strip_prefix(name).and_then(|rest| rest.strip_prefix('.')) {
                lua.push_str(full);
                lua.push_native(left_out, 1);
                lua.set_named(library, field);
            }
        }
        lua.set_named(globals, name);
    }
    objects::open(lua, globals);
    lua.set_top(globals);
}

/// Pushes a copy of the table at an absolute index.
pub fn push_clone(lua: Lua, table: c_int) {
    lua.push_table(0, 32);
    let _ = lua.each(table, || {
        lua.push_copy(-2);
        lua.push_copy(-2);
        lua.set(-5);
        Ok::<_, ()>(())
    });
}

/// What `type` says. An object passes for the table that it acts like.
pub fn type_name(slot: Slot) -> &'static str {
    match slot {
        Slot::Nil => "nil",
        Slot::Bool(_) => "boolean",
        Slot::Int(_) | Slot::Float(_) => "number",
        Slot::Str(_) => "string",
        Slot::Table | Slot::Object(_) => "table",
        Slot::Function => "function",
    }
}

/// The value at an absolute index as `print` shows it: a table with its contents, cut short if long.
pub fn show(lua: Lua, index: c_int) -> String {
    let mut out = String::new();
    show_into(lua, index, 0, &mut out);
    out
}

fn show_into(lua: Lua, index: c_int, depth: usize, out: &mut String) {
    match lua.slot(index) {
        Slot::Str(text) => {
            let text = String::from_utf8_lossy(&text[..text.len().min(MAX_PRINTED)]);
            let _ = if depth == 0 { write!(out, "{text}") } else { write!(out, "{text:?}") };
        }
        Slot::Int(_) | Slot::Float(_) => {
            lua.push_copy(index);
            // SAFETY: turning a number into a string cannot raise.
            unsafe { ffi::lua_tolstring(lua.0, -1, std::ptr::null_mut()) };
            *out += lua.text(-1).unwrap_or_default();
            lua.pop(1);
        }
        Slot::Bool(flag) => *out += &flag.to_string(),
        Slot::Object(object) => *out += &objects::name(object),
        Slot::Table => {
            let has_room = depth < 4 && !lua.shared().is_stopped() && lua.has_room(8);
            let Some(Ok(keys)) = has_room.then(|| keys::sorted(lua, index)) else { return *out += "{...}" };
            *out += "{";
            for (key, n) in keys.into_iter().zip(1..) {
                *out += if n > 1 { ", " } else { "" };
                if out.len() > MAX_PRINTED {
                    *out += "...";
                    break;
                }
                keys::push_key(lua, key);
                if !matches!(key, Slot::Int(place) if place == n) {
                    show_into(lua, lua.top(), 0, out);
                    *out += " = ";
                }
                lua.get(index);
                show_into(lua, lua.top(), depth + 1, out);
                lua.pop(1);
            }
            *out += "}";
        }
        other => *out += type_name(other),
    }
}

unsafe extern "C-unwind" fn print(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    // SAFETY: this frame owns nothing outside `guard`, so Lua may raise through it.
    unsafe {
        for index in 1..=lua.top() {
            if lua.is_table(index) && ffi::luaL_callmeta(state, index, c"__tostring".as_ptr()) != 0 {
                lua.replace(index);
            }
        }
        lua.guard(|| {
            let mut line = String::new();
            for index in 1..=lua.top() {
                if line.len() <= MAX_PRINTED {
                    line += if index > 1 { "\t" } else { "" };
                    show_into(lua, index, 0, &mut line);
                }
            }
            lua.shared().charge(100 + line.len());
            let frame = Frame::current(lua);
            match frame.task {
                Task::Load(draft) => draft.borrow_mut().print(line),
                _ => frame.ask(|context| {
                    context.print(&line);
                    Ok(())
                })?,
            }
            Ok(0)
        })
    }
}

unsafe extern "C-unwind" fn set_metatable(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    // SAFETY: this frame owns nothing, so Lua may raise through it. The upvalue is Lua's own function.
    unsafe {
        lua.guard(|| {
            if lua.is_table(1) && lua.is_frozen(1) {
                return Err(advice::constant_table(lua, 1, "the metatable of "));
            }
            let top = lua.top();
            if lua.is_table(2) && lua.get_named(2, "__gc") {
                return Err(advice::left_out("__gc").unwrap_or_default());
            }
            lua.set_top(top);
            Ok(())
        });
        ffi::lua_tocfunction(state, lua_upvalueindex(1)).map_or(0, |stock| stock(state))
    }
}

/// Declares maths functions, which cost a few instructions and take their arguments as Lua's own do.
macro_rules! maths {
    ($(fn $name:ident($lua:ident, $x:ident, $y:ident = $default:expr) $body:block)*) => {$(
        unsafe extern "C-unwind" fn $name(state: *mut lua_State) -> c_int {
            let $lua = Lua(state);
            // SAFETY: this frame owns nothing, so Lua may raise through it.
            let ($x, $y) = unsafe { (ffi::luaL_checknumber(state, 1), ffi::luaL_optnumber(state, 2, $default)) };
            $lua.shared().charge(4);
            $lua.push_float($body);
            1
        }
    )*};
}

maths! {
    fn unary(lua, x, _unused = 0.0) { UNARY.get(lua.int(lua_upvalueindex(1)) as usize).map_or(x, |(_, function)| function(x)) }
    fn atan(lua, y, x = 1.0) { libm::atan2(y, x) }
    fn log(lua, x, base = std::f64::consts::E) {
        match base {
            std::f64::consts::E => libm::log(x),
            2.0 => libm::log2(x),
            10.0 => libm::log10(x),
            _ => libm::log(x) / libm::log(base),
        }
    }
}

unsafe extern "C-unwind" fn random(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    // SAFETY: this frame owns nothing outside `guard`, so Lua may raise through it.
    unsafe {
        let range = match lua.top() {
            0 => None,
            1 => Some([1, ffi::luaL_checkinteger(state, 1)]),
            _ => Some([ffi::luaL_checkinteger(state, 1), ffi::luaL_checkinteger(state, 2)]),
        };
        lua.guard(|| {
            lua.shared().charge(10);
            let frame = Frame::current(lua);
            let rolled = frame.ask(|context| match range {
                Some(range) => context.invoke(frame.mods.random, &range.map(Value::Int)),
                None => context.invoke(frame.mods.fraction, &[]),
            })?;
            super::convert::push(lua, &rolled, false);
            Ok(1)
        })
    }
}

natives! {
    fn type_of(lua) {
        if lua.top() == 0 {
            return Err("bad argument #1 to 'type' (value expected)".into());
        }
        lua.push_str(type_name(lua.slot(1)));
        Ok(1)
    }

    fn left_out(lua) {
        Err(lua.text(lua_upvalueindex(1)).and_then(advice::left_out).unwrap_or_default())
    }
}
