//! Controls and focus. Focus moves to the nearest control in the direction pressed, wraps at the
//! edges, and falls to a neighbour when its control goes away, so it is never lost.

use super::{Event, Ui};
use crate::math::Vec2;
use crate::view::canvas::{Color, Path, Rect, digest};
use crate::view::input::{Button, Command, Device};
use crate::view::sound::Cue;
use crate::view::theme::INK;
use std::hash::Hash;

/// Something that can take focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The same from pass to pass.
    pub id: u64,
    pub label: String,
    /// In logical units.
    pub rect: Rect,
    /// False if it is scrolled out of sight.
    pub shown: bool,
    /// The scrolling list that it is in, or 0.
    pub(super) list: u64,
}

/// What is happening to a control.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub id: u64,
    pub focused: bool,
    /// It should look picked out: the pointer is on it, or it has the keyboard's or pad's focus.
    pub hot: bool,
    /// Clicked or confirmed.
    pub activated: bool,
    /// The pointer went down on it, there, and has not come up.
    pub held: Option<Vec2>,
    /// The pointer, having gone down on it, has just come up, anywhere.
    pub released: bool,
}

#[derive(Default)]
pub(super) struct Focus {
    controls: Vec<Control>,
    hovered: Option<u64>,
    /// The control under the pointer in the last pass: where two overlap, the later.
    topmost: Option<u64>,
    held: Option<(u64, Vec2)>,
    /// A place in `controls`.
    preferred: usize,
    wanted: Option<u64>,
    /// The scrolling list, and the cell of it, being described.
    pub list: u64,
    pub cell: u64,
}

impl Focus {
    pub fn begin(&mut self) {
        self.controls.clear();
        (self.hovered, self.preferred, self.wanted, self.list) = (None, 0, None, 0);
    }
}

impl Ui {
    /// Declares a control and draws nothing. It is known by its label, and among equal labels by its order.
    pub fn control(&mut self, rect: Rect, label: &str) -> Response {
        let cell = self.focus.cell;
        let twin = |control: &&Control| control.label == label && control.list == 0;
        let twins = if cell == 0 { self.focus.controls.iter().filter(twin).count() } else { 0 };
        self.control_as((label, twins, cell), rect, label)
    }

    /// A control known by `name`, for one whose label changes or which moves among its twins.
    pub fn control_as(&mut self, name: impl Hash, rect: Rect, label: &str) -> Response {
        let id = self.id(name);
        let (visible, rect) = (self.visible(rect), self.placed_rect(rect));
        let list = self.focus.list;
        self.focus.controls.push(Control {
            id,
            label: label.to_owned(),
            rect,
            shown: !visible.is_empty(),
            list,
        });
        if !self.live() {
            return Response { id, ..Response::default() };
        }

        let under = self.pointer.filter(|pointer| visible.contains(*pointer));
        if under.is_some() {
            self.focus.hovered = Some(id);
        }
        let under = under.filter(|_| self.focus.topmost == Some(id));
        if let Some(at) = under
            && self.take_if(|event| *event == Event::Down(Button::Left)).is_some()
        {
            self.focus.held = Some((id, at));
            self.focus.wanted = Some(id);
        }
        let held = self.focus.held.filter(|(held, _)| *held == id).map(|(_, at)| at);
        let released = held.is_some() && self.take_if(|event| *event == Event::Up(Button::Left)).is_some();
        let focused = self.focused().is_some_and(|control| control.id == id);
        let hot = match self.device() {
            Device::Mouse => under.is_some() && (self.focus.held.is_none() || held.is_some()),
            _ => focused,
        };
        let activated = released && under.is_some() || focused && self.take(Command::Confirm);
        Response { id, focused, hot, activated, held: held.filter(|_| !released), released }
    }

    /// The id that [`Ui::control_as`] gives the control called `name`.
    pub fn id(&self, name: impl Hash) -> u64 {
        digest((self.scope, name))
    }

    /// Gives the control just declared the focus when its scope opens.
    pub fn prefer(&mut self) {
        self.focus.preferred = self.focus.controls.len().saturating_sub(1);
    }

    /// As [`Ui::prefer`], for the control about to be declared.
    pub fn prefer_next(&mut self) {
        self.focus.preferred = self.focus.controls.len();
    }

    /// Moves the focus, at the end of this pass.
    pub fn set_focus(&mut self, id: u64) {
        self.focus.wanted = Some(id);
    }

