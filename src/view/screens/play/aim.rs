//! Turning the pointer, the keys and the stick into an aim, and keeping the guide for it.

use crate::forecast::{self, Guide};
use crate::hook::Rules;
use crate::math::{Aim, Vec2};
use crate::view::Scene;
use crate::view::art::Cabinet;
use crate::view::input::{Button, Command};
use crate::view::ui::{Event, Ui};

/// Degrees a second: when a key is first held, after it has been held for [`RAMP`] seconds, and in fine aim.
const SLOW: f64 = 8.0;
const QUICK: f64 = 85.0;
const FINE: f64 = 2.5;
const RAMP: f64 = 0.7;
/// Degrees for a tap of a key or a notch of the wheel. Fine aim makes it a tenth.
const NUDGE: f64 = 0.2;

#[derive(Default)]
pub struct Aimer {
    degrees: f64,
    /// Seconds for which the aim has been turning one way: negative to the left.
    turning: f64,
    pointer: Option<Vec2>,
    /// The pointer must leave this spot before it takes the aim back, so that a tremor cannot undo a nudge.
    parked: Option<Vec2>,
    /// While the aim is the bot's, the pointer leaves it alone.
    hinted: bool,
    guide: Option<(Aim, u64, Guide)>,
}

impl Aimer {
    pub fn aim(&self) -> Aim {
        Aim::from_degrees(self.degrees)
    }

    pub fn hint(&mut self, aim: Aim) {
        (self.degrees, self.hinted) = (aim.degrees(), true);
    }

    /// Whether the aim is the bot's.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn drop_hint(&mut self) {
        self.hinted = false;
    }

    /// Call it when the run has changed.
    pub fn forget(&mut self) {
        self.guide = None;
    }

    pub fn guide(&mut self, scene: Scene) -> &Guide {
        let (aim, step) = (self.aim(), scene.run.step);
        self.guide.take_if(|(old_aim, old_step, _)| (*old_aim, *old_step) != (aim, step));
        &self.guide.get_or_insert_with(|| (aim, step, forecast::guide(scene.run, aim, scene.scripts))).2
    }

    pub fn steer(&mut self, ui: &mut Ui, rules: &Rules, cabinet: Cabinet) {
        let (fine, before) =
            (ui.controls.held(Command::FineAim) || ui.controls.button(Button::Right), self.degrees);
        let nudge = NUDGE * if fine { 0.1 } else { 1.0 };
        let is_direction =
            |command| matches!(command, Command::Left | Command::Right | Command::Up | Command::Down);
        if let Some(Event::Press(press)) =
            ui.take_if(|event| matches!(event, Event::Press(press) if is_direction(press.command)))
            && !press.repeat
            && !press.stick
        {
            self.degrees += nudge
                * (f64::from(press.command == Command::Right) - f64::from(press.command == Command::Left));
        }
        let push = if ui.live() { ui.controls.steer() } else { 0.0 };
        self.turning = if push * self.turning > 0.0 { self.turning } else { 0.0 } + push * ui.seconds();
        let ramp = ((self.turning.abs() - 0.1) / RAMP).clamp(0.0, 1.0);
        let speed = if fine { FINE } else { SLOW + (QUICK - SLOW) * ramp };
        self.degrees += push * push.abs() * speed * ui.settings.aim_sensitivity * ui.seconds();

        let pointer = ui.pointer();
        let last = std::mem::replace(&mut self.pointer, pointer);
        if let Some(at) = pointer.filter(|at| cabinet.case().contains(*at)) {
            let notches = ui.take_wheel();
            self.degrees += notches * nudge;
            if fine {
                self.degrees += (at.x - last.unwrap_or(at).x) * 0.02;
            }
            self.parked = if fine || notches != 0.0 {
                Some(at)
            } else {
                self.parked.filter(|spot| (at - *spot).length() < 6.0)
            };
            if ui.pointer_moved() && self.parked.is_none() && !self.hinted {
                self.degrees = through(cabinet.to_board(at) - rules.launcher(), rules);
            }
        }
        self.hinted &= self.degrees == before;
        self.degrees = self.degrees.clamp(-rules.max_angle, rules.max_angle);
    }
}

/// The angle whose flight under gravity alone passes through `offset` from the launcher, or comes nearest.
fn through(offset: Vec2, rules: &Rules) -> f64 {
    let (gravity, speed2) = (rules.gravity, rules.launch_speed.powi(2));
    if gravity < 1.0 || speed2 < 1.0 {
        return offset.x.atan2(offset.y).to_degrees();
    }
    let root =
        (speed2.powi(2) - gravity * (gravity * offset.x.powi(2) - 2.0 * offset.y * speed2)).max(0.0).sqrt();
    (gravity * offset.x).atan2(root - speed2).to_degrees()
}
