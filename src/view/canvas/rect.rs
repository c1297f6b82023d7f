//! Rectangles in logical units, and the cuts that screens are laid out with.

use crate::math::Vec2;
use std::hash::{Hash, Hasher};

/// The top left corner and the size. y is down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Hash for Rect {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for value in [self.x, self.y, self.w, self.h] {
            value.to_bits().hash(state);
        }
    }
}

impl Rect {
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Self {
        Self { x, y, w, h }
    }

    pub const fn around(center: Vec2, w: f64, h: f64) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub const fn right(self) -> f64 {
        self.x + self.w
    }

    pub const fn bottom(self) -> f64 {
        self.y + self.h
    }

    pub const fn corner(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    pub const fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at fractions of the width and height.
    pub const fn at(self, across: f64, down: f64) -> Vec2 {
        Vec2::new(self.x + self.w * across, self.y + self.h * down)
    }

    /// The same size, with its corner at the origin.
    pub const fn local(self) -> Self {
        Self::new(0.0, 0.0, self.w, self.h)
    }

    pub const fn moved(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by `by` on every side; larger if it is negative.
    pub const fn inset(self, by: f64) -> Self {
        self.pad(by, by)
    }

    /// Smaller by `dx` on the left and right, and `dy` on the top and bottom.
    pub const fn pad(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2.0 * dx, self.h - 2.0 * dy)
    }

    /// Removes a strip and returns it.
    pub fn cut_top(&mut self, h: f64) -> Self {
        (self.y, self.h) = (self.y + h, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    /// Removes a strip and returns it.
    pub fn cut_bottom(&mut self, h: f64) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    /// Removes a strip and returns it.
    pub fn cut_left(&mut self, w: f64) -> Self {
        (self.x, self.w) = (self.x + w, self.w - w);
        Self::new(self.x - w, self.y, w, self.h)
    }

    /// Removes a strip and returns it.
    pub fn cut_right(&mut self, w: f64) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    /// The `index`th of `count` equal columns, `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: f64) -> Self {
        let pitch = (self.w + gap) / count.max(1) as f64;
        Self::new(self.x + pitch * index as f64, self.y, pitch - gap, self.h)
    }

    /// The `index`th of `count` equal rows, `gap` apart.
    pub fn row(self, index: usize, count: usize, gap: f64) -> Self {
        let pitch = (self.h + gap) / count.max(1) as f64;
        Self::new(self.x, self.y + pitch * index as f64, self.w, pitch - gap)
    }

    /// Like [`Rect::column`], but each at most `widest`, and the row centred.
    pub fn centered_column(self, index: usize, count: usize, gap: f64, widest: f64) -> Self {
        let w = ((widest + gap) * count as f64 - gap).min(self.w);
        Self::around(self.center(), w, self.h).column(index, count, gap)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The common part, of no size if there is none.
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub fn is_empty(self) -> bool {
        !(self.w > 0.0 && self.h > 0.0)
    }

    /// Moved as little as will bring it inside `outer`.
    pub fn kept_in(self, outer: Self) -> Self {
        let x = self.x.min(outer.right() - self.w).max(outer.x);
        Self::new(x, self.y.min(outer.bottom() - self.h).max(outer.y), self.w, self.h)
    }
}
