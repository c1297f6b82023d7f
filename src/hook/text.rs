//! Text for people: card text with live values, numbers, and spelling suggestions.

use std::ops::Range;

/// A number as a card or a counter shows it: `12`, `1.5`, `12,345`, `1.23e15`.
pub fn number(n: f64) -> String {
    if n.abs() >= 1e12 {
        return format!("{n:.2e}");
    }
    let text = format!("{:.2}", n.abs());
    let (whole, fraction) = text.split_at(text.len() - 3);
    let mut out = String::from(if n <= -0.005 { "-" } else { "" });
    for (place, digit) in whole.chars().enumerate() {
        if place > 0 && (whole.len() - place).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// Each `{name}` or `{name%}` in a card's text: where it stands, the name, and whether it is a chance.
pub fn placeholders(text: &str) -> impl Iterator<Item = (Range<usize>, &str, bool)> {
    text.match_indices('{').filter_map(|(start, _)| {
        let inside = text[start + 1..].split_once('}')?.0;
        let name = inside.strip_suffix('%').unwrap_or(inside);
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        is_name.then(|| (start..start + inside.len() + 2, name, name.len() < inside.len()))
    })
}

/// Replaces each placeholder for which `show(name, is_chance)` has text.
pub fn fill(text: &str, show: impl Fn(&str, bool) -> Option<String>) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for (range, name, is_chance) in placeholders(text) {
        if let Some(shown) = show(name, is_chance) {
            out += &text[done..range.start];
            out += &shown;
            done = range.end;
        }
    }
    out + &text[done..]
}

/// The end of a message about an unknown name: "; did you mean `gale`?", or nothing if none is near.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.chars().take(100).collect::<String>().to_lowercase();
    let likeness = |other: &str| {
        let other = other.to_lowercase();
        let bare = other.rsplit(':').next().unwrap_or_default();
        let edits = |other| strsim::normalized_damerau_levenshtein(&name, other);
        edits(&other).max(edits(bare)) + strsim::jaro_winkler(&name, bare) / 4.0
    };
    let nearest = known.into_iter().map(|other| (likeness(other), other)).min_by(|a, b| b.0.total_cmp(&a.0));
    nearest
        .filter(|(likeness, _)| *likeness > 0.6)
        .map_or_else(String::new, |(_, other)| format!("; did you mean `{other}`?"))
}
