use crate::support::{drop_at, load, round};
use pegwright::hook::{Fault, Id, Scripts};
use pegwright::lua::{Sources, Vm};
use pegwright::run::{Event, Setup};

/// What the trinket `t` printed in that many drops, and its faults.
fn play(vm: &Vm, drops: usize) -> (Vec<String>, Vec<Fault>) {
    let mut run = round(vm, Setup { give: vec![Id::new("test:t")], practice: true, ..Setup::new("sandbox") });
    let log: Vec<_> = (0..drops).flat_map(|_| drop_at(&mut run, vm, 10.0)).collect();
    let printed =
        |event: &Event| if let Event::Print { text, .. } = event { Some(text.clone()) } else { None };
    (log.iter().filter_map(printed).collect(), log.iter().filter_map(Event::fault).cloned().collect())
}

/// A mod with `top` on line 1, and a hook whose `body` starts on line 4.
fn script(top: &str, body: &str) -> String {
    format!(
        "{top}\ntrinket {{ id = 't', params = {{ n = 2, steps = {{ 1, {{ 2 }} }} }}, state = {{ count = 0, list = {{}} }},
         on_launch = function(self, event)\n{body}\nend }}"
    )
}

#[track_caller]
fn prints(top: &str, body: &str, drops: usize) -> String {
    let (printed, faults) = play(&load(&script(top, body)), drops);
    assert_eq!(faults, [], "{body}");
    printed.join("\n").replace('\t', " ")
}

#[track_caller]
fn fault(top: &str, body: &str) -> Fault {
    play(&load(&script(top, body)), 1).1.pop().unwrap_or_else(|| panic!("no fault from {body}"))
}

#[track_caller]
fn assert_refused(top: &str, body: &str, line: u32, words: &[&str]) {
    let fault = fault(top, body);
    assert_eq!(
        (&*fault.source, &*fault.file, fault.line, fault.runaway),
        ("test:t", "test.lua", line, false),
        "{fault}"
    );
    assert!(words.iter().all(|word| fault.message.contains(word)), "{body}: {fault}");
}

#[test]
fn ordinary_lua_works_in_a_hook() {
    let top = "local V = {} V.__index = V V.__add = function(a, b) return V.new(a.x + b.x) end \
               V.__tostring = function(v) return 'v' .. v.x end function V.new(x) return setmetatable({ x = x }, V) end \
               local built = 0 for _ = 1, 3 do built = built + 1 end LIMIT = LIMIT or 7 \
               function math.double(x) return 2 * x end local cache = setmetatable({}, { __mode = 'k' })";
    for (body, expected) in [
        ("print(V.new(1) + V.new(2), built, LIMIT, math.double(4), missing, cache[1])", "v3 3 7 8 nil nil"),
        ("local n = 0 local function up() n = n + 1 end up() up() print(n)", "2"),
        (
            "print(pcall(error, 'x')) print(xpcall(error, function(e) return e .. '!' end, 'y'))",
            "false x\nfalse y!",
        ),
        ("print(('a,b'):gsub(',', ';'), ('%5.1f|%q'):format(1.25, 'é'), utf8.len('é'))", "a;b   1.2|\"é\" 1"),
        (
            "local w = {} for s in ('a b'):gmatch('%a') do w[#w + 1] = s end print(table.concat(w, '+'))",
            "a+b",
        ),
        ("do local x <close> = setmetatable({}, { __close = function() print('closed') end }) end", "closed"),
        (
            "print(7 // 2, 7 / 2, 2 ^ 10, -7 % 3, 5.5 % 2, '3' + 4, 1 << 62, 1e15)",
            "3 3.5 1024.0 2 1.5 7 4611686018427387904 1e+15",
        ),
        ("local t = { a = 1, b = 2, c = 3 } for k in pairs(t) do t[k], t.c = nil, nil print(k) end", "a\nb"),
        (
            "for k, v in pairs(setmetatable({}, { __pairs = function() return ipairs { 9 } end })) do print(k, v) end",
            "1 9",
        ),
        ("print({ 1, 'two', x = { y = true } }, print)", "{1, \"two\", x = {y = true}} function"),
        ("local t = {} for i = 1, 20000 do t[i] = -i end table.sort(t) print(t[1], #t)", "-20000 20000"),
    ] {
        assert_eq!(prints(top, body, 1), expected);
    }
}

