//! The short-lived things: specks, rings, beams, and the words that fly to the counters. Each is a
//! function of its age, and there are never more than a frame can afford.

use super::{Figures, Show, beats, layout};
use crate::hook::{Flash, FlashSpec, Source};
use crate::math::{Vec2, saturate};
use crate::view::art::Cabinet;
use crate::view::canvas::{Color, Path, Pose, Rect, STAGE};
use crate::view::sound::Cue;
use crate::view::theme::*;
use crate::view::ui::Ui;
use std::collections::VecDeque;

const MOST_SPARKS: usize = 320;
const MOST_FLYERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    Points,
    Mult,
    Score,
    Money,
}

/// What a flyer says.
#[derive(Clone, PartialEq)]
pub(super) enum Words {
    /// So much of a unit, such as " mult".
    Plus(f64, &'static str),
    Times(f64),
    Money(i64),
    Plain(String),
}

impl Words {
    fn text(&self) -> String {
        match self {
            Self::Plus(n, unit) => beats::signed(*n) + unit,
            Self::Times(n) => format!("×{} mult", figure(*n)),
            Self::Money(n) => format!("{}{}", if *n < 0 { "" } else { "+" }, money(*n)),
            Self::Plain(text) => text.clone(),
        }
    }
}

/// Words that rise from their source, and then fly to their counter if they have one.
pub(super) struct Flyer {
    pub words: Words,
    pub source: Source,
    pub ink: Color,
    /// Larger, and heard when it lands.
    pub loud: bool,
    pub from: Vec2,
    pub counter: Option<Counter>,
    /// What the counters show once it has landed.
    pub figures: Figures,
    pub born: f64,
}

impl Flyer {
    pub const LIFE: f64 = 0.68;
    /// The share of its life that it spends at its source.
    const HOVER: f64 = 0.6;

    /// Adds a later flyer's amount to its own, if they are of one source and sort.
    fn absorb(&mut self, later: &Self) -> bool {
        match (&mut self.words, &later.words) {
            _ if self.source != later.source => return false,
            (Words::Plus(sum, unit), Words::Plus(n, other)) if unit == other => *sum = saturate(*sum + n),
            (Words::Times(product), Words::Times(n)) => *product = saturate(*product * n),
            (Words::Money(sum), Words::Money(n)) => *sum = sum.saturating_add(*n),
            (words, other) => return words == other,
        }
        true
    }
}

enum Form {
    Speck { velocity: Vec2, size: f64 },
    Streamer { velocity: Vec2 },
    Ring { radius: f64 },
    Blast { radius: f64 },
    Beam { to: Vec2, jagged: bool },
}

struct Spark {
    form: Form,
    at: Vec2,
    color: Color,
    born: f64,
    life: f64,
}

#[derive(Default)]
pub(super) struct Sparks {
    sparks: VecDeque<Spark>,
    pub flyers: VecDeque<Flyer>,
    /// Numbers drawn so far.
    drawn: u64,
}

impl Sparks {
    fn chance(&mut self) -> f64 {
        self.drawn += 1;
        scatter(self.drawn, 0)
    }

    fn add(&mut self, form: Form, at: Vec2, color: Color, born: f64, life: f64) {
        if self.sparks.len() == MOST_SPARKS {
            self.sparks.pop_front();
        }
        self.sparks.push_back(Spark { form, at, color, born, life });
    }

    pub fn age(&mut self, now: f64) {
        self.sparks.retain(|spark| now - spark.born < spark.life);
    }

    pub fn fly(&mut self, mut flyer: Flyer) {
        let hovers = |other: &Flyer| flyer.born - other.born < Flyer::LIFE * Flyer::HOVER;
        // A source that gives again and again shows one growing sum.
        let summed = self.flyers.iter_mut().any(|other| hovers(other) && other.absorb(&flyer));
        // Words from one place take turns in a short column, and past that only the counter moves.
        let taken = |at: Vec2| {
            let near =
                |other: &Flyer| (other.from.x - at.x).abs() < 52.0 && (other.from.y - at.y).abs() < 19.0;
            self.flyers.iter().any(|other| near(other) && hovers(other))
        };
        let mut places = [0.0, -24.0, 24.0].into_iter().map(|dy| flyer.from + Vec2::new(0.0, dy));
        let free = places.find(|at| !taken(*at));
        let crowded = self.flyers.len() >= if flyer.loud { MOST_FLYERS } else { MOST_FLYERS / 2 };
        let spoken = flyer.counter.is_none() && self.flyers.len() < MOST_FLYERS;
        match self.flyers.back_mut() {
            Some(last) if summed || !spoken && (crowded || free.is_none()) => last.figures = flyer.figures,
            _ => {
                flyer.from = free.unwrap_or(flyer.from);
                self.flyers.push_back(flyer);
            }
        }
    }

