use crate::support::{drop_at, round};
use pegwright::hook::{Def, Hook, Id, Kind, Scripts, Value};
use pegwright::host::{Host, Memory};
use pegwright::lua::{ModState, Sources, Vm, install};
use pegwright::run::{Event, Setup};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

type Files<'a> = &'a [(&'a str, &'a str)];

fn host(files: Files) -> Memory {
    let host = Memory::default();
    for (path, text) in files {
        host.write(&Path::new("/home/mods").join(path), text.as_bytes()).unwrap();
    }
    host
}

/// The base game with these files in the `mods` folder.
fn installed(files: Files) -> Vm {
    Vm::load(&Sources::read(&host(files), &[]).unwrap())
}

/// The ids that mods add to the catalog, in load order.
fn added(vm: &Vm) -> String {
    let ids = vm.catalog().defs().iter().map(|def| def.id).filter(|id| id.mod_id() != "base");
    ids.map(Id::as_str).collect::<Vec<_>>().join(" ")
}

fn def<'a>(vm: &'a Vm, id: &str) -> &'a Def {
    vm.catalog().find(id, &[Kind::Trinket, Kind::Boss]).unwrap()
}

/// Each fault starts with its first text and holds its second.
#[track_caller]
fn assert_faults(vm: &Vm, expected: &[(&str, &str)]) {
    let faults: Vec<_> = vm.faults().map(ToString::to_string).collect();
    let matches =
        |(fault, (start, words)): (&String, &(&str, &str))| fault.starts_with(start) && fault.contains(words);
    assert!(faults.len() == expected.len() && faults.iter().zip(expected).all(matches), "{faults:#?}");
}

