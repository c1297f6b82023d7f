//! The docs tell the truth: their Lua runs, their links lead somewhere, and what is generated is fresh.

use crate::support::{assert_passes, pegwright, root, write};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([root().join("README.md")]);
    pages.filter(|path| path.is_file() && path.extension().is_some_and(|kind| kind == "md")).collect()
}

/// The Lua blocks of a page, each behind enough blank lines to keep its line numbers.
pub fn lua_blocks(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let block = |(at, fence): (usize, &str)| {
        let (before, rest) = text.split_at(at + fence.len());
        "\n".repeat(before.lines().count()) + rest.split("```").next().unwrap()
    };
    text.match_indices("```lua\n").map(block).collect()
}

/// The ids that some Lua defines.
pub fn ids(lua: &str) -> impl Iterator<Item = &str> {
    lua.split(" id = \"").skip(1).map(|rest| rest.split('"').next().unwrap())
}

/// The mods that a reader has on the way through a page. A block that defines an id again takes the
/// place of the one before, and of the tests so far.
fn mods(blocks: Vec<String>) -> Vec<BTreeMap<String, String>> {
    let mut mods = vec![BTreeMap::<String, String>::new()];
    for (place, block) in blocks.into_iter().enumerate() {
        let is_replaced = |old: &str| ids(old).any(|id| ids(&block).any(|new| new == id));
        let mut files = mods.last().unwrap().clone();
        if files.values().any(|old| is_replaced(old)) {
            files.retain(|name, old| !is_replaced(old) && !name.starts_with("tests/"));
            mods.push(files);
        }
        let folder = if block.contains("\ntest(") { "tests/" } else { "" };
        mods.last_mut().unwrap().insert(format!("{folder}{place:03}.lua"), block);
    }
    mods.retain(|files| !files.is_empty());
    mods
}

#[test]
fn every_lua_block_loads_plays_and_passes_its_tests() {
    let (home, mut count) = (tempfile::tempdir().unwrap(), 0);
    for page in pages() {
        for files in mods(lua_blocks(&page)) {
            count += 1;
            let folder = home.path().join(count.to_string()).join(page.file_stem().unwrap());
            files.iter().for_each(|(name, text)| write(&folder.join(name), text));
            assert_passes("check", &folder);
            assert_passes("test", &folder);
        }
    }
    assert!(count >= 8, "only {count} mods were found in the docs");
}

#[test]
fn the_editor_definitions_and_the_reference_are_fresh() {
    let home = tempfile::tempdir().unwrap();
    let arguments = ["mod", "types", ".", "--reference", "docs/api.md"];
    assert!(pegwright(home.path()).args(arguments).output().unwrap().status.success());
    for file in [".types/pegwright.lua", "docs/api.md"] {
        let [fresh, kept] =
            [home.path(), root()].map(|folder| fs::read_to_string(folder.join(file)).unwrap());
        assert!(
            fresh.lines().eq(kept.lines()),
            "{file} is stale; run `cargo run -- {}`",
            arguments.join(" ")
        );
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(|c: char| !(c.is_alphanumeric() || " -_".contains(c)), "").replace(' ', "-")
    };
    let mut broken = vec![];
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !(target.exists() && (heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading)))
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
