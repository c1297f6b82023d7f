//! Hot reload, dropped files and the Mods screen.

use super::driver::{DEVICES, Driver};
use super::play::{hard, shoot};
use pegwright::hook::{Id, Scripts};
use pegwright::host::Host;
use pegwright::record::Game;
use pegwright::view::input::{Command, Device, Input};
use pegwright::view::{Options, Request};
use std::path::Path;

const SCRIPT: &str = "/home/mods/test/main.lua";

fn save(driver: &mut Driver, path: &str, text: &str) {
    driver.host.write(Path::new(path), text.as_bytes()).unwrap();
    driver.app.update(0.0);
}

fn drop_file(driver: &mut Driver, path: &str, bytes: &[u8]) {
    driver.host.write(Path::new(path), bytes).unwrap();
    driver.app.input(Input::FileDropped(path.into()));
}

fn defines(driver: &Driver, id: &str) -> bool {
    driver.app.shell.vm.catalog().get(Id::new(id)).is_some()
}

/// In a round, after one drop.
fn under_way() -> Driver {
    let mut driver = Driver::new(Device::Keyboard, Some("edits"), &hard());
    shoot(&mut driver, 2);
    driver.settle();
    driver
}

fn windy() -> String {
    hard().replace("rules.target = 1e6", "rules.target = 1e6 rules.wind = 300")
}

#[test]
fn a_saved_edit_reaches_the_run_in_the_next_frame_with_its_state_kept_and_its_replay_exact() {
    let mut driver = under_way();
    save(&mut driver, SCRIPT, &windy().replace("Has seen", "Counted"));
    assert_eq!(driver.run().rules.wind, 300.0);
    assert!(driver.shows("Counted 1 drops."));
    shoot(&mut driver, 2);
    driver.settle();
    let played = driver.app.shell.game.as_ref().unwrap().replay().play().unwrap();
    assert_eq!((played.drops, played.run.hash()), (2, driver.run().hash()));
}

#[test]
fn a_broken_edit_shows_its_line_over_the_last_good_version_until_it_is_mended() {
    let mut driver = under_way();
    save(&mut driver, SCRIPT, &windy());
    save(&mut driver, SCRIPT, &format!("local oops = = 1\n{}", hard()));
    shoot(&mut driver, 2);
    driver.settle();
    driver.wait(20.0);
    assert!(driver.shows("main.lua, line 1") && driver.shows("local oops = = 1"));
    assert_eq!(driver.text_faults(), [""; 0]);
    assert_eq!((driver.run().rules.wind, driver.run().stats.drops), (300.0, 2));
    save(&mut driver, SCRIPT, &windy());
    assert!(!driver.shows("main.lua"));
}

#[test]
fn an_edit_that_fails_only_in_play_shows_its_line_too() {
    let mut driver = under_way();
    save(&mut driver, SCRIPT, &hard().replace("game.times_mult(2)", "game.times_mult(nil + 2)"));
    assert!(!driver.shows("nil + 2"));
    shoot(&mut driver, 2);
    driver.settle();
    assert!(driver.shows("nil + 2"));
    save(&mut driver, SCRIPT, &hard());
    assert!(!driver.shows("nil + 2"));
}

#[test]
fn a_file_that_is_empty_for_a_moment_costs_the_run_nothing() {
    let mut driver = under_way();
    let hash = driver.run().hash();
    save(&mut driver, SCRIPT, "");
    assert!(driver.shows("`test:first`"));
    assert_eq!(driver.run().hash(), hash);
    save(&mut driver, SCRIPT, &hard());
    assert!(driver.shows("Has seen 1 drops.") && !driver.shows("`test:first`"));
}

#[test]
fn a_run_loses_a_deleted_trinket_only_if_the_player_agrees() {
    for (answer, held) in [(None, 2), (Some("Go on without"), 1)] {
        let mut driver = under_way();
        save(&mut driver, SCRIPT, &hard().replace("second", "third"));
        answer.into_iter().for_each(|answer| driver.reach(answer));
        driver.tap(Command::Confirm);
        assert_eq!((driver.run().trinkets().len(), driver.shows("no longer define")), (held, false));
    }
}

