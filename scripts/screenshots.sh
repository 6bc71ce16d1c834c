#!/usr/bin/env bash
# Retakes the pictures and animations in docs/images/ from the real window.
#   scripts/screenshots.sh target/release/ugoki
# It needs xclip, besides what virtual-display.sh does.
set -euo pipefail
# shellcheck source=scripts/virtual-display.sh
source "$(dirname "$0")/virtual-display.sh"
ugoki=$1
images=$(dirname "$0")/../docs/images
frames=$XDG_DATA_HOME/frames
mkdir "$frames"

# The places that the target passes on its way once round the ship.
round_the_ship() {
  awk 'BEGIN {
    for (i = 1; i <= 48; i++) {
      turn = 0.6435 + i / 48 * 6.2832
      r = 392 - 300 * sqrt(sin(i / 48 * 3.14159))
      printf "%02d %.0f %.0f\n", i, 512 + r * cos(turn), 219 + r * sin(turn)
    }
  }'
}

# The step that introduces the angle, with its graph unfolded.
scene=$XDG_DATA_HOME/scene.txt
"$ugoki" link direction --step angle -o "$scene"
sed -i 's/ folded$//' "$scene"

for lang in en ja; do
  open_window "$ugoki" open "$scene" --lang "$lang" --theme light
  # At a quarter of the speed, the plot keeps pace with the slow taking of pictures.
  xdotool key bracketleft bracketleft mousemove --window "$window" 826 454 mousedown 1
  round_the_ship | while read -r number x y; do
    xdotool mousemove --window "$window" "$x" "$y" sleep 0.1
    capture "$frames/$number.ppm"
  done
  # Then onto dx, which lights it everywhere.
  xdotool mousemove --window "$window" 826 454 sleep 0.3 mouseup 1 sleep 0.3
  xdotool mousemove --window "$window" 668 200 sleep 1
  capture "$frames/last.ppm"
  close_window
  convert -delay 200 "$frames/last.ppm" -delay 9 "$frames"/[0-9]*.ppm -resize 1024x \
    +dither +remap -layers Optimize "$images/lesson-$lang.gif"
done

point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1 sleep "$3"; }

# What is done before the picture of that name is taken.
prepare() {
  case $1 in
    builder | class)
      "$(dirname "$0")/sample_class.py" "${1/builder/assignment}" "$lang" | xclip -selection clipboard
      xdotool key ctrl+v
      ;;
    practice)
      point 110 329 0.3
      xdotool type 420
      xdotool key Return mousemove 1900 1190
      ;;
  esac
}

# still NAME ARGUMENTS...: the screen that `ugoki` gives, in each language.
still() {
  local name=$1 lang
  shift
  for lang in en ja; do
    open_window "$ugoki" "$@" --lang "$lang" --theme light --data "$XDG_DATA_HOME/$name-$lang"
    prepare "$name"
    sleep 2
    capture -strip "$images/$name-$lang.png"
    close_window
  done
}

# The distance across a 180 by 240 triangle.
printf '%s\n' 'ugoki-scene: 2' 'lesson: circles' 'step: 2' 'question: distance 1775106' end >"$scene"
still practice open "$scene"
still home
still teachers open teachers --size 1366x700
still builder open teachers
still class open teachers --size 1366x600
still code open boxes --step 6 --set px=190 --set py=20 --rule "$(dirname "$0")/../lessons/boxes/mistakes/one-axis.py"
still game open game --step 5
still present open circles --step 4 --present
still starters open studio --size 1366x560

film() {
  for _ in $(seq "$1"); do
    capture "$frames/studio-$((++shot + 100)).ppm"
  done
}

for lang in en ja; do
  rm -f "$frames"/*
  shot=0
  open_window "$ugoki" open studio --size 1366x650 --lang "$lang" --theme light --data "$XDG_DATA_HOME/$lang"
  # The chaser, with the X-ray on. The player is led away, and the ghost turns after it.
  point 418 420 0
  xdotool key ctrl+p
  point 1085 610 1
  xdotool mousemove --window "$window" 820 330 sleep 0.5
  film 6
  point 538 610 0
  for step in $(seq 0 21); do
    xdotool mousemove --window "$window" $((820 + step * 7)) $((330 + step * 7))
    film 1
  done
  xdotool key ctrl+p sleep 1
  film 8
  # A slider then replays the same second with a slower ghost.
  xdotool mousemove --window "$window" 1238 145 mousedown 1
  for x in $(seq 1234 -5 1190); do
    xdotool mousemove --window "$window" "$x" 145 sleep 0.5
    film 1
  done
  xdotool mouseup 1 sleep 0.5
  film 10
  close_window
  convert -delay 12 "$frames"/studio-*.ppm -resize 1024x +dither +remap -layers Optimize "$images/studio-$lang.gif"
done

open_window "$ugoki" open studio --size 1366x650 --lang en --theme light
# The bird flaps three times and is watched, and then gravity is weakened.
point 950 430 2
for _ in 1 2 3; do xdotool key space sleep 0.55; done
xdotool key ctrl+p
point 1240 520 0.5
xdotool type bird.y
xdotool key Return sleep 1
point 1212 146 3
xdotool mousemove 1900 1190 sleep 1
capture -strip "$images/studio-en.png"
close_window
