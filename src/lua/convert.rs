//! Between Lua's values and [`Value`]. Nothing is dropped silently, and each entry costs fuel.

use super::state::{Lua, Slot, Stop, utf8};
use crate::hook::{Key, Table, Value};
use std::ffi::c_int;

/// Deeper than any stored value, so that the game's own message about depth comes first.
const MAX_DEPTH: usize = 2 * Value::MAX_DEPTH;
const FUEL_PER_ENTRY: usize = 4;
const BYTES_PER_FUEL: usize = 16;

/// Pushes a value. A table is made afresh, and is `frozen` all through or not at all.
#[inline(always)]
pub fn push(lua: Lua, value: &Value, frozen: bool) {
    match value {
        Value::Nil => lua.push_nil(),
        Value::Bool(flag) => lua.push_bool(*flag),
        Value::Int(n) => lua.push_int(*n),
        Value::Float(n) => lua.push_float(*n),
        Value::Str(text) => lua.push_str(text),
        Value::Object(object) => lua.push_object(*object),
        Value::Table(table) => push_table(lua, table, frozen),
    }
}

#[inline(never)]
fn push_table(lua: Lua, table: &Table, frozen: bool) {
    let entries = table.entries();
    lua.shared().charge(FUEL_PER_ENTRY + entries.len());
    if !lua.has_room(8) {
        lua.shared().halt(Stop::Stack);
        return lua.push_nil();
    }
    let listed = entries.iter().zip(1..).take_while(|((key, _), n)| *key == Key::Int(*n)).count();
    lua.push_table(listed, entries.len() - listed);
    for (key, value) in entries {
        match key {
            Key::Int(n) => {
                push(lua, value, frozen);
                lua.set_at(-2, *n);
            }
            Key::Str(name) => {
                lua.push_str(name);
                push(lua, value, frozen);
                lua.set(-3);
            }
        }
    }
    if frozen {
        lua.freeze_top();
    }
}

/// Reads the value at an absolute index. An error follows the name of what was read: "holds a function".
#[inline(always)]
pub fn read(lua: Lua, index: c_int) -> Result<Value, String> {
    read_within(lua, index, 0)
}

#[inline(always)]
fn read_within(lua: Lua, index: c_int, depth: usize) -> Result<Value, String> {
    Ok(match lua.slot(index) {
        Slot::Nil => Value::Nil,
        Slot::Bool(flag) => Value::Bool(flag),
        Slot::Int(n) => Value::Int(n),
        Slot::Float(n) => Value::Float(n),
        Slot::Str(bytes) => Value::Str(text(lua, bytes)?.into()),
        Slot::Object(object) => Value::Object(object),
        Slot::Table => Value::Table(read_table(lua, index, depth)?),
        Slot::Function => return Err("cannot hold a function; keep functions in file-level locals, and answer `game.after` in `on_timer`".into()),
    })
}

#[inline]
fn text(lua: Lua, bytes: &[u8]) -> Result<&str, String> {
    lua.shared().charge(bytes.len() / BYTES_PER_FUEL);
    utf8(bytes).ok_or_else(|| "holds a string that is not UTF-8; cut text with the `utf8` library".into())
}

#[inline(never)]
fn read_table(lua: Lua, table: c_int, depth: usize) -> Result<Table, String> {
    if depth == MAX_DEPTH || !lua.has_room(8) {
        return Err(format!("contains itself, or nests more than {} tables deep", Value::MAX_DEPTH));
    }
    // Keys first: with only these kinds of key, the order of the visit is the same on every machine.
    let mut count = 0;
    lua.each(table, || {
        count += 1;
        match lua.slot(-2) {
            Slot::Int(_) | Slot::Str(_) => Ok(()),
            _ => Err("can have only strings and integers as keys; for a peg or a ball, use its `id`"),
        }
    })?;
    lua.shared().charge(FUEL_PER_ENTRY * (count + 1));
    if lua.shared().is_stopped() {
        return Err("is too large".into());
    }
    let (mut entries, value) = (Vec::with_capacity(count), lua.top() + 2);
    lua.each(table, || {
        let key = match lua.slot(-2) {
            Slot::Str(bytes) => text(lua, bytes)?.into(),
            _ => Key::Int(lua.int(-2)),
        };
        entries.push((key, read_within(lua, value, depth + 1)?));
        Ok::<_, String>(())
    })?;
    Ok(entries.into_iter().collect())
}
