//! Finds the bodies near a point, at a cost that does not depend on how many there are elsewhere.
//!
//! A cell lists every body that ever comes within [`MARGIN`] of it, each with a disc that holds the body,
//! four to a cache line. An ordinary ball's question is therefore one look-up and one test of four discs.
//! An answer may name a body twice, or one that is too far away, but it never leaves one out.

use super::motion::ROUNDER;
use crate::math::Vec2;

const CELL: f64 = 32.0;
const MARGIN: f64 = 20.0;
/// Covers the rounding of discs to single precision.
const SLACK: f64 = 0.03;
/// A body that would be listed in more cells than this is listed once, for all of them.
const MOST_CELLS: usize = 640;
const LANES: usize = 4;
const VACANT: u16 = u16::MAX;

/// Everywhere that a body ever is.
pub(super) struct Territory<F> {
    /// A disc that holds it all.
    pub centre: Vec2,
    pub radius: f64,
    /// At most the distance from a point to it.
    pub distance: F,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Block {
    x: [f32; LANES],
    y: [f32; LANES],
    radius: [f32; LANES],
    body: [u16; LANES],
    /// The block in which this list goes on, or 0.
    next: u32,
    /// In a list's first block: whether a body was ever taken out of the list.
    has_gaps: bool,
}

impl Block {
    const NOWHERE: f32 = 1e15;
    const EMPTY: Self = Self {
        x: [Self::NOWHERE; LANES],
        y: [0.0; LANES],
        radius: [0.0; LANES],
        body: [VACANT; LANES],
        next: 0,
        has_gaps: false,
    };

    /// One bit for each disc within `reach` of the point.
    #[inline(always)]
    fn near(&self, x: f32, y: f32, reach: f32) -> u32 {
        let near: [bool; LANES] = std::array::from_fn(|lane| {
            let (dx, dy, limit) = (self.x[lane] - x, self.y[lane] - y, self.radius[lane] + reach);
            dx * dx + dy * dy < limit * limit
        });
        (0..LANES).fold(0, |bits, lane| bits | u32::from(near[lane]) << lane)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The first block of each cell, row by row, and then the blocks in which long lists go on.
    blocks: Vec<Block>,
    /// Bodies that may be anywhere.
    everywhere: Vec<u16>,
    columns: usize,
    rows: usize,
    /// The centre of the first cell.
    origin: Vec2,
}

impl Grid {
    /// The outermost cells lie beyond the walls, and stand for everything further out.
    pub fn new(size: Vec2) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize + 4, (size.y / CELL) as usize + 4);
        let origin = Vec2::new(-size.x / 2.0 - CELL, -CELL);
        Self { blocks: vec![Block::EMPTY; columns * rows], everywhere: Vec::new(), columns, rows, origin }
    }

    /// The column and row of a point that is less than 2³¹ cells away.
    #[inline(always)]
    fn cell(&self, point: Vec2) -> (usize, usize) {
        let nearest = |offset: f64, count: usize| {
            ((offset * (1.0 / CELL) + ROUNDER).to_bits() as i32).max(0).min(count as i32 - 1) as usize
        };
        (nearest(point.x - self.origin.x, self.columns), nearest(point.y - self.origin.y, self.rows))
    }

    /// The columns and rows that the square of half-side `half` touches.
    fn cells(&self, centre: Vec2, half: f64) -> impl Iterator<Item = (usize, usize)> + use<> {
        let corner = Vec2::new(half, half);
        let ((left, top), (right, bottom)) = (self.cell(centre - corner), self.cell(centre + corner));
        (top..bottom + 1).flat_map(move |row| (left..right + 1).map(move |column| (column, row)))
    }

