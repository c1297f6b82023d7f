use super::driver::{DEVICES, Driver};
use pegwright::hook::Outcome;
use pegwright::math::Vec2;
use pegwright::run::Phase;
use pegwright::view::Options;
use pegwright::view::input::{Axis, Command, Device, Input};
use pegwright::view::settings::Settings;

/// A kit under which any drop wins, with money and two trinkets.
pub const EASY: &str = r#"
trinket { id = "first", text = "Has seen {seen} drops.", state = { seen = 0 },
  on_drop_end = function(self) self.seen = self.seen + 1 game.add_mult(2) end }
trinket { id = "second", on_drop_end = function() game.times_mult(2) end }
ball { id = "odd" }
kit { id = "easy", order = -1,
  rules = function(_, rules) rules.target = 0 end,
  on_run_start = function()
    for _, id in ipairs { "marble", "marble", "odd", "first", "second" } do game.give(id) end
    game.add_money(50)
  end }
"#;

/// The same, in a round that goes on.
pub fn hard() -> String {
    EASY.replace("rules.target = 0", "rules.target = 1e6")
}

/// Aims somewhere that depends on `turn`, and launches.
pub fn shoot(driver: &mut Driver, turn: u32) {
    let side = f64::from(turn % 7) / 3.0 - 1.0;
    match driver.device {
        Device::Mouse => {
            driver.point(Vec2::new(641.0 + 250.0 * side, 400.0));
            driver.button(true);
            return driver.button(false);
        }
        Device::Keyboard => {
            let key = if side < 0.0 { Command::Left } else { Command::Right };
            driver.hold(key, true);
            driver.wait(0.5);
            driver.hold(key, false);
        }
        Device::Pad => {
            driver.app.input(Input::Axis { axis: Axis::LeftX, value: side });
            driver.wait(0.5);
            driver.app.input(Input::Axis { axis: Axis::LeftX, value: 0.0 });
        }
    }
    driver.tap(Command::Confirm);
}

fn names(driver: &Driver) -> Vec<&'static str> {
    driver.run().trinkets().iter().map(|item| item.id.bare()).collect()
}

#[test]
fn each_device_alone_plays_a_whole_run_from_the_title_to_victory_and_back() {
    for device in DEVICES {
        let mut driver = Driver::new(device, None, EASY);
        driver.app.ui.settings.game_speed = 4.0;
        driver.press("New Run");
        if driver.app.screen() == "new-run" {
            driver.press("Start");
        }
        let (mut bought, mut aims) = (0, std::collections::BTreeSet::new());
        for turn in 0..400 {
            driver.settle();
            match driver.app.screen() {
                "choose" => driver.press("Play"),
                "aim" => {
                    shoot(&mut driver, turn);
                    aims.insert(driver.run().drop.aim);
                }
                "payout" => driver.press("Collect"),
                "shop" if bought == 0 => {
                    let (offer, money) = (driver.run().offers[0].id, driver.run().money);
                    let name = driver.app.shell.scene().unwrap().def(offer).unwrap().name.clone();
                    driver.press(&name);
                    assert!(driver.run().offers[0].sold && driver.run().money < money);
                    bought += 1;
                }
                "shop" => driver.press("Next round"),
                _ => break,
            }
        }
        assert_eq!(
            (driver.app.screen(), driver.run().phase),
            ("victory", Phase::Over(Outcome::Won)),
            "{device:?}"
        );
        assert_eq!((driver.run().stats.rounds_won, bought), (24, 1));
        assert!(aims.len() > 3, "{device:?} hardly moved the aim");
        driver.press("Title");
        assert_eq!(driver.app.screen(), "title");
    }
}

#[test]
fn a_lost_run_restarts_with_one_press() {
    let mut driver = Driver::new(Device::Pad, Some("loser"), &hard());
    while driver.app.screen() == "aim" {
        shoot(&mut driver, 3);
        driver.settle();
    }
    assert!(driver.app.screen() == "game-over" && driver.shows("loser"));
    driver.tap(Command::Confirm);
    assert_eq!((driver.app.screen(), driver.run().stats.drops), ("choose", 0));
}

#[test]
fn no_frame_rate_or_setting_changes_the_hash() {
    let hash = |frames: &[u32], settings: Settings, turn: u32| {
        let mut driver = Driver::new(Device::Mouse, Some("rates"), &hard());
        driver.app.ui.settings = settings;
        let mut frames = frames.iter().cycle();
        for turn in turn..turn + 2 {
            shoot(&mut driver, turn);
            while driver.app.screen() == "drop" {
                driver.app.update(f64::from(*frames.next().unwrap()) / 240.0);
            }
        }
        assert_eq!(driver.run().stats.drops, 2);
        driver.run().hash()
    };
    let usual = Settings::default;
    let changed = Settings {
        game_speed: 3.0,
        text_size: 1.3,
        reduced_motion: true,
        high_contrast: true,
        toggle_fast_forward: true,
        shake: 0.0,
        ..usual()
    };
    let expected = hash(&[4], usual(), 1);
    assert_eq!(hash(&[1], usual(), 1), expected);
    assert_eq!(hash(&[3, 0, 17, 1, 9], usual(), 1), expected);
    assert_eq!(hash(&[4], changed, 1), expected);
    assert_ne!(hash(&[4], usual(), 2), expected);
}

