//! An immediate-mode interface. A screen describes itself afresh in each pass, and a pass carries at
//! most one event, so no press is lost or reordered however many arrive in a frame.
//!
//! Anything made with [`Ui::control`] works by mouse alone, keyboard alone and pad alone. Only the
//! topmost scope (a screen, or a dialog over it) gets events and time.

mod dress;
mod field;
mod focus;
mod overlay;
mod scroll;
mod widgets;

pub use focus::{Control, Response};
pub use overlay::Tip;
pub use widgets::Button;

use super::Request;
use super::canvas::{Canvas, digest};
use super::input::{self, Command, Controls, Device, Press};
use super::settings::Settings;
use super::sound::{Cue, Mood};
use crate::math::Vec2;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::{Deref, DerefMut};

/// What one pass reacts to.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Press),
    Down(input::Button),
    Up(input::Button),
    Wheel(f64),
    /// Typed or pasted.
    Text(String),
}

/// See the module. It is also the [`Canvas`] to draw on.
#[derive(Default)]
pub struct Ui {
    canvas: Canvas,
    /// Change them freely: they are applied and saved for you.
    pub settings: Settings,
    pub controls: Controls,
    /// The music. It stays as it is until a screen sets it.
    pub mood: Mood,
    /// For the platform.
    pub requests: Vec<Request>,
    event: Option<Event>,
    seconds: f64,
    pointer: Option<Vec2>,
    pointer_moved: bool,
    /// The scope being described, and the one that was topmost in the last pass.
    scope: u64,
    top: u64,
    /// What each open scope remembers. A scope that a pass leaves out is forgotten.
    scopes: FxHashMap<u64, Scope>,
    focus: focus::Focus,
    /// Each eased value, and whether this pass asked for it.
    eased: FxHashMap<u64, (f64, bool)>,
    /// This pass has changed what the next will show.
    unsettled: bool,
    dragged_bar: Option<u64>,
    editing: Option<field::Editing>,
    tip: Option<(super::canvas::Rect, Tip)>,
    toasts: Vec<overlay::Toast>,
    /// How much of the top of the stage toasts must leave clear in this pass.
    pub(super) headroom: f64,
    /// The picture of the last pass was drawn.
    pub(super) drawn: bool,
    /// The window has just lost the keyboard, or the pad was unplugged.
    pub(super) interrupted: bool,
    /// The loaded mods' files, and the sounds read from them so far.
    sources: crate::lua::Sources,
    clips: FxHashMap<(&'static str, String), Option<super::sound::Clip>>,
}

#[derive(Default)]
struct Scope {
    seen: bool,
    age: f64,
    focused: Option<Control>,
    scrolls: FxHashMap<u64, f64>,
}

impl Deref for Ui {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for Ui {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}

impl Ui {
    /// Starts a pass.
    pub fn begin(&mut self, event: Option<Event>, seconds: f64) {
        self.canvas.clear();
        self.canvas.text_scale = self.settings.text_size;
        let pointer = self.controls.pointer().map(|(x, y)| self.viewport.to_logical(Vec2::new(x, y)));
        self.pointer_moved = std::mem::replace(&mut self.pointer, pointer) != pointer;
        (self.event, self.seconds, self.scope) = (event, seconds, 0);
        self.focus.begin();
        self.edit();
    }

    /// Ends a pass. True if it changed what the next one will show, so that another is due at once.
    pub fn end(&mut self) -> bool {
        self.keyboard();
        let switched = std::mem::replace(&mut self.top, self.scope) != self.scope;
        let moved = self.settle_focus(switched);
        self.draw_tip();
        self.draw_toasts();
        (self.drawn, self.interrupted) = (false, false);
        self.eased.retain(|_, (_, seen)| std::mem::take(seen));
        self.scopes.retain(|_, scope| std::mem::take(&mut scope.seen));
        std::mem::take(&mut self.unsettled) || switched || moved
    }

    /// Starts a scope over everything so far, which then gets no events or time.
    pub fn scope(&mut self, name: impl Hash) {
        self.scope = digest(name);
        let seconds = self.seconds;
        let scope = self.state();
        (scope.seen, scope.age) = (true, scope.age + seconds);
        self.focus.begin();
        self.tip = None;
        self.canvas.raise();
    }

    /// A scope within the present one. What was declared before it no longer counts.
    pub fn subscope(&mut self, name: impl Hash) {
        self.scope((self.scope, name));
    }

