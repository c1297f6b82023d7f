//! The game as scripts touch it: objects, their methods, and the `game` table.
//!
//! An object is a light userdata holding [`Object::to_bits`], so it costs no allocation and equals
//! itself. All share one metatable, whose natives ask the frame's context.

use super::frame::{Frame, Spot, Task};
use super::state::{Lua, Ref, Slot, natives, utf8};
use super::{Place, convert};
use crate::hook::{Class, Fault, Function, Object, Value};
use crate::run::api::{functions, misuse};
use mlua::ffi::lua_upvalueindex;
use smol_str::SmolStr;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What a call into the game costs, beyond its instructions.
const FUEL_PER_CALL: usize = 10;

/// A table of `self`, as this call sees it.
pub struct Held {
    pub name: SmolStr,
    pub table: Ref,
    /// What the game has, if it is state. A param is frozen and never written back.
    known: Option<Value>,
    /// Where the script last reached for it.
    spot: Option<Spot>,
}

/// Gives objects their metatable, and puts `game` in the table at `globals`.
pub fn open(lua: Lua, globals: c_int) {
    lua.push_object(Class::This.only());
    lua.push_table(0, 4);
    let metatable = lua.top();
    // One upvalue for each class: its methods, or nil.
    assert!(lua.has_room(Class::ALL.len() as c_int + 8));
    for class in Class::ALL {
        lua.push_table(0, 0);
        if add_functions(lua, functions().filter(|function| function.owner == Some(class))) == 0 {
            lua.pop(1);
            lua.push_nil();
        }
    }
    lua.push_native(index, Class::ALL.len() as c_int);
    lua.set_named(metatable, "__index");
    lua.push_native(assign, 0);
    lua.set_named(metatable, "__newindex");
    lua.push_native(to_string, 0);
    lua.set_named(metatable, "__tostring");
    lua.push_bool(false);
    lua.set_named(metatable, "__metatable");
    lua.set_metatable(-2);
    lua.pop(1);

    lua.push_table(0, 0);
    add_functions(lua, functions().filter(|function| function.owner.is_none()));
    lua.push_table(0, 1);
    lua.push_native(no_such_function, 0);
    lua.set_named(lua.top() - 1, "__index");
    lua.set_metatable(-2);
    lua.set_named(globals, "game");
}

/// Puts these functions in the table on top, and counts them.
pub fn add_functions(lua: Lua, functions: impl Iterator<Item = &'static Function>) -> usize {
    let table = lua.top();
    let add = |function: &'static Function| {
        lua.push_pointer(std::ptr::from_ref(function).cast());
        lua.push_native(invoke, 1);
        lua.set_named(table, function.name);
    };
    functions.map(add).count()
}

/// How a message or `tostring` names an object.
pub fn name(object: Object) -> String {
    match object.class {
        Class::Peg | Class::Ball | Class::Bucket | Class::Item => {
            format!("{} {}", object.class.name(), object.index + 1)
        }
        class => class.name().into(),
    }
}