    pub fn ring(&mut self, at: Vec2, radius: f64, color: Color, now: f64) {
        self.add(Form::Ring { radius }, at, color, now, 0.36);
    }

    pub fn burst(&mut self, at: Vec2, color: Color, count: u32, speed: f64, now: f64) {
        for _ in 0..count {
            let velocity = Vec2::from_down(self.chance() * 360.0) * (speed * (0.5 + self.chance()));
            let (size, life) = (2.0 + 2.0 * self.chance(), 0.3 + 0.25 * self.chance());
            self.add(Form::Speck { velocity, size }, at, color, now, life);
        }
    }

    pub fn fountain(&mut self, at: Vec2, color: Color, now: f64) {
        for _ in 0..10 {
            let velocity = Vec2::from_down(155.0 + self.chance() * 50.0) * (180.0 + 220.0 * self.chance());
            self.add(Form::Speck { velocity, size: 4.0 }, at, color.mix(PAPER, 0.3), now, 0.6);
        }
    }

    pub fn confetti(&mut self, at: Vec2, count: usize, now: f64) {
        for index in 0..count {
            let velocity = Vec2::from_down(self.chance() * 360.0) * (80.0 + 380.0 * self.chance());
            let life = 0.9 + 0.6 * self.chance();
            self.add(Form::Streamer { velocity }, at, CONFETTI[index % CONFETTI.len()], now, life);
        }
    }

    /// Shows what a script asked for, and gives its sound. A blast that is not `bright` is only a ring.
    pub fn flash(
        &mut self,
        cabinet: Cabinet,
        flash: &FlashSpec,
        color: Color,
        now: f64,
        bright: bool,
    ) -> Cue {
        let place = |x: f64, y: f64| cabinet.to_stage(Vec2::new(x.clamp(-2e3, 2e3), y.clamp(-2e3, 2e3)));
        let (at, to) =
            (place(flash.x, flash.y), place(flash.to_x.unwrap_or(flash.x), flash.to_y.unwrap_or(flash.y)));
        if flash.shape != Flash::Blast {
            self.add(Form::Beam { to, jagged: flash.shape == Flash::Bolt }, at, color, now, 0.34);
            return Cue::Zap;
        }
        let radius = flash.radius.unwrap_or(60.0).clamp(1.0, 1200.0) * cabinet.scale;
        if bright {
            self.add(Form::Blast { radius: radius.min(130.0) }, at, color, now, 0.3);
        }
        self.ring(at, radius, color, now);
        self.burst(at, color, 12, radius * 3.0, now);
        Cue::Blast
    }

