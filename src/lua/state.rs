//! The Lua state, its allocator and its meter, behind the few stack operations that we use.
//!
//! Lua raises errors with `longjmp`, which must never cross a Rust frame that owns anything. So the
//! safe methods of [`Lua`] cannot raise: they are raw, they write only to tables that are not frozen,
//! and the allocator stops a greedy script through the meter, not by refusing. What can raise is
//! `unsafe`. The safe methods trust their callers, all in this module's parent, for valid indices and
//! for room on the stack, of which a native function starts with 20 slots.

use super::frame::Frame;
use crate::hook::Object;
use mlua::ffi::{self, lua_CFunction, lua_State};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};

/// The most that one call, or the loading of one mod, may add to the heap.
pub const MAX_GROWTH: usize = 64 << 20;
/// Only a library's buffer can ask for more than this at once, and it may fail safely.
const MAX_BLOCK: usize = 4 * MAX_GROWTH;

/// Why the fuel is gone. The first five are those of seal.h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[allow(dead_code, reason = "seal.h makes some of them")]
pub enum Stop {
    Fuel,
    Memory,
    Stack,
    String,
    Effort,
    /// A limit of the game's.
    Context,
}

/// `seal_Meter` in seal.h. Each thread has one.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Meter {
    pub fuel: i64,
    pub effort: i64,
    pub lua: Lua,
    pub stop: Stop,
}

unsafe extern "C" {
    safe fn seal_thread_meter() -> NonNull<Cell<Meter>>;
    fn seal_freeze_all(state: *mut lua_State);
    fn seal_freeze_top(state: *mut lua_State);
    fn seal_is_frozen(state: *mut lua_State, index: c_int) -> c_int;
}

#[unsafe(no_mangle)]
extern "C" fn seal_pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

/// What native functions and the allocator reach from a bare state.
pub struct Shared {
    meter: NonNull<Cell<Meter>>,
    pub heap: Cell<usize>,
    pub heap_limit: Cell<usize>,
    /// The innermost running frame, or null.
    pub frame: Cell<*const Frame<'static>>,
}

impl Shared {
    #[inline]
    pub fn meter(&self) -> &Cell<Meter> {
        // SAFETY: the meter lives as long as its thread, and the pointer keeps `self` on that thread.
        unsafe { self.meter.as_ref() }
    }

    /// Spends fuel. If that was too much, the script's next instruction raises.
    #[inline]
    pub fn charge(&self, fuel: usize) {
        // SAFETY: nothing holds a reference into a `Cell`.
        unsafe { (*self.meter().as_ptr()).fuel -= fuel as i64 }
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.meter().get().fuel < 0
    }

    /// Takes the rest of the fuel.
    #[cold]
    pub fn halt(&self, stop: Stop) {
        if !self.is_stopped() {
            self.meter().update(|meter| Meter { fuel: -1, stop, ..meter });
        }
    }
}

unsafe extern "C" {
    fn realloc(block: *mut c_void, size: usize) -> *mut c_void;
    fn free(block: *mut c_void);
}

unsafe extern "C" fn allocate(
    shared: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: `State::new` passed this pointer, and frees it only after the state is closed.
    let shared = unsafe { &*shared.cast::<Shared>() };
    if new > MAX_BLOCK {
        shared.halt(Stop::String);
        return ptr::null_mut();
    }
    shared.heap.update(|heap| heap + new - if block.is_null() { 0 } else { old });
    if new == 0 {
        // SAFETY: the block is null or came from `realloc`.
        unsafe { free(block) };
        return ptr::null_mut();
    }
    if shared.heap.get() > shared.heap_limit.get() {
        shared.halt(Stop::Memory);
    }
    if new > 1024 {
        // A full table that loses and gains a key is rebuilt each time, at no cost in fuel.
        shared.meter().update(|meter| Meter { effort: meter.effort - new as i64 / 8, ..meter });
        if shared.meter().get().effort < 0 {
            shared.halt(Stop::Effort);
        }
    }
    // SAFETY: as for `free`.
    let block = unsafe { realloc(block, new) };
    if block.is_null() {
        std::alloc::handle_alloc_error(std::alloc::Layout::new::<u8>());
    }
    block
}

/// Owns a Lua state, with no library open.
pub struct State(pub Lua);

impl State {
    pub fn new() -> Self {
        let (heap, heap_limit, frame) = (Cell::new(0), Cell::new(usize::MAX), Cell::new(ptr::null()));
        let shared = Box::into_raw(Box::new(Shared { meter: seal_thread_meter(), heap, heap_limit, frame }));
        // SAFETY: our allocator does not fail, and a state has room for one pointer in front of it.
        unsafe {
            let state = ffi::lua_newstate(allocate, shared.cast());
            ffi::lua_getextraspace(state).cast::<*mut Shared>().write(shared);
            Self(Lua(state))
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        // SAFETY: no frame is running, as frames borrow the owner. Closing runs no script: seal.h hides `__gc`.
        unsafe {
            let shared = ffi::lua_getextraspace(self.0.0).cast::<*mut Shared>().read();
            ffi::lua_close(self.0.0);
            drop(Box::from_raw(shared));
        }
    }
}

/// A view of a value on the stack, valid while the value is there or in a table.
#[derive(Clone, Copy, Debug)]
pub enum Slot<'a> {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(&'a [u8]),
    Object(Object),
    Table,
    Function,
}

