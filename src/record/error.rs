//! Why a save or a replay cannot be used, in words for the player.

use super::{VERSION, limits};
use crate::hook::Id;
use crate::host::Host;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// See the module.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {}", .0.display(), .1)]
    In(PathBuf, Box<Error>),
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("this is not a Pegwright {0}")]
    Foreign(&'static str),
    #[error("this is a replay, which can be watched but not resumed")]
    NotASave,
    #[error("the file is cut off; copy it again, or use an earlier one")]
    CutOff,
    #[error("the file is too large: the limit is {} MB {}", .0 >> 20, .1)]
    TooLarge(u64, &'static str),
    #[error("it has format version {0}, and this Pegwright reads up to version {VERSION}; update the game")]
    Newer(u64),
    #[error("the file is damaged or was edited: {0:.300}")]
    Damaged(String),
    #[error("the loaded mods cannot start this run: {0}")]
    Unplayable(String),
    #[error("that run is open in another window")]
    Busy,
    #[error("{0}")]
    Missing(Missing),
}

impl Error {
    /// The same error, naming its file.
    pub fn at(self, path: &Path) -> Self {
        Self::In(path.to_owned(), Box::new(self))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff } else { Self::Damaged(error.to_string()) }
    }
}

/// What a run was played with, and the loaded mods lack.
#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    /// Mods that are not loaded at all, sorted.
    pub mods: Vec<String>,
    /// Definitions that the run holds, sorted.
    pub ids: Vec<Id>,
    /// Whether the run's mode is one of them, so that it cannot go on without.
    pub mode: bool,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn listed(names: &[impl fmt::Display]) -> String {
            let shown: Vec<_> = names.iter().take(8).map(|name| format!("`{name:.100}`")).collect();
            shown.join(", ") + if names.len() > shown.len() { " and more" } else { "" }
        }
        match (self.mods.len(), listed(&self.mods), listed(&self.ids)) {
            (0, _, ids) => write!(f, "the run holds {ids}, which the loaded mods no longer define"),
            (1, name, _) => write!(f, "the run needs the mod {name}, which is not loaded"),
            (_, names, _) => write!(f, "the run needs the mods {names}, which are not loaded"),
        }
    }
}

/// The two keys that every format, past or future, starts with.
#[derive(Deserialize)]
pub(super) struct Header {
    pegwright: Option<String>,
    version: Option<u64>,
}

impl Header {
    /// Checks that JSON text is a `save` or a `replay` of a version that this release reads.
    pub fn check(text: &str, kind: &'static str) -> Result<(), Error> {
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        let header: Self = match serde_json::from_str(text) {
            Err(error) if text.contains("\"pegwright\"") => {
                let is_cut = text.trim_start().starts_with('{') && !text.trim_end().ends_with('}');
                return Err(if is_cut { Error::CutOff } else { error.into() });
            }
            header => header.map_err(|_| Error::Foreign(kind))?,
        };
        match header.version {
            _ if header.pegwright.as_deref() != Some(kind) => Err(Error::Foreign(kind)),
            None | Some(0) => Err(Error::Damaged("it has no format version".into())),
            Some(version) if version > VERSION => Err(Error::Newer(version)),
            Some(_) => Ok(()),
        }
    }
}

/// Refuses a file that is, or would be, past the limit.
pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes as u64 > limits::FILE { Err(Error::TooLarge(limits::FILE, "for a file")) } else { Ok(()) }
}

/// A whole file, if it is within the limit.
pub(super) fn read_file(host: &dyn Host, path: &Path) -> Result<Vec<u8>, Error> {
    host.read(path, limits::FILE).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Error::TooLarge(limits::FILE, "for a file"),
        _ => error.into(),
    })
}
