//! Setting up a run: the kit, the difficulty level and the seed. Start has the focus, so one press takes
//! the last choices.

use super::{Go, Screen};
use crate::hook::{Def, Id, Kind, Scripts};
use crate::math::Vec2;
use crate::run::Setup;
use crate::view::Request;
use crate::view::Shell;
use crate::view::art::Card;
use crate::view::calendar::daily_seed;
use crate::view::canvas::{Rect, Text};
use crate::view::input::Command;
use crate::view::sound::Cue;
use crate::view::theme::*;
use crate::view::ui::{Button, Event, Ui};

const HEADING: Text = Text::heading(21.0, MIST);

/// See the module.
#[derive(Default)]
pub struct NewRun {
    /// `None` until the player picks one.
    kit: Option<Id>,
    difficulty: Option<Id>,
    seed: String,
    /// The clipboard has been asked for.
    pasting: bool,
}

/// The kits or the levels, each with what keeps it locked.
struct Choices<'a> {
    all: Vec<(&'a Def, Option<String>)>,
    /// A place in `all`.
    chosen: usize,
}

impl<'a> Choices<'a> {
    fn new(ui: &Ui, shell: &'a Shell, kind: Kind, wanted: Option<Id>) -> Self {
        let catalog = shell.vm.catalog();
        let lock = |def| shell.profile.lock(def, catalog).filter(|_| !ui.settings.unlock_all);
        let all: Vec<_> =
            catalog.of_kind(kind).filter(|def| !def.hidden).map(|def| (def, lock(def))).collect();
        let chosen = all.iter().position(|(def, lock)| Some(def.id) == wanted && lock.is_none());
        Self { all, chosen: chosen.unwrap_or(0) }
    }

    fn id(&self) -> Option<Id> {
        self.all.get(self.chosen).map(|(def, _)| def.id)
    }

    /// Makes the choice at `place` a control with a tooltip, and marks it if it is chosen. True if it is picked.
    fn offer(&self, ui: &mut Ui, place: usize, rect: Rect, card: &Card) -> bool {
        let (lock, response) = (&self.all[place].1, ui.control(rect, &card.def.name));
        if place == self.chosen {
            let badge = rect.at(1.0, 0.0) + Vec2::new(-10.0, 10.0);
            ui.disc(badge, 16.0, INK);
            ui.disc(badge, 13.0, BRASS);
            ui.icon("check", badge, 18.0, INK);
        }
        if response.hot {
            ui.halo(rect, 14.0);
            if lock.is_some() || place != self.chosen && card.def.kind != Kind::Kit {
                ui.tip(rect, card.tip().warning(lock.as_ref().map(|lock| format!("Locked. {lock}"))));
            }
        }
        if response.activated {
            ui.play(if lock.is_some() { Cue::Deny } else { Cue::Confirm });
        }
        response.activated && lock.is_none()
    }
}

impl Screen for NewRun {
    fn name(&self) -> &'static str {
        "new-run"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let mode = shell.mode.and_then(|mode| shell.vm.catalog().get(mode));
        let (mut inside, back) =
            ui.page(&mode.map_or("New Run".into(), |mode| format!("New Run: {}", mode.name)));
        let kits = Choices::new(ui, shell, Kind::Kit, self.kit.or(shell.profile.kit));
        let levels = Choices::new(ui, shell, Kind::Difficulty, self.difficulty.or(shell.profile.difficulty));
        ui.text(inside.cut_top(28.0).moved(4.0, -6.0), "Kit", HEADING);
        self.kits(ui, shell, &kits, inside.cut_top(282.0));
        inside.cut_top(6.0);
        ui.text(inside.cut_top(32.0).moved(4.0, 0.0), "Difficulty", HEADING);
        self.levels(ui, shell, &levels, inside.cut_top(104.0));
        inside.cut_top(12.0);
        let start = inside.cut_right(300.0).pad(0.0, 8.0).moved(0.0, 8.0);
        inside.cut_right(30.0);
        self.seed(ui, shell, inside);

        let started = ui.button(start, Button::new("Start").icon("play").color(MINT).key(Command::Pause));
        ui.prefer();
        if !started {
            return Go::back_if(back);
        }
        let (kit, difficulty, mode) = (kits.id(), levels.id(), mode.map(|mode| mode.id));
        shell.profile.choose(kit, difficulty);
        let seed = Some(self.seed.trim().to_owned()).filter(|seed| !seed.is_empty());
        let seed = seed.unwrap_or_else(|| shell.fresh_seed());
        shell.start(ui, &Setup { mode, kit, difficulty, ..Setup::new(&seed) })
    }
}