/// What a drop with this trinket prints, and its faults.
fn heard(vm: &Vm, id: &str) -> Vec<String> {
    let mut run = round(vm, Setup { give: vec![Id::new(id)], ..Setup::new("mods") });
    let line = |event: Event| match event {
        Event::Print { text, .. } => Some(text),
        event => event.fault().map(ToString::to_string),
    };
    drop_at(&mut run, vm, 10.0).into_iter().filter_map(line).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn folders_scripts_and_zips_load_in_path_order() {
    let host = host(&[
        ("one.lua", "trinket { id = 'x' }"),
        ("my pack/b.LUA", "trinket { id = 'b' }"),
        ("my pack/a/z.lua", "trinket { id = 'a' }"),
        ("my pack/lib/unused.lua", "error()"),
        ("my pack/tests/unused.lua", "error()"),
        ("my pack/.git/unused.lua", "error()"),
        ("my pack/art/icon.svg", "<svg/>"),
        ("notes.txt", "not a mod"),
    ]);
    let wrapped = zip(&[
        ("v2/mod.toml", b"id = 'zipped'"),
        ("v2/z.lua", b"boss { id = 'z' }"),
        ("__MACOSX/._z.lua", b"\0"),
    ]);
    host.write(Path::new("/home/mods/download (1).zip"), &wrapped).unwrap();
    host.write(Path::new("/home/mods/flat.zip"), &zip(&[("f.lua", b"ball { id = 'f' }")])).unwrap();
    let vm = Vm::load(&Sources::read(&host, &[]).unwrap());
    assert_faults(&vm, &[]);
    assert_eq!(added(&vm), "flat:f my pack:a my pack:b one:x zipped:z");
    assert_eq!(vm.sources().asset("my pack", "./Art\\icon.svg"), Some(&b"<svg/>"[..]));
    assert_eq!(vm.sources().asset("my pack", "../one.lua"), None);
    assert_eq!(vm.sources().get("my pack").unwrap().tests().collect::<Vec<_>>(), ["tests/unused.lua"]);
}

#[test]
fn dependencies_order_loading() {
    let vm = installed(&[
        ("a/mod.toml", "depends = ['z >= 1.2, < 2', 'base']\noptional = ['m', 'absent']"),
        ("a/a.lua", "trinket { id = 'x' } assert(has_mod('m') and not has_mod('absent'))"),
        ("m/mod.toml", "author = 'Me'\n[depends]\nz = '1.3'"),
        ("m/m.lua", "trinket { id = 'x' }"),
        ("n.lua", "trinket { id = 'x' }"),
        ("z/mod.toml", "version = '1.4'"),
        ("z/z.lua", "trinket { id = 'x' }"),
    ]);
    assert_faults(&vm, &[]);
    assert_eq!(added(&vm), "n:x z:x m:x a:x");
}

#[test]
fn an_unmet_dependency_is_named() {
    let host = host(&[
        ("a/mod.toml", "\ndepends = ['b']"),
        ("b/mod.toml", "depends = ['a']"),
        ("c/mod.toml", "depends = ['a']"),
        ("d/mod.toml", "depends = ['nowhere']"),
        ("e/mod.toml", "optional = ['old 2']"),
        ("f/mod.toml", "depends = ['unwanted']"),
        ("old/mod.toml", "version = '1.0.0'"),
        ("unwanted.lua", "error()"),
    ]);
    let vm = Vm::load(&Sources::read(&host, &[]).unwrap().with_off(["unwanted", "base"]));
    assert_faults(
        &vm,
        &[
            ("d (mod.toml:1)", "`nowhere`, which is missing"),
            ("e (mod.toml:1)", "`old` ^2, but its version is 1.0.0"),
            ("f (mod.toml:1)", "switched off"),
            ("a (mod.toml:2)", "a -> b -> a"),
            ("b (mod.toml:1)", "a -> b -> a"),
            ("c (mod.toml:1)", "`a`, which failed"),
        ],
    );
    assert_eq!(vm.mods()[0].state, ModState::On);
}

#[test]
fn a_bad_manifest_gives_its_line() {
    let vm = installed(&[
        ("a/mod.toml", "name = 'A'\nversion = 1.0\ndependencies = []"),
        ("b/mod.toml", "\nname = unquoted"),
        ("c/mod.toml", "id = 'x:y'\ndepends = ['base >>> 1']"),
        ("d/mod.toml", "id = 'base'"),
    ]);
    assert_faults(
        &vm,
        &[
            ("base (mod.toml", "is taken"),
            ("a (mod.toml:2)", "in quotes"),
            ("a (mod.toml:3)", "did you mean `depends`"),
            ("b (mod.toml:2)", "quote"),
            ("c (mod.toml:1)", "`id`"),
            ("c (mod.toml:2)", "version range"),
        ],
    );
}

#[test]
fn every_problem_of_a_mod_is_reported_at_its_line_and_nothing_is_left() {
    let main = "trinket {
          id = 'a', text = 'cost = {', -- rarity = 1
          params = { rarity = 1 },
          on_peg_hti = function() end,
          rarity = 'mythic',
        }
        trinket { id = 'a' }
        trinket { name = 'No id' }
        patch('gale', { name = 'Changed', rules = false })
        patch('base:blindflod', {})";
    let vm = installed(&[
        ("bad/main.lua", main),
        ("bad/runtime.lua", "\n\ntrinkt { id = 'b' }"),
        ("bad/syntax.lua", "local n = 1\nn += 1"),
        ("bad/too_early.lua", "game.add_money(1)"),
        ("good.lua", "trinket { id = 'x' }"),
    ]);
    assert_faults(
        &vm,
        &[
            ("bad:a (main.lua:4)", "did you mean `on_peg_hit`"),
            ("bad:a (main.lua:5)", "mythic"),
            ("bad (main.lua:7)", "already defined at main.lua:1"),
            ("bad (main.lua:8)", "needs an `id`"),
            ("bad (main.lua:10)", "did you mean `blindfold`"),
            ("bad (runtime.lua:3)", "did you mean `trinket`"),
            ("bad (syntax.lua:2)", "x = x + 1"),
            ("bad (too_early.lua:1)", "into a hook"),
        ],
    );
    assert_eq!(added(&vm), "good:x");
    assert_eq!(def(&vm, "gale"), def(&installed(&[]), "gale"));
    assert_eq!(vm.source_line(vm.faults().nth(6).unwrap()).unwrap(), "n += 1");
}

