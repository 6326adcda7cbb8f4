#!/usr/bin/env bash
# Builds and runs the first release's example with the command that its docs/c.md gave, in a copy of that layout.
set -euo pipefail
cd "$(dirname "$0")/../../.."
rm -rf .build/released
mkdir -p .build/released/docs
cp -r src .build/released
cp tests/native/released/example.c .build/released/docs
cd .build/released

# shellcheck disable=SC2046 # one word for each folder and file
clang -std=c11 -O2 -ffp-contract=off -fno-math-errno -fno-strict-aliasing -DCAROM_DIM=2 -Isrc \
  $(printf -- '-I%s ' src/*/2d) $(find src -name '*.c' -not -path '*/3d/*') docs/example.c -lm -o example
./example
