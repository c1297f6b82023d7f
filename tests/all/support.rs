//! Set-up that tests share.

use pegwright::hook::Scripts;
use pegwright::lua::{Sources, Vm};
use pegwright::math::Aim;
use pegwright::run::{Action, Event, Run, Setup};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::path::Path;
use std::process::Command;

/// Mods that must load without an error.
pub fn loaded(sources: &Sources) -> Vm {
    let vm = Vm::load(sources);
    assert_eq!(vm.faults().collect::<Vec<_>>(), [] as [&pegwright::hook::Fault; 0]);
    vm
}

/// The base game.
pub fn base() -> Vm {
    loaded(&Sources::base())
}

/// The base game, and the mod `test` whose one file, `test.lua`, has this text.
pub fn load(text: &str) -> Vm {
    loaded(&Sources::base().with_text("test", text))
}

/// A run that waits for the first launch of its first round.
pub fn round(scripts: &dyn Scripts, setup: Setup) -> Run {
    let mut run = Run::new(&setup, scripts, None).unwrap();
    run.apply(&Action::Choose(0), scripts, None).unwrap();
    run
}

/// Plays one whole drop, and gives its events.
pub fn drop_at(run: &mut Run, scripts: &dyn Scripts, degrees: f64) -> Vec<Event> {
    let mut log = vec![];
    run.apply(&Action::Launch(Aim::from_degrees(degrees)), scripts, Some(&mut log)).unwrap();
    run.finish_drop(scripts, Some(&mut log));
    log
}

/// Runs a property on the same cases every time.
pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

/// The `pegwright` command, with `home` as its home and working folder.
pub fn pegwright(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegwright"));
    command.env("PEGWRIGHT_HOME", home).current_dir(home);
    command
}

/// Runs `pegwright --json` with these space-separated arguments, and gives its exit status and output.
pub fn json(home: &Path, args: &str) -> (i32, serde_json::Value) {
    let output = pegwright(home).arg("--json").args(args.split(' ')).output().unwrap();
    let printed = serde_json::from_slice(&output.stdout);
    (output.status.code().unwrap(), printed.unwrap_or_else(|error| panic!("{error}: {output:?}")))
}

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Writes a file, and the folders that it lies in.
pub fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// Requires that `mod check` or `mod test` finds no error and no warning in a mod, and gives its JSON.
pub fn assert_passes(tool: &str, path: &Path) -> serde_json::Value {
    let home = tempfile::tempdir().unwrap();
    let output = pegwright(home.path()).args(["--json", "mod", tool]).arg(path).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let problems = serde_json::json!([report["error"], report["errors"], report["warnings"]]);
    assert!(
        output.status.success() && report["warnings"][0].is_null(),
        "mod {tool} {}: {problems:#}",
        path.display()
    );
    report
}