/// Nearly every string that crosses is a short ASCII name, for which the general check is slow.
#[inline]
pub fn utf8(bytes: &[u8]) -> Option<&str> {
    // SAFETY: ASCII is UTF-8.
    if bytes.is_ascii() {
        Some(unsafe { str::from_utf8_unchecked(bytes) })
    } else {
        str::from_utf8(bytes).ok()
    }
}

/// A key into the registry, which keeps a value alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ref(c_int);

/// See the module.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lua(pub *mut lua_State);

/// Declares methods that are one call into Lua and cannot raise.
macro_rules! raw {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? = |$state:ident| $body:expr;)*) => {
        impl Lua {$(
            $(#[$doc])*
            #[inline]
            pub fn $name(self, $($arg: $type),*) $(-> $result)? {
                let $state = self.0;
                // SAFETY: see the module.
                unsafe { $body }
            }
        )*}
    };
}

raw! {
    fn top() -> c_int = |state| ffi::lua_gettop(state);
    fn set_top(top: c_int) = |state| ffi::lua_settop(state, top);
    fn pop(count: c_int) = |state| ffi::lua_pop(state, count);
    fn has_room(slots: c_int) -> bool = |state| ffi::lua_checkstack(state, slots) != 0;
    fn push_copy(index: c_int) = |state| ffi::lua_pushvalue(state, index);
    /// Pops a value into `index`.
    fn replace(index: c_int) = |state| ffi::lua_replace(state, index);
    /// Moves the top value down to `index`.
    fn insert(index: c_int) = |state| ffi::lua_insert(state, index);
    fn push_nil() = |state| ffi::lua_pushnil(state);
    fn push_bool(flag: bool) = |state| ffi::lua_pushboolean(state, flag.into());
    fn push_int(n: i64) = |state| ffi::lua_pushinteger(state, n);
    fn push_float(n: f64) = |state| ffi::lua_pushnumber(state, n);
    fn push_bytes(text: &[u8]) = |state| { ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()); };
    fn push_pointer(pointer: *const c_void) = |state| ffi::lua_pushlightuserdata(state, pointer.cast_mut());
    fn push_table(list: usize, rest: usize) = |state| ffi::lua_createtable(state, list as c_int, rest as c_int);
    /// Pops that many upvalues.
    fn push_native(function: lua_CFunction, upvalues: c_int) = |state| ffi::lua_pushcclosure(state, function, upvalues);
    fn push_ref(key: Ref) = |state| { ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, key.0.into()); };
    /// Pops a value into the registry.
    fn pop_ref() -> Ref = |state| Ref(ffi::luaL_ref(state, ffi::LUA_REGISTRYINDEX));
    fn release(key: Ref) = |state| ffi::luaL_unref(state, ffi::LUA_REGISTRYINDEX, key.0);
    /// Replaces the key on top with its value, and says whether there is one.
    fn get(table: c_int) -> bool = |state| ffi::lua_rawget(state, table) != ffi::LUA_TNIL;
    /// Pushes `table[n]`, and says whether there is one.
    fn get_at(table: c_int, n: i64) -> bool = |state| ffi::lua_rawgeti(state, table, n) != ffi::LUA_TNIL;
    /// Pops a value, and under it a key that is neither nil nor NaN.
    fn set(table: c_int) = |state| ffi::lua_rawset(state, table);
    /// Pops a value.
    fn set_at(table: c_int, n: i64) = |state| ffi::lua_rawseti(state, table, n);
    /// Pops a metatable.
    fn set_metatable(index: c_int) = |state| { ffi::lua_setmetatable(state, index); };
    fn same(a: c_int, b: c_int) -> bool = |state| ffi::lua_rawequal(state, a, b) != 0;
    fn is_true(index: c_int) -> bool = |state| ffi::lua_toboolean(state, index) != 0;
    fn is_table(index: c_int) -> bool = |state| ffi::lua_type(state, index) == ffi::LUA_TTABLE;
    fn int(index: c_int) -> i64 = |state| ffi::lua_tointeger(state, index);
    fn pointer(index: c_int) -> *const c_void = |state| ffi::lua_touserdata(state, index);
    /// Freezes every table, upvalue and iterator that exists.
    fn freeze_all() = |state| seal_freeze_all(state);
    /// Freezes the table on top, but not those within it.
    fn freeze_top() = |state| seal_freeze_top(state);
    /// For a table or a native closure.
    fn is_frozen(index: c_int) -> bool = |state| seal_is_frozen(state, index) != 0;
    fn collect() = |state| { ffi::lua_gc(state, ffi::LUA_GCCOLLECT); };
}

