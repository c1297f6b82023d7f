//! `mod new`, `mod check` and `mod test`, as a modder runs them.

use crate::support::{assert_passes, json, pegwright, root, write};
use serde_json::Value;
use std::fs;

/// Runs a tool on the mod `m` with these files, and gives its exit status and JSON.
fn run(arguments: &str, files: &[(&str, &str)]) -> (i32, Value) {
    let home = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(&home.path().join("m").join(name), text));
    json(home.path(), arguments)
}

/// Requires exactly the problems that the files mark, as `-- error: words` or `-- warning: words`.
fn assert_finds_what_is_marked(arguments: &str, files: &[(&str, &str)]) -> Value {
    let (status, report) = run(arguments, files);
    for level in ["error", "warning"] {
        let mut found = report[format!("{level}s")].as_array().unwrap().clone();
        let mark = format!("-- {level}: ");
        for (file, text) in files {
            for (words, line) in
                text.lines().zip(1..).filter_map(|(text, line)| Some((text.split_once(&mark)?.1, line)))
            {
                let fits = |problem: &Value| {
                    problem["file"] == *file
                        && problem["line"] == line
                        && problem["message"].as_str().unwrap().contains(words)
                };
                let place = found.iter().position(fits);
                found.remove(
                    place.unwrap_or_else(|| panic!("no {level} \"{words}\" at {file}:{line} in {report:#}")),
                );
            }
        }
        assert_eq!(found, [Value::Null; 0], "these were not marked");
    }
    assert_eq!(status, i32::from(files.iter().any(|(_, text)| text.contains("-- error: "))));
    report
}

fn check(text: &str) -> Value {
    assert_finds_what_is_marked("mod check m", &[("main.lua", text)])
}

#[test]
fn the_base_game_passes_its_own_tests() {
    assert!(assert_passes("test", &root().join("scripts"))["passed"].as_u64().unwrap() > 100);
}

#[test]
fn the_base_game_passes_the_check() {
    assert!(assert_passes("check", &root().join("scripts"))["definitions"].as_u64().unwrap() > 100);
}

#[test]
fn each_example_passes_the_check_and_its_own_tests() {
    for example in ["tidepool", "clockmaker", "auction"].map(|name| root().join("examples").join(name)) {
        assert_passes("check", &example);
        assert!(assert_passes("test", &example)["passed"].as_u64().unwrap() > 0);
    }
}

#[test]
fn a_new_mod_works_at_once_whatever_its_folder_is_called() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("mods of mine/Zoë's First");
    let made = pegwright(home.path()).args(["mod", "new"]).arg(&folder).output().unwrap();
    assert!(String::from_utf8(made.stdout).unwrap().contains("pegwright mod check"));
    assert_eq!(assert_passes("check", &folder)["definitions"], 2);
    assert_eq!(assert_passes("test", &folder)["passed"], 2);
    assert!(folder.join(".luarc.json").is_file() && folder.join(".types/pegwright.lua").is_file());
}

#[test]
fn a_new_mod_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    for file in ["a/trinkets.lua", "b/.luarc.json", "c"] {
        write(&home.path().join(file), "mine");
        assert_eq!(json(home.path(), &format!("mod new {}", &file[..1])).0, 2);
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), "mine");
    }
    assert_eq!(json(home.path(), "mod types b").0, 0);
    assert_eq!(fs::read_to_string(home.path().join("b/.luarc.json")).unwrap(), "mine");
    assert_eq!(json(home.path(), "mod new base").0, 2);
}

#[test]
fn a_path_with_no_mod_is_bad_usage() {
    for tool in ["check", "test", "types"] {
        assert_eq!(run(&format!("mod {tool} nowhere"), &[]).0, 2);
    }
}

