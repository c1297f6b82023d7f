//! The Items tab: everything whose hooks run, with its state and what it cost in the last drop.

use super::Workshop;
use super::catalog::entry;
use super::source::literal;
use crate::hook::{Choice, Effect, Kind, Source};
use crate::run::{Action, Edit};
use crate::view::Shell;
use crate::view::canvas::Rect;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

enum Wish {
    Act(Action),
    NoBoss,
}

impl Workshop {
    pub(super) fn items(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect) {
        let Some(scene) = shell.scene() else { return };
        let (run, mut wish) = (scene.run, None);
        let mut items: Vec<_> = run.items.iter().collect();
        let rank = |kind| [Kind::Trinket, Kind::Boss].iter().position(|first| *first == kind).unwrap_or(2);
        items.sort_by_key(|item| (rank(item.kind), std::cmp::Reverse(item.kind)));
        ui.list("items", rect, items.len(), 52.0, |ui, place, mut row| {
            let item = items[place];
            let Some(card) = scene.card(Source::Item(item.uid)) else { return };
            let [tune, remove, up] = [82.0, 48.0, 48.0].map(|width| row.cut_right(width).pad(3.0, 5.0));
            let mut cost = row.cut_right(92.0).pad(6.0, 2.0);
            let state = card.def.state.merged(&item.state);
            let fields: Vec<_> =
                state.entries().iter().map(|(key, value)| format!("{key} = {}", literal(value))).collect();
            let line = if fields.is_empty() { item.kind.name().to_owned() } else { fields.join(", ") };
            entry(ui, row, &card, &line.chars().take(200).collect::<String>());
            if ui.tooltip().is_some_and(|tip| tip.title == card.def.name) && !fields.is_empty() {
                ui.tip(row, card.tip().note(line.chars().take(600).collect::<String>()));
            }
            if let Some((calls, seconds)) = self.trace.cost(item.id) {
                ui.text(cost.cut_top(cost.h / 2.0), &format!("{:.1} µs", seconds * 1e6), BODY.right());
                ui.text(cost, &format!("{calls} call{}", if calls == 1 { "" } else { "s" }), CAPTION.right());
            }
            if let Some(slot) = run.slot(item.uid).filter(|&slot| slot > 0 && item.kind == Kind::Trinket)
                && ui.button(up, Button::new("Move up").only_icon("up"))
            {
                wish = Some(Wish::Act(Action::Move(item.uid, slot - 1)));
            }
            if (item.kind.is_goods() || item.kind == Kind::Boss)
                && ui.button(remove, Button::new("Remove").only_icon("trash-can"))
            {
                let destroy = Action::Edit(Edit::Effect(Effect::Destroy { item: Some(item.uid) }));
                wish = Some(if item.kind == Kind::Boss { Wish::NoBoss } else { Wish::Act(destroy) });
            }
            self.tune_button(ui, tune, item.id, !card.def.params.is_empty());
        });
        match wish {
            Some(Wish::Act(action)) => self.act(ui, shell, action),
            Some(Wish::NoBoss) => self.face(ui, shell, |plan| plan.boss = None),
            None => {}
        }
    }
}
