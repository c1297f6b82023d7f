//! Backdrops: the places that the fair passes through, one for each ante, in layers of cut paper.
//! They are functions of x, so they fill a window of any shape.

use super::props::Prop;
use crate::math::Vec2;
use crate::view::canvas::{Color, Path, Pen, Rect, STAGE};
use crate::view::theme::{CONFETTI, INK, PAPER, TOMATO, halftone, scatter, sunburst};
use crate::view::ui::Ui;

/// Which backdrop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scenery(usize);

#[derive(Clone, Copy)]
enum Land {
    Hills,
    Waves,
    Mesas,
    Peaks,
}

struct Place {
    name: &'static str,
    /// The top of the sky, the horizon, the sun, the farthest land, the nearest, and the table's felt.
    inks: [u32; 6],
    land: Land,
    landmark: Prop,
    prop: Prop,
    night: bool,
}

const fn place(name: &'static str, inks: [u32; 6], land: Land, props: [Prop; 2], night: bool) -> Place {
    Place { name, inks, land, landmark: props[0], prop: props[1], night }
}

#[rustfmt::skip]
const PLACES: [Place; 10] = {
    use {Land::*, Prop::*};
    [
        place("Clover Green", [0x3fb0b5, 0xf6ecb8, 0xfff8d8, 0x9ccb7a, 0x1f6a58, 0x0c3b3e], Hills, [Windmill, Tree], false),
        place("Herring Quay", [0x3d84d6, 0xcdeef0, 0xfffbe6, 0x62b9dc, 0x1a4a8c, 0x0b2048], Waves, [Lighthouse, Sail], false),
        place("Amber Wood", [0xe8893a, 0xffe6a6, 0xfff6d6, 0xe39a4a, 0x6e2c2c, 0x461a26], Hills, [Pine, Pine], false),
        place("Thirsty Flats", [0xe2566a, 0xffd08a, 0xfff0c0, 0xe8805c, 0x6a2446, 0x43173f], Mesas, [Cactus, Cactus], false),
        place("Lamplight Town", [0x4a3a96, 0xf59aa0, 0xffe0b8, 0xa868b0, 0x2c2058, 0x2a1b58], Hills, [Lighthouse, House], true),
        place("Frost Pass", [0x2c5c9e, 0xd4f0f4, 0xffffff, 0xa4cdea, 0x27477e, 0x0e2238], Peaks, [Pine, Pine], true),
        place("Cinder Ridge", [0x3c1430, 0xf2683a, 0xffc857, 0xa8343a, 0x2a1026, 0x3a1022], Peaks, [Volcano, Spire], true),
        place("The Big Top", [0x171448, 0x7a4ac0, 0xfff0c0, 0x50389c, 0x1a1440, 0x1c1754], Hills, [Wheel, Tent], true),
        place("The Fair", [0x3b2c7c, 0xff9d6c, 0xffe3a0, 0xc65a7c, 0x30204e, 0x2c1c52], Hills, [Wheel, Tent], true),
        place("Space", [0x080818, 0x2a2066, 0x58c8d8, 0x3a3070, 0x141030, 0x110e36], Peaks, [Spire, Spire], true),
    ]
};

impl Scenery {
    /// Behind the title and the menus.
    pub const FAIR: Self = Self(8);
    pub const SPACE: Self = Self(9);

    /// Antes count from 1. After the eighth, the road starts again.
    pub fn of_ante(ante: u32) -> Self {
        Self(ante.saturating_sub(1) as usize % 8)
    }

    pub fn name(self) -> &'static str {
        PLACES[self.0].name
    }

    /// A deep shade of the place, for pegs to stand out against.
    pub fn felt(self) -> Color {
        Color::hex(PLACES[self.0].inks[5])
    }

    /// Paints `area`, which is in stage coordinates. `tone` recolours each ink.
    pub(super) fn paint(self, pen: &mut Pen, area: Rect, tone: impl Fn(Color) -> Color) {
        let place = &PLACES[self.0];
        let [top, horizon, sun, far, near, _] = place.inks.map(|ink| tone(Color::hex(ink)));
        let (zenith, skyline) = (Vec2::new(0.0, -20.0), Vec2::new(0.0, 520.0));
        pen.fade(&Path::rect(area, 0.0), (zenith, top), (skyline, horizon));
        let across =
            |pitch: f64| (area.x / pitch).floor() as i64 - 1..=(area.right() / pitch).ceil() as i64 + 1;
        let space = self == Self::SPACE;

        if place.night {
            for cell in across(if space { 7.0 } else { 26.0 }) {
                let (x, depth) = if space { (7.0, area.bottom()) } else { (26.0, 330.0) };
                let at = Vec2::new(cell as f64 * x, area.y + scatter(cell, 1) * (depth - area.y));
                let size = 1.5 + 6.0 * scatter(cell, 2).powi(5);
                pen.fill(&Path::star(at, 4, size, size * 0.36), sun.mix(tone(PAPER), 0.7).alpha(0.75));
            }
        }
        if space {
            for (x, radius, color) in [(130.0, 110.0, sun), (1150.0, 52.0, tone(TOMATO))] {
                if area.contains(Vec2::new(x, 570.0)) {
                    planet(pen, Vec2::new(x, 570.0), radius, color, top);
                }
            }
            return;
        }

        let center = Vec2::new(640.0, 470.0);
        sunburst(pen, center, 18, 6000.0, sun.alpha(0.09));
        halftone(pen, Rect { y: 290.0, h: 250.0, ..area }, 18.0, sun.alpha(0.22));
        for (radius, alpha) in [(215.0, 0.18), (180.0, 0.25), (145.0, 1.0)] {
            pen.fill(&Path::circle(center, radius), sun.alpha(alpha));
        }
        for cell in across(330.0) {
            let at =
                Vec2::new((cell as f64 + scatter(cell, 3) * 0.6) * 330.0, 120.0 + 220.0 * scatter(cell, 4));
            let cloud =
                Path::svg("M-70 0A18 18 0 0 1-48-24A30 30 0 0 1 6-40A24 24 0 0 1 46-22A14 14 0 0 1 66 0Z");
            let color = horizon.mix(sun, 0.6).alpha(if place.night { 0.25 } else { 0.7 });
            pen.fill(&cloud.placed(at, 0.8 + scatter(cell, 5) * 0.7, 0.0), color);
        }

        for layer in 0..4u32 {
            let depth = f64::from(layer);
            let color = far.mix(near, depth / 3.0);
            let ground = |x: f64| 505.0 + depth * 60.0 - place.land.height(x, depth);
            let mut stand = |prop: Prop, x: f64, scale: f64| {
                let light = sun.mix(color, if place.night { 0.3 } else { 0.45 });
                pen.placed(Vec2::new(x, ground(x)), scale, 0.0, |pen| prop.draw(pen, color, light));
            };
            if layer == 1 {
                stand(place.landmark, if self == Self::FAIR { 640.0 } else { 1130.0 }, 2.7);
                stand(place.landmark, -330.0, 2.0);
            }
            for cell in across(150.0).filter(|cell| layer > 0 && scatter(cell, 10 + u64::from(layer)) < 0.5) {
                let chance = scatter(cell, 20 + u64::from(layer));
                stand(place.prop, (cell as f64 + chance * 0.6) * 150.0, 0.3 + depth * 0.2 + chance * 0.3);
            }
            let edge = across(4.0).map(|cell| Vec2::new(cell as f64 * 4.0, ground(cell as f64 * 4.0)));
            let land = Path::polygon(edge.chain([area.at(1.1, 1.1), area.at(-0.1, 1.1)]));
            pen.fill(&land.placed(Vec2::new(0.0, -4.0), 1.0, 0.0), color.mix(sun, 0.22));
            pen.fill(&land, color);
        }
    }
}

