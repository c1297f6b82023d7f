//! The run in play, from the choice of round to the end. Its parts only read the run and state an
//! [`Intent`]; this file alone steps the run and acts on it.

mod aim;
mod arcade;
mod belongings;
mod choose;
mod coach;
mod over;
mod payout;
mod round;
mod shop;

pub(super) use aim::Aimer;

use super::{Bag, Go, Pause, Screen, Watch};
use crate::hook::{ItemRef, Outcome};
use crate::record::Game;
use crate::run::{Action, Event, Phase, Run};
use crate::view::art::Cabinet;
use crate::view::canvas::digest;
use crate::view::input::{self, Command};
use crate::view::show::{Show, layout};
use crate::view::sound::{Cue, Mood};
use crate::view::theme::{BRASS, DUSK, ease_out};
use crate::view::ui::{Button, Ui};
use crate::view::{Scene, Shell};

/// The factor on the clock while fast-forwarding.
const FAST: f64 = 4.0;

/// What is on show. A round stays until its last drop has been totted up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Choose,
    Round,
    Payout,
    Shop,
    Over { won: bool },
}

impl Stage {
    fn of(run: &Run) -> Self {
        match run.phase {
            Phase::Choose => Self::Choose,
            Phase::Aim | Phase::Flight => Self::Round,
            Phase::Payout => Self::Payout,
            Phase::Shop => Self::Shop,
            Phase::Over(outcome) => Self::Over { won: outcome == Outcome::Won },
        }
    }
}

/// What the player asked for in a pass.
enum Intent {
    Act(Action),
    Pause,
    Bag,
    Hint,
    Rewatch,
    Replay,
    Restart { same_seed: bool },
    Title,
}

/// See the module.
pub struct Play {
    show: Show,
    /// With a name for the round that it belongs to.
    stage: Option<(Stage, u64)>,
    name: &'static str,
    intent: Option<Intent>,
    aim: aim::Aimer,
    /// Where the paddle is being sent, in board pixels.
    paddle: f64,
    /// On a moving board, steps that are on show but not yet drawn, and so not yet taken: see [`Play::step`].
    owed: u32,
    /// The run as each choice of round would leave it.
    previews: Vec<Run>,
    /// The item whose menu is open, and whether it was opened to sell.
    handling: Option<(ItemRef, bool)>,
    /// The keys or the pad are moving the focus, not the aim.
    inspecting: bool,
    asking_hint: bool,
    /// Fast-forward is switched on; and the player has asked to skip this tally.
    fast: bool,
    hurried: bool,
    /// The boss has made its entrance.
    introduced: bool,
    /// The run has just set a record.
    record: bool,
    /// The game's script errors that have been shown.
    faults: usize,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            show: Show::new(Cabinet::PLAY),
            stage: None,
            name: "play",
            intent: None,
            aim: aim::Aimer::default(),
            paddle: 0.0,
            owed: 0,
            previews: Vec::new(),
            handling: None,
            inspecting: false,
            asking_hint: false,
            fast: false,
            hurried: false,
            introduced: false,
            record: false,
            faults: 0,
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        self.name
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let Some(game) = &mut shell.game else { return Go::Title };
        let (stage, round) = *self.stage.get_or_insert((Stage::of(game.run()), 0));
        ui.subscope((stage, round));
        let seconds = ui.seconds() * self.speed(ui, Scene::from(&*game));
        if self.step(ui, game, seconds) {
            shell.save();
        }
        let Some(game) = &shell.game else { return Go::Title };
        self.show.update(ui, game.into(), seconds);
        if self.change_stage(ui, shell) {
            return Go::Stay;
        }

        let Some(scene) = shell.scene() else { return Go::Title };
        let ahead = (self.owed > 0).then(|| {
            let mut ahead = scene.run.clone();
            ahead.advance(self.owed, scene.scripts, None);
            ahead
        });
        let scene = Scene { run: ahead.as_ref().unwrap_or(scene.run), ..scene };
        self.describe(ui, scene, stage, shell);
        if ui.take(Command::Workshop) {
            return super::open("workshop", ui, shell);
        }
        self.intent.take().map_or(Go::Stay, |intent| self.carry_out(ui, shell, intent))
    }
}

impl Play {
    fn act(&mut self, action: Action) {
        self.intent = Some(Intent::Act(action));
    }

