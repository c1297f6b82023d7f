//! The look: a travelling fair's pin table, printed in a few flat inks.
//!
//! Everything solid has an ink line and a hard shadow. Things that the player can own are paper;
//! the furniture around them is night blue. Points are always sky, mult tomato and money brass.

use super::canvas::{Canvas, Color, Path, Pen, Rect, Text};
use super::ui::Ui;
use crate::hook::number;
use crate::math::Vec2;

pub const INK: Color = Color::hex(0x1b1430);
/// Panels.
pub const NIGHT: Color = Color::hex(0x2f2650);
/// Hollows in a panel.
pub const WELL: Color = Color::hex(0x211a3a);
/// Raised parts of a panel, and plain buttons.
pub const DUSK: Color = Color::hex(0x574a8a);
/// Secondary text on a panel.
pub const MIST: Color = Color::hex(0xc0b5e3);
pub const PAPER: Color = Color::hex(0xfdf3dc);
/// Hollows in paper.
pub const KRAFT: Color = Color::hex(0xecd9b0);
/// Secondary text on paper.
pub const SEPIA: Color = Color::hex(0x6f5a52);
pub const WOOD: Color = Color::hex(0xb9683a);
pub const SKY: Color = Color::hex(0x2f9be8);
pub const TOMATO: Color = Color::hex(0xee4f3e);
pub const BRASS: Color = Color::hex(0xffbe33);
pub const MINT: Color = Color::hex(0x2fb37f);
pub const PLUM: Color = Color::hex(0xa55fe0);
pub const CONFETTI: [Color; 5] = [TOMATO, PAPER, SKY, BRASS, MINT];
pub const SHADOW: Color = Color([0x1b, 0x14, 0x30, 0x66]);

/// The thickness of the ink line.
pub const LINE: f64 = 3.0;

/// Reading text on a panel.
pub const BODY: Text = Text::body(17.0, PAPER);
/// A small caption on a panel.
pub const CAPTION: Text = Text::body(15.0, MIST);
/// Reading text on paper, with keywords coloured.
pub const PRINT: Text = Text::body(16.0, INK).rich();

/// Poster lettering that reads on anything.
pub const fn poster(size: f64, color: Color) -> Text {
    Text::heading(size, color).outlined(INK).center()
}

/// An inked, shadowed slab that fills `rect`.
pub fn slab(pen: &mut Pen, rect: Rect, radius: f64, color: Color) {
    pen.fill(&Path::rect(rect.moved(0.0, 6.0), radius), SHADOW);
    pen.fill(&Path::rect(rect, radius), INK);
    pen.fill(&Path::rect(rect.inset(LINE), radius - LINE), color);
}

/// A printer's dot screen whose dots swell from nothing at the top of `rect` to touching at its bottom.
pub fn halftone(pen: &mut Pen, rect: Rect, pitch: f64, color: Color) {
    let mut dots = Path::default();
    let rows = (rect.h * 2.0 / pitch) as usize;
    for row in 1..=rows + 1 {
        let radius = pitch * 0.34 * row as f64 / rows.max(1) as f64;
        for column in 0..=(rect.w / pitch) as usize + 1 {
            let at = Vec2::new(column as f64 - (row % 2) as f64 / 2.0, row as f64 / 2.0);
            dots = dots.and(Path::circle(rect.corner() + at * pitch, radius));
        }
    }
    pen.fill(&dots, color);
}

/// Rays from a point, as wide as the gaps between them.
pub fn sunburst(pen: &mut Pen, center: Vec2, rays: u32, reach: f64, color: Color) {
    for ray in 0..rays {
        let edge =
            |side: f64| center + Vec2::from_down((f64::from(ray) + side) * 360.0 / f64::from(rays)) * reach;
        pen.fill(&Path::polygon([center, edge(-0.25), edge(0.25)]), color);
    }
}

/// Paper falling through `area` for the first `seconds` of the scope. There is none with reduced motion.
pub fn confetti(ui: &mut Ui, area: Rect, count: usize, seconds: f64) {
    ui.push_clip(area);
    for piece in 0..if ui.settings.reduced_motion { 0 } else { count } {
        let age = ui.age() - scatter(piece, 1) * (seconds - 1.0);
        let fall = age * (260.0 + 240.0 * scatter(piece, 2)) - 10.0;
        if (-10.0..area.h + 10.0).contains(&fall) {
            let sway = (age * 3.0 + piece as f64).sin() * 24.0;
            let at = area.at(scatter(piece, 3), 0.0) + Vec2::new(sway, fall);
            let half = Vec2::from_down(age * 400.0 + piece as f64 * 50.0) * 5.0;
            ui.line(at - half, at + half, 7.0, CONFETTI[piece % CONFETTI.len()]);
        }
    }
    ui.pop();
}