#[test]
fn an_edited_icon_is_drawn_anew_and_a_file_saved_unchanged_reloads_nothing() {
    let svg = |color| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="{color}"/></svg>"#
        )
    };
    let mut driver = under_way();
    save(&mut driver, "/home/mods/test/face.svg", &svg("#00ff00"));
    save(&mut driver, SCRIPT, &hard().replace(r#"id = "first","#, r#"id = "first", icon = "face.svg","#));
    let green = |driver: &mut Driver| {
        let mut rgba = vec![0; 320 * 180 * 4];
        driver.app.draw(&mut rgba, 320, 180);
        rgba.as_chunks::<4>().0.contains(&[0, 255, 0, 255])
    };
    assert!(green(&mut driver));
    let vm = driver.app.shell.vm.clone();
    save(&mut driver, "/home/mods/test/face.svg", &svg("#00ff00"));
    assert!(std::rc::Rc::ptr_eq(&vm, &driver.app.shell.vm));
    save(&mut driver, "/home/mods/test/face.svg", &svg("#0000ff"));
    assert!(!green(&mut driver));
}

#[test]
fn a_dropped_mod_is_installed_a_dropped_replay_is_watched_and_anything_else_is_explained() {
    let mut driver = under_way();
    drop_file(&mut driver, "/downloads/Café pack.lua", b"\xef\xbb\xbftrinket { id = 'gift' }\r\n");
    assert!(defines(&driver, "Café pack:gift"));
    assert!(driver.host.entry(Path::new("/home/mods/Café pack.lua")).is_some());

    drop_file(&mut driver, "/downloads/holiday.jpg", b"not a mod");
    assert!(driver.shows("Nothing was installed") && driver.shows("holiday.jpg"));
    let replay = driver.app.shell.game.as_ref().map(Game::replay).unwrap().to_bytes();
    drop_file(&mut driver, "/downloads/half.PEGREPLAY", &replay[..replay.len() / 2]);
    assert!(driver.shows("cut off") && driver.app.screen() == "aim");
    drop_file(&mut driver, "/downloads/run (1)", &replay);
    assert_eq!(driver.app.screen(), "replay");
}

#[test]
fn every_device_switches_a_mod_off_which_lasts_and_on_again() {
    for device in DEVICES {
        let mut driver = Driver::new(device, None, "trinket { id = 'extra' }");
        driver.press("Mods");
        driver.press("On");
        assert!(!defines(&driver, "test:extra"));
        let mut driver = Driver::on(driver.host, device, Options::default());
        assert!(!defines(&driver, "test:extra"));
        driver.press("Mods");
        driver.press("Off");
        assert!(defines(&driver, "test:extra"));
    }
}

#[test]
fn the_mods_screen_opens_at_a_broken_mod_with_its_source_lines_and_names_the_folder() {
    let mut driver = Driver::new(Device::Pad, None, "");
    let name = "The Extraordinarily Long-Winded Name Of A Most Ordinary Pack";
    save(&mut driver, "/home/mods/zed/mod.toml", &format!("name = '{name}'\ndescription = '{name} {name}'"));
    save(&mut driver, "/home/mods/zed/a.lua", "\ntrinket { id = 'a', on_peg_hti = function() end }");
    driver.app.ui.settings.text_size = 1.3;
    driver.press("Mods");
    driver.wait(20.0);
    assert!(
        driver.shows("a.lua, line 2")
            && driver.shows("on_peg_hti = function()")
            && driver.shows("`on_peg_hit`")
    );
    assert_eq!(driver.text_faults(), [""; 0]);
    driver.press("Copy the path");
    assert!(driver.app.requests().contains(&Request::Copy("/home/mods".into())));
}
