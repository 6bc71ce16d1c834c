#!/usr/bin/env bash
# Prints every figure in docs/performance.md. It needs what .ci/run installs, and an idle machine.
set -euo pipefail
cd "$(dirname "$0")/.."

export PATH=$PWD/target/venv/bin:$PATH
npm install --silent --no-package-lock --prefix benches/yardsticks
env -u WAYLAND_DISPLAY xvfb-run -a -s '-screen 0 1920x1200x24 -noreset' cargo bench --quiet --locked
echo
scripts/build-web --ugoki target/release/ugoki
scripts/build_bare_page.py
node benches/start.mjs
scripts/build_wasm_games.py
node benches/games.mjs
