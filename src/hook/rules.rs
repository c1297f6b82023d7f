//! The rules in force. They are derived afresh from the defaults and each active `rules` hook, so
//! taking a source away leaves nothing to undo.

use super::{Effect, Field, Id, ItemRef, MagnetSpec, Scope, Source, Typed, Value};
use crate::math::Vec2;
use crate::sim;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// A number that a script shows beside the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub source: Source,
    pub label: SmolStr,
    pub value: f64,
    pub max: Option<f64>,
}

/// How a rule's value is taken from an assignment that has already been checked.
trait Setting: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

impl Setting for f64 {
    fn from_value(value: &Value) -> Option<Self> {
        value.as_number()
    }
}

impl Setting for i64 {
    fn from_value(value: &Value) -> Option<Self> {
        value.as_number().map(|n| n as i64)
    }
}

impl Setting for bool {
    fn from_value(value: &Value) -> Option<Self> {
        Some(*value == Value::Bool(true))
    }
}

macro_rules! rules {
    ($($(#[doc = $doc:literal])* $variant:ident = $name:ident: $type:ty = $default:literal $(, $low:literal ..= $high:literal)?;)*) => {
        /// See the module.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Rules {
            $($(#[doc = $doc])* pub $name: $type,)*
            /// A kind of peg, and another that it counts as.
            pub counts_as: Vec<(Id, Id)>,
            /// Kinds of peg whose own hooks do not run.
            pub void: Vec<Id>,
            /// Items whose hooks do not run.
            pub disabled: Vec<ItemRef>,
            /// A copier, and a trinket that it acts as.
            pub copies: Vec<(ItemRef, ItemRef)>,
            pub magnets: Vec<MagnetSpec>,
            /// Kinds whose unlit pegs are magnets, each with a strength and a radius.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub attractions: Vec<(Id, f64, f64)>,
            pub banners: Vec<SmolStr>,
            pub meters: Vec<Meter>,
        }

        impl Default for Rules {
            fn default() -> Self {
                Self {
                    $($name: $default,)*
                    counts_as: vec![], void: vec![], disabled: vec![], copies: vec![], magnets: vec![],
                    attractions: vec![], banners: vec![], meters: vec![],
                }
            }
        }

        /// A field of `rules` that scripts assign.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Rule { $($variant),* }

        impl Rule {
            pub const FIELDS: &[Field] = &[$(Field {
                name: stringify!($name),
                doc: concat!($($doc,)* " Starts at ", $default, $(", and is kept from ", $low, " to ", $high,)? "."),
                lua_type: <$type>::lua_type,
                accept: <$type>::accept,
            }),*];

            pub fn name(self) -> &'static str {
                Self::FIELDS[self as usize].name
            }

            pub fn from_name(name: &str) -> Option<Self> {
                match name { $(stringify!($name) => Some(Self::$variant),)* _ => None }
            }

            /// Checks a script's value, and gives it the rule's own type.
            pub fn accept(self, value: &Value, scope: &Scope) -> Result<Value, String> {
                (Self::FIELDS[self as usize].accept)(value, scope)
            }
        }

        impl Rules {
            pub fn get(&self, rule: Rule) -> Value {
                match rule { $(Rule::$variant => self.$name.value()),* }
            }

            fn set(&mut self, rule: Rule, value: &Value) {
                match rule { $(Rule::$variant => self.$name = Setting::from_value(value).unwrap_or(self.$name)),* }
            }

            /// Brings every rule within its stated range.
            pub fn clamp(&mut self) {
                $($(self.$name = self.$name.clamp($low, $high);)?)*
            }
        }
    };
}

rules! {
    /// Downward pull in px/s². Negative pulls up.
    Gravity = gravity: f64 = 900.0, -20000.0..=20000.0;
    /// Pull to the right in px/s².
    Wind = wind: f64 = 0.0, -20000.0..=20000.0;
    /// The speed cap in px/s.
    MaxSpeed = max_speed: f64 = 1400.0, 10.0..=40000.0;
    /// The radius of a ball in pixels.
    BallRadius = ball_radius: f64 = 9.0, 2.0..=60.0;
    /// A factor on every bounce.
    Bounce = bounce: f64 = 1.0, 0.0..=4.0;
    /// The share of its speed into a wall that a ball keeps.
    WallBounce = wall_bounce: f64 = 0.8, 0.0..=4.0;
    /// A factor on a ball's whole speed at each bounce.
    SpeedGain = speed_gain: f64 = 1.0, 0.1..=4.0;
    /// The share of its speed that a ball loses in a second.
    Drag = drag: f64 = 0.0, 0.0..=0.99;
    /// How many pegs each ball passes through, scoring them, before it bounces.
    Pierce = pierce: i64 = 0, 0..=10000;
    /// Whether a ball leaves by one side and comes in at the other.
    Wrap = wrap: bool = false;
    /// Whether the player sees the aim guide.
    Guide = guide: bool = true;
    /// How many pegs the guide reaches.
    GuidePegs = guide_pegs: i64 = 1, 1..=20;
    /// The speed of a launch in px/s.
    LaunchSpeed = launch_speed: f64 = 600.0, 0.0..=40000.0;
    /// Where the launcher is, from the centre line.
    LaunchX = launch_x: f64 = 0.0, -380.0..=380.0;
    /// Where the launcher is, from the top.
    LaunchY = launch_y: f64 = 60.0, 20.0..=880.0;
    /// How many degrees the launcher turns to either side.
    MaxAngle = max_angle: f64 = 85.0, 0.0..=85.0;
    /// Seconds after which a drop is ended.
    TimeLimit = time_limit: f64 = 45.0, 0.1..=3600.0;
    /// Drops in a round.
    Drops = drops: i64 = 5, 1..=1000;
    /// A factor on the round's target.
    Target = target: f64 = 1.0, 0.0..=1e100;
    /// Trinket slots.
    Slots = slots: i64 = 5, 0..=100;
    /// A factor on every `game.chance`, and on each `{name%}` in card text.
    Odds = odds: f64 = 1.0, 0.0..=1e6;
    /// How far below no money a purchase may go.
    Debt = debt: i64 = 0, 0..=1000000000;
    /// The most interest that a payout brings. The mode sets it and pays it.
    InterestCap = interest_cap: i64 = 0, 0..=1000000000;
    /// How many trinkets the shop lays out. The shop sets it and honours it.
    Offers = offers: i64 = 0, 0..=12;
}

impl Rules {
    /// Takes in one effect of `source`'s `rules` hook. Copying and disabling are the run's to settle.
    pub fn apply(&mut self, effect: &Effect, source: Source) {
        match effect {
            Effect::SetRule { rule, value } => self.set(*rule, value),
            Effect::CountAs { kind, other } => self.counts_as.push((kind.0, other.0)),
            Effect::Void { kind } => self.void.push(kind.0),
            Effect::Magnet { magnet } => self.magnets.push((**magnet).clone()),
            Effect::Attract { kind, strength, radius }
                if !self.attractions.contains(&(kind.0, *strength, *radius)) =>
            {
                self.attractions.push((kind.0, *strength, *radius));
            }
            Effect::Banner { text } => self.banners.push(text.clone()),
            Effect::Meter { label, value, max } => {
                self.meters.push(Meter { source, label: label.clone(), value: *value, max: *max });
            }
            _ => {}
        }
    }

    /// How many list entries scripts have added.
    pub fn entries(&self) -> usize {
        let forces = self.magnets.len() + self.attractions.len();
        self.counts_as.len() + self.void.len() + forces + self.banners.len() + self.meters.len()
    }

    /// Whether a peg of `kind` is, or counts as, `other`.
    pub fn counts(&self, kind: Id, other: Id) -> bool {
        kind == other || self.counts_as.contains(&(kind, other))
    }

    /// Where a ball is launched from.
    pub fn launcher(&self) -> Vec2 {
        Vec2::new(self.launch_x, self.launch_y)
    }

    /// The part that the simulation needs.
    pub fn physics(&self, magnets: impl Iterator<Item = MagnetSpec>) -> sim::Rules {
        let magnet =
            |m: MagnetSpec| sim::Magnet { at: Vec2::new(m.x, m.y), strength: m.strength, radius: m.radius };
        sim::Rules {
            gravity: self.gravity,
            wind: self.wind,
            max_speed: self.max_speed,
            ball_radius: self.ball_radius,
            bounce: self.bounce,
            wall_bounce: self.wall_bounce,
            speed_gain: self.speed_gain,
            drag: self.drag,
            pierce: self.pierce as u32,
            wrap: self.wrap,
            magnets: magnets.map(magnet).collect(),
        }
    }
}
