//! Each mechanic of the genre is a short recipe in the cookbook, with a test in `tests/cookbook.lua`.

use crate::docs::{ids, lua_blocks};
use crate::support::{assert_passes, root, write};

const TESTS: &str = include_str!("../cookbook.lua");

fn recipes() -> Vec<String> {
    lua_blocks(&root().join("docs/cookbook.md"))
}

#[test]
fn each_recipe_does_what_its_card_says() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("cookbook");
    for (place, recipe) in recipes().iter().enumerate() {
        write(&folder.join(format!("{place:03}.lua")), recipe);
    }
    write(&folder.join("tests/cookbook.lua"), TESTS);
    assert!(assert_passes("test", &folder)["passed"].as_u64().unwrap() >= 50);
}

#[test]
fn each_recipe_has_a_test() {
    let recipes = recipes().concat();
    let untested: Vec<_> = ids(&recipes).filter(|id| !TESTS.contains(&format!("\"{id}\""))).collect();
    assert_eq!(untested, [""; 0]);
}
