//! Setting up a run, the settings, and going on with a saved run.

use super::driver::{DEVICES, Driver};
use super::play::{hard, shoot};
use pegwright::host::Host;
use pegwright::run::Setup;
use pegwright::view::input::{Axis, Command, Device, Input, PadButton};
use pegwright::view::settings::Settings;
use pegwright::view::{Options, Request, sound};
use std::path::Path;

fn press_all(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.press(label));
}

#[test]
fn two_presses_start_a_first_run() {
    for device in [Device::Keyboard, Device::Pad] {
        let mut driver = Driver::new(Device::Mouse, None, "");
        driver.device = device;
        driver.tap(Command::Confirm);
        driver.tap(Command::Confirm);
        assert_eq!((driver.app.screen(), driver.run().seed.len()), ("choose", 8));
    }
}

#[test]
fn a_seed_is_typed_pasted_picked_out_on_a_pad_or_taken_from_the_day() {
    let seed = |device, enter: fn(&mut Driver)| {
        let mut driver = Driver::new(device, None, "");
        driver.press("New Run");
        enter(&mut driver);
        driver.press("Start");
        driver.run().seed.to_string()
    };
    let typed = seed(Device::Keyboard, |driver| {
        driver.press("Random, or");
        driver.app.input(Input::Text(" Crème 1 ".into()));
        driver.tap(Command::Back);
    });
    let pasted = seed(Device::Mouse, |driver| {
        ["ControlLeft", "KeyV"].into_iter().for_each(|key| driver.app.input(Input::key(key, true)));
        assert!(driver.app.requests().contains(&Request::Paste));
        driver.app.input(Input::Paste("shared seed\r\n".into()));
    });
    let picked = seed(Device::Pad, |driver| press_all(driver, &["Random, or", "p", "7", "Done"]));
    let daily = seed(Device::Pad, |driver| driver.press("Daily"));
    assert_eq!([typed, pasted, picked, daily], ["Crème 1", "shared seed", "p7", "daily-2027-01-15"]);
}

/// Each tab with settings, and its rows.
const TABS: [(&str, &[&str]); 4] = [
    ("Game", &["Game speed", "Fast-forward stays on", "Pause when away", "Unlock everything"]),
    ("Display", &["Full screen", "Text size", "Screen shake", "Reduced motion", "High contrast"]),
    ("Sound", &["Master volume", "Music", "Effects"]),
    ("Controls", &["Aim sensitivity", "Stick dead zone", "Rumble"]),
];

#[test]
fn every_device_changes_every_setting_which_is_applied_and_saved_at_once_and_can_be_reset() {
    let fields = |settings: &Settings| {
        let mut fields = serde_json::to_value(settings).unwrap().as_object().unwrap().clone();
        fields.extend(fields["volumes"].as_object().unwrap().clone());
        fields
    };
    for device in DEVICES {
        let mut driver = Driver::new(device, None, "");
        driver.press("Settings");
        for (tab, rows) in TABS {
            driver.press(tab);
            for row in rows {
                change(&mut driver, row);
                assert_eq!(driver.text_faults(), [""; 0]);
            }
        }
        let (saved, defaults) = (Settings::load(&*driver.host).0, fields(&Settings::default()));
        let untouched: Vec<_> =
            fields(&saved).into_iter().filter(|(key, value)| defaults[key] == *value).collect();
        let untouched: Vec<_> = untouched.iter().map(|(key, _)| key).collect();
        assert_eq!(untouched, ["bindings", "disabled_mods", "taught"], "{device:?}");
        let requests = driver.app.requests();
        assert!(requests.contains(&Request::Fullscreen(true)));
        assert!(requests.contains(&Request::Sound(sound::Command::Volumes(saved.volumes))));

        for (tab, _) in TABS {
            assert_ne!(driver.app.ui.settings, Settings::default());
            press_all(&mut driver, &[tab, "Defaults", "Reset"]);
        }
        assert_eq!(Settings::load(&*driver.host).0, Settings::default());
    }
}

/// Flips a switch or moves a slider, and on the way changes nothing else.
fn change(driver: &mut Driver, row: &str) {
    if driver.device == Device::Mouse {
        driver.point(driver.find(row).unwrap().rect.at(0.66, 0.5));
        driver.button(true);
        driver.button(false);
    } else {
        while driver.app.ui.focused().unwrap().label != row {
            driver.tap(Command::Down);
        }
        let before = driver.app.ui.settings.clone();
        driver.tap(Command::Confirm);
        if driver.app.ui.settings == before {
            driver.tap(Command::Right);
        }
    }
    driver.app.update(0.0);
}

