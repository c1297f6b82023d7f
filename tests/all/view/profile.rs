//! The profile, and the screens that show it.

use super::driver::{DEVICES, Driver};
use super::play::shoot;
use pegwright::hook::{Id, Kind};
use pegwright::host::{Host, Memory};
use pegwright::run::{Action, Edit, Setup};
use pegwright::view::input::{Command, Device, Input};
use pegwright::view::profile::{Keeper, RUNS_OF_A_MODE};
use pegwright::view::{Options, Request, Shell};
use serde_json::{Value, json};
use std::path::Path;
use std::sync::Arc;

const FILE: &str = "/home/profile.json";

/// A run of one round, which one drop wins; two kits to unlock; and an arcade mode.
const SHORT: &str = r#"
patch("base:classic", { antes = 1, rounds = { "Only Round" } })
kit { id = "quick", order = -3, rules = function(_, rules) rules.target = 0 end,
  on_run_start = function() game.give("marble") game.give("met") end }
kit { id = "veteran", order = -2, unlock_wins = 1, on_run_start = function() game.give("marble") end }
kit { id = "explorer", order = -1, unlock_ante = 2 }
trinket { id = "met", name = "Zither", text = "Gives {gift} mult.", params = { gift = 7 } }
trinket { id = "unmet", name = "Zeppelin", needs = "never" }
"#;

fn start(driver: &mut Driver, setup: &Setup) {
    let go = driver.app.shell.start(&mut driver.app.ui, setup);
    driver.app.go(go);
    driver.wait(0.1);
}

fn act(driver: &mut Driver, action: Action) {
    assert!(driver.app.shell.act(&mut driver.app.ui, &action), "{action:?}");
    driver.wait(0.1);
}

/// Starts a run, does `first`, and plays to the victory.
fn win(driver: &mut Driver, seed: &str, first: Option<Action>) {
    start(driver, &Setup::new(seed));
    first.into_iter().for_each(|action| act(driver, action));
    act(driver, Action::Choose(0));
    driver.wait(4.0);
    shoot(driver, 2);
    driver.settle();
    if driver.app.screen() == "payout" {
        driver.press("Collect");
        driver.wait(0.5);
    }
    assert_eq!(driver.app.screen(), "victory");
}

fn resign(driver: &mut Driver, seed: &str) {
    start(driver, &Setup::new(seed));
    act(driver, Action::Resign);
}

fn seeds(host: &Arc<Memory>) -> Vec<String> {
    Keeper::new(host.clone()).history.iter().map(|run| run.seed.clone()).collect()
}

fn file(host: &Memory) -> Value {
    serde_json::from_slice(&host.read(Path::new(FILE), u64::MAX).unwrap()).unwrap()
}

fn chosen(driver: &Driver) -> [&'static str; 2] {
    let Setup { kit, difficulty, .. } = Shell::setup_like(driver.run(), "");
    [kit, difficulty].map(|id| id.unwrap().bare())
}

#[test]
fn a_victory_is_kept_with_its_seed_and_replay_and_unlocks_a_kit_and_a_level() {
    for device in DEVICES {
        let mut driver = Driver::new(device, None, SHORT);
        driver.press("New Run");
        driver.press("Veteran");
        assert!(driver.shows("Win a run."));
        driver.press("Oak");
        driver.press("Start");
        assert_eq!(chosen(&driver), ["quick", "pine"]);
        win(&mut driver, "first win", None);
        assert!(
            driver.shows("Unlocked") && driver.shows("the Veteran kit") && driver.shows("the Oak difficulty")
        );
        let score = driver.run().stats.total_score;

        let mut driver = Driver::on(driver.host, device, Options::default());
        assert_eq!(driver.app.shell.best(Id::new("base:classic")), score);
        driver.press("History");
        assert!(driver.shows("Victory") && driver.shows("first win"));
        driver.press("Watch replay");
        assert_eq!(driver.app.screen(), "replay");
        driver.press("Back");
        driver.press("Back");
        driver.press("New Run");
        for choice in ["Veteran", "Explorer", "Oak", "Copper", "Start"] {
            driver.press(choice);
        }
        assert_eq!(chosen(&driver), ["veteran", "oak"]);
    }
}