    /// The factor on the clock.
    fn speed(&mut self, ui: &mut Ui, scene: Scene) -> f64 {
        let toggles = ui.settings.toggle_fast_forward;
        self.fast ^= toggles && ui.take(Command::FastForward);
        self.hurried &= self.show.is_busy();
        let held =
            !toggles && ui.controls.held(Command::FastForward) || ui.controls.button(input::Button::Right);
        let waiting = scene.run.phase == Phase::Flight || self.show.is_busy();
        let fast = waiting && !scene.is_arcade() && (self.fast || held || self.hurried);
        ui.settings.game_speed * if fast { FAST } else { 1.0 }
    }

    /// Lets game time pass, and passes on what happened. True if a drop ended.
    ///
    /// While the player aims at a moving board, the run is stepped only as far as a frame that has been
    /// drawn, and a clone is shown ahead of it. So a launch starts from the very step whose guide was seen.
    fn step(&mut self, ui: &mut Ui, game: &mut Game, seconds: f64) -> bool {
        let steps = self.show.steps(game.run(), seconds);
        let (run, arcade) = (game.run(), Scene::from(&*game).is_arcade());
        if run.phase != Phase::Aim || arcade {
            self.owed = 0;
            game.advance(steps);
        } else if run.board.world.is_moving() {
            if ui.was_drawn() {
                game.advance(std::mem::take(&mut self.owed));
            }
            self.owed = (self.owed + steps).min(2400);
        }

        let events = game.drain();
        if !events.is_empty() {
            self.aim.forget();
            self.previews.clear();
        }
        let ended = events.iter().any(|event| matches!(event, Event::Scored { .. }));
        if events.iter().any(|event| matches!(event, Event::Launch { .. })) {
            self.show.foresee((&*game).into());
        }
        self.show.watch(events);
        for fault in game.faults().iter().skip(self.faults).take(2) {
            ui.warn(format!("Script error in {fault}"));
        }
        self.faults = game.faults().len();
        ended
    }

    /// Moves on to the run's phase once the show has caught up. True if it did.
    fn change_stage(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let Some(scene) = shell.scene() else { return false };
        let (run, plan) = (scene.run, &scene.run.round.plan);
        let names = (plan.board.map(|board| board.0.as_str()), plan.boss.map(|boss| boss.0.as_str()));
        let next = (Stage::of(run), digest((run.ante, run.round_number, names)));
        let lingers = self.stage.is_some_and(|(stage, _)| stage == Stage::Round) && self.show.is_busy();
        if self.stage == Some(next) || lingers && next.0 != Stage::Round {
            return false;
        }
        self.stage = Some(next);
        (self.inspecting, self.handling) = (false, None);
        self.introduced = scene.boss().is_none() || run.round.used > 0;
        match next.0 {
            Stage::Round if !self.introduced => {
                ui.play(Cue::BossEntrance);
                self.show.jolt(ui, 0.8);
            }
            Stage::Payout => ui.play(Cue::RoundWon),
            Stage::Over { won } => {
                ui.play(if won { Cue::Victory } else { Cue::Defeat });
                ui.rumble(0.7, 0.5);
                self.record = shell.finish();
            }
            _ => {}
        }
        ui.again();
        true
    }

    fn describe(&mut self, ui: &mut Ui, scene: Scene, stage: Stage, shell: &Shell) {
        let flying = scene.run.phase == Phase::Flight || self.show.is_busy();
        let progress = scene.run.target().map_or(0.0, |target| scene.score() / target).clamp(0.0, 1.0);
        (self.name, ui.mood) = match stage {
            Stage::Choose => ("choose", Mood::Shop),
            Stage::Shop => ("shop", Mood::Shop),
            Stage::Payout => ("payout", Mood::Shop),
            Stage::Over { won: true } => ("victory", Mood::Victory),
            Stage::Over { won: false } => ("game-over", Mood::Defeat),
            Stage::Round => (
                if flying { "drop" } else { "aim" },
                match scene.boss() {
                    _ if scene.is_arcade() => Mood::Space,
                    Some(_) => Mood::Boss,
                    None => Mood::Round { intensity: (progress * 8.0).floor() as f32 / 8.0 },
                },
            ),
        };
        ui.backdrop(scene.scenery());
        let best = shell.best(scene.run.mode);
        match stage {
            Stage::Over { won } => return self.over(ui, scene, won, best),
            Stage::Round if scene.is_arcade() => self.arcade(ui, scene, best),
            Stage::Round => self.round(ui, scene),
            Stage::Choose => self.choose(ui, scene),
            Stage::Payout => self.payout(ui, scene),
            Stage::Shop => self.shop(ui, scene),
        }
        self.show.figures(ui, scene);
        if matches!(stage, Stage::Choose | Stage::Shop) {
            Self::keepsakes(ui, scene);
        }
        self.tools(ui, scene, stage, shell.game.as_ref().is_some_and(Game::has_last_drop));
        if !scene.is_arcade() {
            self.belongings(ui, scene, stage);
            self.coach(ui, scene, stage);
        }
        self.show.flyers(ui);
        if ui.take(Command::Back) || stage == Stage::Round && ui.interrupted() && ui.settings.auto_pause {
            self.intent = Some(Intent::Pause);
        }
        if stage == Stage::Round {
            self.over_the_round(ui, scene);
        }
        self.item_menu(ui, scene);
    }

