//! A face for every boss, a mod's too: a carnival mask in the boss's colour, wearing its icon. Its id
//! picks the head, the horns, the eyes and the mouth.

use super::color_of;
use crate::hook::Def;
use crate::math::Vec2;
use crate::view::canvas::{Canvas, Color, Path, Pen};
use crate::view::theme::{BRASS, INK, PAPER, TOMATO, scatter};

/// How a boss feels about the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Temper {
    Smug,
    Worried,
    Beaten,
}

// In a box of 100 about the origin. Horns and brows are the right half only.
const HEADS: [&str; 5] = [
    "M0-36C26-36 40-18 40 4C40 28 24 44 0 44C-24 44-40 28-40 4C-40-18-26-36 0-36Z",
    "M-26-36H26Q38-36 38-24V26Q38 44 20 44H-20Q-38 44-38 26V-24Q-38-36-26-36Z",
    "M0-38Q30-38 41-22Q42 28 0 48Q-42 28-41-22Q-30-38 0-38Z",
    "M-22-36H22L42 0L28 42H-28L-42 0Z",
    "M0-38C22-38 30-24 33-8C50 14 40 44 0 44C-40 44-50 14-33-8C-30-24-22-38 0-38Z",
];
const HORNS: [&str; 6] = [
    "M16-30Q36-34 36-54Q52-32 33-16Z",
    "M14-32L42-50L38-10Z",
    "M22-38A13 13 0 1 1 36-17Z",
    "M30-20L52-30L44-14L54-6L43 1L50 12L32 14Z",
    "M0-30V-56L10-42L21-53L25-38L37-44L32-22Z",
    "M12-32Q30-60 52-40Q56-26 46-22Q46-38 32-20Z",
];
/// A mouth, and its teeth.
const MOUTHS: [(&str, &str); 4] = [
    ("M-23 19Q0 26 23 19Q18 37 0 37Q-18 37-23 19Z", "M-24 16H24L18 28L12 22L6 31L0 23L-6 31L-12 22L-18 28Z"),
    (
        "M-19 23H19Q23 29 19 35H-19Q-23 29-19 23Z",
        "M-22 22H-11V36H-22ZM-9 22H-1V36H-9ZM1 22H9V36H1ZM11 22H22V36H11Z",
    ),
    ("M-20 24Q4 28 22 17Q20 36 0 36Q-14 36-20 24Z", "M-14 20H-5L-9 33ZM7 18H17L12 32Z"),
    ("M-20 34Q-16 22 0 22Q16 22 20 34Q0 37-20 34Z", "M-17 38L-12 23L-7 38ZM17 38L12 23L7 38Z"),
];
const EYE: Vec2 = Vec2::new(17.0, 3.0);

fn mask(pen: &mut Pen, def: &Def, temper: Temper) {
    let pick = |salt: u64, count: usize| (scatter(def.id.as_str(), salt) * count as f64) as usize;
    let color = color_of(def).legible_like(PAPER).mix(color_of(def), 0.6);
    let both = |half: Path| [half.mirrored(), half];
    let horn = if def.finale { 4 } else { [0, 1, 2, 3, 5][pick(1, 5)] };
    let horns = both(Path::svg(HORNS[horn]));
    horns.iter().for_each(|half| pen.stroke(half, 7.0, INK));
    for half in &horns {
        pen.fill(
            half,
            match horn {
                0 => PAPER,
                4 => BRASS,
                _ => color.mix(INK, 0.3),
            },
        );
    }
    let head = Path::svg(HEADS[pick(2, HEADS.len())]);
    pen.outlined(&head, color.mix(INK, 0.28), 3.5, INK);
    pen.clipped(&head, |pen| {
        pen.fill(&head.placed(Vec2::new(-3.0, -6.0), 1.0, 0.0), color);
        for cheek in both(Path::circle(Vec2::new(31.0, 18.0), 7.0)) {
            pen.fill(&cheek, TOMATO.mix(color, 0.3).alpha(0.6));
        }
    });
    pen.icon(&super::card::icon_of(def), Vec2::new(0.0, -21.0), 27.0, PAPER, Some((1.6, INK)));

    if temper == Temper::Beaten {
        both(Path::svg("M10-3L24 10M24-3L10 10")).iter().for_each(|cross| pen.stroke(cross, 4.5, INK));
    } else {
        let (eye, tall) = (Path::ellipse(EYE, 10.0, 8.0 + pick(3, 3) as f64), temper == Temper::Worried);
        let brow = if tall { "M8-9L29-3" } else { ["M5-1L29-9", "M5-2Q18-11 29-6"][pick(4, 2)] };
        both(eye).iter().for_each(|eye| pen.outlined(eye, Color::WHITE, 2.2, INK));
        both(Path::svg(brow)).iter().for_each(|brow| pen.stroke(brow, 5.5, INK));
    }
    if temper == Temper::Smug {
        let (mouth, teeth) = MOUTHS[pick(5, MOUTHS.len())];
        pen.outlined(&Path::svg(mouth), INK, 2.0, INK);
        pen.clipped(&Path::svg(mouth), |pen| pen.fill(&Path::svg(teeth), PAPER));
    } else {
        pen.stroke(&Path::svg("M-16 31Q-10 23-5 29Q0 34 5 28Q10 23 16 31"), 4.0, INK);
        pen.outlined(&Path::svg("M36-22Q45-8 36-6Q27-8 36-22Z"), Color::hex(0xa8e0ff), 1.6, INK);
    }
}

impl Canvas {
    /// About `size` across. Its eyes turn towards `watching`, a point of the stage.
    pub fn face(&mut self, def: &Def, center: Vec2, size: f64, temper: Temper, watching: Option<Vec2>) {
        let scale = size / 104.0;
        let key = ("face", def.id.as_str(), color_of(def), &def.icon, temper, size.to_bits());
        self.stamp(center, key, |pen| pen.placed(Vec2::ZERO, scale, 0.0, |pen| mask(pen, def, temper)));
        let gaze = watching.map_or(Vec2::ZERO, |at| (at - center) * (4.0 / (at - center).length().max(1.0)));
        for side in [-1.0, 1.0].into_iter().filter(|_| temper != Temper::Beaten) {
            self.disc(center + (Vec2::new(EYE.x * side, EYE.y + 1.0) + gaze) * scale, 4.2 * scale, INK);
        }
    }
}
