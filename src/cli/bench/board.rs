//! Drops on a board file: two side walls, an open top, and round pegs that never pop.

use super::fastest;
use crate::forecast::rehearsal;
use crate::hook::{Id, Kind, PegSpec, Scripts};
use crate::host::{self, Host};
use crate::lua::{Sources, Vm};
use crate::math::{Aim, Stream, Vec2};
use crate::run::{Action, Board, Dice, Run, Setup, limits};
use crate::sim::{Ball, DT, Happening, Target, World};
use serde::Deserialize;
use std::hint::black_box;
use std::path::Path;

/// Pixels and seconds, with x from the left wall and y down.
#[derive(Deserialize)]
pub struct BoardFile {
    width: f64,
    height: f64,
    peg_radius: f64,
    ball_radius: f64,
    gravity: f64,
    max_speed: f64,
    /// The share of normal speed kept, at pegs and walls.
    bounce: f64,
    start: Vec2,
    max_steps: u32,
    pegs: Vec<Vec2>,
    /// One drop each.
    launch_velocities: Vec<Vec2>,
}

/// Physics alone.
pub struct Physics {
    pub ns_per_step: f64,
    pub steps_per_drop: f64,
    pub hits_per_drop: f64,
}

/// A run that waits to launch on a board file.
pub struct Stage<'a> {
    file: &'a BoardFile,
    pub vm: Vm,
    pub run: Run,
}

impl BoardFile {
    const MAX_BYTES: u64 = 16 << 20;
    const MAX_DROPS: usize = 100_000;

    pub fn read(host: &dyn Host, path: &Path) -> Result<Self, String> {
        let unusable = |reason: String| format!("cannot use {} as a board file: {reason}", path.display());
        let bytes = host.read(path, Self::MAX_BYTES).map_err(|error| unusable(error.to_string()))?;
        let file: Self =
            serde_json::from_str(&host::decode(&bytes).0).map_err(|error| unusable(error.to_string()))?;
        if !(1..=Self::MAX_DROPS).contains(&file.launch_velocities.len()) || file.pegs.len() > limits::PEGS {
            let (drops, pegs) = (Self::MAX_DROPS, limits::PEGS);
            return Err(unusable(format!(
                "it needs 1 to {drops} `launch_velocities` and at most {pegs} `pegs`"
            )));
        }
        if !(1..=864_000).contains(&file.max_steps) {
            return Err(unusable("`max_steps` must be from 1 to 864000".into()));
        }
        Ok(file)
    }

    /// Staggered, jittered rows of pegs, and a fan of 200 launches.
    pub fn lattice(columns: u32, rows: u32) -> Self {
        let (pitch, jitter) = (60.0, Stream::new("lattice"));
        let width = f64::from(columns + 1) * pitch;
        let peg = |n: u32| {
            let (column, row) = (f64::from(n % columns), f64::from(n / columns));
            let shake = Vec2::new(jitter.unit(n.into()), jitter.unit(u64::from(n) << 32)) * 12.0;
            Vec2::new((column + 0.65 + row % 2.0 / 2.0) * pitch, 190.0 + row * pitch) + shake
        };
        Self {
            width,
            height: 300.0 + f64::from(rows) * pitch,
            peg_radius: 11.0,
            ball_radius: 9.0,
            gravity: 900.0,
            max_speed: 1400.0,
            bounce: 0.7,
            start: Vec2::new(width / 2.0, 60.0),
            max_steps: 7200,
            pegs: (0..columns * rows).map(peg).collect(),
            launch_velocities: (0..200)
                .map(|n| Vec2::from_down(f64::from(n) * 0.75 - 74.6) * 600.0)
                .collect(),
        }
    }

