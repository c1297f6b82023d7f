//! The Workshop: an inspector and test bench for the run in play.
//!
//! While it is open the run is in practice, so its round does not end and it is not saved. Closing
//! it either plays on with the changes, in a run that counts for no record, or puts the run back.

mod catalog;
mod editor;
mod items;
mod source;
mod table;
mod trace;
mod tuning;

use super::{Go, Play, Screen};
use crate::hook::{Effect, Id, RoundPlan, Scripts};
use crate::record::Game;
use crate::run::{Action, Edit, Run, Setup};
use crate::view::Shell;
use crate::view::art::Cabinet;
use crate::view::canvas::{Rect, Text};
use crate::view::input::Command;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

const PANEL: Rect = Rect::new(652.0, 8.0, 620.0, 700.0);
const TABS: [&str; 5] = ["Catalog", "Items", "Trace", "Output", "Board"];
/// The height of a row of controls, and the space between two.
const ROW: f64 = 42.0;
const GAP: f64 = 6.0;

/// See the module.
#[derive(Default)]
pub struct Workshop {
    /// The run as it was on the way in.
    before: Option<Game>,
    /// Whether anything has been done to the run.
    changed: bool,
    closing: bool,
    tab: usize,
    table: table::Table,
    trace: trace::Trace,
    search: catalog::Search,
    tuning: tuning::Tuning,
    editor: Option<editor::Editor>,
}

/// Takes the next row of `rect`.
fn next_row(rect: &mut Rect) -> Rect {
    let row = rect.cut_top(ROW);
    rect.cut_top(GAP);
    row
}

impl Workshop {
    /// Opens on the run in play, or else on a new one.
    pub fn open(ui: &mut Ui, shell: &mut Shell) -> Box<dyn Screen> {
        shell.save();
        let mut workshop = Self { before: shell.game.clone(), ..Self::default() };
        match &shell.game {
            Some(game) => workshop.trace = trace::Trace::of_last_drop(game, &*shell.host),
            None => workshop.start(ui, shell, Setup::default()),
        }
        workshop.changed = false;
        Box::new(workshop)
    }

    /// Takes up a new run, in its first round.
    fn start(&mut self, ui: &mut Ui, shell: &mut Shell, setup: Setup) {
        let setup = Setup { seed: shell.fresh_seed().into(), ..setup };
        match Game::new(&setup, shell.vm.clone()) {
            Ok(mut game) => {
                // An arcade mode is in its round already.
                _ = game.apply(&Action::Choose(0));
                _ = game.apply(&Action::Edit(Edit::Practice(true)));
                (shell.game, self.changed) = (Some(game), true);
                self.table.reset();
            }
            Err(problem) => ui.warn(format!("The run cannot start: {problem}.")),
        }
    }

    fn act(&mut self, ui: &mut Ui, shell: &mut Shell, action: Action) {
        self.changed |= shell.act(ui, &action);
        ui.again();
    }

    fn edit(&mut self, ui: &mut Ui, shell: &mut Shell, edit: Edit) {
        self.act(ui, shell, Action::Edit(edit));
    }

    /// Starts the round again, with its plan changed.
    fn face(&mut self, ui: &mut Ui, shell: &mut Shell, change: impl FnOnce(&mut RoundPlan)) {
        let Some(game) = &shell.game else { return };
        let mut plan = plan_of(game.run()).clone();
        change(&mut plan);
        self.edit(ui, shell, Edit::Face(plan));
        self.table.reset();
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.panel(PANEL);
        let mut inside = PANEL.inset(16.0);
        let mut head = next_row(&mut inside);
        let close = Button::new("Close").color(TOMATO).key(Command::Back);
        // Back first steps out of whatever has the keys.
        if (self.table.aiming || self.tuning.shown.is_some()) && ui.take(Command::Back) {
            self.tuning.shown = self.tuning.shown.filter(|_| self.table.aiming);
            self.table.aiming = false;
        }
        self.closing |= ui.button(head.cut_right(100.0), close) || ui.take(Command::Workshop);
        ui.text(head.cut_left(130.0), "Workshop", Text::heading(26.0, BRASS));
        if let Some(run) = shell.game.as_ref().map(Game::run) {
            let [points, mult, score] = [run.drop.points, run.drop.mult, run.drop.score()].map(figure);
            let line = format!("{points} points × {mult} mult = {score}   {}", money(run.money));
            ui.text(head.pad(10.0, 0.0), &line, BODY.rich().right());
        }
        self.transport(ui, shell, next_row(&mut inside));
        if ui.tabs(next_row(&mut inside), &mut self.tab, &TABS) {
            (self.tuning.shown, self.table.aiming) = (None, false);
        }
        ui.prefer_next();
        match (self.tuning.shown, TABS[self.tab]) {
            (Some(id), _) => self.tuning.form(ui, shell, id, inside),
            (_, "Catalog") => self.catalog(ui, shell, inside),
            (_, "Items") => self.items(ui, shell, inside),
            (_, "Trace") => self.trace.list(ui, inside),
            (_, "Output") => trace::output(ui, shell, inside),
            _ => self.board_tools(ui, shell, inside),
        }
    }

