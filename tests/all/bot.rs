//! The players and the `bot` command.

use crate::support::{base, json, load, pegwright};
use pegwright::bot::{Next, Player, Style};
use pegwright::hook::{Catalog, Context, Def, Fault, Hook, Id, Kind, Outcome, Scripts};
use pegwright::lua::Vm;
use pegwright::run::{Action, Edit, Event, Offer, Phase, Run, Setup, Touched};
use serde_json::Value;
use std::cell::Cell;
use std::sync::Arc;

/// A short game that takes the place of the base one, so that no test rests on the base game's numbers.
pub const GAME: &str = r#"
peg { id = "pin", order = -1, on_peg_hit = function() game.add_points(16) end }
peg { id = "star", on_peg_hit = function(_, e) game.add_mult(e.hits == 1 and 4 or 0) end }
ball { id = "dot" }
kit { id = "bare", order = -1, on_run_start = function() game.give("dot") game.add_money(5) end }
board { id = "rows", build = function()
  for n = 0, 65 do
    local row = n // 11
    game.add_peg { x = n % 11 * 66 - 346 + row % 2 * 33, y = 240 + row * 70, kind = n % 4 == 1 and row < 2 and "star" or "pin" }
  end
end }
boss { id = "wall", rules = function(_, rules) rules.target = 1.5 end }
mode { id = "short", order = -1, antes = 3, rounds = { "Small", "Boss" },
  rules = function(_, rules) rules.slots = 2 end,
  on_plan = function(_, e)
    game.plan_round { board = "rows", target = 600 * e.ante, boss = e.round == 2 and "wall" or nil }
  end,
  on_round_end = function() game.add_money(3 + math.min(game.money() // 5, 5)) end }
trinket { id = "dud", cost = 4 }
trinket { id = "nudge", cost = 4, on_drop_end = function() game.times_mult(1.2) end }
trinket { id = "triple", cost = 4, on_drop_end = function() game.times_mult(3) end }
shop { id = "stall",
  on_stock = function() game.offer(game.pick { "dud", "nudge", "dud" }) end,
  price = function(_, e) return e.deal == "reroll" and 50 or nil end }
"#;

const STYLES: [Style; 3] = [Style::Random, Style::Guide, Style::Preview];

pub fn game_with(more: &str) -> Vm {
    load(&format!("{GAME}\n{more}"))
}

pub fn id(bare: &str) -> Id {
    Id::new(&format!("test:{bare}"))
}

fn start(scripts: &dyn Scripts, seed: &str, give: &[&str]) -> Run {
    Run::new(&Setup { give: give.iter().map(|bare| id(bare)).collect(), ..Setup::new(seed) }, scripts, None)
        .unwrap()
}

fn aiming(scripts: &dyn Scripts, seed: &str, give: &[&str]) -> Run {
    let mut run = start(scripts, seed, give);
    run.apply(&Action::Choose(0), scripts, None).unwrap();
    run
}

fn shopping(scripts: &dyn Scripts, give: &[&str], money: i64, offers: &[&str]) -> Run {
    let mut run = start(scripts, "shop", give);
    run.apply(&Action::Edit(Edit::Shop), scripts, None).unwrap();
    run.money = money;
    run.offers = offers.iter().map(|bare| Offer { id: id(bare), price: 4, sold: false }).collect();
    run
}

/// The trinkets with which the bot leaves a shop.
fn after_shop(scripts: &dyn Scripts, mut run: Run) -> Vec<&'static str> {
    while run.phase == Phase::Shop {
        Player::default().play(&mut run, scripts, None);
    }
    run.trinkets().iter().map(|item| item.id.bare()).collect()
}

fn finish(player: Player, run: &mut Run, scripts: &dyn Scripts) -> Vec<Event> {
    let mut log = vec![];
    let ended = (0..20_000).any(|_| player.play(run, scripts, Some(&mut log)).next == Next::Done);
    assert!(ended, "{player:?} is still in {:?}", run.phase);
    log
}

#[test]
fn better_sight_scores_more() {
    let vm = game_with("");
    let [random, guide, preview] = STYLES.map(|style| {
        let score = |seed: u32| {
            let mut run = aiming(&vm, &seed.to_string(), &[]);
            while run.stats.drops == 0 {
                Player::new(style).play(&mut run, &vm, None);
            }
            run.drop.score()
        };
        (0..30).map(score).sum::<f64>()
    });
    assert!(guide > 1.5 * random && preview > guide, "{random} {guide} {preview}");
}

#[test]
fn the_preview_player_tries_as_many_aims_as_it_is_told() {
    let vm = game_with("");
    let previews = |aims| Player { aims, ..Player::default() }.decide(&aiming(&vm, "1", &[]), &vm).previews;
    assert_eq!([previews(1), previews(Player::DEFAULT_AIMS), previews(40)], [1, 12, 40]);
}

#[test]
fn the_guide_player_sees_nothing_past_the_first_peg_and_nothing_without_a_guide() {
    let vm = game_with(
        r#"trinket { id = "right_first", on_peg_hit = function(_, e)
             if e.hits == 1 and e.peg.x > 200 then game.add_mult(1000) end end }
           trinket { id = "right_later", on_peg_hit = function(_, e)
             if e.hits > 1 and e.ball.x > 200 and e.ball.y > 500 then game.add_mult(1000) end end }
           trinket { id = "fog", rules = function(_, rules) rules.guide = false end }"#,
    );
    let aims = |style, give: &[&str]| -> Vec<_> {
        (0..6).map(|seed| Player::new(style).aim(&aiming(&vm, &seed.to_string(), give), &vm)).collect()
    };
    assert_ne!(aims(Style::Guide, &["right_first"]), aims(Style::Guide, &[]));
    assert_eq!(aims(Style::Guide, &["right_later"]), aims(Style::Guide, &[]));
    assert_ne!(aims(Style::Preview, &["right_later"]), aims(Style::Preview, &[]));
    assert_eq!(aims(Style::Guide, &["right_first", "fog"]), aims(Style::Guide, &["fog"]));
}

/// Lets a test watch every call.
struct Watched<'a, F>(&'a Vm, F);

