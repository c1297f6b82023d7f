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
/// Looks without progress until pegs give way. Fixtures and forces hold for one more, so that a ball
/// between a peg and a divider pops the peg.
const PATIENCE: u32 = 5;
/// How far a ball must get, in pixels, with gravity and without.
const FALL: f64 = 6.0;
const TRAVEL: f64 = 24.0;
/// How many of its latest targets a ball may be rolling on at once.
const ROLLING: usize = 3;
/// How many targets are remembered: more than the bricks of the widest bowl.
const REMEMBERED: usize = 96;

/// How well a ball knows a target that it touches.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    New,
    Earlier,
    JustNow,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Watch {
    /// Steps since the last look.
    steps: u32,
    /// Where the ball last made progress.
    best: Option<Vec2>,
    /// Looks since then.
    idle: u32,
    /// Steps since the last look that the ball spent at rest between two surfaces.
    wedged: u32,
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

    /// `gravity` is what the ball feels; `attracted` is whether a magnet acts on it.
    pub fn look(&mut self, at: Vec2, gravity: f64, attracted: bool) {
        let progressed = self.best.is_none_or(|best| match gravity {
            0.0 => (at - best).length_squared() > TRAVEL * TRAVEL,
            ..0.0 => best.y - at.y > FALL && best.y > 0.0,
            _ => at.y - best.y > FALL,
        });
        if progressed {
            (self.best, self.idle) = (Some(at), 0);
            self.touched.drain(..self.touched.len().saturating_sub(ROLLING));
        } else {
            // A wedged ball will never move again, so the player need not wait to be sure.
            let least = if self.wedged > LOOK_EVERY / 2 { PATIENCE } else { 0 };
            self.idle = self.idle.saturating_add(1).max(least);
        }
        (self.steps, self.wedged) = (0, 0);
        if self.idle > PATIENCE && !self.freed && (attracted || gravity < 0.0) {
            (self.freed, self.best, self.idle) = (true, Some(at), 0);
        }
    }

    #[inline]
    pub fn touch(&mut self, target: Target) -> Known {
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
            return Known::New;
        };
        let since = &mut self.touched[place..];
        if since.len() > 1 {
            since.rotate_left(1);
        }
        if since.len() <= ROLLING { Known::JustNow } else { Known::Earlier }
    }

    /// Counts as progress.
    pub fn excuse(&mut self) {
        self.idle = 0;
    }

    pub fn note_wedged(&mut self) {
        self.wedged = self.wedged.saturating_add(1);
    }

    pub fn pops_pegs(&self) -> bool {
        self.idle >= PATIENCE
    }

    pub fn slips_through(&self) -> bool {
        self.idle > PATIENCE
    }
}
