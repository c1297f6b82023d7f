//! The game's commands, and which keys and pad buttons give them.
//!
//! A key or button gives one command at most, and remapping never leaves a command without one.

use super::{Device, Key, PadButton};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

macro_rules! commands {
    (
        bindable { $($name:ident $label:literal [$($key:literal),*] [$($pad:ident),*];)* }
        fixed { $($fixed:ident $fixed_label:literal $chord:literal;)* }
    ) => {
        /// Something that the player asks of the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Command {
            $(#[doc = $label] $name,)*
            $(#[doc = concat!($fixed_label, ": always ", $chord)] $fixed,)*
        }

        impl Command {
            /// The commands that can be remapped, in the order in which to list them.
            pub const BINDABLE: &[Command] = &[$(Command::$name),*];

            /// The name that a player reads.
            pub fn label(self) -> &'static str {
                match self {
                    $(Command::$name => $label,)*
                    $(Command::$fixed => $fixed_label,)*
                }
            }

            fn chord(self) -> Option<&'static str> {
                match self {
                    $(Command::$fixed => Some($chord),)*
                    _ => None,
                }
            }
        }

        impl Default for Bindings {
            fn default() -> Self {
                Bindings {
                    keys: BTreeMap::from([$((Command::$name, vec![$($key.into()),*])),*]),
                    pad: BTreeMap::from([$((Command::$name, vec![$(PadButton::$pad),*])),*]),
                }
            }
        }
    };
}

commands! {
    bindable {
        Confirm "Confirm / launch" ["Space", "Enter", "NumpadEnter"] [South];
        Back "Back" ["Escape", "Backspace"] [East];
        Pause "Pause" ["KeyP"] [Start];
        Left "Left" ["ArrowLeft", "KeyA"] [Left];
        Right "Right" ["ArrowRight", "KeyD"] [Right];
        Up "Up" ["ArrowUp", "KeyW"] [Up];
        Down "Down" ["ArrowDown", "KeyS"] [Down];
        FineAim "Fine aim" ["ShiftLeft", "ShiftRight"] [LeftTrigger];
        FastForward "Fast-forward" ["KeyF"] [RightTrigger];
        Inspect "Inspect" ["Tab", "KeyI"] [North];
        Previous "Previous ball / tab" ["KeyQ", "PageUp"] [LeftBumper];
        Next "Next ball / tab" ["KeyE", "PageDown"] [RightBumper];
        Sell "Sell" ["KeyX", "Delete"] [West];
        MoveLeft "Move trinket back" ["Comma"] [RightStickLeft, RightStickUp];
        MoveRight "Move trinket on" ["Period"] [RightStickRight, RightStickDown];
        Bag "Bag and run" ["KeyB"] [Select];
        Reroll "Reroll" ["KeyR"] [];
        Rewatch "Watch the last drop" ["KeyV"] [];
        Hint "Hint" ["KeyH"] [LeftStick];
        Workshop "Workshop" ["F1", "Backquote"] [RightStick];
        Fullscreen "Full screen" ["F11"] [];
    }
    fixed {
        Erase "Erase a typed character" "Backspace";
        Copy "Copy" "Ctrl+C";
        Paste "Paste" "Ctrl+V";
        Undo "Undo" "Ctrl+Z";
        Redo "Redo" "Ctrl+Y";
    }
}

impl Command {
    /// Whether holding it presses it again and again.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Left | Right | Up | Down | Erase | Undo | Redo)
    }
}

/// The keys and pad buttons of each command. The first of each list is the one that prompts show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    pub keys: BTreeMap<Command, Vec<Key>>,
    pub pad: BTreeMap<Command, Vec<PadButton>>,
}

impl Bindings {
    /// What `key` gives.
    pub fn key_command(&self, key: &Key) -> Option<Command> {
        owner(&self.keys, key)
    }

    /// What `button` gives.
    pub fn pad_command(&self, button: PadButton) -> Option<Command> {
        owner(&self.pad, &button)
    }

