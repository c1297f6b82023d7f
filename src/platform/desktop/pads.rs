//! Gamepads, plugged in at any time. Any of them plays; the last one used rumbles.

use crate::view::input::{Axis, Input, PadButton};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, GamepadId, Gilrs};

pub(super) struct Pads {
    gilrs: Gilrs,
    /// Learnt from its input, since a pad that is there from the start announces nothing.
    in_use: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumble: Option<Effect>,
}

impl Pads {
    /// `None` where the system has no pad support.
    pub fn open() -> Option<Pads> {
        Some(Pads { gilrs: Gilrs::new().ok()?, in_use: None, rumble: None })
    }

    /// The next waiting input.
    pub fn next(&mut self) -> Option<Input> {
        loop {
            let event = self.gilrs.next_event()?;
            if let Some(input) = follow(&mut self.in_use, event.id, event.event) {
                return Some(input);
            }
        }
    }

    /// Shakes the pad in use, if it can. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32, seconds: f32) {
        let Some(pad) = self.in_use else { return };
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let play_for = Ticks::from_ms((seconds * 1e3).clamp(1.0, 5e3) as u32);
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[pad])
            .finish(&mut self.gilrs);
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

/// What an event of `pad` means to the game. Only the pad in use can be lost.
fn follow<Id: PartialEq>(in_use: &mut Option<Id>, pad: Id, event: EventType) -> Option<Input> {
    let input = match event {
        EventType::ButtonPressed(button, _) => Input::Pad { button: pad_button(button)?, down: true },
        EventType::ButtonReleased(button, _) => Input::Pad { button: pad_button(button)?, down: false },
        EventType::AxisChanged(axis, value, _) => {
            let (axis, sign) = match axis {
                gilrs::Axis::LeftStickX => (Axis::LeftX, 1.0),
                gilrs::Axis::LeftStickY => (Axis::LeftY, -1.0),
                gilrs::Axis::RightStickX => (Axis::RightX, 1.0),
                gilrs::Axis::RightStickY => (Axis::RightY, -1.0),
                _ => return None,
            };
            Input::Axis { axis, value: sign * f64::from(value) }
        }
        EventType::Disconnected => return in_use.take_if(|in_use| *in_use == pad).map(|_| Input::PadLost),
        _ => return None,
    };
    *in_use = Some(pad);
    Some(input)
}

fn pad_button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button::*;
    Some(match button {
        South => PadButton::South,
        East => PadButton::East,
        West => PadButton::West,
        North => PadButton::North,
        LeftTrigger => PadButton::LeftBumper,
        RightTrigger => PadButton::RightBumper,
        LeftTrigger2 => PadButton::LeftTrigger,
        RightTrigger2 => PadButton::RightTrigger,
        Select => PadButton::Select,
        Start => PadButton::Start,
        LeftThumb => PadButton::LeftStick,
        RightThumb => PadButton::RightStick,
        DPadUp => PadButton::Up,
        DPadDown => PadButton::Down,
        DPadLeft => PadButton::Left,
        DPadRight => PadButton::Right,
        C | Z | Mode | Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use gilrs::Button;

    fn code() -> gilrs::ev::Code {
        Button::South.to_nec().unwrap()
    }

    #[test]
    fn bumpers_and_triggers_are_told_apart() {
        let press = |button| follow(&mut None, 0, EventType::ButtonPressed(button, code()));
        assert_eq!(
            press(Button::LeftTrigger),
            Some(Input::Pad { button: PadButton::LeftBumper, down: true })
        );
        assert_eq!(
            press(Button::LeftTrigger2),
            Some(Input::Pad { button: PadButton::LeftTrigger, down: true })
        );
        assert_eq!(press(Button::Mode), None);
    }

    #[test]
    fn a_stick_pushed_up_is_negative() {
        let up = EventType::AxisChanged(gilrs::Axis::LeftStickY, 0.5, code());
        assert_eq!(follow(&mut None, 0, up), Some(Input::Axis { axis: Axis::LeftY, value: -0.5 }));
    }

    #[test]
    fn only_the_pad_in_use_is_missed_even_if_it_never_announced_itself() {
        let mut in_use = None;
        follow(&mut in_use, 1, EventType::ButtonReleased(Button::South, code()));
        assert_eq!(follow(&mut in_use, 2, EventType::Connected), None);
        assert_eq!(follow(&mut in_use, 2, EventType::Disconnected), None);
        assert_eq!(follow(&mut in_use, 1, EventType::Disconnected), Some(Input::PadLost));
    }
}
