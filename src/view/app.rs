//! The whole game behind one small surface: input and time in, pixels and requests out.

use super::Shell;
use super::canvas::{Compositor, Rect, Viewport};
use super::input::{Command, Input};
use super::screens::{Go, Screen, Title, Watch};
use super::settings::Settings;
use super::sound::{self, Mood};
use super::theme::{BRASS, INK, TOMATO, ease_out};
use super::ui::{Event, Ui};
use crate::hook::{Kind, Scripts};
use crate::host::SharedHost;
use crate::record::{Game, Replay};
use crate::run::{Action, Run, Setup};
use std::path::PathBuf;

/// The most time that one update covers, so that a stalled window does not race to catch up.
const LONGEST_FRAME: f64 = 0.1;

/// How the game starts.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Straight into this run's first round.
    pub seed: Option<String>,
    pub mode: Option<String>,
    pub mods: Vec<PathBuf>,
    /// Straight into watching this file.
    pub replay: Option<PathBuf>,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Quit,
    Fullscreen(bool),
    /// `strength` is from 0 to 1.
    Rumble {
        strength: f32,
        seconds: f32,
    },
    /// Answer with [`Input::Paste`].
    Paste,
    Copy(String),
    Sound(sound::Command),
}

/// See the module.
pub struct App {
    pub ui: Ui,
    pub shell: Shell,
    /// From the title up, each with a number of its own.
    screens: Vec<(u64, Box<dyn Screen>)>,
    opened: u64,
    /// How far the curtain has opened on a change of scene, from 0 to 1.
    curtain: f64,
    compositor: Compositor,
    drawn: Option<u64>,
    /// The settings as the platform and the file last saw them, and the music that is playing.
    applied: Settings,
    saved: Settings,
    mood: Mood,
}

impl App {
    pub fn new(host: SharedHost, options: Options) -> Result<App, String> {
        let mut ui = Ui::default();
        let (settings, problem) = Settings::load(&*host);
        problem.into_iter().for_each(|problem| ui.warn(problem));
        ui.requests.push(Request::Fullscreen(settings.fullscreen));
        ui.requests.push(Request::Sound(sound::Command::Volumes(settings.volumes)));
        ui.settings = settings.clone();
        let shell = Shell::new(host, options, &mut ui)?;
        let mut app = App {
            ui,
            shell,
            screens: vec![(0, Box::new(Title::default()))],
            opened: 0,
            curtain: 1.0,
            compositor: Compositor::default(),
            drawn: None,
            applied: settings.clone(),
            saved: settings,
            mood: Mood::Silence,
        };
        app.follow_options()?;
        app.open_curtain();
        app.pass(None, 0.0);
        Ok(app)
    }

    fn follow_options(&mut self) -> Result<(), String> {
        let Options { seed, mode, replay, .. } = self.shell.options.clone();
        if let Some(path) = replay {
            let replay = Replay::load(&*self.shell.host, &path).map_err(|error| error.to_string())?;
            let go = Watch::open(&mut self.ui, &replay);
            self.go(go);
        } else if seed.is_some() || mode.is_some() {
            let vm = self.shell.vm.clone();
            let mode =
                mode.map(|mode| vm.catalog().find(&mode, &[Kind::Mode])).transpose()?.map(|mode| mode.id);
            let seed = seed.unwrap_or_else(|| self.shell.fresh_seed());
            let mut game = Game::new(&Setup { mode, ..Setup::new(&seed) }, vm)?;
            // An arcade mode is in its round already.
            _ = game.apply(&Action::Choose(0));
            let go = self.shell.play(game);
            self.go(go);
        }
        Ok(())
    }

    /// The run in play.
    pub fn run(&self) -> Option<&Run> {
        self.shell.game.as_ref().map(Game::run)
    }

    pub fn input(&mut self, input: Input) {
        if let Input::Button { .. } | Input::Wheel(_) = input {
            // The click must land on what is under the pointer now, not at the last update.
            self.pass(None, 0.0);
        }
        if let Input::FileDropped(path) = &input {
            let go = self.shell.take_file(&mut self.ui, path);
            self.go(go);
            return self.pass(None, 0.0);
        }
        let press = self.ui.controls.input(&input, &mut self.ui.settings);
        self.ui.interrupted = matches!(input, Input::Focus(false) | Input::PadLost);
        let event = match input {
            Input::Button { button, down } => {
                Some(if down { Event::Down(button) } else { Event::Up(button) })
            }
            Input::Wheel(notches) if notches.is_finite() => Some(Event::Wheel(notches)),
            Input::Text(text) | Input::Paste(text) => Some(Event::Text(text)),
            _ => press.map(Event::Press),
        };
        if press.is_some_and(|press| press.command == Command::Fullscreen) {
            self.ui.settings.fullscreen ^= true;
        } else if event.is_some() || self.ui.interrupted {
            self.pass(event, 0.0);
        }
    }

