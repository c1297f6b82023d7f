//! The right column of a run: the money, the trinkets in their order, and the bag.

use super::Show;
use super::layout::{self, *};
use super::sparks::Counter;
use crate::hook::{ItemRef, Source};
use crate::math::Vec2;
use crate::run::{Phase, Purchase};
use crate::view::Scene;
use crate::view::canvas::{Color, Path, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Response, Ui};

/// How far the pointer moves with a trinket before a click becomes a drag.
const DRAG: f64 = 8.0;

/// An item that the player is attending to.
#[derive(Clone, Copy)]
pub struct Handled {
    pub uid: ItemRef,
    pub response: Response,
    /// The slot on which a drag has just ended.
    pub dropped_on: Option<usize>,
}

impl Show {
    /// The money and the trinkets. If they are `movable` they can be dragged.
    pub fn rack(&self, ui: &mut Ui, scene: Scene, movable: bool) -> Option<Handled> {
        let (run, count) = (scene.run, layout::slots(scene.run));
        let title = format!("Trinkets {}/{}", run.trinkets().len(), run.rules.slots);
        ui.panel(RACK_TITLE);
        ui.text(RACK_TITLE.pad(12.0, 8.0), &title, Text::heading(20.0, PAPER).center());
        ui.stamp(MONEY.corner(), "purse", |pen| slab(pen, MONEY.local(), 16.0, BRASS));
        self.push_bump(ui, MONEY, Counter::Money);
        let purse = ui.ease("purse", self.shown.money as f64, 0.5).round() as i64;
        ui.text(MONEY.pad(10.0, 6.0), &money(purse), Text::heading(30.0, INK).center());
        ui.pop();

        for index in 0..count {
            let number = (index >= run.trinkets().len()).then_some(index + 1);
            empty_slot(ui, layout::slot(index, count), number, scene.scenery().felt());
        }
        let slot_under = |at: Vec2| {
            let distance = |index: &usize| (layout::slot(*index, count).center() - at).length();
            (0..run.trinkets().len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let (mut handled, mut dragged) = (None, None);
        for (index, item) in run.trinkets().iter().enumerate() {
            let (rect, source) = (layout::slot(index, count), Source::Item(item.uid));
            let Some(card) = scene.card(source) else { continue };
            let response = ui.control_as(("item", item.uid.0), rect, &card.def.name);
            let carried = response.held.zip(ui.pointer()).map(|(from, to)| to - from);
            let carried = carried.filter(|by| movable && by.length() > DRAG);
            let dropped_on = ui.pointer().filter(|_| movable && response.released && !response.activated);
            if response.focused || response.released {
                handled =
                    Some(Handled { uid: item.uid, response, dropped_on: dropped_on.and_then(slot_under) });
            }
            let wanted = rect.corner() + carried.unwrap_or(Vec2::ZERO);
            let at =
                Vec2::new(ui.ease((response.id, 0), wanted.x, 0.5), ui.ease((response.id, 1), wanted.y, 0.5));
            if carried.is_some() {
                dragged = Some((Rect { x: wanted.x, y: wanted.y, ..rect }, card));
                continue;
            }
            let glow = self.glow(source, 0.32);
            let jump =
                if ui.settings.reduced_motion { 0.0 } else { (glow * glow * std::f64::consts::PI).sin() };
            let shown = Rect { x: at.x - 20.0 * jump, y: at.y - 5.0 * jump, ..rect };
            if glow > 0.0 {
                ui.fill(shown.inset(-4.0), 16.0, BRASS.alpha(glow * 2.0));
            }
            if shown != rect {
                ui.raise();
            }
            ui.strip(shown, &card);
            if response.hot {
                ui.halo(shown, 12.0);
                let price = money(run.price(Purchase::Sell(item.uid), scene.scripts, None));
                let tip = card.tip().warning(self.fault_of(item.id, scene));
                let mut tip = tip.note(format!("Slot {}. Sells for {price}.", index + 1));
                for (_, copied) in run.rules.copies.iter().filter(|(copier, _)| *copier == item.uid) {
                    tip.notes.extend(
                        scene
                            .def_of(Source::Item(*copied))
                            .map(|def| (format!("Copying {}.", def.name), SEPIA)),
                    );
                }
                ui.tip(rect, tip);
            }
        }
        if let Some((rect, card)) = dragged {
            if let Some(index) = ui.pointer().and_then(slot_under) {
                ui.halo(layout::slot(index, count), 12.0);
            }
            ui.raise();
            ui.strip(rect, &card);
        }
        handled
    }

    /// The drops left and the balls.
    pub fn bag(&self, ui: &mut Ui, scene: Scene) -> Option<Handled> {
        let (run, mut handled) = (scene.run, None);
        ui.panel(BAG);
        let mut inside = BAG.pad(14.0, 11.0);
        let mut head = inside.cut_top(28.0);
        let left = run.drops_left();
        if matches!(run.phase, Phase::Choose | Phase::Shop) {
            ui.text(head, "Bag", Text::heading(20.0, PAPER));
        } else {
            let pips = head.cut_right(140.0);
            let all = (left + i64::from(run.round.used)).min(8);
            for pip in 0..all {
                let at = Vec2::new(pips.right() - 9.0 - 17.5 * (all - 1 - pip) as f64, pips.center().y);
                ui.disc(at, 8.0, INK);
                ui.disc(at, 6.0, if pip < left { MINT } else { DUSK });
            }
            let words =
                if left == 1 { "Last drop!".into() } else { format!("{} drops left", figure(left as f64)) };
            ui.text(
                head,
                &words,
                Text::heading(20.0, if left <= 1 { TOMATO.legible_like(PAPER) } else { PAPER }),
            );
        }

        let foot = inside.cut_bottom(if run.hand.is_some() && run.bag().len() <= 8 { 44.0 } else { 0.0 });
        let rows = ((run.bag().len() as f64 * inside.h / inside.w).sqrt().round() as usize).max(1);
        let columns = run.bag().len().div_ceil(rows).max(5);
        for (index, ball) in run.bag().iter().enumerate() {
            let cell = inside.row(index / columns, rows, 0.0).column(index % columns, columns, 0.0);
            let size = cell.w.min(cell.h).min(50.0).floor();
            let (rect, Some(def)) = (Rect::around(cell.center(), size, size), scene.def(ball.id)) else {
                continue;
            };
            let response = ui.control_as(("item", ball.uid.0), rect, &def.name);
            if run.hand == Some(ball.uid) {
                ui.disc(rect.center(), size / 2.0, BRASS);
            }
            ui.push(
                Vec2::ZERO,
                1.0,
                Vec2::ZERO,
                if ball.spent && !(run.hand == Some(ball.uid) && self.flying) { 0.25 } else { 1.0 },
            );
            ui.token(def, rect.center(), (size * 0.84).round());
            ui.pop();
            if response.focused || response.activated {
                handled = Some(Handled { uid: ball.uid, response, dropped_on: None });
            }
            if let Some(card) = response.hot.then(|| scene.card(Source::Item(ball.uid))).flatten() {
                ui.halo(rect, size / 2.0);
                let note = match run.phase {
                    Phase::Aim | Phase::Flight if ball.spent => "Played. It returns when the bag is empty.",
                    Phase::Aim | Phase::Flight if run.hand == Some(ball.uid) => "This ball is next.",
                    Phase::Aim => "Choose it to play it next.",
                    _ => "Choose it to move or sell it.",
                };
                ui.tip(Rect { y: BAG.y, ..BAG }, card.tip().note(note));
            }
        }
        if let Some(card) = run.hand.and_then(|uid| scene.card(Source::Item(uid))).filter(|_| foot.h > 0.0) {
            ui.gist(
                foot,
                &format!("{}: {}", card.def.name, card.text),
                Text::body(15.0, PAPER).rich().center(),
            );
        }
        handled
    }
}

fn empty_slot(ui: &mut Ui, rect: Rect, number: Option<usize>, felt: Color) {
    ui.stamp(rect.corner(), ("slot", rect.local(), number, felt), |pen| {
        let hollow = Path::rect(rect.local().inset(2.0), 11.0);
        pen.fill(&hollow, felt.alpha(0.68));
        pen.stroke(&hollow, 2.5, INK.alpha(0.7));
        if let Some(number) = number {
            pen.text(
                rect.local(),
                &number.to_string(),
                Text::heading(rect.h * 0.4, PAPER.alpha(0.55)).center(),
            );
        }
    });
}
