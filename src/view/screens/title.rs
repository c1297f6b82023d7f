//! The title screen: Continue, the modes, the other pages, and the bot at play.

use super::attract::Attract;
use super::saves::Saves;
use super::{CAN_QUIT, Go, PAGES, Screen};
use crate::hook::{Kind, Scripts};
use crate::lua::Vm;
use crate::math::Vec2;
use crate::record::Summary;
use crate::run::Setup;
use crate::view::art::{Scenery, icon_name};
use crate::view::canvas::Rect;
use crate::view::input::Command;
use crate::view::sound::Mood;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Request, Shell};
use std::rc::Rc;

/// See the module.
#[derive(Default)]
pub struct Title {
    /// The unfinished runs, the latest first, once they have been looked for.
    saves: Option<Vec<Summary>>,
    /// With the scripts that it was started under.
    attract: Option<(Rc<Vm>, Option<Attract>)>,
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        ui.mood = Mood::Title;
        ui.backdrop(Scenery::FAIR);
        self.attract.take_if(|(vm, _)| !Rc::ptr_eq(vm, &shell.vm));
        let (vm, attract) = self.attract.get_or_insert_with(|| (shell.vm.clone(), Attract::new(shell)));
        if attract.as_mut().is_some_and(|attract| !attract.frame(ui, &**vm)) {
            self.attract = None;
        }
        ui.logo(Vec2::new(356.0, 186.0), 1.0);
        let go = self.menu(ui, shell);
        if !matches!(go, Go::Stay) {
            self.saves = None;
        }
        go
    }
}

impl Title {
    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let vm = shell.vm.clone();
        let modes: Vec<_> = vm.catalog().of_kind(Kind::Mode).filter(|mode| !mode.hidden).collect();
        let pages: Vec<_> = PAGES.iter().filter(|page| page.on_title).collect();
        let mut area = Rect::new(116.0, 326.0, 480.0, 372.0);
        let mut go = Go::Stay;

        let saves = self.saves.get_or_insert_with(|| shell.store.saves());
        if let Some(latest) = saves.first() {
            let help = latest
                .run
                .as_ref()
                .map_or(String::new(), |run| format!("Ante {}, seed {:.40}", run.ante, run.seed));
            let button = Button::new("Continue").icon("play").color(BRASS).help(&help);
            let mut row = area.cut_top(72.0).pad(0.0, 4.0);
            let list = row.cut_right(80.0).pad(4.0, 0.0).moved(4.0, 0.0);
            if ui.button(row, button) {
                go = Saves::resume(shell, &latest.path);
            }
            if ui.button(list, Button::new("Unfinished runs").only_icon("save")) {
                go = super::open("saves", ui, shell);
            }
            if saves.len() > 1 {
                let badge = Rect::around(list.at(0.92, 0.06), 36.0, 26.0);
                ui.tag(badge, &saves.len().to_string(), TOMATO);
            }
        }
        let (lower, columns) =
            ((pages.len() + 1).div_ceil(3) as f64 * 56.0, if modes.len() > 2 { 2 } else { 1 });
        let height = (modes.len().div_ceil(columns) as f64 * 72.0).min(area.h - lower - 8.0);
        ui.grid(
            "modes",
            area.cut_top(height).pad(0.0, 4.0),
            modes.len(),
            (columns, 64.0),
            |ui, index, rect| {
                let mode = modes[index];
                let (help, icon) = (
                    vm.catalog().text(mode, &Default::default(), 1.0),
                    mode.icon.as_deref().unwrap_or("play"),
                );
                let icon = icon_name(mode, icon);
                let button = Button::new(if index == 0 && !mode.arcade { "New Run" } else { &mode.name })
                    .icon(&icon)
                    .color(if index == 0 { MINT } else { PLUM })
                    .help(&help);
                if ui.button(rect, button) {
                    shell.mode = Some(mode.id);
                    go = match super::page("new-run").filter(|_| !mode.arcade) {
                        Some(page) => Go::Open((page.open)(ui, shell)),
                        None => {
                            let setup = Setup { mode: Some(mode.id), ..Setup::new(&shell.fresh_seed()) };
                            shell.start(ui, &setup)
                        }
                    };
                }
            },
        );
        area.cut_top(8.0);
        let count = pages.len() + usize::from(CAN_QUIT);
        let cell = |index: usize| {
            let in_row = (count - index / 3 * 3).min(3);
            Rect { y: area.y + 56.0 * (index / 3) as f64, h: 48.0, ..area }.column(index % 3, in_row, 8.0)
        };
        for (index, page) in pages.iter().enumerate() {
            if ui.button(cell(index), Button::new(page.label).icon(page.icon)) {
                go = Go::Open((page.open)(ui, shell));
            }
        }
        if CAN_QUIT && ui.button(cell(pages.len()), Button::new("Quit").icon("exit-door")) {
            ui.requests.push(Request::Quit);
        }
        if ui.take(Command::Workshop) { super::open("workshop", ui, shell) } else { go }
    }
}
