//! The real program in a real window, under Xvfb. What it did is read from its autosave and its pixels.
#![cfg(all(feature = "desktop", target_os = "linux"))]

use crate::support;
use pegwright::forecast;
use pegwright::hook::Id;
use pegwright::host::Host;
use pegwright::lua::{Sources, Vm};
use pegwright::math::{Aim, Vec2};
use pegwright::platform::Disk;
use pegwright::record::{Game, Store};
use pegwright::run::{Action, Run, Setup};
use pegwright::view::art::Cabinet;
use pegwright::view::settings::Settings;
use pegwright::view::theme;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display of its own, for one test.
struct Display {
    name: String,
    _server: Process,
}

impl Display {
    fn start() -> Display {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1400x900x24".split(' '));
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is missing; tools/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Display { name: format!(":{}", number.trim()), _server: server }
    }

    fn run(&self, program: &str, args: &str) -> Vec<u8> {
        Command::new(program).args(args.split(' ')).env("DISPLAY", &self.name).output().unwrap().stdout
    }

    fn pegwright(&self, home: &Path) -> Command {
        let mut command = support::pegwright(home);
        command.env("DISPLAY", &self.name).env("XDG_RUNTIME_DIR", home).env_remove("WAYLAND_DISPLAY");
        command
    }
}

/// The window's pixels: blue, green, red and a spare byte each.
struct Picture {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Whether the game has painted it: a fresh or stretched window has a black corner.
    fn is_painted(&self) -> bool {
        self.pixels.last().is_some_and(|corner| corner[..3] != [0; 3])
    }

    /// Whether a picture of the stage's size has the dots of a launch straight down in `run`.
    fn shows_guide(&self, run: &Run, scripts: &Vm) -> bool {
        let dots = forecast::guide(run, Aim::from_degrees(0.0), scripts).dots;
        let clear_of_everything_else = dots.into_iter().filter(|dot| (300.0..600.0).contains(&dot.y));
        let lit = |at: Vec2| self.pixels[at.y as usize * self.width + at.x as usize][2] > 150;
        let lit: Vec<bool> = clear_of_everything_else.map(|dot| lit(Cabinet::PLAY.to_stage(dot))).collect();
        lit.len() > 3 && !lit.contains(&false)
    }
}

struct Window {
    game: Process,
    display: Display,
    home: TempDir,
    id: String,
}

impl Window {
    /// Small, because the graphics adapter is software.
    const SIZE: (usize, usize) = (640, 360);

    fn open(home: TempDir, args: &str) -> Window {
        let settings = Settings { game_speed: 4.0, reduced_motion: true, ..Settings::default() };
        settings.save(&Disk::at(home.path())).unwrap();
        let display = Display::start();
        let errors = fs::File::create(home.path().join("stderr")).unwrap();
        let game =
            Process(display.pegwright(home.path()).args(args.split(' ')).stderr(errors).spawn().unwrap());
        let mut window = Window { game, display, home, id: String::new() };
        window.id = window.until("the window opens", |window| {
            let found = window.display.run("xdotool", "search --onlyvisible --name ^Pegwright$");
            String::from_utf8(found).unwrap().lines().next().map(String::from)
        });
        window.resize(Window::SIZE);
        window.xdotool("windowfocus WINDOW");
        window
    }

    fn xdotool(&self, args: &str) {
        self.display.run("xdotool", &args.replace("WINDOW", &self.id));
    }

    fn errors(&self) -> String {
        fs::read_to_string(self.home.path().join("stderr")).unwrap()
    }

