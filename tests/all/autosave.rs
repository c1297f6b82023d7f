//! The store: no crash, full disk, second window or new run loses a save.

use crate::recording::*;
use pegwright::host::{Host, Memory};
use pegwright::math::Stream;
use pegwright::platform::Disk;
use pegwright::record::{Error, Game, Replay, Save, Store};
use pegwright::run::{Action, Run};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

const SAVE: &str = "/home/saves/run-1.json";

/// Plays and saves this many drops.
fn play_saving(store: &mut Store, game: &mut Game, count: u32) {
    for _ in 0..count {
        drops(game, 1);
        store.save(game);
    }
}

/// A home in which a game saved three drops and was closed, and that game.
fn closed() -> (Arc<Memory>, Game) {
    let (host, mut game) = (Arc::new(Memory::default()), practice(&tiny(), &["tiny:ledger"]));
    play_saving(&mut Store::new(host.clone()), &mut game, 3);
    (host, game)
}

fn read(host: &Memory, extension: &str) -> Vec<u8> {
    host.read(&Path::new(SAVE).with_extension(extension), u64::MAX).unwrap()
}

fn write(host: &Memory, extension: &str, bytes: &[u8]) {
    host.write(&Path::new(SAVE).with_extension(extension), bytes).unwrap();
}

fn reopen(host: &Arc<Memory>) -> (Store, Game) {
    let mut store = Store::new(host.clone());
    let game = store.resume(&store.saves()[0].path, tiny()).unwrap();
    (store, game)
}

/// Plays on, and checks that what is on the disk is then the whole game.
#[track_caller]
fn assert_goes_on(host: &Memory, store: &mut Store, game: &mut Game) {
    play_saving(store, game, 2);
    assert_eq!(Replay::load(host, Path::new(SAVE)).unwrap(), game.replay());
    assert_replays(game);
}

fn runs(store: &Store) -> Vec<Run> {
    store.saves().into_iter().filter_map(|summary| summary.run).collect()
}

#[test]
fn quitting_in_mid_drop_resumes_that_drop() {
    let (host, _) = closed();
    let (mut store, mut game) = reopen(&host);
    launch(&mut game, 5.0);
    game.advance(70);
    store.save(&game);
    // The same window, as after going back to the title screen.
    let again = store.resume(Path::new(SAVE), tiny()).unwrap();
    assert_eq!((again.run(), again.replay(), store.notices()), (game.run(), game.replay(), vec![]));
}

#[test]
fn a_late_save_writes_no_more_than_an_early_one() {
    let (host, _) = closed();
    let (mut store, mut game) = reopen(&host);
    let early = read(&host, "json").len();
    play_saving(&mut store, &mut game, 100);
    // A rewrite would take this mark away.
    let marked = [b"mark", &read(&host, "journal")[4..]].concat();
    write(&host, "journal", &marked);
    play_saving(&mut store, &mut game, 1);
    assert!(read(&host, "journal").starts_with(&marked) && read(&host, "json").len() < early * 5 / 4);
}

#[test]
fn a_torn_append_or_a_crash_between_the_writes_loses_nothing() {
    let (host, game) = closed();
    let (snapshot, length) = (read(&host, "json"), read(&host, "journal").len());
    let (mut store, mut later) = reopen(&host);
    play_saving(&mut store, &mut later, 1);
    drop(store);
    let journal = read(&host, "journal");
    for kept in [length + 9, journal.len()] {
        write(&host, "json", &snapshot);
        write(&host, "journal", &journal[..kept]);
        let (mut store, mut opened) = reopen(&host);
        assert_eq!((opened.replay(), store.notices()), (game.replay(), vec![]));
        launch(&mut opened, 33.0);
        opened.finish_drop();
        assert_goes_on(&host, &mut store, &mut opened);
    }
}

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_is_kept() {
    let (host, _) = closed();
    let damaged = &read(&host, "json")[..500];
    write(&host, "json", damaged);
    let (mut store, mut game) = reopen(&host);
    assert_eq!(game.run().stats.drops, 2);
    assert!(store.notices()[0].contains("cut off"));
    assert_goes_on(&host, &mut store, &mut game);
    assert_eq!(read(&host, "damaged"), damaged);
}

#[test]
fn saves_that_cannot_be_used_are_listed_explained_and_left_alone() {
    let (host, _) = closed();
    let newer = br#"{"pegwright": "save", "version": 2}"#;
    write(&host, "json", newer);
    write(&host, "bak", b"");
    let mut store = Store::new(host.clone());
    store.save(&practice(&tiny(), &[]));
    let unreadable = store.saves().pop().unwrap();
    let message = store.resume(&unreadable.path, tiny()).err().unwrap().to_string();
    assert!(unreadable.run.is_none() && message.contains("run-1.json") && message.contains("update"));
    assert_eq!(read(&host, "json"), newer);
}

#[test]
fn a_lost_journal_costs_the_replay_so_far_and_not_the_run() {
    let (host, before) = closed();
    write(&host, "journal", b"junk");
    let (mut store, mut game) = reopen(&host);
    assert_eq!(game.run(), before.run());
    assert!(store.notices()[0].contains("replay will start here"));
    assert_goes_on(&host, &mut store, &mut game);
}

