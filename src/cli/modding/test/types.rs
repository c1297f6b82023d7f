//! What the functions of `t` take and give.

use crate::cli::modding::harness::{Harness, rows};
use crate::hook::typed::wrong;
use crate::hook::*;
use crate::run::limits;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use Given::{Named, There};

records! {
    /// How a test's run begins.
    Start: Default {
        /// Trinkets, perks, upgrades or balls, in order and whatever the slots.
        give: Option<Goods>,
        /// The first round's boss.
        boss: Option<BossId>,
        /// The only ball in the bag.
        ball: Option<BallId>,
        /// The kit. By default a run has the first kit's balls, and no trinkets or money.
        kit: Option<AnyId>,
        /// The difficulty level.
        difficulty: Option<AnyId>,
        /// Every round's board. Without one a round has only `pegs`.
        board: Option<BoardId>,
        /// The mode.
        mode: Option<AnyId>,
        /// Pegs, or a number of plain ones in rows of ten, 60 px apart, from (-270, 300). They keep
        /// their kinds, and are there when the `on_round_start` of items runs.
        pegs: Option<Pegs>,
        /// The player's money.
        money: Option<i64>,
        /// The round's target. Without one the round never ends by itself.
        target: Option<f64>,
        /// The ante; 1 by default.
        ante: Option<u32>,
        /// The round within the ante; 1 by default.
        round: Option<u32>,
        /// As for `t.luck`.
        luck: Option<bool>,
        /// Any text; `test` by default.
        seed: Option<SmolStr>,
    }

    /// The sum of what one source did.
    Gave: Default {
        /// From `game.add_points`, during a drop.
        points: f64,
        /// From `game.add_mult`, during a drop.
        mult: f64,
        /// The product of its `game.times_mult` during a drop; 1 if there was none.
        times: f64,
        /// From `game.add_money`.
        money: i64,
        /// From `game.add_score`.
        score: f64,
        /// From `game.add_drops`.
        drops: i64,
    }

    /// What `rules` hooks show on and beside the board.
    Shown {
        /// The text of each banner.
        banners: Vec<SmolStr>,
        /// The value of each meter, by its label.
        meters: Table,
        /// Each magnet.
        magnets: Vec<MagnetSpec>,
    }

    /// Where the guide ends.
    GuideEnd {
        /// The ball's centre.
        x: f64,
        /// The ball's centre.
        y: f64,
        /// The peg that it touches.
        peg: PegRef,
    }
}

/// Something that is in the game, or what to find or make it from.
#[derive(Clone, Debug, PartialEq)]
pub enum Given<T, N> {
    There(T),
    Named(N),
}

impl<T, N> Given<T, N> {
    pub fn or_make(self, make: impl FnOnce(N) -> Result<T, String>) -> Result<T, String> {
        match self {
            There(found) => Ok(found),
            Named(name) => make(name),
        }
    }
}

/// Declares a type that scripts can spell in several ways, and that only ever comes from them.
macro_rules! either {
    ($($(#[$meta:meta])* $name:ident($inner:ty) = $lua:literal, |$value:ident, $scope:ident| $read:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name(pub $inner);

        impl Typed for $name {
            fn lua_type() -> String {
                $lua.into()
            }
            fn read($value: &Value, $scope: &Scope) -> Result<Self, String> {
                $read.map(Self)
            }
            fn value(&self) -> Value {
                Value::Nil
            }
        }
    )*};
}

either! {
    /// One id or a list of them.
    #[derive(Serialize, Deserialize)]
    Goods(Vec<GoodsId>) = "(string|string[])", |value, scope| match value {
        Value::Table(_) => Vec::read(value, scope),
        _ => GoodsId::read(value, scope).map(|id| vec![id]),
    };

    /// A number of pegs or a list of them.
    #[derive(Serialize, Deserialize)]
    Pegs(Vec<PegSpec>) = "(integer|pegwright.PegSpec[])", |value, scope| match value {
        Value::Table(_) => Vec::read(value, scope),
        _ => u32::read(value, scope).map(|count| rows(count.min(limits::PEGS as u32), |_| None)),
    };

    /// A peg on the board, or one to place.
    Struck(Given<PegRef, PegSpec>) = "(pegwright.Peg|integer|string|pegwright.PegSpec)", |value, scope| match value {
        Value::Str(_) => PegId::read(value, scope).map(|kind| Named(Harness::middle_peg(Some(kind)))),
        Value::Table(_) => PegSpec::read(value, scope).map(Named),
        _ => PegRef::read(value, scope).map(There),
    };

    /// A bucket on the board, or a kind.
    Sunk(Given<BucketRef, BucketId>) = "(pegwright.Bucket|integer|string)", |value, scope| match value {
        Value::Str(_) => BucketId::read(value, scope).map(Named),
        _ => BucketRef::read(value, scope).map(There),
    };

    /// A place in the shop, from 0, or an id.
    Ware(Given<usize, Id>) = "(integer|string)", |value, scope| match value {
        Value::Int(place @ 1..) => Ok(There(*place as usize - 1)),
        _ => GoodsId::read(value, scope).map(|id| Named(id.0)),
    };

    /// An object, or the id of a definition.
    Who(Given<Object, Id>) = "pegwright.Who", |value, scope| match value {
        Value::Object(object @ Object { class: Class::This | Class::Item | Class::Peg | Class::Bucket, .. }) => Ok(There(*object)),
        Value::Str(_) => AnyId::read(value, scope).map(|id| Named(id.0)),
        _ => Err(wrong("an id, a `self`, an item, a peg or a bucket", value)),
    };
}

/// What LuaLS is told of [`Who`].
pub const WHO: &str = "string|pegwright.Self|pegwright.Item|pegwright.Peg|pegwright.Bucket";

/// Declares a type that is any value, under a LuaLS name.
macro_rules! passed {
    ($($(#[$meta:meta])* $name:ident = $lua:literal;)*) => {$(
        $(#[$meta])*
        pub struct $name(pub Value);

        impl Typed for $name {
            fn lua_type() -> String {
                $lua.into()
            }
            fn read(value: &Value, _: &Scope) -> Result<Self, String> {
                Ok(Self(value.clone()))
            }
            fn value(&self) -> Value {
                self.0.clone()
            }
        }
    )*};
}

passed! {
    /// Objects included.
    Any = "any";
    /// The live params and state of a source.
    This = "pegwright.Self";
    /// An item or nil, for which an editor demands no nil check.
    Maybe = "pegwright.Item";
    /// The same for the end of a guide.
    Guided = "pegwright.GuideEnd";
}
