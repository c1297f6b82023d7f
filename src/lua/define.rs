//! The definers and `patch`: they note what a mod says, and check it once its files have run. A mod
//! changes the catalog only if all of it is right.

use super::chain::chain;
use super::frame::{Frame, Task};
use super::state::{Lua, Ref, Slot, natives};
use super::{Mod, Place, convert, keys, line_after};
use crate::hook::{Catalog, Choice, Def, Fault, Hook, Id, Kind, Value};
use mlua::ffi::lua_upvalueindex;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::ffi::c_int;

/// Definitions and patches in one mod.
const MAX_ENTRIES: usize = 10_000;
const MAX_PRINTED_LINES: usize = 200;

/// What the loading mod has said so far.
#[derive(Default)]
pub struct Draft {
    entries: Vec<Entry>,
    /// The file whose top level is running.
    pub running: Place,
    pub faults: Vec<Fault>,
    /// Whether what is right takes effect in spite of the faults.
    pub forgiven: bool,
    pub printed: Vec<String>,
}

/// One call of a definer or of `patch`.
struct Entry {
    target: Target,
    place: Place,
    fields: Vec<(SmolStr, Given)>,
}

enum Target {
    New(Kind),
    Patch(SmolStr),
}

enum Given {
    Data(Result<Value, String>),
    Function(Ref, Place),
}

/// A definition with its code.
#[derive(Clone)]
pub struct Defined {
    pub def: Def,
    pub place: Place,
    pub hooks: Vec<Code>,
    /// Each field that a patch has set, and where that patch begins, in order.
    pub patched: Vec<(SmolStr, Place)>,
}

/// One hook of a definition.
#[derive(Clone)]
pub struct Code {
    pub hook: Hook,
    pub function: Ref,
    /// The mod whose definition or patch gave it.
    pub writer: SmolStr,
    pub place: Place,
}

/// Every definition so far, in load order.
#[derive(Default)]
pub struct Definitions {
    pub list: Vec<Defined>,
    places: FxHashMap<&'static str, usize>,
}

/// Puts the definers and `patch` in the table at `globals`.
pub fn open(lua: Lua, globals: c_int) {
    for (kind, place) in Kind::ALL.iter().zip(0..) {
        lua.push_int(place);
        lua.push_native(define, 1);
        lua.set_named(globals, kind.name());
    }
    lua.push_native(patch, 0);
    lua.set_named(globals, "patch");
}

natives! {
    fn define(lua) {
        let kind = Kind::ALL[lua.int(lua_upvalueindex(1)) as usize];
        if !lua.is_table(1) {
            return Err(format!("`{0}` takes a table, as in `{0} {{ id = \"my_{0}\" }}`", kind.name()));
        }
        note(lua, Target::New(kind), 1)
    }

    fn patch(lua) {
        match lua.text(1) {
            Some(id) if lua.is_table(2) => note(lua, Target::Patch(id.into()), 2),
            _ => Err("`patch` takes an id and a table, as in `patch(\"mod:id\", { name = \"New\" })`".into()),
        }
    }
}

fn note(lua: Lua, target: Target, table: c_int) -> Result<c_int, String> {
    let frame = Frame::current(lua);
    let Task::Load(draft) = frame.task else {
        return Err(
            "definitions and patches are made while a mod loads; move this to the top level of a file".into(),
        );
    };
    if draft.borrow().entries.len() == MAX_ENTRIES {
        return Err(format!("a mod may have at most {MAX_ENTRIES} definitions and patches"));
    }
    lua.shared().charge(100);
    let mut places = lua.levels().map(|level| level.place());
    let place =
        places.find(|place| place.mod_id == frame.home).unwrap_or_else(|| draft.borrow().running.clone());
    let mut fields = Vec::new();
    for key in keys::sorted(lua, table)? {
        let Slot::Str(name) = key else {
            return Err(
                "every field of a definition has a name, as in `id = \"...\"`; one here has none".into()
            );
        };
        lua.push_bytes(name);
        lua.get(table);
        let given = if let Slot::Function = lua.slot(-1) {
            lua.push_copy(-1);
            Given::Function(lua.pop_ref(), lua.pop_place())
        } else {
            let value = convert::read(lua, lua.top());
            lua.pop(1);
            Given::Data(value)
        };
        fields.push((String::from_utf8_lossy(name).into(), given));
    }
    draft.borrow_mut().entries.push(Entry { target, place, fields });
    Ok(0)
}

