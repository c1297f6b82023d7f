//! The left column of a run: the round and its score, points × mult, and the boss.

use super::Show;
use super::layout::*;
use super::sparks::Counter;
use crate::hook::{Kind, Meter, Source};
use crate::math::Vec2;
use crate::run::Phase;
use crate::view::Scene;
use crate::view::art::{Temper, color_of};
use crate::view::canvas::{Color, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Tip, Ui};

impl Show {
    /// Both columns, with nothing to press: for watching.
    pub fn hud(&self, ui: &mut Ui, scene: Scene) {
        self.figures(ui, scene);
        if !scene.is_arcade() {
            self.rack(ui, scene, false);
            self.bag(ui, scene);
        }
    }

    /// The left column, but for the row of tools at its foot.
    pub fn figures(&self, ui: &mut Ui, scene: Scene) {
        if scene.is_arcade() {
            return self.arcade_figures(ui, scene);
        }
        let run = scene.run;
        let between = matches!(run.phase, Phase::Choose | Phase::Shop);
        ui.panel(ROUND);
        let mode = scene.def(run.mode);
        let antes = mode.map(|mode| mode.antes).filter(|antes| run.ante <= *antes);
        let ante =
            antes.map_or(format!("Ante {}", run.ante), |antes| format!("Ante {} of {antes}", run.ante));
        ui.ribbon(Rect::new(62.0, 12.0, 200.0, 40.0), &ante, TOMATO);
        if between {
            self.road(ui, scene);
        } else {
            self.scoreboard(ui, scene);
        }
        self.boss(ui, scene);
        if !between {
            self.ledger(ui, scene);
        }
    }

    /// Pushes a group in which `rect` swells for a moment after its counter was added to.
    pub(super) fn push_bump(&self, ui: &mut Ui, rect: Rect, counter: Counter) {
        let bump =
            if ui.settings.reduced_motion { 0.0 } else { self.since(self.bumped[counter as usize], 0.2) };
        ui.push(rect.center(), 1.0 + 0.22 * bump * bump, Vec2::ZERO, 1.0);
    }

    fn scoreboard(&self, ui: &mut Ui, scene: Scene) {
        let (run, score) = (scene.run, self.shown.score);
        ui.text(
            Rect::new(30.0, 62.0, 264.0, 24.0),
            &run.round_name(scene.catalog()),
            Text::heading(19.0, MIST).center(),
        );
        let cleared = run.target().is_some_and(|target| score >= target);
        self.push_bump(ui, SCORE, Counter::Score);
        ui.text(SCORE, &figure(score), poster(46.0, if cleared { BRASS } else { PAPER }));
        ui.pop();
        if let Some(target) = run.target() {
            let bar = Rect::new(28.0, 142.0, 268.0, 30.0);
            let share = |score: f64| (score / target).clamp(0.0, 1.0);
            let coming =
                if self.flying || self.tally.is_some() { self.shown.points * self.shown.mult } else { 0.0 };
            let (banked, promised) =
                (ui.ease("banked", share(score), 0.002), ui.ease("promised", share(score + coming), 0.002));
            ui.bar(bar, promised, MINT.mix(WELL, 0.5));
            ui.bar_fill(bar, banked, if cleared { BRASS } else { MINT });
            ui.text(bar.pad(12.0, 3.0), &format!("Target {}", figure(target)), poster(18.0, PAPER));
        }
        let boxes = [
            (POINTS, "Points", SKY, self.shown.points, Counter::Points),
            (MULT, "Mult", TOMATO, self.shown.mult, Counter::Mult),
        ];
        for (rect, name, color, value, counter) in boxes {
            ui.text(
                Rect { y: rect.y - 23.0, h: 22.0, ..rect },
                name,
                Text::heading(17.0, color.legible_like(PAPER)).center(),
            );
            ui.stamp(rect.corner(), ("counter", color), |pen| {
                slab(pen, rect.local(), 12.0, color);
                let face = rect.local().inset(LINE);
                let screen = Rect { y: 22.0, h: 36.0, ..face };
                pen.clipped(&crate::view::canvas::Path::rect(face, 9.0), |pen| {
                    halftone(pen, screen, 8.0, INK.alpha(0.2))
                });
            });
            self.push_bump(ui, rect, counter);
            ui.text(rect.pad(8.0, 8.0), &figure(value), poster(36.0, PAPER));
            ui.pop();
        }
        ui.icon("close", (POINTS.center() + MULT.center()) / 2.0, 24.0, PAPER);
        if ui.pointer().is_some_and(|at| ROUND.contains(at)) {
            let text = "A drop scores its points times its mult. Reach the target before the drops run out.";
            ui.tip(ROUND, Tip::new("Score", text));
        }
    }

