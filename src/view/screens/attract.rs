//! The bot playing first rounds, for ever, on a table beside the title.

use crate::bot::Player;
use crate::hook::Scripts;
use crate::math::{Aim, Vec2};
use crate::run::{Action, Phase, Run, Setup};
use crate::view::art::Cabinet;
use crate::view::show::{Aiming, Show};
use crate::view::ui::Ui;
use crate::view::{Scene, Shell};

const CABINET: Cabinet = Cabinet::new(Vec2::new(980.0, 386.0), 0.63);
/// Seconds that the launcher takes to swing to the bot's aim.
const SWING: f64 = 1.1;

pub(super) struct Attract {
    run: Run,
    show: Show,
    /// The aim that the launcher is swinging to, and for how long it has been.
    swing: Option<(Aim, f64)>,
    age: f64,
}

impl Attract {
    /// `None` if the loaded mods have no round to show.
    pub fn new(shell: &mut Shell) -> Option<Self> {
        let seed = shell.fresh_seed();
        let mut run = Run::new(&Setup::new(&seed), &*shell.vm, None).ok()?;
        run.apply(&Action::Choose(0), &*shell.vm, None).ok()?;
        let mut show = Show::new(CABINET);
        show.aside = true;
        Some(Self { run, show, swing: None, age: 0.0 })
    }

    /// Plays on and draws. False once its round is over. With reduced motion it stands still.
    pub fn frame(&mut self, ui: &mut Ui, scripts: &dyn Scripts) -> bool {
        let still = ui.settings.reduced_motion;
        let (seconds, mut events) = (if still { 0.0 } else { ui.seconds() }, Vec::new());
        self.age += seconds;
        let steps = self.show.steps(&self.run, seconds);
        self.run.advance(steps, scripts, Some(&mut events));
        let (mut degrees, mut stuck) = (None, false);
        if self.run.phase == Phase::Aim && !self.show.is_busy() && self.age > 0.3 {
            let (aim, swung) = self
                .swing
                .get_or_insert_with(|| (Player::default().aim(&self.run, scripts).unwrap_or_default(), 0.0));
            *swung += seconds;
            let (from, share) =
                (self.run.drop.aim.degrees(), crate::view::theme::ease_out(*swung / SWING * 1.3));
            degrees = Some(from + (aim.degrees() - from) * share);
            if *swung > SWING {
                stuck = self.run.apply(&Action::Launch(*aim), scripts, Some(&mut events)).is_err();
                (self.swing, degrees) = (None, None);
            }
        }
        self.show.watch(events);
        let scene = Scene { run: &self.run, scripts };
        self.show.update(ui, scene, seconds);

        let guide =
            degrees.map(|degrees| crate::forecast::guide(&self.run, Aim::from_degrees(degrees), scripts));
        let aiming = degrees.map(|degrees| Aiming { degrees, guide: guide.as_ref() });
        self.show.table(ui, scene, aiming, if still { 1.0 } else { (self.age / 0.7).min(1.0) });
        self.show.flyers(ui);
        !stuck && (self.run.in_round() || self.show.is_busy())
    }
}
