//! Bringing the game to a named screen, with the bot playing the run that leads there.

use crate::bot::{Next, Player};
use crate::hook::{Kind, Outcome, Scripts, did_you_mean};
use crate::record::Game;
use crate::run::{Action, Edit, Phase, Run, Setup};
use crate::view::App;
use crate::view::art::Cabinet;
use crate::view::input::{Input, PadButton};
use crate::view::screens::{self, Bag, Go, PAGES, Pause, Watch};

const FRAME: f64 = 1.0 / 60.0;

/// The screens that take a run to reach. The rest are [`PAGES`].
pub const STAGED: &[&str] = &[
    "title",
    "first-round",
    "choose",
    "aim",
    "inspect",
    "item",
    "launch",
    "drop",
    "tally",
    "boss-entrance",
    "boss",
    "payout",
    "shop",
    "bag",
    "pause",
    "replay",
    "game-over",
    "victory",
    "pong",
];

pub(super) fn wait(app: &mut App, seconds: f64) {
    for _ in 0..(seconds / FRAME).round() as u32 {
        app.update(FRAME);
    }
    app.requests();
}

/// Lets frames pass until `done`, for at most a minute of them.
fn wait_until(app: &mut App, done: impl Fn(&App) -> bool) {
    for _ in 0..3600 {
        if done(app) {
            return;
        }
        wait(app, FRAME);
    }
}

/// The bot plays as far as the first moment that `far_enough` accepts, or to the end.
fn play_on(game: &mut Game, far_enough: impl Fn(&Run) -> bool) -> Result<(), String> {
    while !far_enough(game.run()) {
        match Player::default().decide(game.run(), &**game.scripts()).next {
            Next::Act(Action::Skip) => game.apply(&Action::Choose(0))?,
            Next::Act(action) => game.apply(&action)?,
            Next::Wait(steps) => _ = game.advance(steps),
            Next::Done => break,
        }
        game.drain();
    }
    Ok(())
}

/// Plays the few runs that the page called `name` needs to have something to show.
fn give_a_past(app: &mut App, name: &str, setup: &Setup) -> Result<(), String> {
    let antes: &[u32] = match name {
        "history" => &[2, 3, 5],
        "saves" => &[2, 3],
        "collection" => &[4],
        _ => &[],
    };
    for (earlier, &ante) in (0..antes.len()).rev().zip(antes) {
        let seed = if earlier == 0 { setup.seed.clone() } else { app.shell.fresh_seed().into() };
        let mut game = Game::new(&Setup { seed, ..setup.clone() }, app.shell.vm.clone())?;
        // Round by round, since the profile notes only what it is shown.
        for goal in (1..=ante).flat_map(|ante| [(ante, 1), (ante, 2), (ante, 3)]) {
            play_on(&mut game, |run| run.phase == Phase::Shop && (run.ante, run.round_number) >= goal)?;
            app.shell.profile.note(game.run(), app.shell.vm.catalog(), None);
        }
        if name == "history" {
            _ = game.apply(&Action::Resign);
        }
        app.shell.play(game);
    }
    app.shell.game = None;
    app.shell.profile.take_unlocked();
    Ok(())
}

