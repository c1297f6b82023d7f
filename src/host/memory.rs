//! A host whose files live in memory and whose clock stands still: for screenshots and tests.

use super::{Entry, Host};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// See the module.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    locks: BTreeMap<PathBuf, Weak<()>>,
    watched: Vec<PathBuf>,
    changed: bool,
    full: bool,
}

impl Memory {
    /// Makes every write fail, as on a full disk, or work again.
    pub fn set_full(&self, full: bool) {
        self.contents().full = full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, path: &Path) -> io::Result<MutexGuard<'_, Contents>> {
        let mut contents = self.contents();
        if contents.full {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.changed |= contents.watched.iter().any(|watched| path.starts_with(watched));
        Ok(contents)
    }
}

impl Host for Memory {
    fn home(&self) -> &Path {
        Path::new("/home")
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        let contents = self.contents();
        let first = contents.files.range(path.to_owned()..).next()?.0;
        first.starts_with(path).then_some(if first == path { Entry::File } else { Entry::Folder })
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.entry(path).map(|_| path.to_owned()).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.resolve(folder)?;
        let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        Ok(self.contents().files.keys().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.contents().files.get(path) {
            Some(bytes) if bytes.len() as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => Ok(bytes.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(path)?.files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(path)?.files.entry(path.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.change(to)?;
        let bytes = contents.files.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path)?.files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn Any + Send>>> {
        let mut contents = self.contents();
        let holder = contents.locks.entry(path.to_owned()).or_default();
        if holder.strong_count() > 0 {
            return Ok(None);
        }
        let guard = Arc::new(());
        *holder = Arc::downgrade(&guard);
        Ok(Some(Box::new(guard)))
    }

    fn background(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }

    fn flush(&self) {}

    fn watch(&self, paths: &[PathBuf]) {
        self.contents().watched = paths.to_vec();
    }

    fn changed(&self) -> bool {
        std::mem::take(&mut self.contents().changed)
    }

    fn now(&self) -> f64 {
        1_800_000_000.0
    }
}
