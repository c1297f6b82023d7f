//! A patch's hook gets the hook that it replaces as a third argument.

use super::define::Code;
use super::frame::{Frame, Task};
use super::state::{Lua, Ref, natives};
use crate::hook::Class;
use mlua::ffi::{self, lua_State, lua_upvalueindex};
use std::ffi::c_int;

/// A function that calls a patch's hook with the one before it.
pub fn chain(lua: Lua, function: Ref, before: Option<&Code>) -> Ref {
    lua.push_ref(function);
    match before {
        Some(before) => {
            lua.push_ref(before.function);
            lua.push_str(&before.writer);
            lua.push_native(replaced, 2);
        }
        None => lua.push_native(nothing, 0),
    }
    lua.push_native(with_replaced, 2);
    lua.pop_ref()
}

natives! {
    /// Stands for the replaced hook where there was none.
    fn nothing(_lua) {
        Ok(0)
    }
}

/// Its upvalues are the patch's hook and the one replaced.
unsafe extern "C-unwind" fn with_replaced(state: *mut lua_State) -> c_int {
    let lua = Lua(state);
    lua.set_top(2);
    lua.push_copy(lua_upvalueindex(1));
    lua.insert(1);
    lua.push_copy(lua_upvalueindex(2));
    // SAFETY: this frame owns nothing, so Lua may raise through it.
    unsafe { ffi::lua_call(state, 3, 1) };
    1
}

/// Its upvalues are the replaced hook and its mod. `self` and the event may be left out.
unsafe extern "C-unwind" fn replaced(state: *mut lua_State) -> c_int {
    let (lua, frame) = (Lua(state), Frame::current(Lua(state)));
    let swap_home = |index| {
        let before = frame.ask(|context| Ok(context.swap_home(lua.text(index).map(Into::into))))?;
        before.map_or_else(|| lua.push_nil(), |home| lua.push_str(&home));
        Ok(())
    };
    if let Task::Call(_, hook) = frame.task {
        let missing = [Class::This.only(), hook.argument()].into_iter().skip(lua.top() as usize);
        missing.for_each(|object| lua.push_object(object));
    }
    lua.push_copy(lua_upvalueindex(1));
    lua.insert(1);
    // SAFETY: this frame owns nothing outside `guard`, so Lua may raise through it.
    unsafe {
        lua.guard(|| swap_home(lua_upvalueindex(2)));
        lua.insert(1);
        ffi::lua_call(state, lua.top() - 2, 1);
        lua.guard(|| swap_home(1));
    }
    lua.pop(1);
    1
}
