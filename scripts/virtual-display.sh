# shellcheck shell=bash
# Sourced by scripts that drive the real window. Needs xvfb, xdotool and ImageMagick.

if [ -z "${UGOKI_ON_VIRTUAL_DISPLAY:-}" ]; then
  UGOKI_ON_VIRTUAL_DISPLAY=1 exec env -u WAYLAND_DISPLAY \
    xvfb-run -a -s '-screen 0 1920x1200x24 -noreset' bash "$0" "$@"
fi
pid=
# Not the progress of whoever runs this.
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap '[ -z "$pid" ] || kill "$pid"; rm -rf "$XDG_DATA_HOME"' EXIT

# open_window COMMAND...: starts it, and waits until it has painted.
open_window() {
  xdotool mousemove 1900 1190
  "$@" &
  pid=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$pid" | head -n 1)
  xdotool windowfocus "$window"
  eventually is_painted
}

close_window() {
  kill "$pid"
  wait "$pid" || true
  pid=
}

capture() { import -window "$window" "$@"; }

is_painted() { [ "$(capture -format '%k' info:)" -gt 200 ]; }

eventually() {
  for _ in $(seq 100); do
    if "$@"; then return; fi
    sleep 0.2
  done
  echo "never became true: $*" >&2
  return 1
}