#[test]
fn the_check_finds_code_that_runs_and_does_not_do_what_it_seems_to() {
    check(
        r#"
function on_peg_hit() end -- warning: a hook is a field of a definition
trinket {
  id = "a",
  on_launch = later, -- error: define it above
  on_wall_hit = function() end,
  on_wall_hit = function() end, -- error: written twice
  on_bucket = function(event) end, -- error: first parameter is `self`
  on_peg_hit = function(self, event)
    if game.boss then game.add_mult(1) end -- error: call it, as `boss()`
    if event.peg == "gold" then game.add_mult(1) end -- error: compare its `.kind`
    if game.chance(25) then game.add_mult(1) end -- warning: write 0.25
    local spec = function() return { mult = 4 } end
    if event.hits < 0 then print(self.params) end -- error: on `self` itself
    return { mult = spec().mult } -- warning: is ignored
  end,
}
function later() end
patch("gale", { params = { forse = 600 } }) -- warning: did you mean `force`
"#,
    );
}

#[test]
fn an_id_that_is_missing_because_its_mod_is_broken_shows_that_mods_error() {
    let broken = [("main.lua", "\ntrinket { id = 'a' text = 'x' }")];
    let (status, report) = run("drop --mod m --give a --seed 1 --angle 0", &broken);
    assert_eq!((status, &report["errors"][0]["line"]), (1, &2.into()));
}

#[test]
fn the_check_reports_load_card_and_play_errors_at_once() {
    let main = r#"
trinket {
  id = "a",
  text = "+{bonsu} mult.", -- error: did you mean `bonus`
  icon = "whirlwnd", -- error: did you mean `whirlwind`
  sound = "sfx/ding.wav", -- error: did you mean `sfx/dong.wav`
  rarty = "rare", -- error: did you mean `rarity`
  state = { bonus = 0 },
  on_peg_hitt = function() end, -- error: did you mean `on_peg_hit`
  on_reroll = function(self) return self.bonus .. {} end, -- error: concatenate
}
peg {
  id = "b",
  icon = "art/b.svg", -- error: cannot be drawn
  sound = "cion", -- error: did you mean `coin`
  on_peg_hit = function() game.give("unborn") end,
}
patch("gale", {
  text = "{speed}", -- error: no value for `{speed}`
})"#;
    let broken = "trinket { id = \"unborn\" }\nlocal x = = 1 -- error: unexpected symbol";
    let files = [("main.lua", main), ("broken.lua", broken), ("sfx/dong.wav", ""), ("art/b.svg", "<svg")];
    assert_finds_what_is_marked("mod check m", &files);
}

#[test]
fn the_check_finds_mistakes_in_branches_that_never_run() {
    check(
        r#"
local count = 0
peg { id = "frost" }
trinket {
  id = "a",
  params = { need = 1 },
  state = { seen = 0 },
  on_peg_hit = function(self, event)
    if event.hits > 0 then return end
    print(event.hist) -- error: did you mean `hits`
    print(event.ball.sped) -- error: did you mean `speed`
    print(self.ned) -- error: did you mean `need`
    self.need = 2 -- error: is a param
    count = 1 -- error: keep it in `state`
    game.add_pionts(1) -- error: did you mean `add_points`
    gaem.add_points(1) -- error: did you mean `game`
    game.add_points(need) -- warning: did you mean `self.need`
    game.add_points() -- error: `n` is missing
    game.add_points(1, 2) -- error: too many
    game.add_points("1") -- error: must be a finite number
    game:add_points(1) -- error: with a dot
    game.give("marbel") -- error: did you mean `marble`
    game.play_sound("zapp") -- error: did you mean `zap`
    game.offer("marble") -- error: only in `on_stock`
    game.add_peg { x = 0, y = 0, motion = { path = "spin", perod = 1 } } -- error: did you mean `period`
    local peg = event.peg
    peg.x = 1 -- error: read-only
    print(peg:is("glod")) -- error: did you mean `gold`
    print(peg.kind == "frost") -- error: writes it "m:frost"
    print(event.cause == "retriger") -- error: one of ball, effect, retrigger
    for _, item in ipairs(game.trinkets()) do
      print(item.def.rarty) -- error: did you mean `rarity`
    end
    print(os.time()) -- error: no clock
  end,
  rules = function(self, rules)
    if self.seen == 0 then return end
    rules.gravty = 1 -- error: did you mean `gravity`
    rules.guide = "no" -- error: true or false
    self.seen = 1 -- error: is a question
    game.add_money(1) -- error: is a question
  end,
}"#,
    );
}

