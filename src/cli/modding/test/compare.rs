//! Values as a test compares and shows them.

use crate::hook::{Class, Value};

/// Equal as a person means it: 1 is 1.0, and sums may differ by their rounding.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b, a.as_number().zip(b.as_number())) {
        (Value::Int(a), Value::Int(b), _) => a == b,
        (_, _, Some((a, b))) => a == b || (a - b).abs() <= 1e-9 * a.abs().min(b.abs()).max(1.0),
        (Value::Table(a), Value::Table(b), _) => {
            let (a, b) = (a.entries(), b.entries());
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && same(&a.1, &b.1))
        }
        _ => a == b,
    }
}

/// As Lua source, more or less.
pub fn show(value: &Value) -> String {
    match value {
        Value::Float(n) if n.abs() < 1e15 => n.to_string(),
        Value::Str(text) => format!("{text:?}"),
        Value::Object(object)
            if matches!(object.class, Class::Peg | Class::Ball | Class::Bucket | Class::Item) =>
        {
            format!("{} {}", object.class.name(), object.index + 1)
        }
        Value::Table(table) if table.is_empty() => "{}".into(),
        Value::Table(table) => {
            let is_list = table.is_list();
            let entry = |(key, value): &(_, _)| {
                if is_list { show(value) } else { format!("{key} = {}", show(value)) }
            };
            format!("{{ {} }}", table.entries().iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.describe(),
    }
}
