//! Text fields, and the on-screen keys that let a pad or a mouse type into them.

use super::{Button, Event, Ui};
use crate::view::Request;
use crate::view::canvas::{Rect, Text};
use crate::view::input::{Command, Device};
use crate::view::theme::*;

/// The most characters that a field takes.
const LONGEST: usize = 200;
const KEYS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_. "];

pub(super) struct Editing {
    field: u64,
    text: String,
    /// Whether the on-screen keys are up.
    keys: bool,
    capitals: bool,
    done: bool,
    seen: bool,
}

impl Editing {
    fn add(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.text.chars().count());
        self.text.extend(text.trim_matches(['\r', '\n']).chars().filter(|c| !c.is_control()).take(room));
    }
}

impl Ui {
    /// A line of text, which shows `label` while it is empty. Returns whether it changed.
    pub fn field(&mut self, rect: Rect, label: &str, text: &mut String) -> bool {
        let response = self.control(rect, label);
        let mut inside = rect.pad(12.0, 4.0);
        let keys = inside.cut_right(30.0);
        let pasting = response.focused && self.take(Command::Paste);
        if pasting {
            self.requests.push(Request::Paste);
        }
        if response.activated || pasting {
            let keys =
                self.device() == Device::Pad || self.pointer().is_some_and(|pointer| pointer.x > keys.x);
            let (field, text) = (response.id, text.clone());
            self.editing = Some(Editing { field, text, keys, capitals: false, done: false, seen: true });
        }
        let editing = self.editing.as_mut().filter(|editing| editing.field == response.id);
        let (active, mut changed) = (editing.is_some(), false);
        if let Some(editing) = editing {
            (editing.seen, changed) = (true, *text != editing.text);
            text.clone_from(&editing.text);
        }

        self.fill(rect, 10.0, INK);
        self.fill(rect.inset(LINE), 7.0, if active { PAPER } else { KRAFT });
        if response.hot || active {
            self.halo(rect, 10.0);
        }
        self.icon("keyboard", keys.center(), 26.0, SEPIA);
        let (shown, color) = if text.is_empty() && !active { (label, SEPIA) } else { (text.as_str(), INK) };
        let written = self.text(inside, shown, Text::body(18.0, color));
        if active {
            self.fill(Rect::new(written.right() + 2.0, rect.y + 9.0, 2.0, rect.h - 18.0), 1.0, TOMATO);
        }
        changed
    }

    /// Whether a field has the keyboard.
    pub fn typing(&self) -> bool {
        self.editing.is_some()
    }

    /// Gives the field being edited the first look at the event.
    pub(super) fn edit(&mut self) {
        let Some(editing) = &mut self.editing else { return };
        editing.seen = false;
        match &self.event {
            Some(Event::Text(text)) => editing.add(text),
            Some(Event::Down(_)) if !editing.keys => return editing.done = true,
            Some(Event::Press(press)) => match press.command {
                Command::Erase | Command::Sell => drop(editing.text.pop()),
                Command::Paste => self.requests.push(Request::Paste),
                Command::Copy => self.requests.push(Request::Copy(editing.text.clone())),
                Command::Back => editing.done = true,
                _ if editing.keys => return,
                Command::Confirm => editing.done = true,
                _ => return editing.done = true,
            },
            _ => return,
        }
        self.event = None;
    }

    /// Draws the on-screen keys if they are up, and ends an edit that is over.
    pub(super) fn keyboard(&mut self) {
        self.editing.take_if(|editing| editing.done || !editing.seen);
        self.controls.set_typing(self.editing.is_some());
        let Some(mut editing) = self.editing.take_if(|editing| editing.keys) else { return };
        let mut inside = self.modal("keys", Rect::new(290.0, 300.0, 700.0, 400.0));
        let line = inside.cut_top(48.0);
        self.paper(line);
        self.text(line.pad(14.0, 5.0), &editing.text, Text::body(20.0, INK));
        inside.cut_top(14.0);
        for (row, keys) in KEYS.iter().enumerate() {
            let keys = if editing.capitals { keys.to_uppercase() } else { keys.to_string() };
            for column in 0..keys.len() {
                let key = &keys[column..=column];
                let rect = inside.row(row, 5, 8.0).column(column, keys.len(), 6.0);
                if self.button(rect, if key == " " { "Gap" } else { key }) {
                    editing.add(key);
                }
            }
        }
        let slot = |column| inside.row(4, 5, 8.0).column(column, 4, 6.0);
        editing.capitals ^= self.button(slot(0), "Capitals");
        if self.button(slot(1), "Paste") {
            self.requests.push(Request::Paste);
        }
        if self.button(slot(2), "Erase") {
            editing.text.pop();
        }
        editing.done = self.button(slot(3), Button::new("Done").color(MINT));
        self.prefer();
        self.editing = Some(editing);
    }
}
