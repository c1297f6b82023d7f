//! Writing values as Lua.

use crate::hook::{Key, Value};

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";

/// Lua that evaluates to exactly this value, on one line.
pub(super) fn literal(value: &Value) -> String {
    match value {
        Value::Nil | Value::Object(_) => "nil".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(i64::MIN) => "math.mininteger".into(),
        Value::Int(n) => n.to_string(),
        Value::Float(n) => format!("{n:?}"),
        Value::Str(text) => quoted(text),
        Value::Table(table) if table.is_empty() => "{}".into(),
        Value::Table(table) => {
            let is_list = table.is_list();
            let entry = |(key, value): &(Key, Value)| match key {
                _ if is_list => literal(value),
                Key::Str(name) if is_name(name) => format!("{name} = {}", literal(value)),
                Key::Str(name) => format!("[{}] = {}", quoted(name), literal(value)),
                Key::Int(n) => format!("[{n}] = {}", literal(value)),
            };
            format!("{{ {} }}", table.entries().iter().map(entry).collect::<Vec<_>>().join(", "))
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        c if c.is_control() => format!("\\u{{{:x}}}", u32::from(c)),
        c => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == text)
}
