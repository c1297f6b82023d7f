//! What is pinned: the hashes of a small game, what the base game's seeds generate, and files of format 1.
//!
//! `INSTA_UPDATE=always cargo test --test all golden` accepts a change to the first two.

use crate::recording::*;
use crate::support::base;
use pegwright::hook::{Effect, Id, Scripts};
use pegwright::host::{Host, Memory};
use pegwright::platform::Disk;
use pegwright::record::{Game, Replay, Save};
use pegwright::run::{Action, Edit, Phase, Run, Setup};
use pegwright::view::profile::Keeper;
use pegwright::view::settings::Settings;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

const SEEDS: [&str; 10] = ["1", "2", "3", "4", "5", "", "peg", "Peg", "2027-01-02", "né à 東京"];

fn outcomes(seeds: &[&str]) -> String {
    let scripts = tiny();
    let line = |seed: &&str| {
        let run = whole_run(seed, &scripts).run().clone();
        let (stats, hash) = (&run.stats, run.hash());
        format!(
            "{hash} {:?} after {} drops, {} hits, {} scored: {seed:?}\n",
            run.phase, stats.drops, stats.hits, stats.total_score
        )
    };
    seeds.iter().map(line).collect()
}

#[test]
fn hashes_are_pinned_on_one_thread_and_on_two() {
    let alone = outcomes(&SEEDS);
    let halves = [&SEEDS[..5], &SEEDS[5..]].map(|half| std::thread::spawn(|| outcomes(half)));
    assert_eq!(halves.map(|half| half.join().unwrap()).concat(), alone);
    insta::assert_snapshot!("hashes", alone);
}

/// The first ante's rounds, pegs and shops, for a player who wins each round without a drop.
fn first_ante(seed: &str, scripts: &dyn Scripts) -> String {
    let name = |id: Option<Id>| id.map_or("-", |id| id.short().as_str());
    let mut run = Run::new(&Setup::new(seed), scripts, None).unwrap();
    let mut text = format!("seed {seed:?}: boss {}\n", name(run.boss));
    while run.ante == 1 {
        let action = match run.phase {
            Phase::Choose => {
                let boards: Vec<_> = run.choices.iter().map(|plan| name(plan.board.map(|id| id.0))).collect();
                writeln!(text, "  boards: {}; skip for {}", boards.join(", "), name(run.skip)).unwrap();
                Action::Choose(0)
            }
            Phase::Aim => {
                let mut kinds = BTreeMap::new();
                run.board.pegs.iter().for_each(|peg| *kinds.entry(name(Some(peg.kind))).or_insert(0) += 1);
                let kinds: Vec<_> = kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
                writeln!(text, "    target {}: {}", run.target().unwrap(), kinds.join(", ")).unwrap();
                Action::Edit(Edit::Effect(Effect::WinRound {}))
            }
            Phase::Shop => {
                let offers: Vec<_> =
                    run.offers.iter().map(|it| format!("{} ${}", name(Some(it.id)), it.price)).collect();
                writeln!(text, "    shop: {}", offers.join(", ")).unwrap();
                Action::Continue
            }
            _ => Action::Continue,
        };
        run.apply(&action, scripts, None).unwrap();
    }
    text
}

#[test]
fn what_base_seeds_generate_is_pinned() {
    let scripts = base();
    insta::assert_snapshot!("seeds", SEEDS.map(|seed| first_ante(seed, &scripts)).concat());
}

/// glibc picks its `sin`, `exp` and `pow` by what the CPU can do, and they differ in the last bit.
#[test]
fn the_pins_hold_with_fma_off() {
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["golden::hashes_are_pinned", "golden::what_base_seeds"]);
    again.env("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2").env("INSTA_UPDATE", "no");
    if std::env::var_os("INSTA_UPDATE").is_none_or(|update| update != "always") {
        let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(printed.contains("ok. 2 passed"), "{printed}");
    }
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn a_save_of_format_1_opens_and_plays_on() {
    let save = Save::load(&Disk::at(""), &fixture("format-1.json")).unwrap();
    let mut game = Game::resume(&save, tiny()).unwrap();
    assert_eq!(game.run().phase, Phase::Flight);
    play(&mut game, u64::MAX);
    assert!(matches!(game.run().phase, Phase::Over(_)) && game.faults().is_empty());
    assert_replays(&game);
}

#[test]
fn a_replay_of_format_1_plays_and_verifies() {
    let replay = Replay::load(&Disk::at(""), &fixture("format-1.pegreplay")).unwrap();
    for report in [replay.play().unwrap(), replay.verify(&*tiny()).unwrap()] {
        assert_eq!(report.diverged, None);
        assert!(matches!(report.run.phase, Phase::Over(_)) && report.drops > 3);
    }
}

#[test]
fn a_profile_and_settings_of_format_1_open_whole() {
    let host = Arc::new(Memory::default());
    let install = |name, path: PathBuf| {
        let bytes = std::fs::read(fixture(name)).unwrap();
        host.write(&path, &bytes).unwrap();
        let mut file: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
        file.as_object_mut().unwrap().remove("version");
        file
    };
    let file = install("format-1-settings.json", Settings::path(&*host));
    let (settings, trouble) = Settings::load(&*host);
    assert_eq!((serde_json::json!(settings), trouble, settings.unknown.len()), (file, None, 0));
    let file = install("format-1-profile.json", Keeper::path(&*host));
    let profile = Keeper::new(host);
    assert_eq!((serde_json::json!(*profile), profile.history.len()), (file, 1));
}

#[test]
#[ignore = "rewrites the fixtures, which is right only while no release has written format 1"]
fn remake_format_1() {
    let give = ["tiny:ledger", "tiny:dice", "tiny:snowball", "tiny:mirror"].map(Id::new).into();
    let mut game = Game::new(&Setup { give, ..Setup::new("format 1") }, tiny()).unwrap();
    let mut save = None;
    for nth in 0.. {
        let (run, next) = (game.run(), whim(game.run(), nth));
        if run.phase == Phase::Flight && run.drop.hits > 0 && !run.timers.is_empty() {
            save = Some(game.save().unwrap());
        }
        if !carry_out(&mut game, &next) {
            break;
        }
    }
    std::fs::write(fixture("format-1.json"), save.expect("a drop under the boss")).unwrap();
    std::fs::write(fixture("format-1.pegreplay"), game.replay().to_bytes()).unwrap();
}
