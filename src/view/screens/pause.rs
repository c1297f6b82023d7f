//! The pause menu.

use super::{CAN_QUIT, Go, PAGES, Screen};
use crate::run::Action;
use crate::view::canvas::{Rect, STAGE};
use crate::view::input::Command;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Request, Shell};

/// See the module.
#[derive(Default)]
pub struct Pause {
    resigning: bool,
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let pages: Vec<_> = PAGES.iter().filter(|page| page.on_pause).collect();
        let rows = pages.len() + 3 + usize::from(CAN_QUIT);
        let panel = Rect::around(STAGE.at(0.5, 0.52), 400.0, 100.0 + 60.0 * rows as f64);
        ui.dim();
        ui.panel(panel);
        ui.ribbon(Rect::around(panel.at(0.5, 0.0), 280.0, 58.0), "Paused", TOMATO);
        let mut inside = panel.pad(28.0, 16.0);
        inside.cut_top(32.0);
        let seed = shell.scene().map_or(String::new(), |scene| scene.run.seed.to_string());
        let foot = inside.cut_bottom(36.0);
        ui.gist(foot.pad(0.0, 4.0), &format!("Seed {seed}"), CAPTION.center());
        if ui.take(Command::Copy) {
            ui.requests.push(Request::Copy(seed));
        }

        let mut row = || inside.cut_top(60.0).pad(0.0, 4.0);
        let resume = Button::new("Resume").icon("play").color(MINT).key(Command::Back);
        let mut go = Go::back_if(ui.button(row(), resume) || ui.take(Command::Pause));
        for page in pages {
            if ui.button(row(), Button::new(page.label).icon(page.icon)) {
                go = Go::Open((page.open)(ui, shell));
            }
        }
        if ui.button(row(), Button::new("Save and leave").icon("save")) {
            shell.save();
            shell.game = None;
            go = Go::Title;
        }
        if CAN_QUIT && ui.button(row(), Button::new("Save and quit").icon("exit-door")) {
            ui.requests.push(Request::Quit);
        }
        self.resigning |= ui.button(row(), Button::new("Give up").icon("skull-crossed-bones"));

        if self.resigning {
            let answers = [Button::new("Give up").color(TOMATO), "Keep playing".into()];
            let answer = ui.dialog("Give up?", "This ends the run as a defeat.", &answers);
            ui.prefer();
            self.resigning = answer.is_none();
            if answer == Some(0) {
                shell.act(ui, &Action::Resign);
                go = Go::Back;
            }
        }
        go
    }
}