#[test]
fn a_mod_cannot_touch_another() {
    let vm = installed(&[
        ("a/a.lua", "SHARED = 1 math.pi = 3 require('data').n = 2"),
        ("a/lib/data.lua", "return { n = 1 }"),
        ("b.lua", "assert(SHARED == nil and math.pi > 3)"),
        ("c/mod.toml", "depends = ['a']"),
        ("c/c.lua", "local data = require('a:data') assert(data.n == 2)\ndata.n = 3"),
        ("d.lua", "require('a:data')"),
        ("e.lua", "game.add_mult = print"),
    ]);
    assert_faults(
        &vm,
        &[("c (c.lua:2)", "another mod"), ("d (d.lua:1)", "`depends`"), ("e (e.lua:1)", "`game`")],
    );
}

#[test]
fn require_runs_a_file_of_lib_once() {
    let main = "local shapes = require('shapes')
        assert(shapes == require('lib.shapes') and shapes == require('lib/shapes.lua') and RUNS == 1)
        assert(require('deep.er') == true)
        trinket { id = 't', on_launch = function() print(require('shapes').sides) require('late') end }";
    let vm = installed(&[
        ("m/main.lua", main),
        ("m/lib/shapes.lua", "RUNS = (RUNS or 0) + 1 return { sides = 3 }"),
        ("m/lib/deep/er/init.lua", ""),
        ("m/lib/late.lua", ""),
    ]);
    assert_faults(&vm, &[]);
    let heard = heard(&vm, "m:t");
    assert!(
        heard[0] == "3" && heard[1].contains("(main.lua:4)") && heard[1].contains("top of the file"),
        "{heard:?}"
    );
}

#[test]
fn a_bad_require_says_why() {
    for (name, expected) in [
        ("../../other", ("m (main.lua:1)", "cannot leave")),
        ("/etc/passwd", ("m (main.lua:1)", "cannot leave")),
        ("shapse", ("m (main.lua:1)", "did you mean `shapes`")),
        ("main", ("m (main.lua:1)", "move main.lua into lib/")),
        ("os", ("m (main.lua:1)", "not available")),
        ("circle", ("m (lib/circle.lua:1)", "in turn")),
        ("shapes", ("m (lib/shapes.lua:2)", "broken")),
    ] {
        let main = format!("require('{name}')");
        let libs = [("m/lib/shapes.lua", "\nerror('broken')"), ("m/lib/circle.lua", "require('circle')")];
        assert_faults(&installed(&[("m/main.lua", &main), libs[0], libs[1]]), &[expected]);
    }
}

#[test]
fn a_patch_merges_replaces_and_wraps() {
    let original = "trinket { id = 't', name = 'Old', params = { a = 1, b = 2 }, on_drop_end = function() print('end') end,
        on_launch = function(self) print(self.a, self.b) end }";
    let patch = "patch('a:t', { name = 'New', icon = 'new.svg', params = { b = 3 }, on_drop_end = false,
        on_launch = function(self, event, replaced) print('b') replaced(self, event) end })";
    let again = "patch('a:t', { on_launch = function(_, _, replaced) replaced() print('c') end,
        on_drop_scored = function(_, _, replaced) replaced()\nerror('late') end })";
    let vm = installed(&[("a.lua", original), ("b/b.lua", patch), ("b/new.svg", "new"), ("c.lua", again)]);
    assert_faults(&vm, &[]);
    assert_eq!(heard(&vm, "a:t"), ["b", "1\t3", "c", "a:t (c.lua:3): late"]);
    let patched = def(&vm, "a:t");
    assert_eq!((&*patched.name, patched.hooks.has(Hook::DropEnd)), ("New", false));
    assert_eq!(vm.sources().asset("a", patched.icon.as_ref().unwrap()), Some(&b"new"[..]));
}

