//! Drawing. A [`Canvas`] lists what a frame shows, in logical units, without touching a pixel; a
//! [`Compositor`] paints that list at the window's own resolution.
//!
//! Anything detailed is [`Art`]: recorded once under a key, rasterised once for each size, and from
//! then on copied. Every cache is bounded. No other module knows vello_cpu or parley.

mod art;
mod blit;
mod cache;
mod color;
mod compose;
mod icons;
mod keywords;
mod rect;
mod sprite;
mod text;

pub use art::{Art, Path, Pen};
pub use cache::digest;
pub use color::Color;
pub use compose::Compositor;
pub use keywords::Keywords;
pub use rect::Rect;
pub use text::Text;

use crate::math::Vec2;
use std::hash::Hash;
use std::sync::Arc;
use vello_cpu::kurbo::Affine;

/// What every window shows in full, centred. Only backdrops reach beyond it.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// How the stage sits in a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    width: u32,
    height: u32,
    scale: f64,
    origin: Vec2,
}

impl Viewport {
    /// For a frame of that many pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let (w, h) = (f64::from(width.max(1)), f64::from(height.max(1)));
        let scale = (w / STAGE.w).min(h / STAGE.h);
        let origin = Vec2::new(((w - STAGE.w * scale) / 2.0).round(), ((h - STAGE.h * scale) / 2.0).round());
        Self { width, height, scale, origin }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_logical(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) * (1.0 / self.scale)
    }

    /// The whole frame in logical units, and a little more.
    pub fn bleed(self) -> Rect {
        let size = Vec2::new(self.width.into(), self.height.into()) * (1.0 / self.scale);
        Rect::around(STAGE.center(), size.x, size.y).inset(-2.0 / self.scale)
    }
}

enum Figure {
    Art { art: Arc<Art>, place: Affine, snap: bool },
    Box { rect: Rect, radius: f64 },
    Line { from: Vec2, to: Vec2, radius: f64 },
    Ring { center: Vec2, radius: f64, width: f64 },
}

struct Item {
    figure: Figure,
    /// Of art, only the opacity counts.
    color: Color,
    clip: Option<Rect>,
    digest: u64,
}

/// How art is bent as it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub scale: f64,
    /// Radians, clockwise.
    pub turn: f64,
    /// Longer by this factor along `stretch_angle` (radians), and as much narrower across it.
    pub stretch: f64,
    pub stretch_angle: f64,
    pub alpha: f64,
}

impl Pose {
    pub const REST: Self = Self { scale: 1.0, turn: 0.0, stretch: 1.0, stretch_angle: 0.0, alpha: 1.0 };
}

/// What is done to everything drawn until the next [`Canvas::pop`].
#[derive(Clone, Copy)]
struct Group {
    offset: Vec2,
    scale: f64,
    alpha: f64,
    clip: Option<Rect>,
}

impl Group {
    const NONE: Self = Self { offset: Vec2::ZERO, scale: 1.0, alpha: 1.0, clip: None };
}

/// A piece of text on the canvas, for tests to read.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The part of it that shows.
    pub rect: Rect,
    /// The size it was set in, in logical units.
    pub size: f64,
    /// It did not fit its box even at the smallest size.
    pub cut: bool,
    /// Text in a higher layer may cover text in a lower.
    pub layer: u32,
}

/// See the module.
pub struct Canvas {
    pub viewport: Viewport,
    /// The player's text size: text grows by this factor where its box has room.
    pub text_scale: f64,
    items: Vec<Item>,
    labels: Vec<Label>,
    layer: u32,
    digest: u64,
    group: Group,
    outer_groups: Vec<Group>,
    arts: cache::Cache<Arc<Art>>,
    fonts: text::Fonts,
    icons: icons::Icons,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            viewport: Viewport::new(STAGE.w as u32, STAGE.h as u32),
            text_scale: 1.0,
            items: Vec::new(),
            labels: Vec::new(),
            layer: 0,
            digest: 0,
            group: Group::NONE,
            outer_groups: Vec::new(),
            arts: cache::Cache::new(1500),
            fonts: text::Fonts::new(),
            icons: icons::Icons::new(),
        }
    }
}

