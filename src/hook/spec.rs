//! The tables and sets of strings that `game` functions take.

use super::typed::wrong;
use super::{BoardId, BossId, BucketId, GoodsId, PegId, Scope, Table, Typed, Value};
use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};

choice! {
    /// What made a peg score.
    Cause { Ball = "ball", Effect = "effect", Retrigger = "retrigger" }
}
choice! {
    /// A wall of the board.
    Side { Left = "left", Right = "right", Top = "top" }
}
choice! {
    /// How a run ended.
    Outcome { Won = "won", Lost = "lost" }
}
choice! {
    /// What a price is asked for.
    Deal { Buy = "buy", Sell = "sell", Reroll = "reroll" }
}
choice! {
    /// The actions that a script can refuse.
    Attempt {
        Launch = "launch", Pick = "pick", Buy = "buy", Sell = "sell", Reroll = "reroll", Skip = "skip",
        Move = "move",
    }
}
choice! {
    /// The ways in which a peg can move.
    Path { Slide = "slide", Orbit = "orbit", Spin = "spin", Drift = "drift", Steer = "steer" }
}
choice! {
    /// Which pegs a search finds.
    Status { Standing = "standing", Unlit = "unlit", Lit = "lit", Popped = "popped", Any = "any" }
}
choice! {
    /// The pictures that `game.flash` draws.
    Flash { Blast = "blast", Beam = "beam", Bolt = "bolt" }
}

records! {
    /// A peg to add. It is round unless it has a `length` (a brick) or a `bend` (a curved brick).
    PegSpec: Default {
        /// Pixels from the centre line, from -400 to 400.
        x: f64,
        /// Pixels from the top, up to 900.
        y: f64,
        /// Its kind; by default the first kind in the catalog.
        kind: Option<PegId>,
        /// Its radius, or half a brick's thickness; by default its kind's.
        radius: Option<f64>,
        /// The length of a straight brick, without its round ends.
        length: Option<f64>,
        /// The radius of a curved brick's circle, whose centre is `x`, `y`.
        bend: Option<f64>,
        /// How many degrees of that circle the brick covers, evenly about straight up; 90 by default.
        sweep: Option<f64>,
        /// Degrees by which a brick is turned clockwise.
        angle: Option<f64>,
        /// How it moves.
        motion: Option<MotionSpec>,
        /// Two pegs with the same `portal` name lead into each other.
        portal: Option<SmolStr>,
        /// Hits that it absorbs before it can score.
        armor: Option<u32>,
        /// Values that any script can read back from `peg.marks`.
        marks: Option<Table>,
    }

    /// A peg's movement, which depends only on the step or, for `steer`, on the player.
    MotionSpec {
        /// `slide` swings by `x`, `y` to either side; `orbit` turns about the point `x`, `y`; `spin`
        /// turns on the spot; `drift` travels at `x`, `y` px/s and turns back at the edges; `steer`
        /// follows the player's input, up to `x` from the centre line.
        path: Path,
        /// See `path`.
        x: Option<f64>,
        /// See `path`.
        y: Option<f64>,
        /// Seconds for one swing or turn; 4 by default. Negative turns anticlockwise.
        period: Option<f64>,
        /// The share of a swing, from 0 to 1, that a sliding peg starts at.
        phase: Option<f64>,
        /// The top speed of a steered peg in px/s; 900 by default.
        speed: Option<f64>,
    }

    /// A ball to add or a change to one. A new ball starts at rest at the launcher.
    BallSpec: Default {
        /// Pixels from the centre line.
        x: Option<f64>,
        /// Pixels from the top.
        y: Option<f64>,
        /// Speed to the right, px/s.
        vx: Option<f64>,
        /// Speed downward, px/s.
        vy: Option<f64>,
        /// A factor on `rules.ball_radius`.
        size: Option<f64>,
        /// A factor on `rules.gravity`.
        weight: Option<f64>,
        /// A factor on each of its bounces.
        bounce: Option<f64>,
    }

    /// One bucket of a row.
    BucketSpec {
        /// Its kind.
        kind: BucketId,
        /// Its width against the others'; 1 by default.
        width: Option<f64>,
    }

    /// A round that the player may choose.
    RoundPlan: Default {
        /// Its board. Without one, the round starts empty.
        board: Option<BoardId>,
        /// The score that wins it. Without one, only a script wins it.
        target: Option<f64>,
        /// The boss that rules it.
        boss: Option<BossId>,
        /// The money that it promises. The mode pays it, from `game.round().reward`.
        reward: Option<i64>,
        /// A trinket, ball, perk or upgrade that the player gets for winning it.
        prize: Option<GoodsId>,
        /// A line shown with the choice.
        note: Option<SmolStr>,
    }

    /// A search for pegs that can score. With `x` and `y` the nearest come first; otherwise they
    /// come in the order of their ids.
    PegSearch: Default {
        /// Only pegs that are, or count as, this kind. This also finds kinds that never score.
        kind: Option<PegId>,
        /// `standing` (the default) is `lit` and `unlit` together.
        status: Option<Status>,
        /// The point to measure from.
        x: Option<f64>,
        /// The point to measure from.
        y: Option<f64>,
        /// With `to_y`: measure from the line between the two points.
        to_x: Option<f64>,
        /// With `to_x`: measure from the line between the two points.
        to_y: Option<f64>,
        /// Only pegs whose edge is at most this many pixels away.
        within: Option<f64>,
        /// At most this many.
        limit: Option<u32>,
    }

    /// A point that pulls balls.
    MagnetSpec {
        /// Pixels from the centre line.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// The pull at the centre in px/s², fading to none at `radius`. Negative pushes away.
        strength: f64,
        /// Its reach in pixels.
        radius: f64,
    }

    /// A brief picture on the board. It changes nothing.
    FlashSpec {
        /// A `blast` has a `radius`; a `beam` or a `bolt` runs to `to_x`, `to_y`.
        shape: Flash,
        /// Where it starts.
        x: f64,
        /// Where it starts.
        y: f64,
        /// Where it ends.
        to_x: Option<f64>,
        /// Where it ends.
        to_y: Option<f64>,
        /// The size of a blast in pixels.
        radius: Option<f64>,
        /// By default, the colour of its source.
        color: Option<Color>,
    }
}

/// Red, green and blue, written `"#ff8800"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 3]);

impl Typed for Color {
    fn lua_type() -> String {
        "string".into()
    }

    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        let digits =
            value.as_str().and_then(|text| text.strip_prefix('#')).filter(|digits| digits.len() == 6);
        let bits = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] =
            bits.ok_or_else(|| wrong("a colour such as \"#ff8800\"", value))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }

    fn value(&self) -> Value {
        let [red, green, blue] = self.0;
        Value::Str(format_smolstr!("#{red:02x}{green:02x}{blue:02x}"))
    }
}