#[test]
fn reaching_an_ante_unlocks_at_once_and_an_endless_run_is_counted_once() {
    let mut driver = Driver::new(Device::Mouse, None, SHORT);
    win(&mut driver, "on and on", None);
    while driver.run().ante == 1 {
        act(&mut driver, Action::Continue);
    }
    assert!(driver.shows("the Explorer kit"));
    act(&mut driver, Action::Resign);
    let profile = Keeper::new(driver.host.clone());
    let (run, records) = (&profile.history[0], &profile.modes[&Id::new("base:classic")]);
    assert_eq!((profile.history.len(), run.won, run.endless, run.ante), (1, true, true, 2));
    assert_eq!((records.runs, records.wins, records.ante), (1, 1, 2));
}

#[test]
fn an_edited_run_counts_for_nothing_and_an_assisted_one_is_marked() {
    let mut driver = Driver::new(Device::Mouse, None, SHORT);
    win(&mut driver, "edited", Some(Action::Edit(Edit::Give(Id::new("test:unmet")))));
    let profile = &driver.app.shell.profile;
    assert!(
        profile.history.is_empty()
            && profile.beaten.is_empty()
            && !profile.seen.contains(&Id::new("test:unmet"))
    );
    assert_eq!(profile.best(Id::new("base:classic")), 0.0);
    win(&mut driver, "helped", Some(Action::Assist));
    driver.press("Title");
    driver.press("History");
    assert!(driver.shows("Assisted"));
    driver.press("Records");
    assert!(driver.shows("Assisted") && driver.shows("Pine"));
    assert_eq!(driver.text_faults(), [""; 0]);
}

#[test]
fn the_setting_unlocks_everything_and_the_last_choice_is_offered_again() {
    let mut driver = Driver::new(Device::Mouse, None, SHORT);
    for label in ["Settings", "Unlock everything", "Back", "New Run", "Veteran", "Diamond", "Start"] {
        driver.press(label);
    }
    assert_eq!(chosen(&driver), ["veteran", "diamond"]);
    let mut driver = Driver::on(driver.host, Device::Mouse, Options::default());
    driver.press("New Run");
    driver.press("Start");
    assert_eq!(chosen(&driver), ["veteran", "diamond"]);
}

#[test]
fn an_arcade_mode_keeps_its_best_score_and_unlocks_nothing() {
    let lua = r#"mode { id = "toss", arcade = true, on_drop_end = function() game.add_points(42) game.end_run("won") end,
      on_plan = function() game.plan_round {} end }"#;
    let (mut driver, mode) = (Driver::new(Device::Keyboard, None, lua), Id::new("test:toss"));
    start(&mut driver, &Setup { mode: Some(mode), ..Setup::new("toss") });
    driver.tap(Command::Confirm);
    driver.settle();
    let mut driver = Driver::on(driver.host, Device::Keyboard, Options::default());
    assert_eq!(driver.app.shell.best(mode), 42.0);
    driver.press("New Run");
    assert!(driver.shows("Win a run."));
}

#[test]
fn two_open_games_keep_each_others_runs() {
    let mut one = Driver::new(Device::Mouse, None, SHORT);
    let mut two = Driver::on(one.host.clone(), Device::Mouse, Options::default());
    resign(&mut one, "a");
    resign(&mut two, "b");
    resign(&mut one, "c");
    two.app.close();
    assert_eq!(seeds(&one.host), ["c", "b", "a"]);
    assert_eq!(file(&one.host)["modes"]["base:classic"]["runs"], 3);
}

#[test]
fn a_run_that_cannot_be_written_is_reported_and_written_once_there_is_room() {
    let mut driver = Driver::new(Device::Mouse, None, SHORT);
    driver.host.set_full(true);
    resign(&mut driver, "waiting");
    assert!(driver.shows("Your progress is not being saved"));
    assert_eq!(driver.app.shell.profile.history.len(), 1);
    driver.host.set_full(false);
    driver.app.close();
    assert_eq!(seeds(&driver.host), ["waiting"]);
}

