//! Watching a replay: pause, speed, single steps and jumps. It runs no script.

use super::playback::{Bookmark, Playback};
use super::tape::Stop;
use super::{Divergence, Error, Replay};
use crate::hook::{Scripts, Silent};
use crate::math::Aim;
use crate::run::{Action, Event, Phase, Run};
use crate::sim::STEPS_PER_SECOND;
use std::rc::Rc;

/// Steps for which the screen is shown before an action, since the player's thinking is not recorded.
const LINGER: u32 = STEPS_PER_SECOND * 3 / 4;
/// The most bookmarks kept. A longer replay keeps one for every second drop, or every fourth, and so on.
const BOOKMARKS: usize = 256;

/// See the module.
pub struct Player {
    pub paused: bool,
    /// A factor on the time given to [`Player::update`].
    pub speed: f64,
    replay: Replay,
    playback: Playback<'static>,
    /// The start, and then points just before a launch.
    bookmarks: Vec<Bookmark>,
    drops: u32,
    /// Whether it ends with the first drop that it shows.
    one_drop: bool,
    diverged: Option<Divergence>,
    finished: bool,
    events: Vec<Event>,
    /// Steps shown since the last action or the end of the last drop.
    lingered: u32,
    /// The part of a step that time has paid for.
    fraction: f64,
}

impl Player {
    /// Opens a replay at its start. It is played through once, so that a jump to any drop is quick.
    pub fn new(replay: &Replay) -> Result<Self, Error> {
        let mut playback = Playback::start(replay, None, None)?;
        let (mut bookmarks, mut stride) = (vec![playback.bookmark()], 1);
        let diverged = loop {
            if is_at_launch(&playback) && playback.tape.drops.is_multiple_of(stride) {
                bookmarks.push(playback.bookmark());
            }
            if bookmarks.len() > BOOKMARKS {
                stride *= 2;
                bookmarks.retain(|bookmark| bookmark.drops.is_multiple_of(stride));
            }
            match playback.play(u32::MAX, None) {
                Ok(Some(_)) => {}
                Ok(None) => break None,
                Err(Stop::Differs(divergence)) => break Some(*divergence),
                Err(Stop::Unusable(error)) => return Err(error),
            }
        };
        Ok(Self { drops: playback.tape.drops, one_drop: false, diverged, ..Self::over(replay, bookmarks)? })
    }

    /// A player of the one drop that follows the first bookmark.
    pub(super) fn over(replay: &Replay, bookmarks: Vec<Bookmark>) -> Result<Self, Error> {
        Ok(Self {
            paused: false,
            speed: 1.0,
            replay: replay.clone(),
            playback: Playback::open(replay, bookmarks[0].clone())?,
            bookmarks,
            drops: 1,
            one_drop: true,
            diverged: None,
            finished: false,
            events: vec![],
            lingered: 0,
            fraction: 0.0,
        })
    }

    pub fn run(&self) -> &Run {
        &self.playback.run
    }

    /// The recorded catalog with no code, for the interface's questions.
    pub fn scripts(&self) -> Rc<dyn Scripts> {
        Rc::new(Silent(self.playback.tape.catalog.clone()))
    }

    /// How many drops there are to watch.
    pub fn drops(&self) -> u32 {
        self.drops
    }

    /// The drop in flight or about to be launched, or else the last one, from 1. It is 0 before the first.
    pub fn current_drop(&self) -> u32 {
        self.playback.tape.drops + u32::from(self.aim().is_some())
    }

    /// The aim of the launch that is about to come.
    pub fn aim(&self) -> Option<Aim> {
        let Some(Action::Launch(aim)) = self.coming() else { return None };
        (self.run().phase == Phase::Aim).then_some(aim)
    }

    /// The action that comes next, whether it is due or not.
    pub fn coming(&self) -> Option<Action> {
        self.playback.coming().filter(|_| !self.finished)
    }

    /// The run as the drop in flight will leave it, and the events on the way. Nothing moves here.
    pub fn rest_of_drop(&self) -> Option<(Run, Vec<Event>)> {
        let (mut ahead, mut events) = (Playback::open(&self.replay, self.playback.bookmark()).ok()?, vec![]);
        while ahead.run.phase == Phase::Flight {
            ahead.play(u32::MAX, Some(&mut events)).ok()??;
        }
        Some((ahead.run, events))
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Why the replay stops before its end, if it does.
    pub fn diverged(&self) -> Option<&Divergence> {
        self.diverged.as_ref()
    }

    /// How far time is past the last step, from 0 to 1, for drawing between steps.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    /// What has happened since the last call. A jump leaves no events.
    pub fn drain(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Lets this many seconds of the viewer's time pass.
    pub fn update(&mut self, seconds: f64) {
        if !self.paused {
            let steps = (self.fraction + seconds * self.speed * f64::from(STEPS_PER_SECOND)).max(0.0);
            self.fraction = steps.min(u32::MAX.into()).fract();
            self.advance(steps as u32);
        }
    }

    /// Shows this many steps, even while paused. Time spent lingering before an action counts.
    pub fn advance(&mut self, mut steps: u32) {
        while steps > 0 && !self.finished {
            let (flying, wait) = (self.run().phase == Phase::Flight, self.playback.wait());
            let coming = self.playback.coming().filter(|_| wait == 0);
            let is_shown = coming
                .is_some_and(|action| !matches!(action, Action::Steer(_) | Action::Reload | Action::Assist));
            if is_shown && !flying && self.lingered < LINGER {
                let shown = steps.min(LINGER - self.lingered);
                (steps, self.lingered) = (steps - shown, self.lingered + shown);
                continue;
            }
            // Of a long wait on a moving board, only the end is shown.
            let skipped = if flying { 0 } else { wait.saturating_sub(u64::from(2 * LINGER)) as u32 };
            let played = self.playback.play(skipped.saturating_add(steps), Some(&mut self.events));
            let Ok(Some(taken)) = played else {
                self.finished = true;
                return;
            };
            steps -= taken.saturating_sub(skipped);
            self.lingered = if is_shown || flying { 0 } else { self.lingered.saturating_add(taken) };
            self.finished =
                self.one_drop && self.playback.tape.drops > 0 && self.run().phase != Phase::Flight;
        }
    }

    /// Jumps to just before the launch of a drop, counted from 1 and kept within [`Player::drops`].
    /// 0 is the very start.
    pub fn seek(&mut self, drop: u32) {
        let drop = drop.min(self.drops);
        let place = self.bookmarks.partition_point(|bookmark| bookmark.drops < drop).saturating_sub(1);
        let Ok(mut playback) = Playback::open(&self.replay, self.bookmarks[place].clone()) else { return };
        while drop > 0 && !(playback.tape.drops + 1 == drop && is_at_launch(&playback)) {
            let Ok(Some(_)) = playback.play(u32::MAX, None) else { return };
        }
        (self.playback, self.finished, self.lingered, self.fraction) = (playback, false, 0, 0.0);
        self.events.clear();
    }
}

fn is_at_launch(playback: &Playback) -> bool {
    playback.wait() == 0 && matches!(playback.coming(), Some(Action::Launch(_)))
}
