//! Compiles Lua with `src/lua/seal.h`, and lists the files of `scripts/` for embedding.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    // `cargo check` links nothing, so with this set it needs no C compiler for the target.
    println!("cargo:rerun-if-env-changed=PEGWRIGHT_CHECK_ONLY");
    if env::var_os("PEGWRIGHT_CHECK_ONLY").is_none() {
        compile_lua();
    }
    list_scripts();
}

fn compile_lua() {
    println!("cargo:rerun-if-changed=src/lua/seal.h");
    println!("cargo:rerun-if-changed=src/lua/seal.c");
    // A fused multiply-add rounds once where other processors round twice. MSVC never fuses unasked.
    let msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    let rounding = if msvc { "" } else { "-ffp-contract=off" };
    // lua-src takes flags only from the environment, split at spaces: hence the relative path.
    let inherited = env::var("CFLAGS").unwrap_or_default();
    let flags = format!("{inherited} {rounding} -Isrc/lua -DLUA_USER_H=<seal.h>");
    // SAFETY: no other thread exists.
    unsafe { env::set_var("CFLAGS", flags) };

    // A change to `scripts/` runs this program again, and should not cost a compilation of Lua.
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let stamp = Path::new(&out).join("lua.stamp");
    let program = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
    let compiler: Vec<_> = env::vars_os()
        .filter(|(name, _)| {
            name.to_str().is_some_and(|name| name.contains("CFLAGS") || name.starts_with("CC"))
        })
        .collect();
    let inputs = format!("{program:?} {compiler:?}");
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&inputs) {
        lua_src::Build::new().debug(false).opt_level("2").build(lua_src::Lua54);
        fs::write(&stamp, inputs).expect("OUT_DIR is writable");
    }
    println!("cargo:rustc-link-search=native={out}/lib");
    println!("cargo:rustc-link-lib=static=lua5.4");
}

/// Makes an edit to either file rebuild this program, which is what the stamp records.
const _: [&str; 2] = [include_str!("src/lua/seal.h"), include_str!("src/lua/seal.c")];

fn list_scripts() {
    println!("cargo:rerun-if-changed=scripts");
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it")).join("scripts");
    let mut list = String::from("&[\n");
    let visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().filter_entry(visible) {
        let path = entry.expect("scripts/ is readable").into_path();
        if path.is_file() {
            let name = path.strip_prefix(&root).expect("it lies below").to_string_lossy().replace('\\', "/");
            // No absolute path: cargo keeps this list when the checkout moves.
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/", {name:?})"#);
            writeln!(list, "({name:?}, include_bytes!({path})),").expect("a string takes any text");
        }
    }
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("scripts.rs");
    fs::write(out, list + "]").expect("OUT_DIR is writable");
}