    /// Asks for another pass at once, because this one has changed what should be shown.
    pub fn again(&mut self) {
        self.unsettled = true;
    }

    /// Whether the picture of the last pass reached the player.
    pub fn was_drawn(&self) -> bool {
        self.drawn
    }

    /// Whether the window has just lost the keyboard, or the pad was unplugged.
    pub fn interrupted(&self) -> bool {
        self.interrupted && self.live()
    }

    fn state(&mut self) -> &mut Scope {
        self.scopes.entry(self.scope).or_default()
    }

    /// Whether nothing covers the scope being described.
    pub fn live(&self) -> bool {
        self.scope == self.top
    }

    /// The time that this pass covers; 0 under a dialog.
    pub fn seconds(&self) -> f64 {
        if self.live() { self.seconds } else { 0.0 }
    }

    /// Seconds since the scope opened.
    pub fn age(&self) -> f64 {
        self.scopes.get(&self.scope).map_or(0.0, |scope| scope.age)
    }

    /// Runs from 0 to 1 over `seconds`, from `delay` after the scope opened. Always 1 with reduced motion.
    pub fn entrance(&self, delay: f64, seconds: f64) -> f64 {
        if self.settings.reduced_motion { 1.0 } else { ((self.age() - delay) / seconds).clamp(0.0, 1.0) }
    }

    /// As [`Ui::entrance`], counted from when `name` was first asked for without a break.
    pub fn arrival(&mut self, name: impl Hash, delay: f64, seconds: f64) -> f64 {
        let age = self.dwell(name);
        if self.settings.reduced_motion { 1.0 } else { ((age - delay) / seconds).clamp(0.0, 1.0) }
    }

    /// Seconds for which every pass has asked about `name`.
    fn dwell(&mut self, name: impl Hash) -> f64 {
        let (age, seen) = self.eased.entry(digest((self.scope, "dwell", name))).or_default();
        (*age, *seen) = (*age + self.seconds, true);
        *age
    }

    /// A value that follows `target` smoothly, and comes to rest within `near` of it.
    pub fn ease(&mut self, name: impl Hash, target: f64, near: f64) -> f64 {
        let (value, seen) = self.eased.entry(digest((self.scope, name))).or_insert((target, true));
        *value += (target - *value) * (1.0 - (-18.0 * self.seconds).exp());
        if self.settings.reduced_motion || (target - *value).abs() < near || !value.is_finite() {
            *value = target;
        }
        *seen = true;
        *value
    }

    /// The event of this pass, if nothing has taken it.
    pub fn event(&self) -> Option<&Event> {
        self.event.as_ref().filter(|_| self.live())
    }

    /// Takes the event if it is one that `wanted` accepts.
    pub fn take_if(&mut self, wanted: impl FnOnce(&Event) -> bool) -> Option<Event> {
        if self.event().is_some_and(wanted) { self.event.take() } else { None }
    }

    /// Takes a press of `command`.
    pub fn take(&mut self, command: Command) -> bool {
        self.take_if(|event| matches!(event, Event::Press(press) if press.command == command)).is_some()
    }

    /// Takes the wheel's notches, positive away from the player.
    pub fn take_wheel(&mut self) -> f64 {
        match self.take_if(|event| matches!(event, Event::Wheel(_))) {
            Some(Event::Wheel(notches)) => notches,
            _ => 0.0,
        }
    }

    /// The pointer on the stage, while the mouse is the device in use.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.live() && self.device() == Device::Mouse)
    }

    pub fn pointer_moved(&self) -> bool {
        self.pointer_moved && self.pointer().is_some()
    }

    pub fn device(&self) -> Device {
        self.controls.device()
    }

    /// What to press for `command` on the device in use.
    pub fn prompt(&self, command: Command) -> Option<String> {
        self.controls.prompt(command, &self.settings)
    }

    /// `strength` is from 0 to 1, before the player's setting.
    pub fn rumble(&mut self, strength: f64, seconds: f64) {
        let strength = (strength * self.settings.rumble) as f32;
        if strength > 0.0 && self.device() == Device::Pad {
            self.requests.push(Request::Rumble { strength, seconds: seconds as f32 });
        }
    }

    pub fn play(&mut self, cue: Cue) {
        self.requests.push(Request::Sound(cue.into()));
    }
}
