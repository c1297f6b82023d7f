//! Playing a journal back: the recorded actions at their steps, through the one stepping function.

use super::divergence::{Difference, Divergence};
use super::entry::Entry;
use super::game::note_faults;
use super::replay::{Cursor, Reader};
use super::save::check_run;
use super::tape::{Stop, Tape};
use super::{Error, Replay, limits};
use crate::hook::{Catalog, Choice, Fault, Kind, Scripts};
use crate::run::{Action, Event, Log, Run};
use std::cell::RefCell;
use std::sync::Arc;

/// How a replay went.
#[derive(Clone, Debug)]
pub struct Report {
    /// The run at the end of the replay, or where it diverged.
    pub run: Run,
    /// The catalog that was recorded at that point.
    pub catalog: Arc<Catalog>,
    /// Launches, rewound ones included.
    pub drops: u32,
    pub calls: u64,
    /// The distinct script errors in the calls that were played.
    pub faults: Vec<Fault>,
    /// Whether some of the run comes from a snapshot and not from play: after a rewind or an edited save.
    pub restored: bool,
    pub diverged: Option<Divergence>,
}

impl Replay {
    /// Plays to the end from the journal alone. It runs no script and needs no mod.
    pub fn play(&self) -> Result<Report, Error> {
        self.report(None)
    }

    /// Plays with the real scripts, and stops at the first call that differs from the journal.
    pub fn verify(&self, scripts: &dyn Scripts) -> Result<Report, Error> {
        self.report(Some(scripts))
    }

    fn report(&self, live: Option<&dyn Scripts>) -> Result<Report, Error> {
        let (mut events, mut faults, mut calls) = (vec![], vec![], 0);
        let mut playback = Playback::start(self, live, Some(&mut events))?;
        let diverged = loop {
            let played = playback.play(u32::MAX, Some(&mut events));
            calls += events.iter().filter(|event| matches!(event, Event::Call(_))).count() as u64;
            note_faults(&mut faults, &events);
            events.clear();
            match played {
                Ok(Some(_)) => {}
                Ok(None) => break None,
                Err(Stop::Differs(divergence)) => break Some(*divergence),
                Err(Stop::Unusable(error)) => return Err(error),
            }
        };
        let Playback { run, restored, tape: Tape { catalog, drops, .. } } = playback;
        Ok(Report { run, catalog, drops, calls, faults, restored, diverged })
    }
}

/// All that is needed to play on from a point between two entries.
#[derive(Clone)]
pub(super) struct Bookmark {
    pub run: Run,
    pub catalog: Arc<Catalog>,
    pub cursor: Cursor,
    /// Launches before it.
    pub drops: u32,
}

/// See the module.
pub(super) struct Playback<'a> {
    pub run: Run,
    pub tape: Tape<'a>,
    restored: bool,
}

impl<'a> Playback<'a> {
    pub fn start(replay: &Replay, live: Option<&'a dyn Scripts>, log: Log) -> Result<Self, Error> {
        let mut reader = Reader::new(replay, Cursor::default())?;
        let no_start = || Error::Damaged("its journal has no start".into());
        let (Some(Entry::Catalog(changes)), Some(first)) = (reader.take()?, reader.take()?) else {
            return Err(no_start());
        };
        let catalog = Arc::new(changes.apply(&Catalog::default()));
        let tape = Tape { reader: reader.into(), stop: RefCell::default(), catalog, live, drops: 0 };
        match first {
            Entry::Start(setup) => {
                let unusable = if live.is_some() { Error::Unplayable } else { Error::Damaged };
                // Without a given item, every later one has another number, and the wrong call gets the blame.
                for id in setup.give.iter().chain(&setup.ball).filter(|&&id| tape.catalog.get(id).is_some()) {
                    tape.catalog().resolve(id.as_str(), "", Kind::ALL).map_err(unusable)?;
                }
                let run = Run::new(&setup, &tape, log).map_err(unusable)?;
                Ok(Self { run, tape, restored: false })
            }
            Entry::Restore(run) => check_run(&run).map(|()| Self { run: *run, tape, restored: true }),
            _ => Err(no_start()),
        }
    }

