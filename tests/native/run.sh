#!/usr/bin/env bash
# Builds the core natively under the sanitizers, in both dimensions, and runs the checks in this folder: all of them, or
# those named (tests/native/run.sh convex threads symbols). CAROM_DIMS=2 or 3 keeps to one dimension, and CAROM_RUNS
# says how many random runs fuzz and history make.
set -uo pipefail
cd "$(dirname "$0")/../.." || exit

names=("$@")
if [ $# -eq 0 ]; then names=(tests/native/*.test.c library unoptimised symbols); fi

MAKEFLAGS="-s -j$(getconf _NPROCESSORS_ONLN)"
export MAKEFLAGS

build() { make -f tests/native/Makefile "DIM=$dim" "KIND=$1" "$2"; }
run() { build "$1" ".build/$1/${dim}d/${2%.c}.run" && ".build/$1/${dim}d/${2%.c}.run" ${CAROM_RUNS:+"$CAROM_RUNS"}; }

# The blocks of docs/c.md that are in a language.
samples() { awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } /^```/ { inside = 0 } inside' docs/c.md; }

run_on_library() {
  clang -Wall -Werror "-DCAROM_DIM=$dim" -Isrc "$1" ".build/native/libcarom-${dim}d.a" -lm -o ".build/native/program-$dim" &&
    ".build/native/program-$dim"
}

# Runs the commands of docs/c.md as they stand, and then its samples and the tests of worlds on the library that they built.
library() {
  local commands
  commands=$(samples sh)
  commands=${commands//2d/${dim}d}
  commands=${commands//.build\/example/.build/example-$dim}
  bash -ec "${commands//DIM=2/DIM=$dim}" || return
  printf '%s\n' '#include "carom_joints.h"' '#include <stdio.h>' 'int main(void) {' "$(samples c)" \
    'return joint == CAROM_NO_JOINT; }' >".build/native/samples-$dim.c"
  run_on_library ".build/native/samples-$dim.c" && run_on_library tests/native/world.test.c
}

check() {
  case $1 in
  symbols) build thread symbols ;;
  threads) run thread tests/native/threads.test.c ;;
  library) library ;;
  unoptimised) run thread docs/example.c ;;
  *) run address "tests/native/$1.test.c" ;;
  esac
}

check_all() {
  local name status=0
  for name in "${names[@]}"; do
    name=$(basename "$name" .test.c)
    if check "$name"; then echo "ok: $name (${dim}D, at $SECONDS s)"; else
      echo "FAILED: $name (${dim}D)"
      status=1
    fi
  done
  return $status
}

# A test runs on one processor, so the dimensions go side by side.
jobs=() status=0
for dim in ${CAROM_DIMS:-2 3}; do
  (trap - INT && check_all) & # Or it would not hear Ctrl-C.
  jobs+=($!)
done
for job in "${jobs[@]}"; do wait "$job" || status=1; done
exit $status
