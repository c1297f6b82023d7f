//! The inner loops: sprites and plain shapes blended into a patch of the frame, four pixels at a time.

use super::sprite::Sprite;
use bytemuck::cast;
use vello_cpu::kurbo::{Affine, Point};
use wide::{CmpGt, f32x4, i32x4, u16x8, u32x4};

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

/// Each pixel times its `by`, in 256ths.
#[inline(always)]
fn dim(pixels: u32x4, by: u32x4) -> u32x4 {
    let (pixels, by): (u16x8, u16x8) = (cast(pixels), cast(by | (by << 16)));
    cast((((pixels & u16x8::splat(0xff)) * by) >> 8) | (((pixels >> 8) * by) & u16x8::splat(0xff00)))
}

#[inline(always)]
fn between(a: u32x4, b: u32x4, towards: u32x4) -> u32x4 {
    dim(a, u32x4::splat(256) - towards) + dim(b, towards)
}

#[inline(always)]
fn length(x: f32x4, y: f32x4) -> f32x4 {
    (x * x + y * y).sqrt()
}

#[inline(always)]
fn within(value: f32x4, most: f32) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(most.into())
}

/// `first` and the three numbers after it.
#[inline(always)]
fn lanes(first: f32) -> f32x4 {
    first + f32x4::new([0.0, 1.0, 2.0, 3.0])
}

/// A stretch of one row of the frame.
struct Row<'a> {
    /// From its first pixel to the end of the frame, so that its last few can be read as four.
    pixels: &'a mut [[u8; 4]],
    length: usize,
    x0: i32,
}

impl Row<'_> {
    /// The place in the row of a frame's `x`, or the nearer end.
    #[inline(always)]
    fn place(&self, x: f32) -> usize {
        ((x - self.x0 as f32) as i32).clamp(0, self.length as i32) as usize
    }

    /// Lays `paint` over the places from `start` to `end`. It gives the four pixels from a place on.
    #[inline(always)]
    fn blend(&mut self, start: usize, end: usize, paint: impl Fn(usize) -> u32x4) {
        let over = |under: &mut [[u8; 4]; 4], pixels: u32x4| {
            let kept = dim(cast(*under), u32x4::splat(256) - (pixels >> 24));
            *under = cast((kept + pixels) | u32x4::splat(0xff00_0000));
        };
        let mut place = start;
        while place < end {
            let wanted = i32x4::splat((end - place) as i32).cmp_gt(i32x4::new([0, 1, 2, 3]));
            let (pixels, rest) = (paint(place) & cast::<_, u32x4>(wanted), &mut self.pixels[place..]);
            if let Some(under) = rest.first_chunk_mut() {
                over(under, pixels);
            } else {
                let mut under = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or_default());
                over(&mut under, pixels);
                rest.copy_from_slice(&under[..rest.len()]);
            }
            place += 4;
        }
    }

    /// Paints each pixel by how far its centre, at some x, lies outside the shape.
    #[inline(always)]
    fn shade(&mut self, start: usize, end: usize, color: u32, distance: impl Fn(f32x4) -> f32x4) {
        let x0 = self.x0;
        self.blend(start, end, |place| covered(color, distance(lanes((x0 + place as i32) as f32 + 0.5))));
    }

    /// `left` is the column of the sprite at which the row begins.
    #[inline(always)]
    fn copy(&mut self, sprite: &Sprite, left: usize, y: usize, opacity: u32) {
        let source = &sprite.pixels()[y * sprite.width + left..];
        for span in sprite.spans(y) {
            let (start, end) =
                (span.start.saturating_sub(left), span.end.saturating_sub(left).min(self.length));
            let four = |place: usize| cast(source[place..].first_chunk::<4>().copied().unwrap_or_default());
            if opacity < 256 {
                self.blend(start, end, |place| dim(four(place), u32x4::splat(opacity)));
            } else if !span.opaque {
                self.blend(start, end, four);
            } else if start < end {
                self.pixels[start..end].copy_from_slice(&source[start..end]);
            }
        }
    }

    /// Bilinear sampling. Whatever falls outside the sprite reads its clear border.
    #[inline(always)]
    fn warp(&mut self, sprite: &Sprite, inverse: Affine, y: i32, opacity: u32) {
        let origin = inverse * Point::new(f64::from(self.x0) + 0.5, f64::from(y) + 0.5);
        let [du, dv, ..] = inverse.as_coeffs().map(|step| step as f32);
        let (pixels, width) = (sprite.pixels(), sprite.width);
        let (mut start, mut end) = (0, self.length);
        if dv == 0.0 && du > 0.0 {
            // An upright sprite shows only where the two rows that are read are not clear.
            let line = ((origin.y - 0.5) as usize).min(sprite.height - 2);
            let spans = sprite.spans(line).iter().chain(sprite.spans(line + 1)).filter(|span| span.end > 0);
            let (left, right) = spans.fold((width, 0), |(l, r), span| (l.min(span.start), r.max(span.end)));
            let place = |u: usize, margin: f32| {
                self.place(self.x0 as f32 + (u as f32 + margin - origin.x as f32) / du)
            };
            (start, end) = (place(left, -1.0), (place(right, 1.0) + 1).min(end));
        }
        self.blend(start, end, |place| {
            let fixed = |origin: f64, step: f32, size: usize| -> u32x4 {
                let at = lanes(place as i32 as f32) * step + (origin - 0.5) as f32;
                cast((within(at, (size as i32 - 1) as f32) * 256.0).fast_trunc_int())
            };
            let (u, v) = (fixed(origin.x, du, width), fixed(origin.y, dv, sprite.height));
            let (columns, lines): (u32x4, u32x4) = (u >> 8, v >> 8);
            let [mut a, mut b, mut c, mut d] = [[[0; 4]; 4]; 4];
            for (lane, (column, line)) in columns.to_array().into_iter().zip(lines.to_array()).enumerate() {
                let near = &pixels[line as usize * width + column as usize..][..width + 2];
                (a[lane], b[lane], c[lane], d[lane]) = (near[0], near[1], near[width], near[width + 1]);
            }
            let (across, down) = (u & u32x4::splat(255), v & u32x4::splat(255));
            let mixed = between(between(cast(a), cast(b), across), between(cast(c), cast(d), across), down);
            dim(mixed, u32x4::splat(opacity))
        });
    }
}

