//! Definitions as the player holds them: tall cards, strips, round tokens and tooltips.

use super::{Temper, peg};
use crate::hook::{self, Catalog, Choice, Def, Kind, Rarity, Table};
use crate::math::Vec2;
use crate::view::canvas::{Canvas, Color, Path, Pen, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::Tip;
use std::borrow::Cow;

impl From<hook::Color> for Color {
    fn from(hook::Color([r, g, b]): hook::Color) -> Self {
        Self([r, g, b, 255])
    }
}

/// A definition's colour. One that has none gets one of the inks, by its id.
pub fn color_of(def: &Def) -> Color {
    const INKS: [Color; 6] = [SKY, TOMATO, BRASS, MINT, PLUM, Color::hex(0xf277a8)];
    def.color.map_or_else(|| INKS[(scatter(def.id.as_str(), 0) * 6.0) as usize], Color::from)
}

pub fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Common => Color::hex(0xc9a577),
        Rarity::Uncommon => MINT,
        Rarity::Rare => SKY,
        Rarity::Legendary => PLUM,
    }
}

/// What the canvas calls an icon that `def` names. A file's name starts with its mod's.
pub fn icon_name<'a>(def: &Def, icon: &'a str) -> Cow<'a, str> {
    if icon.contains('.') { format!("{}/{icon}", def.id.mod_id()).into() } else { icon.into() }
}

pub(super) fn icon_of(def: &Def) -> Cow<'_, str> {
    let icon = def.icon.as_deref().unwrap_or(match def.kind {
        Kind::Perk => "bookmarklet",
        Kind::Upgrade => "hammer-nails",
        Kind::Kit => "swap-bag",
        Kind::Board => "compass",
        Kind::Shop => "shop",
        Kind::Difficulty => "flame",
        Kind::Mode => "play",
        Kind::Bucket => "down",
        _ => "sparkles",
    });
    icon_name(def, icon)
}

/// A definition with its text filled in.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    pub def: &'a Def,
    pub text: String,
    /// Why it is not working, in a word and in a sentence.
    pub trouble: Option<(&'static str, &'static str)>,
}

impl<'a> Card<'a> {
    /// As it is outside any run. For live values see [`crate::view::Scene::card`].
    pub fn new(def: &'a Def, catalog: &Catalog) -> Self {
        Self { def, text: catalog.text(def, &Table::EMPTY, 1.0), trouble: None }
    }

    /// Such as "Rare trinket", and the colour of its frame.
    pub fn sort(&self) -> (String, Color) {
        let (kind, rarity) = (self.def.kind, self.def.rarity);
        let (mut name, color) = match kind {
            Kind::Trinket => (format!("{} {}", rarity.name(), kind.name()), rarity_color(rarity)),
            Kind::Boss => (kind.name().into(), TOMATO),
            kind if kind.is_goods() => (kind.name().into(), rarity_color(rarity)),
            kind => (kind.name().into(), DUSK),
        };
        name[..1].make_ascii_uppercase();
        (name, color)
    }

    pub fn tip(&self) -> Tip {
        let tip = Tip { tag: Some(self.sort()), ..Tip::new(&self.def.name, &self.text) };
        tip.warning(self.trouble.map(|(_, why)| why))
    }
}

/// The definition's picture, `size` across, on whatever is beneath.
fn emblem(pen: &mut Pen, def: &Def, center: Vec2, size: f64) {
    match def.kind {
        Kind::Ball => pen.placed(center, 1.0, 0.0, |pen| peg::ball(pen, Some(def), size * 0.44)),
        Kind::Peg => pen.placed(center, 1.0, 0.0, |pen| peg::specimen(pen, def, size * 0.42)),
        Kind::Boss => {}
        _ => {
            let line = Some(((size * 0.04).max(1.2), INK));
            pen.icon(&icon_of(def), center + Vec2::new(0.0, size * 0.04), size, INK, line);
            pen.icon(&icon_of(def), center, size, PAPER, line);
        }
    }
}

/// The emblem on a sunburst in the definition's colour.
fn picture(pen: &mut Pen, def: &Def, rect: Rect, radius: f64) {
    let behind = matches!(def.kind, Kind::Ball | Kind::Peg | Kind::Boss);
    let color = color_of(def).mix(NIGHT, if behind { 0.62 } else { 0.08 });
    let window = Path::rect(rect, radius);
    pen.outlined(&window, color, 2.0, INK);
    pen.clipped(&window, |pen| {
        sunburst(pen, rect.center(), 10, rect.w + rect.h, PAPER.alpha(0.16));
        halftone(pen, Rect { y: rect.center().y, h: rect.h / 2.0, ..rect }, 8.0, INK.alpha(0.2));
    });
    emblem(pen, def, rect.center(), rect.w.min(rect.h) * 0.76);
}

