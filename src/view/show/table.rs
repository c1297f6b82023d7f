//! The table in play: pegs, balls and their trails, the guide, and the forces that a boss brings.

use super::Show;
use crate::forecast::Guide;
use crate::hook::{BucketRef, PegRef, Source};
use crate::math::Vec2;
use crate::run::Phase;
use crate::sim::{Ball, DT};
use crate::view::Scene;
use crate::view::art::{PegLook, Scenery, color_of};
use crate::view::canvas::{Color, Pose, Rect};
use crate::view::theme::*;
use crate::view::ui::Ui;

/// Seconds that a trail lasts.
const TRAIL: f64 = 0.24;
/// How much larger the board is at the height of the zoom.
const ZOOM: f64 = 0.55;

/// Where the launcher points while the player aims.
#[derive(Clone, Copy)]
pub struct Aiming<'a> {
    pub degrees: f64,
    /// It is drawn only if the rules allow.
    pub guide: Option<&'a Guide>,
}

impl Show {
    /// How far behind the run the picture is. While aiming it is not behind, so that the guide is true to it.
    fn steps_ago(&self, scene: Scene) -> f64 {
        if scene.run.phase == Phase::Flight { 1.0 - self.fraction } else { 0.0 }
    }

    /// A ball's centre between steps, on the board.
    fn between_steps(&self, scene: Scene, ball: &Ball) -> Vec2 {
        let before = match self.streaks.get(&ball.id).and_then(|streak| streak.bounce) {
            Some((step, _, at, _)) if step == scene.run.step => at,
            _ if scene.run.drop.steps == 0 => ball.at,
            _ => ball.at - ball.velocity * DT,
        };
        ball.at + (before - ball.at) * self.steps_ago(scene)
    }

    pub(super) fn trace_balls(&mut self, scene: Scene) {
        let (balls, now) = (scene.run.board.world.balls(), self.now);
        self.streaks.retain(|id, _| balls.iter().any(|ball| ball.id == *id));
        for ball in balls {
            let at = self.between_steps(scene, ball);
            let trail = &mut self.streaks.entry(ball.id).or_default().trail;
            let jumped = |&(last, when): &(Vec2, f64)| {
                (at - last).length() > 60.0 + ball.velocity.length() * (now - when + DT) * 2.0
            };
            if trail.back().is_some_and(jumped) {
                trail.clear();
            }
            if trail.back().is_none_or(|(last, _)| (at - *last).length() > 9.0) {
                trail.push_back((at, now));
            }
            while trail.len() > 14 || trail.front().is_some_and(|(_, when)| now - when > TRAIL) {
                trail.pop_front();
            }
        }
    }

    /// The point that the zoom closes on, and its factor.
    fn lens(&self, ui: &Ui) -> (Vec2, f64) {
        let zoom =
            if ui.settings.reduced_motion { 0.0 } else { self.zoom * self.zoom * (3.0 - 2.0 * self.zoom) };
        (self.cabinet.to_stage(self.climax.map_or(Vec2::ZERO, |climax| climax.at)), 1.0 + ZOOM * zoom)
    }

    /// Where a point of the table appears under the zoom.
    pub(super) fn zoomed(&self, ui: &Ui, point: Vec2) -> Vec2 {
        let (pivot, factor) = self.lens(ui);
        let inside = self.cabinet.field.pad(40.0, 0.0).contains(point);
        if inside { pivot + (point - pivot) * factor } else { point }
    }

