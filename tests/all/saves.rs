//! Saves: exact, forgiving of editors and of changed mods, and firm with bad files.

use crate::recording::*;
use pegwright::hook::{Id, Value};
use pegwright::record::{Error, Game, Save, limits};
use pegwright::run::Phase;
use serde_json::json;

const COUNTER: &str = r#"trinket { id = "counter", state = { old = 0, kept = 0 },
  on_launch = function(self) self.old, self.kept = self.old + 1, self.kept + 1 end }"#;

/// A run in the middle of its third drop, with `extra:counter`.
fn in_flight() -> Game {
    let mut game = practice(&tiny_with(COUNTER), &["extra:counter", "tiny:ledger"]);
    drops(&mut game, 2);
    launch(&mut game, 12.0);
    game.advance(90);
    assert_eq!(game.run().phase, Phase::Flight);
    game
}

fn edited(pointer: &str, value: serde_json::Value) -> Result<Save, Error> {
    let mut save: serde_json::Value = serde_json::from_slice(&in_flight().save().unwrap()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    Save::read(save.to_string().as_bytes())
}

#[test]
fn a_drop_saved_in_mid_flight_goes_on_with_its_whole_journal() {
    let mut games = [in_flight(), resumed(&in_flight(), &tiny_with(COUNTER))];
    for game in &mut games {
        game.finish_drop();
        drops(game, 2);
    }
    assert_eq!((games[0].run(), games[0].replay()), (games[1].run(), games[1].replay()));
}

#[test]
fn script_values_come_back_exactly() {
    let scripts = tiny_with(
        r##"trinket { id = "t", state = { all = false }, on_launch = function(self)
          self.all = { 1, 1.0, -0.0, 0.1 + 0.2, 5e-324, 1.7976931348623157e308, math.maxinteger, math.mininteger,
            { [1] = "int", ["1"] = "text", ["#1"] = "hash", [7] = {} }, "é\0\"\n", false }
        end }"##,
    );
    let mut game = practice(&scripts, &["extra:t"]);
    drops(&mut game, 1);
    let Some(Value::Table(all)) = game.run().trinkets()[0].state.get("all") else {
        panic!("{:?}", game.faults())
    };
    assert_eq!(all.entries().len(), 11);
    assert_eq!(resumed(&game, &scripts).run(), game.run());
    assert_replays(&game);
}

#[test]
fn a_save_that_an_editor_saved_again_opens() {
    let game = in_flight();
    let sorted: serde_json::Value = serde_json::from_slice(&game.save().unwrap()).unwrap();
    let text = format!("\u{feff}{sorted:#}\n").replace('\n', "\r\n");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let opened = Game::resume(&Save::read(&bytes).unwrap(), tiny_with(COUNTER)).unwrap();
        assert_eq!((opened.run(), opened.replay()), (game.run(), game.replay()));
    }
}

#[test]
fn cut_off_empty_foreign_oversized_and_newer_files_are_named() {
    let game = in_flight();
    let (bytes, refusal) = (game.save().unwrap(), |bytes: &[u8]| Save::read(bytes).unwrap_err());
    for length in (20..bytes.len() - 1).step_by(97) {
        assert!(
            matches!(refusal(&bytes[..length]), Error::CutOff),
            "{length}: {}",
            refusal(&bytes[..length])
        );
    }
    assert!(matches!(refusal(b" \n"), Error::Empty));
    for foreign in [&b"{\"version\": 1}"[..], b"[1]", b"\x89PNG\xff", "[".repeat(100_000).as_bytes()] {
        assert!(matches!(refusal(foreign), Error::Foreign("save")));
    }
    assert!(matches!(refusal(&game.replay().to_bytes()), Error::NotASave));
    assert!(matches!(refusal(&vec![b' '; limits::FILE as usize + 1]), Error::TooLarge(..)));
    assert!(matches!(refusal(br#"{"pegwright": "save", "version": 2, "run": "anything"}"#), Error::Newer(2)));
}

#[test]
fn impossible_edits_are_refused() {
    for (pointer, value, named) in [
        ("/run/money", json!(i64::MAX), "money"),
        ("/run/money", json!("lots"), "lots"),
        ("/run/ante", json!(0), "ante"),
        ("/run/phase", json!("shop"), "balls"),
        ("/run/board/pegs/0/body", json!(9999), "board"),
        ("/run/rules/ball_radius", json!(-1), "rules"),
        ("/run/items", json!([]), "mode"),
        ("/journal", json!("not base64!"), "journal"),
    ] {
        let error = edited(pointer, value).unwrap_err();
        assert!(matches!(&error, Error::Damaged(why) if why.contains(named)), "{pointer}: {error}");
    }
}

#[test]
fn a_possible_edit_plays_on_and_its_replay_says_so() {
    let mut game = Game::resume(&edited("/run/money", json!(500)).unwrap(), tiny_with(COUNTER)).unwrap();
    game.finish_drop();
    assert!(game.run().money >= 500 && game.replay().play().unwrap().restored);
    assert_replays(&game);
}

#[test]
fn a_missing_mod_is_named_and_the_run_can_go_on_without_it() {
    let save = Save::read(&in_flight().save().unwrap()).unwrap();
    let Err(Error::Missing(missing)) = Game::resume(&save, tiny()) else { panic!("it should be refused") };
    assert_eq!(missing.to_string(), "the run needs the mod `extra`, which is not loaded");
    assert_eq!((missing.ids, missing.mode), (vec![Id::new("extra:counter")], false));

    let mut game = Game::resume_without(&save, tiny()).unwrap();
    game.finish_drop();
    assert_eq!(
        game.run().trinkets().iter().map(|item| item.id.as_str()).collect::<Vec<_>>(),
        ["tiny:ledger"]
    );
    assert_replays(&game);
    assert_eq!(resumed(&game, &tiny()).run(), game.run());
}

#[test]
fn a_mod_is_missed_even_if_the_run_holds_nothing_of_it() {
    let save = Save::read(&practice(&tiny_with(COUNTER), &[]).save().unwrap()).unwrap();
    assert_eq!(save.missing(tiny().catalog()).unwrap().mods, ["extra"]);
}

#[test]
fn a_run_cannot_go_on_without_its_mode() {
    let save = Save::read(&in_flight().save().unwrap()).unwrap();
    let outcome = Game::resume_without(&save, tiny_edited(r#"id = "game""#, r#"id = "other""#));
    assert!(matches!(outcome, Err(Error::Missing(missing)) if missing.mode));
}

#[test]
fn a_mod_that_gained_and_lost_state_fields_goes_on() {
    let changed = r#"trinket { id = "counter", state = { kept = 0, new = 10 },
      on_launch = function(self) self.new = self.new + self.kept end }"#;
    let mut game = resumed(&in_flight(), &tiny_with(changed));
    game.finish_drop();
    drops(&mut game, 1);
    assert_eq!(json!(game.run().trinkets()[0].state), json!({ "kept": 3, "new": 13 }));
    assert_replays(&game);
}
