//! Pieces that several menu pages share.

use crate::math::Vec2;
use crate::view::Request;
use crate::view::art::Card;
use crate::view::canvas::{Color, Path, Rect, Text};
use crate::view::input::{Command, Device};
use crate::view::theme::*;
use crate::view::ui::{Response, Ui};

/// The place of a page's own button, opposite Back.
pub(super) const CORNER: Rect = Rect::new(1070.0, 20.0, 170.0, 50.0);

impl Ui {
    /// Whether a line of a list is being picked for the pane beside it: by a click, or by the focus of the
    /// keys or the pad. A pointer on its way to the pane picks nothing.
    pub(super) fn picks(&self, response: Response) -> bool {
        response.activated || response.focused && self.device() != Device::Mouse
    }

    /// A hollow with rays in it, to stand a picture in.
    pub(super) fn showcase(&mut self, rect: Rect, rays: Color) {
        self.stamp(rect.corner(), ("showcase", rect.local(), rays), |pen| {
            let hollow = Path::rect(rect.local(), 10.0);
            pen.fill(&hollow, WELL);
            pen.clipped(&hollow, |pen| {
                sunburst(pen, rect.local().center(), 12, rect.w + rect.h, rays.alpha(0.3))
            });
        });
    }

    /// Fills the place of a list that is still empty.
    pub(super) fn nothing_yet(&mut self, rect: Rect, icon: &str, title: &str, text: &str) {
        self.showcase(rect, NIGHT);
        let mut block = Rect::around(rect.center(), 700.0, 270.0);
        self.stamp(block.cut_top(170.0).center(), ("nothing", icon), |pen| {
            pen.icon(icon, Vec2::ZERO, 140.0, BRASS, Some((4.0, INK)));
        });
        self.text(block.cut_top(50.0), title, Text::heading(32.0, PAPER).center());
        self.text(block, text, Text::body(18.0, MIST).center());
    }

    /// The trinkets that a run ended with, each with its tooltip.
    pub(super) fn trinket_shelf(&mut self, rect: Rect, cards: &[Card]) {
        self.well(rect);
        let mut inside = rect.pad(12.0, 7.0);
        let title = if cards.is_empty() { "No trinkets" } else { "Trinkets" };
        self.text(inside.cut_top(24.0), title, Text::heading(19.0, MIST).center());
        for (index, card) in cards.iter().enumerate() {
            let cell = inside.centered_column(index, cards.len(), 6.0, 64.0);
            let cell = Rect::around(cell.center(), cell.w.floor(), cell.w.floor());
            self.token(card.def, cell.center(), cell.w);
            if self.control(cell, &card.def.name).hot {
                self.halo(cell, 14.0);
                self.tip(cell, card.tip());
            }
        }
    }

    /// A run's seed with a button to copy it, and each of `marks` that holds.
    pub(super) fn seed_line(&mut self, mut rect: Rect, seed: &str, marks: &[(bool, &str)]) {
        if self.button(rect.cut_right(150.0), "Copy seed") || self.take(Command::Copy) {
            self.copy(seed, "The seed");
        }
        rect.cut_right(12.0);
        self.well(rect);
        let mut inside = rect.pad(14.0, 4.0);
        for (_, name) in marks.iter().filter(|(holds, _)| *holds) {
            self.tag(inside.cut_right(104.0).pad(3.0, 6.0), name, PLUM);
        }
        self.text(inside.cut_left(56.0), "Seed", Text::heading(19.0, MIST));
        self.gist(inside, seed, Text::body(21.0, PAPER));
    }

    /// Puts `text` on the clipboard, and says that `what` is there.
    pub(super) fn copy(&mut self, text: &str, what: &str) {
        self.requests.push(Request::Copy(text.into()));
        self.toast(format!("{what} is on the clipboard."));
    }
}