#[test]
fn objects_act_like_tables() {
    let body = "local seen = { [event.ball] = 1 }
                print(type(self), type(event.ball), event.ball == game.balls()[1], seen[game.balls()[1]], event.ball)
                for name, value in pairs(self) do print(name, value) end";
    assert_eq!(prints("", body, 1), "table table true 1 ball 1\ncount 0\nlist {}\nn 2\nsteps {1, {2}}");
}

#[test]
fn state_tables_change_in_place_and_last() {
    for (body, expected) in [
        ("table.insert(self.list, #self.list * 1.5) print(self.list)", "{0.0}\n{0.0, 1.5}"),
        ("print(self.list) local t = {} self.list = t t.x = { 1 } self.list.x[2] = 2", "{}\n{x = {1, 2}}"),
        (
            "print(self.list) self.list = self.steps self.list[1] = 5 print(self.steps)",
            "{}\n{1, {2}}\n{5, {2}}\n{1, {2}}",
        ),
        ("print(self.list) local old = self.list self.list = false if old then old[1] = 1 end", "{}\nfalse"),
    ] {
        assert_eq!(prints("", body, 2), expected);
    }
}

#[test]
fn a_failed_call_keeps_none_of_its_writes() {
    let (printed, faults) = play(&load(&script("", "print(#self.list) self.list[1] = 1 error('no')")), 2);
    assert_eq!((printed.concat(), &*faults[0].message), ("00".into(), "no"));
}

