//! What floats over a screen: tooltips, dialogs and toasts. Also the frame that menu pages share.

use super::{Button, Ui};
use crate::view::art::Scenery;
use crate::view::canvas::{Color, Rect, STAGE, Text};
use crate::view::input::Command;
use crate::view::theme::*;

const TIP_WIDTH: f64 = 270.0;
/// Seconds for which the pointer rests on something before its tooltip shows.
const TIP_DELAY: f64 = 0.34;
const MOST_TOASTS: usize = 3;

/// A tooltip.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tip {
    pub title: String,
    /// Keywords in it are coloured.
    pub text: String,
    /// What sort of thing it is.
    pub tag: Option<(String, Color)>,
    /// Further lines, each in its colour.
    pub notes: Vec<(String, Color)>,
}

impl Tip {
    pub fn new(title: &str, text: &str) -> Self {
        Self { title: title.into(), text: text.into(), ..Self::default() }
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push((note.into(), SEPIA));
        self
    }

    pub fn warning(mut self, warning: Option<impl Into<String>>) -> Self {
        self.notes.extend(warning.map(|warning| (warning.into(), TOMATO.legible_like(INK))));
        self
    }
}

pub(super) struct Toast {
    text: String,
    color: Color,
    age: f64,
}

impl Ui {
    /// Shows a tooltip beside `anchor` for this pass. Call it while a control is `hot`.
    pub fn tip(&mut self, anchor: Rect, tip: Tip) {
        if self.live() {
            self.tip = Some((self.placed_rect(anchor), tip));
        }
    }

    /// Takes back any tooltip of this pass.
    pub fn hide_tip(&mut self) {
        self.tip = None;
    }

    /// The tooltip of the last pass.
    pub fn tooltip(&self) -> Option<&Tip> {
        self.tip.as_ref().map(|(_, tip)| tip)
    }

    pub(super) fn draw_tip(&mut self) {
        let Some((anchor, tip)) = self.tip.take() else { return };
        // A pointer that only crosses things must not set tooltips flickering.
        if self.pointer().is_some() && self.dwell((&tip.title, anchor)) < TIP_DELAY {
            return;
        }
        let mut lines = vec![(tip.title.as_str(), Text::heading(21.0, INK)), (tip.text.as_str(), PRINT)];
        lines.extend(tip.notes.iter().map(|(note, color)| (note.as_str(), Text::body(14.0, *color))));
        lines.retain(|(line, _)| !line.is_empty());
        let widest = TIP_WIDTH * self.text_scale;
        let sizes: Vec<_> = lines.iter().map(|(line, style)| self.measure(line, *style, widest)).collect();
        let tag =
            tip.tag.as_ref().map(|(tag, _)| self.measure(tag, Text::heading(15.0, INK), widest).x + 24.0);
        let w = sizes.iter().map(|size| size.x).chain(tag).fold(0.0, f64::max).ceil() + 30.0;
        let wanted = sizes.iter().map(|size| size.y.ceil() + 5.0).sum::<f64>();
        let (squeeze, top) = ((620.0 / wanted).min(1.0), if tag.is_some() { 18.0 } else { 12.0 });
        let sheet = beside(anchor, w, (wanted * squeeze).ceil() + top + 8.0);

        self.raise();
        self.paper(sheet);
        let mut inside = Rect::new(sheet.x + 14.0, sheet.y + top, w - 28.0, sheet.h);
        for ((line, style), size) in lines.into_iter().zip(sizes) {
            self.text(inside.cut_top((size.y.ceil() + 5.0) * squeeze), line, style.top());
        }
        if let Some(((name, color), width)) = tip.tag.as_ref().zip(tag) {
            self.tag(Rect::new(sheet.x + 12.0, sheet.y - 10.0, width.ceil(), 24.0), name, *color);
        }
        self.tip = Some((anchor, tip));
    }

    /// Dims everything so far and opens a scope over it.
    pub fn shade(&mut self, name: &str) {
        self.subscope(name);
        self.dim();
    }

    /// Dims everything so far.
    pub fn dim(&mut self) {
        let bleed = self.viewport.bleed();
        self.fill(bleed, 0.0, INK.alpha(0.66));
    }

    /// A panel with a scope of its own, over everything so far. Gives its inside. Call it last.
    pub fn modal(&mut self, name: &str, rect: Rect) -> Rect {
        self.shade(name);
        self.panel(rect);
        rect.inset(22.0)
    }

