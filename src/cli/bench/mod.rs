//! `bench`: timings of the code that the game really runs.

mod board;
mod frames;
mod memory;
mod play;
mod record;

use super::{Env, Report};
use crate::platform::Stopwatch;
use board::BoardFile;
use std::fmt::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Time only the drops of this board file
    #[arg(long, value_name = "FILE", conflicts_with = "only")]
    board: Option<PathBuf>,
    /// Time only this part. Repeatable
    #[arg(long, value_name = "PART", value_parser = PARTS.map(|(name, _)| name))]
    only: Vec<String>,
}

type Part = fn(&mut Figures) -> Result<(), String>;

const PARTS: [(&str, Part); 10] = [
    // First, since it measures the whole process.
    ("memory", memory::memory),
    ("drops", |figures| drops(&BoardFile::lattice(12, 10), figures)),
    ("scale", scale),
    ("guide", play::guide),
    ("mods", play::mods),
    ("balance", play::balance),
    ("frames", frames::frames),
    ("reload", frames::reload),
    ("replay", record::replay),
    ("autosave", record::autosave),
];

/// The report as it grows.
#[derive(Default)]
struct Figures(Report);

impl Figures {
    /// The key ends in, or starts with, its unit.
    fn add(&mut self, key: &str, value: f64) {
        self.0.json[key] = value.into();
        let _ = writeln!(self.0.text, "{key:<36} {value:>12.2}");
    }
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let mut figures = Figures::default();
    if let Some(path) = &args.board {
        drops(&BoardFile::read(&*env.host, path)?, &mut figures)?;
        return Ok(figures.0);
    }
    for (_, part) in
        PARTS.iter().filter(|(name, _)| args.only.is_empty() || args.only.iter().any(|only| only == name))
    {
        part(&mut figures)?;
    }
    Ok(figures.0)
}

/// The seconds that the fastest pass took, of at least 3 that go on for about half a second.
fn fastest(mut pass: impl FnMut()) -> f64 {
    let (whole, mut best, mut passes) = (Stopwatch::start(), f64::MAX, 0);
    while passes < 3 || whole.seconds() < 0.5 {
        best = best.min(timed(&mut pass));
        passes += 1;
    }
    best
}

fn timed<T>(job: impl FnOnce() -> T) -> f64 {
    let watch = Stopwatch::start();
    std::hint::black_box(job());
    watch.seconds()
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn drops(file: &BoardFile, figures: &mut Figures) -> Result<(), String> {
    let stage = file.stage(5)?;
    let physics = stage.physics();
    figures.add("ns_per_step", physics.ns_per_step);
    figures.add("steps_per_drop", physics.steps_per_drop);
    figures.add("hits_per_drop", physics.hits_per_drop);
    figures.add("scripted_us_per_drop", stage.preview(1));
    Ok(())
}

/// Ten times the usual, to set beside the figures of `drops`.
fn scale(figures: &mut Figures) -> Result<(), String> {
    let (usual, large) = (BoardFile::lattice(12, 10), BoardFile::lattice(40, 30));
    let stage = large.stage(5)?;
    let physics = stage.physics();
    figures.add("1200_pegs_ns_per_step", physics.ns_per_step);
    figures.add("1200_pegs_hits_per_drop", physics.hits_per_drop);
    figures.add("1200_pegs_scripted_us_per_drop", stage.preview(1));
    figures.add("20_balls_scripted_us_per_ball", usual.stage(5)?.preview(20));
    figures.add("200_balls_scripted_us_per_ball", usual.stage(5)?.preview(200));
    figures.add("50_trinkets_scripted_us_per_drop", usual.stage(50)?.preview(1));
    Ok(())
}
