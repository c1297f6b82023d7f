//! Buttons, rows, toggles, sliders, choices and tabs. Those that edit a value return whether they changed it.

use super::{Response, Tip, Ui};
use crate::math::Vec2;
use crate::view::canvas::{Color, Path, Rect, Text};
use crate::view::input::{Command, Device};
use crate::view::sound::Cue;
use crate::view::theme::*;
use std::ops::RangeInclusive;

/// How a button looks. A bare `&str` makes a plain one.
#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    color: Color,
    icon: Option<&'a str>,
    icon_only: bool,
    key: Option<Command>,
    refusal: Option<&'a str>,
    help: &'a str,
}

impl<'a> From<&'a str> for Button<'a> {
    fn from(label: &'a str) -> Self {
        Self::new(label)
    }
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, color: DUSK, icon: None, icon_only: false, key: None, refusal: None, help: "" }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// An icon before the label.
    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// An icon alone; the label becomes its tooltip.
    pub fn only_icon(self, icon: &'a str) -> Self {
        Self { icon_only: true, ..self.icon(icon) }
    }

    /// A command that presses it from anywhere, shown as a key cap.
    pub fn key(self, command: Command) -> Self {
        Self { key: Some(command), ..self }
    }

    /// With a reason, it is greyed and explains itself in place of acting.
    pub fn refused(self, reason: Option<&'a str>) -> Self {
        Self { refusal: reason, ..self }
    }

    /// Its tooltip.
    pub fn help(self, help: &'a str) -> Self {
        Self { help, ..self }
    }
}

