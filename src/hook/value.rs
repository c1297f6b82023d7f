//! The values that cross between scripts and the run. Integers stay apart from floats, and tables
//! keep their keys sorted, so a value reads the same after a save as before.

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::{SmolStr, format_smolstr};
use std::fmt;
use std::sync::Arc;

/// A Lua value, less functions.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(SmolStr),
    Table(Table),
    /// Valid during one call, and never stored.
    Object(Object),
}

/// A table key. Integers sort before strings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Int(i64),
    Str(SmolStr),
}

/// Sorted entries, none of them nil. Clones share them until one is changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(Option<Arc<Vec<(Key, Value)>>>);

/// The kinds of thing in the game that a script can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// A hook's `self`.
    This = 1,
    Event,
    Rules,
    Peg,
    Ball,
    Item,
    Bucket,
    Def,
    Round,
    Drop,
}

/// A script's handle on something in the game. Its fields are read when asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Object {
    pub class: Class,
    pub index: u32,
}

impl Class {
    pub const ALL: [Self; 10] = {
        use Class::*;
        [This, Event, Rules, Peg, Ball, Item, Bucket, Def, Round, Drop]
    };

    /// What the docs and messages call an object of this class.
    pub fn name(self) -> &'static str {
        ["self", "event", "rules", "peg", "ball", "item", "bucket", "def", "round", "drop"][self as usize - 1]
    }

    /// The one object of a class that has only one.
    pub const fn only(self) -> Object {
        Object { class: self, index: 0 }
    }
}

impl Object {
    /// The largest index that fits in [`Object::to_bits`].
    pub const MAX_INDEX: u32 = u32::MAX >> 4;

    /// Never 0.
    #[inline]
    pub fn to_bits(self) -> u32 {
        self.index << 4 | self.class as u32
    }

    #[inline]
    pub fn from_bits(bits: u32) -> Option<Self> {
        Some(Self { class: *Class::ALL.get((bits as usize & 15).checked_sub(1)?)?, index: bits >> 4 })
    }
}

impl Value {
    /// The most values, counted through every nested table, that one stored value may hold.
    pub const MAX_SIZE: usize = 10_000;
    /// The deepest nesting of a stored value.
    pub const MAX_DEPTH: usize = 16;
    /// The bytes of a string that count as one value towards [`Value::MAX_SIZE`].
    const BYTES_PER_VALUE: usize = 16;

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Int(n) => Some(n as f64),
            Self::Float(n) => Some(n),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    /// How a message names this value.
    pub fn describe(&self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Int(n) => n.to_string(),
            Self::Float(n) if n.is_nan() => "NaN (from 0/0?)".into(),
            Self::Float(n) if n.is_infinite() => "infinity (from a division by 0?)".into(),
            Self::Float(n) => format!("{n:?}"),
            Self::Str(text) => format!("the string \"{text:.40}\""),
            Self::Table(_) => "a table".into(),
            Self::Object(object) => format!("the {} object", object.class.name()),
        }
    }

    /// Checks that a save can hold this value, and gives its size.
    pub fn storable(&self) -> Result<usize, String> {
        let mut size = 0;
        self.measure(0, &mut size)?;
        Ok(size)
    }

    fn measure(&self, depth: usize, size: &mut usize) -> Result<(), String> {
        *size += 1;
        match self {
            Self::Float(n) if !n.is_finite() => return Err(format!("cannot hold {}", self.describe())),
            Self::Object(_) => {
                return Err(format!(
                    "cannot hold {}; store its `id`, or the fields you need",
                    self.describe()
                ));
            }
            Self::Str(text) => *size += text.len() / Self::BYTES_PER_VALUE,
            Self::Table(_) if depth == Self::MAX_DEPTH => {
                return Err(format!("nests more than {} tables deep", Self::MAX_DEPTH));
            }
            Self::Table(table) => {
                for (key, value) in table.entries() {
                    *size += key.as_str().map_or(0, str::len) / Self::BYTES_PER_VALUE;
                    value.measure(depth + 1, size)?;
                }
            }
            _ => {}
        }
        if *size > Self::MAX_SIZE {
            return Err(format!("holds more than {} values; keep less in it", Self::MAX_SIZE));
        }
        Ok(())
    }
}

