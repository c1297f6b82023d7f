//! Slow motion and a zoom on the hit that clears the round, found by playing the drop on a clone.

use super::sparks::{Flyer, Words};
use super::{Figures, Show};
use crate::math::Vec2;
use crate::run::{Event, Phase, Run};
use crate::view::Scene;
use crate::view::sound::Cue;
use crate::view::theme::BRASS;
use crate::view::ui::Ui;

/// The steps before and after the hit that are slowed, and by how much.
const LEAD: u64 = 52;
const TAIL: u64 = 16;
const PACE: f64 = 0.24;

#[derive(Clone, Copy)]
pub(super) struct Climax {
    step: u64,
    /// On the board.
    pub at: Vec2,
    begun: bool,
}

impl Show {
    /// Looks ahead from a drop that has just been launched. Skip it to have no slow motion.
    pub fn foresee(&mut self, Scene { run, scripts }: Scene) {
        let (mut ahead, mut events) = (run.clone(), Vec::new());
        if run.target().is_some() && !run.practice {
            ahead.finish_drop(scripts, Some(&mut events));
        }
        self.foresee_in(run, &ahead, &events);
    }

    /// As [`Show::foresee`], given the run at the end of the drop and the events on the way.
    pub fn foresee_in(&mut self, run: &Run, ahead: &Run, events: &[Event]) {
        self.climax = None;
        let Some(target) = run.target().filter(|_| run.phase == Phase::Flight && !run.practice) else {
            return;
        };
        let mut figures = Figures { points: run.drop.points, mult: run.drop.mult, ..Figures::default() };
        let mut at = None;
        for event in events.iter().filter(|_| ahead.is_won()) {
            match event {
                Event::Contact { position, .. }
                | Event::Pass { position, .. }
                | Event::Exit { position, .. } => {
                    at = Some(*position);
                }
                Event::Call(call) if call.hook == crate::hook::Hook::DropEnd => return,
                Event::Call(call) => {
                    call.reply.effects.iter().for_each(|effect| figures.apply(effect));
                    if run.round.score + figures.points * figures.mult >= target {
                        self.climax = at.map(|at| Climax { step: call.step, at, begun: false });
                        return;
                    }
                }
                _ => {}
            }
        }
    }

    /// A factor on the clock.
    pub(super) fn pace(&self, run: &Run) -> f64 {
        let near =
            |climax: Climax| (climax.step.saturating_sub(LEAD)..climax.step + TAIL).contains(&run.step);
        if run.phase == Phase::Flight && self.climax.is_some_and(near) { PACE } else { 1.0 }
    }

    pub(super) fn follow_climax(&mut self, ui: &mut Ui, run: &Run, seconds: f64) {
        let slow = self.pace(run) < 1.0;
        self.zoom = (self.zoom + seconds * if slow { 2.5 } else { -3.0 }).clamp(0.0, 1.0);
        let Some(mut climax) = self.climax else { return };
        if slow && !std::mem::replace(&mut climax.begun, true) {
            self.sound(ui, Cue::SlowMotion, 640.0);
        }
        if climax.begun && run.step >= climax.step && !std::mem::replace(&mut self.cleared, true) {
            self.sparks.confetti(self.cabinet.to_stage(climax.at), 46, self.now);
            let (words, from) = (
                Words::Plain("Target reached!".into()),
                self.cabinet.to_stage(climax.at) - Vec2::new(0.0, 60.0),
            );
            let (figures, born) = (self.counted, self.now);
            self.sparks.fly(Flyer {
                words,
                source: crate::hook::Source::Nobody,
                ink: BRASS,
                loud: true,
                from,
                counter: None,
                figures,
                born,
            });
            self.sound(ui, Cue::Total, 640.0);
            self.jolt(ui, 0.6);
        }
        self.climax = Some(climax);
    }
}
