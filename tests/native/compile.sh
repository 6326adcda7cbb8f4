# shellcheck shell=bash
# Compiles the core natively, for run.sh and fuzz.sh. They source it from the project's root.

# Whether an object is older than any of the files that the compiler said it was made from.
is_stale() {
  local object=$1 file
  if [ ! -f "$object" ] || [ ! -f "$object.d" ] || [ tests/native/compile.sh -nt "$object" ]; then return 0; fi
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

# Given a dimension, a folder, the sanitizers and any more flags, makes core.a in that folder. Sets `out` and `flags`.
compile_core() {
  local dim=$1 folder source objects=()
  out=$2
  mkdir -p "$out"
  flags=(-std=c11 -O1 -g "-DCAROM_DIM=$dim" -Isrc -Wall -Wextra -Werror "-fsanitize=$3" "${@:4}"
    -fno-sanitize-recover=all -ffp-contract=off -fno-math-errno -fno-strict-aliasing)
  for folder in src/*/"${dim}d"; do flags+=("-I$folder"); done
  while read -r source; do
    compile "$source"
    objects+=("$object")
  done < <(find src -name '*.c' -not -path "*/$((5 - dim))d/*" | LC_ALL=C sort)
  rm -f "$out/core.a"
  ar rcs "$out/core.a" "${objects[@]}"
}