#[test]
fn aim_sensitivity_dead_zone_game_speed_and_toggled_fast_forward_change_play() {
    let play = |change: fn(&mut Settings)| {
        let mut driver = Driver::new(Device::Pad, Some("feel"), &hard());
        change(&mut driver.app.ui.settings);
        driver.app.input(Input::Axis { axis: Axis::LeftX, value: 0.5 });
        driver.wait(0.5);
        driver.tap(Command::FastForward);
        driver.tap(Command::Confirm);
        let launched = driver.run().step;
        driver.app.update(0.025);
        (driver.run().drop.aim.degrees(), driver.run().step - launched)
    };
    let (degrees, steps) = play(|_| ());
    assert!(degrees > 0.5 && (play(|it| it.aim_sensitivity = 2.0).0 / degrees - 2.0).abs() < 0.05);
    assert_eq!(play(|it| it.dead_zone = 0.6).0, 0.0);
    let faster = [play(|it| it.game_speed = 2.0).1, play(|it| it.toggle_fast_forward = true).1];
    assert!(faster[0].abs_diff(steps * 2) <= 2 && faster[1].abs_diff(steps * 4) <= 4, "{steps} {faster:?}");
}

#[test]
fn a_key_and_a_pad_button_are_remapped_from_the_pause_menu_and_put_back() {
    let key = |down| Input::key("KeyL", down);
    let pad = |down| Input::Pad { button: PadButton::West, down };
    let cases: [(_, _, &dyn Fn(bool) -> Input); 2] =
        [(Device::Keyboard, "Keys", &key), (Device::Pad, "Pad buttons", &pad)];
    for (device, tab, new) in cases {
        let mut driver = Driver::new(device, Some("remap"), &hard());
        driver.tap(Command::Pause);
        press_all(&mut driver, &["Settings", tab]);
        driver.app.ui.settings.text_size = 1.3;
        driver.app.update(0.0);
        assert_eq!((driver.explore(|_| false), driver.text_faults()), (vec![], vec![]));
        driver.press("Confirm / launch");
        driver.wait(6.0);
        assert!(driver.shows("is as it was"));
        driver.press("Confirm / launch");
        [true, false].into_iter().for_each(|down| driver.app.input(new(down)));
        driver.app.update(0.0);
        assert!(driver.shows(if device == Device::Pad {
            "Confirm / launch: X. Sell: A."
        } else {
            "launch: L or"
        }));
        driver.tap(Command::Back);
        driver.tap(Command::Back);
        [true, false].into_iter().for_each(|down| driver.app.input(new(down)));
        assert_eq!(driver.app.screen(), "drop");

        driver.tap(Command::Pause);
        press_all(&mut driver, &["Settings", tab, "Defaults", "Reset"]);
        assert_eq!(Settings::load(&*driver.host).0.bindings, Settings::default().bindings);
    }
}

/// The title, after a game that left a run unfinished under each of these seeds.
fn after_leaving(seeds: &[&str], meanwhile: impl Fn(&dyn Host)) -> Driver {
    let mut driver = Driver::new(Device::Pad, None, &hard());
    for seed in seeds {
        let go = driver.app.shell.start(&mut driver.app.ui, &Setup::new(seed));
        driver.app.go(go);
        driver.wait(0.1);
        driver.press("Play");
        shoot(&mut driver, 2);
        driver.settle();
    }
    let host = driver.host.clone();
    drop(driver);
    meanwhile(&*host);
    Driver::on(host, Device::Pad, Options::default())
}

#[test]
fn each_of_several_unfinished_runs_can_be_continued_or_discarded() {
    let mut driver = after_leaving(&["older", "newer"], |_| ());
    driver.press("Unfinished runs");
    assert!(driver.shows("Seed older") && driver.shows("Seed newer"));
    driver.tap(Command::Right);
    driver.tap(Command::Confirm);
    driver.press("Discard it");
    assert!(!driver.shows("Seed newer"));
    driver.press("Continue");
    assert_eq!((driver.run().seed.as_str(), driver.run().stats.drops), ("older", 1));
}

#[test]
fn a_damaged_save_falls_back_to_the_last_good_one_and_says_so() {
    let mut driver = after_leaving(&["torn"], |host| {
        let files = host.list(Path::new("/home/saves")).unwrap();
        host.write(files.iter().find(|file| file.extension().unwrap() == "json").unwrap(), b"{\"pegwri")
            .unwrap();
    });
    driver.press("Continue");
    assert!(driver.shows("this is the one before") && driver.run().seed == "torn");
}

#[test]
fn a_missing_mod_is_named_and_the_run_goes_on_without_it_in_a_copy() {
    let mut driver =
        after_leaving(&["modded"], |host| host.remove(Path::new("/home/mods/test/main.lua")).unwrap());
    driver.press("Continue");
    assert!(driver.shows("needs the mod `test`"));
    driver.press("Go on without");
    assert_eq!((driver.run().stats.drops, driver.run().trinkets().len()), (1, 0));
    let held = driver.app.shell.store.saves().into_iter().map(|save| save.run.unwrap().trinkets().len());
    assert_eq!(held.collect::<Vec<_>>(), [0, 2]);
}
