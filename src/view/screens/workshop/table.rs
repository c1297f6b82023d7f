//! The Workshop's table: aiming and dropping as in a round, with a pause, single steps and velocities.

use super::super::play::Aimer;
use super::{GAP, Workshop};
use crate::hook::Effect;
use crate::math::Vec2;
use crate::run::{Action, Edit, Phase};
use crate::view::art::Cabinet;
use crate::view::canvas::{Rect, Text};
use crate::view::input::{Command, Device};
use crate::view::show::{Aiming, Show};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Scene, Shell};

pub(super) const CABINET: Cabinet = Cabinet::new(Vec2::new(326.0, 358.0), 0.75);
/// Seconds of flight that a velocity's line stands for, and how many balls get figures beside it.
const LINE_SECONDS: f64 = 0.08;
const LABELLED: usize = 4;

pub(super) struct Table {
    show: Show,
    aimer: Aimer,
    paused: bool,
    /// The keys or the pad work the board, not the focus.
    pub aiming: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self { show: Show::new(CABINET), aimer: Aimer::default(), paused: false, aiming: false }
    }
}

impl Table {
    /// Forgets the animations, for a run that has jumped.
    pub fn reset(&mut self) {
        self.show = Show::new(CABINET);
        self.aimer.forget();
    }
}

/// Declares the board as a control. With keys or a pad, the first press gives it the keys, which Back
/// takes away again. True when it is pressed to act.
pub(super) fn board_control(ui: &mut Ui, label: &str, engaged: &mut bool) -> bool {
    let response = ui.control(CABINET.field, label);
    let by_keys = ui.device() != Device::Mouse;
    *engaged &= by_keys && response.focused;
    if by_keys && response.hot {
        ui.halo(CABINET.case(), 18.0);
        let command = if *engaged { Command::Back } else { Command::Confirm };
        let hint = format!(
            "{}: {}",
            ui.prompt(command).unwrap_or_default(),
            if *engaged { "let go" } else { label }
        );
        ui.tag(Rect::new(CABINET.field.x + 8.0, CABINET.field.y + 22.0, 190.0, 28.0), &hint, BRASS);
    }
    response.activated && (!by_keys || std::mem::replace(engaged, true))
}

impl Workshop {
    pub(super) fn table(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(game) = &mut shell.game else { return };
        let table = &mut self.table;
        let fast = if ui.controls.held(Command::FastForward) { 4.0 } else { 1.0 };
        let seconds = if table.paused { 0.0 } else { ui.seconds() * ui.settings.game_speed * fast };
        game.advance(table.show.steps(game.run(), seconds));
        let events = game.drain();
        if !events.is_empty() {
            table.aimer.forget();
        }
        self.trace.watch(&events, game, &*shell.host);
        table.show.watch(events);
        let scene = Scene::from(&*game);
        table.show.update(ui, scene, seconds);

        let run = scene.run;
        if table.aiming || ui.device() == Device::Mouse {
            table.aimer.steer(ui, &run.rules, CABINET);
        }
        let aim = table.aimer.aim();
        let aiming = (run.phase == Phase::Aim)
            .then(|| Aiming { degrees: aim.degrees(), guide: Some(table.aimer.guide(scene)) });
        table.show.table(ui, scene, aiming, 1.0);
        velocities(ui, scene);
        if !run.in_round() {
            ui.text(
                CABINET.field.pad(60.0, 300.0),
                "No round is on. Press Reset to start one.",
                poster(26.0, PAPER),
            );
        }
        let pressed = board_control(ui, "Aim", &mut table.aiming);
        table.show.table_tips(ui, scene, false);

        // A paddle follows the pointer, or the aim.
        let pointed = ui.pointer().filter(|at| CABINET.field.contains(*at)).map(|at| CABINET.to_board(at).x);
        let x = pointed.or(table.aiming.then(|| aim.degrees() * 5.0)).map(f64::round);
        let steer = x.filter(|x| scene.is_arcade() && run.in_round() && *x != run.board.world.steering());
        let press = match run.phase {
            Phase::Aim if pressed => Some(Action::Launch(aim)),
            Phase::Flight if pressed => Some(Action::Press),
            _ => None,
        };
        if let Some(x) = steer {
            shell.act(ui, &Action::Steer(x as i32));
        }
        press.into_iter().for_each(|action| self.act(ui, shell, action));
    }

    /// The row of buttons that work the clock and the round.
    pub(super) fn transport(&mut self, ui: &mut Ui, shell: &mut Shell, row: Rect) {
        let Some(game) = &mut shell.game else { return };
        let slot = |place| row.column(place, 7, GAP);
        let pause = Button::new("Pause").color(if self.table.paused { BRASS } else { DUSK });
        self.table.paused ^= ui.button(slot(0), pause.key(Command::Pause));
        if ui.button(
            slot(1),
            Button::new("Step").help("Pauses, and takes one step of 1/240 s.").key(Command::MoveRight),
        ) {
            self.table.paused = true;
            game.advance(1);
        }
        let none = (!game.has_last_drop()).then_some("Make a drop first.");
        let rewind = Button::new("Rewind").help("Goes back to just before the last drop.").refused(none);
        let repeat =
            Button::new("Repeat").help("Plays the last drop again, under the scripts as they are now.");
        let (rewind, repeat) =
            (ui.button(slot(2), rewind), ui.button(slot(3), repeat.refused(none).key(Command::Reroll)));
        if let Some(aim) = (rewind || repeat).then(|| game.rewind()).flatten() {
            self.table.reset();
            self.edit(ui, shell, Edit::Practice(true));
            if repeat {
                self.act(ui, shell, Action::Launch(aim));
            }
        }
        if ui.button(slot(4), Button::new("Reset").help("Starts the round again on a fresh board.")) {
            self.face(ui, shell, |_| ());
        }
        if ui.button(slot(5), Button::new("+$25").help("Gives you money.")) {
            self.edit(ui, shell, Edit::Effect(Effect::AddMoney { n: 25.0, label: None }));
        }
        if ui.button(slot(6), Button::new("Shop").help("Closes the Workshop and opens the shop.")) {
            self.visit_shop(ui, shell);
        }
    }

    pub(super) fn visit_shop(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.edit(ui, shell, Edit::Shop);
        self.table.reset();
        self.closing = true;
    }
}

fn velocities(ui: &mut Ui, scene: Scene) {
    ui.push_clip(CABINET.field);
    for (place, ball) in scene.run.board.world.balls().iter().enumerate() {
        let (at, Vec2 { x, y }) = (CABINET.to_stage(ball.at), ball.velocity);
        ui.line(at, CABINET.to_stage(ball.at + ball.velocity * LINE_SECONDS), 2.0, MINT);
        if place < LABELLED {
            let line = format!("ball {}: {x:.0}, {y:.0} = {:.0} px/s", ball.id + 1, ball.velocity.length());
            let rect = Rect::new(
                CABINET.field.right() - 258.0,
                CABINET.field.y + 22.0 + 22.0 * place as f64,
                250.0,
                22.0,
            );
            ui.text(rect, &line, Text::body(15.0, PAPER).right());
        }
    }
    ui.pop();
}
