//! The cut-paper things that stand in backdrops. Each has its foot at the origin, and is about 100 tall.

use crate::math::Vec2;
use crate::view::canvas::{Color, Path, Pen, Rect};

#[derive(Clone, Copy)]
pub(super) enum Prop {
    Tree,
    Pine,
    Cactus,
    House,
    Tent,
    Sail,
    Windmill,
    Lighthouse,
    Wheel,
    Volcano,
    Spire,
}

impl Prop {
    /// In `color`, with windows and stripes in `light`.
    pub fn draw(self, pen: &mut Pen, color: Color, light: Color) {
        let (body, details) = match self {
            Self::Tree => ("M-4 20V-30C-40-28-44-62-24-70C-24-102 24-102 24-70C44-62 40-28 4-30V20Z", ""),
            Self::Pine => ("M-4 20V-12H-32L-14-42H-25L-9-70H-17L0-104L17-70H9L25-42H14L32-12H4V20Z", ""),
            Self::Cactus => (
                "M-8 20V-30Q-30-30-30-50V-66A6 6 0 0 1-18-66V-52Q-18-42-8-42V-86A8 8 0 0 1 8-86V-54Q17-54 17-62V-74\
                 A6 6 0 0 1 29-74V-60Q29-42 8-42V20Z",
                "",
            ),
            Self::House => (
                "M-28 30V-62H-34L0-100L12-87V-98H22V-75L34-62H28V30Z",
                "M-18-54H-6V-38H-18ZM6-54H18V-38H6ZM6-28H18V-12H6Z",
            ),
            Self::Tent => (
                "M-58 30L-52-40H-62Q-22-58-1-92V-120L24-112L2-104V-92Q22-58 62-40H52L58 30Z",
                "M0-88Q-16-56-40-42H-24Q-8-60 0-88ZM0-88Q16-56 40-42H24Q8-60 0-88ZM0-88L-8-42H8Z\
                 M0-34Q-4-8-18 6H18Q4-8 0-34Z",
            ),
            Self::Sail => {
                ("M-44-14H44L28 14H-30ZM-2-10V-104H2V-10Z", "M6-100Q44-56 40-20H6ZM-6-84L-36-20H-6Z")
            }
            Self::Windmill => (
                "M-20 20L-11-64L0-76L11-64L20 20ZM0-66L-40-102L-30-112ZM0-66L36-106L46-96ZM0-66L40-30L30-20Z\
                 M0-66L-36-26L-46-36Z",
                "M-4-22H4V-8H-4Z",
            ),
            Self::Lighthouse => (
                "M-34 30L-18 0L-10-76H-16V-82H-9V-98L0-110L9-98V-82H16V-76H10L18 0L34 30Z",
                "M-6-96H6V-84H-6ZM-12-58L11-66L12-54L-13-46ZM-15-30L14-38L15-26L-16-18Z",
            ),
            Self::Volcano => (
                "M-110 30Q-40-30-20-86L-8-82L2-87L20-85Q40-30 110 30Z",
                "M-20-86L-8-82L2-87L20-85L25-70L16-74L12-52L4-72L-6-62L-12-74L-25-68Z",
            ),
            Self::Spire => ("M-22 30L-12-50L-4-44L4-104L14-36L20-46L28 30Z", ""),
            Self::Wheel => return wheel(pen, color, light),
        };
        pen.fill(&Path::svg(body), color);
        pen.fill(&Path::svg(details), light);
    }
}

fn wheel(pen: &mut Pen, color: Color, light: Color) {
    let hub = Vec2::new(0.0, -62.0);
    pen.stroke(&Path::svg("M-28 20L0-62L28 20"), 3.5, color);
    pen.stroke(&Path::circle(hub, 50.0), 2.2, color);
    pen.stroke(&Path::circle(hub, 34.0), 1.0, color);
    for spoke in 0..12 {
        let rim = hub + Vec2::from_down(f64::from(spoke) * 30.0 + 8.0) * 50.0;
        pen.stroke(&Path::line([hub, rim]), 1.0, color);
        pen.fill(&Path::rect(Rect::new(rim.x - 5.0, rim.y + 1.0, 10.0, 9.0), 3.0), color);
        pen.fill(&Path::rect(Rect::new(rim.x - 3.0, rim.y + 3.0, 6.0, 3.0), 1.0), light);
    }
    pen.fill(&Path::circle(hub, 5.0), color);
}
