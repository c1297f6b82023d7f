//! Where each style of player launches the ball in hand.

use super::foresight::{Foresight, best};
use super::glance::Eye;
use super::{Player, Style};
use crate::forecast::rehearsal;
use crate::math::{Aim, Stream};
use crate::run::{Action, Dice, Run};

/// The aims at which the guide player looks along the guide.
const GLANCES: u32 = 32;
/// The most by which the guide player misses its aim, in degrees. Small misses are the likeliest.
const AIM_ERROR: f64 = 1.0;
/// Without a guide, a person keeps to this share of the launcher's turn.
const BLIND_SHARE: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub aim: Aim,
    /// What its preview scored, or infinity if that won the round. 0 if there was no preview.
    pub score: f64,
}

/// One aim from each of `count` equal sectors of the launcher's turn, from left to right.
pub(super) fn fan(run: &Run, count: u32, stream: Stream) -> impl Iterator<Item = Aim> + use<> {
    let limit = run.rules.max_angle;
    (0..count).map(move |sector| {
        let share = (f64::from(sector) + stream.unit(sector.into())) / f64::from(count);
        Aim::from_degrees((2.0 * share - 1.0) * limit)
    })
}

/// `None` if every whole degree is refused.
pub(super) fn choose(sight: &Foresight, run: &Run, player: Player) -> Option<Shot> {
    let stream = sight.stream("aim");
    let blind = |share: f64| (2.0 * stream.unit(0) - 1.0) * share * run.rules.max_angle;
    let degrees = match player.style {
        Style::Preview => match by_previews(sight, run, player.aims, 1) {
            Some(shot) => return Some(shot),
            None => blind(1.0),
        },
        Style::Guide if run.rules.guide => {
            let seen = Eye::new(sight, run).best(run, fan(run, GLANCES, stream));
            let error = sight.stream("error");
            seen.map_or(0.0, |glance| glance.aim.degrees()) + (error.unit(0) - error.unit(1)) * AIM_ERROR
        }
        Style::Guide => blind(BLIND_SHARE),
        Style::Random => blind(1.0),
    };
    nearest_allowed(sight, run, degrees).map(|aim| Shot { aim, score: 0.0 })
}

/// The best of every `stride`th of a drop's `aims` previews.
pub(super) fn by_previews(sight: &Foresight, run: &Run, aims: u32, stride: usize) -> Option<Shot> {
    let previews = fan(run, aims, sight.stream("aim")).skip(stride / 2).step_by(stride).filter_map(|aim| {
        let mut copy = rehearsal(run, Dice::Off);
        let score = sight.drop(&mut copy, aim)?;
        Some((aim, score, copy.is_won()))
    });
    let (aim, score, won) = best(previews, |&(_, score, _)| score)?;
    Some(Shot { aim, score: if won { f64::INFINITY } else { score } })
}

fn nearest_allowed(sight: &Foresight, run: &Run, degrees: f64) -> Option<Aim> {
    let allowed = |aim: &Aim| sight.allows(run, &Action::Launch(*aim));
    Some(Aim::from_degrees(degrees)).filter(allowed).or_else(|| {
        let turns = (0..=2 * Aim::MAX_DEGREES as i32).flat_map(|turn| [turn, -turn]);
        turns.map(|turn| Aim::from_degrees(degrees.round() + f64::from(turn))).find(allowed)
    })
}
