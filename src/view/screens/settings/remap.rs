//! Remapping keys and pad buttons. The player is told of every binding that a choice moves.

use crate::view::canvas::{Rect, STAGE, Text};
use crate::view::input::{Bindings, Command, Device, key_label};
use crate::view::sound::Cue;
use crate::view::theme::*;
use crate::view::ui::Ui;

#[derive(Default)]
pub(super) struct Remap {
    /// While a press is awaited: for what, on which device, and the bindings before it.
    asked: Option<(Command, Device, Bindings)>,
}

/// What is bound to `command`, as players read it. The first is the one that prompts show.
fn names(bindings: &Bindings, command: Command, device: Device) -> Vec<String> {
    match device {
        Device::Pad => bindings.pad.get(&command).into_iter().flatten().map(|it| it.label().into()).collect(),
        _ => bindings.keys.get(&command).into_iter().flatten().map(|key| key_label(key)).collect(),
    }
}

impl Remap {
    /// Every command with its bindings on `device`.
    pub fn list(&mut self, ui: &mut Ui, mut area: Rect, device: Device) {
        let note = match device {
            Device::Pad => {
                "Choose a command, then press its new button. The left stick always moves and aims."
            }
            _ => "Choose a command, then press its new key. Ctrl+C and Ctrl+V always copy and paste a seed.",
        };
        ui.text(area.cut_bottom(26.0), note, CAPTION.center());
        area.cut_bottom(10.0);
        let commands = Command::BINDABLE;
        ui.grid("bindings", area, commands.len(), (3, 59.0), |ui, index, rect| {
            let command = commands[index];
            let response = ui.row(rect, command.label(), false);
            let mut inside = rect.pad(12.0, 4.0);
            let bound = names(&ui.settings.bindings, command, device);
            for (place, name) in bound.iter().enumerate().take(2).rev() {
                let width =
                    (ui.measure(name, Text::heading(16.0, INK), 200.0).x.ceil() + 18.0).clamp(34.0, 96.0);
                let cap = Rect::around(inside.cut_right(width + 4.0).center(), width, 34.0);
                let radius = if device == Device::Pad { 17.0 } else { 7.0 };
                ui.fill(cap, radius, INK);
                ui.fill(
                    Rect { h: cap.h - 2.0, ..cap }.inset(2.0),
                    radius - 2.0,
                    if place == 0 { PAPER } else { DUSK },
                );
                let letters = if place == 0 { INK } else { PAPER };
                ui.text(cap.pad(6.0, 3.0).moved(0.0, -1.0), name, Text::heading(16.0, letters).center());
            }
            if bound.is_empty() {
                ui.text(inside.cut_right(60.0), "None", CAPTION.right());
            }
            ui.text(inside.pad(2.0, 0.0), command.label(), BODY);
            if response.activated {
                ui.play(Cue::Confirm);
                ui.controls.capture(command, device);
                self.asked = Some((command, device, ui.settings.bindings.clone()));
            }
        });
    }

    /// Covers the screen while a press is awaited, and then says what came of it. Call it last.
    pub fn prompt(&mut self, ui: &mut Ui) {
        let Some((command, device, before)) = &self.asked else { return };
        let Some((_, seconds)) = ui.controls.capturing() else {
            let now = |command: Command| names(&ui.settings.bindings, command, *device);
            let moved = Command::BINDABLE.iter().filter(|&&it| now(it) != names(before, it, *device));
            let lines: Vec<_> =
                moved.map(|&it| format!("{}: {}.", it.label(), now(it).join(" or "))).collect();
            match lines.is_empty() {
                true => ui.toast(format!(
                    "{} is as it was. No command can lose its only binding.",
                    command.label()
                )),
                false => ui.toast(lines.join(" ")),
            }
            return self.asked = None;
        };
        let panel = Rect::around(STAGE.center(), 560.0, 270.0);
        let mut inside = ui.modal("remap", panel);
        ui.ribbon(Rect::around(panel.at(0.5, 0.0), 420.0, 52.0), command.label(), TOMATO);
        inside.cut_top(24.0);
        let ask = if *device == Device::Pad { "Press a button on the pad" } else { "Press a key" };
        ui.text(inside.cut_top(84.0), ask, poster(36.0, BRASS));
        let wait = format!("Or wait {:.0} s to leave it as it is.", seconds.ceil());
        ui.text(inside.cut_top(34.0), &wait, BODY.center());
        // A click anywhere ends the wait; the button shows that it can.
        ui.button(Rect::around(inside.center(), 180.0, 48.0), "Cancel");
    }
}
