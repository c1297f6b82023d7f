//! A real run: one that journals all that is done to it.

use super::entry::{Changes, Entry};
use super::journal::Journal;
use super::playback::Bookmark;
use super::save::{Content, Snapshot};
use super::{Error, Missing, Player, Replay, Save, limits};
use crate::hook::{Catalog, Fault, Scripts};
use crate::math::Aim;
use crate::run::{Action, Event, Phase, Run, Setup};
use smol_str::SmolStr;
use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

/// The most distinct script errors that are listed. A message may hold a value that never repeats.
const FAULTS: usize = 200;
/// The most printed lines that wait to be taken.
const PRINTED: usize = 1000;

/// A run, its scripts and its journal. Whatever is done to it, its replay ends at its hash.
#[derive(Clone)]
pub struct Game {
    run: Run,
    scripts: Rc<dyn Scripts>,
    pub(super) journal: Journal,
    pub(super) content: Arc<Content>,
    events: Vec<Event>,
    faults: Vec<Fault>,
    printed: Vec<String>,
    /// Just before the last launch since the game was started or resumed.
    launch: Option<(Bookmark, Aim)>,
}

impl Game {
    /// Starts a run; see [`Run::new`].
    pub fn new(setup: &Setup, scripts: Rc<dyn Scripts>) -> Result<Self, String> {
        let (mut events, mut journal) = (vec![], Journal::new());
        let run = Run::new(setup, &*scripts, Some(&mut events))?;
        journal.write(&whole(scripts.catalog()));
        journal.write(&Entry::Start(Box::new(setup.clone())));
        let mut game = Self { events, ..Self::of(run, scripts, journal) };
        game.record(0);
        game.journal.seal();
        Ok(game)
    }

    /// Goes on from a save. Under the catalog that it was saved with, nothing changes; under another,
    /// the run is fitted to it as by [`Game::reload`]. Fails with [`Error::Missing`] if it would lose anything.
    pub fn resume(save: &Save, scripts: Rc<dyn Scripts>) -> Result<Self, Error> {
        match save.missing(scripts.catalog()) {
            Some(missing) => Err(Error::Missing(missing)),
            None => Self::resume_without(save, scripts),
        }
    }

    /// As [`Game::resume`], but goes on without whatever is missing, unless that is the mode.
    pub fn resume_without(save: &Save, scripts: Rc<dyn Scripts>) -> Result<Self, Error> {
        if let Some(missing) = save.missing(scripts.catalog()).filter(|missing| missing.mode) {
            return Err(Error::Missing(missing));
        }
        let (journal, end) = save.replay.as_ref().ok().map(Journal::reopen).transpose()?.unzip();
        let mut game = Self::of(save.run.clone(), scripts, journal.unwrap_or_else(Journal::new));
        let (journal, catalog) = (&mut game.journal, game.scripts.catalog());
        let follows = end == Some((game.run.step, game.run.hash()));
        let changed = *game.content != save.content || !game.run.missing(catalog).is_empty();
        if changed || !follows {
            if let Some((step, hash)) = end {
                journal.write(&Entry::Hash(step, hash));
            }
            journal.write(&whole(catalog));
            if !follows {
                journal.write_restore(&game.run);
            }
            journal.seal();
        }
        if changed {
            game.fit();
        }
        Ok(game)
    }

