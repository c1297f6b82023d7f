//! The editor's definitions and the API reference, both written from the declarations that the game
//! itself runs on.

mod definitions;
mod reference;

use super::test;
use crate::cli::{Env, Report};
use crate::hook::*;
use crate::host::Entry;
use crate::run::api;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Hidden, so that the game does not run it.
const DEFINITIONS: &str = ".types/pegwright.lua";
const CONFIG: &str = ".luarc.json";

/// A name, the names and types of its parameters, its result's type, and its doc text.
type Global = (&'static str, &'static [(&'static str, &'static str)], Option<&'static str>, &'static str);

/// The globals that are neither stock Lua nor declared with the game's API.
const GLOBALS: [Global; 3] = [
    (
        "patch",
        &[("id", "string"), ("changes", "pegwright.Patch")],
        None,
        "Changes a definition of the base game or of a dependency. `params` and `state` are merged key by \
         key. A hook replaces the one before, and gets it as a third argument; `false` removes a hook.",
    ),
    ("has_mod", &[("id", "string")], Some("boolean"), "Whether an `optional` dependency is loaded."),
    (
        "test",
        &[("name", "string"), ("body", "fun(t: pegwright.Test)")],
        None,
        "In a file under `tests/`: adds a test for `pegwright mod test`.",
    ),
];

/// Writes the editor's files into a folder, and perhaps the reference. A config that exists is kept.
pub fn run(env: &Env, folder: &Path, reference: Option<&Path>) -> Result<Report, String> {
    if env.host.entry(folder) != Some(Entry::Folder) {
        return Err(format!("{} is not a folder; `pegwright mod new` makes one", folder.display()));
    }
    let mut files = editor_files(folder);
    files.retain(|(path, _)| !(path.ends_with(CONFIG) && env.host.entry(path).is_some()));
    files.extend(reference.map(|path| (path.into(), reference::write())));
    let json = super::write(env, &files)?;
    let text = files.iter().map(|(path, _)| format!("Wrote {}\n", path.display())).collect();
    Ok(Report { json, text, ..Report::default() })
}

/// What lua-language-server needs in a mod's folder.
pub fn editor_files(folder: &Path) -> Vec<(PathBuf, String)> {
    let left_out = ["coroutine", "debug", "io", "os"].map(|name| (name.to_owned(), json!("disable")));
    let config = json!({
        "runtime.version": "Lua 5.4",
        "runtime.path": ["?.lua", "lib/?.lua", "lib/?/init.lua"],
        "runtime.builtin": serde_json::Map::from_iter(left_out),
        "workspace.library": [".types"],
        "workspace.checkThirdParty": false,
    });
    vec![(folder.join(DEFINITIONS), definitions::write()), (folder.join(CONFIG), format!("{config:#}\n"))]
}

/// The classes whose fields are the same everywhere, with their doc text.
fn classes() -> impl Iterator<Item = (Class, &'static str)> {
    Class::ALL.into_iter().filter_map(|class| {
        let doc = match class {
            Class::This | Class::Event => return None,
            Class::Rules => {
                "The rules. A `rules` hook assigns them and calls their methods; `game.rules()` reads them."
            }
            Class::Peg => "A peg on the board.",
            Class::Ball => "A ball of the current drop.",
            Class::Item => {
                "One copy of a definition in the run: a trinket, a ball in the bag, the boss, and so on."
            }
            Class::Bucket => "A bucket on the board.",
            Class::Def => "A definition in the catalog.",
            Class::Round => "The current round.",
            Class::Drop => "The drop in flight, or else the round's last.",
        };
        Some((class, doc))
    })
}

fn functions_of(owner: Option<Class>) -> impl Iterator<Item = &'static Function> {
    api::functions().filter(move |function| function.owner == owner)
}

fn records() -> impl Iterator<Item = &'static Record> {
    RECORDS.iter().chain(test::RECORDS)
}

/// A field's type without its `?`, and whether it had one.
fn type_of(field: &Field) -> (String, bool) {
    let name = (field.lua_type)();
    // A `what` of any type is there for some actions only.
    (name.trim_end_matches('?').into(), name.ends_with('?') || field.name == "what")
}