    /// The cells that list a body, or `None` if there are too many.
    fn homes(&self, territory: &Territory<impl Fn(Vec2) -> f64>) -> Option<Vec<usize>> {
        let reaches = |&(column, row): &(usize, usize)| {
            let centre = self.origin + Vec2::new(column as f64, row as f64) * CELL;
            // A ball is never beyond a side wall, but it may be far above or below the board.
            row == 0 || row == self.rows - 1 || (territory.distance)(centre) < MARGIN + CELL * 0.71
        };
        let cells = self.cells(territory.centre, territory.radius + MARGIN + SLACK).filter(reaches);
        let homes: Vec<_> = cells.map(|(column, row)| row * self.columns + column).take(MOST_CELLS).collect();
        (homes.len() < MOST_CELLS).then_some(homes)
    }

    /// `territory` is `None` for a body that may be anywhere.
    pub fn insert(&mut self, body: u16, territory: Option<Territory<impl Fn(Vec2) -> f64>>) {
        let Some((homes, territory)) = territory.and_then(|it| Some((self.homes(&it)?, it))) else {
            return self.everywhere.push(body);
        };
        for home in homes {
            let (block, lane) = self.vacancy(home);
            let block = &mut self.blocks[block];
            (block.x[lane], block.y[lane]) = (territory.centre.x as f32, territory.centre.y as f32);
            (block.radius[lane], block.body[lane]) = ((territory.radius + SLACK) as f32, body);
        }
    }

    /// `territory` must be the one that the body was inserted with.
    pub fn remove(&mut self, body: u16, territory: Option<Territory<impl Fn(Vec2) -> f64>>) {
        let Some(homes) = territory.and_then(|it| self.homes(&it)) else {
            return self.everywhere.retain(|&other| other != body);
        };
        for home in homes {
            if let Some((block, lane)) = self.find(home, body, usize::MAX) {
                (self.blocks[block].x[lane], self.blocks[block].body[lane]) = (Block::NOWHERE, VACANT);
                self.blocks[home].has_gaps = true;
            }
        }
    }

    /// The block and lane that hold `body`, within the first `depth` blocks of a cell's list.
    fn find(&self, home: usize, body: u16, depth: usize) -> Option<(usize, usize)> {
        let next = |&block: &usize| Some(self.blocks[block].next as usize).filter(|&next| next != 0);
        let lane = |block: usize| Some((block, self.blocks[block].body.iter().position(|&it| it == body)?));
        std::iter::successors(Some(home), next).take(depth).find_map(lane)
    }

    fn vacancy(&mut self, home: usize) -> (usize, usize) {
        // New blocks go second in the list, so only a removal leaves room further down.
        let depth = if self.blocks[home].has_gaps { usize::MAX } else { 2 };
        self.find(home, VACANT, depth).unwrap_or_else(|| {
            let added = self.blocks.len();
            let next = std::mem::replace(&mut self.blocks[home].next, added as u32);
            self.blocks.push(Block { next, ..Block::EMPTY });
            (added, 0)
        })
    }

    /// Calls `test` with the bodies that may come within `reach` of `point`, until it returns true.
    #[inline(always)]
    pub fn any(&self, point: Vec2, reach: f64, mut test: impl FnMut(u32) -> bool) -> bool {
        if reach > MARGIN || !self.everywhere.is_empty() {
            return self.any_widely(point, reach, &mut test);
        }
        self.any_in(self.cell(point), point, reach, &mut test)
    }

    #[inline(never)]
    fn any_widely(&self, point: Vec2, reach: f64, test: &mut impl FnMut(u32) -> bool) -> bool {
        self.everywhere.iter().any(|&body| test(body.into()))
            || self.cells(point, (reach - MARGIN).max(0.0)).any(|cell| self.any_in(cell, point, reach, test))
    }

    #[inline(always)]
    fn any_in(
        &self,
        (column, row): (usize, usize),
        point: Vec2,
        reach: f64,
        test: &mut impl FnMut(u32) -> bool,
    ) -> bool {
        let mut block = &self.blocks[row * self.columns + column];
        loop {
            let mut near = block.near(point.x as f32, point.y as f32, reach as f32);
            while near != 0 {
                if test(block.body[near.trailing_zeros() as usize % LANES].into()) {
                    return true;
                }
                near &= near - 1;
            }
            if block.next == 0 {
                return false;
            }
            block = &self.blocks[block.next as usize];
        }
    }
}
