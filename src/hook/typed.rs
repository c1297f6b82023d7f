//! Rust types that scripts can give and take, and the macros that declare them with their docs.

use super::{Catalog, Object, Table, Value};
use smol_str::SmolStr;

/// What a value from a script is read against.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub catalog: &'a Catalog,
    /// The mod in which a bare id is looked up first.
    pub home: &'a str,
    /// Whether a handle still names something in the game.
    pub exists: &'a dyn Fn(Object) -> bool,
}

/// A type with a Lua spelling.
pub trait Typed: Sized {
    /// The LuaLS name of the type. It ends in `?` if nil is allowed.
    fn lua_type() -> String;
    /// An error goes on from the name of what was given: "must be a number, not nil".
    fn read(value: &Value, scope: &Scope) -> Result<Self, String>;
    fn value(&self) -> Value;
    fn accept(value: &Value, scope: &Scope) -> Result<Value, String> {
        Self::read(value, scope).map(|value| value.value())
    }
    /// Whether a save can leave it out.
    fn is_absent(&self) -> bool {
        false
    }
}

/// A declared field or parameter.
#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    /// The doc comment as one paragraph, with its leading space.
    pub doc: &'static str,
    pub lua_type: fn() -> String,
    /// Checks a value, and gives it as the game would give it back.
    pub accept: fn(&Value, &Scope) -> Result<Value, String>,
}

/// A declared table of named fields.
#[derive(Debug)]
pub struct Record {
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: &'static [Field],
}

/// A declared set of strings.
pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    fn name(self) -> &'static str;
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

#[cold]
pub(crate) fn wrong(wanted: &str, value: &Value) -> String {
    format!("must be {wanted}, not {}", value.describe())
}

/// Reads the next argument of a call; a missing one is nil.
#[inline]
pub fn argument<T: Typed>(
    args: &mut std::slice::Iter<Value>,
    name: &str,
    scope: &Scope,
) -> Result<T, String> {
    T::read(args.next().unwrap_or(&Value::Nil), scope).map_err(|problem| format!("`{name}` {problem}"))
}

/// Refuses arguments beyond the declared ones.
#[inline]
pub fn no_more_arguments(mut args: std::slice::Iter<Value>) -> Result<(), String> {
    match args.find(|value| !value.is_nil()) {
        Some(extra) => Err(format!("too many arguments; remove {}", extra.describe())),
        None => Ok(()),
    }
}

/// A [`Field`] from a name, a type and doc-comment lines.
#[macro_export]
#[doc(hidden)]
macro_rules! field {
    ($name:expr, $type:ty $(, $doc:literal)*) => {
        $crate::hook::Field {
            name: $name,
            doc: concat!($($doc),*),
            lua_type: <$type as $crate::hook::Typed>::lua_type,
            accept: <$type as $crate::hook::Typed>::accept,
        }
    };
}

/// Declares an enum that scripts and saves spell as strings.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant),*
        }

        impl $crate::hook::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),* }
            }
        }

        impl $crate::hook::Typed for $name {
            fn lua_type() -> String {
                format!("({})", [$(concat!("\"", $text, "\"")),*].join("|"))
            }
            fn read(value: &$crate::hook::Value, _: &$crate::hook::Scope) -> Result<Self, String> {
                let choice = value.as_str().and_then(<Self as $crate::hook::Choice>::from_name);
                choice.ok_or_else(|| $crate::hook::typed::wrong(&format!("one of {}", [$($text),*].join(", ")), value))
            }
            fn value(&self) -> $crate::hook::Value {
                $crate::hook::Value::Str(smol_str::SmolStr::new_static($crate::hook::Choice::name(*self)))
            }
        }
    };
}