impl Canvas {
    /// Furniture to put text and controls on.
    pub fn panel(&mut self, rect: Rect) {
        self.stamp(rect.corner(), ("panel", rect.local()), |pen| {
            slab(pen, rect.local(), 16.0, NIGHT);
            pen.stroke(&Path::rect(rect.local().inset(4.5), 11.5), 1.5, DUSK);
        });
    }

    /// A hollow in a panel.
    pub fn well(&mut self, rect: Rect) {
        self.fill(rect, 10.0, WELL);
    }

    /// A sheet of paper; write on it with [`PRINT`].
    pub fn paper(&mut self, rect: Rect) {
        self.stamp(rect.corner(), ("paper", rect.local()), |pen| slab(pen, rect.local(), 12.0, PAPER));
    }

    /// A title on a swallow-tailed ribbon. The tails reach half its height beyond `rect`.
    pub fn ribbon(&mut self, rect: Rect, text: &str, color: Color) {
        self.stamp(rect.center(), ("ribbon", rect.local(), color), |pen| {
            let (x, h) = (rect.w / 2.0, rect.h);
            let points = [(-0.6, -0.28), (0.55, -0.28), (0.28, 0.17), (0.55, 0.62), (-0.6, 0.62)];
            let tail = Path::polygon(points.map(|(dx, y)| Vec2::new(x + dx * h, y * h)));
            for tail in [tail.mirrored(), tail] {
                pen.outlined(&tail, color.mix(INK, 0.3), LINE, INK);
            }
            let face = Rect::around(Vec2::ZERO, rect.w, h);
            slab(pen, face, 6.0, color);
            for y in [face.y + 6.0, face.bottom() - 7.5] {
                pen.fill(
                    &Path::rect(Rect::new(face.x + LINE, y, face.w - 2.0 * LINE, 1.5), 0.0),
                    PAPER.alpha(0.4),
                );
            }
        });
        self.text(rect.pad(14.0, 5.0), text, poster((rect.h * 0.58).round(), PAPER));
    }

    /// A word or two on a coloured pill that fills `rect`.
    pub fn tag(&mut self, rect: Rect, text: &str, color: Color) {
        self.fill(rect, rect.h, INK);
        self.fill(rect.inset(2.0), rect.h, color);
        let letters = if color.brightness() > 0.62 { INK } else { Color::WHITE };
        self.text(rect.pad(6.0, 1.0), text, Text::heading((rect.h * 0.64).round(), letters).center());
    }

    /// A bar that is `share` full, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, share: f64, color: Color) {
        self.fill(rect, rect.h, INK);
        self.fill(rect.inset(LINE), rect.h, DUSK.mix(INK, 0.55));
        self.bar_fill(rect, share, color);
    }

    /// A further filling, over a [`Canvas::bar`].
    pub fn bar_fill(&mut self, rect: Rect, share: f64, color: Color) {
        let mut inside = rect.inset(LINE);
        if share > 0.0 {
            inside.w = inside.h + (inside.w - inside.h) * share.min(1.0);
            self.fill(inside, rect.h, color);
            let shine = Rect::new(
                inside.x + inside.h * 0.35,
                inside.y + 2.0,
                inside.w - inside.h * 0.7,
                inside.h * 0.22,
            );
            self.fill(shine, rect.h, Color::WHITE.alpha(0.35));
        }
    }
}

/// A count or score as players read it: `12,345`, `2.5`, and `1.23e15` from a thousand million up.
pub fn figure(value: f64) -> String {
    match value.abs() {
        1e9.. => format!("{value:.2e}"),
        1000.0.. => number(value.trunc()),
        100.0.. => number((value * 10.0).round() / 10.0),
        _ => number(value),
    }
}

/// `$3`, or `-$3`.
pub fn money(amount: i64) -> String {
    format!("{}${}", if amount < 0 { "-" } else { "" }, figure(amount.unsigned_abs() as f64))
}

/// From 0 to 1 as `t` does, fast at first.
pub fn ease_out(t: f64) -> f64 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// From 0 to 1 as `t` does, overshooting a little on the way.
pub fn ease_back(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// A number from 0 to 1 that looks random and depends only on its arguments. It is for pictures,
/// which must never draw on a run's streams.
pub fn scatter(index: impl std::hash::Hash, salt: u64) -> f64 {
    (super::canvas::digest((index, salt, 1u64)) >> 11) as f64 / (1u64 << 53) as f64
}

#[cfg(test)]
mod tests {
    use super::figure;

    #[test]
    fn figures_stay_short_and_readable() {
        let shown = [0.0, 2.5, 999.0, 1000.0, 123456.9, -1234567.0, 1e300].map(figure);
        assert_eq!(shown, ["0", "2.5", "999", "1,000", "123,456", "-1,234,567", "1.00e300"]);
    }
}
