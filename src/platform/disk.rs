//! The real [`Host`]. A write that returns has reached the disk, and one that is cut off leaves the old file.

use crate::host::{Entry, Host};
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{OnceLock, mpsc};
use std::time::{SystemTime, UNIX_EPOCH};

type Job = Box<dyn FnOnce() + Send>;

/// The computer's own files and clock. Making one touches nothing.
pub struct Disk {
    home: PathBuf,
    /// The background thread's queue, or `None` where there are no threads.
    jobs: OnceLock<Option<mpsc::Sender<Job>>>,
    #[cfg(feature = "desktop")]
    watcher: super::watcher::Watcher,
}

impl Disk {
    /// At home in `PEGWRIGHT_HOME`, or else in the platform's folder for a game's data.
    pub fn new() -> Disk {
        let chosen = std::env::var_os("PEGWRIGHT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Pegwright")?.data_dir().to_owned());
        Disk::at(chosen.or_else(usual).unwrap_or_else(|| ".pegwright".into()))
    }

    /// At home in the given folder, which is created by the first write.
    pub fn at(home: impl Into<PathBuf>) -> Disk {
        Disk {
            home: home.into(),
            jobs: OnceLock::new(),
            #[cfg(feature = "desktop")]
            watcher: Default::default(),
        }
    }
}

impl Default for Disk {
    fn default() -> Self {
        Disk::new()
    }
}

/// The folder that holds `path`, created if need be.
fn folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// Makes a rename last through a power cut. Windows and some file systems cannot, and lose nothing else by it.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

impl Host for Disk {
    fn home(&self) -> &Path {
        &self.home
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        Some(if fs::metadata(path).ok()?.is_dir() { Entry::Folder } else { Entry::File })
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe or a device gives no length, so the reading is capped as well.
        let too_large = file.metadata()?.len() > limit
            || file.take(limit.saturating_add(1)).read_to_end(&mut bytes)? as u64 > limit;
        if too_large { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Replacing a link, a pipe or a device would destroy it: write to what it leads to.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = folder_for(path)?;
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        sync_folder(folder);
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        folder_for(path)?;
        let mut file = File::options().append(true).create(true).open(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let folder = folder_for(to)?;
        fs::rename(from, to)?;
        sync_folder(folder);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn Any + Send>>> {
        folder_for(path)?;
        let file = File::options().append(true).read(true).create(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Some(Box::new(file))),
        }
    }

    fn background(&self, job: Job) {
        let jobs = self.jobs.get_or_init(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            let work = move || queue.into_iter().for_each(|job| job());
            std::thread::Builder::new().name("background".into()).spawn(work).ok().map(|_| jobs)
        });
        match jobs {
            Some(jobs) => jobs.send(job).unwrap_or_else(|mpsc::SendError(job)| job()),
            None => job(),
        }
    }

    fn flush(&self) {
        if self.jobs.get().is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.background(Box::new(move || drop(done)));
            wait.recv().ok();
        }
    }

    #[cfg(feature = "desktop")]
    fn watch(&self, paths: &[PathBuf]) {
        self.watcher.watch(paths);
    }

    #[cfg(feature = "desktop")]
    fn changed(&self) -> bool {
        self.watcher.changed()
    }

    #[cfg(not(feature = "desktop"))]
    fn watch(&self, _: &[PathBuf]) {}

    #[cfg(not(feature = "desktop"))]
    fn changed(&self) -> bool {
        false
    }

    fn now(&self) -> f64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0.0, |since| since.as_secs_f64())
    }
}