    pub fn draw(&self, ui: &mut Ui, now: f64) {
        let still = ui.settings.reduced_motion;
        for &Spark { ref form, at, color, born, life } in &self.sparks {
            let (age, t) = (now - born, (now - born) / life);
            let thrown =
                |velocity: Vec2| at + velocity * (age * (1.0 - t * 0.4)) + Vec2::new(0.0, 260.0 * age * age);
            match *form {
                Form::Speck { .. } | Form::Streamer { .. } if still => {}
                Form::Speck { velocity, size } => ui.disc(thrown(velocity), size * (1.0 - t * t), color),
                Form::Streamer { velocity } => {
                    let half = Vec2::from_down(velocity.x + age * 700.0) * 4.0;
                    ui.line(thrown(velocity) - half, thrown(velocity) + half, 5.0 * (1.0 - t.powi(4)), color);
                }
                Form::Ring { radius } => {
                    let (grown, width) =
                        (radius * (0.3 + 0.7 * ease_out(t)), (2.0 + radius * 0.07).min(10.0));
                    ui.ring(at, grown, width * (1.0 - t), color.alpha(1.5 - t));
                }
                Form::Blast { radius } => {
                    let radius = radius * (0.5 + 0.5 * ease_out(t));
                    ui.fill(
                        Rect::around(at, radius * 2.0, radius * 2.0),
                        radius,
                        color.alpha(0.4 * (1.0 - t)),
                    );
                }
                Form::Beam { to, jagged } => {
                    let bends = if jagged { 6u32 } else { 1 };
                    let aside = Vec2::new(at.y - to.y, to.x - at.x) / (to - at).length().max(1.0);
                    let joint = |i: u32| {
                        let sway =
                            if i.is_multiple_of(bends) { 0.0 } else { scatter((i, to.x.to_bits()), 0) - 0.5 };
                        at + (to - at) * (f64::from(i) / f64::from(bends)) + aside * (sway * 26.0)
                    };
                    for (width, ink) in [(7.0, color), (2.5, Color::WHITE)] {
                        (0..bends).for_each(|i| ui.line(joint(i), joint(i + 1), width * (1.0 - t), ink));
                    }
                }
            }
        }
    }
}

impl Show {
    /// The words in flight and the drop's total. Draw them over everything else.
    pub fn flyers(&self, ui: &mut Ui) {
        let grounded = self.aside || ui.settings.reduced_motion;
        for flyer in &self.sparks.flyers {
            let t = (self.now - flyer.born) / Flyer::LIFE;
            let size = if flyer.loud && !self.aside { 24.0 } else { 17.0 } * ui.text_scale;
            let (text, ink) =
                (flyer.words.text(), flyer.ink.legible_like(PAPER).times(1.25).mix(PAPER, 0.15));
            let art = ui.art(("flyer", &text, ink, size.to_bits()), |pen| {
                pen.text(Rect::around(Vec2::ZERO, 260.0, 60.0), &text, poster(size, ink));
            });
            let from = Rect::around(self.zoomed(ui, flyer.from), 120.0, 40.0).kept_in(STAGE).center();
            let risen = from - Vec2::new(0.0, 14.0 * ease_out(t / Flyer::HOVER));
            let flown = ((t - Flyer::HOVER) / (1.0 - Flyer::HOVER)).max(0.0);
            let (at, pose) = match flyer.counter.filter(|_| !grounded) {
                Some(counter) => {
                    let to = [layout::POINTS, layout::MULT, layout::SCORE, layout::MONEY][counter as usize]
                        .center();
                    let scale = ease_back(0.3 + t * 3.5) * (1.0 - 0.3 * flown);
                    (risen + (to - risen) * flown * flown, Pose { scale, ..Pose::REST })
                }
                None => (risen, Pose { alpha: 1.0 - flown * flown, ..Pose::REST }),
            };
            ui.pose(art, at, pose);
        }
        if let Some((score, began)) = self.tally.filter(|_| !self.aside) {
            self.total(ui, score, self.now - began);
        }
    }

    fn total(&self, ui: &mut Ui, score: f64, age: f64) {
        let still = ui.settings.reduced_motion;
        let flown = if still { 0.0 } else { ((age - (beats::TALLY - 0.22)) / 0.22).max(0.0) };
        let home = Vec2::new(640.0, 190.0);
        let scale = if still { 1.0 } else { ease_back(0.4 + age * 3.0) * (1.0 - 0.6 * flown) };
        ui.raise();
        ui.push(home, scale, (layout::SCORE.center() - home) * (flown * flown), 1.0);
        let color = if score > 0.0 { BRASS } else { DUSK };
        ui.stamp(home, ("burst", color), |pen| {
            let edge = |reach: f64| {
                Path::polygon((0..36).map(|i| {
                    let spoke = Vec2::from_down(f64::from(i) * 10.0) * (reach - f64::from(i % 2) * 0.15);
                    Vec2::new(spoke.x * 158.0, spoke.y * 74.0)
                }))
            };
            pen.outlined(&edge(1.0), color, 4.0, INK);
            pen.fill(&Path::ellipse(Vec2::ZERO, 120.0, 52.0), color.mix(PAPER, 0.4));
        });
        let sum = format!("{} × {}", figure(self.counted.points), figure(self.counted.mult));
        let style = crate::view::canvas::Text::heading(19.0, INK).center();
        ui.text(Rect::around(home - Vec2::new(0.0, 30.0), 160.0, 24.0), &sum, style);
        // In eight ticks, so that the number is not laid out afresh for every frame.
        let counted = (score * ((age / beats::COUNT * 8.0).floor() / 8.0).min(1.0)).floor();
        ui.text(Rect::around(home + Vec2::new(0.0, 9.0), 210.0, 54.0), &figure(counted), poster(50.0, PAPER));
        ui.pop();
    }
}