/// `color` on pixels whose centres are so far outside a shape.
#[inline(always)]
fn covered(color: u32, distance: f32x4) -> u32x4 {
    dim(u32x4::splat(color), cast((within(0.5 - distance, 1.0) * 256.0).fast_trunc_int()))
}

impl Shape {
    /// `patch` must lie inside both the frame and the shape's bounds.
    pub fn draw(&self, frame: &mut [[u8; 4]], width: usize, patch: Patch) {
        for y in patch.y0..patch.y1 {
            let pixels = &mut frame[y as usize * width + patch.x0 as usize..];
            self.draw_row(Row { pixels, length: (patch.x1 - patch.x0) as usize, x0: patch.x0 }, y);
        }
    }

    #[inline(always)]
    fn draw_row(&self, mut row: Row, y: i32) {
        let middle = y as f32 + 0.5;
        match *self {
            Self::Copy { ref sprite, x, y: top, opacity } => {
                row.copy(sprite, (row.x0 - x) as usize, (y - top) as usize, opacity);
            }
            Self::Warp { ref sprite, inverse, opacity } => row.warp(sprite, inverse, y, opacity),
            Self::Box { center, half, radius, color } => {
                let dy = f32x4::splat((middle - center[1]).abs() - half[1] + radius);
                let distance = |x: f32x4| {
                    let dx = (x - center[0]).abs() - half[0] + radius;
                    let outside = length(dx.fast_max(f32x4::ZERO), dy.fast_max(f32x4::ZERO));
                    outside + dx.fast_max(dy).fast_min(f32x4::ZERO) - radius
                };
                // Between the corners the cover is the same all along the row.
                let flat = (half[0] - radius - 1.0).max(0.0);
                let end = row.place(center[0] + flat);
                let start = row.place(center[0] - flat + 1.0).min(end);
                if start == end {
                    return row.shade(0, row.length, color, distance);
                }
                let even = covered(color, distance(center[0].into()));
                row.shade(0, start, color, distance);
                row.blend(start, end, |_| even);
                row.shade(end, row.length, color, distance);
            }
            Self::Line { from, to, radius, color } => {
                let (dx, dy, py) = (to[0] - from[0], to[1] - from[1], middle - from[1]);
                let per_length = 1.0 / (dx * dx + dy * dy).max(1e-6);
                // Only the stretch of the line within reach of this row can touch it.
                let reach = radius + 1.0;
                let x_at = |y: f32| from[0] + dx * (y / dy).clamp(0.0, 1.0);
                let (a, b) =
                    if dy.abs() > 1.0 { (x_at(py - reach), x_at(py + reach)) } else { (from[0], to[0]) };
                row.shade(row.place(a.min(b) - reach), row.place(a.max(b) + reach + 1.0), color, |x| {
                    let px = x - from[0];
                    let along = within((px * dx + py * dy) * per_length, 1.0);
                    length(px - along * dx, py - along * dy) - radius
                });
            }
            Self::Ring { center, radius, half_width, color } => {
                let dy = middle - center[1];
                let chord = |radius: f32| (radius.max(0.0).powi(2) - dy * dy).max(0.0).sqrt();
                let (inner, outer) =
                    (chord(radius - half_width - 1.0), chord(radius + half_width + 1.0) + 1.0);
                for (start, end) in [(-outer, -inner), (inner, outer)] {
                    row.shade(row.place(center[0] + start), row.place(center[0] + end), color, |x| {
                        (length(x - center[0], dy.into()) - radius).abs() - half_width
                    });
                }
            }
        }
    }
}
