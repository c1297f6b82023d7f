//! Autosaves and finished replays in the player's folder.
//!
//! Each run has files of its own, held by one game at a time, so neither a new run nor a second window
//! can damage another's save. A save goes only when its run is over or discarded, and leaves a replay.

use super::chunk::Chunk;
use super::error::read_file;
use super::save::Snapshot;
use super::slot::{self, Claim, Order, PREVIOUS, SNAPSHOT, Slot};
use super::{Error, Game, Replay, Save};
use crate::hook::Scripts;
use crate::host::{Host, SharedHost};
use crate::run::{Phase, Run};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// An unfinished run.
#[derive(Clone, Debug)]
pub struct Summary {
    /// What [`Store::resume`] and [`Store::discard`] take.
    pub path: PathBuf,
    /// `None` if neither its save nor the one before can be read; resuming it says why.
    pub run: Option<Run>,
    /// Seconds since 1970, UTC.
    pub saved: f64,
}

/// See the module.
pub struct Store {
    host: SharedHost,
    writer: Arc<Writer>,
    /// How many of the game's chunks the writer has, and the last of them, by which the game is known.
    sent: Option<(usize, Chunk)>,
    notices: Arc<Mutex<Notices>>,
}

/// The background's side of one run. The game's thread never waits for `slot`, which is held during writes.
#[derive(Default)]
struct Writer {
    order: Mutex<Option<Order>>,
    slot: Mutex<Slot>,
}

#[derive(Default)]
struct Notices {
    unread: Vec<String>,
    failing: bool,
}

impl Store {
    /// It touches no file until it is used.
    pub fn new(host: SharedHost) -> Self {
        Self { host, writer: Arc::default(), sent: None, notices: Arc::default() }
    }

    /// Saves in the background, at a cost that does not grow with the run. A game other than the last
    /// one saved or resumed gets files of its own. A run that is over leaves [`Store::replay_path`], and no save.
    pub fn save(&mut self, game: &Game) {
        let (run, chunks) = (game.run(), &game.journal.chunks);
        let is_same =
            |(count, last): &(usize, Chunk)| chunks.get(count - 1).is_some_and(|it| Arc::ptr_eq(it, last));
        let sent = self.sent.take().filter(is_same).map_or(0, |(count, _)| count);
        if sent == 0 {
            self.writer = Arc::default();
        }
        self.send(game, sent, matches!(run.phase, Phase::Over(_)).then(|| self.replay_path(run)));
    }

    /// Where the replay of this finished run is kept.
    pub fn replay_path(&self, run: &Run) -> PathBuf {
        let seed: String = run.seed.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        let name = format!("{seed}-{}.{}", run.hash(), Replay::EXTENSION);
        Self::replays(&*self.host).join(name.trim_start_matches('-'))
    }

    /// The folder of finished runs' replays.
    pub fn replays(host: &dyn Host) -> PathBuf {
        host.home().join("replays")
    }

