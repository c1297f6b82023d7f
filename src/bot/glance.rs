//! Judging an aim as a person can: by the flight that the guide shows, by what striking that peg first
//! would give, and by the pegs round it. The flight beyond the guide is never stepped.

use super::foresight::{Foresight, best};
use crate::hook::{BallRef, Effect, Id, PegRef, Scores, Scripts};
use crate::math::{Aim, Vec2, saturate};
use crate::run::{Action, Dice, Edit, Phase, Run};
use crate::sim::STEPS_PER_SECOND;

/// Steps between looks for the end of the guide: too few for a ball to reach another peg.
const STRIDE: u32 = 4;
const LONGEST_GUIDE: u32 = 10 * STEPS_PER_SECOND;

/// What the guide shows for one aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glance {
    pub aim: Aim,
    /// The first peg and its kind.
    pub first: Option<(PegRef, Id)>,
}

/// A standing peg, and what its kind adds in the middle of a drop.
struct Prospect {
    peg: PegRef,
    at: Vec2,
    points: f64,
    mult: f64,
}

/// A look at the board before a drop.
pub(super) struct Eye<'a> {
    sight: &'a Foresight<'a>,
    prospects: Vec<Prospect>,
    /// For a kind of first peg and a number of wall hits, the factor that the drop's end puts on the score.
    endings: Vec<((Option<Id>, u32), f64)>,
}

impl<'a> Eye<'a> {
    /// Learns what each kind on the board gives by touching one of each in a rehearsal.
    pub fn new(sight: &'a Foresight<'a>, run: &Run) -> Self {
        let scores = |kind| sight.catalog().get(kind).is_some_and(|def| def.scores != Scores::Never);
        let board = &run.board;
        let mut pegs: Vec<_> =
            board.peg_refs().filter(|&peg| board.stands(peg) && scores(board.peg(peg).kind)).collect();
        let mut flight = sight.after(run, &Action::Launch(Aim::default()), Dice::Off);
        let mut touch = |peg| {
            let Some(flight) = &mut flight else { return (1.0, 0.0) };
            let (points, mult) = (flight.drop.points, flight.drop.mult);
            _ = flight.apply(&Action::Edit(Edit::Hit(peg)), sight, None);
            (saturate(flight.drop.points - points), saturate(flight.drop.mult - mult))
        };
        // The first hit is special, so it is spent on a peg that is then left out.
        pegs.pop().map(&mut touch);
        let mut kinds: Vec<(Id, (f64, f64))> = vec![];
        let prospects = pegs.into_iter().map(|peg| {
            let kind = board.peg(peg).kind;
            let known = kinds.iter().find(|(other, _)| *other == kind).map(|(_, gives)| *gives);
            let (points, mult) = known.unwrap_or_else(|| {
                kinds.push((kind, touch(peg)));
                kinds[kinds.len() - 1].1
            });
            Prospect { peg, at: board.position(peg), points, mult }
        });
        Self { sight, prospects: prospects.collect(), endings: vec![] }
    }

    /// The most promising of the aims that are allowed.
    pub fn best(&mut self, run: &Run, aims: impl Iterator<Item = Aim>) -> Option<Glance> {
        let judged = aims.filter_map(|aim| {
            let (glance, flight) = follow(self.sight, run, aim)?;
            Some((glance, self.promise(glance, flight)))
        });
        best(judged, |(_, promise)| *promise).map(|(glance, _)| glance)
    }

    /// The score if a flight that stands at the end of its guide went on in the usual way.
    fn promise(&mut self, glance: Glance, mut flight: Run) -> f64 {
        if let Some((ball, struck)) = flight.drop.last_contact.filter(|_| flight.phase == Phase::Flight) {
            let glancing = (ball.x - flight.board.position(struck).x).clamp(-20.0, 20.0);
            let from = Vec2::new((ball.x + 3.0 * glancing).clamp(-350.0, 350.0), ball.y);
            let (mut hits, mut points, mut mult) = (0.0, flight.drop.points, flight.drop.mult);
            let is_left = |prospect: &&Prospect| prospect.peg != struck && flight.board.stands(prospect.peg);
            for prospect in self
                .prospects
                .iter()
                .take_while(|prospect| (prospect.peg.0 as usize) < flight.board.pegs.len())
                .filter(is_left)
            {
                let chance = chance_of_hit(prospect.at - from);
                hits += chance;
                points = saturate(points + chance * prospect.points);
                mult = saturate(mult + chance * prospect.mult);
            }
            let drop = &mut flight.drop;
            (drop.hits, drop.points, drop.mult) = (drop.hits.saturating_add(hits as u32), points, mult);
        }
        let (start, score) =
            ((glance.first.map(|(_, kind)| kind), flight.drop.wall_hits), flight.drop.score());
        if let Some((_, factor)) = self.endings.iter().find(|(other, _)| *other == start) {
            return score * factor;
        }
        let balls: Vec<_> = flight.board.world.balls().iter().map(|ball| BallRef(ball.id)).collect();
        for ball in balls {
            _ = flight.apply(&Action::Edit(Edit::Effect(Effect::RemoveBall { ball })), self.sight, None);
        }
        self.endings.push((start, flight.drop.score() / score.max(1.0)));
        flight.drop.score()
    }
}

/// Steps a rehearsal to the end of the guide.
pub(super) fn follow(sight: &Foresight, run: &Run, aim: Aim) -> Option<(Glance, Run)> {
    let mut flight = sight.after(run, &Action::Launch(aim), Dice::Off)?;
    while flight.phase == Phase::Flight
        && i64::from(flight.drop.contacts) < run.rules.guide_pegs
        && flight.drop.steps < LONGEST_GUIDE
    {
        flight.advance(STRIDE, sight, None);
    }
    let first = flight.drop.first_contact.map(|(_, peg)| (peg, flight.board.peg(peg).kind));
    Some((Glance { aim, first }, flight))
}

/// A rule of thumb for a peg at this offset from a bounce, in pixels: a ball spreads as it falls, and
/// strikes about one peg in each row.
fn chance_of_hit(offset: Vec2) -> f64 {
    if offset.y < -40.0 {
        return 0.0;
    }
    let narrowness = 1.0 / (110.0 + 0.45 * offset.y.abs());
    let aside = 1.0 + (offset.x * narrowness) * (offset.x * narrowness);
    50.0 * narrowness / (aside * aside)
}
