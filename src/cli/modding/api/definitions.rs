//! The API as LuaLS annotations.

use super::{GLOBALS, classes, functions_of, records, test, type_of};
use crate::hook::*;
use crate::run::api;

const OPENING: &str = "---@meta
-- Pegwright's Lua API, for lua-language-server. `pegwright mod types FOLDER` writes this file.

---A definition's `params`, which are read-only, and its `state`.
---@class pegwright.Self
---@field [string] any
";

pub fn write() -> String {
    let mut blocks = vec![OPENING.to_owned(), format!("---@alias pegwright.Who {}\n", test::WHO)];
    for (class, doc) in classes() {
        let fields = api::fields(class).iter().map(|one| field(one, false));
        let (mut block, mut methods) =
            (self::class(&format!("{class:?}"), doc, fields), functions_of(Some(class)).peekable());
        if methods.peek().is_some() {
            block += &format!("local {} = {{}}\n", class.name());
        }
        blocks.push(block);
        blocks.extend(methods.map(|method| function(&format!("{}:", class.name()), method)));
    }
    for record in records() {
        let fields = record.fields.iter().map(|one| field(one, false));
        blocks.push(class(record.name.trim_start_matches("pegwright."), record.doc, fields));
    }
    for info in Hook::ALL.iter().filter(|info| info.hook != Hook::Rules) {
        let fields = info.fields.iter().map(|one| field(one, false));
        blocks.push(class(
            &format!("{:?}Event", info.hook),
            &format!("The event of `{}`.", info.name),
            fields,
        ));
    }

    for &kind in Kind::ALL {
        let id = "---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.\n".to_owned();
        blocks.push(class(
            &format!("{kind:?}Def"),
            kind.doc(),
            [id].into_iter().chain(def_fields(Some(kind))),
        ));
        let name = kind.name();
        blocks.push(format!(
            "---{}\n---@param def pegwright.{kind:?}Def\nfunction _G.{name}(def) end\n",
            kind.doc()
        ));
    }
    blocks.push(class("Patch", "Changes to a definition.", def_fields(None)));
    for (name, params, returns, doc) in GLOBALS {
        let params = params.iter().map(|&(name, lua_type)| (name, lua_type.into(), false)).collect();
        blocks.push(signature(&format!("_G.{name}"), doc, params, returns.map(Into::into)));
    }

    let doc = "Reads the game at once, and changes it when the hook returns.";
    blocks.push(class("Game", doc, [].into_iter()) + "game = {}\n");
    blocks.extend(functions_of(None).map(|one| function("game.", one)));
    blocks.push(class("Test", "Sets up, plays and checks a test's run.", [].into_iter()) + "local t = {}\n");
    blocks.extend(test::FUNCTIONS.iter().map(|one| function("t.", one)));
    blocks.join("\n")
}

fn class(name: &str, doc: &str, fields: impl Iterator<Item = String>) -> String {
    format!("---{}\n---@class pegwright.{name}\n{}", doc.trim(), fields.collect::<String>())
}

fn field(field: &Field, optional: bool) -> String {
    let (lua_type, may_be_nil) = type_of(field);
    format!(
        "---@field {}{} {lua_type} #{}\n",
        field.name,
        if optional || may_be_nil { "?" } else { "" },
        field.doc
    )
}

/// The fields and hooks of a definer, or with none those of a patch.
fn def_fields(kind: Option<Kind>) -> impl Iterator<Item = String> {
    let data = Def::FIELDS.iter().filter(move |one| kind.is_none_or(|kind| one.suits(kind)));
    let hook = move |info: &HookInfo| {
        let argument = match info.hook {
            Hook::Rules => "rules: pegwright.Rules".into(),
            hook => format!("event: pegwright.{hook:?}Event"),
        };
        let answer = info
            .answer
            .map_or(String::new(), |answer| format!(": ({}|false|nil)", answer().trim_end_matches('?')));
        let lua_type = match kind {
            Some(_) => format!("(fun(self: pegwright.Self, {argument}){answer})"),
            None => format!("false|(fun(self: pegwright.Self, {argument}, replaced: fun(...): any){answer})"),
        };
        format!("---@field {}? {lua_type} #{}\n", info.name, info.doc)
    };
    let hooks = Hook::ALL.iter().filter(move |info| kind.is_none_or(|kind| info.hook.suits(kind)));
    data.map(|one| field(&one.field, true)).chain(hooks.map(hook))
}

fn function(prefix: &str, function: &Function) -> String {
    let param = |param: &Field| {
        let (lua_type, optional) = type_of(param);
        let has_id = ["Peg", "Ball", "Bucket", "Item"].contains(&lua_type.trim_start_matches("pegwright."));
        (param.name, if has_id { lua_type + "|integer" } else { lua_type }, optional)
    };
    let params = function.params.iter().map(param).collect();
    signature(
        &format!("{prefix}{}", function.name),
        function.doc,
        params,
        function.returns.map(|returns| returns()),
    )
}

fn signature(name: &str, doc: &str, params: Vec<(&str, String, bool)>, returns: Option<String>) -> String {
    // What is drawn from a list has the type of its entries.
    let is_generic = params.iter().any(|(_, lua_type, _)| lua_type == "any[]");
    let written = |lua_type: &str| if is_generic { lua_type.replace("any", "T") } else { lua_type.into() };
    let mut block = format!("---{}\n{}", doc.trim(), if is_generic { "---@generic T\n" } else { "" });
    for (name, lua_type, optional) in &params {
        block += &format!("---@param {name}{} {}\n", if *optional { "?" } else { "" }, written(lua_type));
    }
    block.extend(returns.map(|lua_type| format!("---@return {}\n", written(&lua_type))));
    let names: Vec<_> = params.iter().map(|(name, ..)| *name).collect();
    block + &format!("function {name}({}) end\n", names.join(", "))
}
