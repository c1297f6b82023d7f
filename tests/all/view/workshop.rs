//! The Workshop, as a modder uses it.

use super::driver::{DEVICES, Driver};
use pegwright::hook::{Id, Kind, Scripts, Value};
use pegwright::host::Host;
use pegwright::math::Vec2;
use pegwright::record::Player;
use pegwright::run::Phase;
use pegwright::view::Options;
use pegwright::view::input::{Command, Device, Input};
use std::path::Path;

const MOD: &str = r#"
trinket {
  id = "zither",
  text = "+{gain} mult.",
  params = { gain = 100, more = { ["end"] = 0.5, word = "a \"b\"\n" } },
  state = { heard = 0 },
  on_drop_end = function(self)
    self.heard = self.heard + 1
    game.add_mult(self.gain)
    print("twang", self.heard)
  end,
}
boss { id = "zephyr", rules = function(_, rules) rules.wind = 333 end }
"#;

fn open(device: Device) -> Driver {
    let mut driver = Driver::new(device, Some("bench"), MOD);
    driver.tap(Command::Workshop);
    driver.wait(0.2);
    assert_eq!(driver.app.screen(), "workshop");
    driver
}

fn type_into(driver: &mut Driver, field: &str, text: &str) {
    driver.press(field);
    for _ in 0..12 {
        driver.app.input(Input::key("Backspace", true));
        driver.app.input(Input::key("Backspace", false));
    }
    driver.app.input(Input::Paste(text.into()));
    driver.tap(Command::Back);
    driver.wait(0.1);
}

fn land(driver: &mut Driver) {
    assert_eq!(driver.run().phase, Phase::Flight);
    while driver.run().phase == Phase::Flight {
        driver.wait(1.0);
    }
}

fn launch(driver: &mut Driver) {
    driver.press("Aim");
    if driver.device != Device::Mouse {
        driver.tap(Command::Confirm);
        driver.tap(Command::Back);
    }
}

fn param(driver: &Driver, name: &str) -> Value {
    driver.app.shell.vm.catalog().get(Id::new("test:zither")).unwrap().params.get(name).unwrap().clone()
}

#[test]
fn any_device_gives_a_trinket_faces_a_boss_drops_and_plays_on() {
    for device in DEVICES {
        let mut driver = open(device);
        driver.press("Zither");
        driver.press("Zephyr");
        launch(&mut driver);
        land(&mut driver);
        assert!(driver.run().drop.mult > 100.0 && driver.run().rules.wind == 333.0, "{device:?}");
        driver.press("Close");
        driver.wait(0.2);
        assert!(driver.app.screen() != "workshop" && driver.run().edited && !driver.run().practice);
    }
}

#[test]
fn the_search_narrows_the_catalog() {
    let mut driver = open(Device::Mouse);
    type_into(&mut driver, "Search", "GALE");
    assert!(driver.find("Gale").is_some() && driver.find("Zither").is_none());
}

#[test]
fn a_drop_shows_its_trace_state_cost_output_and_velocity() {
    let mut driver = open(Device::Mouse);
    driver.press("Zither");
    driver.press("Pause");
    launch(&mut driver);
    driver.wait(1.0);
    assert_eq!(driver.run().drop.steps, 0);
    driver.press("Step");
    assert!(driver.run().drop.steps == 1 && driver.shows("px/s"));
    driver.press("Pause");
    land(&mut driver);
    driver.press("Items");
    assert!(driver.shows("heard = 1") && driver.shows("1 call"));
    driver.press("Output");
    assert!(driver.shows("test:zither: twang"));
    driver.press("Trace");
    assert!(driver.shows("on_peg_hit") && driver.shows("add_points("));
}

#[test]
fn repeat_plays_the_same_drop_under_new_params_and_the_replay_still_holds() {
    let mut driver = open(Device::Mouse);
    driver.press("Zither");
    launch(&mut driver);
    land(&mut driver);
    let first = driver.run().drop.clone();
    driver.press("Tune");
    type_into(&mut driver, "gain", "250");
    assert!(param(&driver, "gain") == Value::Int(250) && driver.shows("+250 mult."));
    driver.press("Repeat");
    land(&mut driver);
    let run = driver.run();
    assert_eq!((run.drop.steps, run.drop.mult, run.round.used), (first.steps, first.mult + 150.0, 1));
    driver.press("Rewind");
    assert_eq!(driver.run().round.used, 0);

    let mut player = Player::new(&driver.app.shell.game.as_ref().unwrap().replay()).unwrap();
    while !player.is_finished() {
        player.advance(10_000);
    }
    assert_eq!(player.run().hash(), driver.run().hash());
}

