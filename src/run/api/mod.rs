//! What scripts can read: the `game` functions that give an answer, and the fields of each object.
//! Each is declared once, with its doc, its types and its body.

pub mod misuse;
mod objects;
mod reads;

pub(super) use objects::field;
pub use objects::fields;
pub(super) use reads::read;

use crate::hook::{Class, Effect, Function, Value};

/// Every `game` function and every method.
pub fn functions() -> impl Iterator<Item = &'static Function> {
    Effect::FUNCTIONS.iter().chain(reads::FUNCTIONS)
}

/// Splits a method's arguments into the index of its object and the rest.
#[inline]
pub(super) fn receiver(class: Class, args: &[Value]) -> Result<(u32, &[Value]), String> {
    match args {
        [Value::Object(object), rest @ ..] if object.class == class => Ok((object.index, rest)),
        _ => Err("call it with a colon, not a dot".into()),
    }
}