    /// The cabinet and everything in it. `entrance` runs from 0 to 1 as the pegs arrive.
    pub fn table(&self, ui: &mut Ui, scene: Scene, aiming: Option<Aiming>, entrance: f64) {
        let (run, cabinet) = (scene.run, self.cabinet);
        let trim = match scene.boss() {
            Some(boss) => color_of(boss.def).mix(INK, 0.25),
            None if scene.scenery() == Scenery::SPACE => DUSK,
            None => WOOD,
        };
        let strength =
            if ui.settings.reduced_motion { 0.0 } else { self.shake.powi(2) * ui.settings.shake * 16.0 };
        let shake = Vec2::new((self.now * 71.0).sin(), (self.now * 53.0).cos()) * strength;
        ui.push(Vec2::ZERO, 1.0, if strength > 0.3 { shake } else { Vec2::ZERO }, 1.0);
        ui.cabinet(cabinet, scene.scenery(), trim);
        ui.push_clip(cabinet.field);
        let (pivot, factor) = self.lens(ui);
        ui.push(pivot, factor, Vec2::ZERO, 1.0);

        if !scene.is_arcade() {
            ui.bracket(cabinet, run.rules.launcher());
        }
        self.forces(ui, scene);
        self.trails(ui, scene);
        self.pegs(ui, scene, entrance);
        if let Some(guide) = aiming.and_then(|aiming| aiming.guide).filter(|_| run.rules.guide) {
            self.guide(ui, guide);
        }
        self.sparks.draw(ui, self.now);
        self.balls(ui, scene);
        ui.buckets(cabinet, &run.board, scene.catalog());
        for bucket in (0..run.board.buckets.len() as u32).map(BucketRef) {
            let glow = self.glow(Source::Bucket(bucket), 0.5);
            ui.fill(cabinet.bucket(&run.board, bucket).pad(5.0, 0.0), 6.0, PAPER.alpha(0.5 * glow));
        }
        ui.bucket_labels(cabinet, scene);
        if !scene.is_arcade() {
            let degrees = aiming.map_or(run.drop.aim.degrees(), |aiming| aiming.degrees);
            let loaded = scene.hand().filter(|_| run.phase == Phase::Aim && !self.is_busy());
            ui.launcher(
                cabinet,
                run.rules.launcher(),
                degrees,
                self.since(self.launched, 0.3).powi(2),
                loaded,
            );
        } else if run.phase == Phase::Aim {
            let art = ui.ball_art(scene.hand(), run.rules.ball_radius * cabinet.scale);
            ui.pose(art, cabinet.to_stage(run.rules.launcher()), Pose::REST);
        }
        ui.pop();
        ui.pop();

        if !run.rules.banners.is_empty() && !self.aside {
            let line = run.rules.banners.join("  ·  ");
            let width = ui.measure(&line, BODY, 560.0).x.ceil() + 40.0;
            ui.tag(Rect::around(cabinet.field.at(0.5, 0.0), width, 32.0), &line, trim.mix(TOMATO, 0.5));
        }
        ui.pop();
    }

    fn pegs(&self, ui: &mut Ui, scene: Scene, entrance: f64) {
        let (board, steps_ago) = (&scene.run.board, self.steps_ago(scene));
        let mut lingering = vec![false; board.pegs.len()];
        self.lingering
            .iter()
            .for_each(|peg| lingering.get_mut(peg.0 as usize).into_iter().for_each(|flag| *flag = true));
        for (peg, lingers) in board.peg_refs().zip(lingering) {
            if !(lingers || board.stands(peg)) {
                continue;
            }
            let state = board.peg(peg);
            let swell = match entrance < 1.0 {
                true => ease_back(entrance * 2.0 - board.position(peg).y.clamp(0.0, 900.0) / 900.0) - 1.0,
                false if ui.settings.reduced_motion => 0.0,
                false => 0.55 * self.glow(Source::Peg(peg), 0.22).powi(2),
            };
            let look = PegLook {
                lit: state.lit || lingers,
                void: scene.run.rules.void.contains(&state.kind),
                swell,
                steps_ago,
            };
            ui.peg(self.cabinet, board, scene.catalog(), peg, look);
        }
    }

    fn trails(&self, ui: &mut Ui, scene: Scene) {
        // A pale ball would leave a grey smear, so it leaves a golden one, or one in an arcade mode's colour.
        let owner = if scene.is_arcade() { Some(scene.run.mode) } else { self.ball };
        let color =
            owner.and_then(|id| scene.def(id)).map(color_of).filter(|color| color.brightness() < 0.85);
        let color = color.unwrap_or(BRASS);
        let (world, felt) = (&scene.run.board.world, scene.scenery().felt());
        // A crowd of balls has shorter trails.
        let longest = if ui.settings.reduced_motion { 0 } else { 200 / world.balls().len().max(1) };
        for ball in world.balls() {
            let Some(Some(trail)) =
                self.streaks.get(&ball.id).map(|streak| (longest > 0).then_some(&streak.trail))
            else {
                continue;
            };
            let points = trail.iter().copied().skip(trail.len().saturating_sub(longest));
            let ends = points.clone().skip(1).map(|(at, _)| at).chain([self.between_steps(scene, ball)]);
            for ((from, when), to) in points.zip(ends) {
                let fresh = self.since(when, TRAIL);
                let width =
                    ball.radius(world.rules()).min(16.0) * self.cabinet.scale * (0.2 + 1.5 * fresh * fresh);
                ui.line(
                    self.cabinet.to_stage(from),
                    self.cabinet.to_stage(to),
                    width,
                    felt.mix(color, 0.2 + 0.75 * fresh),
                );
            }
        }
    }

    fn balls(&self, ui: &mut Ui, scene: Scene) {
        let (world, def) = (&scene.run.board.world, self.ball.and_then(|id| scene.def(id)).or(scene.hand()));
        for ball in world.balls() {
            let art = ui.ball_art(def, ball.radius(world.rules()) * self.cabinet.scale);
            let bounce = self.streaks.get(&ball.id).and_then(|streak| streak.bounce);
            let squash = bounce.map(|(_, when, _, normal)| (normal, 1.0 - 0.3 * self.since(when, 0.09)));
            let streamline = (ball.velocity, 1.0 + (ball.velocity.length() / 7000.0).min(0.2));
            let (axis, stretch) = squash.filter(|(_, squash)| *squash < 1.0).unwrap_or(streamline);
            let stretch = if ui.settings.reduced_motion { 1.0 } else { stretch };
            let at = self.cabinet.to_stage(self.between_steps(scene, ball));
            if world.balls().len() <= 6 {
                // Among lit pegs, the eye needs help to keep the ball.
                let radius = ball.radius(world.rules()) * self.cabinet.scale;
                ui.ring(at, radius + 3.0, 2.5, Color::WHITE);
            }
            ui.pose(art, at, Pose { stretch, stretch_angle: axis.y.atan2(axis.x), ..Pose::REST });
        }
    }