#[test]
fn a_full_disk_is_reported_once_and_saving_catches_up() {
    let (host, before) = closed();
    let (mut store, mut game) = reopen(&host);
    host.set_full(true);
    play_saving(&mut store, &mut game, 3);
    assert!(
        matches!(&store.notices()[..], [notice] if notice.starts_with("Cannot save")) && store.is_failing()
    );
    assert_eq!(runs(&store), [before.run().clone()]);
    host.set_full(false);
    assert_goes_on(&host, &mut store, &mut game);
    assert_eq!((store.notices(), store.is_failing()), (vec!["Saving works again.".to_owned()], false));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_until_it_can() {
    let home = tempfile::tempdir().unwrap();
    let (host, obstacle) = (Arc::new(Disk::at(home.path())), home.path().join("saves"));
    std::fs::write(&obstacle, "").unwrap();
    let (mut store, mut game) = (Store::new(host), practice(&tiny(), &[]));
    play_saving(&mut store, &mut game, 1);
    assert!(runs(&store).is_empty() && store.notices()[0].contains("saves"));
    std::fs::remove_file(&obstacle).unwrap();
    play_saving(&mut store, &mut game, 5);
    assert_eq!(store.resume(&store.saves()[0].path, tiny()).unwrap().replay(), game.replay());
}

#[test]
fn two_open_games_keep_to_their_own_files() {
    let (host, _) = closed();
    let ((mut first, mut one), mut second) = (reopen(&host), Store::new(host.clone()));
    assert!(matches!(second.resume(Path::new(SAVE), tiny()), Err(Error::Busy)));
    assert!(matches!(second.discard(Path::new(SAVE)), Err(Error::Busy)));
    let mut other = practice(&tiny(), &["tiny:dice"]);
    play_saving(&mut second, &mut other, 2);
    assert_goes_on(&host, &mut first, &mut one);
    assert_eq!(runs(&second), [other.run().clone(), one.run().clone()]);
}

#[test]
fn a_finished_run_leaves_a_replay_and_spares_an_unfinished_one() {
    let (host, _) = closed();
    let (mut store, unfinished) = reopen(&host);
    let mut game = practice(&tiny(), &[]);
    play_saving(&mut store, &mut game, 2);
    game.apply(&Action::Resign).unwrap();
    host.set_full(true);
    store.save(&game);
    assert_eq!(runs(&store).len(), 2, "the save stays until the replay is written");
    host.set_full(false);
    store.save(&game);
    assert_eq!(runs(&store), [unfinished.run().clone()]);
    assert_eq!(Replay::load(&*host, &store.replay_path(game.run())).unwrap(), game.replay());
}

#[test]
fn endless_play_after_a_victory_is_saved_again() {
    let scripts = tiny_with(r#"trinket { id = "t", on_gain = function() game.end_run("won") end }"#);
    let setup =
        pegwright::run::Setup { give: vec![pegwright::hook::Id::new("extra:t")], ..Default::default() };
    let (mut store, mut game) =
        (Store::new(Arc::new(Memory::default())), Game::new(&setup, scripts.clone()).unwrap());
    store.save(&game);
    assert!(store.saves().is_empty());
    game.apply(&Action::Continue).unwrap();
    store.save(&game);
    assert_eq!(store.resume(&store.saves()[0].path, scripts).unwrap().replay(), game.replay());
}

#[test]
fn a_discarded_run_leaves_its_replay() {
    let (host, game) = closed();
    let mut store = Store::new(host.clone());
    store.discard(Path::new(SAVE)).unwrap();
    assert!(store.saves().is_empty());
    assert_eq!(Replay::load(&*host, &store.replay_path(game.run())).unwrap(), game.replay());
}

#[test]
fn going_on_without_a_mod_keeps_the_original() {
    let host = Arc::new(Memory::default());
    let (mut store, game) =
        (Store::new(host.clone()), practice(&tiny_with(r#"trinket { id = "t" }"#), &["extra:t"]));
    store.save(&game);
    let original = read(&host, "json");
    assert!(matches!(store.resume(Path::new(SAVE), tiny()), Err(Error::Missing(_))));
    let mut without = store.resume_without(Path::new(SAVE), tiny()).unwrap();
    play_saving(&mut store, &mut without, 1);
    assert_eq!(
        (runs(&store), read(&host, "json")),
        (vec![without.run().clone(), game.run().clone()], original)
    );
}

/// Goes on with the run in `home`, and saves until it is killed or its parent has gone.
fn save_for_ever(home: PathBuf) -> ! {
    let host = Arc::new(Disk::at(home));
    let mut store = Store::new(host.clone());
    let mut game = match store.saves().first() {
        Some(save) => store.resume(&save.path, tiny()).unwrap(),
        None => practice(&tiny(), &["tiny:ledger"]),
    };
    for nth in game.run().step.. {
        let next = whim(game.run(), nth);
        carry_out(&mut game, &next);
        store.save(&game);
        host.flush();
        println!("saved");
    }
    unreachable!()
}

#[test]
fn a_process_killed_while_saving_always_leaves_a_save_that_opens() {
    const HOME: &str = "PEGWRIGHT_TEST_KILLED_HOME";
    if let Some(home) = std::env::var_os(HOME) {
        save_for_ever(home.into());
    }
    let (folder, dice, mut steps) = (tempfile::tempdir().unwrap(), Stream::new("kill"), 0);
    for nth in 0..200 {
        let home = folder.path().join((nth / 10).to_string());
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["a_process_killed_while_saving", "--nocapture"]).env(HOME, &home).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        std::thread::sleep(Duration::from_micros(dice.between(nth, 0, 8000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();

        let (host, path) = (Disk::at(&home), home.join("saves/run-1.json"));
        let (save, report) =
            (Save::load(&host, &path).unwrap(), Replay::load(&host, &path).unwrap().play().unwrap());
        assert_eq!((&report.run, report.diverged, report.restored), (save.run(), None, false));
        steps += report.run.step;
    }
    assert!(steps > 0);
}