#[test]
fn the_check_leaves_unusual_but_sound_lua_alone() {
    check(
        r#"
local Shape = {}
function Shape:area() return self.side ^ 2 end
local MOVES = { on_launch = function(_, move) return move.anything end }
function helper(event) return event.anything end
trinket {
  id = "a",
  text = "{now} {not a name}",
  state = { seen = {} },
  describe = function() return { now = 1 } end,
  on_peg_hit = function(self, event) --[==[ game.nothing() ]] ]==]
    local text, size <const> = [[ self.nothing "]], 1e-3
    local item = game.me()
    local item = item.def
    local slot = { event = 1, self = item.name, [text] = 'it\'s "\\' }
    for _, event in ipairs { { anything = size } } do helper(event) end
    if event.peg.kind == "other_mod:ice" or event.peg.kind == "go" .. "ld" then
      local event = { more = 1 }
      slot.event = event.more
    else
      self.seen[event.peg.id] = event.peg.marks.anything or false
    end
    local peg = event.peg
    peg = { anything = 1 }
    local a, b
    a, b = peg.anything, 2
    repeat local done = true until done
    goto last
    ::last::
    game.kick_ball(table.unpack { 1, a, b })
    game.mark_peg(1, "seen")
  end,
}"#,
    );
}

#[test]
fn the_check_allows_ids_of_an_optional_dependency_that_is_absent() {
    let main = r#"trinket { id = "a", on_buy = function()
  if has_mod("extra") then game.give("extra:b") end
  if has_mod("extra") then game.give("extar:b") end -- error: there is no
end }"#;
    assert_finds_what_is_marked("mod check m", &[("main.lua", main), ("mod.toml", "optional = ['extra']")]);
}

#[test]
fn the_check_warns_of_hooks_never_called_and_effects_that_do_nothing() {
    check(
        r#"
local function pay() game.add_mult(1) end
trinket {
  id = "a",
  on_timer = function() end, -- warning: `game.after`
  on_round_start = function()
    game.add_points(5) -- warning: does nothing
  end,
  on_drop_scored = function() pay() end, -- warning: does nothing
}
peg { id = "unbuilt", on_round_start = function() end } -- warning: use `on_place`
peg { id = "built", on_round_start = function() end }
board { id = "c", build = function() game.add_peg { kind = "built", x = 0, y = 400 } end }
peg { id = "restless", on_place = function() game.convert_peg(game.my_peg(), "restless") end } -- error: looping
trinket { id = "b", on_launch = function() game.after(1) end } -- warning: add an `on_timer`"#,
    );
}

#[test]
fn the_check_reaches_every_hook_of_every_kind() {
    use pegwright::hook::{Choice, Hook, Kind};
    for &kind in Kind::ALL {
        let is_too_early = |hook| match hook {
            Hook::RunStart => kind.is_goods(),
            Hook::RoundStart => matches!(kind, Kind::Peg | Kind::Bucket),
            _ => false,
        };
        let is_heard = |hook: Hook| hook.suits(kind) && !is_too_early(hook);
        let hook = |name| match name {
            "on_launch" => "on_launch = function() game.after(2) end,".into(),
            "on_stock" if kind == Kind::Shop => "on_stock = function() game.offer('marble') end,".into(),
            "on_plan" if kind == Kind::Mode => "rounds = { 'A', 'B', 'C' }, antes = 3, on_plan = function() \
                game.plan_round { target = 100 } game.offer_skip('marble') end,"
                .into(),
            "on_round_start" => {
                "on_round_start = function() game.set_buckets { { kind = 'tray' } } end,".into()
            }
            name => format!("{name} = function() end,"),
        };
        let hooks: Vec<_> =
            Hook::ALL.iter().filter(|info| is_heard(info.hook)).map(|info| hook(info.name)).collect();
        check(&format!("{} {{ id = 'a',\n{}\n}}", kind.name(), hooks.join("\n")));
    }
}

