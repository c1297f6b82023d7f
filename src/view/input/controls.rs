//! Turns input into commands, and keeps what is held. Nothing stays held after focus or the pad is lost.

use super::{Button, Command, Device, Input, Key, PadButton, Stick};
use crate::view::settings::Settings;

/// Seconds before a held command repeats, and between repeats.
const REPEAT_DELAY: f64 = 0.35;
const REPEAT_INTERVAL: f64 = 0.08;
/// Seconds for which remapping waits, so that a player whose every button can be bound can give up.
const CAPTURE_TIME: f64 = 5.0;
/// A stick acts as a direction button once pushed this far past the dead zone, until it is back within the second.
const STICK_PRESS: f64 = 0.5;
const STICK_RELEASE: f64 = 0.3;

/// A command being given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub command: Command,
    /// It comes from holding, not from a fresh press.
    pub repeat: bool,
    /// It comes from the left stick. Menus take it; aiming reads [`Controls::steer`] instead.
    pub stick: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Key(Key),
    Pad(PadButton),
    /// A direction of the left stick, which cannot be remapped.
    Stick(Command),
}

#[derive(Clone, Debug)]
struct Held {
    source: Source,
    command: Option<Command>,
    repeat_in: f64,
}

#[derive(Clone, Debug)]
struct Capture {
    command: Command,
    pad: bool,
    seconds_left: f64,
}

/// The state of the player's devices.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    held: Vec<Held>,
    buttons: [bool; 3],
    axes: [f64; 4],
    dead_zone: f64,
    leaning: [Option<Source>; 2],
    pointer: Option<(f64, f64)>,
    device: Device,
    typing: bool,
    capture: Option<Capture>,
}

impl Controls {
    /// Takes one event, and gives the command that it starts. `settings` changes only when a
    /// [`Controls::capture`] succeeds.
    pub fn input(&mut self, input: &Input, settings: &mut Settings) -> Option<Press> {
        self.dead_zone = settings.dead_zone;
        match *input {
            Input::Pointer { x, y } => {
                if self.pointer.is_some_and(|last| last != (x, y)) {
                    self.device = Device::Mouse;
                }
                self.pointer = Some((x, y));
            }
            Input::PointerLeft => self.pointer = None,
            Input::Button { button, down } => {
                self.buttons[button as usize] = down;
                if down {
                    self.device = Device::Mouse;
                    self.capture = None;
                }
            }
            Input::Wheel(_) => self.device = Device::Mouse,
            Input::Key { ref key, down } => return self.change(Source::Key(key.clone()), down, settings),
            Input::Pad { button, down } => return self.change(Source::Pad(button), down, settings),
            Input::Axis { axis, value } if value.is_finite() => {
                self.axes[axis as usize] = value.clamp(-1.0, 1.0);
                return self.lean([Stick::Left, Stick::Right][axis as usize / 2], settings);
            }
            Input::Focus(false) => {
                *self = Controls { device: self.device, typing: self.typing, ..Controls::default() };
            }
            Input::PadLost => {
                self.held.retain(|held| matches!(held.source, Source::Key(_)));
                (self.axes, self.leaning) = Default::default();
            }
            _ => {}
        }
        None
    }

    /// Lets time pass, and gives the repeat that is due. Only the latest held command repeats.
    pub fn update(&mut self, seconds: f64) -> Option<Press> {
        self.capture.take_if(|capture| {
            capture.seconds_left -= seconds;
            capture.seconds_left <= 0.0
        });
        let held = self.held.iter_mut().rfind(|held| held.command.is_some_and(Command::repeats))?;
        held.repeat_in -= seconds;
        if held.repeat_in > 0.0 {
            return None;
        }
        held.repeat_in = (held.repeat_in + REPEAT_INTERVAL).max(0.0);
        Some(Press { command: held.command?, repeat: true, stick: matches!(held.source, Source::Stick(_)) })
    }

    /// Whether a key or pad button of `command` is down. The left stick does not count.
    pub fn held(&self, command: Command) -> bool {
        self.held.iter().any(|held| held.command == Some(command) && !matches!(held.source, Source::Stick(_)))
    }

    /// Whether a pointer button is down.
    pub fn button(&self, button: Button) -> bool {
        self.buttons[button as usize]
    }

    /// The pointer in frame pixels, while it is over the window.
    pub fn pointer(&self) -> Option<(f64, f64)> {
        self.pointer
    }

    /// A stick's `(x, y)`, y down. Its length rises from 0 at the dead zone's edge to 1.
    pub fn stick(&self, stick: Stick) -> (f64, f64) {
        let (x, y) = (self.axes[stick as usize * 2], self.axes[stick as usize * 2 + 1]);
        let length = (x * x + y * y).sqrt();
        if length <= self.dead_zone {
            return (0.0, 0.0);
        }
        let scale = (length.min(1.0) - self.dead_zone) / (1.0 - self.dead_zone) / length;
        (x * scale, y * scale)
    }

