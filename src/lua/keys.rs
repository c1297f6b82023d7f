//! Order that depends on contents alone: `pairs`, `next` and a stable `table.sort`.

use super::frame::Frame;
use super::state::{Lua, Slot, natives};
use mlua::ffi::{self, lua_State, lua_upvalueindex};
use std::cmp::Ordering;
use std::ffi::c_int;

const UNORDERED: &str = "cannot walk a table whose keys are tables or functions, as they have no fixed order; \
                         keep them in a list";

/// Numbers, then strings by their bytes, then `false` and `true`, then objects.
fn compare(a: &Slot, b: &Slot) -> Ordering {
    let rank = |slot: &Slot| match slot {
        Slot::Int(_) | Slot::Float(_) => 0,
        Slot::Str(_) => 1,
        Slot::Bool(_) => 2,
        _ => 3,
    };
    // A float key has a fraction or lies beyond the integers, so a tie here means that it is 2^63.
    let mixed = |int: i64, float: f64| (int as f64).total_cmp(&float).then(Ordering::Less);
    match (a, b) {
        (Slot::Int(a), Slot::Int(b)) => a.cmp(b),
        (Slot::Float(a), Slot::Float(b)) => a.total_cmp(b),
        (Slot::Int(a), Slot::Float(b)) => mixed(*a, *b),
        (Slot::Float(a), Slot::Int(b)) => mixed(*b, *a).reverse(),
        (Slot::Str(a), Slot::Str(b)) => a.cmp(b),
        (Slot::Bool(a), Slot::Bool(b)) => a.cmp(b),
        (Slot::Object(a), Slot::Object(b)) => a.cmp(b),
        _ => rank(a).cmp(&rank(b)),
    }
}

/// The keys of the table at an absolute index, in no useful order. They are valid while it keeps them.
fn keys<'a>(lua: Lua, table: c_int) -> Result<Vec<Slot<'a>>, String> {
    let mut keys = Vec::new();
    lua.each(table, || {
        keys.push(lua.slot(-2));
        Ok::<_, String>(())
    })?;
    let cost = |key: &Slot| if let Slot::Str(text) = key { 1 + text.len() / 16 } else { 1 };
    lua.shared().charge(keys.iter().map(cost).sum());
    if keys.iter().any(|key| matches!(key, Slot::Table | Slot::Function)) {
        Err(UNORDERED.into())
    } else {
        Ok(keys)
    }
}

/// The same, in the order of `pairs`.
pub fn sorted<'a>(lua: Lua, table: c_int) -> Result<Vec<Slot<'a>>, String> {
    let mut keys = keys(lua, table)?;
    lua.shared().charge(7 * keys.len());
    keys.sort_unstable_by(compare);
    Ok(keys)
}

pub fn push_key(lua: Lua, key: Slot) {
    match key {
        Slot::Int(n) => lua.push_int(n),
        Slot::Float(n) => lua.push_float(n),
        Slot::Str(text) => lua.push_bytes(text),
        Slot::Bool(flag) => lua.push_bool(flag),
        Slot::Object(object) => lua.push_object(object),
        Slot::Nil | Slot::Table | Slot::Function => lua.push_nil(),
    }
}

fn not_a_table(lua: Lua, function: &str) -> String {
    format!(
        "bad argument #1 to '{function}' (table expected, got {})",
        super::library::type_name(lua.slot(1))
    )
}

natives! {
    pub fn next(lua) {
        if !lua.is_table(1) {
            return Err(not_a_table(lua, "next"));
        }
        let after = match lua.slot(2) {
            Slot::Nil => None,
            Slot::Float(n) if n == lua.int(2) as f64 => Some(Slot::Int(lua.int(2))),
            key => Some(key),
        };
        let later = keys(lua, 1)?.into_iter().filter(|key| after.is_none_or(|after| compare(key, &after).is_gt()));
        let Some(key) = later.min_by(compare) else {
            lua.push_nil();
            return Ok(1);
        };
        push_key(lua, key);
        lua.push_copy(-1);
        lua.get(1);
        Ok(2)
    }

    /// `pairs` where there is no `__pairs`.
    fn walk(lua) {
        let names;
        let keys = match lua.slot(1) {
            Slot::Table => sorted(lua, 1)?,
            Slot::Object(object) => {
                names = Frame::current(lua).ask(|context| Ok(context.fields(object)))?;
                lua.shared().charge(4 * names.len());
                names.iter().map(|name| Slot::Str(name.as_bytes())).collect()
            }
            _ => return Err(not_a_table(lua, "pairs")),
        };
        lua.set_top(1);
        lua.push_table(keys.len(), 0);
        for (key, n) in keys.into_iter().zip(1..) {
            push_key(lua, key);
            lua.set_at(2, n);
        }
        // The iterator's upvalues: the table, its keys, and how many of them are done.
        lua.push_copy(1);
        lua.insert(2);
        lua.push_int(0);
        lua.push_native(step, 3);
        lua.insert(1);
        lua.push_nil();
        Ok(3)
    }
}