    /// Makes `key` the first key of `command`. A command that had only that key gets the replaced
    /// one; if there is none to give, nothing changes and the answer is false.
    pub fn bind_key(&mut self, command: Command, key: Key) -> bool {
        bind(&mut self.keys, command, key)
    }

    /// As [`Bindings::bind_key`], for a pad.
    pub fn bind_pad(&mut self, command: Command, button: PadButton) -> bool {
        bind(&mut self.pad, command, button)
    }

    /// What to press for `command`, such as `Space` or `LB`. A mouse player is shown keys.
    pub fn label(&self, command: Command, device: Device) -> Option<String> {
        match (device, command.chord()) {
            (Device::Pad, _) => Some(self.pad.get(&command)?.first()?.label().to_owned()),
            (_, Some(chord)) => Some(chord.to_owned()),
            _ => Some(key_label(self.keys.get(&command)?.first()?)),
        }
    }

    /// Gives each command that has no binding those of its defaults that are free.
    pub(in crate::view) fn complete(&mut self) {
        let defaults = Bindings::default();
        complete(&mut self.keys, defaults.keys);
        complete(&mut self.pad, defaults.pad);
    }
}

fn owner<T: PartialEq>(table: &BTreeMap<Command, Vec<T>>, wanted: &T) -> Option<Command> {
    table.iter().find(|(_, bound)| bound.contains(wanted)).map(|(command, _)| *command)
}

fn bind<T: PartialEq + Clone>(table: &mut BTreeMap<Command, Vec<T>>, command: Command, new: T) -> bool {
    let replaced = table.entry(command).or_default().first().cloned();
    if let Some(other) = owner(table, &new).filter(|other| *other != command) {
        let theirs = table.entry(other).or_default();
        match &replaced {
            _ if theirs.len() > 1 => theirs.retain(|bound| *bound != new),
            Some(replaced) => *theirs = vec![replaced.clone()],
            None => return false,
        }
    }
    let ours = table.entry(command).or_default();
    ours.retain(|bound| *bound != new && Some(bound) != replaced.as_ref());
    ours.insert(0, new);
    true
}

fn complete<T: PartialEq>(table: &mut BTreeMap<Command, Vec<T>>, defaults: BTreeMap<Command, Vec<T>>) {
    for (command, mut bound) in defaults {
        if table.get(&command).is_none_or(Vec::is_empty) {
            bound.retain(|default| owner(table, default).is_none());
            table.insert(command, bound);
        }
    }
}

/// A key's name as it is printed on a US keyboard.
pub fn key_label(key: &str) -> String {
    let label = match key {
        "Escape" => "Esc",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "Right Shift",
        "ControlLeft" => "Ctrl",
        "ControlRight" => "Right Ctrl",
        "AltLeft" => "Alt",
        "AltRight" => "Right Alt",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Backslash" => "\\",
        "Semicolon" => ";",
        "Quote" => "'",
        "Backquote" => "`",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Minus" => "-",
        "Equal" => "=",
        _ => ["Key", "Digit", "Arrow"].iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(key),
    };
    label.replace("Numpad", "Num ")
}

impl PadButton {
    /// The button's name on the commonest pads.
    pub fn label(self) -> &'static str {
        match self {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::LeftBumper => "LB",
            PadButton::RightBumper => "RB",
            PadButton::LeftTrigger => "LT",
            PadButton::RightTrigger => "RT",
            PadButton::Select => "Select",
            PadButton::Start => "Start",
            PadButton::LeftStick => "L3",
            PadButton::RightStick => "R3",
            PadButton::Up => "Up",
            PadButton::Down => "Down",
            PadButton::Left => "Left",
            PadButton::Right => "Right",
            PadButton::RightStickUp => "RS Up",
            PadButton::RightStickDown => "RS Down",
            PadButton::RightStickLeft => "RS Left",
            PadButton::RightStickRight => "RS Right",
        }
    }
}
