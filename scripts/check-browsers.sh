#!/usr/bin/env bash
# The browser checks that .ci/run leaves out for time. It needs what that installs and builds.
set -euo pipefail
cd "$(dirname "$0")/.."

PATH=$PATH:$PWD/target/tools/conda/bin xvfb-run -a -s '-screen 0 1920x1200x24' node --test tests/browser/engines/everything.test.mjs
UGOKI_EVERY_PAGE=1 node --test tests/browser/access.test.mjs
node --test tests/browser/limits/tenfold.test.mjs
