//! Finished runs, with their seeds and replays, and the player's records.

mod records;

use super::{Go, Screen, Watch};
use crate::hook::{Catalog, Id, Scripts};
use crate::record::{Replay, Store};
use crate::view::Shell;
use crate::view::art::Card;
use crate::view::calendar::ago;
use crate::view::canvas::{Color, Rect, Text};
use crate::view::profile::Finished;
use crate::view::show::gauge;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

/// See the module.
pub struct History {
    tab: usize,
    /// A place in the history.
    chosen: usize,
}

impl History {
    /// With what other open games have added.
    pub fn new(shell: &mut Shell) -> Self {
        shell.profile.sync();
        Self { tab: 0, chosen: 0 }
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (mut inside, back) = ui.page("History");
        let head = inside.cut_top(50.0);
        ui.tabs(Rect::around(head.center(), 560.0, head.h), &mut self.tab, &["Runs", "Records"]);
        inside.cut_top(16.0);
        let go = if self.tab == 0 {
            self.runs(ui, shell, inside)
        } else {
            records::show(ui, shell, inside);
            Go::Stay
        };
        if back { Go::Back } else { go }
    }
}

impl History {
    fn runs(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) -> Go {
        let history = &shell.profile.history;
        let Some(chosen) = history.get(self.chosen).or(history.first()).cloned() else {
            ui.nothing_yet(
                area,
                "scroll-unfurled",
                "No finished runs yet",
                "Each one is kept here, with its seed and its replay.",
            );
            return Go::Stay;
        };
        ui.list("runs", area.cut_left(600.0), history.len(), 64.0, |ui, place, rect| {
            let response = ui.row(rect, &history[place].seed, place == self.chosen);
            line(ui, shell, &history[place], rect.pad(12.0, 6.0));
            if ui.picks(response) {
                self.chosen = place;
            }
        });
        area.cut_left(22.0);
        details(ui, shell, &chosen, area)
    }
}

/// A definition's name, or its id if its mod is gone.
pub(super) fn name_of(catalog: &Catalog, id: Id) -> &str {
    catalog.get(id).map_or(id.as_str(), |def| &def.name)
}

/// Such as "Apprentice on Oak", or the mode's name if it has no kits.
pub(super) fn title_of(catalog: &Catalog, setup: &crate::run::Setup) -> String {
    let kit = setup.kit.or(setup.mode).map_or("", |id| name_of(catalog, id));
    setup.difficulty.map_or(kit.into(), |level| format!("{kit} on {}", name_of(catalog, level)))
}

fn is_arcade(shell: &Shell, run: &Finished) -> bool {
    shell.profile.modes.get(&run.mode).is_some_and(|records| records.arcade)
}

fn outcome(shell: &Shell, run: &Finished) -> (String, Color) {
    match run {
        Finished { endless: true, .. } => (format!("Endless {}", run.ante), BRASS),
        Finished { won: true, .. } => ("Victory".into(), BRASS),
        _ if is_arcade(shell, run) => ("Arcade".into(), PLUM),
        _ => (format!("Ante {}", run.ante), TOMATO),
    }
}

fn line(ui: &mut Ui, shell: &Shell, run: &Finished, mut rect: Rect) {
    let (catalog, (word, color)) = (shell.vm.catalog(), outcome(shell, run));
    let picture = rect.cut_left(60.0).at(0.42, 0.5);
    catalog.get(run.kit.unwrap_or(run.mode)).into_iter().for_each(|def| ui.token(def, picture, 50.0));
    ui.tag(Rect::around(rect.cut_right(104.0).center(), 104.0, 28.0), &word, color);
    ui.text(rect.cut_right(150.0).pad(12.0, 8.0), &figure(run.score), Text::heading(22.0, PAPER).right());
    ui.gist(rect.cut_top(29.0), &title_of(catalog, &run.setup()), Text::heading(20.0, PAPER));
    let when = ago(run.ended, shell.host.now()) + if run.assisted { "  ·  Assisted" } else { "" };
    ui.text(rect, &when, CAPTION);
}

fn details(ui: &mut Ui, shell: &mut Shell, run: &Finished, mut area: Rect) -> Go {
    let (buttons, catalog) = (area.cut_bottom(56.0), shell.vm.catalog());
    area.cut_bottom(14.0);
    let seed = area.cut_bottom(50.0);
    area.cut_bottom(12.0);
    if is_arcade(shell, run) {
        gauge(ui, area.row(0, 2, 12.0), "Score", run.score, PAPER);
        gauge(ui, area.row(1, 2, 12.0), "Best", shell.profile.best(run.mode), BRASS);
    } else {
        let held = run.trinkets.iter().filter_map(|id| catalog.get(*id)).take(16);
        ui.trinket_shelf(
            area.cut_bottom(112.0),
            &held.map(|def| Card::new(def, catalog)).collect::<Vec<_>>(),
        );
        area.cut_bottom(12.0);
        let figures = [
            ("Ante", run.ante.into(), PAPER),
            ("Drops", run.drops.into(), SKY),
            ("Best drop", run.best_drop, TOMATO),
            ("Total score", run.score, BRASS),
        ];
        for (index, (label, value, color)) in figures.into_iter().enumerate() {
            gauge(ui, area.row(index / 2, 2, 12.0).column(index % 2, 2, 12.0), label, value, color);
        }
    }

    ui.seed_line(seed, &run.seed, &[(run.assisted, "Assisted")]);

    let watch =
        ui.button(buttons.column(0, 2, 12.0), Button::new("Watch replay").icon("film-strip").color(PLUM));
    let again = Button::new("Play this seed").icon("play").color(MINT);
    if ui.button(buttons.column(1, 2, 12.0), again) {
        return shell.start(ui, &run.setup());
    }
    match watch.then(|| Replay::load(&*shell.host, &Store::replays(&*shell.host).join(&run.replay))) {
        Some(Ok(replay)) => return Watch::open(ui, &replay),
        Some(Err(error)) => ui.warn(format!("The replay cannot be opened. {error}.")),
        None => {}
    }
    Go::Stay
}
