#!/usr/bin/env bash
# Retakes the pictures in docs/images/ from the real window.
#   scripts/screenshots.sh target/release/ugoki
set -euo pipefail
# shellcheck source=scripts/virtual-display.sh
source "$(dirname "$0")/virtual-display.sh"
ugoki=$1
images=$(dirname "$0")/../docs/images

for lang in en ja; do
  open_window "$ugoki" open direction --step 4 --lang "$lang" --theme light
  # Once round the ship, so that the plot has something to show, and then onto dx.
  xdotool mousemove --window "$window" 826 454 mousedown 1
  awk 'BEGIN {
    for (i = 1; i <= 90; i++) {
      turn = 0.6435 + i / 90 * 6.2832
      r = 392 - 300 * sqrt(sin(i / 90 * 3.14159))
      printf "%.0f %.0f\n", 512 + r * cos(turn), 219 + r * sin(turn)
    }
  }' | while read -r x y; do
    xdotool mousemove --window "$window" "$x" "$y" sleep 0.04
  done
  xdotool mousemove --window "$window" 826 454 sleep 0.3 mouseup 1 sleep 0.3
  xdotool mousemove --window "$window" 668 200 sleep 1
  capture -strip "$images/lesson-$lang.png"
  close_window
done

open_window "$ugoki" open boxes --step 6 --lang en --theme light --set px=190 --set py=20 \
  --rule "$(dirname "$0")/../lessons/boxes/mistakes/one-axis.py"
sleep 1
capture -strip "$images/code-en.png"
close_window

open_window "$ugoki" open game --step 5 --lang en --theme light
sleep 1
capture -strip "$images/game-en.png"
close_window
