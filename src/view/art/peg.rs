//! Pegs, bricks and balls: enamel pieces with an ink line, each kind with its own sign.

use super::{Cabinet, color_of};
use crate::hook::{Catalog, Def, PegRef};
use crate::math::Vec2;
use crate::run::Board;
use crate::sim::{Motion, Role, Shape};
use crate::view::canvas::{Art, Color, Path, Pen, Pose, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::Ui;
use std::borrow::Cow;
use std::sync::Arc;

const STEEL: Color = Color::hex(0xc9d2e6);

/// How a peg is shown at one moment, beyond what the board says.
#[derive(Clone, Copy, Debug, Default)]
pub struct PegLook {
    pub lit: bool,
    /// Its kind does nothing under the rules in force.
    pub void: bool,
    /// How much larger than life: 0 at rest, -1 when it has shrunk to nothing.
    pub swell: f64,
    /// From 0 to 1, for drawing between steps.
    pub steps_ago: f64,
}

/// Everything that a peg's picture depends on. Lengths are sixteenths of a logical unit.
#[derive(Hash)]
struct Piece<'a> {
    radius: i64,
    length: i64,
    /// The radius of its curve, and tenths of a degree of it.
    bend: (i64, i64),
    /// In tenths of a degree.
    turn: i64,
    color: Color,
    coat: Option<Color>,
    look: &'a str,
    sign: Option<Cow<'a, str>>,
    armor: u32,
    lit: bool,
    edge: Color,
}

fn sixteenths(length: f64) -> i64 {
    (length * 16.0).round() as i64
}

fn sign_of(def: &Def) -> Option<Cow<'_, str>> {
    let icon = def.icon.as_deref().map(|icon| super::icon_name(def, icon));
    def.symbol.as_deref().map(Cow::from).or(icon).filter(|sign| !sign.is_empty())
}

/// An icon, or failing that the characters themselves.
fn sign(pen: &mut Pen, sign: &str, size: f64, on: Color) {
    let color = if on.brightness() > 0.6 { INK } else { Color::WHITE };
    if sign.chars().count() > 2 || pen.has_icon(sign) {
        pen.icon(sign, Vec2::ZERO, size, color, Some((size * 0.018, color)));
    } else {
        let style = Text::heading(if sign.chars().count() > 1 { 32.0 } else { 46.0 }, color).center();
        pen.placed(Vec2::ZERO, size / 40.0, 0.0, |pen| {
            pen.text(Rect::around(Vec2::ZERO, 80.0, 80.0), sign, style)
        });
    }
}

/// A disc with a shaded underside and a glint.
fn enamel(pen: &mut Pen, radius: f64, color: Color, glint: bool) {
    pen.fill(&Path::circle(Vec2::ZERO, radius), color.mix(INK, 0.3));
    pen.fill(&Path::circle(Vec2::new(-0.07, -0.12) * radius, radius * 0.86), color);
    if glint {
        pen.stroke(&Path::arc(Vec2::ZERO, radius * 0.6, 3.5, 1.0), radius * 0.24, Color::WHITE.alpha(0.8));
    }
}

