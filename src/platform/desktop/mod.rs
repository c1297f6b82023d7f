//! The game in a window: feeds [`App`] input and time, shows its frames and carries out its requests.
//!
//! Only the display and a graphics adapter are needed. A missing pad, sound device or clipboard is survived.

mod events;
mod pads;
mod screen;
mod speaker;

use super::Disk;
use crate::view::input::Input;
use crate::view::{App, Options, Request};
use pads::Pads;
use screen::Screen;
use speaker::Speaker;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

/// How often a still screen looks at the pads and the watched files, which cannot wake it.
const IDLE_UPDATE: Duration = Duration::from_millis(16);

/// Opens the window and plays until the player quits. The error is a message for the player.
pub fn play(options: Options) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|error| {
        // winit's message begins with the place in its own source.
        let cause = error.to_string();
        format!(
            "no display was found ({}).\nStart the game from a desktop session. Without one, `pegwright bot`, \
             `drop`, `screenshot` and `replay --headless` still work.",
            cause.split_once(": ").map_or(&*cause, |(_, cause)| cause).trim_end_matches('.')
        )
    })?;
    let mut desktop = Desktop {
        app: App::new(Arc::new(Disk::new()), options)?,
        screen: None,
        pads: Pads::open(),
        speaker: Speaker::open(),
        clipboard: None,
        modifiers: ModifiersState::empty(),
        focused: None,
        updated: Instant::now(),
        failure: None,
    };
    let ended = event_loop.run_app(&mut desktop);
    desktop.app.close();
    ended.map_err(|error| format!("the display was lost ({error})"))?;
    desktop.failure.map_or(Ok(()), Err)
}

struct Desktop {
    app: App,
    screen: Option<Screen>,
    pads: Option<Pads>,
    speaker: Option<Speaker>,
    /// Kept once opened: on X11, copied text lasts only as long as it does.
    clipboard: Option<arboard::Clipboard>,
    modifiers: ModifiersState,
    /// `None` until the window first gets the focus.
    focused: Option<bool>,
    updated: Instant,
    failure: Option<String>,
}

impl Desktop {
    fn fail(&mut self, event_loop: &ActiveEventLoop, message: String) {
        self.failure = Some(message);
        event_loop.exit();
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    fn carry_out(&mut self, request: Request, event_loop: &ActiveEventLoop) -> Option<()> {
        match request {
            Request::Quit => event_loop.exit(),
            Request::Fullscreen(on) => self.screen.as_ref()?.set_fullscreen(on),
            Request::Rumble { strength, seconds } => self.pads.as_mut()?.rumble(strength, seconds),
            Request::Paste => {
                let text = self.clipboard()?.get_text().ok()?;
                self.app.input(Input::Paste(text));
            }
            Request::Copy(text) => self.clipboard()?.set_text(text).ok()?,
            Request::Sound(command) => self.speaker.as_ref()?.send(command),
        }
        Some(())
    }

    /// When the next update is due.
    fn due(&self) -> Instant {
        let moving = self.screen.as_ref().filter(|screen| screen.visible() && self.app.needs_draw());
        self.updated + moving.map_or(IDLE_UPDATE, Screen::frame_time)
    }

    fn update(&mut self, event_loop: &ActiveEventLoop) {
        // Pads report to every program at once, so a game in the background must not act on them.
        while let Some(input) = self.pads.as_mut().and_then(Pads::next) {
            if self.focused != Some(false) || input == Input::PadLost {
                self.app.input(input);
            }
        }
        let last = std::mem::replace(&mut self.updated, Instant::now());
        self.app.update((self.updated - last).as_secs_f64());
        for request in self.app.requests() {
            self.carry_out(request, event_loop);
        }
        if let Some(screen) = &self.screen
            && self.app.needs_draw()
        {
            screen.request_redraw();
        }
    }
}

impl ApplicationHandler for Desktop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop) {
                Ok(screen) => self.screen = Some(screen),
                Err(message) => self.fail(event_loop, message),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        // A window may be told that it lacks the focus as it opens, which is no reason to pause.
        if event == WindowEvent::Focused(false) && self.focused.is_none() {
            return;
        }
        for input in events::inputs(&event, screen.frame_scale(), self.modifiers) {
            self.app.input(input);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => self.focused = Some(focused),
            WindowEvent::Occluded(hidden) => screen.set_hidden(hidden),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => screen.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(message) = screen.draw(&mut self.app) {
                    self.fail(event_loop, message);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if Instant::now() >= self.due() {
            self.update(event_loop);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.due()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On Wayland the surface must go while the connection is still open.
        self.screen = None;
    }
}
