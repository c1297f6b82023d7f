//! Vector art: paths, and the pen that records them into a picture that can be drawn at any size.

use super::icons::{Icon, Icons};
use super::text::{Fonts, Text};
use super::{Color, Rect};
use crate::math::Vec2;
use std::f64::consts::TAU;
use std::sync::Arc;
use vello_cpu::kurbo::{self, Affine, BezPath, Point, Shape};
use vello_cpu::peniko::FontData;
use vello_cpu::{Glyph, PaintType};

const TOLERANCE: f64 = 0.05;

/// An outline, in logical units.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(super) BezPath);

pub(super) fn point(at: Vec2) -> Point {
    Point::new(at.x, at.y)
}

impl Path {
    pub fn rect(rect: Rect, radius: f64) -> Self {
        Self(kurbo::RoundedRect::new(rect.x, rect.y, rect.right(), rect.bottom(), radius).to_path(TOLERANCE))
    }

    pub fn circle(center: Vec2, radius: f64) -> Self {
        Self::ellipse(center, radius, radius)
    }

    pub fn ellipse(center: Vec2, rx: f64, ry: f64) -> Self {
        let mut path = kurbo::Ellipse::new(point(center), (rx, ry), 0.0).to_path(TOLERANCE);
        path.close_path();
        Self(path)
    }

    /// An open arc. Angles are radians, clockwise from the right.
    pub fn arc(center: Vec2, radius: f64, start: f64, sweep: f64) -> Self {
        Self(kurbo::Arc::new(point(center), (radius, radius), start, sweep, 0.0).to_path(TOLERANCE))
    }

    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        let element = |(i, at)| if i == 0 { kurbo::PathEl::MoveTo(at) } else { kurbo::PathEl::LineTo(at) };
        Self(points.into_iter().map(point).enumerate().map(element).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut path = Self::line(points);
        if !path.0.is_empty() {
            path.0.close_path();
        }
        path
    }

    /// A star with one point straight up.
    pub fn star(center: Vec2, points: usize, outer: f64, inner: f64) -> Self {
        Self::polygon((0..points * 2).map(|i| {
            let (sin, cos) = (TAU * i as f64 / (points * 2) as f64).sin_cos();
            center + Vec2::new(sin, -cos) * if i % 2 == 0 { outer } else { inner }
        }))
    }

    /// From SVG path data; empty if that is malformed.
    pub fn svg(data: &str) -> Self {
        Self(BezPath::from_svg(data).unwrap_or_default())
    }

    /// Both outlines, to fill as one.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Scaled and turned (radians, clockwise) about the origin, which then moves to `at`.
    pub fn placed(&self, at: Vec2, scale: f64, turn: f64) -> Self {
        Self(placement(at, scale, turn) * &self.0)
    }

    /// Reflected in x = 0.
    pub fn mirrored(&self) -> Self {
        Self(Affine::FLIP_X * self.0.reverse_subpaths())
    }
}

pub(super) fn placement(at: Vec2, scale: f64, turn: f64) -> Affine {
    Affine::translate((at.x, at.y)) * Affine::rotate(turn) * Affine::scale(scale)
}

pub(super) enum Mark {
    Fill { path: BezPath, paint: PaintType, even_odd: bool },
    Stroke { path: BezPath, width: f64, paint: PaintType },
    Glyphs { font: FontData, size: f32, glyphs: Vec<Glyph>, color: Color, stroke: f64 },
    Clipped(BezPath, Vec<Mark>),
    Nested(Arc<Art>, Affine),
}

/// A finished picture. Two with the same key look the same.
pub struct Art {
    pub(super) key: u64,
    pub(super) marks: Vec<Mark>,
    pub(super) bounds: kurbo::Rect,
}

impl Art {
    pub(super) fn new(key: u64, marks: Vec<Mark>) -> Arc<Self> {
        let extent = |mark: &Mark| match mark {
            Mark::Fill { path, .. } | Mark::Clipped(path, _) => path.control_box(),
            Mark::Stroke { path, width, .. } => path.control_box().inflate(width / 2.0, width / 2.0),
            Mark::Nested(art, place) => place.transform_rect_bbox(art.bounds),
            Mark::Glyphs { glyphs, size, stroke, .. } => {
                let em = f64::from(*size);
                let cell = |glyph: &Glyph| {
                    let (x, y) = (f64::from(glyph.x), f64::from(glyph.y));
                    kurbo::Rect::new(x - 0.15 * em, y - 1.05 * em, x + 1.15 * em, y + 0.35 * em)
                };
                let all = glyphs.iter().map(cell).reduce(|a, b| a.union(b)).unwrap_or_default();
                all.inflate(stroke / 2.0, stroke / 2.0)
            }
        };
        let bounds = marks.iter().map(extent).reduce(|a, b| a.union(b)).unwrap_or_default();
        Arc::new(Self { key, marks, bounds })
    }
}

