//! The base game as a whole: how much of it there is, and that its parts combine. Each card's own
//! text is tested in Lua, under `scripts/tests`.

use crate::support::{base, drop_at, round};
use pegwright::forecast::guide;
use pegwright::hook::{Catalog, Def, Id, Kind, Scores, Scripts, Source};
use pegwright::math::Aim;
use pegwright::run::{Action, Edit, Event, Phase, Run, Setup};
use std::collections::BTreeMap;
use std::path::Path;

fn ids(catalog: &Catalog, kind: Kind) -> Vec<Id> {
    catalog.of_kind(kind).map(|def| def.id).collect()
}

fn tagged(catalog: &Catalog, tag: &str) -> usize {
    catalog.of_kind(Kind::Trinket).filter(|def| def.tags.iter().any(|other| other == tag)).count()
}

/// The text of every Lua file in a folder of `scripts`.
fn lua_in(folder: impl AsRef<Path>) -> String {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts").join(folder));
    let text =
        |path: &Path| if path.is_dir() { lua_in(path) } else { std::fs::read_to_string(path).unwrap() };
    entries.unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

/// What a player meets as a card or a tooltip, outside the arcade modes.
fn cards(catalog: &Catalog) -> impl Iterator<Item = &Def> {
    catalog
        .defs()
        .iter()
        .filter(|def| !matches!(def.kind, Kind::Mode) && (!def.hidden || def.kind.is_goods()))
}

/// Plays the first round to its end and on into the shop, and checks every drop.
fn play_round(scripts: &dyn Scripts, setup: Setup, case: usize) {
    let what = format!("{setup:?}");
    let mut run = round(scripts, setup);
    let mut log = vec![];
    for drop in 0.. {
        assert!(drop < 30, "the round does not end: {what}");
        if run.phase != Phase::Aim {
            break;
        }
        let degrees = ((case * 37 + drop * 59) % 167) as f64 - 83.0;
        let foretold = guide(&run, Aim::from_degrees(degrees), scripts).first;
        log.extend(drop_at(&mut run, scripts, degrees));
        assert_eq!(run.drop.first_contact, foretold, "at {degrees}°: {what}");
        assert!(run.round.score.is_finite() && run.drop.score() >= 0.0, "{what}");
    }
    _ = run.apply(&Action::Continue, scripts, Some(&mut log));
    assert_eq!(log.iter().find_map(Event::fault), None, "{what}");
    assert_eq!(run.faulty, [], "{what}");
}

#[test]
fn there_is_twice_the_content_of_a_commercial_kit() {
    let vm = base();
    let count = |kind, counts: fn(&Def) -> bool| {
        vm.catalog().of_kind(kind).filter(|def| !def.hidden && counts(def)).count()
    };
    assert!(count(Kind::Peg, |def| def.scores != Scores::Never) >= 14);
    assert!(count(Kind::Boss, |def| def.finale) >= 4);
    let least = [
        (Kind::Ball, 18),
        (Kind::Trinket, 80),
        (Kind::Boss, 24),
        (Kind::Board, 20),
        (Kind::Perk, 10),
        (Kind::Kit, 5),
        (Kind::Difficulty, 6),
    ];
    for (kind, least) in least {
        assert!(count(kind, |_| true) >= least, "{kind:?}");
    }
}

#[test]
fn a_third_of_the_trinkets_are_about_the_flight_and_each_build_has_a_choice() {
    let vm = base();
    assert!(3 * tagged(vm.catalog(), "flight") >= vm.catalog().of_kind(Kind::Trinket).count());
    for build in ["precision", "bank", "multiball", "blast", "economy", "growth", "luck", "gems"] {
        assert!(tagged(vm.catalog(), build) >= 8, "{build}");
    }
    assert_eq!(tagged(vm.catalog(), "bench"), 5);
}

#[test]
fn every_card_has_its_own_name_icon_and_text() {
    let vm = base();
    let run = round(&vm, Setup::new("cards"));
    let embedded = include_str!("../../assets/icons.tsv");
    let mut owners = BTreeMap::new();
    for def in cards(vm.catalog()) {
        let (id, text) = (def.id, run.text(def, Source::Nobody, &vm));
        assert!(text.ends_with('.') && !text.contains('{') && text.chars().count() <= 105, "{id}: {text}");
        let icon = def.icon.as_ref().unwrap_or_else(|| panic!("{id} has no icon"));
        assert!(
            embedded.lines().any(|line| line.split('\t').next() == Some(icon)),
            "{id}: run tools/icons.py"
        );
        assert!(def.color.is_some() || def.kind == Kind::Shop, "{id} has no colour");
        for own in [format!("icon {icon}"), format!("name {}", def.name), format!("{:?} {text}", def.kind)] {
            assert_eq!(owners.insert(own.clone(), id), None, "{id} shares its {own}");
        }
    }
}

#[test]
fn every_card_has_a_test_named_after_it() {
    let (vm, tests) = (base(), lua_in("tests"));
    // Boards and upgrades are each tested all together.
    let untested: Vec<_> = cards(vm.catalog())
        .filter(|def| !matches!(def.kind, Kind::Board | Kind::Upgrade))
        .filter(|def| !tests.contains(&format!("test(\"{} ", def.id.bare())))
        .map(|def| def.id)
        .collect();
    assert_eq!(untested, []);
}

#[test]
fn the_median_trinket_is_at_most_twelve_lines() {
    let text = lua_in("trinkets");
    let length = |rest: &str| 2 + rest.lines().skip(1).take_while(|line| *line != "}").count();
    let mut lengths: Vec<_> = text.split("\ntrinket {").skip(1).map(length).collect();
    lengths.sort();
    assert_eq!(lengths.len(), base().catalog().of_kind(Kind::Trinket).count());
    assert!(lengths[lengths.len() / 2] <= 12, "{lengths:?}");
}

#[test]
fn every_pair_of_trinkets_finishes_a_round_with_an_exact_guide() {
    let vm = base();
    let (trinkets, boards) = (ids(vm.catalog(), Kind::Trinket), ids(vm.catalog(), Kind::Board));
    let pairs =
        trinkets.iter().enumerate().flat_map(|(place, &a)| trinkets[place..].iter().map(move |&b| [a, b]));
    for (case, mut pair) in pairs.enumerate() {
        pair.rotate_left(case % 2);
        let board = Some(boards[case % boards.len()]);
        play_round(&vm, Setup { give: pair.into(), board, ..Setup::new(&case.to_string()) }, case);
    }
}

#[test]
fn every_boss_with_every_ball_finishes_a_round_with_an_exact_guide() {
    let vm = base();
    let [bosses, balls, boards] = [Kind::Boss, Kind::Ball, Kind::Board].map(|kind| ids(vm.catalog(), kind));
    let pairs = bosses.iter().flat_map(|&boss| balls.iter().map(move |&ball| (Some(boss), Some(ball))));
    for (case, (boss, ball)) in pairs.enumerate() {
        let board = Some(boards[case % boards.len()]);
        play_round(&vm, Setup { boss, ball, board, ..Setup::new(&case.to_string()) }, case);
    }
}

#[test]
fn every_board_is_full_varies_with_the_seed_and_lets_a_marble_through() {
    let vm = base();
    for board in vm.catalog().of_kind(Kind::Board).filter(|def| !def.hidden).map(|def| def.id) {
        let built = |seed| round(&vm, Setup { board: Some(board), practice: true, ..Setup::new(seed) });
        let runs = ["a", "b", "c", "d"].map(built);
        assert!(runs.iter().any(|run| run.board.world.bodies() != runs[0].board.world.bodies()), "{board}");
        let mut slow = 0;
        for run in &runs {
            assert!(run.board.pegs.len() >= 70, "{board} has {} pegs", run.board.pegs.len());
            for step in -10..10 {
                let mut run = run.clone();
                drop_at(&mut run, &vm, f64::from(step) * 8.0 + 3.0);
                slow += u32::from(run.drop.steps > 15 * 240);
            }
        }
        assert!(slow <= 2, "{board}: {slow} of 80 drops took over 15 s");
    }
}

#[test]
fn a_run_opens_on_a_still_board() {
    let vm = base();
    for seed in 0..20 {
        assert!(!round(&vm, Setup::new(&seed.to_string())).board.world.is_moving());
    }
}

#[test]
fn endless_targets_keep_rising_and_stay_finite() {
    let vm = base();
    let mut run = Run::new(&Setup::new("endless"), &vm, None).unwrap();
    let mut last = 0.0;
    while run.ante <= 120 {
        run.apply(&Action::Choose(0), &vm, None).unwrap();
        if run.round_number == 1 {
            let target = run.target().unwrap();
            assert!(target.is_finite() && (target > last || target > 1e299), "ante {}: {target}", run.ante);
            last = target;
        }
        run.apply(&Action::Edit(Edit::Effect(pegwright::hook::Effect::WinRound {})), &vm, None).unwrap();
        while run.phase != Phase::Choose {
            run.apply(&Action::Continue, &vm, None).unwrap();
        }
    }
    assert_eq!(run.faulty, []);
}