    /// Words for the player since the last call: saving failed or works again, or an older save was used.
    pub fn notices(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notices).unread)
    }

    /// Whether the last save could not be written.
    pub fn is_failing(&self) -> bool {
        lock(&self.notices).failing
    }

    /// The unfinished runs, the latest first. It waits for saves that are being written.
    pub fn saves(&self) -> Vec<Summary> {
        let host = &*self.host;
        host.flush();
        let files = host.list(&slot::folder(host)).unwrap_or_default();
        let is_save = |path: &&PathBuf| path.extension().is_some_and(|it| it == SNAPSHOT || it == PREVIOUS);
        let paths: BTreeSet<_> =
            files.iter().filter(is_save).map(|path| path.with_extension(SNAPSHOT)).collect();
        let summary = |path: PathBuf| {
            let read = |path: &Path| Snapshot::read(&read_file(host, path).ok()?).ok();
            let found = read(&path).or_else(|| read(&path.with_extension(PREVIOUS)));
            let (saved, run) = found.map(|snapshot| (snapshot.saved, snapshot.run.into_owned())).unzip();
            Summary { path, run, saved: saved.unwrap_or(0.0) }
        };
        let mut saves: Vec<_> = paths.into_iter().map(summary).collect();
        saves.sort_by(|a, b| {
            b.saved.total_cmp(&a.saved).then(slot::number(&b.path).cmp(&slot::number(&a.path)))
        });
        saves
    }

    /// Goes on with an unfinished run, from the save before if its last one is damaged; see
    /// [`Game::resume`]. Later saves of the game replace that one.
    pub fn resume(&mut self, path: &Path, scripts: Rc<dyn Scripts>) -> Result<Game, Error> {
        let (save, slot) = self.open(path)?;
        let game = Game::resume(&save, scripts)?;
        self.writer = Arc::new(Writer { order: Mutex::default(), slot: Mutex::new(slot) });
        self.send(&game, 0, None);
        Ok(game)
    }

    /// See [`Game::resume_without`]. The game gets files of its own, and the original save is kept.
    pub fn resume_without(&mut self, path: &Path, scripts: Rc<dyn Scripts>) -> Result<Game, Error> {
        let game = Game::resume_without(&self.open(path)?.0, scripts)?;
        self.save(&game);
        Ok(game)
    }

    /// Gives up an unfinished run: its replay is kept if it has one, and its save is deleted.
    pub fn discard(&mut self, path: &Path) -> Result<(), Error> {
        let claim = self.claim(path)?.ok_or(Error::Busy)?;
        if let Ok(Save { run, replay: Ok(replay), .. }) = Save::load(&*self.host, path) {
            self.host.write(&self.replay_path(&run), &replay.to_bytes())?;
        }
        Ok(claim.delete(&*self.host)?)
    }

    /// Waits for this game's own writes, and lets go of its own run, first.
    fn claim(&mut self, path: &Path) -> std::io::Result<Option<Claim>> {
        self.host.flush();
        if lock(&self.writer.slot).claim.as_ref().is_some_and(|claim| claim.path == path) {
            (self.writer, self.sent) = (Arc::default(), None);
        }
        Claim::new(&*self.host, path)
    }

    fn open(&mut self, path: &Path) -> Result<(Save, Slot), Error> {
        let mut slot = Slot::default();
        // In a read-only folder nothing can be claimed, but the run can still be played.
        slot.claim = self.claim(path).ok().map(|claim| claim.ok_or(Error::Busy)).transpose()?;
        let host = &*self.host;
        let read = |path: &Path| {
            let bytes = read_file(host, path)?;
            Save::read_beside(host, path, &bytes).map(|save| (save, bytes))
        };
        let (save, bytes) = match read(path) {
            Ok(found) => found,
            Err(error @ Error::Newer(_)) => return Err(error.at(path)),
            Err(error) => {
                let Ok(found) = read(&path.with_extension(PREVIOUS)) else { return Err(error.at(path)) };
                let notice =
                    format!("The last save could not be opened ({error}), so this is the one before.");
                lock(&self.notices).unread.push(notice);
                slot.damaged = true;
                found
            }
        };
        lock(&self.notices).unread.extend(save.warning());
        slot.good = Some(bytes);
        Ok((save, slot))
    }

    /// Hands the writer the game, with its chunks from `sent` on. An order that still waits is replaced.
    fn send(&mut self, game: &Game, sent: usize, replay: Option<PathBuf>) {
        let journal = &game.journal;
        self.sent = journal.chunks.last().map(|last| (journal.chunks.len(), last.clone()));
        let (run, content, open) = (game.run().clone(), game.content.clone(), journal.open.clone());
        {
            let mut waiting = lock(&self.writer.order);
            let mut chunks = waiting.take().map_or(vec![], |order| order.chunks);
            chunks.extend_from_slice(&journal.chunks[sent..]);
            *waiting = Some(Order { run, content, chunks, open, replay });
        }
        let (host, writer, notices) = (self.host.clone(), self.writer.clone(), self.notices.clone());
        self.host.background(Box::new(move || writer.work(&*host, &notices)));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.host.flush();
    }
}

impl Writer {
    fn work(&self, host: &dyn Host, notices: &Mutex<Notices>) {
        let Some(order) = lock(&self.order).take() else { return };
        let outcome = lock(&self.slot).write(host, order);
        let mut notices = lock(notices);
        if std::mem::replace(&mut notices.failing, outcome.is_err()) != outcome.is_err() {
            notices.unread.push(match outcome {
                Ok(()) => "Saving works again.".into(),
                Err(error) => format!("Cannot save ({error}). Play goes on, and saving will be tried again."),
            });
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
