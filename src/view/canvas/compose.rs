//! Puts a canvas on a frame, repainting only the tiles whose contents changed since the last one.

use super::blit::{Patch, Shape};
use super::cache::mix;
use super::sprite::Sprites;
use super::{Canvas, Figure, Item, Rect, Viewport};
use crate::math::Vec2;
use vello_cpu::kurbo::{self, Affine};

/// The side of a tile, in pixels.
const TILE: i32 = 32;

/// Remembers the last frame, and the sprites that made it.
pub struct Compositor {
    sprites: Sprites,
    viewport: Viewport,
    /// A digest of what each tile shows.
    tiles: Vec<u64>,
    /// The address of the buffer that holds those tiles.
    buffer: usize,
}

impl Default for Compositor {
    fn default() -> Self {
        Self { sprites: Sprites::new(0), viewport: Viewport::new(0, 0), tiles: Vec::new(), buffer: 0 }
    }
}

impl Compositor {
    /// Brings `rgba` up to date. The buffer of the last call must be as that call left it, or zeroed;
    /// any other is painted whole. One of the wrong length is left alone.
    pub fn draw(&mut self, canvas: &Canvas, rgba: &mut [u8]) {
        let viewport = canvas.viewport;
        let (width, height) = (viewport.width as i32, viewport.height as i32);
        if rgba.is_empty() || rgba.len() != width as usize * height as usize * 4 {
            return;
        }
        if viewport != self.viewport {
            (self.viewport, self.sprites) = (viewport, Sprites::new(rgba.len()));
            self.tiles.clear();
        }
        if std::mem::replace(&mut self.buffer, rgba.as_ptr() as usize) != self.buffer || rgba[3] != 255 {
            self.tiles.clear();
        }

        let whole = Patch { x0: 0, y0: 0, x1: width, y1: height };
        let (columns, rows) = ((width + TILE - 1) / TILE, (height + TILE - 1) / TILE);
        let mut tiles = vec![0; (columns * rows) as usize];
        let mut shapes = Vec::with_capacity(canvas.items.len());
        for item in &canvas.items {
            let (shape, patch) = self.shape(item);
            let clip =
                item.clip.map_or(Some(whole), |clip| whole.intersect(patch_of(self.pixels(clip).round())));
            let Some(patch) = clip.and_then(|clip| clip.intersect(patch)) else { continue };
            for row in patch.y0 / TILE..=(patch.y1 - 1) / TILE {
                let (first, last) = (row * columns + patch.x0 / TILE, row * columns + (patch.x1 - 1) / TILE);
                tiles[first as usize..=last as usize]
                    .iter_mut()
                    .for_each(|tile| *tile = mix(*tile, item.digest));
            }
            shapes.push((shape, patch));
        }

        let frame = rgba.as_chunks_mut().0;
        for row in 0..rows {
            let stale = |column: &i32| {
                let index = (row * columns + column) as usize;
                self.tiles.get(index) != Some(&tiles[index])
            };
            let mut column = 0;
            while let Some(start) = (column..columns).find(stale) {
                column = (start..columns).find(|column| !stale(column)).unwrap_or(columns);
                let run = Patch { x0: start * TILE, y0: row * TILE, x1: column * TILE, y1: (row + 1) * TILE };
                for (shape, patch) in &shapes {
                    if let Some(patch) = patch.intersect(run) {
                        shape.draw(frame, width as usize, patch);
                    }
                }
            }
        }
        self.tiles = tiles;
    }

    fn pixels(&self, rect: Rect) -> kurbo::Rect {
        let (a, b) = (self.viewport.to_pixels(rect.corner()), self.viewport.to_pixels(rect.at(1.0, 1.0)));
        kurbo::Rect::new(a.x, a.y, b.x, b.y)
    }

    fn shape(&mut self, item: &Item) -> (Shape, Patch) {
        let (viewport, scale) = (self.viewport, self.viewport.scale);
        let at = |point: Vec2| {
            let point = viewport.to_pixels(point);
            [point.x as f32, point.y as f32]
        };
        let length = |length: f64| (length * scale) as f32;
        let color = item.color.premultiplied();
        let (shape, bounds) = match item.figure {
            Figure::Art { ref art, place, snap } => {
                let opacity = (u32::from(item.color.0[3]) * 256 + 127) / 255;
                let [a, b, c, d, x, y] = place.as_coeffs();
                let origin = viewport.to_pixels(Vec2::new(x, y));
                // Art much larger than the frame, such as a mod's giant peg, gets fewer pixels than it covers.
                let (size, frame) =
                    (art.bounds.size() * scale, f64::from(viewport.width.max(viewport.height)));
                let finest = (1.25 * frame).clamp(512.0, 8000.0) / size.max_side();
                if snap && finest >= 1.0 && [a, b, c, d] == [1.0, 0.0, 0.0, 1.0] {
                    let sprite = self.sprites.get(art, scale);
                    let whole = |value: f64| value.round().clamp(-1e6, 1e6) as i32;
                    let (x, y) = (whole(origin.x) + sprite.offset.0, whole(origin.y) + sprite.offset.1);
                    let patch =
                        Patch { x0: x, y0: y, x1: x + sprite.width as i32, y1: y + sprite.height as i32 };
                    return (Shape::Copy { sprite, x, y, opacity }, patch);
                }
                // Much enlarged, a sprite of the usual size would blur.
                let detail = finest.min(if place.determinant().abs() > 1.7 { 2.0 } else { 1.0 });
                let sprite = self.sprites.get(art, scale * detail);
                let forward = Affine::new([a, b, c, d, origin.x, origin.y])
                    * Affine::scale(1.0 / detail)
                    * Affine::translate((f64::from(sprite.offset.0), f64::from(sprite.offset.1)));
                let page = kurbo::Rect::new(0.0, 0.0, sprite.width as f64, sprite.height as f64);
                let patch = patch_of(forward.transform_rect_bbox(page).expand());
                return (Shape::Warp { sprite, inverse: forward.inverse(), opacity }, patch);
            }
            Figure::Box { rect, radius } => {
                let (half, radius) = ([length(rect.w / 2.0), length(rect.h / 2.0)], length(radius));
                (Shape::Box { center: at(rect.center()), half, radius, color }, rect)
            }
            Figure::Line { from, to, radius } => {
                let span = Rect::around((from + to) * 0.5, (to.x - from.x).abs(), (to.y - from.y).abs());
                (
                    Shape::Line { from: at(from), to: at(to), radius: length(radius), color },
                    span.inset(-radius),
                )
            }
            Figure::Ring { center, radius, width } => {
                let side = 2.0 * radius + width;
                let (radius, half_width) = (length(radius), length(width / 2.0));
                (
                    Shape::Ring { center: at(center), radius, half_width, color },
                    Rect::around(center, side, side),
                )
            }
        };
        (shape, patch_of(self.pixels(bounds).inflate(0.5, 0.5).expand()))
    }
}

fn patch_of(rect: kurbo::Rect) -> Patch {
    Patch { x0: rect.x0 as i32, y0: rect.y0 as i32, x1: rect.x1 as i32, y1: rect.y1 as i32 }
}