#[test]
fn a_bare_id_means_the_mod_that_wrote_the_hook() {
    let show = "print(game.def('own').id)";
    let original = format!("ball {{ id = 'own' }} trinket {{ id = 't', on_launch = function() {show} end }}");
    let patch = format!(
        "ball {{ id = 'own' }} patch('a:t', {{ on_launch = function(_, _, old) {show} old() {show} end }})"
    );
    assert_eq!(
        heard(&installed(&[("a.lua", &original), ("b.lua", &patch)]), "a:t"),
        ["b:own", "a:own", "b:own"]
    );
}

#[test]
fn an_error_in_another_mods_library_is_shown_at_the_callers_line() {
    let vm = installed(&[
        ("a/lib/half.lua", "return function(n)\nreturn n / 2 end"),
        ("b/mod.toml", "depends = ['a']"),
        (
            "b/b.lua",
            "local half = require('a:half')\n\ntrinket { id = 't', on_launch = function() half() end }",
        ),
    ]);
    let heard = heard(&vm, "b:t").concat();
    assert!(
        heard.starts_with("b:t (b.lua:3)") && heard.ends_with("(in lib/half.lua of `a`, line 2)"),
        "{heard}"
    );
}

#[test]
fn text_as_editors_save_it_loads_or_names_the_cause() {
    let text = "-- é\ntrinket { id = 't', name = [[Café\nnoir]] }\n";
    let load = |bytes: &[u8]| Vm::load(&Sources::default().with_files("m", [("m.lua", bytes)]));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes(),
        text.replace('\n', "\r").as_bytes(),
        &utf16,
    ] {
        assert_eq!(def(&load(bytes), "t").name, "Café\nnoir");
    }
    assert_faults(&load(b"\n-- caf\xe9"), &[("m (m.lua:2)", "UTF-8")]);
    assert_faults(&load(b"\x1bLuaT\0"), &[("m (m.lua:1)", "bytecode")]);
    assert_faults(&load("ball { id = “x” }".as_bytes()), &[("m (m.lua:1)", "straight quotes")]);
    assert_faults(&load("local café = 1".as_bytes()), &[("m (m.lua:1)", "ASCII")]);
    assert_faults(&installed(&[("m/mod.toml", "id\u{a0}= 'm'")]), &[("m (mod.toml:1)", "no-break space")]);
    assert_faults(&load(&vec![b' '; 3 << 20]), &[("m (m.lua:1)", "larger than")]);
    assert_faults(&load(format!("x = {}", "{".repeat(5000)).as_bytes()), &[("m (m.lua:1)", "nest")]);
}

#[test]
fn a_given_path_that_holds_no_mod_is_unusable() {
    let host = host(&[("/in/notes.txt", ""), ("/in/cut.zip", "PK")]);
    host.write(Path::new("/in/out.zip"), &zip(&[("../evil.lua", b"")])).unwrap();
    host.write(Path::new("/in/bomb.zip"), &zip(&[("a.lua", &vec![0; 65 << 20])])).unwrap();
    for (path, reason) in [
        ("/in/missing", "no such file"),
        ("/in/notes.txt", "a .lua file"),
        ("/in", "no .lua file"),
        ("/in/cut.zip", "not a zip"),
        ("/in/out.zip", "leaves the mod's folder"),
        ("/in/bomb.zip", "more than 64 MB"),
    ] {
        let error = Sources::read(&host, &[path.into()]).unwrap_err().to_string();
        assert!(error.contains(path) && error.contains(reason), "{error}");
    }
    assert_faults(&installed(&[("cut.zip", "PK")]), &[("cut (cut.zip", "not a zip")]);
}

