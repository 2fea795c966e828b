# shellcheck shell=bash
# Gets the tools that the checks need. A script sources this from the repository's root.

# What is fetched is kept here, for the next run.
tools=${MAZESTEP_TOOLS:-$PWD/target/tools}

# Installs Debian's packages unless the given command works already.
require() {
  local probe=$1 as_root=(env DEBIAN_FRONTEND=noninteractive)
  shift
  if ! sh -c "$probe" >/dev/null 2>&1; then
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
  fi
}

# Installs these packages from PyPI, and puts their programs on the PATH.
require_from_pypi() {
  require 'python3 -m ensurepip --version' python3 python3-venv
  [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check "$@"
  PATH=$tools/python/bin:$PATH
}

# Installs a program from conda-forge, unless it is on the PATH.
require_from_conda_forge() {
  command -v "$1" >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "This check needs $1, or micromamba to install it." >&2
    exit 1
  fi
  [ -x "$tools/$1/bin/$1" ] ||
    micromamba create --quiet --yes --prefix "$tools/$1" --channel conda-forge "$1"
  PATH=$tools/$1/bin:$PATH
}

# Builds this version of a program from crates.io, and puts it on the PATH. The other arguments go to
# `cargo install`. A tool that runs once is not worth optimising.
require_from_crates_io() {
  local name=$1 version=$2
  shift 2
  PATH=$tools/$name/bin:$PATH
  [ "$("$name" --version 2>/dev/null)" = "$name $version" ] ||
    CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --root "$tools/$name" "$name@$version" "$@"
}

# Installs what lints and tests the page.
require_node_modules() {
  require 'npm --version' nodejs npm
  npm --prefix web ci --silent --no-audit --no-fund
}

has_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# Makes `cargo` able to build for a target. Where rustup cannot add it, conda-forge's Rust stands
# in, and builds the standard library itself if it has none for that target.
require_target() {
  has_target "$1" && return
  RUSTUP_MAX_RETRIES=0 rustup target add "$1" 2>/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "Rust cannot build for $1 here. To add it: rustup target add $1" >&2
    exit 1
  fi
  [ -x "$tools/rust/bin/cargo" ] || micromamba create --quiet --yes --prefix "$tools/rust" \
    --channel conda-forge rust{,-src,-std-wasm32-unknown-unknown,-std-aarch64-apple-darwin}=1.96.0
  PATH=$tools/rust/bin:$PATH
  # Two compilers in one folder would keep replacing each other's work.
  export CARGO_TARGET_DIR=$tools/target
  has_target "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}
