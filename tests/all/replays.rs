//! Replays: from the journal alone, against the scripts, in the viewer, and from bad files.

use crate::recording::*;
use crate::support::{base, json};
use pegwright::hook::{Hook, Id, Scripts};
use pegwright::math::Stream;
use pegwright::record::{Difference, Divergence, Error, Game, Player, Replay, limits};
use pegwright::run::{Action, Edit, Event, Phase, Setup};
use std::rc::Rc;

const BONUS: &str = r#"trinket { id = "bonus", params = { n = 2 }, state = { drops = 0 },
  on_drop_end = function(self)
    self.drops = self.drops + 1
    game.add_mult(self.drops < 3 and 1 or self.n)
  end }"#;

/// Four drops with `extra:bonus`.
fn recorded() -> Game {
    let mut game = practice(&tiny_with(BONUS), &["extra:bonus"]);
    drops(&mut game, 4);
    game
}

fn divergence(scripts: Rc<dyn Scripts>) -> Divergence {
    recorded().replay().verify(&*scripts).unwrap().diverged.expect("it should differ")
}

fn blame(found: &Divergence) -> (Difference, u32, Option<&str>, Option<Hook>) {
    (found.difference, found.drop, found.source.map(Id::as_str), found.hook)
}

#[test]
fn whole_runs_play_from_the_journal_and_verify() {
    for scripts in [tiny(), Rc::new(base())] {
        for seed in ["a", "b", "c", "d", "é 🎲"] {
            let mut game = whole_run(seed, &scripts);
            assert_replays(&game);
            let report = game.replay().verify(&*scripts).unwrap();
            let calls = game.drain().iter().filter(|event| matches!(event, Event::Call(_))).count();
            assert_eq!((report.diverged, &report.run, report.calls), (None, game.run(), calls as u64));
            assert_eq!(game.faults(), []);
        }
    }
}