    /// Lets time pass. It draws nothing, so a test can run many frames cheaply.
    pub fn update(&mut self, seconds: f64) {
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 };
        let repeat = self.ui.controls.update(seconds);
        self.curtain = (self.curtain + seconds / 0.6).min(1.0);
        if self.shell.host.changed() {
            self.shell.reload(&mut self.ui);
        }
        let in_suspense = self.screen() == "drop";
        self.shell.notify(&mut self.ui, in_suspense);
        self.pass(repeat.map(Event::Press), seconds);
        self.shell.hear_prints();
        self.apply_settings();
        if std::mem::replace(&mut self.mood, self.ui.mood) != self.mood {
            self.ui.requests.push(Request::Sound(sound::Command::Mood(self.mood)));
        }
    }

    /// False while the picture would not change.
    pub fn needs_draw(&self) -> bool {
        self.drawn != Some(self.ui.digest())
    }

    /// Paints `width` by `height` RGBA pixels. Given the same buffer as last time, it repaints only
    /// what changed, so leave that buffer as it is or zero it.
    pub fn draw(&mut self, rgba: &mut [u8], width: u32, height: u32) {
        let viewport = Viewport::new(width, height);
        if std::mem::replace(&mut self.ui.viewport, viewport) != viewport {
            self.pass(None, 0.0);
        }
        self.compositor.draw(&self.ui, rgba);
        (self.drawn, self.ui.drawn) = (Some(self.ui.digest()), true);
    }

    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.ui.requests)
    }

    /// Saves, even in mid-drop.
    pub fn close(&mut self) {
        self.save_settings();
        self.shell.save();
        self.shell.profile.sync();
    }

    /// The name of the topmost screen.
    pub fn screen(&self) -> &'static str {
        self.screens.last().map_or("", |(_, screen)| screen.name())
    }

    /// Changes screen, as a screen would.
    pub fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Go::Title | Go::Switch(_) => {
                self.screens.truncate(1);
                self.curtain = if self.ui.settings.reduced_motion { 1.0 } else { 0.0 };
            }
            Go::Open(_) => {}
        }
        if let Go::Open(screen) | Go::Switch(screen) = go {
            self.opened += 1;
            self.screens.push((self.opened, screen));
        }
    }

    /// Gives the screens an event and some time, then repeats with neither until the picture has caught up.
    fn pass(&mut self, mut event: Option<Event>, mut seconds: f64) {
        for _ in 0..8 {
            let eventful = event.is_some();
            self.ui.begin(event.take(), std::mem::take(&mut seconds));
            let lowest = self.screens.iter().rposition(|(_, screen)| !screen.is_overlay()).unwrap_or(0);
            let mut go = Go::Stay;
            for (depth, (number, screen)) in self.screens.iter_mut().enumerate() {
                // A hidden screen still opens its scope, which keeps its focus for when it returns.
                self.ui.scope(*number);
                if depth >= lowest {
                    go = screen.frame(&mut self.ui, &mut self.shell);
                }
            }
            let going = !matches!(go, Go::Stay);
            self.go(go);
            self.shell.ask_about_losses(&mut self.ui);
            if let Some(table) = self.screens.last().and_then(|(_, screen)| screen.error_table()) {
                self.shell.show_error(&mut self.ui, table.field.center().x);
            }
            self.draw_curtain();
            if !(self.ui.end() || going || eventful) {
                break;
            }
        }
    }

    /// Skips what is left of a change of scene.
    pub fn open_curtain(&mut self) {
        self.curtain = 1.0;
    }

    fn draw_curtain(&mut self) {
        let bleed = self.ui.viewport.bleed();
        let (fold, parted) = (
            bleed.w / 24.0,
            (bleed.w / 2.0 + 20.0) * ease_out(self.curtain * self.curtain * 0.5 + self.curtain * 0.5),
        );
        for side in [-1.0, 1.0].into_iter().filter(|_| self.curtain < 1.0) {
            let mut strip = |from: f64, width: f64, color| {
                let x = bleed.center().x + side * (parted + from + width / 2.0);
                self.ui.fill(Rect { x: x - width / 2.0, w: width, ..bleed }, 0.0, color);
            };
            (0..12).for_each(|i| {
                strip(fold * f64::from(i), fold + 1.0, TOMATO.mix(INK, [0.1, 0.3][i as usize % 2]))
            });
            strip(0.0, 16.0, INK);
            strip(3.0, 10.0, BRASS);
        }
    }

    fn apply_settings(&mut self) {
        let Ui { settings, requests, controls, .. } = &mut self.ui;
        if std::mem::replace(&mut self.applied.fullscreen, settings.fullscreen) != settings.fullscreen {
            requests.push(Request::Fullscreen(settings.fullscreen));
        }
        if std::mem::replace(&mut self.applied.volumes, settings.volumes) != settings.volumes {
            requests.push(Request::Sound(sound::Command::Volumes(settings.volumes)));
        }
        // Not while a slider is being dragged.
        if !controls.button(super::input::Button::Left) {
            self.save_settings();
        }
    }

    fn save_settings(&mut self) {
        if self.saved != self.ui.settings {
            self.saved = self.ui.settings.clone();
            if let Err(error) = self.saved.save(&*self.shell.host) {
                self.ui.warn(format!("The settings could not be saved: {error}."));
            }
        }
    }
}