pub(super) fn solid(Color([r, g, b, a]): Color) -> vello_cpu::peniko::Color {
    vello_cpu::peniko::Color::from_rgba8(r, g, b, a)
}

/// Records marks, each over the ones before.
pub struct Pen<'a> {
    pub(super) marks: Vec<Mark>,
    pub(super) fonts: &'a mut Fonts,
    pub(super) icons: &'a mut Icons,
}

impl Pen<'_> {
    fn paint(&mut self, path: &Path, paint: impl Into<PaintType>) {
        self.marks.push(Mark::Fill { path: path.0.clone(), paint: paint.into(), even_odd: false });
    }

    pub fn fill(&mut self, path: &Path, color: Color) {
        self.paint(path, solid(color));
    }

    /// Fills with a blend between two points.
    pub fn fade(&mut self, path: &Path, from: (Vec2, Color), to: (Vec2, Color)) {
        let gradient = vello_cpu::peniko::Gradient::new_linear(point(from.0), point(to.0));
        self.paint(path, gradient.with_stops([solid(from.1), solid(to.1)]));
    }

    /// A disc of light that dies away towards `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f64, color: Color) {
        let gradient = vello_cpu::peniko::Gradient::new_radial(point(center), radius as f32);
        let stops = [1.0, 0.6, 0.2, 0.0].map(|alpha| solid(color.alpha(alpha)));
        self.paint(&Path::circle(center, radius), gradient.with_stops(stops));
    }

    /// A line with round ends and joins, centred on the path.
    pub fn stroke(&mut self, path: &Path, width: f64, color: Color) {
        self.marks.push(Mark::Stroke { path: path.0.clone(), width, paint: solid(color).into() });
    }

    /// Fills the path, with a line `width` thick around the outside.
    pub fn outlined(&mut self, path: &Path, fill: Color, width: f64, line: Color) {
        self.stroke(path, width * 2.0, line);
        self.fill(path, fill);
    }

    /// Keeps what `draw` makes inside the path.
    pub fn clipped(&mut self, path: &Path, draw: impl FnOnce(&mut Self)) {
        let inside = self.record(draw);
        self.marks.push(Mark::Clipped(path.0.clone(), inside));
    }

    /// Scales and turns what `draw` makes about the origin, and moves that to `at`.
    pub fn placed(&mut self, at: Vec2, scale: f64, turn: f64, draw: impl FnOnce(&mut Self)) {
        let inside = self.record(draw);
        self.marks.push(Mark::Nested(Art::new(0, inside), placement(at, scale, turn)));
    }

    fn record(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Mark> {
        let outside = std::mem::take(&mut self.marks);
        draw(self);
        std::mem::replace(&mut self.marks, outside)
    }

    /// Lettering that is part of the picture: it ignores the player's text size.
    pub fn text(&mut self, rect: Rect, text: &str, style: Text) {
        let block = self.fonts.fit(text, style, rect.w, rect.h);
        self.marks
            .push(Mark::Nested(block.art.clone(), placement(block.place(rect, style).corner(), 1.0, 0.0)));
    }

    pub fn has_icon(&self, name: &str) -> bool {
        self.icons.has(name)
    }

    /// An icon, `size` square. `color` applies to the built-in ones; a mod's picture keeps its own.
    /// A `line` puts that many units of ink around it.
    pub fn icon(&mut self, name: &str, center: Vec2, size: f64, color: Color, line: Option<(f64, Color)>) {
        let place = placement(center - Vec2::new(size, size) * 0.5, size / Icons::BOX, 0.0);
        match self.icons.get(name) {
            Icon::Picture(art) => self.marks.push(Mark::Nested(art, place)),
            Icon::Shape(path) => {
                let path = Path(place * &path.0);
                if let Some((width, line)) = line {
                    self.stroke(&path, width * 2.0, line);
                }
                self.fill(&path, color);
            }
        }
    }
}
