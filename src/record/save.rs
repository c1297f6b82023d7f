//! A save as a file: a snapshot of the run, what it was played with, and its journal.

use super::error::{Header, check_size, read_file};
use super::{Error, Missing, Replay, VERSION, chunk};
use crate::hook::{Catalog, Kind, is_default};
use crate::host::{self, Host};
use crate::run::{Dice, Run};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

/// What the name of an autosave's journal ends in.
pub(super) const JOURNAL: &str = "journal";

/// A save that has been read and checked. [`super::Game::resume`] goes on from it.
#[derive(Debug)]
pub struct Save {
    pub(super) run: Run,
    pub(super) content: Content,
    /// An autosave opens even if the journal beside it does not.
    pub(super) replay: Result<Replay, Error>,
    /// What was given to [`super::Game::save_noting`], or null.
    pub note: serde_json::Value,
}

impl Save {
    /// Reads a save's file and, for an autosave, the journal beside it. An error names the file.
    pub fn load(host: &dyn Host, path: &Path) -> Result<Self, Error> {
        read_file(host, path)
            .and_then(|bytes| Self::read_beside(host, path, &bytes))
            .map_err(|error| error.at(path))
    }

    /// Reads a save from its file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::parse(bytes, || Err(Error::Damaged("its journal is in another file".into())))
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What the run was played with and `catalog` lacks.
    pub fn missing(&self, catalog: &Catalog) -> Option<Missing> {
        self.content.missing(&self.run, catalog)
    }

    /// Words for the player if the journal is lost. The run goes on, and its replay starts here.
    pub fn warning(&self) -> Option<String> {
        let error = self.replay.as_ref().err()?;
        Some(format!("The run is safe, but its replay will start here: the journal is lost ({error})."))
    }

    pub(super) fn read_beside(host: &dyn Host, path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        Self::parse(bytes, || read_file(host, &path.with_extension(JOURNAL)))
    }

    fn parse(bytes: &[u8], beside: impl FnOnce() -> Result<Vec<u8>, Error>) -> Result<Self, Error> {
        let snapshot = Snapshot::read(bytes)?;
        let inside = BASE64_STANDARD.decode(&snapshot.journal);
        let inside =
            inside.map_err(|error| Error::Damaged(format!("its journal is not base64 ({error})")))?;
        let replay = match snapshot.beside {
            0 => Ok(Replay::split(&inside)?),
            // What follows those bytes is a later or a torn append, which this snapshot never saw.
            length => beside().and_then(|file| {
                Replay::split(&[file.get(..length).ok_or(Error::CutOff)?, &inside].concat())
            }),
        };
        Ok(Self {
            run: snapshot.run.into_owned(),
            content: snapshot.content.into_owned(),
            replay,
            note: snapshot.note,
        })
    }
}

/// The JSON of a save.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot<'a> {
    pegwright: String,
    version: u64,
    /// For an autosave: seconds since 1970, UTC.
    #[serde(default, skip_serializing_if = "is_default")]
    pub saved: f64,
    pub run: Cow<'a, Run>,
    content: Cow<'a, Content>,
    /// For an autosave: how many bytes of the file beside it come before `journal`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beside: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: serde_json::Value,
    /// Chunks, in base64.
    journal: String,
}

impl<'a> Snapshot<'a> {
    pub fn new(run: &'a Run, content: &'a Content, chunks: &[u8]) -> Self {
        let (run, content, journal) =
            (Cow::Borrowed(run), Cow::Borrowed(content), BASE64_STANDARD.encode(chunks));
        Self {
            pegwright: "save".into(),
            version: VERSION,
            saved: 0.0,
            run,
            content,
            beside: 0,
            note: Default::default(),
            journal,
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        check_size(bytes.len())?;
        if bytes.starts_with(&chunk::MAGIC) {
            return Err(Replay::split(bytes).map_or(Error::Foreign("save"), |_| Error::NotASave));
        }
        let (text, is_valid) = host::decode(bytes);
        Header::check(&text, "save")?;
        if !is_valid {
            return Err(Error::Damaged("it is not valid UTF-8; save it in that encoding".into()));
        }
        let snapshot: Self = serde_json::from_str(&text)?;
        check_run(&snapshot.run).map(|()| snapshot)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = serde_json::to_vec(self)?;
        bytes.push(b'\n');
        check_size(bytes.len()).map(|()| bytes)
    }
}

/// What a run is played with: enough to tell whether that has changed, and what has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Content {
    /// Every mod that defines something or patches a hook.
    mods: BTreeSet<String>,
    /// The hash of the catalog.
    catalog: String,
}

impl Content {
    pub fn of(catalog: &Catalog) -> Self {
        let hash = xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(catalog.defs()).unwrap_or_default());
        Self { mods: mods(catalog).into_iter().map(str::to_owned).collect(), catalog: format!("{hash:016x}") }
    }

    pub fn missing(&self, run: &Run, catalog: &Catalog) -> Option<Missing> {
        let (ids, loaded) = (run.missing(catalog), mods(catalog));
        let used: BTreeSet<_> =
            self.mods.iter().map(String::as_str).chain(ids.iter().map(|id| id.mod_id())).collect();
        let mods: Vec<_> = used.difference(&loaded).map(|&name| name.to_owned()).collect();
        let mode = catalog.get(run.mode).is_none_or(|def| def.kind != Kind::Mode);
        (!mods.is_empty() || !ids.is_empty()).then_some(Missing { mods, ids, mode })
    }
}

fn mods(catalog: &Catalog) -> BTreeSet<&str> {
    let patchers = catalog.defs().iter().flat_map(|def| &def.patched).map(|(_, name)| name.as_str());
    catalog.defs().iter().map(|def| def.id.mod_id()).chain(patchers).collect()
}

/// Refuses a run from a file that no real game could have reached.
pub(super) fn check_run(run: &Run) -> Result<(), Error> {
    run.validate().map_err(Error::Damaged)?;
    if run.dice == Dice::Run { Ok(()) } else { Err(Error::Damaged("it holds a preview's dice".into())) }
}
