//! A module imports only from those before it, and each outside library stays in its own module.

use std::fs;
use std::path::{Path, PathBuf};

const ORDER: [&str; 12] =
    ["math", "host", "sim", "hook", "run", "lua", "forecast", "record", "bot", "view", "platform", "cli"];

const CONFINED: [(&str, &[&str]); 2] = [
    ("lua", &["mlua::", "mlua_sys::"]),
    (
        "platform",
        &["winit::", "pixels::", "gilrs::", "kira::", "arboard::", "notify::", "Instant::", "SystemTime::"],
    ),
];

/// What is wrong with `source`, a file of `module` that lies `depth` modules below the crate's root.
fn faults(module: &str, depth: usize, source: &str) -> Vec<String> {
    let rank =
        ORDER.iter().position(|known| *known == module).unwrap_or_else(|| panic!("{module} has no place"));
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = product.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let is_word = |c: char| c.is_alphanumeric() || c == '_';

    let mut faults = Vec::new();
    for path in code.split("crate::").skip(1) {
        let heads: Vec<&str> = match path.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').map(str::trim_start).collect(),
            None => vec![path],
        };
        let heads = heads.into_iter().filter_map(|head| head.split(|c| !is_word(c)).next());
        faults.extend(
            heads.filter(|head| ORDER[rank + 1..].contains(head)).map(|head| format!("imports {head}")),
        );
    }
    for (_, names) in CONFINED.iter().filter(|(owner, _)| *owner != module) {
        let used = |name: &&&str| {
            code.match_indices(**name)
                .any(|(at, _)| !code[..at].ends_with(is_word) && !code[..at].ends_with("super::"))
        };
        faults.extend(names.iter().filter(used).map(|name| format!("uses {name}")));
    }
    faults
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn every_source_file_keeps_to_its_layer() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for path in files(&source).iter().filter(|path| path.extension().is_some_and(|kind| kind == "rs")) {
        let name = path.strip_prefix(&source).unwrap().with_extension("");
        let modules: Vec<&str> =
            name.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        if !["lib", "main"].contains(&modules[0]) {
            let faults = faults(modules[0], modules.len(), &fs::read_to_string(path).unwrap());
            found.extend(faults.iter().map(|fault| format!("src/{}.rs {fault}", name.display())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_way_out_of_a_layer_is_caught() {
    assert_eq!(faults("sim", 1, "use crate::run::Run;"), ["imports run"]);
    assert_eq!(faults("sim", 1, "use crate::{math::Vec2,\n    view::App};"), ["imports view"]);
    assert_eq!(faults("sim", 2, "let x = super::super::lua::load();"), ["imports lua"]);
    assert_eq!(faults("view", 2, "let t = std::time::Instant::now();"), ["uses Instant::"]);
    assert_eq!(faults("run", 1, "use mlua::Lua;"), ["uses mlua::"]);
    assert_eq!(faults("lua", 2, "use crate::run::Run; use mlua::Lua;\n// crate::view"), [""; 0]);
}