    /// Sets the board up with this many trinkets, taken in turn from the shipped ones tagged `bench`,
    /// whose Lua runs at every hit.
    pub fn stage(&self, trinkets: usize) -> Result<Stage<'_>, String> {
        let Self { gravity, max_speed, ball_radius, bounce, .. } = self;
        let seconds = (f64::from(self.max_steps) + 0.5) * DT;
        let numbers = format!(
            "patch('pin', {{ bounce = {bounce:?} }}) patch('board_file', {{ params = {{ gravity = {gravity:?}, \
             max_speed = {max_speed:?}, ball_radius = {ball_radius:?}, wall_bounce = {bounce:?}, time_limit = {seconds:?} }} }})"
        );
        let vm = Vm::load(
            &Sources::base().with_files("bench", [("a.lua", include_str!("board.lua")), ("b.lua", &numbers)]),
        );
        let tagged =
            vm.catalog().of_kind(Kind::Trinket).filter(|def| def.tags.iter().any(|tag| tag == "bench"));
        let give: Vec<_> =
            tagged.map(|def| def.id).collect::<Vec<_>>().into_iter().cycle().take(trinkets).collect();
        if give.len() < trinkets {
            return Err("no shipped trinket has the tag `bench`".into());
        }
        let setup =
            Setup { mode: Some(Id::new("bench:board_file")), give, practice: true, ..Setup::new("bench") };
        let mut run = Run::new(&setup, &vm, None)?;
        run.apply(&Action::Choose(0), &vm, None)?;
        run.board = Board::new(World::new(self.width, self.height, false, false));
        run.fit_physics();
        let pin = vm.catalog().resolve("pin", "bench", &[Kind::Peg])?;
        for &peg in &self.pegs {
            let Vec2 { x, y } = self.centred(peg);
            run.board.add_peg(&PegSpec { x, y, radius: Some(self.peg_radius), ..PegSpec::default() }, pin);
        }
        Ok(Stage { file: self, vm, run })
    }

    fn centred(&self, point: Vec2) -> Vec2 {
        Vec2::new(point.x - self.width / 2.0, point.y)
    }
}

impl Stage<'_> {
    /// Each launch with `balls` balls at once, spread along the fan.
    fn launches(&self, balls: usize) -> impl Iterator<Item = impl Iterator<Item = Ball>> {
        let start = self.file.centred(self.file.start);
        (self.file.launch_velocities.chunks(balls))
            .map(move |fan| fan.iter().zip(0..).map(move |(&velocity, id)| Ball::new(id, start, velocity)))
    }

    pub fn physics(&self) -> Physics {
        let (mut steps, mut hits, mut happenings) = (0u64, 0, Vec::new());
        let seconds = fastest(|| {
            (steps, hits) = (0, 0);
            for balls in self.launches(1) {
                let mut world = self.run.board.world.clone();
                balls.for_each(|ball| world.add_ball(black_box(ball)));
                let mut left = self.file.max_steps;
                while left > 0 && !world.balls().is_empty() {
                    left -= world.advance(left, &mut happenings);
                    let is_hit =
                        |h: &Happening| matches!(h, Happening::Contact { target: Target::Body(_), .. });
                    hits += happenings.drain(..).filter(is_hit).count();
                }
                steps += u64::from(self.file.max_steps - left);
            }
        });
        let drops = self.file.launch_velocities.len() as f64;
        Physics {
            ns_per_step: seconds * 1e9 / steps as f64,
            steps_per_drop: steps as f64 / drops,
            hits_per_drop: hits as f64 / drops,
        }
    }

    /// Microseconds for each ball of a whole preview: the clone, the physics and every hook.
    pub fn preview(&self, balls: usize) -> f64 {
        let seconds = fastest(|| {
            for balls in self.launches(balls) {
                let mut clone = rehearsal(&self.run, Dice::Off);
                let launched = clone.apply(&Action::Launch(Aim::default()), &self.vm, None);
                // The file gives velocities, which an aim could only approach.
                clone.board.world.remove_ball(0);
                balls.for_each(|ball| clone.board.world.add_ball(ball));
                clone.drop.balls = clone.board.world.balls().len() as u32;
                clone.finish_drop(&self.vm, None);
                black_box((launched.is_ok(), clone.drop.score()));
            }
        });
        seconds * 1e6 / self.file.launch_velocities.len() as f64
    }
}
