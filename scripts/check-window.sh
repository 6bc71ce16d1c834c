#!/usr/bin/env bash
# Opens every lesson in the real window, and checks that it paints and answers the keyboard.
#   scripts/check-window.sh target/debug/ugoki
set -euo pipefail
# shellcheck source=scripts/virtual-display.sh
source "$(dirname "$0")/virtual-display.sh"
ugoki=$1

is_dark() { [ "$(capture -colorspace Gray -format '%[fx:mean<0.4]' info:)" = 1 ]; }

check() {
  open_window "$ugoki" --theme light "$@"
  if is_dark; then
    echo "opened dark: $*" >&2
    return 1
  fi
  xdotool key n period t
  eventually is_dark
  close_window
  echo "window ok: $*"
}

check --lang ja
for lesson in $("$ugoki" list | cut -d ' ' -f 1); do
  check open "$lesson" --lang en
  check open "$lesson" --lang ja --size 390x844
done
