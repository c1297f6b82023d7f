//! Players that choose actions, and balance reports from many of their runs.
//!
//! A [`Player`] is a pure function of the run, so a resumed save goes on as the unbroken run would. It
//! sends the actions that a person sends, never sees the run's coming rolls, names no content, and
//! ends every run, if need be by resigning.

mod aim;
pub mod balance;
mod choose;
mod foresight;
mod glance;
mod outlook;
mod paddle;
mod prepare;
mod random;
mod shop;
mod trial;

use crate::hook::Scripts;
use crate::math::Aim;
use crate::run::{Action, Log, Phase, Run};
use foresight::Foresight;
use serde::{Deserialize, Serialize};

/// How a player plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Aims and shops at random
    Random,
    /// Sees only the guide, aims with a little error, and shops by trials
    Guide,
    /// Tries whole drops on copies, takes the best score, and shops by trials
    #[default]
    Preview,
}

impl Style {
    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Guide => "guide",
            Self::Preview => "preview",
        }
    }
}

/// See the module. The default is the 12-aim bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub style: Style,
    /// The aims that [`Style::Preview`] tries for each drop.
    pub aims: u32,
}

impl Default for Player {
    fn default() -> Self {
        Self::new(Style::default())
    }
}

/// What a player does next.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Act(Action),
    /// Lets up to this many steps pass. Asking again sooner is harmless.
    Wait(u32),
    /// The run is over.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub next: Next,
    /// The rest of its plan for a shop's stock, which saves valuing that again after each purchase. A
    /// caller that leaves it out and asks again gets play as good, though not the same.
    pub then: Vec<Action>,
    /// The whole drops that were played on copies to reach it.
    pub previews: u64,
}

impl Decision {
    /// Passes its actions to `accept` until one is refused, and gives the steps that it waits.
    ///
    /// Luck may spoil the rest of a plan, and the player then thinks again. If the first action is
    /// refused it resigns: only a `refuse` hook that sometimes runs away can surprise it so.
    pub fn act(&self, mut accept: impl FnMut(&Action) -> bool) -> u32 {
        match &self.next {
            Next::Act(action) if accept(action) => _ = self.then.iter().all(accept),
            Next::Act(_) => _ = accept(&Action::Resign),
            Next::Wait(steps) => return *steps,
            Next::Done => {}
        }
        0
    }
}

impl Player {
    pub const DEFAULT_AIMS: u32 = 12;
    /// A player resigns after this many drops in one round, since a mod may give them without end.
    pub const MOST_DROPS: u32 = 1_000;
    /// A player resigns after this many antes.
    pub const MOST_ANTES: u32 = 1_000;

    pub fn new(style: Style) -> Self {
        Self { style, aims: Self::DEFAULT_AIMS }
    }

    pub fn decide(&self, run: &Run, scripts: &dyn Scripts) -> Decision {
        let sight = Foresight::new(run, scripts);
        let mut then = vec![];
        let next = match run.phase {
            Phase::Over(_) => Next::Done,
            Phase::Flight => paddle::steer(&sight, run, self.style),
            Phase::Shop if self.style != Style::Random => {
                then = shop::plan(&sight, run, self.style);
                Next::Act(then.remove(0))
            }
            _ => Next::Act(self.action(&sight, run).unwrap_or(Action::Resign)),
        };
        Decision { next, then, previews: sight.previews() }
    }

    /// Where it would launch the ball in hand at this very step. `None` if every launch is refused.
    pub fn aim(&self, run: &Run, scripts: &dyn Scripts) -> Option<Aim> {
        aim::choose(&Foresight::new(run, scripts), run, *self).map(|shot| shot.aim)
    }

    /// Makes one decision and carries it out.
    pub fn play(&self, run: &mut Run, scripts: &dyn Scripts, mut log: Log) -> Decision {
        let decision = self.decide(run, scripts);
        let steps = decision.act(|action| run.apply(action, scripts, log.as_deref_mut()).is_ok());
        run.advance(steps, scripts, log);
        decision
    }

    /// `None` if there is no way on.
    fn action(&self, sight: &Foresight, run: &Run) -> Option<Action> {
        if run.round.used >= Self::MOST_DROPS && run.in_round() || run.ante > Self::MOST_ANTES {
            return None;
        }
        match (run.phase, self.style) {
            (Phase::Choose, Style::Random) => random::choose(sight, run),
            (Phase::Choose, style) => choose::round(sight, run, style),
            (Phase::Shop, _) => Some(random::shop(sight, run)),
            (Phase::Aim, _) => prepare::turn(sight, run, *self),
            _ => Some(Action::Continue),
        }
    }
}
