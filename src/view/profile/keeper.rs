//! Keeps the profile in step with its file.
//!
//! A change shows at once, and is written in the background: under a lock, the file is read afresh and
//! the change added to it, so two open games lose nothing of each other's. A change that cannot be
//! written waits for the next try. A damaged file is kept aside, and a newer release's is left alone.

use super::{Change, Finished, Profile};
use crate::hook::{Catalog, Id, Kind};
use crate::host::{self, Host, SharedHost};
use crate::run::Run;
use crate::view::damaged::keep_aside;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u64,
    #[serde(flatten)]
    profile: T,
}

/// See the module. It is also the [`Profile`] to read.
pub struct Keeper {
    host: SharedHost,
    profile: Profile,
    shared: Arc<Mutex<Shared>>,
    /// Kits and levels that have opened, and that the player has not yet been told of.
    unlocked: Vec<Id>,
}

/// Between the game and the background. It is never held while a file is read or written.
#[derive(Default)]
struct Shared {
    /// What the file last held, and whether the game has yet to take that.
    filed: Profile,
    fresh: bool,
    unfiled: Vec<Change>,
    failing: bool,
    notices: Vec<String>,
}

impl Deref for Keeper {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
    }
}

impl Keeper {
    /// Reads the file, if there is one.
    pub fn new(host: SharedHost) -> Self {
        let mut keeper = Self { host, profile: Profile::default(), shared: Arc::default(), unlocked: vec![] };
        keeper.sync();
        keeper
    }

    /// Where the profile is kept.
    pub fn path(host: &dyn Host) -> PathBuf {
        host.home().join("profile.json")
    }

    /// Writes what waits to be written and reads what other games have added, before it returns.
    pub fn sync(&mut self) {
        self.file();
        self.host.flush();
        self.catch_up();
    }

    /// Words for the player since the last call, about trouble with the file.
    pub fn notices(&mut self) -> Vec<String> {
        self.catch_up();
        std::mem::take(&mut lock(&self.shared).notices)
    }

    /// The kits and difficulty levels that play has opened since the last call.
    pub fn take_unlocked(&mut self) -> Vec<Id> {
        std::mem::take(&mut self.unlocked)
    }

    /// Remembers the kit and level for the next new run.
    pub fn choose(&mut self, kit: Option<Id>, difficulty: Option<Id>) {
        if (self.kit, self.difficulty) != (kit, difficulty) {
            self.change(vec![Change::Chose { kit, difficulty }]);
        }
    }

    /// Takes note of what a run shows and how far it has come. With the path of its replay, it is
    /// counted as finished. A run that the Workshop changed counts for nothing.
    pub fn note(&mut self, run: &Run, catalog: &Catalog, replay: Option<&Path>) {
        if run.edited {
            return;
        }
        let (met, arcade) = (self.unmet(run), catalog.get(run.mode).is_some_and(|mode| mode.arcade));
        let further = !arcade && self.modes.get(&run.mode).is_none_or(|records| records.ante < run.ante);
        let finished = replay.and_then(Path::file_name).map(|name| Change::Finished {
            run: Box::new(Finished::of(run, self.host.now(), name.to_string_lossy().into())),
            arcade,
            levels: run.items_of(Kind::Difficulty).iter().map(|level| level.id).collect(),
        });
        let reached = further.then_some(Change::Reached { mode: run.mode, ante: run.ante });
        let changes: Vec<_> = [(!met.is_empty()).then_some(Change::Met(met)), reached, finished]
            .into_iter()
            .flatten()
            .collect();
        if changes.is_empty() {
            return;
        }
        let choices = catalog.of_kind(Kind::Kit).chain(catalog.of_kind(Kind::Difficulty));
        let locked: Vec<_> = choices.filter(|def| !def.hidden && self.lock(def, catalog).is_some()).collect();
        self.change(changes);
        let opened = locked.into_iter().filter(|def| self.profile.lock(def, catalog).is_none());
        self.unlocked.extend(opened.map(|def| def.id));
    }

    fn change(&mut self, changes: Vec<Change>) {
        changes.iter().for_each(|change| self.profile.apply(change));
        lock(&self.shared).unfiled.extend(changes);
        self.file();
    }

    fn catch_up(&mut self) {
        let mut shared = lock(&self.shared);
        if std::mem::take(&mut shared.fresh) {
            self.profile = shared.filed.clone();
            shared.unfiled.iter().for_each(|change| self.profile.apply(change));
        }
    }

    fn file(&self) {
        let (host, shared) = (self.host.clone(), self.shared.clone());
        self.host.background(Box::new(move || {
            let outcome = merge(&*host, &shared);
            let mut shared = lock(&shared);
            if !std::mem::replace(&mut shared.failing, outcome.is_err()) {
                shared
                    .notices
                    .extend(outcome.err().map(|why| format!("{why}. Your progress is not being saved.")));
            }
        }));
    }
}

/// Adds the unfiled changes to what the file holds now.
fn merge(host: &dyn Host, shared: &Mutex<Shared>) -> Result<(), String> {
    let path = Keeper::path(host);
    let failed = |error: std::io::Error| format!("{}: {error}", path.display());
    let changes = lock(shared).unfiled.clone();
    // Writes are atomic, so only a writer needs the lock.
    let _claim = (!changes.is_empty()).then(|| claim(host, &path)).transpose().map_err(failed)?;
    let found = match host.read(&path, MAX_BYTES) {
        Ok(bytes) => parse(&path, &bytes)?.map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Err(format!("it is over {} MB", MAX_BYTES >> 20))
        }
        Err(error) => return Err(failed(error)),
    };
    let found = found.or_else(|cause| {
        let notice = keep_aside(host, &path, &cause)?;
        lock(shared).notices.push(notice + ".");
        Ok::<_, String>(None)
    })?;
    let mut profile = found.unwrap_or_else(|| lock(shared).filed.clone());
    if !changes.is_empty() {
        changes.iter().for_each(|change| profile.apply(change));
        let bytes = serde_json::to_vec_pretty(&File { version: VERSION, profile: &profile });
        bytes.map_err(Into::into).and_then(|bytes| host.write(&path, &bytes)).map_err(failed)?;
    }
    let mut shared = lock(shared);
    shared.unfiled.drain(..changes.len());
    (shared.filed, shared.fresh) = (profile, true);
    Ok(())
}

/// Waits a little for another game to finish writing.
fn claim(host: &dyn Host, path: &Path) -> std::io::Result<impl Sized> {
    for _ in 0..100 {
        if let Some(claim) = host.lock(&path.with_extension("lock"))? {
            return Ok(claim);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Err(std::io::Error::other("another game holds it"))
}

/// The outer error is a file to leave alone, and the inner the cause of a damaged one.
fn parse(path: &Path, bytes: &[u8]) -> Result<Result<Profile, String>, String> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let text = host::decode(bytes).0;
    if let Ok(Header { version }) = serde_json::from_str(&text)
        && version > VERSION
    {
        return Err(format!("{} has format {version}, from a newer release of the game", path.display()));
    }
    Ok(serde_json::from_str(&text).map(|file: File<Profile>| file.profile).map_err(|error| error.to_string()))
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