    fn of(run: Run, scripts: Rc<dyn Scripts>, journal: Journal) -> Self {
        let content = Arc::new(Content::of(scripts.catalog()));
        Self { run, scripts, journal, content, events: vec![], faults: vec![], printed: vec![], launch: None }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// For questions, the guide and previews, none of which is journalled.
    pub fn scripts(&self) -> &Rc<dyn Scripts> {
        &self.scripts
    }

    /// See [`Run::apply`].
    pub fn apply(&mut self, action: &Action) -> Result<(), SmolStr> {
        let launch = if let Action::Launch(aim) = *action { Some((self.bookmark(), aim)) } else { None };
        let first = self.events.len();
        self.run.apply(action, &*self.scripts, Some(&mut self.events))?;
        if launch.is_some() {
            self.launch = launch;
        }
        self.record(first);
        Ok(())
    }

    /// See [`Run::advance`].
    pub fn advance(&mut self, steps: u32) -> u32 {
        let mut left = steps;
        loop {
            // A hash at fixed steps keeps a wait of days on a moving board within the limit.
            let (first, room) = (self.events.len(), (limits::WAIT - self.run.step % limits::WAIT) as u32);
            let phase = self.run.phase;
            let taken = self.run.advance(left.min(room), &*self.scripts, Some(&mut self.events));
            left -= taken;
            self.record(first);
            if taken < room || self.run.phase != phase {
                return steps - left;
            }
            self.journal.write_hash(&self.run);
        }
    }

    /// Steps until the drop in flight, if there is one, has ended.
    pub fn finish_drop(&mut self) {
        if self.run.phase == Phase::Flight {
            self.advance(u32::MAX);
        }
    }

    /// What has happened since the last call. Events are kept until they are drained.
    pub fn drain(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What scripts have printed since the last call, each line after its source's id.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    /// The distinct script errors since the game was started, resumed or reloaded, oldest first.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Goes on with other scripts, keeping all state that they still declare, and dropping items that
    /// they no longer define. If they lack the run's mode, nothing changes.
    pub fn reload(&mut self, scripts: Rc<dyn Scripts>) -> Result<(), Missing> {
        if let Some(missing) =
            self.content.missing(&self.run, scripts.catalog()).filter(|missing| missing.mode)
        {
            return Err(missing);
        }
        self.journal.write_hash(&self.run);
        self.journal.write(&Entry::Catalog(Changes::between(self.scripts.catalog(), scripts.catalog())));
        (self.content, self.scripts) = (Arc::new(Content::of(scripts.catalog())), scripts);
        self.faults.clear();
        self.fit();
        Ok(())
    }

    /// Goes back to just before the last launch, under today's scripts, and marks the run as edited.
    /// Gives that launch's aim, so that it can be repeated. The replay shows the drop, and then the jump.
    pub fn rewind(&mut self) -> Option<Aim> {
        let (bookmark, aim) = self.launch.clone()?;
        self.journal.write_hash(&self.run);
        self.run = bookmark.run;
        self.run.edited = true;
        self.journal.write_restore(&self.run);
        self.fit();
        Some(aim)
    }

    /// Whether [`Game::rewind`] and [`Game::last_drop`] have a drop to go back to.
    pub fn has_last_drop(&self) -> bool {
        self.launch.is_some()
    }

    /// The run just before the last launch, and that launch's aim.
    pub fn last_launch(&self) -> Option<(&Run, Aim)> {
        self.launch.as_ref().map(|(bookmark, aim)| (&bookmark.run, *aim))
    }

    /// A player of the last drop alone.
    pub fn last_drop(&self) -> Option<Player> {
        Player::over(&self.replay(), vec![self.launch.as_ref()?.0.clone()]).ok()
    }

    /// The whole run so far.
    pub fn replay(&self) -> Replay {
        self.journal.replay(&self.run)
    }

    /// A save's file, with the whole journal in it. It fails only if it would be too large to open again.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        self.save_noting(serde_json::Value::Null)
    }

    /// The same, with a note that is no part of the run, such as the settings of the bot that played it.
    pub fn save_noting(&self, note: serde_json::Value) -> Result<Vec<u8>, Error> {
        let mut snapshot = Snapshot::new(&self.run, &self.content, &self.replay().to_bytes());
        snapshot.note = note;
        snapshot.to_bytes()
    }

    fn bookmark(&self) -> Bookmark {
        let catalog = self.scripts.catalog().clone();
        Bookmark { run: self.run.clone(), catalog, cursor: self.journal.cursor(), drops: 0 }
    }

    fn fit(&mut self) {
        self.apply(&Action::Reload).expect("a reload is always allowed");
    }

    /// Journals the events from this place on.
    fn record(&mut self, first: usize) {
        let (events, mut scored) = (&self.events[first..], false);
        for event in events {
            match event {
                Event::Action { step, action } => {
                    self.journal.write(&Entry::Action(*step, Cow::Borrowed(action)))
                }
                Event::Call(call) => {
                    let reply = Cow::Borrowed(&call.reply);
                    self.journal.write(&Entry::Call(call.step, call.hook, call.source, call.id, reply));
                }
                Event::Print { id, text } if self.printed.len() < PRINTED => {
                    self.printed.push(format!("{id}: {text}"))
                }
                Event::Scored { .. } => scored = true,
                _ => {}
            }
        }
        note_faults(&mut self.faults, events);
        if scored {
            self.journal.write_hash(&self.run);
            self.journal.seal();
        }
    }
}

fn whole(catalog: &Catalog) -> Entry<'static> {
    Entry::Catalog(Changes::between(&Catalog::default(), catalog))
}

/// Adds the script errors in `events` that are not yet in `faults`.
pub(super) fn note_faults(faults: &mut Vec<Fault>, events: &[Event]) {
    for fault in events.iter().filter_map(Event::fault) {
        if faults.len() < FAULTS && !faults.contains(fault) {
            faults.push(fault.clone());
        }
    }
}
