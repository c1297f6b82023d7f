//! The shop: a stall of cards, a reroll, and the way on.

use super::Play;
use crate::hook::Kind;
use crate::math::Vec2;
use crate::run::{Action, Offer, Purchase};
use crate::view::Scene;
use crate::view::canvas::{Path, Pen, Rect, Text};
use crate::view::input::Command;
use crate::view::show::layout;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

impl Play {
    pub(super) fn shop(&mut self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        Self::push_entrance(ui, 0.0);
        let stall = layout::MIDDLE.pad(2.0, 0.0);
        ui.stamp(stall.corner(), "stall", |pen| draw_stall(pen, stall.local()));
        ui.text(
            Rect::around(stall.at(0.5, 0.0) + Vec2::new(0.0, 41.0), 160.0, 50.0),
            "Shop",
            poster(42.0, PAPER),
        );
        let mut inside = stall.pad(20.0, 14.0);
        inside.cut_top(70.0);
        let counter = inside.cut_bottom(54.0);
        inside.cut_bottom(14.0);

        let mut wanted = None;
        ui.grid("offers", inside, run.offers.len(), (3, (inside.h - 8.0) / 2.0), |ui, place, cell| {
            if offer(ui, scene, place, &run.offers[place], cell) {
                wanted = Some(Action::Buy(place));
            }
        });
        let refusal = run.check(&Action::Reroll, scene.scripts).err();
        let label = format!("Reroll {}", money(run.price(Purchase::Reroll, scene.scripts, None)));
        let reroll = Button::new(&label).icon("rolling-dices").color(SKY).key(Command::Reroll);
        if ui.button(counter.column(0, 2, 14.0), reroll.refused(refusal.as_deref())) {
            wanted = Some(Action::Reroll);
        }
        if ui.button(counter.column(1, 2, 14.0), Button::new("Next round").icon("play").color(MINT)) {
            wanted = Some(Action::Continue);
        }
        ui.pop();
        // A press meant for the payout must not buy the first card as it slides in.
        wanted.filter(|_| ui.age() > 0.3).into_iter().for_each(|action| self.act(action));
    }

    /// The perks and upgrades that the player has, in the left column.
    pub(super) fn keepsakes(ui: &mut Ui, scene: Scene) {
        let items = [Kind::Perk, Kind::Upgrade].map(|kind| scene.run.items_of(kind)).concat();
        let shown = &items[..items.len().min(24)];
        if shown.is_empty() {
            return;
        }
        let rect = Rect { h: 52.0 + 45.0 * shown.len().div_ceil(6) as f64, ..layout::LEDGER };
        ui.panel(rect);
        let mut inside = rect.pad(13.0, 11.0);
        ui.text(inside.cut_top(28.0), "Perks and upgrades", Text::heading(18.0, MIST));
        for (index, item) in shown.iter().enumerate() {
            let Some(card) = scene.card(crate::hook::Source::Item(item.uid)) else { continue };
            let cell = Rect::new(
                inside.x + 45.0 * (index % 6) as f64,
                inside.y + 45.0 * (index / 6) as f64,
                44.0,
                44.0,
            );
            ui.token(card.def, cell.center(), 42.0);
            if ui.control_as(("item", item.uid.0), cell, &card.def.name).hot {
                ui.halo(cell, 10.0);
                ui.tip(rect, card.tip());
            }
        }
    }
}

/// One card with its price. True if the player asks to buy it.
fn offer(ui: &mut Ui, scene: Scene, place: usize, offer: &Offer, cell: Rect) -> bool {
    let rect = Rect { h: cell.h - 26.0, y: cell.y + 6.0, ..cell }.pad(3.0, 0.0);
    let Some(card) = scene.offer(offer.id).filter(|_| !offer.sold) else {
        ui.fill(rect, 14.0, INK.alpha(0.45));
        ui.text(rect, "Sold", Text::heading(30.0, DUSK).center());
        return false;
    };
    let response = ui.control_as(("offer", place), rect, &card.def.name);
    let refusal = scene.run.check(&Action::Buy(place), scene.scripts).err();
    let price = scene.run.price(Purchase::Buy(place), scene.scripts, None);
    let (dear, price) = (price > 0 && price > scene.run.money + scene.run.rules.debt, money(price));
    let dealt = ui.arrival(("offer", place, scene.run.rerolls), 0.05 * place as f64, 0.25);
    let lift =
        ui.ease(response.id, if response.hot { -5.0 } else { 0.0 }, 0.5) - 24.0 * (1.0 - ease_out(dealt));
    ui.push(Vec2::ZERO, 1.0, Vec2::new(0.0, lift), dealt * 2.0);
    ui.card(rect, &card);
    if response.hot {
        ui.halo(rect, 14.0);
        if refusal.is_some() || card.text.len() > 110 {
            ui.tip(rect, card.tip().warning(refusal.as_deref()));
        }
    }
    let (label, width) =
        if response.hot && refusal.is_none() { (format!("Buy {price}"), 116.0) } else { (price, 76.0) };
    let tag = Rect::around(rect.at(0.5, 1.0) + Vec2::new(0.0, 6.0), width, 32.0);
    ui.tag(tag, &label, if dear { DUSK } else { BRASS });
    ui.pop();
    response.activated
}

fn draw_stall(pen: &mut Pen, rect: Rect) {
    const STRIPES: usize = 11;
    let mut body = Rect { y: 30.0, h: rect.h - 30.0, ..rect }.pad(4.0, 0.0);
    slab(pen, body, 14.0, NIGHT);
    for plank in 1..8 {
        pen.fill(
            &Path::rect(Rect::new(body.at(f64::from(plank) / 8.0, 0.0).x, 40.0, 2.0, body.h - 20.0), 0.0),
            WELL,
        );
    }
    let counter = body.cut_bottom(80.0);
    slab(pen, counter, 14.0, WOOD);
    pen.outlined(
        &Path::rect(Rect { h: 6.0, ..counter }.pad(-3.0, 0.0), 3.0),
        WOOD.mix(PAPER, 0.35),
        LINE,
        INK,
    );

    let scallop = |index: usize, drop: f64| {
        let stripe = Rect::new(0.0, drop, rect.w, 70.0).column(index, STRIPES, 0.0);
        Path::rect(Rect { h: 44.0, ..stripe }, 0.0).and(Path::rect(stripe, stripe.w / 2.0))
    };
    (0..STRIPES).for_each(|index| pen.fill(&scallop(index, 10.0), SHADOW));
    (0..STRIPES).for_each(|index| pen.stroke(&scallop(index, 0.0), LINE * 2.0, INK));
    (0..STRIPES).for_each(|index| pen.fill(&scallop(index, 0.0), [TOMATO, PAPER][index % 2]));
    pen.fill(&Path::rect(Rect::new(0.0, 0.0, rect.w, 14.0), 0.0), INK.alpha(0.16));
    slab(pen, Rect::around(Vec2::new(rect.w / 2.0, 42.0), 190.0, 68.0), 16.0, MINT);
}
