//! Frames at 1920 by 1080, through the same `App` that the window drives.

use super::{Figures, median, timed};
use crate::cli::screenshot::stage;
use crate::hook::{BallSpec, Effect};
use crate::host::{Host, Memory};
use crate::lua::mods_folder;
use crate::math::Aim;
use crate::run::{Action, Edit, Phase, Setup};
use crate::view::input::Input;
use crate::view::{App, Options};
use std::sync::Arc;

pub const WIDTH: u32 = 1920;
pub const HEIGHT: u32 = 1080;
const FRAMES: usize = 600;
/// Each scene is played this often, and each frame's least time is kept, which leaves out other programs' work.
const PASSES: usize = 3;

type Script = fn(&mut App, f64);

pub fn frames(figures: &mut Figures) -> Result<(), String> {
    let mut rgba = vec![0; (WIDTH * HEIGHT * 4) as usize];
    let new = || App::new(Arc::new(Memory::default()), Options::default());
    let first = (0..PASSES).map(|_| timed(|| new().map(|mut app| app.draw(&mut rgba, WIDTH, HEIGHT))));
    figures.add("ms_to_first_frame", first.fold(f64::MAX, f64::min) * 1e3);

    let scenes: [(&str, &str, Script); 5] = [
        ("aim", "aim", sweep),
        ("shop", "shop", sweep),
        ("50_balls", "aim", juggle),
        ("title", "title", |_, _| {}),
        ("still", "shop", |_, _| {}),
    ];
    for (name, screen, script) in scenes {
        let mut least = [f64::MAX; FRAMES];
        for _ in 0..PASSES {
            let mut app = new()?;
            stage(&mut app, screen, Setup::new("bench"))?;
            rgba.fill(0);
            app.draw(&mut rgba, WIDTH, HEIGHT);
            for (frame, least) in least.iter_mut().enumerate() {
                script(&mut app, frame as f64 / 60.0);
                *least = least.min(timed(|| {
                    app.update(1.0 / 60.0);
                    if app.needs_draw() {
                        app.draw(&mut rgba, WIDTH, HEIGHT);
                    }
                    app.requests()
                }));
            }
        }
        least.sort_by(f64::total_cmp);
        figures.add(&format!("{name}_frame_median_ms"), least[FRAMES / 2] * 1e3);
        figures.add(&format!("{name}_frame_p99_ms"), least[FRAMES * 99 / 100] * 1e3);
    }
    Ok(())
}

/// From the news that a mod's file was saved, in mid-run, to the frame that shows the change.
pub fn reload(figures: &mut Figures) -> Result<(), String> {
    let (host, mut rgba) = (Arc::new(Memory::default()), vec![0; (WIDTH * HEIGHT * 4) as usize]);
    let save = |wind: f64| {
        let text = format!("patch('classic', {{ rules = function(_, rules) rules.wind = {wind} end }})");
        host.write(&mods_folder(&*host).join("windy.lua"), text.as_bytes()).map_err(|error| error.to_string())
    };
    save(0.0)?;
    let (mut app, mut times) = (App::new(host.clone(), Options::default())?, vec![]);
    stage(&mut app, "aim", Setup::new("bench"))?;
    app.draw(&mut rgba, WIDTH, HEIGHT);
    for wind in 1..=21 {
        let before = app.run().map(|run| run.rules.wind);
        save(wind.into())?;
        times.push(timed(|| {
            app.update(1.0 / 60.0);
            app.draw(&mut rgba, WIDTH, HEIGHT);
        }));
        if app.run().map(|run| run.rules.wind) == before {
            return Err("an edit did not reach the run".into());
        }
    }
    figures.add("hot_reload_ms", median(&mut times) * 1e3);
    Ok(())
}

/// The pointer wanders over the middle of the window.
fn sweep(app: &mut App, seconds: f64) {
    app.input(Input::Pointer { x: 960.0 + 400.0 * (seconds * 2.0).sin(), y: 520.0 + 300.0 * seconds.cos() });
}

/// Keeps 50 balls in flight, on a board whose pegs can score again every second.
fn juggle(app: &mut App, seconds: f64) {
    let Some(game) = &mut app.shell.game else { return };
    if game.run().phase == Phase::Aim {
        _ = game.apply(&Action::Launch(Aim::default()));
    }
    let mut effects = Vec::new();
    if seconds.fract() == 0.0 {
        effects.extend(game.run().board.peg_refs().map(|peg| Effect::RestorePeg { peg }));
    }
    for place in game.run().board.world.balls().len()..50 {
        let x = Some(380.0 * (seconds * 977.0 + place as f64).sin());
        let ball = BallSpec { x, y: Some(80.0), vx: None, vy: None, size: None, weight: None, bounce: None };
        effects.push(Effect::AddBall { ball: Box::new(ball) });
    }
    for effect in effects {
        _ = game.apply(&Action::Edit(Edit::Effect(effect)));
    }
}
