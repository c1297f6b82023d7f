//! The settings, a tab for each sort. A change is applied and saved at once.

mod remap;
mod rows;

use super::{Go, Screen};
use crate::hook::{Kind, Scripts};
use crate::math::Vec2;
use crate::view::Shell;
use crate::view::canvas::{Rect, Text};
use crate::view::input::{Device, Stick};
use crate::view::settings::Settings as Values;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use rows::{Row, Sample, TABS};

/// The tabs after [`TABS`], and the device that each remaps.
const DEVICES: [(&str, Device); 2] = [("Keys", Device::Keyboard), ("Pad buttons", Device::Pad)];

/// See the module.
#[derive(Default)]
pub struct Settings {
    tab: usize,
    /// The row that is being explained.
    row: usize,
    remap: remap::Remap,
    resetting: bool,
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (mut inside, back) = ui.page("Settings");
        let names: Vec<_> = TABS.iter().map(|tab| tab.name).chain(DEVICES.map(|(name, _)| name)).collect();
        if ui.tabs(inside.cut_top(50.0), &mut self.tab, &names) {
            self.row = 0;
        }
        inside.cut_top(18.0);
        let device = self.tab.checked_sub(TABS.len()).map(|index| DEVICES[index].1);
        match device {
            Some(device) => self.remap.list(ui, inside, device),
            None => self.rows(ui, shell, inside),
        }
        self.resetting |= ui.button(super::CORNER, Button::new("Defaults").icon("cycle"));

        self.remap.prompt(ui);
        if self.resetting {
            let text = format!("Everything under {} goes back to how it came.", names[self.tab]);
            let answer = ui.dialog(
                "Use the defaults?",
                &text,
                &[Button::new("Reset").color(TOMATO), "Keep mine".into()],
            );
            self.resetting = answer.is_none();
            let (values, defaults) = (&mut ui.settings, Values::default());
            match device {
                _ if answer != Some(0) => {}
                Some(Device::Pad) => values.bindings.pad = defaults.bindings.pad,
                Some(_) => values.bindings.keys = defaults.bindings.keys,
                None => TABS[self.tab].rows.iter().for_each(|row| row.reset(values)),
            }
        }
        Go::back_if(back)
    }
}

impl Settings {
    fn rows(&mut self, ui: &mut Ui, shell: &Shell, mut area: Rect) {
        let (rows, side) = (TABS[self.tab].rows, area.cut_right(400.0));
        area.cut_right(22.0);
        for (index, row) in rows.iter().enumerate() {
            let rect = area.row(index, 6, 12.0);
            row.edit(ui, rect);
            if ui.focused().is_some_and(|control| control.rect == rect) {
                self.row = index;
            }
        }
        explain(ui, shell, &rows[self.row], side);
    }
}

/// A sheet that says what a setting does, and shows it where it can.
fn explain(ui: &mut Ui, shell: &Shell, row: &Row, rect: Rect) {
    let sheet = Rect { h: rect.h - 6.0, ..rect };
    ui.paper(sheet);
    let mut inside = sheet.inset(18.0);
    let window = inside.cut_top(230.0);
    ui.showcase(window, DUSK);
    match row.sample {
        Sample::Icon(icon) => ui.stamp(window.center(), ("setting", icon), |pen| {
            pen.icon(icon, Vec2::ZERO, 150.0, BRASS, Some((4.0, INK)));
        }),
        Sample::Stick => {
            let ((x, y), center, dead) =
                (ui.controls.stick(Stick::Left), window.center(), ui.settings.dead_zone);
            ui.disc(center, 98.0, INK);
            ui.disc(center, 94.0, NIGHT);
            ui.disc(center, 94.0 * dead, TOMATO);
            ui.disc(center + Vec2::new(x, y) * 94.0, 10.0, INK);
            ui.disc(center + Vec2::new(x, y) * 94.0, 7.0, PAPER);
        }
        Sample::Pegs => {
            let kinds = shell.vm.catalog().of_kind(Kind::Peg).filter(|def| !def.hidden);
            for (index, def) in kinds.take(8).enumerate() {
                ui.token(
                    def,
                    window.inset(24.0).row(index / 4, 2, 0.0).column(index % 4, 4, 0.0).center(),
                    64.0,
                );
            }
        }
    }
    inside.cut_top(12.0);
    ui.text(inside.cut_top(40.0), row.label, Text::heading(28.0, INK).center());
    ui.text(inside.pad(4.0, 6.0), row.help, Text::body(18.0, INK).center().top());
}