impl Canvas {
    /// Starts a new frame.
    pub fn clear(&mut self) {
        self.items.clear();
        self.labels.clear();
        self.outer_groups.clear();
        (self.layer, self.digest, self.group) = (0, 0, Group::NONE);
    }

    /// Equal for two frames that look the same.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// All the text of this frame.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Declares that what follows is meant to cover what came before.
    pub fn raise(&mut self) {
        self.layer += 1;
    }

    pub fn set_keywords(&mut self, keywords: Keywords) {
        self.fonts.keywords = keywords;
        self.fonts.edition += 1;
    }

    /// Makes a PNG or SVG file the icon called `name`.
    pub fn add_icon(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.fonts.edition += 1;
        self.icons.add(name, bytes)
    }

    /// The names of the built-in icons, sorted.
    pub fn icon_names(&self) -> Vec<&'static str> {
        self.icons.names()
    }

    pub fn has_icon(&self, name: &str) -> bool {
        self.icons.has(name)
    }

    /// Until the matching [`Canvas::pop`], scales about `pivot`, then moves by `offset`, and fades.
    pub fn push(&mut self, pivot: Vec2, scale: f64, offset: Vec2, alpha: f64) {
        self.outer_groups.push(self.group);
        self.group.offset = self.placed(pivot * (1.0 - scale) + offset);
        self.group.scale *= scale;
        self.group.alpha *= alpha;
    }

    /// Until the matching [`Canvas::pop`], draws only inside `rect`.
    pub fn push_clip(&mut self, rect: Rect) {
        self.outer_groups.push(self.group);
        self.group.clip = Some(self.visible(rect));
    }

    pub fn pop(&mut self) {
        self.group = self.outer_groups.pop().unwrap_or(Group::NONE);
    }

    fn placed(&self, point: Vec2) -> Vec2 {
        self.group.offset + point * self.group.scale
    }

    /// Where on the stage `rect` lands, if drawn now.
    pub fn placed_rect(&self, rect: Rect) -> Rect {
        let corner = self.placed(rect.corner());
        Rect::new(corner.x, corner.y, rect.w * self.group.scale, rect.h * self.group.scale)
    }

    /// The part of [`Canvas::placed_rect`] that shows.
    pub fn visible(&self, rect: Rect) -> Rect {
        let rect = self.placed_rect(rect);
        self.group.clip.map_or(rect, |clip| clip.intersect(rect))
    }

    fn add(&mut self, figure: Figure, color: Color, tag: u64, numbers: &[f64]) {
        let (color, clip) = (color.alpha(self.group.alpha), self.group.clip);
        if color.0[3] > 0 && numbers.iter().all(|number| number.is_finite()) {
            let start = digest((tag, u64::from(u32::from_le_bytes(color.0)), clip));
            let digest = numbers.iter().fold(start, |digest, number| cache::mix(digest, number.to_bits()));
            self.digest = cache::mix(self.digest, digest);
            self.items.push(Item { figure, color, clip, digest });
        }
    }

    /// The art called `key`, which must name everything that `draw` depends on. `draw` runs only
    /// when the art is not cached.
    pub fn art(&mut self, key: impl Hash, draw: impl FnOnce(&mut Pen)) -> Arc<Art> {
        let key = digest((self.fonts.edition, key));
        self.arts.get(key).unwrap_or_else(|| {
            let mut pen = Pen { marks: Vec::new(), fonts: &mut self.fonts, icons: &mut self.icons };
            draw(&mut pen);
            let weight = 1 + pen.marks.len() / 16;
            self.arts.insert(key, Art::new(key, pen.marks), weight)
        })
    }

    /// Draws [`Canvas::art`] with its origin on the pixel nearest `at`. This is the fastest way to draw.
    pub fn stamp(&mut self, at: Vec2, key: impl Hash, draw: impl FnOnce(&mut Pen)) {
        let art = self.art(key, draw);
        self.add_art(art, at, Affine::IDENTITY, 1.0, true);
    }

    /// Draws art bent, and between pixels: for things in motion.
    pub fn pose(&mut self, art: Arc<Art>, at: Vec2, pose: Pose) {
        let axis = Affine::rotate(pose.stretch_angle);
        let stretch = axis * Affine::scale_non_uniform(pose.stretch, 1.0 / pose.stretch) * axis.inverse();
        self.add_art(art, at, stretch * art::placement(Vec2::ZERO, pose.scale, pose.turn), pose.alpha, false);
    }

    fn add_art(&mut self, art: Arc<Art>, at: Vec2, bend: Affine, alpha: f64, snap: bool) {
        let at = self.placed(at);
        let place = Affine::translate((at.x, at.y)) * Affine::scale(self.group.scale) * bend;
        if place.determinant().abs() > 1e-4 {
            let tag = art.key ^ u64::from(snap);
            self.add(Figure::Art { art, place, snap }, Color::WHITE.alpha(alpha), tag, &place.as_coeffs());
        }
    }

    /// A plain box with round corners.
    pub fn fill(&mut self, rect: Rect, radius: f64, color: Color) {
        let rect = self.placed_rect(rect);
        let radius = (radius * self.group.scale).min(rect.w / 2.0).min(rect.h / 2.0);
        if !rect.is_empty() {
            self.add(Figure::Box { rect, radius }, color, 0, &[rect.x, rect.y, rect.w, rect.h, radius]);
        }
    }

    /// A plain line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f64, color: Color) {
        let (from, to, radius) = (self.placed(from), self.placed(to), width * self.group.scale / 2.0);
        self.add(Figure::Line { from, to, radius }, color, 1, &[from.x, from.y, to.x, to.y, radius]);
    }

    pub fn disc(&mut self, center: Vec2, radius: f64, color: Color) {
        self.line(center, center, radius * 2.0, color);
    }

    pub fn ring(&mut self, center: Vec2, radius: f64, width: f64, color: Color) {
        let (center, radius, width) =
            (self.placed(center), radius * self.group.scale, width * self.group.scale);
        self.add(Figure::Ring { center, radius, width }, color, 2, &[center.x, center.y, radius, width]);
    }

    /// An icon in one colour, `size` square.
    pub fn icon(&mut self, name: &str, center: Vec2, size: f64, color: Color) {
        let key = ("icon", name, size.to_bits(), color);
        self.stamp(center, key, |pen| pen.icon(name, Vec2::ZERO, size, color, Some((0.25, color))));
    }

    /// Fits text into `rect`, and returns the part of it that the text takes.
    pub fn text(&mut self, rect: Rect, text: &str, mut style: Text) -> Rect {
        style.size *= self.text_scale;
        let block = self.fonts.fit(text, style, rect.w.max(1.0), rect.h.max(1.0));
        let taken = block.place(rect, style);
        let shown = self.visible(taken);
        if !shown.is_empty() {
            self.add_art(block.art.clone(), taken.corner(), Affine::IDENTITY, 1.0, true);
            let (size, cut, layer) = (block.font_size, block.cut, self.layer);
            self.labels.push(Label { text: text.to_owned(), rect: shown, size, cut, layer });
        }
        taken
    }

    /// As [`Canvas::text`], for words that a tooltip repeats in full, so that cutting them short is no fault.
    pub fn gist(&mut self, rect: Rect, text: &str, style: Text) {
        let before = self.labels.len();
        self.text(rect, text, style);
        self.labels[before..].iter_mut().for_each(|label| label.cut = false);
    }

    /// The width and height of text wrapped at `width`.
    pub fn measure(&mut self, text: &str, mut style: Text, width: f64) -> Vec2 {
        style.size *= self.text_scale;
        self.fonts.fit(text, style, width.max(1.0), f64::MAX).size
    }
}