impl<F: Fn(&Def, &mut dyn Context)> Scripts for Watched<'_, F> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.0.catalog()
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        let outcome = self.0.call(def, hook, context);
        self.1(def, context);
        outcome
    }
}

#[test]
fn no_player_sees_a_roll_of_the_run() {
    let vm = game_with(
        r#"local function roll() game.add_points(game.fraction()) end
           trinket { id = "die", on_launch = roll, on_round_start = roll, on_reroll = roll, on_plan = roll }"#,
    );
    for style in STYLES {
        let foreseen = std::cell::RefCell::new(vec![]);
        let watched = Watched(&vm, |def: &Def, context: &mut dyn Context| {
            foreseen
                .borrow_mut()
                .extend(context.reply().effects.iter().filter(|_| def.id == id("die")).cloned());
        });
        let (mut run, mut log) = (start(&vm, "1", &["die", "triple"]), vec![]);
        while !matches!(run.phase, Phase::Over(_)) {
            let decision = Player::new(style).decide(&run, &watched);
            let steps = decision.act(|action| run.apply(action, &vm, Some(&mut log)).is_ok());
            run.advance(steps, &vm, Some(&mut log));
        }
        let real = log.iter().filter_map(|event| match event {
            Event::Call(call) if call.id == id("die") => call.reply.effects.first(),
            _ => None,
        });
        let seen: Vec<_> = real.map(|effect| foreseen.borrow().contains(effect)).collect();
        assert!(seen.len() > 3 && !seen.contains(&true), "{style:?}");
        assert_eq!(foreseen.borrow().is_empty(), style == Style::Random);
    }
}

#[test]
fn trials_value_score_luck_growth_money_and_drops() {
    let vm = game_with(
        r#"trinket { id = "luck", on_peg_hit = function() if game.chance(0.2) then game.add_mult(3) end end }
           trinket { id = "growth", state = { n = 1 }, on_round_end = function(self) self.n = self.n + 1 end,
             on_drop_end = function(self) game.times_mult(self.n) end }
           trinket { id = "money", on_round_end = function() game.add_money(20) end }
           trinket { id = "drops", rules = function(_, rules) rules.drops = rules.drops + 3 end }
           trinket { id = "finale", on_drop_end = function()
             if game.round().drops_left == 0 then game.times_mult(9) end end }
           trinket { id = "curse", on_drop_end = function() game.times_mult(0.5) end }"#,
    );
    for good in ["triple", "luck", "growth", "money", "drops", "finale"] {
        assert_eq!(after_shop(&vm, shopping(&vm, &[], 9, &["dud", good, "curse"])), [good]);
    }
}

#[test]
fn the_weakest_trinket_is_sold_only_for_a_better_one() {
    let vm = game_with("");
    let held = |give, offer| after_shop(&vm, shopping(&vm, give, 9, &[offer]));
    assert_eq!(held(&["nudge", "triple"], "triple"), ["triple", "triple"]);
    assert_eq!(held(&["triple", "triple"], "nudge"), ["triple", "triple"]);
}