    /// Left (-1) to right (1), from the direction keys, the d-pad and the left stick together.
    pub fn steer(&self) -> f64 {
        let keys = f64::from(self.held(Command::Right)) - f64::from(self.held(Command::Left));
        (keys + self.stick(Stick::Left).0).clamp(-1.0, 1.0)
    }

    /// The device last used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What to press for `command` on the device in use.
    pub fn prompt(&self, command: Command, settings: &Settings) -> Option<String> {
        settings.bindings.label(command, self.device)
    }

    /// While a text field has the keyboard, keys that type give no command, and Backspace is
    /// [`Command::Erase`]. Enter, Escape and the arrows keep their usual meaning, whatever the bindings.
    pub fn set_typing(&mut self, typing: bool) {
        self.typing = typing;
    }

    /// Binds the next pad button (for [`Device::Pad`]) or key to `command`. Escape, a click, another
    /// device or five seconds end it with no change. Save the settings when [`Controls::capturing`] ends.
    pub fn capture(&mut self, command: Command, device: Device) {
        self.capture = Some(Capture { command, pad: device == Device::Pad, seconds_left: CAPTURE_TIME });
    }

    /// The command being remapped, and the seconds left to choose.
    pub fn capturing(&self) -> Option<(Command, f64)> {
        self.capture.as_ref().map(|capture| (capture.command, capture.seconds_left))
    }

    fn change(&mut self, source: Source, down: bool, settings: &mut Settings) -> Option<Press> {
        if !down {
            self.held.retain(|held| held.source != source);
            return None;
        }
        if self.held.iter().any(|held| held.source == source) {
            return None;
        }
        let command = match (self.capture.take(), &source) {
            (Some(Capture { command, pad, .. }), source) => {
                match source {
                    Source::Key(key) if !pad && (key != "Escape" || command == Command::Back) => {
                        settings.bindings.bind_key(command, key.clone())
                    }
                    Source::Pad(button) if pad => settings.bindings.bind_pad(command, *button),
                    _ => false,
                };
                None
            }
            (None, Source::Key(key)) => self.key_command(key, settings),
            (None, Source::Pad(button)) => settings.bindings.pad_command(*button),
            (None, Source::Stick(direction)) => Some(*direction),
        };
        self.device = match (&source, command) {
            // A mouse player holds these with the other hand, and has not changed device.
            (Source::Key(_), None | Some(Command::FineAim | Command::FastForward))
                if self.device == Device::Mouse =>
            {
                Device::Mouse
            }
            (Source::Key(_), _) => Device::Keyboard,
            _ => Device::Pad,
        };
        let stick = matches!(source, Source::Stick(_));
        self.held.push(Held { source, command, repeat_in: REPEAT_DELAY });
        Some(Press { command: command?, repeat: false, stick })
    }

    fn key_command(&self, key: &Key, settings: &Settings) -> Option<Command> {
        let with = |modifier: &str| {
            self.held.iter().any(|held| matches!(&held.source, Source::Key(key) if key.starts_with(modifier)))
        };
        let control = with("Control") || with("Meta");
        Some(match key.as_str() {
            "KeyC" if control => Command::Copy,
            "KeyV" if control => Command::Paste,
            "KeyZ" if control && !with("Shift") => Command::Undo,
            "KeyY" | "KeyZ" if control => Command::Redo,
            "Enter" if with("Alt") => Command::Fullscreen,
            "Tab" if with("Alt") || with("Meta") => return None,
            _ if !self.typing => return settings.bindings.key_command(key),
            "Backspace" => Command::Erase,
            "Enter" | "NumpadEnter" => Command::Confirm,
            "Escape" => Command::Back,
            "ArrowLeft" => Command::Left,
            "ArrowRight" => Command::Right,
            "ArrowUp" => Command::Up,
            "ArrowDown" => Command::Down,
            _ if key.starts_with('F') => return settings.bindings.key_command(key),
            _ => return None,
        })
    }

    /// Presses or releases the direction in which a stick leans most.
    fn lean(&mut self, stick: Stick, settings: &mut Settings) -> Option<Press> {
        let (x, y) = self.stick(stick);
        if (x, y) != (0.0, 0.0) {
            self.device = Device::Pad;
        }
        let directions = [
            (-x, Command::Left, PadButton::RightStickLeft),
            (x, Command::Right, PadButton::RightStickRight),
            (-y, Command::Up, PadButton::RightStickUp),
            (y, Command::Down, PadButton::RightStickDown),
        ]
        .map(|(push, left, right)| {
            (push, if stick == Stick::Left { Source::Stick(left) } else { Source::Pad(right) })
        });
        if let Some(old) = self.leaning[stick as usize].clone() {
            if directions.iter().any(|(push, source)| *source == old && *push > STICK_RELEASE) {
                return None;
            }
            self.leaning[stick as usize] = None;
            self.change(old, false, settings);
        }
        let (_, source) = directions
            .into_iter()
            .filter(|(push, _)| *push > STICK_PRESS)
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        self.leaning[stick as usize] = Some(source.clone());
        self.change(source, true, settings)
    }
}
