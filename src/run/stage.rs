//! One built board for many rehearsals, since building it costs as much as a dozen drops.

use super::turn::Turn;
use super::{Board, Run};
use crate::hook::{Cue, RoundPlan, Scripts, Source, Table, Watch};

/// A round's board as its `build` hook left it, before any `on_round_start`.
#[derive(Clone, Debug)]
pub struct Stage {
    plan: RoundPlan,
    board: Board,
    /// The state of the item that built it.
    state: Table,
}

impl Stage {
    /// Builds the plan's board as `rehearsal` would, with its dice.
    pub fn new(mut rehearsal: Run, plan: RoundPlan, scripts: &dyn Scripts) -> Self {
        let mut turn = Turn::new(&mut rehearsal, scripts, None);
        let builder = turn.enter_round(plan.clone());
        if let Some(builder) = builder {
            turn.tell(&Cue::Build {}, Source::Item(builder));
        }
        turn.settle();
        let state = builder.and_then(|uid| rehearsal.item(uid)).map(|item| item.state.clone());
        Self { plan, board: rehearsal.board, state: state.unwrap_or_default() }
    }

    /// Starts the round in a rehearsal, whatever it was doing. No journal records this.
    pub fn start(&self, rehearsal: &mut Run, scripts: &dyn Scripts) {
        rehearsal.rolls.clear();
        rehearsal.spent.clear();
        let mut turn = Turn::new(rehearsal, scripts, None);
        if let Some(builder) = turn.enter_round(self.plan.clone()).and_then(|uid| turn.run.item_mut(uid)) {
            builder.state = self.state.clone();
        }
        turn.run.board = self.board.clone();
        turn.run.fit_physics();
        turn.changed(Watch::Own);
        turn.announce(Cue::RoundStart {});
        turn.conclude();
    }
}