pub unsafe extern "C-unwind" fn pairs(state: *mut lua_State) -> c_int {
    // SAFETY: this frame owns nothing, so Lua may raise through it.
    unsafe {
        if !Lua(state).is_table(1) || ffi::luaL_getmetafield(state, 1, c"__pairs".as_ptr()) == ffi::LUA_TNIL {
            return walk(state);
        }
        ffi::lua_pushvalue(state, 1);
        ffi::lua_call(state, 1, 3);
        3
    }
}

unsafe extern "C-unwind" fn step(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    let [table, keys, done] = [1, 2, 3].map(lua_upvalueindex);
    // SAFETY: this frame owns nothing, so Lua may raise through it.
    unsafe {
        if lua.is_frozen(keys) {
            lua.guard(|| Err::<(), _>(super::advice::STORED_ITERATOR.into()));
        }
        let mut n = lua.int(done);
        loop {
            n += 1;
            lua.set_top(0);
            if !lua.get_at(keys, n) {
                break;
            }
            lua.push_copy(1);
            let present = if lua.is_table(table) {
                lua.get(table)
            } else {
                ffi::lua_gettable(state, table) != ffi::LUA_TNIL
            };
            if present {
                break;
            }
        }
        lua.push_int(n);
        lua.replace(done);
        lua.top()
    }
}

/// A bottom-up merge sort between two scratch tables, so that an error leaves the list as it was.
pub unsafe extern "C-unwind" fn sort(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    // SAFETY: this frame owns nothing, so Lua may raise through it.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        let has_order = ffi::lua_isnoneornil(state, 2) == 0;
        if has_order {
            ffi::luaL_checktype(state, 2, ffi::LUA_TFUNCTION);
        }
        let length = ffi::luaL_len(state, 1).max(0);
        let pay = |fuel: usize| {
            lua.shared().charge(fuel);
            lua.guard(|| if lua.shared().is_stopped() { Err(String::new()) } else { Ok(()) });
        };
        pay(length.min(1 << 30) as usize);
        lua.set_top(2);
        let (mut from, mut to) = (3, 4);
        lua.push_table(length as usize, 0);
        lua.push_table(length as usize, 0);
        for n in 1..=length {
            pay(1);
            ffi::lua_geti(state, 1, n);
            lua.set_at(from, n);
        }
        let is_before = |list: c_int, a: i64, b: i64| {
            if has_order {
                lua.push_copy(2);
            }
            lua.get_at(list, a);
            lua.get_at(list, b);
            let before = if has_order {
                ffi::lua_call(state, 2, 1);
                lua.is_true(-1)
            } else {
                ffi::lua_compare(state, -2, -1, ffi::LUA_OPLT) != 0
            };
            lua.set_top(4);
            before
        };
        let mut width = 1;
        while width < length {
            for start in (1..=length).step_by(2 * width as usize) {
                let (middle, end) = ((start + width).min(length + 1), (start + 2 * width).min(length + 1));
                let (mut left, mut right) = (start, middle);
                for n in start..end {
                    pay(2);
                    let takes_right = left == middle || (right < end && is_before(from, right, left));
                    let taken = if takes_right { &mut right } else { &mut left };
                    lua.get_at(from, *taken);
                    lua.set_at(to, n);
                    *taken += 1;
                }
            }
            (from, to, width) = (to, from, 2 * width);
        }
        for n in 1..=length {
            pay(1);
            lua.get_at(from, n);
            ffi::lua_seti(state, 1, n);
        }
        0
    }
}
