//! `mod.toml`: a mod's id, name, version and dependencies.

use super::advice::explain_pasted;
use super::line_after;
use crate::hook::did_you_mean;
use semver::{Version, VersionReq};
use std::collections::BTreeMap;
use toml::{Spanned, Value};

pub const FILE: &str = "mod.toml";
const KEYS: [&str; 6] = ["id", "name", "version", "description", "depends", "optional"];

/// See the module.
#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub id: String,
    /// The id, unless it is given.
    pub name: String,
    /// 0.0.0, unless it is given.
    pub version: Version,
    pub description: String,
    pub depends: Vec<Dependency>,
}

/// A mod that must load first.
#[derive(Clone, Debug, PartialEq)]
pub struct Dependency {
    pub id: String,
    pub range: VersionReq,
    /// Whether it may be missing.
    pub optional: bool,
    /// In `mod.toml`.
    pub line: u32,
}

impl Dependency {
    /// With no range, a pre-release will do as well.
    pub fn accepts(&self, version: &Version) -> bool {
        self.range == VersionReq::STAR || self.range.matches(version)
    }
}

impl Manifest {
    /// For a mod that has no `mod.toml`.
    pub(super) fn named(id: &str) -> Self {
        let (id, version) = (id.replace(':', "_"), Version::new(0, 0, 0));
        Self { name: id.clone(), id, version, description: String::new(), depends: Vec::new() }
    }

    /// Takes what is right in `text`, and gives the line and message of each thing that is not.
    pub(super) fn read(&mut self, text: &str) -> Vec<(u32, String)> {
        let line = |offset: usize| line_after(text.get(..offset).unwrap_or_default());
        let table: BTreeMap<Spanned<String>, Value> = match toml::from_str(text) {
            Ok(table) => table,
            Err(error) => {
                let line = line(error.span().map_or(0, |span| span.start));
                let mend = text.lines().nth(line as usize - 1).and_then(explain_pasted);
                return vec![(line, mend.unwrap_or(error.message()).into())];
            }
        };
        // The keys come in order, so `id` sets the default before `name` replaces it.
        let problem = |(key, value): (&Spanned<String>, &Value)| {
            let line = line(key.span().start);
            self.set(key.as_ref(), value, line).err().map(|message| (line, message))
        };
        let mut problems: Vec<_> = table.iter().filter_map(problem).collect();
        problems.sort();
        problems
    }

    fn set(&mut self, key: &str, value: &Value, line: u32) -> Result<(), String> {
        let text = || value.as_str().map(str::trim).ok_or_else(|| format!("`{key}` must be text in quotes"));
        match key {
            "id" => {
                let id = text()?;
                if id.is_empty()
                    || id.len() > 100
                    || id.contains(|c: char| c.is_control() || ":/\\".contains(c))
                {
                    return Err("`id` must be 1 to 100 characters, without `:` or a slash".into());
                }
                (self.id, self.name) = (id.into(), id.into());
            }
            "name" => self.name = text()?.into(),
            "description" => self.description = text()?.into(),
            "version" => {
                let given = text()?.trim_start_matches('v');
                let version =
                    ["", ".0", ".0.0"].iter().find_map(|rest| Version::parse(&format!("{given}{rest}")).ok());
                self.version = version.ok_or("`version` must be like \"1.2.0\"")?;
            }
            "depends" | "optional" => {
                let wrong = || format!("`{key}` must be a list such as [\"other\", \"another >= 1.2\"]");
                let pairs: Option<Vec<_>> = match value {
                    Value::Array(list) => list.iter().map(|entry| entry.as_str().map(split_range)).collect(),
                    Value::Table(table) => {
                        table.iter().map(|(id, range)| Some((id.as_str(), range.as_str()?))).collect()
                    }
                    _ => None,
                };
                for (id, range) in pairs.ok_or_else(wrong)? {
                    let range =
                        VersionReq::parse(if range.is_empty() { "*" } else { range }).map_err(|error| {
                            format!("\"{range}\" is not a version range such as \">= 1.2, < 2\": {error}")
                        })?;
                    self.depends.push(Dependency { id: id.into(), range, optional: key == "optional", line });
                }
            }
            // Other keys, such as `author`, are the modder's own, unless they look like a slip.
            _ => match did_you_mean(key, KEYS) {
                mend if mend.is_empty() => {}
                mend => return Err(format!("there is no key `{key}`{mend}")),
            },
        }
        Ok(())
    }
}

/// Parts `"other >= 1.2"` or `"other 1.2"` into the id and the range.
fn split_range(entry: &str) -> (&str, &str) {
    let is_version =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && VersionReq::parse(rest).is_ok();
    let bare = || entry.match_indices(' ').map(|(at, _)| at).find(|at| is_version(&entry[at + 1..]));
    let (id, range) =
        entry.split_at(entry.find(['<', '>', '=', '^', '~', '*']).or_else(bare).unwrap_or(entry.len()));
    (id.trim(), range.trim())
}
