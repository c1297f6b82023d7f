//! The foot of the left column: the meters, and then the last drop source by source or, before the
//! first, what each kind of peg does.

use super::beats::signed;
use super::layout::LEDGER;
use super::{Share, Show};
use crate::hook::{Meter, Source};
use crate::view::Scene;
use crate::view::art::{Card, color_of};
use crate::view::canvas::{Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Tip, Ui};

const METER: f64 = 34.0;
const HEAD: f64 = 27.0;
const ROW: f64 = 26.0;

impl Share {
    /// Such as "+40 points  ×2 mult", for keywords to colour.
    pub fn summary(&self) -> String {
        let parts = [
            (self.points != 0.0).then(|| signed(self.points) + " points"),
            (self.mult != 0.0).then(|| signed(self.mult) + " mult"),
            (self.times != 1.0).then(|| format!("×{} mult", figure(self.times))),
            (self.money != 0.0).then(|| money(self.money as i64)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Show {
    pub(super) fn ledger(&self, ui: &mut Ui, scene: Scene) {
        let meters = &scene.run.rules.meters[..scene.run.rules.meters.len().min(4)];
        let kinds = if self.shares.is_empty() { kinds_on_board(scene) } else { Vec::new() };
        let count = self.shares.len() + kinds.len();
        let fixed = 22.0 + METER * meters.len() as f64;
        let rows = count.min(((LEDGER.h - fixed - HEAD) / ROW) as usize);
        if meters.is_empty() && rows == 0 {
            return;
        }
        let rect = Rect { h: fixed + if rows > 0 { HEAD + ROW * rows as f64 } else { 0.0 }, ..LEDGER };
        ui.panel(rect);
        let mut inside = rect.pad(14.0, 11.0);
        meters.iter().for_each(|shown| meter(ui, scene, inside.cut_top(METER).pad(0.0, 2.0), shown));
        if rows == 0 {
            return;
        }
        let title = match kinds.is_empty() {
            true if self.flying => "This drop",
            true => "Last drop",
            false => "Pegs",
        };
        let mut head = inside.cut_top(HEAD);
        if count > rows {
            ui.text(head.cut_right(120.0), &format!("and {} more", count - rows), CAPTION.right());
        }
        ui.text(head, title, Text::heading(18.0, MIST));

        for card in kinds.iter().take(rows) {
            let mut row = inside.cut_top(ROW);
            ui.token(card.def, row.cut_left(22.0).center(), 22.0);
            row.cut_left(6.0);
            ui.gist(row.cut_left(78.0), &card.def.name, Text::body(15.0, PAPER));
            // Only the first clause: the tooltip has the rest.
            let end = [". ", ", "].iter().filter_map(|stop| card.text.find(stop)).min();
            let brief =
                end.map_or(card.text.trim_end_matches('.').into(), |end| format!("{} …", &card.text[..end]));
            ui.gist(row, &brief, Text::body(15.0, MIST).rich().right());
        }
        // When they do not all fit, those that touched the mult are kept first, since they matter most.
        let mut kept: Vec<_> = (0..self.shares.len()).collect();
        kept.sort_by_key(|&index| (self.shares[index].times == 1.0, self.shares[index].mult == 0.0));
        kept.truncate(rows);
        kept.sort_unstable();
        kept.into_iter().for_each(|index| share(ui, scene, inside.cut_top(ROW), &self.shares[index]));

        if ui.control(rect, title).hot {
            let shares = self.shares.iter().map(|share| format!("{}: {}", share.name, share.summary()));
            let kinds = kinds.iter().map(|card| format!("{}: {}", card.def.name, card.text));
            ui.halo(rect, 16.0);
            ui.tip(rect, Tip::new(title, &shares.chain(kinds).take(24).collect::<Vec<_>>().join("\n")));
        }
    }
}

/// One card for each kind that stands on the board, the commonest first.
fn kinds_on_board(scene: Scene) -> Vec<Card> {
    let (board, mut kinds) = (&scene.run.board, Vec::new());
    for peg in board.peg_refs().filter(|peg| board.stands(*peg)) {
        match kinds.iter_mut().find(|(first, _)| board.peg(*first).kind == board.peg(peg).kind) {
            Some((_, count)) => *count += 1,
            None => kinds.push((peg, 1)),
        }
    }
    kinds.sort_by_key(|(_, count)| -count);
    kinds.into_iter().filter_map(|(peg, _)| scene.card(Source::Peg(peg))).collect()
}

fn share(ui: &mut Ui, scene: Scene, mut row: Rect, share: &Share) {
    let Some(def) = scene.def(share.id) else { return };
    ui.token(def, row.cut_left(22.0).center(), 22.0);
    row.cut_left(6.0);
    let amounts = [
        ((share.money != 0.0).then(|| money(share.money as i64)), BRASS),
        ((share.times != 1.0).then(|| format!("×{}", figure(share.times))), TOMATO),
        ((share.mult != 0.0).then(|| signed(share.mult)), TOMATO),
        ((share.points != 0.0).then(|| signed(share.points)), SKY),
    ];
    let amounts: Vec<_> = amounts.into_iter().filter_map(|(text, color)| Some((text?, color))).collect();
    let widest = (170.0 / amounts.len() as f64).clamp(48.0, 86.0);
    for (text, color) in amounts {
        let cell = Rect { x: row.right() - widest, w: widest, ..row };
        row.w -= ui.text(cell, &text, Text::heading(17.0, color.legible_like(PAPER)).right()).w.ceil() + 7.0;
    }
    let name =
        if share.calls > 1 { format!("{} ({})", share.name, share.calls) } else { share.name.to_string() };
    ui.gist(row, &name, Text::body(15.0, PAPER));
}

fn meter(ui: &mut Ui, scene: Scene, rect: Rect, meter: &Meter) {
    let color = scene.def_of(meter.source).map_or(PLUM, color_of);
    let value = match meter.max {
        Some(max) => format!("{} / {}", figure(meter.value), figure(max)),
        None => figure(meter.value),
    };
    ui.bar(rect, meter.max.map_or(0.0, |max| meter.value / max), color.mix(INK, 0.2));
    let mut inside = rect.pad(12.0, 3.0);
    let style = Text::heading(17.0, PAPER).outlined(INK);
    ui.text(inside.cut_right(100.0), &value, style.right());
    ui.gist(inside, &meter.label, style);
}