#[test]
fn a_damaged_profile_is_kept_aside_and_a_newer_one_is_left_alone() {
    let read = |host: &Memory, path| String::from_utf8(host.read(Path::new(path), 99).unwrap()).unwrap();
    let cases =
        ["", r#"{"version":1,"history":[{"se"#, r#"{"version":1,"seen":7}"#, "[]", r#"{"version":2}"#];
    for text in cases {
        let host = Arc::new(Memory::default());
        host.write(Path::new(FILE), text.as_bytes()).unwrap();
        let mut driver = Driver::on(host.clone(), Device::Mouse, Options::default());
        let newer = text.contains('2');
        assert!(driver.shows(if newer { "newer release" } else { "profile.unread-1.json" }), "{text}");
        resign(&mut driver, "after");
        assert_eq!(read(&host, if newer { FILE } else { "/home/profile.unread-1.json" }), text);
        assert_eq!(seeds(&host).len(), usize::from(!newer));
    }
}

#[test]
fn a_profile_as_an_editor_saves_it_opens_keeps_unknown_keys_and_stays_bounded() {
    let old = json!({ "seed": "old", "mode": "base:classic", "kit": "gone:kit", "ended": 0, "won": false, "ante": 2,
        "drops": 9, "best_drop": 1e300, "score": 1e300, "trinkets": ["gone:it"], "replay": "old.pegreplay", "mood": 3 });
    let profile = json!({ "version": 1, "later": [1], "history": vec![old; RUNS_OF_A_MODE + 20] });
    let host = Arc::new(Memory::default());
    host.write(Path::new(FILE), format!("\u{feff}{profile:#}").replace('\n', "\r\n").as_bytes()).unwrap();
    let mut driver = Driver::on(host.clone(), Device::Mouse, Options::default());
    driver.press("History");
    assert!(driver.shows("gone:kit") && driver.shows("1.00e300"));
    driver.press("Watch replay");
    assert!(driver.shows("old.pegreplay"));
    resign(&mut driver, "new");
    let (file, seeds) = (file(&host), seeds(&host));
    assert_eq!((seeds.len(), &*seeds[0]), (RUNS_OF_A_MODE, "new"));
    assert_eq!((&file["later"], &file["history"][1]["mood"]), (&json!([1]), &json!(3)));
}

#[test]
fn a_seed_from_the_history_is_copied_and_played_again() {
    let mut driver = Driver::new(Device::Pad, None, SHORT);
    resign(&mut driver, "again é");
    driver.wait(0.5);
    for label in ["Title", "History", "Copy seed", "Play this seed"] {
        driver.press(label);
    }
    assert!(driver.app.requests().contains(&Request::Copy("again é".into())));
    assert_eq!((driver.app.screen(), driver.run().seed.as_str()), ("choose", "again é"));
}

#[test]
fn the_collection_explains_everything_and_tells_what_has_been_met() {
    let mut driver = Driver::new(Device::Keyboard, None, SHORT);
    resign(&mut driver, "brief");
    let mut driver = Driver::on(driver.host, Device::Keyboard, Options::default());
    driver.press("Collection");
    driver.app.ui.settings.text_size = 1.3;
    let vm = driver.app.shell.vm.clone();
    for kind in [
        Kind::Ball,
        Kind::Peg,
        Kind::Boss,
        Kind::Board,
        Kind::Perk,
        Kind::Upgrade,
        Kind::Bucket,
        Kind::Trinket,
    ] {
        driver.tap(Command::Next);
        let count = pegwright::hook::Scripts::catalog(&*vm).of_kind(kind).filter(|def| !def.hidden).count();
        assert!(driver.shows(&format!(" of {count}")), "{kind:?}");
        assert_eq!(driver.text_faults(), [""; 0]);
    }
    driver.press("Search");
    driver.app.input(Input::Text("TEST:".into()));
    driver.tap(Command::Back);
    driver.reach("Zither");
    assert!(driver.shows("Gives 7 mult.") && driver.shows("You have met it"));
    driver.reach("Zeppelin");
    assert!(driver.shows("Not met yet"));
}
