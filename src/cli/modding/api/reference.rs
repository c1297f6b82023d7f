//! The API as a page of Markdown.

use super::{GLOBALS, classes, functions_of, records, test, type_of};
use crate::hook::*;
use crate::run::api;
use crate::view::sound::Cue;

const OPENING: &str = "# Lua API reference

Every definer, hook, function and field. [Modding](modding.md) explains how they fit together, and the
[cookbook](cookbook.md) shows them at work. A `?` marks what may be left out, or may be nil.

[Definers](#definers) · [Fields](#fields) · [Hooks](#hooks) · [Reading the game](#reading-the-game) ·
[Changing the game](#changing-the-game) · [Objects](#objects) · [Tests](#tests) · [Tables](#tables) ·
[Icons and sounds](#icons-and-sounds)

`cargo run -- mod types . --reference docs/api.md` writes this page from the engine's declarations.
";

pub fn write() -> String {
    let mut page = String::from(OPENING);
    let mut section = |heading: &str, text: &str, table: String| {
        let parts = [heading, text.trim(), table.trim_end()].into_iter().filter(|part| !part.is_empty());
        page.extend(parts.map(|part| format!("\n{part}\n")));
    };

    let definers = Kind::ALL.iter().map(|kind| [format!("`{} {{ ... }}`", kind.name()), kind.doc().into()]);
    let globals = GLOBALS.map(|(name, params, _, doc)| {
        [
            format!("`{name}({})`", params.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")),
            doc.into(),
        ]
    });
    let order = "The hooks of one event are called in the order of this table.";
    section("## Definers", order, table(["global", "does"], definers.chain(globals)));

    let fields = Def::FIELDS.iter().map(|one| {
        let [name, lua_type, doc] = field(&one.field);
        [name.replace('?', ""), lua_type, kinds(|kind| one.suits(kind)), doc]
    });
    section("## Fields", "Only `id` is required.", table(["field", "type", "for", "meaning"], fields));

    let text = "A hook is `function(self, event)`. The order here is roughly that of a run.";
    section("## Hooks", text, String::new());
    for info in Hook::ALL {
        let text = format!("{} {} For: {}.", info.doc, audience(info), kinds(|kind| info.hook.suits(kind)));
        let fields = table(["`event.`", "type", "meaning"], info.fields.iter().map(field));
        section(&format!("### `{}`", info.name), &text.replace("  ", " "), fields);
    }

    let is_read = |function: &&Function| matches!(function.body, Body::Read(_));
    let (reads, effects): (Vec<_>, Vec<_>) = functions_of(None).partition(is_read);
    section("## Reading the game", "These answer at once.", functions("game.", reads));
    let text = "These are effects: they apply in order, when the hook returns. Wherever one takes a peg, ball, \
                bucket or item, its `id` (for an item, its `uid`) will do.";
    section("## Changing the game", text, functions("game.", effects));

    section(
        "## Objects",
        "An object is valid for one call. Its fields are read-only, except those of `rules`.",
        String::new(),
    );
    for (class, doc) in classes() {
        section(&format!("### {class:?}"), doc, fields_table(api::fields(class)));
        section("", "", functions(&format!("{}:", class.name()), functions_of(Some(class))));
    }

    let text = "A test gets `t`, and can use all of `game`, whose effects apply at once. A `Who` is an id, a \
                `self`, an item, a peg or a bucket; left out, it is the thing under test.";
    section("## Tests", text, functions("t.", test::FUNCTIONS));

    section("## Tables", "", String::new());
    for record in records() {
        section(
            &format!("### {}", record.name.trim_start_matches("pegwright.")),
            record.doc,
            fields_table(record.fields),
        );
    }

    let sounds: Vec<_> = Cue::NAMED.iter().map(|(name, _)| format!("`{name}`")).collect();
    let text = format!(
        "[The credits](../assets/CREDITS.md) list the built-in icons. The built-in sounds are {}.",
        sounds.join(", ")
    );
    section("## Icons and sounds", &text, String::new());
    page
}

fn audience(info: &HookInfo) -> &'static str {
    let has = |name| info.fields.iter().any(|field| field.name == name);
    match info.audience {
        Audience::Contact if has("peg") => {
            "Of the bag only the ball in hand hears it, and of the pegs only that one."
        }
        Audience::Contact if has("bucket") => {
            "Of the bag only the ball in hand hears it, and of the buckets only that one."
        }
        Audience::Contact | Audience::Board => "Of the bag only the ball in hand hears it.",
        Audience::Round | Audience::Items => "Every ball in the bag hears it.",
        Audience::One => "",
    }
}

fn kinds(suits: impl Fn(Kind) -> bool) -> String {
    let (with, without): (Vec<_>, Vec<_>) = Kind::ALL.iter().partition(|&&kind| suits(kind));
    let names = |kinds: Vec<&Kind>| kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
    match without.len() {
        0 => "all".into(),
        few if few < with.len() => format!("all but {}", names(without)),
        _ => names(with),
    }
}

/// Nothing, if there are no rows.
fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String =
        rows.map(|row| format!("| {} |\n", row.map(|cell| cell.trim().to_owned()).join(" | "))).collect();
    if rows.is_empty() { rows } else { format!("| {} |\n|{}\n{rows}", heads.join(" | "), "---|".repeat(N)) }
}

fn fields_table(fields: &[Field]) -> String {
    table(["field", "type", "meaning"], fields.iter().map(field))
}

fn field(field: &Field) -> [String; 3] {
    let (lua_type, optional) = type_of(field);
    [format!("`{}`{}", field.name, if optional { "?" } else { "" }), linked(&lua_type), field.doc.into()]
}

fn functions<'a>(prefix: &str, functions: impl IntoIterator<Item = &'a Function>) -> String {
    let row = |function: &Function| {
        let param = |param: &Field| {
            let (lua_type, optional) = type_of(param);
            format!("{}{}: {}", param.name, if optional { "?" } else { "" }, linked(&lua_type))
        };
        let params: Vec<_> = function.params.iter().map(param).collect();
        let returns = function.returns.map_or(String::new(), |returns| format!(" → {}", linked(&returns())));
        [format!("**{prefix}{}**({}){returns}", function.name, params.join(", ")), function.doc.into()]
    };
    table(["function", "does"], functions.into_iter().map(row))
}

/// A LuaLS type as a table's cell shows it, with links to the classes.
fn linked(lua_type: &str) -> String {
    let link = |part: &str| match part.strip_prefix("pegwright.") {
        Some(rest) => {
            let (name, tail) = rest.split_at(rest.find(['[', '?']).unwrap_or(rest.len()));
            let anchor = if matches!(name, "Who" | "Self") { "tests".into() } else { name.to_lowercase() };
            format!("[{name}](#{anchor}){}", tail.replace('[', "\\["))
        }
        None if part.starts_with("table<") => part.replace("<string, any>", ""),
        None => part.into(),
    };
    lua_type.replace(['(', ')'], "").split('|').map(link).collect::<Vec<_>>().join(" or ")
}