impl NewRun {
    fn kits(&mut self, ui: &mut Ui, shell: &Shell, kits: &Choices, area: Rect) {
        ui.grid("kits", area, kits.all.len(), (6, area.h), |ui, place, cell| {
            let ((def, lock), rect) = (&kits.all[place], Rect { h: cell.h - 6.0, ..cell }.inset(5.0));
            let card = Card::new(def, shell.vm.catalog());
            if place == kits.chosen {
                ui.fill(Rect { h: rect.h + 5.0, ..rect }.inset(-5.0), 18.0, BRASS);
            }
            match lock {
                None => ui.card(rect, &card),
                Some(lock) => {
                    let mut inside = rect.inset(12.0);
                    ui.fill(rect, 14.0, WELL);
                    let window = inside.cut_top(92.0);
                    ui.showcase(window, DUSK);
                    padlock(ui, window.center(), 60.0);
                    ui.text(inside.cut_top(34.0), &def.name, Text::heading(21.0, MIST).center());
                    ui.text(inside, lock, Text::body(17.0, BRASS).center());
                }
            }
            if kits.offer(ui, place, rect, &card) {
                self.kit = Some(def.id);
            }
        });
    }

    fn levels(&mut self, ui: &mut Ui, shell: &Shell, levels: &Choices, mut area: Rect) {
        let (catalog, about) = (shell.vm.catalog(), area.cut_right(500.0));
        area.cut_right(16.0);
        ui.grid("levels", area, levels.all.len(), (6, area.h), |ui, place, cell| {
            let ((def, lock), rect) = (&levels.all[place], cell.inset(2.0));
            ui.fill(rect, 14.0, if place == levels.chosen { BRASS } else { WELL });
            ui.fill(rect.inset(4.0), 10.0, if place == levels.chosen { DUSK } else { WELL });
            let mut inside = rect.inset(6.0);
            let name = inside.cut_bottom(24.0);
            match lock {
                Some(_) => padlock(ui, inside.center(), 40.0),
                None => ui.token(def, inside.center(), 58.0),
            }
            ui.gist(name, &def.name, Text::heading(17.0, if lock.is_some() { MIST } else { PAPER }).center());
            if levels.offer(ui, place, rect, &Card::new(def, catalog)) {
                self.difficulty = Some(def.id);
            }
        });
        if let Some((def, _)) = levels.all.get(levels.chosen) {
            let mut card = Card::new(def, catalog);
            card.text += if levels.chosen > 0 { " The levels before it apply too." } else { "" };
            ui.strip(Rect { h: about.h - 6.0, ..about }, &card);
        }
    }

    fn seed(&mut self, ui: &mut Ui, shell: &Shell, mut area: Rect) {
        let mut row = area.cut_bottom(56.0);
        ui.text(area.cut_bottom(34.0).moved(4.0, 0.0), "Seed", HEADING);
        let (clear, daily) = (row.cut_right(150.0), row.cut_right(174.0).pad(12.0, 0.0));
        ui.field(row, "Random, or type a seed", &mut self.seed);
        // A seed can be pasted without first going to the field.
        if ui.take(Command::Paste) {
            self.pasting = true;
            ui.requests.push(Request::Paste);
        }
        if let Some(Event::Text(text)) = ui.take_if(|event| self.pasting && matches!(event, Event::Text(_))) {
            self.pasting = false;
            self.seed = text.trim().chars().take_while(|c| !c.is_control()).take(200).collect();
        }
        let today = daily_seed(shell.host.now());
        let played = shell.profile.history.iter().filter(|run| run.seed == today).map(|run| run.ante).max();
        let help = played.map_or(String::new(), |ante| format!(" Your best on it is ante {ante}."));
        let help = format!("The seed that everybody gets today. It changes at midnight, UTC.{help}");
        let color = if self.seed == today { BRASS } else { DUSK };
        if ui.button(daily, Button::new("Daily").icon("calendar").color(color).help(&help)) {
            self.seed = today;
        }
        let color = if self.seed.trim().is_empty() { BRASS } else { DUSK };
        if ui.button(clear, Button::new("Random").icon("rolling-dices").color(color)) {
            self.seed.clear();
        }
    }
}

fn padlock(ui: &mut Ui, center: Vec2, size: f64) {
    ui.stamp(center, ("padlock", size.to_bits()), |pen| {
        pen.icon("padlock", Vec2::ZERO, size, MIST, Some((2.5, INK)))
    });
}
