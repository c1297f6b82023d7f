//! One metered, protected stay in Lua: a hook call, the loading of a mod, or a test file. Frames
//! nest, each with its own fuel, and turn whatever goes wrong into a place and a message.

use super::objects::Held;
use super::require::Mods;
use super::state::{Lua, MAX_GROWTH, Meter, Slot, Stop, natives};
use super::{Place, advice};
use crate::hook::{Context, Def, Fault, Hook};
use mlua::ffi;
use std::cell::RefCell;
use std::ffi::{CStr, c_int};

/// Instructions for one hook call.
pub const CALL_FUEL: i64 = 1_000_000;
/// Instructions to build a board, or to load one mod.
pub const LOAD_FUEL: i64 = 10_000_000;
/// Instructions for a test file.
pub const TEST_FUEL: i64 = 100_000_000;
/// Hash probes, and words of large blocks, in a frame: some tenths of a second.
const EFFORT: i64 = 100_000_000;
/// How far up the stack an error looks for the line to blame.
const MAX_LEVELS: c_int = 60;
const MAX_MESSAGE: usize = 1000;

/// What a frame is for.
pub enum Task<'a> {
    Load(&'a RefCell<super::define::Draft>),
    Call(&'a Def, Hook),
    Test,
}

/// See the module.
pub struct Frame<'a> {
    pub lua: Lua,
    pub mods: &'a Mods,
    pub task: Task<'a>,
    /// The mod whose lines an error should name.
    pub home: &'a str,
    pub fuel: i64,
    context: Option<RefCell<&'a mut dyn Context>>,
    /// The tables that this call has read from `self`, or put there.
    pub held: RefCell<Vec<Held>>,
    failure: RefCell<Option<Box<Fault>>>,
    /// The message of the game's limit that stopped the frame.
    limit: RefCell<Option<String>>,
}

/// Puts back what a frame replaced, even on a panic.
struct Outer(Lua, Meter, *const Frame<'static>, usize, c_int);

impl Drop for Outer {
    #[inline]
    fn drop(&mut self) {
        let Self(lua, meter, frame, heap_limit, top) = *self;
        lua.set_top(top);
        lua.shared().meter().set(meter);
        lua.shared().frame.set(frame);
        lua.shared().heap_limit.set(heap_limit);
    }
}

impl<'a> Frame<'a> {
    #[inline]
    pub fn new(
        lua: Lua,
        mods: &'a Mods,
        task: Task<'a>,
        home: &'a str,
        context: Option<&'a mut dyn Context>,
    ) -> Self {
        let fuel = match task {
            Task::Load(_) | Task::Call(_, Hook::Build) => LOAD_FUEL,
            Task::Call(..) => CALL_FUEL,
            Task::Test => TEST_FUEL,
        };
        let (context, held) = (context.map(RefCell::new), RefCell::default());
        Self {
            lua,
            mods,
            task,
            home,
            fuel,
            context,
            held,
            failure: RefCell::default(),
            limit: RefCell::default(),
        }
    }

    /// The frame in which a native function runs.
    #[inline]
    pub fn current(lua: Lua) -> &'a Self {
        // SAFETY: Lua runs only within `enter`, which points this at a frame that outlives the call.
        unsafe { &*lua.shared().frame.get().cast() }
    }

    /// Arms the meter, runs `body`, and clears the stack of what it left.
    #[inline]
    pub fn enter<T>(&self, body: impl FnOnce() -> T) -> T {
        let (lua, shared) = (self.lua, self.lua.shared());
        let _outer = Outer(
            lua,
            shared.meter().replace(Meter { fuel: self.fuel, effort: EFFORT, lua, stop: Stop::Fuel }),
            shared.frame.replace(std::ptr::from_ref(self).cast()),
            shared.heap_limit.replace(shared.heap.get() + MAX_GROWTH),
            lua.top(),
        );
        body()
    }

    /// The fuel used so far; all of it, if the frame was stopped.
    #[inline]
    pub fn used(&self) -> i64 {
        self.fuel - self.lua.shared().meter().get().fuel.max(0)
    }

    /// Asks the game. A limit of the game's stops the frame, so that no `pcall` can carry on.
    #[inline(always)]
    pub fn ask<T>(&self, question: impl FnOnce(&mut dyn Context) -> Result<T, String>) -> Result<T, String> {
        let Some(context) = &self.context else {
            return Err("there is no game while a mod loads; move this into a hook".into());
        };
        let mut context = context.borrow_mut();
        question(&mut **context).inspect_err(|message| self.note_refusal(&**context, message))
    }

    #[cold]
    fn note_refusal(&self, context: &dyn Context, message: &str) {
        // Finding the name that was meant is slow, and a `pcall` may ask again and again.
        self.lua.shared().charge(2000);
        if context.ran_away() {
            self.limit.replace(Some(message.into()));
            self.lua.shared().halt(Stop::Context);
        }
    }

    /// Calls the function that `push` pushes with the arguments that follow it, whose number it gives,
    /// and leaves one result. A fault's `source` is a mod's id, and its `file` is empty if no line is known.
    #[inline]
    pub fn run(&self, push: impl FnOnce() -> c_int) -> Result<(), Box<Fault>> {
        self.lua.push_native(record_failure, 0);
        let arguments = push();
        // SAFETY: the handler, the function and its arguments are on the stack, and errors end here.
        let status = unsafe { ffi::lua_pcall(self.lua.0, arguments, 1, -arguments - 2) };
        if status == ffi::LUA_OK && !self.lua.shared().is_stopped() {
            return Ok(());
        }
        Err(self.failure.take().unwrap_or_else(|| self.fault(&Place::default(), "the stack overflowed")))
    }

    /// A fault with this message, unless the frame was stopped: then the cause is the message.
    #[cold]
    pub fn fault(&self, place: &Place, message: &str) -> Box<Fault> {
        let runaway = self.lua.shared().is_stopped();
        let message = match self.lua.shared().meter().get().stop {
            _ if !runaway => format!("{message:.MAX_MESSAGE$}"),
            Stop::Fuel => format!(
                "ran for more than {} million instructions; look for an endless loop or recursion",
                self.fuel / 1_000_000
            ),
            Stop::Memory => {
                format!("used more than {} MB of memory; keep fewer tables and strings", MAX_GROWTH >> 20)
            }
            Stop::Stack => "the stack overflowed; look for endless recursion".into(),
            Stop::String => "made a string of more than 1 MB; keep strings shorter".into(),
            Stop::Effort => {
                "spent too long rebuilding or searching a table; make a new table in its place".into()
            }
            Stop::Context => self.limit.borrow().clone().unwrap_or_default(),
        };
        Box::new(Fault { runaway, ..place.fault(message) })
    }
}

