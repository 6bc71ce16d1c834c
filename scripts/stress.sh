#!/usr/bin/env bash
# The long runs that docs/testing.md describes.
#   scripts/stress.sh monkey [EVENTS]    1,000,000 events through the interface
#   scripts/stress.sh fuzz [SECONDS]     each reader in turn, for 120 seconds
#   scripts/stress.sh kills [COUNT]      200 kills during saves of a 10 MB picture
#   scripts/stress.sh drawing [SEEDS]    seeded drawing against pygame-ce, 50 seeds
#   scripts/stress.sh limits [--debug]   each limit at ten times its size
#   scripts/stress.sh mutants [LESSON]   the check against every mutant of each rule
#   scripts/stress.sh pygame [SEEDS]     generated cases against pygame-ce and Pygame Zero, 50 seeds
#   scripts/stress.sh tk [PROGRAMS]      100 generated programs of each kind, against real Tk
#   scripts/stress.sh python [PROGRAMS]  10,000 generated programs against CPython 3.11
set -euo pipefail
cd "$(dirname "$0")/.."

# Fast, but an overflow still panics.
build=(--release --config profile.release.package.ugoki.overflow-checks=true)
seconds=20
if [ "${2:-}" = --debug ]; then
  build=()
  seconds=120
fi

case ${1:-} in
  monkey)
    UGOKI_MONKEY_EVENTS=${2:-1000000} cargo test "${build[@]}" --lib -- --nocapture --ignored the_monkeys_long_tour
    ;;
  fuzz)
    UGOKI_FUZZ_SECONDS=${2:-120} cargo test "${build[@]}" --lib -- --nocapture --test-threads 1 fuzzed
    ;;
  kills)
    UGOKI_KILLS=${2:-200} UGOKI_PICTURE_BYTES=10000000 cargo test "${build[@]}" --lib -- leaves_a_whole_program
    ;;
  drawing)
    UGOKI_DRAWINGS=${2:-50} cargo test "${build[@]}" --lib -- --ignored seeded_drawing
    ;;
  mutants)
    UGOKI_MUTANTS=${2:-all} cargo test "${build[@]}" --lib -- --nocapture no_mutant_that_differs
    ;;
  pygame)
    UGOKI_PYGAME_SEEDS=${2:-50} cargo test "${build[@]}" --lib -- --ignored generated_cases_agree
    ;;
  tk)
    UGOKI_TK_PROGRAMS=${2:-100} xvfb-run -a cargo test "${build[@]}" --lib -- --ignored --nocapture agree_with_real_tk
    ;;
  python)
    UGOKI_PROGRAMS=${2:-10000} cargo test "${build[@]}" --lib -- --ignored generated_programs_print
    ;;
  limits)
    tests=$(cargo test "${build[@]}" --test ugoki --no-run 2>&1 | tee -a /dev/fd/2 | sed -n 's/.*Executable.*(\(.*\))/\1/p')
    for name in $("$tests" --list --ignored limits:: | sed -n 's/: test$//p'); do
      # The program that a test starts inherits the caps: 1 GB of data, and processor time.
      (ulimit -d 1000000 -t "$seconds" && "$tests" --quiet --ignored --exact "$name")
    done
    ;;
  *)
    sed -n 's/^#   //p' scripts/stress.sh >&2
    exit 2
    ;;
esac