impl Lua {
    #[inline]
    pub fn shared<'a>(self) -> &'a Shared {
        // SAFETY: `State::new` put it there, and it outlives the state.
        unsafe { &*ffi::lua_getextraspace(self.0).cast::<*const Shared>().read() }
    }

    #[inline]
    pub fn push_str(self, text: &str) {
        self.push_bytes(text.as_bytes());
    }

    #[inline]
    pub fn push_object(self, object: Object) {
        self.push_pointer(ptr::without_provenance(object.to_bits() as usize));
    }

    /// Pushes the field of the table at an absolute index, and says whether there is one.
    pub fn get_named(self, table: c_int, name: &str) -> bool {
        self.push_str(name);
        self.get(table)
    }

    /// Pops a value into a field of the table at an absolute index.
    pub fn set_named(self, table: c_int, name: &str) {
        self.push_str(name);
        self.insert(-2);
        self.set(table);
    }

    /// The only light userdata that scripts ever see are objects.
    #[inline]
    pub fn object(self, index: c_int) -> Option<Object> {
        Object::from_bits(self.pointer(index).addr() as u32)
    }

    #[inline(always)]
    pub fn slot<'a>(self, index: c_int) -> Slot<'a> {
        // SAFETY: each read matches the type just found, so none converts or raises.
        unsafe {
            match ffi::lua_type(self.0, index) {
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(self.0, index, &mut length);
                    Slot::Str(std::slice::from_raw_parts(start.cast(), length))
                }
                ffi::LUA_TNUMBER if ffi::lua_isinteger(self.0, index) != 0 => Slot::Int(self.int(index)),
                ffi::LUA_TNUMBER => Slot::Float(ffi::lua_tonumber(self.0, index)),
                ffi::LUA_TLIGHTUSERDATA => self.object(index).map_or(Slot::Nil, Slot::Object),
                ffi::LUA_TBOOLEAN => Slot::Bool(self.is_true(index)),
                ffi::LUA_TTABLE => Slot::Table,
                ffi::LUA_TFUNCTION => Slot::Function,
                _ => Slot::Nil,
            }
        }
    }

    /// The string at `index`, if it is one and is UTF-8.
    #[inline]
    pub fn text<'a>(self, index: c_int) -> Option<&'a str> {
        if let Slot::Str(bytes) = self.slot(index) { utf8(bytes) } else { None }
    }

    /// Visits each entry of the table at an absolute index, in no useful order, with its key at -2
    /// and its value at -1. The visitor leaves the stack as it found it, unless it fails.
    pub fn each<E>(self, table: c_int, mut visit: impl FnMut() -> Result<(), E>) -> Result<(), E> {
        let top = self.top();
        self.push_nil();
        // SAFETY: the key on top is nil or the one that the last turn left.
        while unsafe { ffi::lua_next(self.0, table) } != 0 {
            visit().inspect_err(|_| self.set_top(top))?;
            self.pop(1);
        }
        Ok(())
    }

    /// Runs Rust for a native function, and raises its error, or its panic, at the calling line.
    ///
    /// # Safety
    /// The caller is a native function that Lua called, and owns nothing that needs dropping.
    #[inline(always)]
    pub unsafe fn guard<T: Copy>(self, body: impl FnOnce() -> Result<T, String>) -> T {
        match catch_unwind(AssertUnwindSafe(body)) {
            Ok(Ok(result)) => return result,
            Ok(Err(message)) => self.push_error(message),
            Err(_) => self.push_error("the engine failed here; please report this as a bug".into()),
        }
        // SAFETY: the outcome has been dropped, and the caller owns nothing.
        unsafe { ffi::lua_error(self.0) }
    }

    #[cold]
    fn push_error(self, message: String) {
        self.set_top(0);
        let prefix = self.levels().next().map(|level| level.prefix()).unwrap_or_default();
        self.push_str(&(prefix + &message));
    }
}

/// Declares native functions. A body gives the number of its results, or a message.
macro_rules! natives {
    ($($(#[$doc:meta])* $visibility:vis fn $name:ident($lua:ident) $body:block)*) => {$(
        $(#[$doc])*
        $visibility unsafe extern "C-unwind" fn $name(state: *mut mlua::ffi::lua_State) -> std::ffi::c_int {
            let $lua = $crate::lua::state::Lua(state);
            let body = || -> Result<std::ffi::c_int, String> { $body };
            // SAFETY: Lua called this function, and its locals are plain copies.
            unsafe { $lua.guard(body) }
        }
    )*};
}
pub(super) use natives;