#[test]
fn the_check_plays_patches_and_stops_runaways() {
    let report = check(
        r#"
patch("anvil", { on_bucket = function() error("mine") end }) -- error: mine
boss { id = "a", on_press = function() while true do end end } -- error: endless loop"#,
    );
    assert_eq!(report["definitions"], 2);
    assert_eq!(report["errors"][0]["source"], "base:anvil");
}

#[test]
fn a_problem_is_shown_with_its_path_line_and_mend() {
    let home = tempfile::tempdir().unwrap();
    let text = "\u{feff}-- é\r\ntrinket { id = 'é', on_launch = function() game.add_mutl(1) end }\r\n";
    write(&home.path().join("one.lua"), text);
    let shown =
        String::from_utf8(pegwright(home.path()).args(["mod", "check", "one.lua"]).output().unwrap().stderr)
            .unwrap();
    assert!(
        shown.contains("--> one.lua:2:49") && shown.contains(" ^^^^^^^^ did you mean `add_mult`?"),
        "{shown}"
    );
}

#[test]
fn a_problem_in_a_patch_is_shown_in_the_patching_mod() {
    let home = tempfile::tempdir().unwrap();
    write(&home.path().join("m/shop.lua"), "patch('bazaar', { icon = 'shp' })");
    let shown = pegwright(home.path()).args(["mod", "check", "m"]).output().unwrap().stderr;
    assert!(String::from_utf8(shown).unwrap().contains("1 | patch('bazaar'"));
}

#[test]
fn each_way_for_a_test_to_fail_is_reported_at_its_line() {
    let main = "trinket { id = 'bad', on_launch = function() error('oops') end } -- error: oops";
    let tests = r#"
test("passes", function(t) t.eq({ 1, { a = 0.1 + 0.2 } }, { 1.0, { a = 0.3 } }) end)
test("eq", function(t) t.eq({ 1, "a" }, { 1 }) end) -- error: expected { 1 }, got { 1, "a" }
test("huge", function(t) t.eq(math.huge, 1) end) -- error: expected 1
test("near", function(t) t.near(1, 2, 0.5) end) -- error: expected 2 ± 0.5, got 1
test("above", function(t) t.above(1, 1) end) -- error: more than 1
test("below", function(t) t.below(1, 1) end) -- error: less than 1
test("ok", function(t) t.ok(nil) end) -- error: got nil
test("has", function(t) t.has("abc", "d") end) -- error: with "d" in it
test("assert", function() assert(false, "plain") end) -- error: plain
test("name", function(t) t.finsh() end) -- error: did you mean `finish`
test("id", function(t) t.start { give = "bda" } end) -- error: did you mean `m:bad`
test("refused", function(t) t.buy("marble") end) -- error: Not enough money
test("hook, even if caught", function(t) t.give("bad") pcall(t.launch) end)
test("endless", function(t) t.hit("plain", 1 << 30) end) -- error: looping
test("passes afterwards", function(t) t.eq(#game.trinkets(), 0) end)"#;
    let files = [
        ("main.lua", main),
        ("tests/a.lua", tests),
        ("tests/b.lua", "test('x') -- error: takes a name and a function"),
    ];
    let report = assert_finds_what_is_marked("mod test m", &files);
    assert_eq!((&report["passed"], &report["failed"]), (&2.into(), &13.into()));
    assert_eq!(run("mod test m PASSES", &files[..2]).1["passed"], 2);
    assert_eq!(run("mod test m nothing", &files[..2]).0, 2);
}

#[test]
fn installed_mods_take_part_only_as_dependencies() {
    let home = tempfile::tempdir().unwrap();
    write(&home.path().join("mods/needed.lua"), "trinket { id = 'a' }");
    write(&home.path().join("mods/other.lua"), "error('broken')");
    write(&home.path().join("m/mod.toml"), "depends = ['needed']");
    write(&home.path().join("m/tests/a.lua"), "test('a', function(t) t.give('needed:a') end)");
    let (status, report) = json(home.path(), "mod test m");
    assert_eq!((status, &report["passed"]), (0, &1.into()));
}
