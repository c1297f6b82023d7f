//! The replay viewer.

use super::driver::{DEVICES, Driver};
use super::play::{EASY, shoot};
use pegwright::host::{Host, Memory};
use pegwright::run::Action;
use pegwright::view::input::{Command, Device};
use pegwright::view::sound::{self, Cue};
use pegwright::view::{Options, Request};
use std::path::Path;
use std::sync::Arc;

/// The sounds of play since the last call, each of which goes with an animation.
fn heard(driver: &mut Driver) -> Vec<Cue> {
    let cue = |request| match request {
        Request::Sound(sound::Command::Play { cue, .. }) => Some(cue),
        _ => None,
    };
    let of_play = |cue: &Cue| matches!(cue, Cue::Launch | Cue::Trinket(_) | Cue::SlowMotion | Cue::Bucket);
    driver.app.requests().into_iter().filter_map(cue).filter(of_play).collect()
}

/// Lets frames pass until `done`, and gives how many that took.
fn frames_until(driver: &mut Driver, done: impl Fn(&Driver) -> bool) -> usize {
    let passed = (0..20_000).position(|_| {
        driver.app.update(1.0 / 30.0);
        done(driver)
    });
    passed.expect("it never happens")
}

/// A run of three rounds under a mod, and what it sounded like.
fn recorded() -> (Vec<u8>, Vec<Cue>) {
    let mut driver =
        Driver::new(Device::Mouse, Some("film"), &EASY.replace("rules.target = 0", "rules.target = 0.01"));
    while driver.run().stats.drops < 3 {
        match driver.app.screen() {
            "choose" => driver.press("Play"),
            "payout" => driver.press("Collect"),
            "shop" => driver.press("Next round"),
            _ => shoot(&mut driver, 2),
        }
        frames_until(&mut driver, |driver| driver.app.screen() != "drop");
        driver.wait(0.5);
    }
    driver.app.shell.act(&mut driver.app.ui, &Action::Resign);
    (driver.app.shell.game.as_ref().unwrap().replay().to_bytes(), heard(&mut driver))
}

/// As `pegwright replay FILE`, on a computer without the mod.
fn watching(replay: &[u8], device: Device) -> Driver {
    let (host, path) = (Arc::new(Memory::default()), Path::new("/run.pegreplay"));
    host.write(path, replay).unwrap();
    Driver::on(host, device, Options { replay: Some(path.into()), ..Options::default() })
}

#[test]
fn a_replay_plays_without_its_mod_as_the_run_did_and_sooner_at_a_higher_speed() {
    let (replay, live) = recorded();
    assert!(live.contains(&Cue::SlowMotion) && live.contains(&Cue::Trinket(1)));
    let mut driver = watching(&replay, Device::Mouse);
    driver.app.ui.settings.text_size = 1.3;
    for moment in ["Round won!", "Shop", "The next round", "Game over"] {
        frames_until(&mut driver, |driver| driver.shows(moment));
        driver.wait(0.3);
        assert_eq!(driver.text_faults(), [""; 0], "{moment}");
    }
    assert_eq!(heard(&mut driver), live);

    let whole_run = |driver: &mut Driver| {
        driver.press("Speed");
        driver.press("Watch again");
        frames_until(driver, |driver| driver.find("Watch again").is_some()) as f64
    };
    let ratio = whole_run(&mut driver) / whole_run(&mut driver);
    assert!((1.7..2.3).contains(&ratio), "{ratio}");
    assert!(driver.app.shell.profile.seen.is_empty());
}

#[test]
fn every_device_pauses_a_replay_and_jumps_to_any_drop() {
    let replay = recorded().0;
    for device in DEVICES {
        let mut driver = watching(&replay, device);
        driver.press("Pause");
        driver.wait(10.0);
        assert!(driver.shows("1/3") && heard(&mut driver).is_empty());
        if device == Device::Mouse {
            driver.point(driver.find("Jump to drop").unwrap().rect.at(0.88, 0.5));
            driver.button(true);
            driver.button(false);
        } else {
            driver.reach("Jump to drop");
            (0..3).for_each(|_| driver.tap(Command::Right));
        }
        assert!(driver.shows("3/3") && driver.shows("Has seen 2 drops."), "{device:?}");
        driver.tap(Command::Previous);
        assert!(driver.shows("2/3") && driver.shows("Has seen 1 drops."));
        driver.press("Back");
        assert_eq!(driver.app.screen(), "title");
    }
}
