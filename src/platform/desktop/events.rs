//! The window's events as [`Input`].

use crate::view::input::{Button, Input, Key};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

/// The pixels of touchpad travel that count as one notch of a wheel.
const NOTCH: f64 = 50.0;

/// What `event` means to the game. `scale` is frame pixels per window pixel.
pub(super) fn inputs(event: &WindowEvent, scale: f64, modifiers: ModifiersState) -> Vec<Input> {
    use winit::event::TouchPhase::{Cancelled, Ended};
    let pointer =
        |at: &winit::dpi::PhysicalPosition<f64>| Input::Pointer { x: at.x * scale, y: at.y * scale };
    match event {
        WindowEvent::CursorMoved { position, .. } => vec![pointer(position)],
        WindowEvent::CursorLeft { .. } => vec![Input::PointerLeft],
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                MouseButton::Left => Button::Left,
                MouseButton::Right => Button::Right,
                MouseButton::Middle => Button::Middle,
                _ => return vec![],
            };
            vec![Input::Button { button, down: state.is_pressed() }]
        }
        WindowEvent::MouseWheel { delta, .. } => vec![Input::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, notches) => f64::from(*notches),
            MouseScrollDelta::PixelDelta(travel) => travel.y / NOTCH,
        })],
        WindowEvent::Touch(touch) => {
            let click = |down| Input::Button { button: Button::Left, down };
            match touch.phase {
                Cancelled => vec![Input::PointerLeft],
                Ended => vec![pointer(&touch.location), click(true), click(false)],
                _ => vec![pointer(&touch.location)],
            }
        }
        // A synthetic press is a key that was already down when the window gained focus, such as Alt-Tab's.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            let down = event.state.is_pressed();
            let shortcut = modifiers.control_key() || modifiers.super_key();
            let text =
                event.text.as_ref().filter(|text| down && !shortcut && !text.contains(char::is_control));
            let key = match event.physical_key {
                PhysicalKey::Code(code) if !event.repeat => Some(Input::Key { key: key_name(code), down }),
                _ => None,
            };
            // Text first, so that the key which opens a text field is not typed into it.
            text.map(|text| Input::Text(text.to_string())).into_iter().chain(key).collect()
        }
        WindowEvent::Focused(focused) => vec![Input::Focus(*focused)],
        WindowEvent::DroppedFile(path) => vec![Input::FileDropped(path.clone())],
        _ => vec![],
    }
}

/// winit names its keys as the W3C does, but for one pair.
fn key_name(code: KeyCode) -> Key {
    format!("{code:?}").replace("Super", "Meta").into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::DeviceId;

    #[test]
    fn keys_have_the_names_that_a_browser_gives_them() {
        let codes = [KeyCode::KeyA, KeyCode::Digit1, KeyCode::ArrowLeft, KeyCode::SuperLeft, KeyCode::F11];
        assert_eq!(codes.map(key_name), ["KeyA", "Digit1", "ArrowLeft", "MetaLeft", "F11"]);
    }

    #[test]
    fn the_pointer_is_given_in_frame_pixels() {
        let moved =
            WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (3000.0, 200.0).into() };
        assert_eq!(inputs(&moved, 0.5, ModifiersState::empty()), [Input::Pointer { x: 1500.0, y: 100.0 }]);
    }
}
