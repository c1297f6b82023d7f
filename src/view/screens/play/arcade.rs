//! A round of an arcade mode: the player steers, and launches once. Also the steering that any round
//! has if a script gives it a paddle.

use super::Play;
use crate::run::{Action, Board, Phase};
use crate::sim::Motion;
use crate::view::Scene;
use crate::view::canvas::Rect;
use crate::view::input::{Command, Device};
use crate::view::show::{gauge, layout};
use crate::view::theme::*;
use crate::view::ui::{Button, Event, Ui};

/// How fast a key or a full stick moves the paddle's target, in px/s.
const SPEED: f64 = 950.0;

impl Play {
    pub(super) fn arcade(&mut self, ui: &mut Ui, scene: Scene, best: f64) {
        let (run, cabinet) = (scene.run, self.show.cabinet);
        self.steer_paddle(ui, scene);
        let directions = [Command::Left, Command::Right, Command::Up, Command::Down];
        ui.take_if(|event| matches!(event, Event::Press(press) if directions.contains(&press.command)));
        let waiting = run.phase == Phase::Aim;
        // On a pad, the button marked Start starts.
        let confirmed =
            ui.take(Command::Confirm) || waiting && ui.device() == Device::Pad && ui.take(Command::Pause);
        let mut pressed = ui.control(cabinet.field, "Launch").activated || confirmed;
        self.show.table(ui, scene, None, 1.0);
        if waiting {
            let start = Button::new("Start").color(MINT).icon("play").key(Command::Confirm);
            pressed |= ui.button(Rect::around(cabinet.field.center(), 230.0, 68.0), start);
        }
        if pressed && run.in_round() {
            self.act(if waiting { Action::Launch(Default::default()) } else { Action::Press });
        }

        let panel = Rect { y: layout::ROUND.y, h: 270.0, ..layout::RACK };
        ui.panel(panel);
        let mut inside = panel.inset(16.0);
        gauge(ui, inside.cut_top(100.0), "Best", best.max(scene.score()), BRASS);
        let how = match ui.device() {
            Device::Mouse => "Move the mouse to steer.".into(),
            Device::Pad => "Steer with the left stick.".into(),
            Device::Keyboard => {
                let key = |command| ui.prompt(command).unwrap_or_default();
                format!("Steer with {} and {}.", key(Command::Left), key(Command::Right))
            }
        };
        ui.text(inside.cut_bottom(44.0), &how, CAPTION.center());
        if let Some(mode) = scene.offer(run.mode) {
            ui.text(inside.pad(0.0, 6.0), &mode.text, BODY.rich().center());
        }
    }

    /// Sends steered pegs after the pointer, the keys or the stick.
    pub(super) fn steer_paddle(&mut self, ui: &mut Ui, scene: Scene) {
        let world = &scene.run.board.world;
        let ranges = world.bodies().iter().filter_map(|body| match body.motion {
            Motion::Steered { range, .. } => Some(range.min(Board::WIDTH / 2.0)),
            _ => None,
        });
        let Some(range) = ranges.reduce(f64::max).filter(|_| scene.run.in_round() && ui.live()) else {
            return;
        };
        let pace = if ui.controls.held(Command::FineAim) { 0.35 } else { 1.0 } * ui.settings.aim_sensitivity;
        let pushed = self.paddle + ui.controls.steer() * SPEED * pace * ui.seconds();
        self.paddle = ui.pointer().map_or(pushed, |at| self.show.cabinet.to_board(at).x).clamp(-range, range);
        if self.paddle.round() != world.steering() {
            self.act(Action::Steer(self.paddle.round() as i32));
        }
    }
}
