//! The game as three functions that a page calls. `tools/web` builds it, and `src/engine.js` is its other half.
//!
//! A pointer that one of them returns is good until the next call.

use pegwright::hook::{BoardId, BossId, Kind, Scripts};
use pegwright::platform::Disk;
use pegwright::record::Game;
use pegwright::run::{Action, Edit, Run, Setup};
use pegwright::view::input::Input;
use pegwright::view::sound::Mixer;
use pegwright::view::{App, Options, Request};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    /// Answers null, or why the game cannot start.
    Start {
        home: PathBuf,
        seed: Option<String>,
        mode: Option<String>,
    },
    Input(Input),
    /// Lets seconds pass. Answers whether to draw, and what the game asks of the page.
    Update(f64),
    /// Loads the mods again, and answers as `Faults` does.
    Reload,
    /// Answers the scripts' errors.
    Faults,
    /// Puts a mod's items and boss into play. Answers null, or why not.
    Try(String),
    /// Writes the run's replay to a path. Answers a name for the file, or null if there is no run.
    WriteReplay(PathBuf),
    /// Answers the screen, and the run with its hash.
    Status,
}

struct Demo {
    app: Option<App>,
    mixer: Mixer,
    answer: Vec<u8>,
    frame: Vec<u8>,
    samples: Vec<f32>,
}

thread_local! {
    static DEMO: RefCell<Demo> = RefCell::new(Demo {
        app: None,
        mixer: Mixer::new(48_000),
        answer: Vec::new(),
        frame: Vec::new(),
        samples: Vec::new(),
    });
}

impl Demo {
    fn answer(&mut self, message: Message) -> Option<Value> {
        if let Message::Start { home, seed, mode } = message {
            let options = Options { seed, mode, ..Options::default() };
            return App::new(Arc::new(Disk::at(home)), options)
                .map(|app| self.app = Some(app))
                .err()
                .map(Value::from);
        }
        let app = self.app.as_mut()?;
        match message {
            Message::Start { .. } => {}
            Message::Input(input) => app.input(input),
            Message::Update(seconds) => {
                app.update(seconds);
                let requests =
                    app.requests().into_iter().filter_map(|request| for_page(request, &mut self.mixer));
                return Some(json!({ "requests": requests.collect::<Vec<_>>(), "draw": app.needs_draw() }));
            }
            Message::Reload => {
                app.shell.reload(&mut app.ui);
                return self.answer(Message::Faults);
            }
            Message::Faults => {
                let in_play = app.shell.game.iter().flat_map(Game::faults);
                return Some(json!(app.shell.vm.faults().chain(in_play).collect::<Vec<_>>()));
            }
            Message::Try(mod_id) => return try_mod(app, &mod_id).err().map(Value::from),
            Message::WriteReplay(path) => {
                let game = app.shell.game.as_ref()?;
                app.shell.host.write(&path, &game.replay().to_bytes()).ok()?;
                return Some(app.shell.store.replay_path(game.run()).file_name()?.to_str()?.into());
            }
            Message::Status => {
                let run = app.run();
                return Some(json!({ "screen": app.screen(), "hash": run.map(Run::hash), "run": run }));
            }
        }
        None
    }
}

/// Starts the round again with the mod's goods and its first boss, in a new run if need be.
fn try_mod(app: &mut App, mod_id: &str) -> Result<(), String> {
    // This also drops from the run whatever the script no longer defines.
    let newest = app.shell.vm.reload(app.shell.vm.sources().clone());
    app.shell.set_vm(&mut app.ui, newest);
    let vm = app.shell.vm.clone();
    let in_round = |game: &mut Game| game.run().in_round() && game.run().round.plan.target.is_some();
    let mut game = match app.shell.game.take_if(in_round) {
        Some(game) => game,
        None => {
            let mut game = Game::new(&Setup::new(&app.shell.fresh_seed()), vm.clone())?;
            _ = game.apply(&Action::Choose(0));
            game
        }
    };
    game.finish_drop();
    let own = || vm.catalog().defs().iter().filter(|def| def.id.mod_id() == mod_id);
    let lacking =
        own().filter(|def| def.kind.is_goods() && game.run().items.iter().all(|item| item.id != def.id));
    let gifts: Vec<_> = lacking.map(|def| Edit::Give(def.id)).collect();
    let first = |kind| own().find(|def| def.kind == kind).map(|def| def.id);
    let mut plan = game.run().round.plan.clone();
    plan.boss = first(Kind::Boss).map(BossId).or(plan.boss);
    plan.board = first(Kind::Board).map(BoardId).or(plan.board);
    let outcome =
        gifts.into_iter().chain([Edit::Face(plan)]).try_for_each(|edit| game.apply(&Action::Edit(edit)));
    let go = app.shell.play(game);
    app.go(go);
    Ok(outcome?)
}

/// A request as a name and a value, unless it is for the mixer.
fn for_page(request: Request, mixer: &mut Mixer) -> Option<Value> {
    Some(match request {
        Request::Quit => json!(["quit"]),
        Request::Fullscreen(on) => json!(["fullscreen", on]),
        Request::Rumble { strength, seconds } => {
            json!(["rumble", { "strength": strength, "seconds": seconds }])
        }
        Request::Paste => json!(["paste"]),
        Request::Copy(text) => json!(["copy", text]),
        Request::Sound(command) => {
            mixer.command(command);
            return None;
        }
    })
}

/// Takes a [`Message`] and gives its answer, both as JSON that ends in a zero byte.
///
/// # Safety
/// `message` must be such a string.
// SAFETY, here and below: nothing else that is linked in has the name.
#[unsafe(no_mangle)]
unsafe extern "C" fn pegwright_send(message: *const c_char) -> *const u8 {
    // SAFETY: the caller's promise, which Emscripten's `ccall` keeps.
    let message = serde_json::from_slice(unsafe { CStr::from_ptr(message) }.to_bytes());
    DEMO.with_borrow_mut(|demo| {
        let message = message.inspect_err(|error| eprintln!("The page sent a bad message: {error}"));
        let answer = message.ok().and_then(|message| demo.answer(message)).unwrap_or_default();
        demo.answer = format!("{answer}\0").into_bytes();
        demo.answer.as_ptr()
    })
}

/// Gives `width` by `height` RGBA pixels.
#[unsafe(no_mangle)]
extern "C" fn pegwright_draw(width: u32, height: u32) -> *const u8 {
    DEMO.with_borrow_mut(|demo| {
        demo.frame.resize(width as usize * height as usize * 4, 0);
        if let Some(app) = &mut demo.app {
            app.draw(&mut demo.frame, width, height);
        }
        demo.frame.as_ptr()
    })
}

/// Gives the next `frames` samples of the left channel, then as many of the right.
#[unsafe(no_mangle)]
extern "C" fn pegwright_mix(frames: usize, rate: u32) -> *const f32 {
    DEMO.with_borrow_mut(|demo| {
        demo.mixer.set_rate(rate);
        demo.samples.resize(2 * frames, 0.0);
        for i in 0..frames {
            [demo.samples[i], demo.samples[frames + i]] = demo.mixer.frame();
        }
        demo.samples.as_ptr()
    })
}

fn main() {}
