//! Handling what the player owns: picking the next ball, reordering and selling.

use super::{Play, Stage};
use crate::hook::{Kind, Source};
use crate::math::Vec2;
use crate::run::{Action, Phase, Purchase};
use crate::view::Scene;
use crate::view::canvas::Rect;
use crate::view::input::{Command, Device};
use crate::view::show::{Handled, layout};
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

impl Play {
    pub(super) fn belongings(&mut self, ui: &mut Ui, scene: Scene, stage: Stage) {
        let run = scene.run;
        let free = run.phase != Phase::Flight && !self.show.is_busy();
        let handled = [self.show.rack(ui, scene, free), self.show.bag(ui, scene)];
        if stage == Stage::Round {
            ui.key_hint(layout::RACK_TITLE, Command::Inspect);
        }
        if !free {
            return;
        }
        if run.phase == Phase::Aim {
            self.cycle_balls(ui, scene);
        }
        for Handled { uid, response, dropped_on } in handled.into_iter().flatten() {
            let (Some(item), Some(slot)) = (run.item(uid), run.slot(uid)) else { continue };
            let pickable = run.phase == Phase::Aim && item.kind == Kind::Ball && run.hand != Some(uid);
            if let Some(to) = dropped_on.filter(|to| *to != slot) {
                self.act(Action::Move(uid, to));
            } else if response.activated && pickable {
                self.act(Action::Pick(uid));
            } else if response.activated || ui.take(Command::Sell) {
                self.handling = Some((uid, !response.activated));
            } else if ui.take(Command::MoveLeft) {
                self.act(Action::Move(uid, slot.saturating_sub(1)));
            } else if ui.take(Command::MoveRight) {
                self.act(Action::Move(uid, slot + 1));
            }
        }
    }

    fn cycle_balls(&mut self, ui: &mut Ui, scene: Scene) {
        let ready: Vec<_> = scene.run.bag().iter().filter(|ball| !ball.spent).map(|ball| ball.uid).collect();
        let Some(held) =
            ready.iter().position(|uid| scene.run.hand == Some(*uid)).filter(|_| ready.len() > 1)
        else {
            return;
        };
        for (command, step, side) in [(Command::Previous, ready.len() - 1, 0.0), (Command::Next, 1, 1.0)] {
            if ui.device() != Device::Mouse {
                ui.key_cap(layout::BAG.at(side, 0.45) + Vec2::new(2.0 - 4.0 * side, 0.0), command);
            }
            if ui.take(command) {
                self.act(Action::Pick(ready[(held + step) % ready.len()]));
            }
        }
    }

    /// The chosen item's card, with what can be done with it.
    pub(super) fn item_menu(&mut self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        let Some((uid, selling)) = self.handling else { return };
        let (Some(card), Some(slot)) = (scene.card(Source::Item(uid)), run.slot(uid)) else {
            self.handling = None;
            return ui.again();
        };
        // The rack stays bright, so that the player sees the order change.
        ui.subscope("item");
        let bleed = ui.viewport.bleed();
        ui.fill(Rect { w: layout::RACK.x - 8.0 - bleed.x, ..bleed }, 0.0, INK.alpha(0.66));
        if card.def.kind == Kind::Trinket {
            ui.halo(layout::slot(slot, layout::slots(run)), 12.0);
        }
        let rect = Rect::new(480.0, 190.0, 470.0, 320.0);
        ui.panel(rect);
        let mut inside = rect.inset(20.0);
        ui.card(inside.cut_left(210.0).pad(0.0, 2.0), &card);
        inside.cut_left(16.0);

        let price = money(run.price(Purchase::Sell(uid), scene.scripts, None));
        let (sell, last) = (format!("Sell for {price}"), run.items_of(card.def.kind).len() - 1);
        let choices = [
            (Button::new("Move earlier").icon("up"), Action::Move(uid, slot.saturating_sub(1)), slot == 0),
            (Button::new("Move later").icon("down"), Action::Move(uid, slot + 1), slot == last),
            (Button::new(&sell).color(BRASS), Action::Sell(uid), false),
        ];
        for (index, (button, action, at_end)) in choices.into_iter().enumerate() {
            let refusal = if at_end {
                Some("It is there already.".into())
            } else {
                run.check(&action, scene.scripts).err()
            };
            if ui.button(inside.row(index, 4, 16.0), button.refused(refusal.as_deref())) {
                self.act(action);
            }
            if index == if selling { 2 } else { usize::from(slot == 0) } {
                ui.prefer();
            }
        }
        if ui.button(inside.row(3, 4, 16.0), Button::new("Close").key(Command::Back)) {
            self.handling = None;
        }
    }
}
