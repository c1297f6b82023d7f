//! Notices when watched files and folders change, however an editor saves them.
//!
//! A watch on a file follows the old file through a save by rename, so each path is watched from
//! the nearest folder above it. That also sees a path appear, or be replaced whole.

use super::Stopwatch;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Seconds of quiet before a change is reported, so that a file is not read half saved.
const SETTLE: f64 = 0.015;

#[derive(Default)]
pub(super) struct Watcher {
    armed: Mutex<(Vec<PathBuf>, Option<RecommendedWatcher>)>,
    pending: Arc<Mutex<Option<Change>>>,
}

struct Change {
    since: Stopwatch,
    /// A watched path itself came or went, so the watches may follow something that is gone.
    rearm: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watcher {
    pub(super) fn watch(&self, paths: &[PathBuf]) {
        let mut armed = lock(&self.armed);
        if armed.0 != paths {
            *armed = (paths.to_vec(), self.arm(paths));
        }
    }

    pub(super) fn changed(&self) -> bool {
        let change = lock(&self.pending).take_if(|change| change.since.seconds() >= SETTLE);
        if change.as_ref().is_some_and(|change| change.rearm) {
            let mut armed = lock(&self.armed);
            armed.1 = self.arm(&armed.0);
        }
        change.is_some()
    }

    fn arm(&self, paths: &[PathBuf]) -> Option<RecommendedWatcher> {
        let roots: Vec<PathBuf> = paths
            .iter()
            .filter_map(|path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok())
            .collect();
        let (pending, wanted) = (self.pending.clone(), roots.clone());
        let notice = move |event: notify::Result<Event>| {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            let any = |test: fn(&Path, &Path) -> bool| {
                event.paths.iter().any(|path| wanted.iter().any(|root| test(path, root)))
            };
            let rearm = any(|path, root| root.starts_with(path) && !root.is_file());
            if rearm || event.need_rescan() || any(|path, root| path.strip_prefix(root).is_ok_and(is_content))
            {
                let mut pending = lock(&pending);
                let rearm = rearm || pending.as_ref().is_some_and(|change| change.rearm);
                *pending = Some(Change { since: Stopwatch::start(), rearm });
            }
        };
        let start = || {
            let mut watcher = notify::recommended_watcher(notice)?;
            for above in roots.iter().filter_map(|root| root.ancestors().skip(1).find(|above| above.is_dir()))
            {
                watcher.watch(above, RecursiveMode::NonRecursive)?;
            }
            for folder in roots.iter().filter(|root| root.is_dir()) {
                watcher.watch(folder, RecursiveMode::Recursive)?;
            }
            notify::Result::Ok(watcher)
        };
        start().inspect_err(|error| eprintln!("Mods will not reload when they are saved: {error}")).ok()
    }
}

/// False for the swap files, backups and hidden folders of editors and version control.
fn is_content(relative: &Path) -> bool {
    relative
        .iter()
        .map(|part| part.to_string_lossy())
        .all(|part| !part.starts_with(['.', '#']) && !part.ends_with('~'))
}