    fn tune_button(&mut self, ui: &mut Ui, rect: Rect, id: Id, has_params: bool) {
        if has_params && ui.button(rect, Button::new("Tune").help("Edit its params, live.")) {
            self.tuning.show(id);
            ui.again();
        }
    }

    /// Asks what must be asked on the way out, and then leaves.
    fn close(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let stay = Button::new("Stay");
        if self.tuning.is_unsaved() {
            let text =
                "You have changed params. Saved as a mod, they hold in every run until you switch it off.";
            let answers = [Button::new("Save").color(MINT), Button::new("Discard").color(TOMATO), stay];
            match ui.dialog("Keep the tuning?", text, &answers) {
                Some(0) => self.closing = self.tuning.save(ui, shell),
                Some(1) => self.tuning.discard(ui, shell),
                Some(_) => self.closing = false,
                None => {}
            }
            return Go::Stay;
        }
        let counts = |game: &Game| !game.run().edited && game.run().stats.drops > 0;
        let mut keep = self.changed;
        if keep && self.before.as_ref().is_some_and(counts) {
            let text = "With these changes the run will not count towards your records.";
            match ui.dialog(
                "Keep the changes?",
                text,
                &[Button::new("Play on").color(MINT), "Undo them".into(), stay],
            ) {
                Some(answer @ 0..=1) => keep = answer == 0,
                answer => {
                    self.closing = answer.is_none();
                    return Go::Stay;
                }
            }
        }
        if keep { play_on(ui, shell) } else { self.put_back(ui, shell) }
    }

    fn put_back(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        shell.game = self.before.take();
        let Some(game) = &shell.game else { return Go::Back };
        let is_stale = !std::sync::Arc::ptr_eq(game.scripts().catalog(), shell.vm.catalog());
        if is_stale && game.run().missing(shell.vm.catalog()).is_empty() {
            shell.reload_game(ui);
        }
        if self.changed {
            // The player may have seen where a drop would go.
            shell.act(ui, &Action::Assist);
        }
        Go::Back
    }
}

/// The round being played, or else the first on offer.
fn plan_of(run: &Run) -> &RoundPlan {
    run.choices.first().unwrap_or(&run.round.plan)
}

/// Ends the practice, with drops to go on with.
fn play_on(ui: &mut Ui, shell: &mut Shell) -> Go {
    if let Some(run) =
        shell.game.as_ref().map(Game::run).filter(|run| run.in_round() && run.drops_left() == 0)
    {
        let n = i64::from(run.round.used) - run.round.extra;
        shell.act(ui, &Action::Edit(Edit::Effect(Effect::AddDrops { n })));
    }
    shell.act(ui, &Action::Edit(Edit::Practice(false)));
    Go::Switch(Box::new(Play::default()))
}

impl Screen for Workshop {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn error_table(&self) -> Option<Cabinet> {
        Some(table::CABINET)
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let Some(game) = &mut shell.game else { return Go::Back };
        if !game.run().practice {
            _ = game.apply(&Action::Edit(Edit::Practice(true)));
        }
        let scenery = crate::view::Scene::from(&*game).scenery();
        ui.backdrop(scenery);
        if TABS[self.tab] == "Board" {
            let editor = self.editor.get_or_insert_with(|| editor::Editor::of(game));
            editor.board(ui, shell, &mut self.table.aiming);
        } else {
            self.table(ui, shell);
        }
        self.panel(ui, shell);
        if self.closing { self.close(ui, shell) } else { Go::Stay }
    }
}