#[test]
fn a_refused_action_leaves_no_trace() {
    let scripts = tiny_with(r#"trinket { id = "no", refuse = function() return "No." end }"#);
    let mut game = practice(&scripts, &["extra:no"]);
    let (before, _) = (game.replay(), game.drain());
    assert_eq!(game.apply(&Action::Launch(0.into())), Err("No.".into()));
    assert_eq!((game.replay(), game.drain(), game.has_last_drop()), (before, vec![], false));
}

#[test]
fn a_changed_param_is_named_at_the_first_call_that_it_changes() {
    let found = divergence(tiny_with(&BONUS.replace("n = 2", "n = 5")));
    assert_eq!(blame(&found), (Difference::Reply, 3, Some("extra:bonus"), Some(Hook::DropEnd)));
    assert_eq!(found.recorded, ["add_mult(2.0)", "self.drops = 3"]);
    assert_eq!(found.actual, ["add_mult(5.0)", "self.drops = 3"]);
    let mut three = practice(&tiny_with(BONUS), &["extra:bonus"]);
    drops(&mut three, 3);
    assert_eq!(found.step, three.run().step);
}

#[test]
fn a_changed_state_write_is_named_although_the_effects_agree() {
    let found = divergence(tiny_with(&BONUS.replace("self.drops + 1", "self.drops + 1.0")));
    assert_eq!(blame(&found), (Difference::Reply, 1, Some("extra:bonus"), Some(Hook::DropEnd)));
}

#[test]
fn a_call_that_is_missing_or_extra_is_named() {
    let without = divergence(tiny_with(r#"trinket { id = "bonus" }"#));
    assert_eq!(blame(&without), (Difference::Missing, 1, Some("extra:bonus"), Some(Hook::DropEnd)));
    let more =
        divergence(tiny_with(&BONUS.replace("on_drop_end", "on_launch = function() end, on_drop_end")));
    assert_eq!(blame(&more), (Difference::Extra, 1, Some("extra:bonus"), Some(Hook::Launch)));
    // This one comes just before a recorded call in the same step.
    let patch = format!(r#"{BONUS} patch("tiny:game", {{ on_drop_end = function() end }})"#);
    assert_eq!(
        blame(&divergence(tiny_with(&patch))),
        (Difference::Extra, 1, Some("tiny:game"), Some(Hook::DropEnd))
    );
}

#[test]
fn verifying_without_a_given_item_names_it() {
    let error = recorded().replay().verify(&*tiny()).unwrap_err();
    assert!(matches!(&error, Error::Unplayable(why) if why.contains("extra:bonus")), "{error}");
}

#[test]
fn changed_data_that_no_call_shows_is_still_a_difference() {
    let found = divergence(tiny_with(&format!(r#"{BONUS} patch("tiny:dot", {{ carries = false }})"#)));
    assert_eq!(blame(&found), (Difference::State, 1, None, None));
}

#[test]
fn comments_cost_and_the_order_of_writes_are_not_differences() {
    let text = |before: &str, writes: &str| {
        format!(
            r#"trinket {{ id = "t", state = {{ a = 0, b = 0 }},
               on_launch = function(self) {before} {writes} end,
               on_drop_end = function() error("boom") end }}"#
        )
    };
    let mut game = practice(&tiny_with(&text("", "self.a = 1 self.b = 2")), &["extra:t"]);
    drops(&mut game, 2);
    let refactored = tiny_with(&text("-- Slower.\n\nfor _ = 1, 50000 do end", "self.b = 2 self.a = 1"));
    let report = game.replay().verify(&*refactored).unwrap();
    assert_eq!((report.diverged, report.run.hash()), (None, game.run().hash()));
    assert_eq!((report.faults.len(), game.faults().len()), (1, 1));
}

#[test]
fn a_runaway_plays_back_without_running() {
    let mut game = practice(
        &tiny_with(r#"trinket { id = "t", on_peg_hit = function() while true do end end }"#),
        &["extra:t"],
    );
    drops(&mut game, 2);
    assert!(game.faults()[0].runaway);
    assert_replays(&game);
}

#[test]
fn a_run_that_was_reloaded_in_mid_drop_plays_exactly() {
    let mut game = recorded();
    let before = unzip(&game.replay().to_bytes()).len();
    launch(&mut game, 10.0);
    game.advance(20);
    game.reload(tiny_with(&format!(r#"{BONUS} patch("tiny:dot", {{ bounce = 0.3 }})"#))).unwrap();
    let journal = unzip(&game.replay().to_bytes());
    let changes = journal[before - 100..].lines().find(|line| line.starts_with(r#"{"catalog""#)).unwrap();
    assert_eq!(changes.matches(r#""id":"#).count(), 1, "only the difference is journalled: {changes}");
    game.advance(100);
    game.reload(tiny()).unwrap();
    game.finish_drop();
    drops(&mut game, 1);
    assert_eq!(game.run().trinkets(), []);
    assert_replays(&game);
}

#[test]
fn a_reload_without_the_mode_changes_nothing() {
    let mut game = recorded();
    let before = game.replay();
    assert!(game.reload(Rc::new(base())).unwrap_err().mode);
    assert_eq!(game.replay(), before);
}

#[test]
fn a_rewound_drop_repeats_and_the_replay_stays_whole() {
    let mut game = recorded();
    let first = game.run().clone();
    let aim = game.rewind().unwrap();
    assert_eq!((game.run().stats.drops, game.run().edited), (3, true));
    game.apply(&Action::Launch(aim)).unwrap();
    game.finish_drop();
    assert_eq!((&game.run().drop, &game.run().items), (&first.drop, &first.items));
    game.apply(&Action::Edit(Edit::Give(Id::new("tiny:dice")))).unwrap();
    drops(&mut game, 1);
    assert_replays(&game);
    let report = game.replay().verify(&*tiny_with(BONUS)).unwrap();
    assert_eq!((report.diverged, report.restored, report.drops), (None, true, 6));
}

fn contacts(events: Vec<Event>) -> Vec<Event> {
    events.into_iter().filter(|event| matches!(event, Event::Contact { .. } | Event::Call(_))).collect()
}

#[test]
fn the_last_drop_can_be_watched_alone() {
    let mut game = recorded();
    game.drain();
    drops(&mut game, 1);
    let (seen, after) = (contacts(game.drain()), game.run().clone());
    game.apply(&Action::Resign).unwrap();
    let mut player = game.last_drop().unwrap();
    for _ in 0..2 {
        player.update(1e6);
        assert!(player.is_finished());
        assert_eq!((contacts(player.drain()), player.run()), (seen.clone(), &after));
        player.seek(0);
    }
}

#[test]
fn a_viewer_sees_the_same_events_at_any_speed_and_none_while_paused() {
    let mut game = whole_run("watched", &tiny());
    let events = contacts(game.drain());
    for speed in [0.5, 1.0, 37.0] {
        let mut player = Player::new(&game.replay()).unwrap();
        player.paused = true;
        player.update(100.0);
        assert_eq!((player.run().step, player.drain()), (0, vec![]));
        (player.paused, player.speed) = (false, speed);
        while !player.is_finished() {
            player.update(1.0 / 61.0);
        }
        let seen = contacts(player.drain());
        assert!(seen.len() > 100 && events.ends_with(&seen));
        assert_eq!(player.run(), game.run());
    }
}

#[test]
fn a_viewer_jumps_to_any_drop_of_a_long_run() {
    let (mut game, mut before) = (practice(&tiny(), &[]), vec![]);
    for _ in 0..300 {
        before.push(game.run().hash());
        drops(&mut game, 1);
    }
    let mut player = Player::new(&game.replay()).unwrap();
    for drop in [300, 1, 258, 2, 151, 152] {
        player.seek(drop);
        assert_eq!((player.current_drop(), &player.run().hash()), (drop, &before[drop as usize - 1]));
    }
    player.seek(u32::MAX);
    assert_eq!((player.current_drop(), player.drops()), (300, 300));
}

#[test]
fn days_of_waiting_on_a_moving_board_replay_and_are_not_sat_through() {
    let setup = Setup { board: Some(Id::new("tiny:mill")), ..Setup::new("idle") };
    let mut game = Game::new(&setup, tiny()).unwrap();
    game.apply(&Action::Choose(0)).unwrap();
    assert_eq!(game.advance(3 * limits::WAIT as u32), 3 * limits::WAIT as u32);
    drops(&mut game, 1);
    assert_replays(&game);
    let mut player = Player::new(&game.replay()).unwrap();
    player.update(60.0);
    assert!(player.is_finished());
}

#[test]
fn a_rally_with_ragged_frames_replays_and_survives_a_save_in_mid_flight() {
    let scripts: Rc<dyn Scripts> = Rc::new(base());
    let rally = |saved_at: Option<u64>| {
        let setup = Setup { mode: Some(Id::new("base:space_pong")), ..Setup::new("rally") };
        let (mut game, dice) = (Game::new(&setup, scripts.clone()).unwrap(), Stream::new("hand"));
        game.advance(77);
        launch(&mut game, 0.0);
        let mut seen = vec![0.0; 4];
        for frame in 0.. {
            let Some(ball) = game.run().board.world.balls().first() else { break };
            // A hand that follows the ball four frames late, and shakes.
            seen.push(ball.at.x);
            game.apply(&Action::Steer(seen[frame as usize] as i32 + dice.between(2 * frame, -9, 9) as i32))
                .unwrap();
            game.advance(dice.between(2 * frame + 1, 0, 9) as u32);
            if saved_at == Some(frame) {
                assert_eq!(game.run().phase, Phase::Flight);
                game = resumed(&game, &scripts);
            }
        }
        game
    };
    let game = rally(None);
    assert!(game.run().drop.points >= 3.0, "{} returns", game.run().drop.points);
    assert_replays(&game);
    assert_eq!(game.replay().verify(&*scripts).unwrap().diverged, None);
    assert_eq!(rally(Some(200)).replay(), game.replay());
}

fn refusal(bytes: &[u8]) -> Error {
    Replay::read(bytes).and_then(|replay| replay.play()).map(drop).expect_err("it should be refused")
}

#[test]
fn a_replay_cut_anywhere_or_changed_in_any_bit_is_refused_or_unharmed() {
    let game = recorded();
    let bytes = game.replay().to_bytes();
    for place in
        (2..bytes.len()).filter(|&place| place % 11 == 0 || bytes[place..].starts_with(&[0x1f, 0x8b]))
    {
        assert!(
            matches!(refusal(&bytes[..place]), Error::CutOff),
            "cut at {place}: {}",
            refusal(&bytes[..place])
        );
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        // Some bytes of a gzip header mean nothing.
        if let Ok(replay) = Replay::read(&flipped) {
            assert_eq!(&replay.play().unwrap().run, game.run());
        }
    }
}

#[test]
fn foreign_newer_and_impossible_replays_are_named() {
    let text = unzip(&recorded().replay().to_bytes());
    let edited = |old: &str, new: &str| refusal(&zip(&text.replacen(old, new, 1))).to_string();
    assert!(matches!(refusal(b""), Error::Empty));
    assert!(matches!(refusal(b"\x89PNG"), Error::Foreign("replay")));
    assert!(matches!(refusal(&zip("a,b\n1,2\n")), Error::Foreign("replay")));
    assert!(edited(r#""version":1"#, r#""version":2"#).contains("update the game"));
    assert!(edited(r#"{"action":[0,"#, r#"{"action":[99999999999,"#).contains("nothing happens"));
    assert!(edited(r#"{"choose":0}"#, r#"{"choose":9}"#).contains("no game would have allowed"));
    assert!(edited("add_points", "add_pints").contains("add_pints"));
    let aimed = Replay::read(&zip(&text.replacen(r#""launch":-4000"#, r#""launch":4000"#, 1))).unwrap();
    assert_eq!(aimed.play().unwrap().diverged.unwrap().drop, 1);
}

#[test]
fn a_deflate_bomb_is_refused() {
    let header = "{\"pegwright\":\"replay\",\"version\":1}\n";
    let one = zip(&(header.to_owned() + &" ".repeat(limits::CHUNK as usize)));
    assert!(matches!(refusal(&one), Error::TooLarge(limits::CHUNK, _)));
    let many = [zip(header), zip(&" ".repeat(8 << 20)).repeat(100)].concat();
    assert!(matches!(refusal(&many), Error::TooLarge(limits::JOURNAL, _)));
}

#[test]
fn the_command_verifies_names_an_edit_and_plays_without_the_mod() {
    let home = tempfile::tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join("extra.lua"));
    std::fs::write(&file, BONUS).unwrap();
    let (_, bot) =
        json(home, "bot --mod extra.lua --give bonus --seed 1 --aims 2 --drops 1 --record r --save s");
    for command in ["replay r --headless", "replay s --headless", "replay r --verify --mod extra.lua"] {
        let (status, report) = json(home, command);
        assert_eq!(
            (status, &report["hash"], report["diverged"].is_null()),
            (0, &bot["hash"], true),
            "{command}"
        );
    }

    std::fs::write(&file, BONUS.replace("and 1", "and 7")).unwrap();
    let (status, report) = json(home, "replay r --verify --mod extra.lua");
    let found = &report["diverged"];
    assert_eq!((status, found["drop"].as_u64(), found["step"].is_u64()), (1, Some(1), true));
    assert_eq!(
        (found["source"].as_str(), found["hook"].as_str()),
        (Some("extra:bonus"), Some("on_drop_end"))
    );

    std::fs::write(&file, "not Lua").unwrap();
    let (status, report) = json(home, "replay r --headless --mod extra.lua");
    assert_eq!((status, &report["hash"]), (0, &bot["hash"]));
    for command in
        ["replay extra.lua --headless", "replay extra.lua", "replay nowhere --verify", "bot --resume r"]
    {
        assert_eq!(json(home, command).0, 2, "{command}");
    }
    let (status, report) = json(home, "bot --resume s");
    assert!(status == 2 && report["error"].as_str().unwrap().contains("`extra`"), "{report}");
}