#[test]
fn on_a_moving_board_the_launch_starts_from_the_step_that_was_last_drawn() {
    let lua = r#"kit { id = "mover", order = -1, on_run_start = function() game.give("marble") end,
      on_round_start = function() game.add_peg { x = 0, y = 150, motion = { path = "slide", x = 200 } } end }"#;
    let mut driver = Driver::new(Device::Keyboard, Some("moving"), lua);
    let mut rgba = vec![0; 64 * 36 * 4];
    driver.app.draw(&mut rgba, 64, 36);
    driver.app.update(0.0);
    let start = driver.run().step;
    driver.app.update(0.0625);
    driver.app.draw(&mut rgba, 64, 36);
    driver.app.update(0.0625);
    driver.app.update(0.0625);
    driver.tap(Command::Confirm);
    assert_eq!((driver.run().phase, driver.run().step - start), (Phase::Flight, 15));
}

#[test]
fn closing_in_mid_drop_continues_that_same_drop() {
    let mut driver = Driver::new(Device::Keyboard, Some("resume"), &hard());
    shoot(&mut driver, 1);
    driver.wait(0.6);
    driver.app.close();
    let (host, hash) = (driver.host.clone(), driver.run().hash());
    drop(driver);
    let mut driver = Driver::on(host, Device::Keyboard, Options::default());
    driver.press("Continue");
    assert_eq!((driver.app.screen(), driver.run().hash()), ("drop", hash));
}

#[test]
fn every_device_picks_a_ball_reorders_and_sells() {
    for device in DEVICES {
        let mut driver = Driver::new(device, Some("rack"), &hard());
        if device != Device::Mouse {
            driver.tap(Command::Inspect);
        }
        driver.press("First");
        driver.press("Move later");
        assert_eq!(names(&driver), ["second", "first"]);
        driver.press("Sell");
        assert_eq!(names(&driver), ["second"]);
        driver.press("Odd");
        assert_eq!(driver.run().hand, Some(driver.run().bag()[2].uid));
    }
}

#[test]
fn dragging_a_trinket_reorders_the_rack() {
    let mut driver = Driver::new(Device::Mouse, Some("rack"), &hard());
    driver.reach("First");
    driver.button(true);
    driver.reach("Second");
    driver.button(false);
    assert_eq!(names(&driver), ["second", "first"]);
}

#[test]
fn every_device_gets_tooltips_with_live_values() {
    for device in DEVICES {
        let mut driver = Driver::new(device, Some("tips"), &hard());
        shoot(&mut driver, 2);
        driver.settle();
        if device != Device::Mouse {
            driver.tap(Command::Inspect);
        }
        let mut tip = |label: &str| {
            driver.reach(label);
            driver.wait(0.5);
            driver.app.ui.tooltip().unwrap_or_else(|| panic!("{label} has no tooltip by {device:?}")).clone()
        };
        assert_eq!(tip("First").text, "Has seen 1 drops.");
        assert!(tip("Last drop").text.contains("Second: ×2 mult"));
        for (label, sort) in [("Boss", "Boss"), ("Odd", "Ball"), ("peg", "Peg"), ("bucket", "Bucket")] {
            if device != Device::Mouse || label.starts_with(char::is_uppercase) {
                assert_eq!(tip(label).tag.unwrap().0, sort);
            }
        }
    }
}

#[test]
fn a_hint_aims_and_marks_the_run_but_watching_again_changes_nothing() {
    let mut driver = Driver::new(Device::Mouse, Some("hint"), &hard());
    driver.press("Hint");
    driver.press("No thanks");
    assert!(!driver.run().assisted);
    driver.press("Hint");
    driver.press("Take it");
    let advice = pegwright::bot::Player::default().aim(driver.run(), &*driver.app.shell.vm);
    shoot(&mut driver, 0);
    assert_eq!((driver.run().assisted, Some(driver.run().drop.aim)), (true, advice));

    driver.settle();
    let hash = driver.run().hash();
    driver.press("Watch the last drop");
    driver.wait(2.0);
    assert_eq!((driver.app.screen(), driver.run().hash()), ("replay", hash));
}

#[test]
fn losing_focus_or_the_pad_pauses_the_drop() {
    for loss in [Input::Focus(false), Input::PadLost] {
        let mut driver = Driver::new(Device::Pad, Some("pause"), "");
        shoot(&mut driver, 1);
        driver.app.input(loss);
        let step = driver.run().step;
        driver.wait(1.0);
        assert_eq!((driver.app.screen(), driver.run().step), ("pause", step));
    }
}

#[test]
fn a_failing_trinket_is_marked_with_its_file_and_line_and_play_goes_on() {
    let mut driver =
        Driver::new(Device::Mouse, Some("fault"), &hard().replace("game.times_mult(2)", "error('snapped')"));
    shoot(&mut driver, 2);
    driver.settle();
    driver.reach("Second");
    driver.wait(0.5);
    assert!(driver.shows("main.lua:4") && driver.shows("snapped") && driver.shows("Its script failed"));
    assert_eq!(driver.app.screen(), "aim");
}

#[test]
fn every_device_starts_and_steers_an_arcade_mode() {
    for device in DEVICES {
        let mut driver = Driver::new(device, None, "");
        driver.press("Space Pong");
        driver.wait(1.0);
        assert_eq!(driver.run().phase, Phase::Aim);
        match device {
            Device::Mouse => driver.press("Start"),
            Device::Keyboard => driver.tap(Command::Confirm),
            Device::Pad => driver.tap(Command::Pause),
        }
        match device {
            Device::Mouse => driver.point(Vec2::new(1200.0, 400.0)),
            _ => driver.hold(Command::Right, true),
        }
        driver.wait(0.6);
        assert_eq!(driver.run().phase, Phase::Flight);
        assert!(driver.run().board.position(pegwright::hook::PegRef(0)).x > 200.0, "{device:?}");
        driver.settle();
        assert!(driver.app.screen() == "game-over" && driver.shows("Rally"));
    }
}