#[test]
fn order_depends_on_contents_alone() {
    let show = "local function show(t) local s = '' for k in pairs(t) do s = s .. tostring(k) .. ' ' end \
                for k in next, t do s = s .. tostring(k) .. ' ' end print(s .. #t) end";
    let body = "local keys = { 'b', 10, true, 1, 'B', 2.5, 2, 'ab', -1, false, 4 }
                local up, down = {}, { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }
                for i = 1, 10 do down[i] = nil end
                for i = 1, #keys do up[keys[i]], down[keys[#keys + 1 - i]] = 1, 1 end
                show(up) show(down) print(#{ 1, nil, 3 })";
    let line = "-1 1 2 2.5 4 10 B ab b false true ".repeat(2) + "4";
    assert_eq!(prints(show, body, 1), format!("{line}\n{line}\n1"));
}

#[test]
fn sort_keeps_ties_in_order() {
    let body = "for n = 0, 70 do
                  local t = {} for i = 1, n do t[i] = { key = i * 7 % 5, i = i } end
                  table.sort(t, function(a, b) return a.key < b.key end)
                  for i = 2, n do assert(t[i - 1].key * 100 + t[i - 1].i < t[i].key * 100 + t[i].i) end
                  self.count = self.count + #t
                end print(self.count)";
    assert_eq!(prints("", body, 1), "2485");
}

#[test]
fn numbers_and_addresses_read_the_same_everywhere() {
    let body = "print(0 / 0, -(0 / 0), ('%f %f'):format(0 / 0, -(0 / 0)), tostring({}), ('%p %s'):format({}, print))";
    assert_eq!(prints("", body, 1), "nan nan nan nan table: hidden (null) function: hidden");

    let body = "for i = 1, 300 do local x = i / 7 print(('%.17g %.17g %.17g %.17g %.17g'):format(\
                math.sin(x), math.exp(x), math.log(x), x ^ 1.3, math.atan(x, -2))) end";
    for (line, i) in prints("", body, 1).lines().zip(1..) {
        let x = f64::from(i) / 7.0;
        let found: Vec<f64> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        assert_eq!(
            found,
            [libm::sin(x), libm::exp(x), libm::log(x), libm::pow(x, 1.3), libm::atan2(x, -2.0)]
        );
    }
}

#[test]
fn math_random_follows_the_seed() {
    let body = "local x = math.random() assert(x >= 0 and x < 1) print(x, math.random(1000000), math.random(-9, -9))";
    let rolls = prints("", body, 2);
    assert_eq!(rolls, prints("", body, 2));
    assert!(rolls.split_once('\n').is_some_and(|(first, second)| first != second && first.ends_with(" -9")));
}

#[test]
fn fuel_owes_nothing_to_earlier_calls() {
    let body = "local t = {} for i = 1, 3000 do t['k' .. i] = ('x'):rep(i % 90) .. i / 3 end
                for k, v in pairs(t) do self.count = self.count + #v:upper() end";
    let vm = load(&script("", body));
    let fuel = || {
        let mut run = round(&vm, Setup { give: vec![Id::new("test:t")], ..Setup::new("fuel") });
        let spent = |event| if let Event::Call(call) = event { call.reply.fuel } else { 0 };
        drop_at(&mut run, &vm, 0.0).into_iter().map(spent).sum::<u32>()
    };
    let first = fuel();
    assert!(first > 100);
    assert_eq!([fuel(), fuel(), fuel()], [first; 3]);
}

#[test]
fn hidden_state_is_refused_at_its_line_by_name() {
    let class = "local C = { made = 0 } C.__index = C local one = setmetatable({}, C)";
    for (top, body, line, name) in [
        ("local hits = 0", "hits = hits + 1", 4, "local `hits`"),
        ("local n = 0 local function up() n = n + 1 end", "up()", 1, "local `n`"),
        ("local up = (function() local n = 0 return function() n = n + 1 end end)()", "up()", 1, "local `n`"),
        ("", "\ntotal = 1", 5, "global `total`"),
        ("total = 0", "total = total + 1", 4, "global `total`"),
        ("", "_G.total = 1", 4, "global `total`"),
        ("", "rawset(_ENV, 'total', 1)", 4, "global `total`"),
        ("local seen = {}", "seen[1] = true", 4, "`seen`"),
        ("local seen = { 1 }", "seen[1] = nil", 4, "`seen`"),
        ("local seen = { n = 1 }", "seen.n = 2", 4, "`n` in `seen`"),
        ("local M = { log = {} }", "table.insert(M.log, 1)", 4, "`M.log`"),
        ("LOG = { 2, 1 }", "table.sort(LOG)", 4, "`LOG`"),
        ("local log = { 1 }", "table.remove(log)", 4, "`log`"),
        ("local log = {}", "table.move({ 1 }, 1, 1, 1, log)", 4, "`log`"),
        ("local log = { n = 1 }", "setmetatable({}, { __newindex = log }).n = 2", 4, "`log`"),
        ("local log = {}", "setmetatable(log, { __index = { n = 1 } })", 4, "metatable of `log`"),
        (class, "getmetatable(one).made = 1", 4, "`made` in"),
        ("", "math.pi = 3", 4, "`pi` in `math`"),
        ("", "getmetatable('').__index.n = 1", 4, "`n` in"),
        ("", "game.n = 1", 4, "`game`"),
        ("local word = ('a b'):gmatch('%a')", "word()", 4, "iterator"),
        ("local step = pairs { 1, 2 }", "step()", 4, "iterator"),
        ("", "self.n = 3", 4, "self.n"),
        ("", "self.steps[1] = 3", 4, "`self.steps`"),
        ("", "self.steps[2][1] = 3", 4, "cannot change"),
        ("", "self.other = 3", 4, "self.other"),
        ("", "event.ball.mark = 3", 4, "ball.mark"),
    ] {
        assert_refused(top, body, line, &[name, "state"]);
    }
}

#[test]
fn what_a_save_cannot_hold_is_refused_at_its_line() {
    for (body, words) in [
        ("self.count = print", "function"),
        ("self.count = 0 / 0", "NaN"),
        ("self.list.f = print", "function"),
        ("self.list[1] = 1 / 0", "infinity"),
        ("self.list[event.ball] = 1", "`id`"),
        ("self.list[1.5] = 1", "integers"),
        ("self.list.me = self.list", "itself"),
        ("self.list[1] = '\\xff'", "UTF-8"),
        ("for i = 1, 20000 do self.list[i] = i end", "more than"),
        ("game.add_mult(0 / 0)", "NaN"),
    ] {
        assert_refused("", &format!("local _ = self.list\n{body}"), 5, &[words]);
    }
}

#[test]
fn a_slip_gets_its_mend() {
    for (body, mend) in [
        ("game.ad_mult(1)", "did you mean `add_mult`"),
        ("gmae.add_mult(1)", "did you mean `game`"),
        ("local bonus = 1 game.add_mult(bonsu + 1)", "did you mean `bonus`"),
        ("game.add_mult(count + 1)", "did you mean `self.count`"),
        ("game.pegs()[1].is('gold')", "colon"),
        ("os.time()", "game.after"),
        ("io.open('x')", "no files"),
        ("load('return 1')", "require"),
        ("coroutine.wrap(print)", "`state`"),
        ("debug.traceback()", "print"),
        ("math.randomseed(1)", "seed"),
        ("print(('').dump(print))", "not available"),
        ("setmetatable({}, { __gc = print })", "__close"),
        ("for _ in pairs { [{}] = 1 } do end", "list"),
        ("trinket { id = 'late' }", "top level"),
        ("error { code = 3 }", "code = 3"),
        ("print(#event)", "game object"),
    ] {
        assert_refused("", body, 4, &[mend]);
    }
    assert_refused("local function need() error('give one', 2) end", "need()", 4, &["give one"]);
    assert_eq!(
        prints("", "print(os, io, load, debug, package, dofile, collectgarbage)", 1),
        ["nil"; 7].join(" ")
    );
}

const RUNAWAYS: &[&str] = &[
    "while true do end",
    "::again:: goto again",
    "local function f() return f() end f()",
    "local function f() return 1 + f() end f()",
    "local function f() pcall(f) pcall(f) end f()",
    "while true do pcall(function() while true do end end) end",
    "local function spin() while true do end end while true do xpcall(spin, spin) end",
    "local x <close> = setmetatable({}, { __close = function() while true do end end }) error('x')",
    "local t = setmetatable({}, { __index = function(t, k) return t[k + 1] end }) while true do pcall(table.unpack, t, 1, 1) end",
    "local t = {} for i = 1, 1e9 do t[i] = { i } end",
    "local s = 'x' while true do s = s .. s end",
    "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e6) .. i end",
    "pcall(string.rep, 'x', 1e9)",
    "(''):rep(1e15)",
    "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
    "('a'):rep(1e5):find(('a'):rep(5e4) .. '%d')",
    "('a'):rep(2e5):find(('a'):rep(1e5) .. 'b', 1, true)",
    "('('):rep(1e5):find('%b()')",
    "table.move({}, 1, 1e15, 2)",
    "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
    "local t = {} for i = 0, 60 do t[1 << i] = 1 end table.insert(t, 1, 0)",
    "table.sort(setmetatable({}, { __len = function() return 1 << 40 end }))",
    "local t = {} for i = 1, 1e4 do t[i] = i / 3 end while true do table.concat(t) end",
    "local t = {} for i = 1, 1e4 do t[i] = i end while true do table.sort(t) end",
    "local t = {} for i = 1, 1e4 do t['k' .. i] = i end while true do pairs(t) next(t) end",
    "local t = {} for i = 1, 1e5 do t[i] = i end for i = 1, 1e5 do t[i] = nil end while true do next(t) end",
    "local t = {} for i = 1, 32768 do t[-i] = 1 end for i = 1, 1e9 do t[-i], t[-i - 32768] = nil, 1 end",
    "local t = {} for i = 1, 32768 do t[i * 32767] = 1 end while true do local _ = t[0] end",
    "local k = ('x'):rep(1e3):rep(1e3) local a, b = k:sub(2), k:sub(2) while a == b do end",
    "local k = ('x'):rep(1e3):rep(1e3) local a, b = k:sub(2), k:sub(2) while a <= b do end",
    "local k = ('x'):rep(1e3):rep(1e3) local t, b = { [k:sub(2)] = 1 }, k:sub(2) while t[b] do end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do s:find('y', 1, true) end",
    "local s = (' '):rep(1e3):rep(500) .. 1 while true do local _ = tonumber(s) end",
    "local s = (' '):rep(1e3):rep(500) .. 1 while true do local _ = tonumber(s, 10) end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do local _ = ('%.1s'):format(s) end",
    "local s = (' '):rep(1e3):rep(500) .. 1 while true do local _ = math.abs(s) end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do pcall(function() return s + 1 end) end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do pcall(error, s) end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do utf8.len(s) end",
    "local s = ('x'):rep(1e3):rep(1e3) while true do pcall(function() return self[s] end) end",
    "local function f(...) while true do select('#', ...) end end f(table.unpack({}, 1, 4e4))",
    "pcall(table.unpack, {}, 1, 1e6)",
    "local t = {} for _ = 1, 1900 do t = setmetatable({}, { __index = t }) end while true do local _ = t.x end",
    "local f = type for _ = 1, 2e4 do f = setmetatable({}, { __call = f }) end while true do f() end",
    "local x = 1e308 while true do local _ = x % 1e-300 end",
    "while true do local _ = ('%99.99f'):format(1e308) end",
    "while true do pcall(function() return game.ad_mult end) end",
    "while true do pcall(function() return event.bal end) end",
    "local log = math while true do pcall(rawset, log, 1, 1) end",
    "local t = {} for _ = 1, 25 do t = { t, t } end self.list = t",
    "local t = {} for i = 1, 100 do t[i] = t end while true do print(t) end",
    "while true do pcall(game.add_points, 1) end",
];

#[test]
fn a_runaway_hook_is_stopped_and_the_vm_goes_on() {
    for body in RUNAWAYS {
        let vm = load(&script("", body));
        let (_, faults) = play(&vm, 2);
        let found: Vec<_> = faults.iter().map(|fault| (&*fault.source, fault.line, fault.runaway)).collect();
        assert_eq!(found, [("test:t", 4, true)], "{body}: {faults:?}");
    }
}

#[test]
fn a_runaway_at_load_costs_only_its_own_mod() {
    for body in RUNAWAYS.iter().filter(|body| !body.contains("self") && !body.contains("event")) {
        let vm = Vm::load(&Sources::default().with_text("a", body).with_text("b", "trinket { id = 'fine' }"));
        let found: Vec<_> = vm.faults().map(|fault| (&*fault.source, fault.line, fault.runaway)).collect();
        assert_eq!((found, vm.catalog().defs().len()), (vec![("a", 1, true)], 1), "{body}");
    }
}

#[test]
fn a_limit_is_named() {
    assert!(fault("", "while true do end").message.contains("instructions"));
    assert!(fault("", "local function f() return 1 + f() end f()").message.contains("recursion"));
    assert!(fault("", "local s = 'x' while true do s = s .. s end").message.contains("string"));
    let greedy = Vm::load(
        &Sources::default()
            .with_text("a", "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(999):rep(99) end"),
    );
    assert!(greedy.faults().any(|fault| fault.message.contains("memory")));
}

#[test]
fn no_finalizer_runs_and_no_weak_entry_goes() {
    let body = "local late = {} local weak = setmetatable({ {} }, { __mode = 'v' })
                setmetatable(late, {}) getmetatable(late).__gc = print
                for _ = 1, 1500 do local _ = ('x'):rep(20):rep(100) end print(#weak)";
    assert_eq!(prints("", body, 3), "1\n1\n1");
}
