//! Each setting once: its name, its explanation, its control and its field.

use crate::view::canvas::Rect;
use crate::view::settings::Settings;
use crate::view::sound::Cue;
use crate::view::theme::{BRASS, DUSK};
use crate::view::ui::Ui;
use std::ops::RangeInclusive;

pub(super) struct Tab {
    pub name: &'static str,
    /// At most six.
    pub rows: &'static [Row],
}

pub(super) struct Row {
    pub label: &'static str,
    pub help: &'static str,
    pub sample: Sample,
    editor: Editor,
}

/// The picture beside a setting.
pub(super) enum Sample {
    Icon(&'static str),
    /// The left stick and its dead zone, live.
    Stick,
    Pegs,
}

enum Editor {
    Switch(fn(&mut Settings) -> &mut bool),
    /// With its range and step. It reads as a percentage.
    Slider(fn(&mut Settings) -> &mut f64, RangeInclusive<f64>, f64),
    Lessons,
}

use Editor::{Lessons, Slider, Switch};
use Sample::Icon;

const fn row(label: &'static str, sample: Sample, editor: Editor, help: &'static str) -> Row {
    Row { label, help, sample, editor }
}

#[rustfmt::skip]
pub(super) const TABS: &[Tab] = &[
    Tab { name: "Game", rows: &[
        row("Game speed", Icon("hourglass"), Slider(|s| &mut s.game_speed, Settings::GAME_SPEED, 0.25),
            "How fast drops play. The same aim gives the same drop at any speed."),
        row("Fast-forward stays on", Icon("forward"), Switch(|s| &mut s.toggle_fast_forward),
            "On: one press starts fast-forward, and another stops it. Off: it lasts while you hold the button."),
        row("Pause when away", Icon("pause"), Switch(|s| &mut s.auto_pause),
            "A round pauses when the window loses focus or the pad is unplugged."),
        row("Unlock everything", Icon("padlock"), Switch(|s| &mut s.unlock_all),
            "Opens every kit and difficulty level. Your runs still count, and switching it off loses nothing."),
        row("Show the lessons again", Icon("light-bulb"), Lessons,
            "Brings back the notes that teach aiming, scoring and the shop."),
    ] },
    Tab { name: "Display", rows: &[
        row("Full screen", Icon("expand"), Switch(|s| &mut s.fullscreen),
            "Fills the whole display. Alt and Enter do the same from anywhere."),
        row("Text size", Icon("magnifying-glass"), Slider(|s| &mut s.text_size, Settings::TEXT_SIZE, 0.05),
            "Text grows by this much wherever it has room."),
        row("Screen shake", Icon("unlit-bomb"), Slider(|s| &mut s.shake, 0.0..=1.0, 0.1),
            "How hard blasts and big scores shake the table."),
        row("Reduced motion", Icon("feather"), Switch(|s| &mut s.reduced_motion),
            "No shake, zoom, trails, confetti or sliding panels, and the title screen stands still."),
        row("High contrast", Sample::Pegs, Switch(|s| &mut s.high_contrast),
            "A plain dark table and backdrop, and a white edge on every peg in play."),
    ] },
    Tab { name: "Sound", rows: &[
        row("Master volume", Icon("speaker"), Slider(|s| &mut s.volumes.master, 0.0..=1.0, 0.05),
            "Everything that you hear."),
        row("Music", Icon("musical-notes"), Slider(|s| &mut s.volumes.music, 0.0..=1.0, 0.05),
            "The band, which follows the game."),
        row("Effects", Icon("sparkles"), Slider(|s| &mut s.volumes.effects, 0.0..=1.0, 0.05),
            "Pegs, coins, trinkets and menus."),
    ] },
    Tab { name: "Controls", rows: &[
        row("Aim sensitivity", Icon("bullseye"), Slider(|s| &mut s.aim_sensitivity, Settings::AIM_SENSITIVITY, 0.25),
            "How fast keys and the stick turn the launcher or move a paddle."),
        row("Stick dead zone", Sample::Stick, Slider(|s| &mut s.dead_zone, Settings::DEAD_ZONE, 0.02),
            "A stick does nothing inside the red circle. Raise it if the dot drifts when you let go."),
        row("Rumble", Icon("gamepad"), Slider(|s| &mut s.rumble, 0.0..=1.0, 0.1),
            "How hard the pad shakes."),
    ] },
];

impl Row {
    pub fn edit(&self, ui: &mut Ui, rect: Rect) {
        match &self.editor {
            Switch(field) => {
                let mut on = *field(&mut ui.settings);
                ui.toggle(rect, self.label, &mut on);
                *field(&mut ui.settings) = on;
            }
            Slider(field, range, step) => {
                let (mut value, rumble) = (*field(&mut ui.settings), ui.settings.rumble);
                let shown = format!("{:.0}%", value * 100.0);
                ui.slider(rect, self.label, &mut value, (range.clone(), *step), &shown);
                *field(&mut ui.settings) = value;
                if ui.settings.rumble != rumble {
                    ui.rumble(1.0, 0.15);
                }
            }
            Lessons => {
                let (response, slot) = ui.labelled_row(rect, self.label, 0.2);
                let waiting = ui.settings.taught.is_empty();
                let color = if waiting { DUSK } else { BRASS };
                ui.tag(
                    Rect::around(slot.center(), slot.w, 32.0),
                    if waiting { "Ready" } else { "Bring back" },
                    color,
                );
                if response.activated {
                    ui.settings.taught.clear();
                    ui.play(Cue::Confirm);
                }
            }
        }
    }

    /// Gives the setting its default.
    pub fn reset(&self, settings: &mut Settings) {
        match self.editor {
            Switch(field) => *field(settings) = *field(&mut Settings::default()),
            Slider(field, ..) => *field(settings) = *field(&mut Settings::default()),
            Lessons => {}
        }
    }
}