#[test]
fn money_is_kept_when_spending_it_would_cost_interest() {
    let vm = game_with(r#"trinket { id = "slight", on_drop_end = function() game.times_mult(1.08) end }"#);
    let buys = |money| after_shop(&vm, shopping(&vm, &[], money, &["slight"])).len();
    assert_eq!([buys(14), buys(10)], [1, 0]);
}

#[test]
fn a_cheap_reroll_is_taken_when_nothing_is_worth_buying() {
    let vm =
        game_with(r#"patch("stall", { price = function(_, e) return e.deal == "reroll" and 1 or nil end })"#);
    let next = |money| Player::default().decide(&shopping(&vm, &[], money, &["dud"]), &vm).next;
    assert_eq!([next(9), next(2)], [Action::Reroll, Action::Continue].map(Next::Act));
}

#[test]
fn adding_trinkets_go_before_multiplying_ones() {
    let vm = game_with(r#"trinket { id = "plus", on_drop_end = function() game.add_mult(10) end }"#);
    assert_eq!(after_shop(&vm, shopping(&vm, &["triple"], 9, &["plus"])), ["plus", "triple"]);
    let mut run = aiming(&vm, "1", &["triple", "plus"]);
    Player::default().play(&mut run, &vm, None);
    assert_eq!(run.trinkets()[0].id, id("plus"));
}

#[test]
fn the_better_ball_is_picked() {
    let vm = game_with(r#"ball { id = "comet", on_drop_end = function() game.times_mult(50) end }"#);
    let mut run = aiming(&vm, "1", &["comet"]);
    run.round.plan.target = Some(1e9);
    let comet = run.bag().iter().find(|ball| ball.id == id("comet")).unwrap().uid;
    assert_ne!(run.hand, Some(comet));
    assert_eq!(Player::default().decide(&run, &vm).next, Next::Act(Action::Pick(comet)));
}

#[test]
fn a_round_is_chosen_by_its_risk_and_reward_or_skipped_for_a_great_prize() {
    let choice = |hard_target: u32, prize: &str| {
        let vm = game_with(&format!(
            r#"patch("short", {{ on_plan = function()
                 game.plan_round {{ board = "rows", target = 100 }}
                 game.plan_round {{ board = "rows", target = {hard_target}, reward = 5 }}
                 game.offer_skip("{prize}") end }})"#
        ));
        Player::default().decide(&start(&vm, "1", &[]), &vm).next
    };
    assert_eq!(choice(150, "dud"), Next::Act(Action::Choose(1)));
    assert_eq!(choice(9000, "dud"), Next::Act(Action::Choose(0)));
    assert_eq!(choice(9000, "triple"), Next::Act(Action::Skip));
}

#[test]
fn every_player_ends_the_run_under_an_awkward_mod() {
    let mods = [
        r#"trinket { id = "odd", refuse = function() return "No." end }"#,
        r#"trinket { id = "odd" } patch("short", { on_plan = function() end })"#,
        r#"trinket { id = "odd" } patch("short", { on_plan = function() game.plan_round {} end })"#,
        r#"trinket { id = "odd", on_peg_hit = function() error("no") end, price = function() error("no") end }"#,
        r#"trinket { id = "odd", on_drop_end = function() game.times_mult(1e308) end }"#,
        r#"trinket { id = "odd", on_drop_end = function() game.times_mult(-1e308) end }"#,
        r#"trinket { id = "odd", price = function() return 0 end, on_sell = function() game.give("odd") end }"#,
        r#"trinket { id = "odd", on_launch = function(_, e) game.add_drops(1) game.remove_ball(e.ball) end }"#,
    ];
    for text in mods {
        let vm = game_with(text);
        for style in STYLES {
            finish(Player { style, aims: 2 }, &mut start(&vm, "1", &["odd"]), &vm);
        }
    }
}

#[test]
fn a_narrow_allowed_angle_is_found() {
    let vm = game_with(
        r#"trinket { id = "slit", refuse = function(_, e)
             if e.action == "launch" and math.abs(e.angle - 40) > 0.6 then return "Aim at 40." end end }"#,
    );
    for style in STYLES {
        let aim = Player::new(style).aim(&aiming(&vm, "1", &["slit"]), &vm).unwrap();
        assert!((aim.degrees() - 40.0).abs() <= 0.6);
    }
}

