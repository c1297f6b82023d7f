//! The files of one autosaved run, and the order of writes that makes a crash harmless.
//!
//! New chunks are appended to the journal first. The snapshot, replaced atomically after that, says how
//! much of the journal is its own. So whenever the process dies, both the snapshot and the one before
//! it, which is kept, have all the journal that they need.

use super::Error;
use super::chunk::Chunk;
use super::journal::last_chunk;
use super::save::{Content, JOURNAL, Snapshot};
use crate::host::Host;
use crate::run::Run;
use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the names of a run's other files end in.
pub(super) const SNAPSHOT: &str = "json";
pub(super) const PREVIOUS: &str = "bak";
const DAMAGED: &str = "damaged";
const LOCK: &str = "lock";

/// A run as the game last saw it.
pub(super) struct Order {
    pub run: Run,
    pub content: Arc<Content>,
    /// The chunks sealed since the order before.
    pub chunks: Vec<Chunk>,
    /// The journal's lines after those.
    pub open: Vec<u8>,
    /// Where its replay goes, if it is over.
    pub replay: Option<PathBuf>,
}

/// One game's hold on a run's files.
pub(super) struct Claim {
    /// The snapshot's.
    pub path: PathBuf,
    _lock: Box<dyn Any + Send>,
}

impl Claim {
    /// `None` if another game holds them.
    pub fn new(host: &dyn Host, path: &Path) -> io::Result<Option<Self>> {
        Ok(host.lock(&path.with_extension(LOCK))?.map(|lock| Self { path: path.to_owned(), _lock: lock }))
    }

    /// Claims a name that no run has.
    fn fresh(host: &dyn Host) -> io::Result<Self> {
        let folder = folder(host);
        let highest = host.list(&folder).unwrap_or_default().iter().filter_map(|path| number(path)).max();
        for number in u64::from(highest.unwrap_or(0)) + 1.. {
            let path = folder.join(format!("run-{number}.{SNAPSHOT}"));
            if let Some(claim) = Self::new(host, &path)?.filter(|_| host.entry(&path).is_none()) {
                return Ok(claim);
            }
        }
        unreachable!("some number is free")
    }

    /// Deletes the run's files, but for a damaged one that was set aside.
    pub fn delete(&self, host: &dyn Host) -> io::Result<()> {
        let paths = [PREVIOUS, SNAPSHOT, JOURNAL].map(|extension| self.path.with_extension(extension));
        paths.iter().filter(|path| host.entry(path).is_some()).try_for_each(|path| host.remove(path))?;
        // Some systems cannot delete a file that is held, and an idle lock does no harm.
        host.remove(&self.path.with_extension(LOCK)).ok();
        Ok(())
    }
}

/// See the module.
#[derive(Default)]
pub(super) struct Slot {
    /// Taken at the first write that works.
    pub claim: Option<Claim>,
    /// The last snapshot that is known to be good.
    pub good: Option<Vec<u8>>,
    /// Whether the snapshot's file could not be opened, and is to be set aside rather than replaced.
    pub damaged: bool,
    chunks: Vec<Chunk>,
    /// The chunks and the bytes in the journal's file, unless that is in doubt.
    written: Option<(usize, usize)>,
}

impl Slot {
    /// After a failure, the next order that succeeds leaves everything whole.
    pub fn write(&mut self, host: &dyn Host, order: Order) -> Result<(), Error> {
        self.chunks.extend(order.chunks);
        let last = last_chunk(order.open, &order.run);
        if let Some(path) = &order.replay {
            host.write(path, &[&*self.chunks.concat(), &last].concat())
                .map_err(|error| Error::from(error).at(path))?;
            self.written = None;
            return self.claim.take().map_or(Ok(()), |claim| Ok(claim.delete(host)?));
        }
        let claim = match &mut self.claim {
            Some(claim) => claim,
            none => none.insert(Claim::fresh(host).map_err(|error| Error::from(error).at(&folder(host)))?),
        };
        let path = claim.path.clone();
        let snapshot = Snapshot::new(&order.run, &order.content, &last);
        self.write_files(host, &path, snapshot).map_err(|error| error.at(&path))
    }

    fn write_files(&mut self, host: &dyn Host, path: &Path, mut snapshot: Snapshot) -> Result<(), Error> {
        let journal = path.with_extension(JOURNAL);
        let (chunks, bytes) = self.written.take().unwrap_or_default();
        let new = self.chunks[chunks..].concat();
        if chunks == 0 {
            host.write(&journal, &new)?;
        } else if !new.is_empty() {
            host.append(&journal, &new)?;
        }
        self.written = Some((self.chunks.len(), bytes + new.len()));

        (snapshot.beside, snapshot.saved) = (bytes + new.len(), host.now());
        let snapshot = snapshot.to_bytes()?;
        if let Some(good) = &self.good {
            host.write(&path.with_extension(PREVIOUS), good)?;
        }
        if self.damaged && host.entry(path).is_some() {
            host.rename(path, &path.with_extension(DAMAGED))?;
        }
        self.damaged = false;
        host.write(path, &snapshot)?;
        self.good = Some(snapshot);
        Ok(())
    }
}

/// The folder of autosaves.
pub(super) fn folder(host: &dyn Host) -> PathBuf {
    host.home().join("saves")
}

/// The number in the name of any of a run's files.
pub(super) fn number(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix("run-")?.parse().ok()
}
