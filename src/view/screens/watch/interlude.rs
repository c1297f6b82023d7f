//! What a replay shows between rounds and at its end, in the place of the table.

use crate::hook::{Id, Outcome};
use crate::record::Player;
use crate::run::{Action, Phase};
use crate::view::Scene;
use crate::view::canvas::{Rect, Text};
use crate::view::show::{gauge, layout};
use crate::view::theme::*;
use crate::view::ui::Ui;

pub(super) fn show(ui: &mut Ui, scene: Scene, player: &Player) {
    let (run, coming) = (scene.run, player.coming());
    let diverged = player.diverged().filter(|_| player.is_finished());
    let (title, color) = match run.phase {
        _ if diverged.is_some() => ("The replay stops here", TOMATO),
        Phase::Over(Outcome::Won) => ("Victory!", BRASS),
        Phase::Over(_) => ("Game over", TOMATO),
        _ if player.is_finished() => ("End of the recording", PLUM),
        Phase::Shop => ("Shop", MINT),
        Phase::Payout => ("Round won!", MINT),
        _ => ("The next round", TOMATO),
    };
    let panel = Rect { y: 36.0, h: layout::MIDDLE.h - 32.0, ..layout::MIDDLE };
    ui.panel(panel);
    ui.ribbon(Rect::around(panel.at(0.5, 0.0), 420.0, 54.0), title, color);
    let mut inside = panel.inset(20.0);
    inside.cut_top(26.0);
    let caption = inside.cut_bottom(52.0);
    inside.cut_bottom(12.0);
    ui.well(caption);
    ui.gist(caption.pad(14.0, 4.0), &words(scene, coming.as_ref()), Text::heading(23.0, BRASS).center());

    match run.phase {
        Phase::Shop if !player.is_finished() => {
            let offers = run.offers.iter().enumerate();
            let offers = offers.map(|(place, offer)| ((!offer.sold).then_some(offer.id), Action::Buy(place)));
            cards(ui, scene, inside, &offers.collect::<Vec<_>>(), coming.as_ref());
        }
        Phase::Choose if !player.is_finished() => {
            let boards = run.choices.iter().enumerate();
            let boards = boards.map(|(place, plan)| (plan.board.map(|board| board.0), Action::Choose(place)));
            let skip = run.skip.map(|prize| (Some(prize), Action::Skip));
            cards(ui, scene, inside, &boards.chain(skip).collect::<Vec<_>>(), coming.as_ref());
        }
        Phase::Payout if !player.is_finished() => {
            let pay = run.payout.iter().map(|pay| pay.amount as f64).sum();
            figures(
                ui,
                inside,
                &[("Score", run.round.score), ("Target", run.target().unwrap_or(0.0)), ("Payout", pay)],
            );
        }
        _ if diverged.is_some() => {
            let place = diverged.map(ToString::to_string).unwrap_or_default();
            ui.gist(inside, &format!("The journal does not fit the game at {place}"), BODY);
        }
        _ if scene.is_arcade() => figures(ui, inside, &[("Score", run.stats.total_score)]),
        _ => {
            let totals = [
                ("Ante", run.ante.into()),
                ("Best drop", run.stats.best_drop),
                ("Total score", run.stats.total_score),
            ];
            figures(ui, inside, &totals);
        }
    }
}

/// What the player is about to do, or else the seed.
fn words(scene: Scene, coming: Option<&Action>) -> String {
    let run = scene.run;
    let name = |id: Option<Id>| id.and_then(|id| scene.def(id)).map_or("it", |def| &def.name);
    let item = |uid| name(run.item(uid).map(|item| item.id));
    match coming {
        Some(&Action::Choose(place)) => {
            format!("Plays {}", name(run.choices.get(place).and_then(|plan| Some(plan.board?.0))))
        }
        Some(Action::Skip) => format!("Skips it for {}", name(run.skip)),
        Some(&Action::Buy(place)) => format!("Buys {}", name(run.offers.get(place).map(|offer| offer.id))),
        Some(&Action::Sell(uid)) => format!("Sells {}", item(uid)),
        Some(&Action::Move(uid, _)) => format!("Moves {}", item(uid)),
        Some(Action::Reroll) => "Rerolls".into(),
        Some(Action::Continue) => "Goes on".into(),
        Some(Action::Resign) => "Gives up".into(),
        _ => format!("Seed {}", run.seed),
    }
}

/// Six cards at most, among them the one whose action is coming, which is picked out.
fn cards(ui: &mut Ui, scene: Scene, area: Rect, all: &[(Option<Id>, Action)], coming: Option<&Action>) {
    let taken = all.iter().position(|(_, action)| Some(action) == coming);
    let page = all.chunks(6).nth(taken.unwrap_or(0) / 6).unwrap_or_default();
    for (place, (id, action)) in page.iter().enumerate() {
        let row = if page.len() > 3 {
            area.row(place / 3, 2, 18.0)
        } else {
            Rect::around(area.center(), area.w, 290.0)
        };
        let rect = row.centered_column(place % 3, page.len().min(3), 14.0, 190.0);
        if Some(action) == coming {
            ui.fill(Rect { h: rect.h + 5.0, ..rect }.inset(-6.0), 19.0, BRASS);
        }
        match id.and_then(|id| scene.offer(id)) {
            Some(card) => ui.card(rect, &card),
            None => ui.fill(rect, 14.0, WELL),
        }
    }
}

fn figures(ui: &mut Ui, area: Rect, figures: &[(&str, f64)]) {
    let area = Rect::around(area.center(), area.w - 120.0, 150.0 * figures.len() as f64);
    for (place, (label, value)) in figures.iter().enumerate() {
        let color = if place + 1 == figures.len() { BRASS } else { PAPER };
        gauge(ui, area.row(place, figures.len(), 14.0), label, *value, color);
    }
}
