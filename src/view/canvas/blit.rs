//! The inner loops: sprites and plain shapes blended into a patch of the frame.

use super::sprite::Sprite;
use vello_cpu::kurbo::{Affine, Point};

/// Whole pixels, from `x0, y0` up to but not including `x1, y1`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl Patch {
    pub fn intersect(self, other: Self) -> Option<Self> {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        let (x1, y1) = (self.x1.min(other.x1), self.y1.min(other.y1));
        (x0 < x1 && y0 < y1).then_some(Self { x0, y0, x1, y1 })
    }
}

/// A shape in pixels. Colours are premultiplied, and opacities run to 256.
pub(super) enum Shape {
    /// With its top left pixel at `x, y`.
    Copy {
        sprite: std::sync::Arc<Sprite>,
        x: i32,
        y: i32,
        opacity: u32,
    },
    /// `inverse` takes frame pixels to the sprite's.
    Warp {
        sprite: std::sync::Arc<Sprite>,
        inverse: Affine,
        opacity: u32,
    },
    Box {
        center: [f32; 2],
        half: [f32; 2],
        radius: f32,
        color: u32,
    },
    Line {
        from: [f32; 2],
        to: [f32; 2],
        radius: f32,
        color: u32,
    },
    Ring {
        center: [f32; 2],
        radius: f32,
        half_width: f32,
        color: u32,
    },
}

#[inline(always)]
fn dim(pixel: u32, by: u32) -> u32 {
    ((pixel & 0x00ff_00ff).wrapping_mul(by) >> 8 & 0x00ff_00ff)
        | ((pixel >> 8 & 0x00ff_00ff).wrapping_mul(by) & 0xff00_ff00)
}

#[inline(always)]
fn over(under: &mut [u8; 4], pixel: u32) {
    let kept = dim(u32::from_le_bytes(*under), 256u32.wrapping_sub(pixel >> 24));
    *under = (kept.wrapping_add(pixel) | 0xff00_0000).to_le_bytes();
}

#[inline(always)]
fn between(a: u32, b: u32, towards: u32) -> u32 {
    dim(a, 256 - towards).wrapping_add(dim(b, towards))
}

/// Paints each pixel by how far its centre lies outside the shape.
#[inline(always)]
fn shade(row: &mut [[u8; 4]], x0: i32, color: u32, distance: impl Fn(f32) -> f32) {
    for (i, under) in row.iter_mut().enumerate() {
        let cover = (0.5 - distance((x0 + i as i32) as f32 + 0.5)).clamp(0.0, 1.0);
        if cover > 0.0 {
            over(under, dim(color, (cover * 256.0) as u32));
        }
    }
}

impl Shape {
    /// `patch` must lie inside both the frame and the shape's bounds.
    pub fn draw(&self, frame: &mut [[u8; 4]], width: usize, patch: Patch) {
        for y in patch.y0..patch.y1 {
            let row = &mut frame[y as usize * width..][patch.x0 as usize..patch.x1 as usize];
            self.draw_row(row, patch.x0, y);
        }
    }

