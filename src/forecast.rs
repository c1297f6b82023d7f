//! The guide and previews. Both step a clone of the real run, so there is no second physics, and
//! neither changes or records anything.

use crate::hook::{PegRef, Scripts};
use crate::math::{Aim, Vec2};
use crate::run::{Action, Dice, Phase, Run};

/// The real flight of the launched ball, as far as the player may see it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// The ball's centre at the launch and after every [`Guide::STEPS_PER_DOT`] steps.
    pub dots: Vec<Vec2>,
    /// The ball's centre when it first touches a peg, and that peg.
    pub first: Option<(Vec2, PegRef)>,
    /// The same for the peg at which the guide ends, which is a later one under a longer guide.
    pub end: Option<(Vec2, PegRef)>,
    /// Wall hits on the way.
    pub wall_hits: u32,
    /// The ball's radius.
    pub radius: f64,
}

impl Guide {
    pub const STEPS_PER_DOT: u32 = 6;
}

/// The guide for a launch at this very step, from an exact clone. It is the view's business to hide
/// it when the rules say so. It is empty if the launch would be refused.
pub fn guide(run: &Run, aim: Aim, scripts: &dyn Scripts) -> Guide {
    let mut clone = rehearsal(run, run.dice);
    let mut guide = Guide { radius: run.rules.ball_radius, ..Guide::default() };
    if clone.apply(&Action::Launch(aim), scripts, None).is_err() {
        return guide;
    }
    while clone.phase == Phase::Flight && i64::from(clone.drop.contacts) < run.rules.guide_pegs {
        if let Some(ball) = clone.board.world.balls().iter().find(|ball| ball.id == 0) {
            guide.dots.push(ball.at);
            guide.radius = clone.rules.ball_radius * ball.size;
        }
        clone.advance(Guide::STEPS_PER_DOT, scripts, None);
    }
    let drop = &clone.drop;
    let end = if run.rules.guide_pegs == 1 { drop.first_contact } else { drop.last_contact };
    Guide { first: drop.first_contact, end, wall_hits: drop.wall_hits, ..guide }
}

/// A clone whose round does not end, and which rolls `dice`. With [`Dice::Off`] or [`Dice::Own`] it
/// cannot learn the run's coming rolls.
pub fn rehearsal(run: &Run, dice: Dice) -> Run {
    let mut clone = run.clone();
    (clone.practice, clone.dice) = (true, dice);
    clone
}

/// A rehearsal after one whole drop, whose figures are in its `drop`. `None` if the launch is refused.
pub fn preview(run: &Run, aim: Aim, dice: Dice, scripts: &dyn Scripts) -> Option<Run> {
    let mut clone = rehearsal(run, dice);
    clone.apply(&Action::Launch(aim), scripts, None).ok()?;
    clone.finish_drop(scripts, None);
    Some(clone)
}
