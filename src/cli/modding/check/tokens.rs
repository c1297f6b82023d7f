//! Lua source as a flat list of tokens, with each bracket matched to its partner.

use crate::hook::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Name,
    /// A keyword or a symbol.
    Sign,
    Number,
    String,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub sort: Sort,
    /// As written, quotes included.
    pub text: &'a str,
    pub line: u32,
    /// For an opening bracket or block, the place of its end; otherwise its own place.
    pub end: usize,
}

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local",
    "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
const LONG_SIGNS: [&str; 10] = ["...", "..", "==", "~=", "<=", ">=", "::", "//", "<<", ">>"];
/// Lua's own parser gives up here.
const MAX_DEPTH: usize = 200;

impl Token<'_> {
    /// Its value, if it is a simple constant.
    pub fn constant(&self) -> Option<Value> {
        match (self.sort, self.text) {
            (Sort::String, text) if !text.contains(['\\', '[']) => {
                Some(Value::Str(text[1..text.len() - 1].into()))
            }
            (Sort::Number, text) => {
                text.parse().map(Value::Int).or_else(|_| text.parse().map(Value::Float)).ok()
            }
            (Sort::Sign, "true" | "false") => Some(Value::Bool(self.text == "true")),
            _ => None,
        }
    }
}

/// `None` if a string, a bracket or a block is left open: the loader reports that.
pub fn read(source: &str) -> Option<Vec<Token<'_>>> {
    let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
    let (mut rest, mut line) = (source, 1);
    while !rest.is_empty() {
        let (sort, length) = next(rest)?;
        let (text, place) = (&rest[..length], tokens.len());
        if let Some(sort) = sort {
            tokens.push(Token { sort, text, line, end: place });
            match text {
                "(" | "{" | "[" | "function" | "do" | "if" | "repeat" if open.len() == MAX_DEPTH => {
                    return None;
                }
                "(" | "{" | "[" | "function" | "do" | "if" | "repeat" => open.push(place),
                ")" | "}" | "]" | "end" | "until" => tokens[open.pop()?].end = place,
                _ => {}
            }
        }
        line += text.matches('\n').count() as u32;
        rest = &rest[length..];
    }
    open.is_empty().then_some(tokens)
}

/// The sort and length of what `text` starts with. Space and comments have no sort.
fn next(text: &str) -> Option<(Option<Sort>, usize)> {
    let first = text.chars().next()?;
    let run = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    Some(match first {
        _ if first.is_whitespace() => (None, run(char::is_whitespace)),
        '-' if text.starts_with("--") => match long_opening(&text[2..]) {
            Some(level) => (None, 2 + long_length(&text[2..], level)?),
            None => (None, run(|c| c != '\n')),
        },
        '[' if long_opening(text).is_some() => (Some(Sort::String), long_length(text, long_opening(text)?)?),
        '"' | '\'' => {
            let mut escaped = false;
            let closes = |&(_, c): &(usize, char)| {
                let was_escaped = std::mem::replace(&mut escaped, false);
                escaped = c == '\\' && !was_escaped;
                c == first && !was_escaped
            };
            (Some(Sort::String), text.char_indices().skip(1).find(closes)?.0 + 1)
        }
        '0'..='9' => (Some(Sort::Number), run(|c| c.is_ascii_alphanumeric() || c == '.')),
        'a'..='z' | 'A'..='Z' | '_' => {
            let length = run(|c| c.is_ascii_alphanumeric() || c == '_');
            (Some(if KEYWORDS.contains(&&text[..length]) { Sort::Sign } else { Sort::Name }), length)
        }
        _ => (
            Some(Sort::Sign),
            LONG_SIGNS
                .iter()
                .find(|sign| text.starts_with(**sign))
                .map_or(first.len_utf8(), |sign| sign.len()),
        ),
    })
}

/// The number of `=` in a long bracket such as `[==[`.
fn long_opening(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('[')?;
    let after = rest.trim_start_matches('=');
    after.starts_with('[').then_some(rest.len() - after.len())
}

fn long_length(text: &str, level: usize) -> Option<usize> {
    Some(text.find(&format!("]{}]", "=".repeat(level)))? + level + 2)
}
