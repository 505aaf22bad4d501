# shellcheck shell=bash
# Finds or installs the tools that the other scripts need, and puts them on PATH.
# What it installs is kept outside the checkout, so that a fresh clone reuses it.

cache=${KANKYU_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kankyu}

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$0: $*" >&2
  exit 1
}

# conda_tools FILE: installs a conda-forge environment once for each version of FILE.
conda_tools() {
  local prefix
  prefix=$cache/conda-$(cksum <"$1" | cut -d' ' -f1)
  if [[ ! -f $prefix/complete ]]; then
    echo "Installing the tools in $1 into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --file "$1"
    touch "$prefix/complete"
  fi
  PATH=$prefix/bin:$prefix/lib/dotnet:$PATH
}

# cargo_tool PROGRAM CRATE VERSION [FLAGS...]
cargo_tool() {
  local root=$cache/$1-$3
  if [[ ! -x $root/bin/$1 ]]; then
    echo "Building $1 $3 into $root. This takes a few minutes, once."
    env -u CARGO_TARGET_DIR cargo install "$2" --version "$3" --bin "$1" --root "$root" "${@:4}"
  fi
  PATH=$root/bin:$PATH
}

# system_tool PROGRAM PACKAGE...: only root can install these; others are told what to install.
system_tool() {
  has "$1" && return
  if [[ $(id -u) != 0 ]] || ! has apt-get; then
    fail "$1 is missing. Install it (on Debian: sudo apt-get install ${*:2}) and run this again."
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${@:2}" >/dev/null
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

set_up_build() {
  if ! { has_wasm_target && has trunk && has wasm-opt; }; then
    if has micromamba; then
      conda_tools environment.yml
    elif has_wasm_target || { has rustup && rustup target add wasm32-unknown-unknown; }; then
      has trunk || cargo_tool trunk trunk 0.21.14 --locked
    else
      fail "Rust with the wasm32-unknown-unknown target is missing. Install rustup or micromamba, and run this again."
    fi
  fi
  # The program must be the very version of the library.
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  if ! has wasm-bindgen || [[ $(wasm-bindgen --version) != "wasm-bindgen $bindgen" ]]; then
    cargo_tool wasm-bindgen wasm-bindgen-cli "$bindgen" --debug
  fi
  has wasm-opt || cargo_tool wasm-opt wasm-opt 0.116.1
  export TRUNK_OFFLINE=true
}

set_up_node() {
  system_tool npm nodejs npm
  if ! cmp -s package-lock.json node_modules/installed-lock.json; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/installed-lock.json
  fi
}

set_up_formatters() {
  has leptosfmt || cargo_tool leptosfmt leptosfmt 0.1.33 --debug --locked
}

set_up_browser() {
  set_up_node
  if [[ -z ${CHROMIUM:-} ]]; then
    has chromium-browser || has google-chrome || system_tool chromium chromium
    CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
  fi
  export CHROMIUM
}

set_up_conda_checks() {
  if ! { has dotnet && has shellcheck && has gdlint && has geckodriver; }; then
    has micromamba || fail "A tool in tests/environment.yml is missing. Install them, or micromamba, and run this again."
    conda_tools tests/environment.yml
  fi
}

set_up_compilers() {
  system_tool g++ g++
  system_tool clang++ clang
  system_tool x86_64-w64-mingw32-g++ g++-mingw-w64-x86-64-win32
  system_tool lua5.1 lua5.1
  system_tool lua5.4 lua5.4
  system_tool glslangValidator glslang-tools
  system_tool spirv-cross spirv-cross
  system_tool godot3-server godot3-server
  set_up_conda_checks
  export DOTNET_CLI_TELEMETRY_OPTOUT=1
}

set_up_other_browsers() {
  system_tool firefox-esr firefox-esr
  system_tool WebKitWebDriver webkit2gtk-driver
  system_tool xvfb-run xvfb xauth
  set_up_conda_checks
}
