//! Full ids such as `base:gale`, interned so that they copy and compare as cheaply as integers.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::SmolStr;
use std::cmp::Ordering;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

/// The id of a definition. It orders and serialises as its text.
#[derive(Clone, Copy)]
pub struct Id(&'static Interned);

struct Interned {
    text: &'static str,
    short: SmolStr,
    colon: usize,
    /// Depends on what the process has loaded, so it only ever serves as a look-up key.
    serial: usize,
}

static IDS: LazyLock<Mutex<FxHashMap<&'static str, Id>>> = LazyLock::new(Mutex::default);

impl Id {
    /// The id of the mod that ships with the game.
    pub const BASE: &str = "base";

    /// The id with this full text.
    pub fn new(text: &str) -> Self {
        let mut ids = IDS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&id) = ids.get(text) {
            return id;
        }
        let text: &'static str = String::leak(text.to_owned());
        let colon = text.rfind(':').unwrap_or(0);
        let short = SmolStr::new(if &text[..colon] == Self::BASE { &text[colon + 1..] } else { text });
        let id = Self(Box::leak(Box::new(Interned { text, short, colon, serial: ids.len() })));
        ids.insert(text, id);
        id
    }

    pub fn as_str(self) -> &'static str {
        self.0.text
    }

    /// The part before the colon.
    pub fn mod_id(self) -> &'static str {
        &self.0.text[..self.0.colon]
    }

    /// The part after the colon.
    pub fn bare(self) -> &'static str {
        self.0.text[self.0.colon..].trim_start_matches(':')
    }

    /// As scripts see it: bare for the base game, otherwise in full.
    pub fn short(self) -> &'static SmolStr {
        &self.0.short
    }

    pub(super) fn serial(self) -> usize {
        self.0.serial
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Id {}

impl Ord for Id {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Id {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SmolStr::deserialize(deserializer).map(|text| Self::new(&text))
    }
}