natives! {
    /// The message handler: it runs while the failing functions are still on the stack.
    fn record_failure(lua) {
        let frame = Frame::current(lua);
        let raised = match lua.slot(1) {
            Slot::Str(text) => String::from_utf8_lossy(text).into_owned(),
            _ => format!("raised an error that is not a string: {}", super::library::show(lua, 1)),
        };
        // The message names its own level, which `error(message, 2)` moves up.
        let levels: Vec<_> = lua.levels().collect();
        let named = levels.iter().enumerate().find_map(|(at, level)| Some((at, raised.strip_prefix(&level.prefix())?)));
        let (first, message) = named.unwrap_or((0, &raised));
        let places: Vec<_> = levels[first..].iter().map(Level::place).collect();
        let origin = places.first().cloned().unwrap_or_default();
        let blamed = places.iter().find(|place| place.mod_id == frame.home).unwrap_or(&origin);
        let mut fault = frame.fault(blamed, &advice::explain(frame, message));
        if *blamed != origin && !origin.mod_id.is_empty() {
            fault.message += &format!(" (in {} of `{}`, line {})", origin.file, origin.mod_id, origin.line);
        }
        frame.failure.replace(Some(fault));
        Ok(1)
    }
}

/// A Lua function, running or not.
pub struct Level(pub ffi::lua_Debug);

impl Level {
    /// What Lua puts in front of a message raised here.
    pub fn prefix(&self) -> String {
        // SAFETY: `lua_getinfo` ended it with a zero.
        let name = unsafe { CStr::from_ptr(self.0.short_src.as_ptr()) };
        format!("{}:{}: ", name.to_string_lossy(), self.0.currentline)
    }

    pub fn spot(&self) -> Spot {
        let line = if self.0.currentline > 0 { self.0.currentline } else { self.0.linedefined };
        Spot {
            chunk: std::ptr::slice_from_raw_parts(self.0.source.cast(), self.0.srclen),
            line: line.max(0) as u32,
        }
    }

    pub fn place(&self) -> Place {
        self.spot().place()
    }
}

/// A [`Place`] that costs nothing to note. It is valid while its function lives.
#[derive(Clone, Copy)]
pub struct Spot {
    chunk: *const [u8],
    line: u32,
}

impl Spot {
    /// Chunks are named `@mod:file`.
    pub fn place(self) -> Place {
        // SAFETY: see the type. Spots are kept only for a hook call, whose functions the VM holds.
        let chunk = String::from_utf8_lossy(unsafe { &*self.chunk });
        let (mod_id, file) = chunk.get(1..).and_then(|name| name.split_once(':')).unwrap_or_default();
        Place::new(mod_id, file, self.line)
    }
}

impl Lua {
    /// The running Lua functions, innermost first.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        // SAFETY: zeroes are a valid `lua_Debug`, and `lua_getinfo` follows a `lua_getstack` that succeeded.
        let level = move |depth| unsafe {
            let mut info = std::mem::zeroed();
            let exists = ffi::lua_getstack(self.0, depth, &mut info) != 0;
            (exists && ffi::lua_getinfo(self.0, c"Sl".as_ptr(), &mut info) != 0).then_some(Level(info))
        };
        (1..MAX_LEVELS).map_while(level).filter(|level| level.0.currentline > 0)
    }

    /// Pops a function, and gives the line on which it starts.
    pub fn pop_place(self) -> Place {
        // SAFETY: `>` takes the function on top, which something else still holds.
        unsafe {
            let mut info = std::mem::zeroed();
            ffi::lua_getinfo(self.0, c">Sl".as_ptr(), &mut info);
            Level(info).place()
        }
    }
}
