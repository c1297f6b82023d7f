# shellcheck shell=bash
# Sourced by the commands in this folder. Each `need_*` installs what is missing, and says so first.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Programs that the system does not supply are kept here, outside the checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pegwright
target=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '\n==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

command -v cargo >/dev/null || PATH=$HOME/.cargo/bin:$PATH
command -v cargo >/dev/null || fail "cargo was not found. Install Rust 1.93 or later, then run this again."

# need_system PACKAGE...: Debian's names.
need_system() {
  [ "$(uname)" = Linux ] || return 0
  if ! command -v apt-get >/dev/null; then
    say "This system has no apt-get. If a step fails, install its equivalents of: $*"
    return 0
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed)" != 0 ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0
  say "Installing system packages with apt-get: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "that needs root. As root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq || say "Some package lists could not be updated; trying with the rest."
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# What building and opening the window take, and any other packages named.
need_desktop() {
  need_system gcc libc6-dev pkg-config libudev-dev libasound2-dev libvulkan1 mesa-vulkan-drivers \
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0 "$@"
}

# need_forge NAME PACKAGE...: conda-forge's packages, in $cache/NAME. Puts their programs first on PATH.
need_forge() {
  local prefix=$cache/$1
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    say "Installing from conda-forge into $prefix: $*"
    local client
    client=$(command -v micromamba || command -v mamba || command -v conda) || {
      need_micromamba
      client=$cache/micromamba/bin/micromamba
    }
    rm -rf "$prefix"
    "$client" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/.packages"
  fi
  PATH=$prefix/bin:$PATH
}

# With no conda client at hand, the conda project's Python library fetches one.
need_micromamba() {
  [ ! -x "$cache/micromamba/bin/micromamba" ] || return 0
  need_system python3 python3-venv ca-certificates
  say "Installing micromamba into $cache/micromamba, with py-rattler from PyPI"
  python3 -m venv "$cache/rattler"
  "$cache/rattler/bin/pip" install --quiet py-rattler==0.28.0
  "$cache/rattler/bin/python" - "$cache/micromamba" <<'PYTHON'
import asyncio, sys, rattler

async def main():
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=system)
    await rattler.install(records, sys.argv[1], show_progress=False)

asyncio.run(main())
PYTHON
}

# Built from source, because the ready-made packages cannot read Lua 5.4.
need_stylua() {
  local version=2.6.0
  local root=$cache/stylua-$version
  if [ ! -x "$root/bin/stylua" ]; then
    say "Building StyLua $version into $root"
    cargo install stylua --locked --version $version --features lua54 --root "$root"
  fi
  PATH=$root/bin:$PATH
}

# Switches this shell to the oldest supported Rust, which also builds for Arm and the browser.
use_cross_toolchain() {
  need_system gcc libc6-dev
  need_forge cross rust=1.93.1 rust-std-aarch64-unknown-linux-gnu=1.93.1 \
    rust-std-wasm32-unknown-emscripten=1.93.1 emscripten=4.0.9
  export CARGO_TARGET_DIR=$target/cross
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  export CARGO_TARGET_WASM32_UNKNOWN_EMSCRIPTEN_RUSTFLAGS="-C target-feature=+simd128"
}

# build_wasm CARGO_ARGUMENT... -- EMSCRIPTEN_FLAG...: builds one program into $wasm.
wasm=$target/cross/wasm32-unknown-emscripten/release
build_wasm() {
  local cargo=()
  while [ "$1" != -- ]; do
    cargo+=("$1")
    shift
  done
  shift
  # Above -O1 Emscripten runs its wasm-opt, which is too old for what this Rust emits.
  # Built for speed, the demo would be over 3 MB compressed.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_PROFILE_RELEASE_LTO=fat \
    cargo rustc --locked --release --target wasm32-unknown-emscripten --no-default-features --features browser \
    "${cargo[@]}" -- -C strip=symbols -C "link-args=-O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB $*"
}
