//! Where the parts of a run sit on the stage: figures on the left, belongings on the right.

use crate::run::Run;
use crate::view::canvas::Rect;

pub const ROUND: Rect = Rect::new(14.0, 30.0, 296.0, 246.0);
pub const SCORE: Rect = Rect::new(30.0, 86.0, 264.0, 50.0);
pub const POINTS: Rect = Rect::new(28.0, 204.0, 118.0, 58.0);
pub const MULT: Rect = Rect::new(178.0, 204.0, 118.0, 58.0);
pub const BOSS: Rect = Rect::new(14.0, 288.0, 296.0, 116.0);
/// The meters, and beneath them the last drop.
pub const LEDGER: Rect = Rect::new(14.0, 416.0, 296.0, 234.0);
pub const TOOLS: Rect = Rect::new(14.0, 662.0, 296.0, 48.0);
/// What the table, the shop or the choice of round takes.
pub const MIDDLE: Rect = Rect::new(324.0, 8.0, 632.0, 704.0);
pub const MONEY: Rect = Rect::new(1140.0, 12.0, 126.0, 46.0);
pub const RACK_TITLE: Rect = Rect::new(970.0, 12.0, 160.0, 46.0);
pub const RACK: Rect = Rect::new(970.0, 70.0, 296.0, 476.0);
pub const BAG: Rect = Rect::new(970.0, 558.0, 296.0, 148.0);

/// The places in the rack, filled or not.
pub fn slots(run: &Run) -> usize {
    run.trinkets().len().max(run.rules.slots as usize)
}

/// The rectangle of one of `count` slots. They run downwards, and only when there are very many, across.
pub fn slot(index: usize, count: usize) -> Rect {
    let columns = if count <= 10 { 1 } else { (count as f64 * 0.62).sqrt().ceil() as usize };
    let gap = if count <= 7 { 9.0 } else { 4.0 };
    let cell =
        RACK.row(index / columns, count.div_ceil(columns).max(5), gap).column(index % columns, columns, gap);
    Rect::new(cell.x.round(), cell.y.round(), cell.w.floor(), cell.h.floor())
}
