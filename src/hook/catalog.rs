//! Every loaded definition, in load order, with look-up by id.

use super::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// See the module. It serialises as the list of its definitions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Def>", into = "Vec<Def>")]
pub struct Catalog {
    defs: Vec<Def>,
    /// The place in `defs` of each id, by its serial number.
    places: Vec<Option<u32>>,
    /// The places of each full id and each bare id. Only ever looked up, never walked.
    named: FxHashMap<&'static str, Vec<u32>>,
    /// The places of each kind, by `order` and then load order.
    kinds: [Vec<u32>; Kind::ALL.len()],
    /// The hooks that any definition of each kind has.
    hooks: [HookSet; Kind::ALL.len()],
}

impl From<Vec<Def>> for Catalog {
    fn from(defs: Vec<Def>) -> Self {
        let mut catalog = Self::default();
        catalog.places.resize(defs.iter().map(|def| def.id.serial() + 1).max().unwrap_or(0), None);
        for (def, place) in defs.iter().zip(0..) {
            catalog.places[def.id.serial()] = Some(place);
            for name in [def.id.as_str(), def.id.bare()] {
                catalog.named.entry(name).or_default().push(place);
            }
            catalog.kinds[def.kind as usize].push(place);
            catalog.hooks[def.kind as usize] = catalog.hooks[def.kind as usize].union(def.hooks);
        }
        for places in &mut catalog.kinds {
            places.sort_by_key(|&place| defs[place as usize].order);
        }
        Self { defs, ..catalog }
    }
}

impl From<Catalog> for Vec<Def> {
    fn from(catalog: Catalog) -> Self {
        catalog.defs
    }
}

impl Catalog {
    /// How the message for an id that names nothing begins.
    pub const UNKNOWN: &str = "there is no";

    /// Every definition, in load order.
    pub fn defs(&self) -> &[Def] {
        &self.defs
    }

    #[inline]
    pub fn place(&self, id: Id) -> Option<DefRef> {
        self.places.get(id.serial()).copied().flatten().map(DefRef)
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&Def> {
        self.place(id).map(|place| &self.defs[place.0 as usize])
    }

    /// The definitions of one kind, by `order` and then load order.
    pub fn of_kind(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Def> {
        self.kinds[kind as usize].iter().map(|&place| &self.defs[place as usize])
    }

    /// The shop that runs use: the last one loaded.
    pub fn playing_shop(&self) -> Option<&Def> {
        self.defs.iter().rfind(|def| def.kind == Kind::Shop && !def.hidden)
    }

    /// Whether any definition of this kind has the hook.
    #[inline]
    pub fn any_has(&self, kind: Kind, hook: Hook) -> bool {
        self.hooks[kind as usize].has(hook)
    }

    /// An id as a script writes it: in full, or bare for the `home` mod's own and then the base game's.
    #[inline]
    pub fn resolve(&self, name: &str, home: &str, kinds: &[Kind]) -> Result<&Def, String> {
        let mut base = None;
        for def in self.matches(name, kinds) {
            if def.id.as_str().len() == name.len() || def.id.mod_id() == home {
                return Ok(def);
            }
            base = base.or((def.id.mod_id() == Id::BASE).then_some(def));
        }
        base.ok_or_else(|| self.unknown(name, kinds))
    }

    /// An id as a person types it: in full, or bare wherever that is unambiguous.
    pub fn find(&self, name: &str, kinds: &[Kind]) -> Result<&Def, String> {
        let mut found: Vec<_> = self.matches(name, kinds).collect();
        if found.is_empty() {
            let same =
                |def: &&Def| [def.id.as_str(), def.id.bare()].iter().any(|id| id.eq_ignore_ascii_case(name));
            found = kinds.iter().flat_map(|&kind| self.of_kind(kind)).filter(same).collect();
        }
        match found[..] {
            [] => Err(self.unknown(name, kinds)),
            [def] => Ok(def),
            _ => {
                let ids: Vec<_> = found.iter().map(|def| format!("`{}`", def.id)).collect();
                Err(format!("`{name}` is ambiguous; write {}", ids.join(" or ")))
            }
        }
    }

    /// A definition's card text, with `values` laid over its params and first state, at these `odds`.
    /// A value that is an id shows as that definition's name.
    pub fn text(&self, def: &Def, values: &Table, odds: f64) -> String {
        fill(&def.text, |name, is_chance| {
            Some(match values.get(name).or(def.state.get(name)).or(def.params.get(name))? {
                Value::Str(text) => {
                    let named = self.matches(text, Kind::ALL).next();
                    named.map_or(text, |def| &def.name).to_string()
                }
                Value::Bool(flag) => if *flag { "yes" } else { "no" }.into(),
                Value::Table(table) => table.entries().len().to_string(),
                value if is_chance => number((value.as_number()? * odds).clamp(0.0, 1.0) * 100.0) + "%",
                value => number(value.as_number()?),
            })
        })
    }

    #[inline]
    fn matches(&self, name: &str, kinds: &[Kind]) -> impl Iterator<Item = &Def> {
        let places = self.named.get(name).map_or(&[][..], Vec::as_slice);
        places.iter().map(|&place| &self.defs[place as usize]).filter(|def| kinds.contains(&def.kind))
    }

    #[cold]
    fn unknown(&self, name: &str, kinds: &[Kind]) -> String {
        let wanted = match kinds {
            [kind] => kind.name().to_owned(),
            kinds if kinds.len() > 4 => "definition".into(),
            kinds => kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or "),
        };
        let known = kinds.iter().flat_map(|&kind| self.of_kind(kind)).map(|def| def.id.short().as_str());
        let mend = match self.matches(name, Kind::ALL).next() {
            Some(other) if !kinds.contains(&other.kind) => {
                format!("; `{}` is a {}", other.id, other.kind.name())
            }
            _ => did_you_mean(name.strip_prefix("base:").unwrap_or(name), known),
        };
        format!("{} {wanted} `{name:.100}`{mend}", Self::UNKNOWN)
    }
}