    /// Asks until there is an answer. The limit is only there to end a test that has failed.
    fn until<T>(&mut self, what: &str, mut ask: impl FnMut(&Window) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(answer) = ask(self) {
                return answer;
            }
            let ended = self.game.0.try_wait().unwrap();
            let in_time = started.elapsed() < Duration::from_secs(180);
            assert!(ended.is_none() && in_time, "waiting until {what}: {ended:?}\n{}", self.errors());
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    fn store(&self) -> Store {
        Store::new(Arc::new(Disk::at(self.home.path())))
    }

    /// Repeats some input, which an animation may swallow, until the saved run is as wanted.
    fn insist(&mut self, input: &str, what: &str, wanted: impl Fn(&Run) -> bool) -> Run {
        self.until(what, |window| {
            let run = window.store().saves().into_iter().next().and_then(|save| save.run).filter(&wanted);
            if run.is_none() {
                window.xdotool(input);
            }
            run
        })
    }

    fn picture(&self) -> Option<Picture> {
        let dump = self.display.run("xwd", &format!("-silent -nobdrs -id {}", self.id));
        let field = |index: usize| Some(u32::from_be_bytes(*dump.get(4 * index..)?.first_chunk()?) as usize);
        let (width, height) = (field(4)?, field(5)?);
        Some(Picture { width, pixels: dump[dump.len() - 4 * width * height..].as_chunks().0.to_vec() })
    }

    /// Returns once a frame of that size is on the screen.
    fn resize(&mut self, (width, height): (usize, usize)) {
        self.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"));
        self.until("the new size is drawn", |window| {
            let sized = |picture: &Picture| (picture.width, picture.pixels.len()) == (width, width * height);
            window.picture().filter(sized).filter(Picture::is_painted)
        });
    }
}

const CLICK_THE_BOARD: &str = "mousemove --window WINDOW 330 200 click 1";

#[test]
fn a_round_is_won_with_the_mouse_and_something_is_bought() {
    let home = TempDir::new().unwrap();
    let easy = r#"patch("base:classic", { params = { targets = { 20 }, rewards = { 50, 50, 50 } } })"#;
    fs::write(home.path().join("easy.lua"), easy).unwrap();
    let mut window = Window::open(home, "play --seed window --mod easy.lua");

    window.insist(CLICK_THE_BOARD, "the round is won", |run| run.stats.rounds_won == 1);
    window.insist("key Return", "something is bought", |run| run.offers.iter().any(|offer| offer.sold));
    assert_eq!(window.errors(), "");
}

#[test]
fn the_game_plays_on_after_a_hundred_resizes() {
    let mut window = Window::open(TempDir::new().unwrap(), "play --seed window");
    for n in 1..=100 {
        let (width, height) = (1 + n * 379 % 1100, 1 + n * 233 % 700);
        // Most come in a rush, as when a corner is dragged.
        if n % 10 == 0 {
            window.resize((width, height));
        } else {
            window.xdotool(&format!("windowsize WINDOW {width} {height}"));
        }
    }
    window.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    window.resize(Window::SIZE);
    // Hiding the window took the focus, which paused the game.
    window.insist("windowfocus WINDOW key Return", "a drop ends", |run| run.stats.drops > 0);
}

#[test]
fn no_display_or_no_adapter_gives_a_message() {
    let (home, display) = (TempDir::new().unwrap(), Display::start());
    let refusal = |command: &mut Command| {
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(display.pegwright(home.path()).env_remove("DISPLAY")).starts_with("error: no display"));
    assert!(
        refusal(display.pegwright(home.path()).env("WGPU_BACKEND", "metal"))
            .starts_with("error: no graphics")
    );
}

#[test]
fn a_boss_edited_in_mid_run_bends_the_guide_and_a_broken_edit_stops_nothing() {
    let script = |wind: i32| {
        format!(
            r#"boss {{ id = "draught", rules = function(self, rules) rules.wind = {wind} end }}
            board {{ id = "floor", build = function() for x = -360, 360, 60 do game.add_peg {{ x = x + 9, y = 720 }} end end }}"#
        )
    };
    let start = |wind| {
        let scripts = Rc::new(Vm::load(&Sources::base().with_text("mine", &script(wind))));
        let (boss, board) = (Some(Id::new("mine:draught")), Some(Id::new("mine:floor")));
        let mut game = Game::new(&Setup { boss, board, ..Setup::new("window") }, scripts.clone()).unwrap();
        game.apply(&Action::Choose(0)).unwrap();
        (game, scripts)
    };
    let ((calm, calm_scripts), (windy, windy_scripts)) = (start(0), start(200));
    let guides = |window: &Window| {
        let picture = window.picture()?;
        Some((
            picture.shows_guide(calm.run(), &calm_scripts),
            picture.shows_guide(windy.run(), &windy_scripts),
        ))
    };

    let home = TempDir::new().unwrap();
    let disk = Arc::new(Disk::at(home.path()));
    // As many editors do, this saves by rename.
    let save = |text: &str| disk.write(&disk.home().join("mine.lua"), text.as_bytes()).unwrap();
    save(&script(0));
    Store::new(disk.clone()).save(&calm);
    disk.flush();

    let mut window = Window::open(home, "play --mod mine.lua");
    window.resize((1280, 720));
    window.xdotool("mousemove 1390 890 key Return");
    window.until("the guide falls straight", |window| guides(window).filter(|shown| *shown == (true, false)));
    save(&script(200));
    window.until("the guide bends", |window| guides(window).filter(|shown| *shown == (false, true)));

    let shows_error = |picture: &Picture| {
        let [blue, green, red, _] = picture.pixels[40 * picture.width + 328];
        [red, green, blue] == theme::PAPER.0[..3]
    };
    assert!(!shows_error(&window.picture().unwrap()));
    save(&script(-200).replace("end }", "}"));
    window.until("the error shows over the game", |window| window.picture().filter(shows_error));
    window.resize(Window::SIZE);
    let run = window.insist("key space", "a drop ends", |run| run.stats.drops > 0);
    assert_eq!(run.rules.wind, 200.0);

    let Window { game, home, .. } = window;
    drop(game);
    let last = Store::new(disk.clone()).saves().remove(0);
    fs::remove_file(home.path().join("mine.lua")).unwrap();
    let replay =
        support::pegwright(home.path()).args(["replay", "--headless", "--json"]).arg(&last.path).output();
    let replay: serde_json::Value = serde_json::from_slice(&replay.unwrap().stdout).unwrap();
    assert_eq!((&replay["hash"], &replay["diverged"]), (&last.run.unwrap().hash().into(), &().into()));
}