natives! {
    fn index(lua) {
        let (Some(object), Some(field)) = (lua.object(1), lua.text(2)) else { return Ok(0) };
        let methods = lua_upvalueindex(object.class as c_int);
        if lua.is_table(methods) {
            lua.push_copy(2);
            if lua.get(methods) {
                return Ok(1);
            }
        }
        let frame = Frame::current(lua);
        if object == Class::This.only() && !frame.held.borrow().is_empty() && push_held(frame, field) {
            return Ok(1);
        }
        match frame.ask(|context| context.get(object, field))? {
            table @ Value::Table(_) if object == Class::This.only() => hold(frame, field, table),
            value => convert::push(lua, &value, true),
        }
        Ok(1)
    }

    fn assign(lua) {
        let (Some(object), Some(field)) = (lua.object(1), lua.text(2)) else {
            return Err("the fields of `self` and of the game's objects have names; put a table in `state`".into());
        };
        let frame = Frame::current(lua);
        let value = convert::read(lua, 3).map_err(|problem| format!("`{}.{field}` {problem}", object.class.name()))?;
        // A table stays live for the rest of the call, as in any Lua. A constant one is copied.
        let is_live = object == Class::This.only() && matches!(value, Value::Table(_)) && !lua.is_frozen(3);
        let known = is_live.then(|| value.clone());
        frame.ask(|context| context.set(object, field, value))?;
        if object == Class::This.only() {
            let mut held = frame.held.borrow_mut();
            held.extract_if(.., |held| held.name == field).for_each(|held| lua.release(held.table));
            if is_live {
                held.push(Held { name: field.into(), table: lua.pop_ref(), known, spot: spot(lua) });
            }
        }
        Ok(0)
    }

    fn to_string(lua) {
        lua.push_str(&lua.object(1).map(name).unwrap_or_default());
        Ok(1)
    }

    fn invoke(lua) {
        // SAFETY: `add_functions` made the upvalue from a `&'static Function`.
        let function = unsafe { &*lua.pointer(lua_upvalueindex(1)).cast::<Function>() };
        lua.shared().charge(FUEL_PER_CALL);
        // Each argument is read straight into its place, which is much quicker than pushing it.
        let (mut few, mut many, count) = ([const { Value::Nil }; 3], Vec::new(), lua.top() as usize);
        let args = few.get_mut(..count).unwrap_or_else(|| {
            many.resize(count, Value::Nil);
            &mut many
        });
        for (arg, index) in args.iter_mut().zip(1..) {
            let unreadable = |problem| format!("argument {index} of `{}` {problem}", function.name);
            *arg = convert::read(lua, index).map_err(unreadable)?;
        }
        if let Some(class) = function.owner
            && !matches!(args.first(), Some(Value::Object(object)) if object.class == class)
        {
            return Err(format!("`{1}` is a method; call it with a colon, as `{0}:{1}(...)`", class.name(), function.name));
        }
        let result = Frame::current(lua).ask(|context| context.invoke(function, args))?;
        convert::push(lua, &result, false);
        Ok(1)
    }

    fn no_such_function(lua) {
        let Slot::Str(name) = lua.slot(2) else { return Ok(0) };
        let name = String::from_utf8_lossy(name);
        lua.shared().charge(2000);
        Err(misuse::no_function(&name))
    }
}

/// For `seal_index` in seal.h: pushes a field that is not a table and gives 1. For anything else it
/// leaves the stack alone, and [`index`] is called. It has the few spare slots of a metamethod call.
#[unsafe(no_mangle)]
unsafe extern "C" fn seal_push_field(lua: Lua, object: u32, name: *const u8, length: usize) -> c_int {
    // SAFETY: these are the bytes of the key, which the stack or the running function holds.
    let name = unsafe { std::slice::from_raw_parts(name, length) };
    let push = || {
        let (frame, object, name) = (Frame::current(lua), Object::from_bits(object)?, utf8(name)?);
        // A held table is one to the game as well, so it is never hidden by a plain value.
        let value = frame.ask(|context| context.get(object, name)).ok()?;
        (!matches!(value, Value::Table(_))).then(|| convert::push(lua, &value, true))
    };
    matches!(catch_unwind(AssertUnwindSafe(push)), Ok(Some(()))).into()
}

fn spot(lua: Lua) -> Option<Spot> {
    lua.levels().next().map(|level| level.spot())
}

fn push_held(frame: &Frame, field: &str) -> bool {
    let mut held = frame.held.borrow_mut();
    let Some(held) = held.iter_mut().find(|held| held.name == field) else { return false };
    frame.lua.push_ref(held.table);
    if held.known.is_some() {
        held.spot = spot(frame.lua);
    }
    true
}

/// Pushes a table of `self` for the first time in this call.
#[inline(never)]
fn hold(frame: &Frame, field: &str, value: Value) {
    let lua = frame.lua;
    let is_state = matches!(frame.task, Task::Call(def, _) if def.state.get(field).is_some());
    convert::push(lua, &value, !is_state);
    lua.push_copy(-1);
    let (known, spot) = if is_state { (Some(value), spot(lua)) } else { (None, None) };
    frame.held.borrow_mut().push(Held { name: field.into(), table: lua.pop_ref(), known, spot });
}

/// Ends a call: lets go of its tables, and if it `succeeded` gives the game each that was changed in place.
pub fn write_back(frame: &Frame, succeeded: bool) -> Result<(), Box<Fault>> {
    let (lua, mut outcome) = (frame.lua, Ok(()));
    for Held { name, table, known, spot } in frame.held.take() {
        if let Some(known) = known.filter(|_| succeeded && outcome.is_ok()) {
            lua.push_ref(table);
            let written = match convert::read(lua, lua.top()) {
                Ok(value) if value == known => Ok(()),
                Ok(value) => frame.ask(|context| context.set(Class::This.only(), &name, value)),
                Err(problem) => Err(format!("`self.{name}` {problem}")),
            };
            lua.pop(1);
            outcome = written
                .map_err(|message| frame.fault(&spot.map_or_else(Place::default, Spot::place), &message));
        }
        lua.release(table);
    }
    outcome
}
