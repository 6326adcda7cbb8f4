#!/usr/bin/env bash
# Builds the core natively under the address and undefined-behaviour sanitizers, in both dimensions, and runs the tests
# in this folder: all of them, or those named (tests/native/run.sh convex). CAROM_DIMS=2 or 3 keeps to one dimension.
set -euo pipefail
cd "$(dirname "$0")/../.."

tests=()
for name in "$@"; do tests+=("tests/native/$(basename "$name" .test.c).test.c"); done
if [ $# -eq 0 ]; then tests=(tests/native/*.test.c); fi

# Whether an object is older than any of the files that the compiler said it was made from.
is_stale() {
  local object=$1 file
  if [ ! -f "$object" ] || [ ! -f "$object.d" ] || [ tests/native/run.sh -nt "$object" ]; then return 0; fi
  while read -r file; do
    if [ ! -f "$file" ] || [ "$file" -nt "$object" ]; then return 0; fi
  done < <(grep -oE '[^ ]+\.[ch]\b' "$object.d")
  return 1
}

# Sets `object`.
compile() {
  object="$out/${1//\//-}.o"
  if is_stale "$object"; then clang "${flags[@]}" -MMD -MF "$object.d" -c "$1" -o "$object"; fi
}

status=0
for dim in ${CAROM_DIMS:-2 3}; do
  out=".build/native-${dim}d"
  mkdir -p "$out"
  flags=(-std=c11 -O1 -g "-DCAROM_DIM=$dim" -Isrc -Wall -Wextra -Werror "-fsanitize=address,undefined"
    -fno-sanitize-recover=all -ffp-contract=off -fno-math-errno -fno-strict-aliasing)
  for folder in src/*/"${dim}d"; do flags+=("-I$folder"); done

  objects=()
  while read -r source; do
    compile "$source"
    objects+=("$object")
  done < <(find src -name '*.c' -not -path "*/$((5 - dim))d/*" | LC_ALL=C sort)
  rm -f "$out/core.a"
  ar rcs "$out/core.a" "${objects[@]}"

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
