//! Scrolling lists and grids. They follow the focus, the wheel and their scroll bar.

use super::{Event, Ui};
use crate::view::canvas::{Rect, digest};
use crate::view::input::{Button, Device};
use crate::view::theme::{MIST, WELL};

/// The space between cells, and the width kept for the scroll bar.
const GAP: f64 = 8.0;
const BAR: f64 = 18.0;

impl Ui {
    /// A [`Ui::grid`] of one column.
    pub fn list(
        &mut self,
        name: &str,
        rect: Rect,
        count: usize,
        height: f64,
        cell: impl FnMut(&mut Ui, usize, Rect),
    ) {
        self.grid(name, rect, count, (1, height), cell);
    }

    /// Calls `cell` for those of `count` cells that are in or next to view. Each should declare a
    /// control, or a pad cannot scroll to it. The position is remembered under `name`.
    pub fn grid(
        &mut self,
        name: &str,
        mut rect: Rect,
        count: usize,
        (columns, height): (usize, f64),
        mut cell: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let (id, columns, pitch) = (digest(name), columns.max(1), height + GAP);
        let travel = (count.div_ceil(columns) as f64 * pitch - GAP - rect.h).max(0.0);
        let mut offset = self.state().scrolls.get(&id).copied().unwrap_or(0.0);
        if self.pointer().is_some_and(|pointer| rect.contains(pointer)) {
            offset -= self.take_wheel() * pitch.min(80.0);
        }
        if travel > 0.0 {
            offset = self.scroll_bar(id, rect.cut_right(BAR), offset, travel);
        }
        offset = offset.clamp(0.0, travel).round();

        self.push_clip(rect.inset(-GAP / 2.0 - 1.0));
        let outer = std::mem::replace(&mut self.focus.list, id);
        let first = ((offset / pitch) as usize).saturating_sub(1) * columns;
        let last = (((offset + rect.h) / pitch) as usize + 2) * columns;
        let mut wanted = offset;
        for index in first..last.min(count) {
            let top = (index / columns) as f64 * pitch;
            let declared = self.controls().len();
            self.focus.cell = digest((id, index));
            cell(
                self,
                index,
                Rect { y: rect.y + top - offset, h: height, ..rect }.column(index % columns, columns, GAP),
            );
            let focused = self.focused().map(|control| control.id).filter(|_| self.device() != Device::Mouse);
            if self.controls()[declared..].iter().any(|control| Some(control.id) == focused) {
                wanted = offset.max(top + height - rect.h).min(top);
            }
        }
        (self.focus.list, self.focus.cell) = (outer, 0);
        self.pop();
        self.unsettled |= wanted.round() != offset;
        self.state().scrolls.insert(id, wanted);
    }

    /// Scrolls the list called `name` to so many units from its top.
    pub fn scroll_to(&mut self, name: &str, offset: f64) {
        self.state().scrolls.insert(digest(name), offset);
    }

    fn scroll_bar(&mut self, id: u64, track: Rect, mut offset: f64, travel: f64) -> f64 {
        let length = (track.h * track.h / (track.h + travel)).max(30.0);
        let over = self.pointer().is_some_and(|pointer| track.contains(pointer));
        if over && self.take_if(|event| *event == Event::Down(Button::Left)).is_some() {
            self.dragged_bar = Some(id);
        }
        self.dragged_bar = self.dragged_bar.filter(|_| self.controls.button(Button::Left));
        if let Some(pointer) = self.pointer().filter(|_| self.dragged_bar == Some(id)) {
            offset = (pointer.y - track.y - length / 2.0) / (track.h - length) * travel;
        }
        let groove = Rect { x: track.right() - 9.0, w: 9.0, ..track };
        self.fill(groove, 5.0, WELL);
        let top = groove.y + (groove.h - length) * (offset / travel).clamp(0.0, 1.0);
        self.fill(Rect { y: top, h: length, ..groove }, 5.0, MIST);
        offset
    }
}
