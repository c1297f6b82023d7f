//! What every screen shares: the loaded mods, the saves, and the run in play.

use super::canvas::digest;
use super::profile::Keeper;
use super::reload::Edits;
use super::screens::{Go, Play};
use super::sound::Cue;
use super::ui::Ui;
use super::{Options, Scene};
use crate::hook::{Choice, Id, Kind, Scripts};
use crate::host::SharedHost;
use crate::lua::{Sources, Vm};
use crate::record::{Game, Store};
use crate::run::{Action, Phase, Run, Setup};
use std::io::Write;
use std::rc::Rc;

/// See the module.
pub struct Shell {
    pub host: SharedHost,
    pub options: Options,
    /// Replace it through [`Shell::set_vm`].
    pub vm: Rc<Vm>,
    pub store: Store,
    /// The run that [`Play`] shows.
    pub game: Option<Game>,
    /// The mode that the player picked on the title screen, for the `new-run` page.
    pub mode: Option<Id>,
    pub profile: Keeper,
    /// Once the run in play is over and counted: whether it set a record.
    record: Option<bool>,
    /// The latest lines that scripts have printed.
    pub printed: Vec<String>,
    seeds_made: u64,
    pub(super) edits: Edits,
}

impl Shell {
    /// Loads the mods. It fails if a path in the options holds none.
    pub(super) fn new(host: SharedHost, options: Options, ui: &mut Ui) -> Result<Self, String> {
        let sources = Sources::read(&*host, &options.mods).map_err(|problem| problem.to_string())?;
        host.watch(&sources.watched(&*host));
        let vm = Rc::new(Vm::load(&ui.settings.switch(sources)));
        ui.dress(&vm);
        vm.faults().take(2).for_each(|fault| ui.warn(format!("A mod was skipped. {fault}")));
        let (store, profile) = (Store::new(host.clone()), Keeper::new(host.clone()));
        Ok(Self {
            host,
            options,
            vm,
            store,
            game: None,
            mode: None,
            profile,
            record: None,
            printed: vec![],
            seeds_made: 0,
            edits: Edits::default(),
        })
    }

    /// Goes on with other scripts, in the run in play too.
    pub fn set_vm(&mut self, ui: &mut Ui, vm: Vm) {
        self.edits.lacking.clear();
        self.vm = Rc::new(vm);
        ui.dress(&self.vm);
        self.reload_game(ui);
    }

    /// Fits the run in play to the loaded scripts.
    pub(super) fn reload_game(&mut self, ui: &mut Ui) {
        if let Some(Err(missing)) = self.game.as_mut().map(|game| game.reload(self.vm.clone())) {
            ui.warn(format!("The run keeps its old scripts: {missing}."));
        }
        self.save();
    }

    pub fn scene(&self) -> Option<Scene<'_>> {
        self.game.as_ref().map(Scene::from)
    }

    /// A seed that is easy to read out and to type.
    pub fn fresh_seed(&mut self) -> String {
        const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        self.seeds_made += 1;
        let bits = digest((self.host.now().to_bits(), self.seeds_made));
        (0..8).map(|place| char::from(LETTERS[(bits >> (5 * place)) as usize % LETTERS.len()])).collect()
    }

    /// Starts a run and goes to it, or says why not. The run in play keeps its save.
    pub fn start(&mut self, ui: &mut Ui, setup: &Setup) -> Go {
        match Game::new(setup, self.vm.clone()) {
            Ok(game) => self.play(game),
            Err(problem) => {
                ui.warn(format!("The run cannot start: {problem}."));
                Go::Stay
            }
        }
    }

    /// Makes `game` the run in play, and goes to it.
    pub fn play(&mut self, game: Game) -> Go {
        (self.game, self.record) = (Some(game), None);
        self.save();
        Go::Switch(Box::new(Play::default()))
    }

    /// The mode, kit and difficulty of `run`, under another seed.
    pub fn setup_like(run: &Run, seed: &str) -> Setup {
        let last = |kind| run.items_of(kind).last().map(|item| item.id);
        Setup {
            mode: Some(run.mode),
            kit: last(Kind::Kit),
            difficulty: last(Kind::Difficulty),
            ..Setup::new(seed)
        }
    }

    /// Does something in the run in play, and saves. A refusal is shown, and gives false.
    pub fn act(&mut self, ui: &mut Ui, action: &Action) -> bool {
        let Some(outcome) = self.game.as_mut().map(|game| game.apply(action)) else { return false };
        match &outcome {
            Ok(()) if matches!(action, Action::Steer(_)) => {}
            Ok(()) => self.save(),
            Err(reason) => {
                ui.play(Cue::Deny);
                ui.warn(reason.as_str());
            }
        }
        outcome.is_ok()
    }

    /// Passes what the run's scripts have printed to the Workshop and to standard error.
    pub(super) fn hear_prints(&mut self) {
        const KEPT: usize = 500;
        for line in self.game.iter_mut().flat_map(Game::take_printed) {
            _ = writeln!(std::io::stderr(), "{line}");
            self.printed.push(line);
        }
        self.printed.drain(..self.printed.len().saturating_sub(KEPT));
    }

    /// Saves the run in play, in the background, and tells the profile how it stands.
    /// A run on the Workshop's bench is not kept.
    pub fn save(&mut self) {
        let Some(game) = self.game.as_ref().filter(|game| !game.run().practice) else { return };
        self.store.save(game);
        let (run, over) = (game.run(), matches!(game.run().phase, Phase::Over(_)));
        let replay = (over && self.record.is_none()).then(|| self.store.replay_path(run));
        let is_best = !run.edited && run.stats.total_score > self.best(run.mode);
        self.record = over.then(|| self.record.unwrap_or(is_best));
        self.profile.note(run, game.scripts().catalog(), replay.as_deref());
    }

    /// Call it when the run in play ends, by victory or defeat. True if it set a record.
    pub(super) fn finish(&mut self) -> bool {
        self.save();
        self.record == Some(true)
    }

    /// The best total score in a mode.
    pub fn best(&self, mode: Id) -> f64 {
        self.profile.best(mode)
    }

    /// Tells the player of any trouble with their files and, unless that would give away how a drop
    /// ends, of what they have unlocked.
    pub(super) fn notify(&mut self, ui: &mut Ui, in_suspense: bool) {
        for notice in self.store.notices().into_iter().chain(self.profile.notices()) {
            ui.warn(notice);
        }
        let unlocked = if in_suspense { vec![] } else { self.profile.take_unlocked() };
        let defs = unlocked.into_iter().filter_map(|id| self.vm.catalog().get(id));
        let names: Vec<_> = defs.map(|def| format!("the {} {}", def.name, def.kind.name())).collect();
        if !names.is_empty() && !ui.settings.unlock_all {
            ui.toast(format!("Unlocked for new runs: {}.", names.join(", ")));
        }
    }
}
