//! A round: aiming, launching, looking around, and the boss's entrance.

use super::{Intent, Play};
use crate::math::Vec2;
use crate::run::{Action, Phase};
use crate::view::Scene;
use crate::view::art::{Temper, color_of};
use crate::view::canvas::{Path, Rect, STAGE, Text};
use crate::view::input::{self, Command, Device};
use crate::view::show::Aiming;
use crate::view::theme::*;
use crate::view::ui::{Button, Event, Ui};

/// Seconds for which a boss holds the stage, unless the player cuts it short.
const ENTRANCE: f64 = 3.4;

impl Play {
    pub(super) fn round(&mut self, ui: &mut Ui, scene: Scene) {
        let (run, cabinet) = (scene.run, self.show.cabinet);
        if !self.introduced {
            let cuts = |event: &Event| match event {
                Event::Press(press) => matches!(press.command, Command::Confirm | Command::Back),
                event => *event == Event::Down(input::Button::Left),
            };
            self.introduced = ui.take_if(cuts).is_some() || ui.age() > ENTRANCE;
        }
        let was_inspecting = self.inspecting;
        self.inspecting ^= ui.take(Command::Inspect) || self.inspecting && ui.take(Command::Back);
        self.inspecting &= ui.device() != Device::Mouse;

        let aiming = run.phase == Phase::Aim && !self.show.is_busy();
        if self.inspecting {
            let launcher = Rect::around(cabinet.to_stage(run.rules.launcher()), 56.0, 56.0);
            self.inspecting = !ui.control(launcher, "Aim").activated;
        } else {
            self.aim.steer(ui, &run.rules, cabinet);
            if run.phase == Phase::Flight {
                self.steer_paddle(ui, scene);
            }
            let confirmed = ui.take(Command::Confirm);
            let board = ui.control(cabinet.field, "Launch");
            if ui.device() != Device::Mouse && ui.live() {
                ui.set_focus(board.id);
            }
            if confirmed || board.activated {
                self.press(scene, aiming);
            }
        }

        let degrees = self.aim.aim().degrees();
        let guide = (aiming && run.rules.guide).then(|| self.aim.guide(scene));
        let pointed = (run.phase == Phase::Aim).then_some(Aiming { degrees, guide });
        let entrance = if run.round.used == 0 { ui.entrance(0.05, 0.7) } else { 1.0 };
        self.show.table(ui, scene, pointed, entrance);
        if self.introduced && (self.inspecting || aiming) {
            self.show.table_tips(ui, scene, self.inspecting);
        }
        if ui.focused().is_some_and(|control| control.label == "Aim") {
            ui.halo(Rect::around(cabinet.to_stage(run.rules.launcher()), 56.0, 56.0), 28.0);
        }
        if self.inspecting && !was_inspecting {
            let first = run.trinkets().first().or(run.bag().first());
            first.into_iter().for_each(|item| ui.set_focus(ui.id(("item", item.uid.0))));
        }
        if aiming && self.aim.is_hinted() {
            let rect = Rect::around(cabinet.field.at(0.78, 0.06), 220.0, 44.0);
            ui.raise();
            if ui.button(
                rect,
                Button::new("Aim it myself")
                    .icon("light-bulb")
                    .help("The bot has aimed. Launch to take its shot."),
            ) {
                self.aim.drop_hint();
            }
        }
    }

    /// The launch button.
    fn press(&mut self, scene: Scene, aiming: bool) {
        if aiming {
            self.aim.drop_hint();
            self.act(Action::Launch(self.aim.aim()));
        } else if scene.run.phase == Phase::Flight {
            self.act(Action::Press);
        } else {
            self.hurried = true;
        }
    }

    /// What covers a round.
    pub(super) fn over_the_round(&mut self, ui: &mut Ui, scene: Scene) {
        if !self.introduced {
            boss_entrance(ui, scene);
        }
        if self.asking_hint {
            let text = "The bot will aim this drop for you. The run will be marked as assisted.";
            let answer =
                ui.dialog("Take a hint?", text, &[Button::new("Take it").color(MINT), "No thanks".into()]);
            self.asking_hint = answer.is_none();
            if answer == Some(0) {
                self.intent = Some(Intent::Hint);
            }
        }
    }
}

/// A playbill across the stage.
fn boss_entrance(ui: &mut Ui, scene: Scene) {
    let Some(boss) = scene.boss() else { return };
    let leaving = if ui.settings.reduced_motion { 0.0 } else { ui.entrance(ENTRANCE - 0.25, 0.25) };
    let (color, bleed) = (color_of(boss.def), ui.viewport.bleed().intersect(STAGE.inset(-2000.0)));
    let band = Rect { y: 215.0, h: 290.0, ..bleed };
    ui.raise();
    let open = ease_out(ui.entrance(0.0, 0.25)) * (1.0 - leaving);
    ui.push_clip(Rect::around(band.center(), band.w, (band.h + 30.0) * open));
    let face = Vec2::new(380.0, 362.0);
    ui.stamp(Vec2::ZERO, ("playbill", band, color), |pen| {
        pen.fill(&Path::rect(band.pad(0.0, -12.0), 0.0), INK);
        pen.fill(&Path::rect(band.pad(0.0, -8.0), 0.0), BRASS);
        pen.fill(&Path::rect(band.pad(0.0, -3.0), 0.0), INK);
        pen.clipped(&Path::rect(band, 0.0), |pen| {
            pen.fill(&Path::rect(band, 0.0), color.mix(INK, 0.72));
            sunburst(pen, face, 14, 5000.0, color.alpha(0.14));
            halftone(pen, Rect { y: 380.0, h: 125.0, ..band }, 16.0, INK.alpha(0.4));
        });
    });
    let slide = |ui: &mut Ui, delay: f64, from: f64| {
        let offset = Vec2::new(from * (1.0 - ease_back(ui.entrance(delay, 0.4))), 0.0);
        let alpha = ui.entrance(delay, 0.01).ceil();
        ui.push(Vec2::ZERO, 1.0, offset, alpha);
    };
    slide(ui, 0.05, -500.0);
    ui.face(boss.def, face, 230.0, Temper::Smug, Some(Vec2::new(900.0, 420.0)));
    ui.pop();
    slide(ui, 0.2, 600.0);
    ui.tag(Rect::new(540.0, 244.0, 130.0, 32.0), if boss.def.finale { "Finale" } else { "Boss" }, TOMATO);
    ui.text(Rect::new(540.0, 282.0, 560.0, 84.0), &boss.def.name, Text::heading(68.0, PAPER).outlined(INK));
    ui.text(Rect::new(540.0, 378.0, 560.0, 112.0), &boss.text, Text::body(24.0, PAPER).rich().top());
    ui.pop();
    ui.pop();
    ui.hide_tip();
}
