//! What a player does, free of any window library, and the commands that it means.
//!
//! A platform sends [`Input`]. [`Controls`] turns it into [`Press`]es of [`Command`]s through the
//! player's [`Bindings`], and keeps what is held.

mod bindings;
mod controls;

pub use bindings::{Bindings, Command, key_label};
pub use controls::{Controls, Press};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::path::PathBuf;

/// A key by its place on the keyboard, named as the W3C's `KeyboardEvent.code`: `KeyA`, `Enter`.
pub type Key = SmolStr;

/// One event from a window or a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// The pointer moved, in pixels of the last frame drawn, from its top left corner.
    Pointer { x: f64, y: f64 },
    /// The pointer left the window.
    PointerLeft,
    /// A pointer button. A finger sends a press and a release when it lifts.
    Button { button: Button, down: bool },
    /// Notches of the wheel, positive away from the player. Fractions come from touchpads.
    Wheel(f64),
    /// A key. The system's own repeats are not sent.
    Key { key: Key, down: bool },
    /// Typed characters, with the system's repeats and without control characters.
    Text(String),
    /// A button of any pad.
    Pad { button: PadButton, down: bool },
    /// A stick of any pad, from -1 to 1, positive right and down, before the dead zone.
    Axis { axis: Axis, value: f64 },
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The pad in use was unplugged.
    PadLost,
    /// A file or folder was dropped on the window.
    FileDropped(PathBuf),
    /// The clipboard's text, after the game asked for it.
    Paste(String),
}

impl Input {
    /// A key going down or up.
    pub fn key(key: &str, down: bool) -> Input {
        Input::Key { key: key.into(), down }
    }
}

/// A pointer button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// A pad's button by its place. [`Controls`] makes the stick directions from [`Input::Axis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

/// One direction of one stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// One of a pad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

/// What the player is playing with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
}