#[test]
fn a_damaged_zip_never_panics() {
    let whole =
        zip(&[("m/mod.toml", b"id = 'm'\ndepends = ['base >= 0.1']"), ("m/a.lua", b"trinket { id = 'a' }")]);
    let (host, path) = (Memory::default(), [PathBuf::from("/m.zip")]);
    let mut refused = 0;
    for (at, byte) in (0..whole.len()).flat_map(|at| [(at, 0), (at, 0xff)]) {
        let mut damaged = whole.clone();
        damaged[at] = byte;
        host.write(&path[0], &damaged).unwrap();
        refused += usize::from(Sources::read(&host, &path).is_err());
    }
    assert!(refused > 100);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_leave_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let (disk, folder) = (pegwright::platform::Disk::at(home.path()), home.path().join("my mod"));
    disk.write(&folder.join("a.lua"), b"trinket { id = 'a' }").unwrap();
    disk.write(&home.path().join("outside.lua"), b"").unwrap();
    std::os::unix::fs::symlink(&folder, folder.join("loop")).unwrap();
    let read = || Sources::read(&disk, std::slice::from_ref(&folder));
    assert_eq!(added(&Vm::load(&read().unwrap())), "my mod:a");
    std::os::unix::fs::symlink("../outside.lua", folder.join("b.lua")).unwrap();
    assert!(read().unwrap_err().reason.contains("b.lua is a link that leaves"));
}

#[test]
fn a_given_mod_stands_in_for_the_installed_one() {
    let host = host(&[("m.lua", "ball { id = 'old' }"), ("/mine/m.lua", "ball { id = 'new' }")]);
    let vm = Vm::load(&Sources::read(&host, &["/mine/m.lua".into(), "/mine/m.lua".into()]).unwrap());
    assert_faults(&vm, &[]);
    assert_eq!(added(&vm), "m:new");
}

#[test]
fn a_broken_edit_keeps_the_last_good_version() {
    let power = |n: i64| format!("trinket {{ id = 't', params = {{ n = {n} }} }}");
    let host = host(&[
        ("/mine/mod.toml", "id = 'm'"),
        ("/mine/t.lua", &power(1)),
        ("user/mod.toml", "depends = ['m']"),
    ]);
    let mut vm = Vm::load(&Sources::read(&host, &["/mine".into()]).unwrap());
    host.watch(&vm.sources().watched(&host));
    for (file, text, n, state, line) in [
        ("t.lua", &*power(2), 2, ModState::On, None),
        ("t.lua", "\ntrinket { id = }", 2, ModState::Stale, Some("trinket { id = }")),
        ("t.lua", "while true do end", 2, ModState::Stale, Some("while true do end")),
        ("t.lua", &power(3), 3, ModState::On, None),
        ("mod.toml", "id = 'm", 3, ModState::Stale, Some("id = 'm")),
    ] {
        host.write(&Path::new("/mine").join(file), text.as_bytes()).unwrap();
        assert!(host.changed());
        vm = vm.reload(vm.sources().reread(&host));
        assert_eq!(def(&vm, "t").params.get("n"), Some(&Value::Int(n)));
        assert_eq!(
            vm.mods().iter().map(|status| status.state).collect::<Vec<_>>(),
            [ModState::On, state, ModState::On]
        );
        assert_eq!(vm.faults().next().and_then(|fault| vm.source_line(fault)).as_deref(), line);
        assert_eq!(Vm::load(vm.sources()).catalog(), vm.catalog());
    }
}

#[test]
fn installing_replaces_a_mod_and_keeps_the_old_files() {
    let host = host(&[
        ("m.lua", "ball { id = 'old' }"),
        ("/drop/pack/a.lua", "ball { id = 'a' }"),
        ("/drop/x.txt", ""),
    ]);
    host.write(
        Path::new("/drop/m-2.zip"),
        &zip(&[("mod.toml", b"id = 'm'"), ("m.lua", b"ball { id = 'new' }")]),
    )
    .unwrap();
    for (path, id) in [("/drop/m-2.zip", "m"), ("/drop/pack", "pack"), ("/home/mods/m-2.zip", "m")] {
        assert_eq!(install(&host, Path::new(path)).unwrap(), id);
    }
    assert!(install(&host, Path::new("/drop/x.txt")).is_err());
    assert_eq!(added(&Vm::load(&Sources::read(&host, &[]).unwrap())), "m:new pack:a");
    assert!(host.entry(Path::new("/home/mods/.replaced/1/m.lua")).is_some());
}