    pub fn open(replay: &Replay, Bookmark { run, catalog, cursor, drops }: Bookmark) -> Result<Self, Error> {
        let reader = Reader::new(replay, cursor)?.into();
        Ok(Self {
            run,
            tape: Tape { reader, stop: RefCell::default(), catalog, live: None, drops },
            restored: false,
        })
    }

    pub fn bookmark(&self) -> Bookmark {
        let Tape { reader, catalog, drops, .. } = &self.tape;
        Bookmark {
            run: self.run.clone(),
            catalog: catalog.clone(),
            cursor: reader.borrow().cursor,
            drops: *drops,
        }
    }

    /// Steps until the next entry is due.
    pub fn wait(&self) -> u64 {
        let due = self.tape.reader.borrow().next.as_ref().and_then(Entry::step);
        due.map_or(0, |due| due.saturating_sub(self.run.step))
    }

    /// The next entry, if it is an action, whether it is due or not.
    pub fn coming(&self) -> Option<Action> {
        let Some(Entry::Action(_, action)) = &self.tape.reader.borrow().next else { return None };
        Some(Action::clone(action))
    }

    /// Takes from 1 to `most` steps towards the next entry, or plays it if it is due. Gives the steps
    /// taken, or `None` at the end.
    pub fn play(&mut self, most: u32, log: Log) -> Result<Option<u32>, Stop> {
        if let Some(stop) = self.tape.stop.take() {
            return Err(stop);
        }
        let played = match self.wait() {
            0 => self.play_entry(log).map(|more| more.then_some(0)),
            wait if wait > limits::WAIT => {
                Err(Error::Damaged(format!("nothing happens in it for {wait} steps")).into())
            }
            wait => match self.run.advance(most.min(wait as u32), &self.tape, log) {
                0 => Err(self.tape.missing().unwrap_or_else(|| {
                    self.differs(format!("{wait} more steps"), "the run waits for the player".into())
                })),
                taken => Ok(Some(taken)),
            },
        };
        self.tape.stop.take().map_or(played, Err)
    }

    fn play_entry(&mut self, log: Log) -> Result<bool, Stop> {
        if let Some(stop) = self.tape.missing() {
            return Err(stop);
        }
        let Some(entry) = self.tape.reader.get_mut().take()? else { return Ok(false) };
        match entry {
            _ if entry.step().is_some_and(|step| step != self.run.step) => {
                return Err(
                    Error::Damaged(format!("its steps go backwards after step {}", self.run.step)).into()
                );
            }
            Entry::Start(_) | Entry::Call(..) => return Err(Error::Damaged("it starts twice".into()).into()),
            Entry::Catalog(changes) => self.tape.catalog = Arc::new(changes.apply(&self.tape.catalog)),
            Entry::Restore(run) => {
                check_run(&run)?;
                (self.run, self.restored) = (*run, true);
            }
            Entry::Action(_, action) => {
                self.tape.drops += u32::from(matches!(*action, Action::Launch(_)));
                if let Err(reason) = self.run.apply(&action, &self.tape, log) {
                    return Err(match self.tape.live {
                        Some(_) => self.differs(format!("{action:?}"), format!("refused: {reason}")),
                        None => Error::Damaged(format!("no game would have allowed {action:?} there")).into(),
                    });
                }
            }
            Entry::Hash(_, recorded) | Entry::End(_, recorded) => {
                let actual = self.run.hash();
                if actual != recorded {
                    return Err(self.differs(format!("hash {recorded}"), format!("hash {actual}")));
                }
            }
        }
        Ok(true)
    }

    fn differs(&self, recorded: String, actual: String) -> Stop {
        self.tape.differs((self.run.step, None), Difference::State, vec![recorded], vec![actual])
    }
}
