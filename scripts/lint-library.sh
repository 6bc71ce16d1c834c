#!/usr/bin/env bash
# Lints and type-checks the Python library in assets/python, or only the given files and folders.
# It needs ruff and mypy on PATH.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
library=$root/assets/python
[ $# -gt 0 ] || set -- "$library"
mapfile -t paths < <(realpath "$@")
cd "$library"

status=0
ruff check --no-cache "${paths[@]}" || status=1
ruff format --no-cache --check "${paths[@]}" || status=1
mypy --config-file mypy.ini --cache-dir "$root/target/mypy-library" "${paths[@]}" || status=1
exit $status
