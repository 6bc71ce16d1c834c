#!/usr/bin/env bash
# Checks, on any machine, that the Windows and macOS builds compile. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
if command -v micromamba >/dev/null; then
  conda=$PWD/target/tools/platforms
  libraries=("${targets[@]/#/rust-std-}")
  [ -d "$conda" ] || micromamba create --quiet --yes --prefix "$conda" --channel conda-forge \
    rust=1.96.0 "${libraries[@]/%/=1.96.0}"
  PATH=$conda/bin:$PATH
else
  rustup target add "${targets[@]}"
fi
cargo clippy --locked --target-dir target/platforms "${targets[@]/#/--target=}" -- -D warnings