impl Draft {
    pub fn print(&mut self, line: String) {
        if self.printed.len() < MAX_PRINTED_LINES {
            self.printed.push(line);
        }
    }

    /// Lets go of the functions of a mod that failed.
    pub fn discard(&mut self, lua: Lua) {
        for (_, given) in self.entries.drain(..).flat_map(|entry| entry.fields) {
            if let Given::Function(function, _) = given {
                lua.release(function);
            }
        }
    }

    /// Checks every definition and then every patch. If the mod has no fault, they take effect.
    pub fn commit(&mut self, lua: Lua, source: &Mod, definitions: &mut Definitions) {
        self.entries.sort_by_key(|entry| matches!(entry.target, Target::Patch(_)));
        let (first, mut undo) = (definitions.list.len(), Vec::new());
        for entry in &self.entries {
            let found = match &entry.target {
                Target::New(kind) => definitions.add(*kind, entry),
                Target::Patch(id) => definitions.find(id, source.id()),
            };
            let mut report = |field: &str, id: Option<Id>, message: String| {
                let text = source.script(&entry.place.file).unwrap_or_default();
                let fault = entry.place.fault(message);
                let line = field_line(&text, entry.place.line, field).unwrap_or(fault.line);
                self.faults.push(Fault {
                    line,
                    source: id.map_or(fault.source.clone(), |id| id.to_string()),
                    ..fault
                });
            };
            match found {
                Ok(at) => {
                    if at < first {
                        undo.push((at, definitions.list[at].clone()));
                    }
                    let own = (at >= first).then_some(definitions.list[at].def.id);
                    definitions.list[at].apply(lua, entry, |field, message| report(field, own, message));
                }
                Err(message) => report("id", None, message),
            }
            if self.faults.len() > super::load::MAX_FAULTS {
                break;
            }
        }
        if !self.faults.is_empty() && !self.forgiven {
            for added in definitions.list.drain(first..) {
                definitions.places.remove(added.def.id.as_str());
            }
            undo.into_iter().rev().for_each(|(at, before)| definitions.list[at] = before);
        }
    }
}

impl Definitions {
    fn add(&mut self, kind: Kind, entry: &Entry) -> Result<usize, String> {
        let mod_id = &entry.place.mod_id;
        let def = match entry.fields.iter().find(|(name, _)| name == "id") {
            Some((_, Given::Data(Ok(Value::Str(id))))) => {
                Def::new(kind, mod_id, id.strip_prefix(&format!("{mod_id}:")).unwrap_or(id))?
            }
            _ => {
                return Err(format!(
                    "a {0} needs an `id` that is a string, such as `id = \"my_{0}\"`",
                    kind.name()
                ));
            }
        };
        if let Some(&other) = self.places.get(def.id.as_str()) {
            let Place { file, line, .. } = &self.list[other].place;
            return Err(format!(
                "`{}` is already defined at {file}:{line}; choose another id, or `patch` it",
                def.id.bare()
            ));
        }
        self.places.insert(def.id.as_str(), self.list.len());
        self.list.push(Defined { def, place: entry.place.clone(), hooks: Vec::new(), patched: Vec::new() });
        Ok(self.list.len() - 1)
    }

