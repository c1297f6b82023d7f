//! The choice of round: each board as it would be dealt, with its target and reward, or a skip.

use super::Play;
use crate::hook::RoundPlan;
use crate::run::{Action, Run};
use crate::view::Scene;
use crate::view::art::{Cabinet, color_of};
use crate::view::canvas::{Rect, Text};
use crate::view::show::layout;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

impl Play {
    pub(super) fn choose(&mut self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        let count = run.choices.len();
        if self.previews.len() != count {
            let dealt = |place| {
                let mut ahead = run.clone();
                _ = ahead.apply(&Action::Choose(place), scene.scripts, None);
                ahead
            };
            self.previews = (0..count).map(dealt).collect();
        }
        Self::push_entrance(ui, 0.0);
        let mut area = layout::MIDDLE;
        let title = if count > 1 { "Choose a board".into() } else { run.round_name(scene.catalog()) };
        ui.ribbon(Rect::around(area.cut_top(62.0).center(), 380.0, 50.0), &title, TOMATO);
        let foot = area.cut_bottom(116.0).pad(0.0, 8.0);
        let (area, mut chosen) =
            (Rect::around(area.center(), if count > 1 { area.w } else { 350.0 }, area.h - 12.0), None);
        ui.grid("choices", area, count, (count.min(2), area.h - 4.0), |ui, place, rect| {
            if choice(ui, Scene { run: &self.previews[place], ..scene }, &run.choices[place], rect) {
                chosen = Some(Action::Choose(place));
            }
        });

        if let Some(prize) = run.skip.and_then(|id| scene.offer(id)) {
            ui.panel(foot);
            let mut inside = foot.pad(12.0, 10.0);
            let refusal = run.check(&Action::Skip, scene.scripts).err();
            let help = "Take this prize in place of the round, its money and its shop.";
            let skip = Button::new("Skip and take").help(help).refused(refusal.as_deref());
            if ui.button(inside.cut_left(190.0).pad(6.0, 12.0), skip) {
                chosen = Some(Action::Skip);
            }
            let rect = inside.pad(6.0, 2.0).moved(0.0, -2.0);
            ui.strip(rect, &prize);
            if ui.control(rect, &prize.def.name).hot {
                ui.halo(rect, 12.0);
                ui.tip(rect, prize.tip());
            }
        } else if let Some(boss) = self.previews.first().and_then(|run| Scene { run, ..scene }.boss()) {
            ui.strip(foot.pad(60.0, 4.0), &boss);
        }
        ui.pop();
        chosen.into_iter().for_each(|action| self.act(action));
    }
}

/// One board on offer. `scene` is the run as it would be. True if it is chosen.
fn choice(ui: &mut Ui, scene: Scene, plan: &RoundPlan, rect: Rect) -> bool {
    let run: &Run = scene.run;
    let board = plan.board.and_then(|board| scene.offer(board.0));
    let name = board.as_ref().map_or("", |board| &board.def.name);
    ui.panel(rect);
    let mut inside = rect.inset(14.0);
    ui.text(inside.cut_top(32.0), name, Text::heading(25.0, PAPER).center());
    let button = inside.cut_bottom(56.0);
    let prize = plan.prize.and_then(|prize| scene.offer(prize.0));
    let prize_line = prize.as_ref().map(|prize| format!("Prize: {}", prize.def.name));
    let about = board.as_ref().map(|board| board.text.clone());
    let line = prize_line.or(plan.note.as_ref().map(|note| note.to_string())).or(about).unwrap_or_default();
    inside.cut_bottom(8.0);
    let figures = inside.cut_bottom(58.0);
    let target = run.target().map_or("None".into(), figure);
    for (index, (label, value, color)) in
        [("Target", target, PAPER), ("Reward", money(plan.reward.unwrap_or(0)), BRASS)]
            .into_iter()
            .enumerate()
    {
        let mut cell = figures.column(index, 2, 8.0);
        ui.well(cell);
        ui.text(cell.cut_top(23.0).moved(0.0, 2.0), label, CAPTION.center());
        ui.text(cell.pad(6.0, 2.0), &value, Text::heading(27.0, color).center());
    }

    let words = inside.cut_bottom(50.0).pad(0.0, 4.0);
    ui.gist(words, &line, Text::body(15.0, if prize.is_some() { BRASS } else { MIST }).center());
    let cabinet = Cabinet::within(inside.pad(0.0, 2.0));
    ui.cabinet(cabinet, scene.scenery(), scene.boss().map_or(WOOD, |boss| color_of(boss.def).mix(INK, 0.25)));
    ui.still_board(cabinet, &run.board, scene.catalog());
    let pressed = ui.button(
        button,
        Button::new("Play").icon("play").color(if plan.boss.is_some() { TOMATO } else { MINT }),
    );
    if let Some(prize) = prize.filter(|_| ui.is_hot(rect)) {
        ui.tip(words, prize.tip());
    }
    pressed
}
