#!/usr/bin/env bash
# Installs the last commit from its packaged crate and from a git URL, and runs a lesson and a program from another folder.
set -euo pipefail
# shellcheck source=scripts/virtual-display.sh
source "$(dirname "$0")/virtual-display.sh"
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$XDG_DATA_HOME

# check NAME SOURCE...: the checkout's build folder is used so that only Ugoki itself is compiled.
check() {
  local name=$1 ugoki=$scratch/$1/bin/ugoki
  shift
  cargo install --quiet --debug --locked --root "$scratch/$name" --target-dir "$checkout/target" "$@"
  rm -rf "$scratch/sources"
  [ "$("$ugoki" trace jump --at 1:jump --frames 2 | tail -n 1)" = 2,up,20,300 ]
  printf '%s\n' 'import pygame' 'print(pygame.Rect(0, 0, 4, 6).center)' >program.py
  [ "$("$ugoki" run program.py)" = '(2, 3)' ]
  for opened in game program.py; do
    open_window "$ugoki" open "$opened" --lang ja
    close_window
  done
  echo "installed from $name: ok"
}

cd "$scratch"
git clone --quiet "$checkout" sources
cargo package --quiet --locked --no-verify --manifest-path sources/Cargo.toml
tar -xzf sources/target/package/ugoki-*.crate -C sources/target
check crate --path sources/target/ugoki-*/
check git --git "file://$checkout" ugoki
