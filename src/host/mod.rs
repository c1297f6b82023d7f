//! The one door to files, watchers and time, so that the game runs unchanged on a desktop, in a
//! browser and in a test.

mod memory;

pub use memory::Memory;

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A host that several threads hold.
pub type SharedHost = Arc<dyn Host>;

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File,
    Folder,
}

/// What the game needs from the computer.
pub trait Host: Send + Sync {
    /// The folder for saves, settings and installed mods.
    fn home(&self) -> &Path;
    /// What is at `path`, following links.
    fn entry(&self, path: &Path) -> Option<Entry>;
    /// The absolute path with every link resolved.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;
    /// The paths directly inside a folder, sorted.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// A whole file. One longer than `limit` bytes fails with [`io::ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;
    /// Replaces a file, atomically and synced, creating its folders.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Adds to the end of a file, synced, creating it and its folders.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Moves a file, replacing any at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Claims `path` until the guard drops or the process ends. `None` if another holds it.
    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn Any + Send>>>;
    /// Runs a job off the caller's thread where there are threads. Jobs run in order.
    fn background(&self, job: Box<dyn FnOnce() + Send>);
    /// Waits for every background job.
    fn flush(&self);
    /// Replaces the files and folders that [`Host::changed`] reports on.
    fn watch(&self, paths: &[PathBuf]);
    /// Whether anything watched changed since the last call.
    fn changed(&self) -> bool;
    /// Seconds since 1970, UTC. For the interface only: it must never reach a run.
    fn now(&self) -> f64;
}

/// Decodes a text file as editors save it: UTF-8, or UTF-16 with a byte-order mark. The mark is
/// dropped. The flag is false if some bytes were not valid, and became U+FFFD.
pub fn decode(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, !malformed)
}
