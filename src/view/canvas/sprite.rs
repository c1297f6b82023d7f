//! Turns art into pixels, once for each size. The only place that drives vello_cpu.

use super::art::{Art, Mark, solid};
use super::cache::{Cache, digest};
use std::sync::Arc;
use vello_cpu::kurbo::{Affine, Stroke};
use vello_cpu::peniko::Fill;
use vello_cpu::{PixmapMut, RenderContext, ResetOptions, Resources};

/// Bytes of sprites in a generation, beyond two frames' worth.
const BUDGET: usize = 24 << 20;
const LONGEST_SIDE: f64 = 8192.0;
/// Pixels are classed as clear, opaque or mixed this many at a time.
const GROUP: usize = 8;

/// A stretch of one row that is not clear.
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    pub opaque: bool,
}

/// Premultiplied pixels with a clear border.
pub(super) struct Sprite {
    /// Where the top left pixel lies from the art's origin.
    pub offset: (i32, i32),
    pub width: usize,
    pub height: usize,
    bytes: Vec<u8>,
    spans: Vec<Span>,
    /// For each row, and one more, the index of its first span.
    first_spans: Vec<usize>,
}

impl Sprite {
    /// Row by row, and then a clear row and a few pixels more, so that neighbours can be read at the edge.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    pub fn spans(&self, row: usize) -> &[Span] {
        &self.spans[self.first_spans[row]..self.first_spans[row + 1]]
    }
}

pub(super) struct Sprites {
    context: RenderContext,
    resources: Resources,
    cache: Cache<Arc<Sprite>>,
}

impl Sprites {
    /// For frames of `frame_bytes`.
    pub fn new(frame_bytes: usize) -> Self {
        let cache = Cache::new(BUDGET + 2 * frame_bytes);
        Self { context: RenderContext::new(1, 1), resources: Resources::new(), cache }
    }

    /// `scale` is pixels to the logical unit.
    pub fn get(&mut self, art: &Art, scale: f64) -> Arc<Sprite> {
        let key = digest((art.key, scale.to_bits()));
        self.cache.get(key).unwrap_or_else(|| {
            let sprite = self.rasterize(art, scale);
            let weight = sprite.bytes.len() + 256;
            self.cache.insert(key, Arc::new(sprite), weight)
        })
    }

    fn rasterize(&mut self, art: &Art, scale: f64) -> Sprite {
        let bounds = art.bounds.scale_from_origin(scale).expand().inflate(1.0, 1.0);
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| (side.min(LONGEST_SIDE) as u16).max(2));
        self.context.reset_with(ResetOptions { size: Some((width, height)), shrink: false });
        self.draw(&art.marks, Affine::translate((-bounds.x0, -bounds.y0)) * Affine::scale(scale));
        self.context.flush();
        let area = usize::from(width) * usize::from(height) * 4;
        let mut bytes = vec![0; area + (usize::from(width) + 4) * 4];
        if let Some(target) = PixmapMut::new(width, height, &mut bytes[..area]) {
            self.context.render(target, &mut self.resources);
        }

        let (width, height) = (usize::from(width), usize::from(height));
        let (mut spans, mut first_spans) = (Vec::<Span>::new(), vec![0]);
        for row in bytes[..area].as_chunks::<4>().0.chunks(width) {
            for (index, group) in row.chunks(GROUP).enumerate() {
                let words = group.iter().map(|pixel| u32::from_le_bytes(*pixel));
                let (any, all) = words.fold((0, !0), |(any, all), word| (any | word, all & word));
                let (start, end, opaque) = (index * GROUP, index * GROUP + group.len(), all >> 24 == 255);
                match spans.last_mut() {
                    _ if any == 0 => {}
                    Some(last) if last.end == start && last.opaque == opaque && index > 0 => last.end = end,
                    _ => spans.push(Span { start, end, opaque }),
                }
            }
            // An empty span keeps the next row from joining this one's last.
            spans.push(Span { start: 0, end: 0, opaque: true });
            first_spans.push(spans.len());
        }
        Sprite { offset: (bounds.x0 as i32, bounds.y0 as i32), width, height, bytes, spans, first_spans }
    }

    fn draw(&mut self, marks: &[Mark], place: Affine) {
        for mark in marks {
            let context = &mut self.context;
            context.set_transform(place);
            context.set_fill_rule(Fill::NonZero);
            match mark {
                Mark::Fill { path, paint, even_odd } => {
                    context.set_fill_rule(if *even_odd { Fill::EvenOdd } else { Fill::NonZero });
                    context.set_paint(paint.clone());
                    context.fill_path(path);
                }
                Mark::Stroke { path, width, paint } => {
                    context.set_paint(paint.clone());
                    context.set_stroke(Stroke::new(*width));
                    context.stroke_path(path);
                }
                Mark::Glyphs { font, size, glyphs, color, stroke } => {
                    context.set_paint(solid(*color));
                    context.set_stroke(Stroke::new(*stroke));
                    let run = context.glyph_run(&mut self.resources, font).font_size(*size).hint(false);
                    let glyphs = glyphs.iter().copied();
                    // The only failure is a glyph that came out blank, and the rest are still drawn.
                    let _ = if *stroke > 0.0 { run.stroke_glyphs(glyphs) } else { run.fill_glyphs(glyphs) };
                }
                Mark::Clipped(path, inside) => {
                    context.push_clip_path(path);
                    self.draw(inside, place);
                    self.context.pop_clip();
                }
                Mark::Nested(art, inner) => self.draw(&art.marks, place * *inner),
            }
        }
    }
}
