//! `mod new`: a mod that works at once. It never writes over anything.

use crate::cli::{Env, Report};
use crate::hook::Id;
use crate::host::Entry;
use std::path::Path;

const TEMPLATE: [(&str, &str); 3] = [
    ("trinkets.lua", include_str!("template/trinkets.lua")),
    ("bosses.lua", include_str!("template/bosses.lua")),
    ("tests/cards.lua", include_str!("template/tests/cards.lua")),
];

pub fn run(env: &Env, path: &Path) -> Result<Report, String> {
    let shown = path.display().to_string();
    let is_visible = |inside: &std::path::PathBuf| {
        !inside.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
    };
    let is_taken = match env.host.entry(path) {
        Some(Entry::Folder) => env
            .host
            .list(path)
            .map_err(|error| format!("cannot read {shown}: {error}"))?
            .iter()
            .any(is_visible),
        entry => entry.is_some(),
    };
    let real = env.host.resolve(path).unwrap_or(path.into());
    let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
    let id = name.to_lowercase().replace(|c: char| !(c.is_alphanumeric() || c == '-'), "_");
    if id.is_empty() || id.len() > 100 || id == Id::BASE {
        return Err(format!("`{id}` cannot be a mod's id; choose another name for the folder"));
    }

    let [id_text, name] = [&id, &*name].map(toml::Value::from);
    let manifest =
        format!("id = {id_text}\nname = {name}\nversion = \"0.1.0\"\ndescription = \"\"\ndepends = []\n");
    let own = TEMPLATE.into_iter().chain([("mod.toml", manifest.as_str())]);
    let files: Vec<_> = own
        .map(|(file, text)| (path.join(file), text.into()))
        .chain(super::api::editor_files(path))
        .collect();
    if is_taken || files.iter().any(|(file, _)| env.host.entry(file).is_some()) {
        return Err(format!("{shown} already exists, and nothing was changed; name a new or empty folder"));
    }
    let mut json = super::write(env, &files)?;
    json["id"] = id.as_str().into();

    let is_plain = shown.chars().all(|c| c.is_alphanumeric() || "/\\.:_-".contains(c));
    let path = if is_plain { shown } else { format!("\"{shown}\"") };
    let text = format!(
        "Made the mod `{id}` in {path}, with the trinket Momentum and the boss Undertow.

  pegwright play --mod {path} --seed 1
      Press F1 for the Workshop, and take Momentum or face Undertow. Saving a file reloads it.
  pegwright mod check {path}
      Finds mistakes.
  pegwright mod test {path}
      Runs tests/cards.lua.

Open the folder in an editor with lua-language-server, for completion and the docs on hover."
    );
    Ok(Report { json, text, ..Report::default() })
}