/// One to four diamonds, so that rarity is not told by colour alone.
fn pips(pen: &mut Pen, def: &Def, center: Vec2) {
    let count = if def.kind.is_goods() { def.rarity as usize + 1 } else { 0 };
    for pip in 0..count {
        let at = center + Vec2::new((pip as f64 - (count - 1) as f64 / 2.0) * 12.0, 0.0);
        pen.outlined(&Path::star(at, 2, 5.0, 4.0), if count == 4 { BRASS } else { PAPER }, 1.8, INK);
    }
}

/// All that [`picture`] and [`pips`] depend on.
fn likeness(def: &Def) -> impl std::hash::Hash {
    (def.id.as_str(), color_of(def), &def.icon, &def.symbol, &def.look, def.rarity as u8)
}

impl Canvas {
    /// A definition's picture alone, in a square of `size`.
    pub fn token(&mut self, def: &Def, center: Vec2, size: f64) {
        self.stamp(center, ("token", likeness(def), size.to_bits()), |pen| match def.kind {
            Kind::Ball | Kind::Peg | Kind::Boss => emblem(pen, def, Vec2::ZERO, size),
            _ => picture(pen, def, Rect::around(Vec2::ZERO, size - 4.0, size - 4.0), size * 0.22),
        });
        self.face_if_boss(def, center, size);
    }

    fn face_if_boss(&mut self, def: &Def, center: Vec2, size: f64) {
        if def.kind == Kind::Boss {
            self.face(def, center, size, Temper::Smug, None);
        }
    }

    /// A tall card: picture, name and text. It suits about 180 by 240.
    pub fn card(&mut self, rect: Rect, card: &Card) {
        let (sort, frame) = card.sort();
        let window = Rect::new(11.0, 11.0, rect.w - 22.0, (rect.h * 0.35).round());
        self.stamp(rect.corner(), ("card", likeness(card.def), rect.local()), |pen| {
            slab(pen, rect.local(), 14.0, frame);
            pen.fill(&Path::rect(rect.local().inset(7.0), 8.0), PAPER);
            picture(pen, card.def, window, 5.0);
            pips(pen, card.def, Vec2::new(rect.w / 2.0, 6.0));
        });
        let window = window.moved(rect.x, rect.y);
        self.face_if_boss(card.def, window.center(), window.h * 0.92);
        let mut below = Rect { y: window.bottom() + 3.0, h: rect.h - window.h - 24.0, ..window };
        self.text(below.cut_top(28.0), &card.def.name, Text::heading(21.0, INK).center());
        self.text(below.cut_top(16.0), &sort, Text::body(13.0, frame.legible_like(INK)).center());
        self.gist(below.pad(0.0, 2.0), &card.text, PRINT.center());
        self.trouble(rect, card);
    }

    /// A wide card: picture, then name and text. Under 60 tall it drops the text, and under 110 wide the name.
    pub fn strip(&mut self, rect: Rect, card: &Card) {
        let side = (rect.h - 18.0).min(rect.w - 18.0).min(62.0);
        let named = rect.w >= 110.0;
        let x = if named { 9.0 } else { (rect.w - side) / 2.0 };
        let window = Rect::new(x, (rect.h - side) / 2.0, side, side);
        self.stamp(rect.corner(), ("strip", likeness(card.def), rect.local()), |pen| {
            slab(pen, rect.local(), 12.0, card.sort().1);
            if named {
                let sheet = Rect::new(side + 15.0, 6.0, rect.w - side - 21.0, rect.h - 12.0);
                pen.fill(&Path::rect(sheet, 6.0), PAPER);
            }
            picture(pen, card.def, window, side * 0.14);
            if side > 50.0 {
                pips(pen, card.def, window.at(0.5, 1.0) + Vec2::new(0.0, 2.0));
            }
        });
        self.face_if_boss(card.def, rect.corner() + window.center(), side);
        if named {
            let mut words =
                Rect::new(rect.x + side + 22.0, rect.y + 7.0, rect.w - side - 33.0, rect.h - 14.0);
            let name = if rect.h < 60.0 || card.text.is_empty() { words } else { words.cut_top(22.0) };
            self.text(name, &card.def.name, Text::heading(19.0, INK));
            if name != words {
                self.gist(words, &card.text, Text::body(15.0, INK).rich());
            }
        }
        self.trouble(rect, card);
    }

    fn trouble(&mut self, rect: Rect, card: &Card) {
        if let Some((word, _)) = card.trouble {
            self.fill(rect, 12.0, INK.alpha(0.5));
            self.stamp(
                rect.corner() + Vec2::new(rect.w.min(80.0), rect.h.min(90.0)) / 2.0,
                ("trouble", word),
                |pen| {
                    pen.placed(Vec2::ZERO, 1.0, -0.2, |pen| {
                        let label = Rect::around(Vec2::ZERO, 64.0, 22.0);
                        pen.outlined(&Path::rect(label, 4.0), TOMATO, 2.0, INK);
                        pen.text(label, word, Text::heading(16.0, PAPER).center());
                    });
                },
            );
        }
    }
}
