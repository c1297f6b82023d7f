//! Balance reports and the `balance` command.

use crate::bot::{game_with, home_with, id};
use crate::support::{json, pegwright};
use pegwright::bot::balance::{Balance, Estimate, Figures, Sweep};
use pegwright::bot::{Player, Style};
use pegwright::run::Setup;
use std::ops::Range;

fn play(sweep: &Sweep, more: &str, seeds: Range<u64>, threads: usize) -> Balance {
    sweep.play(seeds, Some(threads), || game_with(more), || {}).unwrap()
}

fn guide() -> Sweep {
    Sweep { player: Player::new(Style::Guide), ..Sweep::default() }
}

#[test]
fn any_threads_and_any_split_of_the_seeds_give_the_same_report() {
    let flaky = r#"patch("nudge", { on_launch = function() error("at " .. game.random(1000)) end })"#;
    let sweep = Sweep { measured: vec![id("nudge")], ..guide() };
    let whole = play(&sweep, flaky, 0..9, 1);
    assert_eq!(whole.faults().count(), 1);
    assert_eq!(play(&sweep, flaky, 0..9, 3), whole);
    let mut merged = play(&sweep, flaky, 6..9, 2);
    merged.merge(&play(&sweep, flaky, 0..2, 1)).unwrap();
    assert_ne!(merged, whole);
    merged.merge(&play(&sweep, flaky, 2..6, 1)).unwrap();
    assert_eq!(merged, whole);
}

#[test]
fn the_counts_agree_with_each_other() {
    let figures = Figures::of(&play(&guide(), "", 0..40, 2));
    assert!(0 < figures.wins && figures.wins < 40, "{}", figures.text());
    assert_eq!(figures.rounds.iter().map(|round| round.lost).sum::<u64>() + figures.wins, 40);
    assert_eq!(figures.antes.last().unwrap().cleared, figures.win_rate);
    assert_eq!([0, 1, 2].map(|place| figures.rounds[place].target), [600.0, 900.0, 1200.0].map(Some));

    let boss_rounds = || figures.rounds.iter().filter(|round| round.name == "Boss");
    assert_eq!(figures.bosses[0].met, boss_rounds().map(|round| round.reached).sum::<u64>());
    assert_eq!(figures.bosses[0].lost, boss_rounds().map(|round| round.lost).sum::<u64>());
    let pick_rate = |bare| figures.items.iter().find(|item| item.id == id(bare)).unwrap().pick_rate.value;
    assert!(pick_rate("nudge") > 0.9 && pick_rate("dud") == 0.0);
}