impl PartialEq for Value {
    /// Exact: 1 differs from 1.0, and 0.0 from -0.0, since a script can tell them apart.
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nil, Self::Nil) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Str(a), Self::Str(b)) => a == b,
            (Self::Table(a), Self::Table(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => a == b,
            _ => false,
        }
    }
}

impl Key {
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self::Str(text.into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(n) => n.fmt(f),
            Self::Str(text) => text.fmt(f),
        }
    }
}

impl Table {
    pub const EMPTY: Self = Self(None);

    /// A table with the keys 1, 2, 3...
    pub fn list(values: impl IntoIterator<Item = Value>) -> Self {
        (1..).map(Key::Int).zip(values).collect()
    }

    #[inline]
    pub fn entries(&self) -> &[(Key, Value)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The string keys, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().filter_map(|(key, _)| key.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the keys are exactly 1, 2, 3...
    pub fn is_list(&self) -> bool {
        self.entries().iter().zip(1..).all(|((key, _), n)| *key == Key::Int(n))
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.entries().iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
    }

    /// Sets an entry, or removes it if `value` is nil.
    pub fn set(&mut self, key: Key, value: Value) {
        let entries = Arc::make_mut(self.0.get_or_insert_default());
        match (entries.binary_search_by(|(other, _)| other.cmp(&key)), value) {
            (Ok(at), Value::Nil) => drop(entries.remove(at)),
            (Ok(at), value) => entries[at].1 = value,
            (Err(_), Value::Nil) => {}
            (Err(at), value) => entries.insert(at, (key, value)),
        }
        if entries.is_empty() {
            self.0 = None;
        }
    }

    /// This table with `other`'s entries laid over it.
    pub fn merged(&self, other: &Self) -> Self {
        other.entries().iter().chain(self.entries()).cloned().collect()
    }
}

impl FromIterator<(Key, Value)> for Table {
    /// Of two entries with one key, the first stays.
    fn from_iter<I: IntoIterator<Item = (Key, Value)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter(|(_, value)| !value.is_nil()).collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup_by(|a, b| a.0 == b.0);
        Self((!entries.is_empty()).then(|| Arc::new(entries)))
    }
}

impl Serialize for Table {
    /// A list is an array. Otherwise the integer key 3 is `"#3"`, and a string key that starts with
    /// `#` gains another.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_empty() && self.is_list() {
            return serializer.collect_seq(self.entries().iter().map(|(_, value)| value));
        }
        serializer.collect_map(self.entries().iter().map(|(key, value)| match key {
            Key::Str(text) if !text.starts_with('#') => (text.clone(), value),
            key => (format_smolstr!("#{key}"), value),
        }))
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Table(table) => Ok(table),
            other => Err(D::Error::custom(format!("expected a table, not {}", other.describe()))),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil | Self::Object(_) => serializer.serialize_unit(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Int(n) => n.serialize(serializer),
            Self::Float(n) => n.serialize(serializer),
            Self::Str(text) => text.serialize(serializer),
            Self::Table(table) => table.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a script value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nil)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Value, E> {
        Ok(Value::Int(n))
    }

    fn visit_u64<E: Error>(self, n: u64) -> Result<Value, E> {
        i64::try_from(n).map(Value::Int).map_err(E::custom)
    }

    fn visit_f64<E>(self, n: f64) -> Result<Value, E> {
        Ok(Value::Float(n))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Str(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let values: Result<Vec<_>, _> = std::iter::from_fn(|| seq.next_element().transpose()).collect();
        Ok(Value::Table(Table::list(values?)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((text, value)) = map.next_entry::<SmolStr, Value>()? {
            let key = match text.strip_prefix('#') {
                None => Key::Str(text),
                Some(rest) if rest.starts_with('#') => rest.into(),
                Some(rest) => Key::Int(rest.parse().map_err(A::Error::custom)?),
            };
            entries.push((key, value));
        }
        Ok(Value::Table(entries.into_iter().collect()))
    }
}
