//! The end of a run: the verdict, the figures, the seed, and the ways to go again.

use super::{Intent, Play};
use crate::hook::Source;
use crate::math::Vec2;
use crate::run::Action;
use crate::view::Scene;
use crate::view::art::Temper;
use crate::view::canvas::{Rect, STAGE, Text};
use crate::view::input::Command;
use crate::view::show::gauge;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

impl Play {
    pub(super) fn over(&mut self, ui: &mut Ui, scene: Scene, won: bool, best: f64) {
        let (run, arcade) = (scene.run, scene.is_arcade());
        let panel = if arcade {
            Rect::new(250.0, 170.0, 780.0, 400.0)
        } else {
            Rect::new(150.0, 100.0, 980.0, 570.0)
        };
        let cheer = won || arcade && self.record;
        if cheer {
            fireworks(ui, panel.inset(-50.0));
        }
        Self::push_entrance(ui, 0.0);
        ui.panel(panel);
        let (title, color) = match won {
            true => ("Victory!", BRASS),
            false if arcade && self.record => ("New best!", MINT),
            false => ("Game over", TOMATO),
        };
        ui.ribbon(Rect::around(panel.at(0.5, 0.0), 480.0, 84.0), title, color);
        let mut inside = panel.inset(26.0);
        inside.cut_top(40.0);
        let buttons = inside.cut_bottom(62.0);
        inside.cut_bottom(18.0);
        if !arcade {
            verdict(ui, scene, won, inside.cut_left(290.0));
            inside.cut_left(18.0);
        }
        ui.seed_line(
            inside.cut_bottom(48.0),
            &run.seed,
            &[(run.edited, "Workshop"), (run.assisted, "Assisted")],
        );
        inside.cut_bottom(12.0);
        if arcade {
            let name = run.rules.meters.first().map_or("Score", |meter| &meter.label);
            gauge(ui, inside.column(0, 2, 12.0), name, run.stats.total_score, PAPER);
            gauge(ui, inside.column(1, 2, 12.0), "Best", best, BRASS);
        } else {
            let held = run.trinkets().iter().take(16).filter_map(|item| scene.card(Source::Item(item.uid)));
            ui.trinket_shelf(inside.cut_bottom(104.0), &held.collect::<Vec<_>>());
            inside.cut_bottom(12.0);
            let stats = &run.stats;
            let figures = [
                ("Ante", run.ante.into(), PAPER),
                ("Rounds won", stats.rounds_won.into(), PAPER),
                ("Drops", stats.drops.into(), PAPER),
                ("Pegs hit", stats.hits.into(), SKY),
                ("Best drop", stats.best_drop, TOMATO),
                ("Total score", stats.total_score, BRASS),
            ];
            for (index, (label, value, color)) in figures.into_iter().enumerate() {
                gauge(ui, inside.row(index / 3, 2, 12.0).column(index % 3, 3, 12.0), label, value, color);
            }
        }

        let endless =
            Button::new("Endless").icon("infinity").color(PLUM).help("Play on, against ever higher targets.");
        let ways = [
            Some((Button::new("Play again").icon("play").color(MINT), Intent::Restart { same_seed: false })),
            (won && !arcade).then_some((endless, Intent::Act(Action::Continue))),
            Some((Button::new("Same seed").icon("rolling-dices"), Intent::Restart { same_seed: true })),
            Some((Button::new("Replay").icon("again"), Intent::Replay)),
            Some((Button::new("Title").icon("exit-door").key(Command::Back), Intent::Title)),
        ];
        let count = ways.iter().flatten().count();
        ui.prefer_next();
        for (index, (button, intent)) in ways.into_iter().flatten().enumerate() {
            // A player who was still pressing to launch must see the verdict before a press dismisses it.
            if ui.button(buttons.column(index, count, 10.0), button) && ui.age() > 0.4 {
                self.intent = Some(intent);
            }
        }
        ui.pop();
        if cheer {
            confetti(ui, STAGE, 220, 7.0);
        }
    }
}

/// Bursts round the edge of `panel`, two a second, for a few seconds.
fn fireworks(ui: &mut Ui, panel: Rect) {
    for shell in 0..if ui.settings.reduced_motion { 0 } else { 14 } {
        let t = (ui.age() - 0.4 - 0.5 * shell as f64) / 1.3;
        let center = panel.at((shell % 2) as f64, 0.7 * scatter(shell, 1) - 0.05)
            + Vec2::new(scatter(shell, 2) - 0.5, 0.0) * 120.0;
        for ray in (0..18).filter(|_| (0.0..1.0).contains(&t)) {
            let reach = Vec2::from_down(f64::from(ray) * 20.0) * (95.0 + 40.0 * f64::from(ray % 2));
            let point = |t: f64| center + reach * ease_out(t) + Vec2::new(0.0, 36.0 * t * t);
            ui.line(point(t * 0.62), point(t), 10.0 * (1.0 - t * t), CONFETTI[shell % CONFETTI.len()]);
        }
    }
}

/// A trophy, or the face of what ended the run, with a line of explanation.
fn verdict(ui: &mut Ui, scene: Scene, won: bool, rect: Rect) {
    let run = scene.run;
    let mut inside = rect.inset(14.0);
    let words = inside.cut_bottom(112.0);
    let (center, color) = (inside.center(), if won { BRASS } else { DUSK });
    ui.stamp(rect.corner(), ("verdict", won), |pen| {
        let hollow = crate::view::canvas::Path::rect(rect.local(), 10.0);
        pen.fill(&hollow, WELL);
        pen.clipped(&hollow, |pen| sunburst(pen, center - rect.corner(), 12, 600.0, color.alpha(0.16)));
    });
    let grown = ease_back(ui.entrance(0.3, 0.5));
    ui.push(center, grown, Vec2::ZERO, 1.0);
    match scene.boss().or_else(|| scene.offer(run.boss?)) {
        Some(boss) if !won => ui.face(boss.def, center, 210.0, Temper::Smug, None),
        _ => ui.stamp(center, ("trophy", won), |pen| {
            pen.icon(
                if won { "laurels-trophy" } else { "hourglass" },
                Vec2::ZERO,
                220.0,
                BRASS,
                Some((4.0, INK)),
            );
        }),
    }
    ui.pop();
    let line = match (scene.boss(), run.target()) {
        _ if won => "The last boss is beaten. The fair is yours!".to_owned(),
        (boss, Some(target)) if run.round.used > 0 && run.round.score < target => {
            let place = boss.map_or_else(
                || format!("The {}", run.round_name(scene.catalog())),
                |boss| boss.def.name.to_string(),
            );
            format!("{place} asked for {}. You scored {}.", figure(target), figure(run.round.score))
        }
        _ => format!("The run ended in {}.", scene.scenery().name()),
    };
    ui.text(words, &line, Text::body(19.0, PAPER).center());
}