    fn find(&self, id: &str, home: &str) -> Result<usize, String> {
        let spellings = [id.to_owned(), format!("{home}:{id}"), format!("{}:{id}", Id::BASE)];
        spellings.iter().find_map(|id| self.places.get(id.as_str()).copied()).ok_or_else(|| {
            let problem = self.catalog().resolve(id, home, Kind::ALL).err().unwrap_or_default();
            match id.split_once(':') {
                Some((other, _)) if !self.list.iter().any(|defined| defined.def.id.mod_id() == other) => {
                    format!("cannot patch `{id:.100}`: `{other:.100}` has not loaded; add it to `depends` in mod.toml")
                }
                _ => format!("cannot patch: {problem}"),
            }
        })
    }

    pub fn catalog(&self) -> Catalog {
        self.list.iter().map(|defined| defined.def.clone()).collect::<Vec<_>>().into()
    }
}

impl Defined {
    fn apply(&mut self, lua: Lua, entry: &Entry, mut report: impl FnMut(&str, String)) {
        let is_patch = matches!(entry.target, Target::Patch(_));
        let writer = &entry.place.mod_id;
        for (name, given) in &entry.fields {
            let outcome = match given {
                _ if name == "id" && is_patch => Err("a patch cannot change an `id`".into()),
                _ if name == "id" => Ok(()),
                Given::Function(function, place) => self.def.set_hook(name, true, writer).map(|hook| {
                    let before = self.take_hook(hook);
                    let function = if is_patch { chain(lua, *function, before.as_ref()) } else { *function };
                    let place = if place.file.is_empty() { &entry.place } else { place }.clone();
                    self.hooks.push(Code { hook, function, place, writer: writer.into() });
                }),
                Given::Data(Ok(Value::Bool(false))) if Hook::from_name(name).is_some() => {
                    self.def.set_hook(name, false, writer).map(|hook| _ = self.take_hook(hook))
                }
                Given::Data(Ok(value)) => self.def.set(name, &owned_asset(name, value, writer, self.def.id)),
                Given::Data(Err(problem)) => Err(format!("`{name}` {problem}")),
            };
            self.patched.extend(is_patch.then(|| (name.clone(), entry.place.clone())));
            outcome.unwrap_or_else(|message| report(name, message));
        }
    }

    fn take_hook(&mut self, hook: Hook) -> Option<Code> {
        let at = self.hooks.iter().position(|code| code.hook == hook)?;
        Some(self.hooks.remove(at))
    }
}

/// A file that a patch names lies in the patching mod, so its path becomes `mod:path`.
fn owned_asset(field: &str, value: &Value, writer: &str, id: Id) -> Value {
    match value.as_str() {
        Some(path)
            if matches!(field, "icon" | "sound")
                && writer != id.mod_id()
                && path.contains('.')
                && !path.contains(':') =>
        {
            Value::Str(format!("{writer}:{path}").into())
        }
        _ => value.clone(),
    }
}

/// The line of `field =` in the table that opens on or after line `start`. A table that is built some
/// other way gives none.
pub fn field_line(text: &str, start: u32, field: &str) -> Option<u32> {
    let skipped: usize =
        text.split_inclusive('\n').take((start as usize).saturating_sub(1)).map(str::len).sum();
    let (mut depth, mut at) = (0, skipped);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let length = match first {
            '"' | '\'' => rest[1..].find([first, '\n']).map_or(rest.len(), |end| end + 2),
            '-' if rest.starts_with("--") => rest.find('\n').unwrap_or(rest.len()),
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let is_field = || text[..at].trim_end_matches([' ', '\t']).ends_with(['{', ',', ';', '\n']);
        match &rest[..length] {
            "{" => depth += 1,
            "}" if depth <= 1 => return None,
            "}" => depth -= 1,
            word if depth == 1
                && word == field
                && is_field()
                && rest[length..].trim_start().starts_with('=') =>
            {
                return Some(line_after(&text[..at]));
            }
            _ => {}
        }
        at += length;
    }
    None
}