#[test]
fn saved_tuning_is_a_mod_that_later_saves_add_to() {
    let mut driver = open(Device::Mouse);
    driver.press("Tune");
    for (field, text) in [("gain", "7"), ("more.end", "0.25")] {
        type_into(&mut driver, field, text);
        driver.press("Save as a mod");
    }
    type_into(&mut driver, "gain", "8");
    driver.press("Close");
    driver.press("Discard");
    assert_eq!(param(&driver, "gain"), Value::Int(7));

    let later = Driver::on(driver.host.clone(), Device::Mouse, Options::default());
    let Value::Table(more) = param(&later, "more") else { panic!() };
    assert_eq!(param(&later, "gain"), Value::Int(7));
    assert_eq!(
        (more.get("end"), more.get("word")),
        (Some(&Value::Float(0.25)), Some(&Value::Str("a \"b\"\n".into())))
    );
}

#[test]
fn a_run_that_counts_can_be_looked_at_or_put_back() {
    let mut driver = Driver::new(Device::Keyboard, Some("bench"), MOD);
    driver.tap(Command::Confirm);
    driver.wait(0.2);
    driver.settle();
    let before = driver.run().clone();
    driver.tap(Command::Workshop);
    driver.press("Trace");
    assert!(driver.shows("on_peg_hit"), "the trace is of the drop made before it opened");
    driver.tap(Command::Back);
    assert!(*driver.run() == before);

    driver.tap(Command::Workshop);
    driver.press("Zither");
    driver.press("Close");
    driver.press("Undo them");
    assert!(driver.run().trinkets().is_empty() && !driver.run().edited && driver.run().assisted);
}

#[test]
fn the_board_editor_saves_a_lua_board_and_never_overwrites_another_mod() {
    let mut driver = open(Device::Mouse);
    driver.press("Board");
    let field = driver.find("Edit").unwrap().rect;
    let spot = |x: f64, y: f64| field.at(0.5 + x / 800.0, y / 900.0);
    let drag = |driver: &mut Driver, tool: &str, from: Vec2, to: Vec2| {
        driver.press(tool);
        driver.point(from);
        driver.button(true);
        driver.point(to);
        driver.button(false);
    };
    let click = |driver: &mut Driver, tool: &str, at: Vec2| drag(driver, tool, at, at);
    driver.press("Clear");
    for at in [spot(-100.0, 300.0), spot(0.0, 500.0), spot(200.0, 600.0)] {
        click(&mut driver, "Place", at);
    }
    drag(&mut driver, "Move", spot(100.0, 300.0), spot(150.0, 320.0));
    click(&mut driver, "Delete", spot(200.0, 600.0));
    click(&mut driver, "Delete", spot(0.0, 500.0));
    driver.press("Undo");
    driver.press("Kind");
    click(&mut driver, "Paint", spot(0.0, 500.0));

    type_into(&mut driver, "Name", "Test");
    driver.press("Save and play");
    assert!(driver.shows("already"));
    type_into(&mut driver, "Name", "Café \"one\"");
    driver.press("Save and play");
    let (run, catalog) = (driver.run(), driver.app.shell.vm.catalog());
    assert_eq!(run.round.plan.board.unwrap().0, Id::new("café_one:café_one"));
    let places: Vec<_> = run.board.peg_refs().map(|peg| run.board.position(peg)).collect();
    assert_eq!(places, [Vec2::new(-150.0, 320.0), Vec2::new(150.0, 320.0), Vec2::new(0.0, 500.0)]);
    assert_ne!(run.board.pegs[2].kind, catalog.of_kind(Kind::Peg).next().unwrap().id);
    assert!(driver.host.entry(Path::new("/home/mods/café_one.lua")).is_some());
}

#[test]
fn the_board_editor_works_by_pad() {
    let mut driver = open(Device::Pad);
    for label in ["Board", "Clear", "Edit"] {
        driver.press(label);
    }
    (0..5).for_each(|_| driver.tap(Command::Right));
    driver.tap(Command::Confirm);
    driver.tap(Command::Back);
    driver.press("Save and play");
    let board = &driver.run().board;
    assert_eq!(board.peg_refs().map(|peg| board.position(peg).x).collect::<Vec<_>>(), [50.0, -50.0]);
}

#[test]
fn no_tab_clips_or_overlaps_its_text() {
    for text_size in [1.0, *pegwright::view::settings::Settings::TEXT_SIZE.end()] {
        let mut driver = open(Device::Mouse);
        driver.app.ui.settings.text_size = text_size;
        driver.press("Zither");
        launch(&mut driver);
        land(&mut driver);
        for label in ["Trace", "Output", "Board", "Items", "Tune"] {
            driver.press(label);
            driver.wait(5.0);
            assert_eq!(driver.text_faults(), [""; 0], "{label} at {text_size}");
        }
    }
}
