//! Watching a recording: the last drop again, or a whole run.

use super::{Go, Screen};
use crate::record::{Player, Replay};
use crate::view::art::Cabinet;
use crate::view::input::Command;
use crate::view::show::{Aiming, Show, layout};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Scene, Shell};

/// See the module.
pub struct Watch {
    player: Player,
    show: Show,
}

impl Watch {
    pub fn new(player: Player) -> Self {
        Self { player, show: Show::new(Cabinet::PLAY) }
    }

    /// Goes to a whole replay, or says why not.
    pub fn open(ui: &mut Ui, replay: &Replay) -> Go {
        match Player::new(replay) {
            Ok(player) => Go::Open(Box::new(Self::new(player))),
            Err(error) => {
                ui.warn(format!("The replay cannot be shown: {error}."));
                Go::Stay
            }
        }
    }
}

impl Screen for Watch {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut Shell) -> Go {
        let fast = if ui.controls.held(Command::FastForward) { 4.0 } else { 1.0 };
        let seconds = ui.seconds() * ui.settings.game_speed * fast;
        if !self.show.is_busy() {
            let steps = self.show.steps(self.player.run(), seconds);
            self.player.advance(steps);
        }
        self.show.watch(self.player.drain());
        let scripts = self.player.scripts();
        let scene = Scene { run: self.player.run(), scripts: &*scripts };
        self.show.update(ui, scene, seconds);

        ui.backdrop(scene.scenery());
        let aiming = self.player.aim().map(|aim| Aiming { degrees: aim.degrees(), guide: None });
        self.show.table(ui, scene, aiming, 1.0);
        let back = ui.button(layout::TOOLS, Button::new("Stop watching").color(PLUM).key(Command::Back));
        self.show.hud(ui, scene);
        self.show.flyers(ui);
        Go::back_if(back || self.player.is_finished() && !self.show.is_busy())
    }
}