impl Piece<'_> {
    fn draw(&self, pen: &mut Pen) {
        let [radius, length, bend] = [self.radius, self.length, self.bend.0].map(|value| value as f64 / 16.0);
        let (sweep, turn) =
            ((self.bend.1 as f64 / 10.0).to_radians(), (self.turn as f64 / 10.0).to_radians());
        let round = length == 0.0 && bend == 0.0;
        let core = if bend > 0.0 {
            Path::arc(Vec2::new(0.0, bend), bend, -std::f64::consts::FRAC_PI_2 - sweep / 2.0, sweep)
        } else {
            Path::line([-0.5, 0.5].map(|end| Vec2::new(length.max(0.01) * end, 0.0)))
        };
        let core = core.placed(Vec2::ZERO, 1.0, turn);
        let band = |pen: &mut Pen, radius: f64, dy: f64, color: Color| {
            pen.stroke(&core.placed(Vec2::new(0.0, dy), 1.0, 0.0), radius * 2.0, color);
        };
        let line = (radius * 0.2).clamp(0.6, 2.0);
        let color = if self.lit { self.color.times(1.3).mix(Color::WHITE, 0.16) } else { self.color };

        if self.look == "ring" && round {
            let hoop = Path::circle(Vec2::ZERO, radius - line);
            pen.fill(&hoop, color.alpha(0.22));
            pen.stroke(&hoop, line * 3.6, self.edge);
            pen.stroke(&hoop, line * 2.0, color);
            return self.sign.iter().for_each(|name| sign(pen, name, radius * 1.1, INK));
        }
        let rings = [
            (self.armor > 0).then_some(STEEL),
            self.coat,
            self.lit.then_some(self.color.mix(Color::WHITE, 0.8)),
        ];
        let mut reach = radius + line * 1.3 * rings.iter().flatten().count() as f64;
        if self.lit {
            band(pen, reach + line * 4.4, 0.0, self.color.alpha(0.2));
            band(pen, reach + line * 2.4, 0.0, self.color.alpha(0.42));
        } else {
            band(pen, reach + line, line * 0.8, INK.alpha(0.55));
            band(pen, reach + line, 0.0, self.edge);
        }
        for ring in rings.into_iter().flatten() {
            band(pen, reach, 0.0, ring);
            reach -= line * 1.3;
        }
        if self.armor > 0 {
            band(pen, radius + line * 0.2, 0.0, INK);
        }
        // The ring is cut into one plate for each layer.
        for plate in (0..self.armor).filter(|_| round && self.armor > 1) {
            let across = Vec2::from_down(360.0 * f64::from(plate) / f64::from(self.armor));
            pen.stroke(&Path::line([across * radius, across * (radius + line * 1.3)]), line * 1.4, INK);
        }

        if round {
            self.face(pen, radius, color);
        } else {
            band(pen, radius, 0.0, color.mix(INK, 0.3));
            band(pen, radius * 0.8, -radius * 0.16, color);
            band(pen, radius * 0.13, -radius * 0.5, Color::WHITE.alpha(0.5));
        }
        if self.look == "cup" {
            band(pen, radius * 0.45, 0.0, color.mix(INK, 0.75));
        }
        if let Some(name) = self.sign.as_deref().filter(|_| radius > 3.5) {
            sign(pen, name, radius * 1.52, color);
        }
    }

    fn face(&self, pen: &mut Pen, radius: f64, color: Color) {
        match self.look {
            "gem" => {
                pen.fill(&Path::circle(Vec2::ZERO, radius), color.mix(INK, 0.3));
                let corner = |i: i32| Vec2::from_down(f64::from(i) * 60.0 + 30.0) * radius;
                for (i, light) in (0..6).zip([0.0, 0.15, 0.5, 0.35, 0.1, 0.0]) {
                    let facet = Path::polygon([Vec2::ZERO, corner(i), corner(i + 1)]);
                    pen.fill(
                        &facet,
                        color.mix(Color::WHITE, light).mix(INK, if light == 0.0 { 0.12 } else { 0.0 }),
                    );
                }
                pen.fill(&Path::polygon((0..6).map(|i| corner(i) * 0.6)), color);
            }
            "metal" => {
                enamel(pen, radius, color, false);
                let streak = Path::svg("M-1 .3L.3-1H.8L-1 .8Z").placed(Vec2::ZERO, radius, 0.0);
                pen.clipped(&Path::circle(Vec2::ZERO, radius), |pen| {
                    pen.fill(&streak, Color::WHITE.alpha(0.4))
                });
                pen.stroke(&Path::circle(Vec2::ZERO, radius * 0.78), radius * 0.08, color.mix(INK, 0.45));
            }
            "rock" => {
                enamel(pen, radius, color, false);
                for (x, y, size) in [(-0.35, -0.35, 0.24), (0.38, -0.1, 0.16), (-0.08, 0.36, 0.19)] {
                    pen.fill(&Path::circle(Vec2::new(x, y) * radius, size * radius), color.mix(INK, 0.3));
                }
            }
            _ => enamel(pen, radius, color, self.sign.is_none()),
        }
    }
}