/// Brings `app` to the screen called `name`, as it is some way into a run from `setup`.
pub fn stage(app: &mut App, name: &str, mut setup: Setup) -> Result<(), String> {
    if !STAGED.contains(&name) {
        let names: Vec<_> = STAGED.iter().copied().chain(PAGES.iter().map(|page| page.name)).collect();
        let unknown = || {
            format!(
                "there is no screen `{name}`{}; the screens are {}",
                did_you_mean(name, names.clone()),
                names.join(", ")
            )
        };
        let page = screens::page(name).ok_or_else(unknown)?;
        give_a_past(app, name, &setup)?;
        let screen = (page.open)(&mut app.ui, &mut app.shell);
        app.go(Go::Open(screen));
    }
    if name == "title" || !STAGED.contains(&name) {
        wait(app, 3.4);
        return Ok(());
    }

    let vm = app.shell.vm.clone();
    if name == "pong" {
        setup.mode = Some(vm.catalog().find("space_pong", &[Kind::Mode])?.id);
    }
    let later = |run: &Run, phase: Phase| run.ante >= 3 && run.phase == phase;
    let mut game = Game::new(&setup, vm.clone())?;
    play_on(&mut game, |run| match name {
        "first-round" => run.phase == Phase::Aim,
        "pong" => run.drop.points >= 12.0 && run.board.world.balls().iter().any(|ball| ball.at.y < 500.0),
        "choose" => later(run, Phase::Choose),
        "shop" => later(run, Phase::Shop),
        "payout" => later(run, Phase::Payout),
        "boss" | "boss-entrance" => run.ante >= 2 && run.phase == Phase::Aim && run.round.plan.boss.is_some(),
        "game-over" | "victory" => run.ante >= 4 && run.phase == Phase::Aim && run.round.plan.boss.is_some(),
        _ => later(run, Phase::Aim),
    })?;
    // The bot may have sold what was given. Each of these is refused, harmlessly, if the run ended on the way.
    for &id in &setup.give {
        if game.run().items.iter().all(|item| item.id != id) {
            _ = game.apply(&Action::Edit(Edit::Give(id)));
        }
    }
    match name {
        "game-over" => _ = game.apply(&Action::Resign),
        "victory" => {
            _ = game.apply(&Action::Edit(Edit::Effect(crate::hook::Effect::EndRun { outcome: Outcome::Won })))
        }
        _ => {}
    }
    if name != "first-round" {
        app.ui.settings.taught = ["aim", "score", "look", "order", "shop"].map(String::from).into();
    }
    let go = app.shell.play(game);
    app.shell.profile.take_unlocked();
    app.go(go);
    wait(
        app,
        match name {
            "pong" => 0.12,
            "boss-entrance" => 1.5,
            "victory" => 2.5,
            _ => 4.0,
        },
    );
    if name == "pong" {
        app.open_curtain();
    }

    let point = |app: &mut App, x: f64, y: f64| {
        let at = Cabinet::PLAY.to_stage(crate::math::Vec2::new(x, y));
        app.input(Input::Pointer { x: at.x, y: at.y });
        wait(app, FRAME);
        app.input(Input::PointerLeft);
        wait(app, FRAME);
    };
    match name {
        "first-round" | "aim" | "boss" => point(app, -190.0, 330.0),
        "inspect" | "item" => {
            let buttons = [PadButton::North, PadButton::South];
            for button in buttons.into_iter().take(if name == "item" { 2 } else { 1 }) {
                [true, false].into_iter().for_each(|down| app.input(Input::Pad { button, down }));
            }
        }
        "launch" | "drop" | "tally" => {
            let aim = app.run().and_then(|run| Player::default().aim(run, &*vm)).unwrap_or_default();
            let hits = app
                .run()
                .and_then(|run| crate::forecast::preview(run, aim, run.dice, &*vm))
                .map_or(0, |run| run.drop.hits);
            app.shell.act(&mut app.ui, &Action::Launch(aim));
            if name == "launch" {
                wait(app, FRAME);
                return Ok(());
            }
            let enough = if name == "drop" { hits * 2 / 3 } else { u32::MAX };
            wait_until(app, |app| {
                app.run().is_none_or(|run| run.phase != Phase::Flight || run.drop.hits >= enough)
            });
            wait_until(app, |app| {
                name == "drop"
                    || app.screen() != "drop"
                    || app.ui.labels().iter().any(|label| label.text.contains(" × "))
            });
            wait(app, if name == "drop" { 0.08 } else { 0.6 });
        }
        "bag" => app.go(Go::Open(Box::new(Bag::default()))),
        "pause" => app.go(Go::Open(Box::new(Pause::default()))),
        "replay" => {
            let replay = app.shell.game.as_ref().map(Game::replay);
            let go = replay.map_or(Go::Stay, |replay| Watch::open(&mut app.ui, &replay));
            app.go(go);
            wait(app, 3.0);
        }
        _ => {}
    }
    wait(app, FRAME);
    Ok(())
}
