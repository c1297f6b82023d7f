//! The unfinished runs: going on with one, giving one up, and what can be done when one will not open.

use super::history::title_of;
use super::{Go, Screen};
use crate::hook::Scripts;
use crate::record::{Error, Summary};
use crate::view::Shell;
use crate::view::art::Card;
use crate::view::calendar::ago;
use crate::view::canvas::{Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use std::path::{Path, PathBuf};

/// See the module.
pub struct Saves {
    /// The latest first.
    saves: Vec<Summary>,
    /// A save that the player is being asked about: why it will not open, or `None` to discard it.
    asking: Option<(PathBuf, Option<Error>)>,
}

impl Saves {
    pub fn new(shell: &Shell) -> Self {
        Self { saves: shell.store.saves(), asking: None }
    }

    /// Goes on with the run saved at `path`, or to this screen to say why not.
    pub fn resume(shell: &mut Shell, path: &Path) -> Go {
        match shell.store.resume(path, shell.vm.clone()) {
            Ok(game) => shell.play(game),
            Err(problem) => {
                Go::Open(Box::new(Self { asking: Some((path.into(), Some(problem))), ..Self::new(shell) }))
            }
        }
    }

    /// Asks the waiting question, if there is one, and does what the player answers.
    fn ask(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let Some((path, problem)) = &self.asking else { return Go::Stay };
        let without = matches!(problem, Some(Error::Missing(missing)) if !missing.mode);
        let (mend, way) = match problem {
            None => ("It cannot be brought back. Its replay is kept.", Some("Discard it")),
            Some(Error::Missing(_)) if without => (
                "Bring that back under Mods, or go on without it in a copy. The original save is kept.",
                Some("Go on without"),
            ),
            Some(Error::Missing(_)) => ("Bring that back under Mods. The save is kept.", None),
            Some(Error::Busy) => ("", None),
            Some(_) => ("The save is left as it is.", None),
        };
        let (title, text) = match problem {
            Some(problem) => ("The saved run", format!("It cannot be resumed: {problem}. {mend}")),
            None => ("Discard this run?", mend.into()),
        };
        let answers: Vec<_> =
            way.map(|way| Button::new(way).color(TOMATO)).into_iter().chain(["Back".into()]).collect();
        let Some(answer) = ui.dialog(title, &text, &answers) else {
            ui.prefer();
            return Go::Stay;
        };
        let outcome = match answer + 1 < answers.len() {
            false => Ok(Go::Stay),
            true if without => {
                shell.store.resume_without(path, shell.vm.clone()).map(|game| shell.play(game))
            }
            true => shell.store.discard(path).map(|()| Go::Stay),
        };
        *self = Self::new(shell);
        outcome.unwrap_or_else(|error| {
            ui.warn(format!("That did not work: {error}."));
            Go::Stay
        })
    }
}

impl Screen for Saves {
    fn name(&self) -> &'static str {
        "saves"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (inside, back) = ui.page("Unfinished runs");
        if self.saves.is_empty() {
            ui.nothing_yet(
                inside,
                "save",
                "No unfinished runs",
                "A run saves itself after everything that you do.",
            );
        }
        let mut go = Go::back_if(back);
        ui.list("saves", inside, self.saves.len(), 88.0, |ui, place, rect| {
            let (save, mut inside) = (&self.saves[place], rect.pad(14.0, 10.0));
            ui.well(rect);
            let (discard, resume) = (inside.cut_right(60.0), inside.cut_right(200.0).pad(10.0, 0.0));
            if ui.button(resume.pad(0.0, 6.0), Button::new("Continue").icon("play").color(BRASS)) {
                match shell.store.resume(&save.path, shell.vm.clone()) {
                    Ok(game) => go = shell.play(game),
                    Err(problem) => self.asking = Some((save.path.clone(), Some(problem))),
                }
            }
            if ui.button(discard.pad(0.0, 6.0), Button::new("Discard").only_icon("trash-can")) {
                self.asking = Some((save.path.clone(), None));
            }
            describe(ui, shell, save, inside);
        });
        if matches!(go, Go::Stay) { self.ask(ui, shell) } else { go }
    }
}

fn describe(ui: &mut Ui, shell: &Shell, save: &Summary, mut rect: Rect) {
    let (catalog, picture) = (shell.vm.catalog(), rect.cut_left(78.0).at(0.42, 0.5));
    let Some(run) = &save.run else {
        ui.icon("hazard-sign", picture, 52.0, TOMATO);
        ui.text(rect.cut_top(38.0), "A save that cannot be read", Text::heading(24.0, PAPER));
        return ui.gist(rect, &save.path.display().to_string(), CAPTION);
    };
    let setup = Shell::setup_like(run, "");
    match catalog.get(setup.kit.unwrap_or(run.mode)) {
        Some(def) => ui.token(def, picture, 64.0),
        None => ui.icon("puzzle", picture, 52.0, MIST),
    }
    let mut shelf = rect.cut_right(290.0);
    for def in run.trinkets().iter().take(5).filter_map(|item| catalog.get(item.id)) {
        let cell = Rect::around(shelf.cut_left(56.0).center(), 52.0, 52.0);
        ui.token(def, cell.center(), cell.w);
        if ui.pointer().is_some_and(|at| ui.visible(cell).contains(at)) {
            ui.tip(cell, Card::new(def, catalog).tip());
        }
    }
    rect.cut_right(12.0);
    let arcade = catalog.get(run.mode).is_some_and(|mode| mode.arcade);
    let title =
        title_of(catalog, &setup) + &if arcade { String::new() } else { format!(", ante {}", run.ante) };
    ui.gist(rect.cut_top(38.0), &title, Text::heading(24.0, PAPER));
    let marks = [(run.edited, "  ·  Workshop"), (run.assisted, "  ·  Assisted")]
        .map(|(on, mark)| if on { mark } else { "" });
    let facts = format!("{}{}  ·  Seed {:.40}", ago(save.saved, shell.host.now()), marks.concat(), run.seed);
    ui.gist(rect, &facts, CAPTION);
}