    /// The controls of the topmost scope.
    pub fn controls(&self) -> &[Control] {
        &self.focus.controls
    }

    pub fn focused(&self) -> Option<&Control> {
        self.scopes.get(&self.scope)?.focused.as_ref()
    }

    /// Whether the pointer, or else the focus, is within `rect`.
    pub fn is_hot(&self, rect: Rect) -> bool {
        let focus =
            self.focused().filter(|_| self.device() != Device::Mouse).map(|control| control.rect.center());
        self.pointer().or(focus).is_some_and(|at| self.placed_rect(rect).contains(at))
    }

    /// The ring that marks the hot control.
    pub fn halo(&mut self, rect: Rect, radius: f64) {
        self.stamp(rect.corner(), ("halo", rect.local(), radius.to_bits()), |pen| {
            let ring = Path::rect(rect.local().inset(-2.0), radius + 2.0);
            pen.stroke(&ring, 8.0, INK);
            pen.stroke(&ring, 4.5, Color::WHITE);
        });
    }

    /// Applies this pass's event and wishes to the focus. True if it or the hovered control changed.
    pub(super) fn settle_focus(&mut self, switched: bool) -> bool {
        if switched || !self.controls.button(Button::Left) {
            self.focus.held = None;
        }
        let directions =
            [(Command::Left, -1, 0), (Command::Right, 1, 0), (Command::Up, 0, -1), (Command::Down, 0, 1)];
        let direction = directions.into_iter().find(|(command, ..)| !switched && self.take(*command));
        let pointed = self.focus.hovered.filter(|_| self.pointer_moved() && self.focus.held.is_none());
        let controls = &self.focus.controls;
        let by_id = |id: Option<u64>| controls.iter().find(|control| Some(control.id) == id);
        let before = self.focused();
        let kept = before.and_then(|before| {
            let distance = |control: &Control| (control.rect.center() - before.rect.center()).length();
            let shown = controls.iter().filter(|control| control.shown);
            by_id(Some(before.id)).or_else(|| shown.min_by(|a, b| distance(a).total_cmp(&distance(b))))
        });
        let stepped = kept.zip(direction).and_then(|(from, (_, x, y))| step(controls, from, x, y));
        let asked = by_id(self.focus.wanted).or(by_id(pointed)).or(stepped);
        let after = asked.or(kept).or(controls.get(self.focus.preferred)).or(controls.first()).cloned();

        let moved = before.map(|control| control.id) != after.as_ref().map(|control| control.id);
        if moved && stepped.is_some() {
            self.play(Cue::Focus);
        }
        self.state().focused = after;
        let hovered = self.focus.hovered;
        (std::mem::replace(&mut self.focus.topmost, hovered) != hovered) || moved
    }
}

/// The control that a press towards `x, y` leads to.
fn step<'a>(controls: &'a [Control], from: &Control, x: i32, y: i32) -> Option<&'a Control> {
    let sign = f64::from(x + y);
    // Each rectangle as seen with the direction pointing along +x.
    let turned = |rect: Rect| {
        let rect = if x == 0 { Rect::new(rect.y, rect.x, rect.h, rect.w) } else { rect };
        if sign < 0.0 { Rect { x: -rect.right(), ..rect } } else { rect }
    };
    let here = turned(from.rect);
    let cost = |control: &Control| {
        let there = turned(control.rect);
        let aside = (there.y - here.bottom()).max(here.y - there.bottom()) + 1.0;
        let ahead =
            there.center().x > here.center().x + 1.0 && there.right() > here.right() && there.x > here.x;
        let leaves_list = from.list != 0 && control.list != from.list && x == 0;
        let distance = there.x - here.right() + (there.center().y - here.center().y).abs() * 0.1;
        // Past the last control of a row or column, focus wraps to its first.
        let rank = if !ahead { 2 } else { u8::from(leaves_list) };
        (rank, distance + if aside > 0.0 { 30.0 + aside * 3.0 } else { 0.0 })
    };
    let open = |control: &&Control| control.id != from.id && (control.shown || control.list == from.list);
    let apart = |control: &&Control| (turned(control.rect).center().x - here.center().x).abs() > 1.0;
    controls.iter().filter(open).filter(apart).min_by(|a, b| {
        let (a, b) = (cost(a), cost(b));
        a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
    })
}
