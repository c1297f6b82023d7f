//! Input becomes commands, whatever the device and however it is lost.

use pegwright::view::input::{Axis, Bindings, Command, Controls, Device, Input, PadButton, Stick};
use pegwright::view::settings::Settings;
use proptest::prelude::*;

#[derive(Default)]
struct Player {
    controls: Controls,
    settings: Settings,
}

impl Player {
    fn send(&mut self, input: Input) -> Option<Command> {
        self.controls.input(&input, &mut self.settings).map(|press| press.command)
    }

    fn hold(&mut self, key: &str) -> Option<Command> {
        self.send(Input::key(key, true))
    }

    fn tap(&mut self, key: &str) -> Option<Command> {
        let command = self.hold(key);
        self.send(Input::key(key, false));
        command
    }

    fn push(&mut self, value: f64) -> Option<Command> {
        self.send(Input::Axis { axis: Axis::LeftX, value })
    }

    fn repeats_in(&mut self, frames: usize) -> usize {
        (0..frames).filter_map(|_| self.controls.update(1.0 / 60.0)).count()
    }
}

#[test]
fn a_held_direction_repeats_after_a_pause_and_confirm_never_does() {
    let mut player = Player::default();
    assert_eq!(player.hold("Space"), Some(Command::Confirm));
    assert_eq!(player.repeats_in(60), 0);
    assert_eq!(player.hold("ArrowLeft"), Some(Command::Left));
    assert_eq!((player.repeats_in(20), player.repeats_in(40)), (0, 9));
}

#[test]
fn a_stick_presses_once_however_it_trembles_and_repeats_like_a_key() {
    let mut player = Player::default();
    assert_eq!([0.7, 0.55, 0.7].map(|value| player.push(value)), [Some(Command::Right), None, None]);
    assert!(player.repeats_in(60) > 5);
    assert_eq!(player.push(-1.0), Some(Command::Left));
    player.push(0.0);
    assert_eq!(player.repeats_in(60), 0);
}

#[test]
fn drift_inside_the_dead_zone_neither_steers_nor_changes_the_prompts() {
    let mut player = Player::default();
    player.push(0.19);
    assert_eq!(player.controls.stick(Stick::Left), (0.0, 0.0));
    assert_eq!(player.controls.prompt(Command::Confirm, &player.settings).unwrap(), "Space");
    player.push(0.6);
    assert!((player.controls.steer() - 0.5).abs() < 1e-12);
    assert_eq!(player.controls.prompt(Command::Confirm, &player.settings).unwrap(), "A");
}

#[test]
fn nothing_stays_held_once_focus_or_the_pad_is_lost() {
    let mut player = Player::default();
    player.hold("KeyF");
    player.push(1.0);
    player.send(Input::PadLost);
    assert!(player.controls.held(Command::FastForward) && player.controls.steer() == 0.0);
    player.send(Input::Focus(false));
    assert!(!player.controls.held(Command::FastForward));
    assert_eq!(player.hold("KeyF"), Some(Command::FastForward));
}

#[test]
fn typing_gives_no_game_commands() {
    let mut player = Player::default();
    player.controls.set_typing(true);
    let typed = ["KeyA", "Space", "Backspace", "Enter"].map(|key| player.tap(key));
    assert_eq!(typed, [None, None, Some(Command::Erase), Some(Command::Confirm)]);
    player.hold("ControlLeft");
    assert_eq!(player.tap("KeyV"), Some(Command::Paste));
}

#[test]
fn remapping_to_a_taken_button_swaps_the_two_and_fires_neither() {
    let mut player = Player::default();
    player.controls.capture(Command::Confirm, Device::Pad);
    assert_eq!(player.send(Input::Pad { button: PadButton::East, down: true }), None);
    assert_eq!(player.settings.bindings.pad_command(PadButton::East), Some(Command::Confirm));
    assert_eq!(player.settings.bindings.pad_command(PadButton::South), Some(Command::Back));
}

#[test]
fn remapping_is_given_up_by_escape_or_by_waiting() {
    let mut player = Player::default();
    player.controls.capture(Command::Hint, Device::Keyboard);
    player.tap("Escape");
    player.controls.capture(Command::Hint, Device::Pad);
    player.repeats_in(301);
    assert_eq!((player.controls.capturing(), player.settings), (None, Settings::default()));
}

#[test]
fn no_remapping_leaves_a_command_without_a_key_of_its_own() {
    let change = (prop::sample::select(Command::BINDABLE), "Key[A-Z]|Space|Escape");
    let property = |changes: Vec<(Command, String)>| {
        let mut bindings = Bindings::default();
        for (command, key) in changes {
            prop_assert!(bindings.bind_key(command, key.into()));
        }
        for command in Command::BINDABLE {
            let keys = &bindings.keys[command];
            prop_assert!(
                !keys.is_empty() && keys.iter().all(|key| bindings.key_command(key) == Some(*command))
            );
        }
        Ok(())
    };
    crate::support::runner(256).run(&prop::collection::vec(change, 0..60), property).unwrap();
}
