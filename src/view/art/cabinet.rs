//! The pin table: its wooden case and painted felt, its buckets and its launcher.

use super::{PegLook, Scenery, color_of};
use crate::hook::{BucketRef, Catalog, Def, Source};
use crate::math::Vec2;
use crate::run::Board;
use crate::view::Scene;
use crate::view::canvas::{Color, Path, Pen, Pose, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::Ui;

/// Where on the stage a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cabinet {
    /// The board itself, without the case.
    pub field: Rect,
    /// Logical units to a pixel of the board.
    pub scale: f64,
}

impl Cabinet {
    /// In the middle of the stage, between the two columns of a run.
    pub const PLAY: Self = Self::new(Vec2::new(640.0, 360.0), 0.75);

    pub const fn new(center: Vec2, scale: f64) -> Self {
        Self { field: Rect::around(center, Board::WIDTH * scale, Board::HEIGHT * scale), scale }
    }

    /// As large as fits `rect`, case and all.
    pub fn within(rect: Rect) -> Self {
        Self::new(rect.center(), (rect.w / (Board::WIDTH + 44.0)).min(rect.h / (Board::HEIGHT + 44.0)))
    }

    /// The board with its case.
    pub const fn case(self) -> Rect {
        self.field.inset(-22.0 * self.scale)
    }

    pub fn to_stage(self, point: Vec2) -> Vec2 {
        self.field.at(0.5, 0.0) + point * self.scale
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.field.at(0.5, 0.0)) / self.scale
    }

    /// Where a bucket is on the stage.
    pub fn bucket(self, board: &Board, bucket: BucketRef) -> Rect {
        let Some(bucket) = board.buckets.get(bucket.0 as usize) else { return Rect::default() };
        let corner = self.to_stage(Vec2::new(bucket.left, Board::BUCKET_TOP));
        Rect::new(
            corner.x,
            corner.y,
            (bucket.right - bucket.left) * self.scale,
            self.field.bottom() - corner.y,
        )
    }
}

/// In board pixels, about the middle of the board.
fn case(pen: &mut Pen, scenery: Scenery, trim: Color, plain: bool) {
    let field = Rect::around(Vec2::ZERO, Board::WIDTH, Board::HEIGHT);
    pen.fill(&Path::rect(field.inset(-22.0).moved(0.0, 8.0), 26.0), SHADOW);
    pen.fill(&Path::rect(field.inset(-22.0), 26.0), INK);
    pen.fill(&Path::rect(field.inset(-18.0), 22.0), trim.mix(PAPER, 0.25));
    pen.fill(&Path::rect(field.inset(-15.5), 20.0), trim);
    pen.fill(&Path::rect(field.inset(-3.5), 10.0), INK);
    let rim = field.inset(-10.0);
    let (rows, columns) =
        ((1..12).map(|i| f64::from(i) / 12.0), (0..=10).map(|i| 0.02 + f64::from(i) * 0.096));
    let studs = rows.flat_map(|y| [rim.at(0.0, y), rim.at(1.0, y)]);
    for stud in studs.chain(columns.flat_map(|x| [rim.at(x, 0.0), rim.at(x, 1.0)])) {
        pen.outlined(&Path::circle(stud, 3.4), BRASS.mix(PAPER, 0.5), 1.2, trim.mix(INK, 0.6));
    }

    let (cloth, felt) = (Path::rect(field, 7.0), scenery.felt());
    pen.fill(&cloth, if plain { Color::hex(0) } else { felt });
    if !plain {
        pen.clipped(&cloth, |pen| {
            let tone = |ink: Color| match scenery {
                Scenery::SPACE => felt.mix(ink, 0.55),
                _ => felt.times(0.5 + 0.85 * ink.brightness()),
            };
            let view = Rect::new(320.0, 0.0, 640.0, 720.0);
            pen.placed(view.center() * -1.25, 1.25, 0.0, |pen| scenery.paint(pen, view, tone));
            pen.stroke(&Path::rect(field.moved(0.0, 4.0).pad(-3.0, 0.0), 7.0), 14.0, INK.alpha(0.3));
        });
    }
}

impl Ui {
    /// An empty table. `trim` is the colour of its case, such as [`WOOD`].
    pub fn cabinet(&mut self, cabinet: Cabinet, scenery: Scenery, trim: Color) {
        let plain = self.settings.high_contrast;
        self.stamp(cabinet.field.center(), ("cabinet", cabinet.field.local(), scenery, trim, plain), |pen| {
            pen.placed(Vec2::ZERO, cabinet.scale, 0.0, |pen| case(pen, scenery, trim, plain));
        });
    }

    /// A board at rest, with no animation or labels: for previews and editors. Draw the cabinet first.
    pub fn still_board(&mut self, cabinet: Cabinet, board: &Board, catalog: &Catalog) {
        self.push_clip(cabinet.field);
        self.buckets(cabinet, board, catalog);
        for peg in board.peg_refs().filter(|peg| board.stands(*peg)) {
            self.peg(cabinet, board, catalog, peg, PegLook { lit: board.peg(peg).lit, ..PegLook::default() });
        }
        self.pop();
    }

