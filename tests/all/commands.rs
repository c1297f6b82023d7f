//! `list` and `drop`, as a shell script sees them.

use crate::support::{json, pegwright};
use serde_json::json as value;
use std::fs;
use tempfile::tempdir;

#[test]
fn list_shows_the_catalog_with_live_text() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("mine.lua"),
        r#"trinket { id = "lucky_cat", text = "{n} or {p%}", params = { n = 1.5, p = 0.25 } }"#,
    )
    .unwrap();
    let (status, list) = json(home.path(), "list --mod mine.lua");
    assert_eq!(status, 0);
    let find = |kind: &str, id: &str| {
        list[kind].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap().clone()
    };
    let cat = find("trinkets", "mine:lucky_cat");
    assert_eq!((&cat["name"], &cat["text"]), (&value!("Lucky Cat"), &value!("1.5 or 25%")));
    for (kind, id) in [
        ("bosses", "gale"),
        ("balls", "marble"),
        ("pegs", "gold"),
        ("boards", "lattice"),
        ("modes", "space_pong"),
    ] {
        assert!(!find(kind, &format!("base:{id}"))["text"].as_str().unwrap().contains('{'));
    }
}

#[test]
fn drop_repeats_exactly_and_its_guide_is_true() {
    let home = tempdir().unwrap();
    let command = "drop --seed é --angle -31.5 --drops 9 --boss gale --board Lattice";
    let (status, report) = json(home.path(), command);
    assert_eq!((status, &report), (0, &json(home.path(), command).1));
    let drops = report["drops"].as_array().unwrap();
    assert_eq!(drops.len(), 9);
    for drop in drops {
        let number = |key: &str| drop[key].as_f64().unwrap();
        assert_eq!(number("score"), (number("points") * number("mult")).floor());
        assert_eq!(drop["first_contact"], drop["guide_end"]);
    }
    assert!(drops[0]["first_contact"].is_array());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "a headless command writes nothing");
}

#[test]
fn a_script_error_is_listed_once_and_the_drops_go_on() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("bad.lua"),
        "trinket {\n id = 'dud',\n on_peg_hit = function() game.add_points(0/0) end,\n}",
    )
    .unwrap();
    let (status, report) = json(home.path(), "drop --seed s --angle 10 --drops 3 --give dud --mod bad.lua");
    assert_eq!((status, report["drops"].as_array().unwrap().len()), (1, 3));
    let [error] = &report["errors"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(
        (&error["source"], &error["file"], &error["line"]),
        (&value!("bad:dud"), &value!("bad.lua"), &value!(3))
    );
    assert!(error["message"].as_str().unwrap().contains("NaN"));
}

#[test]
fn bad_usage_exits_with_2_and_says_the_mend() {
    let home = tempdir().unwrap();
    for (args, mend) in [
        ("drop --seed s --angle 0 --boss gael", "did you mean `gale`?"),
        ("drop --seed s --angle 0 --give gale", "`base:gale` is a boss"),
        ("drop --seed s --angle 120", "from -85 to 85"),
        ("drop --seed s --angle NaN", "from -85 to 85"),
        ("list --mod nowhere.lua", "nowhere.lua"),
    ] {
        let output = pegwright(home.path()).args(args.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(mend), "{args}: {said}");
    }
}
