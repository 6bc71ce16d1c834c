#!/usr/bin/env bash
# Prints every figure in docs/performance.md. It needs what .ci/run installs, and an idle machine.
set -euo pipefail
cd "$(dirname "$0")/.."

# Debian's CPython is built with profile-guided optimisation, and so is the harder one to beat.
/usr/bin/python3 -m venv --clear target/bench-venv
target/bench-venv/bin/pip install --quiet pygame-ce
export PATH=$PWD/target/bench-venv/bin:$PATH
npm install --silent --no-package-lock --prefix benches/yardsticks
env -u WAYLAND_DISPLAY xvfb-run -a -s '-screen 0 1920x1200x24 -noreset' cargo bench --quiet --locked
echo
scripts/build-web --ugoki target/release/ugoki
scripts/build_bare_page.py
node benches/start.mjs
node benches/slow_frames.mjs
scripts/build_wasm_games.py
node benches/games.mjs
