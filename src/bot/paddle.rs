//! Steering in an arcade mode, with a person's limits: it looks five times a second, its hand has a
//! top speed, and it is a few pixels off.

use super::foresight::{Foresight, best};
use super::{Next, Style};
use crate::forecast::rehearsal;
use crate::hook::{PegRef, Scripts};
use crate::math::Vec2;
use crate::run::{Action, Dice, Phase, Run};
use crate::sim::{DT, Motion, STEPS_PER_SECOND, Shape};

/// Steps from one look at the board to the next.
const REACTION: u32 = STEPS_PER_SECOND / 5;
/// In px/s.
const HAND_SPEED: f64 = 1600.0;
/// The most by which the hand is off, in pixels.
const HAND_ERROR: f64 = 3.0;
/// How far ahead it foresees the ball, in steps.
const HORIZON: u32 = 6 * STEPS_PER_SECOND;
/// The places on the paddle that it tries, to each side of the middle.
const PLACES: i32 = 6;

/// What to do in a flight. The steering that it wants owes nothing to the steering in force, so
/// after one [`Action::Steer`] it waits.
pub(super) fn steer(sight: &Foresight, run: &Run, style: Style) -> Next {
    if !sight.catalog().get(run.mode).is_some_and(|mode| mode.arcade) {
        return Next::Wait(u32::MAX);
    }
    let wait = REACTION - run.drop.steps % REACTION;
    let Some(paddle) = Paddle::of(run).filter(|_| wait == REACTION) else { return Next::Wait(wait) };
    let shake = 2.0 * sight.stream("hand").unit(run.drop.steps.into()) - 1.0;
    let wanted = match style {
        Style::Random => shake * run.board.world.width() / 2.0,
        _ => paddle.best_place(sight, run).unwrap_or(0.0) + shake * HAND_ERROR,
    };
    let reach = HAND_SPEED * f64::from(REACTION) * DT;
    let half = run.board.world.width() / 2.0;
    let x = wanted.clamp(paddle.at.x - reach, paddle.at.x + reach).clamp(-half, half).round();
    if x == run.board.world.steering() { Next::Wait(wait) } else { Next::Act(Action::Steer(x as i32)) }
}

struct Paddle {
    peg: PegRef,
    /// The middle of its top edge.
    at: Vec2,
    half_width: f64,
}

impl Paddle {
    /// The first steered peg.
    fn of(run: &Run) -> Option<Self> {
        let board = &run.board;
        let steered =
            |&peg: &PegRef| board.stands(peg) && matches!(board.body(peg).motion, Motion::Steered { .. });
        let peg = board.peg_refs().find(steered)?;
        let half_width = match board.body(peg).shape {
            Shape::Arc { bend, sweep, .. } => bend * Vec2::from_down((sweep / 2.0).min(90.0)).x,
            shape => shape.extent(),
        };
        Some(Self { peg, at: board.position(peg) - Vec2::new(0.0, board.radius(peg)), half_width })
    }

    /// Where to meet the next ball, so that it comes back as slow and as near as may be.
    fn best_place(&self, sight: &Foresight, run: &Run) -> Option<f64> {
        let mut unguarded = rehearsal(run, Dice::Off);
        unguarded.board.world.set_present(run.board.peg(self.peg).body, false);
        let (arrival, _) = self.next_arrival(sight, &mut unguarded)?;
        let offsets = (0..=PLACES).flat_map(|place| [place, -place]).skip(1);
        let returns = offsets.filter_map(|place| {
            let x = arrival + self.half_width * 0.85 * f64::from(place) / f64::from(PLACES);
            let mut rally = sight.after(run, &Action::Steer(x as i32), Dice::Off)?;
            self.next_arrival(sight, &mut rally)?;
            let falling =
                |rally: &Run| rally.board.world.balls().iter().any(|ball| self.has_come(rally, ball));
            while rally.phase == Phase::Flight
                && falling(&rally)
                && rally.step < run.step + u64::from(HORIZON)
            {
                rally.advance(1, sight, None);
            }
            let left = rally.step;
            let (next, speed) = self.next_arrival(sight, &mut rally)?;
            let spare = (rally.step - left).saturating_sub(REACTION.into()) as f64 * DT * HAND_SPEED;
            let beyond_reach = ((next - x).abs() - spare).max(0.0);
            Some((x, -speed * (1.0 + beyond_reach / self.half_width)))
        });
        Some(best(returns, |(_, ease)| *ease).map_or(arrival, |(x, _)| x))
    }

    fn gap(&self, run: &Run, ball: &crate::sim::Ball) -> f64 {
        self.at.y - ball.radius(run.board.world.rules()) - ball.at.y
    }

    /// Whether a falling ball reaches the paddle's height in the next step, or is past it.
    fn has_come(&self, run: &Run, ball: &crate::sim::Ball) -> bool {
        ball.velocity.y > 0.0 && self.gap(run, ball) <= ball.velocity.y * DT
    }

    /// Steps until a ball has come, and gives the x at which it meets the paddle, and its speed.
    fn next_arrival(&self, sight: &Foresight, run: &mut Run) -> Option<(f64, f64)> {
        let end = run.step + u64::from(HORIZON);
        while run.phase == Phase::Flight && run.step < end {
            let balls = run.board.world.balls();
            if let Some(ball) = balls.iter().find(|ball| self.has_come(run, ball)) {
                let seconds = self.gap(run, ball).max(0.0) / ball.velocity.y;
                return Some((ball.at.x + ball.velocity.x * seconds, ball.velocity.length()));
            }
            // Half the time in which any ball could come at its present speed.
            let steps =
                balls.iter().map(|ball| (self.gap(run, ball) / (ball.velocity.length() * DT) / 2.0) as u32);
            run.advance(steps.fold(REACTION, u32::min).max(1), sight, None);
        }
        None
    }
}