    /// Pushes a group that slides the middle of the stage into place.
    fn push_entrance(ui: &mut Ui, delay: f64) {
        let drop = 1.0 - ease_out(ui.entrance(delay, 0.4));
        ui.push(layout::MIDDLE.center(), 1.0, crate::math::Vec2::new(0.0, -760.0 * drop), 1.0);
    }

    /// The row of small buttons at the foot of the left column.
    fn tools(&mut self, ui: &mut Ui, scene: Scene, stage: Stage, has_last_drop: bool) {
        let slot = |index| layout::TOOLS.column(index, 5, 6.0);
        let tool = |label, icon, key| Button::new(label).only_icon(icon).key(key);
        if ui.button(slot(0), tool("Pause", "pause", Command::Pause)) {
            self.intent = Some(Intent::Pause);
        }
        if scene.is_arcade() {
            return;
        }
        let bag = tool("Bag and run", "swap-bag", Command::Bag).help("Every ball, perk and kind of peg.");
        if ui.button(slot(1), bag) {
            self.intent = Some(Intent::Bag);
        }
        let flying = (scene.run.phase == Phase::Flight).then_some("Wait for the drop to end.");
        let rewatch = tool("Watch the last drop", "again", Command::Rewatch);
        if ui.button(slot(2), rewatch.refused(flying.or((!has_last_drop).then_some("Make a drop first.")))) {
            self.intent = Some(Intent::Rewatch);
        }
        if stage != Stage::Round {
            return;
        }
        let hint =
            tool("Hint", "light-bulb", Command::Hint).help("The bot aims. It marks the run as assisted.");
        if ui.button(slot(3), hint.refused(flying)) {
            self.asking_hint = !scene.run.assisted;
            self.intent = scene.run.assisted.then_some(Intent::Hint);
        }
        let help = "Speeds up every drop. Holding the right mouse button does too.";
        let fast = Button::new("Fast-forward").only_icon("forward").help(help);
        self.fast ^= ui.button(slot(4), fast.color(if self.fast { BRASS } else { DUSK }));
        ui.key_hint(slot(4), Command::FastForward);
    }

    fn carry_out(&mut self, ui: &mut Ui, shell: &mut Shell, intent: Intent) -> Go {
        ui.again();
        let Some(game) = &shell.game else { return Go::Title };
        match intent {
            Intent::Act(action) => {
                let cue = match action {
                    Action::Buy(_) => Some(Cue::Buy),
                    Action::Sell(_) => Some(Cue::Sell),
                    Action::Reroll => Some(Cue::Reroll),
                    Action::Pick(_) | Action::Move(..) => Some(Cue::Focus),
                    _ => None,
                };
                coach::learn(ui, game.run(), &action);
                if shell.act(ui, &action) {
                    cue.into_iter().for_each(|cue| ui.play(cue));
                }
            }
            Intent::Hint => {
                if let Some(aim) = crate::bot::Player::default().aim(game.run(), &**game.scripts()) {
                    self.aim.hint(aim);
                    shell.act(ui, &Action::Assist);
                }
            }
            Intent::Pause => {
                shell.save();
                return Go::Open(Box::new(Pause::default()));
            }
            Intent::Bag => return Go::Open(Box::new(Bag::default())),
            Intent::Rewatch => {
                return game.last_drop().map_or(Go::Stay, |player| Go::Open(Box::new(Watch::new(player))));
            }
            Intent::Replay => return Watch::open(ui, &game.replay()),
            Intent::Restart { same_seed } => {
                let mut setup = Shell::setup_like(game.run(), &game.run().seed);
                if !same_seed {
                    setup.seed = shell.fresh_seed().into();
                }
                return shell.start(ui, &setup);
            }
            Intent::Title => {
                shell.game = None;
                return Go::Title;
            }
        }
        Go::Stay
    }
}
