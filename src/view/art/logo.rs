//! The logo: the name on a lit fairground sign, with a ball bouncing across it.

use crate::math::Vec2;
use crate::view::canvas::{Canvas, Color, Path, Pen, Rect};
use crate::view::theme::*;

/// Each letter, and the width that it takes.
const LETTERS: [(&str, f64); 9] = [
    ("P", 56.0),
    ("E", 48.0),
    ("G", 60.0),
    ("W", 88.0),
    ("R", 58.0),
    ("I", 28.0),
    ("G", 60.0),
    ("H", 62.0),
    ("T", 52.0),
];

/// The arch that the sign follows: a point, and its slope in radians.
fn arch(x: f64) -> (Vec2, f64) {
    (Vec2::new(x, x * x / 2600.0), x / 1300.0)
}

fn band(half_width: f64, half_height: f64) -> Vec<Vec2> {
    let edge = |i: i32, side: f64| {
        let (at, slope) = arch(half_width * f64::from(i) / 8.0 * side);
        at + Vec2::new(slope.sin(), -slope.cos()) * (half_height * side)
    };
    (-8..=8).map(|i| edge(i, 1.0)).chain((-8..=8).map(|i| edge(i, -1.0))).collect()
}

fn sign(pen: &mut Pen) {
    let board = Path::polygon(band(284.0, 58.0));
    pen.outlined(&board.placed(Vec2::new(0.0, 9.0), 1.0, 0.0), INK, 18.0, INK);
    pen.outlined(&board, INK, 18.0, INK);
    pen.outlined(&board, INK, 14.0, BRASS);
    let face = Path::polygon(band(276.0, 50.0));
    pen.outlined(&face, TOMATO, LINE, INK);
    pen.clipped(&face, |pen| halftone(pen, Rect::new(-290.0, -20.0, 580.0, 110.0), 11.0, INK.alpha(0.22)));
    for bulb in band(288.0, 62.0).into_iter().chain([arch(-288.0).0, arch(288.0).0]) {
        pen.outlined(&Path::circle(bulb, 4.5), Color::WHITE, 1.5, WOOD);
    }

    let mut x = -LETTERS.iter().map(|(_, width)| width).sum::<f64>() / 2.0;
    for (index, (letter, width)) in LETTERS.into_iter().enumerate() {
        let (at, slope) = arch(x + width / 2.0);
        let style = poster(90.0, if index < 3 { BRASS } else { PAPER });
        pen.placed(at, 1.0, slope, |pen| pen.text(Rect::new(-60.0, -62.0, 120.0, 120.0), letter, style));
        x += width;
    }

    for dot in 0..9 {
        let t = f64::from(dot) / 9.0;
        let at = Vec2::new(70.0 + 150.0 * t, -84.0 - 130.0 * t + 96.0 * t * t);
        pen.outlined(&Path::circle(at, 2.0 + 2.5 * t), PAPER, 2.0, INK);
    }
    let ball = Vec2::new(232.0, -114.0);
    pen.outlined(&Path::circle(ball, 17.0), KRAFT, 4.0, INK);
    pen.fill(&Path::circle(ball - Vec2::new(2.5, 2.5), 13.0), Color::WHITE);
}

impl Canvas {
    /// About 620 wide and 260 tall at scale 1.
    pub fn logo(&mut self, center: Vec2, scale: f64) {
        self.stamp(center, ("logo", scale.to_bits()), |pen| pen.placed(Vec2::ZERO, scale, 0.0, sign));
    }
}