impl Ui {
    /// True when pressed.
    pub fn button<'a>(&mut self, rect: Rect, button: impl Into<Button<'a>>) -> bool {
        let Button { label, color, icon, icon_only, key, refusal, help } = button.into();
        let response = self.control(rect, label);
        let pressed = response.activated || key.is_some_and(|key| self.take(key));
        let color = if refusal.is_some() { NIGHT.mix(MIST, 0.12) } else { color };
        let color = if response.hot { color.mix(PAPER, 0.14) } else { color };
        let lip = if response.held.is_some() || refusal.is_some() { 1.0 } else { 5.0 };
        let body = Rect { y: 5.0 - lip, h: rect.h - 5.0 + lip, ..rect.local() };
        self.stamp(rect.corner(), ("button", body, color), |pen| {
            pen.fill(&Path::rect(body, 12.0), INK);
            let inside = body.inset(LINE);
            pen.fill(&Path::rect(inside, 9.0), color.mix(INK, 0.4));
            let top = Rect { h: inside.h - lip, ..inside };
            pen.fill(&Path::rect(top, 9.0), color.mix(PAPER, 0.3));
            pen.fill(&Path::rect(Rect { y: top.y + 2.0, h: top.h - 2.0, ..top }, 9.0), color);
        });
        if response.hot {
            self.halo(body.moved(rect.x, rect.y), 12.0);
        }

        let mut face = Rect { y: rect.y + body.y, h: rect.h - 5.0, ..rect }.pad(10.0, LINE);
        let bright = color.brightness() > 0.7;
        let letters =
            if refusal.is_some() { MIST.mix(NIGHT, 0.2) } else { [PAPER, INK][usize::from(bright)] };
        let size = (rect.h * 0.44).clamp(16.0, 30.0).round();
        let style = Text::heading(size, letters).center();
        let style =
            if bright || color.brightness() < 0.4 { style } else { style.outlined(color.mix(INK, 0.7)) };
        match icon {
            Some(icon) if icon_only => {
                self.icon(icon, face.center(), (face.h * 0.74).min(rect.w - 14.0), letters)
            }
            Some(icon) => {
                let side = (size * 1.25).min(face.h).round();
                face.cut_left(side + 7.0);
                let written = self.text(face, label, style);
                self.icon(icon, Vec2::new(written.x - 7.0 - side / 2.0, face.center().y), side, letters);
            }
            None => _ = self.text(face, label, style),
        }
        if let Some(key) = key.filter(|_| refusal.is_none()) {
            self.key_hint(rect, key);
        }
        if response.hot && (icon_only || refusal.is_some() || !help.is_empty()) {
            self.tip(rect, Tip::new(label, help).warning(refusal));
        }
        if pressed {
            let cue = if key == Some(Command::Back) { Cue::Back } else { Cue::Confirm };
            self.play(if refusal.is_some() { Cue::Deny } else { cue });
        }
        pressed && refusal.is_none()
    }

    /// A [`Ui::key_cap`] on the corner of `rect`, unless the player is using the mouse.
    pub fn key_hint(&mut self, rect: Rect, command: Command) {
        if self.device() != Device::Mouse {
            self.key_cap(Vec2::new(rect.right() - 16.0, rect.y.max(14.0)), command);
        }
    }

    /// The key or pad button of `command`, if it has one.
    pub fn key_cap(&mut self, center: Vec2, command: Command) {
        let Some(name) = self.prompt(command).filter(|_| self.live()) else { return };
        let round = self.device() == Device::Pad;
        self.stamp(center, ("key", &name, round), |pen| {
            let cap = Rect::around(Vec2::ZERO, (name.chars().count() as f64 * 7.5 + 10.0).max(19.0), 19.0);
            pen.outlined(&Path::rect(cap, if round { 10.0 } else { 4.0 }), PAPER, 2.0, INK);
            pen.text(cap, &name, Text::heading(14.0, INK).center());
        });
    }

    /// A focusable strip to put anything on, such as a line of a list.
    pub fn row(&mut self, rect: Rect, label: &str, selected: bool) -> Response {
        let response = self.control(rect, label);
        self.fill(
            rect,
            10.0,
            if selected { DUSK } else { WELL.mix(DUSK, if response.hot { 0.4 } else { 0.0 }) },
        );
        if response.hot {
            self.halo(rect.inset(2.0), 8.0);
        }
        response
    }

    /// A row with its label on the left. Gives the `share` of it that is left on the right.
    pub fn labelled_row(&mut self, rect: Rect, label: &str, share: f64) -> (Response, Rect) {
        let response = self.row(rect, label, false);
        let mut inside = rect.pad(14.0, 3.0);
        let rest = inside.cut_right((inside.w * share).round());
        self.text(inside, label, BODY);
        (response, rest)
    }

    /// -1 or 1 for a press of Left or Right on a focused control.
    fn nudge(&mut self, response: Response) -> i32 {
        if response.focused {
            i32::from(self.take(Command::Right)) - i32::from(self.take(Command::Left))
        } else {
            0
        }
    }

    pub fn toggle(&mut self, rect: Rect, label: &str, on: &mut bool) -> bool {
        let (response, mut rest) = self.labelled_row(rect, label, 62.0 / (rect.w - 28.0));
        if response.activated {
            *on = !*on;
            self.play(Cue::Confirm);
        }
        let track = Rect::around(rest.cut_right(54.0).center(), 54.0, 28.0);
        let slide = self.ease(response.id, f64::from(*on), 0.02);
        self.fill(track, 14.0, INK);
        self.fill(track.inset(LINE), 14.0, DUSK.mix(MINT, slide));
        let knob = Vec2::new(track.x + 14.0 + 26.0 * slide, track.center().y);
        self.knob(knob);
        self.icon(if *on { "check" } else { "close" }, knob, 12.0, INK);
        response.activated
    }

    fn knob(&mut self, center: Vec2) {
        self.disc(center, 13.0, INK);
        self.disc(center, 10.0, PAPER);
    }

    /// Moves in multiples of `step`. `shown` is the value as the player should read it.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut f64,
        (range, step): (RangeInclusive<f64>, f64),
        shown: &str,
    ) -> bool {
        let (response, mut rest) = self.labelled_row(rect, label, 0.56);
        self.text(rest.cut_right(62.0), shown, Text::heading(18.0, BRASS).right());
        let track = Rect::around(rest.center(), rest.w - 26.0, 14.0);
        let (low, high, before) = (*range.start(), *range.end(), *value);
        let nudge = self.nudge(response);
        let dragged = self.pointer().filter(|_| response.held.is_some_and(|at| at.x > track.x - 20.0));
        let wanted = dragged.map(|pointer| low + (high - low) * (pointer.x - track.x) / track.w);
        if let Some(wanted) = wanted.or((nudge != 0).then(|| before + step * f64::from(nudge))) {
            *value = ((wanted / step).round() / step.recip()).max(low).min(high);
        }
        let share = ((*value - low) / (high - low)).clamp(0.0, 1.0);
        self.bar(track, share, BRASS);
        self.knob(track.at(share, 0.5));
        self.changed(*value != before)
    }

    /// One of several, stepped through in a ring.
    pub fn choice(
        &mut self,
        rect: Rect,
        label: &str,
        chosen: &mut usize,
        options: &[impl AsRef<str>],
    ) -> bool {
        let (response, mut rest) = self.labelled_row(rect, label, if label.is_empty() { 1.0 } else { 0.56 });
        let backwards = self.pointer().is_some_and(|at| (rest.x - 14.0..rest.center().x).contains(&at.x));
        let step = if response.activated { 1 - 2 * i32::from(backwards) } else { self.nudge(response) };
        let changed = self.step_through(chosen, options.len(), step);
        self.icon("left", rest.cut_left(22.0).center(), 20.0, BRASS);
        self.icon("right", rest.cut_right(22.0).center(), 20.0, BRASS);
        self.text(rest, options.get(*chosen).map_or("", AsRef::as_ref), Text::heading(19.0, PAPER).center());
        changed
    }

    /// A row of tabs. Previous and Next step through them from anywhere.
    pub fn tabs(&mut self, rect: Rect, chosen: &mut usize, names: &[impl AsRef<str>]) -> bool {
        let step = i32::from(self.take(Command::Next)) - i32::from(self.take(Command::Previous));
        let mut changed = self.step_through(chosen, names.len(), step);
        for (index, name) in names.iter().enumerate() {
            let button = Button::new(name.as_ref()).color(if index == *chosen { BRASS } else { DUSK });
            if self.button(rect.column(index, names.len(), 8.0), button) {
                changed |= std::mem::replace(chosen, index) != index;
            }
        }
        if self.device() != Device::Mouse {
            self.key_cap(rect.corner(), Command::Previous);
            self.key_cap(rect.at(1.0, 0.0), Command::Next);
        }
        changed
    }

    fn step_through(&mut self, chosen: &mut usize, count: usize, step: i32) -> bool {
        if step != 0 && count > 1 {
            *chosen = (*chosen as i64 + i64::from(step)).rem_euclid(count as i64) as usize;
        }
        self.changed(step != 0 && count > 1)
    }

    fn changed(&mut self, changed: bool) -> bool {
        if changed {
            self.play(Cue::Focus);
        }
        changed
    }
}
