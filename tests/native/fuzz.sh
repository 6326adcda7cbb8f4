#!/usr/bin/env bash
# Builds fuzz.c with libFuzzer and the sanitizers, and runs it: tests/native/fuzz.sh DIMENSION SECONDS [OPTION...]
# The corpus, and any input that fails, are kept in .build/fuzz-2d or .build/fuzz-3d. To run such an input again, give
# it to the program `fuzz` in that folder.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/native/compile.sh
source tests/native/compile.sh

# Tracing every comparison would make a step several times slower, and the input holds no magic numbers to find.
compile_core "${1:-2}" ".build/fuzz-${1:-2}d" fuzzer-no-link,address,undefined -fno-sanitize-coverage=trace-cmp
compile tests/native/fuzz.c
clang -fsanitize=fuzzer,address,undefined "$object" "$out/core.a" -lm -o "$out/fuzz"
mkdir -p "$out/corpus"
exec "$out/fuzz" "-max_total_time=${2:-600}" -max_len=1024 -len_control=0 -timeout=60 "-artifact_prefix=$out/" \
  "${@:3}" "$out/corpus"
