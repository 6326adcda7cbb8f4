#!/usr/bin/env bash
# Builds the core natively under the sanitizers, in both dimensions, and runs the checks in this folder: all of them, or
# those named (tests/native/run.sh convex threads symbols). CAROM_DIMS=2 or 3 keeps to one dimension.
set -uo pipefail
cd "$(dirname "$0")/../.." || exit

names=("$@")
if [ $# -eq 0 ]; then names=(tests/native/*.test.c library unoptimised symbols); fi

MAKEFLAGS="-s -j$(getconf _NPROCESSORS_ONLN)"
export MAKEFLAGS

build() { make -f tests/native/Makefile "DIM=$dim" "KIND=$1" "$2"; }
run() { build "$1" ".build/$1/${dim}d/${2%.c}.run" && ".build/$1/${dim}d/${2%.c}.run"; }

# Runs the first commands of docs/c.md as they stand, and then holds the library that they built to the tests of worlds.
library() {
  local commands
  commands=$(awk '/^```sh/ { inside = 1; next } inside && /^```/ { exit } inside' docs/c.md)
  commands=${commands//2d/${dim}d}
  bash -ec "${commands//DIM=2/DIM=$dim}" | grep 'It rests' &&
    clang "-DCAROM_DIM=$dim" -Isrc tests/native/world.test.c ".build/native/libcarom-${dim}d.a" -lm -o .build/native/world &&
    .build/native/world
}

check() {
  case $1 in
  symbols) build thread symbols ;;
  threads) run thread tests/native/threads.test.c ;;
  library) library ;;
  unoptimised) run unoptimised docs/example.c ;;
  *) run address "tests/native/$1.test.c" ;;
  esac
}

status=0
for dim in ${CAROM_DIMS:-2 3}; do
  for name in "${names[@]}"; do
    name=$(basename "$name" .test.c)
    if check "$name"; then echo "ok: $name (${dim}D, at $SECONDS s)"; else
      echo "FAILED: $name (${dim}D)"
      status=1
    fi
  done
done
exit $status
