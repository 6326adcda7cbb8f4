#!/usr/bin/env bash
# Builds fuzz.c with libFuzzer and the sanitizers, and runs it: tests/native/fuzz.sh DIMENSION SECONDS [OPTION...]
# The corpus, and any input that fails, are kept in .build/fuzz/2d or .build/fuzz/3d. To run such an input again, give
# it to the program tests/native/fuzz.run in that folder.
set -euo pipefail
cd "$(dirname "$0")/../.."

out=".build/fuzz/${1:-2}d"
make -s -f tests/native/Makefile -j "$(getconf _NPROCESSORS_ONLN)" "DIM=${1:-2}" KIND=fuzz "$out/tests/native/fuzz.run"
mkdir -p "$out/corpus"
exec "$out/tests/native/fuzz.run" "-max_total_time=${2:-600}" -max_len=1024 -len_control=0 -timeout=60 \
  "-artifact_prefix=$out/" "${@:3}" "$out/corpus"
