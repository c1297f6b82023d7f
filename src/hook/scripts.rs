//! The contract between the run and whatever answers its calls: a Lua VM, or a journal.

use super::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;
use std::sync::Arc;

/// Holds code and no state: the same call on the same run always gives the same reply.
pub trait Scripts {
    fn catalog(&self) -> &Arc<Catalog>;

    /// Runs one hook of a definition in the catalog, as `hook(self, hook.argument())`, and gives what
    /// it returned to [`Context::answer`] if the hook is a question.
    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>>;
}

/// One call's window on the game. An error is a message for the script's author.
pub trait Context {
    /// A field of an object. Methods are not fields: see [`Function::owner`].
    fn get(&mut self, object: Object, field: &str) -> Result<Value, String>;
    fn set(&mut self, object: Object, field: &str, value: Value) -> Result<(), String>;
    /// The names of an object's fields, sorted.
    fn fields(&mut self, object: Object) -> Vec<SmolStr>;
    /// Calls a `game` function, or a method with its object first.
    fn invoke(&mut self, function: &Function, args: &[Value]) -> Result<Value, String>;
    /// Takes a question's return value.
    fn answer(&mut self, value: Value) -> Result<(), String>;
    fn print(&mut self, text: &str);
    /// Looks bare ids up in this mod from now on, as a patch calls the hook that it replaced. `None` is
    /// [`Def::home`]. Gives the setting before.
    fn swap_home(&mut self, _home: Option<SmolStr>) -> Option<SmolStr> {
        None
    }
    /// Charges thousands of instructions to the definition's budget for the drop.
    fn spend(&mut self, thousands: u32) -> Result<(), String>;
    /// Whether an error from this context was a limit being passed, which a script must not catch.
    fn ran_away(&self) -> bool;
    /// The step of the call, and who is called.
    fn place(&self) -> (u64, Source);
    /// What the call has done so far. A journal writes the recorded reply here.
    fn reply(&mut self) -> &mut Reply;
}

/// Whose state a call sees as `self`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Item(ItemRef),
    Peg(PegRef),
    Bucket(BucketRef),
    /// The Workshop, a test, or a definition that the player does not own.
    Nobody,
}

/// How much of the game a `rules` hook read, which decides how often the rules are derived again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Watch {
    /// Only its own params and state.
    #[default]
    Own,
    /// Also things that a plain hit leaves alone, such as the trinkets held.
    Steady,
    /// Also things that change at any hit, such as the points.
    Live,
}

/// All that one call did. It commits whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// State fields and their new values, each field once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<(SmolStr, Value)>,
    /// What a question returned.
    #[serde(skip_serializing_if = "Value::is_nil")]
    pub answer: Value,
    /// Numbers drawn from the call's stream.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: u32,
    /// Chances that came true.
    #[serde(skip_serializing_if = "is_default")]
    pub luck: u32,
    /// Whole thousands of instructions.
    #[serde(skip_serializing_if = "is_default")]
    pub fuel: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub watch: Watch,
    /// If there is one, the rest is empty but for `fuel` and `watch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Box<Fault>>,
}

impl Reply {
    /// Empties it, keeping its buffers.
    #[inline]
    pub fn clear(&mut self) {
        self.effects.clear();
        self.writes.clear();
        (self.answer, self.rolls, self.luck, self.fuel) = (Value::Nil, 0, 0, 0);
        (self.watch, self.fault) = (Watch::Own, None);
    }
}

/// A script's failure, with where it happened.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fault {
    /// The full id of the definition, or the id of the mod if it failed to load.
    pub source: String,
    /// Relative to its mod.
    pub file: String,
    pub line: u32,
    pub message: String,
    /// Whether it passed a limit, which switches the definition off for the round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub runaway: bool,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({}:{}): {}", self.source, self.file, self.line, self.message)
    }
}

/// The declaration of a `game` function or a method.
#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// The class of which it is a method; `None` for `game`.
    pub owner: Option<Class>,
    pub doc: &'static str,
    /// Without a method's object.
    pub params: &'static [Field],
    /// The LuaLS type of its result, if it has one.
    pub returns: Option<fn() -> String>,
    pub body: Body,
}

/// What calling a [`Function`] does.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// Makes an effect from the arguments.
    Effect(fn(&[Value], &Scope) -> Result<Effect, String>),
    /// Reads the game or rolls, by its place in the run's own list.
    Read(usize),
}

/// A catalog with no code, for showing a replay: every call does nothing.
pub struct Silent(pub Arc<Catalog>);

impl Scripts for Silent {
    fn catalog(&self) -> &Arc<Catalog> {
        &self.0
    }

    fn call(&self, _: &Def, _: Hook, _: &mut dyn Context) -> Result<(), Box<Fault>> {
        Ok(())
    }
}
