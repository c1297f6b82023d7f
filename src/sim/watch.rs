//! Notices that a ball is getting nowhere.
//!
//! A ball makes progress when it falls lower than it has been, or touches something new. That one test
//! finds a ball that is wedged, swings in a bowl, bounces on the spot, rides a moving cup, loops
//! through portals or circles a magnet. Without gravity there is no "lower", so any travel counts.

use super::{MAX_BODIES, Target, is_default};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Steps between two looks at a ball: 0.4 s.
const LOOK_EVERY: u32 = 96;
/// Looks without progress until pegs give way. Fixtures hold for one more, so that a ball between a peg
/// and a divider pops the peg, and forces for two more.
const PATIENCE: u32 = 5;
/// A lively ball can go that long without progress and not be stuck. So it must also have met the same
/// things again and again: this many times, divided by the looks that it has waited.
const EVIDENCE: u32 = 60;
/// More rattles than this between two looks mean that the ball is wedged.
const WEDGED: u32 = 24;
/// How far a ball must get, in pixels, with gravity and without.
const FALL: f64 = 6.0;
const TRAVEL: f64 = 24.0;
/// How many of its latest targets a ball may be rolling on at once.
const ROLLING: usize = 3;
/// How many targets are remembered: more than the bricks of the widest bowl.
const REMEMBERED: usize = 96;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Watch {
    /// Steps since the last look.
    steps: u32,
    /// Where the ball last made progress.
    best: Option<Vec2>,
    /// Looks since then.
    idle: u32,
    /// Touches since then.
    repeats: u32,
    /// How often since the last look it went back and forth between targets that it knew.
    rattles: u32,
    /// What it has touched since it last fell, the latest last.
    touched: SmallVec<[u16; 12]>,
    /// Forces held the ball, so from now on it ignores magnets and falls downwards.
    #[serde(skip_serializing_if = "is_default")]
    pub freed: bool,
}

impl Watch {
    pub fn is_possible(&self) -> bool {
        self.steps < LOOK_EVERY && self.touched.len() <= REMEMBERED
    }

    #[inline]
    pub fn steps_to_look(&self) -> u32 {
        LOOK_EVERY - self.steps
    }

    /// Counts `steps`, at most [`Self::steps_to_look`]. Returns whether it is time to look.
    #[inline]
    pub fn count(&mut self, steps: u32) -> bool {
        self.steps += steps;
        self.steps == LOOK_EVERY
    }

    /// `gravity` is what the ball feels; `attracted` is whether a magnet acts on it. Returns whether
    /// this look freed the ball.
    pub fn look(&mut self, at: Vec2, gravity: f64, attracted: bool) -> bool {
        if !self.advanced(at, gravity) {
            // A wedged ball will never move again, so the player need not wait to be sure.
            let least = if self.rattles > WEDGED { PATIENCE } else { 0 };
            self.idle = self.idle.saturating_add(1).max(least);
        }
        (self.steps, self.rattles) = (0, 0);
        let frees = self.idle >= PATIENCE + 2 && !self.freed && (attracted || gravity < 0.0);
        if frees {
            (self.freed, self.best) = (true, Some(at));
            self.excuse();
        }
        frees
    }

    /// Notes whether being at `at` is progress.
    #[inline]
    fn advanced(&mut self, at: Vec2, gravity: f64) -> bool {
        let advanced = self.best.is_none_or(|best| match gravity {
            0.0 => (at - best).length_squared() > TRAVEL * TRAVEL,
            ..0.0 => best.y - at.y > FALL && best.y > 0.0,
            _ => at.y - best.y > FALL,
        });
        if advanced {
            self.best = Some(at);
            self.excuse();
            if let Some(&latest) = self.touched.last_chunk::<ROLLING>() {
                self.touched.truncate(ROLLING);
                self.touched[..ROLLING].copy_from_slice(&latest);
            }
        }
        advanced
    }

    /// Counts as progress.
    pub fn excuse(&mut self) {
        (self.idle, self.repeats, self.rattles) = (0, 0, 0);
    }

    /// Notes a touch. Returns whether the target is one of the last few, which the ball may be rolling on.
    #[inline]
    pub fn touch(&mut self, target: Target, at: Vec2, gravity: f64) -> bool {
        self.advanced(at, gravity);
        let key = match target {
            Target::Body(index) => index as u16,
            Target::Wall(wall) => MAX_BODIES as u16 + wall as u16,
        };
        let Some(place) = self.touched.iter().rposition(|&touched| touched == key) else {
            if self.touched.len() == REMEMBERED {
                self.touched.remove(0);
            }
            self.touched.push(key);
            self.excuse();
            return false;
        };
        self.repeats = self.repeats.saturating_add(1);
        let since = &mut self.touched[place..];
        if since.len() > 1 {
            since.rotate_left(1);
            self.rattles = self.rattles.saturating_add(1);
        }
        since.len() <= ROLLING
    }

    pub fn pops_pegs(&self) -> bool {
        self.idle >= PATIENCE && self.idle.saturating_mul(self.repeats) >= EVIDENCE
    }

    pub fn slips_through(&self) -> bool {
        self.idle > PATIENCE && self.pops_pegs()
    }
}
