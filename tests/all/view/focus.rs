use super::driver::Driver;
use super::layout::{every_screen, staged};
use super::play::EASY;
use pegwright::math::Stream;
use pegwright::view::Shell;
use pegwright::view::canvas::Rect;
use pegwright::view::input::{Axis, Button, Command, Device, Input, PadButton};
use pegwright::view::screens::{Go, Screen};
use pegwright::view::ui::Ui;

#[test]
fn every_control_is_reached_and_every_screen_left_by_keys_alone_and_by_pad_alone() {
    for (name, device) in every_screen().flat_map(|name| [(name, Device::Keyboard), (name, Device::Pad)]) {
        let mut driver = staged(name, "", 1.0);
        driver.device = device;
        driver.tap(Command::Down);
        let screen = driver.app.screen();
        // While the player aims or steers, the directions do that. Inspect frees them.
        if !matches!(screen, "aim" | "drop") || matches!(name, "inspect" | "item") {
            assert_eq!(driver.explore(|_| false), [""; 0], "out of reach on {name}");
        }
        let left = (0..4).any(|_| {
            driver.tap(Command::Back);
            driver.app.screen() != screen
        });
        assert!(left || name == "title", "{name} cannot be left");
    }
}

#[test]
fn the_walk_notices_a_control_that_cannot_be_reached() {
    struct Hidden;
    impl Screen for Hidden {
        fn name(&self) -> &'static str {
            "hidden"
        }
        fn frame(&mut self, ui: &mut Ui, _: &mut Shell) -> Go {
            for (label, x) in [("One", 0.0), ("Under", 0.0), ("Two", 200.0)] {
                ui.button(Rect::new(x, 0.0, 100.0, 50.0), label);
            }
            Go::Stay
        }
    }
    let mut driver = Driver::new(Device::Pad, None, "");
    driver.app.go(Go::Open(Box::new(Hidden)));
    driver.wait(0.1);
    assert_eq!(driver.explore(|_| false), ["Under"]);
}

#[test]
fn random_input_for_100_000_frames_never_panics_or_strands_the_player() {
    use PadButton::*;
    let keys = [
        "Space", "Enter", "Escape", "Tab", "KeyA", "KeyD", "KeyW", "KeyS", "KeyX", "KeyE", "KeyB", "KeyV",
        "KeyF",
    ];
    let pad = [South, South, South, East, West, North, Start, LeftBumper, Up, Down, Left, Right, LeftStick];
    let mut driver = Driver::new(Device::Mouse, None, EASY);
    let (stream, mut screens) = (Stream::new("monkey"), std::collections::BTreeSet::new());
    let mut rgba = vec![0; 160 * 90 * 4];
    for frame in 0..100_000 {
        let bits = stream.bits(frame);
        let (down, pick, unit) = (bits >> 8 & 1 == 0, (bits >> 9 & 0xffff) as usize, |shift: u64| {
            (bits >> shift & 1023) as f64 / 1023.0
        });
        let input = match bits & 63 {
            0..=2 => Some(Input::key(keys[pick % keys.len()], down)),
            3..=5 => Some(Input::Pad { button: pad[pick % pad.len()], down }),
            6..=7 => Some(Input::Pointer { x: unit(30) * 170.0 - 5.0, y: unit(40) * 100.0 - 5.0 }),
            8..=10 => {
                Some(Input::Button { button: if pick % 8 == 0 { Button::Right } else { Button::Left }, down })
            }
            11 => Some(match pick % 16 {
                0 => Input::Focus(down),
                1 => Input::Text("é1".into()),
                2..=5 => Input::Wheel(unit(30) * 6.0 - 3.0),
                _ => Input::Axis {
                    axis: [Axis::LeftX, Axis::LeftY, Axis::RightY][pick % 3],
                    value: (unit(30) * 2.0 - 1.0).round(),
                },
            }),
            _ => None,
        };
        input.into_iter().for_each(|input| driver.app.input(input));
        driver.app.update(unit(50) * 0.1);
        driver.app.requests();
        if frame % 2000 == 0 {
            driver.app.draw(&mut rgba, 160, 90);
        }
        screens.insert(driver.app.screen());
        assert!(driver.app.ui.focused().is_some(), "no focus on {} in frame {frame}", driver.app.screen());
    }
    for screen in ["title", "choose", "aim", "drop", "payout", "shop", "pause", "game-over"] {
        assert!(screens.contains(screen), "it never reached {screen}, only {screens:?}");
    }
}