/// A round peg of that kind, about the origin.
pub(super) fn specimen(pen: &mut Pen, def: &Def, radius: f64) {
    Piece::plain(def, radius, INK).draw(pen);
}

/// A ball of that kind, about the origin.
pub(super) fn ball(pen: &mut Pen, def: Option<&Def>, radius: f64) {
    let (color, name) = (def.map_or(PAPER, color_of), def.and_then(sign_of).filter(|_| radius > 6.0));
    let line = (radius * 0.14).clamp(1.0, 3.0);
    pen.fill(&Path::circle(Vec2::ZERO, radius + line), INK);
    pen.fill(&Path::circle(Vec2::ZERO, radius), color.mix(Color::WHITE, 0.7));
    enamel(pen, radius - line * 0.7, color, name.is_none());
    name.iter().for_each(|name| sign(pen, name, radius * 1.25, color));
}

impl<'a> Piece<'a> {
    fn plain(def: &'a Def, radius: f64, edge: Color) -> Self {
        Self {
            radius: sixteenths(radius),
            length: 0,
            bend: (0, 0),
            turn: 0,
            color: color_of(def),
            coat: None,
            look: def.look.as_deref().unwrap_or(if def.solid { "" } else { "ring" }),
            sign: sign_of(def),
            armor: 0,
            lit: false,
            edge,
        }
    }
}

impl Ui {
    /// One peg of a board, whether it stands or not.
    pub fn peg(&mut self, cabinet: Cabinet, board: &Board, catalog: &Catalog, peg: PegRef, look: PegLook) {
        let (state, body) = (board.peg(peg), board.body(peg));
        let Some(def) = catalog.get(state.kind) else { return };
        let pose = board.world.pose_before(state.body, look.steps_ago);
        let edge = if self.settings.high_contrast { Color::WHITE } else { INK };
        let mut piece = Piece::plain(def, body.shape.radius() * cabinet.scale, edge);
        (piece.armor, piece.lit) = (state.armor.min(8), look.lit);
        piece.coat = state.coat.map(Color::from);
        if look.void {
            (piece.color, piece.sign) = (DUSK, Some("close".into()));
        }
        if let Role::Portal { .. } = body.role {
            piece.look = "ring";
        }
        let (mut at, mut turn) = (pose.at, pose.angle);
        match body.shape {
            Shape::Circle { .. } => turn = 0.0,
            Shape::Capsule { length, .. } => piece.length = sixteenths(length * cabinet.scale),
            Shape::Arc { bend, sweep, .. } => {
                piece.bend = (sixteenths(bend * cabinet.scale), (sweep * 10.0) as i64);
                at -= Vec2::from_down(-pose.angle) * bend;
            }
        }
        // A brick that does not turn is drawn at its angle once, and then only copied.
        if !matches!(body.motion, Motion::Orbit { .. } | Motion::Spin { .. }) {
            piece.turn = (std::mem::take(&mut turn).rem_euclid(360.0) * 10.0).round() as i64;
        }
        let at = cabinet.to_stage(at);
        if body.motion == Motion::Still && look.swell == 0.0 {
            return self.stamp(at, &piece, |pen| piece.draw(pen));
        }
        let art = self.art(&piece, |pen| piece.draw(pen));
        // A long brick swells by as many units as a round peg would, not by the same share.
        let share = if look.swell > 0.0 { (14.0 / body.shape.extent()).min(1.0) } else { 1.0 };
        self.pose(art, at, Pose { scale: 1.0 + look.swell * share, turn: turn.to_radians(), ..Pose::REST });
    }

    /// A ball of `radius` logical units, to pose.
    pub fn ball_art(&mut self, def: Option<&Def>, radius: f64) -> Arc<Art> {
        let key = ("ball", def.map(|def| (color_of(def), sign_of(def))), sixteenths(radius));
        self.art(key, |pen| ball(pen, def, radius))
    }
}