impl Land {
    fn height(self, x: f64, depth: f64) -> f64 {
        let x = x + depth * 431.0;
        let swell = (x / 190.0).sin() * 0.65 + (x / 83.0 + depth).sin() * 0.35;
        let zigzag = |period: f64| ((x / period).rem_euclid(2.0) - 1.0).abs();
        match self {
            Self::Hills => swell * 26.0,
            Self::Waves => swell * 6.0 - (x / (22.0 + depth * 7.0)).sin().abs() * (9.0 + depth * 3.0),
            Self::Mesas => (swell * 5.0).clamp(-0.3, 1.6) * (52.0 - depth * 15.0) + swell * 6.0,
            Self::Peaks => (zigzag(170.0) * 0.75 + zigzag(61.0) * 0.25 - 0.3) * (190.0 - depth * 52.0),
        }
    }
}

fn planet(pen: &mut Pen, center: Vec2, radius: f64, color: Color, night: Color) {
    pen.placed(center, radius / 100.0, -0.35, |pen| {
        let (globe, ring) = (Path::circle(Vec2::ZERO, 100.0), Path::ellipse(Vec2::ZERO, 170.0, 40.0));
        pen.stroke(&ring, 12.0, color.mix(night, 0.5));
        pen.fill(&globe, color.mix(night, 0.25));
        pen.clipped(&globe, |pen| {
            halftone(pen, Rect::new(-100.0, -50.0, 200.0, 150.0), 14.0, night.alpha(0.6))
        });
        pen.clipped(&Path::rect(Rect::new(-200.0, 0.0, 400.0, 99.0), 0.0), |pen| {
            pen.stroke(&ring, 12.0, color)
        });
    });
}

fn bunting(pen: &mut Pen, area: Rect) {
    const SWAG: f64 = 320.0;
    let string = |x: f64| {
        Vec2::new(x, area.y.max(-120.0) - 4.0 + 34.0 * (x / SWAG * std::f64::consts::PI).sin().abs())
    };
    let flags = (area.x / 40.0) as i64 - 1..=(area.right() / 40.0) as i64;
    for flag in flags.clone() {
        let (a, b) = (string(flag as f64 * 40.0 + 4.0), string(flag as f64 * 40.0 + 36.0));
        let tip = (a + b) * 0.5 + Vec2::new(a.y - b.y, b.x - a.x);
        pen.outlined(&Path::polygon([a, b, tip]), CONFETTI[flag.rem_euclid(5) as usize], 2.0, INK);
    }
    pen.stroke(
        &Path::line((flags.start() * 4..flags.end() * 4 + 8).map(|x| string(x as f64 * 10.0))),
        3.0,
        INK,
    );
}

impl Ui {
    /// Fills the whole window. High contrast darkens it almost to nothing.
    pub fn backdrop(&mut self, scenery: Scenery) {
        let (bleed, plain) = (self.viewport.bleed(), self.settings.high_contrast);
        let area = bleed.intersect(STAGE.pad(-2000.0, -1500.0));
        if area != bleed {
            self.fill(bleed, 0.0, INK);
        }
        self.stamp(Vec2::ZERO, ("backdrop", scenery, area, plain), |pen| {
            pen.clipped(&Path::rect(area, 0.0), |pen| {
                scenery.paint(pen, area, |ink| if plain { ink.mix(INK, 0.85) } else { ink });
                // In a run it would be clutter behind the columns, unless the window has room above them.
                if !plain && (scenery == Scenery::FAIR || area.y < -36.0 && scenery != Scenery::SPACE) {
                    bunting(pen, area);
                }
            });
        });
    }
}
