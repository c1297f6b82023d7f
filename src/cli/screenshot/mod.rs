//! `screenshot`: a screen as the game's own renderer draws it, with no window and none of the player's files.

mod staging;

pub use staging::{STAGED, stage};

use super::drop::{find, find_goods};
use super::{Env, Report};
use crate::hook::{Kind, Scripts, did_you_mean};
use crate::host::Memory;
use crate::record::Game;
use crate::run::Setup;
use crate::view::input::{Button, Input};
use crate::view::settings::Settings;
use crate::view::{App, Options};
use serde_json::json;
use staging::wait;
use std::path::PathBuf;
use std::sync::Arc;

const SIDES: std::ops::RangeInclusive<u32> = 16..=7680;

#[derive(clap::Args)]
pub struct Args {
    /// Such as title, aim, drop, boss, shop, game-over, settings, collection, workshop or pong
    screen: String,
    /// The PNG file to write
    out: PathBuf,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: (u32, u32),
    /// The run to show. Any text
    #[arg(long, default_value = "fair", allow_hyphen_values = true)]
    seed: String,
    /// Hold this trinket, ball or perk too. Repeatable
    #[arg(long, value_name = "ID")]
    give: Vec<String>,
    /// Face this boss in the first round, which `first-round` shows
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// Play the first round on this board
    #[arg(long, value_name = "ID")]
    board: Option<String>,
    /// Play this mode
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Draw with these settings, written as in settings.json
    #[arg(long, value_name = "JSON")]
    settings: Option<String>,
    /// Then click the control with this label, such as a tab. Repeatable
    #[arg(long, value_name = "LABEL")]
    press: Vec<String>,
    /// Write an animated PNG of this many seconds
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=30))]
    seconds: Option<u32>,
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    sides.ok_or(format!("write it like 1920x1080, each side from {} to {}", SIDES.start(), SIDES.end()))
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let (vm, mut errors) = env.load()?;
    let setup = Setup {
        give: find_goods(vm.catalog(), &args.give)?,
        boss: find(vm.catalog(), args.boss.as_ref(), Kind::Boss)?,
        board: find(vm.catalog(), args.board.as_ref(), Kind::Board)?,
        mode: find(vm.catalog(), args.mode.as_ref(), Kind::Mode)?,
        ..Setup::new(&args.seed)
    };
    let mut app = App::new(Arc::new(Memory::default()), Options::default())?;
    if let Some(settings) = &args.settings {
        let settings = serde_json::from_str(settings).map(Settings::mended);
        app.ui.settings = settings.map_err(|error| format!("--settings: {error}"))?;
    }
    app.shell.set_vm(&mut app.ui, vm);
    stage(&mut app, &args.screen, setup)?;
    args.press.iter().try_for_each(|label| press(&mut app, label))?;
    errors.extend(app.shell.game.iter().flat_map(Game::faults));

    let bytes = encode(&mut app, args).map_err(|error| error.to_string())?;
    env.host.write(&args.out, &bytes).map_err(|error| format!("{}: {error}", args.out.display()))?;
    let json =
        json!({ "screen": args.screen, "file": args.out, "width": args.size.0, "height": args.size.1 });
    Ok(Report { json, errors, ..Report::default() })
}

fn encode(app: &mut App, args: &Args) -> Result<Vec<u8>, png::EncodingError> {
    const RATE: u32 = 20;
    let (width, height) = args.size;
    let (mut bytes, frames) = (Vec::new(), args.seconds.map_or(1, |seconds| seconds * RATE));
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    if frames > 1 {
        encoder.set_animated(frames, 0)?;
        encoder.set_frame_delay(1, RATE as u16)?;
        encoder.set_blend_op(png::BlendOp::Over)?;
    }
    let mut writer = encoder.write_header()?;
    let mut rgba = vec![0; width as usize * height as usize * 4];
    for _ in 0..frames {
        let before = rgba.clone();
        app.draw(&mut rgba, width, height);
        // A pixel that has not changed is left clear, which costs almost nothing.
        let pixels = rgba.as_chunks::<4>().0.iter().zip(before.as_chunks::<4>().0);
        let changes: Vec<_> = pixels.map(|(now, before)| if now == before { [0; 4] } else { *now }).collect();
        writer.write_image_data(changes.as_flattened())?;
        wait(app, 1.0 / f64::from(RATE));
    }
    writer.finish()?;
    Ok(bytes)
}

fn press(app: &mut App, label: &str) -> Result<(), String> {
    let controls = app.ui.controls();
    let Some(control) = controls.iter().find(|control| control.label.eq_ignore_ascii_case(label)) else {
        let mend = did_you_mean(label, controls.iter().map(|control| control.label.as_str()));
        return Err(format!("--press: {} has no control `{label}`{mend}", app.screen()));
    };
    let at = control.rect.center();
    let click = |down| Input::Button { button: Button::Left, down };
    for input in [Input::Pointer { x: at.x, y: at.y }, click(true), click(false), Input::PointerLeft] {
        app.input(input);
    }
    wait(app, 1.0);
    Ok(())
}
