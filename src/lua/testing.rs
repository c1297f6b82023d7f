//! A mod's test files. Each runs in a throwaway copy of the mod's globals, where `test` collects its
//! tests. A test uses `game` and the objects as a hook does, but its context may call hooks meanwhile.

use super::frame::{Frame, Task};
use super::state::{Slot, natives};
use super::{Mod, Place, Vm, advice, library, load, objects};
use crate::hook::{Context, Fault, Function, did_you_mean};
use mlua::ffi::lua_upvalueindex;

/// Runs a test against a context.
pub type TestBody<'a> = &'a dyn Fn(&mut dyn Context) -> Result<(), Box<Fault>>;

impl Vm {
    /// The names of a loaded mod's globals.
    pub fn globals(&self, mod_id: &str) -> Vec<String> {
        let (lua, mut names) = (self.state.0, Vec::new());
        Frame::new(lua, &self.mods, Task::Test, mod_id, None).enter(|| {
            if self.mods.push_globals(lua, mod_id) {
                advice::each_field(lua, |name| names.push(name.to_owned()));
            }
        });
        names
    }

    /// Runs the top level of a file of a loaded mod against `context`, and then gives `each` the name
    /// and body of each test. A body gets a table of `functions`, which go to its context.
    pub fn run_tests(
        &self,
        (source, file): (&Mod, &str),
        functions: &'static [Function],
        context: &mut dyn Context,
        mut each: impl FnMut(&str, TestBody),
    ) -> Result<(), Fault> {
        let (lua, mod_id, text) = (self.state.0, source.id(), source.script(file)?);
        let frame = Frame::new(lua, &self.mods, Task::Test, mod_id, Some(context));
        frame.enter(|| {
            lua.push_table(0, 0);
            let tests = lua.top();

            lua.push_table(0, functions.len());
            let t = lua.top();
            objects::add_functions(lua, functions.iter());
            lua.push_table(0, 1);
            lua.push_native(no_such_function, 0);
            lua.set_named(t + 1, "__index");
            lua.set_metatable(t);

            if !self.mods.push_globals(lua, mod_id) {
                return Err(Place::new(mod_id, "", 0).fault("the mod is not loaded"));
            }
            library::push_clone(lua, lua.top());
            let table = lua.top();
            lua.push_copy(table);
            lua.set_named(table, "_G");
            lua.push_copy(tests);
            lua.push_int(0);
            lua.push_native(test, 2);
            lua.set_named(table, "test");

            let (globals, mut outcome) = (lua.pop_ref(), Ok(()));
            self.mods.trial(lua, || {
                outcome = load::run_file(&frame, file, &text, globals);
                let mut place = 1;
                while outcome.is_ok() && lua.get_at(tests, place) {
                    let name = library::show(lua, lua.top());
                    lua.pop(1);
                    each(&name, &|context| {
                        let frame = Frame::new(lua, &self.mods, Task::Test, mod_id, Some(context));
                        let push = || {
                            lua.get_at(tests, place + 1);
                            lua.push_copy(t);
                            1
                        };
                        frame.enter(|| frame.run(push))
                    });
                    place += 2;
                }
                false
            });
            lua.release(globals);
            outcome
        })
    }
}

natives! {
    /// Its upvalues are the list of names and bodies, and its length.
    fn test(lua) {
        let (Some(_), Slot::Function) = (lua.text(1), lua.slot(2)) else {
            return Err("`test` takes a name and a function, as in `test(\"it works\", function(t) ... end)`".into());
        };
        let length = lua.int(lua_upvalueindex(2));
        for argument in [1, 2] {
            lua.push_copy(argument);
            lua.set_at(lua_upvalueindex(1), length + i64::from(argument));
        }
        lua.push_int(length + 2);
        lua.replace(lua_upvalueindex(2));
        Ok(0)
    }

    fn no_such_function(lua) {
        let (name, mut known) = (library::show(lua, 2), Vec::new());
        lua.shared().charge(2000);
        lua.push_copy(1);
        advice::each_field(lua, |name| known.push(name.to_owned()));
        Err(format!("`t` has no function `{name:.100}`{}", did_you_mean(&name, known.iter().map(String::as_str))))
    }
}
