//! What a step reports to its caller.

use crate::math::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wall {
    Left,
    Right,
    Top,
}

/// Something that a ball can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Body(u32),
    Wall(Wall),
}

/// Within a step, happenings are listed ball by ball, and for each ball in order of time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// A bounce, or a first touch. Rolling and resting are not reported.
    Contact {
        /// The ball's id.
        ball: u32,
        target: Target,
        /// The ball's centre at the moment of contact.
        at: Vec2,
        /// After the contact, in px/s.
        velocity: Vec2,
        /// The unit vector from the target towards the ball.
        normal: Vec2,
        /// False if the ball went through, or was only pushed from behind.
        bounced: bool,
    },
    /// The ball's centre passed the world's height. The ball is already removed.
    Exit { ball: u32, at: Vec2, velocity: Vec2 },
    /// A peg trapped a ball, and is already absent.
    Released { body: u32 },
}
