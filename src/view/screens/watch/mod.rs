//! Watching a recording: the last drop again, or a whole run with pause, speed and jumps. It plays from
//! the journal and runs no script, through the same [`Show`] as live play.

mod interlude;

use super::{Go, Screen};
use crate::math::Vec2;
use crate::record::{Player, Replay};
use crate::run::Event;
use crate::view::art::Cabinet;
use crate::view::canvas::{Rect, STAGE};
use crate::view::input::Command;
use crate::view::show::{Aiming, Show, layout};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Scene, Shell};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The factor on the clock while fast-forward is held.
const FAST: f64 = 4.0;
/// A whole run is drawn this much smaller, which leaves room for the controls.
const SHRINK: f64 = 0.9;
const CONTROLS: Rect = Rect::new(14.0, 648.0, 1252.0, 64.0);

/// See the module.
pub struct Watch {
    player: Player,
    show: Show,
    /// A whole run has controls. A single drop closes by itself.
    whole: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// The launcher's angle on its way to the next aim.
    degrees: f64,
}

impl Watch {
    /// For one drop.
    pub fn new(player: Player) -> Self {
        let degrees = player.aim().unwrap_or_default().degrees();
        Self { player, show: Show::new(Cabinet::PLAY), whole: false, speed: 2, degrees }
    }

    /// Goes to a whole replay, or says why not.
    pub fn open(ui: &mut Ui, replay: &Replay) -> Go {
        match Player::new(replay) {
            Ok(player) => Go::Open(Box::new(Self { whole: true, ..Self::new(player) })),
            Err(error) => {
                ui.warn(format!("The replay cannot be shown: {error}."));
                Go::Stay
            }
        }
    }

    fn is_over(&self) -> bool {
        self.player.is_finished() && !self.show.is_busy()
    }

    fn play(&mut self, ui: &mut Ui) {
        let fast = if ui.controls.held(Command::FastForward) { FAST } else { 1.0 };
        let speed = if self.whole { SPEEDS[self.speed] } else { ui.settings.game_speed };
        let seconds = if self.player.paused { 0.0 } else { ui.seconds() * speed * fast };
        if !self.show.is_busy() {
            let steps = self.show.steps(self.player.run(), seconds);
            self.player.advance(steps);
        }
        let events = self.player.drain();
        if events.iter().any(|event| matches!(event, Event::Launch { .. }))
            && let Some((ahead, coming)) = self.player.rest_of_drop()
        {
            self.show.foresee_in(self.player.run(), &ahead, &coming);
        }
        self.show.watch(events);
        self.show.update(ui, Scene { run: self.player.run(), scripts: &*self.player.scripts() }, seconds);
        let aim = self.player.aim().unwrap_or(self.player.run().drop.aim).degrees();
        self.degrees =
            aim + (self.degrees - aim) * if self.show.is_busy() { 1.0 } else { (-12.0 * seconds).exp() };
    }

    fn seek(&mut self, drop: u32) {
        self.player.seek(drop);
        self.show = Show::new(Cabinet::PLAY);
        self.degrees = self.player.aim().unwrap_or_default().degrees();
    }

    /// True if the player asks to leave.
    fn controls(&mut self, ui: &mut Ui) -> bool {
        let (drop, drops, over) = (self.player.current_drop(), self.player.drops(), self.is_over());
        ui.panel(CONTROLS);
        let mut inside = CONTROLS.pad(10.0, 8.0);
        let mut slot = |width: f64| Rect { w: width, ..inside.cut_left(width + 8.0) };
        let back = ui.button(slot(150.0), Button::new("Back").icon("left").key(Command::Back));
        let tool = |label, icon, key| Button::new(label).only_icon(icon).key(key);
        let mut wanted = None;
        if ui.button(slot(70.0), tool("Previous drop", "backward", Command::Previous)) {
            // Between rounds, the drop before is the one last shown.
            let between = !self.player.run().in_round() || over;
            wanted = Some(drop.saturating_sub((!between).into()));
        }
        let (label, icon) = match self.player.paused {
            _ if over => ("Watch again", "cycle"),
            true => ("Play", "play"),
            false => ("Pause", "pause"),
        };
        if ui.button(slot(100.0), tool(label, icon, Command::Pause).color(MINT)) {
            self.player.paused = !self.player.paused && !over;
            wanted = over.then_some(0);
        }
        ui.prefer();
        let play = ui.controls().last().map_or(0, |control| control.id);
        let last = (drop >= drops).then_some("This is the last drop.");
        if ui.button(slot(70.0), tool("Next drop", "forward", Command::Next).refused(last)) {
            wanted = Some(drop + 1);
        }
        let label = format!("Speed ×{}", SPEEDS[self.speed]);
        if ui.button(slot(170.0), Button::new(&label)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let (mut place, shown) = (f64::from(drop), format!("{drop}/{drops}"));
        if ui.slider(inside, "Jump to drop", &mut place, (0.0..=f64::from(drops.max(1)), 1.0), &shown) {
            wanted = Some(place as u32);
        }
        // The slider takes Left and Right, so Down is the way back along the row.
        if ui.focused().is_some_and(|control| control.rect == inside) && ui.take(Command::Down) {
            ui.set_focus(play);
        }
        wanted.into_iter().for_each(|drop| self.seek(drop));
        back
    }
}

impl Screen for Watch {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut Shell) -> Go {
        self.play(ui);
        let scripts = self.player.scripts();
        let scene = Scene { run: self.player.run(), scripts: &*scripts };
        ui.backdrop(scene.scenery());
        ui.push(STAGE.at(0.5, 0.0), if self.whole { SHRINK } else { 1.0 }, Vec2::ZERO, 1.0);
        let aiming = self.player.aim().map(|_| Aiming { degrees: self.degrees, guide: None });
        let between = self.whole && !self.show.is_busy() && (!scene.run.in_round() || self.is_over());
        if between {
            interlude::show(ui, scene, &self.player);
        } else {
            self.show.table(ui, scene, aiming, 1.0);
        }
        let stop = Button::new("Stop watching").color(PLUM).key(Command::Back);
        let stopped = !self.whole && (ui.button(layout::TOOLS, stop) || self.is_over());
        self.show.hud(ui, scene);
        if self.whole {
            ui.ribbon(layout::TOOLS.pad(44.0, 4.0).moved(0.0, -2.0), "Replay", PLUM);
        }
        self.show.flyers(ui);
        ui.pop();
        Go::back_if(stopped || self.whole && self.controls(ui))
    }
}
