//! The payout: a slip over the table, whose lines are rung up one by one.

use super::Play;
use crate::math::Vec2;
use crate::run::Action;
use crate::view::Scene;
use crate::view::canvas::{Path, Rect, Text};
use crate::view::sound::Cue;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

/// More lines than this are summed into the last.
const MOST_LINES: usize = 8;
const ROW: f64 = 36.0;

impl Play {
    pub(super) fn payout(&mut self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        self.show.table(ui, scene, None, 1.0);
        ui.fill(self.show.cabinet.field, 6.0, INK.alpha(0.55));
        ui.raise();
        let mut lines: Vec<_> = run.payout.iter().map(|pay| (pay.label.as_str(), pay.amount)).collect();
        let total =
            |lines: &[(&str, i64)]| lines.iter().fold(0i64, |sum, (_, amount)| sum.saturating_add(*amount));
        if lines.len() > MOST_LINES {
            let rest = total(&lines.split_off(MOST_LINES - 1));
            lines.push(("And the rest", rest));
        }
        let prize = run.round.plan.prize.and_then(|prize| scene.offer(prize.0));
        let height = 226.0 + ROW * lines.len() as f64 + if prize.is_some() { 92.0 } else { 0.0 };
        let slip = Rect::around(Vec2::new(640.0, 370.0), 400.0, height);

        Self::push_entrance(ui, 0.0);
        ui.stamp(slip.corner(), ("slip", slip.local()), |pen| {
            let teeth =
                (0..=40).rev().map(|i| Vec2::new(f64::from(i) * 10.0, height - f64::from(i % 2) * 9.0));
            let sheet = Path::polygon([Vec2::ZERO, Vec2::new(slip.w, 0.0)].into_iter().chain(teeth));
            pen.outlined(&sheet.placed(Vec2::new(0.0, 8.0), 1.0, 0.0), SHADOW, 0.0, SHADOW);
            pen.outlined(&sheet, PAPER, LINE, INK);
        });
        let title = if run.round.plan.boss.is_some() { "Boss beaten!" } else { "Round won!" };
        ui.ribbon(Rect::around(slip.at(0.5, 0.0), 380.0, 60.0), title, MINT);
        let mut inside = slip.pad(30.0, 30.0);
        inside.cut_top(14.0);
        ui.text(inside.cut_top(22.0), "You scored", Text::body(17.0, SEPIA).center());
        ui.text(inside.cut_top(54.0), &figure(run.round.score), Text::heading(48.0, INK).center());
        inside.cut_top(6.0);
        for (index, (label, amount)) in lines.iter().enumerate() {
            let (mut row, due) = (inside.cut_top(ROW), 0.4 + 0.22 * index as f64);
            ui.fill(Rect { h: 2.0, ..row }, 1.0, KRAFT);
            if (ui.age() - ui.seconds()..ui.age()).contains(&due) {
                ui.play(Cue::Coin);
            }
            let alpha = ui.entrance(due, 0.12);
            ui.push(Vec2::ZERO, 1.0, Vec2::ZERO, alpha);
            ui.tag(row.cut_right(76.0).pad(0.0, 4.0).moved(0.0, 1.0), &money(*amount), BRASS);
            ui.text(row.pad(2.0, 3.0), label, Text::body(19.0, INK));
            ui.pop();
        }
        if let Some(prize) = prize {
            ui.strip(inside.cut_top(92.0).pad(0.0, 6.0), &prize);
        }
        let collect = format!("Collect {}", money(total(&lines)));
        if ui.button(inside.cut_bottom(58.0), Button::new(&collect).color(BRASS)) {
            self.act(Action::Continue);
        }
        ui.prefer();
        ui.pop();
        confetti(ui, self.show.cabinet.field, 50, 1.6);
    }
}
