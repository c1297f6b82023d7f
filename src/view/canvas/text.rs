//! Text layout. Text is always given a box: it wraps, then shrinks, and only then is cut short.

use super::art::{Art, Mark};
use super::cache::{Cache, digest};
use super::{Color, Keywords, Rect};
use crate::math::Vec2;
use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    Alignment, FontContext, FontFamily, Layout, LayoutContext, LineHeight, OverflowWrap,
    PositionedLayoutItem, StyleProperty,
};
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use vello_cpu::Glyph;

/// Text shrinks no further than this, in logical units.
const SMALLEST: f64 = 10.0;
/// Characters past this many are never laid out.
const LONGEST: usize = 2000;

/// How text looks and where it sits in its box. By default: at the left, centred vertically.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub(super) size: f64,
    heading: bool,
    color: Color,
    /// Halves of the spare width on the left.
    across: u8,
    top: bool,
    outline: Option<Color>,
    keywords: bool,
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let flags = [self.heading.into(), self.across, self.top.into(), self.keywords.into()];
        (self.size.to_bits(), flags, self.color, self.outline).hash(state);
    }
}

impl Text {
    /// The reading face, at a size in logical units.
    pub const fn body(size: f64, color: Color) -> Self {
        Self { size, heading: false, color, across: 0, top: false, outline: None, keywords: false }
    }

    /// The poster face, for names and numbers.
    pub const fn heading(size: f64, color: Color) -> Self {
        Self { heading: true, ..Self::body(size, color) }
    }

    pub const fn center(self) -> Self {
        Self { across: 1, ..self }
    }

    pub const fn right(self) -> Self {
        Self { across: 2, ..self }
    }

    pub const fn top(self) -> Self {
        Self { top: true, ..self }
    }

    /// With a line around it and a drop beneath, so that it reads on any picture.
    pub const fn outlined(self, line: Color) -> Self {
        Self { outline: Some(line), ..self }
    }

    /// With [`Keywords`] coloured.
    pub const fn rich(self) -> Self {
        Self { keywords: true, ..self }
    }
}

/// Laid-out text. Its art has the top left of the text at the origin.
pub(super) struct Block {
    pub art: Arc<Art>,
    pub size: Vec2,
    pub font_size: f64,
    /// Some of it did not fit.
    pub cut: bool,
}

impl Block {
    pub fn place(&self, rect: Rect, style: Text) -> Rect {
        let x = rect.x + (rect.w - self.size.x) * f64::from(style.across) / 2.0;
        let y = if style.top { rect.y } else { rect.y + (rect.h - self.size.y) / 2.0 };
        Rect::new(x, y, self.size.x, self.size.y)
    }
}

pub(super) struct Fonts {
    fonts: FontContext,
    scratch: LayoutContext<Color>,
    blocks: Cache<Arc<Block>>,
    pub keywords: Keywords,
    /// Part of every key: raising it forgets all cached pictures.
    pub edition: u64,
}

impl Fonts {
    pub fn new() -> Self {
        let mut fonts = FontContext::new();
        let faces: [(&str, &'static [u8]); 2] = [
            ("heading", include_bytes!("../../../assets/fonts/LilitaOne.ttf")),
            ("body", include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf")),
        ];
        for (name, bytes) in faces {
            let info = FontInfoOverride { family_name: Some(name), ..Default::default() };
            fonts.collection.register_fonts(Blob::new(Arc::new(bytes)), Some(info));
        }
        let keywords = Keywords::default();
        Self { fonts, scratch: LayoutContext::new(), blocks: Cache::new(60_000), keywords, edition: 0 }
    }

    /// Lays `text` out as large as fits `w` by `h`, up to the style's size.
    pub fn fit(&mut self, text: &str, style: Text, w: f64, h: f64) -> Arc<Block> {
        let key = digest((self.edition, text, style, w.to_bits(), h.to_bits()));
        if let Some(block) = self.blocks.get(key) {
            return block;
        }
        let end = text.char_indices().nth(LONGEST).map_or(text.len(), |(at, _)| at);
        let (mut shown, mut size) = (text[..end].to_owned(), style.size);
        let layout = loop {
            let smallest = size <= SMALLEST;
            let layout = self.lay_out(&shown, style, size, w, smallest);
            let excess = (f64::from(layout.width()) / w).max(f64::from(layout.height()) / h);
            if excess <= 1.005 || shown.chars().nth(1).is_none() && smallest {
                break layout;
            } else if smallest {
                let keep = (shown.chars().count() as f64 / excess.clamp(1.0, 4.0)) as usize;
                shown = shown.chars().take(keep.saturating_sub(2)).chain(['…']).collect();
            } else {
                size = (size * 0.93).max(SMALLEST);
            }
        };
        let block = Block {
            art: Art::new(key, marks(&layout, style, size, w)),
            size: Vec2::new(layout.width().into(), layout.height().into()),
            font_size: size,
            cut: shown != text,
        };
        self.blocks.insert(key, Arc::new(block), 20 + shown.len())
    }

    fn lay_out(&mut self, text: &str, style: Text, size: f64, w: f64, split_words: bool) -> Layout<Color> {
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, text, 1.0, false);
        let (family, leading) = if style.heading { ("heading, body", 1.05) } else { ("body", 1.2) };
        builder.push_default(StyleProperty::FontFamily(FontFamily::Source(family.into())));
        builder.push_default(StyleProperty::FontSize(size as f32));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(leading)));
        builder.push_default(StyleProperty::Brush(style.color));
        if style.heading {
            builder.push_default(StyleProperty::LetterSpacing(size as f32 * 0.02));
        }
        if split_words {
            builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        }
        if style.keywords {
            for (range, color) in self.keywords.find(text) {
                builder.push(StyleProperty::Brush(color.legible_like(style.color)), range);
            }
        }
        let mut layout = builder.build(text);
        let alignment = [Alignment::Left, Alignment::Center, Alignment::Right][usize::from(style.across)];
        layout.set_alignment(alignment, Default::default());
        layout.break_all_lines(Some(w.max(1.0) as f32));
        layout
    }
}

fn marks(layout: &Layout<Color>, style: Text, size: f64, w: f64) -> Vec<Mark> {
    let left = (w as f32 - layout.width()).max(0.0) * f32::from(style.across) / 2.0;
    let line = (size * 0.2).clamp(3.5, 14.0);
    let edges =
        style.outline.into_iter().flat_map(|ink| [(Some(ink), line, line * 0.45), (Some(ink), line, 0.0)]);
    let mut marks = Vec::new();
    for (ink, stroke, drop) in edges.chain([(None, 0.0, 0.0)]) {
        for item in layout.lines().flat_map(|line| line.items().collect::<Vec<_>>()) {
            let PositionedLayoutItem::GlyphRun(run) = item else { continue };
            let glyphs =
                run.positioned_glyphs().map(|g| Glyph { id: g.id, x: g.x - left, y: g.y + drop as f32 });
            marks.push(Mark::Glyphs {
                font: run.run().font().clone(),
                size: run.run().font_size(),
                glyphs: glyphs.collect(),
                color: ink.unwrap_or(run.style().brush),
                stroke,
            });
        }
    }
    marks
}