    fn draw_row(&self, row: &mut [[u8; 4]], x0: i32, y: i32) {
        let middle = y as f32 + 0.5;
        match *self {
            Self::Copy { ref sprite, x, y: top, opacity } => {
                copy_row(row, sprite, (x0 - x) as usize, (y - top) as usize, opacity);
            }
            Self::Warp { ref sprite, inverse, opacity } => warp_row(row, sprite, inverse, x0, y, opacity),
            Self::Box { center, half, radius, color } => {
                let dy = (middle - center[1]).abs() - half[1] + radius;
                let distance = |x: f32| {
                    let dx = (x - center[0]).abs() - half[0] + radius;
                    (dx.max(0.0).powi(2) + dy.max(0.0).powi(2)).sqrt() + dx.max(dy).min(0.0) - radius
                };
                // Between the corners the cover is the same all along the row.
                let flat = (half[0] - radius - 1.0).max(0.0);
                let index = |x: f32| ((x - x0 as f32) as usize).min(row.len());
                let (start, end) = (index(center[0] - flat + 1.0), index(center[0] + flat));
                let (start, end) = (start.min(end), end);
                let even = dim(color, ((0.5 - distance(center[0])).clamp(0.0, 1.0) * 256.0) as u32);
                shade(&mut row[..start], x0, color, distance);
                row[start..end].iter_mut().for_each(|under| over(under, even));
                shade(&mut row[end..], x0 + end as i32, color, distance);
            }
            Self::Line { from, to, radius, color } => {
                let (dx, dy, py) = (to[0] - from[0], to[1] - from[1], middle - from[1]);
                let per_length = 1.0 / (dx * dx + dy * dy).max(1e-6);
                // Only the stretch of the line within reach of this row can touch it.
                let reach = radius + 1.0;
                let x_at = |y: f32| from[0] + dx * (y / dy).clamp(0.0, 1.0);
                let (a, b) =
                    if dy.abs() > 1.0 { (x_at(py - reach), x_at(py + reach)) } else { (from[0], to[0]) };
                let index = |x: f32| ((x - x0 as f32) as usize).min(row.len());
                let (start, end) = (index(a.min(b) - reach), index(a.max(b) + reach + 1.0));
                shade(&mut row[start.min(end)..end], x0 + start as i32, color, |x| {
                    let px = x - from[0];
                    let along = ((px * dx + py * dy) * per_length).clamp(0.0, 1.0);
                    ((px - dx * along).powi(2) + (py - dy * along).powi(2)).sqrt() - radius
                });
            }
            Self::Ring { center, radius, half_width, color } => {
                let dy2 = (middle - center[1]).powi(2);
                let chord = |radius: f32| (radius.max(0.0).powi(2) - dy2).max(0.0).sqrt();
                let (inner, outer) =
                    (chord(radius - half_width - 1.0), chord(radius + half_width + 1.0) + 1.0);
                let length = row.len();
                let index = |x: f32| ((center[0] + x - x0 as f32) as usize).min(length);
                for (start, end) in [(index(-outer), index(-inner)), (index(inner), index(outer))] {
                    shade(&mut row[start.min(end)..end], x0 + start as i32, color, |x| {
                        (((x - center[0]).powi(2) + dy2).sqrt() - radius).abs() - half_width
                    });
                }
            }
        }
    }
}

fn copy_row(row: &mut [[u8; 4]], sprite: &Sprite, left: usize, y: usize, opacity: u32) {
    let source = &sprite.pixels()[y * sprite.width..][..sprite.width];
    for span in sprite.spans(y) {
        let (start, end) = (span.start.max(left), span.end.min(left + row.len()));
        if start >= end {
            continue;
        }
        let (target, source) = (&mut row[start - left..end - left], &source[start..end]);
        if span.opaque && opacity == 256 {
            target.copy_from_slice(source);
        } else if opacity == 256 {
            target.iter_mut().zip(source).for_each(|(under, pixel)| over(under, u32::from_le_bytes(*pixel)));
        } else {
            let faded = source.iter().map(|pixel| dim(u32::from_le_bytes(*pixel), opacity));
            target.iter_mut().zip(faded).for_each(|(under, pixel)| over(under, pixel));
        }
    }
}

/// Bilinear sampling, stepped in 16.16 fixed point.
fn warp_row(row: &mut [[u8; 4]], sprite: &Sprite, inverse: Affine, x0: i32, y: i32, opacity: u32) {
    let fixed = |value: f64| (value * 65536.0) as i64;
    let start = inverse * Point::new(f64::from(x0) + 0.5, f64::from(y) + 0.5);
    let (mut u, mut v) = (fixed(start.x - 0.5), fixed(start.y - 0.5));
    let [du, dv, ..] = inverse.as_coeffs().map(fixed);
    let (pixels, width) = (sprite.pixels(), sprite.width);
    for under in row {
        let (column, line) = ((u >> 16) as usize, (v >> 16) as usize);
        if column < width - 1 && line < sprite.height - 1 {
            let at = line * width + column;
            let [a, b, c, d] =
                [at, at + 1, at + width, at + width + 1].map(|i| u32::from_le_bytes(pixels[i]));
            let (across, down) = ((u >> 8 & 255) as u32, (v >> 8 & 255) as u32);
            if a == b && c == d && a == c {
                if a != 0 {
                    over(under, dim(a, opacity));
                }
            } else {
                over(under, dim(between(between(a, b, across), between(c, d, across), down), opacity));
            }
        }
        (u, v) = (u.wrapping_add(du), v.wrapping_add(dv));
    }
}
