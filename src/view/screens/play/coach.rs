//! Teaching: a short note at the moment when each idea first matters. A note never stops play, and
//! goes for good once the player has done the thing.

use super::{Play, Stage};
use crate::math::Vec2;
use crate::run::{Action, Phase, Run};
use crate::view::Scene;
use crate::view::canvas::{Path, Rect, Text};
use crate::view::input::{Command, Device};
use crate::view::show::layout;
use crate::view::theme::*;
use crate::view::ui::Ui;

/// Notes that the player has shown, by an action in `run`, that a lesson is learnt.
pub(super) fn learn(ui: &mut Ui, run: &Run, action: &Action) {
    let lesson = match action {
        Action::Launch(_) if run.round.used == 0 && run.trinkets().len() > 1 => "order",
        Action::Launch(_) => ["aim", "score", "look"][run.round.used.min(2) as usize],
        Action::Move(..) => "order",
        Action::Buy(_) | Action::Continue if run.phase == Phase::Shop => "shop",
        _ => return,
    };
    ui.settings.taught.insert(lesson.into());
}

impl Play {
    pub(super) fn coach(&mut self, ui: &mut Ui, scene: Scene, stage: Stage) {
        let run = scene.run;
        let key = |command| ui.prompt(command).unwrap_or_default();
        let aiming =
            stage == Stage::Round && run.phase == Phase::Aim && !self.show.is_busy() && self.introduced;
        let mouse = ui.device() == Device::Mouse;
        let rack = layout::RACK.at(0.0, 0.1);
        let (lesson, tip, side) = match run.round.used {
            _ if stage == Stage::Shop => ("shop", layout::LEDGER.at(1.04, 0.7), -1.0),
            _ if !aiming || self.inspecting => return,
            0 if run.trinkets().len() > 1 => ("order", rack, -1.0),
            0 => ("aim", self.show.cabinet.to_stage(run.rules.launcher()) + Vec2::new(38.0, 6.0), 1.0),
            1 => ("score", layout::ROUND.at(1.0, 0.22), 1.0),
            _ => ("look", rack, -1.0),
        };
        if ui.settings.taught.contains(lesson) {
            return;
        }
        let text = match (lesson, ui.device()) {
            ("aim", Device::Mouse) => {
                "Move the mouse to aim, click to launch. The dots show the real path.".into()
            }
            ("aim", Device::Pad) => format!(
                "Aim with the stick, launch with {}. The dots show the real path.",
                key(Command::Confirm)
            ),
            ("aim", _) => format!(
                "Aim with {} and {}, launch with {}. The dots show the real path.",
                key(Command::Left),
                key(Command::Right),
                key(Command::Confirm)
            ),
            ("score", _) => "A drop scores points × mult. Reach the target before your drops run out.".into(),
            ("look", _) if mouse => {
                "Rest the mouse on any peg to see what it does. The wheel aims finely.".into()
            }
            ("look", _) => format!(
                "{} shows what each peg does. Hold {} to aim finely.",
                key(Command::Inspect),
                key(Command::FineAim)
            ),
            ("order", _) => format!(
                "Trinkets act from the top down, so put ×2 mult below +4 mult. {}",
                if mouse { "Drag to reorder." } else { "Choose one to move it." }
            ),
            _ => "Spend your winnings. A trinket works on every drop for the rest of the run.".to_owned(),
        };
        note(ui, tip, side, &text);
    }
}

/// A speech bubble whose tail touches `tip`, on its right for a `side` of 1 and its left for -1.
fn note(ui: &mut Ui, tip: Vec2, side: f64, text: &str) {
    let style = Text::body(17.0, INK).rich();
    let size = ui.measure(text, style, 216.0);
    let (w, h) = (size.x.ceil() + 30.0, size.y.ceil() + 24.0);
    let lowered = (h / 2.0 + 8.0 - tip.y).max(0.0);
    let bubble = Rect::around(Vec2::new(side * (w / 2.0 + 14.0), lowered), w, h);
    let grown = ease_back(ui.arrival(text, 0.5, 0.3));
    ui.raise();
    ui.push(tip, grown, Vec2::ZERO, 1.0);
    ui.stamp(tip, ("note", bubble), |pen| {
        let tail = Path::polygon([Vec2::ZERO, Vec2::new(side * 20.0, -12.0), Vec2::new(side * 20.0, 12.0)]);
        pen.stroke(&tail, LINE * 2.0, INK);
        slab(pen, bubble, 14.0, BRASS.mix(PAPER, 0.7));
        pen.fill(&tail, BRASS.mix(PAPER, 0.7));
    });
    ui.text(bubble.moved(tip.x, tip.y).pad(14.0, 10.0), text, style);
    ui.pop();
}
