#!/usr/bin/env bash
# Builds the core natively under the address and undefined-behaviour sanitizers, in both dimensions, and runs the tests
# in this folder: all of them, or those named (tests/native/run.sh convex). CAROM_DIMS=2 or 3 keeps to one dimension.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/native/compile.sh
source tests/native/compile.sh

tests=()
for name in "$@"; do tests+=("tests/native/$(basename "$name" .test.c).test.c"); done
if [ $# -eq 0 ]; then tests=(tests/native/*.test.c docs/example.c); fi

status=0
for dim in ${CAROM_DIMS:-2 3}; do
  compile_core "$dim" ".build/native-${dim}d" address,undefined
  for test in "${tests[@]}"; do
    program="$out/$(basename "$test" .c)"
    compile "$test"
    clang "-fsanitize=address,undefined" "$object" "$out/core.a" -lm -o "$program"
    if "$program"; then echo "ok: $test (${dim}D)"; else
      echo "FAILED: $test (${dim}D)"
      status=1
    fi
  done
done
exit $status