    /// The buckets and the dividers between them.
    pub fn buckets(&mut self, cabinet: Cabinet, board: &Board, catalog: &Catalog) {
        let scale = cabinet.scale;
        for (bucket, index) in board.buckets.iter().zip(0..) {
            let (rect, color) =
                (cabinet.bucket(board, BucketRef(index)), catalog.get(bucket.kind).map_or(DUSK, color_of));
            self.stamp(rect.corner(), ("bucket", rect.local(), color), |pen| {
                let all = rect.local();
                pen.fade(
                    &Path::rect(all, 0.0),
                    (Vec2::ZERO, color.alpha(0.0)),
                    (all.at(0.0, 0.5), color.alpha(0.45)),
                );
                let front = Rect { y: all.h * 0.36, h: all.h * 0.64, ..all };
                pen.fill(&Path::rect(front, 0.0), INK);
                pen.fill(&Path::rect(front.moved(0.0, 3.0 * scale), 0.0), color.mix(PAPER, 0.35));
                pen.fill(&Path::rect(front.moved(0.0, 6.0 * scale), 0.0), color.mix(INK, 0.15));
            });
        }
        for &divider in board.dividers.iter().filter(|&&body| board.world.is_present(body)) {
            let body = &board.world.bodies()[divider as usize];
            let radius = body.shape.radius();
            let top = cabinet.to_stage(body.at - Vec2::new(0.0, body.shape.extent() - radius));
            let foot = Vec2::new(top.x, cabinet.field.bottom());
            self.line(top, foot, (radius + 2.0) * 2.0 * scale, INK);
            self.line(top, foot, (radius - 0.5) * 2.0 * scale, BRASS);
        }
    }

    /// What each bucket gives, where that is short enough to write on it.
    pub fn bucket_labels(&mut self, cabinet: Cabinet, scene: Scene) {
        for bucket in (0..scene.run.board.buckets.len() as u32).map(BucketRef) {
            let Some(card) = scene.card(Source::Bucket(bucket)) else { continue };
            let mut rect = cabinet.bucket(&scene.run.board, bucket);
            let front = rect.cut_bottom(rect.h * 0.56).pad(7.0, 1.0);
            let brief = card.text.trim_end_matches('.');
            let label = if (1..=14).contains(&brief.chars().count()) { brief } else { &card.def.name };
            let fits = |label: &&str| front.w >= label.chars().count() as f64 * 6.4 && front.h > 14.0;
            let amount = label.split(' ').next().filter(|word| word.contains(|c: char| c.is_ascii_digit()));
            if let Some(label) = [label].into_iter().chain(amount).find(fits) {
                self.text(front, label, Text::heading(16.0, PAPER).outlined(INK).center());
            } else if let Some(icon) = card.def.icon.as_deref() {
                self.icon(&super::icon_name(card.def, icon), front.center(), front.h.min(front.w), PAPER);
            }
        }
    }

    /// What the launcher hangs from, unless a script has moved it far from the top rail. Balls pass in front of it.
    pub fn bracket(&mut self, cabinet: Cabinet, at: Vec2) {
        let (at, scale) = (cabinet.to_stage(at), cabinet.scale);
        let drop = ((at.y - cabinet.field.y) / scale).round();
        if drop <= 100.0 {
            self.stamp(at, ("bracket", scale.to_bits(), drop.to_bits()), |pen| {
                pen.placed(Vec2::new(0.0, -drop * scale), scale, 0.0, |pen| {
                    let plate = Path::svg(&format!("M-84-6Q-34 4-24 {drop}H24Q34 4 84-6Z"));
                    pen.outlined(&plate, WOOD, 3.5, INK);
                    pen.outlined(&Path::star(Vec2::new(0.0, 14.0), 5, 10.0, 4.6), BRASS, 2.0, INK);
                });
            });
        }
    }

    /// The launcher at a point of the board, turned by `degrees`. `recoil` runs from 0 to 1.
    pub fn launcher(&mut self, cabinet: Cabinet, at: Vec2, degrees: f64, recoil: f64, ball: Option<&Def>) {
        let (at, scale) = (cabinet.to_stage(at), cabinet.scale);
        let barrel = self.art(("barrel", scale.to_bits()), |pen| {
            pen.placed(Vec2::ZERO, scale, 0.0, |pen| {
                let tube = Path::svg("M-21 0H21L15 54H-15Z");
                pen.outlined(&tube, PAPER, 3.5, INK);
                pen.clipped(&tube, |pen| {
                    pen.fill(&Path::svg("M-30 26L30 14V26L-30 38ZM-30 50L30 38V50L-30 62Z"), TOMATO);
                    pen.fill(&Path::svg("M10 0H30V60H6Z"), INK.alpha(0.2));
                });
                pen.outlined(&Path::rect(Rect::new(-19.0, 52.0, 38.0, 9.0), 4.0), BRASS, 3.5, INK);
            });
        });
        let kicked = at - Vec2::from_down(degrees) * (recoil * 14.0 * scale);
        self.pose(barrel, kicked, Pose { turn: -degrees.to_radians(), ..Pose::REST });
        self.stamp(at, ("hub", scale.to_bits()), |pen| {
            pen.placed(Vec2::ZERO, scale, 0.0, |pen| {
                pen.outlined(&Path::circle(Vec2::ZERO, 26.0), BRASS.mix(WOOD, 0.5), 3.5, INK);
                pen.fill(&Path::circle(Vec2::new(-1.0, -2.0), 23.5), BRASS);
                pen.fill(&Path::circle(Vec2::ZERO, 17.5), INK);
            });
        });
        if ball.is_some() {
            let art = self.ball_art(ball, 13.0 * scale);
            self.pose(art, at, Pose::REST);
        }
    }
}
