//! Hooks: the moments at which the run calls scripts, and what each tells them.

use super::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// Who is called for a hook. Items are called in the order of [`Kind`], trinkets from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The active items with only the ball in hand, and the peg or bucket concerned.
    Contact,
    /// The active items with only the ball in hand, and every standing peg and bucket.
    Board,
    /// The active items with the whole bag, and every standing peg and bucket.
    Round,
    /// The active items with the whole bag.
    Items,
    /// The one source concerned.
    One,
}

/// A hook's declaration.
#[derive(Debug)]
pub struct HookInfo {
    pub hook: Hook,
    /// The field that a definition gives the function.
    pub name: &'static str,
    pub doc: &'static str,
    pub audience: Audience,
    /// The fields of its `event`.
    pub fields: &'static [Field],
    /// The LuaLS type of its answer, if it gives one.
    pub answer: Option<fn() -> String>,
}

macro_rules! hooks {
    ($($(#[doc = $doc:literal])* $variant:ident = $name:literal to $audience:ident $(-> $answer:ty)? {
        $($(#[doc = $field_doc:literal])* $field:ident: $type:ty,)*
    })*) => {
        /// See the module.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Hook { $($(#[doc = $doc])* #[serde(rename = $name)] $variant,)* }

        /// A hook with the values of its `event`.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Cue { $($variant { $($field: $type),* },)* }

        impl Hook {
            pub const ALL: &[HookInfo] = &[$(HookInfo {
                hook: Self::$variant,
                name: $name,
                doc: concat!($($doc),*),
                audience: Audience::$audience,
                fields: &[$(crate::field!(stringify!($field), $type $(, $field_doc)*)),*],
                answer: hooks!(@answer $($answer)?),
            }),*];

            /// Checks what a call returned. Hooks that give no answer may return anything.
            pub fn accept(self, answer: &Value, scope: &Scope) -> Result<Value, String> {
                match self {
                    $($(Self::$variant => <$answer>::read(answer, scope).map(|answer| answer.value()),)?)*
                    _ => Ok(Value::Nil),
                }
            }
        }

        impl Cue {
            #[inline]
            pub fn hook(&self) -> Hook {
                match self { $(Self::$variant { .. } => Hook::$variant,)* }
            }

            /// A field of `event`.
            #[inline]
            pub fn get(&self, name: &str) -> Option<Value> {
                match self {
                    $(Self::$variant { $($field),* } => match name {
                        $(stringify!($field) => Some($field.value()),)*
                        _ => None,
                    },)*
                }
            }
        }
    };
    (@answer) => { None };
    (@answer $answer:ty) => { Some(<$answer>::lua_type) };
}

hooks! {
    /// The run begins. A kit gives its balls and money here.
    RunStart = "on_run_start" to Items {}
    /// An ante begins. The mode names its boss here.
    AnteStart = "on_ante_start" to Items {
        /// Its number, from 1.
        ante: u32,
    }
    /// The next round is planned. The mode offers the choices here.
    Plan = "on_plan" to Items {
        /// The ante, from 1.
        ante: u32,
        /// The round within the ante, from 1.
        round: u32,
    }
    /// The player skipped a round.
    Skip = "on_skip" to Items {}
    /// A board adds its pegs, and its buckets if it has its own.
    Build = "build" to One {}
    /// A peg has been added, or has become this kind. It is `game.my_peg()`.
    Place = "on_place" to One {}
    /// The board is built and the first drop is next. Of pegs and buckets, only those that the board's
    /// `build` placed hear it.
    RoundStart = "on_round_start" to Round {}
    /// A ball has been launched, and has not moved yet.
    Launch = "on_launch" to Board {
        /// The ball.
        ball: BallRef,
        /// Degrees from straight down, positive to the right.
        angle: f64,
    }
    /// A peg scores.
    PegHit = "on_peg_hit" to Contact {
        /// The drop's hits so far, this one and retriggers included.
        hits: u32,
        /// The ball that hit it, or that started the chain.
        ball: BallRef,
        /// The peg.
        peg: PegRef,
        /// `ball` for a touch, `effect` for `game.hit_peg`, `retrigger` for `game.retrigger`.
        cause: Cause,
    }
    /// A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
    Touch = "on_touch" to Contact {
        /// The ball.
        ball: BallRef,
        /// The peg.
        peg: PegRef,
    }
    /// A ball meets a side wall or the ceiling.
    WallHit = "on_wall_hit" to Contact {
        /// The ball.
        ball: BallRef,
        /// Which wall.
        side: Side,
    }
    /// A peg has popped, at the end of a drop or by `game.pop_peg`.
    Pop = "on_pop" to Contact {
        /// The peg.
        peg: PegRef,
    }
    /// A ball has left through a bucket.
    Bucket = "on_bucket" to Contact {
        /// The ball.
        ball: BallRef,
        /// The bucket.
        bucket: BucketRef,
    }
    /// The player pressed the launch button while a ball was in flight.
    Press = "on_press" to Contact {}
    /// A timer that this source set with `game.after` is due.
    Timer = "on_timer" to One {
        /// The name that it was given.
        name: Option<SmolStr>,
    }
    /// A `game.chance` came true. One that comes true in this hook does not call it again.
    Luck = "on_luck" to Contact {
        /// The id of the definition that rolled.
        id: AnyId,
    }
    /// The last ball has left. The drop is not scored yet, and its pegs are still lit.
    DropEnd = "on_drop_end" to Board {
        /// The drop's hits.
        hits: u32,
    }
    /// The drop's score has joined the round's, and its lit pegs have popped.
    DropScored = "on_drop_scored" to Board {
        /// The drop's score.
        score: f64,
        /// The drop's hits.
        hits: u32,
    }
    /// No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the
    /// run, and then no later source is called.
    RoundLost = "on_round_lost" to Items {}
    /// The round is won. Money given here makes up the payout.
    RoundEnd = "on_round_end" to Round {}
    /// The shop opens, before it is stocked.
    ShopOpen = "on_shop_open" to Items {}
    /// The shop is stocked, when it opens and after each reroll.
    Stock = "on_stock" to Items {
        /// Rerolls so far in this visit.
        rerolls: u32,
    }
    /// Something was bought. It is this source if `event.item == game.me()`.
    Buy = "on_buy" to Items {
        /// What was bought.
        item: ItemRef,
        /// What it cost.
        price: i64,
    }
    /// Something is being sold. It is this source if `event.item == game.me()`.
    Sell = "on_sell" to Items {
        /// What is sold. It is gone once every hook has run.
        item: ItemRef,
        /// What it brought.
        price: i64,
    }
    /// The player paid for a reroll.
    Reroll = "on_reroll" to Items {
        /// What it cost.
        price: i64,
    }
    /// The player leaves the shop.
    ShopClose = "on_shop_close" to Items {}
    /// The player has just come to own this source, by any means.
    Gain = "on_gain" to One {}
    /// Another item was destroyed.
    Destroy = "on_destroy" to Items {
        /// Its definition.
        def: DefRef,
    }

    /// Changes the rules, which it gets in place of an event. It is a question: it may not write
    /// state, roll or cause effects.
    Rules = "rules" to Board {}
    /// Returns a new price, or nothing to leave it. It is a question.
    Price = "price" to Items -> Option<f64> {
        /// What the price is for.
        deal: Deal,
        /// The price so far. It starts at the offer's price, the item's `cost`, or 0 for a reroll.
        price: f64,
        /// What is bought or sold.
        def: Option<DefRef>,
        /// What is sold.
        item: Option<ItemRef>,
        /// Rerolls so far in this visit.
        rerolls: u32,
    }
    /// Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
    Refuse = "refuse" to Contact -> Option<SmolStr> {
        /// What the player is about to do.
        action: Attempt,
        /// What would be launched, picked, bought, sold or moved.
        def: Option<DefRef>,
        /// The copy of it that the player has, unless it would be bought.
        item: Option<ItemRef>,
        /// The angle of a launch.
        angle: Option<f64>,
    }
    /// Returns more values for the placeholders in `text`. It is a question.
    Describe = "describe" to One -> Option<Table> {}
}

impl Hook {
    #[inline]
    pub fn info(self) -> &'static HookInfo {
        &Self::ALL[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|info| info.name == name).map(|info| info.hook)
    }

    /// Questions may not write, roll or cause effects, because the interface asks them at will.
    #[inline]
    pub fn is_question(self) -> bool {
        self >= Self::Rules
    }

    /// The hook's second argument.
    #[inline]
    pub fn argument(self) -> Object {
        if self == Self::Rules { Class::Rules.only() } else { Class::Event.only() }
    }

    /// Whether the run ever calls this hook on a definition of that kind.
    pub fn suits(self, kind: Kind) -> bool {
        use Hook::*;
        let on_board = matches!(self.info().audience, Audience::Board | Audience::Round);
        let own = matches!(self, Timer | Describe);
        match (self, kind) {
            (Build, _) => kind == Kind::Board,
            (Place, _) => kind == Kind::Peg,
            (_, Kind::Peg) => on_board || own || matches!(self, PegHit | Touch | Pop),
            (_, Kind::Bucket) => on_board || own || self == Bucket,
            (Gain, _) => kind.is_goods(),
            (RunStart | AnteStart | Plan | Skip, Kind::Boss | Kind::Board) => false,
            (ShopOpen | Stock | Buy | Reroll | ShopClose, Kind::Boss | Kind::Board) => false,
            _ => true,
        }
    }
}

/// A set of hooks. It serialises as their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Hook>", into = "Vec<Hook>")]
pub struct HookSet(u64);

impl HookSet {
    #[inline]
    pub fn has(self, hook: Hook) -> bool {
        self.0 >> hook as u32 & 1 == 1
    }

    pub fn set(&mut self, hook: Hook, present: bool) {
        self.0 = self.0 & !(1 << hook as u32) | u64::from(present) << hook as u32;
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Hook> {
        Hook::ALL.iter().map(|info| info.hook).filter(move |&hook| self.has(hook))
    }
}

impl From<Vec<Hook>> for HookSet {
    fn from(hooks: Vec<Hook>) -> Self {
        Self(hooks.into_iter().fold(0, |bits, hook| bits | 1 << hook as u32))
    }
}

impl From<HookSet> for Vec<Hook> {
    fn from(hooks: HookSet) -> Self {
        hooks.iter().collect()
    }
}
