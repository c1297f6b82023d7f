//! How scripts name things: handles on what is in the game, and ids of what is in the catalog.

use super::typed::wrong;
use super::{Class, Id, Kind, Object, Scope, Typed, Value};
use serde::{Deserialize, Serialize};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident = $class:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl Typed for $name {
            fn lua_type() -> String {
                concat!("pegwright.", stringify!($class)).into()
            }
            #[inline]
            fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
                read_handle(Class::$class, value, scope).map(Self)
            }
            #[inline]
            fn value(&self) -> Value {
                Value::Object(Object { class: Class::$class, index: self.0 })
            }
        }
    )*};
}

handles! {
    /// A peg, by its place in the board's list. Scripts see that plus 1 as its `id`.
    PegRef = Peg;
    /// A ball of the current drop. The launched one is 0; scripts see that plus 1 as its `id`.
    BallRef = Ball;
    /// A bucket, counted from the left. Scripts see that plus 1 as its `id`.
    BucketRef = Bucket;
    /// An item, by a number that the run never uses twice. Scripts see that plus 1 as its `uid`.
    ItemRef = Item;
    /// A definition, by its place in the catalog.
    DefRef = Def;
    /// The rules in force, or those being derived.
    RulesRef = Rules;
    /// The current round.
    RoundRef = Round;
    /// The current drop, or else the last.
    DropRef = Drop;
}

/// Takes the object itself, or the number that a script kept in its state.
#[inline]
fn read_handle(class: Class, value: &Value, scope: &Scope) -> Result<u32, String> {
    let index = match *value {
        Value::Object(object) if object.class == class => Some(object.index),
        Value::Int(id) => id.checked_sub(1).and_then(|index| u32::try_from(index).ok()),
        _ => return Err(wrong(&format!("a `{}` from the game", class.name()), value)),
    };
    (index.filter(|&index| (scope.exists)(Object { class, index })))
        .ok_or_else(|| format!("names no {} that is in the game now", class.name()))
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident = [$($kind:ident),*];)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name(pub Id);

        impl Typed for $name {
            fn lua_type() -> String {
                "string".into()
            }
            #[inline]
            fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
                let name = value.as_str().ok_or_else(|| wrong("an id", value))?;
                let found = scope.catalog.resolve(name, scope.home, &[$(Kind::$kind),*]);
                found.map(|def| Self(def.id)).map_err(|problem| format!("is wrong: {problem}"))
            }
            fn value(&self) -> Value {
                Value::Str(self.0.short().clone())
            }
        }
    )*};
}

ids! {
    /// The id of a kind of peg.
    PegId = [Peg];
    /// The id of a kind of ball.
    BallId = [Ball];
    /// The id of a kind of bucket.
    BucketId = [Bucket];
    /// The id of a board.
    BoardId = [Board];
    /// The id of a boss.
    BossId = [Boss];
    /// The id of something that a player can own.
    GoodsId = [Trinket, Ball, Perk, Upgrade];
    /// The id of any definition.
    AnyId = [Mode, Shop, Difficulty, Kit, Board, Peg, Bucket, Ball, Boss, Upgrade, Perk, Trinket];
}