#[test]
fn a_runaway_costs_a_decision_one_call() {
    let vm = game_with(r#"trinket { id = "spin", on_peg_hit = function() while true do end end }"#);
    let calls = Cell::new(0);
    let watched = Watched(&vm, |def: &Def, _: &mut dyn Context| {
        calls.set(calls.get() + u32::from(def.id == id("spin")))
    });
    for run in [aiming(&vm, "1", &["spin"]), shopping(&vm, &["spin"], 9, &["nudge", "triple"])] {
        assert!(Player::default().decide(&run, &watched).previews >= 12);
        assert_eq!(calls.take(), 1);
    }
}

#[test]
fn the_bot_keeps_up_a_rally_at_a_human_pace_until_it_misses() {
    let vm = base();
    let mode = vm.catalog().find("space_pong", &[Kind::Mode]).unwrap().id;
    for seed in 0..12 {
        let mut run =
            Run::new(&Setup { mode: Some(mode), ..Setup::new(&seed.to_string()) }, &vm, None).unwrap();
        let log = finish(Player::default(), &mut run, &vm);
        assert_eq!(run.phase, Phase::Over(Outcome::Lost));
        assert!(run.round.score >= 10.0, "seed {seed}: {} returns", run.round.score);
        assert!(matches!(log.iter().rfind(|event| matches!(event, Event::Exit { .. })),
            Some(Event::Exit { position, .. }) if position.y >= 900.0));
        assert!(log.iter().any(|event| matches!(event, Event::Contact { touched: Touched::Peg(_), .. })));
        let moves = log.iter().filter_map(|event| match event {
            Event::Action { step, action: Action::Steer(_) } => Some(*step),
            _ => None,
        });
        assert!(moves.collect::<Vec<_>>().windows(2).all(|pair| pair[1] - pair[0] >= 48));
    }
}

pub fn home_with(more: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("test.lua"), format!("{GAME}\n{more}")).unwrap();
    home
}

#[test]
fn a_resumed_run_goes_on_as_the_unbroken_one_with_the_same_aims() {
    let home = home_with("");
    let bot = |args: &str| json(home.path(), &format!("--mod test.lua bot {args}"));
    let whole = bot("--seed é --aims 5 --give triple --record whole.pegreplay");
    assert_eq!((whole.0, &whole.1["outcome"]), (0, &"won".into()));
    assert_ne!(whole.1["hash"], bot("--seed é --give triple").1["hash"]);

    let first = bot("--seed é --aims 5 --give triple --drops 2 --save s.json").1;
    assert_eq!((&first["outcome"], &first["drops"]), (&"stopped".into(), &2.into()));
    assert_eq!(bot("--resume s.json --drops 3 --save s.json").1["drops"], 5);
    assert_eq!(bot("--resume s.json"), whole);
    assert_eq!(json(home.path(), "replay whole.pegreplay --headless").1["hash"], whole.1["hash"]);
}

#[test]
fn the_trace_shows_each_bounce_adding_five_percent() {
    let home = tempfile::tempdir().unwrap();
    let (status, output) = json(home.path(), "bot --seed 1 --mode space_pong --trace t.jsonl");
    assert_eq!((status, &output["outcome"]), (0, &"lost".into()));
    let trace = std::fs::read_to_string(home.path().join("t.jsonl")).unwrap();
    let events = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let speeds: Vec<_> = (events.filter(|event| event["event"] == "launch" || event["event"] == "contact"))
        .map(|event| event["velocity"][0].as_f64().unwrap().hypot(event["velocity"][1].as_f64().unwrap()))
        .collect();
    for (bounces, speed) in (0..=20).zip(&speeds[..21]) {
        assert!((speed / (500.0_f64.hypot(250.0) * 1.05_f64.powi(bounces)) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn only_real_calls_print_and_a_script_error_is_listed_once() {
    let home = home_with(
        r#"trinket { id = "loud", on_launch = function() print("hello") end, on_drop_end = function() error("no") end }"#,
    );
    let args = "--mod test.lua bot --seed 1 --give loud --drops 2";
    let output = pegwright(home.path()).args(args.split(' ')).output().unwrap();
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("hello").count(), 2);
    let (status, output) = json(home.path(), args);
    assert_eq!((status, output["errors"].as_array().unwrap().len()), (1, 1));
}

#[test]
fn unusable_input_is_named() {
    let home = home_with("");
    let cases = [
        ("--seed 1 --give tripple", "did you mean `test:triple`"),
        ("--seed 1 --difficulty 99", "no difficulty 99"),
        ("--resume test.lua", "test.lua"),
        ("--seed 1 --save a --trace ./a", "two purposes"),
        ("--seed 1 --drops 0 --save test.lua/a", "cannot write"),
    ];
    for (args, words) in cases {
        let (status, output) = json(home.path(), &format!("--mod test.lua bot {args}"));
        assert!(status == 2 && output["error"].as_str().unwrap().contains(words), "{args}: {output}");
    }
}