    /// A question with a row of answers. Gives the one chosen; Back chooses the last. Call it last.
    pub fn dialog(&mut self, title: &str, text: &str, answers: &[Button]) -> Option<usize> {
        let height = self.measure(text, BODY, 556.0).y.ceil().min(440.0);
        let rect = Rect::around(STAGE.center(), 600.0, height + 160.0);
        let mut inside = self.modal(title, rect);
        self.ribbon(Rect::around(rect.at(0.5, 0.0), 440.0, 52.0), title, TOMATO);
        let row = inside.cut_bottom(52.0);
        self.text(inside.pad(0.0, 22.0), text, BODY.center());
        let mut chosen = None;
        for (index, answer) in answers.iter().enumerate() {
            let answer = if index + 1 == answers.len() { answer.key(Command::Back) } else { *answer };
            if self.button(row.centered_column(index, answers.len(), 12.0, 240.0), answer) {
                chosen = Some(index);
            }
        }
        chosen
    }

    /// The frame of a menu page: backdrop, title, a panel and a Back button. Gives the inside of the
    /// panel, and whether Back was pressed. Take [`Command::Back`] first if it means something else.
    pub fn page(&mut self, title: &str) -> (Rect, bool) {
        self.backdrop(Scenery::FAIR);
        let panel = Rect::new(40.0, 84.0, 1200.0, 612.0);
        self.panel(panel);
        self.ribbon(Rect::new(420.0, 14.0, 440.0, 56.0), title, TOMATO);
        let back = Button::new("Back").icon("left").key(Command::Back);
        let back = self.button(Rect::new(40.0, 20.0, 140.0, 50.0), back);
        self.prefer_next();
        (panel.inset(22.0), back)
    }

    /// A few words that fade by themselves.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.add_toast(text.into(), MINT);
    }

    /// A toast about something that went wrong.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.add_toast(text.into(), TOMATO);
    }

    fn add_toast(&mut self, text: String, color: Color) {
        self.toasts.retain(|toast| toast.text != text);
        self.toasts.drain(..(self.toasts.len() + 1).saturating_sub(MOST_TOASTS));
        self.toasts.push(Toast { text, color, age: 0.0 });
    }

    pub(super) fn draw_toasts(&mut self) {
        let mut toasts = std::mem::take(&mut self.toasts);
        toasts.retain(|toast| toast.age < 2.5 + (toast.text.len() as f64 * 0.05).min(10.0));
        // At the top, since the controls that lead on are at the bottom.
        let mut top = 10.0 + std::mem::take(&mut self.headroom);
        for toast in toasts.iter_mut().rev() {
            toast.age += self.seconds;
            let style = Text::body(17.0, INK);
            let size = self.measure(&toast.text, style, 620.0);
            let (w, h) = (size.x.ceil() + 58.0, size.y.ceil().min(170.0) + 24.0);
            let rise = if self.settings.reduced_motion { 1.0 } else { ease_out(0.3 + toast.age / 0.25) };
            let mut sheet = Rect::new((STAGE.w - w) / 2.0, top - h * (1.0 - rise), w, h);
            self.raise();
            self.paper(sheet);
            self.fill(sheet.cut_left(30.0).pad(11.0, 11.0), 4.0, toast.color);
            self.text(sheet.pad(0.0, 10.0), &toast.text, style);
            top += h + 10.0;
        }
        self.toasts = toasts;
    }
}

/// A place for a `w` by `h` sheet next to `anchor`, on the side towards the middle of the stage.
fn beside(anchor: Rect, w: f64, h: f64) -> Rect {
    let x = if anchor.center().x > STAGE.w / 2.0 { anchor.x - w - 12.0 } else { anchor.right() + 12.0 };
    let sheet = if x < 0.0 || x + w > STAGE.w || anchor.h < 56.0 && anchor.y > 640.0 {
        let y = if anchor.center().y > STAGE.h / 2.0 { anchor.y - h - 14.0 } else { anchor.bottom() + 18.0 };
        Rect::new(anchor.center().x - w / 2.0, y, w, h)
    } else {
        Rect::new(x, anchor.y, w, h)
    };
    sheet.kept_in(STAGE.inset(12.0))
}