#[test]
fn aim_is_found_to_matter_only_where_it_does() {
    let gain = |more| Figures::of(&play(&guide(), more, 0..20, 2)).aim_gain.unwrap();
    assert!(gain("").low > 0.25);
    let blind = gain(r#"patch("short", { rules = function(_, rules) rules.guide = false end })"#);
    assert!(blind.low < 0.05, "{blind:?}");
}

#[test]
fn paired_seeds_tell_a_strong_trinket_from_a_useless_and_a_harmful_one() {
    let more = r#"trinket { id = "curse", on_drop_end = function() game.times_mult(0.2) end }
                  perk { id = "nothing" }"#;
    let sweep = Sweep { measured: ["curse", "nothing", "triple"].map(id).into(), ..guide() };
    let figures = Figures::of(&play(&sweep, more, 0..16, 2));
    let [strong, useless, harmful] = &figures.strengths[..] else { panic!() };
    assert_eq!([strong.id, useless.id, harmful.id], ["triple", "nothing", "curse"].map(id));
    assert!(strong.win_lift.low > 0.0 && strong.round_lift.low > 0.0);
    assert_eq!((useless.win_lift.value, useless.round_lift.value), (0.0, 0.0));
    assert!(harmful.round_lift.high < 0.0);

    let given = Sweep { setup: Setup { give: vec![id("triple")], ..Setup::default() }, ..guide() };
    assert_eq!(Figures::of(&play(&given, more, 0..16, 2)).win_rate, strong.win_rate);
}

#[test]
fn a_share_has_wilsons_interval() {
    let ends = |part, whole| {
        let Estimate { low, high, .. } = Estimate::share(part, whole);
        [low, high].map(|end| (end * 1e4).round())
    };
    assert_eq!([ends(81, 263), ends(0, 20), ends(1, 29)], [[2553.0, 3662.0], [0.0, 1611.0], [61.0, 1718.0]]);
}

#[test]
fn a_mods_text_stays_text_in_a_page_that_needs_nothing_else() {
    let more = r#"patch("nudge", { name = "<script>a & \"b\"</script>", on_launch = function() error("<img src=x>") end })
                  patch("wall", { name = "<script>" })"#;
    let page = Figures::of(&play(&Sweep { measured: vec![id("nudge")], ..guide() }, more, 0..3, 1)).html();
    assert!(page.contains("&lt;script&gt;a &amp; &quot;b&quot;") && page.contains("&lt;img"));
    for foreign in ["<script", "<img", "<link", "url(", "NaN"] {
        assert!(!page.contains(foreign), "{foreign}");
    }
    assert_eq!(page.matches(r#"<svg class="chart""#).count(), 2);
}

#[test]
fn the_command_merges_its_own_reports_and_refuses_others() {
    let home = home_with("");
    let balance = |args: &str| json(home.path(), &format!("--mod test.lua balance {args}"));
    let keep = |file: &str, args| {
        std::fs::write(home.path().join(file), format!("\u{feff}{:#}", balance(args).1)).unwrap()
    };
    keep("a", "--runs 2");
    keep("b", "--runs 3 --first-seed 3");
    keep("random", "--runs 1 --first-seed 9 --player random");
    let whole = balance("--runs 5 --threads 1");
    assert_eq!((whole.0, &whole.1["runs"]), (0, &5.into()));
    assert_eq!(json(home.path(), "balance --merge b a --html page.html"), whole);
    assert!(std::fs::read_to_string(home.path().join("page.html")).unwrap().contains("seeds 1 to 5"));

    std::fs::write(home.path().join("newer"), r#"{"data": {"version": 2}}"#).unwrap();
    std::fs::write(home.path().join("test.lua"), crate::bot::GAME.replace("1.2", "1.3")).unwrap();
    keep("edited", "--runs 1 --first-seed 9");
    let cases = [
        ("a", "seed 1 is already counted"),
        ("random", "other options"),
        ("edited", "other scripts"),
        ("newer", "newer release"),
        ("test.lua", "not a whole report"),
    ];
    for (file, words) in cases {
        let (status, output) = json(home.path(), &format!("balance --merge a {file}"));
        assert!(status == 2 && output["error"].as_str().unwrap().contains(words), "{file}: {output}");
    }
}

#[test]
fn a_trinket_is_measured_beside_the_base_trinkets_of_its_rarity() {
    let home = home_with(r#"trinket { id = "mine", rarity = "legendary" }"#);
    let args = "--mod test.lua balance --runs 1 --player random --measure mine";
    let rows = json(home.path(), args).1["strengths"].as_array().unwrap().clone();
    assert!(rows.len() > 1);
    for row in &rows {
        assert_eq!(row["rarity"], "legendary");
        assert_eq!(row["asked"], row["id"] == "test:mine");
    }
    let alone = pegwright(home.path()).args(args.split(' ')).arg("--no-peers").output().unwrap().stdout;
    let alone = String::from_utf8(alone).unwrap();
    assert!(alone.contains("> test:mine") && alone.matches("legendary").count() == 1, "{alone}");
}

#[test]
fn a_seed_of_a_sweep_is_the_run_that_the_bot_plays() {
    let home = home_with("");
    let (_, sweep) = json(home.path(), "--mod test.lua balance --runs 1 --first-seed 7 --player preview");
    let (_, run) = json(home.path(), "--mod test.lua bot --seed 7");
    assert_eq!((&sweep["drops"], &sweep["previews"]), (&run["drops"], &run["previews"]));
}