    fn guide(&self, ui: &mut Ui, guide: &Guide) {
        let (scale, mut last) = (self.cabinet.scale, guide.dots.first().copied().unwrap_or(Vec2::ZERO));
        let clear_of_ghost =
            |dot: Vec2| guide.end.is_none_or(|(end, _)| (dot - end).length() > guide.radius + 4.0);
        for &dot in guide.dots.iter().take(1000) {
            if (dot - last).length() >= 13.0 && clear_of_ghost(dot) {
                last = dot;
                ui.disc(self.cabinet.to_stage(dot), 5.0 * scale, INK);
                ui.disc(self.cabinet.to_stage(dot), 3.2 * scale, PAPER);
            }
        }
        for (at, _) in guide.first.into_iter().chain(guide.end) {
            let (at, radius) = (self.cabinet.to_stage(at), guide.radius * scale);
            ui.disc(at, radius, PAPER.alpha(0.22));
            ui.ring(at, radius - 1.0, 2.0, PAPER);
        }
    }

    /// Magnets as rings, and the wind as chevrons along the top.
    fn forces(&self, ui: &mut Ui, scene: Scene) {
        let (rules, cabinet) = (&scene.run.rules, self.cabinet);
        for magnet in scene.run.magnets().take(16) {
            let color: Color = if magnet.strength < 0.0 { TOMATO } else { SKY };
            let at = cabinet.to_stage(Vec2::new(magnet.x, magnet.y));
            for (share, alpha) in [(1.0, 0.2), (0.62, 0.3), (0.28, 0.4)] {
                ui.ring(at, magnet.radius * share * cabinet.scale, 2.0, color.alpha(alpha));
            }
        }
        if rules.wind != 0.0 {
            let icon = if rules.wind > 0.0 { "forward" } else { "backward" };
            for x in [-330.0, -250.0, -170.0, 170.0, 250.0, 330.0] {
                ui.icon(icon, cabinet.to_stage(Vec2::new(x, 52.0)), 36.0 * cabinet.scale, PAPER.alpha(0.28));
            }
        }
    }

    /// Makes every peg and bucket something that the pointer, or with `focusable` the focus, can ask about.
    pub fn table_tips(&self, ui: &mut Ui, scene: Scene, focusable: bool) {
        let (board, cabinet, pointer) = (&scene.run.board, self.cabinet, ui.pointer());
        let spot = |peg: PegRef| {
            let side = (board.radius(peg) * 2.0 + 8.0) * cabinet.scale;
            (Source::Peg(peg), Rect::around(cabinet.to_stage(board.position(peg)), side, side))
        };
        let pegs = board.peg_refs().filter(|peg| board.stands(*peg)).map(spot);
        let buckets = (0..board.buckets.len() as u32).map(BucketRef);
        for (source, rect) in
            pegs.chain(buckets.map(|bucket| (Source::Bucket(bucket), cabinet.bucket(board, bucket))))
        {
            let (sort, index) = match source {
                Source::Peg(peg) => ("peg", peg.0),
                Source::Bucket(bucket) => ("bucket", bucket.0),
                _ => continue,
            };
            let hot = match (pointer, source) {
                _ if focusable && cabinet.field.contains(rect.center()) => {
                    ui.control_as((sort, index), rect, sort).hot
                }
                (Some(at), Source::Peg(peg)) => {
                    board.world.distance(board.peg(peg).body, cabinet.to_board(at)) < 3.0
                }
                (Some(at), _) => rect.contains(at),
                _ => false,
            };
            let Some(card) = hot.then(|| scene.card(source)).flatten() else { continue };
            let mut tip = card.tip();
            if let Source::Peg(peg) = source
                && let layers @ 1.. = board.peg(peg).armor
            {
                tip = tip.note(format!("Armour {layers}: each layer absorbs a hit."));
            }
            if focusable {
                ui.halo(rect, rect.h.min(rect.w).min(24.0) / 2.0);
            }
            // Well clear of the peg, which the player may be aiming at.
            let corner = Rect::new(cabinet.field.right() - 2.0, cabinet.field.y + 18.0, 2.0, 60.0);
            let corner =
                if rect.center().x > 640.0 { corner.moved(2.0 - cabinet.field.w, 0.0) } else { corner };
            ui.tip(if focusable || sort == "bucket" { rect } else { corner }, tip);
        }
    }
}