/// Declares structs that scripts write as tables, and `RECORDS`, which describes them.
macro_rules! records {
    ($($(#[doc = $doc:literal])* $name:ident $(: $derive:ident)? { $($(#[doc = $field_doc:literal])* $field:ident: $type:ty,)* })*) => {
        /// Every table that this module declares.
        pub static RECORDS: &[$crate::hook::Record] = &[$($crate::hook::Record {
            name: concat!("pegwright.", stringify!($name)),
            doc: concat!($($doc),*),
            fields: &[$($crate::field!(stringify!($field), $type $(, $field_doc)*)),*],
        }),*];

        $(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        $(#[derive($derive)])?
        pub struct $name {
            $($(#[doc = $field_doc])* #[serde(skip_serializing_if = "Typed::is_absent")] pub $field: $type,)*
        }

        impl Typed for $name {
            fn lua_type() -> String {
                concat!("pegwright.", stringify!($name)).into()
            }
            fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
                let table = $crate::hook::typed::known_fields(value, &[$(stringify!($field)),*])?;
                Ok(Self {
                    $($field: Typed::read(table.get(stringify!($field)).unwrap_or(&Value::Nil), scope)
                        .map_err(|problem| format!("field `{}` {problem}", stringify!($field)))?,)*
                })
            }
            fn value(&self) -> Value {
                Value::Table([$((stringify!($field).into(), self.$field.value())),*].into_iter().collect())
            }
        }
        )*
    };
}

/// The table in `value`, if it has no field but `names`.
pub(crate) fn known_fields<'a>(value: &'a Value, names: &[&str]) -> Result<&'a Table, String> {
    let Value::Table(table) = value else { return Err(wrong("a table", value)) };
    match table.entries().iter().find(|(key, _)| !key.as_str().is_some_and(|name| names.contains(&name))) {
        Some((key, _)) => Err(format!(
            "has no field `{key}`{}",
            super::did_you_mean(&key.to_string(), names.iter().copied())
        )),
        None => Ok(table),
    }
}

impl Typed for f64 {
    fn lua_type() -> String {
        "number".into()
    }
    #[inline]
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        value.as_number().filter(|n| n.is_finite()).ok_or_else(|| wrong("a finite number", value))
    }
    fn value(&self) -> Value {
        Value::Float(*self)
    }
}

impl Typed for i64 {
    fn lua_type() -> String {
        "integer".into()
    }
    #[inline]
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        match *value {
            Value::Int(n) => Ok(n),
            Value::Float(n) if n.fract() == 0.0 => Ok(n as i64),
            Value::Float(n) if n.is_finite() => {
                Err(wrong("a whole number", value) + "; round it down with `// 1`")
            }
            _ => Err(wrong("a whole number", value)),
        }
    }
    fn value(&self) -> Value {
        Value::Int(*self)
    }
}

impl Typed for u32 {
    fn lua_type() -> String {
        "integer".into()
    }
    fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
        i64::read(value, scope)?.try_into().map_err(|_| wrong("a count from 0 up", value))
    }
    fn value(&self) -> Value {
        Value::Int((*self).into())
    }
}

impl Typed for bool {
    fn lua_type() -> String {
        "boolean".into()
    }
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        if let Value::Bool(flag) = value { Ok(*flag) } else { Err(wrong("true or false", value)) }
    }
    fn value(&self) -> Value {
        Value::Bool(*self)
    }
}

/// The longest name, label or card text, in bytes.
const MAX_TEXT: usize = 2_000;

impl Typed for SmolStr {
    fn lua_type() -> String {
        "string".into()
    }
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        match value {
            Value::Str(text) if text.len() > MAX_TEXT => Err(format!("is longer than {MAX_TEXT} bytes")),
            Value::Str(text) => Ok(text.clone()),
            _ => Err(wrong("a string", value)),
        }
    }
    fn value(&self) -> Value {
        Value::Str(self.clone())
    }
}

/// Anything that a save can hold.
impl Typed for Value {
    fn lua_type() -> String {
        "any".into()
    }
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        value.storable().map(|_| value.clone())
    }
    fn value(&self) -> Value {
        self.clone()
    }
}

/// Named values that a save can hold.
impl Typed for Table {
    fn lua_type() -> String {
        "table<string, any>".into()
    }
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        match value {
            Value::Table(table) if table.names().count() == table.entries().len() => {
                value.storable().map(|_| table.clone())
            }
            _ => Err(wrong("a table of named values, such as { count = 0 }", value)),
        }
    }
    fn value(&self) -> Value {
        Value::Table(self.clone())
    }
}

impl<T: Typed> Typed for Option<T> {
    fn lua_type() -> String {
        T::lua_type() + "?"
    }
    #[inline]
    fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
        if value.is_nil() { Ok(None) } else { T::read(value, scope).map(Some) }
    }
    fn value(&self) -> Value {
        self.as_ref().map_or(Value::Nil, T::value)
    }
    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Typed> Typed for Box<T> {
    fn lua_type() -> String {
        T::lua_type()
    }
    fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
        T::read(value, scope).map(Box::new)
    }
    fn value(&self) -> Value {
        T::value(self)
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn lua_type() -> String {
        T::lua_type() + "[]"
    }
    fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
        match value {
            Value::Table(table) if table.is_list() => (table.entries().iter())
                .map(|(key, value)| T::read(value, scope).map_err(|problem| format!("entry {key} {problem}")))
                .collect(),
            _ => Err(wrong("a list", value)),
        }
    }
    fn value(&self) -> Value {
        Value::Table(Table::list(self.iter().map(T::value)))
    }
}
