//! What happened in a run, in order. The journal, the trace and every animation are made from it.

use super::{Action, Phase};
use crate::hook::{BallRef, BucketRef, Cause, Fault, Hook, Id, PegRef, Reply, Side, Source};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// Where events go. Previews pass `None`, and pay nothing for them.
pub type Log<'a> = Option<&'a mut Vec<Event>>;

/// One call of a hook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallRecord {
    pub step: u64,
    pub hook: Hook,
    pub source: Source,
    /// The definition whose code ran. For a copier, that is the one copied.
    pub id: Id,
    pub reply: Reply,
}

/// What a ball touched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Touched {
    Peg(PegRef),
    Wall(Side),
    Divider,
}

/// Positions are a ball's centre in pixels, and velocities are in px/s, y down.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Comes before all that the action causes.
    Action {
        step: u64,
        action: Action,
    },
    Call(CallRecord),
    Print {
        id: Id,
        text: String,
    },
    Phase {
        phase: Phase,
    },
    /// Comes after the `on_launch` hooks.
    Launch {
        step: u64,
        position: Vec2,
        velocity: Vec2,
    },
    /// A bounce, with the velocity after it.
    Contact {
        step: u64,
        ball: BallRef,
        position: Vec2,
        velocity: Vec2,
        normal: Vec2,
        touched: Touched,
    },
    /// A touch with no bounce: a pierced peg, a peg that is not solid, a portal, or a wall that wraps.
    Pass {
        step: u64,
        ball: BallRef,
        position: Vec2,
        touched: Touched,
    },
    /// A peg scores. Its hook calls follow.
    Hit {
        step: u64,
        peg: PegRef,
        hits: u32,
        cause: Cause,
    },
    Pop {
        step: u64,
        peg: PegRef,
    },
    /// A ball has left the board.
    Exit {
        step: u64,
        ball: BallRef,
        position: Vec2,
        bucket: Option<BucketRef>,
    },
    /// A drop has ended. Its pops and `on_drop_scored` calls follow.
    Scored {
        step: u64,
        points: f64,
        mult: f64,
        score: f64,
        hits: u32,
    },
}

impl Event {
    /// The script error that this event records, if any.
    pub fn fault(&self) -> Option<&Fault> {
        if let Self::Call(call) = self { call.reply.fault.as_deref() } else { None }
    }
}