    /// The ante's rounds, with the next one marked.
    fn road(&self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        let names = scene.def(run.mode).map_or(&[][..], |mode| &mode.rounds);
        let next = run.round_number as usize
            - usize::from(run.phase == Phase::Choose).min(run.round_number as usize);
        let mut inside = ROUND.pad(16.0, 14.0);
        inside.cut_top(18.0);
        ui.text(inside.cut_top(34.0), scene.scenery().name(), Text::heading(24.0, PAPER).center());
        inside.cut_top(6.0);
        let first = next.saturating_sub(2).min(names.len().saturating_sub(4));
        for (index, name) in names.iter().enumerate().skip(first).take(4) {
            let mut row = inside.row(index - first, names.len().clamp(3, 4), 6.0);
            ui.fill(row, 10.0, if index == next { DUSK } else { WELL });
            let mark = row.cut_left(48.0).center();
            let (icon, color) = if index < next {
                ("check", MINT)
            } else {
                ("play", if index == next { BRASS } else { DUSK })
            };
            ui.disc(mark, 16.0, INK);
            ui.disc(mark, 13.5, color);
            if index <= next {
                ui.icon(icon, mark, 16.0, INK);
            }
            ui.text(row.pad(4.0, 4.0), name, Text::heading(20.0, if index == next { PAPER } else { MIST }));
        }
    }

    fn boss(&self, ui: &mut Ui, scene: Scene) {
        let run = scene.run;
        let ruling = scene.boss();
        let beaten = run.phase == Phase::Shop && run.round.plan.boss.is_some();
        let Some(card) = ruling.clone().or_else(|| scene.offer(run.boss?)) else { return };
        let share = run.target().map_or(0.0, |target| self.shown.score / target);
        let (temper, status) = match ruling {
            Some(_) if share >= 1.0 => (Temper::Beaten, "Beaten"),
            Some(_) if card.trouble.is_some() => (Temper::Worried, card.trouble.map_or("", |(word, _)| word)),
            Some(_) => (if share >= 0.5 { Temper::Worried } else { Temper::Smug }, "Boss"),
            None if beaten => (Temper::Beaten, "Beaten"),
            None => (Temper::Smug, "Coming boss"),
        };
        let color = if ruling.is_some() { color_of(card.def).mix(INK, 0.62) } else { NIGHT };
        ui.stamp(BOSS.corner(), ("boss", color), |pen| slab(pen, BOSS.local(), 16.0, color));
        let mut inside = BOSS.inset(10.0);
        let mut portrait = inside.cut_left(92.0);
        let label = portrait.cut_bottom(21.0);
        let source = run.items_of(Kind::Boss).first().map_or(Source::Nobody, |boss| Source::Item(boss.uid));
        let lunge = if ui.settings.reduced_motion { 0.0 } else { self.glow(source, 0.3) };
        let ball = run.board.world.balls().first().map(|ball| self.cabinet.to_stage(ball.at));
        ui.push(portrait.center(), 1.0 + 0.25 * lunge, Vec2::ZERO, 1.0);
        ui.face(card.def, portrait.center(), 76.0, temper, ball.filter(|_| ruling.is_some()));
        ui.pop();
        ui.tag(label, status, if ruling.is_some() { TOMATO } else { DUSK });
        inside.cut_left(8.0);
        ui.text(inside.cut_top(26.0), &card.def.name, Text::heading(21.0, PAPER));
        ui.gist(
            inside,
            &card.text,
            Text::body(15.0, if ruling.is_some() { PAPER } else { MIST }).rich().top(),
        );
        if ui.control(BOSS, "Boss").hot {
            ui.halo(BOSS, 16.0);
            ui.tip(BOSS, card.tip().warning(self.fault_of(card.def.id, scene)));
        }
    }

    fn arcade_figures(&self, ui: &mut Ui, scene: Scene) {
        let rules = &scene.run.rules;
        let score = Meter { source: Source::Nobody, label: "Score".into(), value: scene.score(), max: None };
        let meters =
            if rules.meters.is_empty() { &[score][..] } else { &rules.meters[..rules.meters.len().min(4)] };
        let rect = Rect { h: 50.0 + 110.0 * meters.len() as f64, ..ROUND };
        let mode = scene.def(scene.run.mode);
        ui.panel(rect);
        ui.ribbon(Rect::new(52.0, 12.0, 220.0, 42.0), mode.map_or("", |mode| &mode.name), PLUM);
        for (index, shown) in meters.iter().enumerate() {
            let cell = Rect::new(rect.x + 16.0, rect.y + 42.0 + 110.0 * index as f64, rect.w - 32.0, 100.0);
            let color = if index == 0 { mode.map_or(PAPER, color_of) } else { PAPER };
            gauge(ui, cell, &shown.label, shown.value, color);
        }
    }
}

/// A large labelled number in a hollow.
pub fn gauge(ui: &mut Ui, rect: Rect, label: &str, value: f64, color: Color) {
    ui.well(rect);
    let mut inside = rect.pad(10.0, 7.0);
    ui.text(inside.cut_top(24.0), label, Text::heading(19.0, MIST).center());
    ui.text(inside, &figure(value), poster((inside.h * 0.86).round(), color.legible_like(PAPER)));
}
