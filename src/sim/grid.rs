//! Finds the bodies near a point, at a cost that does not depend on how many there are elsewhere.
//!
//! A cell lists every body that ever comes within [`MARGIN`] of it on both axes, each with a disc that holds the body,
//! four to a cache line. An ordinary ball's question is therefore one look-up and one test of four discs at
//! once. (Left to itself, the compiler turns that test into branches, hence the explicit vector type.)
//! An answer may name a body twice, or one that is too far away, but it never leaves one out.

use super::motion::ROUNDER;
use crate::math::Vec2;
use wide::{CmpLt, f32x4};

const CELL: f64 = 32.0;
const MARGIN: f64 = 26.0;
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

    /// The body of the lowest bit in `touched`.
    #[inline(always)]
    fn first_of(&self, touched: u32) -> u32 {
        self.body[touched.trailing_zeros() as usize % LANES].into()
    }

    /// One bit for each disc that the probe touches.
    #[inline(always)]
    fn touched(&self, probe: &Probe) -> u32 {
        let (x, y) = (f32x4::new(self.x) - probe.x, f32x4::new(self.y) - probe.y);
        let along = (x * probe.half_x + y * probe.half_y) * probe.inverse;
        let along = along.fast_max(-f32x4::ONE).fast_min(f32x4::ONE);
        let (x, y) = (x - along * probe.half_x, y - along * probe.half_y);
        let limit = f32x4::new(self.radius) + probe.radius;
        (x * x + y * y).cmp_lt(limit * limit).move_mask() as u32
    }
}

/// Everything within `radius` of the segment from `middle - half` to `middle + half`.
#[derive(Clone, Copy)]
pub(super) struct Swath {
    pub middle: Vec2,
    pub half: Vec2,
    pub radius: f64,
}

impl Swath {
    /// How far it reaches from its middle, along each axis.
    #[inline(always)]
    pub fn corner(&self) -> Vec2 {
        Vec2::new(self.half.x.abs() + self.radius, self.half.y.abs() + self.radius)
    }
}

/// Which bodies a swath may touch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Glance {
    Clear,
    Only(u32),
    /// Ask [`Grid::visit`].
    Unsure,
}

/// A [`Swath`] in single precision.
struct Probe {
    x: f32,
    y: f32,
    half_x: f32,
    half_y: f32,
    /// One over the square of the half-length.
    inverse: f32,
    radius: f32,
}

impl Probe {
    #[inline(always)]
    fn of(Swath { middle, half, radius }: Swath) -> Self {
        let (half_x, half_y) = (half.x as f32, half.y as f32);
        let inverse = 1.0 / (half_x * half_x + half_y * half_y + 1e-12);
        Self { x: middle.x as f32, y: middle.y as f32, half_x, half_y, inverse, radius: radius as f32 }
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

    /// The column and row of a point that is less than 2³¹ cells away, if the grid went on for ever.
    #[inline(always)]
    fn nearest(&self, point: Vec2) -> (i32, i32) {
        let cells = (point - self.origin) * (1.0 / CELL);
        ((cells.x + ROUNDER).to_bits() as i32, (cells.y + ROUNDER).to_bits() as i32)
    }

    #[inline(always)]
    fn cell(&self, point: Vec2) -> (usize, usize) {
        let (column, row) = self.nearest(point);
        ((column.max(0) as usize).min(self.columns - 1), (row.max(0) as usize).min(self.rows - 1))
    }

    /// The columns and rows that the box from `centre - corner` to `centre + corner` touches.
    fn cells(&self, centre: Vec2, corner: Vec2) -> impl Iterator<Item = (usize, usize)> + use<> {
        let ((left, top), (right, bottom)) = (self.cell(centre - corner), self.cell(centre + corner));
        (top..bottom + 1).flat_map(move |row| (left..right + 1).map(move |column| (column, row)))
    }

    /// The cells that list a body, or `None` if there are too many.
    fn homes(&self, territory: &Territory<impl Fn(Vec2) -> f64>) -> Option<Vec<usize>> {
        let reaches = |&(column, row): &(usize, usize)| {
            let centre = self.origin + Vec2::new(column as f64, row as f64) * CELL;
            // A ball is never beyond a side wall, but it may be far above or below the board.
            row == 0 || row == self.rows - 1 || (territory.distance)(centre) < (MARGIN + CELL / 2.0) * 1.42
        };
        let half = territory.radius + MARGIN + SLACK;
        let cells = self.cells(territory.centre, Vec2::new(half, half)).filter(reaches);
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

    /// What one cell tells of a swath that is between the side walls and above the bottom.
    #[inline(always)]
    pub fn glance(&self, swath: Swath) -> Glance {
        let (corner, (column, row)) = (swath.corner(), self.nearest(swath.middle));
        // Far above the board the row is negative, and wraps round to no block at all.
        let Some(mut block) =
            self.blocks.get((i64::from(row) * self.columns as i64 + i64::from(column)) as usize)
        else {
            return Glance::Unsure;
        };
        if corner.x > MARGIN || corner.y > MARGIN || !self.everywhere.is_empty() {
            return Glance::Unsure;
        }
        let (probe, mut glance) = (Probe::of(swath), Glance::Clear);
        loop {
            match block.touched(&probe) {
                0 => {}
                touched if touched & (touched - 1) == 0 && glance == Glance::Clear => {
                    glance = Glance::Only(block.first_of(touched));
                }
                _ => return Glance::Unsure,
            }
            if block.next == 0 {
                return glance;
            }
            block = &self.blocks[block.next as usize];
        }
    }

    /// Calls `visit` with the bodies that `swath` may touch.
    #[inline(always)]
    pub fn visit(&self, swath: Swath, mut visit: impl FnMut(u32)) {
        let (probe, corner) = (Probe::of(swath), swath.corner());
        let beyond = Vec2::new((corner.x - MARGIN).max(0.0), (corner.y - MARGIN).max(0.0));
        let ((left, top), (right, bottom)) =
            (self.cell(swath.middle - beyond), self.cell(swath.middle + beyond));
        for row in top..bottom + 1 {
            for mut block in &self.blocks[row * self.columns..][left..right + 1] {
                loop {
                    let mut touched = block.touched(&probe);
                    while touched != 0 {
                        visit(block.first_of(touched));
                        touched &= touched - 1;
                    }
                    if block.next == 0 {
                        break;
                    }
                    block = &self.blocks[block.next as usize];
                }
            }
        }
        for &body in &self.everywhere {
            visit(body.into());
        }
    }
}
